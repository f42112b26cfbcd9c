//! The flags that state the rules.

use ninefold::format::Alphabet;
use ninefold::{RuleKind, Rules};

use crate::names::NamedKinds;
use crate::status::Failure;
use crate::{advice, names};

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// An N x N board, with the squarest boxes that are no taller than wide
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Boxes R high and C wide
    #[arg(long = "box", value_name = "RxC")]
    box_shape: Option<String>,
    /// No boxes: a Latin square
    #[arg(long)]
    latin: bool,
    /// Both diagonals hold every digit
    #[arg(long)]
    diagonal: bool,
    /// The shaded windows hold every digit
    #[arg(long)]
    windoku: bool,
    /// Jigsaw regions in place of boxes, one letter a cell
    #[arg(long, value_name = "MAP")]
    regions: Option<String>,
    /// Rules by name, with commas between
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = names::RULE_KINDS)]
    variant: Vec<NamedKinds>,
    /// The alphabet, such as MAGIC or 0123456789ABCDEF
    #[arg(long, value_name = "TEXT", value_parser = Alphabet::new, allow_hyphen_values = true)]
    symbols: Option<Alphabet>,
}

impl RuleArgs {
    /// The rules, checked as far as they can be before a puzzle settles the size. They leave out
    /// the kinds that take clues.
    pub fn rules(&self) -> Result<Rules, Failure> {
        let mut rules = Rules::default();
        rules.size = self.size;
        rules.box_shape.clone_from(&self.box_shape);
        rules.latin = self.latin;
        rules.diagonal = self.diagonal;
        rules.windoku = self.windoku;
        rules.regions.clone_from(&self.regions);
        for kind in self.kinds().into_iter().filter(|kind| !kind.has_clues()) {
            rules.add(kind).map_err(Failure::invalid)?;
        }
        let stated = rules.stated_size().map_err(Failure::invalid)?;
        match (self.symbols.as_ref().and_then(Alphabet::size), stated) {
            (Some(symbols), Some(size)) if symbols != size => {
                return Err(Failure::invalid(format_args!(
                    "--symbols gives {symbols} symbols, but the board is {size}x{size}"
                )));
            }
            (symbols, None) => rules.size = symbols,
            _ => {}
        }
        rules.layout().map_err(Failure::invalid)?;
        Ok(rules)
    }

    /// The kinds that `--variant` names.
    pub fn kinds(&self) -> Vec<RuleKind> {
        self.variant.iter().flat_map(|named| named.0.iter().copied()).collect()
    }

    /// Those of them whose clues the flags do not give.
    fn kinds_with_clues(&self) -> Result<Vec<RuleKind>, Failure> {
        let given = self.rules()?.layout().map_err(Failure::invalid)?.kinds();
        let is_open = |kind: &RuleKind| kind.has_clues() && !given.contains(kind);
        Ok(self.kinds().into_iter().filter(is_open).collect())
    }

    /// The rules for puzzles that are read, where a name cannot stand for clues.
    pub fn rules_for_reading(&self) -> Result<Rules, Failure> {
        let mut rules = self.rules()?;
        for kind in self.kinds_with_clues()? {
            rules.add(kind).map_err(|error| Failure::invalid(advice::for_rules(&error)))?;
        }
        Ok(rules)
    }

    /// The symbols in which to write new puzzles.
    pub fn alphabet(&self) -> Result<Alphabet, Failure> {
        self.rules()?;
        Ok(self.symbols.clone().unwrap_or_default())
    }
}
