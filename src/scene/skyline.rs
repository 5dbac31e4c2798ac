//! The outline of a far-off place, which both painters fill in.

use super::region::Region;

/// An outline, as one digit for the height of each of its columns, from 0 up to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Skyline(pub &'static str);

impl Skyline {
    /// Returns the columns, which stand side by side on the foot of a place.
    pub fn columns(self, place: Region) -> impl Iterator<Item = Region> {
        let Self(digits) = self;
        let heights = digits.chars().filter_map(|digit| digit.to_digit(10));
        heights.enumerate().map(move |(index, height)| {
            let mut column = place.part(digits.len(), 1, index);
            column.take_bottom(place.height * height as f32 / 9.0)
        })
    }
}
