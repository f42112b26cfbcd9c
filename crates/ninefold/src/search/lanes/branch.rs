//! Choosing where to guess, in every lane at once.
//!
//! Within a chute a digit has at most six placements: the ways to pick a triad in each line and
//! each box. The rule, Tom Dillon's, takes the chute with the fewest placements in all, and in it a
//! digit with two, or else three, or else more.

use super::round::{Cells, Triads, cell_at, elsewhere};
use super::vector::{Vector, unrolled};

/// Those of the three bands come first, and then those of the three stacks.
const TRIADS: usize = 54;
/// The placements of a chute that is settled: one for each digit.
const SETTLED_PLACEMENTS: u16 = 9;
/// The low bits of a chute's rank, which hold its number.
pub(super) const CHUTE_BITS: u16 = 0b111;

/// The cells of each triad's line, the triad's own three first.
pub(super) const LINE_OF_TRIAD: [[u8; 9]; TRIADS] = {
    let mut lines = [[0; 9]; TRIADS];
    let mut entry = 0;
    while entry < TRIADS * 9 {
        let (triad, nth) = (entry / 9, entry % 9);
        let place = (triad % 3 * 3 + nth) % 9;
        lines[triad][nth] = cell_at(triad < TRIADS / 2, triad / 9 % 3, triad / 3 % 3, place) as u8;
        entry += 1;
    }
    lines
};

/// For each lane, a digit that may lie inside a triad or outside it.
pub(super) struct Guess<V> {
    pub triad: V,
    pub digit: V,
}

/// Meaningful in the lanes that are stuck, which always have such a digit: if each had one
/// placement in every chute, its cell in every box would be known.
#[inline(always)]
pub(super) fn choose<V: Vector>(cells: &Cells<V>) -> Guess<V> {
    let none = cells[0].all(0);
    let mut best = BestChute { rank: !none, may: [[none; 3]; 3] };
    for chute in 0..3 {
        best.consider::<true>(cells, chute);
        best.consider::<false>(cells, chute);
    }
    choose_in(best.rank, &best.may)
}

/// The guess in the chute of this rank, whose triads `may` have these digits.
#[inline(always)]
pub(super) fn choose_in<V: Vector>(rank: V, may: &Triads<V>) -> Guess<V> {
    let none = rank.all(0);
    let (mut one, mut two, mut three, mut four) = (none, none, none, none);
    let placements = placements(may);
    unrolled!(NTH in [0, 1, 2, 3, 4, 5] {
        four = four | three & placements[NTH];
        three = three | two & placements[NTH];
        two = two | one & placements[NTH];
        one = one | placements[NTH];
    });
    let (just_two, just_three) = (two & !three, three & !four);
    let digits = just_two.if_empty(just_three.if_empty(two, just_three), just_two);
    let digit = digits ^ digits.without_lowest();
    // Two open placements differ in two lines, so one of the first two lines has an open triad.
    let mut triad = none;
    unrolled!(LINE in [1, 0] { unrolled!(BOX in [1, 0] {
        let open = digit & may[LINE][BOX] & elsewhere(may, LINE, BOX).0;
        triad = open.if_empty(triad, none.all((LINE * 3 + BOX) as u16));
    })});
    let chute = rank & none.all(CHUTE_BITS);
    Guess { triad: times_eight(chute) + chute + triad, digit }
}

/// A chute's placements beyond one for each digit, less one; then its number, in three bits. A
/// settled chute wraps round to the worst rank.
#[inline(always)]
pub(super) fn rank<V: Vector>(placements: V, number: usize) -> V {
    let spare = placements + placements.all((SETTLED_PLACEMENTS + 1).wrapping_neg());
    times_eight(spare) | spare.all(number as u16)
}

/// The best chute so far.
struct BestChute<V> {
    rank: V,
    may: Triads<V>,
}

impl<V: Vector> BestChute<V> {
    #[inline(always)]
    fn consider<const BAND: bool>(&mut self, cells: &Cells<V>, chute: usize) {
        let mut may = self.may;
        unrolled!(LINE in [0, 1, 2] { unrolled!(BOX in [0, 1, 2] {
            may[LINE][BOX] = cells[cell_at(BAND, chute, LINE, BOX * 3)]
                | cells[cell_at(BAND, chute, LINE, BOX * 3 + 1)]
                | cells[cell_at(BAND, chute, LINE, BOX * 3 + 2)];
        })});
        let [a, b, c, d, e, f] = placements(&may);
        let count = count_three(a, b, c) + count_three(d, e, f);
        let rank = rank(count, if BAND { chute } else { chute + 3 });
        unrolled!(LINE in [0, 1, 2] { unrolled!(BOX in [0, 1, 2] {
            self.may[LINE][BOX] = rank.if_below(self.rank, may[LINE][BOX], self.may[LINE][BOX]);
        })});
        self.rank = self.rank.least(rank);
    }
}

/// The digits for which each of the six placements is open.
#[inline(always)]
fn placements<V: Vector>([top, middle, bottom]: &Triads<V>) -> [V; 6] {
    [
        top[0] & middle[1] & bottom[2],
        top[0] & middle[2] & bottom[1],
        top[1] & middle[0] & bottom[2],
        top[1] & middle[2] & bottom[0],
        top[2] & middle[0] & bottom[1],
        top[2] & middle[1] & bottom[0],
    ]
}

#[inline(always)]
fn times_eight<V: Vector>(once: V) -> V {
    let twice = once + once;
    (twice + twice) + (twice + twice)
}

/// The digits in three sets together, counted as a full adder would: in two counts, not three.
#[inline(always)]
fn count_three<V: Vector>(a: V, b: V, c: V) -> V {
    let twice = (a & b | c & (a ^ b)).bit_counts();
    (a ^ b ^ c).bit_counts() + twice + twice
}
