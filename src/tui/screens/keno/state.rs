//! Keno's messages, and what each does.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::caller;
use super::cursor::Cursor;
use super::layout::KenoLayout;
use super::picker::{Choice, Picker};
use super::scene::KenoScene;
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::Setup;
use crate::model::games::ticket::{Picks, Spots, Wager};
use crate::model::limit::Limit;
use crate::model::number::Grouped;
use crate::model::refusal::Refusal;
use crate::model::round::Bet;
use crate::model::round::KenoBet;
use crate::repeats::Press;
use crate::scene::ornament::cursor_row;
use crate::scene::{Scene, Side};
use crate::tui::context::{Context, Status};
use crate::tui::dialogs::Field;
use crate::tui::input::bindings::{Binding, Rank};
use crate::tui::input::event::Key;
use crate::tui::input::steps::Turn;
use crate::tui::parts::rounds::{self, Rounds};
use crate::tui::view::{Focus, Places, Profile, Reply, Shape, View, ask};
use crate::wording::{self, controls, questions, refusals, status};

pub struct Keno {
    picks: Picks,
    wager: Wager,
    games: u64,
    cursor: Cursor,
    picker: Option<Picker>,
    rounds: Rounds<KenoBet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Draw,
    Typing(Typing),
    Walk(Side),
    /// As the next, but never for a held key.
    Mark,
    ToggleAtCursor,
    Toggle(u8),
    Pick,
    PickNext(Turn),
    PickThis,
    StopPicking,
    QuickPick,
    Clear,
    Spots(Turn),
    AskSpots,
    SetSpots(Spots),
    Wager(Turn),
    AskWager,
    SetWager(Wager),
    Games(Turn),
    AskGames,
    SetGames(u64),
    Refill,
    Back,
}

/// A key for the number that is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Letter(char),
    Delete,
    Finish,
    Cancel,
}

impl Keno {
    pub fn new(spots: Spots, cx: &Context) -> Self {
        let rules = &cx.engine.rules().keno;
        let (picks, cursor) = (rules.blank_ticket(spots), Cursor::new(rules.numbers()));
        Self {
            picks,
            wager: Wager::SMALLEST,
            games: 1,
            cursor,
            picker: None,
            rounds: Rounds::default(),
        }
    }

    fn draw(&mut self, cx: &mut Context) -> Reply<Message> {
        let bet = self.picks.ticket().map(|ticket| KenoBet { ticket, wager: self.wager });
        match bet.and_then(|bet| self.rounds.play(bet, self.games, cx)) {
            Err(_) if self.rounds.jackpot.take().is_some() => Reply::Done,
            Err(refusal) => rounds::refused(KenoBet::GAME, refusal, Message::Refill, cx),
            Ok(()) => Reply::Done,
        }
    }

    /// A change to the ticket clears the last draw. A refused one changes nothing.
    fn edit<T>(&mut self, cx: &mut Context, change: impl FnOnce(&mut Picks) -> Result<T, Refusal>) {
        match change(&mut self.picks) {
            Ok(_) => self.rounds.dismiss(cx),
            Err(refusal) => cx.refuse(refusal),
        }
    }

    fn type_number(&mut self, typing: Typing, cx: &mut Context) {
        match typing {
            Typing::Letter(letter) => self.cursor.type_in(letter),
            Typing::Delete => self.cursor.delete(),
            Typing::Cancel => self.cursor.typed.clear(),
            Typing::Finish => {
                let typed = std::mem::take(&mut self.cursor.typed);
                self.edit(cx, |picks| picks.mark_typed(&typed));
            }
        }
    }

    fn toggle(&mut self, number: u8, cx: &mut Context) {
        self.cursor.number = number;
        self.edit(cx, |picks| picks.toggle(number));
    }

