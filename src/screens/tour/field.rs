//! Draws the Tour's board, with its special pegs and the discs on their way.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::state::{ShownDisc, TourPhase, TourScreen};
use crate::cues::time::StageTime;
use crate::cues::tour::{HOP, beat};
use crate::model::tour::{Fall, Peg, Place, ROWS, Strike};
use crate::scene::{
    Attention, Emblem, Kind, Level, Point, ROW, Region, Role, Scene, Side, Words, width,
};
use crate::screens::parts::board::fall::arc;
use crate::screens::parts::board::{BoardLayout, BoardScene, DiscDrops};
use crate::ui::context::Context;

/// How long a struck peg glows.
pub const AFTERGLOW: StageTime = StageTime(0.5);

/// Returns the colour of a stop's booth, which differs from that of the stop before.
pub fn booth_colour(stop: usize) -> Role {
    const COLOURS: [Role; 3] = [Role::Teal, Role::Purple, Role::Red];
    COLOURS[stop % COLOURS.len()]
}

fn peg_colour(peg: Peg) -> Role {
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
fn badge_area(layout: &BoardLayout, place: Place) -> Region {
    let size = (0.67 * layout.pocket_width).min(1.4 * layout.pitch).max(3.0);
    layout.peg_at(place.row, place.position).square(size)
}

/// Returns the cells in which a click chooses a peg. No two pegs share one.
pub fn cells_of(layout: &BoardLayout, place: Place) -> Rect {
    let columns = (layout.pocket_width / 2.0).max(3.0) as u16;
    badge_area(layout, place).text_cells(columns).cells()
}

/// Adds the board to the scene, from the back to the front.
pub fn describe(scene: &mut Scene, screen: &TourScreen, layout: &BoardLayout, cx: &Context) {
    let board = screen.board(cx);
    let tour = screen.shown(cx);
    let frame = board.frame();
    let aim = match screen.phase(cx) {
        TourPhase::Placing | TourPhase::Aiming => frame.drop_slot(screen.aim.into()).ok(),
        TourPhase::Falling | TourPhase::Verdict | TourPhase::Card => None,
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
    if let Some(ShownDisc { disc, timeline }) = &screen.last_disc {
        add_flares(scene, layout, &disc.fall, cx.now() - timeline.start());
    }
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
    if let Some(ShownDisc { disc, timeline }) = &screen.last_disc {
        let age = cx.now() - timeline.start();
        add_moving_discs(scene, layout, &disc.fall, age);
        add_scores(scene, layout, &disc.fall, age);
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

/// Returns where a disc is as it strikes a peg or lands in a pocket.
fn strike_point(layout: &BoardLayout, Place { row, position }: Place) -> Point {
    layout.spot(row, position, row == ROWS)
}

/// Adds a fading glow to each peg that has just been struck. `age` is the time since the drop.
fn add_flares(scene: &mut Scene, layout: &BoardLayout, Fall(strikes): &Fall, age: StageTime) {
    for strike in strikes {
        let struck = beat(strike.hop);
        let is_peg = strike.at.row < ROWS;
        let is_glowing = (struck..struck + AFTERGLOW).contains(&age);
        if !is_peg || !is_glowing {
            continue;
        }
        let area = badge_area(layout, strike.at);
        let size = if strike.peg.is_some() { 2.2 * area.width } else { 5.0 * layout.peg };
        let role = strike.peg.map_or(Role::Gold, peg_colour);
        let level = Level::new(1.0 - age.share(struck, AFTERGLOW));
        scene.add_within(layout.field, area.centre().square(size), Kind::Flare { role, level });
    }
}

/// Adds each disc that is on its way to a strike.
fn add_moving_discs(scene: &mut Scene, layout: &BoardLayout, Fall(strikes): &Fall, age: StageTime) {
    for &Strike { at, hop, from, .. } in strikes {
        let to = strike_point(layout, at);
        let due = beat(hop);
        let centre = match from {
            None if age < due => {
                let fallen = age.share(StageTime::ZERO, due).powi(2);
                layout.start(at.position).towards(to, fallen)
            }
            Some(from) if (due - HOP..due).contains(&age) => {
                arc(layout, strike_point(layout, from), to, age.share(due - HOP, HOP))
            }
            _ => continue,
        };
        scene.add(centre.square(layout.disc), Kind::Disc(Role::Gold));
    }
}

/// Adds a tag wherever discs have come to rest, with the total that they scored there.
fn add_scores(scene: &mut Scene, layout: &BoardLayout, Fall(strikes): &Fall, age: StageTime) {
    let mut scores = BTreeMap::<Place, u32>::new();
    for strike in strikes {
        if let Some(score) = strike.score
            && beat(strike.hop) <= age
        {
            *scores.entry(strike.at).or_default() += score;
        }
    }
    for (at, score) in scores {
        let text = format!("+{score}");
        let tag = strike_point(layout, at).square(ROW).text_cells(width(&text) + 2);
        scene.add(tag, Kind::Highlight(Role::Gold));
        scene.add(tag, Words::on(text, Role::Gold));
    }
}
