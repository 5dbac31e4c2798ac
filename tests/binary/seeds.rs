//! Pins the outcomes of some seeds, which are promised never to change. If one of these tests
//! fails, mend the code and never the figures.

use crate::home::{Home, assert_in_order};
use crate::reports::counts;

#[test]
fn a_seed_plays_the_same_in_every_release() {
    // Each case has the arguments, the answers, and the words that must then be printed in order.
    let pinned: [(&str, &str, &[&str]); 8] = [
        (
            "plinko --seed 1 --screen-reader",
            "1;4;1;0;2;8;1000000",
            &[
                "It went left 3 times, right, left twice, right 4 times, then left twice.",
                "It went right twice, left, right, left twice, right twice, left twice, right, then left.",
                "1,000,000 discs won 2,028,569 points.",
            ],
        ),
        ("plinko --seed 18446744073709551615", "2;4;1000", &["1,000 discs won 1,997 points."]),
        (
            "galton --seed 1 --rows 26 --right 0.37 --screen-reader",
            "1;2;1000",
            &[
                "It went left 5 times, right, left twice, right twice, left twice, right, left 4 times, right 3 times, left 5 times, then right.",
                "1,000 discs landed. The average bin was 9.703.",
            ],
        ),
        (
            "slots --seed 1",
            "1;2;10000",
            &["10,000 rounds cost 10,000 credits and paid 20,642. You have 10,745 credits."],
        ),
        ("slots --seed 0", "1", &["1 1 3", "1 1 2", "3 1 3"]),
        (
            "keno --seed 1",
            "1;r;1",
            &[
                "Picks: 55 3 2 40 69 47 61",
                "Board: 8 12 18 21 24 27 29 31 37 38 44 46 47 48 50 52 55 68 79 80",
                "Picks: 55 3 2 40 69 47 61",
                "Board: 1 15 17 20 23 24 28 33 34 36 37 45 48 49 54 57 62 68 71 77",
            ],
        ),
        (
            "stall --seed 1 --screen-reader",
            "1;4;0;8",
            &[
                "Landed in slot 2. Won 2 points.",
                "Landed in slot 1. Won 3 points.",
                "Landed in slot 7. Won 3 points.",
            ],
        ),
        (
            "keno --seed 1 --screen-reader",
            "t;1;3",
            &["Mean 0.000, in theory 0.664.", "Mean 0.333, in theory 0.664."],
        ),
    ];
    for (arguments, answers, outcomes) in pinned {
        assert_in_order(&Home::new().play(arguments, answers), outcomes);
    }
}

#[test]
fn a_seed_simulates_the_same_in_every_release() {
    for (game, pinned) in [
        ("plinko", "33792 118890 254517 405481 474561 405068 255335 118648 33708"),
        ("plinko --from 0", "472889 813148 507359 226103 67329 12127 1045 0 0"),
        ("slots", "717055 877551 5487 306727 21914 100878 22253 20059 13835 10786 3455"),
        ("keno", "255461 661993 686224 366569 109859 18224 1625 45"),
        (
            "keno --spots 15",
            "16627 109768 310860 505608 525234 369508 181434 62575 15329 2711 322 21 3 0 0 0",
        ),
        ("galton --rows 3 --right 1/3", "622516 933210 466663 77611"),
        (
            "galton --rows 13",
            "235 3320 20023 73423 182648 330213 440539 440426 329231 182893 73603 19925 3285 236",
        ),
        (
            "galton --rows 17",
            "16 261 2174 10958 37620 98908 197989 311352 390447 390724 311315 197227 99561 37981 10994 2174 285 14",
        ),
    ] {
        let report = Home::new().json(&format!("simulate {game} --rounds 2,100,000 --seed 1"));
        let counts: Vec<String> = counts(&report).iter().map(u64::to_string).collect();
        assert_eq!(counts.join(" "), pinned, "{game}");
    }
}

#[test]
fn single_rounds_equal_a_batch() {
    let boards = |answers| -> Vec<String> {
        let transcript = Home::new().play("keno --seed 3", answers);
        transcript.lines().filter(|line| line.starts_with("Board:")).map(str::to_owned).collect()
    };
    let singles = boards("1;r;1;1;1");
    let batch = boards("1;r;2;3");
    assert_eq!(singles, batch);
    assert_eq!(batch.len(), 4);
}
