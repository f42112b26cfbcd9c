//! Impossible recipes are refused with the reason.

use super::recipe;
use crate::generate::Generator;

#[test]
fn each_refusal_names_its_reason() {
    let top_rows_empty = format!(r#"{{"pattern":"{}{}"}}"#, ".".repeat(18), "x".repeat(63));
    let lopsided = format!(r#"{{"pattern":".{}","symmetry":"mirror"}}"#, "x".repeat(80));
    let knights = |size: usize, rest: &str| {
        format!(r#"{{"rules":{{"size":{size},"constraints":[{{"kind":"anti-knight"}}]}}{rest}}}"#)
    };
    for (json, reason) in [
        (r#"{"clues":{"start":16,"end":16}}"#, "at least 17 clues"),
        (r#"{"clues":{"start":82,"end":90}}"#, "81 cells"),
        (r#"{"clues":{"start":30,"end":20}}"#, "ends before it starts"),
        (r#"{"clues":{"start":26,"end":27},"symmetry":"rotate90"}"#, "symmetry allows no"),
        (r#"{"level":"beginner","needs":"swordfish"}"#, "swordfish is at least expert"),
        (r#"{"level":"master","needs":"naked-pair"}"#, "at most hard"),
        (r#"{"level":"beginner","clues":{"start":0,"end":30}}"#, "at least 36 clues"),
        (r#"{"level":"extreme","score":{"start":0,"end":9000}}"#, "has no score"),
        (r#"{"level":"easy","score":{"start":9000,"end":9900}}"#, "singles alone"),
        (r#"{"needs":"swordfish","score":{"start":0,"end":5000}}"#, "score of at most 5000"),
        (r#"{"score":{"start":5001,"end":5049}}"#, "multiple of 50"),
        (r#"{"level":"medium","rules":{"size":4}}"#, "harder than easy"),
        (r#"{"needs":"naked-pair","jigsaw":true,"rules":{"size":4}}"#, "no puzzle is hard"),
        (r#"{"level":"medium","rules":{"latin":true}}"#, "need boxes"),
        (r#"{"level":"easy","rules":{"size":36}}"#, "up to 25x25"),
        (r#"{"minutes":{"start":1,"end":2},"jigsaw":true}"#, "classic"),
        (r#"{"pattern":"xx.."}"#, "4 cells, but the board has 81"),
        (&top_rows_empty, "rows 1 and 2"),
        (&lopsided, "symmetry mirror"),
        (&knights(2, ""), "anti-knight rule adds nothing"),
        (&knights(9, r#","needs":"unique-rectangle""#), "the anti-knight rule may forbid"),
        (&knights(9, r#","clues":{"start":78,"end":81}"#), "does not need the anti-knight rule"),
    ] {
        let refusal = Generator::new(&recipe(json), 1).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{json}: {refusal}");
    }
}
