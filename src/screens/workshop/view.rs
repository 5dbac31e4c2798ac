//! The workshop's controls, and where each message leads.

use super::forecast::forecast;
use super::page::WorkshopPage;
use super::preview::preview;
use super::stall::{self};
use super::state::{Message, WorkshopScreen, edit};
use crate::engine::Entrance;
use crate::model::number::next_around;
use crate::model::rules::field::PrizePart;
use crate::model::rules::field::RuleField;
use crate::model::rules::field::Subject;
use crate::ui::context::Context;
use crate::ui::dialogs::{List, Question};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ViewKind, ask};
use crate::wording::controls::{self};
use crate::wording::stall_setup;
use crate::wording::workshop as words;
use std::convert::Infallible;

impl View for WorkshopScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile {
            shows_holdings: false,
            ..Profile::new(
                if self.is_at_stall() { stall_setup::TITLE } else { words::TITLE },
                ViewKind::Panel,
            )
        }
    }

    fn about(&self, _cx: &Context) -> String {
        if self.is_at_stall() { stall_setup::ABOUT } else { words::ABOUT }.into()
    }

    fn note(&self, control: &Message, cx: &Context) -> Option<String> {
        let control = *control;
        let is_about_stock = matches!(
            control,
            Message::Ask(RuleField::Prize(_, PrizePart::Stock))
                | Message::Stall(stall::Message::AskToOpen | stall::Message::AskVisitors)
        );
        if is_about_stock && let Some(shortage) = self.set_up.shortage(cx) {
            return Some(shortage);
        }
        Some(match control {
            Message::Stall(stall::Message::AskToOpen) => stall_setup::HOW_TO_BEGIN.into(),
            Message::Stall(stall::Message::OneButton) => stall_setup::ONE_BUTTON_NOTE.into(),
            Message::Ask(field) | Message::Step(field, _) if self.is_at_stall() => {
                words::note(field).unwrap_or(words::HOW_TO_CHANGE).into()
            }
            _ if self.is_at_stall() => stall_setup::BUY_NOTE.into(),
            Message::Try if !cx.engine.workshop().draft().is_edited() => words::HOW_TO_BEGIN.into(),
            Message::Ask(field) if !cx.engine.workshop().draft().is_edited() => {
                words::note(field).unwrap_or(words::HOW_TO_CHANGE).into()
            }
            _ => words::verdict(&self.odds(cx), cx.engine.theory()),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let pages = self.pages(cx).len();
        let title = words::rules_are(&words::draft_title(&cx.engine));
        let mut table = vec![
            Binding::main(
                if self.is_at_stall() { controls::OPEN } else { controls::TRY },
                self.main(),
            )
            .letter('t')
            .rank(BarPriority::IfRoom),
            Binding::button(controls::RULES, Message::ListRules).label(title).letter('r'),
            Binding::dial(controls::GAME, words::subject(self.subject), Message::Subject)
                .letter('g'),
        ];
        let page = controls::one_of(pages.min(self.page + 1), pages);
        table.extend((pages > 1).then(|| Binding::dial(controls::PAGE, page, Message::Page)));
        table.extend(self.rows(cx));
        table.push(
            Binding::button(controls::SAVE, Message::AskName)
                .key(Key::Ctrl('s'))
                .rank(BarPriority::Always),
        );
        table.push(Binding::back(controls::MENU, Message::Back));
        table
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Try => {
                cx.engine.workshop_mut().try_draft();
                return Reply::Visit(Entrance::Game(
                    self.subject.game().usual_setup(cx.engine.rules()),
                ));
            }
            Message::ListRules => {
                self.offers = cx.engine.workshop().offers();
                return ask(
                    List::new(words::CHOOSE_RULES, self.offers.iter().map(words::offer).collect()),
                    Message::AskToChoose,
                );
            }
            Message::AskToChoose(offer) if cx.engine.workshop().draft().is_edited() => {
                return ask(
                    Question::confirm(controls::LEAVE_CHANGES, words::LOSE_CHANGES),
                    move |()| Message::Choose(offer),
                );
            }
            Message::AskToChoose(offer) | Message::Choose(offer) => {
                match cx.engine.workshop_mut().choose(&self.offers[offer]) {
                    Ok(()) => {
                        self.subject =
                            Subject::first_changed(cx.engine.rules()).unwrap_or(self.subject)
                    }
                    Err(failure) => cx.refuse(failure),
                }
            }
            Message::Subject(turn) => {
                (self.subject, self.page) = (
                    Subject::ALL
                        [next_around(self.subject as usize, Subject::ALL.len(), turn.is_up())],
                    0,
                );
            }
            Message::Page(turn) => {
                let pages = self.pages(cx).len();
                self.page = next_around(self.page.min(pages - 1), pages, turn.is_up());
            }
            Message::Step(field, turn) => edit(
                field,
                &field.value(cx.engine.workshop().draft().rules()).stepped(turn.is_up()),
                cx,
            ),
            Message::Ask(field) => return self.ask_field(field, cx),
            Message::Typed(field) => {
                self.typed.take().iter().for_each(|value| edit(field, value, cx))
            }
            Message::AskName => return self.ask_name(cx),
            Message::Named | Message::Save => match self.name() {
                Some(name)
                    if message == Message::Named && cx.engine.workshop().would_replace(&name) =>
                {
                    return ask(
                        Question::confirm(controls::REPLACE, &words::replace_question(&name)),
                        |()| Message::Save,
                    );
                }
                Some(name) => match cx.engine.workshop_mut().save_draft(&name) {
                    Ok(path) => cx.say(words::saved(&path)),
                    Err(failure) => cx.refuse(failure),
                },
                None => {}
            },
            Message::Stall(message) => return self.set_up.update(message, Message::Stall, cx),
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let cx = ui.cx;
        let (name, preview) = if self.is_at_stall() {
            let outlook = self.set_up.outlook(cx.engine.workshop().draft().rules());
            (controls::SET_UP.label, forecast(&outlook, self.set_up.visitors, ui.scale, cx))
        } else {
            (words::TITLE, preview(self.subject, &self.odds(cx), ui.scale, cx))
        };
        let page = WorkshopPage {
            name,
            head: ui.controls([
                Message::ListRules,
                Message::Subject(DialTurn::Up),
                Message::Page(DialTurn::Up),
            ]),
            fields: ui.controls(self.rows(cx).iter().filter_map(Binding::message)),
            preview,
            save: ui.dials([Message::AskName]),
            button: ui.main_button(self.main()),
            scale: ui.scale,
        };
        page.node()
    }
}
