//! One picture, as a list of things.

use ratatui::layout::Rect;

use super::region::Region;
use super::thing::{Kind, Thing};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub area: Rect,
    /// Behind everything else.
    pub scenery: Vec<Thing>,
    /// From the back to the front.
    pub things: Vec<Thing>,
}

impl Scene {
    pub fn new(area: Rect) -> Self {
        Self { area, scenery: Vec::new(), things: Vec::new() }
    }

    pub fn add(&mut self, place: impl Into<Region>, kind: impl Into<Kind>) {
        self.push(Thing { place: place.into(), clip: None, kind: kind.into() });
    }

    /// Adds a thing of which only the part inside `clip` shows.
    pub fn add_within(&mut self, clip: Region, place: Region, kind: impl Into<Kind>) {
        if !place.within(clip).is_empty() {
            self.push(Thing { place, clip: Some(clip), kind: kind.into() });
        }
    }

    fn push(&mut self, thing: Thing) {
        if !thing.place.is_empty() {
            let list = if thing.kind.is_scenery() { &mut self.scenery } else { &mut self.things };
            list.push(thing);
        }
    }
}
