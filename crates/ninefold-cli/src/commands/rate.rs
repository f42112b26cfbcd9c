use std::fmt;

use ninefold::Cancel;
use ninefold::format::Record;
use ninefold::logic::{Explainer, LogicError, Rating, SeRatings, se_ratings};
use serde_json::{Value, json};

use super::explain::refusal::refuse;
use crate::output::{Content, Format};
use crate::records::RecordArgs;
use crate::status::Outcome;

const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzles.txt                          level, score, minutes and hardest technique
  ninefold rate --se --timeout 10 puzzles.txt        with the Sudoku Explainer rating
  ninefold rate --format csv puzzles.txt             for a spreadsheet";

const COLUMNS: &[&str] = &["verdict", "level", "score", "minutes", "hardest"];
const COLUMNS_WITH_SE: &[&str] =
    &["verdict", "level", "score", "minutes", "hardest", "se", "ep", "ed"];

/// Say how hard each puzzle is
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Add the Sudoku Explainer rating, which is slow above 9, with its EP and ED
    #[arg(long)]
    se: bool,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: &Args) -> Outcome {
    let columns = if args.se { COLUMNS_WITH_SE } else { COLUMNS };
    args.records.answer_each(Content::answers(columns), |cancel| {
        let mut explainer = Explainer::new().with_cancel(cancel.clone());
        move |record, page| match args.rate(record, &mut explainer, &cancel, page.format()) {
            Ok(report) => page.text(record, &report, || report.fields()),
            Err(error) => refuse(record, page, &error, json!({"level": null})),
        }
    })
}

impl Args {
    fn rate(
        &self,
        record: &Record,
        explainer: &mut Explainer,
        cancel: &Cancel,
        format: Format,
    ) -> Result<Report, LogicError> {
        let rating = explainer.rate(&record.position)?;
        let se = if self.se { Some(se_ratings(record.position.puzzle(), cancel)?) } else { None };
        Ok(Report { rating, se, is_for_reading: format == Format::Grid })
    }
}

struct Report {
    rating: Rating,
    /// Absent unless it was asked for, and empty off plain 9x9.
    se: Option<Option<SeRatings>>,
    /// A line in a pipe keeps the fields that scripts expect.
    is_for_reading: bool,
}

impl Report {
    fn fields(&self) -> Value {
        let mut fields = json!(self.rating);
        fields["verdict"] = "unique".into();
        if let Some(se) = self.se {
            fields["se"] = json!(se.map(|it| it.se));
            fields["ep"] = json!(se.map(|it| it.ep));
            fields["ed"] = json!(se.map(|it| it.ed));
        }
        fields
    }
}

impl fmt::Display for Report {
    /// The level, then each rating that the puzzle has.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rating { level, score, minutes, hardest, .. } = &self.rating;
        write!(f, "{level}")?;
        if let Some(score) = score {
            write!(f, ", score {score}")?;
        }
        if let Some(minutes) = minutes {
            write!(f, ", about {minutes:.0} minutes")?;
        }
        if let Some(Some(SeRatings { se, ep, ed, .. })) = self.se {
            write!(f, ", SE {se:.1}")?;
            if self.is_for_reading {
                write!(f, " (EP {ep:.1}, ED {ed:.1})")?;
            }
        }
        if let Some(hardest) = hardest {
            write!(f, ", hardest step {hardest}")?;
        }
        Ok(())
    }
}
