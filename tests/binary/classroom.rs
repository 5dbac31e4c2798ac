//! Tests the features for a class, line by line.

use crate::home::{Home, assert_in_order};

#[test]
fn a_class_guesses_tries_and_then_sees_the_theory() {
    for mode in ["--plain", "--screen-reader"] {
        let home = Home::new();
        let text = home.play(
            &format!("plinko --predict --seed 2 {mode}"),
            "h;g;1 2;1 2 4 7 9 7 4 2 1;t;3;5;7;w;o;x;o;w;3 5",
        );
        let (hidden, shown) = text.split_once("The theory is revealed.").unwrap();
        for giveaway in ["1.984", "22.56", "924", "chi-square"] {
            assert!(!hidden.contains(giveaway), "{hidden}");
        }
        assert_in_order(hidden, &["Give 9 heights from 0 to 9", "24.32%"]);
        assert_in_order(
            shown,
            &["22.56%", "1.984", "924", "3.722", "Slot 3 to slot 5: exactly 627/1024 = 61.23%"],
        );
        assert!(
            home.read("funfair-plinko.csv").starts_with(
                "outcome,pays,count,game,rules,settings,seed,price,relative_frequency\n"
            )
        );
    }
    assert_eq!(Home::new().run("odds keno --predict", "").status, Some(2));
}

#[test]
fn an_export_says_what_made_it() {
    let home = Home::new();
    home.play("galton --rows 1 --right 1/3 --rules easy --seed 7", "t;5");
    let csv = home.read("funfair-galton.csv");
    assert_in_order(
        &csv,
        &[
            "probability,count,game,rules,settings,seed,price,",
            ",0,galton,easy,rows=1 right=1/3,7,0,",
        ],
    );
}

#[test]
fn a_crowd_is_played_at_any_prompt_and_spends_nothing() {
    let text = Home::new().play("slots --rules casino --seed 1", "c;;;150;;4");
    assert_in_order(
        &text,
        &["Of 30 players, ", "reached the goal", "Exact chance", "You have 100 credits."],
    );
}

#[test]
fn a_fair_game_is_designed_saved_and_offered_next_time() {
    let home = Home::new();
    let text =
        home.play("workshop --save here/save.json", "1;2;1;3;1;3;2;1;1;2.25;4;1;1;3;5;q;5;q;n");
    assert_in_order(
        &text,
        &[
            "Choose a number from 2 to 27.",
            "A fair price would be 2.250.",
            "This game is fair.",
            "Landed in slot",
            "Saved as",
            "Replace the rules",
        ],
    );
    assert_eq!(home.json("odds plinko --rules here/rules/q.toml")["expected_pay"], 2.25);
    assert_in_order(
        &home.play("--save here/save.json", "workshop;3;6"),
        &["6 q.toml: saved here", "Rules: q.", "This game is fair."],
    );
}

#[test]
fn in_the_workshop_help_and_odds_are_about_the_design() {
    let text = Home::new().play("--screen-reader", "workshop;1;2;3;1;3;2;o;h;b;keno");
    assert_in_order(
        &text,
        &[
            "Which value.\n1, Price of a disc: 0.\n",
            "Slot 1, pays 3 points: chance 50.00%.",
            "A game is fair when",
            "Each credit wagered pays",
        ],
    );
    assert!(!text.contains("Plinko from slot 4"));
}

#[test]
fn a_half_rounds_up_for_people_and_is_left_alone_for_programs() {
    let home = Home::new();
    assert_in_order(&home.play("odds galton --rows 5", ""), &["3.13%", "15.63%", "31.25%"]);
    assert_in_order(&home.play("odds galton --rows 5 --format csv", ""), &["0.03125", "0.15625"]);
}

#[test]
fn the_working_keeps_paths_apart_from_chances() {
    let working = |arguments: &str| {
        let text = Home::new().play(&format!("{arguments} --seed 1"), "w;");
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_in_order(
        &working("galton --rows 6 --right 0.7"),
        &["Paths Fraction", "0 1 729/1000000", "3 20 185220/1000000", "Total 64 1", "likelier"],
    );
    assert_in_order(
        &working("galton --rows 6 --right 0.7 --screen-reader"),
        &["Bin 0: paths 1; chance 729 in 1000000;", "likelier"],
    );
    // Of the 66 sets of coins that end in the edge pocket, some make the same path along the wall.
    assert_in_order(&working("plinko"), &["0 1 54 66/4096", "4 5 924 924/4096", "likelier"]);
    assert!(!working("galton").contains("likelier"));
    assert!(!working("keno").contains("Paths"));
}

#[test]
fn decimal_commas_and_currency_signs_are_read_as_they_are_meant() {
    let home = Home::new();
    assert_eq!(home.json("odds galton --right 0,7"), home.json("odds galton --right 0.7"));
    home.write("comma.toml", "plinko.right = \"0,7\"");
    assert!(home.play("rules comma.toml", "").contains("right = 0.7"));
    let crowd = home.json("crowd slots --purse 12,50 --goal 1,500 --rounds 1 --seed 1");
    assert_eq!(crowd["purse"], 12.5);
    assert_eq!(crowd["goal"], 1500);
    assert_in_order(
        &home.play("workshop --seed 1", "1;1;50p;£0.50;1;1;0,75"),
        &["Write 0.50, not pence", "Pays back: 396.9%", "Pays back: 264.6%"],
    );
}

#[test]
fn a_doubtful_file_is_warned_of_however_it_is_chosen() {
    let home = Home::new();
    home.write("pays.toml", "[plinko]\nvalues = [5,6, 2,1, 1,1]");
    let warning = "pays.toml, line 2: Warning: 5,6 is read as two values";
    let report = home.run("odds plinko --rules pays.toml", "");
    assert_eq!(report.status, Some(0));
    assert!(report.errors.contains(warning), "{}", report.errors);
    assert_in_order(&home.play("workshop --seed 1", "3;6"), &["Rules: pays.", warning]);
}
