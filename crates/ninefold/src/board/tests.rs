use super::*;
use crate::testing::layouts;

fn rules(json: &str) -> Result<Layout, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

#[test]
fn every_house_is_whole_and_every_layout_survives_json() {
    let large =
        [Layout::sudoku(64), Layout::latin(100), Layout::sudoku(16).unwrap().with_windows()];
    for layout in layouts().into_iter().chain(large.map(Result::unwrap)) {
        for house in layout.houses() {
            let cells = layout.cells_of(house);
            assert_eq!(cells.len(), layout.size(), "{house}");
            assert!(
                cells.is_sorted_by(|a, b| a < b)
                    && layout.index_of(cells[cells.len() - 1]).is_some()
            );
        }
        assert_eq!(rules(&serde_json::to_string(&layout).unwrap()), Ok(layout));
    }
}

#[test]
fn boxes_are_the_squarest_and_windows_keep_off_the_edge() {
    for (size, height, width) in [(4, 2, 2), (6, 2, 3), (12, 3, 4), (18, 3, 6)] {
        assert_eq!(Layout::sudoku(size).unwrap().boxes(), &Boxes::Rectangles { height, width });
    }
    assert_eq!(Layout::sudoku(7), Layout::latin(7));
    assert_eq!(Layout::sudoku(6).unwrap().cells_of(House::Box(3))[0], Cell::new(2, 3));
    let windoku = Layout::classic().with_windows().unwrap();
    let corners: Vec<String> =
        (0..4).map(|n| windoku.cells_of(House::Window(n))[0].to_string()).collect();
    assert_eq!(corners, ["r2c2", "r2c6", "r6c2", "r6c6"]);
    assert_eq!(Geometry::new(&Layout::classic()).peers(40).len(), 20);
}

#[test]
fn bad_rules_name_their_cause() {
    for (json, cause) in [
        (r#"{"size":0}"#, "1 to 64"),
        (r#"{"size":101,"latin":true}"#, "1 to 100"),
        (r#"{"box":"3by3"}"#, "not a box shape"),
        (r#"{"box":"2x3","size":9}"#, "asks for a 6x6 board"),
        (r#"{"box":"3x3","latin":true}"#, "exclude each other"),
        (r#"{"regions":"AAB"}"#, "3 cells"),
        (r#"{"regions":"AAAB"}"#, "region 'A' has 3 cells"),
        (r#"{"regions":"ABBA"}"#, "r2c2 is cut off from r1c1"),
        (r#"{"size":5,"windoku":true}"#, "no room for windows"),
        (r#"{"cages":[]}"#, "unknown field `cages`"),
    ] {
        assert!(rules(json).unwrap_err().contains(cause), "{json}: {:?}", rules(json));
    }
}

#[test]
fn boards_are_checked_when_they_are_built() {
    let layout = Layout::latin(2).unwrap();
    let cause = |values: &[u8]| Grid::new(layout.clone(), values).unwrap_err().to_string();
    assert_eq!(cause(&[1, 2, 2]), "found 3 cells, but the board has 4");
    assert_eq!(cause(&[1, 2, 3, 1]), "r2c1 holds 3, but the digits run from 1 to 2");
    assert_eq!(cause(&[1, 2, 2, 0]), "r2c2 is blank in a grid that should be complete");
    assert_eq!(cause(&[1, 2, 1, 2]), "r1c1 and r2c1 both hold 1 in column 1");
}

#[test]
fn a_position_keeps_givens_entries_and_notes_apart() {
    let puzzle = Puzzle::new(Layout::latin(2).unwrap(), &[1, 0, 0, 0]).unwrap();
    let (given, open, two) = (Cell::new(0, 0), Cell::new(0, 1), Digit::new(2));
    let mut position = Position::from(puzzle.clone());
    assert_eq!(position.set_entry(given, two), Err(BoardError::Given(given)));
    assert!(position.set_entry(open, Digit::new(3)).is_err());
    position.set_notes(open, two.into_iter().collect()).unwrap();
    assert_eq!((position.notes(open).len(), position.entry(open)), (1, None));
    position.set_entry(open, two).unwrap();
    assert_eq!(
        (position.has_notes(), position.entry(open), position.puzzle()),
        (false, two, &puzzle)
    );
    position.set_entry(open, None).unwrap();
    assert_eq!(position, Position::from(puzzle));
}

#[test]
fn a_knights_move_is_a_violation_and_not_a_clash() {
    let layout = Layout::classic().with_constraints(["anti-knight".parse().unwrap()]).unwrap();
    let mut values = [0; 81];
    (values[2], values[13], values[80]) = (5, 5, 5);
    let puzzle = Puzzle::new(layout.clone(), &values).unwrap();
    assert!(!layout.is_classic());
    assert_eq!(puzzle.clash(), None);
    assert_eq!(
        puzzle.violation().unwrap().to_string(),
        "r1c3 and r2c5 both hold 5, and are a knight's move apart"
    );
    assert_eq!(puzzle.conflicts(), [Cell::new(0, 2), Cell::new(1, 4)]);
    assert_eq!(layout.peers()[40].len(), 28);
    assert_eq!(crate::Solver::new().count(&puzzle, 2), Ok(0));
    assert_eq!(crate::Solver::new().count(&Puzzle::empty(layout), 2), Ok(2));
}
