//! How many discs drop, and when.

use crate::cues::Cheer;
use crate::cues::time::{NEXT_FRAME, RealTime, STILL_GAP, StageTime};
use crate::model::games::galton::Galton;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::model::money::Totals;
use crate::model::number::Grouped;
use crate::model::odds::Tally;
use crate::model::refusal::Refusal;
use crate::repeats::Press;
use crate::screens::guess;
use crate::screens::parts::board::{DiscDrop, DiscDrops};
use crate::screens::parts::{celebration, rounds as paid};
use crate::ui::context::Holdings;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::Outlet;
use crate::wording::{controls, odds, questions, rounds, status};

/// Between endless single discs.
const ENDLESS_GAP: StageTime = StageTime(0.7);

/// How long a result is told while other discs are still falling.
const RESULT_TIME: StageTime = StageTime(0.6);

/// Figures change no faster than this, so that they never flash.
const READOUT_GAP: RealTime = RealTime(0.34);

/// What is dropped through, and from where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Plinko(DropSlot),
    Galton(Galton),
}

impl Source {
    pub fn setup(self) -> Setup {
        match self {
            Self::Plinko(from) => Setup::Plinko(from),
            Self::Galton(galton) => Setup::Galton(galton),
        }
    }

    pub fn board(self, cx: &Context) -> Board {
        match self {
            Self::Plinko(_) => cx.engine.rules().plinko.clone(),
            Self::Galton(galton) => galton.board(),
        }
    }

