//! Tests line-by-line play, through pipes.

use crate::home::{Home, assert_in_order};

/// Answers that play every game, with help, odds and trials on the way.
const EVERY_GAME: &str = "?;o;1;1;4;2;0;1000;o;3;2;1;2;50;3;4;?;5;3;5;1 2,3;r;2;9;o;t;3;b;4;2;1;r;5;4;1;3;5;4;1/3;2;100;5;r;1;q";

#[test]
fn keno_refuses_the_second_21_and_the_88_and_plays_the_other_seven() {
    let out = Home::new().play("keno --seed 1", "20;14;21;32;21;23;88;8;12;76");
    assert_in_order(
        &out,
        &[
            "Pick 4 of 7: 21\nYou already picked 21.\nPick 4 of 7: 23\n",
            "Pick 5 of 7: 88\nPick a number from 1 to 80.\nPick 5 of 7: 8\n",
            "Picks: 14 21 32 23 8 12 76\nBoard: 8 12 18 21 24 27 29 31 37 38 44 46 47 48 50 52 55 68 79 80\n",
            "3 hits. No win. You have 80 credits.\n",
        ],
    );
}

#[test]
fn a_line_with_a_pick_too_many_changes_nothing() {
    let out = Home::new().play("keno --seed 1 --spots 3", "1;9;1 2 3");
    assert!(
        out.ends_with("That is too many: the ticket takes 3 numbers.\nSo far: 9\nPick 2 of 3: \n"),
        "{out}"
    );
}

#[test]
fn a_single_disc_is_drawn_in_13_rows_among_its_pegs() {
    let out = Home::new().play("plinko --seed 1", "1;4");
    let rows: Vec<&str> =
        out.lines().filter(|line| line.contains('O') && line.contains(". .")).collect();
    assert_eq!(rows.len(), 13);
    assert_eq!(rows[..3], [" . . . .O. . . .", ". . . .O. . . . .", " . . .O. . . . ."]);
    assert_eq!(rows[12].find('O'), Some(6));
    assert!(out.contains("\nLanded in slot 3. Won 0 points.\n"));
}

