//! What the terminal has said about itself, and which kind of picture follows from that.

use crate::scene::pixels::{CellSize, ImageSize, Medium, Protocol};
use crate::store::settings::Graphics;
use crate::ui::input::event::TerminalReply;

/// The terminals that move kitty's images properly. Others claim to, and move them wrongly.
const KITTY_TERMINALS: [&str; 3] = ["kitty", "konsole", "ghostty"];
/// These programs repeat what the terminal outside says of sixel, but do not show its images.
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// The longest side of a sixel image, in pixels. xterm drops a larger image.
const LARGEST_SIXEL: u32 = 1000;
/// The longest side for xterm.js, whose strips may not be cut. No picture is wider than this.
const LARGEST_STRIP: u32 = 4096;
/// With fewer colours than this, sixel is used only if the player asks for it.
const FEWEST_SIXEL_COLOURS: u32 = 255;

/// What the terminal can do, as far as it has answered the questions that it was sent.
#[derive(Debug, Default)]
pub struct Capabilities {
    /// Whether the questions have been sent and the last answer has yet to come.
    pub is_awaited: bool,
    /// Whether the terminal answers a question after a frame, which shows that it has caught up.
    pub answers_after_frames: bool,
    /// Whether a glyph that should take one column takes more.
    pub has_wide_glyphs: bool,
    /// Whether the terminal can be asked to report a key's repeats and its release.
    pub tells_repeats: bool,
    /// The terminal's name, in lower case.
    name: String,
    pub has_sixel: bool,
    sixel_colours: Option<u32>,
    largest_sixel: Option<ImageSize>,
    cell: Option<CellSize>,
    /// The size of a cell, if the host draws on a canvas and not on a terminal.
    pub canvas: Option<CellSize>,
}

impl Capabilities {
    /// Records one of the terminal's answers.
    pub fn learn(&mut self, reply: TerminalReply) {
        match reply {
            TerminalReply::Name(name) => self.name = name.to_lowercase(),
            TerminalReply::CellSize(cell) => self.cell = Some(cell),
            TerminalReply::SixelColours(colours) => self.sixel_colours = Some(colours),
            TerminalReply::LargestSixel(size) => self.largest_sixel = Some(size),
            TerminalReply::GlyphWidth(columns) => self.has_wide_glyphs = columns > 1,
            TerminalReply::TellsRepeats => self.tells_repeats = true,
            TerminalReply::CaughtUp => self.answers_after_frames = true,
            TerminalReply::Attributes { sixel } => {
                self.has_sixel = sixel;
                // This answers the last of the questions.
                self.is_awaited = false;
            }
        }
    }

    /// Returns the terminal's limit on a sixel image, with each side between a cell and `longest`.
    fn largest_image(&self, longest: u32) -> ImageSize {
        let usual = ImageSize { width: LARGEST_SIXEL, height: LARGEST_SIXEL };
        let ImageSize { width, height } = self.largest_sixel.unwrap_or(usual);
        let bounded = |side: u32| side.clamp(CellSize::LARGEST, longest);
        ImageSize { width: bounded(width), height: bounded(height) }
    }

    /// Returns how pictures should be sent, or `None` if they should be drawn in text blocks.
    pub fn medium(&self, wanted: Graphics) -> Option<Medium> {
        if let Some(cell) = self.canvas {
            return Some(Medium { protocol: Protocol::Canvas, cell });
        }
        let is_named = |names: &[&str]| names.iter().any(|name| self.name.starts_with(name));
        let in_strips = is_named(&["xterm.js"]);
        let longest_side = if in_strips { LARGEST_STRIP } else { LARGEST_SIXEL };
        let sixel = Protocol::Sixel { largest: self.largest_image(longest_side), in_strips };
        let has_enough_colours =
            self.sixel_colours.is_none_or(|colours| colours >= FEWEST_SIXEL_COLOURS);
        let protocol = match wanted {
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => sixel,
            Graphics::Auto if self.cell.is_none() || is_named(&MULTIPLEXERS) => return None,
            Graphics::Auto if is_named(&KITTY_TERMINALS) => Protocol::Kitty,
            Graphics::Auto if self.has_sixel && has_enough_colours => sixel,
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
            for reply in replies {
                capabilities.learn(reply);
            }
            match capabilities.medium(wanted).map(|medium| medium.protocol) {
                Some(Protocol::Kitty) => Graphics::Kitty,
                Some(Protocol::Sixel { .. }) => Graphics::Sixel,
                Some(Protocol::Canvas) | None => Graphics::Blocks,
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
