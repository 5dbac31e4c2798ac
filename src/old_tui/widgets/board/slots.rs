//! The row of slots at the foot of a board, and their prize labels.

use super::geometry::lettered_value;
use super::{Disc, Geometry, Kind, Scene, tile};
use crate::model::games::plinko::Board;
use crate::old_tui::clock::progress;
use crate::old_tui::paint::{Area, Canvas, Point, Role, width, wrap};
use crate::wording::figures::fitted;

const FLASH: f64 = 0.6;
/// From the best pay down.
const RANKED: [Role; 6] =
    [Role::Gold, Role::Violet, Role::Green, Role::Blue, Role::Pink, Role::Orange];
/// From the middle bin outward.
const RAINBOW: [Role; 6] =
    [Role::Gold, Role::Orange, Role::Pink, Role::Violet, Role::Blue, Role::Green];

/// Slots that pay alike look alike.
pub fn slot_roles(board: &Board, kind: Kind) -> Vec<Role> {
    let values = board.values();
    let mut distinct = values.to_vec();
    distinct.sort_unstable_by(|a, b| b.cmp(a));
    distinct.dedup();
    let role = |(slot, value): (usize, &u64)| match distinct.partition_point(|other| other > value)
    {
        _ if kind == Kind::Galton => {
            RAINBOW[(2 * slot).abs_diff(values.len() - 1) / 2 % RAINBOW.len()]
        }
        _ if *value == 0 => Role::Tile,
        0 => RANKED[0],
        rank => RANKED[1 + (rank - 1) % (RANKED.len() - 1)],
    };
    values.iter().enumerate().map(role).collect()
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let geometry = scene.geometry;
    for (slot, role) in slot_roles(scene.board, geometry.kind).into_iter().enumerate() {
        let area = geometry.slot(slot);
        let here =
            |disc: &&Disc| disc.single && disc.path.slot() == slot && disc.since_landing() >= 0.0;
        let landed = || scene.discs.iter().filter(here);
        let lit = landed().any(|disc| disc.marked || disc.since_landing() < FLASH);
        if let Some(since) = landed().map(Disc::since_landing).reduce(f64::min) {
            flash(canvas, geometry, area, since);
        }
        // Without colour, only the lit slot is filled, so that it stands out.
        let unlit = if canvas.look.is_mono() { Role::Tile } else { role };
        tile(canvas, area, &value_text(scene, slot, lit), if lit { Role::Text } else { unlit });
        if canvas.look.is_mono() {
            let gap = Area { x: area.right(), w: geometry.slot_width - area.w, ..area };
            gap.points().for_each(|(x, row)| canvas.glyph(x, row, '│', Role::Line));
        }
        prize_label(canvas, scene, slot, lit);
    }
}

fn flash(canvas: &mut Canvas, geometry: &Geometry, slot: Area, since: f64) {
    let above = Point::new(Point::middle_of(slot).x, slot.pixels().y as f32);
    let strength = 0.8 * (1.0 - progress(since, 0.0, FLASH));
    if geometry.peg_size > 0 {
        canvas.clipped(geometry.field.pixels(), |canvas| {
            canvas.glow(above, 1.5 * slot.w as f32, Role::Gold, strength)
        });
    }
}

fn value_text(scene: &Scene, slot: usize, lit: bool) -> String {
    let (area, values) = (scene.geometry.slot(slot), scene.board.values());
    // Tiles with no gap between them would run their numbers together.
    let crowded = scene.geometry.slot_width <= 2 && values.iter().any(|&value| value > 9);
    let text = fitted(values[slot], area.w as usize).unwrap_or_default();
    match lettered_value(values[slot], area.w).filter(|_| area.h > 3) {
        Some(lettered) => lettered,
        None if lit && width(&text) + 2 <= area.w => format!("►{text}◄"),
        None if crowded && slot % 2 == 1 && !lit => String::new(),
        None => text,
    }
}

/// Labels too wide for their slots take turns above and below, which doubles their room.
fn prize_label(canvas: &mut Canvas, scene: &Scene, slot: usize, lit: bool) {
    let Some(prize) = scene.board.prize(slot) else { return };
    let (geometry, band) = (scene.geometry, scene.geometry.prizes);
    let mut lane = Area { y: band.y, h: band.h, ..geometry.slot(slot) };
    if band.h > 1 {
        let wide =
            Area { x: lane.x - geometry.slot_width / 2, w: 2 * geometry.slot_width - 1, ..lane };
        lane = wide.tile(1, 2, slot as i32 % 2).within(band.inset(-geometry.wall - 1, 0));
    }
    // The last line takes all that is left, and so shows a cut.
    let mut lines = wrap(prize.as_str(), lane.w);
    let rest = lines.split_off(lines.len().min((lane.h - 1).max(0) as usize)).join(" ");
    for line in lines.iter().chain([&rest]) {
        canvas.centre(
            lane.cut_top(1),
            line,
            if lit { Role::Gold.bold() } else { Role::Text.into() },
        );
    }
}
