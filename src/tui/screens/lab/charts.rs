//! The lab's picture: the histogram, the running average and the large figures.

use super::average;
use super::layout::LabLayout;
use crate::model::number::Grouped;
use crate::scene::{Kind, Region, Role, Scene, Words};
use crate::tui::parts::histogram::Histogram;
use crate::tui::parts::labels::Labels;
use crate::wording::figures::decimal;
use crate::wording::signs;

/// A chart with fewer rows than this has no card round it.
const FRAMED_FROM: f32 = 22.0;
const WIDEST_COLUMN: f32 = 24.0;

pub fn describe(layout: &LabLayout, chosen: usize) -> Option<Scene> {
    let mut scene = Scene::new(Some(layout.picture).filter(|picture| !picture.is_empty())?);
    large_figures(&mut scene, layout);
    if !layout.histogram.is_empty() {
        let room = card(&mut scene, layout.histogram.into());
        histogram(&mut scene, room, layout, chosen);
    }
    if !layout.average.is_empty() {
        let room = card(&mut scene, layout.average.into());
        average::describe(&mut scene, room, &layout.odds, &layout.sample);
    }
    Some(scene)
}

fn card(scene: &mut Scene, place: Region) -> Region {
    if place.height < FRAMED_FROM {
        return place;
    }
    scene.add(place, Kind::Card);
    place.inset(2.0, 2.0)
}

fn histogram(scene: &mut Scene, mut room: Region, layout: &LabLayout, chosen: usize) {
    let (odds, tally, count) = (&layout.odds, &layout.sample.tally, layout.odds.outcomes.len());
    let roles: Vec<Role> = (0..count)
        .map(|outcome| if outcome == chosen { Role::Gold } else { Role::Green })
        .collect();
    Histogram::legend(scene, room.take_top(2.0), &roles);
    let spacing = (room.width / count as f32).floor().clamp(2.0, WIDEST_COLUMN);
    let first = (room.centre().x - spacing * (count - 1) as f32 / 2.0).floor()
        + if spacing % 2.0 == 0.0 { 0.5 } else { 0.0 };
    let names = odds.outcomes.iter().map(|outcome| vec![outcome.value.bare()]);
    let names = Labels::new(names, |outcome| first + spacing * outcome as f32, room);
    if 2.0 * f32::from(names.rows()) < room.height {
        let top = room.take_bottom(2.0 * f32::from(names.rows())).y;
        names.describe(scene, top, |outcome, name| {
            Words::new(name, if outcome == chosen { Role::Gold } else { Role::Muted }).bold()
        });
    }
    Histogram { odds, tally, roles: &roles, first, spacing }.bars(scene, room);
}

fn large_figures(scene: &mut Scene, layout: &LabLayout) {
    let (odds, tally) = (&layout.odds, &layout.sample.tally);
    let figures = [
        (signs::SEEN, Grouped(tally.rounds()).to_string(), Role::Green),
        (signs::AVERAGE, tally.mean_pay(odds).map_or("-".into(), decimal), Role::Gold),
        (signs::EXPECTED, decimal(odds.mean), Role::Text),
    ];
    for (index, (name, figure, role)) in figures.into_iter().enumerate() {
        let mut place = Region::from(layout.figures).part(3, 1, index).inset(2.0, 0.0);
        scene.add(place.take_top(2.0), Words::new(name, Role::Muted));
        scene.add(place.inset(0.0, 2.0), Words::new(figure, role).bold().sized_for(7));
    }
}
