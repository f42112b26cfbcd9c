//! The shapes of an f-puzzles document that are not just the picture of one of its clues.

use super::super::draft::Draft;
use super::super::drawing::{Cage, Colour, Drawing, Mark, Stroke};
use super::super::scalar::Scalar;
use super::super::sudokupad::caption;
use super::document::{Document, Shape, ShapeKey, Spot};
use crate::board::figure::Point;
use crate::board::{Place, RuleKind};

/// Those shapes, and any rule text that a cage holds.
pub(super) fn loose(document: &Document, draft: &Draft) -> (Drawing, String) {
    let (mut drawing, mut rules) = (Drawing::default(), String::new());
    let mut last_picture = None;
    for (key, shapes) in &document.shapes {
        for shape in shapes {
            // Looking a name up is slow, and the shapes of one rule come together.
            let tag = &shape.from_constraint;
            if last_picture == Some(tag) || names_a_clue(tag, draft) {
                last_picture = Some(tag);
            } else if let Some((name, text)) = caption(&shape.value.text()) {
                if name == "rules" {
                    rules += text;
                }
            } else {
                add(*key, shape, document, &mut drawing);
            }
        }
    }
    for (cell, content) in draft.board.cells().zip(document.grid.iter().flatten()) {
        if content.colour.is_blank() || !draft.board.has_cell(cell) {
            continue;
        }
        let shows_clue = draft.clues.iter().any(|clue| {
            let is_shaded = matches!(clue.place(), Place::Cell | Place::Group | Place::Copy);
            is_shaded && (clue.cells.contains(&cell) || clue.partners.contains(&cell))
        });
        if !shows_clue {
            let (centre, fill) = (Point::centre_of(cell), Colour::parse(&content.colour.text()));
            drawing.marks.push(Mark { centre, width: 1.0, height: 1.0, fill, ..Mark::default() });
        }
    }
    (drawing, rules)
}

fn names_a_clue(tag: &Scalar, draft: &Draft) -> bool {
    !tag.is_blank() && tag.text().parse().is_ok_and(|kind: RuleKind| draft.has(kind.name()))
}

fn add(key: ShapeKey, shape: &Shape, document: &Document, drawing: &mut Drawing) {
    let keyed_lines = || {
        let items =
            document.clues.iter().flat_map(|(key, items)| items.iter().map(move |it| (key, it)));
        items.flat_map(|(key, item)| item.lines.iter().map(move |line| (key.look.has_ends(), line)))
    };
    let length = |value: &Scalar| value.number().unwrap_or(0.0) as f32;
    let outline = Colour::parse(&shape.outline.text());
    let spots: Vec<Spot> = shape.cell.iter().chain(&shape.cells).copied().collect();
    match key {
        ShapeKey::Line => {
            for line in &shape.lines {
                if let Some(colour) = outline
                    && !keyed_lines().any(|(_, it)| it == line || it.iter().rev().eq(line))
                {
                    let points = line.iter().copied().map(centre).collect();
                    // A width of 1 is half a cell.
                    drawing.lines.push(Stroke {
                        points,
                        colour,
                        thickness: length(&shape.width) / 2.0,
                    });
                }
            }
        }
        ShapeKey::Cage => drawing.cages.push(Cage {
            corners: spots.into_iter().map(|spot| centre(spot) - Point::new(0.5, 0.5)).collect(),
            label: shape.value.text().into(),
            is_hidden: outline.is_none(),
            forbids_repeats: None,
        }),
        ShapeKey::Circle | ShapeKey::Rectangle | ShapeKey::Text => {
            let is_end_of_line = spots.len() == 1
                && keyed_lines().any(|(has_ends, line)| {
                    has_ends && [line.first(), line.last()].contains(&spots.first())
                });
            if spots.is_empty() || is_end_of_line {
                return;
            }
            let sum = spots.iter().fold(Point::default(), |sum, &spot| sum + centre(spot));
            drawing.marks.push(Mark {
                centre: sum * (spots.len() as f32).recip(),
                width: length(&shape.width),
                height: length(&shape.height),
                angle: length(&shape.angle),
                is_round: key == ShapeKey::Circle,
                fill: Colour::parse(&shape.fill.text()),
                outline,
                text: shape.value.text().into(),
            });
        }
    }
}

fn centre(spot: Spot) -> Point {
    Point::new(f32::from(spot.col) - 0.5, f32::from(spot.row) - 0.5)
}
