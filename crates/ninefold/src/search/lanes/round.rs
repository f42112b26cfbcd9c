//! One round of propagation, in every lane at once, with no branch and no shuffle.
//!
//! A *triad* is the three cells where a line meets a box. A *chute* is a band or a stack: three
//! lines, three boxes, nine triads. Reasoning on triads is Tom Dillon's idea, from tdoku.

use super::node::{ALL_DIGITS, WORDS};
use super::vector::{Vector, unrolled};

/// The candidates of each cell, in reading order.
pub(super) type Cells<V> = [V; WORDS];

/// A set of digits for each triad of a chute, by line and then by box.
pub(super) type Triads<V> = [[V; 3]; 3];

/// Applies naked singles, hidden singles and locked candidates once.
///
/// Each sweep sees what those before it found. A round keeps no state but the cells, so what a lane
/// comes to depends on its node alone.
#[inline(always)]
pub(super) fn propagate<V: Vector>(cells: &mut Cells<V>) {
    let mut in_row_triads = [[[cells[0]; 3]; 3]; 3];
    for (band, known) in in_row_triads.iter_mut().enumerate() {
        let Chute { may, must } = Chute::deduce::<true>(cells, band);
        let cells = reloaded(cells);
        unrolled!(LINE in [0, 1, 2] { unrolled!(PLACE in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            let cell = &mut cells[cell_at(true, band, LINE, PLACE)];
            *cell = *cell & may[LINE][PLACE / 3];
        })});
        *known = must;
    }
    for stack in 0..3 {
        let Chute { may, must } = Chute::deduce::<false>(cells, stack);
        let cells = reloaded(cells);
        unrolled!(LINE in [0, 1, 2] { unrolled!(PLACE in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            // A digit that must lie in both of a cell's triads is a hidden single.
            let hidden = must[LINE][PLACE / 3] & in_row_triads[PLACE / 3][PLACE % 3][stack];
            let allowed = may[LINE][PLACE / 3];
            let cell = &mut cells[cell_at(false, stack, LINE, PLACE)];
            *cell = (*cell & allowed).within_any(hidden);
        })});
    }
}

/// The cell at `place` along `line` of a band, or of a stack.
#[inline(always)]
pub(super) const fn cell_at(band: bool, chute: usize, line: usize, place: usize) -> usize {
    if band { (chute * 3 + line) * 9 + place } else { place * 9 + chute * 3 + line }
}

/// Makes the compiler read the cells again. Otherwise it spills the copies that it holds.
#[inline(always)]
fn reloaded<T>(cells: &mut T) -> &mut T {
    std::hint::black_box(cells)
}

/// The digits that may lie in each triad of a chute, and those that must.
struct Chute<V> {
    may: Triads<V>,
    must: Triads<V>,
}

impl<V: Vector> Chute<V> {
    #[inline(always)]
    fn deduce<const BAND: bool>(cells: &mut Cells<V>, chute: usize) -> Self {
        let cells = reloaded(cells);
        let (mut may, mut must) = ([[cells[0]; 3]; 3], [[cells[0]; 3]; 3]);
        unrolled!(LINE in [0, 1, 2] { unrolled!(BOX in [0, 1, 2] {
            let a = cells[cell_at(BAND, chute, LINE, BOX * 3)];
            let b = cells[cell_at(BAND, chute, LINE, BOX * 3 + 1)];
            let c = cells[cell_at(BAND, chute, LINE, BOX * 3 + 2)];
            may[LINE][BOX] = a | b | c;
            must[LINE][BOX] = a.if_single() | b.if_single() | c.if_single();
        })});
        // Applying the solved cells first is cheap, and saves about one round in eight.
        exclude(&mut may, &must);
        unrolled!(LINE in [0, 1, 2] { unrolled!(BOX in [0, 1, 2] {
            let here = may[LINE][BOX];
            let (in_line, in_box) = elsewhere(&may, LINE, BOX);
            let known = must[LINE][BOX] | here & !(in_line & in_box);
            must[LINE][BOX] = here.if_at_most::<3>(here, known);
        })});
        unrolled!(LINE in [0, 1, 2] { unrolled!(BOX in [0, 1, 2] {
            // Three digits fill a triad.
            let known = must[LINE][BOX];
            may[LINE][BOX] = known.if_at_most::<2>(may[LINE][BOX], known);
        })});
        exclude(&mut may, &must);
        Self { may, must }
    }
}

