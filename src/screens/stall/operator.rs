//! The operator's panel in the full screen: the day's tallies, over the operator's form.

use crate::model::number::next_around;
use crate::model::stall::HIGH_SCORES;
use crate::scene::{Role, Words};
use crate::ui::components::{ControlList, Table, dialog_box, label, paragraph};
use crate::ui::context::{Context, Status};
use crate::ui::forms::Form;
use crate::ui::forms::on_screen::{self, Performed};
use crate::ui::forms::operator::{Action, OperatorForm, Request};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, Span, column, padded, row, space, whole};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::table::TextTable;
use crate::wording::{controls, day};

const WIDTH: u16 = 72;
const SCORES_WIDTH: u16 = 20;
const PRIZES_TO_A_PAGE: usize = HIGH_SCORES;

/// The dialog that shows the operator's form.
pub struct Operator {
    form: OperatorForm,
    /// The page of the table of prizes, counted from 0.
    page: usize,
    /// Whether the operator grants each turn, and so needs to be told how.
    is_attended: bool,
}

/// What the operator wants of the stall itself. The panel closes with this as its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperatorOrder {
    SwitchMotion,
    StartNewDay,
    SetUp,
}

/// What a control of the panel sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Form(Action),
    Page(DialTurn),
}

impl Operator {
    pub fn new(is_moving: bool, is_attended: bool) -> Self {
        Self { form: OperatorForm { is_moving }, page: 0, is_attended }
    }

    fn prizes_on_page(&self, cx: &Context) -> Node<'static> {
        let ledger = &cx.engine.progress().stall;
        let mut prizes = day::handout_table(ledger, &cx.engine.rules().stall, cx.engine.theory());
        let TextTable(columns) = &mut prizes;
        for column in columns {
            let on_page = column.cells.chunks(PRIZES_TO_A_PAGE).nth(self.page);
            column.cells = on_page.unwrap_or_default().into();
        }
        let rows = prizes.rows() as u16 + 1;
        Table::new(prizes).node().with_height(Span::up_to(0, rows))
    }

    /// Returns the prizes and the latest receipts, with the high scores beside them.
    fn lists(&self, ui: &Ui<Message>) -> Node<'static> {
        let cx = ui.cx;
        let ledger = &cx.engine.progress().stall;
        let receipts: Vec<String> = ledger.receipts().take(HIGH_SCORES).map(day::receipt).collect();
        let tallies = column([
            self.prizes_on_page(cx).leading(),
            space(),
            latest_receipts(receipts).optional(1).grow(),
        ]);
        let heading = if ledger.scores().is_empty() { day::NO_SCORES } else { day::REMOVE_A_NAME };
        let names = (0..HIGH_SCORES).map(|rank| Message::Form(Action::AskToRemoveName { rank }));
        let scores = column([
            padded(label(Words::new(heading, Role::Muted).left()), 1, 0),
            ControlList::new(ui.controls(names)).node(),
        ]);
        let lists = row([
            tallies.packed().node().with_width(Span::ANY).grow(),
            scores.packed().node().with_width(Span::up_to(0, SCORES_WIDTH)),
        ]);
        lists.node().with_height(Span::up_to(0, HIGH_SCORES as u16 + 1))
    }
}

/// Shows as many of the latest receipts as fit whole. The button for voiding lists them all.
fn latest_receipts(receipts: Vec<String>) -> Node<'static> {
    let receipt = |(age, receipt): (u8, String)| {
        let receipt = paragraph(Words::new(receipt, Role::Text).left());
        whole(receipt).optional(u8::MAX - age)
    };
    column((0..).zip(receipts).map(receipt)).packed().node()
}

/// Returns the number of pages that the table of prizes needs.
fn page_count(cx: &Context) -> usize {
    let prizes = day::handouts(&cx.engine.progress().stall, &cx.engine.rules().stall);
    prizes.len().div_ceil(PRIZES_TO_A_PAGE).max(1)
}

impl View for Operator {
    type Message = Message;
    type Answer = OperatorOrder;

    fn profile(&self) -> Profile {
        Profile::new(day::PANEL, ViewKind::Dialog)
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        if cx.engine.is_unsaved() {
            return Some(Status::warning(day::UNSAVED));
        }
        let warning = day::stock_warning(&cx.engine.progress().stall, &cx.engine.rules().stall);
        warning.map(Status::warning)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let mut bindings = Vec::new();
        for binding in on_screen::bindings(self.form.rows(&cx.engine)) {
            let action = binding.message();
            let binding = binding.map(Message::Form);
            match action {
                Some(Action::Request(Request::Close)) => bindings.push(binding.key(Key::Esc)),
                // The pages of prizes come after the last button, and before the high scores.
                Some(Action::Request(Request::Quit)) => {
                    if cx.host.can_quit {
                        bindings.push(binding);
                    }
                    if page_count(cx) > 1 {
                        let page = controls::one_of(self.page + 1, page_count(cx));
                        bindings.push(Binding::dial(controls::PAGE, page, Message::Page));
                    }
                }
                _ => bindings.push(binding),
            }
        }
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message, OperatorOrder> {
        let action = match message {
            Message::Form(action) => action,
            Message::Page(turn) => {
                self.page = next_around(self.page, page_count(cx), turn.is_up());
                return Reply::Done;
            }
        };
        let request = match on_screen::perform(&mut self.form, action, Message::Form, cx) {
            Performed::Reply(reply) => return reply,
            Performed::Request(request) => request,
        };
        match request {
            Request::StartNewDay => Reply::Answer(OperatorOrder::StartNewDay),
            Request::SwitchMotion => Reply::Answer(OperatorOrder::SwitchMotion),
            Request::SetUp => Reply::Answer(OperatorOrder::SetUp),
            Request::Settings => Reply::Global(GlobalCommand::Settings),
            Request::Quit => Reply::Global(GlobalCommand::Quit),
            Request::Close => Reply::Close,
        }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let cx = ui.cx;
        let ledger = &cx.engine.progress().stall;
        let summary = paragraph(Words::new(day::summary(ledger), Role::Gold).bold().left());
        let money = day::money(ledger, &cx.engine.rules().stall).unwrap_or_default();
        let about_the_day = [
            Action::Request(Request::Close),
            Action::ListTurns,
            Action::ListStock,
            Action::Export,
            Action::AskToReset,
        ];
        let about_the_stall =
            [Request::SwitchMotion, Request::SetUp, Request::Settings, Request::Quit];
        let pager = ui.line(Message::Page(DialTurn::Up));
        let content = column([
            row([summary.with_width(Span::ANY).grow(), pager]).node(),
            paragraph(Words::new(money, Role::Text).left()),
            paragraph(Words::new(day::HOW_TO_GRANT, Role::Text).left()).only_if(self.is_attended),
            space(),
            self.lists(ui).leading(),
            space(),
            ui.buttons(about_the_day.map(Message::Form)),
            space(),
            ui.buttons(about_the_stall.map(Action::Request).map(Message::Form)),
        ]);
        dialog_box(self.profile().title, WIDTH, content.node())
    }
}
