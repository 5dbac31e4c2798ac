//! Tests of the engine as a front end uses it.

use super::Engine;
use super::run::Run;
use crate::model::amount::Amount;
use crate::model::games::{Game, Setup};
use crate::model::random::Seed;
use crate::model::refusal::Refusal;
use crate::model::round::SlotsBet;
use crate::model::rules::Rules;
use crate::model::tests::rules;
use crate::store::memory::MemoryStorage;
use crate::store::rules_files::RulesFile;
use crate::store::settings::Overrides;
use crate::store::{RulesSource, Store};
use crate::terminal::storage::DiskFiles;

const NOTHING_PAYS: &str =
    "slots.pays = { sum = 0, diagonal = 0, row = 0, column = 0, corners = 0 }";

fn engine(store: Store, seed: u64) -> Engine {
    Engine::new(store, Seed(seed), Overrides::default(), Box::new(DiskFiles::beside(None)))
}

fn load_own_rules(engine: &mut Engine, rules: Rules) {
    engine.replace_rules(rules.clone(), Some(RulesSource::File(rules.name)));
}

fn shown_credits(engine: &Engine) -> u64 {
    engine.arcade().shown_credits().whole_part()
}

fn spins_seen(engine: &Engine) -> u64 {
    engine.lab().played(Setup::Slots).rounds()
}

#[test]
fn a_round_is_settled_at_once_and_shown_only_when_revealed() {
    let mut engine = engine(Store::default(), 254);
    let id = engine.arcade_mut().play(&mut Run::new(SlotsBet, 1), 1).unwrap()[0].id;
    assert_eq!(engine.arcade().credits(), Amount::whole(110));
    assert_eq!(shown_credits(&engine), 99);
    assert_eq!(spins_seen(&engine), 0);

    engine.count_out(id, Amount::whole(4));
    assert_eq!(shown_credits(&engine), 103);
    assert_eq!(spins_seen(&engine), 0);

    engine.reveal(id);
    engine.reveal(id);
    assert_eq!(shown_credits(&engine), 110);
    assert_eq!(spins_seen(&engine), 1);
}

#[test]
fn a_run_pays_round_by_round_and_is_cut_short_with_the_reason() {
    let mut engine = engine(Store::default(), 1);
    load_own_rules(&mut engine, rules(&format!("starting_credits = 3\n{NOTHING_PAYS}")));
    let mut run = Run::new(SlotsBet, 9);
    assert_eq!(engine.arcade_mut().play(&mut run, 1).unwrap().len(), 1);
    assert_eq!(engine.arcade().credits(), Amount::whole(2));
    assert_eq!(run.left(), 8);
    assert_eq!(engine.arcade_mut().play(&mut run, u64::MAX).unwrap().len(), 2);
    let broke = Refusal::PriceBeyondPurse { price: Amount::whole(1), credits: Amount::ZERO };
    assert_eq!(run.left(), 0);
    assert_eq!(run.totals().rounds, 3);
    assert_eq!(run.cut_short(), Some(&broke));
    assert_eq!(engine.arcade_mut().play(&mut Run::new(SlotsBet, 1), 1).err(), Some(broke));
    engine.arcade_mut().refill(Game::Slots);
    assert_eq!(engine.arcade().credits(), Amount::whole(3));
}

#[test]
fn replaced_rules_bring_their_own_odds_and_progress_and_the_old_ones_keep_theirs() {
    for store in [MemoryStorage::default().open(), Store::default()] {
        let mut engine = engine(store, 254);
        engine.arcade_mut().play(&mut Run::new(SlotsBet, 1), 1).unwrap();
        let generation = engine.generation();
        let classic = engine.odds(Setup::Slots);
        load_own_rules(&mut engine, rules(&format!("starting_credits = 7\n{NOTHING_PAYS}")));
        engine.reveal_all();
        assert_ne!(engine.generation(), generation);
        assert_eq!(shown_credits(&engine), 7);
        assert_eq!(engine.odds(Setup::Slots).mean, 0.0);
        assert_eq!(spins_seen(&engine), 0);

        engine.load_rules(RulesFile::of_preset(Rules::default()));
        assert_eq!(shown_credits(&engine), 110);
        assert_eq!(engine.odds(Setup::Slots), classic);
    }
}

#[test]
fn a_stall_turn_is_shown_disc_by_disc_and_a_new_day_ends_it() {
    let mut engine = engine(Store::default(), 1);
    let from = engine.rules().plinko.middle();
    engine.stall_mut().begin_turn(2);
    let dropped = engine.stall_mut().drop_disc(from).unwrap();
    assert_eq!(engine.stall().turn().score(), Amount::whole(2));
    assert_eq!(engine.stall().shown_turn().score(), Amount::whole(0));
    engine.reveal(dropped.ids[0]);
    assert_eq!(engine.stall().shown_turn(), engine.stall().turn());
    engine.stall_mut().reset_day().unwrap();
    assert!(engine.stall_mut().drop_disc(from).is_none());
}

#[test]
fn free_trials_do_not_depend_on_how_the_work_is_spread() {
    let observe = |budget| {
        let mut engine = engine(Store::default(), 3);
        let spins = engine.lab().single_rounds(Setup::Slots);
        let mut trials = engine.lab().plan_trials(&spins, 300_000);
        while trials.left() > 0 {
            engine.lab_mut().run_trials(&mut trials, budget);
        }
        engine.lab().observed(&spins)
    };
    let sample = observe(777);
    let odds = Rules::default().slots.odds();
    assert_eq!(sample.tally, observe(u64::MAX).tally);
    let averages = sample.running_average(&odds);
    let (first_rounds, _) = averages[0];
    assert_eq!(first_rounds, 1.0);
    let mean_pay = sample.tally.mean_pay(&odds).unwrap();
    assert_eq!(averages.last().copied(), Some((300_000.0, mean_pay)));
    assert!(averages.len() < 500);
}

#[test]
fn what_one_window_has_played_is_there_for_the_next() {
    let storage = MemoryStorage::default();
    let mut first = engine(storage.open(), 254);
    first.load_rules(RulesFile::of_preset(Rules::default()));
    first.arcade_mut().play(&mut Run::new(SlotsBet, 1), 1).unwrap();
    first.change_settings(|settings| settings.sound = true);
    assert!(first.is_first_start());

    let mut second = engine(storage.open(), 1);
    second.load_rules(RulesFile::of_preset(Rules::default()));
    assert_eq!(second.arcade().credits(), Amount::whole(110));
    assert!(second.settings().sound);
    assert!(!second.is_first_start());
}
