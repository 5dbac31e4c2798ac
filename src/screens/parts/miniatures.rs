//! Gives each game its colour and its small picture, which moves once as the fair opens.

use std::f32::consts::PI;

use crate::cues::time::{RealTime, ease_out};
use crate::model::games::Game;
use crate::scene::{Kind, Point, Region, Resolution, Role, Scene, Words};
use crate::ui::layout::{BySize, Node, Span, picture};

/// By this age, nothing moves.
pub const AT_REST: RealTime = RealTime(3.5);

/// The most rows of a booth that holds a small picture.
pub const MOST_BOOTH_ROWS: BySize<u16> = [12, 16, 19, 28, 38];

const FEWEST_PICTURE_ROWS: u16 = 4;

/// Returns the colour of a game's booth.
pub fn paint_of(game: Game) -> Role {
    match game {
        Game::Plinko | Game::Galton => Role::Red,
        Game::Slots => Role::Purple,
        Game::Keno => Role::Teal,
    }
}

/// Returns a game's small picture, to fill its booth.
pub fn miniature(game: Game, age: RealTime, resolution: Resolution) -> Node<'static> {
    let miniature =
        picture(move |area, page| describe(&mut page.scene, area.into(), game, age, resolution));
    miniature.with_height(Span::at_least(FEWEST_PICTURE_ROWS))
}

/// Draws a game's small picture as it is at this age.
pub fn describe(
    scene: &mut Scene,
    inside: Region,
    game: Game,
    age: RealTime,
    resolution: Resolution,
) {
    match game {
        Game::Plinko => board(scene, inside, age, resolution),
        Game::Galton => piles(scene, inside, age, resolution),
        Game::Slots => reels(scene, inside, age),
        Game::Keno => balls(scene, inside, age),
    }
}

/// Draws five pockets under some pegs, with a disc that hops down them.
fn board(scene: &mut Scene, inside: Region, age: RealTime, resolution: Resolution) {
    const POCKETS: [Role; 5] = [Role::Blue, Role::Green, Role::Gold, Role::Green, Role::Blue];
    /// A position is counted in half pockets, and this one is over the middle pocket.
    const MIDDLE: f32 = 4.0;
    const POSITIONS: u8 = 9;
    let pocket_width = resolution.text_spacing((inside.width - 1.0) / 5.0).max(2.0);
    let middle_x = (inside.centre().x - 0.01).floor() + 0.5;
    let across = |position: f32| middle_x + (position - MIDDLE) * pocket_width / 2.0;

    let mut field = inside;
    let pockets = field.take_bottom(2.0 * (inside.height / 14.0).round().max(1.0));
    for (index, role) in POCKETS.into_iter().enumerate() {
        let width = pocket_width - 1.0;
        let place = Region { x: across(2.0 * index as f32) - width / 2.0, width, ..pockets };
        scene.add(place, Kind::Pocket { label: Words::on("", role), role, lit: false });
    }

    let pitch = (field.height / 10.0).floor().max(1.0) * 2.0;
    let rows = (field.height / pitch) as u8;
    let top = field.y + (pitch / 4.0).floor() * 2.0 + 1.0;
    let at = |row: f32, position: f32| Point::new(across(position), top + row * pitch);
    for row in 0..rows {
        for position in 0..POSITIONS {
            if (rows - row + position).is_multiple_of(2) {
                let peg = at(row.into(), position.into()).square(pocket_width / 6.0 + 0.2);
                scene.add(peg, Kind::Peg { crowded: false });
            }
        }
    }

    // The disc hops from side to side, and comes to rest over the middle.
    let progress = ease_out(age.share(RealTime(0.2), RealTime(2.5)));
    let rows_left = (f32::from(rows) - 2.0).max(0.0) * (1.0 - progress);
    let sway = (rows_left * PI / 2.0).sin();
    let centre = at(f32::from(rows) - 2.4 - rows_left, MIDDLE + sway);
    let size = (0.6 * pocket_width).max(3.0);
    scene.add_within(field, centre.square(size), Kind::Disc(Role::Gold));
}

