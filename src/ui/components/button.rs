//! Controls that are larger than a line.

use ratatui::layout::{Margin, Rect};

use super::control::Control;
use crate::scene::{Attention, Kind, Region, Resolution, width};
use crate::ui::layout::{Node, Scale, Span, layers, picture};

/// The one obvious thing to do on a screen.
pub fn main_button<'a>(control: Control, scale: Scale) -> Node<'a> {
    const EDGES: u16 = 6;
    const LOWEST: u16 = 3;
    let width = Span::at_least(width(&control.label) + EDGES);
    let button = picture(move |area, page| {
        let attention = control.attention(area, page);
        page.add(area, Kind::Button { label: control.label.clone(), attention });
        let middle = Region::from(area.inner(Margin::new(1, 0))).text_row().cells();
        control.note_place(area, middle.as_position(), page);
        if let Some(press) = control.press {
            page.on_click(area, press);
        }
    });
    button.with_width(width).with_height(Span::up_to(LOWEST, scale.button_height()))
}

/// Makes a card or a booth into a button. The focus is a frame round it, which lies in the air
/// above and below it and in the gap at each side.
pub fn choice(control: Control, face: Node) -> Node {
    let frame = picture(move |area: Rect, page| {
        let attention = control.attention(area, page);
        if attention != Attention::None {
            let is_line_art = page.scale.resolution == Resolution::Cells;
            let beyond = if is_line_art { 0.0 } else { 1.0 };
            page.add(Region::from(area).inset(-beyond, 0.0), Kind::Halo(attention));
        }
        if let Some(press) = control.press {
            page.note_control(press, area);
            page.on_click(area, press);
        }
    });
    let no_room_of_its_own = Span::exactly(0);
    layers([face, frame.with_width(no_room_of_its_own).with_height(no_room_of_its_own)])
}
