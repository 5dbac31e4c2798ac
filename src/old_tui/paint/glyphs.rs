//! Stand-ins for the glyphs that a terminal lacks.

use super::Look;

/// Beyond ASCII, the glyphs that we use from code page 437, the Linux console's own font.
const CONSOLE: &str = "▀▄█▌▐░▒■•·○◄►▲▼←→↑↓│─┌┐└┘├┤┬┴┼═║╔╗╚╝";

pub fn on_console(glyph: char) -> bool {
    glyph.is_ascii() || CONSOLE.contains(glyph)
}

/// Whether this is one of our one-column drawing characters, and not a letter of some script.
pub fn is_drawing(glyph: char) -> bool {
    matches!(glyph, '·' | '•' | '…' | '←'..='↓' | '─'..='◯' | '⠀'..='⣿')
}

pub fn shown(glyph: char, look: &Look) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        _ if look.ascii => ascii(glyph),
        _ if look.console && is_drawing(glyph) && !on_console(glyph) => console(glyph),
        _ => glyph,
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
        '▄'..='▋' | '■' => '#',
        '░' | '▒' => ':',
        '●' => '@',
        '○' => 'o',
        '⠂' => '\'',
        '…' => '~',
        '•' | '·' | '⠀'..='⣿' => '.',
        _ => '?',
    }
}
