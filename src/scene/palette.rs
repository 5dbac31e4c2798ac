//! A theme as one terminal can show it.

use ratatui::style::{Color, Modifier, Style};

use super::colour::{self, Rgb, contrast};
use super::region::Grain;
use super::role::{HUES, ROLES, Role, SWATCHES, Swatch, TerminalColour};
use super::words::Ink;
use crate::store::settings::{Settings, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourDepth {
    True,
    /// The 256 of xterm.
    #[default]
    Indexed,
    Sixteen,
}

/// What the terminal can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Display {
    pub colours: ColourDepth,
    /// A console whose font has few glyphs.
    pub console: bool,
    pub mouse: bool,
    /// Whether it is worth asking what images it can show.
    pub may_have_pixels: bool,
}

/// A colour as it goes to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shade {
    /// The terminal's own background, and its own text colour.
    Paper,
    Ink,
    Colour(Color),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    theme: Theme,
    ascii: bool,
    has_pixels: bool,
    display: Display,
    rgb: [Rgb; ROLES],
    shades: [Shade; ROLES],
}

impl Palette {
    pub fn new(settings: Settings, display: Display) -> Self {
        let mut shades = [Shade::Paper; ROLES];
        for role in Role::all() {
            shades[role as usize] =
                shade(&SWATCHES[role as usize], settings.theme, display.colours);
        }
        Self {
            theme: settings.theme,
            ascii: settings.ascii,
            has_pixels: false,
            display,
            rgb: shades.map(rgb_of),
            shades,
        }
    }

    /// Any terminal that shows images takes true colour too.
    pub fn for_pixels(settings: Settings, display: Display) -> Self {
        Self {
            has_pixels: true,
            ..Self::new(settings, Display { colours: ColourDepth::True, ..display })
        }
    }

    pub fn grain(&self) -> Grain {
        match (self.has_pixels, self.is_line_art()) {
            (true, _) => Grain::Pixels,
            (false, true) => Grain::Cells,
            (false, false) => Grain::HalfCells,
        }
    }

    /// For an area of a pixel picture. By day it is as bright as by night, and a rim in the role's
    /// own colour keeps its contrast.
    pub(super) fn vivid(&self, role: Role) -> Rgb {
        if self.theme == Theme::Day && HUES.contains(&role) {
            colour::from_hex(SWATCHES[role as usize].night)
        } else {
            self.rgb(role)
        }
    }

    /// The colour of words in a pixel picture. They stand on a card, unless they name their fill.
    pub(super) fn ink(&self, ink: Ink) -> Rgb {
        rgb_of(match ink {
            Ink::Role(role) => self.legible(role, self.shade(Role::Card)),
            Ink::On(fill) => self.strongest_on(Shade::Colour(self.vivid(fill).into())),
        })
    }

    pub fn rgb(&self, role: Role) -> Rgb {
        self.rgb[role as usize]
    }

    /// For text of one role on a fill of another. Ink that would be hard to read is replaced.
    pub fn style(&self, ink: Role, paper: Role) -> Style {
        let paper = self.shade(paper);
        style(self.legible(ink, paper), paper)
    }

    /// A colour pushed into the background, where the terminal has the colours for that.
    pub fn faded(&self, colour: Color) -> Color {
        if !self.is_shaded() {
            return colour;
        }
        match self.nearest(colour::mix(rgb_of(Shade::Colour(colour)), self.rgb(Role::Ground), 0.7))
        {
            Shade::Colour(faded) => faded,
            Shade::Paper | Shade::Ink => colour,
        }
    }

    /// Whether pictures are drawn with lines, and not with areas of colour.
    pub(super) fn is_line_art(&self) -> bool {
        self.ascii || self.has_own_colours()
    }

    /// Whether blends, glows and gradients show. Otherwise each role is one flat colour.
    pub(super) fn is_shaded(&self) -> bool {
        matches!(self.theme, Theme::Night | Theme::Day)
            && self.display.colours != ColourDepth::Sixteen
            && !self.ascii
    }

