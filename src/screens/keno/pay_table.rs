//! What each number of hits pays, and how rare it is.

use crate::model::amount::Amount;
use crate::model::games::Setup;
use crate::model::games::ticket::{Spots, Wager};
use crate::scene::{Kind, Region, Resolution, Role, Scene, Words, width};
use crate::ui::context::Context;
use crate::wording::figures::payback;
use crate::wording::prediction;
use crate::wording::signs;

struct PayLine {
    hits: u8,
    pay: Amount,
    rarity: String,
}

pub struct PayTable {
    /// Best first.
    lines: Vec<PayLine>,
    payback: String,
    /// Of the draw on show, so far.
    hits: Option<u8>,
}

impl PayTable {
    pub fn new(spots: Spots, wager: Wager, hits: Option<u8>, cx: &Context) -> Self {
        let odds = cx.engine.odds(Setup::Keno(spots));
        let lines =
            odds.outcomes.iter().rev().filter(|outcome| !outcome.pays.is_zero()).map(|outcome| {
                let hits = outcome.value.whole_part() as u8;
                PayLine {
                    hits,
                    pay: cx.engine.rules().keno.pay(spots, hits, wager),
                    rarity: prediction::figure(
                        cx.engine.theory(),
                        signs::rarity(outcome.probability),
                    ),
                }
            });
        Self {
            lines: lines.collect(),
            payback: prediction::figure(
                cx.engine.theory(),
                odds.payback().map_or("-".into(), payback),
            ),
            hits,
        }
    }

    pub fn best(&self) -> Amount {
        self.lines.iter().map(|line| line.pay).max().unwrap_or_default()
    }

    /// `line` is the height of its words. If its lines do not all fit, those nearest the hits are kept.
    pub fn describe(&self, scene: &mut Scene, mut room: Region, line: f32, resolution: Resolution) {
        let heading = room.take_top(line).inset(0.5, 0.0);
        scene.add(heading, Words::new(signs::HITS, Role::Muted).left());
        scene.add(heading, Words::new(signs::pays_back(&self.payback), Role::Muted).right());

        let widest = |text: fn(&PayLine) -> u16| {
            f32::from(self.lines.iter().map(text).max().unwrap_or(0)) * line / 2.0
        };
        let (pay_width, rarity_width) =
            (widest(|line| width(&line.pay.to_string())), widest(|line| width(&line.rarity)));
        let fits_across = 2.0 * line + pay_width + rarity_width <= room.width;
        let is_stacked = !fits_across || 2.0 * line * self.lines.len() as f32 <= room.height;
        let least = if is_stacked { 2.0 * line } else { line };
        let height = resolution
            .text_spacing(room.height / self.lines.len().max(1) as f32)
            .clamp(least, least + line);

        let fitting = (room.height / height + 0.01) as usize;
        let reached =
            self.lines.partition_point(|line| self.hits.is_some_and(|hits| line.hits > hits));
        let first = (reached + 1).min(self.lines.len()).saturating_sub(fitting);
        for pay in self.lines.iter().skip(first).take(fitting) {
            let mut row =
                room.take_top(height).take_top(resolution.text_spacing(height - 0.2).max(least));
            let lit = self.hits == Some(pay.hits);
            let words = |text: &dyn ToString, role| {
                if lit {
                    Words::on(text.to_string(), Role::Gold)
                } else {
                    Words::new(text.to_string(), role)
                }
            };
            if lit {
                scene.add(row, Kind::Highlight(Role::Gold));
            }
            row = row.inset(0.5, 0.0);
            let hits = if lit { format!("►{}", pay.hits) } else { pay.hits.to_string() };
            let first_line =
                Region { height: row.height - if is_stacked { line } else { 0.0 }, ..row };
            scene.add(first_line, words(&hits, Role::Text).bold().left());
            let rarity = if is_stacked {
                row.take_bottom(line)
            } else {
                row.take_right(rarity_width + line / 2.0)
            };
            scene.add(rarity, words(&pay.rarity, Role::Muted).right());
            scene.add(row, words(&pay.pay, Role::Gold).bold().right());
        }
    }
}
