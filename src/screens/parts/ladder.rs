//! Draws the stall's ladder of prizes, and the score that climbs it.

use ratatui::layout::Rect;

use crate::model::amount::Amount;
use crate::model::stall::{Ladder, Ledger, Rung, StallRules};
use crate::scene::{Kind, Region, Resolution, Role, Scene, Words, width};
use crate::ui::components::{Table, figure, lettering};
use crate::ui::layout::{
    Component, Node, Page, Room, Span, column, first_that_fits, picture, row, slack,
};
use crate::wording::table::{self, Column};
use crate::wording::{day, signs, stall as words};

/// The colours of the rungs, from the top one down.
const PAINTS: [Role; 5] = [Role::Violet, Role::Blue, Role::Green, Role::Orange, Role::Pink];

const TALLEST_RUNG: u16 = 7;

/// The rail, or the pointer that stands for it, takes this many columns with its gap.
const RAIL_WIDTH: u16 = 3;

/// Returns the ladder, or a plain list where that does not fit. `score` is the score of the turn on
/// show, if there is one.
pub fn ladder(ladder: &Ladder, score: Option<Amount>) -> Node<'static> {
    noted_ladder(ladder, score, vec![None; ladder.rungs().len()])
}

/// Returns the ladder of the prizes in stock, in which each scarce one says how many are left.
pub fn ladder_on_offer(ledger: &Ledger, stall: &StallRules) -> Node<'static> {
    let ladder = ledger.ladder(stall);
    let notes = ladder.rungs().iter().map(|rung| day::few_left(rung, ledger)).collect();
    noted_ladder(&ladder, None, notes)
}

fn noted_ladder(
    ladder: &Ladder,
    score: Option<Amount>,
    notes: Vec<Option<String>>,
) -> Node<'static> {
    let rungs = ladder.rungs().to_vec();
    if rungs.is_empty() {
        return lettering(Words::new(words::ALL_GONE, Role::Muted).bold(), 3);
    }
    let reached = score.and_then(|score| rungs.iter().position(|rung| score >= rung.from));
    let mut columns = vec![
        Column::figures("", rungs.iter().map(|rung| rung.from)),
        Column::words("", rungs.iter().map(|rung| &rung.label)),
    ];
    if notes.iter().any(Option::is_some) {
        columns.push(Column::figures("", notes.iter().map(|note| note.as_deref().unwrap_or(""))));
    }
    let mut list = Table::new(table::TextTable(columns));
    if let Some(reached) = reached {
        list.light(reached, Role::Gold);
        list.keep_in_view(reached);
    }
    first_that_fits([Rungs { rungs, notes, score, reached }.into(), list.node()])
}

/// The component that draws rungs of equal height beside a rail, with the best prize at the top.
struct Rungs {
    rungs: Vec<Rung>,
    /// What each rung says of its stock, if anything.
    notes: Vec<Option<String>>,
    score: Option<Amount>,
    /// The index of the highest rung that the score reaches.
    reached: Option<usize>,
}

impl Rungs {
    /// Returns the width of the widest score on any rung.
    fn figures(&self) -> u16 {
        self.rungs.iter().map(|rung| width(&rung.from.to_string())).max().unwrap_or(0)
    }

    /// Returns the width of the longest word in any name. Every name and note is sized for that, so
    /// that none stands out.
    fn longest_word(&self) -> usize {
        let words = self.rungs.iter().flat_map(|rung| rung.label.as_str().split(' '));
        words.map(width).max().unwrap_or(0).into()
    }

    /// Returns whether each note fits beside the whole name of its prize.
    fn have_room_for_notes(&self, columns: u16) -> bool {
        /// The margins of a tile, and the gaps on each side of a name.
        const SPACING: u16 = 4;
        let for_words = columns.saturating_sub(RAIL_WIDTH + self.figures() + SPACING);
        self.rungs.iter().zip(&self.notes).all(|(rung, note)| {
            note.as_ref().is_none_or(|note| width(rung.label.as_str()) + width(note) <= for_words)
        })
    }

