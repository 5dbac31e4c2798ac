//! The Tour's page: its booth, its cards, and what a click on each does.

use super::cards::Cards;
use super::field;
use super::legend::{self, PegOffer};
use super::looks::booth_colour;
use super::scoring::Scoring;
use super::state::{Message, TourPhase, TourScreen};
use super::summary::summary;
use crate::model::games::plinko::Board;
use crate::model::tour::Route;
use crate::screens::parts::board::{Aiming, BoardLayout, BoardStyle, board_of_pegs};
use crate::screens::parts::celebration::{Celebration, under_confetti};
use crate::screens::parts::game_page::side_column;
use crate::screens::parts::sky::open_air;
use crate::ui::components::{Booth, Chase, sign};
use crate::ui::context::Context;
use crate::ui::layout::{BySize, Node, Page, column, overlaid, row, slack};
use crate::ui::view::Ui;
use crate::wording::tour as words;

const LEGEND_WIDTH: BySize<u16> = [26, 30, 30, 38, 48];

/// Builds the tree of components for the Tour.
pub fn page<'a>(screen: &'a TourScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let scale = ui.scale;
    let cards = Cards::new(screen, scale, ui.cx);
    let timeline = screen.last_disc.as_ref().map(|last| &last.timeline);
    let chase = Chase::during(timeline, ui.cx);
    let paint = booth_colour(screen.shown(ui.cx));
    let booth = Booth::new(paint, booth_contents(screen, ui)).lights(chase).node();
    let mut right = match screen.phase(ui.cx) {
        TourPhase::Placing => vec![offers(screen, ui).grow(), slack(), ui.line(Message::Spend)],
        phase => vec![
            pegs_in_play(screen, ui).leading(),
            slack(),
            cards.targets_to_come().only_if(phase != TourPhase::Summary).optional(0),
        ],
    };
    right.push(ui.line(Message::Routes).only_if(is_between_tours(screen, ui.cx)));
    right.push(ui.main_button(Message::GoOn));
    let right_width = scale.pick(LEGEND_WIDTH);
    let left = [
        sign(words::SIGN, chase, scale).optional(0),
        cards.stop().leading().grow(),
        cards.chance().leading().grow(),
        slack(),
    ];
    let left = side_column(left, scale.side_width() - 2);
    let page = if scale.is_upright {
        let below = row([left, side_column(right, right_width)]);
        column([row([booth]).node().grow_by(3), below.node().grow()])
    } else if scale.is_roomy() {
        row([left, booth, side_column(right, right_width)])
    } else {
        right.insert(0, cards.compact());
        row([booth, side_column(right, right_width)])
    };
    under_confetti(open_air(page.node(), scale), celebration(screen, ui.cx))
}

/// Returns whether to show the way to other routes: before or after a tour, once there are some.
fn is_between_tours(screen: &TourScreen, cx: &Context) -> bool {
    let is_between = screen.phase(cx) == TourPhase::Summary
        || (screen.phase(cx) == TourPhase::Aiming && screen.shown(cx).moves().is_empty());
    is_between && cx.engine.tour().may_take(Route::Second)
}

/// Returns the legend of the board, on which a click explains every peg.
fn pegs_in_play(screen: &TourScreen, ui: &Ui<Message>) -> Node<'static> {
    let explain = ui.action(Message::Explain);
    let legend = legend::in_play(&screen.shown(ui.cx).board().kinds());
    overlaid(legend, move |area, page| page.on_click(area, explain))
}

fn celebration(screen: &TourScreen, cx: &Context) -> Option<Celebration> {
    let last = screen.last_disc.as_ref()?;
    Celebration::new(screen.cheer(cx), 1.0, cx.now() - last.timeline.end())
}

/// Returns the board, or the summary once the tour is over.
fn booth_contents<'a>(screen: &'a TourScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let frame = screen.shown(ui.cx).board().frame();
    let style = BoardStyle::plain(&frame, ui.scale);
    if screen.phase(ui.cx) == TourPhase::Summary {
        // An empty board keeps the booth at its size.
        let empty_board = board_of_pegs(frame, style, |_, layout, page| {
            page.set_main_cursor(layout.cursor_at(0))
        });
        let summary = summary(ui.scale, ui.cx);
        return overlaid(empty_board, move |area, page| summary.place(area, page));
    }
    board_of_pegs(frame, style, move |frame, layout, page| {
        let scoring = screen.last_disc.as_ref().map(|last| Scoring::new(last, &layout, ui.cx));
        field::add_board(&mut page.scene, screen, &layout, ui.cx);
        if let Some(scoring) = &scoring {
            scoring.add_flares(&mut page.scene);
        }
        field::add_special_pegs(&mut page.scene, screen, &layout, ui.cx);
        if let Some(scoring) = &scoring {
            scoring.add_action(page);
        }
        add_targets(screen, frame, &layout, ui, page);
        if let Some(celebration) = celebration(screen, ui.cx) {
            celebration.burst(layout.field.centre(), 0.6 * layout.field.height, &mut page.scene);
        }
    })
}

/// Makes the board clickable. A first click chooses, and a second one places or drops.
fn add_targets(
    screen: &TourScreen,
    frame: &Board,
    layout: &BoardLayout,
    ui: &Ui<Message>,
    page: &mut Page,
) {
    page.set_main_cursor(layout.cursor_at(2 * screen.aim));
    match screen.phase(ui.cx) {
        TourPhase::Placing => {
            for (socket, &place) in screen.shown(ui.cx).sockets().iter().enumerate() {
                let cells = field::cells_of(layout, place);
                if socket == screen.choice.socket {
                    page.on_click(cells, ui.action(Message::GoOn));
                    page.set_main_cursor(cells.as_position());
                } else {
                    page.on_click(cells, ui.action(Message::ChooseSocket(socket)));
                }
            }
        }
        TourPhase::Aiming => {
            let aiming = Aiming {
                aim: screen.aim,
                drop: Message::GoOn,
                aim_at: Message::AimAt,
                turn: Message::Aim,
            };
            aiming.add_targets(frame, layout, ui, page);
        }
        TourPhase::Falling | TourPhase::Verdict | TourPhase::Summary => {}
    }
}

fn offers(screen: &TourScreen, ui: &Ui<Message>) -> Node<'static> {
    let offer = |(offer, &peg)| PegOffer {
        peg,
        choose: ui.action(Message::ChooseOffer(offer)),
        is_chosen: offer == screen.choice.offer,
    };
    let offers: Vec<PegOffer> =
        screen.shown(ui.cx).offers().iter().enumerate().map(offer).collect();
    legend::offers(&offers, ui.scale)
}
