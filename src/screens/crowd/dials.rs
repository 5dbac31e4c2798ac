//! The dials with which a crowd's plan is set.

use super::state::{CrowdScreen, Message, PlanDial};
use crate::model::amount::Amount;
use crate::model::crowd::CrowdPlan;
use crate::model::number::Grouped;
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::Binding;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::{controls, crowd as words};

impl CrowdScreen {
    pub(super) fn dial_binding(&self, dial: PlanDial) -> Binding<Message> {
        let (caption, value) = match dial {
            PlanDial::Players => (controls::PLAYERS, Grouped(self.plan.players).to_string()),
            PlanDial::Purse => (controls::PURSE, self.plan.purse.to_string()),
            PlanDial::Goal => match self.plan.goal {
                Some(goal) => (controls::GOAL, goal.to_string()),
                None => (controls::GOAL, words::NO_GOAL.into()),
            },
            PlanDial::Rounds => (controls::CROWD_ROUNDS, Grouped(self.plan.rounds).to_string()),
        };
        Binding::dial(caption, value, |turn| Message::Turn(dial, turn)).typed(Message::Ask(dial))
    }

    /// Returns the plan after one turn of a dial. A goal that is not above the purse is removed.
    pub(super) fn plan_after_turn(&self, dial: PlanDial, turn: DialTurn) -> CrowdPlan {
        let step_amount = |amount: Amount| {
            let credits = turn.round_figure(amount.whole_part(), Amount::MAX_PRICE.whole_part());
            Amount::whole(credits.max(1))
        };
        let mut plan = self.plan;
        match dial {
            PlanDial::Players => {
                plan.players = turn.round_figure(plan.players, CrowdPlan::WATCHED_PLAYERS.max);
            }
            PlanDial::Purse => plan.purse = step_amount(plan.purse),
            PlanDial::Goal => {
                let goal = step_amount(plan.goal.unwrap_or(plan.purse));
                plan.goal = (goal > plan.purse).then_some(goal);
            }
            PlanDial::Rounds => {
                plan.rounds = turn.round_figure(plan.rounds, CrowdPlan::WATCHED_ROUNDS.max);
            }
        }
        plan
    }

    /// Opens a field in which to type a dial's value.
    pub(super) fn ask_for_value(&self, dial: PlanDial) -> Reply<Message> {
        let plan = self.plan;
        match dial {
            PlanDial::Players => {
                let field = TextField::number(words::HOW_MANY, CrowdPlan::WATCHED_PLAYERS);
                ask(field, move |players| Message::Set(CrowdPlan { players, ..plan }))
            }
            PlanDial::Purse => {
                let field =
                    TextField::new(words::WHICH_PURSE, words::AMOUNT_HINT, CrowdPlan::parse_amount);
                ask(field.with_signs("."), move |purse| Message::Set(CrowdPlan { purse, ..plan }))
            }
            PlanDial::Goal => {
                let field =
                    TextField::new(words::GOAL_IN_CREDITS, words::GOAL_HINT, CrowdPlan::parse_goal);
                ask(field.with_signs("."), move |goal| Message::Set(CrowdPlan { goal, ..plan }))
            }
            PlanDial::Rounds => {
                let field = TextField::number(words::HOW_LONG, CrowdPlan::WATCHED_ROUNDS);
                ask(field, move |rounds| Message::Set(CrowdPlan { rounds, ..plan }))
            }
        }
    }
}
