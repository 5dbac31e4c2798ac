//! A small picture of each game, which moves once as the fair opens.

use crate::model::setup::Game;
use crate::old_tui::clock::{ease_out, progress};
use crate::old_tui::paint::{Area, Canvas, Face, Point, Role};
use crate::old_tui::widgets::board::{peg, tile};

pub fn draw(canvas: &mut Canvas, area: Area, game: Game, age: f64) {
    match game {
        Game::Plinko | Game::Galton => pegs(canvas, area, age),
        Game::Slots => (0..3).for_each(|column| reel(canvas, area, column, age)),
        Game::Keno => ticket(canvas, area, age),
    }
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

fn reel(canvas: &mut Canvas, area: Area, column: usize, age: f64) {
    const SYMBOLS: [(&str, Role); 3] = [("1", Role::One), ("2", Role::Two), ("3", Role::Three)];
    let place = area.centred(area.w, (area.w / 4 + 1).max(6)).tile(3, 1, column as i32);
    let mut face = Area { w: (place.w - 2) | 1, h: 2 * place.h - 1, ..place.pixels() };
    if canvas.look.is_blank(Role::Cream) {
        canvas.outline(Area { w: face.w, ..place }, false, Role::Line);
        face = face.inset((!canvas.look.ascii).into(), 2);
    } else {
        canvas.rounded(
            face,
            face.w as f32 / 8.0,
            if place.w < 6 { Role::Cream } else { canvas.look.pale() },
        );
    }
    let Some(lettering) = canvas.lettering(face.inset(1, 1), "3", Face::Bold) else {
        return canvas.centre(face.cells(), SYMBOLS[column].0, SYMBOLS[column].1.bold());
    };
    let offset = 6.0 * (1.0 - ease_out(progress(age, 0.0, 1.6 + 0.5 * column as f64)));
    canvas.clipped(face, |canvas| {
        for passing in [offset.floor(), offset.ceil()] {
            let (symbol, role) = SYMBOLS[(passing as usize + column) % 3];
            canvas.letter(
                face.shifted(0, ((passing - offset) * face.h as f32) as i32),
                symbol,
                lettering,
                role,
            );
        }
    });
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
