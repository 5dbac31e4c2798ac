//! Chooses the colours of the pockets, and fits their pays and prizes in without cutting any.

use std::cmp::Reverse;

use crate::model::amount::Amount;
use crate::model::games::plinko::Board;
use crate::model::label::Label;
use crate::scene::{Region, Role, Words, width, wrap};
use crate::screens::parts::labels::Labels;
use crate::ui::components::{Table, paragraph};
use crate::ui::layout::{BySize, Node, Scale, column, first_that_fits, whole};
use crate::wording::table::{self, Column};

/// An estimate of a board's width in each size of window.
const LIKELY_BOARD_WIDTH: BySize<f32> = [54.0, 54.0, 54.0, 72.0, 108.0];
/// An estimate of the widest that a pocket can be in each size of window.
const LIKELY_WIDEST_POCKET: BySize<f32> = [6.0, 6.0, 8.0, 12.0, 18.0];
/// Names that need more rows than this under the pockets are replaced by letters.
const MOST_PRIZE_ROWS: BySize<u16> = [2, 3, 3, 5, 6];

/// The colours of Plinko's pockets, from the best pay down.
const RANKED: [Role; 6] =
    [Role::Gold, Role::Violet, Role::Green, Role::Blue, Role::Pink, Role::Orange];

/// The colours of the Galton board's bins, from the middle outward.
const RAINBOW: [Role; 6] =
    [Role::Gold, Role::Orange, Role::Pink, Role::Violet, Role::Blue, Role::Green];

/// Returns the colour of each pocket, from left to right.
pub fn pocket_roles(board: &Board, triangle: bool) -> Vec<Role> {
    if triangle { rainbow_roles(board.values().len()) } else { ranked_roles(board.values()) }
}

/// Colours each bin by its distance from the middle.
fn rainbow_roles(bins: usize) -> Vec<Role> {
    let role = |bin: usize| {
        let from_middle = (2 * bin).abs_diff(bins - 1) / 2;
        RAINBOW[from_middle % RAINBOW.len()]
    };
    (0..bins).map(role).collect()
}

/// Colours each pocket by the rank of its pay, so that pockets that pay alike look alike.
fn ranked_roles(pays: &[Amount]) -> Vec<Role> {
    let mut best_first = pays.to_vec();
    best_first.sort_unstable_by(|a, b| b.cmp(a));
    best_first.dedup();
    let role = |pay: &Amount| {
        if pay.is_zero() {
            return Role::Tile;
        }
        // Only the best pay is gold. The other colours repeat if they run out.
        match best_first.partition_point(|other| other > pay) {
            0 => RANKED[0],
            rank => RANKED[1 + (rank - 1) % (RANKED.len() - 1)],
        }
    };
    pays.iter().map(role).collect()
}

/// The pays and prizes that are written on the pockets and under them.
#[derive(Clone, Debug)]
pub struct PocketLabels {
    /// What each pocket pays, if they all have room for that on their faces.
    pub on_faces: Option<Vec<String>>,
    /// The pays under the pockets, above the prizes. It is empty if they fit on the faces.
    pub pays: Labels,
    pub prizes: Labels,
}

impl PocketLabels {
    /// Places the labels. `first_pocket` is the x coordinate of the middle of the first pocket.
    pub(super) fn new(
        board: &Board,
        first_pocket: f32,
        pocket_width: f32,
        inside: Region,
        has_prize_letters: bool,
    ) -> Self {
        let middle = |pocket: usize| first_pocket + pocket_width * pocket as f32;
        let grouped: Vec<String> = board.values().iter().map(Amount::to_string).collect();
        let bare: Vec<String> = board.values().iter().map(|pay| pay.without_commas()).collect();
        let all_fit =
            |texts: &[String]| texts.iter().all(|text| f32::from(width(text)) < pocket_width);
        let on_faces = if all_fit(&grouped) {
            Some(grouped)
        } else if all_fit(&bare) {
            Some(bare.clone())
        } else {
            None
        };
        let pays = match on_faces {
            Some(_) => Labels::default(),
            None => Labels::new(bare.into_iter().map(|pay| vec![pay]), middle, inside),
        };
        let prizes = if has_prize_letters {
            let distinct = distinct_prizes(board);
            let letter = |prize: &Label| {
                let place = distinct.iter().position(|&other| other == prize);
                vec![key_letter(place.unwrap_or(0)).into()]
            };
            Labels::new(each_prize(board, letter), middle, inside)
        } else {
            named_prizes(board, first_pocket, pocket_width, inside)
        };
        Self { on_faces, pays, prizes }
    }

