//! The rules of all the games as data, validated once when they are read.

mod decode;
mod node;
mod read;
mod syntax;
mod write;

use crate::model::games::keno::Keno;
use crate::model::games::plinko::Board;
use crate::model::games::slots::Machine;
use crate::model::label::Label;
use crate::model::money::Credits;

pub const LARGEST_FILE: usize = 64 * 1024;

/// Each preset's name, and the rules file that says how it differs from the classic rules.
pub const PRESETS: [(&str, &str); 5] = [
    ("classic", ""),
    ("casino", include_str!("../../../assets/rules/casino.toml")),
    ("gameshow", include_str!("../../../assets/rules/gameshow.toml")),
    ("easy", include_str!("../../../assets/rules/easy.toml")),
    ("prizes", include_str!("../../../assets/rules/prizes.toml")),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub name: Label,
    pub starting_credits: Credits,
    pub plinko: Board,
    pub slots: Machine,
    pub keno: Keno,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            name: Label::lossy(PRESETS[0].0),
            starting_credits: Credits(100),
            plinko: Board::default(),
            slots: Machine::default(),
            keno: Keno::default(),
        }
    }
}

impl Rules {
    pub fn preset(name: &str) -> Option<Self> {
        let (name, text) = PRESETS.iter().find(|preset| preset.0.eq_ignore_ascii_case(name))?;
        Self::read(text.as_bytes(), name).ok()
    }

    /// Reads a rules file. `name` serves if the file gives none.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, Fault> {
        read::read(&decode::decode(bytes)?, name)
    }
}

/// What is wrong with a rules file. The cause may quote the file, control characters and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    /// Followed by the likely mend, where there is one.
    pub cause: String,
}

impl Fault {
    fn at(text: &[u8], offset: usize, cause: impl Into<String>) -> Self {
        let line = text.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1;
        Self { line, cause: cause.into() }
    }
}

/// The one of `known` that `word` is probably a misspelling of.
pub fn likely_meant<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let scored = known.into_iter().map(|known| (strsim::jaro_winkler(&word, known), known));
    scored.filter(|scored| scored.0 > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
