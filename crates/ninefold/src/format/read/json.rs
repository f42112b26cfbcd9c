//! The puzzles in a JSON value: lists of cells, text in strings, and objects around either.

use super::fields::{self, BOARD_NAMES, Fields, PUZZLE_NAMES, Role};
use super::findings::Findings;
use super::row::{self, Row};
use super::text::Text;
use super::value::Json;
use super::{board, brackets, line, link, progress};
use crate::board::{Layout, Rules};
use crate::format::characters::{is_one_symbol, is_square, squashed, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Field, Record, exchange, limits};

type Found = Vec<Result<Record, Cause>>;

/// The shortest JSON that can hold a board, and the longest that is tried as a region map.
const BOARD_BYTES: std::ops::Range<usize> = 16..1 << 16;
/// How many boards back a saved game looks for its puzzle.
const SAVED_GAME_REACH: usize = 2000;

pub(super) fn records(value: Json, stated: &Stated) -> Found {
    if let Some(items) = value.items() {
        return list(&items, stated);
    }
    if value.source().starts_with('{')
        && let Some(result) = exchange::json_object(value.source(), stated)
    {
        return vec![result];
    }
    match (value.fields(), value.text()) {
        (Some(fields), _) => object(&fields, stated),
        (_, Some(text)) => in_text(&text, stated),
        // Only a 9x9 is long enough to be told from a number that means something else.
        _ => match value.number() {
            Some(digits) if digits.len() == 81 => vec![line::word(digits, stated)],
            _ => Vec::new(),
        },
    }
}

/// Why `value` gave no record.
pub(super) fn why_none(value: Json) -> Cause {
    if lists_cells(value) { Cause::CellList } else { Cause::NoPuzzle }
}

/// Whether `value` has a list of several cells, each with its digit and perhaps its place.
fn lists_cells(value: Json) -> bool {
    let is_cell = |item: &Json| match (item.items(), item.fields()) {
        (Some(numbers), _) => numbers.len() == 3 && numbers.iter().all(|n| n.number().is_some()),
        (_, Some(fields)) => fields.iter().any(|(name, _)| {
            ["value", "val", "digit", "number", "row"].contains(&squashed(name).as_str())
        }),
        _ => false,
    };
    match (value.items(), value.fields()) {
        (Some(items), _) => {
            items.len() >= 4 && items.iter().all(is_cell) || items.into_iter().any(lists_cells)
        }
        (_, Some(fields)) => fields.into_iter().any(|(_, value)| lists_cells(value)),
        _ => false,
    }
}

/// The puzzles in a string, which may be a line, an ID, a link, a list, or sentences around one.
pub(super) fn in_text(text: &str, stated: &Stated) -> Found {
    let text = tidy(text);
    let start = if text.starts_with(['[', '{']) { Some(0) } else { text.find("[[") };
    if let Some(inner) = start.and_then(|start| brackets::inner_value(&text[start..]))
        && let found @ [_, ..] = &Json::parse(&inner).map_or(Vec::new(), |v| records(v, stated))[..]
    {
        return found.to_vec();
    }
    if let Some(result) = exchange::game_id(&text, stated).or_else(|| link::read(&text, stated)) {
        return vec![result];
    }
    if is_prose(&text) {
        return in_prose(&text, stated);
    }
    let is_puzzle = line::likeness(&text, false, stated).is_some();
    is_puzzle.then(|| line::word(text.trim(), stated)).into_iter().collect()
}

fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let has_lower_case = |word: &str| word.contains(|c: char| c.is_lowercase() && c != 'x');
    text.contains(' ') && text.split([' ', '\n', ':']).filter(is_word).any(has_lower_case)
}

/// Sentences hold all sorts of numbers, so only what reads as a puzzle counts.
fn in_prose(prose: &str, stated: &Stated) -> Found {
    let (mut text, mut found) = (Text::default(), Findings::new(stated.clone(), true));
    for (number, line) in (1..).zip(prose.lines()) {
        text.read(number, line, line, &mut found);
    }
    text.finish(&mut found);
    found.release();
    found.queue.into_iter().flatten().map(Ok).collect()
}

/// The text of each cell, if `items` are all cells.
pub(super) fn cells(items: &[Json]) -> Option<Vec<String>> {
    let cell = |item: &Json| match (item.number(), item.text()) {
        (Some(number), _) if number.len() != 81 => Some(row::whole(number)),
        (_, Some(text)) if text.len() < 9 || is_one_symbol(&text) => {
            Some(tidy(&text).trim().into())
        }
        _ => (item.source() == "null").then(String::new),
    };
    items.iter().map(cell).collect()
}

