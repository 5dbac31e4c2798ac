//! The keys and controls of Keno.

use super::Keno;
use crate::model::number::Grouped;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::event::Key;
use crate::old_tui::world::World;

impl Keno {
    pub(super) fn table(&self, world: &World) -> Vec<Binding> {
        // Enter marks until the ticket is full, and then draws.
        let (draw_keys, mark_keys): (&[Key], &[Key]) = match self.picks.missing() {
            0 => (&[Key::Enter], &[Key::SPACE]),
            _ => (&[], &[Key::SPACE, Key::Enter]),
        };
        let on_ticket = |name, label, keys: &[Key]| {
            Binding::board(name, label).keys(keys.iter().map(|&key| (key, Action::Key(key))))
        };
        let draw = Binding::button(self.run.play_label("Draw", world), Action::Play, draw_keys);
        let arrows = [Key::Left, Key::Up, Key::Down, Key::Right];
        let mut table = vec![
            draw.help("Draw when full; skip").rank(Rank::Always),
            on_ticket("Space", "Mark", mark_keys).help("Mark or unmark"),
            on_ticket("←↑↓→", "Move", &arrows).help("Move (or type it)").rank(Rank::Rarely),
        ];
        table.extend(self.dials().map(|dial| dial.rank(Rank::Never)));
        table.extend([
            Binding::letter('r', "Quick pick", Action::QuickPick)
                .help("Quick pick")
                .rank(Rank::Always),
            Binding::letter('c', "Clear", Action::ClearTicket).help("Clear the ticket"),
            self.run.back_binding(),
        ]);
        table
    }

    fn dials(&self) -> [Binding; 3] {
        let spots = Binding::dial("Spots", Dial::Spots, self.picks.spots().count());
        let wager = Binding::dial("Wager", Dial::Wager, self.wager.credits());
        let games = Binding::dial("Games", Dial::Count, Grouped(self.games));
        [
            spots
                .turned_by(Dial::Spots, Key::Char('['), Key::Char(']'))
                .typed(None)
                .help("How many spots"),
            wager
                .turned_by(Dial::Wager, Key::Char('-'), Key::Char('+'))
                .typed(Some('w'))
                .help("Step or type a wager"),
            games.typed(Some('n')).help("Type how many games"),
        ]
    }
}
