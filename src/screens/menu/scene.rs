//! The front of the fair.

use super::layout::{BoothLayout, MenuLayout};
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::Game;
use crate::scene::Resolution;
use crate::scene::{Attention, Booth, Kind, Region, Role, Scene, Words};
use crate::screens::parts::fairground::{self, Chase};
use crate::screens::parts::miniatures;
use crate::screens::parts::miniatures::paint_of;
use crate::wording::terms;
use crate::wording::{TAGLINE, game_name, signs};

/// The menu moves once, for this long, as the fair opens.
pub const OPENING: RealTime = miniatures::AT_REST;

pub fn describe(
    layout: &MenuLayout,
    age: RealTime,
    resolution: Resolution,
    attention: impl Fn(Game) -> Attention,
) -> Scene {
    let mut scene = fairground::open_air(layout.stage);
    let (sky, title) = (Region::from(layout.stage), Region::from(layout.title));
    let side = Region::new(
        sky.x,
        title.y + 1.0,
        title.x - sky.x,
        title.height.min(0.4 * (title.x - sky.x)),
    );
    if side.width >= 10.0 {
        scene.add(side, Kind::Bunting);
        scene.add(Region { x: title.right(), ..side }, Kind::Bunting);
    }
    let name = Words::new(signs::FUNFAIR, Role::Gold);
    if layout.title.height < 6 {
        scene.add(title, name.gilded());
    } else {
        fairground::sign(&mut scene, title, name, Chase::after(StageTime(age.0)));
    }
    scene.add(layout.tagline, Words::new(TAGLINE, Role::Muted));
    layout
        .booths
        .iter()
        .for_each(|place| booth(&mut scene, place, age, resolution, attention(place.game)));
    scene
}

fn booth(
    scene: &mut Scene,
    layout: &BoothLayout,
    age: RealTime,
    resolution: Resolution,
    attention: Attention,
) {
    let BoothLayout { game, trim, name, invitation, whole } = *layout;
    let paint = paint_of(game);
    scene.add(layout.booth(), Kind::Booth(Booth { paint, inside: Role::Inside, trim }));
    miniatures::describe(scene, trim.inside(layout.booth()), game, age, resolution);
    let air = (name.height / 16.0).min(1.0) * f32::from(name.height > 2.0);
    scene.add(
        name.inset(3.0, air).shifted(0.0, air / 2.0 - 0.2),
        Words::on(game_name(game), paint).sized_for(6),
    );
    scene.add(invitation.shifted(0.0, -0.45), Words::on(terms(game).invitation, paint));
    if attention == Attention::Focus {
        scene.add(layout.pointer(), Words::on("►", paint).left());
        scene.add(layout.pointer(), Words::on("◄", paint).right());
    }
    if attention != Attention::None {
        scene.add(whole, Kind::Halo(attention));
    }
}
