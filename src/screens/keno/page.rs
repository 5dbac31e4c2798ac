//! The layout of Keno.

use super::cards::Cards;
use super::marking::Marking;
use super::state::{KenoScreen, Message};
use super::ticket::{TicketClick, TicketView};
use crate::model::games::Game;
use crate::scene::Role;
use crate::screens::parts::celebration::under_confetti;
use crate::screens::parts::game_page::GamePage;
use crate::screens::parts::miniatures::paint_of;
use crate::ui::components::Booth;
use crate::ui::layout::{Node, column, nothing, overlaid, whole};
use crate::ui::view::Ui;

/// Builds the tree of components for Keno.
pub fn page<'a>(screen: &'a KenoScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let cx = ui.cx;
    let cards = Cards { keno: screen, cx, scale: ui.scale };
    let chase = screen.rounds.chase(cx);
    let jackpot = cards.jackpot();
    let click = match screen.rounds.jackpot {
        // A click anywhere dismisses the jackpot.
        Some(_) => TicketClick::Anywhere(Message::Draw),
        None => TicketClick::Number(|number| Message::Ticket(Marking::Toggle(number))),
    };
    let ticket = TicketView {
        ticket: &screen.ticket,
        highlighted: screen.ticket.highlighted(),
        draw: screen.rounds.latest(),
        is_running: screen.rounds.is_running(),
        celebration: screen.rounds.celebration(cx),
        click,
        ui,
    };
    let ticket = overlaid(ticket.into(), move |area, page| jackpot.place(area, page));
    let booth = Booth::new(paint_of(Game::Keno), ticket)
        .lined_with(Role::Cream)
        .awning_optional()
        .lights(chase);
    let buttons = ui.dials([Message::QuickPick, Message::Clear]).only_if(ui.scale.is_roomy());
    let page = GamePage {
        game: Game::Keno,
        chase,
        booth: booth.node(),
        result: cards.result(),
        facts: column([cards.pay_table().leading().grow(), whole(buttons).optional(0)]).node(),
        extra: nothing(),
        footnote: nothing(),
        dials: vec![Message::AskSpots, Message::AskWager, Message::AskGames],
        main: Message::Draw,
        column_width: ui.scale.side_width().max(24),
    };
    under_confetti(page.node(ui), screen.rounds.celebration(cx))
}
