//! Draws the Tour's board, with its special pegs.

use ratatui::layout::Rect;

use super::looks::add_backdrop;
use super::state::{TourPhase, TourScreen};
use crate::model::tour::{Peg, Place};
use crate::scene::{Attention, Emblem, Kind, Region, Role, Scene, Side};
use crate::screens::parts::board::{BoardLayout, BoardScene, DiscDrops};
use crate::ui::context::Context;

pub fn peg_colour(peg: Peg) -> Role {
    match peg {
        Peg::Bumper | Peg::Spring => Role::Green,
        Peg::Doubler => Role::Pink,
        Peg::Splitter | Peg::Echo => Role::Violet,
        Peg::Ramp { .. } | Peg::Magnet => Role::Blue,
        Peg::Piggy { .. } | Peg::Star => Role::Orange,
        Peg::Hole | Peg::Gust { .. } | Peg::Crow => Role::Pink,
    }
}

/// Returns the picture that stands for a special peg.
pub fn badge(peg: Peg) -> Kind {
    let emblem = match peg {
        Peg::Bumper => Emblem::Figure(format!("+{}", Peg::BUMPER_POINTS)),
        Peg::Doubler => Emblem::Figure("x2".into()),
        Peg::Piggy { points } => Emblem::Figure(format!("+{points}")),
        Peg::Splitter => Emblem::Fork,
        Peg::Ramp { right } => Emblem::Arrow { right },
        Peg::Magnet => Emblem::Magnet,
        Peg::Spring => Emblem::Spring,
        Peg::Star => Emblem::Star,
        Peg::Echo => Emblem::Echo,
        Peg::Hole => Emblem::Hole,
        Peg::Gust { right } => Emblem::Wind { right },
        Peg::Crow => Emblem::Bird,
    };
    if peg.is_hazard() { Kind::Hazard(emblem) } else { Kind::Badge(emblem, peg_colour(peg)) }
}

/// Returns the area that a special peg covers, which is much larger than a plain one.
pub fn badge_area(layout: &BoardLayout, place: Place) -> Region {
    let size = (0.67 * layout.pocket_width).min(1.4 * layout.pitch).max(3.0);
    layout.peg_at(place.row, place.position).square(size)
}

/// Returns the cells in which a click chooses a peg. No two pegs share one.
pub fn cells_of(layout: &BoardLayout, place: Place) -> Rect {
    let columns = (layout.pocket_width / 2.0).max(3.0) as u16;
    badge_area(layout, place).text_cells(columns).cells()
}

/// Adds the backdrop, the plain pegs, the pockets and the waiting disc.
pub fn add_board(scene: &mut Scene, screen: &TourScreen, layout: &BoardLayout, cx: &Context) {
    let tour = screen.shown(cx);
    let frame = tour.board().frame();
    add_backdrop(scene, tour, layout.field);
    let aim = match screen.phase(cx) {
        TourPhase::Placing | TourPhase::Aiming => frame.drop_slot(screen.aim.into()).ok(),
        TourPhase::Falling | TourPhase::Verdict | TourPhase::Summary => None,
    };
    let plain_board = BoardScene {
        board: &frame,
        layout,
        drops: &DiscDrops::default(),
        aim,
        hover: None,
        pascal: false,
        is_demo: false,
    };
    plain_board.describe(scene, cx);
}

/// Adds the sockets and the special pegs.
pub fn add_special_pegs(
    scene: &mut Scene,
    screen: &TourScreen,
    layout: &BoardLayout,
    cx: &Context,
) {
    let board = screen.board(cx);
    let tour = screen.shown(cx);
    for &socket in tour.sockets() {
        if board.peg(socket).is_none() {
            scene.add(badge_area(layout, socket), Kind::Socket);
        }
    }
    if let Some(&chosen) = tour.sockets().get(screen.choice.socket) {
        add_arrows(scene, layout, chosen);
    }
    // On a narrow board an arrow may meet a badge, and then the badge must stay whole.
    for (place, peg) in board.pegs() {
        scene.add(badge_area(layout, place), badge(peg));
    }
}

/// Adds an arrow at each side of the chosen socket, pointing at it.
fn add_arrows(scene: &mut Scene, layout: &BoardLayout, socket: Place) {
    let around = badge_area(layout, socket).inset(-1.5, 0.0);
    let left_end = Region { width: around.width.min(1.0), ..around };
    let mut rest = around;
    let right_end = rest.take_right(1.0);
    for (end, side) in [(left_end, Side::Right), (right_end, Side::Left)] {
        scene.add(end.text_row(), Kind::Arrow { side, attention: Attention::None });
    }
}
