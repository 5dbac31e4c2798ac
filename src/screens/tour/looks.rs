//! The look of each stop: the paint of its booth, and the skyline behind its pegs.

use crate::model::tour::{Tour, Venue};
use crate::scene::{Kind, Region, Role, Scene, Skyline};

/// A skyline reaches no higher than this share of the field of pegs.
const SKYLINE_HEIGHT: f32 = 0.7;

/// Returns a venue's paint and its skyline.
fn look(venue: Venue) -> (Role, Skyline) {
    let (paint, heights) = match venue {
        Venue::Carousel => (Role::Pink, "004455667789877665544000"),
        Venue::Ferry => (Role::Blue, "111133355885588553331111"),
        Venue::MirrorMaze => (Role::Violet, "067760677606776067760"),
        Venue::IceRink => (Role::Blue, "135753111111111124642"),
        Venue::Lighthouse => (Role::Red, "111111111111223899832211"),
        Venue::KiteField => (Role::Teal, "122333444433322222333444"),
        Venue::Orchard => (Role::Green, "156651156651156651156651"),
        Venue::MoleMeadow => (Role::Green, "112321111232111123211"),
        Venue::GhostTrain => (Role::Purple, "033313331333166644747420"),
        Venue::Castle => (Role::Purple, "878785454545454587878"),
        Venue::Dunes => (Role::Orange, "123345543221123456654322"),
        Venue::ClockTower => (Role::Red, "334332227898722343233"),
    };
    (paint, Skyline(heights))
}

/// Returns the colour of a stop's booth. On the first route, three colours take turns.
pub fn booth_colour(tour: &Tour) -> Role {
    const COLOURS: [Role; 3] = [Role::Teal, Role::Purple, Role::Red];
    match tour.venue().map(look) {
        Some((paint, _)) => paint,
        None => COLOURS[tour.stop() % COLOURS.len()],
    }
}

/// Adds a venue's skyline along the foot of the field of pegs.
pub fn add_backdrop(scene: &mut Scene, tour: &Tour, mut field: Region) {
    if let Some((_, skyline)) = tour.venue().map(look) {
        let place = field.take_bottom(SKYLINE_HEIGHT * field.height);
        scene.add(place, Kind::Skyline(skyline));
    }
}
