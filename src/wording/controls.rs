//! The labels of the full screen's controls, and their lines in the help.

/// The words that go with one control.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caption {
    /// The text on the control itself.
    pub label: &'static str,
    /// Its line in the help, of at most 20 characters. If this is empty, the help leaves it out.
    pub help: &'static str,
}

pub(super) const fn caption(label: &'static str, help: &'static str) -> Caption {
    Caption { label, help }
}

// Every screen.
pub const HELP: Caption = caption("Help", "");
pub const SETTINGS: Caption = caption("Settings", "Settings");
pub const SOUND_ON: Caption = caption("Sound on ", "Sound on or off");
pub const SOUND_OFF: Caption = caption("Sound off", SOUND_ON.help);
pub const SCREEN_READER: Caption = caption("Screen reader mode", "Screen reader mode");
pub const QUIT: Caption = caption("Quit", "Quit");
pub const PREDICT: Caption = caption("Predict", "Hide the theory");
pub const REVEAL: Caption = caption("Reveal", "Reveal the theory");
pub const GUESS: Caption = caption("Guess", "Mark your guess");
pub const NEXT_CONTROL: Caption = caption("", "Next control");
pub const MENU: Caption = caption("Menu", "Go back");
pub const BACK: Caption = caption("Back", "Go back");
pub const CLOSE: Caption = caption("Close", "Go back");
pub const CANCEL: Caption = caption("Cancel", "Go back");
/// The headings in the help: one over the screen's own controls, and one over the shared ones.
pub const HELP_GROUPS: [&str; 2] = ["This screen", "General"];
pub const ENTRY: &str = "Entry";
pub const OK: Caption = caption("OK", "");
pub const DELETE: Caption = caption("Delete", "");
pub const YES: Caption = caption("", "Yes");

// What the page's host does itself.
pub const COPY_LINK: Caption = caption("Copy a link", "Copy a link to this");
pub const OPEN_FILE: Caption = caption("Open a file", "Open rules or a save");
pub const DOWNLOAD_SAVE: Caption = caption("Download the save", "Download the save");
pub const FULL_SCREEN: Caption = caption("Full screen", "Full screen");

// The menu.
pub const CHOOSE: Caption = caption("Choose", "Choose");
pub const PLAY: Caption = caption("Play", "Play");
pub const MORE: Caption = caption("More", "More to do");
pub const RECORDS: Caption = caption("Records", "Records, and reset");
pub const RESET: Caption = caption("Reset", "Start afresh");

// Every game.
pub const ODDS: Caption = caption("Odds", "Odds and free trials");
pub const PAUSE: Caption = caption("Pause", "Pause or resume");
pub const RESUME: Caption = caption("Resume", PAUSE.help);
pub const STEP: Caption = caption("Step", "One step");
pub const NEXT_SPEED: Caption = caption("", "Next speed");
pub const SKIP: &str = "Skip";
pub const REFILL: &str = "Refill";
pub const CARRY_ON: &str = "Go on";
pub const LEAVE_RUN: Caption = caption("Menu", "Stop a run, go back");
pub const STOP_RUN: Caption = caption("Stop", LEAVE_RUN.help);

// Plinko and the Galton board.
pub const DROP: Caption = caption("Drop", "Drop, skip a shower");
pub const AIM: Caption = caption("Aim", "Aim (or a digit)");
pub const STEP_AIM: Caption = caption("Aim, then drop", "Aim with 2 switches");
pub const NEXT_SLOT: Caption = caption("Next slot", "");
pub const FROM_SLOT: Caption = caption("From", "");
pub const MODE: Caption = caption("Mode", "");
pub const SINGLE: Caption = caption("Single", "Single or Multi Disc");
pub const MULTI: Caption = caption("Multi", SINGLE.help);
pub const DISCS: Caption = caption("Discs", "Type how many discs");
pub const MORE_DISCS: Caption = caption("Discs", "More or fewer discs");
pub const ENDLESS: Caption = caption("Endless", "Drop without end");
pub const STOP_ENDLESS: Caption = caption("Stop", ENDLESS.help);
pub const CLEAR_HISTOGRAM: Caption = caption("Clear", "Clear the histogram");
pub const ROWS: Caption = caption("Rows", "Fewer or more rows");
pub const RIGHT: Caption = caption("P(right)", "Chance to go right");
pub const TRIANGLE: Caption = caption("Triangle", "Pascal's triangle");

pub const CURVE: Caption = caption("Curve", "The normal curve");

// Slots.
pub const CASINO: Caption = caption("Try casino", "The casino's machine");
pub const CLASSIC: Caption = caption("Classic", "The classic machine");
pub const SPIN: Caption = caption("Spin", "Spin, or skip");
pub const ROUNDS: Caption = caption("Rounds", "Type how many rounds");
pub const MORE_ROUNDS: Caption = caption("Rounds", "More or fewer rounds");

// Keno.
pub const DRAW: Caption = caption("Draw", "Draw when full; skip");
pub const MARK: Caption = caption("Mark", "Mark or unmark");
pub const PICK_BY_ROW: Caption = caption("Pick numbers", "Pick with 2 switches");
pub const UNMARK: Caption = caption("Unmark", "");
pub const THIS_ROW: Caption = caption("This row", "");
pub const OTHER_ROW: Caption = caption("Another row", "");
pub const DONE_PICKING: Caption = caption("Done", "");
pub const MOVE: Caption = caption("Move", "Move, or type a pick");
pub const SPOTS: Caption = caption("Spots", "How many spots");
pub const WAGER: Caption = caption("Wager", "Step or type a wager");
pub const GAMES: Caption = caption("Games", "Type how many games");
pub const QUICK_PICK: Caption = caption("Quick pick", "Quick pick");
pub const CLEAR_TICKET: Caption = caption("Clear", "Clear the ticket");

