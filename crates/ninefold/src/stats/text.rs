//! A summary as histograms, for a terminal 80 columns wide.

use std::fmt::{self, Formatter};

use super::{Spread, Summary};

const BAR_WIDTH: usize = 36;
/// Clue counts are grouped once they would need more rows.
const MAX_CLUE_ROWS: usize = 24;
/// A map of a larger board would not fit.
const MAX_MAP_SIZE: usize = 9;

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", counted(self.puzzles, "puzzle"))?;
        if self.puzzles == 0 {
            return Ok(());
        }
        let chart = Chart { total: self.puzzles, count_width: grouped(self.puzzles).len() };
        let found = self.verdicts;
        let mut verdicts =
            vec![("unique", found.unique), ("multiple", found.multiple), ("none", found.none)];
        if found.unknown > 0 {
            verdicts.push(("unknown", found.unknown));
        }
        chart.draw(f, "Verdicts", verdicts.into_iter())?;
        if self.digits.len() > 1 {
            let sizes = self.digits.iter().map(|of| (format!("{0}x{0}", of.size), of.puzzles));
            chart.draw(f, "Sizes", sizes)?;
        }
        let clues: f64 = self.clues.iter().map(|(&clues, &n)| clues as f64 * n as f64).sum();
        let title = format!("Clues, {:.1} on average", clues / self.puzzles as f64);
        chart.draw(f, &title, self.clue_rows())?;
        let symmetry = self.symmetry.iter().filter(|&(_, &count)| count > 0);
        chart.draw(f, "Symmetry of the clues", symmetry.map(|(kind, &count)| (kind, count)))?;
        if self.rated > 0 {
            let chart = Chart { total: self.rated, ..chart };
            let title = format!("Levels, of {} rated", grouped(self.rated));
            chart.draw(f, &title, self.levels.iter().map(|(level, &count)| (level, count)))?;
            let uses = self.techniques.iter().map(|(technique, usage)| (technique, usage.puzzles));
            chart.draw(f, "Puzzles that use each technique", uses)?;
        }
        self.digits.iter().try_for_each(|digits| {
            write_spread(f, &digits.givens, "givens", digits.size)?;
            write_spread(f, &digits.solutions, "solutions", digits.size)
        })
    }
}

impl Summary {
    fn clue_rows(&self) -> impl Iterator<Item = (String, u64)> {
        let fewest = self.clues.keys().next().copied().unwrap_or(0);
        let most = self.clues.keys().next_back().copied().unwrap_or(0);
        let span = (most - fewest + 1).div_ceil(MAX_CLUE_ROWS);
        // A few values that lie far apart are clearer one by one.
        let is_sparse = span > 1 && self.clues.len() <= MAX_CLUE_ROWS;
        let span = if is_sparse { 1 } else { span };
        let row = move |first: usize| {
            let last = most.min(first + span - 1);
            let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
            (label, self.clues.range(first..=last).map(|(_, count)| count).sum())
        };
        (fewest..=most).step_by(span).map(row).filter(move |&(_, count)| count > 0 || !is_sparse)
    }
}

#[derive(Clone, Copy)]
struct Chart {
    /// What the percentages are of.
    total: u64,
    count_width: usize,
}

impl Chart {
    fn draw(
        self,
        f: &mut Formatter<'_>,
        title: &str,
        rows: impl Iterator<Item = (impl ToString, u64)>,
    ) -> fmt::Result {
        let rows: Vec<_> = rows.map(|(label, count)| (label.to_string(), count)).collect();
        let Some(longest) = rows.iter().map(|&(_, count)| count).max() else { return Ok(()) };
        writeln!(f, "\n{title}")?;
        rows.into_iter().try_for_each(|(label, count)| {
            let (percent, width) = (100.0 * count as f64 / self.total as f64, self.count_width);
            let (bar, count) = (bar(count, longest), grouped(count));
            let row = format!("  {label:<17} {count:>width$} {percent:>5.1}%  {bar}");
            writeln!(f, "{}", row.trim_end())
        })
    }
}

/// In eighths of a character, and never empty unless `count` is 0.
fn bar(count: u64, longest: u64) -> String {
    let eighths = (count as f64 / longest.max(1) as f64 * (8 * BAR_WIDTH) as f64).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn write_spread(f: &mut Formatter<'_>, spread: &Spread, source: &str, size: usize) -> fmt::Result {
    let Some(outlier) = spread.outlier else { return Ok(()) };
    let finding = if spread.biased { "biased" } else { "no sign of bias" };
    let p_value = match spread.p_value {
        p if p < 1e-99 => "< 1e-99".into(),
        p if p < 0.001 => format!("= {p:.0e}"),
        p => format!("= {p:.3}"),
    };
    writeln!(f, "\nDigits in the {size}x{size} {source}: {finding} (p {p_value})")?;
    writeln!(
        f,
        "  Furthest from chance: {} in {}, {} against {:.1} expected",
        outlier.digit,
        outlier.cell,
        counted(outlier.count, "time"),
        outlier.expected
    )?;
    if size > MAX_MAP_SIZE {
        return Ok(());
    }
    writeln!(
        f,
        "  Each cell's commonest digit and its share ({:.0}% is even):",
        100.0 / size as f64
    )?;
    spread.counts.chunks(size).try_for_each(|row| {
        let cells: String =
            row.iter().map(|counts| format!("  {:<6}", commonest(counts))).collect();
        writeln!(f, "  {}", cells.trim_end())
    })
}

fn commonest(counts: &[u64]) -> String {
    let total: u64 = counts.iter().sum();
    match counts.iter().enumerate().rev().max_by_key(|&(_, count)| count) {
        Some((digit, &count)) if count > 0 => {
            format!("{}:{:.0}%", digit + 1, 100.0 * count as f64 / total as f64)
        }
        _ => ".".into(),
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// With commas between the thousands.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
