//! Stand-ins for the glyphs that a terminal lacks.

use ratatui::buffer::Buffer;

use super::palette::Palette;
use super::words::width;

/// Beyond ASCII, the glyphs that we use from code page 437, the Linux console's own font.
const CONSOLE: &str = "▀▄█▌▐░▒■•·○◄►▲▼←→↑↓│─┌┐└┘├┤┬┴┼═║╔╗╚╝";

pub fn on_console(glyph: char) -> bool {
    glyph.is_ascii() || CONSOLE.contains(glyph)
}

/// Whether this is one of our one-column drawing characters, and not a letter of some script.
pub fn is_drawing(glyph: char) -> bool {
    matches!(glyph, '·' | '•' | '…' | '←'..='↓' | '─'..='◯' | '⠀'..='⣿')
}

/// Replaces, in a whole frame, whatever this terminal cannot show.
pub fn substitute(buffer: &mut Buffer, palette: &Palette) {
    if !palette.is_ascii() && !palette.is_console() {
        return;
    }
    let mut columns_owed = 0;
    for cell in &mut buffer.content {
        let glyph = cell.symbol().chars().next().unwrap_or(' ');
        if columns_owed > 0 {
            columns_owed -= 1;
            cell.set_char('?');
        } else if palette.is_ascii() && !cell.symbol().is_ascii() {
            columns_owed = width(cell.symbol()).saturating_sub(1);
            cell.set_char(ascii(glyph));
        } else if is_drawing(glyph) && !on_console(glyph) {
            cell.set_char(console(glyph));
        }
    }
}

fn console(glyph: char) -> char {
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
        _ => ascii(glyph),
    }
}

fn ascii(glyph: char) -> char {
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
