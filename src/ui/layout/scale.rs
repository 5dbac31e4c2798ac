//! The one scale of gaps and sizes that every screen uses.

use ratatui::layout::Size;

use crate::scene::{Resolution, Trim};

/// The stage of a 120x30 window. The stage is what is left for a screen between the header and the
/// status line.
pub const USUAL_STAGE: Size = Size::new(120, 27);

/// The usual stage of a window that is taller than it is wide.
const USUAL_UPRIGHT_STAGE: Size = Size::new(64, 54);

/// The classes of window that screens are designed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WindowSize {
    /// A window of 60x20, or a little more.
    Tiny,
    /// A window of about 80x24.
    Small,
    /// A window of about 120x30.
    Usual,
    /// A window of about 160x45.
    Large,
    /// A window of about 240x67.
    Huge,
}

/// One value for each class of window, from tiny to huge.
pub type BySize<T> = [T; 5];

/// The smallest stage of each class, from the largest class down.
const CLASSES: [(WindowSize, Size); 4] = [
    (WindowSize::Huge, Size::new(220, 56)),
    (WindowSize::Large, Size::new(156, 38)),
    (WindowSize::Usual, Size::new(116, 25)),
    (WindowSize::Small, Size::new(78, 19)),
];

/// A stage with fewer rows than this is too low to be laid out from top to bottom.
const SHORTEST_UPRIGHT: u16 = 41;

/// The sizes that suit one window. Widths are in columns, and heights in rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub size: WindowSize,
    /// Whether the stage is taller than it is wide, and so is laid out from top to bottom.
    pub is_upright: bool,
    pub resolution: Resolution,
}

fn is_upright(stage: Size) -> bool {
    // A row is as tall as two columns are wide.
    stage.height >= SHORTEST_UPRIGHT && 2 * stage.height > stage.width
}

/// Returns the grid on which to lay out a stage. Pixels can be any size, so in a window larger
/// than the one that a screen was designed for, the same design is magnified.
pub fn grid_for(stage: Size, designed_for: Size, resolution: Resolution) -> Size {
    if !resolution.is_smooth() {
        return stage;
    }
    let design = if is_upright(stage) { USUAL_UPRIGHT_STAGE } else { designed_for };
    let across = f32::from(stage.width) / f32::from(design.width);
    let down = f32::from(stage.height) / f32::from(design.height);
    let magnification = across.min(down).max(1.0);
    let shrunk = |cells: u16| (f32::from(cells) / magnification).round() as u16;
    Size::new(shrunk(stage.width), shrunk(stage.height))
}

impl Scale {
    pub fn new(stage: Size, resolution: Resolution) -> Self {
        let is_upright = is_upright(stage);
        let class = CLASSES
            .into_iter()
            .find(|(_, least)| stage.width >= least.width && stage.height >= least.height);
        let smallest = if is_upright { WindowSize::Small } else { WindowSize::Tiny };
        let size = class.map_or(smallest, |(size, _)| size);
        Self { size, is_upright, resolution }
    }

    /// Returns the value for this window.
    pub fn pick<T: Copy>(self, values: BySize<T>) -> T {
        values[self.size as usize]
    }

    /// Returns whether there is room for a column on each side of a booth.
    pub fn is_roomy(self) -> bool {
        self.size >= WindowSize::Usual
    }

    /// Returns whether a game's cards stand in two columns, beside its booth or under it.
    pub fn has_two_columns(self) -> bool {
        self.is_roomy() || self.is_upright
    }

    /// Returns the space between neighbours in a row, and at each side of the window.
    pub fn gap(self) -> u16 {
        self.pick([1, 1, 2, 3, 4])
    }

    /// Returns the space between the side of a card and what is on it.
    pub fn padding(self) -> u16 {
        self.pick([2, 2, 2, 3, 3])
    }

    /// Returns the width of a column of cards beside a booth.
    pub fn side_width(self) -> u16 {
        self.pick([20, 20, 25, 32, 44])
    }

    pub fn button_height(self) -> u16 {
        self.pick([3, 3, 5, 6, 7])
    }

    pub fn sign_height(self) -> u16 {
        self.pick([3, 5, 6, 7, 9])
    }

    /// Returns the height of a line that is meant to be read from across a room.
    pub fn headline_height(self) -> u16 {
        self.pick([1, 1, 2, 3, 4])
    }

    /// Returns the most rows that the large figure of a readout takes.
    pub fn figure_height(self) -> u16 {
        self.pick([4, 5, 7, 11, 15])
    }

    /// Returns the sizes of a booth's awning, walls and foot.
    pub fn trim(self) -> Trim {
        self.pick([
            Trim { awning: 1, eaves: 0, wall: 1, foot: 0 },
            Trim { awning: 2, eaves: 0, wall: 1, foot: 1 },
            Trim { awning: 2, eaves: 1, wall: 2, foot: 1 },
            Trim { awning: 3, eaves: 1, wall: 2, foot: 2 },
            Trim { awning: 4, eaves: 2, wall: 3, foot: 2 },
        ])
    }
}
