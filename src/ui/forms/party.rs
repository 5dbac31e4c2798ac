//! The set-up of a party, as a form.

use super::{Form, Keypad, Row, Step, TextPrompt};
use crate::engine::Engine;
use crate::model::label::{Label, columns};
use crate::model::limit::Limit;
use crate::model::party::{LONGEST_NAME, PartyPlan, PartySize};
use crate::ui::input::steps::DialTurn;
use crate::wording::controls::Caption;
use crate::wording::party as words;

/// The form for a party. It holds nothing, since the engine has the plan.
pub struct PartyForm;

/// One of the two numbers that make the size of a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Players,
    Rounds,
}

/// What can be done in the set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start,
    Step(Count, DialTurn),
    Ask(Count),
    Set(Count, u64),
    AskName(usize),
    /// Names a player, or with `None` gives back the usual name.
    SetName(usize, Option<Label>),
}

/// The form's one request: the party has begun, and the front end should show it.
pub struct Begun;

impl Count {
    fn limit(self) -> Limit {
        match self {
            Self::Players => PartySize::PLAYERS,
            Self::Rounds => PartySize::ROUNDS,
        }
    }

    fn value(self, size: PartySize) -> u64 {
        match self {
            Self::Players => size.players() as u64,
            Self::Rounds => size.rounds() as u64,
        }
    }

    fn caption(self) -> Caption {
        match self {
            Self::Players => words::PLAYERS,
            Self::Rounds => words::ROUNDS,
        }
    }

    fn row(self, size: PartySize) -> Row<Action> {
        let Caption { label, help } = self.caption();
        let value = self.value(size).to_string();
        let step = |turn| Action::Step(self, turn);
        let row = match self {
            Self::Players => Row::choice(label, value, step, Action::Ask(self)).called("players"),
            Self::Rounds => Row::number(label, value, step, Action::Ask(self)).called("rounds"),
        };
        row.with_help(help)
    }

    /// Returns the next value. It goes round at the ends, so that one switch can reach them all.
    fn stepped(self, size: PartySize, turn: DialTurn) -> u64 {
        let Limit { min, max, .. } = self.limit();
        let value = self.value(size);
        match turn {
            DialTurn::Up if value == max => min,
            DialTurn::Up => value + 1,
            DialTurn::Down if value == min => max,
            DialTurn::Down => value - 1,
        }
    }

    fn set(self, size: PartySize, value: u64) -> PartySize {
        match self {
            Self::Players => PartySize::new(value, Self::Rounds.value(size)),
            Self::Rounds => PartySize::new(Self::Players.value(size), value),
        }
    }
}

fn ask_name(plan: &PartyPlan, player: usize) -> TextPrompt<Action> {
    let others = (0..plan.names.len()).filter(|&other| other != player);
    let taken: Vec<String> = others.map(|other| words::name(plan, other)).collect();
    let read = move |text: &str| {
        let text = text.trim();
        let label = (columns(text) > 0).then(|| Label::lossy(text));
        let name = label.as_ref().map_or_else(|| words::usual_name(player), Label::to_string);
        if columns(&name) > LONGEST_NAME {
            return Err(words::name_too_long());
        }
        match taken.iter().find(|other| other.to_lowercase() == name.to_lowercase()) {
            Some(other) => Err(words::name_taken(other)),
            None => Ok(Action::SetName(player, label)),
        }
    };
    let start = plan.names[player].as_ref().map(Label::to_string).unwrap_or_default();
    TextPrompt {
        hint: words::name_hint(),
        line_prompt: words::name_prompt(plan, player),
        keypad: Keypad::Words { start },
        ..TextPrompt::new(&words::name_title(player), read)
    }
}

impl Form for PartyForm {
    type Action = Action;
    type Request = Begun;

    fn rows(&self, engine: &Engine) -> Vec<Row<Action>> {
        let plan = engine.party().plan();
        let mut rows = vec![
            Row::button(words::START, Action::Start),
            Count::Players.row(plan.size),
            Count::Rounds.row(plan.size),
        ];
        for player in 0..plan.size.players() {
            let name = words::name(plan, player);
            rows.push(Row::text(words::name_label(player), name, Action::AskName(player)).listed());
        }
        rows
    }

    fn perform(&mut self, action: Action, engine: &mut Engine) -> Step<Action, Begun> {
        let size = engine.party().plan().size;
        match action {
            Action::Start => {
                engine.party_mut().begin();
                Step::Request(Begun)
            }
            Action::Step(count, turn) => {
                self.perform(Action::Set(count, count.stepped(size, turn)), engine)
            }
            Action::Ask(count) => {
                let answer = move |value| Action::Set(count, value);
                Step::ask_text(TextPrompt::number(count.caption().label, count.limit(), answer))
            }
            Action::Set(count, value) => {
                engine.party_mut().change_plan(|plan| plan.size = count.set(size, value));
                Step::Say(words::size(engine.party().plan().size))
            }
            Action::AskName(player) => Step::ask_text(ask_name(engine.party().plan(), player)),
            Action::SetName(player, name) => {
                engine.party_mut().change_plan(|plan| plan.names[player] = name);
                Step::Done
            }
        }
    }
}
