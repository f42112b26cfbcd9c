//! The exports of the two WebAssembly modules, which `cargo site` and `cargo js` build.

use ninefold::Cancel;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request of the app, from JSON to JSON. To cancel it, end the worker that runs it.
#[cfg(not(feature = "packages"))]
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    crate::answer(request, &Cancel::never())
}

#[cfg(feature = "packages")]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Answers one request of the npm package in JSON: its reply, or an object with a `failure`.
#[cfg(feature = "packages")]
#[wasm_bindgen]
pub fn call(name: &str, options: &str, file: &[u8]) -> String {
    let reply = crate::Options::parse(options).and_then(|options| {
        let cancel = options.timeout().map_or_else(Cancel::never, |allowed| {
            let deadline = milliseconds() + 1000.0 * allowed.as_secs_f64();
            Cancel::when(move || milliseconds() >= deadline)
        });
        crate::call(name, options, file, &cancel)
    });
    match reply {
        Ok(reply) => reply.to_json(),
        Err(failure) => serde_json::json!({"failure": failure.with_advice()}).to_string(),
    }
}