    /// Whether there are colours enough for a faint light.
    pub(super) fn is_smooth(&self) -> bool {
        self.is_shaded() && self.display.colours == ColourDepth::True
    }

    pub(super) fn is_night(&self) -> bool {
        self.theme == Theme::Night
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.ascii
    }

    pub(super) fn is_console(&self) -> bool {
        self.display.console
    }

    fn has_own_colours(&self) -> bool {
        matches!(self.theme, Theme::Terminal | Theme::Mono)
    }

    pub(super) fn shade(&self, role: Role) -> Shade {
        self.shades[role as usize]
    }

    pub(super) fn nearest(&self, colour: Rgb) -> Shade {
        Shade::Colour(match self.display.colours {
            ColourDepth::True => colour.into(),
            ColourDepth::Indexed | ColourDepth::Sixteen => {
                Color::Indexed(colour::nearest_index(colour))
            }
        })
    }

    /// The role, if it can be read on this paper. Otherwise black or white.
    pub(super) fn legible(&self, ink: Role, paper: Shade) -> Shade {
        if self.has_own_colours() {
            return self.strongest_on(paper);
        }
        let least = if self.theme == Theme::Contrast { 7.0 } else { 4.5 };
        // By day, gold is dark enough only for shapes.
        let ink = if self.theme == Theme::Day && ink == Role::Gold { Role::Orange } else { ink };
        if contrast(self.rgb(ink), rgb_of(paper)) >= least {
            self.shade(ink)
        } else {
            self.strongest_on(paper)
        }
    }

    pub(super) fn strongest_on(&self, paper: Shade) -> Shade {
        let Shade::Colour(_) = paper else { return Shade::Ink };
        let against = |ink| contrast(self.rgb(ink), rgb_of(paper));
        self.shade(if against(Role::Shadow) > against(Role::Shine) {
            Role::Shadow
        } else {
            Role::Shine
        })
    }
}

/// The terminal's text colour can only be a background in reverse.
pub(super) fn style(ink: Shade, paper: Shade) -> Style {
    let colour = |shade| match shade {
        Shade::Colour(colour) => colour,
        Shade::Paper | Shade::Ink => Color::Reset,
    };
    match paper {
        Shade::Ink => Style::reset().add_modifier(Modifier::REVERSED),
        Shade::Paper | Shade::Colour(_) => Style::reset().fg(colour(ink)).bg(colour(paper)),
    }
}

fn rgb_of(shade: Shade) -> Rgb {
    match shade {
        Shade::Colour(Color::Rgb(red, green, blue)) => [red, green, blue],
        Shade::Colour(Color::Indexed(index)) => colour::from_index(index),
        Shade::Ink => [255; 3],
        Shade::Paper | Shade::Colour(_) => [0; 3],
    }
}

fn shade(swatch: &Swatch, theme: Theme, colours: ColourDepth) -> Shade {
    let indexed = |index| Shade::Colour(Color::Indexed(index));
    let own = |hex| match colours {
        ColourDepth::True => Shade::Colour(colour::from_hex(hex).into()),
        ColourDepth::Indexed | ColourDepth::Sixteen => {
            indexed(colour::nearest_index(colour::from_hex(hex)))
        }
    };
    match (theme, colours, swatch.terminal) {
        (Theme::Terminal | Theme::Mono, _, TerminalColour::Paper) => Shade::Paper,
        (Theme::Terminal, _, TerminalColour::Ansi(index)) => indexed(index),
        (Theme::Terminal | Theme::Mono, ..) => Shade::Ink,
        (Theme::Day, ColourDepth::Sixteen, _) => indexed(swatch.light_16),
        (_, ColourDepth::Sixteen, _) => indexed(swatch.dark_16),
        (Theme::Night, ColourDepth::Indexed, _) => indexed(swatch.night_256),
        (Theme::Night, ..) => own(swatch.night),
        (Theme::Day, ..) => own(swatch.day),
        (Theme::Contrast, ..) => own(swatch.contrast),
    }
}
