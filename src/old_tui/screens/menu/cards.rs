//! One game's card on the menu: a small picture of it, its name, and what it is worth.

use crate::model::setup::Game;
use crate::old_tui::action::Action;
use crate::old_tui::paint::{Area, Role, width};
use crate::old_tui::ui::Ui;
use crate::old_tui::world::World;
use crate::wording::{self, game_name};

pub fn draw(ui: &mut Ui, area: Area, game: Game, age: f64, world: &World) {
    let action = Action::Open(game);
    let focused = ui.active && ui.focus == Some(action);
    ui.fill(area, Role::Panel);
    let edge = if ui.is_hovered(action) { Role::Text } else { Role::Line };
    ui.outline(area, focused, if focused { Role::Gold } else { edge });
    ui.target(area, action, None);

    let digit = Game::ALL.iter().take_while(|&&other| other != game).count() + 1;
    let mut inside = area.inset(2, 1);
    let odds = world.visit.notebook.odds(game.usual_setup(world.visit.rules()));
    let (worth, row) = (wording::rules::worth(&odds), inside.cut_bottom(1).inset(-1, 0));
    ui.centre(
        row,
        if width(&worth) > row.w { worth.trim_start_matches("free, ") } else { &worth },
        Role::Muted,
    );
    let (name, role) =
        (format!("{digit} {}", game_name(game)), if focused { Role::Gold } else { Role::Text });
    let name = if focused { format!("► {name} ◄") } else { name };
    let label = inside.cut_bottom(1).centred(width(&name), 1);
    ui.text(label, &name, role.bold());
    ui.place(action, label);
    if inside.h >= 15 && inside.w >= 38 && !ui.look.ascii {
        ui.headline(inside.cut_bottom(5), &game_name(game).to_uppercase(), role);
    }
    let art =
        inside.centred(inside.w.min(4 * inside.h), inside.h).inset(inside.w / 24, inside.h / 12);
    // Each tile ends in a column of air, so the row as a whole leans left.
    let art = Area { x: art.x + 1, w: art.w - 1, ..art }.inset(-1, 0).within(inside.inset(-1, 0));
    ui.clipped(inside.pixels(), |canvas| super::miniatures::draw(canvas, art, game, age));
}
