//! Controls that are taller than a line: the main button, and cards that can be pressed.

use ratatui::layout::Margin;

use super::control::Control;
use crate::scene::{Attention, Kind, Region, Words, width};
use crate::ui::layout::{Action, Node, Scale, Span, overlaid, picture};

/// Returns the large button for a screen's main action.
pub fn main_button<'a>(control: Control, scale: Scale) -> Node<'a> {
    const COLUMNS_BESIDE_LABEL: u16 = 6;
    const FEWEST_ROWS: u16 = 3;
    let width = Span::at_least(width(&control.label) + COLUMNS_BESIDE_LABEL);
    let button = picture(move |area, page| {
        let attention = control.attention(area, page);
        page.add(area, Kind::Button { label: control.label.clone(), attention });
        let middle = Region::from(area.inner(Margin::new(1, 0))).text_row().cells();
        control.note_place(area, middle.as_position(), page);
        if let Some(press) = control.press {
            page.on_click(area, press);
        }
    });
    button.with_width(width).with_height(Span::up_to(FEWEST_ROWS, scale.button_height()))
}

/// Makes a card or a booth (a fairground stand, as on the menu) into a button. The focus is shown
/// as a frame round its edge.
pub fn choice(press: Action, has_focus: bool, face: Node) -> Node {
    overlaid(face, move |area, page| {
        if has_focus {
            page.add(area, Kind::Halo(Attention::Focus));
        } else if page.is_under_pointer(area) {
            page.add(area, Kind::Halo(Attention::Hover));
        }
        page.note_control(press, area);
        page.on_click(area, press);
    })
}

/// Returns the name on a [`choice`]. With the focus it has an arrow on each side, for those who
/// cannot see the frame.
pub fn choice_name<'a>(name: Words, has_focus: bool) -> Node<'a> {
    const ARROW_ROOM: f32 = 2.0;
    let needed = Span::at_least(width(&name.text) + 2 * ARROW_ROOM as u16);
    let plate = picture(move |area, page| {
        let place = Region::from(area);
        // The height is in rows, but the margin is in the units of a `Region`, two to a row.
        let margin = match area.height {
            ..=2 => 0.0,
            3 => 0.5,
            _ => 1.0,
        };
        page.add(place.inset(ARROW_ROOM + margin * 2.0, margin), Kind::Name(name.clone()));
        if has_focus {
            let mut row = place.text_row();
            page.set_control_cursor(row.cells().as_position());
            // An arrow has the name's style, but is not sized as if it had several digits.
            let arrow = |text: &str| Words { text: text.into(), figures: 0, ..name.clone() };
            page.add(row.take_left(ARROW_ROOM), arrow("►"));
            page.add(row.take_right(ARROW_ROOM), arrow("◄"));
        }
    });
    plate.with_width(needed).with_height(Span::exactly(1))
}
