//! The workshop's controls, and where each message leads.

use std::convert::Infallible;

use super::forecast::forecast;
use super::page::WorkshopPage;
use super::preview::preview;
use super::state::{Message, WorkshopScreen};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::number::next_around;
use crate::model::rules::field::{PrizePart, RuleField};
use crate::model::stall::forecaster::Forecaster;
use crate::ui::context::Context;
use crate::ui::dialogs::TextField;
use crate::ui::forms::on_screen::{self, Performed};
use crate::ui::forms::workshop::{Action, Request};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, WindowSize};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind, ask};
use crate::wording::{controls, stall_setup, status, workshop as words};

impl WorkshopScreen {
    /// Does what the form has asked of the screen.
    fn carry_out(&mut self, request: Request, cx: &mut Context) -> Reply<Message> {
        match request {
            Request::Play(setup) => return Reply::Visit(Entrance::Game(setup)),
            Request::OpenStall => return ask_for_pin(cx.engine.stall().choices().pin.clone()),
            Request::ShowNewRules => {
                if let Some(subject) = cx.engine.attractions().first_changed(cx.engine.rules()) {
                    self.form.subject = subject;
                }
            }
            Request::ShowNewSubject => {
                self.page = 0;
                if self.form.is_for_stall() {
                    cx.engine.workshop_mut().offer_example_stall();
                }
            }
            Request::SwitchSound => return Reply::Global(GlobalCommand::Sound),
            Request::Close => return Reply::Close,
        }
        Reply::Done
    }

    /// Explains the control that has the focus, or warns of a shortage if it bears on the stock.
    /// A prize that cannot be won comes before either.
    fn note_for_stall(&self, control: Option<&Action>, cx: &Context) -> String {
        if self.form.is_fitting() {
            return status::WORKING_IT_OUT.into();
        }
        if let Some(warning) = self.unwinnable(cx) {
            return warning;
        }
        let is_about_stock = matches!(
            control,
            Some(
                Action::AskValue(RuleField::Prize(_, PrizePart::Stock) | RuleField::Visitors)
                    | Action::AskToOpenStall
            )
        );
        if is_about_stock && let Some(shortage) = self.shortage(cx) {
            return shortage;
        }
        match control {
            Some(Action::AskToOpenStall) => stall_setup::HOW_TO_BEGIN.into(),
            Some(Action::Fit) => stall_setup::FIT_NOTE.into(),
            Some(Action::AskValue(RuleField::Visitors)) => stall_setup::BUY_NOTE.into(),
            Some(Action::SwitchOneButton) => stall_setup::ONE_BUTTON_NOTE.into(),
            Some(Action::AskValue(field) | Action::StepValue(field, _)) => note_for_value(*field),
            _ => stall_setup::BUY_NOTE.into(),
        }
    }

    /// Says how to begin until something has been changed, and then says whether the game is fair.
    fn note_for_game(&self, control: Option<&Action>, cx: &Context) -> String {
        let is_untouched = !cx.engine.workshop().draft().is_edited();
        match control {
            Some(Action::Try) if is_untouched => words::HOW_TO_BEGIN.into(),
            Some(Action::AskValue(field)) if is_untouched => note_for_value(*field),
            _ => words::verdict(&self.odds(cx), cx.engine.theory()),
        }
    }
}

fn note_for_value(field: RuleField) -> String {
    words::note(field).unwrap_or(words::HOW_TO_CHANGE).into()
}

/// Asks for a PIN. The form does not ask, because only the full screen can be locked. A stall
/// that was locked before its form was called up keeps `old_pin`, unless another is typed.
fn ask_for_pin(old_pin: Option<String>) -> Reply<Message> {
    let hint = if old_pin.is_some() { stall_setup::SAME_PIN_HINT } else { stall_setup::PIN_HINT };
    let read = move |text: &str| match text {
        "" => Ok(old_pin.clone()),
        digits => StallSettings::parse_pin(digits).map(Some),
    };
    let field = TextField::new(stall_setup::PIN, hint, read);
    ask(field, |pin| Message::OpenStall { pin })
}

