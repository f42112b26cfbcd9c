//! The ideas by which each rule is known in prose.

use super::words::Idea::{self, *};
use super::words::{COLOURS, Ideas, of};

pub(super) struct Pattern {
    /// The kind that it states. It is empty for the rules of every Sudoku.
    pub kind: &'static str,
    pub sign: Option<&'static str>,
    /// A passage states the rule if it has all the ideas of one of these lists,
    when: [Ideas; 6],
    /// and none of these.
    unless: Ideas,
    /// The ideas that a passage may have without saying more than this rule does.
    pub explains: Ideas,
    /// A bit for each number that it may have.
    pub figures: u64,
    /// Whether it may have the highest digit too.
    pub has_top_digit: bool,
}

/// Ideas that every rule may be told with.
pub(super) const HARMLESS: Ideas = COLOURS.with(of(&[
    Thick, Thin, Adjacent, Direction, Order, Given, All, May, Applies, Sudoku, Between, Contain,
    NotAll,
]));

const fn rule(kind: &'static str, lists: &[&[Idea]]) -> Pattern {
    // A passage cannot have every idea, so the unused lists match nothing.
    let mut when = [of(&[Unknown, Not, Fog, Windoku, Nabner]); 6];
    let (mut explains, mut index) = (HARMLESS, 0);
    while index < lists.len() {
        when[index] = of(lists[index]);
        explains = explains.with(when[index]);
        index += 1;
    }
    Pattern { kind, sign: None, when, unless: of(&[]), explains, figures: 0, has_top_digit: false }
}

impl Pattern {
    const fn signed(self, sign: &'static str) -> Self {
        Self { sign: Some(sign), ..self }
    }

    const fn unless(self, ideas: &[Idea]) -> Self {
        Self { unless: of(ideas), ..self }
    }

    const fn also(self, ideas: &[Idea]) -> Self {
        Self { explains: self.explains.with(of(ideas)), ..self }
    }

    const fn figures(mut self, numbers: &[u8]) -> Self {
        let mut index = 0;
        while index < numbers.len() {
            self.figures |= 1 << numbers[index];
            index += 1;
        }
        self
    }

    const fn any_figures(self) -> Self {
        Self { figures: u64::MAX, ..self }
    }

    /// It may speak of the lowest and the highest digit.
    const fn digit_range(self) -> Self {
        Self { has_top_digit: true, ..self.figures(&[1]) }
    }

    pub fn matches(&self, ideas: Ideas) -> bool {
        !ideas.has_any(self.unless) && self.when.iter().any(|&list| ideas.has_all(list))
    }
}

