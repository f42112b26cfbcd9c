//! The fast path: lines that hold a classic puzzle, converted straight from the buffer.
//!
//! It takes only lines that the full reader would read the same way, and leaves it the rest.

/// A SHA-1 hash in hexadecimal.
const LONGEST_LABEL: usize = 40;

/// Where the puzzle stands on a line, and what may follow it.
#[derive(Clone, Copy, Debug)]
pub(super) enum LineLayout {
    Alone,
    /// Among text that is not wanted.
    AmongText {
        /// Whether a number after a colon is known to be a count, rather than a deleted candidate.
        has_counts: bool,
    },
    /// In this column of a table.
    Column {
        delimiter: u8,
        index: usize,
    },
}

/// Appends the puzzles at the start of `bytes`, up to a total of `limit`, and returns how many
/// bytes their lines take.
pub(super) fn read_lines(
    bytes: &[u8],
    layout: LineLayout,
    limit: usize,
    boards: &mut Vec<[u8; 81]>,
) -> usize {
    let mut rest = bytes;
    let mut style = Style { blank: b'.', has_label: false };
    while boards.len() < limit {
        let mut board = [0; 81];
        let Some(after) = style.read(rest, layout, &mut board).or_else(|| {
            style = Style::of(rest, layout)?;
            style.read(rest, layout, &mut board)
        }) else {
            break;
        };
        rest = match after {
            [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] => next,
            _ => match skip_rest_of_line(after, layout, &board) {
                Some(next) => next,
                None => break,
            },
        };
        boards.push(board);
    }
    bytes.len() - rest.len()
}

/// How the last line was written, and so most likely the next.
#[derive(Clone, Copy)]
struct Style {
    blank: u8,
    /// Whether a number or a hash stands before the puzzle.
    has_label: bool,
}

impl Style {
    #[cold]
    fn of(line: &[u8], layout: LineLayout) -> Option<Self> {
        let is_among_text = matches!(layout, LineLayout::AmongText { .. });
        let labelled = if is_among_text { after_label(line) } else { None };
        let text = labelled.or(field(line, layout))?.first_chunk()?;
        Some(Self { blank: blank_of(text), has_label: labelled.is_some() })
    }

    /// Fills `board` from `line`, and returns what follows the puzzle.
    #[inline(always)]
    fn read<'a>(
        self,
        line: &'a [u8],
        layout: LineLayout,
        board: &mut [u8; 81],
    ) -> Option<&'a [u8]> {
        if self.has_label {
            let (text, after) = after_label(line)?.split_first_chunk()?;
            // A full board may be a solution, and the label what is left of its puzzle.
            return (convert(text, self.blank, board) && has_blank(board)).then_some(after);
        }
        let (text, after) = field(line, layout)?.split_first_chunk()?;
        convert(text, self.blank, board).then_some(after)
    }
}

fn after_label(line: &[u8]) -> Option<&[u8]> {
    let length = line.iter().take(LONGEST_LABEL + 1).position(|byte| !byte.is_ascii_hexdigit())?;
    matches!(line[length], b' ' | b'\t' | b',' | b';').then(|| &line[length + 1..])
}

/// The board that `text` shows, if it is 81 digits and blanks of one kind.
pub(super) fn board(text: &str) -> Option<[u8; 81]> {
    let text = text.as_bytes().try_into().ok()?;
    let mut board = [0; 81];
    convert(text, blank_of(text), &mut board).then_some(board)
}

fn blank_of(text: &[u8; 81]) -> u8 {
    text.iter().copied().find(|byte| b".0-*_xX".contains(byte)).unwrap_or(b'.')
}

/// Has no branch, so that it compiles to vector code on every target. It is not inlined, since
/// the compiler then unrolls the loop into scalar code before it can vectorise it.
#[inline(never)]
fn convert(text: &[u8; 81], blank: u8, board: &mut [u8; 81]) -> bool {
    let mut is_valid = true;
    for (value, &byte) in board.iter_mut().zip(text) {
        let is_digit = byte.wrapping_sub(b'1') < 9;
        is_valid &= is_digit | (byte == blank);
        *value = if is_digit { byte & 0x0f } else { 0 };
    }
    is_valid
}

/// The line from the start of its puzzle.
#[inline(always)]
fn field(line: &[u8], layout: LineLayout) -> Option<&[u8]> {
    let LineLayout::Column { delimiter, index } = layout else { return Some(line) };
    let mut rest = line;
    for _ in 0..index {
        let end = rest.iter().position(|&byte| byte == delimiter || b"\n\r\"#".contains(&byte))?;
        rest = rest[end..].strip_prefix(&[delimiter])?;
    }
    Some(rest)
}

#[inline(always)]
fn skip_rest_of_line<'a>(
    after: &'a [u8],
    layout: LineLayout,
    board: &[u8; 81],
) -> Option<&'a [u8]> {
    let end = match (layout, *after.first()?) {
        (_, b'\r') => 0,
        (LineLayout::Column { delimiter, .. }, next) if next == delimiter => match after.get(1..83)
        {
            // Most often a solution ends the row.
            Some([solution @ .., b'\n' | b'\r']) if solution.try_into().is_ok_and(is_word) => 82,
            // A quoted field may run over several lines.
            _ => memchr::memchr3(b'\n', b'\r', b'"', after)?,
        },
        (LineLayout::AmongText { has_counts }, b':')
            if may_delete_candidates(after, has_counts) =>
        {
            return None;
        }
        // A full board may be the solution of a puzzle further along.
        (LineLayout::AmongText { .. }, b' ' | b'\t' | b',' | b';' | b':' | b'#')
            if has_blank(board) =>
        {
            let end = memchr::memchr2(b'\n', b'\r', after)?;
            let next = after[1..end].first_chunk();
            if next.is_some_and(may_be_puzzle_or_regions) {
                return None;
            }
            end
        }
        _ => return None,
    };
    match &after[end..] {
        [b'\r', b'\n', next @ ..] | [b'\n' | b'\r', next @ ..] => Some(next),
        _ => None,
    }
}

/// Whether `after`, which starts with a colon, may go on as in `:132 333`.
fn may_delete_candidates(after: &[u8], has_counts: bool) -> bool {
    after.get(1).is_some_and(u8::is_ascii_digit) && (!has_counts || after.get(4) == Some(&b' '))
}

/// Whether `text` is more than a solution: a second puzzle draws a warning, and regions are rules.
fn may_be_puzzle_or_regions(text: &[u8; 81]) -> bool {
    let is_other = |byte: u8| byte.wrapping_sub(b'1') >= 9;
    let has_blank = text.iter().fold(false, |any, &byte| any | is_other(byte))
        && convert(text, blank_of(text), &mut [0; 81]);
    // The corner of a region map matches a neighbour.
    has_blank || text[0] == text[1] || text[0] == text[9]
}

/// Whether `text` has no line end or quote.
#[inline(never)]
fn is_word(text: &[u8; 81]) -> bool {
    text.iter().fold(true, |all, &byte| all & (byte > b'"'))
}

fn has_blank(board: &[u8; 81]) -> bool {
    // Nearly every puzzle has one among its first cells.
    board
        .as_chunks::<16>()
        .0
        .iter()
        .any(|block| block.iter().fold(false, |any, &value| any | (value == 0)))
        || board[80] == 0
}
