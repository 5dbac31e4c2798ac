//! The preview of the game that the draft rules make, with its figures.

use std::rc::Rc;

use super::page::Preview;
use crate::model::games::Game;
use crate::model::games::plinko::Board;
use crate::model::odds::Odds;
use crate::model::rules::field::Subject;
use crate::scene::{Kind, Region, Role, Words};
use crate::screens::parts::board::{BoardScene, BoardStyle, DiscDrops, board_of_pegs};
use crate::screens::parts::histogram::{bar_of_share, draw_axes};
use crate::screens::parts::miniatures::{self, paint_of};
use crate::ui::components::{
    Booth, FigureStyle, Readout, card, chart, figure, paragraph, whole_label,
};
use crate::ui::context::Context;
use crate::ui::layout::{
    Node, Page, Scale, Span, column, first_that_fits, nothing, padded, picture, row, slack, whole,
};
use crate::wording::{lab, workshop as words};

/// Returns the game's booth and its figures. Plinko shows its board, if that fits.
pub fn preview<'a>(
    subject: Subject,
    odds: &Rc<Odds>,
    scale: Scale,
    cx: &'a Context,
) -> Preview<'a> {
    let game = subject.game();
    let outcomes = outcomes(game, odds, scale, cx);
    let inside = match subject {
        Subject::Plinko => {
            let plinko = &cx.engine.workshop().draft().rules().plinko;
            first_that_fits([board(plinko, scale, cx), outcomes])
        }
        Subject::Slots | Subject::Keno | Subject::Stall => outcomes,
    };
    Preview {
        picture: Booth::new(paint_of(game), inside).node(),
        figures: figures(odds, scale, cx),
    }
}

/// Returns the figures that sum up the game's odds. They are green while the game is fair.
fn figures(odds: &Odds, scale: Scale, cx: &Context) -> Node<'static> {
    let theory = cx.engine.theory();
    let is_fair = odds.favour().is_eq() && !odds.price.is_zero() && !theory.is_hidden();
    let role = if is_fair { Role::Green } else { Role::Text };
    let figures = words::figures(odds, theory);
    if scale.is_roomy() {
        let readout = |(name, figure)| {
            card(Readout::new(name, figure, FigureStyle::Coloured(role)).figure_only(scale)).grow()
        };
        return column(figures.map(readout)).node();
    }
    // In a narrow column, each figure stands under its name.
    let fact = |(name, value): (&str, String)| {
        let name = Words::new(name, Role::Muted).left();
        let value = figure(Words::new(value, role).bold().right(), 1);
        let on_one_line = row([whole_label(name.clone()), slack(), value.clone()]).gap(1);
        first_that_fits([on_one_line.node(), column([whole(paragraph(name)), value]).node()])
    };
    card(column(figures.map(fact)).node())
}

fn board<'a>(board: &Board, scale: Scale, cx: &'a Context) -> Node<'a> {
    // The form lists the prizes, and there is no room for their names here.
    let style = BoardStyle { has_prize_letters: true, ..BoardStyle::plain(board, scale) };
    board_of_pegs(board.clone(), style, |board, layout, page| {
        let drops = &DiscDrops::default();
        let aim = Some(board.middle());
        let pegs = BoardScene {
            board,
            layout: &layout,
            drops,
            aim,
            hover: None,
            pascal: false,
            is_demo: true,
        };
        pegs.describe(&mut page.scene, cx);
    })
}

/// Returns the game in small, and under it the chance of each outcome.
fn outcomes(game: Game, odds: &Rc<Odds>, scale: Scale, cx: &Context) -> Node<'static> {
    let miniature = picture(move |area, page| {
        let room = Region::from(area);
        let place = room.centred(2.6 * room.height, room.height);
        miniatures::describe(&mut page.scene, place, game, miniatures::AT_REST, scale.resolution);
    });
    let odds = Rc::clone(odds);
    let title = words::chart_title(game);
    let across = lab::outcome_axis(game);
    let chances =
        chart(&title, &across, nothing(), move |room, page| draw_chances(&odds, room, page));
    column([
        miniature.with_height(Span::at_least(6)).grow().optional(0),
        padded(chances, 1, 0).only_if(!cx.engine.theory().is_hidden()).leading().grow(),
    ])
    .node()
}

/// Draws a bar for the chance of each outcome. Those that pay more than the price are gold.
fn draw_chances(odds: &Odds, room: Region, page: &mut Page) {
    let tallest = odds.outcomes.iter().map(|outcome| outcome.probability).fold(0.0, f64::max);
    let (columns, room) = draw_axes(room, odds, tallest, |_| false, page);
    for (index, outcome) in odds.outcomes.iter().enumerate() {
        if outcome.probability > 0.0 {
            let bar = bar_of_share(columns.column(index, room), outcome.probability / tallest);
            let role = if outcome.pays > odds.price { Role::Gold } else { Role::Line };
            page.scene.add_within(room, bar, Kind::Bar(role));
        }
    }
}
