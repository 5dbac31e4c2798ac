//! A field for one value, with a keypad for those who have only a mouse or the arrows.

use std::task::Poll;

use tui_input::{Input, InputRequest};

use super::entry_line::EntryLine;
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::model::label::LONGEST_LABEL;
use crate::model::label::is_control;
use crate::model::limit::Limit;
use crate::model::number::narrow;
use crate::model::refusal::Refusal;
use crate::scene::{Role, Words};
use crate::ui::components::{dialog_box, lettering, paragraph};
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::layout::overlaid;
use crate::ui::layout::{Node, Span, WindowSize, centred, column, space};
use crate::ui::outline::{Content, FieldKind, FieldOutline};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::controls::Caption;
use crate::wording::{controls, questions, refusals, status};

const WIDTH: u16 = 52;
/// The width of a field that also shows its number in large lettering.
const LETTERED_WIDTH: u16 = 90;

/// The most characters in a number. It is one more than any number needs, so that text which is cut
/// off here is refused and never misread.
const LONGEST_NUMBER: u16 = 24;
/// The most characters in a list of numbers, which is more than any other field holds.
pub const LONGEST_LIST: u16 = 8192;
const DIGITS: &str = "1234567890";
const LETTERS: [&str; 2] = ["abcdefghijklm", "nopqrstuvwxyz"];

/// A function that turns text into a value, or into the reason that the text will not do.
type Parser<T> = Box<dyn Fn(&str) -> Result<T, String>>;

/// Each call does a slice of the work on a preview, until its sentence is ready.
pub type PreviewJob = Box<dyn FnMut() -> Poll<String>>;

/// A function that begins to say what a value would lead to, if there is anything to say.
pub type Previewer<T> = Box<dyn Fn(&T) -> Option<PreviewJob>>;

/// The kind of text that a field takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Number,
    /// Several numbers, with spaces between them.
    List,
    Words,
}

/// What is known of where the present text would lead.
enum Preview {
    Blank,
    Working(PreviewJob),
    Ready(String),
    Refused(String),
}

/// A dialog in which a value is typed. It answers with the value once the text can be parsed.
pub struct TextField<T> {
    title: String,
    hint: String,
    /// The text, and the place of the caret in it.
    input: Input,
    /// The signs that the keypad has besides digits.
    signs: &'static str,
    contents: Contents,
    /// Whether the field still has the text that it opened with, which typing replaces.
    is_untouched: bool,
    /// Whether the text is shown as asterisks.
    is_secret: bool,
    read: Parser<T>,
    previewer: Option<Previewer<T>>,
    preview: Preview,
}

/// The things that a player can do in a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Type(char),
    /// Moves the caret, or removes some of the text.
    Edit(InputRequest),
    /// Removes the letter after the caret or, if there is none, the one before it.
    DeleteForward,
    Submit,
    Cancel,
}

/// The message of Backspace, and of the keypad's Delete button.
const RUB_OUT: Message = Message::Edit(InputRequest::DeletePrevChar);

impl TextField<u64> {
    /// Returns a field for a whole number within a limit.
    pub fn number(title: &'static str, limit: Limit) -> Self {
        Self::new(title, refusals::range(limit), move |text| limit.parse(text))
    }
}

impl TextField<()> {
    /// Returns a field that accepts only this PIN.
    pub fn pin(pin: String) -> Self {
        let check = move |text: &str| if text == pin { Ok(()) } else { Err(Refusal::WrongPin) };
        Self { is_secret: true, ..Self::new(questions::PIN, questions::PIN_HINT, check) }
    }
}

