//! Reads the save on the disk, takes turns with other windows, and replaces the save all at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::disk::{self, Lock};
use crate::store::Notice;
use crate::store::document::{Document, RulesSource, Unreadable};
use crate::store::hash::fnv1a;

/// This is thousands of times a real save. Reading stops here, so a larger file counts as damaged.
const LARGEST_SAVE: u64 = 8 << 20;

/// The place of the save on the disk. The file itself may not exist yet.
#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
}

impl SaveFile {
    /// Follows any link in `path`, so that the link survives a write and two names share one lock.
    pub fn at(path: &Path) -> Self {
        Self { path: disk::follow_links(path) }
    }

    pub fn has_folder(&self) -> bool {
        disk::folder(&self.path).exists()
    }

    /// Returns the save, or `None` if there is none yet.
    pub fn read(&self) -> Result<Option<Document>, Notice> {
        let mut bytes = Vec::new();
        let opened = disk::check_is_file(&self.path).and_then(|()| File::open(&self.path));
        match opened.and_then(|file| file.take(LARGEST_SAVE).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(Notice::CannotOpen(self.path.clone(), error)),
            Ok(_) => {}
        }
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        Document::read(&bytes, &name).map(Some).map_err(|why| match why {
            Unreadable::Damaged => Notice::Damaged,
            Unreadable::Newer => Notice::Newer,
            Unreadable::NeverASave => Notice::NeverASave(self.path.clone()),
        })
    }

    /// Takes the right to save progress under some rules, for as long as the lock lives.
    pub fn claim(&self, source: &RulesSource) -> Result<Lock, Notice> {
        let (section, name) = source.place();
        // The name is hashed because it may hold characters that a file's name cannot.
        let hash = fnv1a(name.as_bytes());
        let folder = self.beside(".locks");
        fs::create_dir_all(&folder).map_err(|error| self.cannot_write(error))?;
        let path = folder.join(format!("{section}-{hash:016x}"));
        Lock::try_take(&path).map_err(|error| self.cannot_write(error))
    }

    /// Takes the right to replace the file, which windows have in turn, for a moment each.
    pub fn lock_for_writing(&self) -> Result<WriteLock<'_>, Notice> {
        fs::create_dir_all(disk::folder(&self.path)).map_err(|error| self.cannot_write(error))?;
        let lock =
            Lock::take_soon(&self.beside(".lock")).map_err(|error| self.cannot_write(error))?;
        Ok(WriteLock { file: self, _lock: lock })
    }

    fn cannot_write(&self, error: io::Error) -> Notice {
        match error.kind() {
            ErrorKind::WouldBlock => Notice::InUse,
            _ => Notice::CannotWrite(self.path.clone(), error),
        }
    }

    fn beside(&self, ending: &str) -> PathBuf {
        disk::beside(&self.path, ending)
    }
}

/// The save, while no other window can write it.
pub struct WriteLock<'a> {
    file: &'a SaveFile,
    _lock: Lock,
}

impl WriteLock<'_> {
    /// Reads the save. A damaged one is moved aside, with a notice, and then counts as none.
    pub fn read(&self) -> Result<(Option<Document>, Option<Notice>), Notice> {
        match self.file.read() {
            Err(Notice::Damaged) => Ok((None, Some(Notice::MovedAside(self.move_aside()?)))),
            read => Ok((read?, None)),
        }
    }

    fn move_aside(&self) -> Result<PathBuf, Notice> {
        let mut aside = self.file.beside(".damaged");
        let mut copy = 1;
        while aside.symlink_metadata().is_ok() {
            copy += 1;
            aside = self.file.beside(&format!(".damaged-{copy}"));
        }
        disk::rename(&self.file.path, &aside).map_err(|error| self.file.cannot_write(error))?;
        Ok(aside)
    }

    pub fn write(&self, document: &Document) -> Result<(), Notice> {
        serde_json::to_vec_pretty(document)
            .map_err(io::Error::from)
            .and_then(|json| disk::replace(&self.file.path, &json))
            .map_err(|error| self.file.cannot_write(error))
    }
}
