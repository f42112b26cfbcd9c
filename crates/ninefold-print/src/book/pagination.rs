//! What falls on which page. Pages and puzzles count from 0 here.

use std::collections::BTreeMap;
use std::ops::Range;

use ninefold::logic::Level;

use super::collection::Collection;
use super::design::Section;
use super::entry::Entry;
use super::metrics::{BoardKind, BoardNeeds, Metrics};
use super::tiling::Tiling;

/// Sections that average fewer pages than this would be outweighed by their opening pages.
const PAGES_FOR_AN_OPENING: usize = 4;
/// Puzzles get no more to a page than this unless they ask, or are small boards among larger ones.
const USUAL_PER_PAGE: usize = 4;
const SMALL_BOARD: usize = 6;
/// The cell that such a board must still have, since children write large.
const SMALL_BOARD_CELL: f32 = 32.0;

/// A puzzle of the book, with what it needs of a page.
pub(super) type Numbered<'a> = (&'a Entry, &'a BoardNeeds);

#[derive(Clone, Debug)]
pub(super) enum PageContent {
    Blank,
    Title,
    Imprint,
    /// One of the pages of the contents.
    Contents(usize),
    /// One of the pages of running text, with the key of the heading of its part.
    Text(usize, &'static str),
    /// The first page of a section.
    Opening(usize),
    /// Some puzzles or answers, in a section.
    Boards(usize, Tiling, Range<usize>),
}

/// A section as it is printed: one that the caller began, the puzzles of one level, all the puzzles,
/// or all the answers.
#[derive(Clone, Debug)]
pub(super) struct Chapter<'a> {
    pub kind: BoardKind,
    /// The level that it is named for, which all its puzzles have.
    pub level: Option<Level>,
    pub section: Option<&'a Section>,
    pub puzzles: Range<usize>,
    pub first_page: usize,
    /// Whether boards of one size stand together.
    is_sorted: bool,
}

pub(super) struct Pagination<'a> {
    /// The entries in the order of their numbers.
    pub entries: Vec<Numbered<'a>>,
    pub chapters: Vec<Chapter<'a>>,
    pub pages: Vec<PageContent>,
    pub has_openings: bool,
    /// The boards of each chapter, page by page.
    spreads: Vec<Vec<(Tiling, Range<usize>)>>,
    /// The page of each puzzle and of each answer; empty for a part that is left out.
    page_of: [Vec<usize>; 2],
}

impl<'a> Pagination<'a> {
    /// The title page and its back. The caller adds the contents and the text, and [`Self::finish`]
    /// the rest.
    pub fn begin(book: &'a Collection, metrics: &Metrics) -> Self {
        let parts = book.design.parts;
        let mut entries: Vec<_> =
            book.entries.iter().map(|(entry, needs)| (entry, &**needs)).collect();
        let mut chapters = sort_into_chapters(book, &mut entries);
        chapters.retain(|_| parts.puzzles);
        if parts.answers {
            chapters.push(Chapter::new(BoardKind::Answer, 0..entries.len(), false));
        }
        let paginate = |chapter| paginate(book, metrics, &entries, chapter);
        let spreads: Vec<_> = chapters.iter().map(paginate).collect();

        let named = chapters.iter().zip(&spreads).filter(|(chapter, _)| chapter.is_named());
        let lengths: Vec<usize> = named.map(|(_, spread)| spread.len()).collect();
        let is_long = lengths.iter().sum::<usize>() >= PAGES_FOR_AN_OPENING * lengths.len();
        let is_introduced = |it: &Chapter| it.section.is_some_and(|it| it.introduction.is_some());
        let has_openings = (lengths.len() > 1 && is_long) || chapters.iter().any(is_introduced);

        let mut pages = Vec::new();
        if parts.title_page {
            pages.push(PageContent::Title);
            if has_openings || book.design.imprint.is_some() || book.design.for_print {
                pages.push(PageContent::Imprint);
            }
        }
        Self { entries, chapters, pages, has_openings, spreads, page_of: Default::default() }
    }

    /// A book that `is_bound` ends on a left-hand page.
    pub fn finish(&mut self, is_bound: bool) {
        for (nth, (chapter, spread)) in self.chapters.iter_mut().zip(&self.spreads).enumerate() {
            // A section opens on a right-hand page.
            if self.has_openings && self.pages.len() % 2 == 1 {
                self.pages.push(PageContent::Blank);
            }
            chapter.first_page = self.pages.len();
            if self.has_openings {
                self.pages.push(PageContent::Opening(nth));
            }
            for (tiling, puzzles) in spread {
                self.page_of[chapter.kind as usize].resize(puzzles.end, self.pages.len());
                self.pages.push(PageContent::Boards(nth, *tiling, puzzles.clone()));
            }
        }
        if is_bound && self.pages.len() % 2 == 1 {
            self.pages.push(PageContent::Blank);
        }
    }

    pub fn page_of(&self, kind: BoardKind, puzzle: usize) -> Option<usize> {
        self.page_of[kind as usize].get(puzzle).copied()
    }

