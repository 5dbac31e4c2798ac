//! Where a report goes: standard output, or a new file.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

use color_eyre::eyre::WrapErr;
use color_eyre::{Result, Section};

use super::usage::Usage;
use crate::export::rows::BYTE_ORDER_MARK;
use crate::terminal::storage::disk;
use crate::wording::{failures, usage};

#[derive(Default)]
pub struct Destination {
    pub(super) file: Option<PathBuf>,
    pub(super) is_csv: bool,
}

impl Destination {
    pub fn write<T>(self, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
        let mut is_open = self.file.is_none();
        let buffered = |out: &mut dyn Write| {
            is_open = true;
            let mut out = BufWriter::new(out);
            if self.file.is_some() && self.is_csv {
                out.write_all(BYTE_ORDER_MARK.as_bytes())?;
            }
            write(&mut out).and_then(|result| out.flush().map(|()| result))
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
