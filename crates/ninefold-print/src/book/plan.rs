//! What falls on which page. Pages and puzzles count from 0 here, and from 1 in print.

use std::ops::Range;

use ninefold::logic::Level;

use super::collection::Collection;
use super::entry::Entry;
use super::metrics::{BoardKind, BoardNeeds, Tiling};

/// Sections that average fewer pages than this would be outweighed by their opening pages.
const PAGES_FOR_AN_OPENING: usize = 4;

#[derive(Clone, Debug)]
pub(super) enum PageContent {
    Blank,
    Title,
    Imprint,
    Contents,
    /// One of the pages of rules.
    Rules(usize),
    /// The first page of a section.
    Opening(usize),
    /// Some puzzles or answers, in a section.
    Boards(usize, Tiling, Range<usize>),
}

/// The puzzles of one level, all the puzzles, or all the answers.
#[derive(Clone, Debug)]
pub(super) struct Section {
    pub kind: BoardKind,
    pub level: Option<Level>,
    pub puzzles: Range<usize>,
    pub first_page: usize,
}

pub(super) struct Plan<'a> {
    /// The entries in the order of their numbers.
    pub entries: Vec<(&'a Entry, &'a BoardNeeds)>,
    pub sections: Vec<Section>,
    pub pages: Vec<PageContent>,
    pub has_openings: bool,
    /// The boards of each section, page by page.
    spreads: Vec<Vec<(Tiling, Range<usize>)>>,
    /// The page of each puzzle and of each answer; empty for a part that is left out.
    page_of: [Vec<usize>; 2],
}

impl<'a> Plan<'a> {
    /// The pages before the rules. [`Self::finish`] adds the rest.
    pub fn begin(book: &'a Collection) -> Self {
        let parts = book.design.parts;
        let mut entries: Vec<_> =
            book.entries.iter().map(|(entry, needs)| (entry, &**needs)).collect();
        if parts.sections {
            entries.sort_by_key(|(entry, needs)| (entry.level, needs.size, needs.has_key));
        }
        let sections = sections(book, &entries);
        let spreads: Vec<_> = sections.iter().map(|one| paginate(book, &entries, one)).collect();

        let of_levels =
            sections.iter().zip(&spreads).filter(|(section, _)| section.level.is_some());
        let lengths: Vec<usize> = of_levels.map(|(_, spread)| spread.len()).collect();
        let has_openings = lengths.len() > 1
            && lengths.iter().sum::<usize>() >= PAGES_FOR_AN_OPENING * lengths.len();

        let mut pages = Vec::new();
        if parts.title_page {
            pages.push(PageContent::Title);
            if has_openings || book.design.imprint.is_some() {
                pages.push(PageContent::Imprint);
            }
        }
        if parts.contents && parts.page_numbers && has_openings {
            pages.push(PageContent::Contents);
        }
        Self { entries, sections, pages, has_openings, spreads, page_of: Default::default() }
    }

    pub fn finish(&mut self, pages_of_rules: usize) {
        self.pages.extend((0..pages_of_rules).map(PageContent::Rules));
        for (nth, (section, spread)) in self.sections.iter_mut().zip(&self.spreads).enumerate() {
            // A section opens on a right-hand page.
            if self.has_openings && self.pages.len() % 2 == 1 {
                self.pages.push(PageContent::Blank);
            }
            section.first_page = self.pages.len();
            if self.has_openings {
                self.pages.push(PageContent::Opening(nth));
            }
            for (tiling, puzzles) in spread {
                self.page_of[section.kind as usize].resize(puzzles.end, self.pages.len());
                self.pages.push(PageContent::Boards(nth, *tiling, puzzles.clone()));
            }
        }
    }

    pub fn page_of(&self, kind: BoardKind, puzzle: usize) -> Option<usize> {
        self.page_of[kind as usize].get(puzzle).copied()
    }

    pub fn first_page_of_rules(&self) -> Option<usize> {
        self.pages.iter().position(|page| matches!(page, PageContent::Rules(_)))
    }
}

fn sections(book: &Collection, entries: &[(&Entry, &BoardNeeds)]) -> Vec<Section> {
    let (parts, mut sections) = (book.design.parts, Vec::new());
    let mut add =
        |kind, level, puzzles| sections.push(Section { kind, level, puzzles, first_page: 0 });
    if parts.puzzles {
        let mut start = 0;
        for group in entries.chunk_by(|one, next| !parts.sections || one.0.level == next.0.level) {
            add(
                BoardKind::Puzzle,
                parts.sections.then_some(group[0].0.level),
                start..start + group.len(),
            );
            start += group.len();
        }
    }
    if parts.answers {
        add(BoardKind::Answer, None, 0..entries.len());
    }
    sections
}

/// Gives each page the densest tiling that is comfortable for all the boards that it would hold.
fn paginate(
    book: &Collection,
    entries: &[(&Entry, &BoardNeeds)],
    Section { kind, puzzles, .. }: &Section,
) -> Vec<(Tiling, Range<usize>)> {
    let tilings = book.metrics.tilings(*kind, entries.len());
    let (mut pages, mut start) = (Vec::new(), puzzles.start);
    while start < puzzles.end {
        let rest = &entries[start..puzzles.end];
        let suits = |&&tiling: &&Tiling| {
            let mut boards = rest.iter().take(tiling.capacity());
            boards.all(|(_, needs)| book.metrics.is_comfortable(*kind, tiling, needs))
        };
        // Every entry was found to be legible at the roomiest.
        let tiling = *tilings.iter().find(suits).unwrap_or(&tilings[tilings.len() - 1]);
        let end = start + rest.len().min(tiling.capacity());
        pages.push((tiling, start..end));
        start = end;
    }
    pages
}
