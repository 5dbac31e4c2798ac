//! Bars and curves.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;
use ratatui::symbols::{Marker, bar};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::canvas::{Canvas, Pen, Symbol};
use crate::scene::ROW;
use crate::scene::{Align, Ink, Plot, Point, Region, Role, Stroke};

const EIGHTHS: [&str; 7] = [
    bar::ONE_EIGHTH,
    bar::ONE_QUARTER,
    bar::THREE_EIGHTHS,
    bar::HALF,
    bar::FIVE_EIGHTHS,
    bar::THREE_QUARTERS,
    bar::SEVEN_EIGHTHS,
];

/// A plot this tall is drawn in dots, which a room can see.
const BOLD_FROM: f32 = 32.0;

/// Any height above nothing shows.
pub fn bar(canvas: &mut Canvas, place: Region, role: Role) {
    let shown = canvas.visible(place);
    let eighths = ((4.0 * shown.height).round() as u16).max(1);
    let mut column = Region { y: 0.0, height: shown.bottom(), ..shown };
    let solid = column.take_bottom(2.0 * f32::from(eighths / 8)).cells();
    if canvas.palette.is_ascii() {
        solid.positions().for_each(|at| canvas.mark(at, '█', role));
    } else {
        canvas.fill(solid, role);
    }
    if let Some(top) = EIGHTHS.get(usize::from(eighths % 8).wrapping_sub(1)) {
        let glyph = top.chars().next().unwrap_or(' ');
        column.take_bottom(2.0).cells().positions().for_each(|at| canvas.mark(at, glyph, role));
    }
}

/// Always the slimmer of the two bars, even where both have one column.
pub fn exact_bar(canvas: &mut Canvas, place: Region) {
    if place.width >= 1.0 && !canvas.palette.is_line_art() {
        return bar(canvas, place, Role::Text);
    }
    let rows = canvas.visible(place).cells();
    let x = place.centre().cell().x;
    (rows.top()..rows.bottom()).for_each(|y| canvas.mark(Position::new(x, y), '│', Role::Text));
}

pub fn guess_mark(canvas: &mut Canvas, place: Region) {
    canvas.write(
        place,
        &"═".repeat(place.cells().width.into()),
        Align::Centre,
        Pen::bold(Ink::Role(Role::Text)),
    );
}

pub fn plot(canvas: &mut Canvas, place: Region, plot: &Plot) {
    // Many lines of dots would run together, and one among them must stand out.
    let is_crowded = plot.curves.iter().any(|curve| curve.stroke == Stroke::Fine);
    let must_stand_out = plot.curves.iter().all(|curve| curve.stroke == Stroke::Bold);
    if canvas.palette.is_shaded() && !is_crowded && (place.height >= BOLD_FROM || must_stand_out) {
        in_dots(canvas, place.inset(0.5, 0.5), plot);
    } else {
        in_glyphs(canvas, place, plot);
    }
}

fn in_dots(canvas: &mut Canvas, place: Region, plot: &Plot) {
    let placed = |point: &(u16, u16)| Plot::placed(*point, place);
    let [upper, lower] = &plot.band;
    for (above, below) in upper.windows(2).zip(lower.windows(2)) {
        let corners = [&above[0], &above[1], &below[1], &below[0]].map(placed);
        let strip = Region { x: corners[0].x, width: corners[1].x - corners[0].x, ..place };
        canvas.polygon(strip, &corners, Role::Tile);
    }
    for curve in &plot.curves {
        let points: Vec<Point> = curve.points.iter().map(placed).collect();
        for (from, to) in points.iter().zip(points.iter().skip(1).chain(points.last())) {
            canvas.stroke(
                *from,
                *to,
                if curve.stroke.is_bold() && place.height >= BOLD_FROM { 1.2 } else { 1.0 },
                curve.role,
            );
        }
    }
}

fn in_glyphs(canvas: &mut Canvas, place: Region, plot: &Plot) {
    let top = f64::from(u16::MAX);
    let upright = |points: &[(u16, u16)]| -> Vec<(f64, f64)> {
        points.iter().map(|&(across, down)| (across.into(), top - f64::from(down))).collect()
    };
    // The band's edges are sparse, so that they differ from a curve in more than colour.
    let mut lines = vec![(upright(&plot.band.concat()), GraphType::Scatter, '.', Role::Blue)];
    lines.extend(
        plot.curves.iter().map(|curve| {
            (upright(&curve.points), GraphType::Line, curve.stroke.mark(), curve.role)
        }),
    );
    let is_coarse = lacks_braille(canvas);
    // A dataset's colour is its place in the list.
    let datasets = (0..).zip(&lines).map(|(index, (points, kind, mark, _))| {
        let marker = if is_coarse
            || plot.curves.iter().all(|curve| curve.stroke == Stroke::Bold)
                && !plot.curves.is_empty()
        {
            Marker::Custom(*mark)
        } else {
            Marker::Braille
        };
        Dataset::default()
            .data(points)
            .graph_type(*kind)
            .marker(marker)
            .style(Color::Indexed(index))
    });
    let axis = Axis::default().bounds([0.0, top]);
    let mut buffer = Buffer::empty(place.cells());
    Chart::new(datasets.collect())
        .x_axis(axis.clone())
        .y_axis(axis)
        .render(buffer.area, &mut buffer);
    for (at, cell) in buffer.area.positions().zip(&buffer.content) {
        if let (Color::Indexed(index), Some(glyph)) = (cell.fg, cell.symbol().chars().next()) {
            let ink = Ink::Role(lines[usize::from(index)].3);
            canvas.put(at, Symbol::Char(glyph), Pen::Text { ink, bold: false, underlined: false });
        }
    }
}

fn lacks_braille(canvas: &Canvas) -> bool {
    canvas.palette.is_ascii() || canvas.palette.is_console()
}

pub fn key(canvas: &mut Canvas, place: Region, role: Role, stroke: Stroke) {
    let glyph = match stroke {
        _ if lacks_braille(canvas) => stroke.mark(),
        Stroke::Bold | Stroke::Leading => '━',
        Stroke::Plain => '⠒',
        Stroke::Fine => '⠂',
    };
    place.cells().positions().for_each(|at| canvas.mark(at, glyph, role));
}

/// The line runs along the middle of a row of cells or along its foot, whichever is nearer.
pub fn grid_line(canvas: &mut Canvas, place: Region) {
    let level = place.centre().y.round();
    let is_at_foot = level % ROW == 0.0;
    let glyph = match (is_at_foot, canvas.palette.is_line_art()) {
        (true, true) => '.',
        (true, false) if canvas.palette.is_console() => '_',
        (true, false) => '▁',
        (false, true) => '·',
        (false, false) => '─',
    };
    let row = Region { y: level - ROW / 2.0, ..place }.text_row();
    for at in row.cells().positions() {
        canvas.mark(at, glyph, Role::Tile);
    }
}
