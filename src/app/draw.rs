//! Puts one frame together: the page, what surrounds it, and any dialog on top.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Paragraph, Wrap};

use super::host::Drawn;
use super::state::{App, SMALLEST};
use crate::cues::time::NEXT_FRAME;
use crate::scene::blocks::Blocks;
use crate::scene::pixels::{Medium, Picture};
use crate::scene::{DisplayAbilities, Kind, Palette, Role, Scene, cover, glyphs};
use crate::store::settings::{Graphics, Settings};
use crate::ui::context::{DrawingLoad, Status};
use crate::ui::view::{Areas, Drawing, Layer, ViewKind};
use crate::ui::widgets::fade::Fade;
use crate::ui::widgets::header::Header;
use crate::ui::widgets::{cursor, status};
use crate::wording::{self, files};

impl App {
    /// Draws the text of a frame, and returns the rest of it.
    pub fn draw(&mut self, frame: &mut Frame) -> Drawn {
        self.stale = false;
        self.window = frame.area();
        self.targets.clear();
        self.show_save_notice();
        let settings = self.effective_settings();
        let display = self.effective_display();
        self.cx.palette = match self.medium() {
            Some(_) => Palette::for_pixels(settings, display),
            None => Palette::new(settings, display),
        };
        let drawn = if self.is_too_small() {
            self.draw_ground(frame, Rect::ZERO);
            self.draw_small_window(frame);
            Drawn::default()
        } else {
            self.draw_layers(frame)
        };
        glyphs::substitute(frame.buffer_mut(), &self.cx.palette);
        drawn
    }

    /// Gives the window its background. Rows that a picture will fill are passed over, to save time.
    fn draw_ground(&self, frame: &mut Frame, picture: Rect) {
        let ground = self.cx.palette.style(Role::Text, Role::Ground);
        for row in self.window.rows() {
            if row.intersection(picture) != row {
                frame.buffer_mut().set_style(row, ground);
            }
        }
    }

    /// Says that the window is too small, or else shows the question about quitting.
    fn draw_small_window(&self, frame: &mut Frame) {
        if self.is_asking_to_quit() {
            let question = wording::questions::quit(self.cx.engine.unsaved());
            let question = wording::prompts::confirm(question);
            frame.render_widget(Paragraph::new(question).wrap(Wrap { trim: true }), self.window);
            return;
        }
        let lacks_line_mode = self.screen.layer().profile().locked || !self.cx.host.has_line_mode;
        let (words, area) = status::too_small(self.window, SMALLEST, lacks_line_mode);
        frame.render_widget(words, area);
    }

    /// Returns the settings, with ASCII turned on if the terminal draws other glyphs too wide. A
    /// host that is no terminal gets the usual graphics and glyphs, whatever the save says.
    pub(super) fn effective_settings(&self) -> Settings {
        let settings = self.cx.engine.settings();
        if !self.cx.host.has_terminal_settings {
            return Settings { graphics: Graphics::Auto, ascii: false, ..settings };
        }
        Settings { ascii: settings.ascii || self.capabilities.has_wide_glyphs, ..settings }
    }

    /// Returns the display, corrected by what the terminal has said about itself.
    pub(super) fn effective_display(&self) -> DisplayAbilities {
        // Windows Terminal looks like a console with few glyphs when a double click starts the
        // game. Sixel tells the two apart, because no such console has it.
        let console = self.display.console && !self.capabilities.has_sixel;
        DisplayAbilities { console, ..self.display }
    }

    /// Returns how pictures are sent, or `None` if they are drawn in text blocks.
    pub fn medium(&self) -> Option<Medium> {
        let settings = self.effective_settings();
        let display = self.effective_display();
        let is_possible =
            settings.allows_pixels() && !display.console && self.cx.load != DrawingLoad::Blocks;
        let medium = self.capabilities.medium(settings.graphics)?;
        let largest = medium.largest();
        let has_room = largest.width >= SMALLEST.width && largest.height >= SMALLEST.height;
        (is_possible && has_room).then_some(medium)
    }

    /// Sets how much is asked of the terminal, and tells the player if pixels have been given up.
    pub fn set_load(&mut self, load: DrawingLoad) {
        let has_changed = self.cx.load != load;
        self.cx.load = load;
        if has_changed && load == DrawingLoad::Blocks {
            self.tell_briefly(wording::status::TOO_SLOW_FOR_PIXELS);
        }
    }

