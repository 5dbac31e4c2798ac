//! A table that fits itself to its room, and never cuts a figure.

use ratatui::layout::Rect;

use crate::scene::{Kind, ROW, Region, Resolution, Role, Words, rows, shortened, width};
use crate::ui::layout::{Action, Component, Node, Page, Room, Span};
use crate::ui::outline::Content;
use crate::wording::signs;
use crate::wording::table::{Column, TextTable};

/// A column of words is cut no narrower than this.
const NARROWEST_WORDS: u16 = 4;

/// The gap between columns is this where there is room, and one otherwise.
const GAP: u16 = 2;

/// Spare room widens a gap by about this many letters at most.
const WIDEST_GAP: f32 = 8.0;

/// In blocks, the smallest lettering takes this many columns for a letter, and rows for a line.
const LETTERED_COLUMNS: f32 = 4.0;
const LETTERED_ROWS: u16 = 3;

/// In pixels, type grows with its room up to this many times its natural size.
const USUAL_TYPE: f32 = 1.3;
const LARGE_TYPE: f32 = 3.0;

/// One column of a table, with its text and its natural width.
struct TableColumn {
    heading: String,
    cells: Vec<String>,
    is_figures: bool,
    role: Role,
    width: u16,
    /// A column with a priority can be left out, and the lowest number goes first.
    priority: Option<usize>,
}

impl TableColumn {
    fn smallest(&self) -> u16 {
        if self.is_figures { self.width } else { self.width.min(NARROWEST_WORDS) }
    }
}

/// The things that set one row apart from the others.
#[derive(Clone, Default)]
struct RowStyle {
    icon: Option<Kind>,
    marker: &'static str,
    /// The colour that fills the row.
    light: Option<Role>,
    /// The colour of the row's text, in place of the colours of its columns.
    ink: Option<Role>,
    click: Option<Action>,
}

/// Columns of words and figures. In a narrow room it leaves out its optional columns and then
/// cuts its words. In a low one it scrolls, and says how many rows are out of view.
pub struct Table {
    columns: Vec<TableColumn>,
    rows: Vec<RowStyle>,
    /// The number of columns that are kept at the left for icons or markers.
    gutter: u16,
    /// The row that is kept in view when the table scrolls.
    in_view: usize,
    /// A table that scrolls takes at least this many rows, counting the line that says so.
    fewest_rows: u16,
    /// Whether the terminal's cursor rests on the row that is kept in view.
    has_cursor: bool,
    wheel: Option<[Action; 2]>,
    /// Whether the text is drawn as large as the room allows.
    is_large: bool,
}

/// Returns a list of names, each with its figure at the right.
pub fn facts<N: ToString>(lines: impl IntoIterator<Item = (N, String)>) -> Table {
    let (names, figures): (Vec<String>, Vec<String>) =
        lines.into_iter().map(|(name, figure)| (name.to_string(), figure)).unzip();
    let columns = vec![Column::words("", names), Column::figures("", figures)];
    Table::new(TextTable(columns)).colour(0, Role::Muted)
}

impl Table {
    pub fn new(table: TextTable) -> Self {
        let rows = vec![RowStyle::default(); table.rows()];
        let column = |column: Column| TableColumn {
            width: column.width() as u16,
            heading: column.heading,
            cells: column.cells,
            is_figures: column.figures,
            role: Role::Text,
            priority: None,
        };
        let TextTable(columns) = table;
        let columns = columns.into_iter().map(column).collect();
        Self {
            columns,
            rows,
            gutter: 0,
            in_view: 0,
            fewest_rows: 2,
            has_cursor: false,
            wheel: None,
            is_large: false,
        }
    }

    pub fn colour(mut self, column: usize, role: Role) -> Self {
        self.columns[column].role = role;
        self
    }

    /// Lets the columns with these headings be left out, in this order.
    pub fn optional(mut self, headings: &[&str]) -> Self {
        for column in &mut self.columns {
            column.priority = headings.iter().position(|&heading| heading == column.heading);
        }
        self
    }

    /// Draws the text as large as the room allows, so that it can be read from afar.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    /// Keeps the table from scrolling in fewer rows than this.
    pub fn at_least(self, fewest_rows: u16) -> Self {
        Self { fewest_rows, ..self }
    }

    /// Keeps some columns at the left for icons or markers.
    pub fn gutter(self, gutter: u16) -> Self {
        Self { gutter, ..self }
    }

    pub fn set_icon(&mut self, row: usize, icon: Kind) {
        self.rows[row].icon = Some(icon);
    }

    pub fn set_marker(&mut self, row: usize, marker: &'static str) {
        self.rows[row].marker = marker;
    }

    /// Fills a row with a colour.
    pub fn light(&mut self, row: usize, role: Role) {
        self.rows[row].light = Some(role);
    }

    /// Writes a row in another colour than its columns have.
    pub fn set_ink(&mut self, row: usize, role: Role) {
        self.rows[row].ink = Some(role);
    }

