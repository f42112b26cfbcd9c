//! Books for print on demand: the interior, the cover, series, plans and pictures in bulk.

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value;

use crate::run::{Folder, SMALL, SMALL_OTHER};

const POINTS_PER_INCH: f64 = 72.0;

/// What a PDF reader prints about a file of `folder`.
fn read_with(folder: &Folder, command: &str) -> String {
    let mut words = command.split(' ');
    let mut reader = Command::new(words.next().unwrap());
    let output = reader.args(words).current_dir(folder.path("")).output();
    let output = output.expect("scripts/install-test-tools installs the PDF readers");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).into()
}

/// The numbers after `label` in the output of `pdfinfo`.
fn info(folder: &Folder, file: &str, label: &str) -> Vec<f64> {
    let info = read_with(folder, &format!("pdfinfo -box {file}"));
    let line = info.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    line.split(' ').filter_map(|word| word.parse().ok()).collect()
}

/// The `count` numbers before each use of a PDF `operator`.
fn operands(pdf: &str, operator: &str, count: usize) -> Vec<Vec<f64>> {
    let pages = pdf.split("%% Contents for page").skip(1);
    let streams = pages.map(|page| page.split("endstream").next().unwrap());
    let words: Vec<&str> = streams.flat_map(|page| page.split([' ', '\n', '/', '['])).collect();
    let uses = words.windows(count + 1).filter(|words| words[count] == operator);
    uses.map(|words| words[..count].iter().map(|word| word.parse().unwrap()).collect()).collect()
}

/// How far the ink of a page stays from its left, right, top and bottom edges, in inches.
fn margins(folder: &Folder, file: &str, page: usize) -> Option<[f64; 4]> {
    const DPI: usize = 100;
    let flags = format!("-gray -r {DPI} -f {page} -l {page} -singlefile");
    read_with(folder, &format!("pdftoppm {flags} {file} page"));
    let picture = std::fs::read(folder.path("page.pgm")).unwrap();
    let header = String::from_utf8_lossy(&picture[..20]);
    let mut sides = header.split_whitespace().skip(1).map(|side| side.parse::<usize>().unwrap());
    let (width, height) = (sides.next()?, sides.next()?);
    let pixels = &picture[picture.len() - width * height..];
    let gaps = (0..pixels.len()).filter(|&at| pixels[at] < 250).map(|at| {
        let (x, y) = (at % width, at / width);
        [x, width - 1 - x, y, height - 1 - y]
    });
    let least = gaps.reduce(|one, other| std::array::from_fn(|side| one[side].min(other[side])));
    Some(least?.map(|gap| gap as f64 / DPI as f64))
}

