//! The items under a key, to constraints and back.

use serde_json::{Value, json};

use super::super::draft::{Draft, clue, is};
use super::super::scalar::Scalar;
use super::document::{Clue, Spot};
use super::keys::{DIRECTIONS, Form, Key};
use crate::board::{Cell, Constraint, Layout};
use crate::format::error::excerpt;

const INWARDS: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Adds the constraints that `item` stands for. An error is the cause.
pub(super) fn read(key: &Key, item: &Clue, draft: &mut Draft) -> Result<(), String> {
    let mut clue = clue(if item.inequality { "inequality" } else { key.kind }, &[]);
    let place = || item.cell.or(item.cells.first().copied()).ok_or("it has no cell");
    if !read_numbers(key, item, &mut clue)? {
        let near = place()?.cell().unwrap_or(Cell::new(0, 0));
        draft.leave_out(format!("blank {} clue", key.kind), near);
        return Ok(());
    }
    let board = &draft.board;
    let mut add = |spots: &[Spot], mut clue: Constraint| -> Result<(), String> {
        if draft.clues.len() > Constraint::MAX_COUNT {
            return Err(format!("a board takes at most {} clues", Constraint::MAX_COUNT));
        }
        for &spot in spots {
            clue.cells.push(on_board(spot, board)?);
        }
        draft.clues.push(clue);
        Ok(())
    };
    // An editor leaves a line of one cell behind after a stray click, and it says nothing.
    let mut lines = item.lines.iter().filter(|line| line.len() > 1);
    match key.form {
        Form::Cells => add(&item.cells, clue),
        Form::Cell | Form::EachCell => {
            place()?;
            item.cell.iter().chain(&item.cells).try_for_each(|&spot| add(&[spot], clue.clone()))
        }
        Form::Lines if item.lines.is_empty() => Err("it has no lines".into()),
        Form::Lines => lines.try_for_each(|line| add(line, clue.clone())),
        Form::Arrow => {
            if item.cells.len() > 1 {
                clue = super::super::draft::clue("pill-arrow", &[]);
            }
            clue.partners =
                item.cells.iter().map(|&it| on_board(it, board)).collect::<Result<_, _>>()?;
            lines.try_for_each(|line| match item.cells.contains(&line[0]) {
                true => add(&line[1..], clue.clone()),
                false => Err(format!("its line starts at {}, outside its circle", line[0])),
            })
        }
        Form::Copy => {
            clue.partners =
                item.copy.iter().map(|&it| on_board(it, board)).collect::<Result<_, _>>()?;
            add(&item.cells, clue)
        }
        Form::Outside => {
            let spot = place()?;
            let line = INWARDS.into_iter().find_map(|step| ray(spot, step, board));
            clue.cells = line.ok_or(format!("{spot} is not beside a row or column"))?.into();
            add(&[], clue)
        }
        Form::Slant => match item.cell {
            Some(spot) if !item.direction.is_blank() => {
                let name = item.direction.text();
                let step = DIRECTIONS.iter().find(|(known, _)| *known == name);
                let line = step.and_then(|&(_, step)| ray(spot, step, board));
                let why =
                    || format!("'{}' from {spot} does not lead into the grid", excerpt(&name));
                clue.cells = line.ok_or_else(why)?.into();
                add(&[], clue)
            }
            _ => add(&item.cells, clue),
        },
        Form::Flag | Form::Word(_) | Form::Diagonal { .. } => Err("it takes no clues".into()),
    }
}

/// Gives `clue` its sign, value and digits. False if it needs them, and the setter left it blank.
fn read_numbers(key: &Key, item: &Clue, clue: &mut Constraint) -> Result<bool, String> {
    fn number<N: TryFrom<i64>>(value: &Scalar) -> Result<N, String> {
        let why =
            || format!("its value '{}' is not a whole number in range", excerpt(&value.text()));
        value.whole().ok_or_else(why)
    }
    clue.sign = key.sign;
    clue.digits = item.values.iter().map(number).collect::<Result<_, _>>()?;
    if !item.op.is_blank() {
        clue.set_sign(&excerpt(&item.op.text()))?;
    }
    if item.value.is_blank() {
        let is_outside = matches!(key.form, Form::Outside | Form::Slant);
        return Ok(!(is_outside
            || key.kind == "xv"
            || key.kind == "quadruple" && clue.digits.is_empty()));
    }
    if key.kind == "xv" {
        clue.set_sign(&excerpt(&item.value.text()))?;
    } else {
        clue.value = Some(number(&item.value)?);
    }
    Ok(true)
}

