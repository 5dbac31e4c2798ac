//! The numbered menus of line-by-line play. People's scripts rely on the numbers, so the order of
//! a menu never changes.

use crate::engine::observations::TRIAL_SIZES;

/// A menu with a title, and choices of the type `C` with their words. The choices are numbered from
/// 1.
pub struct NumberedMenu<C: 'static> {
    pub title: &'static str,
    pub choices: &'static [(C, &'static str)],
}

impl<C: PartialEq> NumberedMenu<C> {
    /// Returns the number that a player types for a choice.
    pub fn number_of(&self, choice: C) -> u64 {
        let before = self.choices.iter().take_while(|(other, _)| *other != choice);
        before.count() as u64 + 1
    }
}

/// What can be chosen in Plinko.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlinkoChoice {
    OneDisc,
    ManyDiscs,
    Quit,
}

pub const PLINKO: NumberedMenu<PlinkoChoice> = NumberedMenu {
    title: "Plinko",
    choices: &[
        (PlinkoChoice::OneDisc, "Single Disc"),
        (PlinkoChoice::ManyDiscs, "Multi Disc"),
        (PlinkoChoice::Quit, "Quit"),
    ],
};

/// What can be chosen at the Galton board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaltonChoice {
    OneDisc,
    ManyDiscs,
    Rows,
    Chance,
    Quit,
}

pub const GALTON: NumberedMenu<GaltonChoice> = NumberedMenu {
    title: "Galton board",
    choices: &[
        (GaltonChoice::OneDisc, "One disc"),
        (GaltonChoice::ManyDiscs, "Many discs"),
        (GaltonChoice::Rows, "Change the rows"),
        (GaltonChoice::Chance, "Change the chance"),
        (GaltonChoice::Quit, "Quit"),
    ],
};

/// What can be chosen in Slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotsChoice {
    Once,
    Several,
    TotalPaid,
    Credits,
    Quit,
}

pub const SLOTS: NumberedMenu<SlotsChoice> = NumberedMenu {
    title: "Slots",
    choices: &[
        (SlotsChoice::Once, "Play once"),
        (SlotsChoice::Several, "Play several rounds"),
        (SlotsChoice::TotalPaid, "The machine's total paid"),
        (SlotsChoice::Credits, "Your credits"),
        (SlotsChoice::Quit, "Quit"),
    ],
};

/// What can be chosen after a game of Keno.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KenoChoice {
    Again,
    Several,
    NewTicket,
    Spots,
    Quit,
}

pub const KENO: NumberedMenu<KenoChoice> = NumberedMenu {
    title: "Keno",
    choices: &[
        (KenoChoice::Again, "The same ticket again"),
        (KenoChoice::Several, "Several games"),
        (KenoChoice::NewTicket, "A new ticket"),
        (KenoChoice::Spots, "Change spots"),
        (KenoChoice::Quit, "Quit"),
    ],
};

/// What can be chosen under the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsChoice {
    Back,
    Reset,
}

pub const RECORDS: NumberedMenu<RecordsChoice> = NumberedMenu {
    title: "Records",
    choices: &[(RecordsChoice::Back, "Back"), (RecordsChoice::Reset, "Reset")],
};

/// What can be chosen among the free trials.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialsChoice {
    Run(u64),
    Export,
    Clear,
    Back,
}

/// The menu of free trials. Its sizes are in words, so that a screen reader does not run a choice's
/// number into its size.
pub const TRIALS: NumberedMenu<TrialsChoice> = NumberedMenu {
    title: "Free trials",
    choices: &[
        (TrialsChoice::Run(TRIAL_SIZES[0]), "One trial"),
        (TrialsChoice::Run(TRIAL_SIZES[1]), "A hundred"),
        (TrialsChoice::Run(TRIAL_SIZES[2]), "Ten thousand"),
        (TrialsChoice::Run(TRIAL_SIZES[3]), "A million"),
        (TrialsChoice::Export, "Export to CSV"),
        (TrialsChoice::Clear, "Clear"),
        (TrialsChoice::Back, "Back"),
    ],
};

/// What can be chosen at the stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StallChoice {
    Play,
    TopTen,
    Operator,
    Quit,
}

pub const STALL: NumberedMenu<StallChoice> = NumberedMenu {
    title: "Plinko stall",
    choices: &[
        (StallChoice::Play, "Play a turn"),
        (StallChoice::TopTen, "Top ten"),
        (StallChoice::Operator, "Operator's panel"),
        (StallChoice::Quit, "Quit"),
    ],
};