fn list(items: &[Json], stated: &Stated) -> Found {
    if items.len() > limits::VALUES {
        return vec![Err(Cause::TooManyValues("the list"))];
    }
    let is_worded =
        |cells: &Vec<String>| cells.iter().all(|cell| cell.len() > 3 && cell.is_ascii());
    if let Some(cells) = cells(items).filter(|cells| !is_worded(cells)) {
        let is_board = cells.len() >= stated.size.map_or(16, |size| (size * size).min(16));
        return is_board.then(|| board::record(&cells, stated)).into_iter().collect();
    }
    if let Some(rows) = rows(items, stated) {
        return vec![board::from_rows(&rows, stated)];
    }
    let found: Vec<Found> = items.iter().map(|&item| records(item, stated)).collect();
    if found.iter().all(Vec::is_empty) {
        return Vec::new();
    }
    (1..).zip(found).flat_map(|(number, found)| as_item(number, found)).collect()
}

/// The records of one item of a list of puzzles. One that holds none must not shift the others.
pub(super) fn as_item(number: usize, mut found: Found) -> Found {
    if found.is_empty() {
        found.push(Err(Cause::NoPuzzle));
    }
    let place = |cause: Cause| cause.within(format_args!("item {number}"));
    found.into_iter().map(|result| result.map_err(place)).collect()
}

/// The cells of each row, if `items` are the rows of one grid, even a damaged one.
fn rows(items: &[Json], stated: &Stated) -> Option<Vec<Vec<String>>> {
    if items.len() > 2 * Layout::MAX_SIZE {
        return None;
    }
    let row = |item: &Json| match item.items() {
        Some(row) => cells(&row),
        None => Some(Row::parse(0, &tidy(&item.text()?), stated)?.cells),
    };
    let rows: Vec<Vec<String>> = items.iter().map(row).collect::<Option<_>>()?;
    let width = rows.get(rows.len() / 2)?.len();
    let is_word = |row: &Vec<String>| row.concat().matches(char::is_lowercase).count() > width / 2;
    if rows.iter().all(is_word) && rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_boxed = width <= Layout::MAX_BOXED_SIZE;
    let is_grid = match stated.size {
        Some(size) => width.abs_diff(size) <= 2 && (size <= 2 || width != size * size),
        // Lists of 16 cells or more may each be a whole puzzle.
        None if width >= 16 && is_square(width) => {
            rows.len() == width && (is_boxed || stated.rules.latin)
        }
        None => {
            width >= 4 && is_boxed && rows.len() >= 3 || rows.len() == width && stated.rules.latin
        }
    };
    is_grid.then_some(rows)
}

/// A field of an object, while it is not known which one holds the puzzle.
struct Member<'a> {
    name: &'a str,
    /// The name in lower case, without what stands between its words.
    key: String,
    role: Role,
    value: Json<'a>,
}

impl Member<'_> {
    fn field(&self) -> Field {
        Field::of_json(self.name, self.value.source())
    }

    /// Whether its name leaves open that it holds a puzzle.
    fn is_open(&self) -> bool {
        !self.role.is_binding() && !fields::names_a_solution(&self.key)
    }

    /// The lower, the surer its name is the puzzle's; `None` if it says nothing.
    fn rank(&self) -> Option<usize> {
        let is_start = ["initial", "original", "start"].iter().any(|s| self.key.starts_with(s));
        let mut names = PUZZLE_NAMES.iter().chain(&BOARD_NAMES);
        let rank = names.position(|name| self.name.eq_ignore_ascii_case(name));
        if is_start { Some(2 * PUZZLE_NAMES.len() - 1) } else { rank.map(|rank| 2 * rank) }
    }
}

fn object(members: &[(String, Json)], outer: &Stated) -> Found {
    let mut members: Vec<Member> = (members.iter())
        .map(|(name, value)| Member {
            name,
            key: squashed(name),
            role: Role::of(name),
            value: *value,
        })
        .collect();
    let may_be_ours = members.iter().any(|member| member.name == "puzzle");
    let fields = |members: &mut dyn Iterator<Item = &Member>| Fields {
        all: members.map(|member| (member.role, member.field())).collect(),
        may_be_ours,
    };
    let stated = fields(&mut members.iter().filter(|member| member.role.is_binding()))
        .stated(outer)
        .and_then(|stated| with_unnamed_regions(stated, &mut members));
    let (found, holders) = match &stated {
        Ok(stated) => puzzles(&members, stated),
        Err(cause) => (vec![Err(cause.clone())], vec!["puzzle"]),
    };
    let check = |record: Record| match &stated {
        Ok(stated) => stated.check_clues(record.position.layout()).map(|()| record),
        Err(_) => Ok(record),
    };
    let mut found: Found = found.into_iter().map(|result| result.and_then(check)).collect();
    if found.len() == 1 {
        let beside = fields(&mut members.iter().filter(|member| !holders.contains(&member.name)));
        return found.drain(..).map(|result| beside.clone().complete(result)).collect();
    }
    found
}

