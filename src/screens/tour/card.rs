//! The card at the end of a tour.

use super::layout::TourLayout;
use crate::model::tour::{STOPS, Stage};
use crate::scene::{Kind, Region, Role, Scene, Words};
use crate::screens::parts::readout::fact;
use crate::ui::context::Context;
use crate::wording::tour as words;

pub fn describe(scene: &mut Scene, layout: &TourLayout, cx: &Context) {
    let (tour, line) = (cx.engine.tour(), layout.line);
    let mut room = Region::from(layout.inside).inset(1.0, 0.0);
    let headline = Words::new(
        words::headline(tour),
        if tour.stage() == Stage::Complete { Role::Gold } else { Role::Text },
    );
    let place = room.take_top(2.0 * (room.height / 8.0).floor()).inset(1.0, 1.0);
    scene.add(
        place,
        if tour.stage() == Stage::Complete { headline.gilded() } else { headline.bold() },
    );
    let mut lines = room.take_bottom(5.0 * line + 4.0);
    scene.add(lines, Kind::Card);
    lines = lines.inset(1.0, 2.0);
    for (name, figure) in words::card(tour, cx.engine.best_tour(), cx.engine.theory()) {
        fact(scene, lines.take_top(line), name, figure);
    }
    for (stop, target) in STOPS.iter().map(|stop| stop.target).enumerate() {
        let mut tile = Region::from(room.part(4, 2, stop).inset(0.5, 0.0).cells());
        let (text, role) = match tour.scores().get(stop) {
            Some(&score) => {
                (score.to_string(), if score >= target { Role::Green } else { Role::Pink })
            }
            None => ("-".into(), Role::Tile),
        };
        scene.add(
            tile.take_top(line),
            Words::new(words::target_of(stop, target, tile.width >= 12.0), Role::Muted),
        );
        tile.take_bottom(if tile.height > 4.0 { 2.0 } else { 0.0 });
        scene.add(
            tile,
            Kind::Pocket { label: Words::on(text, role).sized_for(3), role, lit: false },
        );
    }
}
