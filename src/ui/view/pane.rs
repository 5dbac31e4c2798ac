//! Hosts one view: it keeps the focus, and turns keys and clicks into messages.

use std::convert::Infallible;
use std::marker::PhantomData;

use ratatui::layout::{Position, Rect};

use super::arrangement::Arrangement;
use super::contract::{Reply, View};
use super::exchange::{Answer, Areas, Drawing, Event, PressControl};
use super::layer::{Dialog, EventResult, Layer, Pane};
use super::profile::{Profile, ViewKind};
use crate::cues::time::{RealTime, StageTime};
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::input::bindings::{Binding, OpensOn, lookup};
use crate::ui::input::directions::neighbour;
use crate::ui::input::event::{Key, Mouse};
use crate::ui::input::focus::{Effect, TabOrder};
use crate::ui::input::global::{self, Command, GlobalCommand};
use crate::ui::outline::{Content, ControlOutline, Outline};
use crate::wording::{self, status as words};

/// Opens a dialog. `wrap` makes its answer into a message of the view that opens it.
pub fn ask<V: View, M: PartialEq + 'static, A>(
    view: V,
    wrap: impl Fn(V::Answer) -> M + 'static,
) -> Reply<M, A> {
    let pane = Pane::answering(view, move |answer| Command::own(wrap(answer)));
    Reply::Ask(Dialog { layer: Box::new(pane), message: PhantomData })
}

/// Opens a dialog or a page that closes with no answer.
pub fn open<V: View<Answer = Infallible>, M, A>(view: V) -> Reply<M, A> {
    Reply::Ask(Dialog { layer: Box::new(Pane::new(view)), message: PhantomData })
}

impl<V: View> Pane<V> {
    pub fn new(view: V) -> Self {
        Self { view, focus: None, pressed: None, wrap_answer: None }
    }

    /// Hosts a dialog whose answer is passed through `wrap` to the layer below.
    pub fn answering<M: 'static>(view: V, wrap: impl Fn(V::Answer) -> M + 'static) -> Self {
        let wrap_answer = move |answer: Answer| -> Option<Answer> {
            let answer = answer.downcast().ok()?;
            Some(Box::new(wrap(*answer)))
        };
        Self { wrap_answer: Some(Box::new(wrap_answer)), ..Self::new(view) }
    }

    pub fn set_focus(&mut self, control: Option<V::Message>) {
        self.focus = control.map(Command::own);
    }
}

impl Layer {
    /// Returns the global bindings that apply to this view.
    fn global_bindings(&self, cx: &Context) -> Vec<Binding<GlobalCommand>> {
        let profile = self.view.profile();
        let settings = cx.engine.settings();
        let is_menu = profile.kind == ViewKind::Menu;
        let mut bindings = Vec::new();
        if profile.setup.is_some() {
            bindings.push(global::odds());
        }
        if profile.has_rounds {
            bindings.extend(global::every_game(cx.clock.is_paused(), settings.speed));
        }
        if !cx.unattended && !profile.kind.is_box() {
            bindings.push(global::predict(cx.engine.theory()));
            bindings.push(global::sound(settings.sound));
            if cx.host.has_line_mode {
                bindings.push(global::screen_reader(is_menu));
            }
            for &service in cx.host.services {
                bindings.push(global::service(service, profile.kind == ViewKind::Panel));
            }
        }
        if !cx.unattended && profile.kind != ViewKind::TextField {
            bindings.extend(global::everywhere(is_menu));
        }
        if !cx.host.can_quit {
            bindings.retain(|binding| binding.message() != Some(GlobalCommand::Quit));
        }
        bindings
    }