/// Takes from each triad the digits that must lie elsewhere in its line or its box.
#[inline(always)]
fn exclude<V: Vector>(may: &mut Triads<V>, must: &Triads<V>) {
    unrolled!(LINE in [0, 1, 2] { unrolled!(BOX in [0, 1, 2] {
        let (in_line, in_box) = elsewhere(must, LINE, BOX);
        may[LINE][BOX] = may[LINE][BOX] & !(in_line | in_box);
    })});
}

/// The digits of the other triads of a line, and of the other triads of a box.
#[inline(always)]
pub(super) fn elsewhere<V: Vector>(triads: &Triads<V>, line: usize, nth: usize) -> (V, V) {
    (
        triads[line][(nth + 1) % 3] | triads[line][(nth + 2) % 3],
        triads[(line + 1) % 3][nth] | triads[(line + 2) % 3][nth],
    )
}

/// What the lanes have come to, a bit for each.
pub(super) struct Status<V> {
    pub dead: u32,
    pub solved: u32,
    /// The sum of all the cells. It falls whenever a candidate goes.
    pub weight: V,
}

#[inline(always)]
pub(super) fn status<V: Vector>(cells: &Cells<V>) -> Status<V> {
    let none = cells[0].all(0);
    let (mut weight, mut least, mut everywhere) = ([none; 3], [!none; 3], !none);
    let mut columns = [[none; 3]; 3];
    for band in cells[..81].as_chunks::<27>().0 {
        let mut boxes = [none; 3];
        unrolled!(LINE in [0, 1, 2] {
            let mut row = none;
            unrolled!(BOX in [0, 1, 2] {
                let at = LINE * 9 + BOX * 3;
                let (a, b, c) = (band[at], band[at + 1], band[at + 2]);
                weight[BOX] = weight[BOX] + a + b + c;
                least[BOX] = least[BOX].least(a.least(b).least(c));
                row = row | a | b | c;
                boxes[BOX] = boxes[BOX] | a | b | c;
                unrolled!(AT in [0, 1, 2] {
                    columns[BOX][AT] = columns[BOX][AT] | band[at + AT];
                });
            });
            everywhere = everywhere & row;
        });
        everywhere = everywhere & boxes[0] & boxes[1] & boxes[2];
    }
    unrolled!(BOX in [0, 1, 2] {
        everywhere = everywhere & columns[BOX][0] & columns[BOX][1] & columns[BOX][2];
    });
    let weight = weight[0] + weight[1] + weight[2];
    let has_empty_cell = least[0].least(least[1]).least(least[2]).empty_lanes();
    let dead = has_empty_cell | !(everywhere ^ none.all(ALL_DIGITS)).empty_lanes();
    // A row that has every digit weighs at least `ALL_DIGITS`, and exactly that only if no digit
    // stands twice. With no cell empty, each then has one digit, and every house has them all.
    let solved = (weight ^ none.all(9 * ALL_DIGITS)).empty_lanes() & !dead;
    Status { dead, solved, weight }
}

/// Of the lanes that are stuck, those that are sure to have just two solutions.
///
/// They have at most six open cells, each with two candidates. Every house then has each of its open
/// digits twice, and so few cells can only form one pattern, which can be filled either way round.
#[inline(always)]
pub(super) fn with_two_solutions<V: Vector>(cells: &Cells<V>) -> u32 {
    const MOST_OPEN: u16 = 6;
    let none = cells[0].all(0);
    let (mut open, mut beyond_two) = (none, none);
    for cell in &cells[..81] {
        let rest = cell.without_lowest();
        open = open + rest.least(none.all(1));
        beyond_two = beyond_two | rest.without_lowest();
    }
    (beyond_two | open.less(none.all(MOST_OPEN))).empty_lanes()
}
