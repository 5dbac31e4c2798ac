//! Draws the discs that a player has left, side by side.

use crate::scene::{Kind, Region, Role};
use crate::ui::layout::{Node, Span, picture};

/// Returns a row of discs, which is at most so many rows tall.
pub fn disc_row(discs: u8, rows: u16) -> Node<'static> {
    let count = usize::from(discs);
    let row = picture(move |area, page| {
        let room = Region::from(area);
        let widest = room.width / count.max(5) as f32 - 1.0;
        let size = (0.8 * room.height).min(widest).max(1.0);
        // In blocks, a disc of fewer than four dots is a glyph.
        let size = if page.scale.resolution.is_smooth() {
            size
        } else if size >= 4.0 {
            size.floor()
        } else {
            1.0
        };
        let row = room.text_cells((count as f32 * (size + 1.0)).ceil() as u16);
        let row = if size < 3.0 { row } else { Region { y: room.y, height: room.height, ..row } };
        for index in 0..count {
            let centre = row.part(count, 1, index).centre();
            page.add(centre.square(size), Kind::Disc(Role::Gold));
        }
    });
    row.with_width(Span::at_least(2 * u16::from(discs))).with_height(Span::new(1, 1, rows))
}
