//! What release 0.1.0 did, and every later one must still do.
//!
//! Each `.txt` file here lists commands after `$ `, with what the release printed. They run in
//! `files`, whose content the release wrote. A long output is kept as a checksum.
//!
//! To add a command, list it and run these tests with `NINEFOLD_RECORD_FROM` set to the released
//! program. Never record from a later one.

mod library;

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// An output of more bytes than this is kept as a checksum.
const LONGEST_SHOWN: usize = 700;

#[test]
fn seeds_give_the_same_puzzles() {
    replay("seeds.txt");
}

#[test]
fn canonical_forms_are_the_same() {
    replay("canonical.txt");
}

#[test]
fn solutions_steps_and_ratings_are_the_same() {
    replay("answers.txt");
}

#[test]
fn written_files_are_read_back() {
    replay("formats.txt");
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")
}

fn replay(name: &str) {
    let path = folder().join(name);
    let transcript = std::fs::read_to_string(&path).unwrap();
    let released = std::env::var_os("NINEFOLD_RECORD_FROM").map(PathBuf::from);
    let program = released.as_deref().unwrap_or(Path::new(env!("CARGO_BIN_EXE_ninefold")));
    let (mut recording, mut faults) = (String::new(), String::new());
    for entry in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (pipeline, expected) = entry.split_once('\n').unwrap_or((entry, ""));
        let printed = run(program, pipeline);
        writeln!(recording, "$ {pipeline}\n{printed}").unwrap();
        if printed != expected.trim_end() {
            writeln!(faults, "$ {pipeline}\nreleased:\n{expected}\nnow:\n{printed}\n").unwrap();
        }
    }
    assert!(!recording.is_empty(), "{name} lists no command");
    if released.is_some() {
        std::fs::write(path, recording).unwrap();
    } else {
        assert!(faults.is_empty(), "{name}:\n{faults}");
    }
}

/// What the last command of `pipeline` prints, and every exit code but 0.
fn run(program: &Path, pipeline: &str) -> String {
    let (mut piped, mut codes) = (Vec::new(), String::new());
    for arguments in pipeline.split(" | ") {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(folder().join("files"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(&piped).ok());
            child.wait_with_output().unwrap()
        });
        if !output.status.success() {
            write!(codes, "\nexit {}", output.status.code().expect("ended by a signal")).unwrap();
        }
        piped = output.stdout;
    }
    let printed = without_corrections(&String::from_utf8(piped).unwrap());
    if printed.len() > LONGEST_SHOWN {
        return format!(
            "{} lines, checksum {:016x}{codes}",
            printed.lines().count(),
            fnv(&printed)
        );
    }
    format!("{}{codes}", printed.trim_end())
}

/// `printed`, less what has been corrected since: the second names of two techniques, the minutes of
/// an extreme puzzle, and which almost locked sets prove a step.
fn without_corrections(printed: &str) -> String {
    let correct = |line: &str| {
        let line = without_sets(line).replace(" (Pointing)", "").replace(" (Claiming)", "");
        let is_extreme = line.starts_with("extreme,") || line.contains(r#""level":"extreme""#);
        let parts = line.split(',').filter(|part| !(is_extreme && part.contains("minutes")));
        parts.collect::<Vec<_>>().join(",") + "\n"
    };
    printed.lines().map(correct).collect()
}

/// Keeps only the technique and the result of each step that names sets.
fn without_sets(line: &str) -> String {
    const SETS: &str = "Set A is ";
    let Some((opening, rest)) = line.split_once(SETS) else { return line.into() };
    let Ok(mut record) = serde_json::from_str::<Value>(line) else {
        return opening.to_owned() + rest.rsplit(". ").next().unwrap();
    };
    for step in record["steps"].as_array_mut().unwrap() {
        if step["text"].as_str().unwrap().starts_with(SETS) {
            *step = json!([step["technique"], step["placements"], step["eliminations"]]);
        }
    }
    record.to_string()
}

/// The FNV-1a hash, which unlike the standard library's is the same in every version of Rust.
fn fnv(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
