//! The crowd's messages, and its counts.

use std::convert::Infallible;

use super::chart::Chart;
use super::counts::{Count, counts};
use crate::cues::time::{NEXT_FRAME, RealTime, StageTime};
use crate::model::amount::Amount;
use crate::model::crowd::{Counts, Crowd, Exact, History, Moment, Plan};
use crate::model::games::Setup;
use crate::model::number::Grouped;
use crate::model::refusal::Refusal;
use crate::repeats::Press;
use crate::scene::Role;
use crate::screens::parts::sky::open_air;
use crate::ui::components::{Readout, Tone, card};
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::Field;
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::steps::Turn;
use crate::ui::layout::{Node, Span, column, overlaid, row, slack, whole};
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ask};
use crate::wording::{controls, crowd as words};

/// How long a crowd takes to play out.
const LENGTH: StageTime = StageTime(8.0);
/// Figures change no faster than this, so that they never flash.
const FIGURE_GAP: RealTime = RealTime(0.34);

pub struct CrowdPage {
    setup: Setup,
    plan: Plan,
    /// `None` where it would take too long.
    exact: Option<Exact>,
    /// With when it began.
    run: Option<(History, RealTime)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Players,
    Purse,
    Goal,
    Rounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Start,
    Turn(Dial, Turn),
    Ask(Dial),
    Set(Plan),
    Back,
}

const DIALS: [Dial; 4] = [Dial::Players, Dial::Purse, Dial::Goal, Dial::Rounds];

impl CrowdPage {
    pub fn new(setup: Setup, cx: &Context) -> Result<Self, Refusal> {
        let plan = Plan::usual(cx.engine.rules().starting_credits);
        let exact = Crowd::new(&cx.engine.odds(setup), plan, cx.engine.seed(), 0)?
            .exact(Crowd::QUICK_BUDGET);
        Ok(Self { setup, plan, exact, run: None })
    }

    /// A purse that is raised to the goal does away with it.
    fn set(&mut self, mut plan: Plan, cx: &Context) {
        plan.goal.take_if(|goal| plan.purse > self.plan.purse && *goal <= plan.purse);
        let crowd = Crowd::new(&cx.engine.odds(self.setup), plan, cx.engine.seed(), 0);
        (self.plan, self.exact, self.run) =
            (plan, crowd.ok().and_then(|crowd| crowd.exact(Crowd::QUICK_BUDGET)), None);
    }

    /// A goal is stepped only above the purse. Below that, there is none.
    fn turned(&self, dial: Dial, turn: Turn) -> Plan {
        let (plan, amount) = (self.plan, |now: Amount| {
            Amount::whole(turn.round_figure(now.whole_part(), Amount::LARGEST.whole_part()).max(1))
        });
        match dial {
            Dial::Players => {
                Plan { players: turn.round_figure(plan.players, Plan::WATCHED_PLAYERS.max), ..plan }
            }
            Dial::Purse => Plan { purse: amount(plan.purse), ..plan },
            Dial::Goal => Plan {
                goal: Some(amount(plan.goal.unwrap_or(plan.purse)))
                    .filter(|&goal| goal > plan.purse),
                ..plan
            },
            Dial::Rounds => {
                Plan { rounds: turn.round_figure(plan.rounds, Plan::WATCHED_ROUNDS.max), ..plan }
            }
        }
    }

    fn ask(&self, dial: Dial) -> Reply<Message> {
        let plan = self.plan;
        match dial {
            Dial::Players => {
                ask(Field::number(words::HOW_MANY, Plan::WATCHED_PLAYERS), move |players| {
                    Message::Set(Plan { players, ..plan })
                })
            }
            Dial::Purse => ask(
                Field::new(words::WHICH_PURSE, words::AMOUNT_HINT, Plan::parse_amount)
                    .with_signs("."),
                move |purse| Message::Set(Plan { purse, ..plan }),
            ),
            Dial::Goal => ask(
                Field::new(words::GOAL_IN_CREDITS, words::GOAL_HINT, Plan::parse_goal)
                    .with_signs("."),
                move |goal| Message::Set(Plan { goal, ..plan }),
            ),
            Dial::Rounds => {
                ask(Field::number(words::HOW_LONG, Plan::WATCHED_ROUNDS), move |rounds| {
                    Message::Set(Plan { rounds, ..plan })
                })
            }
        }
    }

    /// How much of the crowd's play is on show at some time, from 0 to 1.
    fn shown(&self, time: RealTime, cx: &Context) -> f32 {
        self.run.as_ref().map_or(0.0, |&(_, began)| {
            if cx.is_still() { 1.0 } else { time.share(began, cx.real(LENGTH)) }
        })
    }

    fn is_running(&self, cx: &Context) -> bool {
        self.run.is_some() && self.shown(cx.time, cx) < 1.0
    }

