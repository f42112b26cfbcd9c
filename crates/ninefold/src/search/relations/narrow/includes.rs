//! Digits that must each be somewhere in some cells.

use super::{Narrowed, union};
use crate::search::relations::digits::Digits;

pub(super) fn narrow(digits: Digits, candidates: &mut [Digits]) -> Option<Narrowed> {
    let placed = candidates.iter().filter(|it| !it.has_several());
    let missing = placed.fold(digits, |missing, &digit| missing - digit);
    let (mut once, mut twice, mut places) = (Digits::NONE, Digits::NONE, 0);
    for &cell in candidates.iter().filter(|cell| cell.meets(missing)) {
        twice |= once & cell;
        once |= cell;
        places += 1;
    }
    if !missing.is_within(once) || places < missing.len() {
        return None;
    }
    for cell in candidates.iter_mut().filter(|cell| cell.meets(missing)) {
        let only_here = *cell & (missing - twice);
        if !only_here.is_empty() {
            *cell = only_here.first();
        } else if places == missing.len() {
            *cell &= missing;
        }
    }
    Some(Narrowed { required: missing, is_settled: false })
}

pub(super) fn explain(digits: Digits, tight: &[Digits], loose: &mut [Digits]) {
    let absent = digits - union(tight);
    let concerned = if absent.is_empty() { digits } else { absent.first() };
    for (loose, &tight) in loose.iter_mut().zip(tight) {
        *loose -= concerned - tight;
    }
}
