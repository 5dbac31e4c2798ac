//! Checks the words that tell how a disc of the Tour fell, and how it scored.

use super::falls::fall;
use super::scoring::{carried, pop, sum, working};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{Fall, POCKETS, Peg, Place, TourBoard};

/// Drops a disc that meets these pegs, one in each row, above pockets that pay 2.
fn dropped(pegs: &[Peg]) -> Fall {
    let mut board = TourBoard::new([2; POCKETS]);
    for place in Place::all() {
        if let Some(&peg) = pegs.get(usize::from(place.row)) {
            board = board.with(place, peg);
        }
    }
    board.drop_disc(3, &mut Stream::part(Seed(1), Purpose::Crowd, 0))
}

fn told(pegs: &[Peg]) -> String {
    let sentence = fall(&dropped(pegs));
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

#[test]
fn the_scoring_is_shown_and_told_peg_by_peg() {
    use Peg::{Bumper, Crow, Doubler, Echo, Star};
    let fall = dropped(&[Bumper, Crow, Star, Bumper, Echo, Doubler]);
    let Fall(strikes) = &fall;
    let pops: Vec<String> = strikes.iter().filter_map(pop).collect();
    assert_eq!(pops, ["+6", "Stolen 6", "x3", "+6", "Echo", "x4"]);
    let landing = strikes.last().unwrap();
    assert_eq!(carried(landing.before).unwrap(), "24+12x?");
    assert_eq!(sum(landing).unwrap(), "24+12x2");
    let told = working(&fall).unwrap();
    assert!(told.starts_with("Bumper adds 6, crow steals 6, star "), "{told}");
    assert!(told.ends_with("24 + 12 times 2 = 48."), "{told}");
    assert_eq!(working(&dropped(&[])), None);
}
