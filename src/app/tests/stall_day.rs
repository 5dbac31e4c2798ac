//! Plays a whole day at the stall, and checks its books against what the visitors were told.

use std::collections::BTreeMap;

use super::player::Player;
use super::stall::{locked, open, stall, visitors_keys};
use crate::model::random::{Purpose, Seed, Stream};
use crate::screens::stall::state::StallPhase;
use crate::store::settings::Speed;
use crate::ui::input::event::{Input, Key};

/// A count of what the visitors were told, kept apart from the stall's own ledger.
#[derive(Default)]
struct Onlooker {
    visitors: u64,
    discs: u64,
    prizes: BTreeMap<String, u64>,
    scores: Vec<u64>,
}

/// Returns the word that follows `prefix` in a text.
fn word_after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(prefix)?;
    rest.split(['.', ' ']).next()
}

/// Waits for a moment, and presses Enter or any other key, unless the stall has moved on meanwhile.
fn press_at_random(player: &mut Player, keys: &[Key], random: &mut Stream) {
    let before = stall(player).phase;
    player.wait(0.05 + random.below(10) as f64 / 100.0);
    let key = if random.below(2) == 0 {
        Key::Enter
    } else {
        keys[random.below(keys.len() as u64) as usize]
    };
    if stall(player).phase == before {
        player.send(Input::Key(key));
    }
}

impl Onlooker {
    /// Plays one visitor's turn with random keys, and counts what the visitor is told.
    fn watch_turn(&mut self, player: &mut Player, keys: &[Key], random: &mut Stream) {
        let mut landed = 0;
        let mut score = 0;
        // One visitor in a hundred walks away after the first disc.
        let gives_up = random.below(100) == 0;
        player.press(Key::Other);
        while stall(player).phase != StallPhase::Idle {
            let before = stall(player).phase;
            let has_left = gives_up && landed > 0;
            if has_left
                || matches!(before, StallPhase::Result | StallPhase::Prize | StallPhase::Thanks)
            {
                player.wait(0.25);
            } else {
                press_at_random(player, keys, random);
            }
            if before == StallPhase::Falling && stall(player).phase != before {
                let told = player.app.top().status(&player.app.cx).unwrap().text;
                score += word_after(&told, "Won ").unwrap().parse::<u64>().unwrap();
                if let Some(prize) = word_after(&told, "Prize: ") {
                    *self.prizes.entry(prize.into()).or_default() += 1;
                }
                landed += 1;
            }
        }
        if landed > 0 {
            self.visitors += 1;
        }
        self.discs += landed;
        if landed == 3 {
            self.scores.push(score);
        }
    }
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn a_twelve_hour_day_of_5000_visitors_keeps_every_tally_right_and_memory_flat() {
    let mut player = open(locked());
    player.app.cx.engine.change_settings(|settings| settings.speed = Speed::Fast);
    let keys = visitors_keys();
    let mut random = Stream::new(Seed(1), Purpose::Decoration);
    let mut seen = Onlooker::default();
    // After each visitor, the length of all that the stall and its ledger hold, written out.
    // Digits are left out, since a larger number takes no more memory.
    let mut held = Vec::new();
    for _ in 0..5000 {
        seen.watch_turn(&mut player, &keys, &mut random);
        player.wait(0.5);
        let written = format!("{:?}{:?}", stall(&player), player.progress());
        held.push(written.chars().filter(|letter| !letter.is_ascii_digit()).count());
    }
    let ledger = player.progress().stall;
    assert!(player.time > 12.0 * 3600.0, "{}", player.time);
    assert_eq!(seen.visitors, 5000);
    assert_eq!(ledger.visitors, 5000);
    assert_eq!(ledger.discs, seen.discs);

    let prizes: BTreeMap<String, u64> =
        ledger.prizes.iter().map(|(label, handout)| (label.to_string(), handout.given)).collect();
    assert_eq!(prizes, seen.prizes);

    let expected_discs: f64 = ledger.pays.values().map(|handout| handout.expected).sum();
    assert!((expected_discs - seen.discs as f64).abs() < 1e-6);

    seen.scores.sort_by(|a, b| b.cmp(a));
    let best_scores: Vec<u64> =
        ledger.scores().iter().map(|score| score.points.whole_part()).collect();
    assert_eq!(best_scores, seen.scores[..10]);

    let held_early = *held[100..1000].iter().max().unwrap();
    let held_late = *held[4000..].iter().max().unwrap();
    assert!(held_late < held_early + 400, "{held_early} grew to {held_late}");
}
