//! Compiling the engine to WebAssembly, with the JavaScript that loads it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const SIMD: &str = "-Ctarget-feature=+simd128";

/// One build of the protocol crate.
pub struct Module {
    features: &'static str,
    /// The name of its Cargo profile.
    profile: &'static str,
    /// How that profile departs from `release`.
    settings: &'static [&'static str],
    /// Flags for every crate in it.
    rustflags: &'static [&'static str],
    /// Whether the loader looks for the module beside itself. Bundlers trip over that.
    knows_its_address: bool,
}

/// Small, since the app's first load counts for most. It has no variant rules.
pub const APP_FIRST: Module = Module {
    features: "wasm",
    profile: "wasm",
    settings: &["opt-level='z'", "lto='fat'", "codegen-units=1"],
    rustflags: &[SIMD, "--cfg=ninefold_first_load"],
    knows_its_address: true,
};
/// The whole engine, which the app fetches when it first needs it.
pub const APP_FULL: Module = Module {
    features: "wasm",
    profile: "wasm-full",
    settings: &[
        "opt-level='s'",
        "lto=false",
        "codegen-units=1",
        "package.ninefold-scan.opt-level=3",
    ],
    rustflags: &[SIMD],
    knows_its_address: true,
};
/// Fast, since a library's speed does.
pub const NPM_PACKAGE: Module = Module {
    features: "wasm,packages",
    profile: "wasm-fast",
    settings: &[],
    rustflags: &[SIMD],
    knows_its_address: false,
};
const ALWAYS: &[&str] = &["inherits='release'", "panic='abort'", "strip='debuginfo'"];

/// Returns the folder that holds `ninefold.js` and its module.
pub fn build(root: &Path, module: &Module) -> Result<PathBuf> {
    let &Module { features, profile, settings, rustflags, knows_its_address } = module;
    let target_dir = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(root)
        .args(["rustc", "--package", "ninefold-protocol", "--lib", "--crate-type", "cdylib"])
        .args(["--features", features, "--profile", profile, "--target", TARGET])
        .args(ALWAYS.iter().chain(settings).map(|it| format!("--config=profile.{profile}.{it}")))
        .arg("--target-dir")
        .arg(&target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"))
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the engine did not compile; it needs `rustup target add {TARGET}`");
    let built = target_dir.join(TARGET).join(profile);
    let bindings = built.join("bindings");
    Bindgen::new()
        .input_path(built.join("ninefold_protocol.wasm"))
        .out_name("ninefold")
        .web(true)?
        .typescript(false)
        .omit_default_module_path(!knows_its_address)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bindings)?;
    Ok(bindings)
}
