//! A program written against the released libraries. It must build and pass without an edit.

use std::collections::HashSet;
use std::error::Error;

use ninefold::census::Census;
use ninefold::format::{
    Alphabet, Drawing, FileFormat, InputFormat, ReadOptions, Reader, Record, WriteError, numbers,
};
use ninefold::generate::{self, GenerateError, Generator, Recipe, Symmetry};
use ninefold::graph::{Graph, write_cnf, write_dimacs, write_dot};
use ninefold::logic::{
    Explainer, Level, MistakeKind, Technique, TechniqueSet, se_rating, with_candidates,
};
use ninefold::{
    Boxes, Cancel, Cancelled, Cell, Digit, DigitSet, Grid, House, Layout, Position, Puzzle, Rules,
    Solver, Verdict, canon, latin,
};
use ninefold_print::{Book, Design, Entry, Style};

type Checked = Result<(), Box<dyn Error>>;

const HARD: &str =
    "4...5.3...56.192.48......1..78..59...6..2..7...46..12..4......21.347.65...5.6...1";
const SOLUTION: &str =
    "412856397356719284897234516278145963961328475534697128649581732183472659725963841";
const SMALL: &str = "1.3..4.22..3.3..";

// Callers use these in constants, and send these types between threads.
const CLASSIC: Layout = Layout::classic();
const fn measures(layout: &Layout) -> (usize, usize) {
    (layout.size(), layout.cell_count())
}
fn is_shareable<T: Clone + Send + Sync + Eq + std::hash::Hash + std::fmt::Debug>(_: &T) {}
fn is_sendable<T: Send>(_: &T) {}

#[test]
fn boards() -> Checked {
    assert_eq!(measures(&CLASSIC), (9, 81));
    assert_eq!((Layout::MAX_SIZE, Layout::MAX_BOXED_SIZE), (100, 64));
    assert_eq!(Layout::sudoku(6)?, Layout::with_boxes(2, 3)?);
    assert_eq!(Layout::latin(5)?.boxes(), &Boxes::None);
    assert!(matches!(Layout::jigsaw("AAABACBBCCDBCDDD")?.boxes(), Boxes::Regions(_)));
    assert!(Layout::sudoku(101).is_err());

    let layout = Layout::default().with_diagonals().with_windows()?;
    is_shareable(&layout);
    assert!(layout.has_diagonals() && layout.has_windows() && !layout.is_classic());
    assert_eq!(layout.houses().count(), 33);
    assert_eq!(layout.cells_of(House::AntiDiagonal)[0], Cell::new(0, 8));
    assert_eq!(layout.index_of(Cell::new(1, 2)), Some(11));

    let mut rules = Rules::default();
    (rules.diagonal, rules.windoku) = (true, true);
    assert_eq!(rules.layout()?, layout);
    assert_eq!(Layout::try_from(Rules::from(&layout))?, layout);
    let json = r#"{"size":9,"box":"3x3","diagonal":true,"windoku":true}"#;
    assert_eq!(serde_json::to_string(&layout)?, json);
    assert_eq!(serde_json::from_str::<Layout>(json)?, layout);

    let clashing: Puzzle = "11..............".parse()?;
    is_shareable(&clashing);
    let clash = clashing.clash().unwrap();
    assert_eq!((clash.digit.get(), clash.house), (1, House::Row(0)));
    assert_eq!(clash.cells, [Cell::new(0, 0), Cell::new(0, 1)]);
    assert!(Grid::new(Layout::sudoku(4)?, &[1; 16]).is_err());
    assert!(Puzzle::new(Layout::sudoku(4)?, &[5; 16]).is_err());
    Ok(())
}

#[test]
fn solving() -> Checked {
    let (puzzle, mut solver) = (HARD.parse::<Puzzle>()?, Solver::new());
    is_sendable(&solver);
    match solver.solve(&puzzle)? {
        Verdict::Unique(grid) => assert_eq!(grid.to_string(), SOLUTION),
        Verdict::None | Verdict::Multiple(..) => panic!("it has one solution"),
    }
    let empty = Puzzle::empty(Layout::sudoku(4)?);
    assert_eq!(solver.count(&empty, 1000)?, 288);
    assert_eq!(solver.solutions(&empty, 3)?.len(), 3);
    assert!(solver.first_solution(&empty)?.is_some());
    let verdicts = solver.solve_each([puzzle.clone(), empty]);
    let names: Vec<_> = verdicts.map(|(_, verdict)| verdict.unwrap().name()).collect();
    assert_eq!(names, ["unique", "multiple"]);

    let boards = [puzzle.values().try_into()?, [0; 81]];
    assert_eq!(solver.count_batch(&boards, 5)?, [1, 5]);
    assert_eq!(solver.solve_batch(&boards, 2)?[0].grid().unwrap().to_string(), SOLUTION);
    let mut stopped = Solver::new().with_cancel(Cancel::when(|| true));
    assert_eq!(stopped.count(&Puzzle::empty(CLASSIC), u64::MAX), Err(Cancelled));
    Ok(())
}

