//! Every `console` block of the README and the docs prints what it shows.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A command after `$ `, with any here-document, and the lines that follow it.
struct Example {
    script: String,
    output: Vec<String>,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let mut continues = false;
        let mut in_document = false;
        for line in block.lines().take_while(|&line| line != "```") {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (_, Some(example)) if continues || in_document => {
                    example.script += &format!("\n{line}");
                    in_document &= line != "EOF";
                }
                (Some(script), _) => {
                    examples.push(Example { script: script.into(), output: vec![] })
                }
                (None, example) => {
                    example.expect("output before any command").output.push(line.into());
                    continue;
                }
            }
            continues = !in_document && line.ends_with(['\\', '|']);
            in_document |= line.contains("<<") && line.contains("EOF");
        }
    }
    examples
}

/// A line of `...` stands for any number of lines.
fn matches(shown: &[String], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((line, rest)) if line == "..." => {
            (0..=printed.len()).any(|n| matches(rest, &printed[n..]))
        }
        Some((line, rest)) => {
            printed.first().is_some_and(|first| first.trim_end() == line.trim_end())
                && matches(rest, &printed[1..])
        }
    }
}

/// Every page in `folder` and the folders within it.
fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            pages.extend(pages_in(&path));
        } else if path.extension().is_some_and(|ending| ending == "md") {
            pages.push(path);
        }
    }
    pages
}

#[test]
fn the_docs_show_what_the_program_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = pages_in(&root.join("docs")).into_iter();
    let program = PathBuf::from(env!("CARGO_BIN_EXE_ninefold"));
    let path =
        format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let (mut run, mut faults) = (0, Vec::new());
    for page in pages.chain([root.join("README.md")]) {
        let folder = tempfile::tempdir().unwrap();
        for Example { script, output } in examples(&std::fs::read_to_string(&page).unwrap()) {
            // A terminal shows both streams, so the docs do too.
            let mut shell = Command::new("bash");
            shell.args(["-c", &format!("exec 2>&1\n{script}")]).env("PATH", &path);
            let printed = shell.current_dir(&folder).stdin(Stdio::null()).output().unwrap().stdout;
            let printed = String::from_utf8_lossy(&printed);
            if !matches(&output, &printed.lines().collect::<Vec<_>>()) {
                faults.push(format!("{}:\n$ {script}\n{printed}", page.display()));
            }
            run += 1;
        }
    }
    assert!(run > 20, "only {run} examples were found");
    assert!(faults.is_empty(), "these print something else:\n\n{}", faults.join("\n"));
}
