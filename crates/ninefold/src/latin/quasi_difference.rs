//! The pairs of orders 10 and 14, from quasi-difference matrices that a short search finds.
//!
//! The symbols are the numbers modulo `m`, and three more that addition leaves alone. A few starter
//! entries are rotated through their four places and shifted by every number. That gives a pair if
//! their neighbouring places show each difference but 0 once, and so do their opposite places.

use super::orthogonal::{self, Entry};

const FIXED_SYMBOLS: usize = 3;

pub(super) fn pair(order: usize) -> Option<Vec<Entry>> {
    let modulus = order - FIXED_SYMBOLS;
    let mut starters = Vec::new();
    if !search(modulus, &mut starters, [1, 1]) {
        return None;
    }
    let corner = orthogonal::pair(FIXED_SYMBOLS)?;
    let mut entries: Vec<Entry> = corner.iter().map(|entry| entry.map(|x| modulus + x)).collect();
    for shift in 0..modulus {
        entries.push([shift; 4]);
        for starter in &starters {
            let shifted = starter.map(|x| if x < modulus { (x + shift) % modulus } else { x });
            entries.extend((0..4).map(|turn| std::array::from_fn(|k| shifted[(k + turn) % 4])));
        }
    }
    Some(entries)
}

/// Adds starters until every difference is used. The first three each end in a fixed symbol.
fn search(modulus: usize, starters: &mut Vec<Entry>, used: [u32; 2]) -> bool {
    if used == [(1 << modulus) - 1; 2] {
        return true;
    }
    let fixed = modulus + starters.len();
    let lasts = if starters.len() < FIXED_SYMBOLS { fixed..fixed + 1 } else { 1..modulus };
    for last in lasts {
        for middle in 0..modulus * modulus {
            let starter = [0, middle / modulus, middle % modulus, last];
            if let Some(used) = with_differences(starter, modulus, used) {
                starters.push(starter);
                if search(modulus, starters, used) {
                    return true;
                }
                starters.pop();
            }
        }
    }
    false
}

/// Adds the differences of neighbouring and of opposite places; `None` if one is used already.
fn with_differences(starter: Entry, modulus: usize, mut used: [u32; 2]) -> Option<[u32; 2]> {
    for (distance, used) in (1..).zip(&mut used) {
        for place in 0..4 {
            let (from, to) = (starter[place], starter[(place + distance) % 4]);
            if from.max(to) < modulus {
                let difference = 1 << ((to + modulus - from) % modulus);
                if *used & difference != 0 {
                    return None;
                }
                *used |= difference;
            }
        }
    }
    Some(used)
}