#[test]
fn explaining() -> Checked {
    let (position, mut explainer) = (HARD.parse::<Position>()?, Explainer::new());
    let rating = explainer.rate(&position)?;
    assert_eq!((rating.level, rating.score), (Level::Hard, Some(6300)));
    assert_eq!((rating.minutes, rating.hardest), (Some(11.55), Some(Technique::NakedPair)));
    assert_eq!(se_rating(position.puzzle(), &Cancel::never())?, Some(3.0));
    let explanation = explainer.explain(&position)?;
    assert!(explanation.solved);
    let mut played = with_candidates(&position);
    for step in &explanation.steps {
        played = step.apply(&played)?;
    }
    assert_eq!(played.filled().to_string(), SOLUTION);
    explainer.set_techniques(TechniqueSet::up_to(Level::Easy));
    assert!(!explainer.explain(&position)?.solved);

    let mut game: Position = SMALL.parse()?;
    game.set_entry(Cell::new(0, 1), Digit::new(4))?;
    game.set_notes(Cell::new(0, 3), DigitSet::from(Digit::new(4).unwrap()))?;
    assert_eq!(explainer.hint(&game)?.mistakes[0].kind, MistakeKind::WrongEntry);
    Ok(())
}

#[test]
fn generating() -> Checked {
    assert_eq!(generate::VERSION, 1);
    let made = Generator::new(&Recipe::from(Level::Hard), 5)?.puzzle(0)?;
    assert_eq!(
        (made.puzzle.to_string(), made.solution.to_string()),
        (HARD.into(), SOLUTION.into())
    );

    let mut recipe = Recipe::default();
    (recipe.layout, recipe.symmetry) = (Layout::sudoku(4)?, Some(Symmetry::None));
    let mut forms = HashSet::new();
    let mut generator = Generator::new(&recipe, 1)?;
    for index in 0..50 {
        forms.insert(canon::canonical(generator.grid(index)?.as_puzzle(), &Cancel::never())?);
    }
    assert_eq!(forms.len(), 2);
    let mut stopped = generator.with_cancel(Cancel::when(|| true));
    assert!(matches!(stopped.puzzle(0), Err(GenerateError::Cancelled(_))));
    recipe.clues = Some(0..=1);
    assert!(Generator::new(&recipe, 1).is_err());
    Ok(())
}

#[test]
fn reading_and_writing() -> Checked {
    let mut options = ReadOptions::default();
    (options.format, options.alphabet) = (Some(InputFormat::Line), Alphabet::new("WORD")?);
    let mut reader = Reader::new(&b"W.R..D.OO..R.R.. First\nW.R..D.OO..R.R.\n"[..], options);
    let record: Record = reader.next().unwrap()?;
    assert_eq!((record.line, record.title.as_deref(), record.warning), (1, Some("First"), None));
    assert_eq!(record.position.puzzle().to_string(), SMALL);
    assert_eq!(reader.next().unwrap().unwrap_err().line(), Some(2));
    assert_eq!(numbers(record.position.puzzle()), "1 0 3 0 0 4 0 2 2 0 0 3 0 3 0 0");
    assert_eq!(serde_json::to_string(&record)?.parse::<Record>()?.position, record.position);
    let drawn = Drawing::of_record(&record).ascii().to_string();
    assert_eq!(drawn.parse::<Position>()?, record.position);

    assert_eq!(FileFormat::OpenSudoku.record(&record), Err(WriteError::Size(4)));
    let classic = Record::from(HARD.parse::<Puzzle>()?);
    for format in [FileFormat::Sdk, FileFormat::SimpleSudoku, FileFormat::OpenSudoku] {
        let file = [format.header(), &format.record(&classic)?, format.footer()].concat();
        assert_eq!(file.parse::<Position>()?, classic.position);
    }
    Ok(())
}

#[test]
fn mathematics() -> Checked {
    assert_eq!(Census::new().grids(&Layout::sudoku(6)?)?.to_string(), "28200960");
    assert_eq!(Census::new().reduced_latin_squares(5)?.to_string(), "56");
    assert_eq!(latin::cyclic(3, 1)?.values(), [1, 2, 3, 2, 3, 1, 3, 1, 2]);
    assert_eq!(latin::random(5, 1, 0)?.layout(), latin::orthogonal(5)?[0].layout());

    let puzzle: Puzzle = SMALL.parse()?;
    let (mut dimacs, mut cnf, mut dot) = (Vec::new(), Vec::new(), Vec::new());
    write_dimacs(&puzzle, &mut dimacs)?;
    write_cnf(&puzzle, &mut cnf)?;
    write_dot(&puzzle, &mut dot)?;
    assert!(String::from_utf8(cnf)?.contains("p cnf 64 ") && !dot.is_empty());
    assert!(Graph::read_dimacs(&dimacs[..])?.color(4, &Cancel::never())?.is_some());
    assert_eq!(Graph::from_puzzle(&puzzle).edge_count(), 56);
    assert_eq!(Graph::read_dimacs(&b"p edge 2 1\ne 1 3\n"[..]).unwrap_err().line(), 2);
    Ok(())
}

#[test]
fn printing() -> Checked {
    let record: Record = HARD.parse()?;
    let mut style = Style::default();
    (style.title, style.coordinates) = (Some("Kept".into()), true);
    let drawing = ninefold_print::Drawing::position(&record.position, &style)?;
    assert!(drawing.svg().contains("<svg"));
    assert!(drawing.png(100)?.starts_with(b"\x89PNG"));

    let mut design = Design::default();
    (design.title, design.parts.answers) = (Some("Kept".into()), true);
    let mut book = Book::new(design)?;
    book.add(Entry::checked(&record, &Cancel::never())?)?;
    assert_eq!(book.len(), 1);
    assert!(book.pdf()?.starts_with(b"%PDF"));
    Ok(())
}
