//! Real elements that mirror the picture, for screen readers. They cannot be seen, and each lies
//! over the part of the picture that it stands for. The browser's focus follows the app's.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::dom::{self, JsResult};
use super::stage::Stage;
use super::text_box::TextBox;
use super::view_elements::{ViewElements, title_of};
use crate::app::App;
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::ui::outline::{Content, Outline, Toggle};
use crate::wording::figures;

/// During an animation, the elements are brought up to date only this often.
const MOVING_UPDATE: RealTime = RealTime(0.5);

/// The element at which an event happened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Element {
    Board,
    /// The button or dial at this position in the outline.
    Control(usize),
    /// The toggle at this position among the outline's toggles.
    Toggle(usize),
    TextBox,
    FullScreenButton,
    /// The page itself, or a canvas.
    Other,
}

/// The elements, and the outline that they were last made to match.
pub struct Mirror {
    status: HtmlElement,
    view: ViewElements,
    pub outline: Outline,
    updated: RealTime,
    /// The element that was last given the browser's focus.
    focused: Option<HtmlElement>,
    /// Whether Tab has taken the focus out of the game, so that it must not be pulled back.
    has_lost_focus: bool,
}

fn toggles_of(outline: &Outline) -> Vec<&Toggle> {
    let mut toggles = Vec::new();
    for content in &outline.contents {
        if let Content::Toggle(toggle) = content {
            toggles.push(toggle);
        }
    }
    toggles
}

fn readable_contents(outline: &Outline) -> Vec<&Content> {
    let is_readable =
        |content: &&Content| matches!(content, Content::Text(_) | Content::Table { .. });
    outline.contents.iter().filter(is_readable).collect()
}

impl Mirror {
    pub fn new() -> JsResult<Self> {
        let outline = Outline::default();
        Ok(Self {
            status: dom::by_id("status")?,
            view: ViewElements::new(&outline)?,
            outline,
            updated: RealTime::LONG_AGO,
            focused: None,
            has_lost_focus: false,
        })
    }

    /// Has the next frame bring all the elements up to date, even if it is part of an animation.
    pub fn hurry(&mut self) {
        self.updated = RealTime::LONG_AGO;
    }

    pub fn show(&mut self, outline: Outline, app: &App, stage: &Stage) -> JsResult {
        // The status is emptied during an animation, so that the same result twice is heard twice.
        let status = app.status();
        dom::set_text(&self.status, if status.is_passing { "" } else { &status.text });

        let is_new_view = title_of(&outline) != title_of(&self.outline);
        let can_wait = app.wake() == Some(NEXT_FRAME) && dom::now() - self.updated < MOVING_UPDATE;
        if can_wait && !is_new_view && outline.focus == self.outline.focus {
            return Ok(());
        }
        if is_new_view {
            self.view = ViewElements::new(&outline)?;
        }
        if is_new_view || readable_contents(&outline) != readable_contents(&self.outline) {
            self.view.show_contents(&readable_contents(&outline))?;
        }
        self.outline = outline;
        self.updated = dom::now();

        let holdings = app.holdings().map(|held| {
            format!("{}, {}.", figures::credits(held.credits), figures::points(held.points))
        });
        dom::set_text(&self.view.holdings, &holdings.unwrap_or_default());
        self.view.show_controls(&self.outline.controls, stage)?;
        self.view.show_toggles(&toggles_of(&self.outline), stage)?;
        self.show_text_box(app, stage)?;
        self.show_board()?;
        self.follow_focus()
    }

    fn show_text_box(&mut self, app: &App, stage: &Stage) -> JsResult {
        for content in &self.outline.contents {
            if let Content::Field(field) = content {
                if self.view.text_box.is_none() {
                    self.view.text_box = Some(TextBox::new(&self.view.game, field)?);
                }
                if let Some(text_box) = &mut self.view.text_box {
                    text_box.show(field, stage, app.palette())?;
                }
            }
        }
        Ok(())
    }

