//! Puts one frame together: the page, its surroundings, and any box on top.

use super::App;
use crate::old_tui::action::Action;
use crate::old_tui::chrome::{self, Layout};
use crate::old_tui::focus::Focus;
use crate::old_tui::paint::Look;
use crate::old_tui::ui::Ui;
use crate::old_tui::world::Status;

impl App {
    pub fn draw(&mut self) -> &Ui {
        self.stale = false;
        self.take_notice();
        let settings = self.world.visit.settings();
        if !self.ui.look.follows(settings) {
            self.ui.look = Look::new(settings, self.display);
        }
        self.compose();
        // What is under the mouse is known only once everything has its place.
        let hover =
            self.pointer.and_then(|(x, y)| self.ui.target_at(x, y)).map(|target| target.action);
        if hover != self.ui.hover {
            self.ui.hover = hover;
            self.compose();
        }
        &self.ui
    }

    fn compose(&mut self) {
        self.ui.clear(self.size.0, self.size.1);
        if self.is_too_small() {
            self.ui.begin(Vec::new(), None, false);
            return chrome::too_small(&mut self.ui);
        }
        let mut views = self.overlays.iter().rev().map(|overlay| overlay.view.as_ref());
        let top = views.clone().next().unwrap_or(self.screen.view());
        let page = views.find(|view| !view.form().is_box()).unwrap_or(self.screen.view());
        let page_bindings = self.bindings_of(page);
        let box_bindings = top.form().is_box().then(|| self.bindings_of(top));
        let focus = self.ring(box_bindings.as_ref().unwrap_or(&page_bindings)).focus();
        let (status, holdings) = (self.status(focus), self.screen.view().holdings(&self.world));

        let (ui, world) = (&mut self.ui, &self.world);
        let Layout { bar, stage, above_status } =
            chrome::surround(ui, page, status, &holdings, world);
        ui.begin(page_bindings, focus, box_bindings.is_none());
        let window = ui.set_clip(stage.pixels());
        page.draw(ui, stage, world);
        ui.set_clip(window);
        if let Some(bindings) = box_bindings {
            if top.fades_page() {
                ui.fade(stage);
            }
            ui.begin(bindings, focus, true);
            top.draw(ui, above_status, world);
        }
        chrome::bar(ui, bar, top.form().has_board() && focus.is_some());
    }

    fn status(&self, focus: Focus) -> Option<Status> {
        let status = self.world.message.clone().or_else(|| self.top().status(&self.world))?;
        Some(match focus.filter(|_| status.is_prompt) {
            Some(Action::Turn(_, true) | Action::Type(_)) => {
                Status::plain("Left and right change this. Up and down move on.")
            }
            Some(_) => Status::plain("Enter presses this. Up leads back to the board."),
            None => status,
        })
    }

    /// Taken only on the way to the screen, so that no key can clear a notice unseen.
    fn take_notice(&mut self) {
        if let Some(notice) = self.world.visit.store.take_notice().map(|notice| notice.to_string())
        {
            self.world.refuse(&notice);
            // It stands until a key is pressed.
            self.covered = None;
            self.notices.retain(|told| *told != notice);
            self.notices.push(notice);
        }
    }
}
