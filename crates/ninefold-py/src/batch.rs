//! Many puzzles at once, straight from and into NumPy's memory.

use std::num::NonZeroUsize;

use ninefold::{Cancel, Layout, Puzzle, Solver};
use ninefold_protocol::{Failure, Order, Run, Stated};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::{refusal, start};

/// Enough classic puzzles to keep the lanes full, and few enough for the cache.
const MOST_CLASSIC_IN_A_PIECE: usize = 4096;
/// Other boards are solved one by one, and some take far longer than others.
const MOST_OTHERS_IN_A_PIECE: usize = 16;
const MOST_GENERATED_IN_A_PIECE: usize = 512;
/// More threads than this only cost memory.
const MAX_THREADS: usize = 1024;

const OWN_RULES: &str =
    "an array cannot hold each puzzle's own regions or clues: use generate_many";

type Bytes<'py> = Bound<'py, PyArray1<u8>>;

#[derive(Deserialize)]
struct SolveOptions {
    stated: Stated,
    threads: Option<NonZeroUsize>,
}

#[derive(Deserialize)]
struct GenerateOptions {
    order: Order,
    threads: Option<NonZeroUsize>,
}

/// Counts the solutions of each board up to `limit`, and writes the first unless `solutions` is empty.
#[pyfunction]
pub fn solve_batch(
    py: Python<'_>,
    options: &str,
    boards: PyReadonlyArray1<'_, u8>,
    size: usize,
    limit: u8,
    mut counts: PyReadwriteArray1<'_, u8>,
    mut solutions: PyReadwriteArray1<'_, u8>,
) -> PyResult<()> {
    let (SolveOptions { stated, threads }, watch) = start(options)?;
    let rules = stated.checked().map_err(refusal)?.rules;
    let layout = rules.layout_of_size(size).map_err(Failure::invalid).map_err(refusal)?;
    let threads = thread_count(threads);
    let (boards, counts) = (boards.as_slice()?, counts.as_slice_mut()?);
    let most = if layout.is_classic() { MOST_CLASSIC_IN_A_PIECE } else { MOST_OTHERS_IN_A_PIECE };
    let (rows, cells) = (piece_size(counts.len(), threads, most), layout.cell_count());
    let mut solutions = solutions.as_slice_mut()?.chunks_mut(rows * cells);
    let pieces = boards.chunks(rows * cells).zip(counts.chunks_mut(rows)).enumerate();
    let pieces = pieces.map(|(number, (boards, counts))| {
        let solutions = solutions.next().unwrap_or_default();
        Piece { first_row: number * rows, boards, counts, solutions }
    });
    watch.share(py, threads, pieces, |cancel| {
        let (mut solver, layout) = (Solver::new().with_cancel(cancel.clone()), &layout);
        move |piece: Piece<'_>| piece.solve(&mut solver, layout, limit.into())
    })
}

fn thread_count(wanted: Option<NonZeroUsize>) -> usize {
    let wanted = wanted.or_else(|| std::thread::available_parallelism().ok());
    wanted.map_or(1, NonZeroUsize::get).min(MAX_THREADS)
}

/// Several pieces for each thread, so that they end together.
fn piece_size(rows: usize, threads: usize, most: usize) -> usize {
    const PIECES_FOR_A_THREAD: usize = 4;
    const LARGEST_TO_SMALLEST: usize = 64;
    let pieces = if threads == 1 { 1 } else { PIECES_FOR_A_THREAD * threads };
    rows.div_ceil(pieces).clamp(most.div_ceil(LARGEST_TO_SMALLEST), most)
}

struct Piece<'a> {
    first_row: usize,
    boards: &'a [u8],
    counts: &'a mut [u8],
    solutions: &'a mut [u8],
}

