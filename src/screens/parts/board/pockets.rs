//! The colours of the pockets, and how their pays and prizes are fitted in whole.

use crate::model::amount::Amount;
use crate::model::games::plinko::Board;
use crate::model::label::Label;
use crate::scene::{Region, Role, width, wrap};
use crate::screens::parts::labels::Labels;

/// From the best pay down.
const RANKED: [Role; 6] =
    [Role::Gold, Role::Violet, Role::Green, Role::Blue, Role::Pink, Role::Orange];

/// From the middle bin outward.
const RAINBOW: [Role; 6] =
    [Role::Gold, Role::Orange, Role::Pink, Role::Violet, Role::Blue, Role::Green];

/// Pockets that pay alike look alike.
pub fn pocket_roles(board: &Board, triangle: bool) -> Vec<Role> {
    let values = board.values();
    let mut distinct = values.to_vec();
    distinct.sort_unstable_by(|a, b| b.cmp(a));
    distinct.dedup();
    let role =
        |(slot, value): (usize, &Amount)| match distinct.partition_point(|other| other > value) {
            _ if triangle => RAINBOW[(2 * slot).abs_diff(values.len() - 1) / 2 % RAINBOW.len()],
            _ if value.is_zero() => Role::Tile,
            0 => RANKED[0],
            rank => RANKED[1 + (rank - 1) % (RANKED.len() - 1)],
        };
    values.iter().enumerate().map(role).collect()
}

#[derive(Clone, Debug)]
pub struct PocketLabels {
    /// What each pocket pays, if they all have room for that on their faces.
    pub on_faces: Option<Vec<String>>,
    /// Otherwise it stands under them, above the prizes.
    pub pays: Labels,
    pub prizes: Labels,
    /// What the letters stand for, where prizes are too long to stand under their pockets.
    pub legend: Vec<String>,
}

impl PocketLabels {
    pub(super) fn new(board: &Board, first_slot: f32, slot_width: f32, inside: Region) -> Self {
        let under = |texts: Vec<Vec<String>>| {
            Labels::new(texts, |slot| first_slot + slot_width * slot as f32, inside)
        };
        let grouped: Vec<String> = board.values().iter().map(Amount::to_string).collect();
        let bare: Vec<String> = board.values().iter().map(|pay| pay.bare()).collect();
        let fits =
            |texts: &&Vec<String>| texts.iter().all(|text| f32::from(width(text)) < slot_width);
        let on_faces = [&grouped, &bare].into_iter().find(fits).cloned();
        let pays =
            under(bare.into_iter().filter(|_| on_faces.is_none()).map(|pay| vec![pay]).collect());

        let each_prize = |lines: &dyn Fn(&Label) -> Vec<String>| {
            under(
                (0..board.values().len())
                    .map(|slot| board.prize(slot).map(lines).unwrap_or_default())
                    .collect(),
            )
        };
        // By word, into the width of one slot, two or three.
        let wrapped = (1..=3).map(|slots| {
            each_prize(&|prize| {
                let longest_word = prize.as_str().split(' ').map(width).max().unwrap_or(0);
                wrap(prize.as_str(), (slots * slot_width as u16 - 1).max(longest_word))
            })
        });
        let most_rows = (inside.height / 12.0).max(2.0) as u16;
        if let Some(prizes) =
            wrapped.min_by_key(Labels::rows).filter(|prizes| prizes.rows() <= most_rows)
        {
            return Self { on_faces, pays, prizes, legend: Vec::new() };
        }
        let distinct = distinct_prizes(board);
        let key = |prize: &Label| {
            key_letter(distinct.iter().position(|&other| other == prize).unwrap_or(0))
        };
        let legend = distinct.iter().map(|prize| format!("{} {prize}", key(prize))).collect();
        Self { on_faces, pays, prizes: each_prize(&|prize| vec![key(prize).into()]), legend }
    }

    pub fn rows(&self) -> u16 {
        self.pays.rows() + self.prizes.rows()
    }
}

/// From the best pay down.
fn distinct_prizes(board: &Board) -> Vec<&Label> {
    let mut slots: Vec<usize> = (0..board.values().len()).collect();
    slots.sort_by_key(|&slot| std::cmp::Reverse(board.values()[slot]));
    let mut prizes = Vec::new();
    for prize in slots.into_iter().filter_map(|slot| board.prize(slot)) {
        if !prizes.contains(&prize) {
            prizes.push(prize);
        }
    }
    prizes
}

fn key_letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('*')
}
