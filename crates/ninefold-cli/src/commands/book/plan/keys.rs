//! Reading the keys of a TOML table as flags, and tracing each fault to its key's line.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Parser};
use toml::de::{DeTable, DeValue};

use super::{BookKeys, SectionKeys};
use crate::commands::draw::reading::Place;
use crate::status::{Failure, Status};

pub struct Reader<'a> {
    pub name: Arc<str>,
    pub text: &'a str,
    /// The files that a plan names lie beside it.
    pub folder: &'a Path,
}

pub struct Key<'a> {
    /// With a dot after the name of each table that it is in.
    pub name: String,
    pub value: &'a DeValue<'a>,
    /// Its offset in the text.
    pub at: usize,
}

/// The keys of one table in the order of the file, each with its offset and its arguments.
pub struct Flags<'a> {
    reader: &'a Reader<'a>,
    keys: Vec<(usize, Vec<OsString>)>,
}

/// Every key of `table` and of the tables in it, in the order of the file.
pub fn flattened<'a>(table: &'a DeTable) -> Vec<Key<'a>> {
    let mut keys = Vec::new();
    for (name, value) in table {
        let (at, name) = (name.span().start, name.get_ref().to_string());
        match value.get_ref() {
            DeValue::Table(inner) if !inner.is_empty() => {
                let within = |key: Key<'a>| Key { name: format!("{name}.{}", key.name), ..key };
                keys.extend(flattened(inner).into_iter().map(within));
            }
            value => keys.push(Key { name, value, at }),
        }
    }
    keys.sort_by_key(|key| key.at);
    keys
}

impl Reader<'_> {
    pub fn place(&self, at: usize) -> Place {
        let line = self.text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        Place::new(&self.name, line as u64)
    }

    pub fn fault(&self, at: usize, cause: impl Display) -> Failure {
        self.place(at).failure(Status::Invalid, cause)
    }

    pub fn flags<Keys: Parser>(&self, table: &DeTable) -> Result<Flags<'_>, Failure> {
        let mut keys = Vec::new();
        for Key { name, value, at } in flattened(table) {
            let flag = name.replace(['_', '.'], "-");
            let Some(arg) = arg_named::<Keys>(&flag) else {
                return Err(self.fault(at, unknown_key::<Keys>(&name, &flag)));
            };
            let arguments = self.arguments(&arg, &flag, value);
            keys.push((at, arguments.map_err(|takes| self.fault(at, format!("{name} {takes}")))?));
        }
        Ok(Flags { reader: self, keys })
    }

    /// The error says what the key takes.
    fn arguments(&self, arg: &Arg, flag: &str, value: &DeValue) -> Result<Vec<OsString>, &str> {
        let text = match value {
            DeValue::Boolean(is_on) if !arg.get_action().takes_values() => {
                return Ok(if *is_on { vec![format!("--{flag}").into()] } else { Vec::new() });
            }
            _ if !arg.get_action().takes_values() => return Err("takes true or false"),
            DeValue::Array(values) => {
                let each = values.iter().map(|value| self.arguments(arg, flag, value.get_ref()));
                return Ok(each.collect::<Result<Vec<_>, _>>()?.concat());
            }
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) if number.radix() == 10 => number.as_str().into(),
            DeValue::Float(number) => number.as_str().into(),
            _ => return Err("takes a number, or text in quotes"),
        };
        let beside = self.folder.join(&text);
        let is_path = match arg.get_value_names().and_then(<[_]>::first).map(|it| it.as_str()) {
            Some("FILE") => true,
            Some("MASK" | "GRID") => beside.is_file(),
            _ => false,
        };
        let mut argument = OsString::from(format!("--{flag}="));
        argument.push(if is_path { beside.into_os_string() } else { text.into() });
        Ok(vec![argument])
    }
}

impl Flags<'_> {
    pub fn parse<Keys: Parser>(&self) -> Result<Keys, Failure> {
        self.parse_first(self.keys.len()).map_err(|error| {
            let has_it = |&count: &usize| {
                self.parse_first::<Keys>(count).is_err_and(|it| cause_of(&it) == cause_of(&error))
            };
            let count = (1..self.keys.len()).find(has_it).unwrap_or(self.keys.len());
            self.reader.fault(self.offset(count), cause_of(&error))
        })
    }

    /// Runs `check` on the keys. If it fails, the fault lies with the first key from which on it
    /// fails in that way.
    pub fn blame<Keys: Parser, T>(
        &self,
        check: impl Fn(&Keys) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        check(&self.parse()?).map_err(|failure| {
            let has_it = |&count: &usize| {
                self.parse_first(count)
                    .is_ok_and(|keys| check(&keys).is_err_and(|it| it == failure))
            };
            let count = (1..self.keys.len()).find(has_it).unwrap_or(self.keys.len());
            self.reader.place(self.offset(count)).placed(failure)
        })
    }

    fn parse_first<Keys: Parser>(&self, count: usize) -> Result<Keys, clap::Error> {
        let arguments = self.keys[..count].iter().flat_map(|(_, arguments)| arguments.clone());
        Keys::try_parse_from(["plan".into()].into_iter().chain(arguments))
    }

    /// Where the last of the first `count` keys stands.
    fn offset(&self, count: usize) -> usize {
        self.keys[..count].last().map_or(0, |&(at, _)| at)
    }
}

fn arg_named<Keys: Parser>(flag: &str) -> Option<Arg> {
    let is_named = |arg: &&Arg| {
        let mut names = arg.get_all_aliases().into_iter().flatten().chain(arg.get_long());
        names.any(|name| name == flag)
    };
    Keys::command().get_arguments().find(is_named).cloned()
}

fn unknown_key<Keys: Parser>(name: &str, flag: &str) -> String {
    if arg_named::<BookKeys>(flag).is_some() {
        return format!("{name} is a key of the whole book: put it before the first table");
    }
    if arg_named::<SectionKeys>(flag).is_some() {
        return format!("{name} belongs in a [[section]]");
    }
    let error = Keys::try_parse_from(["plan".into(), format!("--{flag}")]).err();
    match error.as_ref().and_then(|error| error.get(ContextKind::SuggestedArg)) {
        Some(similar) => {
            let similar = similar.to_string();
            format!("'{name}' is not a key: did you mean {}?", similar.trim_start_matches('-'))
        }
        None => format!("'{name}' is not a key"),
    }
}

/// Clap's complaint, in the words of a plan.
fn cause_of(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let key = |kind| context(kind).trim_start_matches('-').split(' ').next().map(str::to_owned);
    let [this, other] = [ContextKind::InvalidArg, ContextKind::PriorArg].map(key);
    let (this, other) = (this.unwrap_or_default(), other.unwrap_or_default());
    let value = context(ContextKind::InvalidValue);
    match (error.kind(), std::error::Error::source(error)) {
        (ErrorKind::ArgumentConflict, _) if this == other => format!("{this} takes one value"),
        (ErrorKind::ArgumentConflict, _) => format!("{this} does not go with {other}"),
        (ErrorKind::MissingRequiredArgument, _) => format!("this key also needs {this}"),
        (_, Some(cause)) => format!("{this} cannot be '{value}': {cause}"),
        _ => format!("{this} cannot be '{value}': it takes {}", context(ContextKind::ValidValue)),
    }
}
