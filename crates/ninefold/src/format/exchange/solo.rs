//! Game IDs of Solo, from Simon Tatham's puzzle collection: `3x3:a3d1_9b...`.

use crate::board::{Layout, Puzzle, Rules};
use crate::format::Record;
use crate::format::error::{Cause, excerpt};
use crate::format::regions;
use crate::format::stated::Stated;

/// `None` if `text` holds no game ID, bare or at the end of a link.
pub(super) fn read(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id).split_whitespace().next()?;
    id.starts_with(|c: char| c.is_ascii_digit()).then_some(())?;
    let id = id.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    let (params, description) = id.split_once([':', '#'])?;
    let (rules, is_jigsaw) = rules(params)?;
    if id[params.len()..].starts_with('#') {
        let why = "this is a random seed, which only Solo can expand; copy the game ID instead";
        return Some(Err(Cause::malformed("Solo ID", why)));
    }
    // Digits and x alone are an ordinary line, after a label such as `3x3:`.
    let has_runs = description.contains(|c: char| c == '_' || c != 'x' && c.is_lowercase());
    let is_cut_short = (1..16).contains(&description.len());
    let is_run_length = is_cut_short || has_runs && description.matches('.').count() < 2;
    is_run_length.then(|| match params {
        _ if params.contains('k') => Err(Cause::unsupported("killer cages")),
        _ => record(description, rules, is_jigsaw, stated),
    })
}

/// Reads `2x3`, `9j` or `3x3x`, passing over the letters that only guide Solo's generator.
fn rules(params: &str) -> Option<(Rules, bool)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
    }
    let (height, rest) = number(params)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None if rest.contains('j') => (1, rest),
        None => return None,
    };
    let size = height * width;
    let is_jigsaw = flags.contains('j') || width == 1;
    let box_shape = (!is_jigsaw).then(|| format!("{height}x{width}"));
    let rules =
        Rules { size: Some(size), box_shape, diagonal: flags.contains('x'), ..Rules::default() };
    let is_valid = flags.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_valid && (2..=Layout::MAX_BOXED_SIZE).contains(&size)).then_some((rules, is_jigsaw))
}

fn record(
    description: &str,
    mut rules: Rules,
    is_jigsaw: bool,
    stated: &Stated,
) -> Result<Record, Cause> {
    let size = rules.size.unwrap_or(9);
    let givens = match (description.split_once(','), is_jigsaw) {
        (Some((givens, walls)), true) => {
            rules.regions = Some(region_map(walls, size)?);
            givens
        }
        (None, false) => description,
        (None, true) => return Err(Cause::malformed("Solo ID", "the jigsaw has no regions")),
        (Some(_), false) => return Err(Cause::unsupported("the part after the comma")),
    };
    let values = values(givens)?;
    let stated = stated.with_rules(rules)?;
    let record = Record::from(Puzzle::new(stated.layout(values.len())?, &values)?);
    Ok(Record { alphabet: stated.alphabet.unwrap_or_default(), ..record })
}

/// Numbers are givens, a letter is a run of 1 to 26 blanks, and `_` parts two numbers.
fn values(givens: &str) -> Result<Vec<u8>, Cause> {
    let mut values = Vec::new();
    for part in givens.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match part {
            b"_" => {}
            &[letter @ b'a'..=b'z'] => values.resize(values.len() + usize::from(letter - b'`'), 0),
            _ => {
                let text = String::from_utf8_lossy(&part[..part.len().min(9)]);
                let why =
                    || Cause::malformed("Solo ID", format!("'{}' is not a digit", excerpt(&text)));
                values.push(text.parse().map_err(|_| why())?);
            }
        }
    }
    Ok(values)
}

/// Each character counts the open edges before the next wall (`_` is none, and `z` is 25 with no
/// wall). The edges run along each row, then down each column, and one more wall ends them.
fn region_map(walls: &str, size: usize) -> Result<String, Cause> {
    let mut is_open = Vec::new();
    for byte in walls.bytes() {
        let run = if byte.is_ascii_lowercase() { (byte - b'`').min(25) } else { 0 };
        is_open.resize(is_open.len() + usize::from(run), true);
        if byte != b'z' {
            is_open.push(false);
        }
    }
    let half = size * (size - 1);
    if is_open.len() != 2 * half + 1 {
        return Err(Cause::malformed("Solo ID", "the jigsaw's walls do not fit the board"));
    }
    let edge = |first: usize, line: usize, step: usize| {
        step > 0 && is_open[first + line * (size - 1) + step - 1]
    };
    let left: Vec<bool> = (0..size * size).map(|i| edge(0, i / size, i % size)).collect();
    let above: Vec<bool> = (0..size * size).map(|i| edge(half, i % size, i / size)).collect();
    regions::map(&left, &above)
}
