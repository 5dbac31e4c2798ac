//! What the app can ask its host to do.

use crate::ui::host::Service;

/// Something that only the host can do for the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostRequest {
    Quit,
    /// Leaves the full screen, so that play goes on line by line.
    SwitchToLineMode,
    /// Goes on line by line because the window is too small. No setting changes.
    LeaveSmallWindow,
    /// Draws everything afresh, since something else may have written over it.
    Repaint,
    Suspend,
    Service(Service),
}
