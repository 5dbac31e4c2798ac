//! The pixels that a terminal is showing, and how to bring them up to date.

use ratatui::layout::Rect;

use super::kitty::Kitty;
use super::medium::{Medium, Protocol};
use super::sixel::Sixel;
use super::sprites::Sprites;
use crate::scene::{Palette, Scene};

/// One frame's scene, with all that is needed to send it.
pub struct Picture {
    pub scene: Scene,
    /// The parts of its area that no text stands on.
    pub visible: Vec<Rect>,
    pub palette: Palette,
    pub medium: Medium,
}

/// Sends pictures to a terminal. It remembers the last one, so that it can send only the changes.
#[derive(Default)]
pub struct Pixels {
    showing: Option<Showing>,
}

/// All that is kept between frames while the medium and the palette stay the same.
struct Showing {
    medium: Medium,
    palette: Palette,
    sprites: Sprites,
    encoder: Encoder,
}

enum Encoder {
    Kitty(Kitty),
    Sixel(Sixel),
    /// A canvas takes no codes.
    None,
}

impl Pixels {
    /// Returns the codes that change what is showing into this picture, or into none.
    pub fn show(&mut self, picture: Option<&Picture>) -> String {
        let mut codes = String::new();
        let is_outdated = |showing: &mut Showing| {
            picture.is_none_or(|picture| {
                picture.medium != showing.medium || picture.palette != showing.palette
            })
        };
        let outdated = self.showing.take_if(is_outdated);
        // Text that is written over a sixel image wipes it, so only kitty's need removing.
        if let Some(Showing { encoder: Encoder::Kitty(kitty), .. }) = outdated {
            kitty.remove_all(&mut codes);
        }
        if let Some(Picture { scene, visible, palette, medium }) = picture {
            let showing = self.showing.get_or_insert_with(|| Showing::new(*medium, palette));
            let placements = showing.sprites.place(scene);
            match &mut showing.encoder {
                Encoder::None => {}
                Encoder::Kitty(kitty) => kitty.show(scene.window, visible, &placements, &mut codes),
                Encoder::Sixel(sixel) => sixel.show(scene.window, visible, &placements, &mut codes),
            }
        }
        codes
    }
}

impl Showing {
    fn new(medium: Medium, palette: &Palette) -> Self {
        let encoder = match medium.protocol {
            Protocol::Canvas => Encoder::None,
            Protocol::Kitty => Encoder::Kitty(Kitty::new(medium.cell)),
            Protocol::Sixel { largest, in_strips } => {
                Encoder::Sixel(Sixel::new(medium.cell, largest, in_strips, palette))
            }
        };
        Self { medium, palette: palette.clone(), sprites: Sprites::new(medium, palette), encoder }
    }
}
