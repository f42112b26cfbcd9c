//! `draw` and `book`. The PDFs are judged by real readers: qpdf and Poppler.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, ErrorKind};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::run::{Run, command, ninefold};

const SMALL: &str = "1.3..4.22..3.3..";
const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A scratch folder, with the path of one file in it.
struct Target {
    folder: TempDir,
    path: String,
}

impl Target {
    fn new(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        Self { path: folder.path().join(name).to_str().unwrap().into(), folder }
    }

    /// Runs `ninefold` with `words`, split at spaces, and `more`, which are not.
    fn run(&self, words: &str, more: &[&str], input: &str) -> Run {
        let words: Vec<&str> = words.split(' ').collect();
        ninefold(&[&words, more, &["-o", &self.path]].concat(), input)
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(&self.path).unwrap()
    }

    /// What a reader prints; `None`, with a notice, if it is not installed and this is not CI.
    fn read_with(&self, reader: &str, before: &[&str], after: &[&str]) -> Option<String> {
        match Command::new(reader).args(before).arg(&self.path).args(after).output() {
            Err(error)
                if error.kind() == ErrorKind::NotFound && std::env::var_os("CI").is_none() =>
            {
                eprintln!("skipped: {reader} is not installed");
                None
            }
            output => {
                let output = output.unwrap_or_else(|error| panic!("cannot run {reader}: {error}"));
                assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
                Some(String::from_utf8(output.stdout).unwrap())
            }
        }
    }

    fn text(&self) -> Option<String> {
        self.read_with("pdftotext", &["-raw"], &["-"])
    }

    #[track_caller]
    fn assert_untouched(&self) {
        assert_eq!(self.bytes(), b"earlier");
        assert_eq!(fs::read_dir(self.folder.path()).unwrap().count(), 1);
    }
}

#[track_caller]
fn assert_refused(run: &Run, code: i32, message: &str) {
    assert!(run.code == code && run.stderr.contains(message), "{run:?}");
}

/// The symbols that follow each label such as `Answer 3`, by its number.
fn boards(text: &str, noun: &str) -> BTreeMap<usize, String> {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_start_matches('\u{c}')).collect();
    let board = |(nth, line): (usize, &&str)| {
        let number = line.strip_prefix(noun)?.split(' ').nth(1)?.parse().ok()?;
        let rows = lines[nth + 1..].iter().take_while(|row| !row.contains(char::is_lowercase));
        Some((number, rows.map(|row| row.replace(' ', "")).collect()))
    };
    lines.iter().enumerate().filter_map(board).collect()
}

#[test]
fn readers_accept_a_book_and_find_its_fonts_and_bookmarks() {
    let (book, title) = (Target::new("book.pdf"), "Office (Ω) \\ Жизнь Vie\u{323}\u{302}t");
    let flags = "book -n 24 --difficulty medium,easy --per-page 2 --paper 6x9 --seed 1 --title";
    book.run(flags, &[title], "").ok();
    if let Some(json) = book.read_with("qpdf", &["--json", "--json-key=outlines"], &[]) {
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        let outline = json["outlines"].as_array().unwrap();
        let titles: Vec<_> = outline.iter().map(|item| item["title"].as_str().unwrap()).collect();
        assert_eq!(titles, ["Title page", "Contents", "How to play", "Easy", "Medium", "Answers"]);
        assert_eq!(outline[3]["kids"][0]["title"], "Puzzles 1–2");
        assert!(book.read_with("qpdf", &["--check"], &[]).unwrap().contains("No syntax or stream"));
    }
    if let Some(fonts) = book.read_with("pdffonts", &[], &[]) {
        let fonts: Vec<_> = fonts.lines().skip(2).collect();
        assert!(fonts.len() == 2 && fonts.iter().all(|f| f.contains("yes yes yes")), "{fonts:?}");
    }
    if let Some(text) = book.text() {
        assert!(text.contains(title), "{text}");
    }
}

