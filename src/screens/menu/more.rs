//! The dialog behind the menu's More sign.

use crate::model::attractions::{Attraction, Attractions};
use crate::model::games::Game;
use crate::scene::{Role, Words};
use crate::ui::components::{ControlList, dialog_box, whole_label};
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::layout::{Node, Span, column, row, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::controls::{self, Caption};
use crate::wording::{game_name, records, signs, stall_setup, workshop};

const WIDTH: u16 = 70;
const NAMES_WIDTH: u16 = 16;

/// What the fair has besides its games and the Tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoreItem {
    Galton,
    Workshop,
    Stall,
    Records,
}

impl MoreItem {
    const ALL: [Self; 4] = [Self::Galton, Self::Workshop, Self::Stall, Self::Records];

    /// Returns the items behind the More sign: those that are open, and have no booth.
    pub fn listed(open: Attractions) -> Vec<Self> {
        let booths = open.booths();
        let is_listed = |item: &Self| match item {
            Self::Galton => open.has_game(Game::Galton) && !booths.contains(&Game::Galton),
            Self::Workshop => open.has(Attraction::Workshop),
            Self::Stall => open.has(Attraction::Stall) && !Self::stall_has_booth(open),
            Self::Records => !open.scored_games().is_empty(),
        };
        Self::ALL.into_iter().filter(is_listed).collect()
    }

    /// Returns whether the stall comes to the front, as it does in a fair with no games.
    pub fn stall_has_booth(open: Attractions) -> bool {
        open.has(Attraction::Stall) && open.booths().is_empty()
    }

    /// Returns the item's name within a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Galton => signs::THE_GALTON_BOARD,
            Self::Workshop => signs::THE_WORKSHOP,
            Self::Stall => signs::THE_STALL,
            Self::Records => signs::YOUR_RECORDS,
        }
    }

    /// Returns the item's button, whose letter works here and on the menu itself.
    pub fn binding<M: Copy>(self, message: M) -> Binding<M> {
        let galton = game_name(Game::Galton);
        match self {
            Self::Galton => Binding::button(Caption { label: galton, help: galton }, message)
                .letter('g')
                .letter('4'),
            Self::Workshop => Binding::button(controls::WORKSHOP, message).letter('w'),
            Self::Stall => Binding::button(controls::STALL, message).letter('a'),
            Self::Records => Binding::button(controls::RECORDS, message).letter('r'),
        }
    }

    /// Returns one line that says what the item is.
    pub fn note(self, cx: &Context) -> &'static str {
        match self {
            Self::Galton => signs::GALTON_NOTE,
            Self::Workshop => workshop::NOTE,
            Self::Stall => stall_setup::NOTE,
            Self::Records => records::note(&cx.engine),
        }
    }
}

/// The dialog that lists each open [`MoreItem`], and closes with the one that was chosen.
pub struct More;

/// What a control of the dialog sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Choose(MoreItem),
    Close,
}

impl View for More {
    type Message = Message;
    type Answer = MoreItem;

    fn profile(&self) -> Profile {
        Profile::new(controls::MORE.label, ViewKind::Dialog)
    }

    fn note(&self, control: &Message, cx: &Context) -> Option<String> {
        match *control {
            Message::Choose(item) => Some(item.note(cx).into()),
            Message::Close => None,
        }
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let items = MoreItem::listed(cx.engine.attractions());
        let mut bindings: Vec<_> =
            items.into_iter().map(|item| item.binding(Message::Choose(item))).collect();
        bindings.push(Binding::back(controls::CLOSE, Message::Close).rank(BarPriority::Hidden));
        bindings
    }

    fn update(&mut self, message: Message, _cx: &mut Context) -> Reply<Message, MoreItem> {
        match message {
            Message::Choose(item) => Reply::Answer(item),
            Message::Close => Reply::Close,
        }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let mut content = Vec::new();
        for item in MoreItem::listed(ui.cx.engine.attractions()) {
            let name = ControlList::new(ui.control(Message::Choose(item))).node();
            let note = whole_label(Words::new(item.note(ui.cx), Role::Muted).left());
            let line = row([name.with_width(Span::exactly(NAMES_WIDTH)), note.optional(0)]);
            content.extend([line.gap(2).packed().node(), space()]);
        }
        content.push(ui.buttons([Message::Close]));
        dialog_box(self.profile().title, WIDTH, column(content).node())
    }
}
