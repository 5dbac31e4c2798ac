//! An empty home folder to run the binary in, so that no test meets a real save.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

/// The path of the built binary.
pub const FUNFAIR: &str = env!("CARGO_BIN_EXE_funfair");

/// A temporary folder that is both the home and the working folder of the binary.
pub struct Home {
    folder: tempfile::TempDir,
}

/// The exit status, standard output and standard error of a run that has ended.
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Home {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns the name of the one export of a stall's day, which has the date in it.
    pub fn day_export(&self) -> String {
        let files = std::fs::read_dir(self.path("")).unwrap();
        let mut names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        names.find(|name| name.starts_with("funfair-stall-")).unwrap()
    }

    /// Returns the progress under the classic rules, from the file that `--save save.json` keeps.
    pub fn saved(&self) -> Value {
        let save: Value = serde_json::from_str(&self.read("save.json")).unwrap();
        save["presets"]["classic"].clone()
    }

    /// Returns a command that runs in this folder, with none of the test's own environment.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.path(""));
        command.envs(["HOME", "APPDATA", "USERPROFILE"].map(|name| (name, self.path(""))));
        command
    }

    /// Returns a command that runs the binary. The arguments are split at spaces.
    pub fn funfair(&self, arguments: &str) -> Command {
        let mut command = self.command(FUNFAIR);
        command.args(arguments.split_whitespace());
        command
    }

    /// Runs the binary to its end, with this as its standard input.
    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        run(self.funfair(arguments), input)
    }

    /// Returns the output of a run that must succeed. Each `;` in `answers` ends a line of input.
    #[track_caller]
    pub fn play(&self, arguments: &str, answers: &str) -> String {
        let input: String =
            answers.split_terminator(';').map(|answer| format!("{answer}\n")).collect();
        let ran = self.run(arguments, input);
        assert_eq!(ran.status, Some(0), "{}", ran.out);
        assert_eq!(ran.errors, "", "{}", ran.out);
        ran.out
    }

    /// Runs a report with `--format json`, and returns what it printed.
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.play(&format!("{arguments} --format json"), "")).unwrap()
    }
}

/// Runs any command to its end, with this as its standard input.
pub fn run(command: Command, input: impl Into<Vec<u8>>) -> Ran {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

/// Checks that a text has all of these parts, one after another.
#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("no {part:?} in its place in\n{text}")
        };
        rest = after;
    }
}
