//! The keys and controls of Plinko and the Galton board.

use super::Plinko;
use crate::model::games::galton::Galton;
use crate::model::number::Grouped;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::{Binding, Rank};
use crate::old_tui::event::Key;

impl Plinko {
    pub(super) fn table(&self) -> Vec<Binding> {
        let play = if self.air.running_shower().is_some() { "Skip" } else { "Drop" };
        let mut table = vec![Binding::play(play).help("Drop, skip a shower")];
        table.extend(self.galton.map_or_else(|| self.aiming(), Self::building));
        table.extend([
            Binding::dial("Mode", Dial::Mode, if self.many { "Multi Disc" } else { "Single Disc" })
                .rank(Rank::Never),
            Binding::dial("Discs", Dial::Count, Grouped(if self.many { self.count } else { 1 }))
                .typed(Some('n'))
                .help("Type how many discs")
                .rank(Rank::Never),
            Binding::board("↑↓", "Discs")
                .turned_by(Dial::Count, Key::Down, Key::Up)
                .help("More or fewer discs")
                .rank(Rank::Sometimes),
            Binding::letter(
                'm',
                if self.many { "Single" } else { "Multi" },
                Action::Turn(Dial::Mode, false),
            )
            .help("Single or Multi Disc"),
            match self.endless {
                Some(_) => Binding::letter('a', "Stop", Action::Endless).rank(Rank::Always),
                None => Binding::letter('a', "Endless", Action::Endless).rank(Rank::Rarely),
            }
            .help("Drop without end"),
            Binding::letter('c', "Clear", Action::ClearCounts)
                .help("Clear the histogram")
                .rank(Rank::Rarely),
        ]);
        if self.galton.is_some() {
            table.push(
                Binding::letter('t', "Triangle", Action::Turn(Dial::Pascal, true))
                    .help("Pascal's triangle")
                    .rank(Rank::Sometimes),
            );
        }
        table.push(Binding::back("Menu"));
        table
    }

    fn aiming(&self) -> [Binding; 2] {
        let digits = (0..=9).map(|digit| (Key::Char((b'0' + digit).into()), Action::Choose(digit)));
        [
            Binding::board("←→", "Aim")
                .turned_by(Dial::Aim, Key::Left, Key::Right)
                .keys(digits)
                .help("Aim (or a digit)")
                .rank(Rank::Always),
            Binding::dial("From slot", Dial::Aim, self.aim.number()).typed(None).rank(Rank::Never),
        ]
    }

    fn building(galton: Galton) -> [Binding; 2] {
        [
            Binding::dial("Rows", Dial::Rows, galton.rows())
                .turned_by(Dial::Rows, Key::Char('['), Key::Char(']'))
                .help("Fewer or more rows"),
            Binding::dial("Right", Dial::Right, galton.right)
                .turned_by(Dial::Right, Key::Char('-'), Key::Char('+'))
                .help("Chance to go right"),
        ]
        .map(|dial| dial.typed(None).rank(Rank::Never))
    }
}
