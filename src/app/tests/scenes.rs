//! The screens and the window sizes that many of the tests go through.

/// The window sizes that the screens are designed for, in columns and rows.
pub const SIZES: [(u16, u16); 6] = [(60, 20), (80, 24), (120, 30), (120, 36), (160, 45), (240, 67)];

/// A screen or a dialog, and the way to it.
#[derive(Clone, Copy, Debug)]
pub struct TestScene {
    /// The name of its snapshots, which also says where the scene starts and under which rules.
    pub name: &'static str,
    /// The script that leads to it.
    pub steps: &'static str,
}

impl TestScene {
    pub const fn new(name: &'static str, steps: &'static str) -> Self {
        Self { name, steps }
    }

    /// Returns whether the steps start at the stall. Otherwise they start at the menu.
    pub fn starts_at_the_stall(self) -> bool {
        self.name.starts_with("stall")
    }

    /// Returns the list for `--only`, if the name ends with one.
    pub fn only(self) -> Option<String> {
        self.name.split_once("_only_").map(|(_, names)| names.replace('_', ","))
    }

    /// Returns whether the stall has a top prize that every turn wins.
    pub fn wins_the_top_prize(self) -> bool {
        self.name.contains("top_prize")
    }

    /// Returns whether the stall is set up as in `tests/fixtures/fete.toml`.
    pub fn uses_the_fete(self) -> bool {
        self.name.contains("fete")
    }
}

/// Passes the first stop of the Tour, and then aims so badly that the tour is lost.
const TOUR_LOST: &str = "tour enter enter enter enter enter enter enter enter enter enter enter \
    down down enter slot-6 enter enter enter enter enter enter enter enter enter wait:9 enter";

/// Plays a party of three for one round, all at Slots.
const PARTY_OVER: &str = "party down right down left left left left up up enter \
    2 enter wait:9 enter 2 enter wait:9 enter 2 enter wait:9 enter wait:5";

/// Plays a turn of three discs at the stall, and signs it.
const SIGNED_TURN: &str = "any-key wait:1 enter wait:5 enter wait:5 enter wait:9 type:joe enter";

/// Plays and signs a turn, and then opens the operator's panel.
const PANEL_AFTER_A_TURN: &str =
    "any-key wait:1 enter wait:5 enter wait:5 enter wait:9 type:joe enter operator";

/// Every screen and dialog.
pub const SCENES: [TestScene; 64] = [
    TestScene::new("menu", "wait:4"),
    TestScene::new("menu_only_plinko_galton", "wait:4"),
    TestScene::new("menu_only_keno_tour", "wait:4"),
    TestScene::new("menu_only_tour_stall", "wait:4"),
    TestScene::new("more", "more"),
    TestScene::new("records", "records"),
    TestScene::new("reset", "records tab enter"),
    TestScene::new("plinko", "plinko enter wait:1.5"),
    TestScene::new("plinko_landed", "plinko enter wait:5"),
    TestScene::new("plinko_stepping", "plinko step wait:1 step step step wait:1"),
    TestScene::new("shower", "plinko multi up enter wait:5"),
    TestScene::new("galton", "galton multi enter wait:4"),
    TestScene::new("field", "galton tab tab tab enter type:0.3"),
    TestScene::new("slots", "slots"),
    TestScene::new("slots_won", "slots enter wait:9"),
    TestScene::new("keno_picking", "keno type:12 enter type:47 enter"),
    TestScene::new("keno_drawn", "keno quick-pick enter wait:9"),
    TestScene::new("help", "keno help"),
    TestScene::new("settings", "plinko settings"),
    TestScene::new("lab_table", "keno odds trials-10000 wait:1"),
    TestScene::new("lab_histogram", "slots odds trials-10000 wait:1 right"),
    TestScene::new("lab_average", "plinko odds trials-10000 wait:1 left"),
    TestScene::new(
        "lab_working",
        "plinko odds trials-10000 wait:1 working down down mark-range down down",
    ),
    TestScene::new("lab_adding", "plinko odds add-counts type:3 space type:12"),
    TestScene::new("lab_totals", "plinko odds totals type:5 enter trials-100 wait:1"),
    TestScene::new("lab_bell", "plinko odds totals type:20 enter trials-10000 wait:1 right"),
    TestScene::new("lab_binomial", "galton lean-left odds working"),
    TestScene::new("predicting", "plinko predict guess type:12479 enter multi enter wait:9"),
    TestScene::new("guess", "plinko predict guess type:12479"),
    TestScene::new("crowd", "keno odds crowd enter wait:9"),
    TestScene::new("workshop", "workshop down down down down right right up up up up"),
    TestScene::new("workshop_keno", "workshop next-game next-game"),
    TestScene::new("workshop_list", "workshop list-rules"),
    TestScene::new("workshop_name", "workshop save-rules type:fair"),
    TestScene::new("tour", "tour right enter wait:4"),
    TestScene::new(
        "tour_verdict",
        "tour enter enter enter enter enter enter enter enter enter wait:9",
    ),
    TestScene::new(
        "tour_placing",
        "tour enter enter enter enter enter enter enter enter enter wait:9 enter down right",
    ),
    TestScene::new("tour_card", TOUR_LOST),
    TestScene::new("party", "party down right right up wait:1"),
    TestScene::new("party_choosing", "party down right right up enter wait:1 2 enter wait:9 enter"),
    TestScene::new("party_plinko", "party wait:1 enter 1 left enter wait:5"),
    TestScene::new("party_slots", "party wait:1 enter 2 enter wait:9"),
    TestScene::new("party_keno", "party wait:1 enter 3 type:12 enter"),
    TestScene::new("party_podium", PARTY_OVER),
    TestScene::new("tour_pegs", "tour e"),
    TestScene::new("tour_routes", "tour r"),
    TestScene::new("tour_giving_up", "tour enter wait:9 g"),
    TestScene::new(
        "tour_spending",
        "tour enter enter enter enter enter enter enter enter enter wait:9 enter t",
    ),
    TestScene::new("tour_route_2", "tour enter wait:9 g wait:1 yes r down wait:1 enter"),
    TestScene::new(
        "tour_moved",
        "tour enter wait:9 g wait:1 yes r down wait:1 enter wait:1 enter wait:1 enter wait:9",
    ),
    TestScene::new("tour_given_up", "tour enter wait:9 g wait:1 yes"),
    TestScene::new("tour_records", "tour enter wait:9 g wait:1 yes esc records t"),
    TestScene::new("set_up", "set-up-stall"),
    TestScene::new("set_up_fete", "set-up-stall"),
    TestScene::new("stall_fete_idle", "wait:3"),
    TestScene::new("stall_fete_turn", "any-key wait:1 enter wait:5 enter wait:5"),
    TestScene::new("stall_fete_prize", "any-key wait:1 enter wait:5 enter wait:5 enter wait:6"),
    TestScene::new("stall_top_prize", "any-key wait:1 enter wait:5 enter wait:5 enter wait:8.2"),
    TestScene::new("stall_fete_receipt", SIGNED_TURN),
    TestScene::new("stall_fete_operator", PANEL_AFTER_A_TURN),
    TestScene::new("stall_idle", "wait:3"),
    TestScene::new("stall_turn", "any-key wait:1 enter wait:5"),
    TestScene::new(
        "stall_initials",
        "any-key wait:1 enter wait:5 enter wait:5 enter wait:9 type:j",
    ),
    TestScene::new("stall_operator", PANEL_AFTER_A_TURN),
];
