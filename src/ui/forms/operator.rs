//! What the operator of a stall can do, as a form.

use super::{Choice, Form, Keypad, Prompt, Row, Step, TextPrompt};
use crate::engine::Engine;
use crate::engine::notice::InUseElsewhere;
use crate::export;
use crate::model::label::Label;
use crate::model::limit::Limit;
use crate::model::number::parse_whole;
use crate::model::stall::StallRules;
use crate::wording::controls::{self, Caption};
use crate::wording::{day, files};

/// The operator's panel.
pub struct OperatorForm {
    /// It is false while the stall's demo and sweep are paused.
    pub is_moving: bool,
}

/// What the operator can do. A rank is a place among the high scores, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    ListTurns,
    AskWhichTurn,
    AskToVoid { turn: u64 },
    Void { turn: u64 },
    ListStock,
    AskHowMany { prize: Label },
    Restock { prize: Label, more: u64 },
    UndoRestock { prize: Label, fewer: u64 },
    Export,
    AskToReset,
    Reset,
    AskWhichName,
    AskToRemoveName { rank: usize },
    RemoveName { rank: usize },
    Request(Request),
}

/// What the panel asks of the stall, or of the front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The day has been reset, so any turn on show is over.
    StartNewDay,
    SwitchMotion,
    SetUp,
    Settings,
    Quit,
    Close,
}

type OperatorStep = Step<Action, Request>;

impl Form for OperatorForm {
    type Action = Action;
    type Request = Request;

    fn rows(&self, engine: &Engine) -> Vec<Row<Action>> {
        let request = |caption, request| Row::button(caption, Action::Request(request));
        let motion = if self.is_moving { controls::PAUSE_MOTION } else { controls::RESUME_MOTION };
        let mut rows = vec![
            request(controls::CLOSE, Request::Close).numbered(4, controls::BACK.label),
            Row::button(controls::TURNS, Action::ListTurns).called("turns"),
            Row::line_only(Action::AskWhichTurn).called("void"),
            Row::button(controls::RESTOCK, Action::ListStock).called("restock"),
            Row::button(controls::EXPORT_DAY, Action::Export).numbered(1, day::EXPORT),
            Row::button(controls::RESET_DAY, Action::AskToReset)
                .numbered(3, controls::RESET_DAY.label),
            request(motion, Request::SwitchMotion),
            request(controls::SET_UP, Request::SetUp).called("setup"),
            request(controls::SETTINGS, Request::Settings).called("settings"),
            request(controls::QUIT, Request::Quit),
            Row::line_only(Action::AskWhichName).numbered(2, day::REMOVE_NAME),
        ];
        for (rank, &score) in engine.progress().stall.scores().iter().enumerate() {
            let row = Row::button(Caption::default(), Action::AskToRemoveName { rank });
            rows.push(row.with_label(day::score_line(rank + 1, score)));
        }
        rows
    }

    fn perform(&mut self, action: Action, engine: &mut Engine) -> OperatorStep {
        carry_out(action, engine).unwrap_or_else(|reason| Step::Refuse(reason.to_string()))
    }
}

impl Action {
    /// Returns whether this asks a question that leads to a correction of the books.
    fn leads_to_correction(&self) -> bool {
        matches!(
            self,
            Self::AskWhichTurn
                | Self::AskToVoid { .. }
                | Self::AskHowMany { .. }
                | Self::AskToReset
                | Self::AskToRemoveName { .. }
        )
    }
}

fn carry_out(action: Action, engine: &mut Engine) -> Result<OperatorStep, InUseElsewhere> {
    // The operator is not asked about something that would then be refused.
    if action.leads_to_correction() {
        engine.check_may_correct()?;
    }
    let step = match action {
        Action::ListTurns => list_turns(engine),
        Action::AskWhichTurn => ask_which_turn(engine),
        Action::AskToVoid { turn } => ask_to_void(turn, engine),
        Action::Void { turn } => {
            engine.stall_mut().void_turn(turn)?;
            Step::Say(day::voided(turn))
        }
        Action::ListStock => list_stock(engine),
        Action::AskHowMany { prize } => ask_how_many(prize, engine),
        Action::Restock { prize, more } => {
            engine.stall_mut().restock(&prize, more)?;
            tell_stock(&prize, engine)
        }
        Action::UndoRestock { prize, fewer } => {
            engine.stall_mut().undo_restock(&prize, fewer)?;
            tell_stock(&prize, engine)
        }
        Action::Export => Step::Say(files::exported(export::day(engine))),
        Action::AskToReset => {
            Step::confirm(controls::RESET.label, day::RESET_DAY_QUESTION, Action::Reset)
        }
        Action::Reset => {
            engine.stall_mut().reset_day()?;
            Step::Request(Request::StartNewDay)
        }
        Action::AskWhichName => ask_which_name(engine),
        Action::AskToRemoveName { rank } => {
            let question = day::remove_question(rank + 1);
            Step::confirm(controls::REMOVE, question, Action::RemoveName { rank })
        }
        Action::RemoveName { rank } => {
            engine.stall_mut().remove_name(rank)?;
            Step::Say(day::NAME_REMOVED.into())
        }
        Action::Request(request) => Step::Request(request),
    };
    Ok(step)
}

