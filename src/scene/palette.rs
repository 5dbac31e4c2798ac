//! A theme as one terminal can show it.

use ratatui::style::{Color, Modifier, Style};

use super::colour::{self, Rgb, contrast};
use super::resolution::Resolution;
use super::role::{HUES, Paint, Role, Tone};
use super::swatches::{self, TerminalColour};
use super::words::Ink;
use crate::store::settings::{Settings, Theme};

/// How many colours a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourDepth {
    /// Any colour, given as red, green and blue.
    True,
    /// The 256 colours of xterm.
    #[default]
    Indexed,
    Sixteen,
}

/// What the terminal can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DisplayAbilities {
    pub colours: ColourDepth,
    /// Whether it is a console whose font has few glyphs.
    pub console: bool,
    pub mouse: bool,
    /// Whether it is worth asking what images it can show.
    pub may_have_pixels: bool,
}

/// A colour as it goes to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shade {
    /// The terminal's own background colour.
    Paper,
    /// The terminal's own text colour.
    Ink,
    Colour(Color),
}

/// The colours of one theme, as one terminal can show them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    theme: Theme,
    ascii: bool,
    has_pixels: bool,
    display: DisplayAbilities,
    /// The three tones of each role.
    shades: [[Shade; 3]; Role::ALL.len()],
}

impl Palette {
    pub fn new(settings: Settings, display: DisplayAbilities) -> Self {
        Self::build(settings, display, false)
    }

    fn build(settings: Settings, display: DisplayAbilities, has_pixels: bool) -> Self {
        let Settings { theme, ascii, .. } = settings;
        let true_colours = if has_pixels { swatches::in_pixels } else { swatches::in_blocks };
        let shades = Role::ALL.map(|role| match (theme, display.colours) {
            (Theme::Terminal | Theme::Mono, _) | (_, ColourDepth::Sixteen) => {
                [basic_shade(role, theme); 3]
            }
            (_, ColourDepth::Indexed) => {
                swatches::in_256_colours(role)[column_of(theme)].map(indexed)
            }
            (_, ColourDepth::True) => true_tones(true_colours(role)[column_of(theme)], theme),
        });
        Self { theme, ascii, has_pixels, display, shades }
    }

    /// Returns the palette for a pixel picture. Any terminal that shows images takes true colour
    /// too.
    pub fn for_pixels(settings: Settings, display: DisplayAbilities) -> Self {
        Self::build(settings, DisplayAbilities { colours: ColourDepth::True, ..display }, true)
    }

    pub fn resolution(&self) -> Resolution {
        if self.has_pixels { Resolution::Pixels } else { self.text_resolution() }
    }

    /// Returns the resolution of what is always real text, such as a dialog.
    pub fn text_resolution(&self) -> Resolution {
        if self.is_line_art() { Resolution::Cells } else { Resolution::Dots }
    }

    /// Returns the colour that fills an area of a pixel picture. A hue is as bright by day as by
    /// night, so it needs a rim in the role's own colour for contrast.
    pub(super) fn vivid(&self, role: Role) -> Rgb {
        if self.theme == Theme::Day && HUES.contains(&role) {
            colour::from_hex(swatches::in_pixels(role)[column_of(Theme::Night)])
        } else {
            self.rgb(role)
        }
    }

    /// Returns the colour of words in a pixel picture. They stand on a card, unless they name a fill.
    pub(super) fn ink(&self, ink: Ink) -> Rgb {
        let shade = match ink {
            Ink::Role(role) => self.legible(role, self.shade(Role::Card)),
            Ink::On(fill) => self.strongest_on(Shade::Colour(self.vivid(fill).into())),
        };
        rgb_of(shade)
    }

    pub fn rgb(&self, role: Role) -> Rgb {
        rgb_of(self.shade(role))
    }

    /// Returns the style for text of one role on a fill of another. Ink that would be hard to read
    /// is replaced.
    pub fn style(&self, ink: Role, paper: Role) -> Style {
        let paper = self.shade(paper);
        style(self.legible(ink, paper), paper)
    }

    /// Fades a colour into the background, where the terminal has the colours for that.
    pub fn faded(&self, colour: Color) -> Color {
        if !self.is_shaded() {
            return colour;
        }
        match self.blend(Shade::Colour(colour), Role::Ground, 0.75) {
            Shade::Colour(faded) => faded,
            Shade::Paper | Shade::Ink => colour,
        }
    }

    /// Returns whether pictures are drawn with lines, and not with areas of colour.
    pub fn is_line_art(&self) -> bool {
        self.ascii || self.has_own_colours()
    }

    /// Returns whether a role has light and dark tones. Otherwise each role is one flat colour.
    pub(super) fn is_shaded(&self) -> bool {
        matches!(self.theme, Theme::Night | Theme::Day)
            && self.display.colours != ColourDepth::Sixteen
            && !self.ascii
    }

