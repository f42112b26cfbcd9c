//! Tests of every technique from the remote pair up.

mod library;
mod patterns;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::board::{Digit, Layout};
use crate::cancel::Cancel;
use crate::format::Alphabet;
use crate::logic::Technique::*;
use crate::logic::cell_set::{Large, Medium, Small};
use crate::logic::finders::find;
use crate::logic::simplest::simplest_step;
use crate::logic::{
    BitGeometry, Board, CellId, CellSet, ENOUGH, Effect, Flow, GO_ON, Level, Pattern, Sink, Step,
    Stop, Technique, TechniqueSet, Want, Workspace, build_step,
};
use crate::random::Random;
use crate::testing::{explainable_layouts, layouts, random_grid, random_puzzle};

const MASTER: [Technique; 6] = [RemotePair, SimpleColoring, XChain, XyChain, ForcingChain, Aic];
const BEYOND: [Technique; 7] =
    [GroupedAic, SueDeCoq, AlsXz, AlsXyWing, DeathBlossom, AlsChain, ForcingNet];

struct Wanting<F>(Want, F);

impl<S: CellSet, F: FnMut(&Effect<S>, &dyn Pattern<S>) -> Flow> Sink<S> for Wanting<F> {
    fn take(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow {
        self.1(effect, pattern)
    }

    fn want(&self) -> Want {
        self.0
    }
}

/// What `inspect` makes of each finding: of the first only, for [`Want::Simplest`].
fn findings<S: CellSet, T>(
    board: &Board<S>,
    technique: Technique,
    want: Want,
    inspect: impl Fn(&Effect<S>, &dyn Pattern<S>) -> T,
) -> Vec<T> {
    let mut found = Vec::new();
    let take = |effect: &Effect<S>, pattern: &dyn Pattern<S>| {
        found.push(inspect(effect, pattern));
        if want == Want::Simplest { ENOUGH } else { GO_ON }
    };
    let _ = find(technique, board, &mut Workspace::default(), &mut Wanting(want, take));
    found
}

fn effects<S: CellSet>(board: &Board<S>, technique: Technique, want: Want) -> Vec<Effect<S>> {
    findings(board, technique, want, |effect, _| *effect)
}

fn steps<S: CellSet>(board: &Board<S>, technique: Technique, want: Want) -> Vec<Step> {
    findings(board, technique, want, |effect, pattern| {
        build_step(technique, board, effect, pattern, &Alphabet::default())
    })
}

fn eliminated<S: CellSet>(effects: &[Effect<S>]) -> BTreeSet<(CellId, Digit)> {
    let each = |(digit, cells): (Digit, S)| cells.iter().map(move |cell| (cell, digit));
    effects.iter().flat_map(Effect::eliminations).flat_map(each).collect()
}

/// Follows the simplest-first path as far as `techniques` go.
fn advance<S: CellSet>(board: &mut Board<S>, techniques: TechniqueSet) {
    let mut work = Workspace::default();
    while let Ok(Some((effect, ()))) = simplest_step(board, &mut work, techniques, |_, _, _| ()) {
        board.apply(&effect);
    }
}

pub(in crate::logic::techniques) fn values(line: &str) -> Vec<u8> {
    let cells = line.bytes().filter(|&symbol| symbol != b'+');
    cells.map(|symbol| symbol.saturating_sub(b'0')).collect()
}

/// Visits up to `count` positions of `layout` that singles and intersections cannot get past.
fn each_stall<S: CellSet>(layout: &Layout, count: usize, mut visit: impl FnMut(&Board<S>, &[u8])) {
    let (geometry, mut random) = (BitGeometry::new(layout), Random::new(4));
    let stalls = (0..12 * count).filter_map(|_| {
        let (puzzle, solution) = random_puzzle(layout, &mut random);
        let mut board = Board::new(&geometry, puzzle.values());
        advance(&mut board, TechniqueSet::up_to(Level::Medium));
        (!board.is_solved()).then_some((board, solution))
    });
    stalls.take(count).for_each(|(board, solution)| visit(&board, solution.values()));
}

/// A board with no givens, on which each cell has its digit of `solution` and a few others.
fn pencil_marks<'a, S: CellSet>(
    geometry: &'a BitGeometry<S>,
    solution: &[u8],
    most_extra: usize,
    random: &mut Random,
) -> Board<'a, S> {
    let mut board = Board::new(geometry, &vec![0; solution.len()]);
    for (cell, &value) in solution.iter().enumerate() {
        let mut others: Vec<Digit> = board.digits().filter(|digit| digit.get() != value).collect();
        random.shuffle(&mut others);
        for &digit in &others[1 + random.below(most_extra)..] {
            board.eliminate(digit, S::single(CellId::new(cell)));
        }
    }
    board
}

