//! `cargo site` builds the app into `dist/`, a folder that any web host can serve.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::wasm;

/// Each file's contents, by its path in the site.
type Site = BTreeMap<String, Vec<u8>>;

/// How the folder of the full engine begins.
const FULL_ENGINE: &str = "wasm-full-";

pub fn build(root: &Path) -> Result<()> {
    let mut site = Site::new();
    add_folder(&mut site, &root.join("web/app"), "")?;
    add_folder(&mut site, &wasm::build(root, &wasm::APP_FIRST)?, "wasm/")?;
    add_full_engine(&mut site, &wasm::build(root, &wasm::APP_FULL)?)?;
    lighten(&mut site)?;
    fill_in(&mut site, "index.html", r#"data-engine="http""#, r#"data-engine="wasm""#)?;
    stamp_service_worker(&mut site)?;
    let folder = root.join("dist");
    write(&site, &folder).with_context(|| format!("cannot write {}", folder.display()))?;
    println!("Built the app in {}", folder.display());
    Ok(())
}

fn add_folder(site: &mut Site, folder: &Path, prefix: &str) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Many hosts refuse hidden files, and one refusal would stop the app from going offline.
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            add_folder(site, &entry.path(), &format!("{prefix}{name}/"))?;
        } else {
            site.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// A page may ask for it long after the host has moved on to another build. Its folder is named
/// after its contents, so that the page then gets none, and never one that it does not fit.
fn add_full_engine(site: &mut Site, built: &Path) -> Result<()> {
    let mut engine = Site::new();
    add_folder(&mut engine, built, "")?;
    let folder = format!("{FULL_ENGINE}{}", stamp_of(&engine));
    site.extend(engine.into_iter().map(|(name, file)| (format!("{folder}/{name}"), file)));
    fill_in(site, "js/engine/wasm.js", r#""wasm-full""#, &format!("{folder:?}"))
}

fn stamp_of(files: &Site) -> String {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Types and comments are a good part of the page's weight, and a browser needs neither.
fn lighten(site: &mut Site) -> Result<()> {
    for (_, file) in site.iter_mut().filter(|(path, _)| path.ends_with(".js")) {
        *file = without_comment_lines(str::from_utf8(file)?).into_bytes();
    }
    Ok(())
}

/// Going by lines is sound only because no string in the app spans lines.
fn without_comment_lines(source: &str) -> String {
    let (mut code, mut is_in_comment) = (String::new(), false);
    for mut line in source.lines().map(str::trim) {
        if is_in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            (line, is_in_comment) = (after.unwrap_or_default(), after.is_none());
        }
        if !line.is_empty() && !line.starts_with("//") {
            code.extend([line, "\n"]);
        }
    }
    code
}

/// Lists the files to keep offline. The stamp changes with any of them, which makes browsers update.
fn stamp_service_worker(site: &mut Site) -> Result<()> {
    const WORKER: &str = "service-worker.js";
    let paths = site.keys().filter(|&path| path != WORKER);
    let (later, first): (Vec<_>, Vec<_>) = paths.partition(|path| path.starts_with(FULL_ENGINE));
    let build = format!("{{ stamp: {:?}, first: {first:?}, later: {later:?} }}", stamp_of(site));
    fill_in(site, WORKER, r#"{ stamp: "", first: [], later: [] }"#, &build)
}

fn fill_in(site: &mut Site, path: &str, blank: &str, value: &str) -> Result<()> {
    let file = site.get_mut(path).with_context(|| format!("the app has no {path}"))?;
    let text = str::from_utf8(file)?;
    ensure!(text.contains(blank), "{path} does not hold `{blank}`");
    *file = text.replacen(blank, value, 1).into_bytes();
    Ok(())
}

fn write(site: &Site, folder: &Path) -> std::io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (path, contents) in site {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}
