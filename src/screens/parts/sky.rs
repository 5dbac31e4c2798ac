//! The night sky behind every screen, and the margin that keeps things off the window's sides.

use crate::scene::{Kind, Region};
use crate::ui::layout::{Node, Page, Scale, layers, padded, picture};

/// Rides any smaller than this would be only a smudge.
const SMALLEST_RIDE: f32 = 24.0;

/// Puts a screen's content in the open air. In pixels, the rides show faintly behind it.
pub fn open_air(content: Node, scale: Scale) -> Node {
    with_sky(content, scale, scale.resolution.is_smooth())
}

/// The same, with the rides in blocks too, for a screen that leaves much of the sky clear.
pub fn among_the_rides(content: Node, scale: Scale) -> Node {
    with_sky(content, scale, scale.resolution.is_smooth() || scale.is_roomy())
}

fn with_sky(content: Node, scale: Scale, has_rides: bool) -> Node {
    let sky = picture(move |area, page| {
        page.add(area, Kind::Sky);
        page.add(area, Kind::Stars);
        if has_rides {
            add_rides(area.into(), page);
        }
    });
    layers([sky, padded(content, scale.gap(), 0)])
}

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
