//! What a view tells the app about itself.

use crate::model::games::{Game, Setup};
use crate::wording::game_name;

/// The kind of a view, which decides how it is framed and where its focus can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewKind {
    /// A screen with a header, and with a board that has the focus at first.
    Page,
    /// A screen of controls, among which the arrows move the focus in the way that they point.
    Menu,
    /// A screen with a header and controls, but no board.
    Panel,
    /// A screen for strangers, which has no header. Only a scan has a Tab order there.
    Kiosk,
    /// A box of controls over the page below.
    Dialog,
    /// A box with a field that takes all typing.
    TextField,
}

impl ViewKind {
    /// Returns whether the keys can work something besides the controls, such as a game or a field.
    pub fn has_board(self) -> bool {
        !matches!(self, Self::Menu | Self::Panel | Self::Dialog)
    }

    /// Returns whether the view is drawn in a box, over the page below.
    pub fn is_box(self) -> bool {
        matches!(self, Self::Dialog | Self::TextField)
    }
}

/// The facts about a view that the app needs in order to host it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub title: &'static str,
    pub kind: ViewKind,
    /// The game being played, if this is one.
    pub setup: Option<Setup>,
    /// Whether it plays rounds, which can be paused, stepped and sped up.
    pub has_rounds: bool,
    /// Whether the keys that quit or suspend the program are ignored.
    pub locked: bool,
    pub takes_paste: bool,
    /// Whether the page behind the view is faded.
    pub fades_page: bool,
    /// Whether the header gives the credits and the points.
    pub shows_holdings: bool,
    /// Whether the header names the rules in force, as it does on any page that follows them.
    pub names_rules: bool,
    /// Whether a press that may be the first repeat of a held key waits until that is known.
    pub needs_sure_press: bool,
    /// Whether Tab and Enter are working the board, and not the controls.
    pub is_picking: bool,
}

impl Profile {
    pub fn new(title: &'static str, kind: ViewKind) -> Self {
        let takes_paste = kind == ViewKind::TextField;
        Self {
            title,
            kind,
            setup: None,
            has_rounds: false,
            locked: false,
            takes_paste,
            fades_page: kind.is_box(),
            shows_holdings: true,
            names_rules: true,
            needs_sure_press: false,
            is_picking: false,
        }
    }

    /// Returns the profile of a page that only looks at a game, and so does not show the purse.
    pub fn study(title: &'static str) -> Self {
        Self { shows_holdings: false, ..Self::new(title, ViewKind::Page) }
    }

    /// Returns the profile of the page on which a game is played.
    pub fn game(setup: Setup) -> Self {
        Self {
            setup: Some(setup),
            has_rounds: true,
            shows_holdings: Game::ARCADE.contains(&setup.game()),
            ..Self::new(game_name(setup.game()), ViewKind::Page)
        }
    }
}
