//! A theme as one terminal can show it.

use ratatui::style::Color;

use super::palette::{
    Own, Rgb, Role, SWATCHES, Swatch, contrast, indexed_rgb, nearest_indexed, rgb,
};
use crate::old_tui::{Colours, Display};
use crate::store::settings::{Settings, Theme};

/// A role as it goes to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Paper,
    Ink,
    Colour(Color),
}

#[derive(Clone, Debug)]
pub struct Look {
    theme: Theme,
    pub ascii: bool,
    pub console: bool,
    /// Whether blends, glows and gradients show. Otherwise each pixel is its role's flat colour.
    pub rich: bool,
    /// Whether coloured text can be trusted to show against the page.
    coloured_text: bool,
    rgb: [Rgb; SWATCHES.len()],
    shades: [Shade; SWATCHES.len()],
}

impl Look {
    pub fn new(settings: Settings, display: Display) -> Self {
        let theme = settings.theme;
        let own_colours = matches!(theme, Theme::Terminal | Theme::Mono);
        Self {
            theme,
            ascii: settings.ascii,
            console: display.console,
            rich: matches!(theme, Theme::Night | Theme::Day)
                && display.colours == Colours::True
                && !settings.ascii,
            coloured_text: !own_colours
                && (theme != Theme::Day || display.colours != Colours::Sixteen),
            rgb: SWATCHES.each_ref().map(|swatch| true_colour(swatch, theme)),
            shades: SWATCHES.each_ref().map(|swatch| shade(swatch, theme, display.colours)),
        }
    }

    /// Whether it is still the look that these settings ask for.
    pub fn follows(&self, settings: Settings) -> bool {
        (self.theme, self.ascii) == (settings.theme, settings.ascii)
    }

    pub fn is_mono(&self) -> bool {
        self.theme == Theme::Mono
    }

    /// Whether panels are the colour of the page, and so need lines around them.
    pub fn outlined(&self) -> bool {
        self.shade(Role::Tile) == self.shade(Role::Ground)
    }

    pub(super) fn rgb(&self, role: Role) -> Rgb {
        self.rgb[role as usize]
    }

    pub(super) fn shade(&self, role: Role) -> Shade {
        self.shades[role as usize]
    }

    /// The role itself, if it is sure to show against the page.
    pub fn legible(&self, role: Role) -> Role {
        if self.coloured_text { role } else { Role::Text }
    }

    /// What a role becomes as small text. By day, gold is bright enough only for shapes.
    pub(super) fn for_text(&self, role: Role) -> Role {
        if self.theme == Theme::Day && role == Role::Gold { Role::Orange } else { role }
    }

    /// Whether this role is just the terminal's background.
    pub fn is_blank(&self, role: Role) -> bool {
        self.shade(role) == Shade::Paper
    }

    pub fn is_night(&self) -> bool {
        self.theme == Theme::Night
    }

    /// A pale fill that still shows on a light page.
    pub fn pale(&self) -> Role {
        match self.theme {
            Theme::Day => Role::Glow,
            Theme::Terminal => Role::Gold,
            _ => Role::Cream,
        }
    }

    /// What to write with on a fill of this role.
    pub fn on(&self, fill: Role) -> Role {
        let darker =
            |fill| contrast(fill, self.rgb(Role::Shadow)) > contrast(fill, self.rgb(Role::Shine));
        let dark = match self.shade(fill) {
            _ if fill == Role::Tile => return Role::Text,
            Shade::Paper => return Role::Text,
            Shade::Ink => return Role::Ground,
            Shade::Colour(Color::Indexed(ansi @ ..16)) => !matches!(ansi, 0 | 1 | 4 | 5 | 8),
            Shade::Colour(Color::Indexed(index)) => darker(indexed_rgb(index)),
            Shade::Colour(_) => darker(self.rgb(fill)),
        };
        if dark { Role::Shadow } else { Role::Shine }
    }
}

fn true_colour(swatch: &Swatch, theme: Theme) -> Rgb {
    rgb(match theme {
        Theme::Day => swatch.day,
        Theme::Contrast => swatch.contrast,
        _ => swatch.night,
    })
}

fn shade(swatch: &Swatch, theme: Theme, colours: Colours) -> Shade {
    let indexed = |index| Shade::Colour(Color::Indexed(index));
    let own = |own| match own {
        Own::Paper => Shade::Paper,
        Own::Ink => Shade::Ink,
        Own::Ansi(index) => indexed(index),
    };
    match (theme, colours) {
        (Theme::Terminal, _) => own(swatch.terminal),
        (Theme::Mono, _) => own(swatch.mono),
        (Theme::Day, Colours::Sixteen) => indexed(swatch.light_16),
        (_, Colours::Sixteen) => indexed(swatch.dark_16),
        (_, Colours::Indexed) => indexed(nearest_indexed(true_colour(swatch, theme))),
        (_, Colours::True) => Shade::Colour(true_colour(swatch, theme).into()),
    }
}