    pub fn is_galton(self) -> bool {
        matches!(self, Self::Galton(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Drop,
    /// Either way, it swaps Single Disc and Multi Disc.
    Mode(DialTurn),
    Count(DialTurn),
    AskCount,
    SetCount(u64),
    Endless,
    Clear,
    Guess,
    Refill,
    Leave,
}

/// What the figures say.
#[derive(Clone, Debug)]
pub struct Reading {
    taken: RealTime,
    source: Source,
    pub tally: Tally,
    pub holdings: Holdings,
    /// The pockets of the latest single discs, from the newest back.
    pub recent_pockets: Vec<usize>,
    /// What has landed of the latest drop, and its pocket if it was one disc.
    pub latest: Option<(Totals, Option<usize>)>,
}

pub struct Dropper {
    pub source: Source,
    pub many: bool,
    count: u64,
    /// When the next endless drop is due.
    endless: Option<StageTime>,
    pub drops: DiscDrops,
    pub reading: Reading,
}

impl Dropper {
    pub const DIALS: [Message; 2] = [Message::Mode(DialTurn::Up), Message::AskCount];

    pub fn new(source: Source) -> Self {
        let reading = Reading {
            taken: RealTime::LONG_AGO,
            source,
            tally: Tally::default(),
            holdings: Holdings::default(),
            recent_pockets: Vec::new(),
            latest: None,
        };
        Self {
            source,
            many: false,
            count: 100,
            endless: None,
            drops: DiscDrops::default(),
            reading,
        }
    }

    /// While discs fall, the header keeps pace with the cards.
    pub fn holdings(&self, cx: &Context) -> Holdings {
        if self.drops.have_landed() { cx.holdings() } else { self.reading.holdings }
    }

    fn discs(&self) -> u64 {
        if self.many { self.count } else { 1 }
    }

    /// The main button, then the game's `own` dials, then ours, then its `extra` buttons.
    pub fn bindings<M: Copy>(
        &self,
        wrap: fn(Message) -> M,
        own: impl IntoIterator<Item = Binding<M>>,
        extra: impl IntoIterator<Item = Binding<M>>,
        cx: &Context,
    ) -> Vec<Binding<M>> {
        let verb = if self.drops.running_shower().is_some() {
            controls::SKIP
        } else {
            controls::DROP.label
        };
        let main = Binding::main(controls::DROP, Message::Drop)
            .label(verb)
            .key(Key::Enter)
            .key(Key::SPACE);
        let (mode, other_mode) = if self.many {
            (controls::MULTI, controls::SINGLE)
        } else {
            (controls::SINGLE, controls::MULTI)
        };
        let endless = match self.endless {
            Some(_) => {
                Binding::button(controls::STOP_ENDLESS, Message::Endless).rank(BarPriority::Always)
            }
            None => Binding::button(controls::ENDLESS, Message::Endless),
        };
        let ours = [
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
        ];
        let leave = Binding::back(controls::MENU, wrap(Message::Leave));
        [main.map(wrap)]
            .into_iter()
            .chain(own)
            .chain(ours.map(|ours| ours.map(wrap)))
            .chain(extra)
            .chain(guess::binding(wrap(Message::Guess), cx))
            .chain([leave])
            .collect()
    }

    pub fn update<M: Copy + 'static>(
        &mut self,
        message: Message,
        wrap: fn(Message) -> M,
        cx: &mut Context,
    ) -> Reply<M> {
        match message {
            Message::Drop if self.drops.running_shower().is_some() => {
                self.drops.skip_showers(cx);
                self.endless = self.endless.map(|due| due.min(cx.now() + ENDLESS_GAP));
            }
            Message::Drop if cx.press == Press::Held && !self.is_free(cx) => {}
            Message::Drop => {
                if let Err(refusal) = self.drop(cx) {
                    return self.refused(refusal, wrap(Message::Refill), cx);
                }
            }
            Message::Refill => paid::refill(Game::Plinko, cx),
            Message::Mode(_) => self.many = !self.many,
            Message::Count(DialTurn::Down) if !self.many => return Reply::Unused,
            Message::Count(DialTurn::Up) if self.discs() == Limit::DISCS.max => {
                return Reply::Unused;
            }
            Message::Count(turn) => {
                self.set_count(turn.power_of_ten(self.discs(), Limit::DISCS.max))
            }
            Message::AskCount => {
                return ask(TextField::number(questions::DISCS, Limit::DISCS), move |count| {
                    wrap(Message::SetCount(count))
                });
            }
            Message::SetCount(count) => self.set_count(count),
            Message::Endless => self.endless = self.endless.xor(Some(cx.now())),
            Message::Clear => {
                self.clear_board(cx);
                cx.engine.lab_mut().clear_counts(self.source.setup());
                cx.say(odds::CLEARED);
            }
            Message::Guess => return guess::open(self.source.setup(), cx),
            Message::Leave => {
                self.endless = None;
                self.drops.land_all(celebration::LENGTH, cx);
                return Reply::Close;
            }
        }
        Reply::Done
    }

    /// One disc is Single Disc, which keeps the count for the next shower.
    fn set_count(&mut self, count: u64) {
        self.many = count > 1;
        if self.many {
            self.count = count;
        }
    }

    pub fn is_free(&self, cx: &Context) -> bool {
        self.source.is_galton() || cx.engine.rules().plinko.price().is_zero()
    }

    fn drop(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let dropped = match self.source {
            Source::Plinko(from) => cx.engine.arcade_mut().drop_plinko(from, self.discs())?,
            Source::Galton(galton) => cx.engine.arcade_mut().drop_galton(galton, self.discs()),
        };
        if dropped.shower.totals.rounds < self.discs() {
            cx.say(rounds::RAN_OUT);
        }
        self.drops.add(dropped, cx);
        if !self.is_free(cx) {
            // The price leaves the purse at once, however lately the figures were read.
            self.reading.holdings = cx.holdings();
        }
        Ok(())
    }

    /// The discs in the air land first, since the reason tells what is in the purse.
    fn refused<M: Copy + 'static>(
        &mut self,
        refusal: Refusal,
        refill: M,
        cx: &mut Context,
    ) -> Reply<M> {
        self.drops.land_all(StageTime::ZERO, cx);
        paid::refused(Game::Plinko, refusal, refill, cx)
    }

    /// Discs in the air are counted before they go.
    fn clear_board(&mut self, cx: &mut Context) {
        self.drops.land_all(StageTime::ZERO, cx);
        self.drops = DiscDrops::default();
    }

    pub fn change_board(&mut self, source: Source, cx: &mut Context) {
        if source != self.source {
            self.clear_board(cx);
            (self.source, self.endless) = (source, self.endless.map(|_| cx.now()));
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.endless.is_some_and(|due| due <= cx.now()) && cx.clock.is_moving() {
            let has_dropped = self.drop(cx).is_ok();
            let released = self.drops.latest().map_or(cx.now(), DiscDrop::last_release);
            self.endless = has_dropped.then_some(if cx.is_still() {
                cx.now() + STILL_GAP
            } else {
                released + ENDLESS_GAP
            });
        }
        if cx.skips_rounds() {
            self.drops.land_all(celebration::LENGTH, cx);
        }
        self.drops.advance(cx);
        if self.drops.have_landed()
            || self.reading.source != self.source
            || cx.clock.is_paused()
            || cx.time - self.reading.taken >= READOUT_GAP
        {
            let latest = self.drops.running_shower().or(self.drops.result());
            let latest =
                latest.map(|drop| (drop.landed(), drop.is_single().then(|| drop.lead().pocket())));
            let kept = self.reading.latest.filter(|_| !self.drops.have_landed());
            self.reading = Reading {
                taken: cx.time,
                source: self.source,
                tally: cx.engine.lab().played(self.source.setup()),
                holdings: cx.holdings(),
                recent_pockets: self.drops.recent_pockets(),
                latest: latest.or(kept),
            };
        }
    }

    /// Only a single disc is cheered: a shower's total is no surprise.
    pub fn cheer(&self, drop: &DiscDrop, cx: &Context) -> Cheer {
        if !drop.is_single() || self.source.is_galton() || cx.is_calm() {
            return Cheer::Nothing;
        }
        Cheer::of(&cx.engine.odds(drop.setup), drop.totals.won)
    }

    pub fn wake(&self, cx: &Context) -> Option<RealTime> {
        let is_cheering = self
            .drops
            .result()
            .is_some_and(|drop| cx.now() < drop.end() + self.cheer(drop, cx).length());
        match self.endless {
            _ if !cx.clock.is_moving() => None,
            Some(due) if cx.is_still() => Some(cx.real(due - cx.now())),
            Some(_) => Some(NEXT_FRAME),
            None => (is_cheering || self.drops.are_moving(cx.now())).then_some(NEXT_FRAME),
        }
    }

    pub fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.drops.leader(after)?.timeline.next_beat(after)
    }

    /// `None` before the first drop.
    pub fn status(&self, cx: &Context) -> Option<Status> {
        if let Some(leader) = self.drops.leader(cx.now()).filter(|_| cx.clock.is_paused()) {
            let hops =
                leader.timeline.passed().filter(|(_, cue)| cue.is_beat()).count().saturating_sub(1);
            return Some(Status::plain(status::turns_so_far(leader.path, hops)));
        }
        let is_news = |drop: &&DiscDrop| {
            self.drops.have_landed()
                || self.endless.is_some()
                || cx.now() < drop.end() + RESULT_TIME
        };
        if let (None, Some(drop)) =
            (self.drops.running_shower(), self.drops.result().filter(is_news))
        {
            let told = rounds::drop(
                drop.setup.game(),
                &self.source.board(cx),
                drop.lead(),
                drop.totals,
                Outlet::Screen,
            );
            return Some(Status::result(told, drop.totals.won > drop.totals.staked));
        }
        let falling = self.drops.running_shower().or(self.drops.latest())?;
        Some(Status::plain(status::dropping(falling.totals.rounds, falling.setup)))
    }
}
