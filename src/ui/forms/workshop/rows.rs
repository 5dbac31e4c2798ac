//! The rows of the workshop's form.

use super::{Action, WorkshopForm};
use crate::engine::Engine;
use crate::model::rules::Rules;
use crate::model::rules::field::{FieldValue, RuleField};
use crate::ui::forms::Row;
use crate::wording::{controls, stall_setup, workshop as words};

impl WorkshopForm {
    /// Returns the rows that come before the values.
    pub fn first_rows(&self, engine: &Engine) -> Vec<Row<Action>> {
        let main = if self.is_for_stall() {
            Row::button(controls::OPEN, self.main_action()).numbered(4, stall_setup::OPEN)
        } else {
            Row::button(controls::TRY, self.main_action()).numbered(4, controls::TRY.label)
        };
        let rules = Row::button(controls::RULES, Action::ListRules)
            .with_label(words::rules_are(&words::draft_title(engine)))
            .numbered(3, words::OTHER_RULES);
        let subject = words::subject(self.subject).into();
        let game =
            Row::choice(controls::GAME.label, subject, Action::StepSubject, Action::ListSubjects)
                .with_help(controls::GAME.help)
                .numbered(2, words::ANOTHER_GAME);
        let values = Row::line_only(Action::ListValues).numbered(1, words::CHANGE_VALUE);
        if engine.attractions().subjects().len() > 1 {
            vec![main, rules, game, values]
        } else {
            vec![main, rules, values]
        }
    }

    /// Returns the rows for the values, in groups that belong on one page.
    pub fn value_groups(&self, engine: &Engine) -> Vec<Vec<Row<Action>>> {
        let rules = engine.workshop().draft().rules();
        let mut groups = Vec::new();
        for fields in self.subject.fields(rules) {
            let mut rows = Vec::new();
            for field in fields {
                if field == RuleField::StartingCredits && !engine.attractions().uses_purse(rules) {
                    continue;
                }
                let row = value_row(field, rules);
                // These two go by a word, so that the listed values keep their numbers.
                match field {
                    RuleField::Currency => rows.push(row.called("currency")),
                    RuleField::Visitors => {
                        rows.extend(stall_rows(engine));
                        rows.push(row.called("visitors"));
                    }
                    _ => rows.push(row.listed()),
                }
            }
            groups.push(rows);
        }
        groups
    }

    /// Returns the rows that come after the values.
    pub fn last_rows(&self) -> Vec<Row<Action>> {
        let mut rows = Vec::new();
        if self.is_for_stall() {
            rows.push(Row::button(controls::FIT, Action::Fit).called("fit"));
            rows.push(Row::line_only(Action::AskForExample).called("example"));
        }
        rows.extend([
            Row::button(controls::SAVE, Action::AskName).numbered(5, controls::SAVE.label),
            Row::button(controls::MENU, Action::Close).numbered(6, controls::QUIT.label),
        ]);
        rows
    }
}

fn value_row(field: RuleField, rules: &Rules) -> Row<Action> {
    let label = words::label(field);
    let value = field.value(rules);
    let shown = words::value(&value);
    let ask = Action::AskValue(field);
    let step = |turn| Action::StepValue(field, turn);
    match value {
        FieldValue::Text(_) => Row::text(label, shown, ask),
        FieldValue::Switch(_) => Row::choice(label, shown, step, ask),
        _ => Row::number(label, shown, step, ask),
    }
}

/// Returns the rows for what an organiser chooses besides the rules.
fn stall_rows(engine: &Engine) -> [Row<Action>; 2] {
    let switch = |label, is_on, action: Action| {
        let value = words::value(&FieldValue::Switch(is_on));
        Row::choice(label, value, |_| action.clone(), action.clone())
    };
    let one_button = engine.stall().choices().one_button;
    [
        switch(stall_setup::ONE_BUTTON, one_button, Action::SwitchOneButton),
        switch(stall_setup::SOUND, engine.settings().sound, Action::SwitchSound).called("sound"),
    ]
}
