//! A row that says what a chart's marks stand for.

use crate::scene::Stroke;
use crate::scene::{Kind, Region, Role, Scene, Words, width};

/// Samples of the marks, and their name.
pub type Entry = (Vec<Kind>, &'static str);

/// In a narrow row, the first entry gives up some of its samples.
pub fn describe(scene: &mut Scene, row: Region, mut entries: Vec<Entry>) {
    let letter = (row.height / 2.0).min(1.5);
    let name_width = |name| (f32::from(width(name)) + 1.0) * letter;
    let sample_width =
        |kind: &Kind| if matches!(kind, Kind::Bar(_) | Kind::ExactBar) { 1.0 } else { 2.0 };
    let needed = |entries: &[Entry]| {
        entries
            .iter()
            .map(|(samples, name)| samples.iter().map(sample_width).sum::<f32>() + name_width(name))
            .sum::<f32>()
    };
    let gaps = entries.len().saturating_sub(1) as f32;
    while needed(&entries) + gaps > row.width && entries[0].0.len() > 1 {
        entries[0].0.pop();
    }
    let gap = ((row.width - needed(&entries)) / gaps.max(1.0) / 2.0).floor().clamp(1.0, 3.0);
    let mut row = Region::from(row.centred(needed(&entries) + gap * gaps, row.height).cells());
    for (samples, name) in entries {
        for sample in samples {
            scene.add(row.take_left(sample_width(&sample)).text_row(), sample);
        }
        let mut label = row.take_left(name_width(name));
        label.take_left(0.6);
        scene.add(label, Words::new(name, Role::Muted).left());
        row.take_left(gap);
    }
}

pub fn line(role: Role, stroke: Stroke, name: &'static str) -> Entry {
    (vec![Kind::Key { role, stroke }], name)
}
