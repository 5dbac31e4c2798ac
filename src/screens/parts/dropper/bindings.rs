//! The keys and controls that Plinko and the Galton board share.

use super::state::{Dropper, Message};
use crate::model::number::Grouped;
use crate::screens::guess;
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::wording::controls;

impl Dropper {
    /// The messages that identify the dropper's dials, in the order that they are shown.
    pub const DIALS: [Message; 2] = [Message::Mode(DialTurn::Up), Message::AskCount];

    /// Returns all of a game's bindings. Its `own` come before the dropper's, and its `extra` ones
    /// after. `wrap` makes a message of the dropper into one of the game's.
    pub fn bindings<M: Copy>(
        &self,
        wrap: fn(Message) -> M,
        own: impl IntoIterator<Item = Binding<M>>,
        extra: impl IntoIterator<Item = Binding<M>>,
        cx: &Context,
    ) -> Vec<Binding<M>> {
        let mut bindings = vec![self.main_binding().map(wrap)];
        bindings.extend(own);
        bindings.extend(self.shared_bindings().map(|binding| binding.map(wrap)));
        bindings.extend(extra);
        bindings.extend(guess::binding(wrap(Message::Guess), cx));
        bindings.push(Binding::back(controls::MENU, wrap(Message::Leave)));
        bindings
    }

    fn main_binding(&self) -> Binding<Message> {
        let label = if self.is_showering() { controls::SKIP } else { controls::DROP.label };
        Binding::main(controls::DROP, Message::Drop).label(label).key(Key::Enter).key(Key::SPACE)
    }

    fn shared_bindings(&self) -> [Binding<Message>; 6] {
        let (mode, other_mode) = if self.is_multi_disc {
            (controls::MULTI, controls::SINGLE)
        } else {
            (controls::SINGLE, controls::MULTI)
        };
        let endless = if self.is_endless() {
            Binding::button(controls::STOP_ENDLESS, Message::Endless).rank(BarPriority::Always)
        } else {
            Binding::button(controls::ENDLESS, Message::Endless)
        };
        [
            Binding::dial(controls::MODE, mode.label, Message::Mode),
            Binding::dial(controls::DISCS, Grouped(self.discs()), Message::Count)
                .typed(Message::AskCount)
                .letter('n'),
            Binding::stepper(controls::MORE_DISCS, [Key::Down, Key::Up], Message::Count)
                .rank(BarPriority::IfRoom),
            Binding::button(other_mode, Message::Mode(DialTurn::Down))
                .letter('m')
                .rank(BarPriority::IfRoom),
            endless.letter('a'),
            Binding::button(controls::CLEAR_HISTOGRAM, Message::Clear).letter('c'),
        ]
    }
}
