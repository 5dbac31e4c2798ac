//! Real elements that mirror the picture, for screen readers. They cannot be seen, and each lies
//! over the part of the picture that it stands for. The browser's focus follows the app's.

use ratatui::layout::Rect;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::dom::{self, JsResult};
use super::stage::Stage;
use super::text_box::TextBox;
use crate::app::App;
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::ui::outline::{Content, ControlOutline, Outline, Toggle};
use crate::wording::{figures, page as words};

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
    view: View,
    pub outline: Outline,
    updated: RealTime,
    /// The element that was last given the browser's focus.
    focused: Option<HtmlElement>,
    /// Whether Tab has taken the focus out of the game, so that it must not be pulled back.
    has_lost_focus: bool,
}

/// The elements for one screen or dialog. A new one gets new elements, so that it is announced.
struct View {
    holdings: HtmlElement,
    contents: HtmlElement,
    /// It holds all that can have the focus.
    game: HtmlElement,
    board: HtmlElement,
    board_keys: HtmlElement,
    controls_parent: HtmlElement,
    controls: Vec<HtmlElement>,
    toggles: Vec<HtmlElement>,
    text_box: Option<TextBox>,
}

impl View {
    fn new(outline: &Outline) -> JsResult<Self> {
        let parent: HtmlElement = dom::by_id("mirror")?;
        parent.set_text_content(None);
        let root = dom::append(&parent, "div")?;
        root.set_attribute("role", if outline.is_dialog { "dialog" } else { "group" })?;
        root.set_attribute("aria-labelledby", "title")?;
        let part = |parent, tag, id| -> JsResult<HtmlElement> {
            let element = dom::append(parent, tag)?;
            element.set_id(id);
            Ok(element)
        };
        let title = title_of(outline);
        dom::set_text(&part(&root, "h1", "title")?, title);
        let holdings = part(&root, "p", "holdings")?;
        let contents = part(&root, "div", "contents")?;
        if outline.is_dialog {
            root.set_attribute("aria-describedby", "contents")?;
        }
        // While the focus is inside this role, a screen reader passes the arrows and the letters on
        // to the game. The words and tables are outside it, where they can be read as in any page.
        let game = part(&root, "div", "game")?;
        game.set_attribute("role", "application")?;
        game.set_attribute("aria-label", words::CONTROLS)?;
        let board = part(&game, "div", "board")?;
        board.set_attribute("role", "group")?;
        board.set_attribute("aria-label", &words::board(title))?;
        board.set_attribute("aria-describedby", "board-keys")?;
        let board_keys = part(&game, "p", "board-keys")?;
        board_keys.set_hidden(true);
        let controls_parent = part(&game, "div", "controls")?;
        let view = Self {
            holdings,
            contents,
            game,
            board,
            board_keys,
            controls_parent,
            controls: Vec::new(),
            toggles: Vec::new(),
            text_box: None,
        };
        dom::document()?.set_title(&words::window_title(title));
        Ok(view)
    }

    fn show_contents(&self, contents: &[&Content]) -> JsResult {
        self.contents.set_text_content(None);
        for content in contents {
            match content {
                Content::Text(text) if !text.trim().is_empty() => {
                    dom::set_text(&dom::append(&self.contents, "p")?, text);
                }
                Content::Table { headings, rows } => add_table(&self.contents, headings, rows)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn show_controls(&mut self, controls: &[ControlOutline], stage: &Stage) -> JsResult {
        // A dial and a button are different elements, so the list is made again from any change.
        let is_same_kind = |(element, control): &(&HtmlElement, &ControlOutline)| {
            element.has_attribute("role") == control.value.is_some()
        };
        let kept = self.controls.iter().zip(controls).take_while(is_same_kind).count();
        for element in self.controls.split_off(kept) {
            element.remove();
        }
        for control in &controls[kept..] {
            let tag = if control.value.is_some() { "div" } else { "button" };
            self.controls.push(dom::append(&self.controls_parent, tag)?);
        }
        for (row, (element, control)) in (0..).zip(self.controls.iter().zip(controls)) {
            match &control.value {
                Some(value) => {
                    dom::set_attribute(element, "role", Some("spinbutton"))?;
                    dom::set_attribute(element, "aria-label", Some(&control.label))?;
                    dom::set_attribute(element, "aria-valuetext", Some(value))?;
                    dom::set_text(element, value);
                }
                None => dom::set_text(element, &control.label),
            }
            // One that is not on show gets a speck at the edge, under all the others.
            dom::set_attribute(element, "class", control.area.is_none().then_some("unplaced"))?;
            stage.place(element, control.area.unwrap_or(Rect::new(0, row, 0, 0)))?;
        }
        Ok(())
    }

    fn show_toggles(&mut self, toggles: &[&Toggle], stage: &Stage) -> JsResult {
        for element in self.toggles.split_off(toggles.len().min(self.toggles.len())) {
            element.remove();
        }
        while self.toggles.len() < toggles.len() {
            self.toggles.push(dom::append(&self.board, "button")?);
        }
        for (element, toggle) in self.toggles.iter().zip(toggles) {
            dom::set_text(element, &toggle.label);
            dom::set_attribute(element, "aria-pressed", Some(&toggle.is_on.to_string()))?;
            stage.place(element, toggle.area)?;
        }
        Ok(())
    }

    /// Returns every element that can have the focus.
    fn focusable(&self) -> impl Iterator<Item = &HtmlElement> {
        let text_box = self.text_box.as_ref().map(|text_box| text_box.input.as_ref());
        [&self.board].into_iter().chain(text_box).chain(&self.toggles).chain(&self.controls)
    }
}

fn add_table(parent: &HtmlElement, headings: &[String], rows: &[Vec<String>]) -> JsResult {
    let table = dom::append(parent, "table")?;
    let has_headings = headings.iter().any(|heading| !heading.is_empty());
    if has_headings {
        let line = dom::append(&table, "tr")?;
        for heading in headings {
            let cell = dom::append(&line, if heading.is_empty() { "td" } else { "th" })?;
            dom::set_text(&cell, heading);
        }
    }
    for row in rows {
        let line = dom::append(&table, "tr")?;
        for (index, text) in row.iter().enumerate() {
            let is_name = index == 0 && !text.is_empty();
            let cell = dom::append(&line, if is_name { "th" } else { "td" })?;
            dom::set_attribute(&cell, "scope", is_name.then_some("row"))?;
            dom::set_text(&cell, text);
        }
    }
    Ok(())
}

/// A dialog with a text box is named after the box.
fn title_of(outline: &Outline) -> &str {
    for content in &outline.contents {
        if let Content::Field(field) = content {
            return &field.label;
        }
    }
    outline.title
}

pub fn toggles_of(outline: &Outline) -> Vec<&Toggle> {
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
            view: View::new(&outline)?,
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
            self.view = View::new(&outline)?;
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
        self.show_board(app, stage)?;
        self.follow_focus()
    }

    /// Shows the text box if there is one, and otherwise the board if there is one.
    fn show_board(&mut self, app: &App, stage: &Stage) -> JsResult {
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
            dom::set_attribute(
                element,
                "tabindex",
                Some(if element == wanted { "0" } else { "-1" }),
            )?;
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

    pub fn has_cursor(&self, toggle: usize) -> bool {
        toggles_of(&self.outline)[toggle].has_cursor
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
