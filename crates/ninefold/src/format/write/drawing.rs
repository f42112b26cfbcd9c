//! The `grid` and `candidates` formats.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::walls::Walls;
use crate::board::{Boxes, Cell, Digit, DigitSet, Grid, House, Layout, Position, Rules};
use crate::format::alphabet::STANDARD;
use crate::format::candidates::open_candidates;
use crate::format::characters::{one_line, without_escapes};
use crate::format::{Alphabet, Record};

const GIVEN: (&str, &str) = ("\x1b[1m", "\x1b[22m");
const ENTRY: (&str, &str) = ("\x1b[36m", "\x1b[39m");
const BLANK: (&str, &str) = ("\x1b[2m", "\x1b[22m");
/// A mid grey, which leaves text readable on dark and light terminals.
const SHADE: (&str, &str) = ("\x1b[48;5;242m", "\x1b[49m");

/// A board drawn as text, which [`Display`](fmt::Display) writes and a reader reads back.
///
/// Beside other digits, givens are bold with colour and in brackets without. Lines above the board
/// state any title, rules and symbols, and lines below it list the clues of the rules.
///
/// ```
/// use ninefold::{Puzzle, format::Drawing};
///
/// let position = "1..4.4......4..1".parse::<Puzzle>()?.into();
/// let text = Drawing::new(&position).to_string();
/// assert_eq!(text.lines().nth(1), Some("│ 1 · │ · 4 │"));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Drawing<'a> {
    position: &'a Position,
    alphabet: Alphabet,
    title: Option<&'a str>,
    solution: Option<&'a Grid>,
    candidates: bool,
    colour: bool,
    ascii: bool,
}

impl<'a> Drawing<'a> {
    /// The givens and entries of `position`.
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            alphabet: Alphabet::default(),
            title: None,
            solution: None,
            candidates: false,
            colour: false,
            ascii: false,
        }
    }

    /// The position of `record`, in its alphabet and under its title.
    pub fn of_record(record: &'a Record) -> Self {
        Self { title: record.title.as_deref(), ..Self::new(&record.position) }
            .alphabet(&record.alphabet)
    }

    /// Shows the digits in these symbols.
    pub fn alphabet(self, alphabet: &Alphabet) -> Self {
        Self { alphabet: alphabet.clone(), ..self }
    }

    /// Fills the open cells from `solution`.
    pub fn solution(self, solution: &'a Grid) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Shows each open cell's notes, or where it has none, the digits that its peers allow.
    /// An entry is then written `+5`, and a last candidate `(5)`, since a lone digit is a given.
    pub fn candidates(self) -> Self {
        Self { candidates: true, ..self }
    }

    /// Whether to use a terminal's colours.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Draws with `+`, `-` and `|`, as forums and other programs do.
    pub fn ascii(self) -> Self {
        Self { ascii: true, ..self }
    }

    fn layout(&self) -> &Layout {
        self.position.layout()
    }

    fn digit(&self, cell: Cell) -> Option<Digit> {
        self.solution.and_then(|grid| grid.digit(cell)).or(self.position.filled().given(cell))
    }

    fn is_given(&self, cell: Cell) -> bool {
        self.position.puzzle().given(cell).is_some()
    }

    fn paint(&self, text: &str, (on, off): (&str, &str)) -> String {
        if self.colour { format!("{on}{text}{off}") } else { text.into() }
    }

    fn symbol(&self, digit: Digit, paint: (&str, &str)) -> String {
        self.paint(&self.alphabet.symbol(digit, self.layout().digit_count()), paint)
    }

    fn content(&self, cell: Cell, open: DigitSet, blank: &str) -> String {
        match self.digit(cell) {
            _ if !self.layout().has_cell(cell) => String::new(),
            Some(digit) if self.is_given(cell) => self.symbol(digit, GIVEN),
            Some(digit) if self.candidates => format!("+{}", self.symbol(digit, ENTRY)),
            Some(digit) => self.symbol(digit, ENTRY),
            None if self.candidates => {
                let in_numbers =
                    self.alphabet.text_of(Digit::from_index(0), self.layout().digit_count());
                let symbols: Vec<_> = open.iter().map(|d| self.symbol(d, ("", ""))).collect();
                let text = symbols.join(if in_numbers.is_none() { "/" } else { "" });
                if open.len() < 2 { format!("({text})") } else { text }
            }
            None => self.paint(if self.ascii { "." } else { blank }, BLANK),
        }
    }

    fn captions(&self, f: &mut impl Write, brackets: bool) -> fmt::Result {
        let (layout, puzzle) = (self.layout(), self.position.puzzle());
        if let Some(title) = self.title.and_then(one_line) {
            writeln!(f, "Title: {title}")?;
        }
        let rules = rule_names(layout);
        if !rules.is_empty() {
            writeln!(f, "Rules: {}", rules.join(", "))?;
        }
        let size = layout.digit_count();
        let shows = |value: u8| puzzle.values().contains(&value);
        if !self.alphabet.is_standard() {
            writeln!(f, "Symbols: {}", self.alphabet)?;
        } else if (10..=STANDARD.len()).contains(&size) && !(shows(1) && shows(size as u8)) {
            // With an end of the alphabet missing, it could be taken for another.
            writeln!(f, "Symbols: {}", &STANDARD[..size])?;
        }
        if brackets && puzzle.clue_count() == 0 { writeln!(f, "Givens: none") } else { Ok(()) }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (layout, size) = (self.layout(), self.layout().size());
        let walls = Walls { layout, ascii: self.ascii };
        let is_entry = |cell| self.digit(cell).is_some() && !self.is_given(cell);
        let brackets = !self.colour && !self.candidates && layout.cells().any(is_entry);
        let blanks = blanks(layout);
        let open = if self.candidates { open_candidates(self.position) } else { Vec::new() };
        let contents: Vec<String> = (layout.cells().enumerate())
            .map(|(i, cell)| {
                self.content(cell, open.get(i).copied().unwrap_or_default(), blanks[i])
            })
            .collect();
        let widths: Vec<usize> =
            contents.iter().map(|text| without_escapes(text).width()).collect();
        let widest = |col: usize| {
            let (first, step) = if self.candidates { (col, size) } else { (0, 1) };
            widths[first..].iter().step_by(step).copied().max().unwrap_or(1)
        };
        // Neighbours share their margin where no bracket, wall or shade needs it.
        let roomy = brackets || self.candidates || layout.has_diagonals() || layout.has_windows();
        let margin = |col: usize| usize::from(roomy || walls.has_column(col + 1));
        let columns: Vec<usize> = (0..size).map(|col| 1 + widest(col) + margin(col)).collect();

        self.captions(f, brackets)?;
        for (index, cell) in layout.cells().enumerate() {
            let (row, col) = (cell.row(), cell.col());
            if col == 0 {
                walls.rule(f, row, &columns)?;
            }
            if walls.has_column(col) {
                f.write_char(walls.upright(row, col))?;
            }
            let (before, after) = if brackets && self.is_given(cell) {
                ("[", "]")
            } else {
                (" ", &" "[..margin(col)])
            };
            let padding = " ".repeat(columns[col] - 1 - margin(col) - widths[index]);
            let text = if self.candidates {
                format!("{before}{}{after}{padding}", contents[index])
            } else {
                format!("{padding}{before}{}{after}", contents[index])
            };
            f.write_str(&if blanks[index] == "·" { text } else { self.paint(&text, SHADE) })?;
            if col + 1 == size {
                writeln!(f, "{}", walls.upright(row, size))?;
            }
        }
        walls.rule(f, size, &columns)?;
        clues(f, layout)
    }
}