/// A solution of a board with square boxes of this side.
fn patterned_solution(side: usize) -> Vec<u8> {
    let size = side * side;
    let value = |cell: usize| (cell / size * side + cell / size / side + cell) % size + 1;
    (0..size * size).map(|cell| value(cell) as u8).collect()
}

/// Checks the effect and every link of `step` against `solution`.
pub(in crate::logic::techniques) fn assert_sound<S: CellSet>(
    board: &Board<S>,
    step: &Step,
    solution: &[u8],
) {
    let index = |cell| board.geometry().layout().index_of(cell).unwrap();
    let holds = |cell, digit: Digit| solution[index(cell)] == digit.get();
    assert!(step.placements.iter().all(|at| holds(at.cell, at.digit)), "{step}");
    for at in &step.eliminations {
        assert!(!holds(at.cell, at.digit), "{step}");
        assert!(board.places(at.digit).contains(CellId::new(index(at.cell))), "{step}");
    }
    // The strong links of a net hold only under its assumption.
    for link in step.links.iter().filter(|link| step.technique != ForcingNet || !link.strong) {
        let ends = [&link.from, &link.to].map(|end| end.cells.iter().any(|&c| holds(c, end.digit)));
        assert!(ends.contains(&link.strong), "{link:?} of {step}");
    }
    assert!(!step.candidates.is_empty() && step.text.ends_with('.'), "{step}");
}

fn check_soundness(stalls_of_each_layout: usize) {
    let mut used = BTreeSet::new();
    for layout in layouts() {
        each_stall::<Small>(&layout, stalls_of_each_layout, |board, solution| {
            for technique in MASTER.into_iter().chain(BEYOND) {
                let simplest = steps(board, technique, Want::Simplest);
                let every = steps(board, technique, Want::Every);
                // A grouped chain through sets yields to the simpler set techniques.
                let yields = technique == GroupedAic && simplest.is_empty();
                assert!(
                    yields || simplest.is_empty() == every.is_empty(),
                    "{technique} {layout:?}"
                );
                for step in simplest.iter().chain(&every) {
                    assert_sound(board, step, solution);
                    used.insert(technique);
                }
            }
        });
    }
    // Remote pairs and Sue de Coq are too rare to count on.
    used.extend([RemotePair, SueDeCoq]);
    assert_eq!(used, MASTER.into_iter().chain(BEYOND).collect());
}

#[test]
fn every_step_is_sound_on_every_layout() {
    check_soundness(2);
}

#[test]
#[ignore = "takes minutes"]
fn every_step_is_sound_on_many_positions() {
    check_soundness(40);
}

#[test]
fn steps_are_sound_on_large_boards() {
    fn check<S: CellSet>(side: usize) {
        let (geometry, solution) = (
            BitGeometry::<S>::new(&Layout::sudoku(side * side).unwrap()),
            patterned_solution(side),
        );
        let board = pencil_marks(&geometry, &solution, 3, &mut Random::new(5));
        let techniques = MASTER.into_iter().chain(BEYOND);
        let found: Vec<Step> = techniques.flat_map(|t| steps(&board, t, Want::Simplest)).collect();
        found.iter().for_each(|step| assert_sound(&board, step, &solution));
        assert!(found.len() >= 8, "{}", found.len());
    }
    check::<Medium>(4);
    check::<Large>(5);
}

