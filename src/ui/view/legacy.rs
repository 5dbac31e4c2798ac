//! Shows a view that is still placed by hand as one picture.

use ratatui::buffer::Buffer;

use super::places::{Focus, Shape};
use super::{Ui, View};
use crate::scene::{Role, Words};
use crate::ui::components::ControlList;
use crate::ui::layout::{Node, picture};

pub fn tree<'a, V: View>(view: &'a V, ui: &'a Ui<V::Message>) -> Node<'a> {
    picture(move |area, page| {
        let layout = view.layout(area, ui.cx);
        let places = view.places(&layout, ui.cx);
        let mut controls = places.groups.iter().flat_map(|group| &group.controls).copied();
        let control = controls.find(|&control| ui.has_focus(control));
        let hovered = places.targets.iter().find(|target| page.is_under_pointer(target.area));
        let hover = hovered.map(|target| target.click);
        let focus = Focus { on_top: ui.is_on_top, on_board: ui.board_has_focus(), control, hover };
        if let Some(scene) = view.scene(&layout, focus, ui.cx) {
            page.scene.scenery = scene.scenery;
            page.scene.things = scene.things;
        }
        let mut text = Buffer::empty(area);
        view.render(&layout, focus, ui.cx, &mut text);
        for row in area.rows() {
            let line: String = row.positions().map(|at| text[at].symbol()).collect();
            page.add(row, Words::new(line.trim_end(), Role::Text).left());
        }
        for group in places.groups {
            let node = match group.shape {
                Shape::Large => ui.main_button(group.controls[0]),
                Shape::Own(_) => ui.choice(group.controls[0], picture(|_, _| {})),
                Shape::Rows => ControlList::new(ui.controls(group.controls)).node(),
                Shape::Pills => ui.dials(group.controls),
                Shape::Buttons | Shape::PillStrip | Shape::Signs => ui.buttons(group.controls),
            };
            node.place(group.area, page);
        }
        for target in places.targets {
            let wheel = target.wheel.map(|turns| turns.map(|turn| ui.action(turn)));
            page.on_mouse(target.area, ui.action(target.click), wheel);
        }
        if let Some(at) = places.cursor {
            page.set_board_cursor(at);
        }
    })
}
