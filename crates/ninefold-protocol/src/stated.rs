//! What the caller states of a puzzle besides its cells, and reading text under it.

use std::fmt::Display;
use std::str::FromStr;

use ninefold::format::{Alphabet, ReadError, ReadOptions, Record};
use ninefold::{RuleKind, Rules};
use serde::Deserialize;
use serde::de::{Deserializer, Error};
use serde_json::Value;

use crate::failure::Failure;

/// The rules and the symbols, as the caller gave them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stated {
    pub(crate) rules: Rules,
    /// More rules, by their names in the engine's table.
    pub(crate) variant: Option<Named<Kinds>>,
    pub(crate) symbols: Option<String>,
}

impl Stated {
    /// The rules with those of `variant` added, and symbols that suit them.
    pub fn checked(self) -> Result<ReadOptions, Failure> {
        let mut options = ReadOptions::default();
        options.rules = self.rules;
        if let Some(Named(Kinds(kinds))) = self.variant {
            for kind in kinds {
                options
                    .rules
                    .add(kind)
                    .map_err(|cause| Failure::invalid(cause).within("variant"))?;
            }
        }
        if let Some(symbols) = self.symbols {
            options.alphabet = Alphabet::new(&symbols).map_err(Failure::invalid)?;
        }
        options.alphabet.fit(&mut options.rules)?;
        Ok(options)
    }
}

/// A value that is given as one name, or as a list of names.
#[derive(Debug, Default)]
pub struct Named<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let names = match Value::deserialize(json)? {
            list @ Value::Array(_) => Vec::<String>::deserialize(list).map(|all| all.join(",")),
            name => String::deserialize(name),
        };
        names.map_err(D::Error::custom)?.parse().map(Self).map_err(D::Error::custom)
    }
}

/// Kinds of rule, named with commas between them.
#[derive(Debug)]
pub(crate) struct Kinds(pub Vec<RuleKind>);

impl FromStr for Kinds {
    type Err = <RuleKind as FromStr>::Err;

    fn from_str(names: &str) -> Result<Self, Self::Err> {
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
        Ok(Self(names.map(RuleKind::all_named).collect::<Result<Vec<_>, _>>()?.concat()))
    }
}

/// The record of a text that must hold exactly one.
pub(crate) fn only_record(
    mut records: impl Iterator<Item = Result<Record, ReadError>>,
) -> Result<Record, Failure> {
    let record = records.next().ok_or_else(|| Failure::invalid("no puzzle found"))??;
    match records.next().transpose()? {
        Some(_) => Err(Failure::invalid("found more than one puzzle: `read` takes many")),
        None => Ok(record),
    }
}
