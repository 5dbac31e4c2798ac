//! An empty home folder to run the binary in, so that no test meets a real save.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub const FUNFAIR: &str = env!("CARGO_BIN_EXE_funfair");

pub struct Home(tempfile::TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The classic progress in the save that `--save save.json` keeps.
    pub fn saved(&self) -> Value {
        serde_json::from_str::<Value>(&self.read("save.json")).unwrap()["presets"]["classic"]
            .clone()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.path(""));
        command.envs(["HOME", "APPDATA", "USERPROFILE"].map(|name| (name, self.path(""))));
        command
    }

    /// `arguments` are split at spaces.
    pub fn funfair(&self, arguments: &str) -> Command {
        let mut command = self.command(FUNFAIR);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        run(self.funfair(arguments), input)
    }

    /// The transcript of a run that must succeed. `answers` are parted by `;`.
    #[track_caller]
    pub fn play(&self, arguments: &str, answers: &str) -> String {
        let ran = self.run(
            arguments,
            answers.split_terminator(';').map(|answer| format!("{answer}\n")).collect::<String>(),
        );
        assert_eq!((ran.status, ran.errors.as_str()), (Some(0), ""), "{}", ran.out);
        ran.out
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.play(&format!("{arguments} --format json"), "")).unwrap()
    }
}

pub fn run(command: Command, input: impl Into<Vec<u8>>) -> Ran {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in its place in\n{text}"))
            .1;
    }
}
