//! The stall operator's panel: the day's tallies, and what can be done about them.

use crate::export;
use crate::model::number::next_around;
use crate::model::stall::{HIGH_SCORES, Rung, StallRules};
use crate::scene::Role;
use crate::scene::Words;
use crate::ui::components::{ControlList, Table, dialog_box, label, paragraph};
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::{List, Question, TextField};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, Span, column, padded, row, space, whole};
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ViewKind, ask};
use crate::wording::{controls, day, files, prompts};

const WIDTH: u16 = 72;
const SCORES_WIDTH: u16 = 20;
const PRIZES_TO_A_PAGE: usize = HIGH_SCORES;

pub struct Operator {
    is_moving: bool,
    page: usize,
}

/// What the operator wants of the stall itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperatorOrder {
    SwitchMotion,
    ResetDay,
    SetUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Export,
    AskToReset,
    Give(OperatorOrder),
    Settings,
    Quit,
    Page(DialTurn),
    /// By rank, from 0.
    AskToRemove(usize),
    Remove(usize),
    ListTurns,
    /// By its place among the receipts, from the latest.
    AskToVoid(usize),
    Void(u64),
    ListStock,
    /// By its place among the prizes that have a stock.
    AskHowMany(usize),
    Restock(usize, u64),
    Close,
}

impl Operator {
    pub fn new(is_moving: bool) -> Self {
        Self { is_moving, page: 0 }
    }

    fn prizes_on_page(&self, cx: &Context) -> Node<'static> {
        let ledger = &cx.engine.progress().stall;
        let mut prizes = day::handout_table(ledger, &cx.engine.rules().stall, cx.engine.theory());
        for column in &mut prizes.0 {
            let on_page = column.cells.chunks(PRIZES_TO_A_PAGE).nth(self.page);
            column.cells = on_page.unwrap_or_default().into();
        }
        let rows = prizes.rows() as u16 + 1;
        Table::new(prizes).node().with_height(Span::up_to(0, rows))
    }
}

/// Shows as many of the latest receipts as fit whole. The Turns button lists them all.
fn whole_lines(receipts: Vec<String>) -> Node<'static> {
    let receipt = |(age, receipt): (u8, String)| {
        let receipt = paragraph(Words::new(receipt, Role::Text).left());
        whole(receipt).optional(u8::MAX - age)
    };
    column((0..).zip(receipts).map(receipt)).packed().node()
}

fn pages(cx: &Context) -> usize {
    day::handouts(&cx.engine.progress().stall, &cx.engine.rules().stall)
        .len()
        .div_ceil(PRIZES_TO_A_PAGE)
        .max(1)
}

fn limited_prize(place: usize, cx: &Context) -> Option<Rung> {
    cx.engine.rules().stall.limited_prizes().nth(place).cloned()
}

/// Opens a list, or says why there is none.
fn choose(
    title: &'static str,
    items: Vec<String>,
    none: &str,
    then: fn(usize) -> Message,
    cx: &mut Context,
) -> Reply<Message, OperatorOrder> {
    if items.is_empty() {
        cx.say(none);
        return Reply::Done;
    }
    ask(List::new(title, items), then)
}

impl View for Operator {
    type Message = Message;
    type Answer = OperatorOrder;

