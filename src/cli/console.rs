//! Asks a Windows console what only it can tell. Elsewhere the answers are fixed.

/// Returns whether the input can give single keys. Git Bash without ConPTY has pipes that pass for
/// a terminal, and cannot.
#[cfg(windows)]
pub fn gives_keys() -> bool {
    winapi_util::console::mode(winapi_util::HandleRef::stdin()).is_ok()
}

#[cfg(not(windows))]
pub fn gives_keys() -> bool {
    true
}

/// Returns whether the cursor has never moved, as in a window that a double click has just opened.
pub fn is_new() -> bool {
    cfg!(windows) && crossterm::cursor::position().is_ok_and(|at| at == (0, 0))
}
