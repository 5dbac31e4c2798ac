//! The lab's picture: the histogram, the running average and the large figures.

use std::ops::RangeInclusive;

use super::average;
use super::layout::LabLayout;
use crate::model::number::Grouped;
use crate::scene::{Kind, Region, Role, Scene, Words};
use crate::screens::parts::histogram::{Columns, Histogram};
use crate::wording::figures::decimal;
use crate::wording::{prediction, signs};

/// A chart with fewer rows than this has no card round it.
const FRAMED_FROM: f32 = 22.0;

pub fn describe(layout: &LabLayout, marked: RangeInclusive<usize>) -> Option<Scene> {
    let mut scene = Scene::new(Some(layout.picture).filter(|picture| !picture.is_empty())?);
    large_figures(&mut scene, layout);
    if !layout.histogram.is_empty() {
        let room = card(&mut scene, layout.histogram.into());
        histogram(&mut scene, room, layout, marked);
    }
    if !layout.average.is_empty() {
        let room = card(&mut scene, layout.average.into());
        average::describe(&mut scene, room, &layout.odds, &layout.sample, layout.theory);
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

fn histogram(
    scene: &mut Scene,
    mut room: Region,
    layout: &LabLayout,
    marked: RangeInclusive<usize>,
) {
    let LabLayout { odds, sample, guess, theory, .. } = layout;
    let role = |outcome| if marked.contains(&outcome) { Role::Gold } else { Role::Green };
    let (roles, columns) =
        (Vec::from_iter((0..odds.outcomes.len()).map(role)), Columns::across(room, odds));
    let histogram = Histogram {
        odds,
        tally: &sample.tally,
        guess,
        theory: *theory,
        shows_curve: false,
        roles: &roles,
    };

    columns.name(scene, &mut room, odds, |outcome| marked.contains(&outcome));
    histogram.bars(scene, room, columns);
}

fn large_figures(scene: &mut Scene, layout: &LabLayout) {
    let (odds, tally) = (&layout.odds, &layout.sample.tally);
    let figures = [
        (signs::SEEN, Grouped(tally.rounds()).to_string(), Role::Green),
        (signs::AVERAGE, tally.mean_pay(odds).map_or("-".into(), decimal), Role::Gold),
        (signs::EXPECTED, prediction::figure(layout.theory, decimal(odds.mean)), Role::Text),
    ];
    for (index, (name, figure, role)) in figures.into_iter().enumerate() {
        let mut place = Region::from(layout.figures).part(3, 1, index).inset(2.0, 0.0);
        scene.add(place.take_top(2.0), Words::new(name, Role::Muted));
        scene.add(place.inset(0.0, 1.0), Words::new(figure, role).bold().sized_for(7));
    }
}
