//! The words in which setters write rules, and the idea that each stands for.

use std::ops::{BitOr, BitOrAssign, Sub};
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use self::Idea::*;

/// What a word means, with its synonyms taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(in super::super) enum Idea {
    // What is drawn.
    Line, Cage, Arrow, Thermo, Dot, Circle, Square, Diamond, Sign, Shaded, Outside, Diagonal,
    X, V, Region, Row, Column,
    // How it looks.
    White, Black, Grey, Red, Orange, Peach, Brown, Yellow, Green, Teal, Blue, Lavender, Purple, Pink,
    Thick, Thin,
    // The names of rules.
    Sudoku, Killer, Little, Renban, Whisper, Dutch, Palindrome, Zipper, Nabner, Entropic, Modular,
    Lockout, Sandwich, Skyscraper, XSum, Quad, Cloned, Disjoint, Index, Slow, Knight, King, Extra,
    Inequality, Extreme, Negative, Fog, Windoku, Anti,
    // What is said of the digits.
    Sum, Same, Differ, Distinct, Repeat, Consecutive, Ratio, AtLeast, Increase, Decrease, Between,
    Odd, Even, Low, High, Smaller, Greater, Than, Centre, Position, Segment, First, Contain, Apart,
    Adjacent, Direction, Order, Given, All, May, Applies,
    // `Not`, and what it makes of the next idea.
    Not, NoRepeat, NotConsecutive, NotAll, NotBetween, NotRatio,
    /// A word that is not listed here, and so may change the rule.
    Unknown,
}

/// A set of ideas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in super::super) struct Ideas(u128);

pub(in super::super) const fn of(ideas: &[Idea]) -> Ideas {
    match ideas {
        [] => Ideas(0),
        [first, rest @ ..] => Ideas(1 << *first as u8 | of(rest).0),
    }
}

