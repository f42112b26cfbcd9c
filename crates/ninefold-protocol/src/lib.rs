//! The requests by which Ninefold's app, Python package and npm package reach the engine.
//!
//! Every request is one variant of `Request`, and ends in one `Response` or one `Failure`. The app
//! sends a request as JSON to [`answer`]. The packages send it as keyword options to `call`.
//!
//! Each of them ships with its own copy of this crate, so its Rust items serve Ninefold alone, and
//! may change in any release. To use the engine from Rust, depend on `ninefold`.

mod app;
mod board;
mod failure;
mod handle;
mod lists;
#[cfg(feature = "packages")]
mod packages;
mod request;
mod response;
mod stated;
#[cfg(test)]
mod tests;
#[cfg(feature = "wasm")]
mod wasm;

use ninefold::Cancel;

use crate::response::Response;
#[cfg(feature = "packages")]
pub use crate::{
    board::Board,
    failure::{Failure, Kind},
    packages::{Options, Order, Reply, Run, call, explainer_for, first_solution},
    stated::{Named, Stated},
};

/// Answers one request, from JSON to JSON. Whatever goes wrong is an `error` response.
///
/// ```
/// let request = r#"{"read": {"text": "1..4.4......4..1"}}"#;
/// let response = ninefold_protocol::answer(request, &ninefold::Cancel::never());
/// assert!(response.contains(r#""givens":[1,0,0,4,"#));
/// ```
pub fn answer(request: &str, cancel: &Cancel) -> String {
    let response = serde_json::from_str(request)
        .map_err(failure::Failure::invalid)
        .and_then(|request| {
            handle::handle(
                request,
                #[cfg(feature = "packages")]
                &mut packages::Input::new(&[]),
                cancel,
            )
        })
        .unwrap_or_else(Response::Error);
    serde_json::to_string(&response).expect("every key of a response is a string")
}