fn list(folder: &Folder, name: &str) -> Vec<Value> {
    folder.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const MIXED_PLAN: &str = r#"seed = 1
paper = "5x8"
for-print = true
per-page = 1
[[section]]
count = 12
[[section]]
count = 3
variant = ["killer", "thermo"]
size = 6
[[section]]
count = 4
size = 4
style = "shapes"
"#;

#[test]
fn an_interior_for_print_keeps_each_of_the_printers_rules() {
    let plan = MIXED_PLAN.replace("style = \"shapes\"\n", "");
    let folder = Folder::with(&[("book.toml", &plan)]);
    let run = folder.ninefold("book --plan book.toml -o book.pdf");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    let pdf = read_with(&folder, "qpdf --qdf --object-streams=disable book.pdf -");
    for banned in ["/Annots", "/Outlines", "/Metadata", "/Title", "/Encrypt", "/SMask", "/ca "] {
        assert!(!pdf.contains(banned), "{banned}");
    }
    assert!(operands(&pdf, "cm", 6).is_empty(), "the sizes below must be true sizes");
    assert!(operands(&pdf, "rg", 3).is_empty() && operands(&pdf, "RG", 3).is_empty());
    let least = |operator, count, from: usize| {
        let sizes = operands(&pdf, operator, count).into_iter().flat_map(|it| it[from..].to_vec());
        sizes.reduce(f64::min).unwrap()
    };
    assert!(least("w", 1, 0) >= 0.75 && least("re", 4, 2) >= 0.75);
    assert!(least("Tf", 1, 0) >= 7.0);
    assert!(operands(&pdf, "g", 1).iter().all(|gray| gray[0] <= 0.9 || gray[0] == 1.0));
    let fonts = read_with(&folder, "pdffonts book.pdf");
    assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");

    assert_eq!(info(&folder, "book.pdf", "Page size:"), [360.0, 576.0]);
    let pages = info(&folder, "book.pdf", "Pages:")[0] as usize;
    assert!(pages >= 24 && pages.is_multiple_of(2), "{pages}");
    let margins: Vec<_> = (1..=pages).map(|page| margins(&folder, "book.pdf", page)).collect();
    assert!(margins.windows(3).all(|three| three.iter().any(Option::is_some)), "blank pages");
    for (index, margins) in margins.iter().enumerate() {
        let Some(margins) = margins else { continue };
        assert!(margins[index % 2] >= 0.375 && margins.iter().all(|&it| it >= 0.25), "{index}");
    }
}

#[test]
fn the_inside_margin_and_the_spine_grow_with_the_pages() {
    let folder = Folder::with(&[]);
    let flags = "--size 6 --difficulty beginner --seed 1 --paper 6x9 --for-print --per-page 1";
    for (count, least_margin) in [(160, 0.5), (300, 0.625), (480, 0.75), (660, 0.875)] {
        folder.ninefold(&format!("book -n {count} {flags} --cover cover.pdf -o book.pdf")).ok();
        let pages = info(&folder, "book.pdf", "Pages:")[0];
        let [right_hand, left_hand] = [21, 22].map(|page| margins(&folder, "book.pdf", page));
        let inside = right_hand.unwrap()[0].min(left_hand.unwrap()[1]);
        assert!(inside >= least_margin, "{inside} in with {pages} pages");

        let inches = [0.125 + 6.0 + pages * 0.002_252 + 6.0 + 0.125, 9.25];
        let size = info(&folder, "cover.pdf", "Page size:");
        assert!((0..2).all(|side| (size[side] - inches[side] * POINTS_PER_INCH).abs() < 0.02));
        let unprinted = margins(&folder, "cover.pdf", 1).unwrap();
        assert!(unprinted.iter().all(|&inches| inches <= 0.01), "the last pixel may be rounding");
    }
}

#[test]
fn the_spine_has_text_only_where_it_fits_and_a_short_book_is_warned_of() {
    let folder = Folder::with(&[]);
    for (count, titles, warning) in [(2, 2, "KDP takes 24 to 828"), (90, 3, "")] {
        let flags = "--size 6 --seed 1 --paper 6x9 --for-print --per-page 1 --title Rain";
        let run =
            folder.ninefold(&format!("book -n {count} {flags} --cover cover.pdf -o book.pdf"));
        assert!(run.stderr.contains(warning) && run.stderr.is_empty() == warning.is_empty());
        assert_eq!(read_with(&folder, "pdftotext cover.pdf -").matches("Rain").count(), titles);
    }
}

#[test]
fn two_volumes_from_one_seed_share_no_puzzle() {
    let folder = Folder::with(&[]);
    let recipe = "book -n 30 --size 6 --difficulty easy,medium --seed 1 -o book.pdf";
    folder.ninefold(&format!("{recipe} --list one.json")).ok();
    folder.ninefold("disguise one.json --seed 1 -o disguised.txt").ok();
    folder
        .ninefold(&format!("{recipe} --exclude disguised.txt --first-number 31 --list two.json"))
        .ok();
    let forms = folder.ninefold("canon one.json two.json").ok();
    assert_eq!(forms.lines().collect::<HashSet<_>>().len(), 60);

    let second = list(&folder, "two.json");
    assert!(second.iter().map(|it| it["number"].as_u64().unwrap()).eq(31..=60));
    let page = &second[29]["page"];
    let text = read_with(&folder, &format!("pdftotext -f {page} -l {page} book.pdf -"));
    assert!(text.contains("Puzzle 60"), "{text}");

    let run = folder.ninefold(&format!("{recipe} --exclude one.json --list one.json"));
    assert!(run.code == 2 && run.stderr.contains("one.json is also an input"), "{run:?}");
}

#[test]
fn a_plan_makes_its_sections_in_order_and_flags_amend_it() {
    let plan = r#"seed = 1
title = "Old"
language = "de"
[words]
puzzle-number = "Nummer {n}"
[[section]]
heading = "Eigene"
file = "own.txt"
[[section]]
count = 3
difficulty = "hard"
[[section]]
count = 3
difficulty = "hard"
minimal = true
"#;
    let own = format!("{SMALL} The Tower\n");
    let folder = Folder::with(&[("book.toml", plan), ("own.txt", &own)]);
    folder.ninefold("book --plan book.toml --title New --list list.json -o book.pdf").ok();
    let puzzles = list(&folder, "list.json");
    assert_eq!(puzzles[0]["puzzle"], SMALL);
    assert!(puzzles[1..].iter().all(|it| it["level"] == "hard"));
    assert_eq!(puzzles.iter().map(|it| &it["solution"]).collect::<HashSet<_>>().len(), 7);
    let text = read_with(&folder, "pdftotext book.pdf -");
    for words in ["New", "Eigene", "The Tower", "Nummer 7", "Lösungen"] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
fn a_mistake_in_a_plan_names_its_line() {
    for (plan, message) in [
        (MIXED_PLAN, "line 14: style is a key of the whole book"),
        ("title = a", "line 1: string values must be quoted"),
        ("seed = 1\ntitel = 'a'", "line 2: 'titel' is not a key: did you mean title?"),
        ("seed = 1\ncount = 1", "line 2: count belongs in a [[section]]"),
        ("seed = 1\nper-page = 3\ntitle = 'a'", "line 2: a page takes 1, 2, 4 or 6"),
        ("seed = 1\nlarge-print = 'yes'", "line 2: large-print takes true or false"),
        ("version = 2", "line 1: version cannot be '2'"),
        ("[words]\nname = 'a'\nnom = 'a'", "line 3: the phrase 'nom' cannot be used"),
        ("seed = 1\n[section]", "line 2: a section begins with [[section]]"),
        ("seed = 1\n[[section]]\nheading = 'a'", "line 2: the section needs a count"),
        ("[[section]]\ncount = 1\ndifficulty = 'haard'", "line 3: difficulty cannot be 'haard'"),
        ("[[section]]\nclues = '3..5'\ncount = 1", "line 2: no puzzle meets this recipe"),
        ("[[section]]\ncount = 1\nfile = 'lost.txt'", "line 3: cannot read 'lost.txt'"),
    ] {
        let folder = Folder::with(&[("book.toml", plan)]);
        let run = folder.ninefold("book --plan book.toml -o book.pdf");
        assert!(run.code == 2 && run.stderr.contains(&format!("book.toml: {message}")), "{run:?}");
        assert!(!folder.path("book.pdf").exists());
    }
}

#[test]
fn the_example_plans_make_books_without_a_warning() {
    let plans = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/plans");
    let plans: Vec<_> = std::fs::read_dir(plans).unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(plans.len(), 3);
    for plan in plans {
        let folder = Folder::with(&[("book.toml", &std::fs::read_to_string(plan).unwrap())]);
        let run = folder.ninefold("book --plan book.toml --cover cover.pdf -o book.pdf");
        assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    }
}

#[test]
fn a_gentle_book_of_small_boards_has_generous_givens_and_does_not_run_out() {
    let folder = Folder::with(&[]);
    folder.ninefold("book -n 200 --size 4 --gentle --seed 1 --list list.json -o book.pdf").ok();
    let puzzles = list(&folder, "list.json");
    let lines: HashSet<_> = puzzles.iter().map(|it| it["puzzle"].as_str().unwrap()).collect();
    assert_eq!(lines.len(), 200);
    assert!(lines.iter().all(|line| line.replace('.', "").len() >= 8));
}

#[test]
fn pictures_in_bulk_keep_their_numbers_and_store_their_resolution() {
    let folder = Folder::with(&[("in.txt", &format!("{SMALL}\n{}\n{SMALL_OTHER}\n", &SMALL[1..]))]);
    let run =
        folder.ninefold("draw in.txt --folder out --print-width 2in --dpi 254 --first-number 9");
    assert!(run.code == 2 && run.stderr.contains("line 2"), "{run:?}");
    let files = std::fs::read_dir(folder.path("out")).unwrap().map(|it| it.unwrap().file_name());
    let mut files: Vec<_> = files.collect();
    files.sort();
    assert_eq!(files, ["answer-0009.png", "answer-0011.png", "puzzle-0009.png", "puzzle-0011.png"]);
    let png = std::fs::read(folder.path("out/puzzle-0009.png")).unwrap();
    assert_eq!(png[16..20], 508_u32.to_be_bytes());
    let resolution = png.windows(4).position(|name| name == b"pHYs").unwrap() + 4;
    assert_eq!(png[resolution..][..4], 10_000_u32.to_be_bytes(), "pixels to a metre");

    let symbols = files.iter().map(|name| format!("out/{}", name.display())).collect::<Vec<_>>();
    let svg = folder.ninefold(&format!("draw {SMALL} --pictures {}", symbols.join(","))).ok();
    assert_eq!(svg.matches("data:image/png").count(), 4);
}
