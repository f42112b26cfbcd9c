//! What the tests share: puzzles of each variant, and the geometry of a display list.

use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::generate::{Generated, Generator, Recipe};
use ninefold::logic::Level;
use ninefold::{Cancel, Layout, Puzzle, RuleKind, Rules, Solver};

use crate::canvas::{Canvas, Item, Text};
use crate::path::{Rect, Segment};

pub(crate) fn made(layout: Layout, level: Option<Level>, count: u64) -> Vec<Generated> {
    let mut recipe = Recipe::default();
    (recipe.layout, recipe.level) = (layout, level);
    Generator::new(&recipe, 7).unwrap().puzzles(0..count).map(Result::unwrap).collect()
}

/// One puzzle of each kind of board.
pub(crate) fn variants() -> Vec<Generated> {
    let layouts = [
        Layout::sudoku(4).unwrap(),
        Layout::latin(5).unwrap(),
        Layout::jigsaw("AAAB CABB CCDB CDDD").unwrap(),
        Layout::sudoku(6).unwrap().with_diagonals(),
        Layout::classic(),
        Layout::classic().with_diagonals().with_windows().unwrap(),
    ];
    layouts.into_iter().flat_map(|layout| made(layout, None, 1)).collect()
}

/// A 9x9 puzzle with one blank for each rule that needs no clues, and can stand on its own.
pub(crate) fn puzzles_with_unseen_rules() -> Vec<Puzzle> {
    let puzzle = |kind| {
        let mut rules = Rules::default();
        rules.add(kind).ok()?;
        let layout = rules.layout().unwrap();
        layout.constraints().first()?;
        let grid = Solver::new().first_solution(&Puzzle::empty(layout.clone())).unwrap()?;
        let mut values = grid.values().to_vec();
        values[0] = 0;
        Some(Puzzle::new(layout, &values).unwrap())
    };
    let puzzles: Vec<Puzzle> = RuleKind::all().filter_map(puzzle).collect();
    assert!(!puzzles.is_empty());
    puzzles
}

/// Cancels the work once it has asked `count` times.
pub(crate) fn cancel_after(count: usize) -> Cancel {
    let asked = AtomicUsize::new(0);
    Cancel::when(move || asked.fetch_add(1, Ordering::Relaxed) >= count)
}

pub(crate) fn texts(canvas: &Canvas) -> impl Iterator<Item = &Text> {
    canvas.items.iter().filter_map(|(_, item)| match item {
        Item::Text(text) if text.run.ink.is_some() => Some(text),
        _ => None,
    })
}

pub(crate) fn ink(text: &Text) -> Rect {
    let ink = text.run.ink.unwrap();
    let corner = text.origin + crate::path::point(ink.left, ink.top) * text.size;
    Rect::new(corner, ink.width() * text.size, ink.height() * text.size)
}

/// Panics if anything reaches outside `limits`, or if one text touches another.
#[track_caller]
pub(crate) fn assert_tidy(canvas: &Canvas, limits: Rect, context: &str) {
    let inks: Vec<_> = texts(canvas).map(|text| (ink(text), &text.run.text)).collect();
    let ends = canvas.items.iter().flat_map(|(_, item)| match item {
        Item::Fill(path) | Item::Stroke(path, _) => &path.0[..],
        Item::Text(_) | Item::Picture(..) => &[],
    });
    let ends = ends.filter_map(|segment| match *segment {
        Segment::Move(at) | Segment::Line(at) | Segment::Cubic(_, _, at) => Some(at),
        Segment::Close => None,
    });
    let all = ends.map(|at| Rect::around(at, 0.0)).chain(inks.iter().map(|(ink, _)| *ink));
    let reach = all.fold(limits, Rect::union);
    let excess = reach.width() + reach.height() - limits.width() - limits.height();
    // The hook of a J hangs a little outside its line.
    assert!(excess < 2.0, "{context}: {reach:?} is outside {limits:?}");
    for (nth, (one, words)) in inks.iter().enumerate() {
        for (other, other_words) in &inks[..nth] {
            let both = one.union(*other);
            let is_apart = both.width() >= one.width() + other.width()
                || both.height() >= one.height() + other.height();
            assert!(is_apart, "{context}: '{words}' touches '{other_words}'");
        }
    }
}
