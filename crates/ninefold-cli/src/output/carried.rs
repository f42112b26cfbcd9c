//! The input's own columns and fields, which JSON and CSV carry through after ours.

use std::borrow::Cow;
use std::collections::HashSet;

use ninefold::format::Field;

/// Each field with its name in the output.
///
/// A name that `is_ours`, or that came before, is changed: `level` becomes `input_level`, or if
/// that is taken too, `input_level_2`.
pub fn named<'a>(
    fields: impl Iterator<Item = &'a Field> + Clone,
    is_ours: impl Fn(&str) -> bool,
) -> Vec<(Cow<'a, str>, &'a Field)> {
    let mut unused: HashSet<&str> = fields.clone().map(Field::name).collect();
    let mut taken: HashSet<Cow<str>> = unused.iter().map(|&name| name.into()).collect();
    let mut named = Vec::new();
    for field in fields {
        let name = field.name();
        if unused.remove(name) && !is_ours(name) {
            named.push((name.into(), field));
            continue;
        }
        let (mut new_name, mut number) = (format!("input_{name}"), 1);
        while !taken.insert(new_name.clone().into()) {
            number += 1;
            new_name = format!("input_{name}_{number}");
        }
        named.push((new_name.into(), field));
    }
    named
}
