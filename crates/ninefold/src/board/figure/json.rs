//! A figure as JSON, in the terms of SVG.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Element, Figure, Form, Ink, Pen, Point};
use crate::board::Cell;

const VERSION: u8 = 1;

#[derive(Default, Serialize)]
struct CellFields<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    /// Left, top, right and bottom.
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<[f64; 4]>,
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let inks = (self.elements.iter())
            .flat_map(|element| [element.fill, element.stroke.map(|(_, ink)| ink)])
            .flatten();
        let palette: BTreeMap<Ink, String> = inks.map(|ink| (ink, css_color(ink))).collect();

        let index = |cell: &Cell| cell.row() * self.size + cell.col();
        let mut cells: BTreeMap<usize, CellFields> = BTreeMap::new();
        for (cell, description) in &self.descriptions {
            cells.entry(index(cell)).or_default().description = Some(description);
        }
        for (cell, [from, to]) in &self.note_rooms {
            let room = [from.x, from.y, to.x, to.y].map(rounded);
            cells.entry(index(cell)).or_default().notes = Some(room);
        }

        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("version", &VERSION)?;
        fields.serialize_entry("rows", &self.rows)?;
        fields.serialize_entry("columns", &self.columns)?;
        fields.serialize_entry("margin", &rounded(self.margin))?;
        fields.serialize_entry("palette", &palette)?;
        fields.serialize_entry("elements", &self.elements)?;
        fields.serialize_entry("cells", &cells)?;
        fields.end()
    }
}

impl Serialize for Element {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("layer", &self.layer)?;
        match &self.form {
            Form::Lines(lines) => fields.serialize_entry("path", &svg_path(lines, ""))?,
            Form::Polygons(polygons) => fields.serialize_entry("path", &svg_path(polygons, "Z"))?,
            Form::Circle { centre, radius } => {
                fields.serialize_entry("circle", &[centre.x, centre.y, *radius].map(rounded))?;
            }
            Form::Text { text, at, anchor, size } => {
                fields.serialize_entry("text", text)?;
                fields.serialize_entry("at", &[at.x, at.y].map(rounded))?;
                fields.serialize_entry("anchor", anchor)?;
                fields.serialize_entry("size", &rounded(*size))?;
            }
        }
        if let Some(ink) = &self.fill {
            fields.serialize_entry("fill", ink)?;
        }
        if let Some((pen, ink)) = self.stroke {
            fields.serialize_entry("stroke", &ink)?;
            match pen {
                Pen::CellBorder => fields.serialize_entry("border", "cell")?,
                Pen::BoxBorder => fields.serialize_entry("border", "box")?,
                Pen::Solid(width) => fields.serialize_entry("width", &rounded(width))?,
                Pen::Dashed { width, dash, gap } => {
                    fields.serialize_entry("width", &rounded(width))?;
                    fields.serialize_entry("dashes", &[dash, gap].map(rounded))?;
                }
            }
        }
        fields.end()
    }
}

/// A thousandth of a cell is finer than any screen shows.
fn rounded(length: f32) -> f64 {
    (f64::from(length) * 1000.0).round() / 1000.0
}

fn css_color(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Path data, with `ending` after each list of points.
fn svg_path(lists: &[Vec<Point>], ending: &str) -> String {
    let mut path = String::new();
    for points in lists {
        for (nth, point) in points.iter().enumerate() {
            let command = if nth == 0 { 'M' } else { 'L' };
            path += &format!("{command}{} {}", rounded(point.x), rounded(point.y));
        }
        path += ending;
    }
    path
}
