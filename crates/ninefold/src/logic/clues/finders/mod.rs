//! The finders that argue from clues, with their sentences.

mod blocked;
mod chain;
mod combinations;
mod last_cell;
mod partners;
mod sums;
mod what_if;

use super::notes::Basis;
use super::{Clues, Reports, net};
use crate::logic::{Flow, GO_ON, Technique};

/// Reports the steps of the technique that `reports` takes.
pub(super) fn find(clues: &mut Clues, reports: &mut Reports) -> Flow {
    match reports.technique {
        Technique::LastCell => last_cell::last_cell(clues, reports),
        Technique::SoleCombination => combinations::sole(clues, reports),
        Technique::AllowedDigits => {
            partners::digits_without_any(clues, reports)?;
            combinations::allowed_digits(clues, reports)
        }
        Technique::Partner => partners::partners(clues, reports, Basis::Filled),
        Technique::Limits => {
            partners::in_order(clues, reports, Basis::Filled)?;
            sums::bounds(clues, reports, Basis::Filled)
        }
        Technique::InnieOrOutie => sums::innie_or_outie(clues, reports),
        Technique::Combinations => combinations::combinations(clues, reports),
        Technique::UnsupportedPartner => partners::partners(clues, reports, Basis::Candidates),
        Technique::Bounds => {
            partners::in_order(clues, reports, Basis::Candidates)?;
            sums::bounds(clues, reports, Basis::Candidates)
        }
        Technique::RequiredDigit => combinations::required_digit(clues, reports),
        Technique::InniesAndOuties => sums::innies_and_outies(clues, reports),
        Technique::FewCases => combinations::few_cases(clues, reports),
        Technique::BlockedPartners => what_if::blocked_partners(clues, reports),
        Technique::BlockedCombination => blocked::blocked_combination(clues, reports),
        Technique::HighAndLow => blocked::high_and_low(clues, reports),
        Technique::ClueSubset => combinations::subset(clues, reports),
        Technique::ManyCases => combinations::many_cases(clues, reports),
        Technique::CombinedSums => sums::combined(clues, reports),
        Technique::TwoClues => {
            blocked::by_another_clue(clues, reports)?;
            what_if::two_clues(clues, reports)
        }
        Technique::ClueChain => chain::clue_chain(clues, reports),
        Technique::ForcingNet => net::forcing_net(clues, reports),
        _ => GO_ON,
    }
}
