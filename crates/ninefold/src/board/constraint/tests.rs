use super::*;
use crate::cancel::Cancel;
use crate::canon::canonical;
use crate::random::Random;
use crate::testing::{random_clues, random_grid};

fn with(line: &str) -> Result<Layout, LayoutError> {
    Layout::classic().with_constraints([line.parse()?])
}

/// For each kind of constraint, a full grid with a few clues of it.
fn samples() -> impl Iterator<Item = (RuleKind, Puzzle)> {
    let mut random = Random::new(13);
    RuleKind::all().filter(|&kind| Constraint::new(kind).is_ok()).map(move |kind| {
        let grid = random_grid(&Layout::sudoku(6).unwrap(), &mut random);
        let clues = random_clues(kind, &grid, 3, &mut random);
        let layout = grid.layout().clone().with_constraints(clues).unwrap();
        assert_eq!(layout.kinds(), [kind]);
        (kind, Puzzle::new(layout, grid.values()).unwrap())
    })
}

#[test]
fn no_two_kinds_answer_to_one_name() {
    for kind in RuleKind::all() {
        for name in kind.0.aliases.iter().chain([&kind.name()]) {
            assert_eq!(name.parse(), Ok(kind));
            assert_eq!(name.to_uppercase().replace('-', " ").parse(), Ok(kind));
        }
    }
}

#[test]
fn every_kind_reads_back_from_its_line_and_its_json() {
    for (_, puzzle) in samples() {
        for constraint in puzzle.layout().constraints() {
            assert_eq!(constraint.to_string().parse().as_ref(), Ok(constraint));
        }
        let json = serde_json::to_string(puzzle.layout()).unwrap();
        assert_eq!(&serde_json::from_str::<Layout>(&json).unwrap(), puzzle.layout());
    }
}

#[test]
fn a_turned_puzzle_keeps_its_rules_and_its_canonical_form() {
    for (kind, puzzle) in samples() {
        let form = canonical(&puzzle, &Cancel::never());
        let turned: Vec<Puzzle> =
            Turn::ALL.iter().filter_map(|turn| turn.puzzle(&puzzle)).collect();
        assert!(turned.len() == 8 || ["indexer", "pill-arrow"].contains(&kind.name()), "{kind}");
        for turned in turned {
            assert_eq!(turned.violation().is_some(), puzzle.violation().is_some(), "{turned:?}");
            assert_eq!(canonical(&turned, &Cancel::never()), form, "{turned:?}");
        }
    }
}

/// Users store these, so they never change.
#[test]
fn the_written_and_canonical_forms_are_pinned() {
    let lines = [
        "thermo r9c9 r8c8",
        "KILLER 17 R9C8 R9C7",
        "arrow r5c2 r5c3 = r5c1",
        "kropki black 2 r2c1 r1c1",
    ];
    let layout =
        Layout::classic().with_constraints(lines.map(|line| line.parse().unwrap())).unwrap();
    assert_eq!(
        serde_json::to_string(layout.constraints()).unwrap(),
        r#"[{"kind":"arrow","cells":["r5c2","r5c3"],"circle":["r5c1"]},"#.to_owned()
            + r#"{"kind":"killer","value":17,"cells":["r9c7","r9c8"]},"#
            + r#"{"kind":"kropki","sign":"black","cells":["r1c1","r2c1"]},"#
            + r#"{"kind":"thermo","cells":["r9c9","r8c8"]}]"#
    );
    let form = canonical(&Puzzle::empty(layout), &Cancel::never()).unwrap();
    let lines: Vec<String> =
        form.layout().constraints().iter().map(Constraint::to_string).collect();
    assert_eq!(
        lines,
        [
            "arrow r2c5 r3c5 = r1c5",
            "killer 17 r7c1 r8c1",
            "kropki black r1c8 r1c9",
            "thermo r9c1 r8c2"
        ]
    );
}

#[test]
fn a_faulty_clue_is_named_with_its_cause() {
    let faults = [
        ("killer 9 r1c1 r10c1", "r10c1 is off the board"),
        ("killer 9 r0c1", "r0c1 is off the board"),
        ("killer 9 r1c1 r1c1", "r1c1 is in it twice"),
        ("killer nine r1c1", "'nine' is neither a cell nor a number"),
        ("killer 99999999999 r1c1", "99999999999 is too large"),
        ("kropki r1c1 r1c2", "it needs one of white, black"),
        ("kropki white r1c1 r2c2", "it takes two cells that share an edge"),
        ("sandwich 5 r1c1 r1c2", "it takes a whole row or column, in order"),
        ("little-killer r1c2 r2c1", "it needs a number"),
        ("arrow r1c2", "it needs its circle"),
        ("quadruple 10 r1c1 r1c2 r2c1 r2c2", "it lists 10, but the digits run from 1 to 9"),
        ("anti-king r1c1", "it takes no cells"),
        ("thermo 4 r1c1 r1c2", "it takes no such number"),
    ];
    for (line, cause) in faults {
        assert_eq!(with(line).unwrap_err().to_string(), format!("'{line}': {cause}"));
    }
    assert_eq!(with("kakuro 5 r1c1"), Err(LayoutError::UnknownRule("kakuro".into())));
    let many = vec!["anti-king".parse().unwrap(); Constraint::MAX_COUNT + 1];
    assert_eq!(Layout::classic().with_constraints(many), Err(LayoutError::ConstraintCount(2001)));
}

#[test]
fn a_violation_names_the_clue_and_the_digits_that_break_it() {
    let cage = Puzzle::empty(with("killer 12 r1c1 r1c2 r1c3 r2c1 r2c2 r2c3").unwrap());
    assert_eq!(cage.violation().unwrap().to_string(), "no digits can keep the cage of 12 at r1c1");
    let mut values = [0; 81];
    values[..3].copy_from_slice(&[1, 3, 4]);
    let dot = Puzzle::new(with("kropki black r1c1 r1c2").unwrap(), &values).unwrap();
    assert_eq!(dot.violation().unwrap().to_string(), "the dot at r1c1 is broken by r1c1=1 r1c2=3");
    assert_eq!(dot.conflicts(), [Cell::new(0, 0), Cell::new(0, 1)]);
}
