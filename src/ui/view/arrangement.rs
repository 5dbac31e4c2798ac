//! Gives each control of a view its cells: in the view's own places, or else on the bottom bar.

use ratatui::layout::{Flex, Layout, Position, Rect};

use super::layer::Areas;
use super::places::{Group, Places, Shape, Target};
use crate::scene::width;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::input::shared::{Command, Shared};
use crate::ui::widgets::control::{DialParts, control_width};
use crate::ui::widgets::header;

pub struct Placed<M> {
    pub area: Rect,
    pub shape: Shape,
    pub binding: Binding<M>,
}

impl<M> Placed<M> {
    /// Just inside its left edge, next to the mark of the focus.
    pub fn cursor(&self) -> Position {
        let middle = self.area.y + self.area.height.saturating_sub(1) / 2;
        match self.shape {
            Shape::Own(cursor) => cursor,
            Shape::Large => Position::new(self.area.x + 2, middle),
            Shape::Rows | Shape::Buttons | Shape::Pills | Shape::PillStrip | Shape::Signs => {
                Position::new(self.area.x + 1, middle)
            }
        }
    }
}

pub struct Arrangement<M> {
    pub controls: Vec<Placed<Command<M>>>,
    pub bar: Vec<Placed<Command<M>>>,
    pub targets: Vec<Target<Command<M>>>,
    pub board_cursor: Option<Position>,
}

impl<M: Copy + PartialEq> Arrangement<M> {
    /// `off_board` leaves off the bar what is true only while the board has the focus.
    pub fn new(
        places: Places<M>,
        bindings: &[Binding<Command<M>>],
        areas: Areas,
        focus: Option<Command<M>>,
        off_board: bool,
    ) -> Self {
        let controls: Vec<_> =
            places.groups.iter().flat_map(|group| spread(group, bindings)).collect();
        let is_placed =
            |message| controls.iter().any(|placed| placed.binding.message() == Some(message));
        let sound = Command::Shared(Shared::Sound);
        let mut bar = on_bar(
            bindings,
            areas.bar,
            focus.filter(|&focus| !is_placed(focus) && focus != sound),
            off_board,
        );
        let switch = bindings.iter().find(|binding| binding.message() == Some(sound));
        bar.extend(switch.map(|binding| Placed {
            area: header::sound_switch(areas.header),
            shape: Shape::Rows,
            binding: binding.clone(),
        }));

        let own = places.targets.into_iter().map(|Target { area, click, wheel }| Target {
            area,
            click: Command::Own(click),
            wheel: wheel.map(|turns| turns.map(Command::Own)),
        });
        let targets = controls.iter().chain(&bar).flat_map(targets).chain(own);
        let targets = targets.filter(|target| !target.area.is_empty()).collect();
        Self { controls, bar, targets, board_cursor: places.cursor }
    }

    pub fn target_at(&self, at: Position) -> Option<Target<Command<M>>> {
        self.targets.iter().copied().find(|target| target.area.contains(at))
    }
}

fn spread<M: Copy + PartialEq>(
    group: &Group<M>,
    all: &[Binding<Command<M>>],
) -> Vec<Placed<Command<M>>> {
    let Group { area, shape, .. } = *group;
    let named =
        |&message| all.iter().find(|binding| binding.message() == Some(Command::Own(message)));
    let bindings: Vec<_> = group.controls.iter().filter_map(named).cloned().collect();
    let count = bindings.len().max(1) as u16;
    let stacked = |height| {
        (0..count).map(|index| Rect { y: area.y + index * height, height, ..area }).collect()
    };
    let cells: Vec<Rect> = match shape {
        Shape::Rows => stacked(1),
        Shape::Pills | Shape::Large | Shape::Own(_) => stacked(area.height / count),
        Shape::PillStrip => packed(&bindings, area),
        Shape::Signs => shared_out(&bindings, area),
        Shape::Buttons => {
            let needed: u16 = bindings.iter().map(control_width).sum();
            let row = Layout::horizontal(bindings.iter().map(control_width)).flex(Flex::Center);
            row.spacing(u16::from(needed + count <= area.width)).split(area).to_vec()
        }
    };
    let fitting = cells
        .into_iter()
        .zip(bindings)
        .filter(|(cells, _)| !cells.is_empty() && area.union(*cells) == area);
    fitting.map(|(area, binding)| Placed { area, shape, binding }).collect()
}

/// Side by side from the left. One that does not fit gets no cells.
fn packed<M: Copy>(bindings: &[Binding<M>], row: Rect) -> Vec<Rect> {
    let mut x = row.x;
    let place = |binding| {
        let width =
            Some(control_width(binding)).filter(|width| x + width <= row.right()).unwrap_or(0);
        x += width;
        Rect { x: x - width, width, ..row }
    };
    bindings.iter().map(place).collect()
}

/// Side by side across a row, wider for a longer label. ratatui's solver would hold up the first frame.
fn shared_out<M>(bindings: &[Binding<M>], row: Rect) -> Vec<Rect> {
    let gap = 1 + u16::from(row.width > 80);
    let shares = Vec::from_iter(
        bindings.iter().map(|binding| f32::from(width(&binding.label) + row.width / 16)),
    );
    let room = f32::from(row.width.saturating_sub(gap * bindings.len().saturating_sub(1) as u16));
    let edge = |count: usize| {
        (room * shares[..count].iter().sum::<f32>() / shares.iter().sum::<f32>()).round() as u16
    };
    let place = |index: usize| Rect {
        x: row.x + edge(index) + gap * index as u16,
        width: edge(index + 1) - edge(index),
        ..row
    };
    (0..bindings.len()).map(place).collect()
}

/// `homeless` is the focus, if its control has no other place.
fn on_bar<M: Copy + PartialEq>(
    bindings: &[Binding<M>],
    row: Rect,
    homeless: Option<M>,
    off_board: bool,
) -> Vec<Placed<M>> {
    let is_homeless = |binding: &Binding<M>| homeless.is_some() && binding.message() == homeless;
    let wanted = |binding: &&Binding<M>| binding.rank != Rank::Hidden || is_homeless(binding);
    let mut shown: Vec<Binding<M>> = bindings.iter().filter(wanted).cloned().collect();
    if off_board {
        shown.retain(|binding| binding.message().is_some());
        for binding in &mut shown {
            binding.keys.retain(|bound| !matches!(bound.0, Key::Enter | Key::SPACE));
        }
    }
    while shown.iter().map(control_width).sum::<u16>() > row.width {
        let least =
            (0..shown.len()).max_by_key(|&index| (!is_homeless(&shown[index]), shown[index].rank));
        shown.remove(least.unwrap_or(0));
    }
    let placed = packed(&shown, row).into_iter().zip(shown);
    placed.map(|(area, binding)| Placed { area, shape: Shape::Rows, binding }).collect()
}

fn targets<M: Copy>(Placed { area, binding, .. }: &Placed<M>) -> Vec<Target<M>> {
    let wheel = binding.turns();
    let parts = match (binding.message(), wheel) {
        (Some(press), Some([down, up])) => {
            let parts = DialParts::new(*area, binding);
            vec![(parts.down, down), (parts.up, up), (parts.value, press), (parts.label, press)]
        }
        (Some(press), None) => vec![(*area, press)],
        (None, _) => Vec::new(),
    };
    parts.into_iter().map(|(area, click)| Target { area, click, wheel }).collect()
}
