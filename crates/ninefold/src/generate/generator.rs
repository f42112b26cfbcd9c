//! From a recipe, a seed and an index to a puzzle.

use std::collections::VecDeque;
use std::fmt;
use std::ops::Range;

use super::attempt::Attempt;
use super::improve::meet_plan;
use super::plan::Plan;
use super::removal::{remove_classic_clues, remove_clues};
use super::streams::Streams;
use super::tools::Tools;
use super::unavoidable::UnavoidableSets;
use super::variant::{self, Shortfall};
use super::{GenerateError, Recipe, RecipeError, chosen_grid, fill};
use crate::board::{Grid, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::Rating;
use crate::random::Random;
use crate::search::Solver;

/// The classic attempts that are made side by side: a few for each lane.
const BATCH: usize = 128;
/// However few puzzles are wanted, a batch has about this many attempts, so that no lane is idle.
const LEAST_BATCH: u64 = 16;
/// The puzzles of a run that are worked on ahead of the one that is due.
const PUZZLES_AHEAD: usize = 4 * BATCH;
/// A batch gives a puzzle one part in this many of the attempts that it is likely to need. So few
/// are made in vain, and a rare recipe finishes one puzzle at a time.
const BATCHES_PER_PUZZLE: u64 = 6;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its place in the run.
    pub index: u64,
    /// The puzzle, which has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Grid,
}

/// Makes puzzles to a [`Recipe`]. Keep one for each thread.
///
/// Puzzle `i` depends only on the recipe, the seed, `i` and [`VERSION`](super::VERSION), so threads
/// or machines can share a run by taking different indices.
///
/// ```
/// use ninefold::generate::{Generator, Recipe};
/// use ninefold::logic::{Explainer, Level};
///
/// let mut generator = Generator::new(&Recipe::from(Level::Hard), 5)?;
/// let third = generator.puzzle(2)?;
/// assert_eq!(Explainer::new().rate(&third.puzzle.clone().into())?.level, Level::Hard);
///
/// let run: Vec<_> = generator.puzzles(0..10).collect::<Result<_, _>>()?;
/// assert_eq!(run[2], third);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    plan: Plan,
    streams: Streams,
    tools: Tools,
    /// Attempts and puzzles so far, which tell how rare the recipe is.
    attempts: u64,
    made: u64,
}

/// The search for one puzzle.
struct PuzzleSearch {
    index: u64,
    attempts: u64,
    work: u64,
    /// The grid that all the attempts at a classic puzzle share.
    grid: Option<[u8; 81]>,
    /// Some unavoidable sets of that grid.
    unavoidable: Option<Box<UnavoidableSets>>,
    /// What was wrong with the best attempt at a variant.
    nearest_miss: Shortfall,
    result: Option<Result<Generated, GenerateError>>,
}

impl Generator {
    /// Refuses a recipe that is known to be impossible.
    pub fn new(recipe: &Recipe, seed: u64) -> Result<Self, RecipeError> {
        let plan = Plan::new(recipe)?;
        let streams = Streams::new(seed, recipe.level);
        let tools = Tools::new(&plan.board, Solver::new());
        Ok(Self { plan, streams, tools, attempts: 0, made: 0 })
    }