    /// Draws the page, the header and the status line, and then any dialog over them.
    fn draw_layers(&mut self, frame: &mut Frame) -> Drawn {
        let areas = self.areas();
        let top = self.top().profile();
        let medium = self.medium();
        let mut page = self.page().draw(areas, !top.kind.is_box(), &self.cx);
        let dialog = top.kind.is_box().then(|| self.top().draw(areas, true, &self.cx));
        let is_ready = self.wait_for_capabilities().is_none();
        self.draw_ground(frame, if is_ready { page.scene.window } else { Rect::ZERO });
        self.draw_header_and_status(frame, areas);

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
        let mut text_scenes: Vec<&Scene> = page.strips.iter().collect();
        if let Some(dialog) = &dialog {
            text_scenes.extend(&dialog.strips);
            text_scenes.push(&dialog.scene);
        }
        for scene in text_scenes {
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
        let top_drawing = dialog.as_ref().unwrap_or(&page);
        self.targets.clone_from(&top_drawing.targets);
        self.place_cursor(top_drawing, frame);
        let outline = top_drawing.outline.clone();

        let picture = match medium {
            Some(medium) if is_ready => {
                let visible = cursor_cover.clone();
                Some(Picture { scene: page.scene, visible, palette: palette.clone(), medium })
            }
            _ => None,
        };
        Drawn { picture, cursor_cover, outline }
    }

    /// Puts the terminal's cursor by the focus, except in an animation, where it would flicker.
    fn place_cursor(&self, drawing: &Drawing, frame: &mut Frame) {
        let Some(at) = drawing.cursor else { return };
        let is_animating = self.top().wake(&self.cx) == Some(NEXT_FRAME);
        if !is_animating {
            let at = cursor::nearest_blank(frame.buffer_mut(), at);
            frame.set_cursor_position(at);
        }
    }

    fn draw_header_and_status(&self, frame: &mut Frame, areas: Areas) {
        let page = self.page().profile();
        let title = (page.kind != ViewKind::Menu).then_some(page.title);
        let holdings = page.shows_holdings.then(|| self.page().holdings(&self.cx));
        let header = Header { title, holdings, names_rules: page.names_rules, cx: &self.cx };
        frame.render_widget(header, areas.header);
        let mut status_line =
            status::paragraph(&self.status(), areas.status.width, &self.cx.palette);
        if page.kind == ViewKind::Kiosk {
            status_line = status_line.centered();
        }
        frame.render_widget(status_line, areas.status);
    }

    /// Returns the topmost layer that fills the window.
    pub(super) fn page(&self) -> &Layer {
        let mut layers = self.overlays.iter().rev().map(|overlay| overlay.layer.as_ref());
        layers.find(|layer| !layer.profile().kind.is_box()).unwrap_or(self.screen.layer())
    }

    /// Returns what the status line says: the latest message, or else the top layer's own status.
    pub fn status(&self) -> Status {
        let status = self.cx.message.clone().or_else(|| self.top().status(&self.cx));
        status.unwrap_or_else(|| Status::plain(""))
    }

    /// Divides the window into the header, the stage, the status line and the bottom bar.
    pub(super) fn areas(&self) -> Areas {
        let header_rows = u16::from(self.page().profile().kind != ViewKind::Kiosk);
        let status_rows = status::lines(&self.status(), self.window.width).len() as u16;
        let layout = Layout::vertical([
            Constraint::Length(header_rows),
            Constraint::Fill(1),
            Constraint::Length(status_rows),
            Constraint::Length(1),
        ]);
        let [header, stage, status, bar] = self.window.layout(&layout);
        let largest = self.medium().map_or(stage.as_size(), Medium::largest);
        let stage = stage.centered(Constraint::Max(largest.width), Constraint::Max(largest.height));
        Areas { header, stage, status, bar }
    }

    /// Shows any new notice about the save. Only drawing calls this, so no key can clear one
    /// unseen.
    fn show_save_notice(&mut self) {
        if let Some(notice) = files::notices(self.cx.engine.take_notices()) {
            self.cx.refuse(&notice);
            // The notice stays until a key is pressed, even if the view has something new to say.
            self.covered = None;
            self.notices.retain(|told| *told != notice);
            self.notices.push(notice);
        }
    }
}
