//! The layout of Party. The scoreboard keeps to the left, or to the top of a narrow window.

use super::booths::{choice_of_booths, stand};
use super::podium::podium;
use super::scoreboard::Scoreboard;
use super::state::{Message, PartyScreen};
use super::turn::ShownTurn;
use super::turn_page::TurnPage;
use crate::cues::Cheer;
use crate::cues::time::StageTime;
use crate::model::amount::Amount;
use crate::model::party::{Party, PartyBooth, Position};
use crate::scene::{Role, Words};
use crate::screens::parts::celebration::{Celebration, under_confetti};
use crate::screens::parts::sky::{open_air, under_the_stars};
use crate::ui::components::{
    Chase, ControlList, FigureStyle, Readout, Table, card, lettering, paragraph, sign,
};
use crate::ui::forms::Form;
use crate::ui::forms::on_screen;
use crate::ui::forms::party::{Action, PartyForm};
use crate::ui::layout::{
    BySize, Node, Scale, Span, WindowSize, column, equal_row, first_that_fits, overlaid, row,
    slack, space, whole,
};
use crate::ui::view::Ui;
use crate::wording::party as words;

const SCOREBOARD_WIDTH: BySize<u16> = [24, 24, 26, 36, 48];
const SET_UP_WIDTH: BySize<u16> = [26, 26, 30, 36, 48];
const SUMMARY_WIDTH: BySize<u16> = [30, 30, 32, 38, 48];

/// Builds the tree of components for Party.
pub fn page<'a>(screen: &'a PartyScreen, ui: &'a Ui<Message>) -> Node<'a> {
    match screen {
        PartyScreen::SetUp => under_the_stars(set_up(ui), ui.scale),
        PartyScreen::Choosing { party, booth } => open_air(choosing(party, *booth, ui), ui.scale),
        PartyScreen::Playing(turn) => {
            under_confetti(open_air(playing(turn, ui), ui.scale), turn.celebration(ui.cx))
        }
        PartyScreen::Podium { party, since } => ending(party, *since, ui),
    }
}

/// Returns a column of cards that is always as wide, so that the scoreboard never moves.
fn fixed_column<'a>(cards: impl IntoIterator<Item = Node<'a>>, width: u16) -> Node<'a> {
    column(cards).node().with_width(Span::exactly(width))
}

fn set_up<'a>(ui: &Ui<Message>) -> Node<'a> {
    let scale = ui.scale;
    let rows = on_screen::bindings(PartyForm.rows(&ui.cx.engine));
    let actions = rows.iter().filter_map(|row| row.message()).filter(|row| *row != Action::Start);
    let fields = ControlList::new(ui.controls(actions.map(Message::SetUp))).values_of(2).spaced();
    let start = ui.main_button(Message::SetUp(Action::Start));
    let form = [start.leading(), card(fields.node()).grow(), slack()];

    let booths = ui.cx.engine.party().booths();
    let stand = |booth| stand(booth, booths, false, scale);
    let stands = equal_row(PartyBooth::ALL.map(stand), scale).node();
    let stands = stands.only_if(scale.size > WindowSize::Tiny);
    let name = if scale.is_roomy() {
        let name = sign(words::SIGN, Chase::default(), scale);
        row([name.with_width(Span::up_to(0, 2 * scale.side_width()))]).node()
    } else {
        lettering(Words::new(words::SIGN, Role::Gold).gilded(), 4)
    };
    let poster = column([
        name,
        whole(paragraph(Words::new(words::IDEA, Role::Text).bold())),
        space(),
        stands.grow(),
        whole(paragraph(Words::new(words::ADVICE, Role::Muted))),
    ]);
    let poster = poster.node().with_width(Span::ANY).grow();
    let form = fixed_column(form, scale.pick(SET_UP_WIDTH));
    if scale.is_upright {
        column([poster, space(), row([form]).node()]).node()
    } else {
        row([poster, form]).node()
    }
}

