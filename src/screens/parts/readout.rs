//! One large figure with a few words, and lines of small ones.

use std::fmt::Display;

use crate::scene::{Region, Role, Scene, Words, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A win, with a plus sign.
    Gain,
    Plain,
    /// Nothing to be glad of.
    Quiet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readout {
    pub title: String,
    pub figure: String,
    pub caption: String,
    pub tone: Tone,
}

impl Readout {
    pub fn new(title: impl ToString, figure: impl Display, tone: Tone) -> Self {
        let sign = if tone == Tone::Gain { "+" } else { "" };
        Self {
            title: title.to_string(),
            figure: format!("{sign}{figure}"),
            caption: String::new(),
            tone,
        }
    }

    pub fn caption(self, caption: impl ToString) -> Self {
        Self { caption: caption.to_string(), ..self }
    }

    /// `line` is the height of its words. In a low room they give way to the figure.
    pub fn describe(&self, scene: &mut Scene, room: Region, line: f32) {
        let tallest = if self.tone == Tone::Quiet { 5.0 * line } else { 8.0 * line };
        let caption = if self.caption.is_empty() || room.height < 5.0 * line { 0.0 } else { line };
        let title = if room.height < 4.0 * line + caption { 0.0 } else { line };
        let mut room = Region::from(room.centred(room.width, title + tallest + caption).cells());
        scene.add(room.take_top(title), Words::new(&self.title, Role::Muted));
        scene.add(room.take_bottom(caption), Words::new(&self.caption, Role::Muted));
        let figure = match self.tone {
            Tone::Gain => Words::new(&self.figure, Role::Gold).gilded(),
            Tone::Plain => Words::new(&self.figure, Role::Text).bold(),
            Tone::Quiet => Words::new(&self.figure, Role::Muted).bold(),
        };
        // A comma hangs below the line.
        let air = if self.figure.contains(',') && caption > 0.0 { line } else { 0.0 };
        room.take_bottom(air.min(room.height - 7.0));
        scene
            .add(room.inset(1.0, ((room.height - 7.0) / 2.0).clamp(0.0, 1.0)), figure.sized_for(2));
    }
}

/// A name at the left and its value at the right. A long value takes the name's room.
pub fn fact(scene: &mut Scene, row: Region, name: &str, value: impl ToString) {
    let (row, value) = (row.inset(1.0, 0.0), value.to_string());
    let letter = row.height / 2.0;
    if f32::from(width(name) + 1 + width(&value)) * letter.min(1.5) <= row.width {
        scene.add(row, Words::new(name, Role::Muted).left());
    }
    scene.add(row, Words::new(value, Role::Text).bold().right());
}
