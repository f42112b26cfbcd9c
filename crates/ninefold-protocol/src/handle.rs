//! From a request to its response.

use ninefold::Cancel;
#[cfg(feature = "packages")]
use ninefold::format::FileFormat;
use ninefold::generate::{Generator, Recipe};
use ninefold::logic::Explainer;

use crate::app;
use crate::failure::Failure;
#[cfg(feature = "packages")]
use crate::packages;
use crate::request::Request;
use crate::response::Response;

pub(crate) fn handle(
    request: Request,
    #[cfg(feature = "packages")] input: &mut packages::Input<'_>,
    cancel: &Cancel,
) -> Result<Response, Failure> {
    match request {
        Request::Techniques {} => Ok(app::techniques()),
        Request::Variants {} => Ok(app::variants()),
        Request::Compose { rules, kinds } => app::compose(rules, &kinds),
        Request::Recipe { size, kinds } => app::recipe(size, &kinds),
        Request::Geometry { rules } => app::geometry(&rules),
        Request::Levels { recipe } => app::levels(recipe, cancel),
        Request::Generate { recipe, seed } => app::generate(&recipe, seed, cancel),
        Request::Read { text, rules } => app::read(&text, rules),
        Request::Scan { picture, corners } => app::scan(&picture, corners),
        Request::Solve { board } => app::solve(board, cancel),
        Request::CountTo { board, limit } => app::count(board, limit, cancel),
        Request::Rate { board } => {
            let givens = app::playable(board)?.puzzle().clone();
            Ok(Response::Rating(explainer(cancel).rate(&givens.into())?))
        }
        Request::Inspect { board } => app::inspect(board),
        Request::Sums { board, cells } => app::sums(board, &cells),
        Request::Fixes { board } => app::fixes(board, cancel),
        Request::TrueCandidates { board } => app::true_candidates(board, cancel),
        Request::SpareClues { board } => app::spare_clues(board, cancel),
        Request::Conflict { board } => app::conflict(board, cancel),
        Request::SudokupadLink { board, credits } => app::sudokupad_link(board, credits),
        Request::Hint(question) => app::hint(question, cancel),
        Request::Explain(question) => app::explain(question, cancel),
        Request::Find { board, technique } => app::find(board, &technique, cancel),
        Request::Practise { technique, seed } => app::practise(&technique, seed, cancel),

        #[cfg(feature = "packages")]
        Request::Open { board } => Ok(input.open(board)?.into()),
        #[cfg(feature = "packages")]
        Request::ReadAll { stated } => input.read_all(stated, cancel),
        #[cfg(feature = "packages")]
        Request::GenerateMany { order } => packages::generate_many(order, cancel),
        #[cfg(feature = "packages")]
        Request::Candidates { board } => Ok(packages::candidates(&input.open(board)?)),
        #[cfg(feature = "packages")]
        Request::Link { board } => packages::written(&input.open(board)?, FileFormat::Link),
        #[cfg(feature = "packages")]
        Request::Fpuzzles { board } => packages::written(&input.open(board)?, FileFormat::FPuzzles),
        #[cfg(feature = "packages")]
        Request::FirstSolution { board } => packages::solve(&input.open(board)?, cancel),
        #[cfg(feature = "packages")]
        Request::Solutions { board, limit } => {
            packages::solutions(&input.open(board)?, limit, cancel)
        }
        #[cfg(feature = "packages")]
        Request::Check { board } => packages::check(&input.open(board)?, cancel),
        #[cfg(feature = "packages")]
        Request::Count { board, limit } => packages::count(&input.open(board)?, limit, cancel),
        #[cfg(feature = "packages")]
        Request::Canonical { board } => packages::canonical(&input.open(board)?, cancel),
        #[cfg(feature = "packages")]
        Request::Analyze { board, limit } => packages::analyze(&input.open(board)?, limit, cancel),
        #[cfg(feature = "packages")]
        Request::Minimize { board, seed, symmetry, difficulty } => {
            let mut how = ninefold::setting::Minimizing::default();
            how.seed = seed.0;
            (how.symmetry, how.level) = (symmetry.map(|it| it.0), difficulty.map(|it| it.0));
            packages::minimize(&input.open(board)?, &how, cancel)
        }
        #[cfg(feature = "packages")]
        Request::FullRating { board, se } => packages::rate(&input.open(board)?, se, cancel),
        #[cfg(feature = "packages")]
        Request::NextSteps { board, techniques, all } => {
            packages::next_steps(&input.open(board)?, techniques, all, cancel)
        }
        #[cfg(feature = "packages")]
        Request::Path { board, techniques, short, notation } => {
            packages::path(&input.open(board)?, techniques, short, notation, cancel)
        }
    }
}

/// Stops the small engine that the app downloads first, which is built without what follows the
/// call. The app then asks the full one.
#[inline(always)]
pub(crate) fn needs_full_engine() {
    if cfg!(ninefold_first_load) {
        std::process::abort();
    }
}

pub(crate) fn explainer(cancel: &Cancel) -> Explainer {
    Explainer::new().with_cancel(cancel.clone())
}

/// Refuses a recipe that is known to be impossible.
pub(crate) fn generator(recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Generator, Failure> {
    Ok(Generator::new(recipe, seed).map_err(Failure::invalid)?.with_cancel(cancel.clone()))
}
