//! Real puzzles and links, which are not part of the project.

use std::collections::BTreeMap;

use super::*;
use crate::search::{Solver, Verdict};
use crate::testing::corpus;

/// The solution, if there is just one.
fn solution(record: &Record) -> Option<String> {
    match Solver::new().solve(&record.position).unwrap() {
        Verdict::Unique(grid) => Some(grid.to_string()),
        _ => None,
    }
}

fn puzzles() -> Vec<Value> {
    let text = corpus("variants/puzzles.jsonl").unwrap_or_default();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether the peer solver takes no more than `milliseconds` over it.
fn is_quick(puzzle: &Value, milliseconds: f64) -> bool {
    puzzle["iss_ms"].as_f64().is_none_or(|time| time <= milliseconds)
}

#[test]
fn every_puzzle_gives_its_solution_and_reads_back() {
    for puzzle in puzzles() {
        let record =
            read(&puzzle["fpuzzles"]).unwrap_or_else(|error| panic!("{}: {error}", puzzle["id"]));
        round_trip::assert_survives(&record);
        if is_quick(&puzzle, 400.0) {
            assert_eq!(
                solution(&record).as_deref(),
                puzzle["solution"].as_str(),
                "{}",
                puzzle["id"]
            );
        }
    }
}

/// Transposes the board or not, then mirrors it left to right and top to bottom, or not.
#[derive(Clone, Copy)]
struct Turn {
    bits: usize,
    size: i64,
}

impl Turn {
    fn step(self, (down, right): (i64, i64)) -> (i64, i64) {
        let (down, right) = if self.bits & 1 == 0 { (down, right) } else { (right, down) };
        (
            if self.bits & 4 == 0 { down } else { -down },
            if self.bits & 2 == 0 { right } else { -right },
        )
    }

    /// Rows and columns count from 1.
    fn place(self, row: i64, col: i64) -> (i64, i64) {
        let twice_middle = self.size + 1;
        let (down, right) = self.step((2 * row - twice_middle, 2 * col - twice_middle));
        ((down + twice_middle) / 2, (right + twice_middle) / 2)
    }

    fn cells<T: Clone>(self, cells: &[T]) -> Vec<T> {
        let mut turned = cells.to_vec();
        for (index, cell) in (0..).zip(cells) {
            let (row, col) = self.place(index / self.size + 1, index % self.size + 1);
            turned[((row - 1) * self.size + col - 1) as usize] = cell.clone();
        }
        turned
    }

    fn names(self, value: &mut Value) {
        let directions = [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.names(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.names(field)),
            Value::String(name) => {
                if let Some((row, col)) = place_of(name) {
                    let (row, col) = self.place(row, col);
                    *name = format!("R{row}C{col}");
                } else if let Some(&(_, step)) = directions.iter().find(|it| it.0 == name) {
                    *name = directions.iter().find(|it| it.1 == self.step(step)).unwrap().0.into();
                }
            }
            _ => {}
        }
    }

    fn puzzle(self, puzzle: &Value) -> Value {
        let size = self.size as usize;
        let mut turned = puzzle.clone();
        self.names(&mut turned);
        let mut cells: Vec<Value> =
            (0..size * size).map(|i| puzzle["grid"][i / size][i % size].clone()).collect();
        if let Some(corners) = puzzle["subgrids"].as_array() {
            let corner = |name: &Value| {
                let (row, col) = place_of(name.as_str().unwrap()).unwrap();
                let (row, col) = self.place(row + 4, col + 4);
                format!("R{}C{}", row - 4, col - 4)
            };
            turned["subgrids"] = corners.iter().map(corner).collect();
        } else {
            let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap();
            for (index, cell) in
                cells.iter_mut().enumerate().filter(|(_, cell)| cell.get("region").is_none())
            {
                cell["region"] =
                    (index / size / height * height + index % size / (size / height)).into();
            }
        }
        turned["grid"] = self.cells(&cells).chunks(size).collect();
        if matches!(self.step((1, 1)), (1, -1) | (-1, 1)) {
            (turned["diagonal+"], turned["diagonal-"]) =
                (puzzle["diagonal-"].clone(), puzzle["diagonal+"].clone());
        }
        turned
    }
}

fn place_of(name: &str) -> Option<(i64, i64)> {
    let (row, col) = name.strip_prefix('R')?.split_once('C')?;
    Some((row.parse().ok()?, col.parse().ok()?))
}

#[test]
fn turned_puzzles_give_the_turned_solution() {
    for (number, puzzle) in puzzles().iter().enumerate().filter(|(_, it)| is_quick(it, 100.0)) {
        let kinds = puzzle["kinds"].as_array().unwrap();
        let bits = match () {
            // These count from the top left, so only some turns keep their meaning.
            () if kinds.contains(&json!("indexer")) => continue,
            () if kinds.contains(&json!("pill-arrow")) => 1,
            () => 1 + number % 7,
        };
        let turn = Turn { bits, size: puzzle["fpuzzles"]["size"].as_i64().unwrap() };
        let digits: Vec<char> = puzzle["solution"].as_str().unwrap().chars().collect();
        let record = read(turn.puzzle(&puzzle["fpuzzles"]))
            .unwrap_or_else(|error| panic!("{}: {error}", puzzle["id"]));
        assert_eq!(
            solution(&record),
            Some(turn.cells(&digits).into_iter().collect()),
            "{}",
            puzzle["id"]
        );
    }
}

#[test]
fn links_are_solved_or_say_what_is_wrong() {
    let Some(table) = corpus("variants/links.tsv") else { return };
    let puzzles = puzzles();
    let mut tally = BTreeMap::<(&str, &str), usize>::new();
    for row in table.lines().skip(1) {
        let [id, _, status, expected, _, _, _, link] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let is_slow = puzzles.iter().any(|puzzle| puzzle["id"] == id && !is_quick(puzzle, 400.0));
        let outcome = match read(link) {
            Err(error) if status == "needs-server" => {
                if error.contains("needs the site") {
                    "refused"
                } else {
                    "silent"
                }
            }
            Err(_) => "refused",
            Ok(_) if is_slow => continue,
            // With a rule missing, the search could take any time.
            Ok(record) if !status.starts_with("solvable") && !doubts(&record).is_empty() => {
                "warned"
            }
            Ok(record) if solution(&record).as_deref() == Some(expected) => "solved",
            Ok(record) if doubts(&record).is_empty() => "silent",
            Ok(_) => "warned",
        };
        assert!(
            outcome != "silent" && (status != "solvable" || outcome == "solved"),
            "{id}: {outcome}"
        );
        *tally.entry((status, outcome)).or_default() += 1;
    }
    println!("{tally:#?}");
    let drawn: usize =
        tally.iter().filter(|(key, _)| key.0 == "solvable-from-drawing").map(|it| it.1).sum();
    assert!(100 * tally[&("solvable-from-drawing", "solved")] >= 95 * drawn);
}