    /// What the figures tell of.
    fn moment(&self, cx: &Context) -> Option<&Moment> {
        let (History { moments }, began) = self.run.as_ref()?;
        let reading = *began + FIGURE_GAP * ((cx.time - *began).0 / FIGURE_GAP.0).floor();
        let shown = if self.is_running(cx) { self.shown(reading, cx) } else { 1.0 };
        moments.get((shown * (moments.len() - 1) as f32) as usize)
    }

    fn chart(&self, cx: &Context) -> Chart<'_> {
        let moments = self.run.as_ref().map_or(&[][..], |(history, _)| &history.moments);
        Chart { game: self.setup.game(), plan: self.plan, moments, shown: self.shown(cx.time, cx) }
    }

    fn counts(&self, cx: &Context) -> Vec<Count> {
        const AT_THE_GOAL: usize = 1;
        let seen =
            words::in_order(self.moment(cx).map_or(Counts::default(), |moment| moment.counts));
        let exact =
            self.exact.and_then(|exact| cx.engine.theory().allows(words::in_order(exact.chances)));
        let count = |(ending, role): (usize, Role)| Count {
            name: words::NAMES[ending],
            role,
            players: seen[ending],
            seen: words::seen_share(seen[ending], self.plan.players),
            exact: words::exactly(exact.map(|chances| chances[ending])),
        };
        let endings = [Role::Pink, Role::Blue, Role::Green].into_iter().enumerate();
        endings
            .filter(|&(ending, _)| ending != AT_THE_GOAL || self.plan.goal.is_some())
            .map(count)
            .collect()
    }
}

impl View for CrowdPage {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::study(words::TITLE)
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let game = self.setup.game();
        Some(Status::plain(match self.moment(cx) {
            None if self.exact.is_none() && !cx.engine.theory().is_hidden() => {
                words::TOO_LONG.into()
            }
            None => words::plan(game, self.plan),
            Some(_) if self.is_running(cx) && self.chart(cx).scale().is_squeezed() => {
                words::SQUEEZED.into()
            }
            Some(moment) if self.is_running(cx) => words::so_far(game, moment.round, moment.median),
            Some(moment) => words::outcome(self.plan, moment.counts),
        }))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let dial = |dial| {
            let (caption, value) = match dial {
                Dial::Players => (controls::PLAYERS, Grouped(self.plan.players).to_string()),
                Dial::Purse => (controls::PURSE, self.plan.purse.to_string()),
                Dial::Goal => (
                    controls::GOAL,
                    self.plan.goal.map_or(words::NO_GOAL.into(), |goal| goal.to_string()),
                ),
                Dial::Rounds => (controls::CROWD_ROUNDS, Grouped(self.plan.rounds).to_string()),
            };
            Binding::dial(caption, value, |turn| Message::Turn(dial, turn))
                .typed(Message::Ask(dial))
        };
        let verb = if self.is_running(cx) { controls::SKIP } else { controls::START.label };
        let main = Binding::main(controls::START, Message::Start)
            .label(verb)
            .key(Key::Enter)
            .key(Key::SPACE);
        [main]
            .into_iter()
            .chain(DIALS.map(dial))
            .chain([Binding::back(controls::BACK, Message::Back)])
            .collect()
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Start if cx.press == Press::Held => {}
            Message::Start if self.is_running(cx) => {
                self.run.iter_mut().for_each(|(_, began)| *began = RealTime::LONG_AGO)
            }
            Message::Start => match cx.engine.gather_crowd(self.setup, self.plan) {
                Ok(crowd) => self.run = Some((crowd.history(), cx.time)),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Turn(dial, turn) => self.set(self.turned(dial, turn), cx),
            Message::Ask(dial) => return self.ask(dial),
            Message::Set(plan) => self.set(plan, cx),
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.is_running(cx).then_some(NEXT_FRAME)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let cx = ui.cx;
        let median = self.moment(cx).map_or(self.plan.purse.to_float(), |moment| moment.median);
        let median = Readout::new(words::MEDIAN, words::plain_number(median), Tone::Plain);
        let chart =
            overlaid(self.chart(cx).node(), |area, page| page.set_board_cursor(area.as_position()));
        let controls = column([
            whole(card(median.figure_only(ui.scale))).grow().optional(0),
            slack(),
            ui.dials(DIALS.map(Message::Ask)),
            ui.main_button(Message::Start).leading(),
        ]);
        let below = row([
            card(chart).with_width(Span::ANY).grow(),
            controls.node().with_width(Span::exactly(ui.scale.side_width())),
        ]);
        let page = column([
            counts(&self.counts(cx), ui.scale),
            below.node().with_height(Span::ANY).grow(),
        ]);
        open_air(page.node(), ui.scale)
    }
}