impl Piece<'_> {
    fn solve(self, solver: &mut Solver, layout: &Layout, limit: u64) -> Result<(), Failure> {
        let mut solutions = self.solutions.chunks_mut(layout.cell_count());
        let mut write = |solution: Option<&[u8]>| {
            if let (Some(place), Some(solution)) = (solutions.next(), solution) {
                place.copy_from_slice(solution);
            }
        };
        if layout.is_classic() {
            let solved = solver.solve_batch(self.boards.as_chunks().0, limit);
            // A batch that fails is asked again board by board, which names the cause.
            if let Ok(solved) = solved {
                for (count, solved) in self.counts.iter_mut().zip(&solved) {
                    *count = solved.count() as u8;
                    write(solved.solution().map(|values| &values[..]));
                }
                return Ok(());
            }
        }
        let boards = self.boards.chunks(layout.cell_count()).zip(self.counts);
        for (row, (board, count)) in (self.first_row..).zip(boards) {
            let in_row = |failure: Failure| failure.within(format_args!("row {row}"));
            let puzzle =
                Puzzle::new(layout.clone(), board).map_err(Failure::invalid).map_err(in_row)?;
            let grids = solver.solutions(&puzzle, limit).map_err(Failure::from).map_err(in_row)?;
            *count = grids.len() as u8;
            write(grids.first().map(|grid| grid.values()));
        }
        Ok(())
    }
}

/// Returns the size of the board, the puzzles and their solutions, each end to end.
#[pyfunction]
pub fn generate_batch<'py>(
    py: Python<'py>,
    options: &str,
) -> PyResult<(usize, Bytes<'py>, Bytes<'py>)> {
    let (GenerateOptions { order, threads }, watch) = start(options)?;
    let (run, threads) = (batch_run(order).map_err(refusal)?, thread_count(threads));
    let (layout, count) = (&run.recipe.layout, run.indices.end - run.indices.start);
    // Through Python, so that too large a count is a MemoryError.
    let zeros = || -> PyResult<Bytes<'py>> {
        let length = u128::from(count) * layout.cell_count() as u128;
        Ok(py.import("numpy")?.call_method1("zeros", (length, "uint8"))?.cast_into()?)
    };
    let (puzzles, solutions) = (zeros()?, zeros()?);
    let (mut puzzle_cells, mut solution_cells) = (puzzles.readwrite(), solutions.readwrite());
    let (rows, cells) =
        (piece_size(count as usize, threads, MOST_GENERATED_IN_A_PIECE), layout.cell_count());
    let pieces = puzzle_cells.as_slice_mut()?.chunks_mut(rows * cells);
    let pieces = pieces.zip(solution_cells.as_slice_mut()?.chunks_mut(rows * cells)).enumerate();
    watch.share(py, threads, pieces, |cancel| {
        let (run, cancel) = (&run, cancel.clone());
        move |(number, (puzzles, solutions)): (usize, (&mut [u8], &mut [u8]))| {
            let first = run.indices.start + (number * rows) as u64;
            let mut generator = run.generator(&cancel)?;
            let made = generator.puzzles(first..first + (puzzles.len() / cells) as u64);
            let places = puzzles.chunks_mut(cells).zip(solutions.chunks_mut(cells));
            for (made, (puzzle, solution)) in made.zip(places) {
                let made = made?;
                if made.puzzle.layout() != &run.recipe.layout {
                    return Err(Failure::invalid(OWN_RULES));
                }
                puzzle.copy_from_slice(made.puzzle.values());
                solution.copy_from_slice(made.solution.values());
            }
            Ok(())
        }
    })?;
    drop((puzzle_cells, solution_cells));
    Ok((layout.size(), puzzles, solutions))
}

/// Refuses what it can before any memory is taken.
fn batch_run(order: Order) -> Result<Run, Failure> {
    let run = order.checked()?;
    if run.recipe.jigsaw {
        return Err(Failure::invalid(OWN_RULES));
    }
    run.generator(&Cancel::never())?;
    Ok(run)
}
