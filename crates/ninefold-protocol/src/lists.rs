//! Digits and notes that come as lists of numbers, in reading order.

use ninefold::{BoardError, Cell, Digit, DigitSet, Position, Puzzle, Rules};
use serde_json::Value;

use crate::failure::Failure;

/// The size that is meant by a list whose length is no square.
const USUAL_SIZE: usize = 9;

/// A set of digits, with the digit 1 in bit 0.
pub(crate) type Mask = u16;

/// For digits up to [`Mask::BITS`].
pub(crate) fn mask_of(digits: DigitSet) -> Mask {
    digits.iter().fold(0, |mask, digit| mask | 1 << (digit.get() - 1))
}

fn digits_of(mask: Mask) -> DigitSet {
    let values = (1..=Mask::BITS as u8).filter(|value| mask >> (value - 1) & 1 == 1);
    values.filter_map(Digit::new).collect()
}

/// The items of a flat list, or of a square of lists.
pub(crate) fn flattened(lists: &Value) -> Result<Vec<&Value>, Failure> {
    let items = lists.as_array().ok_or_else(|| Failure::invalid("expected a list"))?;
    if !items.iter().any(Value::is_array) {
        return Ok(items.iter().collect());
    }
    let (rows, mut cells) = (items.len(), Vec::new());
    for (number, row) in (1..).zip(items) {
        match row.as_array() {
            Some(row) if row.len() == rows => cells.extend(row),
            other => {
                let found = other.map_or(1, Vec::len);
                let cause = format!("row {number} has {found} cells, but there are {rows} rows");
                return Err(Failure::invalid(cause));
            }
        }
    }
    Ok(cells)
}

/// The puzzle with these cells, whose number settles its size unless `rules` do.
pub(crate) fn puzzle(cells: &[&Value], rules: &Rules) -> Result<Puzzle, Failure> {
    let side = cells.len().isqrt();
    let size = match rules.stated_size().map_err(Failure::invalid)? {
        Some(size) => size,
        None if side > 0 && side * side == cells.len() => side,
        None => USUAL_SIZE,
    };
    let layout = rules.layout_of_size(size).map_err(Failure::invalid)?;
    check_length(cells.len(), layout.cell_count())?;
    let mut values = Vec::with_capacity(cells.len());
    for (cell, value) in layout.cells().zip(cells) {
        values.push(digit(value, cell, size)?.map_or(0, Digit::get));
    }
    Puzzle::new(layout, &values).map_err(Failure::invalid)
}

/// Takes a list of digits for each cell, flat or in rows. Notes under a digit are passed over.
pub(crate) fn set_candidates(position: &mut Position, candidates: &Value) -> Result<(), Failure> {
    let layout = position.layout().clone();
    let lists = match candidates.as_array() {
        Some(flat) if flat.len() == layout.cell_count() => flat.iter().collect(),
        _ => flattened(candidates)?,
    };
    check_length(lists.len(), layout.cell_count())?;
    for (cell, list) in layout.cells().zip(lists) {
        let values = match list {
            Value::Null => continue,
            Value::Array(values) => values,
            _ => return Err(Failure::invalid("expected a list").within(cell)),
        };
        let digits =
            values.iter().filter_map(|value| digit(value, cell, layout.size()).transpose());
        let digits: DigitSet = digits.collect::<Result<_, _>>()?;
        if position.filled().given(cell).is_none() {
            position.set_notes(cell, digits).map_err(Failure::invalid)?;
        }
    }
    Ok(())
}

/// Takes a mask for each cell, or none at all.
pub(crate) fn set_masks(position: &mut Position, masks: &[Mask]) -> Result<(), Failure> {
    let layout = position.layout().clone();
    let (found, wanted) = (masks.len(), layout.cell_count());
    if found != 0 && found != wanted {
        let cause = format!("found {found} notes, but the board has {wanted} cells");
        return Err(Failure::invalid(cause));
    }
    for (cell, &mask) in layout.cells().zip(masks) {
        if mask != 0 {
            position.set_notes(cell, digits_of(mask)).map_err(Failure::invalid)?;
        }
    }
    Ok(())
}

fn check_length(found: usize, wanted: usize) -> Result<(), Failure> {
    if found != wanted {
        return Err(Failure::invalid(BoardError::CellCount { found, wanted }));
    }
    Ok(())
}

/// `None` for a blank. Arrays of floats are common, so 5.0 is 5.
fn digit(value: &Value, cell: Cell, size: usize) -> Result<Option<Digit>, Failure> {
    let number = if value.is_null() { Some(0.0) } else { value.as_f64() };
    match number {
        Some(number) if number.fract() == 0.0 && (0.0..=size as f64).contains(&number) => {
            Ok(Digit::new(number as u8))
        }
        _ => Err(Failure::invalid(format_args!(
            "{cell} holds {value}, but the digits run from 1 to {size}"
        ))),
    }
}
