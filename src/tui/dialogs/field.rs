//! A field for one value, with a keypad for those who have only a mouse or the arrows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::{Paragraph, Widget};

use crate::model::number::Limit;
use crate::model::refusal::Refusal;
use crate::scene::{Role, Scene, Words, width};
use crate::tui::context::Context;
use crate::tui::input::bindings::{Binding, Rank};
use crate::tui::input::event::Key;
use crate::tui::view::{Focus, Form, Places, Profile, Reply, Shape, View};
use crate::tui::widgets::dialog::{DialogBox, line};
use crate::wording::{controls, questions, refusals};

const WIDTH: u16 = 52;

/// One more than any value needs, so that what is cut off here is refused and never misread.
const LONGEST: u16 = 24;

const DIGITS: &str = "1234567890";
const PROMPT: &str = "► ";

type Reader<T> = Box<dyn Fn(&str) -> Result<T, Refusal>>;

pub struct Field<T> {
    title: &'static str,
    hint: String,
    text: String,
    /// What the keypad has besides digits.
    signs: &'static str,
    secret: bool,
    read: Reader<T>,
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
        title: &'static str,
        hint: impl ToString,
        read: impl Fn(&str) -> Result<T, Refusal> + 'static,
    ) -> Self {
        let (hint, read) = (hint.to_string(), Box::new(read));
        Self { title, hint, text: String::new(), signs: "", secret: false, read }
    }

    pub fn with_signs(self, signs: &'static str) -> Self {
        Self { signs, ..self }
    }

    fn keypad(&self) -> impl Iterator<Item = char> {
        DIGITS.chars().chain(self.signs.chars())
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
        Profile::new(self.title, Form::Field)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let keypad = self.keypad().map(|key| Binding::labelled(key, Message::Type(key)));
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
            Message::Type(typed) => {
                self.text.extend((self.text.chars().count() < LONGEST.into()).then_some(typed))
            }
            Message::Delete => drop(self.text.pop()),
            Message::Submit => match (self.read)(&std::mem::take(&mut self.text)) {
                Ok(value) => return Reply::Answer(value),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Cancel => return Reply::Close,
        }
        Reply::Done
    }

    fn layout(&self, area: Rect, _cx: &Context) -> FieldLayout {
        let large_rows = if area.height < 40 || self.secret { 0 } else { area.height / 7 };
        let frame = DialogBox::new(area, WIDTH + 6 * large_rows, 7 + large_rows);
        let [hint, large, entry, _, keypad, _, buttons] =
            frame.inside.layout(&Layout::vertical([2, large_rows, 1, 1, 1, 1, 1]));
        let entry = entry.centered_horizontally(Constraint::Length(LONGEST + 5));
        FieldLayout { frame, hint, large, entry, keypad, buttons }
    }

    fn places(&self, layout: &FieldLayout, _cx: &Context) -> Places<Message> {
        let caret =
            (layout.entry.x + width(&self.entry())).min(layout.entry.right().saturating_sub(1));
        Places::default()
            .controls(layout.keypad, Shape::Buttons, self.keypad().map(Message::Type))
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
        layout.frame.render(self.title, &cx.palette, buffer);
        let (hint, role) = cx
            .message
            .as_ref()
            .map_or((&self.hint, Role::Muted), |refusal| (&refusal.text, refusal.role));
        line(hint, role, &cx.palette).centered().render(layout.hint, buffer);
        Paragraph::new(self.entry() + if focus.on_board { "_" } else { "" })
            .style(cx.palette.style(Role::Text, Role::Tile).bold())
            .render(layout.entry, buffer);
    }
}
