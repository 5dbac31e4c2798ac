//! Stand-ins for the glyphs that a terminal lacks.

use ratatui::buffer::Buffer;

use super::palette::Palette;
use super::words::width;

/// The glyphs beyond ASCII that we use from code page 437, the Linux console's own font.
const CONSOLE: &str = "▀▄█▌▐░▒■•·○◄►▲▼←→↑↓│─┌┐└┘├┤┬┴┼═║╔╗╚╝";

/// Returns whether the Linux console can show a glyph.
pub fn on_console(glyph: char) -> bool {
    glyph.is_ascii() || CONSOLE.contains(glyph)
}

/// Returns whether this is one of our one-column drawing characters, and not a letter of some
/// script.
pub fn is_drawing(glyph: char) -> bool {
    matches!(glyph, '·' | '•' | '…' | '←'..='↓' | '─'..='◯' | '⠀'..='⣿')
}

/// Replaces, in a whole frame, whatever this terminal cannot show.
pub fn substitute(buffer: &mut Buffer, palette: &Palette) {
    if !palette.is_ascii() && !palette.is_console() {
        return;
    }
    // A wide glyph is replaced in each of the columns that it took.
    let mut columns_left = 0;
    for cell in &mut buffer.content {
        let glyph = cell.symbol().chars().next().unwrap_or(' ');
        if columns_left > 0 {
            columns_left -= 1;
            cell.set_char('?');
        } else if palette.is_ascii() && !cell.symbol().is_ascii() {
            columns_left = width(cell.symbol()).saturating_sub(1);
            cell.set_char(ascii_stand_in(glyph));
        } else if is_drawing(glyph) && !on_console(glyph) {
            cell.set_char(console_stand_in(glyph));
        }
    }
}

fn console_stand_in(glyph: char) -> char {
    match glyph {
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '▁'..='▅' => '▄',
        '▆' | '▇' | '▉'..='▋' => '█',
        '▍'..='▏' => '▌',
        '●' => '■',
        '⠁'..='⣿' => '·',
        _ => ascii_stand_in(glyph),
    }
}

fn ascii_stand_in(glyph: char) -> char {
    match glyph {
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '│' | '║' | '▌'..='▐' => '|',
        '─' | '━' => '-',
        '═' => '=',
        '╲' => '\\',
        '╱' => '/',
        '┌'..='╰' => '+',
        '▁'..='▃' => '_',
        '▄'..='▋' | '■' | '▒' => '#',
        '░' => ':',
        '●' => '@',
        '○' => 'o',
        '…' => '~',
        '•' | '·' | '⠀'..='⣿' => '.',
        _ => '?',
    }
}