impl<T> TextField<T> {
    pub fn new<E: ToString>(
        title: &str,
        hint: impl ToString,
        read: impl Fn(&str) -> Result<T, E> + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            hint: hint.to_string(),
            input: Input::default(),
            signs: "",
            contents: Contents::Number,
            is_untouched: true,
            is_secret: false,
            read: Box::new(move |text| read(text).map_err(|reason| reason.to_string())),
            previewer: None,
            preview: Preview::Blank,
        }
    }

    /// Shows at each key what the value would lead to.
    pub fn with_preview(self, previewer: Previewer<T>) -> Self {
        Self { previewer: Some(previewer), ..self }
    }

    pub fn with_signs(self, signs: &'static str) -> Self {
        Self { signs, ..self }
    }

    /// Puts letters on the keypad, and starts the field with this text.
    pub fn for_words(self, text: &str) -> Self {
        Self { contents: Contents::Words, input: Input::new(text.into()), signs: " ", ..self }
    }

    /// Lets the field take a long list, and puts these signs on the keypad.
    pub fn for_list(self, signs: &'static str) -> Self {
        Self { contents: Contents::List, signs, ..self }
    }

    /// Returns the most characters that can be typed.
    fn longest(&self) -> u16 {
        match self.contents {
            Contents::Number => LONGEST_NUMBER,
            Contents::List => LONGEST_LIST,
            Contents::Words => LONGEST_LABEL as u16 + 1,
        }
    }

    /// Returns the rows of the keypad, with one character for each key.
    fn keypad(&self) -> Vec<String> {
        let mut rows = Vec::new();
        if self.contents == Contents::Words {
            rows.extend(LETTERS.map(String::from));
        }
        rows.push(format!("{DIGITS}{}", self.signs));
        rows
    }

    fn is_caret_at_end(&self) -> bool {
        self.input.cursor() == self.length()
    }

    /// Returns the number of characters in the text.
    fn length(&self) -> usize {
        self.input.value().chars().count()
    }

    /// Moves the caret or changes the text.
    fn edit(&mut self, request: InputRequest) {
        self.is_untouched = false;
        let has_new_text = self.input.handle(request).is_some_and(|changed| changed.value);
        if has_new_text {
            self.preview = self.begin_preview();
        }
    }

    fn begin_preview(&self) -> Preview {
        let text = self.input.value();
        let Some(previewer) = self.previewer.as_ref().filter(|_| !text.is_empty()) else {
            return Preview::Blank;
        };
        match (self.read)(text) {
            Ok(value) => previewer(&value).map_or(Preview::Blank, Preview::Working),
            Err(reason) => Preview::Refused(reason),
        }
    }

    /// Returns what is wrong with the text, or what it would come to, or else how to fill it in.
    fn hint(&self, cx: &Context) -> Words {
        match (&cx.message, &self.preview) {
            (Some(refusal), _) => Words::new(&refusal.text, refusal.role),
            (None, Preview::Refused(reason)) => Words::new(reason, Role::Pink),
            (None, Preview::Working(_)) => Words::new(status::WORKING_IT_OUT, Role::Muted),
            (None, Preview::Ready(sentence)) if !sentence.is_empty() => {
                Words::new(sentence, Role::Gold)
            }
            (None, Preview::Ready(_) | Preview::Blank) => Words::new(&self.hint, Role::Muted),
        }
    }

    /// Returns the box that shows what has been typed.
    fn entry(&self, has_caret: bool) -> Node<'static> {
        let text =
            if self.is_secret { "*".repeat(self.length()) } else { self.input.value().into() };
        let caret = has_caret.then(|| self.input.cursor());
        let label = self.title.clone();
        let typed = self.input.value().to_owned();
        let kind = self.kind();
        let line = EntryLine { text, caret }.node(self.longest());
        overlaid(line, move |area, page| {
            page.describe(|_| {
                Content::Field(FieldOutline {
                    label: label.clone(),
                    text: typed.clone(),
                    kind,
                    area,
                })
            });
        })
    }

    fn kind(&self) -> FieldKind {
        if self.is_secret {
            FieldKind::Secret
        } else if self.contents != Contents::Number || self.signs.contains(['/', '-']) {
            FieldKind::Words
        } else if self.signs.is_empty() {
            FieldKind::Digits
        } else {
            FieldKind::Decimal
        }
    }
}

