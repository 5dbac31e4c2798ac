//! The save on disk: reading it, taking turns with other windows, and replacing it all at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::disk::{self, Lock};
use crate::store::Notice;
use crate::store::document::{Document, RulesSource, Unreadable};

/// Thousands of times a real save. Reading stops here, so a larger file counts as damaged.
const LARGEST_SAVE: u64 = 8 << 20;

#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
}

impl SaveFile {
    /// Through any link, so that the link survives and two names share one lock.
    pub fn at(path: &Path) -> Self {
        Self { path: disk::follow_links(path) }
    }

    pub fn has_folder(&self) -> bool {
        disk::folder(&self.path).exists()
    }

    /// `None` if there is no save yet.
    pub fn read(&self) -> Result<Option<Document>, Notice> {
        let mut bytes = Vec::new();
        let opened = disk::check_kind(&self.path).and_then(|()| File::open(&self.path));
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

    /// The right to save under one name, for as long as the lock lives.
    pub fn claim(&self, source: &RulesSource) -> Result<Lock, Notice> {
        let (section, name) = source.place();
        // A name may hold what a file's name cannot. This is the hash FNV-1a, which never changes.
        let hash = name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        let folder = self.beside(".locks");
        let taken = fs::create_dir_all(&folder)
            .and_then(|()| Lock::try_take(&folder.join(format!("{section}-{hash:016x}"))));
        taken.map_err(|error| self.cannot_write(error))
    }

    /// The right to replace the file, which windows have in turn, for a moment each.
    pub fn lock_for_writing(&self) -> Result<WriteLock<'_>, Notice> {
        let taken = fs::create_dir_all(disk::folder(&self.path))
            .and_then(|()| Lock::take_soon(&self.beside(".lock")));
        Ok(WriteLock { file: self, _lock: taken.map_err(|error| self.cannot_write(error))? })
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

pub struct WriteLock<'a> {
    file: &'a SaveFile,
    _lock: Lock,
}

impl WriteLock<'_> {
    /// A damaged save is moved aside, with a notice, and then counts as none.
    pub fn read(&self) -> Result<(Option<Document>, Option<Notice>), Notice> {
        match self.file.read() {
            Err(Notice::Damaged) => Ok((None, Some(Notice::MovedAside(self.move_aside()?)))),
            read => Ok((read?, None)),
        }
    }

    fn move_aside(&self) -> Result<PathBuf, Notice> {
        let (mut aside, mut copy) = (self.file.beside(".damaged"), 1);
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
