//! From a request to its response.

use ninefold::Cancel;
use ninefold::format::{Record, Warning};
use ninefold::generate::{Generator, Recipe};
use ninefold::logic::Explainer;

use crate::app;
use crate::board::Board;
use crate::failure::Failure;
#[cfg(feature = "packages")]
use crate::packages;
use crate::request::Request;
use crate::response::Response;

/// What surrounds one request while it is answered.
pub(crate) struct Job<'a> {
    /// Bytes that came beside the request, since JSON cannot hold them.
    pub file: &'a [u8],
    pub cancel: &'a Cancel,
    /// What the reader had to assume, each said once.
    pub warnings: Vec<Warning>,
}

impl<'a> Job<'a> {
    pub fn new(file: &'a [u8], cancel: &'a Cancel) -> Self {
        Self { file, cancel, warnings: Vec::new() }
    }

    pub fn handle(&mut self, request: Request) -> Result<Response, Failure> {
        let cancel = self.cancel;
        match request {
            Request::Techniques {} => Ok(app::techniques()),
            Request::Kinds {} => Ok(app::kinds()),
            Request::Geometry { rules } => app::geometry(&rules),
            Request::Levels { recipe } => app::levels(recipe),
            Request::Generate { recipe, seed } => app::generate(&recipe, seed, cancel),
            Request::Read { text, rules } => app::read(&text, rules),
            Request::Solve { board } => app::solve(board, cancel),
            #[cfg(feature = "packages")]
            Request::Rate { board, se: true } => packages::rate_with_se(&self.open(board)?, cancel),
            Request::Rate { board, .. } => {
                Ok(Response::Rating(explainer(cancel).rate(&self.open(board)?.position)?))
            }
            Request::Inspect { board } => app::inspect(board),
            Request::Hint(question) => app::hint(question, cancel),
            Request::Explain(question) => app::explain(question, cancel),
            Request::Find { board, technique } => app::find(board, &technique, cancel),
            Request::Practise { technique, seed } => app::practise(&technique, seed, cancel),

            #[cfg(feature = "packages")]
            Request::Open { board } => Ok(self.open(board)?.into()),
            #[cfg(feature = "packages")]
            Request::ReadAll { stated } => packages::read_all(stated, self),
            #[cfg(feature = "packages")]
            Request::GenerateMany { order } => packages::generate_many(order, cancel),
            #[cfg(feature = "packages")]
            Request::Candidates { board } => Ok(packages::candidates(&self.open(board)?)),
            #[cfg(feature = "packages")]
            Request::FirstSolution { board } => packages::solve(&self.open(board)?, cancel),
            #[cfg(feature = "packages")]
            Request::Solutions { board, limit } => {
                packages::solutions(&self.open(board)?, limit, cancel)
            }
            #[cfg(feature = "packages")]
            Request::Check { board } => packages::check(&self.open(board)?, cancel),
            #[cfg(feature = "packages")]
            Request::Count { board, limit } => packages::count(&self.open(board)?, limit, cancel),
            #[cfg(feature = "packages")]
            Request::Canonical { board } => packages::canonical(&self.open(board)?, cancel),
            #[cfg(feature = "packages")]
            Request::NextSteps { board, techniques, all } => {
                packages::next_steps(&self.open(board)?, techniques, all, cancel)
            }
            #[cfg(feature = "packages")]
            Request::Path { board, techniques } => {
                packages::path(&self.open(board)?, techniques, cancel)
            }
        }
    }

    fn open(&mut self, board: Board) -> Result<Record, Failure> {
        let record = board.record(self.file)?;
        self.keep_warnings(&record);
        Ok(record)
    }

    pub fn keep_warnings(&mut self, record: &Record) {
        for warning in record.warnings() {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }
}

pub(crate) fn explainer(cancel: &Cancel) -> Explainer {
    Explainer::new().with_cancel(cancel.clone())
}

/// Refuses a recipe that is known to be impossible.
pub(crate) fn generator(recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Generator, Failure> {
    Ok(Generator::new(recipe, seed).map_err(Failure::invalid)?.with_cancel(cancel.clone()))
}
