//! Sends a report to standard output, or to a new file.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

use color_eyre::eyre::WrapErr;
use color_eyre::{Result, Section};

use super::usage::Usage;
use crate::export::rows::BYTE_ORDER_MARK;
use crate::terminal::storage::disk;
use crate::wording::{failures, usage};

/// The place to which a report goes.
#[derive(Default)]
pub struct Destination {
    /// With no file, the report goes to standard output.
    pub(super) file: Option<PathBuf>,
    /// A CSV file starts with a byte order mark, so that spreadsheets read it as UTF-8.
    pub(super) is_csv: bool,
}

impl Destination {
    /// Runs `write` on a buffered output, and turns a failure into an error that the user can act on.
    pub fn write<T>(self, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
        let mut is_open = self.file.is_none();
        let buffered = |out: &mut dyn Write| {
            is_open = true;
            let mut out = BufWriter::new(out);
            if self.file.is_some() && self.is_csv {
                out.write_all(BYTE_ORDER_MARK.as_bytes())?;
            }
            let result = write(&mut out)?;
            out.flush()?;
            Ok(result)
        };
        let written = match &self.file {
            Some(path) => disk::write_new(path, |file| buffered(file)),
            None => buffered(&mut io::stdout()),
        };
        match (written, self.file) {
            (Err(error), Some(path)) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Usage(usage::output_exists(&path)).into())
            }
            (Err(error), Some(path)) if !is_open => {
                Err(Usage(usage::cannot_make_output(&path, &error)).into())
            }
            (written, _) => written.wrap_err(failures::OUTPUT).suggestion(failures::CHECK_OUTPUT),
        }
    }
}
