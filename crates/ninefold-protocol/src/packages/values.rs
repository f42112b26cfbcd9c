//! Numbers and ranges, as the packages write them.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, Error, Unexpected};
use serde_json::Value;

/// A whole number, which may come as a string because JavaScript's JSON has no 64-bit integer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Whole(pub u64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        const EXPECTED: &str = "a whole number from 0 to 2^64 - 1";
        let value = Value::deserialize(json)?;
        match value.as_u64().or_else(|| value.as_str()?.parse().ok()) {
            Some(number) => Ok(Self(number)),
            None if value.is_number() => Err(D::Error::custom(format_args!("expected {EXPECTED}"))),
            None => Err(D::Error::invalid_type(Unexpected::Other(&value.to_string()), &EXPECTED)),
        }
    }
}

/// One number, or a pair of which either may be null. Both ends count.
#[derive(Debug)]
pub(super) struct Ends<T>([Option<T>; 2]);

impl<T> Ends<T> {
    /// The range, with `lowest` and `highest` for its open ends.
    pub fn within(self, lowest: T, highest: T) -> RangeInclusive<T> {
        let Self([low, high]) = self;
        low.unwrap_or(lowest)..=high.unwrap_or(highest)
    }
}

impl<'de, T: DeserializeOwned + Copy> Deserialize<'de> for Ends<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let ends = match Value::deserialize(json)? {
            pair @ Value::Array(_) => serde_json::from_value(pair),
            number => serde_json::from_value(number).map(|number| [Some(number); 2]),
        };
        ends.map(Self).map_err(D::Error::custom)
    }
}
