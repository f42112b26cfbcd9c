//! All-different reasoning: which pairs belong to some perfect matching (Régin, AAAI 1994).

use super::candidates::Contradiction;
use crate::bits::ones;

/// The partners of an item are one mask.
pub(crate) const MAX_ITEMS: usize = u128::BITS as usize;

/// `options[item]` is a mask of the partners that the item may take, with as many partners as
/// items. Removes the options that no perfect matching uses, and says whether there were any.
pub(crate) fn prune(options: &mut [u128]) -> Result<bool, Contradiction> {
    let mut matching = Matching { options, item_of: [0; MAX_ITEMS], taken: 0, visited: 0 };
    for item in 0..options.len() {
        matching.visited = 0;
        if !matching.augment(item) {
            return Err(Contradiction);
        }
    }
    let item_of = matching.item_of;

    // An option is usable when giving it up leads round a cycle to the item's own partner.
    let mut reach = [0; MAX_ITEMS];
    let partners = 0..options.len();
    for partner in partners.clone() {
        reach[partner] = options[usize::from(item_of[partner])];
    }
    for via in partners.clone() {
        let onward = reach[via];
        if onward != 1 << via {
            let through = reach[partners.clone()].iter_mut().filter(|set| **set >> via & 1 == 1);
            through.for_each(|set| *set |= onward);
        }
    }
    let mut pruned = false;
    for partner in partners {
        let options = &mut options[usize::from(item_of[partner])];
        for other in ones(*options).filter(|&other| reach[other] >> partner & 1 == 0) {
            *options &= !(1 << other);
            pruned = true;
        }
    }
    Ok(pruned)
}

struct Matching<'a> {
    options: &'a [u128],
    item_of: [u8; MAX_ITEMS],
    taken: u128,
    visited: u128,
}

impl Matching<'_> {
    fn augment(&mut self, item: usize) -> bool {
        let partner = ones(self.options[item] & !self.taken).next().or_else(|| {
            let untried = self.options[item] & !self.visited;
            self.visited |= untried;
            ones(untried).find(|&partner| self.augment(self.item_of[partner].into()))
        });
        if let Some(partner) = partner {
            self.item_of[partner] = item as u8;
            self.taken |= 1 << partner;
        }
        partner.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Adds every perfect matching that extends `chosen` to `used`.
    fn mark_matchings(options: &[u128], chosen: &mut Vec<usize>, used: &mut [u128]) {
        let Some(&next) = options.get(chosen.len()) else {
            return used.iter_mut().zip(chosen).for_each(|(used, partner)| *used |= 1 << *partner);
        };
        for partner in ones(next) {
            if !chosen.contains(&partner) {
                chosen.push(partner);
                mark_matchings(options, chosen, used);
                chosen.pop();
            }
        }
    }

    #[test]
    fn keeps_exactly_the_options_of_perfect_matchings() {
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let size = 1 + random.below(7);
            let mut options: Vec<u128> = (0..size)
                .map(|_| (0..3).fold(0, |mask, _| mask | 1 << random.below(size)))
                .collect();
            let mut used = vec![0; size];
            mark_matchings(&options, &mut Vec::new(), &mut used);
            let expected = if used[0] == 0 { Err(Contradiction) } else { Ok(used != options) };
            assert_eq!(prune(&mut options), expected);
            assert!(expected.is_err() || options == used);
        }
    }
}
