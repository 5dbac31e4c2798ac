//! A turn's receipt, for whoever hands the prize over.

use super::scores::stack;
use crate::model::stall::Receipt;
use crate::scene::Role;
use crate::scene::{Region, Scene, width};
use crate::scene::{Words, wrap};
use crate::wording::{day, figures, stall as words};

pub fn describe(scene: &mut Scene, mut card: Region, receipt: &Receipt) {
    card = card.inset(f32::from(card.width > 20.0), 0.0);
    let band = 2.0 * (card.height / 10.0).floor().max(1.0);
    stack(
        scene,
        card.take_top(band),
        &[Words::new(words::turn_number(receipt.number), Role::Muted)],
    );
    stack(scene, card.take_top(band), &[Words::new(figures::points(receipt.points), Role::Gold)]);
    let (mut lines, role) = match day::prizes_won(&receipt.prizes) {
        _ if receipt.is_void => (vec![words::VOID.into()], Role::Pink),
        none if none.is_empty() => (vec![words::NO_PRIZE.into()], Role::Text),
        prizes => {
            stack(scene, card.take_top(band), &[Words::new(words::YOU_WON, Role::Text)]);
            (prizes, Role::Green)
        }
    };
    let rows = (card.height / 2.0) as usize;
    if let [only] = &lines[..] {
        let by_word: Vec<String> = only.split(' ').map(String::from).collect();
        let is_short = by_word.len() <= rows.min(3)
            && by_word.iter().all(|word| f32::from(width(word)) <= card.width);
        lines = if is_short { by_word } else { wrap(only, card.width as u16) };
    }
    lines.truncate(rows);
    let longest = lines.iter().map(|line| usize::from(width(line))).max().unwrap_or(0);
    let card = card.centred(card.width, 2.0 * band * lines.len() as f32);
    stack(
        scene,
        card,
        &Vec::from_iter(lines.iter().map(|line| Words::new(line, role).sized_for(longest))),
    );
}