    /// Makes the search give up when `cancel` says so.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        let tools = Tools::new(&self.plan.board, self.tools.solver.with_cancel(cancel));
        Self { tools, ..self }
    }

    /// The puzzle at `index` of the run.
    pub fn puzzle(&mut self, index: u64) -> Result<Generated, GenerateError> {
        let mut searches = VecDeque::from([PuzzleSearch::new(index)]);
        self.first_of(&mut searches)
    }

    /// The puzzles at `indices`, in order. This is quicker than a call for each.
    pub fn puzzles(
        &mut self,
        mut indices: Range<u64>,
    ) -> impl Iterator<Item = Result<Generated, GenerateError>> {
        let mut searches = VecDeque::new();
        std::iter::from_fn(move || {
            if searches.front().is_none_or(|first: &PuzzleSearch| first.result.is_none()) {
                let room = PUZZLES_AHEAD.saturating_sub(searches.len());
                searches.extend(indices.by_ref().take(room).map(PuzzleSearch::new));
            }
            if searches.is_empty() { None } else { Some(self.first_of(&mut searches)) }
        })
    }

    /// A random full grid, with no clues removed. Only the recipe's board matters.
    pub fn grid(&mut self, index: u64) -> Result<Grid, GenerateError> {
        let mut search = PuzzleSearch::new(index);
        while search.work <= self.plan.budget {
            let mut random = self.streams.for_grid(index, search.attempts);
            search.attempts += 1;
            if let Some(grid) =
                fill::any_grid(&mut self.tools, &self.plan, &mut random, &mut search.work)?
            {
                return Ok(Grid::from_valid(self.tools.geometry.layout().clone(), &grid));
            }
        }
        Err(GenerateError::OutOfReach)
    }

    /// The ratings of a puzzle that this generator made, with no second proof that it is unique;
    /// `None` for a board too large to rate.
    #[doc(hidden)]
    pub fn rating(&mut self, puzzle: &Puzzle) -> Result<Option<Rating>, Cancelled> {
        self.tools.set_layout(puzzle.layout());
        let (grader, level) = (self.tools.grader.as_mut(), self.plan.recipe.level);
        grader.map(|grader| grader.rating_at(puzzle.values(), level)).transpose()
    }

    fn first_of(
        &mut self,
        searches: &mut VecDeque<PuzzleSearch>,
    ) -> Result<Generated, GenerateError> {
        loop {
            if let Some(result) = searches[0].result.take() {
                searches.pop_front();
                return result;
            }
            let advanced = if self.plan.has_one_puzzle() {
                self.take_the_one_puzzle(&mut searches[0])
            } else if self.plan.is_variant() {
                self.attempt_variant(&mut searches[0])
            } else if self.plan.is_classic() {
                self.attempt_many(searches.make_contiguous())
            } else {
                self.attempt_one(&mut searches[0])
            };
            if let Err(error) = advanced {
                searches[0].result.get_or_insert(Err(error));
            }
        }
    }

    fn attempt_many(&mut self, searches: &mut [PuzzleSearch]) -> Result<(), GenerateError> {
        self.tools.check_cancel()?;
        self.tools.set_layout(&self.plan.recipe.layout);
        let batch = self.next_batch(searches);
        let last_place = batch.last().map_or(0, |&(place, _)| place);
        self.fill_classics(&mut searches[..=last_place])?;
        let start = |&(place, number): &(usize, u64)| {
            let mut random = self.streams.for_clues(searches[place].index, number);
            let mut grid = searches[place].grid.unwrap_or([0; 81]);
            // A pattern leaves no choice of clues, so it is the grid that must change.
            if self.plan.pattern.is_some() {
                grid = fill::shuffled(&grid, &mut random);
            }
            let sets = searches[place].unavoidable.as_deref().unwrap_or(&UnavoidableSets::NONE);
            (Attempt::new(&self.plan, grid.to_vec(), random), sets)
        };
        let attempts = remove_classic_clues(&mut self.tools, &self.plan, batch.iter().map(start))?;
        for ((place, _), attempt) in batch.into_iter().zip(attempts) {
            if searches[place].result.is_none() {
                self.conclude(&mut searches[place], Some(attempt))?;
            }
        }
        Ok(())
    }

    /// The attempts to make next, each as a place in `searches` and its number for that puzzle.
    fn next_batch(&self, searches: &[PuzzleSearch]) -> Vec<(usize, u64)> {
        let open = || searches.iter().enumerate().filter(|(_, search)| search.result.is_none());
        let attempts_per_puzzle = self.attempts / (self.made + 1);
        let to_fill_lanes = LEAST_BATCH / open().count() as u64;
        let share = (attempts_per_puzzle / BATCHES_PER_PUZZLE).max(to_fill_lanes).max(1);
        let attempts = open().flat_map(|(place, search)| {
            (search.attempts..search.attempts + share).map(move |number| (place, number))
        });
        attempts.take(BATCH).collect()
    }

    /// All the attempts at a classic puzzle share one grid, so no level favours a kind of grid.
    fn fill_classics(&mut self, searches: &mut [PuzzleSearch]) -> Result<(), Cancelled> {
        if let Some(chosen) = &self.plan.recipe.solution {
            searches.iter_mut().for_each(|search| search.grid = chosen.first_chunk().copied());
        }
        let without_grid = searches.iter().filter(|search| search.grid.is_none());
        let mut streams: Vec<Random> =
            without_grid.map(|search| self.streams.for_grid(search.index, 0)).collect();
        let grids = fill::classic_grids(&mut self.tools, &mut streams)?;
        for (search, grid) in searches.iter_mut().filter(|search| search.grid.is_none()).zip(grids)
        {
            search.grid = Some(grid);
        }
        for search in searches.iter_mut().filter(|search| search.unavoidable.is_none()) {
            search.unavoidable = search.grid.map(|grid| Box::new(UnavoidableSets::of(&grid)));
        }
        Ok(())
    }

    fn attempt_one(&mut self, search: &mut PuzzleSearch) -> Result<(), GenerateError> {
        let mut random = self.streams.for_grid(search.index, search.attempts);
        let grid = fill::any_grid(&mut self.tools, &self.plan, &mut random, &mut search.work)?;
        let Some(grid) = grid else { return Ok(self.conclude(search, None)?) };
        let attempt = Attempt::new(&self.plan, grid, random);
        let attempt = remove_clues(&mut self.tools, &self.plan, attempt)?;
        Ok(self.conclude(search, Some(attempt))?)
    }

    fn attempt_variant(&mut self, search: &mut PuzzleSearch) -> Result<(), GenerateError> {
        crate::first_load::needs_full_engine();
        let mut random = self.streams.for_grid(search.index, search.attempts);
        search.attempts += 1;
        match variant::attempt(&mut self.tools, &self.plan, &mut random, &mut search.work)? {
            Ok((puzzle, solution)) => {
                search.result = Some(Ok(Generated { index: search.index, puzzle, solution }));
            }
            Err(shortfall) => {
                search.nearest_miss = search.nearest_miss.max(shortfall);
                if search.work >= self.plan.budget {
                    return Err(GenerateError::FellShort(search.nearest_miss.to_string()));
                }
            }
        }
        Ok(())
    }

    fn take_the_one_puzzle(&mut self, search: &mut PuzzleSearch) -> Result<(), GenerateError> {
        let (puzzle, solution) = chosen_grid::only_puzzle(&mut self.tools, &self.plan)?;
        search.result = Some(Ok(Generated { index: search.index, puzzle, solution }));
        Ok(())
    }

    /// Counts an attempt, or the failure to find a grid for one, and ends the search if it is over.
    fn conclude(
        &mut self,
        search: &mut PuzzleSearch,
        attempt: Option<Attempt>,
    ) -> Result<(), Cancelled> {
        if let Some(mut attempt) = attempt {
            let work_left = self.plan.budget.saturating_sub(search.work);
            if meet_plan(&mut self.tools, &self.plan, &mut attempt, work_left)? {
                self.made += 1;
                let layout = self.tools.geometry.layout();
                search.result = Some(Ok(Generated {
                    index: search.index,
                    puzzle: Puzzle::from_valid(layout.clone(), &attempt.values),
                    solution: Grid::from_valid(layout.clone(), &attempt.solution),
                }));
            }
            search.work += attempt.work + std::mem::take(&mut self.tools.rating_work);
        }
        search.attempts += 1;
        self.attempts += 1;
        if search.work >= self.plan.budget {
            search.result.get_or_insert(Err(GenerateError::OutOfReach));
        }
        Ok(())
    }
}

impl PuzzleSearch {
    fn new(index: u64) -> Self {
        Self {
            index,
            attempts: 0,
            work: 0,
            grid: None,
            unavoidable: None,
            nearest_miss: Shortfall::NoGrid,
            result: None,
        }
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { plan, streams: Streams { seed, .. }, .. } = self;
        f.debug_struct("Generator").field("recipe", &plan.recipe).field("seed", seed).finish()
    }
}
