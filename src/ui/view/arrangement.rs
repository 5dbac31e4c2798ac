//! Lays out one view in one window: its page, its bottom bar and its switch for the sound.

use ratatui::layout::{Constraint, Position, Rect};

use super::bar;
use super::control_maker::ControlMaker;
use super::exchange::{Areas, Drawing};
use super::layer::AnyView;
use crate::scene::Scene;
use crate::ui::context::Context;
use crate::ui::input::bindings::Binding;
use crate::ui::input::focus::Effect;
use crate::ui::input::global::Command;
use crate::ui::layout::{Node, Page, Room, Scale, grid_for};
use crate::ui::outline::Content;
use crate::ui::widgets::header;

/// Some cells in which the mouse does something, with the view's own messages.
#[derive(Clone)]
pub struct MessageTarget {
    pub area: Rect,
    pub click: Effect,
    /// What the wheel does when it is turned down, and when it is turned up.
    pub wheel: Option<[Effect; 2]>,
}

/// A view as it stands in one window. Drawing, clicking and the arrow keys all read this.
pub struct Arrangement {
    pub drawing: Drawing,
    pub targets: Vec<MessageTarget>,
    /// Each control that is on show, with its cells.
    pub controls: Vec<(Command, Rect)>,
    /// What the page holds besides its controls. It is `None` unless the host wants an outline.
    pub contents: Option<Vec<Content>>,
}

impl Arrangement {
    /// Builds a view's tree and places it, together with the sound switch and the bottom bar.
    pub fn new(
        view: &dyn AnyView,
        bindings: &[Binding<Command>],
        focus: Option<Command>,
        areas: Areas,
        is_on_top: bool,
        cx: &Context,
    ) -> Self {
        let kind = view.profile().kind;
        let pointer = if is_on_top { cx.pointer } else { None };
        let text_scale = Scale::new(areas.stage.as_size(), cx.palette.text_resolution());
        let grid = grid_for(areas.stage.as_size(), view.designed_for(cx), cx.palette.resolution());
        let scale =
            if kind.is_box() { text_scale } else { Scale::new(grid, cx.palette.resolution()) };
        let maker = ControlMaker::new(bindings, if is_on_top { focus.clone() } else { None });
        let place = |tree: &Node, scene: Scene, scale| {
            let mut page = Page::new(scene, scale, pointer);
            page.contents = (is_on_top && cx.host.wants_outline).then(Vec::new);
            tree.place(page.scene.area, &mut page);
            page
        };

        let page = view.place_tree(cx, scale, is_on_top, &maker, &|tree| {
            let scene = if kind.is_box() {
                Scene::new(box_area(tree, areas.stage.union(areas.header), scale))
            } else {
                Scene::magnified(areas.stage, grid)
            };
            place(tree, scene, scale)
        });

        let mut strips = Vec::new();
        let switch = bar::sound_switch(&maker);
        if switch.is_present() {
            let scene = Scene::new(header::sound_switch(areas.header));
            strips.push(place(&switch, scene, text_scale));
        }
        if is_on_top {
            let placed = controls_on(strips.iter().chain([&page]), &maker);
            let unplaced_focus =
                focus.clone().filter(|focus| placed.iter().all(|(control, _)| control != focus));
            let is_off_board = kind.has_board() && focus.is_some();
            let bar = bar::bar(&maker, unplaced_focus, is_off_board);
            strips.push(place(&bar, Scene::new(areas.bar), text_scale));
        }

        let pages = || strips.iter().chain([&page]);
        let controls = controls_on(pages(), &maker);
        let resolved = pages().flat_map(|page| &page.targets).map(|target| MessageTarget {
            area: target.area,
            click: maker.effect(target.click),
            wheel: target.wheel.map(|turns| turns.map(|turn| maker.effect(turn))),
        });
        let targets: Vec<_> = resolved.collect();
        let cursor = match focus {
            Some(_) => pages().rev().find_map(|page| page.control_cursor),
            None => page.main_cursor,
        };
        let drawing = Drawing {
            scene: page.scene,
            strips: strips.into_iter().map(|strip| strip.scene).collect(),
            cursor,
            targets: targets.iter().map(|target| target.area).collect(),
            outline: None,
        };
        Self { drawing, targets, controls, contents: page.contents }
    }

    pub fn target_at(&self, at: Position) -> Option<MessageTarget> {
        self.targets.iter().find(|target| target.area.contains(at)).cloned()
    }
}

/// Returns the controls that have been placed on some pages, each with its cells.
fn controls_on<'p>(
    pages: impl Iterator<Item = &'p Page>,
    maker: &ControlMaker,
) -> Vec<(Command, Rect)> {
    let mut controls = Vec::new();
    for &(press, cells) in pages.flat_map(|page| &page.controls) {
        if let Effect::Send(command) = maker.effect(press) {
            controls.push((command, cells));
        }
    }
    controls
}

/// Returns the cells of a dialog, which has its natural size in the middle of the area.
fn box_area(dialog: &Node, area: Rect, scale: Scale) -> Rect {
    let room = Room::of(area, scale);
    let width = dialog.width(room).natural.min(area.width);
    let height = dialog.height(Room { width, ..room }).natural;
    area.centered(Constraint::Length(width), Constraint::Length(height))
}
