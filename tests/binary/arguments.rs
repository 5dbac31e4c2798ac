//! The command line.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::home::{Home, run};

#[test]
fn a_wrong_argument_gets_status_2_and_a_short_message_that_names_the_cause() {
    let home = Home::new();
    home.write("bad.toml", "[slots]\n\"\\u001b[2Jprize\" = 1");
    home.write("mine.toml.txt", "");
    for (arguments, cause) in [
        ("--seed -1", "whole number"),
        ("--theme pink", "night"),
        ("keno --spots 16", "from 1 to 15"),
        ("galton --rows 27", "from 1 to 26"),
        ("galton --right 0,5", "decimal point"),
        ("odds plinko --from 9", "from 0 to 8"),
        ("odds slots --spots 3", "--spots is for keno"),
        ("odds slots --by-prize", "prize labels"),
        ("odds poker", "plinko"),
        ("simulate slots", "--rounds"),
        ("simulate slots --rounds 1,5", "whole number"),
        ("simulate slots --rounds 1000000000001", "1,000,000,000,000"),
        ("simulate slots --rounds 1 --each --format json", "--each prints CSV"),
        ("simulate slots --rounds 1.000", "one or a thousand"),
        ("odds keno --output bad.toml", "never replaces"),
        ("odds keno --output no/such.csv", "Cannot make no/such.csv"),
        ("slots --output new.txt", "not for play"),
        ("stall --pin 12ab", "digits"),
        ("odds stall --from 2", "from the middle"),
        ("odds keno --discs 2", "odds stall"),
        ("odds stall --by-prize", "prize"),
        ("stall --pin 1234", "cannot be locked"),
        ("--save a --no-save", "not both"),
        ("--rules casnio", "Did you mean casino?"),
        ("--rules mine.toml", "Did you mean mine.toml.txt?"),
        ("--rules .", "Cannot read the rules file"),
        ("rules bad.toml", "bad.toml, line 2: Unknown key"),
    ] {
        let ran = home.run(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(
            ran.errors.contains(cause)
                && !ran.errors.contains('\x1b')
                && ran.errors.lines().count() < 9,
            "{}",
            ran.errors
        );
    }
}

#[test]
fn options_work_before_and_after_the_command() {
    let home = Home::new();
    assert_eq!(
        home.play("--seed 1,000 --rules casino slots", "1"),
        home.play("slots --rules casino --seed +1_000", "1")
    );
}

#[test]
fn a_flag_beats_the_environment() {
    let home = Home::new();
    let spoken = |arguments| {
        let mut command = home.funfair(arguments);
        command.env("ACCESSIBLE", "1");
        run(command, "1\n4\n").out.contains("It went")
    };
    assert_eq!([spoken("plinko"), spoken("plinko --plain")], [true, false]);
}

#[test]
fn there_is_a_version_and_there_are_completions() {
    let home = Home::new();
    assert_eq!(home.play("--version", ""), format!("funfair {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(home.play(&format!("completions {shell}"), "").contains("screen-reader"));
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let home = Home::new();
    let mut child = home
        .funfair("simulate slots --rounds 1000000 --each")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(),
        "round,outcome,pays"
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));

    for arguments in [
        "odds keno",
        "odds keno --format csv",
        "odds keno --format json",
        "rules",
        "completions zsh",
        "--help",
        "slots",
    ] {
        let closed = std::io::pipe().unwrap().1;
        let output = home.funfair(arguments).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn output_goes_to_a_new_file_and_csv_gets_a_byte_order_mark() {
    let home = Home::new();
    for (file, (arguments, mark)) in [
        ("odds keno --format csv", "\u{feff}"),
        ("simulate slots --rounds 1k --seed 1 --each", "\u{feff}"),
        ("odds keno --format json", ""),
        ("rules casino", ""),
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(home.play(&format!("{arguments} --output {file}"), ""), "");
        assert_eq!(home.read(&file.to_string()), format!("{mark}{}", home.play(arguments, "")));
    }
}
