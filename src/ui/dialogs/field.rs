//! A field for one value, with a keypad for those who have only a mouse or the arrows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Widget};

use crate::model::label::LONGEST_LABEL;
use crate::model::limit::Limit;
use crate::model::refusal::Refusal;
use crate::scene::{Role, Scene, Words, width, wrap};
use crate::ui::context::Context;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::view::{Focus, Form, Places, Profile, Reply, Shape, View};
use crate::ui::widgets::dialog::{DialogBox, line};
use crate::wording::{controls, questions, refusals};

const WIDTH: u16 = 52;

/// One more than any number needs, so that what is cut off here is refused and never misread.
const LONGEST_NUMBER: u16 = 24;
const DIGITS: &str = "1234567890";
const LETTERS: [&str; 2] = ["abcdefghijklm", "nopqrstuvwxyz"];
const PROMPT: &str = "► ";

/// Gives the value and what would come of it, or else why the text will not do.
type Reader<T> = Box<dyn Fn(&str) -> Result<(T, String), String>>;

pub struct Field<T> {
    title: String,
    hint: String,
    text: String,
    /// What the keypad has besides digits.
    signs: &'static str,
    takes_words: bool,
    /// The text is still the one that it opened with, which typing replaces.
    is_untouched: bool,
    secret: bool,
    read: Reader<T>,
    /// What the text would come to, where that is shown at each key.
    preview: Option<Result<String, String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Type(char),
    Delete,
    Submit,
    Cancel,
}

pub struct FieldLayout {
    frame: DialogBox,
    hint: Rect,
    /// For the back of a room, in a tall window.
    large: Rect,
    entry: Rect,
    keypad: Rect,
    buttons: Rect,
}

impl Field<u64> {
    pub fn number(title: &'static str, limit: Limit) -> Self {
        Self::new(title, refusals::range(limit), move |text| limit.parse(text))
    }
}

impl Field<()> {
    pub fn pin(pin: String) -> Self {
        let check = move |text: &str| (text == pin).then_some(()).ok_or(Refusal::WrongPin);
        Self { secret: true, ..Self::new(questions::PIN, questions::PIN_HINT, check) }
    }
}

impl<T> Field<T> {
    pub fn new(
        title: &str,
        hint: impl ToString,
        read: impl Fn(&str) -> Result<T, Refusal> + 'static,
    ) -> Self {
        let read = move |text: &str| {
            read(text).map(|value| (value, String::new())).map_err(|refusal| refusal.to_string())
        };
        Self { preview: None, ..Self::previewed(title.into(), hint.to_string(), read) }
    }

    pub fn previewed(
        title: String,
        hint: String,
        read: impl Fn(&str) -> Result<(T, String), String> + 'static,
    ) -> Self {
        let (text, preview) = (String::new(), Some(Ok(String::new())));
        Self {
            title,
            hint,
            text,
            signs: "",
            takes_words: false,
            is_untouched: true,
            secret: false,
            read: Box::new(read),
            preview,
        }
    }

    pub fn with_signs(self, signs: &'static str) -> Self {
        Self { signs, ..self }
    }

    /// With letters on its keypad, and this text to start from.
    pub fn for_words(self, text: &str) -> Self {
        Self { takes_words: true, text: text.into(), signs: " ", ..self }
    }

    fn longest(&self) -> u16 {
        if self.takes_words { LONGEST_LABEL as u16 + 1 } else { LONGEST_NUMBER }
    }

    /// Its rows.
    fn keypad(&self) -> Vec<String> {
        let letters = LETTERS.into_iter().filter(|_| self.takes_words).map(String::from);
        letters.chain([format!("{DIGITS}{}", self.signs)]).collect()
    }

    fn change_text(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.text);
        self.is_untouched = false;
        if self.preview.is_some() {
            self.preview = Some(if self.text.is_empty() {
                Ok(String::new())
            } else {
                (self.read)(&self.text).map(|(_, preview)| preview)
            });
        }
    }

    fn entry(&self) -> String {
        PROMPT.to_owned()
            + &if self.secret { "*".repeat(self.text.len()) } else { self.text.clone() }
    }
}

