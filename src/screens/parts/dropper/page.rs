//! The page of a board: its discs, its histogram, and the cards beside it.

use super::cards::Cards;
use super::source::Source;
use super::state::{Dropper, Message};
use crate::model::games::plinko::{Board, DropSlot};
use crate::screens::parts::board::{
    BoardLayout, BoardScene, BoardStyle, board_of_pegs, pocket_roles,
};
use crate::screens::parts::celebration::{self, Celebration, under_confetti};
use crate::screens::parts::game_page::GamePage;
use crate::screens::parts::histogram::{Columns, Histogram};
use crate::screens::parts::miniatures::paint_of;
use crate::ui::components::{Booth, Chase};
use crate::ui::context::Context;
use crate::ui::layout::{Node, Page, nothing};
use crate::ui::view::Ui;

/// The least width of the cards. It leaves the classic board six columns to a pocket at 80x24.
const COLUMN_WIDTH: u16 = 20;

/// The teaching aids that the Galton board adds to the picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aids {
    /// Whether to write Pascal's triangle among the pegs.
    pub pascal: bool,
    /// Whether to draw the normal curve over the histogram.
    pub curve: bool,
}

/// What a game adds to the page of its dropper.
pub struct DropperPage<'a, M> {
    pub dropper: &'a Dropper,
    pub aids: Aids,
    /// The game's own dials, which come before the dropper's.
    pub dials: Vec<M>,
    /// Makes a message of the dropper into one of the game's.
    pub wrap: fn(Message) -> M,
}

impl<'a, M: Copy + PartialEq + 'static> DropperPage<'a, M> {
    /// Builds the page. `add_targets` says what a click on the pegs does, and returns the slot
    /// under the mouse.
    pub fn node(
        self,
        ui: &'a Ui<M>,
        add_targets: impl Fn(&Board, &BoardLayout, &mut Page) -> Option<DropSlot> + 'a,
    ) -> Node<'a> {
        let Self { dropper, aids, mut dials, wrap } = self;
        let cx = ui.cx;
        let setup = dropper.source.setup();
        let board = dropper.source.board(cx);
        let is_predicting = cx.engine.theory().is_hidden();
        let triangle = dropper.source.is_galton();
        let has_guess = !cx.engine.lab().guess(setup).is_blank();
        let histogram = triangle || dropper.is_multi_disc || is_predicting || has_guess;
        let style = BoardStyle { triangle, histogram, ..BoardStyle::plain(&board, ui.scale) };
        let cards = Cards { dropper, board: &board, style, scale: ui.scale, cx };
        let chase = chase(dropper, cx);

        let pegs = board_of_pegs(board.clone(), style, move |board, layout, page| {
            let hover = add_targets(board, &layout, page);
            if is_predicting {
                page.on_click(layout.histogram.cells(), ui.action(wrap(Message::Guess)));
            }
            draw_board(dropper, board, &layout, hover, aids, cx, page);
        });
        dials.extend(Dropper::DIALS.map(wrap));
        let page = GamePage {
            game: setup.game(),
            chase,
            booth: Booth::new(paint_of(setup.game()), pegs).lights(chase).node(),
            result: cards.result(),
            facts: cards.facts(),
            extra: nothing(),
            footnote: nothing(),
            dials,
            main: wrap(Message::Drop),
            column_width: COLUMN_WIDTH,
        };
        under_confetti(page.node(ui), celebration(dropper, cx))
    }
}

/// Returns the state of the lights round the booth, which run while discs fall.
fn chase(dropper: &Dropper, cx: &Context) -> Chase {
    match dropper.drops.latest() {
        Some(drop) if !drop.is_over() && !cx.is_still() => {
            let release_time = drop.gap * drop.flights.len() as f64;
            Chase::after(cx.now() - drop.last_release() + release_time)
        }
        _ => Chase::default(),
    }
}

/// Returns the sparks and confetti of the drop that landed last, for as long as they last.
fn celebration(dropper: &Dropper, cx: &Context) -> Option<Celebration> {
    let drop = dropper.drops.result()?;
    let strength = celebration::strength(&cx.engine.odds(drop.setup), drop.totals.won);
    Celebration::new(dropper.cheer(drop, cx), strength, cx.now() - drop.end())
}

/// Draws the pegs and discs, the histogram under them, and the celebration of a win.
fn draw_board(
    dropper: &Dropper,
    board: &Board,
    layout: &BoardLayout,
    hover: Option<DropSlot>,
    aids: Aids,
    cx: &Context,
    page: &mut Page,
) {
    let setup = dropper.source.setup();
    let theory = cx.engine.theory();
    let aim = match dropper.source {
        Source::Plinko(from) => from,
        Source::Galton(_) => board.middle(),
    };
    let pascal = aids.pascal && !theory.is_hidden() && dropper.drops.running_shower().is_none();
    let pegs = BoardScene {
        board,
        layout,
        drops: &dropper.drops,
        aim: Some(aim),
        hover,
        pascal,
        is_demo: false,
    };
    pegs.describe(&mut page.scene, cx);
    if layout.style.histogram {
        let histogram = Histogram {
            odds: &cx.engine.odds(setup),
            tally: &cx.engine.lab().played(setup),
            guess: &cx.engine.lab().guess(setup),
            theory,
            shows_curve: aids.curve,
            roles: &pocket_roles(board, layout.style.triangle),
        };
        let columns = Columns { first: layout.across(0), spacing: layout.pocket_width };
        histogram.describe(&mut page.scene, layout.histogram, columns, &dropper.readings.tally);
    }
    if let Some(celebration) = celebration(dropper, cx)
        && let Some(drop) = dropper.drops.result()
    {
        pegs.add_winnings(&mut page.scene, drop, celebration);
    }
}
