//! Tells the user what went wrong, and chooses the exit status.

use std::io::{self, Write};

use color_eyre::Report;

use super::usage::Usage;
use crate::model::label::printable;

const FAILURE: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Prints an error, and returns the exit status for it.
pub fn explain(error: &Report) -> u8 {
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        // Whatever was reading the output has had all that it wanted.
        0
    } else if let Some(arguments) = error.downcast_ref::<clap::Error>() {
        let _ = arguments.print();
        arguments.exit_code() as u8
    } else if let Some(usage) = error.downcast_ref::<Usage>() {
        tell(&usage.to_string());
        WRONG_USAGE
    } else {
        let _ = writeln!(io::stderr(), "funfair: {error:?}");
        FAILURE
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, this survives a terminal that has gone.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "funfair: {}", printable(message));
}
