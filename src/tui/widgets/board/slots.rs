//! The row of slots at the foot of a board, and their prize labels.

use super::{Kind, Scene, tile};
use crate::model::plinko::Board;
use crate::tui::clock::progress;
use crate::tui::paint::{Area, Canvas, Point, Role, width};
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
    let (board, geometry) = (scene.board, scene.geometry);
    for (slot, role) in slot_roles(board, geometry.kind).into_iter().enumerate() {
        let area = geometry.slot(slot);
        let landed = || {
            scene.discs.iter().filter(|disc| {
                disc.single && disc.path.slot() == slot && disc.since_landing() >= 0.0
            })
        };
        let lit = landed().any(|disc| disc.marked || disc.since_landing() < FLASH);
        // Tiles with no gap between them would run their numbers together.
        let crowded = geometry.slot_width <= 2
            && slot % 2 == 1
            && board.values().iter().any(|&value| value > 9)
            && !lit;
        let mut text =
            fitted(board.values()[slot], area.w as usize).filter(|_| !crowded).unwrap_or_default();
        if lit && area.h < 4 && width(&text) + 2 <= area.w {
            text = format!("►{text}◄");
        }
        if let Some(since) = landed()
            .map(|disc| disc.since_landing())
            .reduce(f64::min)
            .filter(|_| geometry.peg_size > 0)
        {
            let above = Point::new(Point::middle_of(area).x, area.pixels().y as f32);
            let strength = 0.8 * (1.0 - progress(since, 0.0, FLASH));
            canvas.clipped(geometry.field.pixels(), |canvas| {
                canvas.glow(above, 1.5 * area.w as f32, Role::Gold, strength)
            });
        }
        tile(canvas, area, &text, if lit { Role::Text } else { role });
        if lit && area.h >= 4 {
            canvas.glyph(area.x + area.w / 2, area.y - 1, '▼', Role::Text.bold());
        }
        prize_label(canvas, scene, slot, lit);
    }
}

/// Labels too wide for their slots take turns between two rows, which doubles their room.
fn prize_label(canvas: &mut Canvas, scene: &Scene, slot: usize, lit: bool) {
    let Some(prize) = scene.board.prize(slot) else { return };
    let (geometry, slots) = (scene.geometry, 0..scene.board.values().len());
    let all_fit = slots
        .filter_map(|slot| scene.board.prize(slot))
        .all(|prize| width(prize.as_str()) <= geometry.tile_width());
    let row = geometry.prizes.row(if all_fit { 0 } else { slot as i32 % 2 });
    let lane = Area { y: row.y, h: row.h, ..geometry.slot(slot) }
        .inset(if all_fit { 0 } else { -geometry.slot_width / 2 }, 0);
    canvas.centre(
        lane.within(row.inset(-geometry.wall, 0)),
        prize.as_str(),
        if lit { Role::Gold.bold() } else { Role::Text.into() },
    );
}
