//! The ladder of prizes, and the score that climbs it.

use ratatui::layout::Rect;

use crate::model::amount::Amount;
use crate::model::stall::{Ladder, Rung};
use crate::scene::{Kind, Region, Resolution, Role, Scene, Words, width};
use crate::ui::components::{Table, lettering};
use crate::ui::layout::{Component, Node, Page, Room, Span, first_that_fits, picture, row};
use crate::wording::table::{self, Column};
use crate::wording::{signs, stall as words};

/// The colours of the rungs, from the top one down.
const PAINTS: [Role; 5] = [Role::Violet, Role::Blue, Role::Green, Role::Orange, Role::Pink];

const TALLEST_RUNG: u16 = 7;

/// The rail, or the pointer that stands for it, takes this many columns with its gap.
const RAIL_WIDTH: u16 = 3;

/// Returns the ladder. `score` is that of a turn on show.
pub fn ladder(ladder: &Ladder, score: Option<Amount>) -> Node<'static> {
    let rungs = ladder.rungs().to_vec();
    if rungs.is_empty() {
        return lettering(Words::new(words::ALL_GONE, Role::Muted).bold(), 3);
    }
    let reached = score.and_then(|score| rungs.iter().position(|rung| score >= rung.from));
    let mut list = Table::new(table::TextTable(vec![
        Column::figures("", rungs.iter().map(|rung| rung.from)),
        Column::words("", rungs.iter().map(|rung| &rung.label)),
    ]));
    if let Some(reached) = reached {
        list.light(reached, Role::Gold);
        list.keep_in_view(reached);
    }
    first_that_fits([Rungs { rungs, score, reached }.into(), list.node()])
}

/// Every rung at one height, beside a rail.
struct Rungs {
    rungs: Vec<Rung>,
    score: Option<Amount>,
    reached: Option<usize>,
}

impl Rungs {
    fn figures(&self) -> u16 {
        self.rungs.iter().map(|rung| width(&rung.from.to_string())).max().unwrap_or(0)
    }

    fn rung(&self, place: usize, rows: u16, resolution: Resolution) -> Node<'static> {
        let rung = &self.rungs[place];
        let lit = self.reached == Some(place);
        let role = if lit { Role::Gold } else { PAINTS[place % PAINTS.len()] };
        let figures = self.figures();
        let label = Words::on(rung.from, role).sized_for(figures.into());
        let tile = picture(move |area, page| {
            let place = Region::from(area);
            let face = if area.height > 2 { place.without_air() } else { place.text_row() };
            page.add(face, Kind::Pocket { label: label.clone(), role, lit: lit && rows > 1 });
        });
        let figure_width = match rows {
            ..=2 => 1,
            _ if resolution.is_smooth() => 2,
            6.. => 4,
            _ => 1,
        };
        // The labels are sized alike, for the longest word in any of them.
        let words = self.rungs.iter().flat_map(|rung| rung.label.as_str().split(' '));
        let longest = words.map(width).max().unwrap_or(0);
        let name = Words::new(&rung.label, if lit { Role::Gold } else { Role::Text });
        let name = name.bold().left().sized_for(longest.into());
        let name = lettering(name, if rows > 2 { rows.min(6) } else { 1 }).with_width(Span::ANY);
        row([tile.with_width(Span::up_to(figures + 2, figure_width * figures + 2)), name.grow()])
            .gap(1)
            .node()
    }
}

impl Component for Rungs {
    fn width(&self, room: Room) -> Span {
        let widths = (0..self.rungs.len())
            .map(|place| self.rung(place, 1, room.scale.resolution).width(room));
        widths.fold(Span::default(), Span::alongside).plus(RAIL_WIDTH)
    }

    fn height(&self, _room: Room) -> Span {
        let count = self.rungs.len() as u16;
        Span::new(count, count, count * TALLEST_RUNG)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let count = self.rungs.len() as u16;
        let rows = (area.height / count).min(area.width / 4).clamp(1, TALLEST_RUNG);
        let y = area.y + area.height.saturating_sub(rows * count) / 2;
        let rail = Rect { y, width: 1, height: rows * count, ..area };
        let rail_width = if rows > 1 { RAIL_WIDTH } else { RAIL_WIDTH - 1 };
        for (place, y) in (y..).step_by(rows.into()).take(self.rungs.len()).enumerate() {
            let line =
                Rect::new(area.x + rail_width, y, area.width.saturating_sub(rail_width), rows);
            self.rung(place, rows, page.scale.resolution).place(line, page);
            if rows == 1 && self.reached == Some(place) {
                page.add(
                    Rect { y, height: 1, ..rail },
                    Words::new(signs::POINTER, Role::Gold).bold(),
                );
            }
        }
        if rows > 1 {
            climb(&mut page.scene, rail.into(), &self.rungs, self.score);
        }
    }
}

/// A disc on a rail, level with a rung when the score just reaches it.
fn climb(scene: &mut Scene, rail: Region, rungs: &[Rung], score: Option<Amount>) {
    scene.add(rail, Kind::Highlight(Role::Tile));
    let Some(score) = score else { return };
    let level = |place: usize| (place as f32 + 0.5) / rungs.len() as f32;
    let above = rungs.iter().take_while(|rung| score < rung.from).count();
    let down = above.checked_sub(1).map_or(level(0), |next| {
        let (from, foot) = rungs
            .get(above)
            .map_or((Amount::ZERO, 1.0 - 1.5 / rail.height), |rung| (rung.from, level(above)));
        let share = ((score - from).to_float() / (rungs[next].from - from).to_float()) as f32;
        // It stays short of the next rung, so that it never seems to have won that.
        foot + (level(next) - foot) * 0.6 * share
    });
    scene.add({ rail }.take_bottom((1.0 - down) * rail.height), Kind::Highlight(Role::Gold));
    scene.add(rail.at(0.5, down).square(3.0), Kind::Disc(Role::Gold));
}
