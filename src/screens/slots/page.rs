//! The layout of the slot machine.

use super::cards::Cards;
use super::machine::MachineView;
use super::reels;
use super::state::{Message, SlotsScreen};
use crate::model::games::Game;
use crate::model::games::slots::Spin;
use crate::scene::{Attention, Kind, Level, Region, rows};
use crate::screens::parts::celebration::under_confetti;
use crate::screens::parts::game_page::GamePage;
use crate::screens::parts::miniatures::paint_of;
use crate::screens::parts::rounds::ShownRound;
use crate::ui::components::Booth;
use crate::ui::context::Context;
use crate::ui::layout::{BySize, Node, Scale, Span, overlaid, picture, row};
use crate::ui::view::Ui;

const LEVER_WIDTH: BySize<u16> = [4, 4, 5, 6, 9];

/// Builds the tree of components for the slot machine.
pub fn page<'a>(screen: &'a SlotsScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let cx = ui.cx;
    let cards = Cards { rounds: &screen.rounds, cx };
    let chase = screen.rounds.chase(cx);
    let celebration = screen.rounds.celebration(cx);
    let spin = screen.rounds.latest();
    let machine = MachineView { spin, before: screen.before, celebration, cx };
    let booth = Booth::new(paint_of(Game::Slots), machine.into()).lights(chase).node();
    let with_lever = row([booth, lever(spin, ui.scale, cx)]).gap(0).node();
    let booth = overlaid(with_lever, |area, page| {
        page.on_mouse(area, ui.action(Message::Spin), Some(ui.wheel(Message::Count)));
    });
    let page = GamePage {
        game: Game::Slots,
        chase,
        booth,
        result: cards.result(ui.scale),
        facts: cards.facts(ui.scale),
        extra: cards.credits(ui.scale),
        footnote: cards.footnote(),
        dials: vec![Message::AskCount],
        main: Message::Spin,
        column_width: cards.column_width(),
    };
    under_confetti(page.node(ui), celebration)
}

/// Returns the lever at the side of the booth, which swings down as a spin begins.
pub fn lever<'a>(spin: Option<&'a ShownRound<Spin>>, scale: Scale, cx: &'a Context) -> Node<'a> {
    let lever = picture(move |area, page| {
        let age = spin.map(|spin| cx.now() - spin.timeline.start());
        let pulled = Level::new(age.map_or(0.0, reels::lever));
        let attention =
            if page.is_under_pointer(area) { Attention::Hover } else { Attention::None };
        // The lever is fixed to the wall, which stands in from the booth's eaves.
        let mut place = Region::from(area).inset(0.0, 0.2 * rows(area.height));
        place.x -= f32::from(page.scale.trim().eaves);
        page.add(place, Kind::Lever { pulled, attention });
        page.set_main_cursor(place.at(0.0, 0.5).cell());
    });
    lever.with_width(Span::exactly(scale.pick(LEVER_WIDTH)))
}
