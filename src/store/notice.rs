//! The ways in which the save is not as it should be.

use std::io;
use std::path::PathBuf;

#[derive(Debug)]
pub enum Notice {
    MovedAside(PathBuf),
    Newer,
    InUse,
    NoHome,
    CannotOpen(PathBuf, io::Error),
    CannotWrite(PathBuf, io::Error),
}
