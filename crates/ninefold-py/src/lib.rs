//! `ninefold._native`, which only the Python package calls. `_native.pyi` mirrors it.

mod batch;
mod dataset;
mod line;
mod picture;
mod scan;
mod watch;

use ninefold_protocol::{Failure, Options};
use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::watch::Watch;

pyo3::create_exception!(
    ninefold._native,
    Refusal,
    pyo3::exceptions::PyException,
    "A failure, in JSON."
);

fn refusal(failure: Failure) -> PyErr {
    Refusal::new_err(json!(failure.with_advice()).to_string())
}

/// Reads the options of a function that only Python has, and starts the clock of their `timeout`.
fn start<T: DeserializeOwned>(options: &str) -> PyResult<(T, Watch)> {
    let options = Options::parse(options).map_err(refusal)?;
    let watch = Watch::new(options.timeout());
    Ok((options.into_struct().map_err(refusal)?, watch))
}

/// Answers one request of the protocol, in JSON.
#[pyfunction]
fn call(py: Python<'_>, name: &str, options: &str, file: &[u8]) -> PyResult<String> {
    let options = Options::parse(options).map_err(refusal)?;
    Watch::new(options.timeout())
        .run(py, |cancel| Ok(ninefold_protocol::call(name, options, file, cancel)?.to_json()))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("GENERATOR_VERSION", ninefold::generate::VERSION)?;
    module.add("MAX_PICTURE_BYTES", ninefold_scan::Picture::MAX_BYTES)?;
    module.add("Refusal", module.py().get_type::<Refusal>())?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(line::solve_line, module)?)?;
    module.add_function(wrap_pyfunction!(line::check_line, module)?)?;
    module.add_function(wrap_pyfunction!(scan::scan, module)?)?;
    module.add_function(wrap_pyfunction!(picture::svg, module)?)?;
    module.add_function(wrap_pyfunction!(dataset::recipe, module)?)?;
    module.add_function(wrap_pyfunction!(dataset::rows, module)?)?;
    module.add_function(wrap_pyfunction!(batch::solve_batch, module)?)?;
    module.add_function(wrap_pyfunction!(batch::generate_batch, module)?)
}
