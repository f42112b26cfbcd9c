//! The requests that Python and JavaScript make, so that the two cannot drift apart.

mod advice;
mod input;
mod options;
mod order;
mod records;
mod searching;
mod setting;
mod steps;
mod values;

pub(crate) use input::Input;
use ninefold::Cancel;
use ninefold::format::Record;
pub use options::Options;
pub(crate) use order::generate_many;
pub use order::{Order, Run};
pub(crate) use records::{FullRecord, candidates, written};
pub use searching::first_solution;
pub(crate) use searching::{canonical, check, count, solutions, solve};
use serde::Serialize;
pub(crate) use setting::{analyze, minimize};
pub use steps::explainer_for;
pub(crate) use steps::{DescribedSteps, next_steps, path, rate};
pub(crate) use values::Whole;

use crate::failure::Failure;
use crate::handle::handle;

/// A response, with what the caller should be warned of.
#[derive(Debug, Serialize)]
pub struct Reply<T> {
    response: T,
    warnings: Vec<String>,
}

impl<T: Serialize> Reply<T> {
    /// A response about `record`, with the reader's warnings of it.
    pub fn about(record: &Record, response: T) -> Self {
        Self { response, warnings: record.warnings().iter().map(advice::warning).collect() }
    }

    /// The reply as a package reads it.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key of a response is a string")
    }
}

/// Answers the request `name`, whose fields are `options`. `file` holds any text of its puzzles.
pub fn call(
    name: &str,
    options: Options,
    file: &[u8],
    cancel: &Cancel,
) -> Result<Reply<impl Serialize + use<>>, Failure> {
    let mut input = Input::new(file);
    let response = handle(options.into_request(name)?, &mut input, cancel)?;
    Ok(Reply { response, warnings: input.warnings })
}
