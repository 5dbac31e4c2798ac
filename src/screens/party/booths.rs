//! The three booths from which a player chooses, each with its chance.

use super::scoreboard::{colour_of, meter};
use super::state::Message;
use crate::model::party::{Booths, Party, PartyBooth};
use crate::scene::{Role, Words};
use crate::screens::parts::miniatures::{AT_REST, MOST_BOOTH_ROWS, miniature, paint_of};
use crate::ui::components::{Booth, banner, card, choice, choice_name, figure, label};
use crate::ui::layout::{
    BySize, Node, Scale, Span, WindowSize, column, equal_row, overlaid, padded,
};
use crate::ui::view::Ui;
use crate::wording::party as words;

const BANNER_ROWS: BySize<u16> = [1, 4, 4, 5, 7];
const NAME_ROWS: BySize<u16> = [1, 1, 1, 3, 4];
const CHANCE_ROWS: BySize<u16> = [1, 1, 3, 5, 7];

/// Returns a booth with a small picture of its game, and how its points vary on the front.
pub fn stand(booth: PartyBooth, booths: &Booths, is_chosen: bool, scale: Scale) -> Node<'static> {
    let game = booth.game();
    let paint = paint_of(game);
    let name = choice_name(Words::on(words::booth_name(booth), paint).sized_for(6), is_chosen);
    let reach = label(Words::on(words::reach(booth, booths), paint).plain());
    let front = column([
        name.with_height(Span::exactly(scale.pick(NAME_ROWS))),
        label(Words::on(words::temper(booth), paint).plain()),
        reach.only_if(scale.size > WindowSize::Tiny),
    ]);
    let stand = Booth::new(paint, miniature(game, AT_REST, scale.resolution)).front(front.node());
    stand.node().with_height(Span::new(0, 0, scale.pick(MOST_BOOTH_ROWS)))
}

/// Returns the name of the player, over the booths. Enter would play the one that is `chosen`.
pub fn choice_of_booths<'a>(party: &Party, chosen: PartyBooth, ui: &Ui<Message>) -> Node<'a> {
    let focused = PartyBooth::ALL.into_iter().find(|&booth| ui.has_focus(Message::Enter(booth)));
    let is_main_on = ui.board_has_focus() || ui.has_focus(Message::GoOn);
    let lit = focused.or(is_main_on.then_some(chosen));
    let booths = PartyBooth::ALL.map(|booth| {
        let is_lit = lit == Some(booth);
        let stand = stand(booth, party.booths(), is_lit, ui.scale);
        let face = padded(column([stand.grow(), chance_card(party, booth, ui)]).node(), 1, 0);
        let face = overlaid(face, move |area, page| {
            // The cursor stays by the lit name, even while no control has the focus.
            if is_lit {
                page.set_main_cursor(area.as_position());
                page.main_cursor = page.control_cursor.or(page.main_cursor);
            }
        });
        choice(ui.action(Message::Enter(booth)), is_lit, face)
    });
    // A small window has room to letter only the name.
    let whose_turn = if ui.scale.size == WindowSize::Small {
        words::name(party.plan(), party.player())
    } else {
        words::whose_turn(party)
    };
    let whose_turn = Words::new(whose_turn, colour_of(party.player())).bold();
    let booths = equal_row(booths, ui.scale).gap(0).node();
    column([banner(whose_turn, ui.scale.pick(BANNER_ROWS), ui.scale), booths.grow()]).node()
}

fn chance_card(party: &Party, booth: PartyBooth, ui: &Ui<Message>) -> Node<'static> {
    let theory = ui.cx.engine.theory();
    let chance = party.chance(booth);
    let is_suggested = party.suggestion() == booth;
    let role = if is_suggested { Role::Gold } else { Role::Text };
    let percent = Words::new(words::chance_figure(chance, theory), role).bold().sized_for(6);
    let suggested = if is_suggested { words::reason_to_choose(party) } else { " " };
    let has_meter = ui.scale.size > WindowSize::Tiny && !theory.is_hidden();
    let lines = column([
        figure(percent, ui.scale.pick(CHANCE_ROWS)),
        label(Words::new(words::goal(party), Role::Muted)),
        meter(chance, role).only_if(has_meter),
        label(Words::new(suggested, Role::Gold).bold()),
    ]);
    card(lines.node())
}
