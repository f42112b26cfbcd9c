//! The number of 1-factorisations of every regular bipartite graph of one order and degree.
//!
//! A graph's number is the sum of the numbers of what is left without each matching through one
//! edge, so each degree is worked out from a table of the degree below.

use rustc_hash::FxHashMap;

use super::Census;
use super::canonical::canonical;
use super::classes::Regular;
use super::fingerprint::{LANES, fingerprints};
use super::matchings::{Matcher, factorisations};
use super::matrix::Matrix;
use super::perfect_map::PerfectMap;
use crate::cancel::{Cancel, Cancelled};

const BATCH_SIZE: usize = 64;

/// Below this degree a graph is quicker to search than to recognise, so there is no table.
const LEAST_DEGREE: usize = 3;

/// Stands for the count of a fingerprint whose classes disagree. Every true count is positive.
const AMBIGUOUS: u32 = 0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Class {
    pub(super) factorisations: u32,
    pub(super) automorphisms: u64,
}

/// Every class of one order and degree, by its canonical form.
pub(super) type Classes = FxHashMap<Matrix, Class>;

/// Counts the factorisations of graphs of one order and degree, quickly.
pub(super) struct Table {
    graphs: Regular,
    /// Both are empty below [`LEAST_DEGREE`].
    classes: Classes,
    by_fingerprint: PerfectMap,
}

impl Table {
    pub(super) fn new(graphs: Regular, census: &Census) -> Result<Self, Cancelled> {
        let classes = if graphs.degree < LEAST_DEGREE {
            Classes::default()
        } else {
            let below = Self::new(Regular { degree: graphs.degree - 1, ..graphs }, census)?;
            below.classes_above(census)?
        };
        let counts = counts_by_fingerprint(&classes, &census.cancel)?;
        Ok(Self { graphs, classes, by_fingerprint: PerfectMap::new(counts.into_iter()) })
    }

    /// The factorisations of `graphs`, which have this table's degree, in all.
    pub(super) fn total(&self, graphs: &[Matrix]) -> u32 {
        let Regular { order, degree } = self.graphs;
        if degree < LEAST_DEGREE {
            return graphs.iter().map(|&graph| factorisations(graph, order)).sum();
        }
        let mut total = 0;
        for graphs in graphs.chunks(LANES) {
            for (&graph, fingerprint) in graphs.iter().zip(fingerprints(graphs)) {
                total += match self.by_fingerprint.get(fingerprint) {
                    AMBIGUOUS => self.classes[&canonical(graph, order, order).form].factorisations,
                    count => count,
                };
            }
        }
        total
    }

    /// The factorisations of a graph whose degree is one more than this table's.
    pub(super) fn count_above(&self, graph: Matrix, matcher: &mut Matcher) -> u32 {
        self.total(matcher.remainders(graph, self.graphs.order))
    }

    /// The classes whose degree is one more than this table's.
    pub(super) fn classes_above(&self, census: &Census) -> Result<Classes, Cancelled> {
        let order = self.graphs.order;
        let forms = Regular { order, degree: self.graphs.degree + 1 }.classes(order, census)?;
        let factorise = |forms: &[Matrix]| {
            let (mut matcher, mut found) = (Matcher::default(), Vec::new());
            for &form in forms {
                // A graph and its transpose have the same numbers, so the lesser does for both.
                let transpose = canonical(form.transposed(), order, order);
                if form <= transpose.form {
                    let factorisations = self.count_above(form, &mut matcher);
                    let class = Class { factorisations, automorphisms: transpose.automorphisms };
                    found.extend([(form, class), (transpose.form, class)]);
                }
            }
            Ok(found)
        };
        let mut classes = Classes::with_capacity_and_hasher(forms.len(), Default::default());
        let gather = |found| classes.extend(found);
        census.run_stage("graphs factorised", (&forms, BATCH_SIZE), factorise, gather)?;
        Ok(classes)
    }
}

/// These are all the classes there are, so a fingerprint on whose count they agree can be trusted.
fn counts_by_fingerprint(
    classes: &Classes,
    cancel: &Cancel,
) -> Result<FxHashMap<u32, u32>, Cancelled> {
    let forms: Vec<Matrix> = classes.keys().copied().collect();
    let mut counts = FxHashMap::default();
    for forms in forms.chunks(LANES) {
        cancel.check()?;
        for (form, fingerprint) in forms.iter().zip(fingerprints(forms)) {
            let count = classes[form].factorisations;
            let known = counts.entry(fingerprint).or_insert(count);
            if *known != count {
                *known = AMBIGUOUS;
            }
        }
    }
    Ok(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_agree_with_plain_search() {
        let census = Census::new();
        let table = Table::new(Regular { order: 8, degree: 3 }, &census).unwrap();
        let classes = table.classes_above(&census).unwrap();
        assert_eq!(classes.len(), 194);
        for (form, class) in classes {
            assert_eq!(class.factorisations, factorisations(form, 8), "{form:?}");
        }
    }

    #[test]
    fn ambiguous_fingerprints_change_no_count() {
        let mut table = Table::new(Regular { order: 8, degree: 3 }, &Census::new()).unwrap();
        let hashes = counts_by_fingerprint(&table.classes, &Cancel::never()).unwrap().into_keys();
        table.by_fingerprint = PerfectMap::new(hashes.map(|fingerprint| (fingerprint, AMBIGUOUS)));
        let graph = Matrix::from_rows(&[0x17, 0x2e, 0x5c, 0xb8, 0x71, 0xe2, 0xc5, 0x8b, 0, 0]);
        assert_eq!(table.count_above(graph, &mut Matcher::default()), factorisations(graph, 8));
    }
}
