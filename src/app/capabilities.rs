//! What the terminal has said about itself, and which kind of picture follows from that.

use crate::scene::pixels::{CellSize, Medium, Protocol};
use crate::store::settings::Graphics;
use crate::ui::input::event::TerminalReply;

/// Others say that they have kitty's images too, and move them wrongly.
const MOVE_SPRITES: [&str; 3] = ["kitty", "konsole", "ghostty"];
/// They pass on what the terminal outside says of sixel, and then do not show it.
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// xterm drops a larger image.
const LARGEST_SIXEL: u32 = 1000;

#[derive(Debug, Default)]
pub struct Capabilities {
    /// The questions have been put, and the last answer has not come.
    pub is_awaited: bool,
    pub answers_after_frames: bool,
    pub has_wide_glyphs: bool,
    pub tells_repeats: bool,
    name: String,
    pub has_sixel: bool,
    sixel_colours: Option<u32>,
    largest_sixel: Option<u32>,
    cell: Option<CellSize>,
}

impl Capabilities {
    pub fn learn(&mut self, reply: TerminalReply) {
        match reply {
            TerminalReply::Name(name) => self.name = name.to_lowercase(),
            TerminalReply::CellSize(cell) => self.cell = Some(cell),
            TerminalReply::SixelColours(colours) => self.sixel_colours = Some(colours),
            TerminalReply::LargestSixel(side) => self.largest_sixel = Some(side),
            TerminalReply::GlyphWidth(columns) => self.has_wide_glyphs = columns > 1,
            TerminalReply::TellsRepeats => self.tells_repeats = true,
            TerminalReply::CaughtUp => self.answers_after_frames = true,
            TerminalReply::Attributes { sixel } => {
                (self.has_sixel, self.is_awaited) = (sixel, false)
            }
        }
    }

    /// `None` for blocks.
    pub fn medium(&self, wanted: Graphics) -> Option<Medium> {
        let is_named = |names: &[&str]| names.iter().any(|name| self.name.starts_with(name));
        let sixel = Protocol::Sixel {
            largest: self
                .largest_sixel
                .unwrap_or(LARGEST_SIXEL)
                .clamp(CellSize::LARGEST, LARGEST_SIXEL),
            in_strips: is_named(&["xterm.js"]),
        };
        let protocol = match wanted {
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => sixel,
            Graphics::Auto if self.cell.is_none() || is_named(&MULTIPLEXERS) => return None,
            Graphics::Auto if is_named(&MOVE_SPRITES) => Protocol::Kitty,
            Graphics::Auto
                if self.has_sixel && self.sixel_colours.is_none_or(|colours| colours >= 255) =>
            {
                sixel
            }
            Graphics::Auto | Graphics::Blocks => return None,
        };
        Some(Medium { protocol, cell: self.cell.unwrap_or(CellSize::USUAL) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_terminal_gets_the_pictures_that_work_in_it() {
        let chosen = |name: &str, sixel, colours, wanted| {
            let mut capabilities = Capabilities::default();
            let replies = [
                TerminalReply::Name(name.into()),
                TerminalReply::CellSize(CellSize::USUAL),
                TerminalReply::SixelColours(colours),
                TerminalReply::Attributes { sixel },
            ];
            replies.into_iter().for_each(|reply| capabilities.learn(reply));
            match capabilities.medium(wanted).map(|medium| medium.protocol) {
                Some(Protocol::Kitty) => Graphics::Kitty,
                Some(Protocol::Sixel { .. }) => Graphics::Sixel,
                None => Graphics::Blocks,
            }
        };
        for (name, sixel, colours, best) in [
            ("kitty(0.26.5)", false, 0, Graphics::Kitty),
            ("Konsole 23.08", true, 256, Graphics::Kitty),
            ("WezTerm 2024", true, 65536, Graphics::Sixel),
            ("XTerm(379)", true, 256, Graphics::Sixel),
            ("XTerm(379)", true, 16, Graphics::Blocks),
            ("XTerm(379)", false, 1024, Graphics::Blocks),
            ("tmux 3.4", true, 1024, Graphics::Blocks),
        ] {
            assert_eq!(chosen(name, sixel, colours, Graphics::Auto), best, "{name}");
            for forced in [Graphics::Blocks, Graphics::Kitty, Graphics::Sixel] {
                assert_eq!(chosen(name, sixel, colours, forced), forced);
            }
        }
        assert_eq!(Capabilities::default().medium(Graphics::Auto), None);
    }
}
