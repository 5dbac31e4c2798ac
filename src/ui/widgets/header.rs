//! The top row: where the player is, and what they hold.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::model::label::columns;
use crate::model::rules::PRESETS;
use crate::scene::Role;
use crate::ui::context::{Context, Holdings};
use crate::wording::figures::{credits, points};
use crate::wording::workshop;
use crate::wording::{prediction, signs};

/// The end of the header, which is left to the control for the sound.
pub fn sound_switch(header: Rect) -> Rect {
    const WIDTH: u16 = 13;
    Rect { x: header.right().saturating_sub(WIDTH), width: WIDTH.min(header.width), ..header }
}

pub struct Header<'a> {
    /// `None` on the menu, which has a sign of its own.
    pub title: Option<&'a str>,
    /// A page that touches no purse shows none.
    pub holdings: Option<Holdings>,
    pub cx: &'a Context,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Context { engine, palette, clock, .. } = self.cx;
        let paper = if self.title.is_some() { Role::Panel } else { Role::Ground };
        let words = |text: &str, ink| Span::styled(format!(" {text} "), palette.style(ink, paper));
        let chip = |text: &str, fill| {
            Span::styled(format!(" {text} "), palette.style(Role::Shine, fill).bold())
        };

        buffer.set_style(area, palette.style(Role::Text, paper));
        let area = Rect { width: area.width - sound_switch(area).width, ..area };
        let mut left = Line::from(match self.title {
            // In a narrow window, the name gives its room to the purse.
            Some(title) if area.width < 66 => vec![chip(title, Role::Red)],
            Some(title) => vec![chip(signs::FUNFAIR, Role::Red), words(title, Role::Text)],
            // At the very top, so that a screen reader comes to it first.
            None if engine.settings().shortcuts => vec![words(signs::SCREEN_READER, Role::Muted)],
            None => Vec::new(),
        });
        left.extend(clock.is_paused().then(|| chip(signs::PAUSED, Role::Blue)));
        left.extend(engine.theory().is_hidden().then(|| chip(prediction::CHIP, Role::Purple)));
        let mut right =
            Line::from_iter(engine.is_unsaved().then(|| words(signs::UNSAVED, Role::Pink)));
        let holdings = self.holdings.map(|held| [credits(held.credits), points(held.points)]);
        let rules = Some(workshop::rules_title(engine)).filter(|name| name != PRESETS[0].0);

        // Each is added only if there is room for it.
        let room = |left: &Line, right: &Line| {
            usize::from(area.width).saturating_sub(columns(&left.to_string()) + right.width())
        };
        for (index, held) in holdings.iter().flatten().enumerate() {
            let span = Span::styled(format!(" {held} "), palette.style(Role::Gold, paper).bold());
            if index == 0 || span.width() <= room(&left, &right) {
                right.push_span(span);
            }
        }
        let rules = rules.map(|name| words(&name, Role::Muted));
        left.extend(rules.filter(|_| room(&left, &right) > 6));

        let left_room = area.width.saturating_sub(right.width() as u16);
        left.render(Rect { width: left_room, ..area }, buffer);
        right.right_aligned().render(area, buffer);
    }
}
