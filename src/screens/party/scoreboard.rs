//! The scoreboard, and the colours of the players.

use crate::model::amount::Amount;
use crate::model::party::Party;
use crate::scene::{Kind, ROW, Region, Role, Stroke, Words, width};
use crate::ui::components::{card, figure, heading, label, whole_label};
use crate::ui::layout::{
    Node, Scale, Span, backed, column, first_that_fits, padded, picture, row, whole,
};
use crate::wording::{party as words, signs};

/// The longest bar stands for at least this many points, so that the first turn does not fill it.
const SHORTEST_RACE: Amount = Amount::whole(20);

pub fn colour_of(player: usize) -> Role {
    [Role::Pink, Role::Blue, Role::Green, Role::Orange][player]
}

/// Returns a level bar that is filled to a share of its length.
pub fn meter(share: f64, role: Role) -> Node<'static> {
    let bar = picture(move |area, page| {
        let track = Region::from(area);
        let filled = Region { width: (track.width * share as f32).ceil(), ..track };
        page.add(track, Kind::GridLine);
        if share == 0.0 {
            return;
        }
        if page.scale.resolution.is_smooth() {
            page.add(filled.inset(0.0, ROW / 4.0), Kind::Highlight(role));
        } else {
            page.add(filled, Kind::Key { role, stroke: Stroke::Bold });
        }
    });
    bar.with_height(Span::exactly(1))
}

/// Everyone's points, with the player whose turn it is marked.
pub struct Scoreboard<'a> {
    pub party: &'a Party,
    /// The points that the turn on show has scored so far.
    pub gained: Amount,
    pub scale: Scale,
}

impl Scoreboard<'_> {
    fn score(&self, player: usize) -> Amount {
        let gained = if player == self.party.player() { self.gained } else { Amount::ZERO };
        self.party.score(player) + gained
    }

    /// Returns the columns of the longest name, with its pointer and a margin at each side.
    fn plate_width(&self) -> u16 {
        let names = (0..self.party.players()).map(|player| words::name(self.party.plan(), player));
        names.map(|name| width(&name)).max().unwrap_or(0) + 3
    }

    /// Returns a player's name and score. The name of the player whose turn it is has a pointer,
    /// and stands on their colour.
    fn line(&self, player: usize, rows: u16) -> Node<'static> {
        let colour = colour_of(player);
        let name = words::name(self.party.plan(), player);
        let is_playing = player == self.party.player();
        let name = if is_playing {
            Words::on(format!("{}{name}", signs::POINTER), colour)
        } else {
            Words::new(name, colour).bold()
        };
        let plate = backed(padded(label(name.left()), 1, 0), move |area, page| {
            if is_playing {
                page.add(area, Kind::Highlight(colour));
            }
        });
        let plate = column([plate]).node().with_width(Span::up_to(0, self.plate_width()));
        let score = Words::new(self.score(player), Role::Text).bold().right();
        row([plate, figure(score, rows).grow()]).gap(1).node()
    }

    /// Returns the scoreboard as a card. Where there is room, each player has a bar in a race.
    pub fn card(&self) -> Node<'static> {
        let players = 0..self.party.players();
        let longest =
            players.clone().map(|player| self.score(player)).fold(SHORTEST_RACE, Amount::max);
        let title = heading(words::round(self.party));
        let racing = |rows| {
            let mut lines = vec![title.clone()];
            for player in players.clone() {
                let share = self.score(player).to_float() / longest.to_float();
                lines.push(whole(self.line(player, rows)));
                lines.push(meter(share, colour_of(player)));
            }
            column(lines).node()
        };
        let plain = players.clone().map(|player| self.line(player, 1));
        let plain = column([title.clone()].into_iter().chain(plain)).node();
        let tall = racing(3).only_if(self.scale.is_roomy());
        card(first_that_fits([tall, racing(1), plain]))
    }

    /// Returns the scoreboard across the top of a narrow window, with two players to a line.
    pub fn strip(&self) -> Node<'static> {
        const SCORE_WIDTH: u16 = 3;
        const GAP: u16 = 3;
        let cell_width = Span::up_to(0, self.plate_width() + SCORE_WIDTH);
        let cell = |player| self.line(player, 1).with_width(cell_width);
        let cells: Vec<Node> = (0..self.party.players()).map(cell).collect();
        let lines = cells.chunks(2).map(|pair| row(pair.iter().cloned()).gap(GAP).packed().node());
        let round = whole_label(Words::new(words::round(self.party), Role::Gold).bold());
        row([round, column(lines).node()]).gap(GAP).node()
    }
}
