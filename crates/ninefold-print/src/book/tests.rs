use ninefold::format::{Alphabet, Record};
use ninefold::logic::Level;
use ninefold::{Cancel, Layout, Puzzle, latin};

use super::metrics::Metrics;
use super::writer::Page;
use super::*;
use crate::Look;
use crate::testing::{assert_tidy, cancel_after, made, puzzles_with_unseen_rules, texts, variants};

fn checked(puzzle: Puzzle) -> Result<Entry, EntryError> {
    Entry::checked(&Record::from(puzzle), &Cancel::never())
}

/// `each` puzzles of three levels, in turn from the hardest.
fn classics(each: u64) -> Vec<Entry> {
    let levels = [Level::Medium, Level::Easy, Level::Beginner].into_iter().cycle();
    let puzzles = made(Layout::classic(), None, 3 * each).into_iter().zip(levels);
    puzzles.map(|(made, level)| Entry::generated(made, level, Alphabet::default())).collect()
}

fn bound(design: &Design, entries: &[Entry]) -> Result<Book, PrintError> {
    let mut book = Book::new(design.clone())?;
    entries.iter().try_for_each(|entry| book.add(entry.clone()))?;
    Ok(book)
}

fn pages_of(book: &Book) -> Vec<Page> {
    let mut writer = BookWriter::new(&book.collection, &Cancel::never()).unwrap();
    (0..writer.pagination.pages.len()).map(|index| writer.page(index).unwrap()).collect()
}

fn words(page: &Page) -> Vec<&str> {
    texts(&page.canvas).map(|text| text.run.text.as_str()).filter(|text| text.len() > 1).collect()
}

#[track_caller]
fn assert_sound(book: &Book) {
    let design = &book.collection.design;
    let metrics = BookWriter::new(&book.collection, &Cancel::never()).unwrap().metrics;
    for page in pages_of(book) {
        let context = format!("page {} of {design:?}", page.index + 1);
        assert_tidy(&page.canvas, metrics.area(page.index), &context);
        let least = if design.large_print { 16.0 } else { 7.0 };
        assert!(texts(&page.canvas).all(|text| text.size >= least), "{context}");
    }
}

#[test]
fn every_paper_and_tiling_keeps_its_margins_and_its_size_of_type() {
    let (entries, mut refused) = (classics(5), Vec::new());
    let title =
        Some("A Title So Long That No Running Head Could Ever Hope to Hold All of It".into());
    for (paper, large_print) in Paper::ALL.into_iter().flat_map(|p| [(p, false), (p, true)]) {
        for per_page in [None, Some(1), Some(2), Some(4), Some(6)] {
            let design =
                Design { paper, large_print, per_page, title: title.clone(), ..Design::default() };
            match bound(&design, &entries) {
                Ok(book) => assert_sound(&book),
                Err(PrintError::DoesNotFit { .. }) if large_print => refused.extend(per_page),
                Err(error) => panic!("{design:?}: {error}"),
            }
        }
    }
    assert!(!refused.is_empty() && refused.iter().all(|&per_page| per_page >= 4), "{refused:?}");
}

#[test]
fn mixed_variants_share_a_book_in_every_look() {
    let entries: Vec<_> =
        variants().into_iter().map(|made| checked(made.puzzle).unwrap()).collect();
    for look in [Look::Symbols, Look::Letters, Look::Shapes, Look::Colors] {
        for (paper, large_print) in [(Paper::A5, false), (Paper::A5, true), (Paper::Letter, false)]
        {
            for parts in [Parts::default(), Parts::WORKSHEET] {
                let design = Design { look, paper, large_print, parts, ..Design::default() };
                assert_sound(&bound(&design, &entries).unwrap());
            }
        }
    }
    let pages = pages_of(&bound(&Design::default(), &entries).unwrap());
    let text = pages.iter().flat_map(words).collect::<Vec<_>>().join(" ");
    for rule in
        ["every 2×3 box", "Each outlined region", "two long diagonals", "Each shaded window"]
    {
        assert!(text.contains(rule), "{rule}");
    }
}

#[test]
fn a_rule_that_shows_nothing_is_stated_with_each_puzzle_and_pictured() {
    for puzzle in puzzles_with_unseen_rules() {
        let (kind, entries) = (puzzle.layout().constraints()[0].kind(), [checked(puzzle).unwrap()]);
        for (paper, large_print, look) in
            [(Paper::A4, false, Look::Symbols), (Paper::A5, true, Look::Colors)]
        {
            for per_page in [None, Some(2)] {
                let design = Design { paper, large_print, look, per_page, ..Design::default() };
                match bound(&design, &entries) {
                    Err(PrintError::DoesNotFit { .. }) if large_print && per_page.is_some() => {}
                    book => assert_sound(&book.unwrap()),
                }
            }
        }
        let pages = pages_of(&bound(&Design::default(), &entries).unwrap());
        let text = |page: &Page| {
            texts(&page.canvas).map(|text| text.run.text.as_str()).collect::<Vec<_>>().join(" ")
        };
        let pages: Vec<String> = pages.iter().map(text).collect();
        assert!(pages[0].contains(kind.title()), "{}", pages[0]);
        assert!(pages[1].contains(kind.sentence()) && pages[1].contains("struck"), "{}", pages[1]);
        assert!(!pages.concat().contains("arithmetic"));
        let puzzle_page = pages.iter().find(|page| page.contains("Puzzle 1")).unwrap();
        assert!(puzzle_page.contains(kind.sentence()), "{puzzle_page}");
    }
}

