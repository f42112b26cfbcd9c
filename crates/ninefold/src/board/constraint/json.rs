//! A constraint as a JSON object. Its line of text is read too.

use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cells, Constraint};
use crate::board::{Cell, LayoutError, RuleKind};

impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = |cells: &Cells| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("kind", &self.kind)?;
        if let Some(sign) = self.sign {
            fields.serialize_entry("sign", sign)?;
        }
        if let Some(value) = self.value {
            fields.serialize_entry("value", &value)?;
        }
        if !self.digits.is_empty() {
            fields.serialize_entry("digits", &self.digits[..])?;
        }
        if !self.cells.is_empty() {
            fields.serialize_entry("cells", &names(&self.cells))?;
        }
        if let Some(name) = self.place().partners_name() {
            fields.serialize_entry(name, &names(&self.partners))?;
        }
        fields.end()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    kind: RuleKind,
    sign: Option<String>,
    value: Option<u32>,
    #[serde(default)]
    digits: Vec<u8>,
    #[serde(default)]
    cells: Vec<String>,
    #[serde(default, rename = "circle", alias = "copy")]
    partners: Vec<String>,
}

impl Fields {
    fn into_constraint(self) -> Result<Constraint, LayoutError> {
        let mut constraint = Constraint::new(self.kind)?;
        let refusal = |cause| LayoutError::clue(self.kind, cause);
        let cells = |names: &[String]| -> Result<Cells, LayoutError> {
            names.iter().map(|name| Cell::named(name).map_err(refusal)).collect()
        };
        constraint.cells = cells(&self.cells)?;
        constraint.partners = cells(&self.partners)?;
        constraint.value = self.value;
        constraint.digits = self.digits.into();
        if let Some(sign) = &self.sign {
            constraint.set_sign(sign).map_err(refusal)?;
        }
        Ok(constraint)
    }
}

impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ObjectOrLine)
    }
}

struct ObjectOrLine;

impl<'de> Visitor<'de> for ObjectOrLine {
    type Value = Constraint;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a constraint, such as \"killer 17 r1c1 r1c2\"")
    }

    fn visit_str<E: de::Error>(self, line: &str) -> Result<Constraint, E> {
        line.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Constraint, A::Error> {
        let fields = Fields::deserialize(de::value::MapAccessDeserializer::new(object))?;
        fields.into_constraint().map_err(de::Error::custom)
    }
}
