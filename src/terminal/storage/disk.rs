//! Files, on disks and platforms that do not all behave alike.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to keep trying a file that something else has for a moment.
const PATIENCE: Duration = Duration::from_secs(2);
const MOST_LINKS: usize = 40;

/// Returns once the file is on the disk, where the disk can say that. A Mac's network folder cannot.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // Each platform's numbers for "not supported", "not for this device" and "no locks".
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

/// On Windows it fails for as long as a virus scanner, or another window, is reading the file.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    persist(|| fs::rename(from, to), |error| is_held_open(error, cfg!(windows)))
}

fn is_held_open(error: &io::Error, is_windows: bool) -> bool {
    // Access denied, a sharing violation and a lock violation.
    is_windows && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

fn persist<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            Err(error) if may_pass(&error) && began.elapsed() < PATIENCE => {
                std::thread::sleep(Duration::from_millis(1))
            }
            result => return result,
        }
    }
}

/// Held until it is dropped, or the program ends in any way.
pub struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// The error is of the kind `WouldBlock` if another window holds it.
    pub fn try_take(path: &Path) -> io::Result<Self> {
        check_kind(path)?;
        // Windows cannot lock a file that is open only to append.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        judge_lock(file.try_lock()).map(|()| Self { file, path: path.into() })
    }

    pub fn take_soon(path: &Path) -> io::Result<Self> {
        persist(|| Self::try_take(path), |error| error.kind() == ErrorKind::WouldBlock)
    }

    /// False once its file has been removed, when another window could lock a new one.
    pub fn still_holds(&self) -> bool {
        let both = self.file.metadata().and_then(|ours| Ok((ours, fs::metadata(&self.path)?)));
        both.is_ok_and(|(ours, there)| identity(&ours) == identity(&there))
    }
}

/// A disk with no locks at all is no reason to lose progress. Any other error is not a lock.
fn judge_lock(result: Result<(), TryLockError>) -> io::Result<()> {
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

/// Anything but a plain file, such as a pipe, a device or a folder, must never be opened or replaced.
pub fn check_kind(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => {
            let name = path.file_name().unwrap_or(path.as_os_str());
            Err(io::Error::other(format!("{} is not a file", name.display())))
        }
        _ => Ok(()),
    }
}

/// Where a link leads, even if nothing is there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let next = |path: &PathBuf| Some(folder(path).join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes a file that is not there yet, and leaves none if that fails.
pub fn write_new<T>(path: &Path, write: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
    let mut file = File::create_new(path)?;
    let written = write(&mut file).and_then(|result| sync(&file).map(|()| result));
    drop(file);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// After a crash or a power cut at any moment, the file is wholly old or wholly new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = beside(path, ".new");
    let permissions = fs::metadata(path).map(|old| old.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    check_kind(&draft)?;
    // A crash may have left one.
    let _ = fs::remove_file(&draft);
    write_new(&draft, |file| {
        // Some file systems, such as a memory stick's, have none to set.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        file.write_all(bytes)
    })?;
    rename(&draft, path).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    // Makes the rename last. Not every platform lets a folder be synced.
    let _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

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
        assert!(
            is_unsupported(&error(ErrorKind::Unsupported))
                && !is_unsupported(&error(ErrorKind::StorageFull))
        );
        let judged = |result| judge_lock(Err(result)).map_err(|error| error.kind());
        assert_eq!(judged(TryLockError::Error(error(ErrorKind::Unsupported))), Ok(()));
        assert_eq!(
            judged(TryLockError::Error(error(ErrorKind::PermissionDenied))),
            Err(ErrorKind::PermissionDenied)
        );
        assert_eq!(judged(TryLockError::WouldBlock), Err(ErrorKind::WouldBlock));
    }

    #[cfg(unix)]
    #[test]
    fn a_real_file_that_cannot_be_synced_is_tolerated() {
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
    }

    #[test]
    fn on_windows_a_rename_is_tried_again_while_a_scanner_has_the_file() {
        let renamed = |code, is_windows| {
            let mut results = [Err(code), Err(code), Ok(())].into_iter();
            let attempt = || results.next().unwrap().map_err(io::Error::from_raw_os_error);
            persist(attempt, |error| is_held_open(error, is_windows)).is_ok()
        };
        assert_eq!(
            [renamed(32, true), renamed(5, true), renamed(2, true), renamed(32, false)],
            [true, true, false, false]
        );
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
}