/// The candidates that lead to their own removal, by a plain search over the definition of a chain.
fn self_refuting<S: CellSet>(board: &Board<S>) -> BTreeSet<(CellId, Digit)> {
    let geometry = board.geometry();
    let excluded = |(cell, digit): (CellId, Digit)| {
        let mates = (board.candidates(cell) - digit.into()).iter().map(move |mate| (cell, mate));
        mates.chain(
            (geometry.peers(cell) & board.places(digit)).iter().map(move |peer| (peer, digit)),
        )
    };
    let partners = |(cell, digit): (CellId, Digit)| {
        let mates = board.candidates(cell) - digit.into();
        let in_house = geometry.houses_of(cell).filter_map(move |house| {
            Some((((geometry.house(house) & board.places(digit)) - S::single(cell)).only()?, digit))
        });
        mates.iter().filter(move |_| mates.len() == 1).map(move |mate| (cell, mate)).chain(in_house)
    };
    let refutes_itself = |&start: &(CellId, Digit)| {
        let (mut off, mut on) = (BTreeSet::new(), vec![start]);
        while let Some(true_one) = on.pop() {
            on.extend(excluded(true_one).filter(|&lost| off.insert(lost)).flat_map(partners));
        }
        off.contains(&start)
    };
    let all = board.digits().flat_map(|d| board.places(d).iter().map(move |cell| (cell, d)));
    all.filter(refutes_itself).collect()
}

#[test]
fn chains_are_complete_and_include_the_other_master_techniques() {
    fn check<S: CellSet>(board: &Board<S>) {
        let expected = self_refuting(board);
        assert_eq!(eliminated(&effects(board, Aic, Want::Effects)), expected);
        assert_eq!(effects(board, Aic, Want::Simplest).is_empty(), expected.is_empty());
        for technique in MASTER {
            assert!(eliminated(&effects(board, technique, Want::Effects)).is_subset(&expected));
        }
    }
    for layout in explainable_layouts() {
        each_stall::<Small>(&layout, 3, |board, _| check(board));
    }
    // This has more candidates than are followed at once.
    let (layout, mut random) = (Layout::classic(), Random::new(6));
    let solution = random_grid(&layout, &mut random);
    check(&pencil_marks(&BitGeometry::<Small>::new(&layout), solution.values(), 6, &mut random));
}

#[test]
fn the_simplest_chain_is_a_shortest_one() {
    let length = |step: &Step| step.links.iter().filter(|link| link.strong).count();
    let mut compared = 0;
    each_stall::<Small>(&Layout::classic(), 10, |board, _| {
        for technique in [XChain, XyChain, Aic] {
            let shortest = steps(board, technique, Want::Every).iter().map(length).min();
            assert_eq!(steps(board, technique, Want::Simplest).first().map(length), shortest);
            compared += usize::from(shortest.is_some());
        }
    });
    assert!(compared > 10);
}

#[test]
fn long_searches_stop_when_cancelled() {
    let geometry = BitGeometry::<Large>::new(&Layout::sudoku(25).unwrap());
    let board = pencil_marks(&geometry, &patterned_solution(5), 3, &mut Random::new(7));
    for technique in [XyChain, ForcingChain, Aic].into_iter().chain(BEYOND) {
        let polls = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&polls);
        let cancel = Cancel::when(move || counter.fetch_add(1, Ordering::Relaxed) == 2);
        let mut sink = Wanting(Want::Every, |_: &Effect<Large>, _: &dyn Pattern<Large>| GO_ON);
        let flow =
            find(technique, &board, &mut Workspace { cancel, ..Default::default() }, &mut sink);
        assert_eq!(flow, ControlFlow::Break(Stop::Cancelled), "{technique}");
        assert_eq!(polls.load(Ordering::Relaxed), 3, "{technique}");
    }
}
