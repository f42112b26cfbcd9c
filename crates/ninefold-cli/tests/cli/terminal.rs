//! What reaches a terminal.

use crate::run::{SMALL, ninefold};

/// Sets the window's title, and clears the screen by the one-character form of an escape.
const ESCAPES: &str = "\u{1b}]0;x\u{7}\u{9b}2J";

#[track_caller]
fn assert_clean(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && !"\r\n".contains(c)), "{text:?}");
}

#[test]
fn no_message_passes_on_an_escape_code() {
    let quoted = serde_json::to_string(ESCAPES).unwrap();
    let inputs = [
        format!(r#"{{"puzzle":"{SMALL}","rules":{{{quoted}:1}}}}"#),
        format!(r#"{{"puzzle":"{SMALL}","rules":{{"box":{quoted}}}}}"#),
        format!("<opensudoku><game data=\"&{ESCAPES};\"/></opensudoku>"),
    ];
    let name = format!("{ESCAPES}.txt");
    let mut runs = vec![
        ninefold(&["solve", SMALL, "-o", &format!("{name}/out")], ""),
        ninefold(&["solve", "--format", &name], ""),
        ninefold(&["color", "-k", "2", &name], ""),
    ];
    for command in ["solve", "stats", "draw", "book"] {
        runs.push(ninefold(&[command, &name], ""));
        runs.extend(inputs.iter().map(|input| ninefold(&[command], input)));
    }
    for run in runs {
        assert!(run.code == 2 && !run.stderr.is_empty(), "{run:?}");
        assert_clean(&run.stderr);
    }
}

/// These run under util-linux's `script`, which gives a program a terminal.
#[cfg(target_os = "linux")]
mod on_a_terminal {
    use std::io::Read;
    use std::process::{Child, Command, Stdio};

    use super::{ESCAPES, SMALL, assert_clean};
    use crate::run::Folder;

    fn start(folder: &Folder, arguments: &str) -> Child {
        let mut script = Command::new("script");
        script.args([
            "-qec",
            &format!("stty cols 80 rows 24; exec \"$N\" {arguments}"),
            "/dev/null",
        ]);
        script.env("N", env!("CARGO_BIN_EXE_ninefold")).env("SHELL", "/bin/sh");
        script.env("TERM", "xterm").env("NO_COLOR", "1").current_dir(folder.path(""));
        script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }

    #[test]
    fn no_format_passes_on_an_escape_code() {
        let record = serde_json::json!({"puzzle": SMALL, "title": ESCAPES, ESCAPES: ESCAPES});
        let folder = Folder::with(&[("p", &record.to_string())]);
        for format in ["grid", "candidates", "json", "csv", "sdk"] {
            let mut script = start(&folder, &format!("convert p --format {format}"));
            let shown = std::io::read_to_string(script.stdout.take().unwrap()).unwrap();
            assert!(script.wait().unwrap().success() && shown.contains("]0;x"), "{shown}");
            assert_clean(&shown);
        }
    }

    #[test]
    fn one_slow_item_shows_progress() {
        // A Mycielski graph has no triangle, which makes it very hard to prove that it needs 9 colours.
        let (mut vertices, mut edges) = (2, vec![(1, 2)]);
        for _ in 2..9 {
            let shadows = edges.iter().flat_map(|&(a, b)| [(a, b + vertices), (b, a + vertices)]);
            let hub = (1..=vertices).map(|vertex| (vertex + vertices, 2 * vertices + 1));
            edges.extend(shadows.chain(hub).collect::<Vec<_>>());
            vertices = 2 * vertices + 1;
        }
        let lines: String = edges.iter().map(|(a, b)| format!("e {a} {b}\n")).collect();
        let graph = format!("p edge {vertices} {}\n{lines}", edges.len());
        let folder = Folder::with(&[("graph", &graph), ("empty", &".".repeat(81))]);
        for (arguments, progress) in [
            ("count empty --limit 1000000000000000", "0 puzzles, "),
            ("generate --clues 17 --symmetry none --effort 1000 --seed 1", "0 puzzles, "),
            ("color graph -k 8", "colouring, "),
        ] {
            // The limit only ends a run that shows nothing.
            let mut script = start(&folder, &format!("{arguments} --threads 1 --timeout 120"));
            let (mut screen, mut shown) = (script.stdout.take().unwrap(), Vec::new());
            while !String::from_utf8_lossy(&shown).contains(progress) {
                let mut more = [0; 256];
                let count = screen.read(&mut more).unwrap();
                assert!(count > 0, "{arguments} showed {:?}", String::from_utf8_lossy(&shown));
                shown.extend(&more[..count]);
            }
            // The program loses its terminal with this, and so ends too.
            script.kill().unwrap();
            script.wait().unwrap();
        }
    }
}