impl<T: 'static> View for Field<T> {
    type Message = Message;
    type Answer = T;
    type Layout = FieldLayout;

    fn profile(&self) -> Profile {
        Profile::new(controls::ENTRY, Form::Field)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let keys = self.keypad().concat();
        let keypad = keys.chars().map(|key| {
            Binding::labelled(
                if key == ' ' { controls::SPACE.into() } else { key.to_string() },
                Message::Type(key),
            )
        });
        let buttons = [
            Binding::button(controls::DELETE, Message::Delete),
            Binding::button(controls::OK, Message::Submit).key(Key::Enter),
            Binding::back(controls::CANCEL, Message::Cancel).rank(Rank::Hidden),
        ];
        keypad.chain(buttons).collect()
    }

    fn typing(&self, key: Key) -> Option<Message> {
        key.typed().map(Message::Type).or((key == Key::Backspace).then_some(Message::Delete))
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message, T> {
        match message {
            // A visitor who opened the PIN field by accident gets out by any letter.
            Message::Type(typed) if self.secret && !typed.is_ascii_digit() => return Reply::Close,
            Message::Type(typed) if self.is_untouched => {
                self.change_text(|text| *text = typed.into())
            }
            Message::Type(_) if self.text.chars().count() >= self.longest().into() => {}
            Message::Type(typed) => self.change_text(|text| text.push(typed)),
            Message::Delete => self.change_text(|text| _ = text.pop()),
            Message::Submit => match (self.read)(&self.text) {
                Ok((value, _)) => return Reply::Answer(value),
                Err(reason) => {
                    // With no preview to steer by, a number is quicker typed again than mended.
                    if !self.takes_words && self.preview.is_none() {
                        self.change_text(String::clear);
                    }
                    cx.refuse(reason);
                }
            },
            Message::Cancel => return Reply::Close,
        }
        Reply::Done
    }

    fn layout(&self, area: Rect, _cx: &Context) -> FieldLayout {
        let large_rows =
            if area.height < 40 || self.secret || self.takes_words { 0 } else { area.height / 7 };
        let (hint_rows, key_rows) =
            (2 + u16::from(self.preview.is_some()), self.keypad().len() as u16);
        let frame =
            DialogBox::new(area, WIDTH + 6 * large_rows, hint_rows + large_rows + key_rows + 4);
        let [hint, large, entry, _, keypad, _, buttons] =
            frame.inside.layout(&Layout::vertical([hint_rows, large_rows, 1, 1, key_rows, 1, 1]));
        let entry = entry.centered_horizontally(Constraint::Length(self.longest() + 5));
        FieldLayout { frame, hint, large, entry, keypad, buttons }
    }

    fn places(&self, layout: &FieldLayout, _cx: &Context) -> Places<Message> {
        let caret =
            (layout.entry.x + width(&self.entry())).min(layout.entry.right().saturating_sub(1));
        let rows = layout.keypad.rows().zip(self.keypad());
        rows.fold(Places::default(), |places, (row, keys)| {
            places.controls(row, Shape::Buttons, keys.chars().map(Message::Type))
        })
        .controls(
            layout.buttons,
            Shape::Buttons,
            [Message::Delete, Message::Submit, Message::Cancel],
        )
        .cursor(Position::new(caret, layout.entry.y))
    }

    fn scene(&self, layout: &FieldLayout, _focus: Focus<Message>, _cx: &Context) -> Option<Scene> {
        let mut scene = Scene::new(layout.large);
        scene.add(layout.large, Words::new(&self.text, Role::Gold).gilded());
        Some(scene)
    }

    fn render(
        &self,
        layout: &FieldLayout,
        focus: Focus<Message>,
        cx: &Context,
        buffer: &mut Buffer,
    ) {
        layout.frame.render(&self.title, &cx.palette, buffer);
        let (hint, role) = match (&cx.message, &self.preview) {
            (Some(refusal), _) => (&refusal.text, refusal.role),
            (None, Some(Err(reason))) => (reason, Role::Pink),
            (None, Some(Ok(preview))) if !preview.is_empty() => (preview, Role::Gold),
            (None, _) => (&self.hint, Role::Muted),
        };
        let lines =
            wrap(hint, layout.hint.width).into_iter().map(|hint| line(hint, role, &cx.palette));
        Text::from_iter(lines).centered().render(layout.hint, buffer);
        Paragraph::new(self.entry() + if focus.on_board { "_" } else { "" })
            .style(cx.palette.style(Role::Text, Role::Tile).bold())
            .render(layout.entry, buffer);
    }
}
