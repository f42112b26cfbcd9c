//! JSON that is taken apart only as far as it is needed, and keeps its order and spelling.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

/// The text of one valid JSON value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(text).map(Self::from_raw)
    }

    fn from_raw(raw: &'a RawValue) -> Self {
        Self(raw.get())
    }

    pub fn source(self) -> &'a str {
        self.0
    }

    /// `None` unless it is a string.
    pub fn text(self) -> Option<String> {
        self.0.starts_with('"').then(|| serde_json::from_str(self.0).ok())?
    }

    /// `None` unless it is a number.
    pub fn number(self) -> Option<&'a str> {
        self.0.starts_with(|c: char| c == '-' || c.is_ascii_digit()).then_some(self.0)
    }

    /// `None` unless it is a list.
    pub fn items(self) -> Option<Vec<Self>> {
        if !self.0.starts_with('[') {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(self.0).ok()?;
        Some(items.into_iter().map(Self::from_raw).collect())
    }

    /// `None` unless it is an object.
    pub fn fields(self) -> Option<Vec<(String, Self)>> {
        if !self.0.starts_with('{') {
            return None;
        }
        serde_json::Deserializer::from_str(self.0).deserialize_map(InOrder).ok()
    }
}

struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Vec<(String, Json<'a>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut fields = Vec::new();
        while let Some((name, value)) = map.next_entry()? {
            fields.push((name, Json::from_raw(value)));
        }
        Ok(fields)
    }
}
