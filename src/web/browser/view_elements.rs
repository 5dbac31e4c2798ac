//! Makes the elements that stand for one screen or dialog, and fills them from its outline.

use ratatui::layout::Rect;
use web_sys::HtmlElement;

use super::dom::{self, JsResult};
use super::stage::Stage;
use super::text_box::TextBox;
use crate::ui::outline::{Content, ControlOutline, Outline, Toggle};
use crate::wording::page as words;

/// The elements for one screen or dialog. A new one gets new elements, so that it is announced.
pub struct ViewElements {
    pub holdings: HtmlElement,
    contents: HtmlElement,
    /// The parent of all that can have the focus.
    pub game: HtmlElement,
    pub board: HtmlElement,
    pub board_keys: HtmlElement,
    controls_parent: HtmlElement,
    pub controls: Vec<HtmlElement>,
    pub toggles: Vec<HtmlElement>,
    pub text_box: Option<TextBox>,
}

impl ViewElements {
    pub fn new(outline: &Outline) -> JsResult<Self> {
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
        dom::document()?.set_title(&words::window_title(title));
        Ok(Self {
            holdings,
            contents,
            game,
            board,
            board_keys,
            controls_parent,
            controls: Vec::new(),
            toggles: Vec::new(),
            text_box: None,
        })
    }

    pub fn show_contents(&self, contents: &[&Content]) -> JsResult {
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

    pub fn show_controls(&mut self, controls: &[ControlOutline], stage: &Stage) -> JsResult {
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

    pub fn show_toggles(&mut self, toggles: &[&Toggle], stage: &Stage) -> JsResult {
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
    pub fn focusable(&self) -> impl Iterator<Item = &HtmlElement> {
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

/// Returns the title of a view. A dialog with a text box is named after the box.
pub fn title_of(outline: &Outline) -> &str {
    for content in &outline.contents {
        if let Content::Field(field) = content {
            return &field.label;
        }
    }
    outline.title
}