    /// Returns whether there are colours enough for gradients and faint light.
    pub(super) fn is_smooth(&self) -> bool {
        self.is_shaded() && self.display.colours == ColourDepth::True
    }

    pub(super) fn is_night(&self) -> bool {
        self.theme == Theme::Night
    }

    pub(super) fn is_day(&self) -> bool {
        self.theme == Theme::Day
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.ascii
    }

    pub(super) fn is_console(&self) -> bool {
        self.display.console
    }

    /// Returns whether the theme uses the terminal's own colours, whose values are unknown.
    fn has_own_colours(&self) -> bool {
        matches!(self.theme, Theme::Terminal | Theme::Mono)
    }

    pub(super) fn shade(&self, paint: impl Into<Paint>) -> Shade {
        let Paint { role, tone } = paint.into();
        let [light, plain, dark] = self.shades[role as usize];
        match tone {
            Tone::Light => light,
            Tone::Plain => plain,
            Tone::Dark => dark,
        }
    }

    /// Returns a shade that has been moved some share of the way towards a role.
    pub(super) fn blend(&self, shade: Shade, towards: Role, share: f32) -> Shade {
        self.nearest(colour::mix(rgb_of(shade), self.rgb(towards), share))
    }

    fn nearest(&self, colour: Rgb) -> Shade {
        Shade::Colour(match self.display.colours {
            ColourDepth::True => colour.into(),
            ColourDepth::Indexed | ColourDepth::Sixteen => {
                Color::Indexed(colour::nearest_index(colour))
            }
        })
    }

    /// Returns the shade of `ink` if it can be read on this paper, and otherwise one that can.
    pub(super) fn legible(&self, ink: Role, paper: Shade) -> Shade {
        if self.has_own_colours() {
            return self.strongest_on(paper);
        }

        // By day, gold is dark enough only for shapes.
        let ink = if self.theme == Theme::Day && ink == Role::Gold { Role::Orange } else { ink };
        if contrast(self.rgb(ink), rgb_of(paper)) >= self.least_contrast() {
            self.shade(ink)
        } else {
            self.strongest_on(paper)
        }
    }

    /// Returns white if it can be read on this paper, and otherwise whichever of black and white
    /// reads better.
    pub(super) fn strongest_on(&self, paper: Shade) -> Shade {
        let Shade::Colour(_) = paper else { return Shade::Ink };
        let against = |ink| contrast(self.rgb(ink), rgb_of(paper));
        let white = against(Role::Shine);
        let is_white_best = white >= self.least_contrast() || white >= against(Role::Shadow);
        self.shade(if is_white_best { Role::Shine } else { Role::Shadow })
    }

    /// Returns the contrast that text needs: level AAA of WCAG in the contrast theme, and AA
    /// otherwise.
    fn least_contrast(&self) -> f32 {
        if self.theme == Theme::Contrast { 7.0 } else { 4.5 }
    }
}

/// Returns the style for ink on paper. The terminal's text colour can be a background only in
/// reverse video.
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

/// Returns which column of the swatches holds a theme's colours.
fn column_of(theme: Theme) -> usize {
    match theme {
        Theme::Night | Theme::Terminal | Theme::Mono => 0,
        Theme::Day => 1,
        Theme::Contrast => 2,
    }
}

fn indexed(index: u8) -> Shade {
    Shade::Colour(Color::Indexed(index))
}

/// Returns the light, plain and dark tones of a colour. The dark tone leans towards plum, because a
/// yellow that is mixed with black turns muddy.
fn true_tones(hex: u32, theme: Theme) -> [Shade; 3] {
    const HIGHLIGHT: Rgb = [255, 252, 235];
    const SHADOW: Rgb = [80, 0, 50];
    let plain = colour::from_hex(hex);
    let tones = match theme {
        Theme::Contrast => [plain; 3],
        _ => [colour::mix(plain, HIGHLIGHT, 0.42), plain, colour::mix(plain, SHADOW, 0.3)],
    };
    tones.map(|tone| Shade::Colour(tone.into()))
}

/// Returns a role's shade where there are at most sixteen colours.
fn basic_shade(role: Role, theme: Theme) -> Shade {
    let (on_dark, on_light, own) = swatches::in_16_colours(role);
    match (theme, own) {
        (Theme::Night | Theme::Contrast, _) => indexed(on_dark),
        (Theme::Day, _) => indexed(on_light),
        (Theme::Terminal | Theme::Mono, TerminalColour::Paper) => Shade::Paper,
        (Theme::Terminal, TerminalColour::Ansi(index)) => indexed(index),
        (Theme::Terminal | Theme::Mono, _) => Shade::Ink,
    }
}
