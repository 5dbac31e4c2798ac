//! The keyboard on the ticket: walking the cursor, and typing a number.

use super::{Keno, columns};
use crate::model::number::parse_whole;
use crate::old_tui::event::Key;
use crate::old_tui::view::Reply;
use crate::old_tui::world::World;

/// Anything longer is off the board anyway.
const LONGEST_TYPED: usize = 8;

impl Keno {
    pub(super) fn key(&mut self, key: Key, world: &mut World) -> Reply {
        let cursor = self.cursor;
        match key {
            Key::Enter | Key::Char(' ' | ',') if !self.typed.is_empty() => {
                let typed = std::mem::take(&mut self.typed);
                self.edit(world, |picks| picks.mark_typed(&typed));
            }
            Key::Enter => self.edit(world, |picks| picks.mark(cursor.into())),
            Key::SPACE => self.edit(world, |picks| picks.toggle(cursor)),
            Key::Esc => self.typed.clear(),
            Key::Backspace => self.retype(|typed| {
                typed.truncate(typed.char_indices().last().map_or(0, |last| last.0))
            }),
            Key::Char(letter) if self.typed.len() < LONGEST_TYPED => {
                self.retype(|typed| typed.push(letter))
            }
            arrow if arrow.is_arrow() => return self.walk(arrow),
            _ => {}
        }
        Reply::Done
    }

    /// The cursor follows what is typed.
    fn retype(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.typed);
        if let Some(number) = parse_whole(&self.typed)
            .ok()
            .filter(|number| (1..=self.highest.into()).contains(number))
        {
            self.cursor = number as u8;
        }
    }

    fn walk(&mut self, arrow: Key) -> Reply {
        self.typed.clear();
        let columns = columns(self.highest);
        let on_last_row = (self.cursor - 1) / columns == (self.highest - 1) / columns;
        self.cursor = match arrow {
            Key::Down if on_last_row => return Reply::Unused,
            Key::Down => self.cursor + columns,
            Key::Up if self.cursor > columns => self.cursor - columns,
            Key::Left => self.cursor - 1,
            Key::Right => self.cursor + 1,
            _ => self.cursor,
        }
        .clamp(1, self.highest);
        Reply::Done
    }
}