    /// It ends by itself when a pick fills the ticket.
    fn pick(&mut self, cx: &mut Context) {
        let was_full = self.picks.missing() == 0;
        match self.picker.as_mut().map(Picker::choose) {
            Some(Choice::Number(number)) => self.toggle(number, cx),
            Some(Choice::Done) => self.picker = None,
            Some(Choice::Neither) | None => {}
        }
        self.picker.take_if(|_| !was_full && self.picks.missing() == 0);
    }

    /// Enter marks or unmarks until the ticket is full. Then it draws, unless the arrows have just
    /// led to a pick.
    fn enter_draws(&self) -> bool {
        let is_on_a_pick =
            self.cursor.has_walked && self.picks.numbers().contains(&self.cursor.number);
        (self.picks.missing() == 0 && !is_on_a_pick) || self.rounds.jackpot.is_some()
    }

    /// What Enter does while Tab and Enter pick, or else the way into that.
    fn picker_bindings(&self) -> Vec<Binding<Message>> {
        let Some(picker) = self.picker else {
            return vec![Binding::button(controls::PICK_BY_ROW, Message::Pick)];
        };
        let caption = match (picker.lit(), picker.is_in_a_row()) {
            (Some(number), true) if self.picks.numbers().contains(number.start()) => {
                controls::UNMARK
            }
            (Some(_), true) => controls::MARK,
            (Some(_), false) => controls::THIS_ROW,
            (None, true) => controls::OTHER_ROW,
            (None, false) => controls::DONE_PICKING,
        };
        [(caption, Key::Enter), (controls::NEXT, Key::Tab)]
            .map(|(caption, key)| Binding::board(caption, key).rank(Rank::Always))
            .into()
    }

    fn quick_pick(&mut self, cx: &mut Context) {
        self.rounds.dismiss(cx);
        if self.picks.missing() == 0 {
            self.picks.clear();
        }
        cx.engine.quick_pick(&mut self.picks);
    }

    /// The numbers that the keyboard is on.
    fn lit(&self) -> Option<RangeInclusive<u8>> {
        self.picker.map_or(Some(self.cursor.number..=self.cursor.number), Picker::lit)
    }

    fn set_spots(&mut self, spots: Spots, cx: &mut Context) {
        if spots != self.picks.spots() {
            self.rounds.dismiss(cx);
            self.picks.set_spots(spots);
        }
    }

    /// A wager may always come down, even while it is still beyond the purse.
    fn stepped_wager(&self, turn: Turn, cx: &Context) -> Result<Wager, Refusal> {
        let (now, held) = (self.wager.count(), cx.engine.shown_credits());
        let next = turn.round_figure(now, Wager::LARGEST);
        match turn {
            Turn::Down if self.wager == Wager::SMALLEST => Err(Refusal::ZeroWager),
            Turn::Down => Wager::new(next),
            // The whole purse is a step too.
            Turn::Up => Wager::new(if (now + 1..next).contains(&held.whole_part()) {
                held.whole_part()
            } else {
                next
            })?
            .within(held),
        }
    }

    fn set_wager(&mut self, wager: Wager, cx: &mut Context) {
        self.rounds.dismiss(cx);
        self.wager = wager;
    }
}

fn ask_spots(cx: &Context) -> Reply<Message> {
    let rules = cx.engine.rules().keno.clone();
    let offered: Vec<u8> = rules.offered_spots().map(Spots::count).collect();
    ask(
        Field::new(controls::SPOTS.label, refusals::runs(&offered), move |text| {
            rules.parse_spots(text)
        }),
        Message::SetSpots,
    )
}

fn ask_wager(cx: &Context) -> Reply<Message> {
    let held = cx.engine.shown_credits();
    let read = move |text: &str| Wager::parse(text)?.within(held);
    ask(Field::new(controls::WAGER.label, wording::rounds::balance(held), read), Message::SetWager)
}

impl View for Keno {
    type Message = Message;
    type Answer = Infallible;
    type Layout = KenoLayout;

