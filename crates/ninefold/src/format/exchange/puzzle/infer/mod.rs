//! Works out the rules that a puzzle only draws and describes.
//!
//! Each step takes the shapes that it understands out of the drawing, and the rest are reported. No
//! step sees the solution that the puzzle may carry, so there is one reading, and it is never tuned.

mod arrows;
mod borders;
mod cages;
mod cells;
mod lines;
mod outside;
mod styles;

use super::draft::{Draft, clue};
use super::drawing::{Drawing, Mark, nearest_cell};
use super::prose::{COLOURS, Prose};
use crate::board::figure::Point;
use crate::board::{Boxes, Cell, Layout, Place};
use crate::format::error::Cause;

/// The most shapes in a drawing. Matching them with each other takes their number squared.
const MOST_SHAPES: usize = 3000;

/// What a puzzle's clues are held in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// Its shapes are its clues, and have their usual meanings.
    ShapesAlone,
    /// It has keys for the usual rules. So a mere shape is something else, unless the prose says
    /// exactly what.
    KeysAndShapes,
}

struct Reading<'a> {
    draft: &'a mut Draft,
    board: Layout,
    drawing: Drawing,
    prose: Prose<'a>,
    source: Source,
    /// The circles of arrows and lines. They stay in the drawing while another clue may share them.
    used_circles: Vec<Mark>,
}

pub(super) fn infer(
    draft: &mut Draft,
    drawing: Drawing,
    texts: &[&str],
    source: Source,
) -> Result<(), Cause> {
    let shape_count = drawing.shape_count();
    if shape_count > MOST_SHAPES {
        let why = format!("it has {shape_count} shapes, and the limit is {MOST_SHAPES}");
        return Err(Cause::malformed("drawing", why));
    }
    let mut prose = Prose::read(texts, draft.board.digit_count());
    draft.promised = prose.statements.iter().map(|statement| statement.kind).collect();
    draft.promised.append(&mut prose.quoted_kinds);
    draft.unread_sentences = prose.unread.iter().map(|&sentence| sentence.into()).collect();
    if source == Source::KeysAndShapes {
        // Another colour of line may be a second sort of a rule that has a key, as whispers are.
        let is_new = |kind, ideas: super::prose::Ideas| {
            !draft.has(kind) || shape_count > 0 && kind == "whispers" && ideas.has_any(COLOURS)
        };
        prose.statements.retain(|it| it.is_exact && is_new(it.kind, it.ideas));
    } else if prose.has_boxes && *draft.board.boxes() == Boxes::None && !draft.has("extra-region") {
        draft.leave_out("missing outline of the boxes", Cell::new(0, 0));
    }
    let mut reading = Reading {
        board: draft.board.clone(),
        draft,
        drawing,
        prose,
        source,
        used_circles: Vec::new(),
    };
    reading.whole_board_rules();
    if shape_count > 0 || !reading.prose.statements.is_empty() {
        reading.shapes();
    }
    Ok(())
}

impl Reading<'_> {
    fn whole_board_rules(&mut self) {
        for statement in &self.prose.statements {
            let rule = clue(statement.kind, &[]);
            if rule.place() == Place::Board {
                self.draft.infer(rule);
            }
        }
    }

    fn shapes(&mut self) {
        self.drawing.tidy();
        self.diagonals();
        self.cages();
        self.little_killers();
        self.outside_numbers();
        self.quadruples();
        self.edge_marks();
        // Arrows and lines take their circles, so that these are not read as odd digits.
        self.arrows();
        self.lines();
        self.extremes();
        self.parities();
        self.indexers();
        self.shaded_areas();
        self.leave_out_the_rest();
    }

    /// Whether the usual shape of `kind` is to be read as such.
    fn expects(&self, kind: &'static str) -> bool {
        self.source == Source::ShapesAlone || self.prose.states(kind)
    }

    /// Whether the shapes are all there is to go by.
    fn has_no_rule_text(&self) -> bool {
        self.source == Source::ShapesAlone
            && self.prose.statements.is_empty()
            && self.prose.unread.is_empty()
    }

    fn leave_out(&mut self, shape: impl Into<String>, at: Point) {
        self.draft.leave_out(shape, nearest_cell(at, &self.board));
    }

    fn leave_out_the_rest(&mut self) {
        let drawing = std::mem::take(&mut self.drawing);
        for (strokes, noun) in [(drawing.lines, "line"), (drawing.arrows, "arrow")] {
            for stroke in strokes {
                self.leave_out(format!("{} {noun}", stroke.colour.name()), stroke.points[0]);
            }
        }
        drawing.marks.iter().for_each(|mark| self.leave_out(mark.name(), mark.centre));
        drawing.cages.iter().for_each(|cage| self.leave_out("cage", cage.corners[0]));
        if drawing.has_paths {
            self.leave_out("freehand drawing", Point::default());
        }
    }
}