/// Draws seven piles that grow into a bell, under a small triangle of pegs.
fn piles(scene: &mut Scene, inside: Region, age: RealTime, resolution: Resolution) {
    /// The height of each pile against the tallest, as on a board of six rows.
    const HEIGHTS: [f32; 7] = [0.05, 0.3, 0.75, 1.0, 0.75, 0.3, 0.05];
    const MIDDLE: f32 = 3.0;
    const MOST_PEG_ROWS: u8 = 3;
    let pitch = resolution.text_spacing((inside.width - 1.0) / 8.0).max(2.0);
    let middle_x = (inside.centre().x - 0.01).floor() + 0.5;

    let mut bins = inside;
    let row_height = (inside.height / 16.0).floor().max(1.0) * 2.0;
    let rows = ((inside.height / 2.0 / row_height) as u8).min(MOST_PEG_ROWS);
    let field = bins.take_top(f32::from(rows) * row_height);
    for row in 0..rows {
        for peg in 0..=row {
            let x = middle_x + (f32::from(peg) - f32::from(row) / 2.0) * pitch;
            let y = field.y + (f32::from(row) + 1.0) * row_height - 1.0;
            scene.add(Point::new(x, y).square(pitch / 6.0 + 0.2), Kind::Peg { crowded: false });
        }
    }

    let grown = ease_out(age.share(RealTime(0.2), RealTime(2.5)));
    for (index, share) in HEIGHTS.into_iter().enumerate() {
        let width = pitch - 1.0;
        let x = middle_x + (index as f32 - MIDDLE) * pitch - width / 2.0;
        let height = (grown * share * (bins.height - 1.0)).round().max(1.0);
        let pile = Region { x, y: bins.bottom() - height, width, height };
        let role = Role::Gold;
        scene.add(pile, Kind::Pocket { label: Words::on("", role), role, lit: false });
    }
}

/// Draws as many as three reels, which roll and stop one after another.
fn reels(scene: &mut Scene, inside: Region, age: RealTime) {
    const NARROWEST_REEL: f32 = 9.0;
    const SYMBOLS_ROLLED: f32 = 6.0;
    let digits: &[u8] = match (inside.width - 1.0) / NARROWEST_REEL {
        ..2.0 => &[3],
        ..3.0 => &[1, 3],
        _ => &[1, 2, 3],
    };
    let width = ((inside.width - 1.0) / digits.len() as f32).floor();
    let height = (1.6 * width).min(inside.height - 1.0).max(10.0);
    let window = Region::from(inside.centred(digits.len() as f32 * width, height).cells());
    for (index, &digit) in digits.iter().enumerate() {
        let reel = window.part(digits.len(), 1, index).inset(0.5, 0.0);
        scene.add(reel, Kind::Reel);
        let roll_time = RealTime(1.6 + 0.5 * f64::from(digit));
        let progress = ease_out(age.share(RealTime::ZERO, roll_time));
        let offset = SYMBOLS_ROLLED * (1.0 - progress);
        for passing in [offset.floor(), offset.floor() + 1.0] {
            let symbol = (passing as u8 + digit - 1) % 3 + 1;
            let kind = if offset > 0.5 { Kind::Blur(symbol) } else { Kind::Symbol(symbol) };
            let place = reel.shifted(0.0, (passing - offset) * reel.height);
            scene.add_within(reel, place, kind);
        }
    }
}

/// Draws a large Keno ball between two small ones, which all bounce to rest.
fn balls(scene: &mut Scene, inside: Region, age: RealTime) {
    /// In less width than this, the large ball would hide the numbers on the small ones.
    const NARROWEST_FOR_THREE: f32 = 15.0;
    let large = (0.46 * inside.width).max(8.0).min(inside.height - 1.0).round();
    let small = ((inside.width - large) / 2.0).min(0.65 * large).floor().max(6.0);
    let floor = inside.centre().y + large / 2.0;
    let balls = [
        (7, Role::Violet, -1.0, small),
        (63, Role::Green, 1.0, small),
        (21, Role::Gold, 0.0, large),
    ];
    let spread = (large + small - 1.0).min(inside.width - small);
    for (order, (number, role, side, size)) in (0..).zip(balls) {
        if side != 0.0 && inside.width < NARROWEST_FOR_THREE {
            continue;
        }
        let release = RealTime(0.3 * f64::from(order));
        let energy = 1.0 - age.share(release, RealTime(1.6));
        let bounce = (2.5 * PI * (1.0 - energy)).cos().abs();
        let height = inside.height * energy * energy * bounce;
        let x = inside.centre().x + side * spread / 2.0;
        let centre = Point::new(x, floor - size / 2.0 - height);
        scene.add_within(inside, centre.square(size), Kind::Ball { number, role });
    }
}
