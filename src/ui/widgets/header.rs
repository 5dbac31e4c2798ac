//! The top row: where the player is, and what they hold.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::model::games::Game;
use crate::model::label::columns;
use crate::model::rules::PRESETS;
use crate::scene::Role;
use crate::ui::context::{Context, Holdings};
use crate::wording::figures::{credits, points};
use crate::wording::{prediction, signs, workshop};

/// In fewer columns than this, the name of the fair gives its room to the purse.
const NARROWEST_WITH_NAME: u16 = 66;

/// The name of the rules is shown only if at least this many columns are free.
const LEAST_ROOM_FOR_RULES: usize = 7;

/// Returns the end of the header, which is left to the switch for the sound.
pub fn sound_switch(header: Rect) -> Rect {
    const WIDTH: u16 = 13;
    Rect { x: header.right().saturating_sub(WIDTH), width: WIDTH.min(header.width), ..header }
}

/// The widget for the top row of the window.
pub struct Header<'a> {
    /// The menu has no title here, since it has a sign of its own.
    pub title: Option<&'a str>,
    /// A page that does not use the purse shows no holdings.
    pub holdings: Option<Holdings>,
    /// A page that has rules of its own does not name those in force.
    pub names_rules: bool,
    pub cx: &'a Context,
}

impl Header<'_> {
    fn background(&self) -> Role {
        if self.title.is_some() { Role::Panel } else { Role::Ground }
    }

    /// Returns words on the header's own background, with a space on each side.
    fn words(&self, text: &str, ink: Role) -> Span<'static> {
        Span::styled(format!(" {text} "), self.cx.palette.style(ink, self.background()))
    }

    /// Returns bold words on a patch of colour.
    fn chip(&self, text: &str, fill: Role) -> Span<'static> {
        Span::styled(format!(" {text} "), self.cx.palette.style(Role::Shine, fill).bold())
    }

    /// Returns a number of credits or points, in bold gold.
    fn holding(&self, text: &str) -> Span<'static> {
        let style = self.cx.palette.style(Role::Gold, self.background()).bold();
        Span::styled(format!(" {text} "), style)
    }

    /// Returns the title, followed by a chip for each mode that is on.
    fn left_side(&self, width: u16) -> Line<'static> {
        let Context { engine, clock, .. } = self.cx;
        let mut spans = match self.title {
            Some(title) if width < NARROWEST_WITH_NAME => vec![self.chip(title, Role::Red)],
            Some(title) => {
                vec![self.chip(signs::FUNFAIR, Role::Red), self.words(title, Role::Text)]
            }
            // This is at the very top, so that a screen reader comes to it first.
            None if engine.settings().shortcuts && self.cx.host.has_line_mode => {
                vec![self.words(signs::SCREEN_READER, Role::Muted)]
            }
            None => Vec::new(),
        };
        if clock.is_paused() {
            spans.push(self.chip(signs::PAUSED, Role::Blue));
        }
        if engine.theory().is_hidden() {
            spans.push(self.chip(prediction::CHIP, Role::Purple));
        }
        Line::from(spans)
    }

    /// Returns any warning about the save, then the credits, and then the points if they fit.
    fn right_side(&self, room: usize) -> Line<'static> {
        let mut line = Line::default();
        if self.cx.engine.is_unsaved() {
            line.push_span(self.words(signs::UNSAVED, Role::Pink));
        }
        if let Some(holdings) = self.holdings {
            if self.cx.engine.shows_purse() {
                line.push_span(self.holding(&credits(holdings.credits)));
            }
            let has_points = self.cx.engine.attractions().has_game(Game::Plinko);
            let points = self.holding(&points(holdings.points));
            if has_points && points.width() <= room.saturating_sub(line.width()) {
                line.push_span(points);
            }
        }
        line
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.cx.palette.style(Role::Text, self.background()));
        let area = Rect { width: area.width - sound_switch(area).width, ..area };
        let mut left = self.left_side(area.width);
        let room = usize::from(area.width).saturating_sub(columns(&left.to_string()));
        let right = self.right_side(room);

        let rules_title = workshop::rules_title(&self.cx.engine);
        let (classic_name, _) = PRESETS[0];
        let has_room = room.saturating_sub(right.width()) >= LEAST_ROOM_FOR_RULES;
        if self.names_rules && rules_title != classic_name && has_room {
            left.push_span(self.words(&rules_title, Role::Muted));
        }

        let left_room = area.width.saturating_sub(right.width() as u16);
        left.render(Rect { width: left_room, ..area }, buffer);
        right.right_aligned().render(area, buffer);
    }
}
