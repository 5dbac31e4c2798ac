//! Beside the stall's form: what to buy, and what each visitor brings in.

use super::layout::WorkshopLayout;
use super::stall::Outlook;
use crate::model::stall::Ladder;
use crate::scene::{Kind, Region, Role, Scene, Words, shortened, wrap};
use crate::screens::parts::fairground::{self, Chase};
use crate::screens::parts::ladder;
use crate::ui::context::Context;
use crate::wording::prediction;
use crate::wording::stall;
use crate::wording::stall_setup as words;
use crate::wording::table::Table;

pub fn describe(layout: &WorkshopLayout, outlook: &Outlook, visitors: u64, cx: &Context) -> Scene {
    let (mut scene, rules, line) =
        (fairground::open_air(layout.picture), cx.engine.draft().rules(), layout.line);
    let [mut list, money] = layout.forecast.map(Region::from);
    if layout.has_cards {
        fairground::sign(
            &mut scene,
            list.take_top(2.0 * (list.height / 10.0).floor()),
            Words::new(stall::sign(rules), Role::Gold),
            Chase::default(),
        );
    }
    let mut list = card(&mut scene, list, &words::for_visitors(visitors), line);
    let mut note = |text: &str| {
        for words in wrap(text, (2.0 * list.width / line) as u16) {
            scene.add(list.take_top(line), Words::new(words, Role::Text));
        }
    };
    let forecast = match outlook {
        _ if cx.engine.theory().is_hidden() => Err(prediction::HIDDEN.into()),
        outlook => outlook.as_ref().map_err(ToString::to_string),
    };
    match forecast {
        Err(reason) => note(&reason),
        Ok(forecast) => {
            if forecast.prizes.is_empty() {
                words::NO_PRIZES.into_iter().for_each(note);
            } else {
                let (rungs, needed) =
                    (Ladder::new(&rules.stall.prizes), line * (forecast.prizes.len() + 2) as f32);
                if !rungs.rungs().is_empty() && layout.has_cards && list.height >= 2.0 * needed {
                    let room = list.take_bottom(list.height - needed).cells();
                    ladder::describe(&mut scene, room.into(), &rungs, None);
                }
                table(&mut scene, list, words::shopping_list(forecast, visitors), line);
            }
            let room = card(&mut scene, money, words::EACH_VISITOR, line);
            table(&mut scene, room, words::money(forecast, &rules.stall), line);
        }
    }
    scene
}

/// Returns the room under its heading.
fn card(scene: &mut Scene, place: Region, heading: &str, line: f32) -> Region {
    scene.add(place, Kind::Card);
    let mut room = place.inset(if place.width < 30.0 { 1.0 } else { 2.0 }, 2.0);
    scene.add(room.take_top(line), Words::new(heading, Role::Gold).bold());
    room
}

/// The first column takes what the figures leave. In a narrow card, the second gives way.
fn table(scene: &mut Scene, mut room: Region, Table(mut columns): Table, line: f32) {
    let letter = line / 2.0;
    let figures: usize = columns[1..].iter().map(|column| column.width() + 1).sum();
    if (figures + columns[0].width().min(12)) as f32 * letter > room.width {
        columns.remove(1);
    }
    let rows = columns[0].cells.len() + 1;
    let pitch = 2.0 * (room.height / rows as f32 / 2.0).floor().clamp(1.0, line.ceil());
    let pitch = pitch.max(line.min(room.height / rows as f32));
    for (place, column) in columns.iter().enumerate().rev() {
        let mut strip = if place == 0 {
            room
        } else {
            room.take_right(((column.width() + 1) as f32 * letter).max(room.width / 5.0).ceil())
        };
        for (row, text) in [&column.heading].into_iter().chain(&column.cells).enumerate() {
            let text = shortened(text, strip.width as u16);
            let words = if row == 0 {
                Words::new(text, Role::Muted)
            } else {
                Words::new(text, Role::Text).bold()
            };
            scene.add(
                strip.take_top(pitch).take_top(line),
                if place == 0 { words.left() } else { words.right() },
            );
        }
    }
}
