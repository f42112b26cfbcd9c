//! What a picture shows.

use std::num::NonZeroUsize;

use ninefold::format::Record;
use ninefold::logic::{Explainer, LogicError, TechniqueSet, with_candidates};
use ninefold::{Cancel, Grid, Layout, Solver, Verdict};
use ninefold_print::{Drawing, PrintError, Style};

use super::outcome::refusal;
use super::reading::{Place, records, status_of};
use crate::input::InputArgs;
use crate::limits::Timer;
use crate::status::{Failure, Status};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Subject")]
pub struct SubjectArgs {
    /// The solution, with the givens set off
    #[arg(long, alias = "solved", conflicts_with_all = ["candidates", "step", "pair"])]
    solution: bool,
    /// Every candidate, as pencil marks
    #[arg(long, conflicts_with_all = ["step", "pair", "graph"])]
    candidates: bool,
    /// Step N of the explanation, from 1, with its pattern, links and eliminations
    #[arg(long, value_name = "N", conflicts_with_all = ["pair", "graph", "style", "pictures"])]
    step: Option<NonZeroUsize>,
    /// The techniques of that explanation, as for `explain`
    #[arg(long, value_name = "SET", requires = "step")]
    techniques: Option<TechniqueSet>,
    /// Count the steps of the short path, as for `explain`
    #[arg(long, requires = "step")]
    short: bool,
    /// Two orthogonal Latin squares as one Graeco-Latin square
    #[arg(long, conflicts_with_all = ["graph", "style", "pictures"])]
    pair: bool,
    /// The puzzle or its solution as a coloured graph
    #[arg(long, conflicts_with_all = ["style", "pictures"])]
    graph: bool,
    /// Draw puzzle N of the input, from 1
    #[arg(long, value_name = "N")]
    nth: Option<NonZeroUsize>,
}

impl SubjectArgs {
    /// The time allowed runs from when the puzzle has been read, since that may wait on a pipe.
    pub fn draw(
        &self,
        input: &InputArgs,
        mut style: Style,
        timer: &Timer,
    ) -> Result<Drawing, Failure> {
        let first = self.nth.map(NonZeroUsize::get);
        if self.pair {
            let [first, second] = records(input, first)?.map(|(place, one)| square(&place, &one));
            timer.restart();
            return Drawing::pair(&first?, &second?, &style).map_err(refusal);
        }
        let [(place, record)] = records(input, first)?;
        timer.restart();
        let cancel = timer.cancel();
        style.alphabet = record.alphabet.clone();
        if let Some(number) = self.step {
            return self.step(&place, &record, number.get(), &style, cancel);
        }
        let position = &record.position;
        let drawing = if self.solution {
            let grid = solve(&record, cancel).map_err(|failure| place.placed(failure))?;
            if self.graph {
                Drawing::graph(&grid.as_puzzle().clone().into(), &style)
            } else {
                Drawing::solution(position.puzzle(), &grid, &style)
            }
        } else {
            if let Some(clash) = position.filled().clash() {
                place.warn(clash);
            } else if let Some(violation) = position.filled().violation() {
                place.warn(violation);
            }
            if self.graph {
                Drawing::graph(position, &style)
            } else if self.candidates {
                Drawing::position(&with_candidates(position), &style)
            } else {
                Drawing::position(position, &style)
            }
        };
        drawing.map_err(refusal)
    }

    fn step(
        &self,
        place: &Place,
        record: &Record,
        number: usize,
        style: &Style,
        cancel: Cancel,
    ) -> Result<Drawing, Failure> {
        let mut explainer = Explainer::new().with_cancel(cancel);
        explainer.set_techniques(self.techniques.unwrap_or_default());
        explainer.set_alphabet(&record.alphabet);
        let explain = if self.short { Explainer::explain_short } else { Explainer::explain };
        let explanation = explain(&mut explainer, &record.position)
            .map_err(|error| place.placed(stopped(&error)))?;
        if let Some(mistake) = explanation.mistakes.first() {
            return Err(place.failure(Status::Unsolved, &mistake.text));
        }
        Drawing::nth_step(&record.position, &explanation, number, style).map_err(
            |error| match error {
                PrintError::NoStep { .. } => place.failure(Status::Invalid, error),
                _ => refusal(error),
            },
        )
    }
}

/// The only solution of the givens or, where they are not enough, of the notes too.
pub fn solve(record: &Record, cancel: Cancel) -> Result<Grid, Failure> {
    let (mut solver, position) = (Solver::new().with_cancel(cancel), &record.position);
    if let Some(clash) = position.puzzle().clash() {
        return Err(stopped(&LogicError::Clash(clash)));
    }
    if let Some(violation) = position.puzzle().violation() {
        return Err(stopped(&LogicError::Violation(Box::new(violation))));
    }
    let verdict = match solver.solve(position.puzzle()) {
        Ok(Verdict::Multiple(..)) if position.has_notes() => solver.solve(position),
        verdict => verdict,
    };
    match verdict.map_err(|cancelled| stopped(&cancelled.into()))? {
        Verdict::Unique(grid) => Ok(grid),
        Verdict::None => Err(stopped(&LogicError::NoSolution(Vec::new()))),
        Verdict::Multiple(one, other) => {
            let differs = |&cell: &_| one.digit(cell) != other.digit(cell);
            let cells = one.layout().cells().filter(differs).collect();
            Err(stopped(&LogicError::SeveralSolutions(cells)))
        }
    }
}

/// The record as a full Latin square, whatever boxes its size suggested.
fn square(place: &Place, record: &Record) -> Result<Grid, Failure> {
    let filled = record.position.filled();
    let layout = Layout::latin(filled.layout().size()).map_err(Failure::invalid)?;
    let refuse =
        |cause| place.failure(Status::Invalid, format_args!("not a Latin square: {cause}"));
    Grid::new(layout, filled.values()).map_err(refuse)
}

fn stopped(error: &LogicError) -> Failure {
    match error {
        LogicError::Cancelled(_) => Failure::out_of_time(),
        _ => Failure::Stopped { status: status_of(error), message: error.to_string() },
    }
}
