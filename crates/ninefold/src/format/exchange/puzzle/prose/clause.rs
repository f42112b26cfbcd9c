//! Cuts rule text into sentences, and those into clauses of ideas.

use super::words::Idea::{self, *};
use super::words::{Ideas, SHAPES, Word, meaning, of};

/// What some words say, with their order mostly forgotten.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clause {
    pub ideas: Ideas,
    /// A bit for each number in digits. The last stands for all larger ones.
    pub figures: u64,
    /// The number that follows "differ by" or the like.
    pub gap: Option<u32>,
    pub last_number: Option<u32>,
}

impl Clause {
    pub fn join(&mut self, next: Self) {
        self.ideas |= next.ideas;
        self.figures |= next.figures;
        self.gap = self.gap.or(next.gap);
        self.last_number = next.last_number.or(self.last_number);
    }
}

/// The sentences of a line.
pub(super) fn sentences(line: &str) -> impl Iterator<Item = &str> {
    let bytes = line.as_bytes();
    // The stops of "e.g." and "i.e." end nothing.
    let is_abbreviation = move |at: usize| {
        let is_alone =
            at == 1 || at > 1 && !bytes[at - 2].is_ascii_alphanumeric() && bytes[at - 2] != b'\'';
        is_alone && b"egiEGI".contains(&bytes[at - 1])
    };
    let ends =
        memchr::memchr3_iter(b'.', b'!', b'?', bytes).filter(move |&at| !is_abbreviation(at));
    let mut start = 0;
    ends.chain([line.len()]).map(move |end| {
        let sentence = &line[start..end];
        start = end + 1;
        sentence.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '(').trim_end()
    })
}

/// Gives each clause of `sentence` to `sink`.
pub(super) fn clauses(sentence: &str, sink: impl FnMut(Clause)) {
    /// No known word is longer.
    const LONGEST_WORD: usize = 24;
    let mut reader = Reader { sink, clause: Clause::default(), state: State::default() };
    let (mut word, mut length) = ([0; LONGEST_WORD], 0);
    let mut characters = sentence.chars();
    loop {
        let next = characters.next();
        let letter = match next {
            Some(c) if c.is_ascii_alphanumeric() => c.to_ascii_lowercase() as u8,
            Some('\'' | '’' | '\\' | '.') => continue,
            Some('×') => b'x',
            Some('-') if word[..length] == *b"x" && starts_with_sum(characters.as_str()) => {
                continue;
            }
            Some(c) if !c.is_ascii() && c.is_alphanumeric() => b'~',
            _ => {
                if length > 0 {
                    reader.word(&word[..length]);
                    length = 0;
                }
                match next {
                    None => return reader.end_clause(),
                    Some(',' | ';') if !reader.state.is_example => reader.end_clause(),
                    Some(')') => reader.state.is_example = false,
                    _ => {}
                }
                continue;
            }
        };
        word[length.min(LONGEST_WORD - 1)] = letter;
        length = LONGEST_WORD.min(length + 1);
    }
}

fn starts_with_sum(text: &str) -> bool {
    text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("sum"))
}

struct Reader<F> {
    sink: F,
    clause: Clause,
    state: State,
}

#[derive(Default)]
struct State {
    is_example: bool,
    /// A "not" is waiting for the idea that it denies.
    is_denying: bool,
    has_denied: bool,
    after_non: bool,
    after_such: bool,
    awaits_gap: bool,
    /// The last word was "same", and the clause had no such word before.
    after_same: bool,
}

/// What "not" makes of an idea. To deny one that is `Unknown` here states a rule that we lack.
const DENIALS: [(Ideas, &[Idea]); 8] = [
    (of(&[Repeat, Same]), &[NoRepeat]),
    (of(&[Consecutive]), &[NotConsecutive]),
    (of(&[All, Given, Negative]), &[NotAll]),
    (of(&[Between]), &[NotBetween]),
    (of(&[Ratio]), &[NotRatio]),
    (of(&[Decrease]), &[Slow]),
    (of(&[Order, Distinct, Dot, Thermo]), &[]),
    (
        of(&[Sum, Differ, Odd, Even, Increase, Greater, Smaller, AtLeast, Sudoku, Applies]),
        &[Unknown],
    ),
];

impl<F: FnMut(Clause)> Reader<F> {
    fn word(&mut self, word: &[u8]) {
        let state = &mut self.state;
        let after_such = std::mem::replace(&mut state.after_such, word == b"such");
        state.is_example |= after_such && word == b"as";
        if state.is_example {
            return;
        }
        let after_non = std::mem::take(&mut state.after_non);
        match meaning(word) {
            Word::Example => state.is_example = true,
            Word::And => self.end_clause(),
            Word::Or => state.is_denying |= state.has_denied,
            Word::Non => state.after_non = true,
            Word::Count(number) => self.number(number),
            Word::Figure(number) => {
                self.clause.figures |= 1 << number.min(63);
                self.number(number);
            }
            Word::Means(ideas) => self.ideas(ideas, after_non),
        }
    }

    fn number(&mut self, number: u32) {
        self.clause.last_number = Some(number);
        if self.state.awaits_gap {
            self.clause.gap = Some(number);
        }
    }

    fn ideas(&mut self, mut ideas: Ideas, after_non: bool) {
        let (clause, state) = (&mut self.clause, &mut self.state);
        // "The same line" compares no digits.
        if std::mem::take(&mut state.after_same)
            && ideas.has_any(SHAPES | of(&[Region, Row, Column]))
        {
            clause.ideas = clause.ideas - of(&[Same]);
            if state.has_denied && clause.ideas.has(NoRepeat) {
                clause.ideas = clause.ideas - of(&[NoRepeat]);
                state.is_denying = true;
            }
        }
        if ideas.is_empty() {
            return;
        }
        state.after_same = ideas.has(Same) && !clause.ideas.has_any(of(&[Same, NoRepeat]));
        if ideas.has(Not) {
            state.is_denying = true;
            return;
        }
        if (state.is_denying || after_non)
            && let Some((_, denial)) = DENIALS.iter().find(|(denied, _)| ideas.has_any(*denied))
        {
            ideas = of(denial);
            state.has_denied |= !after_non;
            state.is_denying &= after_non;
        }
        state.awaits_gap =
            ideas.has_any(of(&[Differ, AtLeast])) || state.awaits_gap && ideas.has(Same);
        if ideas.has_any(of(&[Apart, AtLeast])) && clause.gap.is_none() {
            // "5 or more", "5 apart"
            clause.gap = clause.last_number.filter(|&number| number > 2);
        }
        clause.ideas |= ideas;
    }

    fn end_clause(&mut self) {
        let (mut clause, state) =
            (std::mem::take(&mut self.clause), std::mem::take(&mut self.state));
        let ideas = clause.ideas;
        if state.is_denying {
            // "Equal digits cannot touch"
            clause.ideas = if ideas.has(Same) {
                (ideas - of(&[Same])) | of(&[NoRepeat])
            } else {
                ideas | of(&[Not])
            };
        }
        if ideas.has(May) && !state.is_denying && !ideas.has(Cage) {
            // What digits merely may do is no rule. In a cage it lifts one.
            clause.ideas = ideas - of(&[Repeat, Distinct]);
        } else if ideas.has(Distinct) {
            clause.ideas = (clause.ideas - of(&[Distinct])) | of(&[NoRepeat]);
        }
        (self.sink)(clause);
    }
}
