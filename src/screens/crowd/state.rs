//! The state of the crowd, and its messages.

use super::chart::Chart;
use super::counts::Count;
use crate::cues::time::{RealTime, StageTime};
use crate::model::amount::Amount;
use crate::model::crowd::{Counts, Crowd, CrowdPlan, Exact, History, Moment};
use crate::model::games::Setup;
use crate::model::refusal::Refusal;
use crate::scene::Role;
use crate::ui::context::Context;
use crate::ui::dialogs::TextField;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::crowd as words;

/// How long a crowd takes to play out.
const LENGTH: StageTime = StageTime(8.0);
/// Figures change no faster than this, so that they never flash.
const FIGURE_GAP: RealTime = RealTime(0.34);

pub struct CrowdScreen {
    pub(super) setup: Setup,
    pub(super) plan: CrowdPlan,
    /// `None` where it would take too long.
    pub(super) exact: Option<Exact>,
    /// With when it began.
    pub(super) run: Option<(History, RealTime)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanDial {
    Players,
    Purse,
    Goal,
    Rounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Start,
    Turn(PlanDial, DialTurn),
    Ask(PlanDial),
    Set(CrowdPlan),
    Back,
}

pub(super) const DIALS: [PlanDial; 4] =
    [PlanDial::Players, PlanDial::Purse, PlanDial::Goal, PlanDial::Rounds];

impl CrowdScreen {
    pub fn new(setup: Setup, cx: &Context) -> Result<Self, Refusal> {
        let plan = CrowdPlan::usual(cx.engine.rules().starting_credits);
        let exact = Crowd::new(&cx.engine.odds(setup), plan, cx.engine.seed(), 0)?
            .exact(Crowd::QUICK_BUDGET);
        Ok(Self { setup, plan, exact, run: None })
    }

    /// A purse that is raised to the goal does away with it.
    pub(super) fn set(&mut self, mut plan: CrowdPlan, cx: &Context) {
        plan.goal.take_if(|goal| plan.purse > self.plan.purse && *goal <= plan.purse);
        let crowd = Crowd::new(&cx.engine.odds(self.setup), plan, cx.engine.seed(), 0);
        (self.plan, self.exact, self.run) =
            (plan, crowd.ok().and_then(|crowd| crowd.exact(Crowd::QUICK_BUDGET)), None);
    }

    /// A goal is stepped only above the purse. Below that, there is none.
    pub(super) fn turned(&self, dial: PlanDial, turn: DialTurn) -> CrowdPlan {
        let (plan, amount) = (self.plan, |now: Amount| {
            Amount::whole(turn.round_figure(now.whole_part(), Amount::LARGEST.whole_part()).max(1))
        });
        match dial {
            PlanDial::Players => CrowdPlan {
                players: turn.round_figure(plan.players, CrowdPlan::WATCHED_PLAYERS.max),
                ..plan
            },
            PlanDial::Purse => CrowdPlan { purse: amount(plan.purse), ..plan },
            PlanDial::Goal => CrowdPlan {
                goal: Some(amount(plan.goal.unwrap_or(plan.purse)))
                    .filter(|&goal| goal > plan.purse),
                ..plan
            },
            PlanDial::Rounds => CrowdPlan {
                rounds: turn.round_figure(plan.rounds, CrowdPlan::WATCHED_ROUNDS.max),
                ..plan
            },
        }
    }

    pub(super) fn ask(&self, dial: PlanDial) -> Reply<Message> {
        let plan = self.plan;
        match dial {
            PlanDial::Players => ask(
                TextField::number(words::HOW_MANY, CrowdPlan::WATCHED_PLAYERS),
                move |players| Message::Set(CrowdPlan { players, ..plan }),
            ),
            PlanDial::Purse => ask(
                TextField::new(words::WHICH_PURSE, words::AMOUNT_HINT, CrowdPlan::parse_amount)
                    .with_signs("."),
                move |purse| Message::Set(CrowdPlan { purse, ..plan }),
            ),
            PlanDial::Goal => ask(
                TextField::new(words::GOAL_IN_CREDITS, words::GOAL_HINT, CrowdPlan::parse_goal)
                    .with_signs("."),
                move |goal| Message::Set(CrowdPlan { goal, ..plan }),
            ),
            PlanDial::Rounds => {
                ask(TextField::number(words::HOW_LONG, CrowdPlan::WATCHED_ROUNDS), move |rounds| {
                    Message::Set(CrowdPlan { rounds, ..plan })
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

    pub(super) fn is_running(&self, cx: &Context) -> bool {
        self.run.is_some() && self.shown(cx.time, cx) < 1.0
    }

    /// What the figures tell of.
    pub(super) fn moment(&self, cx: &Context) -> Option<&Moment> {
        let (History { moments }, began) = self.run.as_ref()?;
        let reading = *began + FIGURE_GAP * ((cx.time - *began).0 / FIGURE_GAP.0).floor();
        let shown = if self.is_running(cx) { self.shown(reading, cx) } else { 1.0 };
        moments.get((shown * (moments.len() - 1) as f32) as usize)
    }

    pub(super) fn chart(&self, cx: &Context) -> Chart<'_> {
        let moments = self.run.as_ref().map_or(&[][..], |(history, _)| &history.moments);
        Chart { game: self.setup.game(), plan: self.plan, moments, shown: self.shown(cx.time, cx) }
    }

    pub(super) fn counts(&self, cx: &Context) -> Vec<Count> {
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