impl<T: 'static> View for TextField<T> {
    type Message = Message;
    type Answer = T;

    fn profile(&self) -> Profile {
        Profile::new(controls::ENTRY, ViewKind::TextField)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let keys = self.keypad().concat();
        let keypad = keys.chars().map(|key| {
            let label = if key == ' ' { controls::SPACE.into() } else { key.to_string() };
            Binding::labelled(label, Message::Type(key))
        });
        let buttons = [
            Binding::button(controls::DELETE, RUB_OUT),
            Binding::button(controls::OK, Message::Submit).key(Key::Enter),
            Binding::back(controls::CANCEL, Message::Cancel).rank(BarPriority::Hidden),
        ];
        // These are bindings and not typing, because on the keypad they move from key to key.
        let arrows = Binding::stepper(Caption::default(), [Key::Left, Key::Right], |turn| {
            if turn.is_up() {
                Message::Edit(InputRequest::GoToNextChar)
            } else {
                Message::Edit(InputRequest::GoToPrevChar)
            }
        });
        std::iter::once(arrows).chain(keypad).chain(buttons).collect()
    }

    fn typing(&self, key: Key) -> Option<Message> {
        let request = match key {
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            Key::Delete => return Some(Message::DeleteForward),
            _ => return key.typed().map(Message::Type),
        };
        Some(Message::Edit(request))
    }

    fn set_text(&mut self, text: &str) {
        let printable =
            text.chars().map(|typed| if is_control(typed) { ' ' } else { narrow(typed) });
        self.input = Input::new(printable.take(self.longest().into()).collect());
        self.is_untouched = false;
        self.preview = self.begin_preview();
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message, T> {
        match message {
            // A visitor who opened the PIN field by accident gets out by any letter.
            Message::Type(typed) if self.is_secret && !typed.is_ascii_digit() => {
                return Reply::Close;
            }
            Message::Type(typed) if self.is_untouched => {
                self.input.reset();
                self.edit(InputRequest::InsertChar(typed));
            }
            Message::Type(_) if self.length() >= self.longest().into() => {}
            Message::Type(typed) => self.edit(InputRequest::InsertChar(typed)),
            // With no text to move through, an arrow leads to the keypad.
            Message::Edit(InputRequest::GoToPrevChar | InputRequest::GoToNextChar)
                if self.length() == 0 =>
            {
                return Reply::Unused;
            }
            Message::Edit(request) => self.edit(request),
            Message::DeleteForward if self.is_caret_at_end() => {
                self.edit(InputRequest::DeletePrevChar)
            }
            Message::DeleteForward => self.edit(InputRequest::DeleteNextChar),
            Message::Submit => match (self.read)(self.input.value()) {
                Ok(value) => return Reply::Answer(value),
                Err(reason) => {
                    // With no preview to steer by, a number is quicker typed again than mended.
                    if self.contents == Contents::Number && self.previewer.is_none() {
                        self.input.reset();
                    }
                    cx.refuse(reason);
                }
            },
            Message::Cancel => return Reply::Close,
        }
        Reply::Done
    }

    fn tick(&mut self, _cx: &mut Context) {
        if let Preview::Working(job) = &mut self.preview
            && let Poll::Ready(sentence) = job()
        {
            self.preview = Preview::Ready(sentence);
        }
    }

    fn wake(&self, _cx: &Context) -> Option<RealTime> {
        matches!(self.preview, Preview::Working(_)).then_some(NEXT_FRAME)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        // In a large window, a number is also lettered for the back of the room.
        let is_lettered = ui.scale.size >= WindowSize::Large
            && !self.is_secret
            && self.contents == Contents::Number;
        let large = lettering(
            Words::new(self.input.value(), Role::Gold).gilded(),
            ui.scale.figure_height(),
        );
        let hint_rows =
            if self.previewer.is_some() || self.contents == Contents::List { 4 } else { 2 };
        let keypad =
            self.keypad().into_iter().map(|keys| ui.buttons(keys.chars().map(Message::Type)));
        let content = column([
            paragraph(self.hint(ui.cx)).with_height(Span::up_to(1, hint_rows)).leading(),
            large.only_if(is_lettered),
            centred(self.entry(ui.board_has_focus())),
            space(),
            column(keypad).node(),
            space(),
            ui.buttons([RUB_OUT, Message::Submit, Message::Cancel]),
        ]);
        let columns = if is_lettered { LETTERED_WIDTH } else { WIDTH };
        dialog_box(&self.title, columns, content.node())
    }
}
