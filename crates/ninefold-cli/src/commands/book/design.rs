//! The flags that say how a book looks.

use std::path::PathBuf;

use ninefold_print::{Design, Language, Parts, Stock, Trim};

use crate::commands::draw::look::LookArgs;
use crate::status::Failure;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Design")]
pub struct DesignArgs {
    /// The title [default: the name of the variant]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The line under the title [default: the number of puzzles and their levels]
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["no_title_page", "worksheet"])]
    subtitle: Option<String>,
    /// The author, for the title page and the file's metadata
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// Small print for the back of the title page, such as the copyright and the ISBN
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["no_title_page", "worksheet"])]
    imprint: Option<String>,
    /// Text before the rules; a blank line ends a paragraph, and `# ` begins a heading
    #[arg(long, value_name = "TEXT")]
    introduction: Option<String>,
    /// The language of the book's own words: en, de, fr, es, it, pt or nl [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// a4, a5, letter, legal, or a trim such as 8.5x11 or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Trim>,
    /// 1, 2, 4 or 6 puzzles to a page [default: as many up to 4 as leave room to write]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// 1, 2, 4, 6, 9 or 12 answers to a page [default: as many as are easy to read]
    #[arg(long, value_name = "N")]
    answers_per_page: Option<usize>,
    /// Millimetres added to the inner margin [default: 6.35, or 0 without a title page]
    #[arg(long, value_name = "MM")]
    gutter: Option<f32>,
    /// Set all digits and text at 16 pt or more
    #[arg(long)]
    large_print: bool,
    /// Make an interior that print on demand accepts
    #[arg(long)]
    for_print: bool,
    /// The paper and ink, which set the spine's width and the limits of pages [default: white]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    stock: Option<StockName>,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    parts: PartArgs,
    #[command(flatten)]
    pub series: SeriesArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum StockName {
    /// Black ink on white paper
    White,
    /// Black ink on cream paper
    Cream,
    /// Standard colour
    #[value(alias = "colour")]
    Color,
    /// Premium colour
    #[value(alias = "premium-colour")]
    PremiumColor,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Parts")]
struct PartArgs {
    /// Only the puzzles, under a line for a name, and their answers
    #[arg(long)]
    worksheet: bool,
    /// Leave out the title page; the title then heads each page
    #[arg(long)]
    no_title_page: bool,
    /// Leave out the table of contents
    #[arg(long)]
    no_contents: bool,
    /// Leave out the rules
    #[arg(long)]
    no_rules: bool,
    /// Keep the puzzles in their order, with no section for each level
    #[arg(long)]
    no_sections: bool,
    /// Leave out the puzzles, for an answer key
    #[arg(long, conflicts_with = "no_answers")]
    no_puzzles: bool,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
    /// Leave out the puzzles' own titles
    #[arg(long)]
    no_titles: bool,
    /// Leave out page numbers, page references and the contents
    #[arg(long)]
    no_page_numbers: bool,
    /// Leave out the PDF bookmarks
    #[arg(long)]
    no_bookmarks: bool,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Series")]
pub struct SeriesArgs {
    /// Take no puzzle of this file, nor a disguised copy; may be repeated
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    /// Count disguised copies of a 4x4 as different puzzles, as --gentle does
    #[arg(long)]
    pub allow_copies: bool,
}

impl DesignArgs {
    /// Changes only what a flag was given for, so that the command line can amend a plan.
    pub fn apply(&self, design: &mut Design) -> Result<(), Failure> {
        let texts = [
            (&self.title, &mut design.title),
            (&self.subtitle, &mut design.subtitle),
            (&self.author, &mut design.author),
            (&self.imprint, &mut design.imprint),
            (&self.introduction, &mut design.introduction),
        ];
        for (given, text) in texts {
            *text = given.clone().or(text.take());
        }
        design.language = self.language.unwrap_or(design.language);
        design.trim = self.paper.or(design.trim);
        design.stock = self.stock.map_or(design.stock, Stock::from);
        design.per_page = self.per_page.or(design.per_page);
        design.answers_per_page = self.answers_per_page.or(design.answers_per_page);
        design.gutter = self.gutter.or(design.gutter);
        design.first_number = self.series.first_number.or(design.first_number);
        design.large_print |= self.large_print;
        design.for_print |= self.for_print;
        design.grayscale |= self.look.grayscale;
        design.look = self.look.look().unwrap_or(design.look);
        if let Some(font) = self.look.font()? {
            design.font = font;
        }
        if let Some(pictures) = self.look.pictures()? {
            design.pictures = pictures;
        }
        self.parts.apply(&mut design.parts);
        Ok(())
    }
}

impl From<StockName> for Stock {
    fn from(name: StockName) -> Self {
        match name {
            StockName::White => Self::White,
            StockName::Cream => Self::Cream,
            StockName::Color => Self::Color,
            StockName::PremiumColor => Self::PremiumColor,
        }
    }
}

impl PartArgs {
    fn apply(&self, parts: &mut Parts) {
        if self.worksheet {
            *parts = Parts::WORKSHEET;
        }
        parts.title_page &= !self.no_title_page;
        parts.contents &= !self.no_contents;
        parts.rules &= !self.no_rules;
        parts.sections &= !self.no_sections;
        parts.puzzles &= !self.no_puzzles;
        parts.answers &= !self.no_answers;
        parts.titles &= !self.no_titles;
        parts.page_numbers &= !self.no_page_numbers;
        parts.bookmarks &= !self.no_bookmarks;
    }
}