/// Returns the button that makes a stall's stock last. A narrow column has room only for its words.
fn fit_button(ui: &Ui<Message>) -> Node<'static> {
    let fit = [Message::Form(Action::Fit)];
    let is_small = ui.scale.size == WindowSize::Small && !ui.scale.is_upright;
    if is_small { ui.buttons(fit) } else { ui.dials(fit) }
}

/// Gives a control of the form its key, and its place on the bottom bar.
fn with_shortcut(binding: Binding<Action>) -> Binding<Message> {
    let binding = match binding.message() {
        Some(Action::Try | Action::AskToOpenStall) => {
            binding.into_main().letter('t').rank(BarPriority::IfRoom)
        }
        Some(Action::Fit) => binding.letter('m').rank(BarPriority::IfRoom),
        Some(Action::ListRules) => binding.letter('r'),
        Some(Action::StepSubject(_)) => binding.letter('g'),
        Some(Action::AskName) => binding.key(Key::Ctrl('s')).rank(BarPriority::Always),
        Some(Action::Close) => binding.key(Key::Esc).rank(BarPriority::Always),
        _ => binding,
    };
    binding.map(Message::Form)
}

impl View for WorkshopScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile { shows_holdings: false, ..Profile::new(self.form.title(), ViewKind::Panel) }
    }

    fn about(&self, _cx: &Context) -> String {
        self.form.about().into()
    }

    fn note(&self, control: &Message, cx: &Context) -> Option<String> {
        let action = match control {
            Message::Form(action) => Some(action),
            Message::Page(_) | Message::OpenStall { .. } => None,
        };
        if self.form.is_for_stall() {
            Some(self.note_for_stall(action, cx))
        } else {
            Some(self.note_for_game(action, cx))
        }
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let first = on_screen::bindings(self.form.first_rows(&cx.engine));
        let mut bindings: Vec<_> = first.into_iter().map(with_shortcut).collect();
        let pages = self.pages(cx).len();
        if pages > 1 {
            let page = controls::one_of(pages.min(self.page + 1), pages);
            bindings.push(Binding::dial(controls::PAGE, page, Message::Page));
        }
        bindings.extend(self.values_on_page(cx).into_iter().map(with_shortcut));
        let last = on_screen::bindings(self.form.last_rows());
        bindings.extend(last.into_iter().map(with_shortcut));
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Form(action) => {
                match on_screen::perform(&mut self.form, action, Message::Form, cx) {
                    Performed::Reply(reply) => reply,
                    Performed::Request(request) => self.carry_out(request, cx),
                }
            }
            Message::Page(turn) => {
                let pages = self.pages(cx).len();
                self.page = next_around(self.page.min(pages - 1), pages, turn.is_up());
                Reply::Done
            }
            Message::OpenStall { pin } => {
                let settings = self.form.open_stall(pin, &mut cx.engine);
                Reply::Go(Entrance::Stall(settings))
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.form.go_on_fitting(&mut cx.engine) {
            Some(Ok(news)) => cx.say(news),
            Some(Err(reason)) => cx.refuse(reason),
            None => {}
        }
        if self.form.is_for_stall() {
            let rules = cx.engine.workshop().draft().rules();
            self.form.forecaster.work(rules, rules.stall.discs, Forecaster::SLICE);
        }
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        let is_forecasting = self.form.is_for_stall() && self.outlook(cx).is_pending();
        (is_forecasting || self.form.is_fitting()).then_some(NEXT_FRAME)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let cx = ui.cx;
        let (name, preview) = if self.form.is_for_stall() {
            (controls::SET_UP.label, forecast(&self.outlook(cx), ui.scale, cx))
        } else {
            (words::TITLE, preview(self.form.subject, &self.odds(cx), ui.scale, cx))
        };
        let values = self.values_on_page(cx);
        let page = WorkshopPage {
            name,
            head: ui.controls([
                Message::Form(Action::ListRules),
                Message::Form(Action::StepSubject(DialTurn::Up)),
                Message::Page(DialTurn::Up),
            ]),
            fields: ui.controls(values.iter().filter_map(Binding::message).map(Message::Form)),
            preview,
            fit: fit_button(ui).only_if(self.form.is_for_stall()),
            save: ui.dials([Message::Form(Action::AskName)]),
            button: ui.main_button(Message::Form(self.form.main_action())),
            scale: ui.scale,
        };
        page.node()
    }
}
