//! A table that fits itself to its room, and never cuts a figure.

use ratatui::layout::Rect;

use crate::scene::{Kind, ROW, Region, Resolution, Role, Words, rows, shortened, width};
use crate::ui::layout::{Action, Component, Node, Page, Room, Span};
use crate::wording::{self, signs};

/// A column of words is cut no narrower than this.
const NARROWEST_WORDS: u16 = 4;

/// The gap between columns is this where there is room, and one otherwise.
const GAP: u16 = 2;

const WIDEST_GAP: f32 = 8.0;

/// In blocks, the smallest lettering takes this many columns for a letter, and rows for a line.
const LETTERED_COLUMNS: f32 = 4.0;
const LETTERED_ROWS: u16 = 3;

/// In pixels, type grows with its room up to this many times its natural size.
const USUAL_TYPE: f32 = 1.3;
const LARGE_TYPE: f32 = 3.0;

struct TableColumn {
    heading: String,
    cells: Vec<String>,
    is_figures: bool,
    role: Role,
    width: u16,
    /// Of the columns that can be left out, the one with the lowest number goes first.
    priority: Option<usize>,
}

impl TableColumn {
    fn smallest(&self) -> u16 {
        if self.is_figures { self.width } else { self.width.min(NARROWEST_WORDS) }
    }
}

/// What sets one row apart from the others.
#[derive(Clone, Default)]
struct RowStyle {
    icon: Option<Kind>,
    marker: &'static str,
    light: Option<Role>,
    ink: Option<Role>,
    click: Option<Action>,
}

/// Columns of words and figures. In a narrow room it leaves out its optional columns and then
/// cuts its words. In a low one it scrolls, and says how many rows are out of view.
pub struct Table {
    columns: Vec<TableColumn>,
    rows: Vec<RowStyle>,
    /// The columns at the left for icons or markers.
    gutter: u16,
    in_view: usize,
    /// It scrolls in no fewer rows than this, with its mark.
    fewest_rows: u16,
    has_cursor: bool,
    wheel: Option<[Action; 2]>,
    /// Whether it is lettered as large as its room allows.
    is_large: bool,
}

/// Returns a list of names, each with its figure at the right.
pub fn facts<N: ToString>(lines: impl IntoIterator<Item = (N, String)>) -> Table {
    let (names, figures): (Vec<String>, Vec<String>) =
        lines.into_iter().map(|(name, figure)| (name.to_string(), figure)).unzip();
    let columns = vec![
        wording::table::Column::words("", names),
        wording::table::Column::figures("", figures),
    ];
    Table::new(wording::table::TextTable(columns)).colour(0, Role::Muted)
}

impl Table {
    pub fn new(table: wording::table::TextTable) -> Self {
        let rows = vec![RowStyle::default(); table.rows()];
        let column = |column: wording::table::Column| TableColumn {
            width: column.width() as u16,
            heading: column.heading,
            cells: column.cells,
            is_figures: column.figures,
            role: Role::Text,
            priority: None,
        };
        let columns = table.0.into_iter().map(column).collect();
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

    /// Letters it as large as its room allows, to be read from afar.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    /// Keeps it from scrolling in fewer rows than this.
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

    fn most_rows_to_a_line(&self) -> u16 {
        if self.is_large { LETTERED_ROWS } else { 2 }
    }

    fn heading_rows(&self) -> u16 {
        self.columns.iter().any(|column| !column.heading.is_empty()).into()
    }

    fn width_of(&self, widths: impl Iterator<Item = u16>, gap: u16) -> u16 {
        self.gutter + widths.map(|width| width + gap).sum::<u16>().saturating_sub(gap)
    }

    /// Returns the columns that fit a width, each with its own.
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
            shown[index].1 = width.saturating_sub(excess(&shown)).max(column.smallest());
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

    fn place_row(
        &self,
        index: usize,
        line: Region,
        strips: &[Strip],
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
        let gutter =
            Region { width: letter * f32::from(self.gutter.saturating_sub(1).max(1)), ..line };
        if let Some(icon) = &row.icon {
            page.add(gutter, icon.clone());
        } else if !row.marker.is_empty() {
            page.add(gutter, words(row.marker, Role::Gold).bold().left());
        }
        for strip in strips {
            let cell = words(&strip.column.cells[index], strip.column.role);
            strip.write(if strip.column.is_figures { cell.bold() } else { cell }, line, page);
        }
        if self.has_cursor && index == self.in_view {
            page.set_board_cursor(line.text_row().cells().as_position());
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
    letter: f32,
    line: f32,
    pitch: f32,
}

/// Where one column stands across a table.
struct Strip<'t> {
    column: &'t TableColumn,
    x: f32,
    width: f32,
    letters: u16,
}

impl Strip<'_> {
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
        let resolution = page.scale.resolution;
        let columns = self.fitted(area.width);
        let needed = self.width_of(columns.iter().map(|(_, width)| *width), 1);
        let room = usize::from(area.height.saturating_sub(self.heading_rows()));
        let is_scrolled = room < self.rows.len();
        let shown = if is_scrolled { room.saturating_sub(1) } else { self.rows.len() };
        let lines = usize::from(self.heading_rows()) + shown + usize::from(is_scrolled);
        let mut place = Region::from(area);
        let Metrics { letter, line, pitch } = self.metrics(place, needed, lines, resolution);

        let gaps = columns.len().saturating_sub(1).max(1) as f32;
        let mut spare = (place.width - letter * f32::from(needed)).max(0.0);
        // The eye loses its row across very wide gaps, so a wide table is centred instead.
        let unused = (spare - WIDEST_GAP * letter * gaps.max(3.0)).max(0.0);
        spare -= 2.0 * (unused / 2.0).floor();
        place = place.inset((unused / 2.0).floor(), 0.0);
        let mut strips = Vec::new();
        let mut x = place.x + letter * f32::from(self.gutter);
        for (column, letters) in columns {
            let width = letter * f32::from(letters);
            let left = if resolution.is_smooth() { x } else { x.round() };
            strips.push(Strip { column, x: left, width, letters });
            x += width + letter + spare / gaps;
        }

        if !self.is_large {
            place.take_top(resolution.text_spacing((place.height - pitch * lines as f32) / 2.0));
        }
        // Each line of type stands in a band, which may be taller.
        let mut next_line = || {
            let band = place.take_top(pitch);
            let is_real_text = line == ROW && !resolution.is_smooth();
            (band, if is_real_text { band.text_row() } else { band.centred(band.width, line) })
        };
        if self.heading_rows() > 0 {
            let (_, line) = next_line();
            for strip in &strips {
                strip.write(Words::new(&strip.column.heading, Role::Muted), line, page);
            }
        }
        let first = (self.in_view + 1)
            .saturating_sub(shown.div_ceil(2).max(1))
            .min(self.rows.len() - shown);
        for index in first..first + shown {
            let (band, line) = next_line();
            self.place_row(index, line, &strips, letter, page);
            if let Some(click) = self.rows[index].click {
                page.on_mouse(whole_rows(band), click, self.wheel);
            }
        }
        if is_scrolled {
            let mark = signs::out_of_view(first, self.rows.len() - first - shown);
            let mark = if width(&mark) <= area.width { mark } else { signs::MORE_ROWS.into() };
            page.add(next_line().1, Words::new(mark, Role::Muted));
        }
    }
}