    /// Returns the view's own bindings, followed by the global ones. If the view's list ends with
    /// its way back, that stays at the end, unless there is nothing else for the focus to start on.
    /// A scan is slow, so it comes to the way back before the global bindings.
    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let mut bindings = self.view.bindings(cx);
        let has_others = bindings.len() > 1;
        let ends_with_way_back = has_others && !cx.engine.settings().scan;
        let back = bindings.pop_if(|last| ends_with_way_back && last.is_back());
        for binding in self.global_bindings(cx) {
            bindings.push(Binding { is_global: true, ..binding.map(Command::Global) });
        }
        if let Some(back) = back {
            bindings.push(back);
        }
        if !cx.engine.settings().shortcuts {
            for binding in &mut bindings {
                binding.keys.retain(|(key, _)| !key.is_shortcut());
            }
        }
        bindings
    }

    /// Returns whether the board has a stop in the Tab order. Scanning, in which the focus moves by
    /// itself, passes over a game's board and so starts on its main button.
    fn has_board(&self, cx: &Context) -> bool {
        let Profile { kind, is_picking, .. } = self.view.profile();
        let is_game = matches!(kind, ViewKind::Page | ViewKind::Kiosk);
        let is_passed_over = is_game && !is_picking && cx.engine.settings().scan;
        kind.has_board() && !is_passed_over
    }

    fn tab_order<'a>(&self, bindings: &'a [Binding<Command>], cx: &Context) -> TabOrder<'a> {
        let focus = if self.view.profile().is_picking { None } else { self.focus.clone() };
        TabOrder::new(bindings, self.has_board(cx), focus)
    }

    fn arrange(&self, areas: Areas, is_on_top: bool, cx: &Context) -> Arrangement {
        let bindings = self.bindings(cx);
        let focus = self.tab_order(&bindings, cx).focus();
        Arrangement::new(&self.view, &bindings, focus, areas, is_on_top, cx)
    }

    /// Describes the view. `placed` gives the cells of each control that is on show.
    fn outline(&self, contents: Vec<Content>, placed: &[(Command, Rect)], cx: &Context) -> Outline {
        let Profile { title, kind, is_picking, .. } = self.view.profile();
        let bindings = self.bindings(cx);
        let focused = self.tab_order(&bindings, cx).focus();
        let mut outline =
            Outline { title, is_dialog: kind.is_box(), contents, is_picking, ..Outline::default() };
        let mut board_keys = Vec::new();
        for (index, binding) in bindings.iter().enumerate() {
            let label = if binding.label.is_empty() { binding.help } else { binding.label.trim() };
            let keys = binding.keys_name();
            let Some(command) = binding.message() else {
                board_keys.push(words::key_hint(&keys, label));
                continue;
            };
            if binding.is_main && !keys.is_empty() {
                board_keys.push(words::key_hint(&keys, label));
            }
            if focused.as_ref() == Some(&command) {
                outline.focus = Some(outline.controls.len());
            }
            // The page comes after the bottom bar, and has the larger of the two controls.
            let place = placed.iter().rfind(|(other, _)| *other == command);
            outline.controls.push(ControlOutline {
                binding: index,
                label: label.into(),
                value: binding.value().map(String::from),
                area: place.map(|(_, area)| *area),
            });
        }
        outline.board_keys = self.has_board(cx).then_some(board_keys);
        outline
    }

    fn handle_key(&mut self, key: Key, areas: Areas, cx: &mut Context) -> EventResult {
        let presses_keypad = self.view.profile().kind == ViewKind::TextField
            && self.focus.is_some()
            && key == Key::SPACE;
        if !presses_keypad && let Some(typed) = self.view.typing(key) {
            self.focus = None;
            return self.perform(typed, cx).unwrap_or(EventResult::Done);
        }
        let bindings = self.bindings(cx);
        let order = self.tab_order(&bindings, cx);
        if let Some(typed) = key.typed()
            && let Some(control) = order.focused()
            && control.opens_on.includes(typed)
            && let Some(command) = control.message()
        {
            return self.start_typing(command, typed, cx);
        }
        if key.is_arrow() && self.view.profile().kind == ViewKind::Menu {
            let controls = self.arrange(areas, true, cx).controls;
            let next = order.focus().and_then(|focus| neighbour(&controls, &focus, key));
            if next.is_some() {
                self.focus = next;
                return EventResult::Nothing;
            }
        }
        let effect = order.press(key).or_else(|| lookup(&bindings, key).map(Effect::Send));
        match effect {
            Some(Effect::Send(command)) => {
                if let Some(result) = self.perform(command, cx) {
                    return result;
                }
                // An arrow that had no use on the board moves the focus to the controls.
                if key.is_arrow() && order.focus().is_none() {
                    self.focus = order.beyond_board(key);
                }
                return EventResult::Done;
            }
            Some(Effect::Focus(_)) if key == Key::Tab && cx.engine.settings().scan => {
                self.focus = order.next_scanned();
            }
            Some(Effect::Focus(focus)) => self.focus = focus,
            None if key.is_arrow() => self.focus = order.beyond_board(key),
            None => {}
        }
        EventResult::Nothing
    }

    /// Presses a control that opens a text field, and types the first character into that field.
    fn start_typing(&mut self, press: Command, typed: char, cx: &mut Context) -> EventResult {
        let mut result = self.perform(press, cx).unwrap_or(EventResult::Done);
        if let EventResult::Open(field) = &mut result {
            field.handle(Event::Typed(typed), cx);
        }
        result
    }

    fn handle_mouse(
        &mut self,
        mouse: Mouse,
        at: Position,
        areas: Areas,
        cx: &mut Context,
    ) -> EventResult {
        let target = self.arrange(areas, true, cx).target_at(at);
        let under = target.as_ref().map(|target| target.click.clone());
        let wheel = target.and_then(|target| target.wheel);
        let effect = match mouse {
            Mouse::Press => {
                self.pressed = under;
                None
            }
            // Sliding off before letting go takes the click back.
            Mouse::Release => self.pressed.take().filter(|pressed| Some(pressed) == under.as_ref()),
            Mouse::WheelDown => wheel.map(|[down, _]| down),
            Mouse::WheelUp => wheel.map(|[_, up]| up),
            Mouse::Move => None,
        };
        let command = match effect {
            Some(Effect::Send(command)) => command,
            Some(Effect::Focus(focus)) => {
                self.focus = focus;
                return EventResult::Done;
            }
            None => return EventResult::Nothing,
        };
        if self.view.profile().kind.has_board() {
            self.focus = None;
        }
        self.perform(command, cx).unwrap_or(EventResult::Done)
    }

    /// Carries out a command. It returns `None` if the view had no use for the command.
    fn perform(&mut self, command: Command, cx: &mut Context) -> Option<EventResult> {
        cx.message = None;
        let result = match command {
            Command::Own(message) => self.view.update(&message, cx)?,
            Command::Global(command) => EventResult::Global(command),
        };
        let EventResult::Answer(answer) = result else { return Some(result) };
        let wrapped = self.wrap_answer.as_ref().and_then(|wrap| wrap(answer));
        Some(wrapped.map_or(EventResult::Close, EventResult::Answer))
    }
}

