//! Checks the sentence that tells how a Tour disc fell.

use super::tour::fall;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{POCKETS, Peg, Place, TourBoard};

/// Tells the fall of a disc that meets these pegs, one in each row, above pockets that pay 2.
fn told(pegs: &[Peg]) -> String {
    let mut board = TourBoard::new([2; POCKETS]);
    for place in Place::all() {
        if let Some(&peg) = pegs.get(usize::from(place.row)) {
            board = board.with(place, peg);
        }
    }
    let sentence = fall(&board.drop_disc(3, &mut Stream::part(Seed(1), Purpose::Crowd, 0)));
    let pockets = (0..POCKETS).map(|pocket| format!("pocket {pocket}"));
    pockets.fold(sentence, |sentence, pocket| sentence.replace(&pocket, "pocket"))
}

#[test]
fn a_fall_names_what_mattered_most() {
    use Peg::{Bumper, Crow, Doubler, Hole, Magnet};
    let piggy = Peg::Piggy { points: 46 };
    assert_eq!(
        told(&[piggy, Bumper, Bumper, Bumper, Bumper, Crow]),
        "Piggy bank, crow took 70, 4 more, pocket: 2 points."
    );
    assert_eq!(told(&[Bumper, Crow, Bumper]), "Bumper, crow took 6, bumper, pocket: 8 points.");
    assert_eq!(told(&[Crow, Bumper]), "Crow, bumper, pocket: 8 points.");
    assert_eq!(told(&[Bumper, Bumper, Bumper, Hole]), "Bumper, bumper, hole, 1 more: 18 points.");
    assert_eq!(
        told(&[Magnet, Bumper, Bumper, piggy, Doubler]),
        "Bumper, piggy bank, doubler, 2 more, pocket: 120 points."
    );
}
