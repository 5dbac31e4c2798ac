//! The save, the settings and rules files. Whatever goes wrong with them, play goes on, and the
//! player is told. A host says where they are kept, through the traits in [`storage`].

pub mod document;
pub mod hash;
#[cfg(test)]
pub mod memory;
mod migrate;
mod notice;
pub mod place;
pub mod rules_files;
mod salvage;
mod save;
pub mod settings;
pub mod storage;

pub use document::RulesSource;
pub use notice::Notice;
pub use save::Store;
