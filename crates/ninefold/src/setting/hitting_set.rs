//! The fewest items that include one from each of some sets.

use super::clues::Clue;

/// The search gives up after trying this many items.
const MOST_TRIES: u32 = 20_000;

/// The budget ran out.
pub(super) struct GaveUp;

/// At most `most` items, of which each of `sets` has one; `None` if that takes more.
pub(super) fn hitting_set(sets: &[Vec<Clue>], most: usize) -> Result<Option<Vec<Clue>>, GaveUp> {
    let mut search = Search { chosen: Vec::new(), barred: Vec::new(), tries: 0 };
    let sets: Vec<&[Clue]> = sets.iter().map(Vec::as_slice).collect();
    Ok(search.hits(&sets, most)?.then_some(search.chosen))
}

struct Search {
    chosen: Vec<Clue>,
    /// Items whose every use has been tried on the way here.
    barred: Vec<Clue>,
    tries: u32,
}

impl Search {
    fn hits(&mut self, sets: &[&[Clue]], most: usize) -> Result<bool, GaveUp> {
        let Some(smallest) = sets.iter().min_by_key(|set| set.len()) else { return Ok(true) };
        if disjoint_count(sets) > most {
            return Ok(false);
        }
        let barred_before = self.barred.len();
        for &item in *smallest {
            if self.barred.contains(&item) {
                continue;
            }
            self.tries += 1;
            if self.tries > MOST_TRIES {
                return Err(GaveUp);
            }
            let missed: Vec<_> = sets.iter().copied().filter(|set| !set.contains(&item)).collect();
            self.chosen.push(item);
            if self.hits(&missed, most - 1)? {
                return Ok(true);
            }
            self.chosen.pop();
            self.barred.push(item);
        }
        self.barred.truncate(barred_before);
        Ok(false)
    }
}

/// Sets that share no item need one each, so this many are needed at least.
fn disjoint_count(sets: &[&[Clue]]) -> usize {
    let (mut taken, mut count) = (Vec::new(), 0);
    for set in sets {
        if !set.iter().any(|item| taken.contains(item)) {
            taken.extend_from_slice(set);
            count += 1;
        }
    }
    count
}
