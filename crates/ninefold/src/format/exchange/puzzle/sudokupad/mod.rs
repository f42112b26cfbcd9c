//! SudokuPad's own format, which holds the givens, the regions, a drawing and the rule text.
//!
//! Many programs write it, each in its own way, so every field is taken in any type that makes sense.

mod compact;

use serde_json::Value;

use super::draft::{Draft, clue, solution_digits};
use super::drawing::{Cage, Colour, Drawing, Mark, Stroke};
use super::infer::{Source, infer};
use super::{LIMIT_MB, houses};
use crate::board::figure::Point;
use crate::board::{Cell, Layout, Place, RuleKind, names_a_rule};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Field, Record};

/// The most items in one list of the compact notation, where an item may take a single byte.
const MOST_ITEMS: usize = 10_000;
/// The side of a cell, in the pixels in which the thickness of a line is given.
const CELL_PIXELS: f32 = 64.0;

/// `None` if the object has no `cells` of its own.
pub(super) fn read(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    if text.len() > LIMIT_MB << 20 {
        return Some(Err(Cause::TooLong("the SudokuPad puzzle", LIMIT_MB)));
    }
    match serde_json::from_str(text).ok().or_else(|| compact::parse(text)) {
        Some(puzzle) => puzzle["cells"].is_array().then(|| record(&puzzle, stated)),
        None => Some(Err(fault("it is damaged"))),
    }
}

fn record(puzzle: &Value, stated: &Stated) -> Result<Record, Cause> {
    let frame = Frame::of(puzzle)?;
    let mut draft = Draft::default();
    draft.board = Layout::latin(frame.size)?;
    let mut drawing = drawing(puzzle, frame.origin);
    read_cells(puzzle, &frame, &mut draft, &mut drawing)?;
    let rules = read_captions(puzzle, &frame, &mut draft)?;
    let regions = items(&puzzle["regions"]).iter().map(|region| {
        let corners = items(region).iter().filter_map(point);
        corners.filter_map(|corner| frame.cell(corner)).collect()
    });
    houses::set_regions(&mut draft, regions.collect())?;
    draft.rule_text = Some(rules.trim().into());
    infer(&mut draft, drawing, &[&rules], Source::ShapesAlone)?;
    draft.into_record(stated)
}

fn fault(why: impl ToString) -> Cause {
    Cause::malformed("SudokuPad puzzle", why)
}

/// Where the grid lies among the cells. A setter may add a margin of cells for outside clues.
struct Frame {
    origin: Point,
    size: usize,
    /// The width with the margin.
    columns: usize,
}

impl Frame {
    fn of(puzzle: &Value) -> Result<Self, Cause> {
        let rows = items(&puzzle["cells"]);
        let columns = rows.iter().map(|row| items(row).len()).max();
        let (rows, columns) = (rows.len(), columns.ok_or_else(|| fault("it holds no grid"))?);
        let regions = items(&puzzle["regions"]);
        for size in (4..=rows.min(columns).min(Layout::MAX_BOXED_SIZE)).rev() {
            let boxes = regions.iter().map(items).filter(|cells| cells.len() == size);
            let corners: Vec<Point> = boxes.flatten().filter_map(point).collect();
            let least = |axis: fn(&Point) -> f32| corners.iter().map(axis).fold(f32::MAX, f32::min);
            let origin = Point::new(least(|it| it.x), least(|it| it.y));
            let frame = Self { origin, size, columns };
            let fits =
                origin.x + size as f32 <= columns as f32 && origin.y + size as f32 <= rows as f32;
            if corners.len() == size * size
                && fits
                && corners.iter().all(|&it| frame.cell(it).is_some())
            {
                return Ok(frame);
            }
        }
        if rows != columns {
            return Err(fault(format!(
                "its board of {rows} rows and {columns} columns is no single square grid"
            )));
        }
        Ok(Self { origin: Point::default(), size: rows, columns })
    }

    /// The cell of the grid whose top left corner this is.
    fn cell(&self, corner: Point) -> Option<Cell> {
        let Point { x, y } = corner - self.origin;
        let within = 0.0..self.size as f32;
        (within.contains(&x) && within.contains(&y)).then(|| Cell::new(y as u8, x as u8))
    }

    fn corner(&self, index: usize) -> Point {
        Point::new((index % self.columns) as f32, (index / self.columns) as f32)
    }
}

fn read_cells(
    puzzle: &Value,
    frame: &Frame,
    draft: &mut Draft,
    drawing: &mut Drawing,
) -> Result<(), Cause> {
    draft.givens = vec![0; draft.board.cell_count()];
    for (y, row) in items(&puzzle["cells"]).iter().enumerate() {
        for (x, content) in items(row).iter().enumerate() {
            let (corner, symbol) = (Point::new(x as f32, y as f32), text(&content["value"]));
            let centre = corner - frame.origin + Point::new(0.5, 0.5);
            let marks =
                ["centremarks", "pencilMarks", "candidates"].map(|key| items(&content[key]));
            if let Some(cell) = frame.cell(corner)
                && marks.iter().any(|it| !it.is_empty())
            {
                draft.leave_out("pencil marks", cell);
            }
            match frame.cell(corner) {
                _ if symbol.is_empty() || content["given"] == false => {}
                Some(cell) => {
                    let size = frame.size;
                    let digit =
                        symbol.parse::<u8>().ok().filter(|&it| (1..=size).contains(&it.into()));
                    draft.givens[draft.board.index(cell)] =
                        digit.ok_or(Cause::Symbol { cell, symbol: excerpt(&symbol), size })?;
                }
                None => drawing.marks.push(Mark { centre, text: symbol, ..Mark::default() }),
            }
        }
    }
    Ok(())
}

