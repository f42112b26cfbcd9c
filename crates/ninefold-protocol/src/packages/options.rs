//! Reading a typed request from keyword options, so that every complaint names its option.
//!
//! A request is nested, as in `{"count": {"board": {"rules": {"size": 4}}, "limit": 5}}`, but a
//! user writes flat keywords: `size=4, limit=5`. So each struct takes its own fields from the one
//! set of options, and whatever is left at the end is refused.

use std::time::Duration;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde_json::{Map, Value};

use crate::failure::{Failure, Kind};
use crate::request::Request;

/// The fields that are structs, whose own fields are the options.
const GROUPS: [&str; 4] = ["board", "order", "rules", "stated"];
/// Fields that only the app sends.
const NOT_OPTIONS: [&str; 2] = ["givens", "notes"];
/// Options that a package fills in from its other arguments, and so does not offer.
const UNLISTED: [&str; 2] = ["cells", "count"];

/// The keyword options of one call. One that is null counts as left out.
#[derive(Debug)]
pub struct Options {
    left: Map<String, Value>,
    known: Vec<&'static str>,
    timeout: Option<Duration>,
}

impl Options {
    /// Reads a JSON object.
    pub fn parse(json: &str) -> Result<Self, Failure> {
        let left = serde_json::from_str(json)
            .map_err(|cause| Failure::invalid(cause).within("the options cannot be read"))?;
        let mut options = Self { left, known: Vec::new(), timeout: None };
        if let Some(value) = options.take("timeout") {
            let seconds: f64 =
                serde_json::from_value(value).map_err(|cause| bad_value("timeout", &cause))?;
            if seconds <= 0.0 {
                return Err(Failure::invalid("timeout: expected a number of seconds above 0"));
            }
            options.timeout = Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        }
        Ok(options)
    }

    /// The option `timeout`, which every call takes. The engine has no clock, so the shell keeps it.
    pub fn timeout(&self) -> Option<Duration> {
        self.timeout
    }

    /// The struct `T`. An option that it lacks is refused, so that a misspelt rule is never dropped.
    pub fn into_struct<T: DeserializeOwned>(self) -> Result<T, Failure> {
        self.read("")
    }

    pub(super) fn into_request(self, name: &str) -> Result<Request, Failure> {
        self.read(name)
    }

    fn read<T: DeserializeOwned>(mut self, variant: &str) -> Result<T, Failure> {
        let read = T::deserialize(Source { options: &mut self, variant });
        let read = read.map_err(|Complaint(failure)| failure)?;
        let Some(unknown) = self.left.keys().next() else { return Ok(read) };
        self.known.retain(|name| !UNLISTED.contains(name));
        self.known.sort_unstable();
        let cause = format!("'{unknown}' is not an option: choose from {}", self.known.join(", "));
        Err(Failure::new(Kind::Usage, cause))
    }

    fn take(&mut self, name: &'static str) -> Option<Value> {
        if NOT_OPTIONS.contains(&name) {
            return None;
        }
        self.known.push(name);
        self.left.remove(name).filter(|value| !value.is_null())
    }
}

/// serde tells the kind of a fault only in its message, and names Rust's types there.
fn bad_value(name: &str, cause: &serde_json::Error) -> Failure {
    let cause = cause.to_string();
    let kind = if cause.starts_with("invalid type") { Kind::Usage } else { Kind::Invalid };
    let plain = match cause.split_once(", expected ") {
        Some((found, "f64")) => format!("{found}, expected a number"),
        Some((found, "u32" | "usize")) => format!("{found}, expected a whole number in range"),
        Some((found, "a nonzero usize")) => format!("{found}, expected a whole number above 0"),
        _ => cause,
    };
    Failure::new(kind, plain).within(name)
}

/// A failure, as the kind of error that serde asks for.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
struct Complaint(Failure);

impl de::Error for Complaint {
    fn custom<T: std::fmt::Display>(cause: T) -> Self {
        Self(Failure::new(Kind::Usage, cause))
    }
}

/// The options as serde reads them: as a struct, or as the struct variant `variant` of an enum.
struct Source<'a> {
    options: &'a mut Options,
    variant: &'a str,
}

impl<'de> de::Deserializer<'de> for Source<'_> {
    type Error = Complaint;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Complaint> {
        visitor.visit_map(Fields { options: self.options, names: fields.iter(), next: None })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Complaint> {
        visitor.visit_enum(self)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Complaint> {
        Err(de::Error::invalid_type(de::Unexpected::Map, &visitor))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl<'de> de::EnumAccess<'de> for Source<'_> {
    type Error = Complaint;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Complaint> {
        Ok((seed.deserialize(StrDeserializer::<Complaint>::new(self.variant))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Source<'_> {
    type Error = Complaint;

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Complaint> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Complaint> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Complaint> {
        de::Deserializer::deserialize_any(self, visitor)
    }

    fn unit_variant(self) -> Result<(), Complaint> {
        Ok(())
    }
}

/// The fields of one struct that are groups, or that were given.
struct Fields<'a> {
    options: &'a mut Options,
    names: std::slice::Iter<'static, &'static str>,
    /// The option whose name was read last, with its value. `None` after the name of a group.
    next: Option<(&'static str, Value)>,
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Complaint;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Complaint> {
        for &name in self.names.by_ref() {
            if !GROUPS.contains(&name) {
                let Some(value) = self.options.take(name) else { continue };
                self.next = Some((name, value));
            }
            return seed.deserialize(StrDeserializer::new(name)).map(Some);
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Complaint> {
        match self.next.take() {
            Some((name, value)) => {
                seed.deserialize(value).map_err(|cause| Complaint(bad_value(name, &cause)))
            }
            None => seed.deserialize(Source { options: self.options, variant: "" }),
        }
    }
}
