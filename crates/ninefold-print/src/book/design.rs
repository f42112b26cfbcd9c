use std::collections::BTreeMap;

use super::{Language, Paper, Stock, Trim};
use crate::{Font, Look, Picture};

/// Everything about a book but its puzzles.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Design {
    /// By default the name of the variant. A line break is kept on the title page.
    pub title: Option<String>,
    /// By default the number of puzzles and their levels. Empty text leaves it out.
    pub subtitle: Option<String>,
    /// For the title page and the file's metadata.
    pub author: Option<String>,
    /// Small print for the back of the title page, such as the copyright and the ISBN.
    pub imprint: Option<String>,
    /// Pages of text before the rules. A blank line ends a paragraph, and `# ` begins a heading.
    pub introduction: Option<String>,
    /// The language of the book's own words.
    pub language: Language,
    /// Phrases in place of the language's own, by their keys in `languages/en.toml`.
    pub words: BTreeMap<String, String>,
    /// The number of the first puzzle. By default 1.
    pub first_number: Option<u32>,
    /// The size of a page.
    pub paper: Paper,
    /// Any size of page, in place of `paper`.
    pub trim: Option<Trim>,
    /// 1, 2, 4 or 6 puzzles to a page. By default, as many up to 4 as leave room to write.
    pub per_page: Option<usize>,
    /// 1, 2, 4, 6, 9 or 12 answers to a page. By default, as many as are easy to read.
    pub answers_per_page: Option<usize>,
    /// Millimetres added to the inner margin for the binding. By default 6.35, or none without a
    /// title page.
    pub gutter: Option<f32>,
    /// Makes an interior that print on demand accepts: no line under 0.75 pt, no links, bookmarks or
    /// metadata, an even number of pages, and an inside margin that grows with them.
    pub for_print: bool,
    /// The paper and ink of a book for print, and under a cover.
    pub stock: Stock,
    /// Sets all digits and text at 16 pt or more, but for small clues such as a cage's total.
    pub large_print: bool,
    /// The type.
    pub font: Font,
    /// What stands for the digits.
    pub look: Look,
    /// If there are any, these stand for the digits in turn, whatever the look.
    pub pictures: Vec<Picture>,
    /// Use no colour. Only shapes, colours, pictures and some clues have any.
    pub grayscale: bool,
    /// What the book is made of.
    pub parts: Parts,
}

impl Design {
    pub(super) fn page(&self) -> Trim {
        self.trim.unwrap_or(self.paper.into())
    }
}

/// The parts of a book. By default it has all but the name line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parts {
    /// The title page and its back. Without it, the title heads each page in bold.
    pub title_page: bool,
    /// A table of contents, in a book that is long enough for its sections to have opening pages.
    pub contents: bool,
    /// The rules of each variant.
    pub rules: bool,
    /// A section for each level. Without them, the puzzles stay in the order given.
    pub sections: bool,
    /// The puzzles. Without them, the book is an answer key.
    pub puzzles: bool,
    /// The answers at the back.
    pub answers: bool,
    /// Page numbers, with the references and the contents that need them.
    pub page_numbers: bool,
    /// The outline that a PDF reader shows.
    pub bookmarks: bool,
    /// A line for a pupil's name above each page of puzzles.
    pub name_line: bool,
    /// Each puzzle's own title, if it has one.
    pub titles: bool,
}

impl Parts {
    /// Loose sheets for a class: puzzles under a line for a name, then their answers.
    pub const WORKSHEET: Self = Self {
        title_page: false,
        contents: false,
        rules: false,
        sections: false,
        puzzles: true,
        answers: true,
        page_numbers: false,
        bookmarks: false,
        name_line: true,
        titles: true,
    };
}

impl Default for Parts {
    fn default() -> Self {
        Self {
            title_page: true,
            contents: true,
            rules: true,
            sections: true,
            puzzles: true,
            answers: true,
            page_numbers: true,
            bookmarks: true,
            name_line: false,
            titles: true,
        }
    }
}

/// A run of puzzles under one heading: see [`Book::begin_section`](crate::Book::begin_section).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Section {
    /// By default the level of its puzzles, with their variant or size in a book that has several.
    pub heading: Option<String>,
    /// A few sentences for its opening page, in place of those on its level.
    pub introduction: Option<String>,
    /// In place of the design's [`per_page`](Design::per_page).
    pub per_page: Option<usize>,
    /// Put the easiest puzzles first. Otherwise they stay in the order in which they are added.
    pub is_sorted: bool,
}