fn on_board(spot: Spot, board: &Layout) -> Result<Cell, String> {
    spot.cell()
        .filter(|&cell| board.has_cell(cell))
        .ok_or_else(|| format!("{spot} is off the board"))
}

/// The cells that a clue beside the grid sees, if a `step` leads from it into the grid.
fn ray(from: Spot, step: (i8, i8), board: &Layout) -> Option<Vec<Cell>> {
    let cell_at = |spot: Spot| spot.cell().filter(|&cell| board.has_cell(cell));
    if cell_at(from).is_some() {
        return None;
    }
    let first = cell_at(from.moved(step))?;
    Some(board.ray(first, step).collect())
}

/// Where a clue stands that looks along `cells`, and the step that it looks in.
pub(super) fn standpoint(
    cells: &[Cell],
    is_slanted: bool,
    board: &Layout,
) -> Option<(Spot, (i8, i8))> {
    let steps = if is_slanted { DIRECTIONS.map(|(_, step)| step) } else { INWARDS };
    let first = Spot::of(*cells.first()?);
    let stands = steps.into_iter().map(|step| (first.moved((-step.0, -step.1)), step));
    stands.into_iter().find(|&(spot, step)| ray(spot, step, board).is_some_and(|ray| ray == cells))
}

pub(super) fn spots(cells: &[Cell]) -> Vec<Spot> {
    cells.iter().copied().map(Spot::of).collect()
}

/// An arrow's line, from the nearest cell of its circle.
pub(super) fn shaft(clue: &Constraint) -> Vec<Spot> {
    let first = clue.cells[0];
    let distance =
        |cell: &&Cell| cell.row().abs_diff(first.row()) + cell.col().abs_diff(first.col());
    clue.partners
        .iter()
        .min_by_key(distance)
        .into_iter()
        .chain(&clue.cells)
        .copied()
        .map(Spot::of)
        .collect()
}

/// The item that stands for `clue` under `key`; `None` if other programs would misread it there.
pub(super) fn write(key: &Key, clue: &Constraint, board: &Layout) -> Option<Value> {
    let cells = spots(&clue.cells);
    let mut item = match key.form {
        Form::Flag | Form::Word(_) | Form::Diagonal { .. } => return None,
        // The key has no gap but the usual one.
        _ if is(clue, "lockout") && clue.value.is_some() => return None,
        Form::Cell => json!({ "cell": cells[0] }),
        Form::EachCell | Form::Cells => json!({ "cells": cells }),
        Form::Lines => json!({ "lines": [cells] }),
        Form::Arrow => json!({ "cells": spots(&clue.partners), "lines": [shaft(clue)] }),
        Form::Copy => json!({ "cells": cells, "cloneCells": spots(&clue.partners) }),
        Form::Outside => json!({ "cell": standpoint(&clue.cells, false, board)?.0 }),
        Form::Slant => {
            let (spot, step) = standpoint(&clue.cells, true, board)?;
            let (direction, _) = DIRECTIONS.iter().find(|(_, known)| *known == step)?;
            json!({ "cell": spot, "cells": cells, "direction": direction })
        }
    };
    if let Some(sign) = clue.sign
        && key.sign.is_none()
    {
        item[if clue.value.is_some() { "op" } else { "value" }] = sign.into();
    }
    if let Some(value) = clue.value {
        item["value"] = value.to_string().into();
    }
    if !clue.digits.is_empty() {
        item["values"] = clue.digits[..].into();
    }
    if is(clue, "inequality") {
        item["inequality"] = true.into();
    }
    Some(item)
}
