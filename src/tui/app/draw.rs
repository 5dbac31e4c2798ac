//! Puts one frame together: the page, its surroundings, and any box on top.

use super::App;
use crate::tui::action::Action;
use crate::tui::chrome;
use crate::tui::paint::Look;
use crate::tui::ui::Ui;
use crate::tui::view::Form;
use crate::tui::world::Status;

impl App {
    pub fn draw(&mut self) -> &Ui {
        self.stale = false;
        self.ui.look = Look::new(self.world.visit.settings(), self.display);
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
        let too_small = self.is_too_small();
        let pages = self.overlays.iter().rev().map(|overlay| overlay.view.as_ref());
        let page = pages
            .chain([self.screen.view()])
            .find(|view| !view.form().is_box())
            .unwrap_or(self.screen.view());
        let top = self.overlays.last().map_or(page, |overlay| overlay.view.as_ref());
        let (page_bindings, boxed) =
            (self.bindings_of(page), top.form().is_box().then(|| self.bindings_of(top)));
        let focus = self.ring(boxed.as_ref().unwrap_or(&page_bindings)).focus();

        let (ui, world) = (&mut self.ui, &self.world);
        ui.clear(self.size.0, self.size.1);
        if too_small {
            ui.begin(Vec::new(), None, false);
            return chrome::too_small(ui);
        }
        let mut stage = ui.area;
        let bar = stage.cut_bottom(1);
        let status = world.message.clone().or_else(|| match (top.status(world)?, focus) {
            (Status { is_prompt: true, .. }, Some(Action::Turn(_, true) | Action::Type(_))) => {
                Some(Status::plain("Left and right change this. Up and down move on."))
            }
            (Status { is_prompt: true, .. }, Some(_)) => {
                Some(Status::plain("Enter presses this. Up leads back to the board."))
            }
            (status, _) => Some(status),
        });
        if status.is_some() || page.form() != Form::Menu {
            chrome::status(ui, &mut stage, status, page.form() == Form::Kiosk);
        }
        let above_status = stage;
        if page.form() == Form::Page {
            chrome::header(
                ui,
                stage.cut_top(1),
                page.title(),
                &self.screen.view().holdings(world),
                world,
            );
        }
        ui.begin(page_bindings, focus, boxed.is_none());
        let window = ui.set_clip(stage.pixels());
        page.draw(ui, stage, world);
        ui.set_clip(window);
        if let Some(bindings) = boxed {
            if top.fades_page() {
                ui.fade(stage);
            }
            ui.begin(bindings, focus, true);
            top.draw(ui, above_status, world);
        }
        chrome::bar(ui, bar, top.form().has_board() && focus.is_some());
    }
}
