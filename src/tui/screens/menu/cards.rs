//! One game's card on the menu: a small picture of it, its name, and what it is worth.

use crate::model::setup::Game;
use crate::tui::action::Action;
use crate::tui::clock::{ease_out, progress};
use crate::tui::paint::{Area, Canvas, Face, Point, Role, width};
use crate::tui::ui::Ui;
use crate::tui::widgets::board::{peg, tile};
use crate::tui::world::World;
use crate::wording::{self, game_name};

pub fn draw(ui: &mut Ui, area: Area, game: Game, digit: i32, age: f64, world: &World) {
    let action = Action::Open(game);
    let focused = ui.active && ui.focus == Some(action);
    ui.fill(area, Role::Panel);
    let edge = if ui.is_hovered(action) { Role::Text } else { Role::Line };
    ui.outline(area, focused, if focused { Role::Gold } else { edge });
    ui.target(area, action, None);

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
    ui.clipped(inside.pixels(), |canvas| match game {
        Game::Slots => reels(canvas, art, age),
        Game::Keno => ticket(canvas, art, age),
        _ => pegs(canvas, art, age),
    });
}

fn pegs(canvas: &mut Canvas, mut area: Area, age: f64) {
    const SLOTS: [Role; 5] = [Role::Blue, Role::Green, Role::Gold, Role::Green, Role::Blue];
    let slots = area.cut_bottom(if area.h > 14 { 3 } else { 1 });
    for (index, role) in (0..).zip(SLOTS) {
        let place = slots.tile(5, 1, index);
        tile(canvas, Area { w: place.w - 1, ..place }, "", role);
    }
    let (first, field) = (slots.tile(5, 1, 0), area.pixels());
    let (pitch, size) = if first.w < 7 || canvas.look.ascii {
        (2, 0)
    } else {
        (field.h / 10 * 2, if first.w < 12 { 1 } else { 3 })
    };
    let at = |row: f32, place: f32| {
        Point::new(
            first.x as f32 + (first.w as f32 * (place + 1.0) - 1.0) / 2.0,
            field.y as f32 + (row + 0.5) * pitch as f32,
        )
    };
    let rows = field.h / pitch.max(1);
    for (row, place) in (0..rows)
        .flat_map(|row| (0..9).map(move |place| (row, place)))
        .filter(|(row, place)| (rows - row + place) % 2 == 0)
    {
        peg(canvas, at(row as f32, place as f32), size, pitch, Role::Line);
    }
    let row = (rows - 2) as f32 * ease_out(progress(age, 0.2, 2.5)) - 0.3;
    let sway = ((rows as f32 - 2.3 - row) * std::f32::consts::FRAC_PI_2).sin();
    let (centre, disc) = (at(row, 4.0 + sway), (first.w * 2 / 3).max(3));
    if size > 0 {
        canvas.glow(centre, disc as f32 * 1.3, Role::Gold, 0.5);
    }
    canvas.ball(centre, disc, canvas.look.legible(Role::Gold));
}

fn reels(canvas: &mut Canvas, area: Area, age: f64) {
    const SYMBOLS: [(&str, Role); 3] = [("1", Role::One), ("2", Role::Two), ("3", Role::Three)];
    let window = area.centred(area.w, (area.w / 4 + 1).max(6));
    for column in 0..3 {
        let place = window.tile(3, 1, column);
        if place.w < 6 {
            let face = Area { w: place.w - 1, ..place }.centred(place.w, 3);
            canvas.fill(face, Role::Cream);
            canvas.centre(face, SYMBOLS[column as usize].0, SYMBOLS[column as usize].1.bold());
            continue;
        }
        let face = Area { w: (place.w - 2) | 1, h: 2 * place.h - 1, ..place.pixels() };
        let blank = canvas.look.is_blank(Role::Cream);
        canvas.rounded(
            face,
            face.w as f32 / 8.0,
            if blank { Role::Cream } else { canvas.look.pale() },
        );
        if blank {
            canvas.outline(Area { w: face.w, ..place }, false, Role::Line);
        }
        let Some(lettering) = canvas.lettering(
            face.inset(1 + i32::from(blank && !canvas.look.ascii), 1 + i32::from(blank)),
            "3",
            Face::Bold,
        ) else {
            continue;
        };
        let offset = 6.0 * (1.0 - ease_out(progress(age, 0.0, 1.6 + 0.5 * f64::from(column))));
        canvas.clipped(if blank { place.inset(0, 1).pixels() } else { face }, |canvas| {
            for place in [offset.floor(), offset.ceil()] {
                let (symbol, role) = SYMBOLS[(place as usize + column as usize) % 3];
                let shifted = face.shifted(0, ((place - offset) * face.h as f32) as i32);
                canvas.letter(shifted, symbol, lettering, role);
            }
        });
    }
}

fn ticket(canvas: &mut Canvas, area: Area, age: f64) {
    const LIT: [(i32, Role); 5] =
        [(2, Role::Gold), (5, Role::Blue), (11, Role::Ball), (4, Role::Gold), (3, Role::Ball)];
    let lit = &LIT[..(LIT.len() as f32 * progress(age, 0.0, 2.5)) as usize];
    // The last row needs no air below it.
    let rows = if (9..14).contains(&area.h) && area.w > 36 { 2 } else { 3 };
    let grid = Area { h: area.h + 1, ..area };
    let grid = if grid.h / rows == 3 { grid.centred(grid.w, 2 * rows) } else { grid };
    for index in 0..4 * rows {
        let place = grid.tile(4, rows, index);
        let role = lit.iter().find(|lit| lit.0 == index).map_or(Role::Tile, |lit| lit.1);
        tile(
            canvas,
            Area::new(
                place.x,
                place.y,
                place.w - 1,
                if place.h < 5 { ((place.h - 2) | 1).max(1) } else { place.h - 1 },
            ),
            &(index / 4 * 10 + index % 4 + 1).to_string(),
            role,
        );
    }
}