    /// The key of the heading of each part of running text, with its first page.
    pub fn text_parts(&self) -> Vec<(&'static str, usize)> {
        let part = |(index, page): (usize, &PageContent)| match *page {
            PageContent::Text(_, heading) => Some((heading, index)),
            _ => None,
        };
        let mut parts: Vec<_> = self.pages.iter().enumerate().filter_map(part).collect();
        parts.dedup_by_key(|&mut (heading, _)| heading);
        parts
    }
}

impl Chapter<'_> {
    fn new(kind: BoardKind, puzzles: Range<usize>, is_sorted: bool) -> Self {
        Self { kind, level: None, section: None, puzzles, first_page: 0, is_sorted }
    }

    /// Whether it holds some of the puzzles, and not simply all of them or their answers.
    pub fn is_named(&self) -> bool {
        self.level.is_some() || self.section.is_some()
    }
}

/// Puts `entries` in the order of their numbers. Those before the first section that the caller
/// began fall into levels.
fn sort_into_chapters<'a>(book: &'a Collection, entries: &mut [Numbered]) -> Vec<Chapter<'a>> {
    let sort = |entries: &mut [Numbered]| {
        entries.sort_by_key(|(entry, needs)| (entry.level, needs.rows, needs.lists_symbols));
    };
    let start_of = |nth: usize| book.sections.get(nth).map_or(book.entries.len(), |it| it.0);
    let (has_levels, loose) = (book.design.parts.sections, &mut entries[..start_of(0)]);
    if has_levels {
        sort(loose);
    }
    let mut chapters: Vec<Chapter> = Vec::new();
    for group in loose.chunk_by(|one, next| !has_levels || one.0.level == next.0.level) {
        let start = chapters.last().map_or(0, |last| last.puzzles.end);
        let chapter = Chapter::new(BoardKind::Puzzle, start..start + group.len(), has_levels);
        chapters.push(Chapter { level: has_levels.then_some(group[0].0.level), ..chapter });
    }
    for (nth, (start, section)) in book.sections.iter().enumerate() {
        let puzzles = *start..start_of(nth + 1);
        let group = &mut entries[puzzles.clone()];
        if section.is_sorted {
            sort(group);
        }
        let Some(first) = group.first().map(|(entry, _)| entry.level) else { continue };
        let level = group.iter().all(|(entry, _)| entry.level == first).then_some(first);
        let chapter = Chapter::new(BoardKind::Puzzle, puzzles, section.is_sorted);
        chapters.push(Chapter { level, section: Some(section), ..chapter });
    }
    chapters
}

/// Gives each size of board one tiling throughout the chapter. A page holds boards of one tiling,
/// and where the puzzles are sorted, of one size.
fn paginate(
    book: &Collection,
    metrics: &Metrics,
    entries: &[Numbered],
    chapter: &Chapter,
) -> Vec<(Tiling, Range<usize>)> {
    let (kind, design) = (chapter.kind, &book.design);
    let asked = match kind {
        BoardKind::Puzzle => chapter.section.and_then(|it| it.per_page).or(design.per_page),
        BoardKind::Answer => design.answers_per_page,
    };
    let has_large_boards = entries.iter().any(|(_, needs)| needs.rows > SMALL_BOARD);
    let suits = |tiling: Tiling, needs: &BoardNeeds| {
        let is_allowed = kind == BoardKind::Answer
            || tiling.capacity() <= USUAL_PER_PAGE
            || (has_large_boards
                && needs.rows <= SMALL_BOARD
                && metrics.pitch(kind, tiling, needs) >= SMALL_BOARD_CELL);
        is_allowed && metrics.is_comfortable(kind, tiling, needs)
    };
    // A few boards may as well be large.
    let choices = Tiling::choices(kind);
    let enough = choices.iter().take_while(|tiling| tiling.capacity() < entries.len()).count();
    let choices = &choices[..choices.len().min(enough + 1)];

    let mut boards_by_size: BTreeMap<usize, Vec<&BoardNeeds>> = BTreeMap::new();
    for &(_, needs) in &entries[chapter.puzzles.clone()] {
        let boards = boards_by_size.entry(needs.rows).or_default();
        if boards.last().is_none_or(|&last| !std::ptr::eq(last, needs)) {
            boards.push(needs);
        }
    }
    let tiling_of = |boards: &[&BoardNeeds]| {
        let asked = asked.and_then(|count| Tiling::holding(kind, count).ok());
        let densest = choices.iter().rfind(|&&it| boards.iter().all(|needs| suits(it, needs)));
        // Every entry was found to be legible at the roomiest.
        asked.or(densest.copied()).unwrap_or(choices[0])
    };
    let tilings: BTreeMap<usize, Tiling> =
        boards_by_size.iter().map(|(&rows, boards)| (rows, tiling_of(boards))).collect();

    let share_pages = |(_, one): &Numbered, (_, next): &Numbered| match chapter.is_sorted {
        true if asked.is_none() => one.rows == next.rows,
        _ => tilings[&one.rows] == tilings[&next.rows],
    };
    let (mut pages, mut start) = (Vec::new(), chapter.puzzles.start);
    for run in entries[chapter.puzzles.clone()].chunk_by(share_pages) {
        let tiling = tilings[&run[0].1.rows];
        for page in run.chunks(tiling.capacity()) {
            pages.push((tiling, start..start + page.len()));
            start += page.len();
        }
    }
    pages
}
