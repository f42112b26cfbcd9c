//! Different digits that together are one of some combinations.

use smallvec::SmallVec;

use super::{Narrowed, union};
use crate::search::relations::digits::{Digits, MOST_DIGITS};

/// The most combinations that a cage has on a 9x9 board.
const USUAL_COMBINATIONS: usize = 12;

#[derive(Debug)]
pub(in crate::search::relations) struct Cage {
    /// Each has as many digits as the cage has cells.
    combinations: SmallVec<[Digits; USUAL_COMBINATIONS]>,
}

impl Cage {
    pub(super) fn new(combinations: impl Iterator<Item = Digits>) -> Self {
        Self { combinations: combinations.collect() }
    }

    /// `cells` different digits up to `top` that add up to `total`.
    pub(super) fn with_total(cells: usize, total: i32, top: usize) -> Self {
        let mut cage = Self { combinations: SmallVec::new() };
        cage.add_completions(Digits::NONE, cells as i32, total, top as i32);
        cage
    }

    fn add_completions(&mut self, chosen: Digits, cells: i32, total: i32, top: i32) {
        if cells == 0 {
            if total == 0 {
                self.combinations.push(chosen);
            }
            return;
        }
        let least_of_others = cells * (cells - 1) / 2;
        for greatest in (cells..=top.min(total - least_of_others)).rev() {
            if cells * greatest - least_of_others < total {
                break;
            }
            let chosen = chosen | Digits::only(greatest as usize - 1);
            self.add_completions(chosen, cells - 1, total - greatest, greatest - 1);
        }
    }

    /// The combinations that these candidates leave possible.
    pub(in crate::search::relations) fn combinations_within(
        &self,
        candidates: &[Digits],
    ) -> Vec<Digits> {
        let fits = |&it: &Digits| {
            it.is_within(union(candidates))
                && spread(it, candidates, &mut [Digits::NONE; MOST_DIGITS])
        };
        self.combinations.iter().copied().filter(fits).collect()
    }

    pub(super) fn narrow(&self, candidates: &mut [Digits]) -> Option<Narrowed> {
        let (mut placed, mut offered) = (Digits::NONE, Digits::NONE);
        let (mut open, mut open_count) = ([Digits::NONE; MOST_DIGITS], 0);
        for &cell in candidates.iter() {
            placed |= cell.when(!cell.has_several());
            offered |= cell;
            open[open_count % MOST_DIGITS] = cell;
            open_count += usize::from(cell.has_several());
        }
        if placed.len() + open_count != candidates.len() {
            return None;
        }
        let open = open.get(..open_count)?;
        let (mut kept, mut required) = ([Digits::NONE; MOST_DIGITS], Digits::ALL);
        for &combination in &self.combinations {
            if placed.is_within(combination) & combination.is_within(offered)
                && spread(combination - placed, open, &mut kept)
            {
                required &= combination - placed;
            }
        }
        if required == Digits::ALL && kept[0].is_empty() {
            return None;
        }
        let mut next = 0;
        for cell in candidates {
            let is_open = cell.has_several();
            *cell = if is_open { kept[next % MOST_DIGITS] } else { *cell };
            next += usize::from(is_open);
        }
        Some(Narrowed { required, is_settled: true })
    }

    pub(super) fn explain(&self, tight: &[Digits], loose: &mut [Digits]) {
        let offered = union(tight);
        for &combination in &self.combinations {
            let misses = |cell: &Digits| !cell.meets(combination);
            if loose.iter().any(misses) || !combination.is_within(union(loose)) {
                continue;
            }
            if let Some(cell) = tight.iter().position(misses) {
                loose[cell] -= combination;
                continue;
            }
            let absent = combination - offered;
            let concerned = if absent.is_empty() { combination } else { absent.first() };
            for (loose, &tight) in loose.iter_mut().zip(tight) {
                *loose -= concerned - tight;
            }
        }
    }
}

/// Shares `digits` among the `open` cells, one each, as far as naked and hidden singles can tell.
/// Adds to `kept` what each cell may then hold, or returns false.
fn spread(digits: Digits, open: &[Digits], kept: &mut [Digits; MOST_DIGITS]) -> bool {
    let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
    let (mut naked, mut fails) = (Digits::NONE, false);
    for &cell in open {
        let here = cell & digits;
        let single = here.when(!here.has_several());
        fails |= here.is_empty() | naked.meets(single);
        naked |= single;
        twice |= once & here;
        once |= here;
    }
    if fails {
        return false;
    }
    let mut shares = [Digits::NONE; MOST_DIGITS];
    for (share, &cell) in shares.iter_mut().zip(open) {
        let here = cell & digits;
        let hidden = here - twice;
        let rest = here - naked.when(here.has_several());
        *share = hidden | rest.when(hidden.is_empty());
        fails |= hidden.has_several() | share.is_empty();
    }
    if !fails {
        kept.iter_mut().zip(shares).for_each(|(kept, share)| *kept |= share);
    }
    !fails
}
