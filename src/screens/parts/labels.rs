//! Places labels under a row of pockets. A label that would touch its neighbour moves down to
//! another lane, so that none is cut.

use crate::scene::{ROW, Region, Scene, Words, rows, width};

/// The label of one pocket, and where it stands.
#[derive(Clone, Debug)]
struct PlacedLabel {
    pocket: usize,
    lines: Vec<String>,
    left: f32,
    width: f32,
    /// The lane that it stands in, counted from 0 at the top.
    lane: u16,
}

/// A label for each of some pockets, with where it stands.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    labels: Vec<PlacedLabel>,
}

impl Labels {
    /// Places each pocket's lines of text as near to its `middle` as `bounds` allows.
    pub fn new(
        texts: impl IntoIterator<Item = Vec<String>>,
        middle: impl Fn(usize) -> f32,
        bounds: Region,
    ) -> Self {
        let mut labels: Vec<PlacedLabel> = Vec::new();
        for (pocket, lines) in texts.into_iter().enumerate() {
            let Some(widest) = lines.iter().map(|line| width(line)).max() else { continue };
            let centred = Region::new(middle(pocket), 0.0, 0.0, ROW).text_cells(widest);
            let width = centred.width;
            let left = centred.x.min(bounds.right() - width).max(bounds.x);
            let is_free = |&lane: &u16| {
                labels.iter().all(|other| other.lane != lane || other.left + other.width < left)
            };
            let lane = (0..).find(is_free).unwrap_or(0);
            labels.push(PlacedLabel { pocket, lines, left, width, lane });
        }
        Self { labels }
    }

    /// Returns the rows in one lane, which are those of the tallest label.
    fn lane_rows(&self) -> u16 {
        self.labels.iter().map(|label| label.lines.len() as u16).max().unwrap_or(0)
    }

    /// Returns the rows that all the lanes take together.
    pub fn rows(&self) -> u16 {
        let lanes = self.labels.iter().map(|label| label.lane + 1).max().unwrap_or(0);
        lanes * self.lane_rows()
    }

    /// Draws the labels from `top` down. `words` styles one line of a pocket's label.
    pub fn describe(&self, scene: &mut Scene, top: f32, words: impl Fn(usize, &str) -> Words) {
        let lane_rows = self.lane_rows();
        for label in &self.labels {
            for (row, line) in (label.lane * lane_rows..).zip(&label.lines) {
                let place = Region::new(label.left, top + rows(row), label.width, ROW);
                scene.add(place, words(label.pocket, line));
            }
        }
    }
}
