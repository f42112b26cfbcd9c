//! A `<game>` of OpenSudoku. The facts are from that app's importer and its `Cell` class.

use quick_xml::events::BytesStart;

use super::{board, line, progress, rules};
use crate::format::Record;
use crate::format::characters::{one_line, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;

pub(super) fn game(tag: &BytesStart, stated: &Stated) -> Result<Record, Cause> {
    let (mut data, mut title) = (None, None);
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| Cause::malformed("XML", error))?;
        let value = || attribute.unescape_value().map_err(|error| Cause::malformed("XML", error));
        // Version 3 of the file has the longer names.
        match &*String::from_utf8_lossy(attribute.key.into_inner()).to_lowercase() {
            "data" | "cells_data" => data = Some(tidy(&value()?).into_owned()),
            "note" | "user_note" => title = one_line(&value()?),
            name if rules::mentions_a_rule(name) => return Err(Cause::unsupported(name)),
            _ => {}
        }
    }
    let data = data.ok_or_else(|| Cause::malformed("XML", "the game has no data"))?;
    let record = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved.trim(), stated)?,
        None => line::word(data.trim(), stated)?,
    };
    Ok(Record { title, ..record })
}

/// A version, then `digit|notes|editable|` for each cell. Notes are a list in version 1, and a bit
/// mask later. Version 2 may double the bar after them, 4 adds a second mask, and 5 a colour.
fn saved_game(data: &str, stated: &Stated) -> Result<Record, Cause> {
    let fault = |why: String| Cause::malformed("saved game", why);
    let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
    let (masks, fields_a_cell) = match version {
        "1" | "2" | "3" => (1, 3),
        "4" => (2, 4),
        "5" => (2, 5),
        _ => return Err(fault(format!("version {} is not known", excerpt(version)))),
    };
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    if fields.len() != 81 * fields_a_cell {
        return Err(fault("it does not have 81 cells".into()));
    }
    let (mut texts, mut notes) = (Vec::new(), Vec::new());
    for cell in fields.chunks(fields_a_cell) {
        texts.push(match (cell[0], cell[fields_a_cell - 1]) {
            ("0", "0" | "1") | (_, "0") => cell[0].to_owned(),
            (digit, "1") => format!("+{digit}"),
            (_, flag) => return Err(fault(format!("'{}' should be 0 or 1", excerpt(flag)))),
        });
        notes.push(if version == "1" {
            cell[1].split([',', '-']).filter(|s| !s.is_empty()).map(|s| s.parse().ok()).collect()
        } else {
            let mut masks = cell[1..=masks].iter().map(|mask| mask.parse::<u16>().ok());
            let mask = masks.try_fold(0, |all, mask| Some(all | mask?));
            mask.map(|mask| (1..=9).filter(|digit| mask >> (digit - 1) & 1 == 1).collect())
        });
    }
    let mut record = board::record(&texts, stated)?;
    progress::note(&mut record, &notes)?;
    Ok(record)
}