/// Takes a region map out of `members`, whatever it is called.
fn with_unnamed_regions(stated: Stated, members: &mut Vec<Member>) -> Result<Stated, Cause> {
    let map = members.iter().enumerate().find_map(|(index, member)| {
        let source = member.value.source();
        let may_be_map = member.role == Role::Other
            && BOARD_BYTES.contains(&source.len())
            && source.starts_with(['[', '"'])
            && member.is_open()
            && member.rank().is_none();
        Some((index, may_be_map.then(|| fields::unnamed_regions(&member.field()))??))
    });
    let Some((index, map)) = map else { return Ok(stated) };
    members.remove(index);
    stated.with_rules(Rules { regions: Some(map), ..Rules::default() })
}

/// The puzzles among `members`, and the names of those that hold nothing more.
fn puzzles<'a>(members: &[Member<'a>], stated: &Stated) -> (Found, Vec<&'a str>) {
    let mut named: Vec<&Member> = members.iter().filter(|member| member.rank().is_some()).collect();
    named.sort_by_key(|member| member.rank());
    let read = |member: &Member| match (records(member.value, stated), member.value.text()) {
        (found, Some(text)) if found.is_empty() && member.key == "puzzle" && !text.is_empty() => {
            vec![line::word(tidy(&text).trim(), stated)]
        }
        (found, _) => found,
    };
    let mut named = named.into_iter().map(|member| (member, read(member)));
    let boards: Vec<(&Member, Found)> = match named.find(|(_, found)| !found.is_empty()) {
        Some(board) => vec![board],
        None => unnamed(members, stated),
    };
    let is_bare = |member: &Member| !member.value.text().is_some_and(|text| is_prose(&text));
    let holders = boards.iter().filter(|(member, _)| is_bare(member)).map(|(it, _)| it.name);
    let holders = holders.collect();
    let found = with_saved_games(boards);
    let has_mask = || members.iter().any(|member| is_mask(member.value));
    let has_solution = || members.iter().any(|member| fields::names_a_solution(member.name));
    let is_masked = match &found[..] {
        [] => has_solution() && has_mask(),
        [only] => is_full(only) && has_mask(),
        _ => false,
    };
    if is_masked {
        return (vec![Err(Cause::NotRead("a solution with a mask of its givens"))], holders);
    }
    (found, holders)
}

/// The boards under names that say nothing. A full grid beside a puzzle is its solution.
fn unnamed<'a, 'b>(members: &'b [Member<'a>], stated: &Stated) -> Vec<(&'b Member<'a>, Found)> {
    let open = members.iter().filter(|member| member.is_open() && !is_mask(member.value));
    let mut boards: Vec<(&Member, Found)> = open
        .map(|member| {
            let place = |cause: Cause| cause.within(format_args!("'{}'", excerpt(member.name)));
            let found = records(member.value, stated).into_iter();
            (member, found.map(|result| result.map_err(place)).collect::<Found>())
        })
        .filter(|(_, found)| !found.is_empty())
        .collect();
    let has_puzzle = boards.iter().any(|(_, found)| !found.iter().all(is_full));
    let lacks_puzzle = members.iter().any(|member| PUZZLE_NAMES.contains(&member.key.as_str()));
    if has_puzzle || lacks_puzzle {
        boards.retain(|(_, found)| !found.iter().all(is_full));
    }
    boards
}

/// All the boards, where one that is called a saved game is the progress on an earlier one.
fn with_saved_games(boards: Vec<(&Member, Found)>) -> Found {
    const SAVED: [&str; 6] = ["current", "saved", "state", "progress", "user", "player"];
    let mut all = Found::new();
    for (member, found) in boards {
        let (is_saved, puzzles) = (SAVED.iter().any(|word| member.key.contains(word)), all.len());
        for result in found {
            if is_saved && let Ok(saved) = &result {
                let state = saved.position.filled();
                let earlier = all[..puzzles].iter_mut().rev().take(SAVED_GAME_REACH).flatten();
                let mut earlier =
                    earlier.filter(|it| progress::extends(state, it.position.puzzle()));
                if earlier.next().is_some_and(|record| progress::enter(record, state).is_ok()) {
                    continue;
                }
            }
            all.push(result);
        }
    }
    all
}

fn is_full(result: &Result<Record, Cause>) -> bool {
    result.as_ref().is_ok_and(|record| !record.position.puzzle().values().contains(&0))
}

/// Whether `value` is a board of yes and no, which says which cells are given.
fn is_mask(value: Json) -> bool {
    if !BOARD_BYTES.contains(&value.source().len()) {
        return false;
    }
    let mut bits = value.source().replace("true", "1").replace("false", "0");
    bits.retain(|c| !c.is_whitespace() && !"[],\"".contains(c));
    let (ones, zeros) = (bits.matches('1').count(), bits.matches('0').count());
    ones + zeros == bits.len() && is_square(bits.len()) && bits.len() >= 16 && ones > 1 && zeros > 0
}
