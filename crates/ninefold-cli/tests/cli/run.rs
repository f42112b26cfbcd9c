//! Running the built program.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// A 4x4 puzzle, the same turned upside down, and another.
pub const SMALL: &str = "1.3..4.22..3.3..";
pub const SMALL_TURNED: &str = "..3.3..22.4..3.1";
pub const SMALL_OTHER: &str = "13...4.....2..3.";
pub const SMALL_SOLUTION: &str = "1234341221434321";

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    /// Each line of the output as JSON.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

pub fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ninefold"))
}

/// Runs `ninefold` with `input` on its standard input.
pub fn ninefold(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(command().args(args), input)
}

/// An empty folder to run `ninefold` in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            std::fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` has a space between each two.
    pub fn ninefold(&self, arguments: &str) -> Run {
        finish(command().args(arguments.split(' ')).current_dir(&self.0), "")
    }

    /// Runs a shell script in which `$N` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let mut shell = Command::new("bash");
        shell.args(["-c", script]).env("N", env!("CARGO_BIN_EXE_ninefold"));
        finish(shell.current_dir(&self.0), "")
    }
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("ended by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A path in the outside corpora; `None`, with a notice, unless `NINEFOLD_CORPORA` names them.
pub fn corpus(path: &str) -> Option<PathBuf> {
    let root = std::env::var_os("NINEFOLD_CORPORA");
    if root.is_none() {
        eprintln!("skipped: set NINEFOLD_CORPORA to test against {path}");
    }
    Some(PathBuf::from(root?).join(path))
}
