//! Flags whose value is one of the engine's names, listed so that a shell can complete them.

use std::error::Error;
use std::ffi::OsStr;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use ninefold::generate::Symmetry;
use ninefold::logic::{Level, Technique};
use ninefold::{LayoutError, RuleKind};

/// Parses as the engine does, with its aliases and its messages.
#[derive(Clone)]
pub struct Names<T> {
    list: fn() -> Vec<PossibleValue>,
    parsed: PhantomData<T>,
}

pub const LEVELS: Names<Level> =
    Names::new(|| Level::ALL.iter().map(|level| level.name().into()).collect());
pub const TECHNIQUES: Names<Technique> =
    Names::new(|| Technique::ALL.iter().map(|technique| technique.name().into()).collect());
pub const SYMMETRIES: Names<Symmetry> =
    Names::new(|| Symmetry::ALL.iter().map(|symmetry| symmetry.name().into()).collect());
pub const RULE_KINDS: Names<NamedKinds> = Names::new(|| {
    RuleKind::all().map(|kind| PossibleValue::new(kind.name()).help(kind.sentence())).collect()
});

/// The kinds that one name stands for.
#[derive(Clone, Debug)]
pub struct NamedKinds(pub Vec<RuleKind>);

impl FromStr for NamedKinds {
    type Err = LayoutError;

    fn from_str(name: &str) -> Result<Self, LayoutError> {
        RuleKind::all_named(name).map(Self)
    }
}

impl<T> Names<T> {
    const fn new(list: fn() -> Vec<PossibleValue>) -> Self {
        Self { list, parsed: PhantomData }
    }
}

impl<T> TypedValueParser for Names<T>
where
    T: FromStr<Err: Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        StringValueParser::new().try_map(|text| text.parse()).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new((self.list)().into_iter()))
    }
}
