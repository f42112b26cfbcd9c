//! A puzzle as SVG.

use std::num::NonZeroUsize;

use ninefold::Cancel;
use ninefold::logic::{TechniqueSet, with_candidates};
use ninefold_print::{Drawing, Look, Style};
use ninefold_protocol::{Board, Failure, Named, Reply, explainer_for, first_solution};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::start;

#[derive(Deserialize)]
struct Picture {
    board: Board,
    #[serde(default)]
    show: Subject,
    /// The step of the explanation to mark, from 1.
    step: Option<NonZeroUsize>,
    techniques: Option<Named<TechniqueSet>>,
    #[serde(default, with = "LookName")]
    style: Look,
    title: Option<String>,
    #[serde(default)]
    coordinates: bool,
    #[serde(default)]
    grayscale: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Subject {
    #[default]
    Puzzle,
    Solution,
    Candidates,
}

#[derive(Deserialize)]
#[serde(remote = "Look", rename_all = "lowercase")]
enum LookName {
    Symbols,
    Numbers,
    Letters,
    Shapes,
    Colors,
}

/// Draws a board. The reply is JSON, like that of a request.
#[pyfunction]
pub fn svg(py: Python<'_>, options: &str, file: &[u8]) -> PyResult<String> {
    let (picture, watch) = start::<Picture>(options)?;
    watch.run(py, |cancel| picture.draw(file, cancel))
}

impl Picture {
    fn draw(self, file: &[u8], cancel: &Cancel) -> Result<String, Failure> {
        let record = self.board.record(file)?;
        let mut style = Style::default();
        style.alphabet = record.alphabet.clone();
        style.look = self.style;
        style.title = self.title;
        style.coordinates = self.coordinates;
        style.grayscale = self.grayscale;
        let position = &record.position;
        let drawing = match (self.show, self.step) {
            (Subject::Solution, Some(_)) => return Err(Failure::invalid("a solution has no step")),
            (_, Some(number)) => {
                let path = explainer_for(&record, self.techniques, cancel).explain(position)?;
                Drawing::nth_step(position, &path, number.get(), &style)
            }
            (Subject::Puzzle, None) => Drawing::position(position, &style),
            (Subject::Candidates, None) => Drawing::position(&with_candidates(position), &style),
            (Subject::Solution, None) => {
                Drawing::solution(position.puzzle(), &first_solution(position, cancel)?, &style)
            }
        };
        let svg = drawing.map_err(Failure::invalid)?.svg();
        Ok(Reply::about(&record, serde_json::json!({"svg": svg})).to_json())
    }
}
