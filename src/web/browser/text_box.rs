//! A real text box, laid over the app's own. It brings up a phone's keyboard, and takes pastes and
//! input methods.

use web_sys::{HtmlElement, HtmlInputElement};

use super::dom::{self, JsResult};
use super::stage::Stage;
use crate::scene::{Palette, Role};
use crate::ui::outline::{FieldKind, FieldOutline};

/// Phones zoom in on a box whose letters are smaller than this many CSS pixels.
const SMALLEST_LETTERS: f64 = 16.0;
/// The size of the letters, as a share of the height of a row.
const LETTER_SHARE: f64 = 0.8;

/// The element that is typed into.
pub struct TextBox {
    pub input: HtmlInputElement,
    /// The app's text when it was last shown.
    shown: String,
}

impl TextBox {
    /// Makes a box whose text is selected, so that typing replaces it.
    pub fn new(parent: &HtmlElement, field: &FieldOutline) -> JsResult<Self> {
        let input: HtmlInputElement = dom::create("input")?;
        parent.append_child(&input)?;
        let keyboard = match field.kind {
            FieldKind::Digits | FieldKind::Secret => "numeric",
            FieldKind::Decimal => "decimal",
            FieldKind::Words => "text",
        };
        input.set_type(if field.kind == FieldKind::Secret { "password" } else { "text" });
        input.set_attribute("inputmode", keyboard)?;
        input.set_attribute("aria-label", &field.label)?;
        input.set_attribute("aria-describedby", "contents")?;
        input.set_autocomplete("off");
        input.set_value(&field.text);
        input.select();
        Ok(Self { input, shown: field.text.clone() })
    }

    pub fn show(&mut self, field: &FieldOutline, stage: &Stage, palette: &Palette) -> JsResult {
        // Setting the value would move the caret, and break off an input method.
        if field.text != self.shown && field.text != self.input.value() {
            self.input.set_value(&field.text);
        }
        self.shown.clone_from(&field.text);
        stage.place(&self.input, field.area)?;
        let style = self.input.style();
        let letters = (LETTER_SHARE * stage.row_height()).max(SMALLEST_LETTERS);
        style.set_property("font-size", &format!("{letters}px"))?;
        style.set_property("color", &dom::css_colour(palette.rgb(Role::Text)))?;
        style.set_property("background", &dom::css_colour(palette.rgb(Role::Tile)))
    }
}
