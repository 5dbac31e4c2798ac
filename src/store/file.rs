//! The save on disk: locking it, reading it, and replacing it all at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::document::{Document, Unreadable};
use super::notice::Notice;

/// Thousands of times a real save. Reading stops here, so a larger file counts as damaged.
const LARGEST_SAVE: u64 = 8 << 20;

/// The right to write one save, for as long as this lives.
pub struct SaveFile {
    path: PathBuf,
    _lock: File,
}

impl SaveFile {
    pub fn claim(path: &Path) -> Result<Self, Notice> {
        // Through a link, so that the link survives and two names share one lock.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let failed = |error| Notice::CannotWrite(path.clone(), error);
        fs::create_dir_all(folder(&path)).map_err(failed)?;
        // The save itself is replaced at each write, so it cannot carry the lock.
        let lock = File::options()
            .append(true)
            .create(true)
            .open(beside(&path, ".lock"))
            .map_err(failed)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Notice::InUse),
            // A file system without locks is no reason to lose progress.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path, _lock: lock }),
        }
    }

    pub fn move_aside(&self) -> Result<PathBuf, Notice> {
        let mut aside = beside(&self.path, ".damaged");
        let mut copy = 1;
        while aside.symlink_metadata().is_ok() {
            copy += 1;
            aside = beside(&self.path, &format!(".damaged-{copy}"));
        }
        fs::rename(&self.path, &aside)
            .map_err(|error| Notice::CannotWrite(self.path.clone(), error))?;
        Ok(aside)
    }

    /// After a crash or a power cut at any moment, the file is wholly old or wholly new.
    pub fn write(&self, document: &Document) -> Result<(), Notice> {
        let draft = beside(&self.path, ".new");
        self.replace(&draft, document).map_err(|error| {
            let _ = fs::remove_file(&draft);
            Notice::CannotWrite(self.path.clone(), error)
        })
    }

    fn replace(&self, draft: &Path, document: &Document) -> io::Result<()> {
        let permissions = fs::metadata(&self.path).map(|old| old.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let mut file = File::create(draft)?;
        if let Some(permissions) = permissions {
            // Some file systems, such as a memory stick's, have none to set.
            let _ = file.set_permissions(permissions);
        }
        file.write_all(&serde_json::to_vec_pretty(document)?)?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, &self.path)?;
        // Makes the rename last. Not every platform lets a folder be synced.
        let _ = File::open(folder(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Anything but a plain file, such as a device or a folder, must never be read, moved or replaced.
pub fn check_kind(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
        _ => Ok(()),
    }
}

pub fn read(path: &Path) -> io::Result<Result<Document, Unreadable>> {
    check_kind(path)?;
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Ok(Document::default()));
        }
        opened => opened?.take(LARGEST_SAVE).read_to_end(&mut bytes)?,
    };
    Ok(Document::read(&bytes))
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
