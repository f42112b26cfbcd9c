//! Variants, for every kind in the table.

use super::{made, rating, recipe};
use crate::board::{Place, Spread};
use crate::generate::{GenerateError, Generator, Recipe, Symmetry};
use crate::logic::{Level, Technique};
use crate::search::reference;
use crate::{Boxes, Cell, Constraint, Puzzle, RuleKind, Rules, Solver};

/// The recipe that `--variant names` states.
pub(super) fn variant(names: &str, size: usize, level: Option<Level>) -> Recipe {
    let kinds: Vec<RuleKind> =
        names.split(',').flat_map(|name| RuleKind::all_named(name).unwrap()).collect();
    let rules = Rules { size: (size != 9).then_some(size), ..Rules::default() };
    Recipe { level, ..Recipe::new(&rules, &kinds, None).unwrap() }
}

/// The recipe's first puzzle, checked to have its level and to need each of its rules.
#[track_caller]
pub(super) fn checked(recipe: &Recipe) -> Puzzle {
    let puzzle = made(recipe, 1).remove(0).puzzle;
    let name = format!("{:?} {:?}", recipe.variants, recipe.level);
    assert!(recipe.level.is_none_or(|level| rating(&puzzle).level == level), "{name}");
    for &kind in &recipe.variants {
        assert!(puzzle.layout().kinds().contains(&kind), "{name}");
        if let Some(looser) = puzzle.layout().without(kind) {
            let looser = Puzzle::new(looser, puzzle.values()).unwrap();
            assert_eq!(Solver::new().count(&looser, 2), Ok(2), "{name} without {kind}");
        }
    }
    puzzle
}

fn is_line(clue: &Constraint) -> bool {
    matches!(clue.place(), Place::Line | Place::DirectedLine | Place::Arrow)
}

/// No two lines share a cell or cross, and each goes from cell to touching cell.
#[track_caller]
fn assert_lines_are_clear(puzzle: &Puzzle) {
    let (mut cells, mut middles) = (Vec::<Cell>::new(), Vec::new());
    for line in puzzle.layout().constraints().iter().filter(|clue| is_line(clue)) {
        cells.extend(line.cells.iter().chain(&line.partners));
        for step in line.cells.windows(2) {
            let (rows, cols) = ([step[0].row(), step[1].row()], [step[0].col(), step[1].col()]);
            assert_eq!(rows[0].abs_diff(rows[1]).max(cols[0].abs_diff(cols[1])), 1, "{line}");
            middles.push((rows[0] + rows[1], cols[0] + cols[1]));
        }
    }
    let counts = (cells.len(), middles.len());
    cells.sort_unstable();
    cells.dedup();
    middles.sort_unstable();
    middles.dedup();
    assert_eq!((cells.len(), middles.len()), counts, "{:?}", puzzle.layout());
}

#[test]
fn every_kind_makes_a_puzzle_that_needs_it() {
    for kind in RuleKind::all() {
        let mut recipe = Recipe::from(Level::Easy);
        recipe.add(kind).unwrap();
        let stored = serde_json::to_string(&recipe).unwrap();
        assert_eq!(super::recipe(&stored), recipe);
        assert_lines_are_clear(&checked(&recipe));
    }
}

#[test]
fn the_plain_solver_finds_a_small_puzzle_of_each_kind_unique() {
    for kind in RuleKind::all().filter(|kind| kind.has_clues() && kind.proposal().is_some()) {
        let puzzle = checked(&variant(kind.name(), 6, Some(Level::Beginner)));
        let allowed = crate::board::sealed::Parts::allowed(&puzzle);
        assert_eq!(reference::solutions(puzzle.layout(), &allowed, 2).len(), 1, "{kind}");
    }
}

#[test]
fn each_level_is_reached() {
    for level in Level::ALL {
        for names in ["killer", "thermo", "anti-knight"] {
            checked(&variant(names, 9, Some(level)));
        }
    }
}

#[test]
fn a_mix_needs_each_of_its_rules_in_whatever_order_they_are_named() {
    for names in
        ["killer,thermo", "arrow,kropki,anti-king", "whispers,renban,diagonal", "xv,jigsaw"]
    {
        let puzzle = checked(&variant(names, 9, Some(Level::Medium)));
        assert_lines_are_clear(&puzzle);
        let backwards = names.rsplit(',').collect::<Vec<_>>().join(",");
        assert_eq!(made(&variant(&backwards, 9, Some(Level::Medium)), 1)[0].puzzle, puzzle);
    }
}

#[test]
fn cages_tile_the_board_in_its_symmetry_with_no_givens() {
    for &symmetry in &[Symmetry::Rotate180, Symmetry::None, Symmetry::Mirror, Symmetry::Rotate90] {
        let recipe = variant("killer", 9, Some(Level::Hard));
        let puzzle = checked(&Recipe { symmetry: Some(symmetry), ..recipe });
        let (layout, cages) = (puzzle.layout(), puzzle.layout().constraints());
        assert_eq!(puzzle.clue_count(), 0);
        let mut cells: Vec<Cell> = cages.iter().flat_map(|cage| cage.cells.clone()).collect();
        cells.sort_unstable();
        assert!(cells.into_iter().eq(layout.cells()));
        for cage in cages.iter().filter(|cage| cage.cells() != [Cell::new(4, 4)]) {
            assert!((2..=5).contains(&cage.cells.len()), "{cage}");
            let mut reached = vec![layout.index(cage.cells[0])];
            for _ in 1..cage.cells.len() {
                reached.extend(reached.clone().into_iter().flat_map(|it| layout.neighbours(it)));
                reached.retain(|&cell| cage.cells.contains(&layout.cell(cell)));
            }
            assert!(cage.cells.iter().all(|&cell| reached.contains(&layout.index(cell))), "{cage}");
            for turn in symmetry.turns() {
                let mut image: Vec<Cell> =
                    cage.cells.iter().map(|&it| turn.cell(layout, it)).collect();
                image.sort_unstable();
                assert!(cages.iter().any(|other| other.cells() == image), "{symmetry}: {cage}");
            }
        }
    }
}

