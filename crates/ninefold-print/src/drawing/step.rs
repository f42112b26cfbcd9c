//! One step of an explanation, marked on its board.

use std::collections::BTreeMap;

use ninefold::Position;
use ninefold::logic::{Candidate, Link, Node, Role, Step, with_candidates};

use super::legend;
use super::marks::{self, CandidateMark};
use super::sheet::{Sheet, SheetNeeds};
use crate::board::Emphasis;
use crate::canvas::Align;
use crate::color::Color;
use crate::path::{Point, Rect, point};
use crate::{Look, PrintError, Style};

const PATTERN_CELL: Color = Color::hex(0xfff3c4);
const UNMARKED_NOTE: Color = Color::gray(0x60);
/// How far a house's line keeps from a box's border. Where a base and a cover house share an edge,
/// both lines must show.
const COVER_INSET: f32 = 0.9;
const BASE_INSET: f32 = 3.4;
/// The side of the mark round a placed digit, as a share of its cell.
const DIGIT_MARK: f32 = 0.76;
/// How far a link may bow to either side, in notes, from the gentlest.
const BOWS: [f32; 6] = [0.9, -0.9, 1.8, -1.8, 2.8, -2.8];
/// Neighbours in one cell leave no room for a straighter arrow.
const SHORT_LINK_BOWS: [f32; 2] = [1.3, -1.3];
/// The points of a curve that are tested for other marks.
const CURVE_SAMPLES: u8 = 64;

pub(super) fn draw<'a>(
    position: &Position,
    step: &Step,
    style: &'a Style,
) -> Result<Sheet<'a>, PrintError> {
    let position = with_candidates(position);
    let layout = position.layout();
    let mut sheet = Sheet::new(layout, style, SheetNeeds { notes: true, coordinates: true })?;
    let symbols = sheet.symbols(Look::Symbols)?;
    let (view, marks) = (sheet.view.clone(), marks_of(step));

    view.paint_tinted(&mut sheet.canvas, &mut sheet.setter, &step.cells, PATTERN_CELL)?;
    for marked in &step.houses {
        let inset = if marked.role == Role::Cover { COVER_INSET } else { BASE_INSET };
        let outline = view.outline(&layout.cells_of(marked.house), view.thick / 2.0 + inset);
        let (line_style, color) = marks::house_line(marked.role);
        sheet.canvas.stroke(outline, line_style, color);
    }
    for node in step.links.iter().flat_map(|link| [&link.from, &link.to]) {
        let (centres, pitch) = (centres(&sheet, node), note_pitch(&sheet, node));
        marks::band(&mut sheet.canvas, &centres, pitch);
    }
    step.links.iter().for_each(|link| draw_link(&mut sheet, link, &marks));

    let is_filled = |candidate: &Candidate| position.filled().given(candidate.cell).is_some();
    for (candidate, mark) in marks.iter().filter(|(candidate, _)| is_filled(candidate)) {
        mark.draw(&mut sheet.canvas, view.centre(candidate.cell), DIGIT_MARK * view.pitch);
    }
    sheet.digits(&symbols, position.puzzle(), position.filled());
    let unmarked = Emphasis::Light(UNMARKED_NOTE);
    sheet.notes(&symbols, &position, |note| (!marks.contains_key(&note)).then_some(unmarked));
    for (&candidate, &mark) in marks.iter().filter(|(candidate, _)| !is_filled(candidate)) {
        let (centre, pitch) = (sheet.note_centre(candidate), sheet.note_pitch(candidate.cell));
        mark.draw(&mut sheet.canvas, centre, pitch);
        sheet.note(&symbols, candidate, mark.emphasis());
    }

    legend::draw(&mut sheet, step, marks.values().copied())?;
    caption(&mut sheet, step)?;
    sheet.state_rules()?;
    Ok(sheet)
}

/// What happens to a candidate matters more than its part in the pattern.
fn marks_of(step: &Step) -> BTreeMap<Candidate, CandidateMark> {
    let parts =
        step.candidates.iter().map(|marked| (marked.candidate, CandidateMark::Part(marked.role)));
    let removed = step.eliminations.iter().map(|&candidate| (candidate, CandidateMark::Removed));
    let placed = step.placements.iter().map(|&candidate| (candidate, CandidateMark::Placed));
    parts.chain(removed).chain(placed).collect()
}

fn centres(sheet: &Sheet, node: &Node) -> Vec<Point> {
    let centre = |&cell| sheet.note_centre(Candidate { cell, digit: node.digit });
    node.cells.iter().map(centre).collect()
}

/// The side of the node's smallest note.
fn note_pitch(sheet: &Sheet, node: &Node) -> f32 {
    node.cells.iter().map(|&cell| sheet.note_pitch(cell)).fold(sheet.view.pitch, f32::min)
}

/// Joins the nearest ends of the two nodes, by the gentlest curve that avoids other marks.
fn draw_link(sheet: &mut Sheet, link: &Link, marks: &BTreeMap<Candidate, CandidateMark>) {
    let (starts, ends) = (centres(sheet, &link.from), centres(sheet, &link.to));
    let pairs = starts.iter().flat_map(|&from| ends.iter().map(move |&to| (from, to)));
    let nearest = pairs.min_by(|a, b| (a.1 - a.0).length().total_cmp(&(b.1 - b.0).length()));
    let Some((from, to)) = nearest else { return };

    let pitch = note_pitch(sheet, &link.from);
    let others = marks.keys().map(|&candidate| sheet.note_centre(candidate));
    let others: Vec<Point> = others.filter(|&at| at != from && at != to).collect();
    let (middle, aside) = ((from + to) * 0.5, (to - from).unit().across() * pitch);
    let Rect { left, top, right, bottom } = sheet.view.bounds();
    let is_off_board = |at: Point| at.x < left || at.x > right || at.y < top || at.y > bottom;
    let collisions = |handle: &Point| {
        let on_curve =
            |t: f32| from * (1.0 - t).powi(2) + *handle * (2.0 * t * (1.0 - t)) + to * t * t;
        let is_blocked = |&at: &Point| {
            is_off_board(at) || others.iter().any(|&other| (other - at).length() < 0.6 * pitch)
        };
        let samples = (1..CURVE_SAMPLES).map(|nth| f32::from(nth) / f32::from(CURVE_SAMPLES));
        samples.map(on_curve).filter(is_blocked).count()
    };
    let is_short = (to - from).length() < 1.6 * pitch;
    let bows: &[f32] = if is_short { &SHORT_LINK_BOWS } else { &BOWS };
    let handle = bows.iter().map(|&bow| middle + aside * bow).min_by_key(collisions);
    let handle = handle.unwrap_or(middle);
    let rim = |centre: Point| centre + (handle - centre).unit() * (0.52 * pitch);
    marks::arrow(&mut sheet.canvas, [rim(from), handle, rim(to)], link.strong);
}

fn caption(sheet: &mut Sheet, step: &Step) -> Result<(), PrintError> {
    let (board, size) = (sheet.view.bounds(), sheet.text_size);
    let name = sheet.setter.bold(step.technique.full_title())?;
    let baseline = sheet.canvas.height + 1.1 * size;
    sheet.canvas.text(&name, point(board.left, baseline), Align::Left, 1.15 * size, Color::BLACK);
    let text = sheet.setter.paragraph(&step.text, size, board.width())?;
    let top = point(board.left, baseline + 0.45 * size);
    sheet.canvas.height = sheet.canvas.paragraph(&text, top, Align::Left, Color::BLACK);
    Ok(())
}
