//! Puts one frame together: the page, what surrounds it, and any dialog on top.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

use super::host::Drawn;
use super::state::{App, SMALLEST};
use crate::cues::time::RealTime;
use crate::scene::Display;
use crate::scene::blocks::Blocks;
use crate::scene::pixels::{Medium, Picture};
use crate::scene::{Kind, cover};
use crate::scene::{Palette, Role, glyphs};
use crate::store::settings::Settings;
use crate::ui::context::Load;
use crate::ui::context::Status;
use crate::ui::view::Drawing;
use crate::ui::view::{Areas, Layer, ViewKind};
use crate::ui::widgets::cursor;
use crate::ui::widgets::fade::Fade;
use crate::ui::widgets::header::Header;
use crate::ui::widgets::status;
use crate::wording;
use crate::wording::files;

impl App {
    /// Draws the text of a frame, and returns the rest of it.
    pub fn draw(&mut self, frame: &mut Frame) -> Drawn {
        self.stale = false;
        self.window = frame.area();
        self.targets.clear();
        self.take_notice();
        let (settings, display) = self.possible();
        self.cx.palette = match self.medium() {
            Some(_) => Palette::for_pixels(settings, display),
            None => Palette::new(settings, display),
        };
        frame.buffer_mut().set_style(self.window, self.cx.palette.style(Role::Text, Role::Ground));
        let drawn = if self.is_too_small() {
            let (words, area) = status::too_small(self.window, SMALLEST);
            frame.render_widget(words, area);
            Drawn::default()
        } else {
            self.draw_layers(frame)
        };
        glyphs::substitute(frame.buffer_mut(), &self.cx.palette);
        drawn
    }

    /// The settings and the display, corrected by what the terminal has said.
    pub(super) fn possible(&self) -> (Settings, Display) {
        let settings = self.cx.engine.settings();
        // No console with few glyphs has sixel. A double click leaves no other sign of Windows Terminal.
        let console = self.display.console && !self.capabilities.has_sixel;
        (
            Settings { ascii: settings.ascii || self.capabilities.has_wide_glyphs, ..settings },
            Display { console, ..self.display },
        )
    }

    /// How pictures are sent. `None` for blocks.
    pub fn medium(&self) -> Option<Medium> {
        let (settings, display) = self.possible();
        let is_possible =
            settings.allows_pixels() && !display.console && self.cx.load != Load::Blocks;
        let has_room = |medium: &Medium| {
            medium.largest().width >= SMALLEST.width && medium.largest().height >= SMALLEST.height
        };
        self.capabilities.medium(settings.graphics).filter(|medium| is_possible && has_room(medium))
    }

    pub fn set_load(&mut self, load: Load) {
        if std::mem::replace(&mut self.cx.load, load) != load && load == Load::Blocks {
            self.tell_briefly(wording::status::TOO_SLOW_FOR_PIXELS);
        }
    }

    fn draw_layers(&mut self, frame: &mut Frame) -> Drawn {
        let areas = self.areas();
        let top = self.top().profile();
        let medium = self.medium();
        let mut page = self.page().draw(areas, !top.kind.is_box(), &self.cx);
        let dialog = top.kind.is_box().then(|| self.top().draw(areas, true, &self.cx));
        let is_ready = self.wait_for_capabilities().is_none();
        self.draw_surround(frame, areas);

        let palette = &self.cx.palette;
        if is_ready && medium.is_some() {
            cover::make_room(&page.scene, palette, frame.buffer_mut());
        } else if is_ready {
            frame.render_widget(self.blocks.picture(&page.scene, palette), page.scene.area);
        }
        if top.fades_page {
            frame.render_widget(Fade(palette), areas.stage);
            page.scene.add(page.scene.area, Kind::Veil);
        }
        let dialog_scenes =
            dialog.iter().flat_map(|dialog| dialog.strips.iter().chain([&dialog.scene]));
        for scene in page.strips.iter().chain(dialog_scenes) {
            frame.render_widget(Blocks::default().picture(scene, palette), scene.area);
        }

        // A cursor would spoil pixel art. It shows for those who have asked for no motion, since
        // they may be using a magnifier that follows it.
        let is_pixel_art = !palette.is_line_art() && !self.cx.is_still();
        let cursor_cover = if medium.is_some() {
            cover::visible(page.scene.window, frame.buffer_mut())
        } else if is_pixel_art && dialog.is_none() {
            vec![page.scene.window]
        } else {
            Vec::new()
        };
        let Drawing { cursor, targets, .. } = dialog.as_ref().unwrap_or(&page);
        self.targets.clone_from(targets);
        // It would only flicker through an animation.
        if let Some(at) = *cursor
            && self.top().wake(&self.cx) != Some(RealTime::ZERO)
        {
            let at = cursor::nearest_blank(frame.buffer_mut(), at);
            frame.set_cursor_position(at);
        }

        let picture = match medium {
            Some(medium) if is_ready => {
                let visible = cursor_cover.clone();
                Some(Picture { scene: page.scene, visible, palette: palette.clone(), medium })
            }
            _ => None,
        };
        Drawn { picture, cursor_cover }
    }

    fn draw_surround(&self, frame: &mut Frame, areas: Areas) {
        let (page, palette) = (self.page().profile(), &self.cx.palette);
        let title = (page.kind != ViewKind::Menu).then_some(page.title);
        let holdings = page.shows_holdings.then(|| self.page().holdings(&self.cx));
        frame.render_widget(Header { title, holdings, cx: &self.cx }, areas.header);
        let news = status::paragraph(&self.status(), areas.status.width, palette);
        frame.render_widget(
            if page.kind == ViewKind::Kiosk { news.centered() } else { news },
            areas.status,
        );
    }

    /// The topmost layer that fills the window.
    fn page(&self) -> &dyn Layer {
        let mut layers = self.overlays.iter().rev().map(|overlay| overlay.layer.as_ref());
        layers.find(|layer| !layer.profile().kind.is_box()).unwrap_or(self.screen.layer())
    }

    pub(super) fn status(&self) -> Status {
        let status = self.cx.message.clone().or_else(|| self.top().status(&self.cx));
        status.unwrap_or_else(|| Status::plain(""))
    }

    pub(super) fn areas(&self) -> Areas {
        let header_rows = u16::from(self.page().profile().kind != ViewKind::Kiosk);
        let status_rows = status::lines(&self.status(), self.window.width).len() as u16;
        let [header, stage, status, bar] = self.window.layout(&Layout::vertical([
            Constraint::Length(header_rows),
            Constraint::Fill(1),
            Constraint::Length(status_rows),
            Constraint::Length(1),
        ]));
        let largest = self.medium().map_or(stage.as_size(), Medium::largest);
        let stage = stage.centered(Constraint::Max(largest.width), Constraint::Max(largest.height));
        Areas { header, stage, status, bar }
    }

    /// Taken only on the way to the screen, so that no key can clear a notice unseen.
    fn take_notice(&mut self) {
        if let Some(notice) = files::notices(self.cx.engine.take_notices()) {
            self.cx.refuse(&notice);
            // It stands until a key is pressed.
            self.covered = None;
            self.notices.retain(|told| *told != notice);
            self.notices.push(notice);
        }
    }
}