#[test]
fn multi_disc_gives_a_line_to_each_pocket_and_their_total() {
    let out = Home::new().play("plinko --seed 2", "2;4;1,000");
    let count = |pocket| -> u64 {
        let (_, rest) = out.split_once(&format!("\nSlot {pocket}: ")).unwrap();
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    let pays = [1, 3, 2, 0, 5, 0, 2, 3, 1];
    let points: u64 = (0..9).zip(pays).map(|(pocket, pay)| count(pocket) * pay).sum();
    assert_eq!((0..9).map(count).sum::<u64>(), 1000);
    assert!(out.contains(&format!(
        "1,000 discs won {},{:03} points.",
        points / 1000,
        points % 1000
    )));
}

#[test]
fn a_slot_round_prints_its_grid_its_wins_and_the_result() {
    assert_in_order(
        &Home::new().play("slots --seed 254", "1;3;4;5"),
        &[
            "\n1 3 1\n1 1 1\n1 1 1\nMatching diagonal (+2 credits)\n",
            "Matching corners (+3 credits)\nWon 11 credits. You have 110 credits.\n",
            "The machine has paid out 11 credits.",
            "You have 110 credits.",
        ],
    );
}

#[test]
fn an_empty_purse_stops_a_run_and_is_offered_a_refill() {
    let home = Home::new();
    home.write("poor.toml", "starting_credits = 2\nkeno.pays.7 = {}");
    assert_in_order(
        &home.play("keno --rules poor.toml", "1;r;2;5;1;maybe;n;3;y;3;2"),
        &[
            "The credits ran out.",
            "You cannot wager 1: you have 0 credits.\nRefill the purse to 2 credits? y or n: maybe\nAnswer y or n.\n",
            "Refilled. You have 2 credits.",
            "You cannot wager 3",
            "Pick 1 of 7",
        ],
    );
}

#[test]
fn quit_returns_to_the_menu_unless_the_game_was_named() {
    let home = Home::new();
    assert_eq!(home.play("--seed 1", "1;3").matches("Games\n").count(), 2);
    assert!(home.play("plinko --seed 1", "3;1").ends_with("Choose, 1 to 3: 3\n"));
    assert_in_order(
        &home.play("plinko --seed 1", "2;4;b;B"),
        &["How many discs", "Plinko\n", "Games\n"],
    );
}

#[test]
fn input_may_end_at_any_prompt() {
    let home = Home::new();
    let answers: Vec<&str> = EVERY_GAME.split(';').collect();
    for length in 0..answers.len() {
        assert!(home.play("--seed 1", &answers[..length].join(";")).ends_with(": \n"));
    }
}

#[test]
fn a_screen_reader_gets_short_lines_with_no_codes_pictures_or_columns() {
    let out = Home::new().play("--screen-reader --seed 1", EVERY_GAME);
    assert!(out.ends_with(": q\n"), "the answers lost their way\n{out}");
    assert!(!out.contains("Choose a number"), "the answers lost their way\n{out}");
    for line in out.lines() {
        assert!(line.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{line}");
        assert!(!line.is_empty(), "{line:?}");
        assert!(line.len() < 140, "{line:?}");
        assert!(!line.contains("  "), "{line:?}");
        assert!(!line.contains(". ."), "{line:?}");
    }
    assert_in_order(&out, &["It went ", "50 rounds cost 50 credits and paid ", "The best paid"]);
    assert_eq!(out.matches("Board:").count(), 2);
}

#[test]
fn bytes_that_are_not_text_or_go_on_for_megabytes_are_one_wrong_answer() {
    let input =
        [b"\xff\xfe\n".to_vec(), vec![b'1'; 20 << 20], b"\n\x1b[2J\n4\r\n".to_vec()].concat();
    let ran = Home::new().run("slots --seed 1", input);
    assert_in_order(
        &ran.out,
        &["not UTF-8", "too long", ": ?[2J\nChoose a number from 1 to 5.", "You have 100 credits."],
    );
    assert_eq!(ran.status, Some(0));
    assert_eq!(ran.out.matches("Choose, 1 to 5").count(), 5);
}

#[test]
fn trials_export_to_a_new_file_each_time() {
    let home = Home::new();
    home.write("funfair-plinko.csv", "mine");
    assert!(home.play("plinko --seed 1", "t;3;5").contains("funfair-plinko-2.csv"));
    assert_eq!(home.read("funfair-plinko.csv"), "mine");
    let csv = home.read("funfair-plinko-2.csv");
    let count_in = |row: &str| row.split(',').nth(5).unwrap().parse::<u64>().unwrap();
    let trials: u64 = csv.lines().skip(1).map(count_in).sum();
    assert_eq!(trials, 10_000);
}

#[test]
fn the_stall_keeps_turns_scores_and_tallies_across_an_edit_of_its_rules() {
    let home = Home::new();
    home.write("fete.toml", "[plinko]\nvalues = [2, 2]\nprizes = [\"=1+1\", \"=1+1\"]");
    assert!(
        home.play("stall --rules fete.toml --discs 2", "1;0;1;abcd;jo")
            .contains("Your prizes: =1+1 2 times.\n")
    );
    home.write("fete.toml", "[plinko]\nvalues = [1, 1, 1]\nprizes = [\"熊\", \"熊\", \"熊\"]");
    assert!(
        home.play("stall --rules fete.toml --discs 1", "1;0;al;3;1")
            .contains("2 visitors dropped 3 discs.")
    );
    let csv = "\u{feff}kind,name,count,expected\ntotal,visitors,2,\ntotal,discs,3,\nprize,'=1+1,2,2.0\nprize,熊,1,1.0\nscore,JO-,4,\nscore,AL-,1,\n";
    let mut first_columns = String::new();
    for line in home.read(&home.day_export()).lines() {
        let columns: Vec<&str> = line.split(',').take(4).collect();
        first_columns.push_str(&columns.join(","));
        first_columns.push('\n');
    }
    assert!(first_columns.starts_with(csv));
}

#[test]
fn a_letter_that_is_a_command_elsewhere_is_initials_where_those_are_asked_for() {
    let turns = ["Q", "B", "ｔ"].map(|name| format!("1;{}{name}", "４;".repeat(9)));
    let out = Home::new().play("stall --seed 1 --rules gameshow --discs 9", &turns.join(";"));
    for name in ["Q--,", "B--,", "T--,"] {
        assert!(out.contains(name), "{out}");
    }
}

#[test]
fn speech_gives_the_result_first_with_commas_between_numbers_and_full_stops() {
    let out = Home::new().play("--screen-reader --seed 1", EVERY_GAME);
    for line in out.lines().filter(|line| !line.contains(" to ") && !line.starts_with("Pick ")) {
        let has_bare_numbers = line.as_bytes().windows(3).any(|three| {
            three[0].is_ascii_digit() && three[1] == b' ' && three[2].is_ascii_digit()
        });
        assert!(line.ends_with('.'), "{line}");
        assert!(!has_bare_numbers, "{line}");
    }
    assert_in_order(
        &out,
        &[
            "Landed in",
            "It went",
            "1,000 discs won",
            "Slot 0 got ",
            "You have",
            "Top row: ",
            "Bottom row: ",
            " hit",
            "Picks: 1, 2, 3, ",
            "Board: ",
        ],
    );
}

#[test]
fn h_is_help_and_u_undoes_a_pick() {
    let out = Home::new().play("keno --seed 1 --spots 3", "h;1;5 6;u;7 8");
    assert_in_order(&out, &["The house draws 20", "So far: 5\n", "Picks: 5 7 8\n"]);
}

#[test]
fn a_disc_with_a_price_costs_credits_and_pays_them_exactly() {
    let home = Home::new();
    home.write("priced.toml", "starting_credits = 3\n[plinko]\nprice = 1.25\nvalues = [0.5, 0.5]");
    let out = home.play("plinko --rules priced.toml --save save.json", "1;0;2;0;9;1;0;y");
    assert_in_order(
        &out,
        &[
            "0.50 of your 1.25 credits back. You have 2.25 credits.",
            "You have 1.50 credits.\nThe credits ran out.",
            "You have 0.75 credits.",
        ],
    );
    assert!(home.read("save.json").contains("\"credits\": \"0.75\""));
    assert_in_order(
        &home.play("plinko --rules priced.toml --save save.json", "1;0;y"),
        &["a round costs 1.25 and you have 0.75", "Refilled. You have 3 credits."],
    );
    let stall = home.play("stall --rules priced.toml --save save.json --discs 1", "1;0;a");
    assert!(stall.contains("Won 0.50 points."));
    assert!(home.play("--rules priced.toml --save save.json", "r").contains("You have 3 credits"));
    assert_eq!(home.json("odds plinko --rules priced.toml")["price"], 1.25);
}
