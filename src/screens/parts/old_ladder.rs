//! The ladder of prizes, and the score that climbs it.

use crate::model::amount::Amount;
use crate::model::stall::{Ladder, Rung};
use crate::scene::Kind;
use crate::scene::Role;
use crate::scene::{Attention, Region, Scene, Side};
use crate::scene::{Words, shortened, width, wrap};
use crate::wording::stall as words;

/// From the top rung down.
const PAINTS: [Role; 5] = [Role::Violet, Role::Blue, Role::Green, Role::Orange, Role::Pink];

/// `score` is that of a turn on show.
pub fn describe(scene: &mut Scene, mut room: Region, ladder: &Ladder, score: Option<Amount>) {
    let rungs = ladder.rungs();
    if rungs.is_empty() {
        return scene
            .add(room.centred(room.width, 6.0), Words::new(words::ALL_GONE, Role::Muted).bold());
    }
    let reached = score.and_then(|score| rungs.iter().position(|rung| score >= rung.from));
    let height = ((room.height / rungs.len() as f32 / 2.0).floor() * 2.0)
        .clamp(2.0, (room.width / 4.0).floor().max(1.0) * 2.0);
    // Where not all fit, the rung that has been reached is among those that do.
    let fitting = ((room.height / height) as usize).min(rungs.len());
    let first = reached.map_or(0, |place| (place + 1).saturating_sub(fitting));
    room.take_top(((room.height - height * fitting as f32) / 4.0).floor() * 2.0);
    room = room.take_top(height * fitting as f32);
    let rail = room.take_left(if height > 2.0 { 3.0 } else { 1.0 });
    let figures = rungs.iter().map(|rung| width(&rung.from.to_string())).max().unwrap_or(1);
    let tile_width = if height >= 10.0 {
        (height / 3.0 * f32::from(figures) + 1.0).min(room.width * 0.37).floor()
    } else {
        0.0
    }
    .max(f32::from(figures) + 2.0);
    let tile_height = if height >= 10.0 {
        height - 2.0
    } else if height >= 8.0 {
        6.0
    } else {
        2.0
    };
    let columns = (room.width - tile_width - 1.0) as u16;
    let lines = |rung: &Rung| label_lines(rung.label.as_str(), columns, height);
    let longest = rungs.iter().flat_map(lines).map(|line| width(&line)).max().unwrap_or(0);
    for (place, rung) in rungs.iter().enumerate().skip(first).take(fitting) {
        let (mut row, lit) = (room.take_top(height), reached == Some(place));
        let role = if lit { Role::Gold } else { PAINTS[place % PAINTS.len()] };
        let tile = if tile_height > 2.0 {
            row.take_left(tile_width).centred(tile_width, tile_height)
        } else {
            row.take_left(tile_width).text_row()
        };
        scene.add(
            tile,
            Kind::Pocket {
                label: Words::on(rung.from, role).sized_for(figures.into()),
                role,
                lit: lit && height > 2.0,
            },
        );
        let gap = row.take_left(1.0);
        if lit && height <= 2.0 {
            scene.add(gap, Kind::Arrow { side: Side::Right, attention: Attention::None });
        }
        let lines = lines(rung);
        let line_height = (height / 2.0)
            .clamp(2.0, 8.0)
            .floor()
            .max(height.min(6.0) / lines.len() as f32)
            .min((row.width / f32::from(longest.max(1)) * 3.0).max(2.0));
        let mut text = row.centred(row.width, line_height * lines.len() as f32);
        if lines.len() == 1 {
            text = text.shifted(0.0, tile.centre().y - text.centre().y);
        }
        for line in lines {
            let words = Words::new(line, if lit { Role::Gold } else { Role::Text });
            scene.add(text.take_top(line_height), words.bold().left().sized_for(longest.into()));
        }
    }
    if height > 2.0 {
        climb(scene, rail.inset(1.0, 0.0), &rungs[first..first + fitting], score);
    }
}

/// In two lines where the rung is tall enough, since shorter lines can be lettered larger.
fn label_lines(label: &str, columns: u16, height: f32) -> Vec<String> {
    let fewest =
        if height >= 10.0 { width(label).div_ceil(2).max(7).min(columns) } else { columns };
    let whole_words =
        |&room: &u16| label.split(' ').all(|word| width(word) <= room) || room == columns;
    let mut wrapped = (fewest..=columns).filter(whole_words).map(|room| wrap(label, room));
    wrapped
        .find(|lines| lines.len() <= if height >= 4.0 { 2 } else { 1 })
        .unwrap_or_else(|| vec![shortened(label, columns)])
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
