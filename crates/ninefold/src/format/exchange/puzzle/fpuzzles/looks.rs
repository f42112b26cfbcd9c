//! The shapes that show a clue which SudokuPad would not draw by itself.
//!
//! f-puzzles puts a line's corners in the middles of cells, and any other shape at the mean of a list
//! of cells. That is too coarse for a [`Figure`](crate::figure::Figure).

use serde_json::{Value, json};

use super::clues::{shaft, spots, standpoint};
use super::document::Spot;
use crate::board::{Constraint, Layout, Place};

const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";
const GREY: &str = "#B0B0B0";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    /// SudokuPad knows the key, and draws it.
    Known,
    /// As its place suggests: a grey line, a cage, or its label in a small circle or beside the grid.
    Plain,
    /// Its number in a circle, beside the grid.
    Ringed,
    /// Its number in a square, beside the grid.
    Framed,
    Line {
        colour_name: &'static str,
        colour: &'static str,
        ends: Ends,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ends {
    Bare,
    Bulb,
    Circles,
    Diamonds,
}

impl Look {
    /// Whether it is a line with shapes on its ends.
    pub fn has_ends(self) -> bool {
        matches!(self, Self::Line { ends, .. } if ends != Ends::Bare)
    }

    /// How the rule text tells a player which shapes are meant.
    pub fn description(self) -> Option<String> {
        match self {
            Self::Known | Self::Plain => None,
            Self::Ringed => Some("numbers in circles".into()),
            Self::Framed => Some("numbers in squares".into()),
            Self::Line { colour_name, .. } => Some(format!("{colour_name} lines")),
        }
    }

    /// The shapes of `clue`, each with its key.
    pub fn shapes(self, clue: &Constraint, board: &Layout) -> Vec<(&'static str, Value)> {
        let (cells, label) = (spots(&clue.cells), label(clue));
        let mut shapes = match (self, clue.place()) {
            (Self::Known, _) | (_, Place::Board) => Vec::new(),
            (Self::Line { colour, ends, .. }, _) => line(&cells, colour, ends),
            (_, Place::Line) => line(&cells, GREY, Ends::Bare),
            (_, Place::DirectedLine | Place::DirectedEdge) => line(&cells, GREY, Ends::Bulb),
            (_, Place::Arrow) => {
                let circles =
                    spots(&clue.partners).into_iter().map(|it| circle(&[it], 0.8, WHITE, GREY));
                line(&shaft(clue), GREY, Ends::Bare).into_iter().chain(circles).collect()
            }
            (_, Place::Cell) if !clue.digits.is_empty() => vec![text(&cells, &label, 0.35)],
            (_, Place::Cell | Place::Group) => vec![cage(&cells, &label)],
            (_, Place::Copy) => vec![cage(&cells, &label), cage(&spots(&clue.partners), &label)],
            (_, Place::Edge) => {
                vec![circle(&cells, 0.35, WHITE, BLACK), text(&cells, &label, 0.35)]
            }
            (_, Place::Corner) => {
                vec![circle(&cells, 0.6, WHITE, BLACK), text(&cells, &label, 0.35)]
            }
            (_, Place::Outside | Place::Diagonal) => self.outside(clue, &label, board),
        };
        let is_line = matches!(clue.place(), Place::Line | Place::DirectedLine);
        let is_usual = super::super::draft::is(clue, "whispers")
            && clue.value == Some(board.digit_count().div_ceil(2) as u32);
        if self != Self::Known && is_line && !label.is_empty() && !is_usual {
            shapes.push(text(&cells[..2], &label, 0.45));
        }
        for (_, shape) in &mut shapes {
            shape["fromConstraint"] = clue.kind().title().into();
        }
        shapes
    }

    fn outside(self, clue: &Constraint, label: &str, board: &Layout) -> Vec<(&'static str, Value)> {
        let is_slanted = clue.place() == Place::Diagonal;
        let Some((spot, step)) = standpoint(&clue.cells, is_slanted, board) else {
            return line(&spots(&clue.cells), GREY, Ends::Bare);
        };
        let arrow = match step {
            (1, 1) => "↘",
            (1, -1) => "↙",
            (-1, 1) => "↗",
            (-1, -1) => "↖",
            _ => "",
        };
        let frame = match self {
            Self::Ringed => Some(circle(&[spot], 0.75, WHITE, BLACK)),
            Self::Framed => Some(("rectangle", circle(&[spot], 0.7, WHITE, BLACK).1)),
            _ => None,
        };
        frame.into_iter().chain([text(&[spot], &format!("{label}{arrow}"), 0.7)]).collect()
    }
}

/// What is written on a clue, such as `12×`.
fn label(clue: &Constraint) -> String {
    let sign = match clue.sign.unwrap_or_default() {
        "*" => "×",
        "/" => "÷",
        "=" | "?" => "",
        sign => sign,
    };
    let digits: Vec<String> = clue.digits.iter().map(u8::to_string).collect();
    let gap = if clue.digits.iter().any(|&digit| digit > 9) { " " } else { "" };
    let value = clue.value.map(|value| value.to_string()).unwrap_or_default();
    format!("{value}{}{sign}", digits.join(gap))
}

fn line(cells: &[Spot], colour: &str, ends: Ends) -> Vec<(&'static str, Value)> {
    let width = if matches!(ends, Ends::Bare | Ends::Bulb) { 0.3 } else { 0.15 };
    let mut shapes =
        vec![("line", json!({ "lines": [cells], "outlineC": colour, "width": width }))];
    let both = [&cells[..1], &cells[cells.len() - 1..]];
    match ends {
        Ends::Bare => {}
        Ends::Bulb => shapes.push(circle(both[0], 0.7, colour, colour)),
        Ends::Circles => shapes.extend(both.map(|end| circle(end, 0.8, WHITE, colour))),
        Ends::Diamonds => shapes.extend(both.map(|end| {
            let (_, mut diamond) = circle(end, 0.55, WHITE, colour);
            diamond["angle"] = 45.into();
            ("rectangle", diamond)
        })),
    }
    shapes
}

fn circle(cells: &[Spot], width: f64, fill: &str, outline: &str) -> (&'static str, Value) {
    let circle = json!({
        "cells": cells, "baseC": fill, "outlineC": outline, "fontC": BLACK,
        "width": width, "height": width,
    });
    ("circle", circle)
}

fn text(cells: &[Spot], text: &str, size: f64) -> (&'static str, Value) {
    ("text", json!({ "cells": cells, "value": text, "fontC": BLACK, "size": size }))
}

fn cage(cells: &[Spot], label: &str) -> (&'static str, Value) {
    ("cage", json!({ "cells": cells, "value": label, "outlineC": BLACK, "fontC": BLACK }))
}