    /// Returns one rung: a tile with the score that wins it, and the name of its prize.
    fn rung(&self, index: usize, rows: u16, resolution: Resolution) -> Node<'static> {
        row([self.tile(index, rows, resolution), self.caption(index, rows, resolution).grow()])
            .gap(1)
            .node()
    }

    /// Returns the name of a prize, with any note under it, or beside it on a rung of one row.
    fn caption(&self, index: usize, rows: u16, resolution: Resolution) -> Node<'static> {
        let Some(note) = &self.notes[index] else {
            return self.prize_name(index, if rows > 2 { rows.min(6) } else { 1 });
        };
        let note = Words::new(note, Role::Pink).bold();
        if rows == 1 {
            return row([self.prize_name(index, 1).grow(), figure(note.right(), 1)]).gap(1).node();
        }
        // Where neither line can be lettered, they stay together in the middle of the rung.
        let line_rows = if resolution.is_smooth() || rows >= 6 { rows / 2 } else { 1 };
        let name = self.prize_name(index, line_rows);
        let note = note.sized_for(self.longest_word());
        let lines = column([slack(), name, figure(note.left(), line_rows), slack()]);
        lines.packed().node().with_width(Span::ANY)
    }

    fn tile(&self, index: usize, rows: u16, resolution: Resolution) -> Node<'static> {
        let is_reached = self.reached == Some(index);
        let role = if is_reached { Role::Gold } else { PAINTS[index % PAINTS.len()] };
        let lit = is_reached && rows > 1;
        let figures = self.figures();
        let label = Words::on(self.rungs[index].from, role).sized_for(figures.into());
        let tile = picture(move |area, page| {
            let place = Region::from(area);
            let face = if area.height > 2 { place.without_air() } else { place.text_row() };
            page.add(face, Kind::Pocket { label: label.clone(), role, lit });
        });
        let figure_width = match rows {
            3.. if resolution.is_smooth() => 2,
            6.. => 4,
            _ => 1,
        };
        tile.with_width(Span::up_to(figures + 2, figure_width * figures + 2))
    }

    fn prize_name(&self, index: usize, rows: u16) -> Node<'static> {
        let role = if self.reached == Some(index) { Role::Gold } else { Role::Text };
        let name = Words::new(&self.rungs[index].label, role).bold().left();
        lettering(name.sized_for(self.longest_word()), rows).with_width(Span::ANY)
    }
}

impl Component for Rungs {
    fn width(&self, room: Room) -> Span {
        let widths = (0..self.rungs.len())
            .map(|index| self.rung(index, 1, room.scale.resolution).width(room));
        widths.fold(Span::default(), Span::alongside).plus(RAIL_WIDTH)
    }

    fn height(&self, room: Room) -> Span {
        let count = self.rungs.len() as u16;
        let rows = if self.have_room_for_notes(room.width) { 1 } else { 2 };
        Span::new(count, count * rows, count * TALLEST_RUNG)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let count = self.rungs.len() as u16;
        let rows = (area.height / count).min(area.width / 4).clamp(1, TALLEST_RUNG);
        let y = area.y + area.height.saturating_sub(rows * count) / 2;
        let rail = Rect { y, width: 1, height: rows * count, ..area };
        let rail_width = if rows > 1 { RAIL_WIDTH } else { RAIL_WIDTH - 1 };
        let tops = (y..).step_by(rows.into()).take(self.rungs.len());
        for (index, y) in tops.enumerate() {
            let line =
                Rect::new(area.x + rail_width, y, area.width.saturating_sub(rail_width), rows);
            self.rung(index, rows, page.scale.resolution).place(line, page);
            if rows == 1 && self.reached == Some(index) {
                let pointer = Words::new(signs::POINTER, Role::Gold).bold();
                page.add(Rect { y, height: 1, ..rail }, pointer);
            }
        }
        if rows > 1 {
            add_rail(&mut page.scene, rail.into(), &self.rungs, self.score);
        }
    }
}

/// Draws the rail, with a disc that has climbed it as far as the score.
fn add_rail(scene: &mut Scene, rail: Region, rungs: &[Rung], score: Option<Amount>) {
    scene.add(rail, Kind::Highlight(Role::Tile));
    let Some(score) = score else { return };
    let down = disc_level(rail.height, rungs, score);
    let mut unclimbed = rail;
    let climbed = unclimbed.take_bottom((1.0 - down) * rail.height);
    scene.add(climbed, Kind::Highlight(Role::Gold));
    scene.add(rail.at(0.5, down).square(3.0), Kind::Disc(Role::Gold));
}

/// Returns how far down the rail the disc is, from 0 to 1. It is level with a rung when the score
/// just reaches that rung.
fn disc_level(rail_height: f32, rungs: &[Rung], score: Amount) -> f32 {
    let level = |index: usize| (index as f32 + 0.5) / rungs.len() as f32;
    let rungs_above = rungs.iter().take_while(|rung| score < rung.from).count();
    let Some(next) = rungs_above.checked_sub(1) else { return level(0) };
    let (base_score, base_level) = match rungs.get(rungs_above) {
        Some(reached) => (reached.from, level(rungs_above)),
        None => (Amount::ZERO, 1.0 - 1.5 / rail_height),
    };
    let gained = (score - base_score).to_float();
    let needed = (rungs[next].from - base_score).to_float();
    let share = (gained / needed) as f32;
    // The disc stays short of the next rung, so that it never seems to have won that.
    base_level + (level(next) - base_level) * 0.6 * share
}
