//! Tests the command line: its options, its refusals and where its output goes.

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
        ("galton --right 1,5", "from 0 to 1"),
        ("crowd slots --purse 50p", "Write 0.50"),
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
        assert_eq!(ran.status, Some(2), "{arguments}");
        assert_eq!(ran.out, "", "{arguments}");
        assert!(ran.errors.contains(cause), "{}", ran.errors);
        assert!(!ran.errors.contains('\x1b'), "{}", ran.errors);
        assert!(ran.errors.lines().count() < 9, "{}", ran.errors);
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
    assert!(spoken("plinko"));
    assert!(!spoken("plinko --plain"));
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
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "round,outcome,pays");
    // This closes the pipe while the program still has much to write.
    drop(lines);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");

    for arguments in [
        "odds keno",
        "odds keno --format csv",
        "odds keno --format json",
        "rules",
        "completions zsh",
        "--help",
        "slots",
    ] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.funfair(arguments).stdout(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{arguments}");
        assert_eq!(output.stderr, b"", "{arguments}");
    }
}

#[test]
fn output_goes_to_a_new_file_and_csv_gets_a_byte_order_mark() {
    let home = Home::new();
    let cases = [
        ("odds keno --format csv", "\u{feff}"),
        ("simulate slots --rounds 1k --seed 1 --each", "\u{feff}"),
        ("odds keno --format json", ""),
        ("rules casino", ""),
    ];
    for (file, (arguments, mark)) in cases.into_iter().enumerate() {
        assert_eq!(home.play(&format!("{arguments} --output {file}"), ""), "");
        assert_eq!(home.read(&file.to_string()), format!("{mark}{}", home.play(arguments, "")));
    }
}
