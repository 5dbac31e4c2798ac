//! The best scores and the latest, as large as there is room for.

use crate::model::stall::{Ledger, Score};
use crate::scene::width;
use crate::scene::{Kind, Region, Role, Scene, Weight, Words};
use crate::wording::figures::list;
use crate::wording::{day, stall as words};

/// Words one above another, each as large as its share of the room allows.
pub fn stack(scene: &mut Scene, room: Region, lines: &[Words]) {
    for (index, line) in lines.iter().enumerate() {
        let share = room.part(1, lines.len(), index);
        scene.add(
            share.inset(0.0, (share.height / 8.0).floor()),
            if line.weight == Weight::Plain { line.clone().bold() } else { line.clone() },
        );
    }
}

/// `own` is the visitor's rank, from 0.
pub fn best_and_latest(scene: &mut Scene, mut room: Region, ledger: &Ledger, own: Option<usize>) {
    let mut latest = day::latest_scores(ledger);
    if !latest.is_empty() && room.height >= 6.0 {
        let line = 2.0 * (room.height / 18.0).floor().max(1.0);
        let mut row = room.take_bottom(line).inset(1.0, 0.0);
        scene.add(
            row.take_left(7.0).centred(7.0, 2.0),
            Words::new(words::LATEST, Role::Gold).bold().left(),
        );
        while f32::from(width(&list(&latest, "  "))) > row.width && latest.pop().is_some() {}
        scene.add(row, Words::new(list(latest, "  "), Role::Text).bold().right());
    }
    if room.height >= 4.0 {
        top_ten(scene, room, ledger.scores(), own);
    }
}

fn top_ten(scene: &mut Scene, mut room: Region, scores: &[Score], own: Option<usize>) {
    let title = if room.height >= 44.0 { 2.0 * (room.height / 12.0).floor() } else { 2.0 };
    stack(scene, room.take_top(title), &[Words::new(words::TOP_TEN, Role::Gold)]);
    if scores.is_empty() && room.height < 16.0 {
        return scene.add(
            room.centred(room.width, 2.0),
            Words::new(words::BE_THE_FIRST.join(" "), Role::Muted).bold(),
        );
    }
    if scores.is_empty() {
        let lines = words::BE_THE_FIRST.map(|line| Words::new(line, Role::Muted).sized_for(6));
        return stack(scene, room.centred(room.width, (0.75 * room.height).max(4.0)), &lines);
    }
    let height = ((room.height / scores.len().max(5) as f32 / 2.0).floor() * 2.0).max(2.0);
    // Where not all fit, the visitor's own line is among those that do.
    let fitting = (room.height / height) as usize;
    let first = own.map_or(0, |rank| (rank + 1).saturating_sub(fitting));
    for (rank, score) in scores.iter().enumerate().skip(first).take(fitting) {
        let (mut row, is_own) = (room.take_top(height), own == Some(rank));
        let words = |text: String, role| {
            if is_own { Words::on(text, Role::Gold) } else { Words::new(text, role) }
        };
        let text_height = if height > 4.0 { height - 1.0 } else { 2.0 };
        if is_own {
            scene.add(
                row.centred(row.width, text_height + 1.0).within(row),
                Kind::Highlight(Role::Gold),
            );
        }
        row = row.centred(row.width - 2.0, text_height);
        let place = format!("{}{}", if is_own { "►" } else { "" }, rank + 1);
        scene.add(row.take_left(3.0).centred(3.0, 2.0), words(place, Role::Muted).right());
        row.take_left(1.0);
        let (name, points) = (score.initials.to_string(), score.points.to_string());
        let share = 3.5 / (3.5 + scores[0].points.to_string().len() as f32).max(7.0);
        scene.add(
            row.take_left((share * row.width).ceil()),
            words(name, Role::Text).bold().left().sized_for(4),
        );
        scene.add(row, words(points, Role::Text).bold().right().sized_for(4));
    }
}
