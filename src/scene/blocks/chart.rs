//! Paints the bars and curves of charts in block characters. Lengths are in square dots: a cell is
//! one dot wide and two ([`ROW`]) tall.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;
use ratatui::symbols::{Marker, bar};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::canvas::{Canvas, Pen, Symbol};
use crate::scene::{Align, Ink, Plot, Point, ROW, Region, Role, Stroke};

/// The glyphs for the top of a bar, from one eighth of a cell to seven eighths.
const EIGHTHS: [&str; 7] = [
    bar::ONE_EIGHTH,
    bar::ONE_QUARTER,
    bar::THREE_EIGHTHS,
    bar::HALF,
    bar::FIVE_EIGHTHS,
    bar::THREE_QUARTERS,
    bar::SEVEN_EIGHTHS,
];

/// From this height (16 rows), a plot may be drawn in half-block dots, which unlike braille can be
/// seen from across a room.
const BOLD_FROM: f32 = 32.0;

/// Paints a bar to the nearest eighth of a cell. Even the lowest bar shows.
pub fn bar(canvas: &mut Canvas, place: Region, role: Role) {
    let shown = canvas.visible(place);
    // A cell is two dots tall, so each dot is four eighths.
    let eighths = ((4.0 * shown.height).round() as u16).max(1);
    let mut column = Region { y: 0.0, height: shown.bottom(), ..shown };
    let solid = column.take_bottom(2.0 * f32::from(eighths / 8)).cells();
    if canvas.palette.is_ascii() {
        canvas.mark_all(solid, '█', role);
    } else {
        canvas.fill(solid, role);
    }
    let left_over = usize::from(eighths % 8);
    if left_over > 0 {
        let glyph = EIGHTHS[left_over - 1].chars().next().unwrap_or(' ');
        canvas.mark_all(column.take_bottom(ROW).cells(), glyph, role);
    }
}

/// Paints the bar of an exact chance. It is slimmer than the bar beside it, which shows what was
/// seen, even where both have one column.
pub fn exact_bar(canvas: &mut Canvas, place: Region) {
    if place.width >= 1.0 && !canvas.palette.is_line_art() {
        return bar(canvas, place, Role::Text);
    }
    let rows = canvas.visible(place).cells();
    let x = place.centre().cell().x;
    for y in rows.top()..rows.bottom() {
        canvas.mark(Position::new(x, y), '│', Role::Text);
    }
}

/// Draws a double line at the height that the player guessed for a bar.
pub fn guess_mark(canvas: &mut Canvas, place: Region) {
    let rule = "═".repeat(place.cells().width.into());
    canvas.write(place, &rule, Align::Centre, Pen::bold(Ink::Role(Role::Text)));
}

/// Paints curves over their band, which is the range that results usually lie in. They are drawn
/// in half-block dots or, more finely, in braille or plain characters.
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
        let is_thick = curve.stroke.is_bold() && place.height >= BOLD_FROM;
        let thickness = if is_thick { 1.2 } else { 1.0 };
        // The last point is joined to itself, so that a curve of one point still shows.
        let next_points = points.iter().skip(1).chain(points.last());
        for (&from, &to) in points.iter().zip(next_points) {
            canvas.stroke(from, to, thickness, curve.role);
        }
    }
}

/// A curve, or the edges of the band, in the form that ratatui's chart takes.
struct Series {
    points: Vec<(f64, f64)>,
    graph_type: GraphType,
    /// The character that draws it where braille is not used.
    mark: char,
    role: Role,
}

/// Returns the band's edges and then each curve, with `y` running upwards.
fn series_of(plot: &Plot) -> Vec<Series> {
    let top = f64::from(u16::MAX);
    let upright = |points: &[(u16, u16)]| -> Vec<(f64, f64)> {
        points.iter().map(|&(across, down)| (across.into(), top - f64::from(down))).collect()
    };
    // The band's edges are sparse, so that they differ from a curve in more than colour.
    let band = Series {
        points: upright(&plot.band.concat()),
        graph_type: GraphType::Scatter,
        mark: '.',
        role: Role::Blue,
    };
    let mut all = vec![band];
    for curve in &plot.curves {
        all.push(Series {
            points: upright(&curve.points),
            graph_type: GraphType::Line,
            mark: curve.stroke.mark(),
            role: curve.role,
        });
    }
    all
}

/// Has ratatui draw the plot in a buffer of its own, and copies the glyphs onto the canvas.
fn in_glyphs(canvas: &mut Canvas, place: Region, plot: &Plot) {
    let all_series = series_of(plot);
    let is_all_bold =
        !plot.curves.is_empty() && plot.curves.iter().all(|curve| curve.stroke == Stroke::Bold);
    let is_coarse = lacks_braille(canvas) || is_all_bold;
    // Each series is coloured with its index, which tells afterwards whose glyph a cell holds.
    let datasets = (0..).zip(&all_series).map(|(index, series)| {
        let marker = if is_coarse { Marker::Custom(series.mark) } else { Marker::Braille };
        Dataset::default()
            .data(&series.points)
            .graph_type(series.graph_type)
            .marker(marker)
            .style(Color::Indexed(index))
    });
    let axis = Axis::default().bounds([0.0, f64::from(u16::MAX)]);
    let chart = Chart::new(datasets.collect()).x_axis(axis.clone()).y_axis(axis);
    let mut buffer = Buffer::empty(place.cells());
    chart.render(buffer.area, &mut buffer);
    for (at, cell) in buffer.area.positions().zip(&buffer.content) {
        if let Color::Indexed(index) = cell.fg
            && let Some(glyph) = cell.symbol().chars().next()
        {
            let ink = Ink::Role(all_series[usize::from(index)].role);
            canvas.put(at, Symbol::Char(glyph), Pen::Text { ink, bold: false, underlined: false });
        }
    }
}

fn lacks_braille(canvas: &Canvas) -> bool {
    canvas.palette.is_ascii() || canvas.palette.is_console()
}

/// Paints a sample of a line for a legend.
pub fn key(canvas: &mut Canvas, place: Region, role: Role, stroke: Stroke) {
    let glyph = match stroke {
        _ if lacks_braille(canvas) => stroke.mark(),
        Stroke::Bold | Stroke::Leading => '━',
        Stroke::Plain => '⠒',
        Stroke::Fine => '⠂',
    };
    canvas.mark_all(place.cells(), glyph, role);
}

/// Draws a level line along the middle of a row of cells or along its foot, whichever is nearer.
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
    canvas.mark_all(row.cells(), glyph, Role::Tile);
}