// The odds lab.
/// The line in the help for each size of free trial, from the smallest up.
pub const TRIAL_HELP: [&str; 4] =
    ["One free trial", "100 free trials", "10,000 trials", "1,000,000 trials"];
pub const TURN_VIEW: Caption = caption("View", "Table or charts");
pub const VIEW: Caption = caption("View", "");
pub const OUTCOME: Caption = caption("Outcome", "Choose an outcome");
pub const EXPORT: Caption = caption("Export", "Export to CSV");
pub const CLEAR_COUNTS: Caption = caption("Clear", "Clear the counts");

pub const WORKING: Caption = caption("Working", "Show the working");
pub const NO_WORKING: Caption = caption("Simple", "Hide the working");
pub const MARK_RANGE: Caption = caption("Mark", "Start a range here");
pub const UNMARK_RANGE: Caption = caption("Unmark", "Drop the range");
pub const FIND_RANGE: Caption = caption("Find", "Type a range to mark");
pub const ADD_COUNTS: Caption = caption("Add", "Add your own counts");
pub const TOTALS: Caption = caption("Totals", "Add up some rounds");
pub const SUM: Caption = caption("Total of", "Fewer or more rounds");
pub const CROWD: Caption = caption("Crowd", "Watch a crowd play");
pub const BAR: Caption = caption("Bar", "Choose a bar");
pub const HEIGHT: Caption = caption("Height", "Height (or a digit)");
pub const GUESSED: Caption = caption("Done", "Keep the guess");
pub const CLEAR_GUESS: Caption = caption("Clear", "Clear the guess");

// The Tour.
pub const TOUR: Caption = caption("Tour", "The Tour");
pub const TOUR_MAIN: Caption = caption("", "Drop, place or go on");
pub const SUGGEST: Caption = caption("Hint", "Best for this stop");
pub const PEG: Caption = caption("Peg", "Peg (or a digit)");
pub const SOCKET: Caption = caption("Where", "Where it goes");
pub const NEXT_PEG: Caption = caption("Peg", "The next peg");
pub const NEXT_SOCKET: Caption = caption("Where", "The next place");
pub const NEXT_AIM: Caption = caption("From slot", "The next slot");
pub const SPEND: Caption = caption("Spend", "Spend tokens");
pub const EXPLAIN: Caption = caption("Pegs", "What each peg does");
pub const ROUTE: Caption = caption("Route", "Choose a route");
pub const GIVE_UP: Caption = caption("Give up", "Give up this tour");
pub const TOURS: Caption = caption("Tours", "Records of the Tour");
pub const AGAIN: &str = "Again";

// The workshop.
pub const WORKSHOP: Caption = caption("Workshop", "The workshop");
pub const TRY: Caption = caption("Try it", "Play this game");
pub const RULES: Caption = caption("", "Choose other rules");
pub const GAME: Caption = caption("Game", "The next game");
pub const SAVE: Caption = caption("Save", "Save under a name");
pub const LEAVE_CHANGES: &str = "Leave them";
pub const REPLACE: &str = "Replace";
pub const SPACE: &str = "Space";

// The crowd.
pub const START: Caption = caption("Start", "Start, or skip");
pub const PLAYERS: Caption = caption("Players", "");
pub const PURSE: Caption = caption("Purse", "");
pub const GOAL: Caption = caption("Goal", "");
pub const CROWD_ROUNDS: Caption = caption("Rounds", "");

// The stall.
pub const ANY_KEY: &str = "Any key";
pub const TAKE_LETTER: Caption = caption("Take the letter", "");
pub const LETTER: Caption = caption("Letter", "");
pub const PLACE: Caption = caption("Place", "");
pub const NEXT: Caption = caption("Next", "");
pub const ONE_MOMENT: Caption = caption("One moment", "");
pub const STOP_PRESSING: Caption = caption("Stop pressing for a moment", "");
pub const DONE: &str = "Done";
pub const STALL: Caption = caption("Stall", "Set up a stall");
pub const OPEN: Caption = caption("Open", "Open the stall");
pub const FIT: Caption = caption("Make my stock last", "Fit prizes to stock");
pub const GRANT: Caption = caption("Next turn", "");
pub const TURNS: Caption = caption("Void a turn", "");
pub const RESTOCK: Caption = caption("Restock", "");
pub const SET_UP: Caption = caption("Set-up", "");
pub const VOID: &str = "Void";
pub const OPERATOR: Caption = caption("Operator", "");
pub const EXPORT_DAY: Caption = caption("Export", "");
pub const RESET_DAY: Caption = caption("Reset the day", "");
pub const PAUSE_MOTION: Caption = caption("Pause motion", "");
pub const RESUME_MOTION: Caption = caption("Resume motion", "");
pub const PAGE: Caption = caption("Page", "");
pub const REMOVE: &str = "Remove";

pub fn speed(name: &str) -> String {
    format!("Speed: {name}")
}

pub fn one_of(place: usize, count: usize) -> String {
    format!("{place} of {count}")
}
