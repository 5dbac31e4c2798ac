//! The board, with its special pegs and the discs on their way.

use std::collections::BTreeMap;

use super::state::{TourPhase, TourScreen};
use crate::cues::time::StageTime;
use crate::cues::tour::{HOP, beat};
use crate::model::tour::{Fall, Peg, Place, ROWS, Strike};
use crate::scene::ROW;
use crate::scene::{
    Attention, Emblem, Kind, Level, Point, Region, Role, Scene, Side, Words, width,
};
use crate::screens::parts::board::BoardLayout;
use crate::screens::parts::board::fall::arc;
use crate::screens::parts::board::{BoardScene, DiscDrops};
use crate::ui::context::Context;
use ratatui::layout::Rect;

/// How long a struck peg glows.
pub const AFTERGLOW: StageTime = StageTime(0.5);

/// Each stop's booth has another colour than the last.
pub fn paint(stop: usize) -> Role {
    [Role::Teal, Role::Purple, Role::Red][stop % 3]
}

fn role(peg: Peg) -> Role {
    match peg {
        Peg::Bumper | Peg::Spring => Role::Green,
        Peg::Doubler => Role::Pink,
        Peg::Splitter | Peg::Echo => Role::Violet,
        Peg::Ramp { .. } | Peg::Magnet => Role::Blue,
        Peg::Piggy { .. } | Peg::Star => Role::Orange,
        Peg::Hole | Peg::Gust { .. } | Peg::Crow => Role::Pink,
    }
}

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
    if peg.is_hazard() { Kind::Hazard(emblem) } else { Kind::Badge(emblem, role(peg)) }
}

/// Returns the area that a special peg covers, which is much larger than a plain one.
fn badge_place(layout: &BoardLayout, place: Place) -> Region {
    let size = (0.67 * layout.pocket_width).min(1.4 * layout.pitch).max(3.0);
    layout.peg_at(place.row, place.position).square(size)
}

/// Returns the cells in which a click chooses a peg. No two pegs share one.
pub fn cells_of(layout: &BoardLayout, place: Place) -> Rect {
    let columns = (layout.pocket_width / 2.0).max(3.0) as u16;
    badge_place(layout, place).text_cells(columns).cells()
}

pub fn describe(scene: &mut Scene, screen: &TourScreen, layout: &BoardLayout, cx: &Context) {
    let (board, phase, tour) = (screen.board(cx), screen.phase(cx), screen.shown(cx));
    let frame = board.frame();
    let aim = frame
        .drop_slot(screen.aim.into())
        .ok()
        .filter(|_| matches!(phase, TourPhase::Placing | TourPhase::Aiming));
    BoardScene {
        board: &frame,
        layout,
        drops: &DiscDrops::default(),
        aim,
        hover: None,
        pascal: false,
        is_demo: false,
    }
    .describe(scene, cx);
    let disc =
        screen.disc.as_ref().map(|(disc, timeline)| (&disc.fall, cx.now() - timeline.start()));
    if let Some((fall, age)) = disc {
        flares(scene, layout, fall, age);
    }
    for &socket in tour.sockets().iter().filter(|&&socket| board.peg(socket).is_none()) {
        scene.add(badge_place(layout, socket), Kind::Socket);
    }
    if let Some(&chosen) = tour.sockets().get(screen.choice.socket) {
        let row = badge_place(layout, chosen).inset(-1.5, 0.0);
        let arrows = [({ row }.take_left(1.0), Side::Right), ({ row }.take_right(1.0), Side::Left)];
        arrows.into_iter().for_each(|(place, side)| {
            scene.add(place.text_row(), Kind::Arrow { side, attention: Attention::None })
        });
    }
    // On a narrow board an arrow may meet a badge, and then the badge must stay whole.
    for (place, peg) in board.pegs() {
        scene.add(badge_place(layout, place), badge(peg));
    }
    if let Some((fall, age)) = disc {
        discs(scene, layout, fall, age);
    }
}

/// Where a disc is as it strikes.
fn spot(layout: &BoardLayout, Place { row, position }: Place) -> Point {
    layout.spot(row, position, row == ROWS)
}

fn flares(scene: &mut Scene, layout: &BoardLayout, fall: &Fall, age: StageTime) {
    for strike in fall.0.iter().filter(|strike| {
        strike.at.row < ROWS && (beat(strike.hop)..beat(strike.hop) + AFTERGLOW).contains(&age)
    }) {
        let (place, level) = (
            badge_place(layout, strike.at),
            Level::new(1.0 - age.share(beat(strike.hop), AFTERGLOW)),
        );
        let size = if strike.peg.is_some() { 2.2 * place.width } else { 5.0 * layout.peg };
        scene.add_within(
            layout.field,
            place.centre().square(size),
            Kind::Flare { role: strike.peg.map_or(Role::Gold, role), level },
        );
    }
}

/// Each is on its way to a strike, or at rest under what it scored.
fn discs(scene: &mut Scene, layout: &BoardLayout, fall: &Fall, age: StageTime) {
    let size = layout.disc;
    for &Strike { at, hop, from, .. } in &fall.0 {
        let (to, due) = (spot(layout, at), beat(hop));
        let place = match from {
            None if age < due => {
                layout.start(at.position).towards(to, age.share(StageTime::ZERO, due).powi(2))
            }
            Some(from) if (due - HOP..due).contains(&age) => {
                arc(layout, spot(layout, from), to, age.share(due - HOP, HOP))
            }
            _ => continue,
        };
        scene.add(place.square(size), Kind::Disc(Role::Gold));
    }
    let mut scores = BTreeMap::<Place, u32>::new();
    for strike in fall.0.iter().filter(|strike| beat(strike.hop) <= age) {
        strike.score.into_iter().for_each(|score| *scores.entry(strike.at).or_default() += score);
    }
    for (at, score) in scores {
        let text = format!("+{score}");
        let tag = spot(layout, at).square(ROW).text_cells(width(&text) + 2);

        scene.add(tag, Kind::Highlight(Role::Gold));
        scene.add(tag, Words::on(text, Role::Gold));
    }
}