/// The name and text of a cage's value such as `title: Rain`, which is how older puzzles hold them.
pub(super) fn caption(value: &str) -> Option<(&str, &str)> {
    let (name, text) = value.split_once(':')?;
    let is_name = name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name.then(|| (name, text.trim()))
}

/// Reads the title, the author, the solution and the flags of rules. Returns the rule text.
fn read_captions(puzzle: &Value, frame: &Frame, draft: &mut Draft) -> Result<String, Cause> {
    let mut captions: Vec<(String, String)> = Vec::new();
    for holder in [puzzle, &puzzle["metadata"], &puzzle["metaData"]] {
        for (name, value) in holder.as_object().into_iter().flatten() {
            let lines = if name == "rules" && value.is_array() {
                items(value)
            } else {
                std::slice::from_ref(value)
            };
            captions.extend(lines.iter().map(|line| (name.clone(), text(line))));
        }
    }
    for cage in items(&puzzle["cages"]) {
        captions
            .extend(caption(&text(&cage["value"])).map(|(name, text)| (name.into(), text.into())));
    }
    captions.extend(items(&puzzle["global"]).iter().map(|name| (text(name), "true".into())));
    let mut rules = String::new();
    for (name, value) in captions.into_iter().filter(|(_, value)| !value.is_empty()) {
        match name.as_str() {
            "title" => draft.title = Some(value),
            "author" => draft.fields = vec![Field::of_text("author", value)],
            "rules" => rules = format!("{rules}{value}\n"),
            "solution" => {
                let digits = solution_digits(&value).into_iter().enumerate();
                let inside = digits.filter(|&(index, _)| frame.cell(frame.corner(index)).is_some());
                draft.solution = inside.map(|(_, digit)| digit).collect();
            }
            _ if value != "true" => {}
            _ => {
                match name.parse().and_then(|kind: RuleKind| crate::board::Constraint::new(kind)) {
                    Ok(rule) if rule.place() == Place::Board => {
                        draft.clues.push(clue(rule.kind().name(), &[]))
                    }
                    _ if names_a_rule(&name) || name.starts_with("anti") => {
                        return Err(Cause::unsupported(&name));
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(rules)
}

fn drawing(puzzle: &Value, origin: Point) -> Drawing {
    let points =
        |list: &Value| items(list).iter().filter_map(point).map(|it| it - origin).collect();
    let colour = |value: &Value| Colour::parse(&text(value));
    let stroke = |line: &Value| {
        let colour =
            if line["color"].is_null() { Colour::parse("#000") } else { colour(&line["color"]) };
        let thickness = number(&line["thickness"]).unwrap_or(1.0) / CELL_PIXELS;
        Some(Stroke { points: points(&line["wayPoints"]), colour: colour?, thickness })
    };
    let mark = |mark: &Value| {
        Some(Mark {
            centre: point(&mark["center"])? - origin,
            width: number(&mark["width"]).unwrap_or(0.0),
            height: number(&mark["height"]).unwrap_or(0.0),
            angle: number(&mark["angle"]).unwrap_or(0.0),
            is_round: mark["rounded"] == true || number(&mark["rounded"]) == Some(1.0),
            fill: colour(&mark["backgroundColor"]),
            outline: colour(&mark["borderColor"]),
            text: text(&mark["text"]),
        })
    };
    let cage = |cage: &Value| {
        let label = text(if cage["value"].is_null() { &cage["sum"] } else { &cage["value"] });
        caption(&label).is_none().then(|| Cage {
            corners: points(&cage["cells"]),
            label,
            is_hidden: cage["hidden"] == true || cage["style"] == "hidden",
            forbids_repeats: cage["unique"].as_bool(),
        })
    };
    let marks = items(&puzzle["underlays"]).iter().chain(items(&puzzle["overlays"]));
    Drawing {
        lines: items(&puzzle["lines"]).iter().filter_map(stroke).collect(),
        arrows: items(&puzzle["arrows"]).iter().filter_map(stroke).collect(),
        marks: marks.filter_map(mark).collect(),
        cages: items(&puzzle["cages"]).iter().filter_map(cage).collect(),
        has_paths: items(&puzzle["lines"])
            .iter()
            .any(|line| line["d"].is_string() || line["duration"].is_string()),
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Number(number) => number.as_f64().unwrap_or(0.0).to_string(),
        Value::Bool(flag) => flag.to_string(),
        _ => String::new(),
    }
}

fn number(value: &Value) -> Option<f32> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())? as f32;
    number.is_finite().then_some(number)
}

/// A point is written as its row, then its column.
fn point(pair: &Value) -> Option<Point> {
    Some(Point::new(number(&pair[1])?, number(&pair[0])?))
}
