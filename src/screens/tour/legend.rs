//! The special pegs by name: those on offer, and those on the board.

use super::field::badge;
use crate::model::tour::Peg;
use crate::scene::{Region, Role, Words};
use crate::ui::components::{card, choice, label, lettering, paragraph, titled_card, whole_label};
use crate::ui::layout::{
    Action, BySize, Node, Scale, Span, column, first_that_fits, overlaid, picture, row, space,
    whole,
};
use crate::wording::{signs, tour as words};

const OFFER_TITLE_ROWS: BySize<u16> = [1, 1, 3, 4, 5];

/// A badge in one row is its emblem with a mark on each side.
const BADGE_WIDTH: u16 = 4;

/// The columns that a badge and a short name take, where two pegs share a row.
const PAIRED_WIDTH: u16 = 12;

/// The columns that a badge and the longest name take.
const NAMED_WIDTH: u16 = 15;

/// One of the pegs that the player can choose.
pub struct PegOffer {
    pub peg: Peg,
    pub choose: Action,
    pub is_chosen: bool,
}

fn badge_picture(peg: Peg) -> Node<'static> {
    let badge = picture(move |area, page| {
        let place = Region::from(area);
        let height = (0.8 * place.height).max(2.2);
        page.add(place.centre().sized(place.width, height), badge(peg));
    });
    badge.with_width(Span::exactly(BADGE_WIDTH)).with_height(Span::exactly(1))
}

fn badge_and_name(peg: Peg, name: &str) -> Node<'static> {
    let name = Words::new(name, Role::Text).bold().left();
    row([badge_picture(peg), whole_label(name)]).gap(1).packed().node()
}

fn effect(peg: Peg) -> Node<'static> {
    paragraph(Words::new(words::effect(peg), Role::Muted).left())
}

/// Returns the offers, each on a card if there is room for that.
pub fn offers(offers: &[PegOffer], scale: Scale) -> Node<'static> {
    let on_card = |offer: &PegOffer| {
        let face = card(offer_lines(offer, scale.pick(OFFER_TITLE_ROWS)));
        choice(offer.choose, offer.is_chosen, face).grow()
    };
    let mut bare = Vec::new();
    for offer in offers {
        let choose = offer.choose;
        let lines = overlaid(offer_lines(offer, 1), move |area, page| page.on_click(area, choose));
        bare.extend([lines, space()]);
    }
    first_that_fits([column(offers.iter().map(on_card)).node(), column(bare).node()])
}

/// Returns an offer's badge and name, over the words for what the peg does.
fn offer_lines(offer: &PegOffer, title_rows: u16) -> Node<'static> {
    let pointer = if offer.is_chosen { signs::POINTER } else { " " };
    let role = if offer.is_chosen { Role::Gold } else { Role::Text };
    let name = Words::new(words::name(offer.peg), role).bold().left();
    let title = row([
        label(Words::new(pointer, role).bold()),
        badge_picture(offer.peg).with_width(Span::exactly(BADGE_WIDTH.max(2 * title_rows))),
        lettering(name.sized_for(8), title_rows.min(3)).grow(),
    ]);
    let title = title.gap(1).node().with_height(Span::new(1, 1, title_rows));
    // The effect starts under the badge, clear of the pointer.
    let effect = row([label(Words::new(" ", role)), effect(offer.peg)]).gap(1).packed();
    column([title.grow(), whole(effect.node())]).node()
}

/// Returns the kinds of peg on the board: with their effects if there is room, or else by name.
pub fn in_play(kinds: &[Peg]) -> Node<'static> {
    let explained = kinds
        .iter()
        .flat_map(|&peg| [space(), badge_and_name(peg, words::name(peg)), whole(effect(peg))]);
    let listed = kinds.iter().map(|&peg| badge_and_name(peg, words::name(peg)));
    let pair = |pair: &[Peg]| {
        let half = |&peg: &Peg| {
            badge_and_name(peg, words::short_name(peg)).with_width(Span::exactly(PAIRED_WIDTH))
        };
        row(pair.iter().map(half)).gap(1).packed().node()
    };
    let in_pairs = column(kinds.chunks(2).map(pair)).node();
    let legend = first_that_fits([
        titled_card(words::ON_THE_BOARD, column(explained).node()),
        card(column(listed).node()),
        card(in_pairs.clone()),
        in_pairs,
    ]);
    legend.only_if(!kinds.is_empty())
}

/// Returns a line for every kind of peg and hazard, with what it does.
pub fn every_kind() -> Node<'static> {
    let line = |peg| {
        let name = badge_and_name(peg, words::name(peg)).with_width(Span::exactly(NAMED_WIDTH));
        let effect = whole_label(Words::new(words::effect_of_kind(peg), Role::Muted).left());
        row([name, effect]).gap(1).packed().node()
    };
    column(words::all_kinds().map(line)).node()
}
