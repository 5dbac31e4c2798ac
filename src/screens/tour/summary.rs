//! What the booth shows at the end of a tour.

use crate::model::tour::{STOPS, Stage, Tour};
use crate::scene::{Kind, Role, Words};
use crate::ui::components::{card, facts, label, lettering};
use crate::ui::context::Context;
use crate::ui::layout::{
    BySize, Node, Scale, Span, WindowSize, column, padded, picture, row, space, whole,
};
use crate::wording::tour as words;

const TILE_WIDTH: BySize<u16> = [6, 8, 11, 15, 22];
const TILE_ROWS: BySize<u16> = [1, 1, 3, 5, 5];

const STOPS_IN_A_ROW: usize = 4;

/// Returns a headline, a tile for each stop, and the tour's figures.
pub fn summary(scale: Scale, cx: &Context) -> Node<'static> {
    let tour = cx.engine.tour().current();
    let headline = match tour.stage() {
        Stage::Complete => Words::new(words::headline(tour), Role::Gold).gilded(),
        _ => Words::new(words::headline(tour), Role::Text).bold(),
    };
    let mut lines = vec![lettering(headline, scale.figure_height() - 1).grow(), space()];
    let stops: Vec<Node> = (0..STOPS.len()).map(|stop| stop_tile(tour, stop, scale)).collect();
    for row_of_stops in stops.chunks(STOPS_IN_A_ROW) {
        lines.push(row(row_of_stops.iter().cloned()).gap(1).node().grow());
        lines.push(space());
    }
    let figures = facts(words::card(tour, cx.engine.tour().best_score(), cx.engine.theory()));
    lines.push(card(whole(figures.node())));
    padded(column(lines).node(), scale.gap().min(2), 0)
}

/// Returns a stop's score over its target, in green if it passed.
fn stop_tile(tour: &Tour, stop: usize, scale: Scale) -> Node<'static> {
    let target = tour.route().targets()[stop];
    let (text, role) = match tour.scores().get(stop) {
        Some(&score) if score >= target => (score.to_string(), Role::Green),
        Some(&score) => (score.to_string(), Role::Pink),
        None => ("-".into(), Role::Tile),
    };
    let score = Words::on(text, role).sized_for(3);
    let tile = picture(move |area, page| {
        page.add(area, Kind::Pocket { label: score.clone(), role, lit: false })
    });
    let target = words::target_of(stop, target, scale.size > WindowSize::Usual);
    column([
        tile.with_height(Span::up_to(1, scale.pick(TILE_ROWS))),
        label(Words::new(target, Role::Muted)),
    ])
    .node()
    .with_width(Span::up_to(0, scale.pick(TILE_WIDTH)))
}
