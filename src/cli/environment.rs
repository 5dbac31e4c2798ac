//! What the environment says about the terminal and its user.

use std::io::{IsTerminal, stderr, stdin, stdout};

use super::console;
use crate::scene::{ColourDepth, Display};

#[derive(Clone, Debug, Default)]
pub struct Environment {
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
    pub errors_are_terminal: bool,
    /// Of the terminal that the output goes to.
    pub columns: Option<usize>,
    pub is_windows: bool,
    /// The terminal can give single keys, and not only whole lines.
    pub gives_keys: bool,
    pub is_window_new: bool,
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
            columns: terminal_size::terminal_size_of(stdout()).map(|(columns, _)| columns.0.into()),
            gives_keys: console::gives_keys(),
            is_window_new: console::is_new(),
            ..Self::from_variables(cfg!(windows), |name| {
                std::env::var_os(name).map(|value| value.to_string_lossy().into())
            })
        }
    }

    pub fn can_colour_errors(&self) -> bool {
        self.errors_are_terminal && !self.no_color && !self.dumb && !self.accessible
    }

    /// A window that was opened for us closes with us, and would take an error with it.
    pub fn must_wait_after_errors(&self) -> bool {
        self.is_window_new && self.input_is_terminal && self.errors_are_terminal
    }

    pub fn can_fill_the_screen(&self) -> bool {
        self.input_is_terminal && self.output_is_terminal && self.gives_keys && !self.dumb
    }

    /// PowerShell 5 garbles anything else that goes through a pipe.
    pub fn needs_ascii_output(&self) -> bool {
        self.is_windows && !self.output_is_terminal
    }

    fn from_variables(is_windows: bool, lookup: impl Fn(&str) -> Option<String>) -> Self {
        let get =
            |name| lookup(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase());
        let term = get("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
        // The old Windows console has no font to fall back on. Each newer terminal there leaves a sign.
        let is_old_console = is_windows
            && ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().all(|name| get(name).is_none());
        let console = term.starts_with("linux") || is_old_console;
        // GNU screen 4 has no true colour, and passes on the word of the terminal outside.
        let in_screen =
            (term.starts_with("screen") || get("STY").is_some()) && get("TMUX").is_none();
        let multiplexed =
            term.starts_with("screen") || term.starts_with("tmux") || get("ZELLIJ").is_some();
        let true_colour = matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        let colours = match term.as_str() {
            _ if term.starts_with("linux") => ColourDepth::Sixteen,
            _ if true_colour && in_screen => ColourDepth::Indexed,
            _ if true_colour
                || term.ends_with("-direct")
                || get("WT_SESSION").is_some()
                || is_windows =>
            {
                ColourDepth::True
            }
            // Many terminals call themselves xterm. The real one has 256 colours.
            "xterm" if get("XTERM_VERSION").is_some() => ColourDepth::Indexed,
            "xterm" | "xterm-color" | "screen" | "tmux" | "rxvt" | "ansi" | "cygwin" => {
                ColourDepth::Sixteen
            }
            _ if term.starts_with("vt") || term.ends_with("-16color") => ColourDepth::Sixteen,
            _ => ColourDepth::Indexed,
        };
        Self {
            dumb: term == "dumb",
            is_windows,
            accessible: get("ACCESSIBLE")
                .is_some_and(|value| !["0", "false", "no", "off"].contains(&value.trim())),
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

    fn on(is_windows: bool, variables: &[(&str, &str)]) -> Environment {
        Environment::from_variables(is_windows, |name| {
            variables.iter().find(|v| v.0 == name).map(|v| v.1.to_owned())
        })
    }

    fn with(variables: &[(&str, &str)]) -> Environment {
        on(false, variables)
    }

    #[test]
    fn gnu_screen_gets_256_colours_whatever_it_inherits_and_tmux_keeps_true_colour() {
        let colours = |term, inside| {
            with(&[("TERM", term), ("COLORTERM", "truecolor"), (inside, "1")]).display.colours
        };
        assert_eq!(
            [
                colours("screen", "STY"),
                colours("screen.xterm-256color", ""),
                colours("xterm", "STY")
            ],
            [ColourDepth::Indexed; 3]
        );
        assert_eq!(colours("screen-256color", "TMUX"), ColourDepth::True);
    }

    #[test]
    fn a_windows_console_gets_true_colour_and_safe_glyphs_until_it_is_known_to_have_more() {
        let display = |variables| on(true, variables).display;
        assert_eq!((display(&[]).colours, display(&[]).console), (ColourDepth::True, true));
        assert!(
            !display(&[("WT_SESSION", "1")]).console
                && !display(&[("TERM_PROGRAM", "vscode")]).console
        );
    }

    #[test]
    fn windows_has_its_own_pipes_windows_and_terminals_without_keys() {
        let terminal = Environment {
            input_is_terminal: true,
            output_is_terminal: true,
            errors_are_terminal: true,
            gives_keys: true,
            ..on(true, &[])
        };
        assert!(
            terminal.can_fill_the_screen()
                && !terminal.needs_ascii_output()
                && !terminal.must_wait_after_errors()
        );
        assert!(!Environment { gives_keys: false, ..terminal }.can_fill_the_screen());
        assert!(Environment { is_window_new: true, ..terminal }.must_wait_after_errors());
        assert!(on(true, &[]).needs_ascii_output() && !with(&[]).needs_ascii_output());
    }

    #[test]
    fn accessible_can_say_no() {
        assert_eq!(
            ["1", "yes", "0", "False", "off"]
                .map(|value| with(&[("ACCESSIBLE", value)]).accessible),
            [true, true, false, false, false]
        );
    }

    #[test]
    fn no_variables_at_all_still_gives_the_full_game() {
        let bare = with(&[]);
        assert!(!bare.dumb && !bare.ascii_locale && !bare.no_color && !bare.accessible);
        assert_eq!(bare.display.colours, ColourDepth::Indexed);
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
