//! Random full grids.

use super::GenerateError;
use super::plan::Plan;
use super::regions;
use super::swaps::swap_digits;
use super::tools::{MICROSECONDS_PER_MILLISECOND, Tools};
use super::verdicts::Verdicts;
use crate::cancel::Cancelled;
use crate::random::Random;
use crate::search::lanes::Goal;
use crate::search::{Outcome, WORK_PER_MILLISECOND};

/// What a try at a grid costs, in gradings, and what drawing regions for it adds.
const STEPS_PER_GRID: u64 = 10;
const STEPS_PER_JIGSAW: u64 = 200;
/// How long one search for a grid may take.
const MILLISECONDS_PER_CELL: u64 = 10;

/// Clues added to three random boxes. More would leave too many starts with no completion.
const EXTRA_CLUES: usize = 6;
/// Enough to remove most of the bias of taking the first completion.
const SWAPS: usize = 24;

/// One try at a full grid, on new regions if the plan wants them. `tools` are left set to its layout.
pub(super) fn any_grid(
    tools: &mut Tools,
    plan: &Plan,
    random: &mut Random,
    work: &mut u64,
) -> Result<Option<Vec<u8>>, GenerateError> {
    let (layout, chosen) = (&plan.board, plan.recipe.solution.as_deref());
    tools.check_cancel()?;
    *work += STEPS_PER_GRID * tools.step_work();
    if plan.recipe.jigsaw {
        *work += STEPS_PER_JIGSAW * tools.step_work();
        let drawn = match chosen {
            Some(grid) => regions::draw_around(layout, grid, random),
            None => regions::draw(layout, &mut tools.solver, random, work)?,
        };
        let Some((jigsaw, grid)) = drawn else { return Ok(None) };
        tools.set_layout(&jigsaw);
        return Ok(Some(grid));
    }
    tools.set_layout(layout);
    if let Some(grid) = chosen {
        return Ok(Some(grid.to_vec()));
    }
    if layout.is_classic() {
        return Ok(Some(classic_grids(tools, std::slice::from_mut(random))?.concat()));
    }
    if !layout.constraints().is_empty() || layout.is_overlapping() {
        return match (Verdicts { solver: &mut tools.solver, work }).random_grid(layout, random)? {
            Outcome::Found(grid) => Ok(Some(grid)),
            Outcome::NoSolution => Err(GenerateError::NoSolution),
            Outcome::Undecided => Ok(None),
        };
    }
    let milliseconds = MILLISECONDS_PER_CELL * layout.cell_count() as u64;
    match tools.solver.random_grid(layout, random, milliseconds * WORK_PER_MILLISECOND)? {
        Outcome::Found(grid) => Ok(Some(grid)),
        Outcome::NoSolution => Err(GenerateError::NoSolution),
        Outcome::Undecided => {
            *work += milliseconds * MICROSECONDS_PER_MILLISECOND;
            Ok(None)
        }
    }
}

/// One classic grid for each stream, which depends on that stream alone.
pub(super) fn classic_grids(
    tools: &mut Tools,
    streams: &mut [Random],
) -> Result<Vec<[u8; 81]>, Cancelled> {
    let mut grids = vec![[0; 81]; streams.len()];
    let mut open: Vec<usize> = (0..streams.len()).collect();
    while !open.is_empty() {
        let starts: Vec<[u8; 81]> = open.iter().map(|&at| random_start(&mut streams[at])).collect();
        tools.solver.search_boards(&starts, Goal::new(1, 1), |nth, tally| {
            if tally.count > 0 {
                grids[open[nth]] = tally.solutions[0];
            }
        })?;
        open.retain(|&at| grids[at][0] == 0);
    }
    for (grid, random) in grids.iter_mut().zip(streams) {
        swap_digits(&tools.geometry, grid, SWAPS, random);
        *grid = shuffled(grid, random);
    }
    Ok(grids)
}

/// The three boxes of a diagonal, which share no line, and a few more clues that clash with none.
fn random_start(random: &mut Random) -> [u8; 81] {
    let mut values = [0; 81];
    let (mut rows, mut columns, mut boxes) = ([0_u16; 9], [0_u16; 9], [0_u16; 9]);
    for corner in [0, 3, 6] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        for (nth, digit) in digits.into_iter().enumerate() {
            let (row, col) = (corner + nth / 3, corner + nth % 3);
            values[row * 9 + col] = digit;
            rows[row] |= 1 << digit;
            columns[col] |= 1 << digit;
        }
    }
    let mut added = 0;
    while added < EXTRA_CLUES {
        let drawn = random.below(81 * 9);
        let (cell, digit) = (drawn / 9, drawn % 9 + 1);
        let (row, col, block) = (cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3);
        if values[cell] == 0 && (rows[row] | columns[col] | boxes[block]) >> digit & 1 == 0 {
            values[cell] = digit as u8;
            for house in [&mut rows[row], &mut columns[col], &mut boxes[block]] {
                *house |= 1 << digit;
            }
            added += 1;
        }
    }
    values
}

/// A random symmetry, which hides where the start's clues stood and which digit the solver tries first.
pub(super) fn shuffled(grid: &[u8; 81], random: &mut Random) -> [u8; 81] {
    let mut lines = || {
        let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random.shuffle(&mut chutes);
        chutes.iter_mut().for_each(|chute| random.shuffle(chute));
        chutes
    };
    let (rows, columns) = (lines(), lines());
    let (rows, columns) = (rows.as_flattened(), columns.as_flattened());
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut digits[1..]);
    let (down, across) = if random.below(2) == 0 { (9, 1) } else { (1, 9) };
    let source = |cell: usize| rows[cell / 9] * down + columns[cell % 9] * across;
    std::array::from_fn(|cell| digits[usize::from(grid[source(cell)])])
}