    /// Shows the board if there is one, unless a text box has taken its place.
    fn show_board(&self) -> JsResult {
        let keys = self.outline.board_keys.as_deref().unwrap_or_default();
        dom::set_text(&self.view.board_keys, &keys.join(" "));
        let has_board = self.outline.board_keys.is_some() || !self.view.toggles.is_empty();
        let is_hidden = !has_board || self.view.text_box.is_some();
        dom::set_attribute(&self.view.board, "hidden", is_hidden.then_some(""))
    }

    /// Makes the element with the app's focus the only stop for Tab, and moves the focus there.
    fn follow_focus(&mut self) -> JsResult {
        let cursor = toggles_of(&self.outline).iter().position(|toggle| toggle.has_cursor);
        let wanted: &HtmlElement = match (self.outline.focus, &self.view.text_box, cursor) {
            (Some(index), _, _) => &self.view.controls[index],
            (None, Some(text_box), _) => &text_box.input,
            (None, None, Some(index)) => &self.view.toggles[index],
            (None, None, None) => &self.view.board,
        };
        for element in self.view.focusable() {
            let tab_index = if element == wanted { "0" } else { "-1" };
            dom::set_attribute(element, "tabindex", Some(tab_index))?;
        }
        // A screen reader may have moved the focus elsewhere, so it moves only when the app's does.
        let document = dom::document()?;
        let is_nowhere = document.active_element().is_none_or(|active| active.tag_name() == "BODY");
        if !self.has_lost_focus && (is_nowhere || self.focused.as_ref() != Some(wanted)) {
            wanted.focus()?;
        }
        self.focused = Some(wanted.clone());
        Ok(())
    }

    pub fn element_of(&self, event: &Event) -> Element {
        let target = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok());
        let Some(target) = target else { return Element::Other };
        let position =
            |elements: &[HtmlElement]| elements.iter().position(|other| *other == target);
        if let Some(index) = position(&self.view.controls) {
            Element::Control(index)
        } else if let Some(index) = position(&self.view.toggles) {
            Element::Toggle(index)
        } else if target == self.view.board {
            Element::Board
        } else if self.view.text_box.as_ref().is_some_and(|text_box| *text_box.input == target) {
            Element::TextBox
        } else if target.id() == "full-screen" {
            Element::FullScreenButton
        } else {
            Element::Other
        }
    }

    /// Returns whether a pointer at this element is over the picture, and so is the app's mouse.
    pub fn is_over_picture(&self, element: Element) -> bool {
        match element {
            Element::Control(index) => self.outline.controls[index].area.is_some(),
            Element::Board | Element::Toggle(_) | Element::Other => true,
            Element::TextBox | Element::FullScreenButton => false,
        }
    }

    pub fn toggle(&self, index: usize) -> &Toggle {
        toggles_of(&self.outline)[index]
    }

    pub fn typed_text(&self) -> Option<String> {
        self.view.text_box.as_ref().map(|text_box| text_box.input.value())
    }

    /// Returns whether Tab, or else Shift-Tab, would go round from one end of the controls.
    pub fn is_last_stop(&self, is_forward: bool, app: &App) -> bool {
        let Outline { focus, controls, board_keys, is_dialog, is_picking, .. } = &self.outline;
        let is_stall = app.is_unattended() && !is_dialog;
        match (is_forward, focus) {
            _ if *is_picking => false,
            _ if is_stall => true,
            (true, None) => controls.is_empty(),
            (true, Some(index)) => index + 1 == controls.len(),
            (false, None) => true,
            (false, Some(index)) => *index == 0 && board_keys.is_none(),
        }
    }

    pub fn let_focus_go(&mut self) {
        self.has_lost_focus = true;
    }

    /// Notes that the player is back at the game, by a key, a click or the focus.
    pub fn take_focus_back(&mut self) {
        self.has_lost_focus = false;
    }
}