    fn profile(&self) -> Profile {
        Profile::new(prompts::OPERATOR.title, ViewKind::Dialog)
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let unsaved = cx.engine.is_unsaved().then(|| day::UNSAVED.into());
        unsaved
            .or_else(|| day::stock_warning(&cx.engine.progress().stall, &cx.engine.rules().stall))
            .map(Status::warning)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let ledger = &cx.engine.progress().stall;
        let motion = if self.is_moving { controls::PAUSE_MOTION } else { controls::RESUME_MOTION };
        let mut table = vec![
            Binding::back(controls::CLOSE, Message::Close).rank(BarPriority::Hidden),
            Binding::button(controls::TURNS, Message::ListTurns),
            Binding::button(controls::RESTOCK, Message::ListStock),
            Binding::button(controls::EXPORT_DAY, Message::Export),
            Binding::button(controls::RESET_DAY, Message::AskToReset),
            Binding::button(motion, Message::Give(OperatorOrder::SwitchMotion)),
            Binding::button(controls::SET_UP, Message::Give(OperatorOrder::SetUp)),
            Binding::button(controls::SETTINGS, Message::Settings),
            Binding::button(controls::QUIT, Message::Quit),
        ];
        if pages(cx) > 1 {
            table.push(Binding::dial(
                controls::PAGE,
                controls::one_of(self.page + 1, pages(cx)),
                Message::Page,
            ));
        }
        let scores = ledger.scores().iter().enumerate();
        table.extend(scores.map(|(rank, &score)| {
            Binding::labelled(day::score_line(rank + 1, score), Message::AskToRemove(rank))
        }));
        table
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message, OperatorOrder> {
        let (ledger, stall) = (&cx.engine.progress().stall, &cx.engine.rules().stall);
        match message {
            Message::Export => cx.say(files::exported(export::day(&cx.engine))),
            Message::AskToReset => {
                let question = Question::confirm(controls::RESET.label, day::RESET_DAY_QUESTION);
                return ask(question, |()| Message::Give(OperatorOrder::ResetDay));
            }
            Message::Give(order) => return Reply::Answer(order),
            Message::Settings => return Reply::Global(GlobalCommand::Settings),
            Message::Quit => return Reply::Global(GlobalCommand::Quit),
            Message::Page(turn) => self.page = next_around(self.page, pages(cx), turn.is_up()),
            Message::AskToRemove(rank) => {
                let question = Question::confirm(controls::REMOVE, &day::remove_question(rank + 1));
                return ask(question, move |()| Message::Remove(rank));
            }
            Message::Remove(rank) => {
                cx.engine.stall_mut().remove_name(rank);
                cx.say(day::NAME_REMOVED);
            }
            Message::ListTurns => {
                let turns = ledger.receipts().map(day::receipt).collect();
                return choose(day::VOID_A_TURN, turns, day::NO_TURNS, Message::AskToVoid, cx);
            }
            Message::AskToVoid(place) => {
                let chosen = ledger.receipts().nth(place).cloned();
                match chosen {
                    Some(receipt) if receipt.is_void => cx.say(day::voided(receipt.number)),
                    Some(receipt) => {
                        return ask(
                            Question::confirm(controls::VOID, &day::void_question(&receipt)),
                            move |()| Message::Void(receipt.number),
                        );
                    }
                    None => {}
                }
            }
            Message::Void(number) => {
                cx.engine.stall_mut().void_turn(number);
                cx.say(day::voided(number));
            }
            Message::ListStock => {
                let prizes =
                    stall.limited_prizes().map(|prize| day::stock_of(prize, ledger)).collect();
                return choose(day::RESTOCK, prizes, day::NO_STOCK, Message::AskHowMany, cx);
            }
            Message::AskHowMany(place) => {
                return ask(
                    TextField::number(day::HOW_MANY_MORE, StallRules::STOCK),
                    move |more| Message::Restock(place, more),
                );
            }
            Message::Restock(place, more) => {
                if let Some(prize) = limited_prize(place, cx) {
                    cx.engine.stall_mut().restock(&prize.label, more);
                    cx.say(day::stock_of(&prize, &cx.engine.progress().stall) + ".");
                }
            }
            Message::Close => return Reply::Close,
        }
        Reply::Done
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let cx = ui.cx;
        let ledger = &cx.engine.progress().stall;
        let summary = paragraph(Words::new(day::summary(ledger), Role::Gold).bold().left());
        let money = day::money(ledger, &cx.engine.rules().stall).unwrap_or_default();
        let receipts: Vec<String> = ledger.receipts().take(HIGH_SCORES).map(day::receipt).collect();
        let tallies = column([
            self.prizes_on_page(cx).leading(),
            space(),
            whole_lines(receipts).optional(1).grow(),
        ]);
        let heading = if ledger.scores().is_empty() { day::NO_SCORES } else { day::REMOVE_A_NAME };
        let scores = column([
            padded(label(Words::new(heading, Role::Muted).left()), 1, 0),
            ControlList::new(ui.controls((0..HIGH_SCORES).map(Message::AskToRemove))).node(),
        ]);
        let lists = row([
            tallies.packed().node().with_width(Span::ANY).grow(),
            scores.packed().node().with_width(Span::up_to(0, SCORES_WIDTH)),
        ]);
        let content = column([
            row([summary.with_width(Span::ANY).grow(), ui.line(Message::Page(DialTurn::Up))])
                .node(),
            paragraph(Words::new(money, Role::Text).left()),
            space(),
            lists.node().with_height(Span::up_to(0, HIGH_SCORES as u16 + 1)).leading(),
            space(),
            ui.buttons([
                Message::Close,
                Message::ListTurns,
                Message::ListStock,
                Message::Export,
                Message::AskToReset,
            ]),
            space(),
            ui.buttons([
                Message::Give(OperatorOrder::SwitchMotion),
                Message::Give(OperatorOrder::SetUp),
                Message::Settings,
                Message::Quit,
            ]),
        ]);
        dialog_box(self.profile().title, WIDTH, content.node())
    }
}