#[rustfmt::skip]
pub(super) static PATTERNS: &[Pattern] = &[
    rule("", &[&[Row, Column], &[Sudoku], &[Region, NoRepeat]])
        .unless(&[Outside, Position, Shaded, Grey, Line, Extra])
        .also(&[Square]).digit_range(),
    rule("killer", &[&[Cage], &[Killer]])
        .unless(&[Little, Outside, Diagonal, Cloned])
        .also(&[Sum, NoRepeat, Same, Not]),
    rule("calcudoku", &[&[Cage, May, Repeat]]).signed("+").unless(&[NoRepeat, Not, Arrow]),
    rule("arrow", &[&[Arrow]])
        .unless(&[Outside, Diagonal, Little, Greater, Smaller, Ratio, Extreme])
        .also(&[Circle, Sum, Same, Line]).figures(&[2]),
    rule("thermo", &[&[Thermo], &[Line, Increase, Circle]])
        .unless(&[Slow, Same])
        .also(&[Increase, Low, Smaller, Greater, High]),
    rule("slow-thermo", &[&[Thermo, Slow], &[Thermo, Increase, Same]]).also(&[Line, Circle]),
    rule("whispers", &[
        &[Whisper], &[Line, Differ, AtLeast], &[Line, Differ, Extreme], &[Line, Differ, Greater],
        &[Line, Apart, AtLeast], &[Line, Adjacent, NoRepeat, AtLeast],
    ]).unless(&[Diamond, Lockout, Than, Nabner]).also(&[Dutch, Consecutive]).any_figures(),
    rule("renban", &[&[Renban], &[Line, Consecutive], &[Consecutive, Order]])
        .unless(&[Differ, Whisper, Apart, Low, Entropic, Modular, Nabner, NotConsecutive, Dot, Odd, Cage])
        .also(&[NoRepeat]),
    rule("nabner", &[&[Nabner], &[Line, NotConsecutive, NoRepeat]])
        .also(&[Position, Not, Consecutive, Repeat]),
    rule("region-sum", &[&[Line, Region, Sum], &[Line, Segment, Sum], &[Line, Same, Sum]])
        .unless(&[Centre, Zipper, Circle, Arrow, Outside, Thermo]),
    rule("zipper", &[&[Zipper], &[Line, Centre, Sum]]).also(&[Same, Odd, Even, Circle, Dot]),
    rule("palindrome", &[&[Palindrome], &[Line, Same, Direction]]).unless(&[Sum]),
    rule("between", &[&[Line, Between]])
        .unless(&[Sum, Differ, Consecutive, Ratio, Dot, Diamond, Lockout, Whisper, Sandwich])
        .also(&[Circle, Greater, Smaller, Than, Not]),
    rule("lockout", &[&[Lockout], &[Line, Diamond]])
        .also(&[Differ, AtLeast, NotBetween, NoRepeat, Outside, Segment, Not]).figures(&[4]),
    rule("double-arrow", &[&[Ratio, Arrow], &[Line, Circle, Sum, Same]])
        .unless(&[Region, Centre, Zipper, Dot]),
    rule("entropic", &[&[Entropic], &[Line, Low, High]])
        .also(&[Centre, Consecutive]).any_figures(),
    rule("modular", &[&[Modular]]).also(&[Line, Consecutive, NoRepeat]).any_figures(),
    rule("kropki", &[&[Dot, Consecutive], &[Dot, Differ], &[White, Circle, Consecutive]])
        .signed("white").unless(&[Line, AtLeast]).figures(&[1]),
    rule("kropki", &[&[Dot, Ratio], &[Black, Circle, Ratio]])
        .signed("black").figures(&[1, 2]),
    rule("xv", &[&[X, Sum], &[V, Sum]]).unless(&[Outside, XSum, First]).also(&[Sign]).figures(&[5, 10]),
    rule("inequality", &[&[Inequality], &[Sign, Smaller], &[Sign, Greater]])
        .unless(&[Extreme]).also(&[Than, Arrow]),
    rule("quadruple", &[&[Quad], &[Circle, Adjacent], &[Circle, Contain]])
        .unless(&[Odd, Even, Line, Arrow, Sum, Greater, Smaller, Consecutive, Thermo])
        .also(&[AtLeast, NoRepeat, Ratio, Square]).figures(&[4]),
    rule("odd-even", &[&[Odd, Circle], &[Odd, Square], &[Odd, Shaded]])
        .signed("odd").unless(&[Line, Zipper]).also(&[Even]),
    rule("odd-even", &[&[Even, Square], &[Even, Circle], &[Even, Shaded]])
        .signed("even").unless(&[Line, Zipper]).also(&[Odd]),
    rule("min-max", &[&[Extreme], &[Greater, Adjacent], &[Smaller, Adjacent]])
        .unless(&[Line, Differ, Skyscraper, Thermo, Inequality])
        .also(&[Than, Shaded, Arrow, Square, Sign]),
    rule("little-killer", &[&[Little, Killer], &[Outside, Diagonal], &[Diagonal, Sum]])
        .also(&[Arrow]),
    rule("sandwich", &[&[Sandwich], &[Outside, Between, Sum]])
        .also(&[Row, Column, Not]).figures(&[0]).digit_range(),
    rule("x-sum", &[&[XSum], &[Outside, X, Sum], &[Outside, First, Sum]]).also(&[Row, Column, Same]),
    rule("skyscraper", &[&[Skyscraper]]).also(&[Outside, Row, Column, Greater, Smaller, Not, Region]),
    rule("anti-knight", &[&[Knight, NoRepeat], &[Knight, Differ], &[Knight, Anti]]).also(&[Apart]),
    rule("anti-king", &[&[King, NoRepeat], &[King, Differ], &[King, Anti], &[Diagonal, Adjacent, NoRepeat]])
        .also(&[Apart]),
    rule("non-consecutive", &[&[NotConsecutive, Adjacent], &[NotConsecutive, Dot], &[NotConsecutive, Applies]])
        .unless(&[Line, Cage, Nabner, Diagonal, Knight, King]).also(&[Not]),
    rule("non-double", &[&[NotRatio, Adjacent], &[NotRatio, Dot]])
        .unless(&[Line, Cage, Diagonal, Knight, King]).figures(&[1, 2]),
    rule("single-diagonal", &[&[Diagonal, NoRepeat], &[Diagonal, Contain], &[Diagonal, Sudoku]])
        .unless(&[Adjacent, Outside, Sum, King, Little])
        .also(&[Line, Negative, X]).digit_range(),
    rule("disjoint", &[&[Disjoint], &[Position, Region, NoRepeat]]).also(&[Same]),
    rule("indexer", &[&[Index], &[Column, Position]])
        .unless(&[Outside, Region]).also(&[Row, Shaded]).any_figures(),
    rule("clone", &[&[Cloned]]).also(&[Shaded, Region, Same, Position, Cage]),
    rule("extra-region", &[
        &[Extra, Region], &[Windoku], &[Shaded, NoRepeat], &[Shaded, Region, Contain],
        &[Grey, Region, Contain], &[Grey, NoRepeat],
    ]).unless(&[Line, Cloned, Cage, Circle, Diagonal, Same]).also(&[Square]).digit_range(),
];
