//! Finds out what the environment says about the terminal and its user.

use std::io::{IsTerminal, stderr, stdin, stdout};

use terminal_size::{Width, terminal_size_of};

use super::console;
use crate::scene::{ColourDepth, DisplayAbilities};

/// What is known about the terminal and its user before any argument is read.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
    pub errors_are_terminal: bool,
    /// The width of the terminal that the output goes to.
    pub columns: Option<usize>,
    pub is_windows: bool,
    /// Whether the terminal can give single keys, and not only whole lines.
    pub gives_keys: bool,
    /// Whether a Windows console was opened just for this program.
    pub is_window_new: bool,
    /// Whether `TERM` says that the terminal cannot move its cursor.
    pub dumb: bool,
    /// Whether `ACCESSIBLE` asks for output that suits a screen reader.
    pub accessible: bool,
    /// Whether `NO_COLOR` is set.
    pub no_color: bool,
    /// Whether the locale is set to something other than UTF-8.
    pub ascii_locale: bool,
    pub display: DisplayAbilities,
}

impl Environment {
    pub fn detect() -> Self {
        let lookup =
            |name: &str| std::env::var_os(name).map(|value| value.to_string_lossy().into());
        Self {
            input_is_terminal: stdin().is_terminal(),
            output_is_terminal: stdout().is_terminal(),
            errors_are_terminal: stderr().is_terminal(),
            columns: terminal_size_of(stdout()).map(|(Width(columns), _)| columns.into()),
            gives_keys: console::gives_keys(),
            is_window_new: console::is_new(),
            ..Self::from_variables(cfg!(windows), lookup)
        }
    }

    pub fn can_colour_errors(&self) -> bool {
        self.errors_are_terminal && !self.no_color && !self.dumb && !self.accessible
    }

    /// Returns whether the window will close with the program, and take an error message with it.
    pub fn must_wait_after_errors(&self) -> bool {
        self.is_window_new && self.input_is_terminal && self.errors_are_terminal
    }

    pub fn can_fill_the_screen(&self) -> bool {
        self.input_is_terminal && self.output_is_terminal && self.gives_keys && !self.dumb
    }

    /// Returns whether the output is piped on Windows, where PowerShell 5 garbles all but ASCII.
    pub fn needs_ascii_output(&self) -> bool {
        self.is_windows && !self.output_is_terminal
    }

    /// Fills in the fields that environment variables decide.
    fn from_variables(is_windows: bool, lookup: impl Fn(&str) -> Option<String>) -> Self {
        let variables = Variables { lookup: &lookup };
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(|name| variables.get(name));
        let means_yes = |value: String| !["0", "false", "no", "off"].contains(&value.trim());
        Self {
            dumb: variables.term() == "dumb",
            is_windows,
            accessible: variables.get("ACCESSIBLE").is_some_and(means_yes),
            no_color: variables.is_set("NO_COLOR"),
            ascii_locale: locale.is_some_and(|locale| !locale.replace('-', "").contains("utf8")),
            display: variables.display(is_windows),
            ..Self::default()
        }
    }
}

/// The environment variables, or a test's stand-in for them.
struct Variables<'a> {
    lookup: &'a dyn Fn(&str) -> Option<String>,
}

impl Variables<'_> {
    /// Returns a variable's value in lower case. An empty one counts as not set.
    fn get(&self, name: &str) -> Option<String> {
        let value = (self.lookup)(name)?;
        if value.is_empty() { None } else { Some(value.to_lowercase()) }
    }

    fn is_set(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn term(&self) -> String {
        self.get("TERM").unwrap_or_default()
    }

    fn display(&self, is_windows: bool) -> DisplayAbilities {
        let term = self.term();
        // The old Windows console has no font to fall back on. Each newer terminal there sets one of these.
        let is_new_terminal =
            ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().any(|name| self.is_set(name));
        let is_console = term.starts_with("linux") || (is_windows && !is_new_terminal);
        let is_multiplexed =
            term.starts_with("screen") || term.starts_with("tmux") || self.is_set("ZELLIJ");
        DisplayAbilities {
            colours: self.colour_depth(is_windows),
            console: is_console,
            mouse: true,
            may_have_pixels: !is_console && !is_multiplexed,
        }
    }

    fn colour_depth(&self, is_windows: bool) -> ColourDepth {
        let term = self.term();
        if term.starts_with("linux") {
            return ColourDepth::Sixteen;
        }
        let claims_true_colour =
            matches!(self.get("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        let is_in_screen =
            (term.starts_with("screen") || self.is_set("STY")) && !self.is_set("TMUX");
        // GNU screen 4 has no true colour, but passes on the claim of the terminal outside it.
        if claims_true_colour && is_in_screen {
            return ColourDepth::Indexed;
        }
        if claims_true_colour
            || term.ends_with("-direct")
            || self.is_set("WT_SESSION")
            || is_windows
        {
            return ColourDepth::True;
        }
        match term.as_str() {
            // Many terminals call themselves xterm. The real one has 256 colours.
            "xterm" if self.is_set("XTERM_VERSION") => ColourDepth::Indexed,
            "xterm" | "xterm-color" | "screen" | "tmux" | "rxvt" | "ansi" | "cygwin" => {
                ColourDepth::Sixteen
            }
            _ if term.starts_with("vt") || term.ends_with("-16color") => ColourDepth::Sixteen,
            _ => ColourDepth::Indexed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(is_windows: bool, variables: &[(&str, &str)]) -> Environment {
        Environment::from_variables(is_windows, |name| {
            let &(_, value) = variables.iter().find(|&&(key, _)| key == name)?;
            Some(value.to_owned())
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
        assert_eq!(colours("screen", "STY"), ColourDepth::Indexed);
        assert_eq!(colours("screen.xterm-256color", ""), ColourDepth::Indexed);
        assert_eq!(colours("xterm", "STY"), ColourDepth::Indexed);
        assert_eq!(colours("screen-256color", "TMUX"), ColourDepth::True);
    }

    #[test]
    fn a_windows_console_gets_true_colour_and_safe_glyphs_until_it_is_known_to_have_more() {
        let display = |variables| on(true, variables).display;
        assert_eq!(display(&[]).colours, ColourDepth::True);
        assert!(display(&[]).console);
        assert!(!display(&[("WT_SESSION", "1")]).console);
        assert!(!display(&[("TERM_PROGRAM", "vscode")]).console);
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
        assert!(terminal.can_fill_the_screen());
        assert!(!terminal.needs_ascii_output());
        assert!(!terminal.must_wait_after_errors());
        assert!(!Environment { gives_keys: false, ..terminal }.can_fill_the_screen());
        assert!(Environment { is_window_new: true, ..terminal }.must_wait_after_errors());
        assert!(on(true, &[]).needs_ascii_output());
        assert!(!with(&[]).needs_ascii_output());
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
        assert!(!bare.dumb);
        assert!(!bare.ascii_locale);
        assert!(!bare.no_color);
        assert!(!bare.accessible);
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
        assert!(!empty.no_color);
        assert!(!empty.accessible);
    }
}