    /// Sets what a click on a row does, and what the wheel does over any row that takes clicks.
    pub fn on_click(&mut self, row: usize, click: Action, wheel: [Action; 2]) {
        self.rows[row].click = Some(click);
        self.wheel = Some(wheel);
    }

    /// Scrolls to this row if not all of them fit.
    pub fn keep_in_view(&mut self, row: usize) {
        self.in_view = row;
    }

    /// Marks the row that the keys are on.
    pub fn choose(&mut self, row: usize) {
        self.set_marker(row, signs::POINTER);
        self.keep_in_view(row);
        self.has_cursor = true;
    }

    pub fn node<'a>(self) -> Node<'a> {
        self.into()
    }

    /// Returns the whole table in words, with the columns and rows that there is no room for.
    fn content(&self) -> Content {
        let headings = self.columns.iter().map(|column| column.heading.clone()).collect();
        let row =
            |index: usize| self.columns.iter().map(|column| column.cells[index].clone()).collect();
        Content::Table { headings, rows: (0..self.rows.len()).map(row).collect() }
    }

    fn most_rows_to_a_line(&self) -> u16 {
        if self.is_large { LETTERED_ROWS } else { 2 }
    }

    fn heading_rows(&self) -> u16 {
        self.columns.iter().any(|column| !column.heading.is_empty()).into()
    }

    /// Returns the width of the gutter and of some columns, with this gap between the columns.
    fn width_of(&self, widths: impl Iterator<Item = u16>, gap: u16) -> u16 {
        let with_gaps: u16 = widths.map(|width| width + gap).sum();
        self.gutter + with_gaps.saturating_sub(gap)
    }

    /// Returns the columns that fit in `room`, each with the width that it is given.
    fn fitted(&self, room: u16) -> Vec<(&TableColumn, u16)> {
        let mut shown: Vec<_> = self.columns.iter().map(|column| (column, column.width)).collect();
        let excess = |shown: &[(&TableColumn, u16)]| {
            self.width_of(shown.iter().map(|(_, width)| *width), 1).saturating_sub(room)
        };
        while excess(&shown) > 0
            && let Some(least) = shown.iter().filter_map(|(column, _)| column.priority).min()
        {
            shown.retain(|(column, _)| column.priority != Some(least));
        }
        for index in 0..shown.len() {
            let (column, width) = shown[index];
            let narrowed = width.saturating_sub(excess(&shown)).max(column.smallest());
            shown[index] = (column, narrowed);
        }
        shown
    }

    /// Returns the size of the type, and the height from one line to the next.
    fn metrics(&self, place: Region, needed: u16, lines: usize, resolution: Resolution) -> Metrics {
        let across = place.width / f32::from(needed.max(1));
        let tallest = rows(self.most_rows_to_a_line());
        let largest_type = if self.is_large { LARGE_TYPE } else { USUAL_TYPE };
        let pitch = resolution.text_spacing(place.height / lines.max(1) as f32).clamp(ROW, tallest);
        if resolution.is_smooth() {
            let size = (pitch / ROW).min(across).clamp(1.0, largest_type);
            Metrics { letter: size, line: size * ROW, pitch: pitch.min(1.6 * size * ROW) }
        } else if pitch >= rows(LETTERED_ROWS) && across >= LETTERED_COLUMNS {
            Metrics { letter: LETTERED_COLUMNS, line: pitch, pitch }
        } else {
            Metrics { letter: 1.0, line: ROW, pitch: pitch.min(2.0 * ROW) }
        }
    }

    /// Spreads the columns across `place`, where they need `needed` letters of the width `letter`.
    /// If `place` is far wider than that, it is narrowed on both sides.
    fn spread_columns<'t>(
        &self,
        columns: Vec<(&'t TableColumn, u16)>,
        needed: u16,
        letter: f32,
        place: &mut Region,
        resolution: Resolution,
    ) -> Vec<PlacedColumn<'t>> {
        let gaps = columns.len().saturating_sub(1).max(1) as f32;
        let mut spare = (place.width - letter * f32::from(needed)).max(0.0);
        // The eye loses its row across very wide gaps, so a wide table is centred instead.
        let unused = (spare - WIDEST_GAP * letter * gaps.max(3.0)).max(0.0);
        let margin = (unused / 2.0).floor();
        spare -= 2.0 * margin;
        *place = place.inset(margin, 0.0);

