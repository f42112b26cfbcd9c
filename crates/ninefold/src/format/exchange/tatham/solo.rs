//! Solo, which is Sudoku: `3x3:a3d1_9b...`.

use super::{Game, leading_number, walls};
use crate::board::{Constraint, Layout, Rules};
use crate::format::error::{Cause, excerpt};

pub(super) fn read(params: &str, description: &str) -> Option<Result<Game, Cause>> {
    let rules = rules(params)?;
    // Digits and x alone are an ordinary line, after a label such as `3x3:`.
    let has_runs = description.contains(|c: char| c == '_' || c != 'x' && c.is_lowercase());
    let is_cut_short = (1..16).contains(&description.len());
    let is_run_length = is_cut_short || has_runs && description.matches('.').count() < 2;
    is_run_length.then(|| game(description, rules, params.contains('k')))
}

/// Reads `2x3`, `9j` or `3x3x`, passing over the letters that only guide Solo's generator. A jigsaw
/// gets no box shape.
pub(super) fn rules(params: &str) -> Option<Rules> {
    let (height, rest) = leading_number(params)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(found) => found,
        None if rest.contains('j') => (1, rest),
        None => return None,
    };
    let size = height.checked_mul(width)? as usize;
    let is_jigsaw = flags.contains('j') || width == 1;
    let box_shape = (!is_jigsaw).then(|| format!("{height}x{width}"));
    let rules =
        Rules { size: Some(size), box_shape, diagonal: flags.contains('x'), ..Rules::default() };
    let is_valid = flags.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_valid && (2..=Layout::MAX_BOXED_SIZE).contains(&size)).then_some(rules)
}

/// The parts are the givens, a jigsaw's walls, and a killer's walls and sums.
fn game(description: &str, mut rules: Rules, is_killer: bool) -> Result<Game, Cause> {
    let size = rules.size.unwrap_or(9);
    let mut parts = description.split(',');
    let mut part = |missing| parts.next().ok_or_else(|| Cause::malformed("Solo ID", missing));
    let givens = grid(part("it is empty")?, size)?;
    if rules.box_shape.is_none() {
        rules.regions = Some(walls::map(part("the jigsaw has no regions")?, size)?);
    }
    if is_killer {
        let cages = walls::cages(part("the killer has no cages")?, size)?;
        let mut sums: Vec<u32> = grid(part("the killer has no sums")?, size)?;
        if sums.len() != size * size {
            return Err(Cause::malformed("Solo ID", "its sums do not fit the board"));
        }
        for cells in cages {
            let mut cage = Constraint::new("killer".parse()?)?;
            let sum = std::mem::take(&mut sums[cells[0].row() * size + cells[0].col()]);
            (cage.cells, cage.value) = (cells.into(), Some(sum).filter(|&sum| sum > 0));
            rules.constraints.push(cage);
        }
        if sums.iter().any(|&sum| sum > 0) {
            return Err(Cause::malformed("Solo ID", "a sum is not in the first cell of a cage"));
        }
    }
    match parts.next() {
        Some(_) => Err(Cause::unsupported("the part after the comma")),
        None => Ok((rules, givens)),
    }
}

/// A number for each cell. A letter is a run of 1 to 26 blanks, and `_` parts two numbers.
fn grid<N: std::str::FromStr + Default + Clone>(text: &str, size: usize) -> Result<Vec<N>, Cause> {
    let mut values = Vec::new();
    for part in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match part {
            b"_" => {}
            &[letter @ b'a'..=b'z'] => {
                values.resize(values.len() + usize::from(letter - b'`'), N::default());
            }
            _ => {
                let text = excerpt(&String::from_utf8_lossy(part));
                let why = || Cause::malformed("Solo ID", format!("'{text}' is not a digit"));
                values.push(text.parse().map_err(|_| why())?);
            }
        }
        if values.len() > 2 * size * size {
            return Err(Cause::malformed("Solo ID", "it has far more cells than the board"));
        }
    }
    Ok(values)
}
