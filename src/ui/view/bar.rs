//! The controls that stand outside a view's own page: on the bottom bar, and in the header.

use super::control_maker::ControlMaker;
use crate::scene::{Kind, Role};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::global::{Command, GlobalCommand};
use crate::ui::layout::{Node, layers, nothing, picture, row};

/// A view has fewer bindings than this on its bar.
const MOST_ON_BAR: u8 = 80;

/// Returns the bottom bar. `unplaced_focus` is the focused control, if it has no place on the page.
/// While the focus is off the board, the bar leaves out the keys that work only on the board.
pub fn bar(
    maker: &ControlMaker,
    unplaced_focus: Option<Command>,
    is_off_board: bool,
) -> Node<'static> {
    let mut controls = Vec::new();
    for binding in maker.bindings {
        let is_unplaced_focus = unplaced_focus.is_some() && binding.message() == unplaced_focus;
        let is_inactive = is_off_board && binding.message().is_none();
        if is_inactive || (binding.rank == BarPriority::Hidden && !is_unplaced_focus) {
            continue;
        }
        let mut binding = binding.clone();
        if is_off_board {
            binding.keys.retain(|&(key, _)| !matches!(key, Key::Enter | Key::SPACE));
        }
        let control = Node::from(maker.control_for(&binding));
        // Among controls of the same rank, the last is the first to be left out.
        let earliness = MOST_ON_BAR.saturating_sub(controls.len() as u8);
        controls.push(match binding.rank {
            _ if is_unplaced_focus => control,
            BarPriority::Always => control.optional(2 * MOST_ON_BAR + earliness),
            BarPriority::Preferred => control.optional(MOST_ON_BAR + earliness),
            BarPriority::IfRoom | BarPriority::Hidden => control.optional(earliness),
        });
    }
    on_panel(row(controls).gap(0).packed().node())
}

/// Returns the switch for the sound, which stands at the end of the header.
pub fn sound_switch(maker: &ControlMaker) -> Node<'static> {
    let is_switch = |binding: &&Binding<Command>| {
        binding.message() == Some(Command::Global(GlobalCommand::Sound))
    };
    match maker.bindings.iter().find(is_switch) {
        Some(binding) => on_panel(maker.control_for(binding).into()),
        None => nothing(),
    }
}

/// Puts the panel's colour behind some content.
fn on_panel(content: Node) -> Node {
    let panel = picture(|area, page| page.add(area, Kind::Highlight(Role::Panel)));
    layers([panel, content])
}
