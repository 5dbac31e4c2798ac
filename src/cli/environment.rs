//! What the environment says about the terminal and its user.

use std::io::{IsTerminal, stderr, stdin, stdout};

use crate::scene::{Colours, Display};

#[derive(Clone, Debug, Default)]
pub struct Environment {
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
    pub errors_are_terminal: bool,
    pub dumb: bool,
    pub accessible: bool,
    pub no_color: bool,
    pub ascii_locale: bool,
    pub display: Display,
}

impl Environment {
    pub fn detect() -> Self {
        Self {
            input_is_terminal: stdin().is_terminal(),
            output_is_terminal: stdout().is_terminal(),
            errors_are_terminal: stderr().is_terminal(),
            ..Self::from_variables(|name| {
                std::env::var_os(name).map(|value| value.to_string_lossy().into())
            })
        }
    }

    pub fn can_colour_errors(&self) -> bool {
        self.errors_are_terminal && !self.no_color && !self.dumb && !self.accessible
    }

    fn from_variables(lookup: impl Fn(&str) -> Option<String>) -> Self {
        let get =
            |name| lookup(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase());
        let term = get("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
        let console = term.starts_with("linux");
        let multiplexed =
            term.starts_with("screen") || term.starts_with("tmux") || get("ZELLIJ").is_some();
        let true_colour = matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        let colours = match term.as_str() {
            _ if console => Colours::Sixteen,
            _ if true_colour || term.ends_with("-direct") || get("WT_SESSION").is_some() => {
                Colours::True
            }
            // Many terminals call themselves xterm. The real one has 256 colours.
            "xterm" if get("XTERM_VERSION").is_some() => Colours::Indexed,
            "xterm" | "xterm-color" | "screen" | "tmux" | "rxvt" | "ansi" | "cygwin" => {
                Colours::Sixteen
            }
            _ if term.starts_with("vt") || term.ends_with("-16color") => Colours::Sixteen,
            _ => Colours::Indexed,
        };
        Self {
            dumb: term == "dumb",
            accessible: get("ACCESSIBLE").is_some(),
            no_color: get("NO_COLOR").is_some(),
            ascii_locale: locale.is_some_and(|locale| !locale.replace('-', "").contains("utf8")),
            display: Display {
                colours,
                console,
                mouse: true,
                may_have_pixels: !console && !multiplexed,
            },
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(variables: &[(&str, &str)]) -> Environment {
        Environment::from_variables(|name| {
            variables.iter().find(|v| v.0 == name).map(|v| v.1.to_owned())
        })
    }

    #[test]
    fn no_variables_at_all_as_on_windows_still_gives_the_full_game() {
        let bare = with(&[]);
        assert!(!bare.dumb && !bare.ascii_locale && !bare.no_color && !bare.accessible);
        assert_eq!(bare.display.colours, Colours::Indexed);
    }

    #[test]
    fn the_first_locale_variable_that_is_set_decides_on_ascii() {
        assert!(with(&[("LC_ALL", "C"), ("LANG", "en_GB.UTF-8")]).ascii_locale);
        assert!(with(&[("LANG", "de_DE.ISO-8859-1")]).ascii_locale);
        assert!(!with(&[("LC_ALL", ""), ("LC_CTYPE", "C.utf8"), ("LANG", "C")]).ascii_locale);
    }

    #[test]
    fn an_empty_variable_asks_for_nothing() {
        let empty = with(&[("NO_COLOR", ""), ("ACCESSIBLE", "")]);
        assert!(!empty.no_color && !empty.accessible);
    }
}
