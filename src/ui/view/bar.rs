//! The controls that stand outside a view's own page: on the bottom bar, and in the header.

use super::builder::Ui;
use crate::scene::{Kind, Role};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::global::{Command, GlobalCommand};
use crate::ui::layout::{Node, layers, nothing, picture, row};

/// A view has fewer bindings than this on its bar.
const MOST_ON_BAR: u8 = 100;

/// Returns the bottom bar. `homeless` is the focus, if its control has no place on the page.
/// While the focus is `off_board`, the bar leaves out what is true only on the board.
pub fn bar<M: Clone + PartialEq>(
    ui: &Ui<M>,
    bindings: &[Binding<Command<M>>],
    homeless: Option<Command<M>>,
    off_board: bool,
) -> Node<'static> {
    let mut controls = Vec::new();
    for binding in bindings {
        let is_homeless = homeless.is_some() && binding.message() == homeless;
        let is_untrue = off_board && binding.message().is_none();
        if is_untrue || (binding.rank == BarPriority::Hidden && !is_homeless) {
            continue;
        }
        let mut binding = binding.clone();
        if off_board {
            binding.keys.retain(|&(key, _)| !matches!(key, Key::Enter | Key::SPACE));
        }
        let control = Node::from(ui.control_for(&binding));
        // Of those with one rank, the last is the first to go.
        let earliness = MOST_ON_BAR.saturating_sub(controls.len() as u8);
        controls.push(match binding.rank {
            _ if is_homeless => control,
            BarPriority::Always => control.optional(MOST_ON_BAR + earliness),
            BarPriority::IfRoom | BarPriority::Hidden => control.optional(earliness),
        });
    }
    on_panel(row(controls).gap(0).packed().node())
}

/// Returns the switch for the sound, which stands at the end of the header.
pub fn sound_switch<M: Clone + PartialEq>(
    ui: &Ui<M>,
    bindings: &[Binding<Command<M>>],
) -> Node<'static> {
    let is_switch = |binding: &&Binding<Command<M>>| {
        binding.message() == Some(Command::Global(GlobalCommand::Sound))
    };
    let switch = bindings.iter().find(is_switch);
    switch.map_or_else(nothing, |binding| on_panel(ui.control_for(binding).into()))
}

fn on_panel(content: Node) -> Node {
    layers([picture(|area, page| page.add(area, Kind::Highlight(Role::Panel))), content])
}
