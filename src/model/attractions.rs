//! The parts of the fair, and the choice of them that a teacher can make with `--only`.

use std::fmt;

use super::games::Game;
use super::label::Label;
use super::rules::Rules;
use super::rules::field::Subject;

/// A part of the fair that can be left out. The lab and the crowd go with their game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attraction {
    Game(Game),
    Tour,
    Party,
    Stall,
    Workshop,
}

impl Attraction {
    pub const ALL: [Self; 8] = [
        Self::Game(Game::Plinko),
        Self::Game(Game::Slots),
        Self::Game(Game::Keno),
        Self::Game(Game::Galton),
        Self::Tour,
        Self::Party,
        Self::Stall,
        Self::Workshop,
    ];

    /// Returns its name on the command line and in a link.
    pub fn id(self) -> &'static str {
        match self {
            Self::Game(game) => game.id(),
            Self::Tour => "tour",
            Self::Party => "party",
            Self::Stall => "stall",
            Self::Workshop => "workshop",
        }
    }
}

/// The reason that a list of attractions, or the way to one, is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlyFault {
    Unknown(Label),
    Empty,
    /// The workshop was chosen with nothing that it can change.
    EmptyWorkshop,
    LeftOut {
        attraction: Attraction,
        open: Attractions,
    },
}

/// The attractions that are open, which by default is all of them. It is displayed as the list
/// that [`Self::parse`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attractions {
    /// Whether each is open, in the order of [`Attraction::ALL`].
    is_open: [bool; Attraction::ALL.len()],
}

impl Default for Attractions {
    fn default() -> Self {
        Self { is_open: [true; Attraction::ALL.len()] }
    }
}

impl Attractions {
    /// Reads a list such as `plinko,galton`, in any order and any case.
    pub fn parse(text: &str) -> Result<Self, OnlyFault> {
        let mut named = Vec::new();
        for name in text.split([',', ' ']).filter(|name| !name.is_empty()) {
            let known = Attraction::ALL.into_iter().find(|one| name.eq_ignore_ascii_case(one.id()));
            named.push(known.ok_or_else(|| OnlyFault::Unknown(Label::lossy(name)))?);
        }
        let attractions = Self { is_open: Attraction::ALL.map(|one| named.contains(&one)) };
        if named.is_empty() {
            Err(OnlyFault::Empty)
        } else if attractions.has(Attraction::Workshop) && attractions.subjects().is_empty() {
            Err(OnlyFault::EmptyWorkshop)
        } else {
            Ok(attractions)
        }
    }

    fn iter(self) -> impl Iterator<Item = Attraction> {
        let all = Attraction::ALL.into_iter().zip(self.is_open);
        all.filter_map(|(attraction, is_open)| is_open.then_some(attraction))
    }

    pub fn has(self, attraction: Attraction) -> bool {
        self.iter().any(|open| open == attraction)
    }

    pub fn has_game(self, game: Game) -> bool {
        self.has(Attraction::Game(game))
    }

    /// Refuses an attraction that is left out.
    pub fn check(self, attraction: Attraction) -> Result<(), OnlyFault> {
        if self.has(attraction) {
            Ok(())
        } else {
            Err(OnlyFault::LeftOut { attraction, open: self })
        }
    }

    /// Returns the open games that keep a score, and so have records.
    pub fn scored_games(self) -> Vec<Game> {
        Game::ARCADE.iter().copied().filter(|&game| self.has_game(game)).collect()
    }

    /// Returns the games at the front of the fair. The Galton board is one if a place is free.
    pub fn booths(self) -> Vec<Game> {
        let open = Game::ALL.into_iter().filter(|&game| self.has_game(game));
        open.take(Game::ARCADE.len()).collect()
    }

    /// Returns whether any open game spends credits under these rules.
    pub fn uses_purse(self, rules: &Rules) -> bool {
        let has_paid_discs = self.has_game(Game::Plinko) && !rules.plinko.price().is_zero();
        has_paid_discs || self.has_game(Game::Slots) || self.has_game(Game::Keno)
    }

    /// Returns the forms that may be opened. The stall's set-up goes with the stall, and a game's
    /// form needs both the game and the workshop.
    pub fn subjects(self) -> Vec<Subject> {
        let is_open = |subject: &Subject| match subject {
            Subject::Stall => self.has(Attraction::Stall),
            _ => self.has(Attraction::Workshop) && self.has_game(subject.game()),
        };
        Subject::ALL.into_iter().filter(is_open).collect()
    }

    /// Returns the form at which the workshop opens.
    pub fn first_subject(self) -> Subject {
        self.subjects().first().copied().unwrap_or(Subject::Plinko)
    }

    /// Returns the first form that may be opened in which these rules are not the classic ones.
    pub fn first_changed(self, rules: &Rules) -> Option<Subject> {
        self.subjects().into_iter().find(|subject| subject.is_changed(rules))
    }

    /// Returns whether a preset changes only what is open. The stall has Plinko's board.
    pub fn suits(self, preset: &Rules) -> bool {
        let is_played = |subject: Subject| match subject {
            Subject::Plinko => self.has_game(Game::Plinko) || self.has(Attraction::Stall),
            Subject::Slots | Subject::Keno => self.has_game(subject.game()),
            Subject::Stall => self.has(Attraction::Stall),
        };
        Subject::ALL.into_iter().filter(|subject| subject.is_changed(preset)).all(is_played)
    }
}

impl fmt::Display for Attractions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.iter().map(Attraction::id).collect();
        f.write_str(&names.join(","))
    }
}