fn list_turns(engine: &Engine) -> OperatorStep {
    let mut entries = Vec::new();
    for receipt in engine.progress().stall.receipts() {
        let action = Action::AskToVoid { turn: receipt.number };
        entries.push(Choice { words: day::receipt(receipt), action });
    }
    if entries.is_empty() {
        return Step::Say(day::NO_TURNS.into());
    }
    Step::Ask(Prompt::Browse { title: day::VOID_A_TURN, entries })
}

fn ask_which_turn(engine: &Engine) -> OperatorStep {
    let ledger = &engine.progress().stall;
    if ledger.receipts().next().is_none() {
        return Step::Say(day::NO_TURNS.into());
    }
    let standing = ledger.receipts().filter(|receipt| !receipt.is_void);
    let turns: Vec<u64> = standing.map(|receipt| receipt.number).collect();
    let read = move |text: &str| match parse_whole(text) {
        Ok(turn) if turns.contains(&turn) => Ok(Action::AskToVoid { turn }),
        _ => Err(day::NO_SUCH_TURN.into()),
    };
    Step::ask_text(TextPrompt::new(day::WHICH_TURN, read))
}

fn ask_to_void(turn: u64, engine: &Engine) -> OperatorStep {
    match engine.progress().stall.receipts().find(|receipt| receipt.number == turn) {
        Some(receipt) if receipt.is_void => Step::Say(day::voided(turn)),
        Some(receipt) => {
            Step::confirm(controls::VOID, day::void_question(receipt), Action::Void { turn })
        }
        None => Step::Refuse(day::NO_SUCH_TURN.into()),
    }
}

fn list_stock(engine: &Engine) -> OperatorStep {
    let mut choices = Vec::new();
    for prize in engine.rules().stall.limited_prizes() {
        let words = day::stock_of(prize, &engine.progress().stall);
        choices.push(Choice { words, action: Action::AskHowMany { prize: prize.label.clone() } });
    }
    if choices.is_empty() {
        return Step::Say(day::NO_STOCK.into());
    }
    Step::choose(day::RESTOCK, choices)
}

/// Asks how many of a prize to add. A number with a minus sign takes back a mistaken restock.
fn ask_how_many(prize: Label, engine: &Engine) -> OperatorStep {
    let added = engine.progress().stall.restocked(&prize);
    let title = day::how_many_more(&prize);
    let hint = day::restock_hint(added);
    let read = move |text: &str| {
        let prize = prize.clone();
        let parse = |text| StallRules::STOCK.parse(text).map_err(|refusal| refusal.to_string());
        let Some(digits) = text.trim().strip_prefix('-') else {
            return Ok(Action::Restock { prize, more: parse(text)? });
        };
        let fewer = parse(digits)?;
        if fewer > added {
            return Err(day::too_many_taken_back(added));
        }
        Ok(Action::UndoRestock { prize, fewer })
    };
    Step::ask_text(TextPrompt {
        line_prompt: day::restock_prompt(&title, &hint),
        hint,
        keypad: Keypad::Number { signs: "-" },
        ..TextPrompt::new(&title, read)
    })
}

fn tell_stock(label: &Label, engine: &Engine) -> OperatorStep {
    match engine.rules().stall.limited_prizes().find(|prize| prize.label == *label) {
        Some(prize) => Step::Say(day::stock_of(prize, &engine.progress().stall) + "."),
        None => Step::Done,
    }
}

fn ask_which_name(engine: &Engine) -> OperatorStep {
    let ledger = &engine.progress().stall;
    if ledger.scores().is_empty() {
        return Step::Say(day::NO_SCORES.into());
    }
    let places = Limit::between(1, ledger.scores().len() as u64);
    let answer = |place| Action::RemoveName { rank: place as usize - 1 };
    Step::ask_text(TextPrompt {
        background: day::high_scores(ledger),
        ..TextPrompt::number(day::WHICH_PLACE, places, answer)
    })
}