    /// Returns how many rows the labels take under the pockets.
    pub fn rows(&self) -> u16 {
        self.pays.rows() + self.prizes.rows()
    }
}

/// Returns the lines under each pocket.
fn each_prize(board: &Board, lines: impl Fn(&Label) -> Vec<String>) -> Vec<Vec<String>> {
    (0..board.values().len())
        .map(|pocket| board.prize(pocket).map(&lines).unwrap_or_default())
        .collect()
}

/// Wraps the names by word into the width of one pocket, two or three: whichever takes fewest rows.
fn named_prizes(board: &Board, first_pocket: f32, pocket_width: f32, inside: Region) -> Labels {
    let wrapped = (1..=3).map(|pockets| {
        let lines = each_prize(board, |prize| {
            let longest_word = prize.as_str().split(' ').map(width).max().unwrap_or(0);
            let columns = pockets * pocket_width as u16 - 1;
            wrap(prize.as_str(), columns.max(longest_word))
        });
        Labels::new(lines, |pocket| first_pocket + pocket_width * pocket as f32, inside)
    });
    wrapped.min_by_key(Labels::rows).unwrap_or_default()
}

/// Returns whether the names of the prizes would take too many rows in a window of this scale.
/// The cards beside a board need to know that before it is placed, so its width is estimated.
pub(super) fn needs_letters(board: &Board, scale: Scale) -> bool {
    let pockets = board.values().len() as f32;
    let pocket_width = (scale.pick(LIKELY_BOARD_WIDTH) / pockets).floor();
    let pocket_width = pocket_width.clamp(2.0, scale.pick(LIKELY_WIDEST_POCKET));
    let inside = Region::new(0.0, 0.0, pockets * pocket_width, 0.0);
    let words = distinct_prizes(board).into_iter().flat_map(|prize| prize.as_str().split(' '));
    let has_too_long_a_word = words.map(width).any(|word| f32::from(word) > inside.width / 2.0);
    let rows = named_prizes(board, pocket_width / 2.0, pocket_width, inside).rows();
    has_too_long_a_word || rows > scale.pick(MOST_PRIZE_ROWS)
}

/// Returns what each letter under the pockets stands for. Names wrap if there are rows for that.
pub fn prize_key(board: &Board) -> Node<'static> {
    let prizes = distinct_prizes(board).into_iter().enumerate();
    let lines: Vec<String> =
        prizes.map(|(place, prize)| format!("{} {prize}", key_letter(place))).collect();
    let wrapped = column(lines.iter().map(|line| paragraph(Words::new(line, Role::Text).left())));
    let cut = Table::new(table::TextTable(vec![Column::words("", lines)]));
    first_that_fits([whole(wrapped.node()), cut.node()])
}

/// Returns each of the board's prizes once, from the best pay down.
fn distinct_prizes(board: &Board) -> Vec<&Label> {
    let mut pockets: Vec<usize> = (0..board.values().len()).collect();
    pockets.sort_by_key(|&pocket| Reverse(board.values()[pocket]));
    let mut prizes = Vec::new();
    for prize in pockets.into_iter().filter_map(|pocket| board.prize(pocket)) {
        if !prizes.contains(&prize) {
            prizes.push(prize);
        }
    }
    prizes
}

/// Returns the letter that stands for the prize at this place in the key.
fn key_letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('*')
}