        let mut placed_columns = Vec::new();
        let mut x = place.x + letter * f32::from(self.gutter);
        for (column, letters) in columns {
            let width = letter * f32::from(letters);
            let left = if resolution.is_smooth() { x } else { x.round() };
            placed_columns.push(PlacedColumn { column, x: left, width, letters });
            x += width + letter + spare / gaps;
        }
        placed_columns
    }

    /// Returns the first row to show when `shown` rows fit, so that the row which is kept in view
    /// is near the middle.
    fn first_row(&self, shown: usize) -> usize {
        let half = shown.div_ceil(2).max(1);
        let last_possible = self.rows.len() - shown;
        (self.in_view + 1).saturating_sub(half).min(last_possible)
    }

    /// Draws one row: its fill, its icon or marker, and its cells.
    fn place_row(
        &self,
        index: usize,
        line: Region,
        placed_columns: &[PlacedColumn],
        letter: f32,
        page: &mut Page,
    ) {
        let row = &self.rows[index];
        let words = |text: &str, role: Role| match row.light {
            Some(fill) => Words::on(text, fill),
            None => Words::new(text, row.ink.unwrap_or(role)),
        };
        if let Some(fill) = row.light {
            page.add(line.inset(-1.0, 0.0), Kind::Highlight(fill));
        }
        let gutter_letters = self.gutter.saturating_sub(1).max(1);
        let gutter = Region { width: letter * f32::from(gutter_letters), ..line };
        if let Some(icon) = &row.icon {
            page.add(gutter, icon.clone());
        } else if !row.marker.is_empty() {
            page.add(gutter, words(row.marker, Role::Gold).bold().left());
        }
        for placed in placed_columns {
            let cell = words(&placed.column.cells[index], placed.column.role);
            let cell = if placed.column.is_figures { cell.bold() } else { cell };
            placed.write(cell, line, page);
        }
        if self.has_cursor && index == self.in_view {
            page.set_main_cursor(line.text_row().cells().as_position());
        }
    }
}

/// Returns the cells of a band, such that bands which meet share none and leave none out.
fn whole_rows(band: Region) -> Rect {
    let top = (band.y / ROW).round() as u16;
    let bottom = (band.bottom() / ROW).round() as u16;
    Rect { y: top, height: bottom - top, ..band.cells() }
}

/// The sizes of a table's type, in the scene's units.
struct Metrics {
    /// The width of one letter.
    letter: f32,
    /// The height of a line of type.
    line: f32,
    /// The distance from the top of one line to the top of the next.
    pitch: f32,
}

/// A column, with the place that it has been given across the table.
struct PlacedColumn<'t> {
    column: &'t TableColumn,
    x: f32,
    width: f32,
    /// The most letters that fit in the column.
    letters: u16,
}

impl PlacedColumn<'_> {
    fn write(&self, mut words: Words, line: Region, page: &mut Page) {
        words.text = shortened(&words.text, self.letters);
        let words = if self.column.is_figures { words.right() } else { words.left() };
        page.add(Region { x: self.x, width: self.width, ..line }, words);
    }
}

impl Component for Table {
    fn width(&self, _room: Room) -> Span {
        let needed = self.columns.iter().filter(|column| column.priority.is_none());
        let smallest = self.width_of(needed.map(TableColumn::smallest), 1);
        let natural = self.width_of(self.columns.iter().map(|column| column.width), GAP);
        Span::new(smallest, natural, u16::MAX)
    }

    fn height(&self, _room: Room) -> Span {
        let count = self.rows.len() as u16;
        let natural = self.heading_rows() + count;
        let largest = natural * self.most_rows_to_a_line();
        Span::new(self.heading_rows() + count.min(self.fewest_rows), natural, largest)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        page.describe(|_| self.content());
        let resolution = page.scale.resolution;
        let columns = self.fitted(area.width);
        let needed = self.width_of(columns.iter().map(|(_, width)| *width), 1);
        let room = usize::from(area.height.saturating_sub(self.heading_rows()));
        let is_scrolled = room < self.rows.len();
        let shown = if is_scrolled { room.saturating_sub(1) } else { self.rows.len() };
        let lines = usize::from(self.heading_rows()) + shown + usize::from(is_scrolled);
        let mut place = Region::from(area);
        let Metrics { letter, line, pitch } = self.metrics(place, needed, lines, resolution);

        let placed_columns = self.spread_columns(columns, needed, letter, &mut place, resolution);

        if !self.is_large {
            let spare_height = place.height - pitch * lines as f32;
            place.take_top(resolution.text_spacing(spare_height / 2.0));
        }
        // Each line of type stands in a band, which may be taller.
        let mut next_line = || {
            let band = place.take_top(pitch);
            let is_real_text = line == ROW && !resolution.is_smooth();
            (band, if is_real_text { band.text_row() } else { band.centred(band.width, line) })
        };
        if self.heading_rows() > 0 {
            let (_, line) = next_line();
            for placed in &placed_columns {
                placed.write(Words::new(&placed.column.heading, Role::Muted), line, page);
            }
        }
        let first = self.first_row(shown);
        for index in first..first + shown {
            let (band, line) = next_line();
            self.place_row(index, line, &placed_columns, letter, page);
            if let Some(click) = self.rows[index].click {
                page.on_mouse(whole_rows(band), click, self.wheel);
            }
        }
        if is_scrolled {
            let mark = signs::out_of_view(first, self.rows.len() - first - shown);
            let mark = if width(&mark) <= area.width { mark } else { signs::MORE_ROWS.into() };
            let (_, line) = next_line();
            page.add(line, Words::new(mark, Role::Muted));
        }
    }
}
