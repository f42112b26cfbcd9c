//! A warning for a file whose name promises another format than it gets.

use std::path::Path;

use crate::messages;

/// Endings, each with the value of `--format` that it stands for.
const FORMATS: [(&str, &str); 14] = [
    ("json", "json"),
    ("jsonl", "json"),
    ("ndjson", "json"),
    ("csv", "csv"),
    ("tsv", "csv"),
    ("xlsx", "csv"),
    ("sdk", "sdk"),
    ("ss", "ss"),
    ("opensudoku", "opensudoku"),
    ("xml", "opensudoku"),
    ("col", "dimacs"),
    ("dot", "dot"),
    ("gv", "dot"),
    ("cnf", "cnf"),
];

/// For a run without `--format`, which writes the format `written`. `is_offered` says which others
/// the command has.
pub fn warn_of_ending(path: Option<&Path>, written: &str, is_offered: impl Fn(&str) -> bool) {
    let Some(path) = path else { return };
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let promised = FORMATS.iter().find(|&&(known, _)| known == ending).map(|&(_, format)| format);
    let advice = match (ending.as_str(), promised) {
        (_, Some(format)) if format == written => return,
        (_, Some(format)) if is_offered(format) => format!("add --format {format}"),
        (_, Some("json" | "csv")) => "this command has no such format".into(),
        (_, Some(format)) => format!("`ninefold convert --format {format}` writes that one"),
        ("pdf", _) => "`ninefold book` and `ninefold draw` write PDF".into(),
        ("svg" | "png", _) => "`ninefold draw` writes pictures".into(),
        ("gz", _) => "pipe the output through gzip".into(),
        _ => return,
    };
    let name = path.display();
    messages::tell(format_args!(
        "warning: {name} gets the {written} format, whatever its ending: {advice}"
    ));
}
