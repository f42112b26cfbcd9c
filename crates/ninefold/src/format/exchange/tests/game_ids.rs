//! The IDs were made by the games themselves.

use super::*;
use crate::search::{Solver, Verdict};

#[test]
fn each_game_has_one_solution() {
    let ids = [
        ("2x2k:p,_a_aa_ab_____aaa,3_4a7a9b5b7_5c", "killer"),
        (
            "2x3xk:zj,_aa____a___a_aa__a_aaaaaaa_a_ab______a__a,7_6a11a8a8_9_14b5c9b3b6a9a10_9a7c5b",
            "killer diagonal",
        ),
        (
            "6jk:zj,bb_____b__aaaacdbbba_a_a_bcb,_aa___a____aaa_aaaaca_a___a____a______a_a_,\
             10_9a3a7a7_7_11e10_8a9_8c3a6a7b3a10a8a",
            "killer jigsaw",
        ),
        ("4:_a_7a4_a3,a5m4s1s2d2a5d2m6", "calcudoku no-boxes"),
        (
            "https://example.org/puzzles/js/keen.html#4%3A_a_7a4_a3%2Ca5m4s1s2d2a5d2m6",
            "calcudoku no-boxes",
        ),
        ("4:0,0D,0,4,0,0,0,0,0,0,2,0,3,0,0,1,", "inequality no-boxes"),
        ("3:1,0,0,0,0,0,0,0,2,", "no-boxes"),
        (
            "4a:4,0RD,0DL,0,0D,0URD,0UDL,0D,0UD,0U,0U,0UD,0U,0,4,0U,",
            "kropki non-consecutive no-boxes",
        ),
    ];
    for (id, kinds) in ids {
        let record = read(id).unwrap();
        let found: Vec<_> =
            record.position.layout().kinds().iter().map(|kind| kind.name()).collect();
        assert_eq!(found.join(" "), kinds);
        assert!(matches!(Solver::new().solve(&record.position), Ok(Verdict::Unique(_))), "{id}");
    }
    let signs = read("4:0,0D,0,4,0,0,0,0,0,0,2,0,3,0,0,1,").unwrap();
    assert_eq!(constraints(&signs), ["inequality r2c2 r1c2"]);
}

#[test]
fn damaged_ids_are_refused() {
    assert_refused("2x2k:p,_a_aa_ab_____aaa", "the killer has no sums");
    assert_refused("2x2k:p,_a_aa_ab_____aaa,3_4_7b9b5b7_5c", "a sum is not in the first cell");
    assert_refused("4:_a_7a4_a3,a5m4s1", "has nothing for a clue");
    assert_refused("4:_a_4000000000,a5m4s1", "its walls do not fit");
    assert_refused("4:0U,0D,0,4,0,0,0,0,0,0,2,0,3,0,0,1,", "r1c1 has '0U'");
    assert_refused("4:0,0D,0,4,", "found 4 cells");
}
