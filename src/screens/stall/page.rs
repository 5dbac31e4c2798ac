//! The stall's page: its title, its board, and the notices beside that.

use super::message::Message;
use super::notices::{Notices, SMALLEST_PRICE_ROWS};
use super::prize::prize_page;
use super::state::{StallPhase, StallScreen};
use super::visitor::VisitorAction;
use crate::cues::Cheer;
use crate::model::games::Setup;
use crate::model::games::plinko::{Board, DropSlot};
use crate::scene::{Region, Role, Words, width};
use crate::screens::parts::board::{BoardLayout, BoardScene, BoardStyle, board_of_pegs};
use crate::screens::parts::celebration::{self, Celebration, under_confetti};
use crate::screens::parts::sky::open_air;
use crate::ui::components::{Booth, Chase, banner, card, lettering, sign};
use crate::ui::context::Context;
use crate::ui::layout::{
    BySize, Node, Page, Scale, Span, column, first_that_fits, nothing, overlaid, row,
};
use crate::ui::view::Ui;
use crate::wording::stall as words;

const NOTICES_WIDTH: BySize<u16> = [23, 25, 25, 38, 52];
const TITLE_ROWS: BySize<u16> = [1, 3, 6, 7, 10];

/// Builds the tree of components for the stall.
pub fn page<'a>(stall: &'a StallScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let scale = ui.scale;
    let notices = Notices { stall, ui };
    let is_pointable = stall.is_pointable(ui.cx);
    let clickable = |node: Node<'a>| {
        overlaid(node, |area, page| {
            page.on_click(area, ui.action(Message::Visitor(VisitorAction::Click)))
        })
    };
    if stall.phase == StallPhase::Prize {
        return clickable(prize_page(stall, scale, ui.cx));
    }
    // While a visitor aims, a click anywhere beside the board drops the disc.
    let drops_on_click = |node: Node<'a>| {
        if is_pointable && stall.phase == StallPhase::Aiming { clickable(node) } else { node }
    };
    let width = scale.pick(NOTICES_WIDTH);
    let side_column =
        |node: Node<'a>| drops_on_click(node).with_width(Span::new(width, width, 2 * width)).grow();

    let booth = booth(stall, ui);
    let all_notices = side_column(notices.board(notices.ladder()));
    let prizes_title =
        lettering(Words::new(words::PRIZES, Role::Gold).bold(), scale.headline_height());
    let prizes =
        card(column([prizes_title, notices.ladder().with_height(Span::ANY).grow()]).node());
    let has_three_columns = scale.is_roomy() && notices.ladder().is_present();
    // A board of very many pockets leaves no room beside it, so the notices take its place at times.
    let shows_discs =
        matches!(stall.phase, StallPhase::Idle | StallPhase::Aiming | StallPhase::Falling);
    let price = notices.price(SMALLEST_PRICE_ROWS).only_if(stall.phase == StallPhase::Idle);
    let priced_booth = column([price.optional(0), booth.clone().leading().grow()]).node();
    let one_at_a_time = if shows_discs { priced_booth } else { all_notices.clone() };
    let stacked =
        column([row([booth.clone()]).node().grow_by(2), row([all_notices.clone()]).node().grow()]);
    let three_columns =
        row([side_column(prizes), booth.clone(), side_column(notices.board(nothing()))]);
    let body = first_that_fits([
        stacked.node().only_if(scale.is_upright),
        three_columns.node().only_if(has_three_columns),
        row([booth, all_notices]).node(),
        row([one_at_a_time]).node(),
    ]);
    let title = drops_on_click(title(words::sign(ui.cx.engine.rules()), scale));
    let page = column([title, body.with_height(Span::ANY).grow()]);
    let page = open_air(page.node(), scale);
    let page = if is_pointable { page } else { clickable(page) };
    under_confetti(page, celebration(stall, ui.cx))
}

/// Returns the stall's name: on a sign if there is room, and otherwise as plain lettering.
fn title(title: &str, scale: Scale) -> Node<'static> {
    const LONGEST_LETTERED: u16 = 17;
    /// About how many columns a large letter takes, for each row of its height.
    const COLUMNS_TO_A_ROW: f32 = 0.9;
    let rows = scale.pick(TITLE_ROWS);
    if !scale.is_roomy() {
        // A title that is too long to be lettered leaves its rows to the board.
        let can_be_lettered = width(title) <= LONGEST_LETTERED || scale.resolution.is_smooth();
        let rows = if can_be_lettered { rows } else { 1 };
        return banner(Words::new(title, Role::Gold).gilded(), rows, scale)
            .with_height(Span::exactly(rows));
    }
    let natural_width = (COLUMNS_TO_A_ROW * f32::from(rows * (width(title) + 2))) as u16;
    let sign = sign(title, Chase::default(), scale).with_width(Span::up_to(0, natural_width));
    row([sign]).node().with_height(Span::exactly(rows))
}

/// Returns the celebration of the last disc. A high score earns one, whatever that disc won.
fn celebration(stall: &StallScreen, cx: &Context) -> Option<Celebration> {
    if cx.is_still() {
        return None;
    }
    let drop = stall.landed()?;
    let odds = cx.engine.odds(Setup::Plinko(cx.engine.rules().plinko.middle()));
    let is_high_score = cx.engine.stall().shown_turn().rank().is_some();
    let least = if is_high_score { Cheer::Confetti } else { Cheer::Nothing };
    let cheer = Cheer::of(&odds, drop.totals.won).max(least);
    let strength = celebration::strength(&odds, drop.totals.won);
    Celebration::new(cheer, strength, cx.now() - drop.end())
}

fn booth<'a>(stall: &'a StallScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let board = ui.cx.engine.rules().stall_board();
    let style = BoardStyle::plain(&board, ui.scale);
    let pegs = board_of_pegs(board, style, move |board, layout, page| {
        let layout = layout.unnumbered();
        let is_aiming = stall.phase == StallPhase::Aiming;
        let mut hover = None;
        if is_aiming {
            page.set_main_cursor(layout.cursor_at(board.start(stall.aim)));
        }
        if is_aiming && stall.is_pointable(ui.cx) {
            hover = add_lanes(board, &layout, ui, page);
        }
        let aim = is_aiming.then_some(stall.aim);
        let is_demo = stall.phase == StallPhase::Idle;
        let pegs = BoardScene {
            board,
            layout: &layout,
            drops: &stall.drops,
            aim,
            hover,
            pascal: false,
            is_demo,
        };
        pegs.describe(&mut page.scene, ui.cx);
        if let Some(celebration) = celebration(stall, ui.cx)
            && let Some(drop) = stall.landed()
            && !drop.totals.won.is_zero()
        {
            pegs.add_winnings(&mut page.scene, drop, celebration);
        }
    });
    Booth::new(Role::Red, pegs).node()
}

/// Makes a click under any slot drop a disc from it. Returns the slot whose lane has the mouse.
fn add_lanes(
    board: &Board,
    layout: &BoardLayout,
    ui: &Ui<Message>,
    page: &mut Page,
) -> Option<DropSlot> {
    let band = layout.aiming_band();
    let band = Region { height: layout.pockets.bottom() - band.y, ..band };
    let wheel = ui.wheel(|turn| Message::Visitor(VisitorAction::Aim(turn)));
    let mut hover = None;
    for slot in board.drop_slots() {
        let lane = layout.lane(band, board, slot).cells();
        let drop = ui.action(Message::Visitor(VisitorAction::DropFrom(slot)));
        page.on_mouse(lane, drop, Some(wheel));
        if page.is_under_pointer(lane) {
            hover = Some(slot);
        }
    }
    hover
}
