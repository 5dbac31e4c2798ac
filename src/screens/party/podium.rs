//! The podium on which a party ends.

use super::scoreboard::colour_of;
use crate::model::party::{LONGEST_NAME, Party};
use crate::scene::{Kind, Role, Words};
use crate::ui::components::{figure, lettering};
use crate::ui::layout::{BySize, Node, Scale, Span, column, picture, row, slack, space};
use crate::wording::figures::points;
use crate::wording::party as words;

const HEADLINE_ROWS: BySize<u16> = [3, 4, 5, 8, 11];
const NAME_ROWS: BySize<u16> = [1, 1, 2, 3, 4];
const NUMERAL_ROWS: BySize<u16> = [3, 3, 4, 7, 9];
const STEP_WIDTH: BySize<u16> = [14, 16, 20, 28, 40];

/// Returns the winner's name over a step for each player, with the winner's in the middle.
pub fn podium(party: &Party, scale: Scale) -> Node<'static> {
    let mut order = party.ranking();
    order.swap(0, 1);
    let steps = order.into_iter().map(|player| step(party, player, scale));
    let headline = Words::new(words::headline(party), Role::Gold).gilded();
    let steps = row(steps).gap(1).node();
    column([lettering(headline, scale.pick(HEADLINE_ROWS)), space(), steps.grow()]).node()
}

/// Returns a player's name and score, on a block that is taller the better their place is.
fn step(party: &Party, player: usize, scale: Scale) -> Node<'static> {
    let role = colour_of(player);
    let place = party.place(player) as u16;
    let numeral = figure(Words::on(place, role), scale.pick(NUMERAL_ROWS));
    let block = picture(move |area, page| {
        page.add(area, Kind::Pocket { label: Words::on("", role), role, lit: false });
        numeral.place(area, page);
    });
    let name = Words::new(words::name(party.plan(), player), role).bold().sized_for(LONGEST_NAME);
    let ink = if place == 1 { Role::Gold } else { Role::Text };
    let score = Words::new(points(party.score(player)), ink).bold().sized_for(LONGEST_NAME);
    let rows = scale.pick(NAME_ROWS);
    let places_below = party.players() as u16 - place;
    let step = column([
        slack().grow_by(place - 1),
        lettering(name, rows),
        figure(score, rows),
        block.with_height(Span::at_least(1)).grow_by(places_below + 1),
    ]);
    step.node().with_width(Span::up_to(0, scale.pick(STEP_WIDTH)))
}