/// Returns the prompt that says how to work the control that has the focus.
fn control_prompt(focused: &Binding<Command>, cx: &Context) -> Status {
    if cx.engine.settings().scan {
        Status::plain(words::SCANNING)
    } else if focused.turns().is_some() {
        Status::plain(words::ON_A_DIAL)
    } else {
        Status::plain(words::ON_A_BUTTON)
    }
}

// Most of these pass on the methods of [`View`] that have the same names.
impl Layer {
    pub fn profile(&self) -> Profile {
        self.view.profile()
    }

    /// Returns whether a letter would begin the text of the control that has the focus.
    pub fn opens_on_letters(&self, cx: &Context) -> bool {
        let bindings = self.bindings(cx);
        let focused = self.tab_order(&bindings, cx).focused();
        focused.is_some_and(|control| control.opens_on == OpensOn::Letters)
    }

    pub fn about(&self, cx: &Context) -> String {
        self.view.about(cx)
    }

    /// Returns the bindings, each with its own index in the list as its message.
    pub fn controls(&self, cx: &Context) -> Vec<Binding<usize>> {
        self.bindings(cx)
            .into_iter()
            .enumerate()
            .map(|(index, binding)| binding.map(|_| index))
            .collect()
    }

    pub fn status(&self, cx: &Context) -> Option<Status> {
        let status = self.view.status(cx);
        if self.focus.is_none() && self.has_board(cx) {
            return status;
        }
        let bindings = self.bindings(cx);
        let Some(focused) = self.tab_order(&bindings, cx).focused() else { return status };
        match status {
            // A prompt is about the board's keys, which do not work while a control has the focus.
            Some(status) if status.is_prompt => Some(control_prompt(focused, cx)),
            Some(news) => Some(news),
            None => match focused.message()? {
                Command::Own(control) => self.view.note(&control, cx).map(Status::plain),
                Command::Global(GlobalCommand::ScreenReader) => {
                    Some(Status::plain(wording::settings::SCREEN_READER_NOTE))
                }
                Command::Global(_) => None,
            },
        }
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) -> EventResult {
        let command = match event {
            Event::Key(key, areas) => return self.handle_key(key, areas, cx),
            Event::Mouse(mouse, at, areas) => return self.handle_mouse(mouse, at, areas, cx),
            Event::Typed(typed) => self.view.typing(Key::Char(typed)),
            Event::Entered => {
                self.focus = None;
                None
            }
            Event::Text(text) => {
                self.view.set_text(&text);
                cx.message = None;
                None
            }
            Event::Focus(control) => {
                let bindings = self.bindings(cx);
                self.focus = control.and_then(|index| bindings.get(index)?.message());
                None
            }
            Event::Press(index) => self.bindings(cx).get(index).and_then(Binding::message),
            Event::Answered(answer) => match answer.downcast::<PressControl>() {
                Ok(press) => {
                    let PressControl(index) = *press;
                    return self.handle(Event::Press(index), cx);
                }
                Err(answer) => answer.downcast().ok().map(|command| *command),
            },
            Event::Uncovered => None,
            Event::Due => match self.view.take_due() {
                Some(command) => Some(command),
                None => return EventResult::Nothing,
            },
        };
        let Some(command) = command else { return EventResult::Done };
        self.perform(command, cx).unwrap_or(EventResult::Done)
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.view.tick(cx);
    }

    pub fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.view.wake(cx)
    }

    pub fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.view.next_beat(after)
    }

    pub fn holdings(&self, cx: &Context) -> Holdings {
        self.view.holdings(cx)
    }

    /// Lays the layer out. Only the layer on top has a focus and a bottom bar.
    pub fn draw(&self, areas: Areas, is_on_top: bool, cx: &Context) -> Drawing {
        let Arrangement { mut drawing, controls, contents, .. } =
            self.arrange(areas, is_on_top, cx);
        drawing.outline = contents.map(|contents| self.outline(contents, &controls, cx));
        drawing
    }
}