impl Ideas {
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn shared(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn has(self, idea: Idea) -> bool {
        self.0 >> idea as u8 & 1 != 0
    }

    pub const fn has_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub const fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitOr for Ideas {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl BitOrAssign for Ideas {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.with(other);
    }
}

impl Sub for Ideas {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

pub(super) const SHAPES: Ideas =
    of(&[Line, Cage, Arrow, Thermo, Dot, Circle, Square, Diamond, Sign, Outside, Diagonal, X, V]);
pub(super) const NAMES: Ideas = of(&[
    Renban, Whisper, Palindrome, Zipper, Nabner, Entropic, Modular, Lockout, Sandwich, Skyscraper,
    XSum, Quad,
]);
pub(in super::super) const COLOURS: Ideas = of(&[
    White, Black, Grey, Red, Orange, Peach, Brown, Yellow, Green, Teal, Blue, Lavender, Purple,
    Pink,
]);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Means(Ideas),
    /// A number in digits.
    Figure(u32),
    /// A number in letters, which more often counts cells than gives a digit.
    Count(u32),
    /// It ends a clause.
    And,
    /// It carries a "not" on to the next idea.
    Or,
    /// A "not" for the next word alone.
    Non,
    /// What follows it only illustrates the rule.
    Example,
}

/// A word's usual endings are left to [`meaning`].
const MEANINGS: &[(&[Idea], &str)] = &[
    (&[Line], "line"),
    (&[Line, Sum, Same], "sumline"),
    (&[Cage], "cage"),
    (&[Arrow], "arrow pill"),
    (&[Thermo], "thermo thermometer bulb"),
    (&[Dot], "dot kropki"),
    (&[Circle], "circle bubble"),
    (&[Square], "square"),
    (&[Diamond], "diamond"),
    (&[Sign], "sign symbol chevron"),
    (&[Shaded], "shaded unshaded coloured colored highlighted"),
    (&[Outside], "outside outer"),
    (&[Diagonal], "diagonal"),
    (&[X], "x xs"),
    (&[V], "v vs"),
    (&[X, V], "xv xvs"),
    (&[Region], "box region area block"),
    (&[Row], "row"),
    (&[Column], "column"),
    (&[White], "white hollow"),
    (&[Black], "black"),
    (&[Grey], "grey gray silver"),
    (&[Red], "red crimson scarlet maroon"),
    (&[Orange], "orange amber"),
    (&[Peach], "peach salmon beige tan coral"),
    (&[Brown], "brown"),
    (&[Yellow], "yellow gold golden"),
    (&[Green], "green lime olive"),
    (&[Teal], "teal turquoise cyan aqua"),
    (&[Blue], "blue navy"),
    (&[Lavender], "lavender lilac"),
    (&[Purple], "purple violet mauve indigo"),
    (&[Pink], "pink magenta fuchsia"),
    (&[Thick], "thick thicker bold wide"),
    (&[Thin], "thin thinner narrow"),
    (&[Sudoku], "sudoku irregular jigsaw"),
    (&[Killer], "killer"),
    (&[Little], "little"),
    (&[Renban], "renban"),
    (&[Whisper], "whisper german"),
    (&[Whisper, Dutch], "dutch"),
    (&[Palindrome], "palindrome palindromic"),
    (&[Zipper], "zipper"),
    (&[Nabner], "nabner"),
    (&[Entropic], "entropic entropy"),
    (&[Modular], "modular mod modulo remainder"),
    (&[Lockout], "lockout"),
    (&[Sandwich], "sandwich"),
    (&[Skyscraper], "skyscraper building height tall taller tallest shorter"),
    (&[XSum], "xsum"),
    (&[Quad], "quad quadruple"),
    (&[Cloned], "clone"),
    (&[Disjoint], "disjoint"),
    (&[Index], "index indexer"),
    (&[Slow], "slow"),
    (&[Knight], "knight"),
    (&[King], "king"),
    (&[Anti], "anti"),
    (&[Anti, Knight], "antiknight"),
    (&[Anti, King], "antiking"),
    (&[Extra], "extra"),
    (&[Windoku], "windoku"),
    (&[Inequality], "inequality inequalities futoshiki"),
    (&[Extreme], "minimum maximum min max fortress"),
    (&[Negative], "negative"),
    (&[Fog], "fog foggy guess"),
    (&[Sum], "sum summing summed total totalling add"),
    (&[Same], "same equal identical itself equivalent"),
    (&[Differ], "differ difference"),
    (&[Distinct], "different distinct unique once"),
    (&[Repeat], "repeat repetition duplicate"),
    (&[NoRepeat], "nonrepeating"),
    (&[Consecutive], "consecutive"),
    (&[NotConsecutive], "nonconsecutive"),
    (&[Ratio], "ratio double twice half"),
    (&[AtLeast], "least more"),
    (&[Increase], "increase ascend rise grow"),
    (&[Decrease], "decrease"),
    (&[Between], "between"),
    (&[Odd], "odd"),
    (&[Even], "even"),
    (&[Low], "low"),
    (&[High], "high"),
    (&[Smaller], "smaller lower less lesser smallest lowest"),
    (&[Greater], "greater higher larger bigger largest highest"),
    (&[Than], "than"),
    (&[Centre], "centre center central middle medium mid midpoint equidistant"),
    (&[Position], "position location"),
    (&[Segment], "segment section portion"),
    (&[First], "first nearest closest"),
    (&[Contain], "contain appear include present hold"),
    (&[Apart], "apart"),
    (
        &[Adjacent],
        "adjacent neighbour neighbor touch orthogonal successive contiguous sequential next \
         surround around horizontal vertical",
    ),
    (&[Direction], "direction forward backward reverse"),
    (&[Order], "order"),
    (&[Given], "given shown marked indicated displayed provided drawn"),
    (&[All], "all every"),
    (&[May], "may can might could"),
    (&[Applies], "rule apply applies constraint"),
    (&[Not], "not no never cannot cant dont doesnt mustnt arent isnt without neither"),
    (&[NotConsecutive], "anticonsecutive"),
    (
        &[],
        // Words that change no rule by themselves.
        "a about above according across actual additional allow along also alternate always among \
         an another any anywhere are as associated at attach away be because been before begin \
         beginning behind being belong beside board body border both bottom boundary boundaries \
         by called case cell chess clue colour color complete condition connect consist corner \
         correspond count create cross cut dark dashed define denote digit distance divide do does \
         dotted down each edge either empty end endpoint enter etc exact exit fall fill follow for \
         form from further get give go goes grid group had has have head here hide how i ie if \
         immediate in inclusive indicate individual inside instead integer into inward is it its \
         join just large left length lie light like link located look main make many mark mean \
         meet move much must necessarily need normal note number numerical obscure occur of on one \
         onto opposite order other out outline outward over own pair pale part particular pass per \
         permit place please point possible print put puzzle range read regardless regular \
         relative represent require respective right round run say see seen separate seperate \
         sequence set shaft shall share should show side single sit small so some somewhere \
         specified split standard classic start stay straight strict such take tell that the their \
         them themselves then there therefore these they this those through thus tip to together \
         top toward travel under up upper use usual value visible visit way we well what when \
         whenever where wherever whether which whose will with within would write written you \
         your n nb s re have fun good luck enjoy thank solve",
    ),
];

const COUNTS: &str = "one two three four five six seven eight nine ten";

static WORDS: LazyLock<FxHashMap<&[u8], Word>> = LazyLock::new(|| {
    let mut words = FxHashMap::default();
    let mut add = |list: &'static str, meaning: Word| {
        for word in list.split_whitespace() {
            words.entry(word.as_bytes()).or_insert(meaning);
        }
    };
    (1..).zip(COUNTS.split(' ')).for_each(|(count, word)| add(word, Word::Count(count)));
    add("and while whereas but", Word::And);
    add("or nor", Word::Or);
    add("non", Word::Non);
    add("eg example instance", Word::Example);
    MEANINGS.iter().for_each(|&(ideas, list)| add(list, Word::Means(of(ideas))));
    words
});

/// What a word in lower case means.
pub(super) fn meaning(word: &[u8]) -> Word {
    if word[0].is_ascii_digit() {
        return numeral(word);
    }
    let words = &*WORDS;
    let known = words.get(word).or_else(|| {
        [&b"s"[..], b"es", b"ed", b"d", b"ing", b"ly"].into_iter().find_map(|ending| {
            let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 1)?;
            match words.get(stem) {
                None if ending == b"ing" => words.get(&[stem, b"e"].concat()[..]),
                known => known,
            }
        })
    });
    known.copied().unwrap_or(Word::Means(of(&[Unknown])))
}

fn numeral(word: &[u8]) -> Word {
    let text = std::str::from_utf8(word).unwrap_or_default();
    match text {
        "159" => Word::Means(of(&[Index])),
        // The size of a box or a board. Rules about every 2x2 square are of another sort.
        _ if matches!(word, [_, b'x', _] | [_, _, b'x', _, _]) && text != "2x2" => {
            Word::Means(of(&[]))
        }
        _ => text.trim_end_matches('s').parse().map_or(Word::Means(of(&[Unknown])), Word::Figure),
    }
}
