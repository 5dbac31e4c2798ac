//! The stall operator's panel: the day's tallies, and what can be done about them.

use crate::scene::wrap;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use crate::model::number::next_around;
use crate::model::stall::{HIGH_SCORES, Rung, StallRules};
use crate::scene::{Role, shortened};
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::{Field, List, Question};
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::shared::Shared;
use crate::ui::input::steps::Turn;
use crate::ui::view::{Focus, Form, Places, Profile, Reply, Shape, View, ask};
use crate::ui::widgets::dialog::{DialogBox, line};
use crate::ui::widgets::table::table;
use crate::wording::table::Table;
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
pub enum Order {
    SwitchMotion,
    ResetDay,
    SetUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Export,
    AskToReset,
    Give(Order),
    Settings,
    Quit,
    Page(Turn),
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

pub struct OperatorLayout {
    frame: DialogBox,
    day: Rect,
    money: Rect,
    pager: Rect,
    prizes: Rect,
    scores_heading: Rect,
    scores: Rect,
    buttons: [Rect; 2],
}

impl Operator {
    pub fn new(is_moving: bool) -> Self {
        Self { is_moving, page: 0 }
    }

    /// Its labels are cut, if need be, so that the figures after them stay in view.
    fn prizes_on_page(&self, columns: u16, cx: &Context) -> Table {
        let mut prizes = day::handout_table(
            &cx.engine.progress().stall,
            &cx.engine.rules().stall,
            cx.engine.theory(),
        );
        let room = columns.saturating_sub((prizes.width() - prizes.0[0].width()) as u16).max(2);
        prizes.0[0].cells.iter_mut().for_each(|label| *label = shortened(label, room));
        for column in &mut prizes.0 {
            column.cells =
                column.cells.chunks(PRIZES_TO_A_PAGE).nth(self.page).unwrap_or_default().into();
        }
        prizes
    }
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
) -> Reply<Message, Order> {
    if items.is_empty() {
        cx.say(none);
        return Reply::Done;
    }
    ask(List::new(title, items), then)
}

impl View for Operator {
    type Message = Message;
    type Answer = Order;
    type Layout = OperatorLayout;

    fn profile(&self) -> Profile {
        Profile::new(prompts::OPERATOR.title, Form::Dialog)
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
            Binding::back(controls::CLOSE, Message::Close).rank(Rank::Hidden),
            Binding::button(controls::TURNS, Message::ListTurns),
            Binding::button(controls::RESTOCK, Message::ListStock),
            Binding::button(controls::EXPORT_DAY, Message::Export),
            Binding::button(controls::RESET_DAY, Message::AskToReset),
            Binding::button(motion, Message::Give(Order::SwitchMotion)),
            Binding::button(controls::SET_UP, Message::Give(Order::SetUp)),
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

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message, Order> {
        let (ledger, stall) = (&cx.engine.progress().stall, &cx.engine.rules().stall);
        match message {
            Message::Export => cx.say(files::exported(cx.engine.export_day())),
            Message::AskToReset => {
                let question = Question::confirm(controls::RESET.label, day::RESET_DAY_QUESTION);
                return ask(question, |()| Message::Give(Order::ResetDay));
            }
            Message::Give(order) => return Reply::Answer(order),
            Message::Settings => return Reply::Shared(Shared::Settings),
            Message::Quit => return Reply::Shared(Shared::Quit),
            Message::Page(turn) => self.page = next_around(self.page, pages(cx), turn.is_up()),
            Message::AskToRemove(rank) => {
                let question = Question::confirm(controls::REMOVE, &day::remove_question(rank + 1));
                return ask(question, move |()| Message::Remove(rank));
            }
            Message::Remove(rank) => {
                cx.engine.remove_name(rank);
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
                cx.engine.void_turn(number);
                cx.say(day::voided(number));
            }
            Message::ListStock => {
                let prizes =
                    stall.limited_prizes().map(|prize| day::stock_of(prize, ledger)).collect();
                return choose(day::RESTOCK, prizes, day::NO_STOCK, Message::AskHowMany, cx);
            }
            Message::AskHowMany(place) => {
                return ask(Field::number(day::HOW_MANY_MORE, StallRules::STOCK), move |more| {
                    Message::Restock(place, more)
                });
            }
            Message::Restock(place, more) => {
                if let Some(prize) = limited_prize(place, cx) {
                    cx.engine.restock(&prize.label, more);
                    cx.say(day::stock_of(&prize, &cx.engine.progress().stall) + ".");
                }
            }
            Message::Close => return Reply::Close,
        }
        Reply::Done
    }

    fn layout(&self, area: Rect, _cx: &Context) -> OperatorLayout {
        use Constraint::{Fill, Length};
        let list_rows = HIGH_SCORES as u16 + 1;
        let frame = DialogBox::new(area, WIDTH, list_rows + 6);
        let rows = Layout::vertical([
            Length(1),
            Length(1),
            Fill(1),
            Length(list_rows),
            Fill(1),
            Length(1),
            Length(1),
        ]);
        let [top, money, _, lists, _, first, second] = frame.inside.layout(&rows);
        let columns = Layout::horizontal([Fill(1), Length(SCORES_WIDTH)]).spacing(1);
        let ([day, pager], [prizes, scores]) = (top.layout(&columns), lists.layout(&columns));
        let [scores_heading, scores] = scores.layout(&Layout::vertical([Length(1), Fill(1)]));
        OperatorLayout {
            frame,
            day,
            money,
            pager,
            prizes,
            scores_heading,
            scores,
            buttons: [first, second],
        }
    }

    fn places(&self, layout: &OperatorLayout, _cx: &Context) -> Places<Message> {
        let motion = Message::Give(Order::SwitchMotion);
        Places::default()
            .controls(
                layout.buttons[0],
                Shape::Buttons,
                [
                    Message::Close,
                    Message::ListTurns,
                    Message::ListStock,
                    Message::Export,
                    Message::AskToReset,
                ],
            )
            .controls(
                layout.buttons[1],
                Shape::Buttons,
                [motion, Message::Give(Order::SetUp), Message::Settings, Message::Quit],
            )
            .controls(layout.pager, Shape::Rows, [Message::Page(Turn::Up)])
            .controls(layout.scores, Shape::Rows, (0..HIGH_SCORES).map(Message::AskToRemove))
    }

    fn render(
        &self,
        layout: &OperatorLayout,
        _focus: Focus<Message>,
        cx: &Context,
        buffer: &mut Buffer,
    ) {
        let (ledger, palette) = (&cx.engine.progress().stall, &cx.palette);
        layout.frame.render(self.profile().title, palette, buffer);
        line(day::summary(ledger), Role::Gold, palette).bold().render(layout.day, buffer);
        line(day::money(ledger, &cx.engine.rules().stall).unwrap_or_default(), Role::Text, palette)
            .render(layout.money, buffer);
        let prizes = self.prizes_on_page(layout.prizes.width, cx);
        table(&prizes.0, palette).render(layout.prizes, buffer);
        let receipts =
            ledger.receipts().flat_map(|receipt| wrap(&day::receipt(receipt), layout.prizes.width));
        for (row, receipt) in layout.prizes.rows().skip(prizes.rows() + 2).zip(receipts) {
            line(receipt, Role::Text, palette).render(row, buffer);
        }
        let heading = if ledger.scores().is_empty() { day::NO_SCORES } else { day::REMOVE_A_NAME };
        line(format!(" {heading}"), Role::Muted, palette).render(layout.scores_heading, buffer);
    }
}
