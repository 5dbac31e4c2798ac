//! The night sky behind every screen, and the margin that keeps things off the window's sides.

use crate::scene::{Kind, Region};
use crate::ui::layout::{Node, Page, Scale, WindowSize, layers, padded, picture};

/// Rides any smaller than this would be only a smudge.
const SMALLEST_RIDE: f32 = 24.0;

/// Puts a screen's content in the open air. Where little sky shows, block stars would be only
/// stray dots, so they are left out.
pub fn open_air(content: Node, scale: Scale) -> Node {
    with_sky(content, scale, has_detail(scale))
}

/// Puts a screen's content under a sky that always has stars. It suits a screen that leaves much of
/// the sky clear.
pub fn under_the_stars(content: Node, scale: Scale) -> Node {
    with_sky(content, scale, true)
}

/// Returns whether the window is fine or large enough to show stars and rides well.
fn has_detail(scale: Scale) -> bool {
    scale.resolution.is_smooth() || scale.size >= WindowSize::Large
}

fn with_sky(content: Node, scale: Scale, has_stars: bool) -> Node {
    let sky = picture(move |area, page| {
        page.add(area, Kind::Sky);
        if has_stars {
            page.add(area, Kind::Stars);
        }
        if has_detail(scale) {
            add_rides(area.into(), page);
        }
    });
    layers([sky, padded(content, scale.gap(), 0)])
}

/// Adds a big wheel in the bottom left corner and a tent in the bottom right.
fn add_rides(sky: Region, page: &mut Page) {
    let size = (0.24 * sky.width).min(0.55 * sky.height).round();
    if size >= SMALLEST_RIDE {
        let wheel = Region::new(sky.x - 1.0, sky.bottom() - 1.1 * size, size, 1.1 * size);
        let tent =
            Region::new(sky.right() - 0.9 * size, sky.bottom() - 0.7 * size, size, 0.7 * size);
        page.scene.add_within(sky, wheel, Kind::Wheel);
        page.scene.add_within(sky, tent, Kind::Tent);
    }
}
