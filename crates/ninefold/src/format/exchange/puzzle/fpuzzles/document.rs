//! The JSON as it stands, read in one pass that borrows its text.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::super::scalar::Scalar;
use super::keys::{Form, KEYS, Key};
use crate::board::Cell;
use crate::format::error::excerpt;

#[derive(Default)]
pub(super) struct Document<'a> {
    pub size: Scalar<'a>,
    pub grid: Vec<Vec<GridCell<'a>>>,
    pub title: Scalar<'a>,
    pub ruleset: Scalar<'a>,
    pub subgrids: Vec<Spot>,
    pub digits: Scalar<'a>,
    pub solution: Option<&'a RawValue>,
    pub negative: Vec<Scalar<'a>>,
    pub flags: Vec<&'static Key>,
    pub clues: Vec<(&'static Key, Vec<Clue<'a>>)>,
    pub shapes: Vec<(ShapeKey, Vec<Shape<'a>>)>,
    pub others: Vec<(String, &'a RawValue)>,
    /// The key whose value could not be read.
    pub faulty_key: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct GridCell<'a> {
    #[serde(borrow)]
    pub value: Scalar<'a>,
    #[serde(deserialize_with = "truth")]
    pub given: bool,
    pub region: Region,
    #[serde(rename = "givenPencilMarks")]
    pub allowed: Option<Vec<Scalar<'a>>>,
    #[serde(rename = "c")]
    pub colour: Scalar<'a>,
}

fn truth<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(Scalar::deserialize(deserializer)?.is_true())
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Region {
    /// The cell's usual box.
    #[default]
    Usual,
    None,
    Number(u16),
}

impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let region = Scalar::deserialize(deserializer)?;
        match region.whole() {
            Some(number) => Ok(Self::Number(number)),
            None if region.is_blank() || region.whole() == Some(-1) => Ok(Self::None),
            None => Err(de::Error::custom(format!("'{}' is no region", excerpt(&region.text())))),
        }
    }
}

/// An item under a key of a rule. Each key uses a few of the fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Clue<'a> {
    pub cell: Option<Spot>,
    pub cells: Vec<Spot>,
    #[serde(rename = "cloneCells")]
    pub copy: Vec<Spot>,
    pub lines: Vec<Vec<Spot>>,
    #[serde(borrow)]
    pub value: Scalar<'a>,
    pub values: Vec<Scalar<'a>>,
    pub direction: Scalar<'a>,
    pub op: Scalar<'a>,
    /// Ours: marks a thermometer that stands for an inequality.
    pub inequality: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ShapeKey {
    Line,
    Cage,
    Circle,
    Rectangle,
    Text,
}

/// An item under a key that only draws.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Shape<'a> {
    pub cell: Option<Spot>,
    pub cells: Vec<Spot>,
    pub lines: Vec<Vec<Spot>>,
    #[serde(borrow)]
    pub value: Scalar<'a>,
    #[serde(rename = "baseC")]
    pub fill: Scalar<'a>,
    #[serde(rename = "outlineC")]
    pub outline: Scalar<'a>,
    pub width: Scalar<'a>,
    pub height: Scalar<'a>,
    pub angle: Scalar<'a>,
    /// The rule of which it is the picture.
    pub from_constraint: Scalar<'a>,
}

/// A cell, or a place beside the grid. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub row: i16,
    pub col: i16,
}

impl Spot {
    pub fn of(cell: Cell) -> Self {
        Self { row: cell.row() as i16 + 1, col: cell.col() as i16 + 1 }
    }

    pub fn cell(self) -> Option<Cell> {
        let from_zero = |line: i16| u8::try_from(line.checked_sub(1)?).ok();
        Some(Cell::new(from_zero(self.row)?, from_zero(self.col)?))
    }

    pub fn moved(self, (down, right): (i8, i8)) -> Self {
        Self {
            row: self.row.saturating_add(down.into()),
            col: self.col.saturating_add(right.into()),
        }
    }

    fn parse(name: &str) -> Option<Self> {
        // Nearly every name is of this form, and a puzzle has hundreds.
        if let &[b'R', row @ b'0'..=b'9', b'C', col @ b'0'..=b'9'] = name.as_bytes() {
            return Some(Self { row: (row - b'0').into(), col: (col - b'0').into() });
        }
        let (row, col) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(Self { row: row.parse().ok()?, col: col.parse().ok()? })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{}C{}", self.row, self.col)
    }
}

impl serde::Serialize for Spot {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Spot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;
        impl Visitor<'_> for Name {
            type Value = Spot;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a cell, such as \"R1C2\"")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Spot, E> {
                let fault =
                    || E::custom(format!("'{}' is not a cell, such as R1C2", excerpt(name)));
                Spot::parse(name).ok_or_else(fault)
            }
        }
        deserializer.deserialize_str(Name)
    }
}

impl<'a> Document<'a> {
    /// Fills in the document from `text`. After an error it holds what came before the fault.
    pub fn read(&mut self, text: &'a str) -> serde_json::Result<()> {
        let mut deserializer = serde_json::Deserializer::from_str(text);
        deserializer.deserialize_map(self)?;
        deserializer.end()
    }

    fn read_value<M: MapAccess<'a>>(&mut self, name: &str, map: &mut M) -> Result<(), M::Error> {
        let mut shapes = |key, map: &mut M| {
            self.shapes.push((key, list(map)?));
            Ok(())
        };
        match name {
            "line" => return shapes(ShapeKey::Line, map),
            "cage" => return shapes(ShapeKey::Cage, map),
            "circle" => return shapes(ShapeKey::Circle, map),
            "rectangle" => return shapes(ShapeKey::Rectangle, map),
            "text" => return shapes(ShapeKey::Text, map),
            "size" => self.size = map.next_value()?,
            "grid" => self.grid = map.next_value()?,
            "title" => self.title = map.next_value()?,
            "ruleset" => self.ruleset = map.next_value()?,
            "subgrids" => self.subgrids = map.next_value()?,
            "digits" => self.digits = map.next_value()?,
            "solution" => self.solution = Some(map.next_value()?),
            "negative" => self.negative.append(&mut list(map)?),
            _ if super::keys::NO_RULES.contains(&name) => _ = map.next_value::<IgnoredAny>()?,
            _ => match KEYS.iter().find(|key| key.name == name) {
                Some(key) if matches!(key.form, Form::Flag | Form::Diagonal { .. }) => {
                    let flag: Scalar = map.next_value()?;
                    match &*flag.text() {
                        "true" | "1" => self.flags.push(key),
                        "false" | "0" | "" => {}
                        _ => return Err(de::Error::custom("it must be true or false")),
                    }
                }
                Some(key) => self.clues.push((key, list(map)?)),
                None => self.others.push((name.into(), map.next_value()?)),
            },
        }
        Ok(())
    }
}

/// The next value, which is a list or `null`.
fn list<'a, T: Deserialize<'a>, M: MapAccess<'a>>(map: &mut M) -> Result<Vec<T>, M::Error> {
    Ok(map.next_value::<Option<_>>()?.unwrap_or_default())
}

impl<'a> Visitor<'a> for &mut Document<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(name) = map.next_key::<Scalar>()? {
            let name = name.text();
            self.read_value(&name, &mut map)
                .inspect_err(|_| self.faulty_key = Some(excerpt(&name)))?;
        }
        Ok(())
    }
}
