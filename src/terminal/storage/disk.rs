//! Writes, replaces and locks files safely, on disks and platforms that do not all behave alike.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to keep trying a file that something else has for a moment.
const RETRY_TIME: Duration = Duration::from_secs(2);
const MOST_LINKS: usize = 40;

/// Waits until the file is on the disk, if the disk can say so. A Mac's network folder cannot.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // These are each platform's codes for "not supported", "not for this device" and "no locks".
    let codes: &[i32] = if cfg!(windows) {
        &[1, 50]
    } else if cfg!(target_os = "linux") {
        &[95, 25, 37]
    } else {
        &[45, 102, 25, 77]
    };
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Renames a file. On Windows that fails while a virus scanner or another window is reading the
/// file, so it is tried again.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(|| fs::rename(from, to), |error| is_held_open(error, cfg!(windows)))
}

fn is_held_open(error: &io::Error, is_windows: bool) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    is_windows
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Repeats an attempt while its error is temporary, for no longer than [`RETRY_TIME`].
fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    is_temporary: impl Fn(&io::Error) -> bool,
) -> io::Result<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_temporary(&error) && began.elapsed() < RETRY_TIME => {
                std::thread::sleep(Duration::from_millis(1))
            }
            result => return result,
        }
    }
}

/// A lock on a file, which is held until it is dropped or the program ends in any way.
pub struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// Takes the lock, or fails with the kind `WouldBlock` if another window holds it.
    pub fn try_take(path: &Path) -> io::Result<Self> {
        check_is_file(path)?;
        // Windows cannot lock a file that is open only to append.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        tolerate_missing_locks(file.try_lock())?;
        Ok(Self { file, path: path.into() })
    }

    /// Takes the lock, waiting a short while if another window holds it.
    pub fn take_soon(path: &Path) -> io::Result<Self> {
        retry(|| Self::try_take(path), |error| error.kind() == ErrorKind::WouldBlock)
    }

    /// Returns false once the file has been removed, because another window could lock a new one.
    pub fn still_holds(&self) -> bool {
        let Ok(locked) = self.file.metadata() else { return false };
        let Ok(at_path) = fs::metadata(&self.path) else { return false };
        identity(&locked) == identity(&at_path)
    }
}

impl Drop for Lock {
    /// Closing the file is not enough. Windows may free the lock some time later, and on Unix a
    /// child process that is just starting holds a copy of it.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

/// Treats a disk with no locks at all as locked, since that is no reason to lose progress.
fn tolerate_missing_locks(result: Result<(), TryLockError>) -> io::Result<()> {
    match result {
        Err(TryLockError::Error(error)) if is_unsupported(&error) => Ok(()),
        other => other.map_err(io::Error::from),
    }
}

#[cfg(unix)]
fn identity(file: &fs::Metadata) -> impl PartialEq {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

#[cfg(not(unix))]
fn identity(file: &fs::Metadata) -> impl PartialEq {
    file.created().ok()
}

/// Fails if the path is a pipe, a device or a folder. Those must never be opened or replaced.
pub fn check_is_file(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => {
            let name = path.file_name().unwrap_or(path.as_os_str());
            Err(io::Error::other(format!("{} is not a file", name.display())))
        }
        _ => Ok(()),
    }
}

/// Returns the path to which a link leads, even if nothing is there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let next = |path: &PathBuf| Some(folder(path).join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

/// Returns the folder that holds a path, which is `.` for a bare name.
pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes a file that is not there yet, and leaves none if that fails.
pub fn write_new<T>(path: &Path, write: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
    let mut file = File::create_new(path)?;
    let written = write(&mut file).and_then(|result| sync(&file).map(|()| result));
    drop(file);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Replaces a file so that, after a crash or a power cut at any moment, it is wholly old or new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = beside(path, ".new");
    let permissions = fs::metadata(path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    check_is_file(&draft)?;
    // A crash may have left an earlier draft behind.
    let _ = fs::remove_file(&draft);
    write_new(&draft, |file| {
        if let Some(permissions) = permissions {
            // Some file systems, such as a memory stick's, have no permissions to set.
            let _ = file.set_permissions(permissions);
        }
        file.write_all(bytes)
    })?;
    if let Err(error) = rename(&draft, path) {
        let _ = fs::remove_file(&draft);
        return Err(error);
    }
    // Syncing the folder makes the rename last. Not every platform allows it.
    let _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Returns the path with `ending` added to its name.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_or_lock_is_tolerated_and_a_failure_is_not() {
        let error = |kind: ErrorKind| io::Error::from(kind);
        assert!(is_unsupported(&error(ErrorKind::Unsupported)));
        assert!(!is_unsupported(&error(ErrorKind::StorageFull)));
        let judged = |result| tolerate_missing_locks(Err(result)).map_err(|error| error.kind());
        assert_eq!(judged(TryLockError::Error(error(ErrorKind::Unsupported))), Ok(()));
        assert_eq!(
            judged(TryLockError::Error(error(ErrorKind::PermissionDenied))),
            Err(ErrorKind::PermissionDenied)
        );
        assert_eq!(judged(TryLockError::WouldBlock), Err(ErrorKind::WouldBlock));
    }

    /// macOS is left out, because it calls a pipe a bad descriptor here. See `F_FULLFSYNC` in XNU's
    /// `bsd/kern/kern_descrip.c`.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_real_file_that_cannot_be_synced_is_tolerated() {
        let (_, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_all().is_err());
        assert!(sync(&pipe).is_ok());
    }

    #[test]
    fn on_windows_a_rename_is_tried_again_while_a_scanner_has_the_file() {
        let renamed = |code, is_windows| {
            let mut results = [Err(code), Err(code), Ok(())].into_iter();
            let attempt = || results.next().unwrap().map_err(io::Error::from_raw_os_error);
            retry(attempt, |error| is_held_open(error, is_windows)).is_ok()
        };
        assert!(renamed(32, true));
        assert!(renamed(5, true));
        assert!(!renamed(2, true));
        assert!(!renamed(32, false));
    }

    #[test]
    fn a_lock_keeps_out_a_second_and_knows_when_its_file_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        let first = Lock::try_take(&path).unwrap();
        assert_eq!(
            Lock::try_take(&path).err().map(|error| error.kind()),
            Some(ErrorKind::WouldBlock)
        );
        assert!(first.still_holds());
        fs::remove_file(&path).unwrap();
        // On Windows, a file that is open may keep its name until it is closed.
        assert!(!first.still_holds() || cfg!(windows));
    }

    #[test]
    fn a_dropped_lock_is_free_though_a_copy_of_its_file_is_still_open() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        let first = Lock::try_take(&path).unwrap();
        let _copy = first.file.try_clone().unwrap();
        drop(first);
        assert!(Lock::try_take(&path).is_ok());
    }
}