    fn profile(&self) -> Profile {
        Profile {
            takes_paste: !self.cursor.typed.is_empty(),
            is_picking: self.picker.is_some(),
            ..Profile::game(Setup::Keno(self.picks.spots()))
        }
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        if !self.cursor.typed.is_empty() {
            return Some(Status::plain(status::typed_number(&self.cursor.typed)));
        }
        let running = self.rounds.status(cx, |shown| {
            let (draw, so_far) = (&shown.paid.round, caller::called(shown).len());
            draw.numbers[..so_far].last().map_or(status::DRAWING.into(), |&number| {
                status::called(number, so_far, draw.numbers.len(), draw.hits_among_first(so_far))
            })
        });
        running.or_else(|| {
            Some(Status::prompt(match self.picks.missing() {
                0 if self.picker.is_some() => status::UNMARK_ONE.into(),
                0 if !self.enter_draws() => status::enter_unmarks(self.cursor.number),
                0 => status::TICKET_FULL.into(),
                missing => status::still_to_pick(missing, self.picks.numbers().len()),
            }))
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        if self.picker.is_some() {
            let back = Binding::back(controls::BACK, Message::StopPicking);
            return self.picker_bindings().into_iter().chain([back]).collect();
        }
        let draws = self.enter_draws();
        let (drawing, marking) = if draws {
            (Some((Key::Enter, Message::Draw)), None)
        } else {
            (None, Some((Key::Enter, Message::Mark)))
        };
        let arrows = [
            (Key::Left, Side::Left),
            (Key::Up, Side::Up),
            (Key::Down, Side::Down),
            (Key::Right, Side::Right),
        ];
        let mut table = vec![
            self.rounds.main_binding(controls::DRAW, Message::Draw, cx).keys(drawing),
            Binding::board(controls::MARK, Key::SPACE)
                .keys([(Key::SPACE, Message::ToggleAtCursor)])
                .keys(marking)
                .rank(Rank::IfRoom),
            Binding::board(controls::MOVE, "←↑↓→")
                .keys(arrows.map(|(key, side)| (key, Message::Walk(side)))),
            Binding::dial(controls::SPOTS, self.picks.spots().count(), Message::Spots)
                .turned_by(['[', ']'])
                .typed(Message::AskSpots),
            Binding::dial(controls::WAGER, self.wager.credits(), Message::Wager)
                .turned_by(['-', '+'])
                .typed(Message::AskWager)
                .letter('w'),
            Binding::dial(controls::GAMES, Grouped(self.games), Message::Games)
                .typed(Message::AskGames)
                .letter('n'),
            Binding::button(controls::QUICK_PICK, Message::QuickPick)
                .letter('r')
                .rank(Rank::Always),
            Binding::button(controls::CLEAR_TICKET, Message::Clear).letter('c'),
            self.rounds.back_binding(Message::Back),
        ];
        table.splice(1..1, self.picker_bindings());
        table
    }

    fn typing(&self, key: Key) -> Option<Message> {
        let has_begun = !self.cursor.typed.is_empty();
        let typing = match key {
            Key::Tab if self.picker.is_some() => return Some(Message::PickNext(Turn::Up)),
            Key::BackTab if self.picker.is_some() => return Some(Message::PickNext(Turn::Down)),
            Key::Enter | Key::SPACE if self.picker.is_some() => return Some(Message::PickThis),
            Key::Enter | Key::Char(' ' | ',') if has_begun => Typing::Finish,
            Key::Esc if has_begun => Typing::Cancel,
            Key::Backspace if has_begun => Typing::Delete,
            _ => Typing::Letter(key.typed().filter(|letter| has_begun || letter.is_ascii_digit())?),
        };
        Some(Message::Typing(typing))
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        if !matches!(message, Message::Typing(_)) {
            self.cursor.typed.clear();
        }
        self.picker.take_if(|_| !matches!(message, Message::PickNext(_) | Message::PickThis));
        self.cursor.has_walked = false;
        let (at_cursor, spots) = (self.cursor.number, self.picks.spots());
        match message {
            Message::Draw => return self.draw(cx),
            Message::Typing(typing) => self.type_number(typing, cx),
            Message::Walk(side) => {
                return if self.cursor.walk(side) { Reply::Done } else { Reply::Unused };
            }
            Message::Mark if cx.press == Press::Held => {}
            Message::Pick => self.picker = Some(Picker::new(cx.engine.rules().keno.numbers())),
            Message::PickNext(turn) => {
                self.picker.iter_mut().for_each(|picker| picker.step(turn.is_up()))
            }
            Message::PickThis => self.pick(cx),
            Message::StopPicking => {}
            Message::Mark | Message::ToggleAtCursor => self.toggle(at_cursor, cx),
            Message::Toggle(number) => self.toggle(number, cx),
            Message::QuickPick => self.quick_pick(cx),
            Message::Clear => {
                self.rounds.dismiss(cx);
                self.picks.clear();
            }
            Message::Spots(turn) => {
                self.set_spots(cx.engine.rules().keno.spots_beside(spots, turn.is_up()), cx)
            }
            Message::AskSpots => return ask_spots(cx),
            Message::SetSpots(spots) => self.set_spots(spots, cx),
            Message::Wager(turn) => match self.stepped_wager(turn, cx) {
                Ok(wager) => self.set_wager(wager, cx),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::AskWager => return ask_wager(cx),
            Message::SetWager(wager) => self.set_wager(wager, cx),
            Message::Games(turn) => self.games = turn.round_figure(self.games, Limit::GAMES.max),
            Message::AskGames => {
                return ask(Field::number(questions::GAMES, Limit::GAMES), Message::SetGames);
            }
            Message::SetGames(games) => self.games = games,
            Message::Refill => rounds::refill(KenoBet::GAME, cx),
            Message::Back => return self.rounds.back(cx),
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.rounds.tick(cx);
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.rounds.wake(cx)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.rounds.next_beat(after)
    }

    fn layout(&self, area: Rect, cx: &Context) -> KenoLayout {
        let odds = cx.engine.odds(Setup::Keno(self.picks.spots()));
        let pay_lines = odds.outcomes.iter().filter(|outcome| !outcome.pays.is_zero()).count();
        KenoLayout::new(
            area,
            cx.palette.grain(),
            cx.engine.rules().keno.numbers(),
            pay_lines as u16,
        )
    }

    fn places(&self, layout: &KenoLayout, cx: &Context) -> Places<Message> {
        let places = layout
            .stand
            .places(Message::Draw, [Message::AskSpots, Message::AskWager, Message::AskGames])
            .controls(layout.buttons, Shape::Pills, [Message::QuickPick, Message::Clear])
            .cursor(
                cursor_row(
                    layout.number(self.lit().map_or(self.cursor.number, |lit| *lit.start())).into(),
                )
                .cells()
                .as_position(),
            );
        if self.rounds.jackpot.is_some() {
            return places.target(layout.stand.inside, Message::Draw, None);
        }
        let numbers = 1..=cx.engine.rules().keno.numbers();
        numbers.fold(places, |places, number| {
            places.target(layout.number(number), Message::Toggle(number), None)
        })
    }

    fn scene(&self, layout: &KenoLayout, focus: Focus<Message>, cx: &Context) -> Option<Scene> {
        let hover = (1..=cx.engine.rules().keno.numbers())
            .find(|&number| focus.hover == Some(Message::Toggle(number)));
        let cursor = self.lit().filter(|_| focus.on_board);
        Some(
            KenoScene {
                layout,
                picks: &self.picks,
                wager: self.wager,
                rounds: &self.rounds,
                cursor,
                hover,
                cx,
            }
            .describe(),
        )
    }
}