#[test]
fn the_answers_that_a_reader_extracts_solve_the_puzzles() {
    // An unusual alphabet is listed under each puzzle.
    for (rules, key) in
        [("--size 9", ""), ("--size 6 --diagonal", ""), ("--symbols EDUCATION", "EDUCATION")]
    {
        let recipe = format!("-n 14 --seed 2 {rules}");
        let generate =
            |more| ninefold(&format!("generate {recipe}{more}").split(' ').collect::<Vec<_>>(), "");
        let made = generate(" --format json").json();
        let book = Target::new("book.pdf");
        book.run(&format!("book {recipe} --no-sections"), &["--no-page-numbers"], "").ok();
        let Some(text) = book.text() else { return };
        let (puzzles, answers) = (boards(&text, "Puzzle"), boards(&text, "Answer"));
        assert_eq!(answers.len(), 14);
        for (number, made) in (1..).zip(made) {
            assert_eq!(answers[&number], made["solution"].as_str().unwrap());
            let givens = made["puzzle"].as_str().unwrap().replace('.', "");
            assert_eq!(puzzles[&number], givens + key);
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_bytes_on_any_threads() {
    let print = |flags: &str| {
        let book = Target::new("book.pdf");
        book.run(&format!("book -n 12 --size 4 {flags}"), &[], "").ok();
        book.bytes()
    };
    assert!(print("--seed 5 --threads 1") == print("--seed 5 --threads 3"));
    assert!(print("--seed 5") != print("--seed 6"));
}

#[test]
fn a_file_of_puzzles_is_sorted_into_levels_and_draws_no_seed() {
    let puzzles =
        ninefold(&["generate", "-n", "4", "--difficulty", "hard,easy", "--seed", "1"], "");
    let book = Target::new("book.pdf");
    let run = book.run("book --no-title-page --no-rules --no-answers", &[], &puzzles.ok());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    let Some(text) = book.text() else { return };
    let pages: Vec<_> = text.split_terminator('\u{c}').collect();
    assert!(pages.len() == 2 && pages[0].contains("Easy") && pages[1].contains("Hard"), "{text}");
}

#[test]
fn unfit_puzzles_are_each_reported_by_line_and_no_book_is_written() {
    let book = Target::new("book.pdf");
    fs::write(&book.path, "earlier").unwrap();
    let turned: String = CLASSIC.chars().rev().collect();
    let (open, clashing) = (format!("53{}", ".".repeat(79)), CLASSIC.replacen('.', "5", 1));
    let run = book.run("book", &[], &[CLASSIC, &open, &turned, &clashing].join("\n"));
    assert_refused(&run, 1, "line 2: the puzzle has several solutions");
    assert_refused(&run, 1, "line 3: the puzzle repeats that of line 1");
    assert_refused(&run, 1, "line 4: the puzzle has no solution");
    assert_refused(&book.run("book", &[], &format!("{CLASSIC}\n{}\n", &CLASSIC[1..])), 2, "line 2");
    book.assert_untouched();
}

#[test]
fn a_book_that_cannot_be_made_says_why() {
    let book = Target::new("book.pdf");
    fs::write(&book.path, "earlier").unwrap();
    for (flags, code, message) in [
        ("-n 5000 --size 4 --seed 1", 3, "all disguised copies"),
        ("-n 0", 2, "1 to 100000 puzzles"),
        ("--paper a5", 2, "a book needs puzzles"),
        ("-n 1 --paper a9", 2, "not a paper size"),
        ("-n 1 --per-page 3", 2, "1, 2, 4 or 6"),
        ("-n 1 --title 数独", 2, "no '数' (U+6570): pass --font"),
        ("-n 1 --font Cargo.toml", 2, "Cargo.toml: the font cannot be used"),
        ("-n 1 --paper a5 --per-page 6 --large-print", 2, "it fits at 2 to a page"),
        ("-n 1 --size 36", 2, "up to 25x25"),
        ("-n 1 -", 2, "but not both"),
    ] {
        assert_refused(&book.run(&format!("book {flags}"), &[], ""), code, message);
    }
    book.assert_untouched();
}

#[cfg(unix)]
#[test]
fn an_interrupted_book_leaves_the_file_as_it_was() {
    let book = Target::new("book.pdf");
    fs::write(&book.path, "earlier").unwrap();
    let mut run = command();
    run.args(["book", "-n", "100000", "--difficulty", "master", "-o", &book.path]);
    let mut child = run.stderr(Stdio::piped()).spawn().unwrap();
    // The seed is reported once the draft is open.
    let mut report = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(report.next().unwrap().unwrap().contains("seed"));
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    assert!(!child.wait().unwrap().success());
    book.assert_untouched();
}

#[test]
fn a_drawing_that_runs_out_of_time_leaves_the_file_as_it_was() {
    // Nothing is solved here, so only the drawing can see the clock.
    for (name, flags) in [("a.png", "--graph"), ("a.svg", "--candidates"), ("a.pdf", "--graph")] {
        let picture = Target::new(name);
        fs::write(&picture.path, "earlier").unwrap();
        let run = picture.run(&format!("draw {flags} --timeout 0.000000001"), &[CLASSIC], "");
        assert_refused(&run, 3, "the time ran out");
        picture.assert_untouched();
    }
}

/// The text of an SVG, element by element.
fn svg_text(args: &[&str], input: &str) -> Vec<String> {
    let svg = ninefold(&[&["draw"], args].concat(), input).ok();
    let content = |line: &str| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned());
    svg.lines().filter_map(content).collect()
}

#[test]
fn draw_shows_each_subject() {
    assert_eq!(svg_text(&[SMALL], "").concat(), SMALL.replace('.', ""));
    assert_eq!(
        svg_text(&[SMALL, "--solution"], "").concat(),
        ninefold(&["solve", SMALL], "").ok().trim()
    );
    assert_eq!(svg_text(&[SMALL, "--style", "letters"], "").concat(), "ACDBBCC");
    assert_eq!(svg_text(&[SMALL, "--graph", "--solution"], "").len(), 16);
    assert!(svg_text(&[SMALL, "--candidates"], "").len() >= 16);
    assert_eq!(svg_text(&["--nth", "2"], &format!("{CLASSIC}\n{SMALL}\n")).len(), 7);

    let explanation = &ninefold(&["explain", CLASSIC, "--format", "json"], "").json()[0];
    let step = svg_text(&[CLASSIC, "--step", "9"], "").join(" ");
    assert!(step.ends_with(explanation["steps"][8]["text"].as_str().unwrap()), "{step}");

    let pair = svg_text(&["--pair"], &ninefold(&["latin", "orthogonal", "4"], "").ok());
    let pairs: std::collections::HashSet<_> = pair.chunks(2).map(<[_]>::concat).collect();
    assert!(pairs.len() == 16 && pairs.contains("Dα"), "{pair:?}");
}

#[test]
fn draw_picks_the_format_by_the_ending() {
    let png = Target::new("board.PNG");
    png.run("draw --width 300", &[SMALL], "").ok();
    assert_eq!(
        (&png.bytes()[1..4], &png.bytes()[16..20]),
        (&b"PNG"[..], &300_u32.to_be_bytes()[..])
    );
    let pdf = Target::new("board.pdf");
    pdf.run("draw", &[SMALL], "").ok();
    if let Some(text) = pdf.text() {
        assert_eq!(text.split_whitespace().collect::<String>(), SMALL.replace('.', ""));
    }
    assert_refused(&Target::new("board.gif").run("draw", &[SMALL], ""), 2, ".svg, .png or .pdf");
}

#[test]
fn a_picture_that_cannot_be_drawn_says_why() {
    let picture = Target::new("board.svg");
    fs::write(&picture.path, "earlier").unwrap();
    let (two, open) = (format!("{SMALL}\n{SMALL}\n"), ".".repeat(16));
    for (flags, input, code, message) in [
        ("draw", "", 2, "no puzzle"),
        ("draw", &two, 2, "line 2: a picture has no room"),
        ("draw --nth 3", &two, 2, "the input holds 2"),
        ("draw --pair", &two, 2, "line 1: not a Latin square"),
        ("draw --step 99", SMALL, 2, "there is no step 99"),
        ("draw --solution", &open, 1, "several solutions"),
        ("draw --width 300", SMALL, 2, "--width is for a PNG"),
    ] {
        assert_refused(&picture.run(flags, &[], input), code, message);
    }
    picture.assert_untouched();
}
