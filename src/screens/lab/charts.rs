//! The lab's histogram, and its large figures.

use std::ops::RangeInclusive;

use super::findings::Findings;
use crate::model::number::Grouped;
use crate::scene::Role;
use crate::screens::parts::histogram::{Histogram, draw_axes};
use crate::ui::components::{FigureStyle, Readout, card, chart, legend};
use crate::ui::layout::{Node, Scale, Span, row, whole};
use crate::wording::figures::decimal;
use crate::wording::{lab, prediction, signs};

/// Returns the histogram, with the marked outcomes in gold.
pub fn histogram(findings: &Findings, marked: RangeInclusive<usize>) -> Node<'static> {
    let role = |outcome| if marked.contains(&outcome) { Role::Gold } else { Role::Green };
    let roles: Vec<Role> = (0..findings.odds.outcomes.len()).map(role).collect();
    let key = legend(&Histogram::legend(&roles, findings.theory, &findings.guess));
    let across = lab::outcome_axis(findings.setup.game());
    let Findings { odds, sample, guess, theory, .. } = findings.clone();
    chart(lab::SHARE_OF_ROUNDS, &across, key, move |room, page| {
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

/// Returns the rounds seen, the average pay and the expected pay, large enough for a classroom.
pub fn large_figures(findings: &Findings, scale: Scale) -> Node<'static> {
    let tally = &findings.sample.tally;
    let average = tally.mean_pay(&findings.odds).map_or("-".into(), decimal);
    let expected = prediction::figure(findings.theory, decimal(findings.odds.mean));
    let readouts = [
        Readout::new(signs::SEEN, Grouped(tally.rounds()), FigureStyle::Coloured(Role::Green)),
        Readout::new(signs::AVERAGE, average, FigureStyle::Coloured(Role::Gold)),
        Readout::new(signs::EXPECTED, expected, FigureStyle::Plain),
    ];
    let cards =
        readouts.map(|readout| card(readout.figure_only(scale)).with_width(Span::ANY).grow());
    whole(row(cards).node())
}
