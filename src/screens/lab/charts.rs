//! The lab's histogram, and its large figures.

use std::ops::RangeInclusive;

use super::findings::Findings;
use crate::model::number::Grouped;
use crate::scene::Role;
use crate::screens::parts::histogram::{Histogram, draw_axes};
use crate::ui::components::{FigureStyle, Readout, card, chart, legend};
use crate::ui::layout::{Node, Scale, Span, row, whole};
use crate::wording::figures::decimal;
use crate::wording::{lab, odds as words, signs, totals};

/// Returns the histogram, with the marked outcomes in gold.
pub fn histogram(findings: &Findings, marked: RangeInclusive<usize>) -> Node<'static> {
    // The pays of one round are few, and each keeps a bar of its own.
    if findings.experiment.odds.summed.is_some_and(|rounds| rounds > 1) {
        return super::totals::histogram(findings, marked);
    }
    let Findings { experiment, sample, guess, theory } = findings.clone();
    let across = match experiment.odds.summed {
        Some(_) => totals::TOTAL.into(),
        None => lab::outcome_axis(experiment.game()),
    };
    let odds = experiment.odds;
    let role = |outcome| if marked.contains(&outcome) { Role::Gold } else { Role::Green };
    let roles: Vec<Role> = (0..odds.outcomes.len()).map(role).collect();
    let key = legend(&Histogram::legend(&roles, theory, &guess));
    chart(words::RELATIVE_FREQUENCY, &across, key, move |room, page| {
        let tally = &sample.tally;
        let histogram = Histogram {
            odds: &odds,
            tally,
            guess: &guess,
            theory,
            shows_curve: false,
            roles: &roles,
        };
        let is_marked = |outcome| marked.contains(&outcome);
        let (columns, room) = draw_axes(room, &odds, histogram.tallest(), is_marked, page);
        histogram.bars(&mut page.scene, room, columns);
    })
}

/// Returns the rounds seen and the average pay, large enough for a classroom. After them comes the
/// expected pay or, while that is hidden, the rest of what was observed.
pub fn large_figures(findings: &Findings, scale: Scale) -> Node<'static> {
    let tally = &findings.sample.tally;
    let odds = findings.experiment.odds.as_ref();
    let average = tally.mean_pay(odds).map_or("-".into(), decimal);
    let mut readouts = vec![
        Readout::new(signs::SEEN, Grouped(tally.rounds()), FigureStyle::Coloured(Role::Green)),
        Readout::new(signs::AVERAGE, average, FigureStyle::Coloured(Role::Gold)),
    ];
    let others = if findings.theory.is_hidden() {
        words::observed_figures(findings.experiment.game(), odds, tally)
    } else {
        vec![(signs::EXPECTED, decimal(odds.mean))]
    };
    for (name, figure) in others {
        readouts.push(Readout::new(name, figure, FigureStyle::Plain));
    }
    // Among many cards, the number seen needs more than an equal share to stay large.
    let seen_share = if findings.theory.is_hidden() { 3 } else { 2 };
    let on_card = |(index, readout): (usize, Readout)| {
        let share = if index == 0 { seen_share } else { 2 };
        card(readout.figure_only(scale)).with_width(Span::ANY).grow_by(share)
    };
    whole(row(readouts.into_iter().enumerate().map(on_card)).node())
}
