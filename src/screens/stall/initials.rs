//! The card on which a visitor with a high score sets three initials.

use super::message::Message;
use super::signing::InitialsEntry;
use super::visitor::VisitorAction;
use crate::scene::{Attention, Kind, Region, Role, Side, Words};
use crate::ui::components::{label, lettering};
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{BySize, Node, Span, column, picture, row};
use crate::ui::view::Ui;
use crate::wording::{controls, stall as words};

const LETTER_ROWS: BySize<u16> = [3, 5, 5, 7, 11];
const LETTER_WIDTH: BySize<u16> = [7, 9, 9, 13, 19];

/// Returns the contents of the card. `is_pointable` is false while a click anywhere counts as the
/// one button.
pub fn initials<'a>(
    signing: InitialsEntry,
    is_swept: bool,
    is_pointable: bool,
    ui: &'a Ui<Message>,
) -> Node<'a> {
    let rank = Words::new(words::ordinal(signing.rank + 1), Role::Gold).gilded();
    let wheels = (0..).zip(signing.initials.letters()).map(|(place, letter)| {
        letter_wheel(place, letter, place == signing.place, is_pointable, ui)
    });
    column([
        lettering(rank, ui.scale.figure_height()),
        label(Words::new(words::YOUR_INITIALS, Role::Text)),
        row(wheels).gap(1).node().leading(),
        row([done_button(signing, is_pointable, ui)]).node().only_if(!is_swept),
    ])
    .node()
}

/// Returns one initial, with an arrow above it and one below.
fn letter_wheel<'a>(
    place: u8,
    letter: char,
    is_current: bool,
    is_pointable: bool,
    ui: &'a Ui<Message>,
) -> Node<'a> {
    let message = move |turn| Message::Visitor(VisitorAction::Letter(place, turn));
    let clickable = move |kind: Kind, turn: DialTurn| {
        picture(move |area, page| {
            if is_current && matches!(kind, Kind::Arrow { side: Side::Up, .. }) {
                page.set_main_cursor(Region::from(area).centre().cell());
            }
            page.add(area, kind.clone());
            if is_pointable {
                page.on_mouse(area, ui.action(message(turn)), Some(ui.wheel(message)));
            }
        })
    };
    let arrow = |side, turn| {
        clickable(Kind::Arrow { side, attention: Attention::None }, turn)
            .with_height(Span::exactly(1))
    };
    let role = if is_current { Role::Gold } else { Role::Tile };
    let tile = Kind::Pocket { label: Words::on(letter, role).sized_for(1), role, lit: is_current };
    let tile =
        clickable(tile, DialTurn::Up).with_height(Span::up_to(3, ui.scale.pick(LETTER_ROWS)));
    let wheel = column([arrow(Side::Up, DialTurn::Up), tile, arrow(Side::Down, DialTurn::Down)]);
    wheel.node().with_width(Span::new(3, 3, ui.scale.pick(LETTER_WIDTH))).grow()
}

fn done_button<'a>(signing: InitialsEntry, is_pointable: bool, ui: &'a Ui<Message>) -> Node<'a> {
    let (attention, fill) = if signing.is_complete() {
        (Attention::Focus, Role::Gold)
    } else {
        (Attention::Hover, Role::Tile)
    };
    let button = picture(move |area, page| {
        page.add(area, Kind::Pill(attention));
        let text_area = Region::from(area).text_row().inset(1.0, 0.0);
        page.add(text_area, Words::on(controls::DONE, fill));
        if is_pointable {
            page.on_click(area, ui.action(Message::Visitor(VisitorAction::Click)));
        }
    });
    button.with_width(Span::up_to(8, 14)).with_height(Span::up_to(1, 3))
}
