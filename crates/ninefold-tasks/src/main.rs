//! The build steps that Cargo cannot take alone: `cargo site` and `cargo js`.

mod site;
mod wasm;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};

/// The most bytes that Chromium compiles at once on a page's own thread, as a bundle must.
const LARGEST_MODULE: usize = 8 << 20;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [task] if task == "site" => site::build(root),
        [task] if task == "js" => complete_npm_package(root),
        _ => bail!("`cargo site` and `cargo js` take no arguments"),
    }
}

/// Adds the engine and the licences to `js/`. `npm pack` asks for this.
fn complete_npm_package(root: &Path) -> Result<()> {
    let (package, engine) = (root.join("js"), root.join("js/wasm"));
    fs::create_dir_all(&engine)?;
    for file in fs::read_dir(wasm::build(root, &wasm::NPM_PACKAGE)?)? {
        let file = file?;
        fs::copy(file.path(), engine.join(file.file_name()))?;
    }
    let module = fs::read(engine.join("ninefold_bg.wasm"))?;
    let is_optimised = std::env::var("CARGO_PROFILE_RELEASE_OPT_LEVEL").as_deref() != Ok("0");
    if is_optimised && module.len() > LARGEST_MODULE {
        bail!("the engine has {} bytes, and Chromium would not load it in a bundle", module.len());
    }
    let base64 = BASE64_STANDARD.encode(module);
    fs::write(engine.join("base64.js"), format!("export default \"{base64}\";\n"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root.join(licence), package.join(licence))?;
    }
    Ok(())
}
