//! One JSON object a line.

use ninefold::format::Field;
use serde::ser::{SerializeMap, Serializer};
use serde_json::{Map, Value};

use super::carried;
use super::content::Content;

/// Writes `ours`, and then the input's own fields under names that the command does not claim.
pub fn write_object(
    text: &mut Vec<u8>,
    ours: &Map<String, Value>,
    content: &Content,
    theirs: &[Field],
) -> serde_json::Result<()> {
    let says_more = |field: &&Field| match ours.get(field.name()) {
        Some(Value::String(value)) => *value != field.text(),
        Some(value) => serde_json::from_str(&field.text()).ok().as_ref() != Some(value),
        // Each row of our CSV has this column, but in JSON it marks an invalid record.
        None => field.name() != "error" || !field.text().is_empty(),
    };
    let is_ours = |name: &str| ours.contains_key(name) || content.claims(name) || name == "error";
    let mut writer = serde_json::Serializer::new(&mut *text);
    let mut object = writer.serialize_map(None)?;
    for (name, value) in ours {
        object.serialize_entry(name, value)?;
    }
    for (name, field) in carried::named(theirs.iter().filter(says_more), is_ours) {
        object.serialize_entry(&name, field)?;
    }
    object.end()?;
    text.push(b'\n');
    Ok(())
}
