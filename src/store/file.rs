//! The save on disk: reading it, taking turns with other windows, and replacing it all at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::disk::{self, Lock};
use super::document::{Document, RulesSource, Unreadable};
use super::notice::Notice;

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
    pub fn take_turn(&self) -> Result<Turn<'_>, Notice> {
        let taken = fs::create_dir_all(disk::folder(&self.path))
            .and_then(|()| Lock::take_soon(&self.beside(".lock")));
        Ok(Turn { file: self, _lock: taken.map_err(|error| self.cannot_write(error))? })
    }

    fn cannot_write(&self, error: io::Error) -> Notice {
        match error.kind() {
            ErrorKind::WouldBlock => Notice::InUse,
            _ => Notice::CannotWrite(self.path.clone(), error),
        }
    }

    fn beside(&self, ending: &str) -> PathBuf {
        let mut name = self.path.as_os_str().to_owned();
        name.push(ending);
        name.into()
    }
}

pub struct Turn<'a> {
    file: &'a SaveFile,
    _lock: Lock,
}

impl Turn<'_> {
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

    /// After a crash or a power cut at any moment, the file is wholly old or wholly new.
    pub fn write(&self, document: &Document) -> Result<(), Notice> {
        self.replace(document).map_err(|error| self.file.cannot_write(error))
    }

    fn replace(&self, document: &Document) -> io::Result<()> {
        let (path, draft) = (&self.file.path, self.file.beside(".new"));
        let permissions = fs::metadata(path).map(|old| old.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        disk::check_kind(&draft)?;
        // A crash may have left one.
        let _ = fs::remove_file(&draft);
        disk::write_new(&draft, |file| {
            // Some file systems, such as a memory stick's, have none to set.
            let _ = permissions.map(|permissions| file.set_permissions(permissions));
            file.write_all(&serde_json::to_vec_pretty(document)?)
        })?;
        disk::rename(&draft, path).inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // Makes the rename last. Not every platform lets a folder be synced.
        let _ = File::open(disk::folder(path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