#[test]
fn givens_and_lines_have_the_symmetry() {
    for &symmetry in Symmetry::ALL {
        let recipe = Recipe { symmetry: Some(symmetry), ..variant("renban", 9, Some(Level::Easy)) };
        let puzzle = checked(&recipe);
        assert!(symmetry.holds(&puzzle), "{symmetry}");
        let mut on_lines = vec![0; 81];
        for &cell in puzzle.layout().constraints().iter().flat_map(Constraint::cells) {
            on_lines[puzzle.layout().index(cell)] = 1;
        }
        assert!(symmetry.holds_for(&on_lines, 9), "{symmetry}");
    }
}

#[test]
fn calcudoku_and_futoshiki_have_no_boxes_unless_they_are_asked_for() {
    for names in ["calcudoku", "futoshiki"] {
        assert_eq!(*checked(&variant(names, 6, Some(Level::Medium))).layout().boxes(), Boxes::None);
    }
    let rules = Rules { box_shape: Some("2x3".into()), ..Rules::default() };
    let boxed = Recipe::new(&rules, &["calcudoku".parse().unwrap()], None).unwrap();
    assert_eq!(checked(&boxed).layout().boxes(), rules.layout().unwrap().boxes());
}

#[test]
fn a_rule_that_all_clues_are_given_gets_them() {
    for rule in RuleKind::all() {
        if let Some(Spread::AllOf(kind)) = rule.proposal().map(|(_, proposal)| proposal.spread) {
            let alone = checked(&variant(rule.name(), 6, None));
            assert_eq!(alone.layout().kinds(), [kind, rule]);
            assert_eq!(made(&variant(&format!("{kind},{rule}"), 6, None), 1)[0].puzzle, alone);
        }
    }
}

#[test]
fn the_other_conditions_combine_with_a_rule() {
    for names in ["anti-knight", "odd-even"] {
        let with = |rest: &str| {
            let Recipe { layout, variants, .. } = variant(names, 9, None);
            checked(&Recipe { layout, variants, ..recipe(rest) })
        };
        assert_eq!(with(r#"{"clues":{"start":50,"end":50}}"#).clue_count(), 50);
        let needs = with(r#"{"needs":"naked-pair"}"#);
        assert!(rating(&needs).techniques.contains_key(&Technique::NakedPair));
        let minimal = with(r#"{"minimal":true}"#);
        for cell in (0..81).filter(|&cell| minimal.values()[cell] != 0) {
            let mut looser = minimal.clone();
            looser.values_mut()[cell] = 0;
            assert_eq!(Solver::new().count(&looser, 2), Ok(2));
        }
        let pattern = "x..".repeat(3) + &".x.".repeat(3) + &"..x".repeat(3);
        let patterned = with(&format!(r#"{{"pattern":"{}"}}"#, pattern.repeat(3)));
        let cells = patterned.values().iter().zip(pattern.bytes().cycle());
        assert!(cells.clone().all(|(&digit, symbol)| (digit != 0) == (symbol == b'x')));
        let jigsaw = with(r#"{"jigsaw":true,"level":"easy"}"#);
        assert!(matches!(jigsaw.layout().boxes(), Boxes::Regions(_)));
        assert_eq!(Rules::from(jigsaw.layout()).layout().as_ref(), Ok(jigsaw.layout()));
    }
}

#[test]
fn rules_without_a_grid_say_so() {
    for jigsaw in [false, true] {
        let rules = r#"{"size":4,"diagonal":true,"constraints":[{"kind":"anti-knight"}]}"#;
        let recipe = Recipe { jigsaw, ..recipe(&format!(r#"{{"rules":{rules}}}"#)) };
        assert_eq!(Generator::new(&recipe, 1).unwrap().puzzle(0), Err(GenerateError::NoSolution));
    }
}

#[test]
fn a_recipe_out_of_reach_says_what_was_missing() {
    let mut generator = Generator::new(&variant("odd-even", 4, Some(Level::Extreme)), 1).unwrap();
    let reason = generator.puzzle(0).unwrap_err().to_string();
    assert!(reason.ends_with("the puzzles were easier than extreme"), "{reason}");
}

#[test]
fn a_board_that_cannot_have_a_rule_is_refused_with_the_reason() {
    for (names, size, reason) in [
        ("killer", 25, "up to 16 digits"),
        ("thermo", 3, "at least 4x4"),
        ("entropic", 8, "three equal classes"),
        ("pill-arrow", 12, "must end at 9"),
        ("region-sum,no-boxes", 9, "no boxes"),
        ("disjoint,jigsaw", 9, "rectangular boxes"),
        ("samurai,sandwich", 9, "a whole row or column"),
        ("samurai,jigsaw", 9, "cannot be a jigsaw"),
        ("killer,calcudoku", 9, "would each fill the board"),
    ] {
        let refusal = Generator::new(&variant(names, size, None), 1).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{names}: {refusal}");
    }
}