#[test]
fn a_book_goes_out_as_it_is_made_and_stops_when_cancelled() {
    let book = bound(&Design { per_page: Some(1), ..Design::default() }, &classics(40)).unwrap();
    let (whole, mut part) = (book.pdf().unwrap(), Vec::new());
    let stopped = book.write_pdf(&mut part, &cancel_after(200));
    assert!(matches!(stopped, Err(PrintError::Cancelled(_))), "{stopped:?}");
    assert!(!part.is_empty() && part.len() < whole.len() && whole.starts_with(&part));

    let full = book.write_pdf(&mut [0; 100][..], &Cancel::never()).unwrap_err();
    assert!(matches!(full, PrintError::Output { kind: std::io::ErrorKind::WriteZero, .. }));
}

#[test]
fn references_lead_both_ways_and_sections_open_on_the_right() {
    let book = bound(&Design { per_page: Some(1), ..Design::default() }, &classics(5)).unwrap();
    let pages = pages_of(&book);
    let page_with = |text: &str| pages.iter().position(|page| words(page).contains(&text)).unwrap();
    for number in 1..=15 {
        for (noun, other) in [("Puzzle", "Answer"), ("Answer", "Puzzle")] {
            let (label, target) =
                (format!("{noun} {number}"), page_with(&format!("{other} {number}")));
            let page = &pages[page_with(&label)];
            let reference = words(page).into_iter().skip_while(|&text| text != label).nth(1);
            assert_eq!(reference.unwrap(), format!("{other} on page {}", target + 1));
            assert!(page.links.iter().any(|link| link.page == target));
        }
    }
    let targets: Vec<usize> = pages[page_with("Contents")].links.iter().map(|l| l.page).collect();
    let headings: Vec<&str> = targets.iter().map(|&page| words(&pages[page])[0]).collect();
    assert_eq!(headings, ["How to play", "Beginner", "Easy", "Medium", "Answers"]);
    assert!(targets[1..].iter().all(|page| page % 2 == 0), "{targets:?}");
}

#[test]
fn the_gutter_is_on_the_side_of_the_binding() {
    let metrics = Metrics::new(&Design { gutter: Some(12.7), ..Design::default() }).unwrap();
    let (right_hand, left_hand) = (metrics.area(0), metrics.area(1));
    assert!((right_hand.left - left_hand.left - 36.0).abs() < 0.01);
    assert!((metrics.page.x - left_hand.right - right_hand.left).abs() < 0.01);
}

#[test]
fn a_worksheet_is_one_sheet_and_its_key() {
    let sheets =
        |parts| pages_of(&bound(&Design { parts, ..Design::default() }, &classics(1)).unwrap());
    let both = sheets(Parts::WORKSHEET);
    assert_eq!(both.len(), 2);
    assert_eq!(words(&both[0])[..4], ["Name", "Sudoku", "Puzzle 1", "Medium"]);
    let key = sheets(Parts { puzzles: false, page_numbers: true, ..Parts::WORKSHEET });
    assert_eq!(key.len(), 1);
    assert_eq!(words(&key[0]), ["Answers", "Sudoku", "Answer 1", "Answer 2", "Answer 3"]);
}

#[test]
fn a_disguised_copy_is_refused_on_any_layout() {
    for made in variants() {
        let size = made.puzzle.layout().size() as u8;
        let relabel = |&value: &u8| if value == 0 { 0 } else { value % size + 1 };
        let values: Vec<u8> = made.puzzle.values().iter().map(relabel).collect();
        let copy = Puzzle::new(made.puzzle.layout().clone(), &values).unwrap();
        let entries = [made.puzzle, copy].map(|puzzle| checked(puzzle).unwrap());
        assert_eq!(bound(&Design::default(), &entries).unwrap_err(), PrintError::Repeat(0));
    }
}

#[test]
fn a_board_that_is_too_large_is_told_what_would_fit() {
    let mut values = latin::cyclic(25, 1).unwrap().values().to_vec();
    values[0] = 0;
    let entries = [checked(Puzzle::new(Layout::latin(25).unwrap(), &values).unwrap()).unwrap()];
    let message = |design| bound(&design, &entries).unwrap_err().to_string();
    assert_eq!(
        message(Design { per_page: Some(6), ..Design::default() }),
        "a 25x25 puzzle is too large for 6 to a page on A4: it fits at 2 to a page"
    );
    let large = Design { large_print: true, ..Design::default() };
    assert!(message(large).ends_with("in large print: its digits cannot reach 16 pt"));
    assert_sound(&bound(&Design { paper: Paper::A5, ..Design::default() }, &entries).unwrap());
}

#[test]
fn a_faulty_design_is_refused_before_it_has_puzzles() {
    let refusal = |design| Book::new(design).unwrap_err();
    let plain = Design::default;
    assert_eq!(refusal(Design { per_page: Some(3), ..plain() }), PrintError::PerPage(3));
    assert_eq!(refusal(Design { gutter: Some(f32::NAN), ..plain() }), PrintError::Gutter(25.0));
    let title = Some("word ".repeat(50));
    let sheet = Design { title, parts: Parts::WORKSHEET, ..plain() };
    assert_eq!(refusal(sheet), PrintError::TooLong("title"));
    let imprint = Some("line\n".repeat(200));
    assert_eq!(refusal(Design { imprint, ..plain() }), PrintError::TooLong("imprint"));
    let author = Some("数".into());
    assert!(matches!(refusal(Design { author, ..plain() }), PrintError::MissingCharacter { .. }));
    assert_eq!(Book::new(plain()).unwrap().pdf().unwrap_err(), PrintError::Empty);
    assert_eq!(checked("1234341221434321".parse().unwrap()).unwrap_err(), EntryError::Full);
}
