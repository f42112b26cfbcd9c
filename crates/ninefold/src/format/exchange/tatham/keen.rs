//! Keen, which is calcudoku: `4:_a_7a4_a3,a5m4s1s2d2a5d2m6`.

use super::{Game, leading_number, size_and_flags, walls};
use crate::board::{Constraint, Rules};
use crate::format::error::{Cause, excerpt};

pub(super) fn read(params: &str, description: &str) -> Option<Result<Game, Cause>> {
    let (size, _) = size_and_flags(params)?;
    let (walls, clues) = description.split_once(',')?;
    let is_keen = walls.starts_with(|c: char| c == '_' || c.is_ascii_lowercase())
        && clues.starts_with(['a', 's', 'm', 'd'])
        && leading_number(&clues[1..]).is_some();
    is_keen.then(|| game(size, walls, clues))
}

fn game(size: usize, walls: &str, mut clues: &str) -> Result<Game, Cause> {
    let mut rules = Rules { size: Some(size), latin: true, ..Rules::default() };
    for cells in walls::cages(walls, size)? {
        let fault = || {
            let found = if clues.is_empty() { "nothing".into() } else { excerpt(clues) };
            Cause::malformed("Keen ID", format!("the cage at {} has {found} for a clue", cells[0]))
        };
        let sign = match clues.bytes().next() {
            Some(b'a' | b'm') if cells.len() == 1 => "=",
            Some(b'a') => "+",
            Some(b's') => "-",
            Some(b'm') => "*",
            Some(b'd') => "/",
            _ => return Err(fault()),
        };
        let (value, rest) = leading_number(&clues[1..]).ok_or_else(fault)?;
        let mut cage = Constraint::new("calcudoku".parse()?)?;
        (cage.cells, cage.sign, cage.value) = (cells.into(), Some(sign), Some(value));
        rules.constraints.push(cage);
        clues = rest;
    }
    if !clues.is_empty() {
        return Err(Cause::malformed("Keen ID", "it has more clues than cages"));
    }
    Ok((rules, vec![0; size * size]))
}
