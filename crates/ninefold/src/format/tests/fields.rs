//! A record keeps the columns and fields that stood beside its puzzle, and knows its format.

use super::*;
use crate::format::{Field, SourceFormat};

fn shown(fields: &[Field]) -> String {
    let shown = |field| format!("{}={}", Field::name(field), serde_json::to_string(field).unwrap());
    fields.iter().map(shown).collect::<Vec<_>>().join(" ")
}

#[test]
fn columns_keep_their_names_order_and_text() {
    let text = format!(
        "Id,quizzes,name,diagonal,Note\n007,{PUZZLE},Monday,no,\"a, \"\"b\"\"\nc\"\n8,oops,,,\n"
    );
    let items: Vec<_> = Reader::new(text.as_bytes(), ReadOptions::default()).collect();
    let [Ok(record), Err(error)] = &items[..] else { panic!("{items:?}") };
    assert_eq!(shown(record.fields()), r#"Id="007" name="Monday" Note="a, \"b\"\nc""#);
    assert_eq!(shown(error.fields()), r#"Id="8" name="" Note="""#);
}

#[test]
fn a_header_need_not_name_the_puzzle() {
    let record = record(&format!("no,start,solution\n1,{PUZZLE},{SOLUTION}\n"));
    assert_eq!(shown(record.fields()), format!("no=\"1\" solution=\"{SOLUTION}\""));
}

#[test]
fn fields_keep_their_order_and_spelling() {
    let text = format!(
        "{{\"z\": 1.50, \"board\": \"{PUZZLE}\", \"title\": \"T\",\n\"a\": {{\"y\": [1, \"b c\"], \"b\": null}}}}"
    );
    assert_eq!(shown(record(&text).fields()), r#"z=1.50 a={"y":[1,"b c"],"b":null}"#);
    assert_eq!(read(format!("{{\"z\": \"{PUZZLE}\", \"a\": \"{SPARSE}\"}}")), [PUZZLE, SPARSE]);
}

#[test]
fn a_record_knows_its_format() {
    let object = format!("{{\"puzzle\": \"{PUZZLE}\"}}");
    for (text, format) in [
        (format!("{PUZZLE}\n"), SourceFormat::Line),
        (SMALL.into(), SourceFormat::Line),
        (rows(PUZZLE, " ", "0").join(" "), SourceFormat::Numbers),
        (grid(PUZZLE, " ", "0"), SourceFormat::Grid),
        (format!("id;puzzle\n1;{PUZZLE}"), SourceFormat::Table { delimiter: ';' }),
        (format!("[{object}]"), SourceFormat::Json),
        (object, SourceFormat::JsonLines),
        (format!("<opensudoku><game data=\"{PUZZLE}\"/></opensudoku>"), SourceFormat::OpenSudoku),
        (format!("{PUZZLE},{SOLUTION}"), SourceFormat::Other),
    ] {
        assert_eq!(record(&text).source(), Some(format), "{text}");
    }
}

#[test]
fn lines_and_objects_mix() {
    let object = format!("{{\"puzzle\":\"{SPARSE}\"}}");
    assert_eq!(
        read(format!("{PUZZLE}\n{object}\n{SMALL}\n{object}\n{PUZZLE}")),
        [PUZZLE, SPARSE, SMALL, SPARSE, PUZZLE]
    );
}
