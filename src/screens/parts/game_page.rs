//! The page that every game shares: a booth, with its cards and its controls beside it.

use super::sky::open_air;
use crate::model::games::Game;
use crate::ui::components::{Chase, sign};
use crate::ui::layout::{Node, Scale, Span, column, first_that_fits, row, slack};
use crate::ui::view::Ui;
use crate::wording::signs;

/// A page narrower than this gives all its width to the booth.
const NARROWEST_WITH_A_COLUMN: u16 = 76;

/// The controls give up as many as this of their columns if that lets the game be a size larger.
const SPARED_COLUMNS: u16 = 4;

/// The parts of a game's page. A smaller window shows fewer of them.
pub struct GamePage<'a, M> {
    pub game: Game,
    /// The state of the lights round the game's sign.
    pub chase: Chase,
    pub booth: Node<'a>,
    /// The card with the latest result.
    pub result: Node<'a>,
    /// The cards that matter most after that, such as a pay table.
    pub facts: Node<'a>,
    /// A card under the result, for a window with two columns of cards.
    pub extra: Node<'a>,
    /// A few words that stand beside the dials where there are no cards.
    pub footnote: Node<'a>,
    /// The messages that identify the game's dials, in the order that they are shown.
    pub dials: Vec<M>,
    /// The message of the main button.
    pub main: M,
    /// The least width of the cards, where they all share one column.
    pub column_width: u16,
}

/// Returns a column of cards that is at least so wide, and takes some of what a booth leaves.
pub fn side_column<'a>(cards: impl IntoIterator<Item = Node<'a>>, width: u16) -> Node<'a> {
    column(cards).node().with_width(Span::new(width, width, width * 7 / 5)).grow()
}

impl<'a, M: Copy + PartialEq + 'static> GamePage<'a, M> {
    /// Builds the page in the first of four designs that fits the window.
    pub fn node(self, ui: &Ui<M>) -> Node<'a> {
        let scale = ui.scale;
        let dials = ui.dials(self.dials.iter().copied());
        let button = ui.main_button(self.main);
        let [left, right] = self.two_columns(dials.clone(), button.clone(), scale);
        let booth = self.booth.clone();

        let upright = column([
            row([booth.clone()]).node().grow_by(2),
            row([left.clone(), right.clone()]).node().grow(),
        ]);
        let between_columns = row([left, booth.clone().leading(), right]);
        let one_column = [
            self.result.clone().grow(),
            self.facts.clone().leading().grow(),
            slack(),
            dials,
            button.leading(),
        ];
        let beside_column = row([booth.clone(), side_column(one_column, self.column_width)]);
        let over_strip = column([row([booth]).node().grow(), self.strip(ui)]);

        let designs = [
            upright.node().only_if(scale.is_upright),
            between_columns.node().only_if(scale.is_roomy()),
            beside_column.node().with_width(Span::at_least(NARROWEST_WITH_A_COLUMN)),
            over_strip.node(),
        ];
        open_air(first_that_fits(designs), scale)
    }

    /// Returns the left column, with the sign and the facts, and the right one, with the result and
    /// the controls.
    fn two_columns(&self, dials: Node<'a>, button: Node<'a>, scale: Scale) -> [Node<'a>; 2] {
        let name = sign(signs::name(self.game), self.chase, scale);
        let left = [name.optional(0), self.facts.clone().leading().grow(), slack()];
        let right = [
            self.result.clone().grow(),
            self.extra.clone().grow().optional(0),
            slack(),
            dials.leading(),
            button.leading(),
        ];
        let width = scale.side_width().max(self.column_width);
        let right_width = Span::new(width - SPARED_COLUMNS, width, width * 7 / 5);
        [side_column(left, width), side_column(right, width).with_width(right_width)]
    }

    /// Returns the dials in one row. One that does not fit shows on the bottom bar while it has the
    /// focus.
    fn strip(&self, ui: &Ui<M>) -> Node<'a> {
        let mut strip: Vec<Node> = Vec::new();
        // The last dial has the lowest priority, so it is the first dial to be left out.
        for (priority, &dial) in (1..).zip(self.dials.iter().rev()) {
            strip.insert(0, ui.line(dial).optional(priority));
        }
        strip.push(slack());
        strip.push(self.footnote.clone().optional(0));
        row(strip).gap(0).node()
    }
}
