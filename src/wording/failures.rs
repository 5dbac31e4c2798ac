//! What is said about a failure that is not the user's, and what they might try.

pub const SCREEN: &str = "The terminal stopped working as a full screen.";
pub const TRY_PLAIN: &str = "funfair --plain plays line by line, in any terminal.";
pub const OUTPUT: &str = "Could not finish reading the input or writing the output.";
pub const CHECK_OUTPUT: &str = "If the output goes to a file, check that its disk has room.";
pub const NO_RANDOMNESS: &str = "The system gave no random number to start from.";
pub const TRY_SEED: &str = "--seed N plays without one.";
pub const ENTER_CLOSES: &str = "Press Enter to close this window.";