fn choosing<'a>(party: &Party, booth: PartyBooth, ui: &Ui<Message>) -> Node<'a> {
    let scale = ui.scale;
    let scoreboard = Scoreboard { party, gained: Amount::ZERO, scale };
    let booths = choice_of_booths(party, booth, ui).with_width(Span::ANY).grow();
    if scale.is_upright {
        return column([scoreboard.card(), booths, ui.main_button(Message::GoOn)]).node();
    }
    if scale.size == WindowSize::Tiny {
        return column([scoreboard.strip(), booths]).node();
    }
    let cards = [
        scoreboard.card().leading(),
        gap_card(party, scale).grow().optional(0),
        slack(),
        ui.main_button(Message::GoOn),
    ];
    row([fixed_column(cards, scale.pick(SCOREBOARD_WIDTH)), booths]).node()
}

/// Returns the card with the points that the player needs, or those by which they lead.
fn gap_card(party: &Party, scale: Scale) -> Node<'static> {
    let player = party.player();
    let readout = match party.position(player) {
        Position::Ahead => {
            let lead = party.score(player) - party.best_rival_score(player);
            Readout::new(words::AHEAD_BY, lead, FigureStyle::Coloured(Role::Gold))
        }
        Position::Level | Position::Behind => {
            Readout::new(words::TO_LEAD, party.needed(), FigureStyle::Plain)
        }
    };
    card(readout.figure_only(scale))
}

fn playing<'a>(turn: &'a ShownTurn, ui: &'a Ui<Message>) -> Node<'a> {
    let scale = ui.scale;
    let parts = TurnPage { turn, ui };
    let scoreboard = Scoreboard { party: turn.party(), gained: turn.points(), scale };
    let booth = row([parts.booth()]).node();
    let booth = booth.with_width(Span::ANY).grow();
    let button = ui.main_button(Message::GoOn);
    if scale.is_upright {
        let cards = row([parts.card().grow(), parts.pays().grow()]).node();
        return column([scoreboard.card(), booth, cards, button]).node();
    }
    let under_strip = column([scoreboard.strip(), booth.clone(), parts.line()]).node();
    if scale.size == WindowSize::Tiny {
        return under_strip;
    }
    let width = scale.pick(SCOREBOARD_WIDTH);
    if !scale.is_roomy() {
        let cards = [scoreboard.card().leading(), parts.card().grow(), slack(), button];
        return first_that_fits([row([fixed_column(cards, width), booth]).node(), under_strip]);
    }
    let left = fixed_column([scoreboard.card().leading(), slack()], width);
    let right = [parts.card().grow(), parts.pays().optional(0), slack(), button.leading()];
    row([left, booth, fixed_column(right, scale.side_width())]).node()
}

fn ending<'a>(party: &Party, since: StageTime, ui: &'a Ui<Message>) -> Node<'a> {
    let scale = ui.scale;
    let podium = podium(party, scale).with_width(Span::ANY).grow();
    let podium = overlaid(podium, |area, page| page.set_main_cursor(area.as_position())).grow();
    let button = ui.main_button(Message::GoOn);
    let summary = Table::new(words::booths_played(party)).colour(0, Role::Gold);
    let summary = card(whole(summary.node()));
    let page = if scale.is_roomy() && !scale.is_upright {
        let name = sign(words::SIGN, Chase::default(), scale);
        let cards = [name.optional(0), summary, slack(), button];
        row([fixed_column(cards, scale.pick(SUMMARY_WIDTH)), podium]).node()
    } else {
        let button = column([button.with_width(Span::exactly(scale.side_width()))]).node();
        let summary = summary.only_if(scale.size > WindowSize::Tiny);
        column([podium, row([summary, button]).node()]).node()
    };
    let celebration = Celebration::new(Cheer::Storm, 1.0, ui.cx.now() - since);
    under_confetti(under_the_stars(page, scale), celebration.filter(|_| !ui.cx.is_calm()))
}