/// Lists the constraints that their names above the board do not state. The count lets a reader
/// tell where the list ends, and whether it is whole.
fn clues(f: &mut impl Write, layout: &Layout) -> fmt::Result {
    let clues = layout.constraints().iter().filter(|constraint| constraint.kind().has_clues());
    match clues.clone().count() {
        0 => return Ok(()),
        count => writeln!(f, "Constraints: {count}")?,
    }
    clues.into_iter().try_for_each(|clue| writeln!(f, "{clue}"))
}

/// How each cell looks while it is blank, which shows the extra house that it is in.
fn blanks(layout: &Layout) -> Vec<&'static str> {
    let mut blanks = vec!["·"; layout.cell_count()];
    for house in layout.houses() {
        let mark = match house {
            House::MainDiagonal => "╲",
            House::AntiDiagonal => "╱",
            House::Window(_) => "░",
            _ => continue,
        };
        for index in layout.cells_of(house).into_iter().filter_map(|cell| layout.index_of(cell)) {
            blanks[index] = match (blanks[index], mark) {
                ("·", _) => mark,
                ("╲", "╱") => "╳",
                (diagonal, _) => diagonal,
            };
        }
    }
    blanks
}

/// The rules that a reader would not assume from the size.
fn rule_names(layout: &Layout) -> Vec<String> {
    let mut names = Vec::new();
    let usual = Layout::sudoku(layout.size()).is_ok_and(|usual| usual.boxes() == layout.boxes());
    match layout.boxes() {
        Boxes::None => names.push("latin".into()),
        Boxes::Regions(_) => names.push("jigsaw".into()),
        Boxes::Rectangles { height, width } if !usual => {
            names.push(format!("box {height}x{width}"))
        }
        Boxes::Rectangles { .. } => {}
        Boxes::Grids(_) if layout.kinds().iter().any(|kind| kind.name() == "samurai") => {
            names.push("samurai".into());
        }
        Boxes::Grids(_) => names.push(format!("grids {}", Rules::from(layout).grids.join(" "))),
    }
    if layout.size() < 4 {
        names.push(format!("size {}", layout.size()));
    }
    if layout.has_diagonals() {
        names.push("diagonal".into());
    }
    if layout.has_windows() {
        names.push("windoku".into());
    }
    let constraints = layout.constraints().chunk_by(|a, b| a.kind() == b.kind());
    names.extend(constraints.map(|same_kind| same_kind[0].kind().name().into()));
    names
}
