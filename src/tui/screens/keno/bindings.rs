//! The keys and controls of Keno.

use super::Keno;
use crate::model::number::Grouped;
use crate::model::ticket::Wager;
use crate::tui::action::{Action, Dial};
use crate::tui::bindings::{Binding, Rank};
use crate::tui::event::Key;
use crate::tui::world::World;

impl Keno {
    pub(super) fn table(&self, world: &World) -> Vec<Binding> {
        // Enter marks until the ticket is full, and then draws.
        let (draw_keys, mark_keys): (&[Key], &[Key]) = match self.picks.missing() {
            0 => (&[Key::Enter], &[Key::SPACE]),
            _ => (&[], &[Key::SPACE, Key::Enter]),
        };
        let to_board =
            |keys: &[Key]| keys.iter().map(|&key| (key, Action::Key(key))).collect::<Vec<_>>();
        let play = self.run.play_label("Draw", Wager::SMALLEST.credits(), world);
        let dial = |binding: Binding, help| binding.help(help).rank(Rank::Never);
        vec![
            Binding::button(play, Action::Play, draw_keys)
                .help("Draw when full; skip")
                .rank(Rank::Always),
            Binding::board("Space", "Mark").keys(to_board(mark_keys)).help("Mark or unmark"),
            Binding::board("←↑↓→", "Move")
                .keys(to_board(&[Key::Left, Key::Up, Key::Down, Key::Right]))
                .help("Move (or type it)")
                .rank(Rank::Rarely),
            dial(
                Binding::dial("Spots", Dial::Spots, self.picks.spots().count())
                    .turned_by(Dial::Spots, Key::Char('['), Key::Char(']'))
                    .typed(None),
                "How many spots",
            ),
            dial(
                Binding::dial("Wager", Dial::Wager, self.wager.credits())
                    .turned_by(Dial::Wager, Key::Char('-'), Key::Char('+'))
                    .typed(Some('w')),
                "Step or type a wager",
            ),
            dial(
                Binding::dial("Games", Dial::Count, Grouped(self.games)).typed(Some('n')),
                "Type how many games",
            ),
            Binding::letter('r', "Quick pick", Action::QuickPick)
                .help("Quick pick")
                .rank(Rank::Always),
            Binding::letter('c', "Clear", Action::Clear).help("Clear the ticket"),
            self.run.back_binding(),
        ]
    }
}
