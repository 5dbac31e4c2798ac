//! What the host can do. Screens offer only what it can, and never ask which host it is.
//! A host is what runs the app: either a terminal, or the web page in a browser.

use crate::wording::controls::{self, Caption};

/// The abilities in which one host differs from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostAbilities {
    pub can_quit: bool,
    /// Whether play can switch to plain lines of text, as used with a screen reader.
    pub has_line_mode: bool,
    /// Whether the settings for a terminal's graphics and font apply.
    pub has_terminal_settings: bool,
    /// Whether each frame should come with an [`Outline`](super::outline::Outline), which tells
    /// a screen reader what the picture shows.
    pub wants_outline: bool,
    pub services: &'static [Service],
}

impl HostAbilities {
    pub const TERMINAL: Self = Self {
        can_quit: true,
        has_line_mode: true,
        has_terminal_settings: true,
        wants_outline: false,
        services: &[],
    };
}

/// Something that a host does itself when the player asks. In a terminal, the shell and the window
/// do all of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page offers these"))]
pub enum Service {
    /// Copies a web address that opens the same screen.
    CopyLink,
    /// Opens a rules file or a save that the player chooses.
    OpenFile,
    DownloadSave,
    FullScreen,
}

impl Service {
    pub fn caption(self) -> Caption {
        match self {
            Self::CopyLink => controls::COPY_LINK,
            Self::OpenFile => controls::OPEN_FILE,
            Self::DownloadSave => controls::DOWNLOAD_SAVE,
            Self::FullScreen => controls::FULL_SCREEN,
        }
    }
}
