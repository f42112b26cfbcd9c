//! Links: the app's own, and those of other sites that carry the digits.

use super::fields::Fields;
use super::{line, plain, row, rules};
use crate::board::{Layout, Puzzle, Rules};
use crate::format::characters::{is_square, one_line, symbols};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Field, Record, exchange};

/// What the fields of the app's links follow.
pub(super) const SHARE: &str = "#/share?";
/// What may follow a link in a sentence. A full stop may also be a blank, and is told apart later.
const PUNCTUATION: [char; 10] = [',', ';', '!', '?', ')', ']', '>', '"', '\'', '`'];

/// `None` if `text` has no link, or one that may be only a remark.
pub(super) fn read(text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    // Every line of a file comes here, and one character is far quicker to seek than several.
    if text.contains('#')
        && let Some((_, rest)) = text.split_once(SHARE)
        && let Some(query) = rest.split_whitespace().next()
        && (query.starts_with("v=") || query.contains("puzzle="))
    {
        return Some(shared(query, stated));
    }
    let has_own_puzzle = || {
        let mut words = text.split_whitespace().filter(|word| !word.contains("://"));
        text.contains("://")
            && words
                .any(|word| line::find(word, stated).is_some_and(|it| plain::board(it).is_some()))
    };
    match exchange::link(text, stated) {
        Some(Err(_)) if has_own_puzzle() => None,
        Some(result) => Some(result),
        None if !text.contains(':') => None,
        None => foreign(text.split_once("://")?.1.split_whitespace().next()?, stated),
    }
}

/// Whether `text` is a link and nothing else.
pub(super) fn is_alone(text: &str) -> bool {
    text.contains("://") && !text.contains(char::is_whitespace)
}

/// The puzzle in a link of the app. `docs/app.md` has the fields.
pub(super) fn shared(query: &str, stated: &Stated) -> Result<Record, Cause> {
    let fault = |why: String| Cause::malformed("link", why);
    let bare = query.trim_end_matches(|c| c == '.' || PUNCTUATION.contains(&c));
    let dots = query[bare.len()..].bytes().take_while(|&byte| byte == b'.').count();
    let fields: Vec<_> = form_urlencoded::parse(bare.as_bytes()).collect();
    match fields.iter().find(|(name, _)| name == "v") {
        Some((_, version)) if version == "1" || version == "2" => {}
        Some(_) => return Err(fault("it needs a newer version of Ninefold".into())),
        None => return Err(fault("it has no version".into())),
    }
    let (mut rules, mut title, mut cells) = (Rules::default(), None, String::new());
    let (mut author, mut rule_text) = (None, None);
    for (index, (name, value)) in fields.iter().enumerate() {
        if fields[..index].iter().any(|(earlier, _)| earlier == name) {
            return Err(fault(format!("it has '{name}' twice")));
        }
        match &**name {
            "v" => {}
            "puzzle" => cells = value.to_string(),
            "title" => title = one_line(value),
            "author" => author = one_line(value),
            "rules" => rule_text = Some(value.to_string()),
            "grids" => rules.grids = value.split(',').map(String::from).collect(),
            "box" => rules.box_shape = Some(value.to_string()),
            "regions" => rules.regions = Some(value.to_string()),
            "latin" | "diagonal" | "windoku" if value == "1" => rules.add(name.parse()?)?,
            "latin" | "diagonal" | "windoku" => return Err(fault(format!("'{name}' must be 1"))),
            "constraints" => {
                rules.constraints = value.split(',').map(str::parse).collect::<Result<_, _>>()?;
            }
            _ => return Err(fault(format!("it has an unknown field, '{}'", excerpt(name)))),
        }
    }
    // The dots at the end are blanks as far as they complete a board.
    let length = cells.chars().count();
    let blanks = (0..=dots).rfind(|blanks| is_square(length + blanks)).unwrap_or(0);
    let size = (length + blanks).isqrt();
    let is_too_large = size > Layout::MAX_CONSTRAINED_SIZE && rules.grids.is_empty();
    if !is_square(length + blanks) || size == 0 || is_too_large {
        return Err(fault(format!("the puzzle has {length} cells, which is no board up to 16x16")));
    }
    let stated = stated.with_rules(Rules { size: Some(size), ..rules })?;
    let layout = stated.layout(size * size)?;
    let size = layout.digit_count();
    let value = |(index, symbol): (usize, char)| match symbol.to_digit(36) {
        Some(value) if value as usize <= size => Ok(value as u8),
        None if symbol == '.' => Ok(0),
        _ => Err(Cause::Symbol {
            cell: layout.cell(index),
            symbol: excerpt(&symbol.to_string()),
            size,
        }),
    };
    let symbols = cells.chars().chain(std::iter::repeat_n('.', blanks));
    let values: Vec<u8> = symbols.enumerate().map(value).collect::<Result<_, _>>()?;
    let puzzle = Puzzle::new(layout.clone(), &values)?;
    let alphabet = stated.alphabet.unwrap_or_default();
    Ok(Record { title, author, rule_text, alphabet, ..puzzle.into() })
}

/// The puzzle in another site's link, under the rules that its page or its fields name.
fn foreign(link: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
    let link = link.trim_end_matches(PUNCTUATION);
    let spaced = link.replace('?', " ");
    let puzzle = line::find(&spaced, stated)?;
    let is_board = line::likeness(puzzle, false, stated) == Some(line::Likeness::Puzzle);
    if !is_board && !is_square(puzzle.len()) && !row::is_mostly_digits(&symbols(puzzle)) {
        return Some(Err(Cause::EmptyLink));
    }
    let (address, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let mut fields = Fields::default();
    for (name, value) in form_urlencoded::parse(query.replace('#', "&").as_bytes()) {
        if !value.contains(puzzle) && !name.contains(puzzle) {
            fields.push(Field::of_text(&*name, value));
        }
    }
    let mut names = address.split(['/', '.']).filter(|name| name.len() > 1);
    let stated = names
        .try_fold(stated.clone(), |stated, name| {
            // SudokuWiki's Colour Sudoku has no name in the table of kinds.
            if name.to_lowercase().contains("colour") {
                return Err(Cause::unsupported(name));
            }
            rules::with_any_names(&stated, name)
        })
        .and_then(|stated| fields.stated(&stated));
    Some(stated.and_then(|stated| {
        let record = line::word(puzzle, &stated)?;
        stated.check_clues(record.position.layout()).map(|()| record)
    }))
}
