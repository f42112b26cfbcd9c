use super::*;
use crate::random::Random;

/// A puzzle whose Base64 has `+`, and `//` twice, with its payload.
fn awkward_puzzle() -> (Value, String) {
    let mut random = Random::new(1);
    loop {
        let title: String =
            (0..300).map(|_| ['ÿ', 'a', '\u{7fff}', '😀', 'o', '?'][random.below(6)]).collect();
        let puzzle = fpuzzle(4, json!({ "antiking": true, "title": title }));
        let payload = packed(&puzzle);
        if payload.contains('+') && payload.matches("//").count() == 2 && !payload.contains("///") {
            return (puzzle, payload);
        }
    }
}

#[test]
fn every_spelling_of_a_link_gives_the_same_puzzle() {
    let (puzzle, payload) = awkward_puzzle();
    let escaped = payload.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    let links = [
        format!("https://www.f-puzzles.com/?load={payload}"),
        format!("f-puzzles.com/?load={escaped}&x=1"),
        format!("https://f-puzzles.com/?load={}", payload.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{payload}?setting-nogrid=1"),
        format!("https://sudokupad.app/fpuz{}", payload.replace("//", "/")),
        format!("https://sudokupad.app/fpuz{}", escaped.replace('%', "%25")),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
        format!("Try [this one](https://beta.sudokupad.app/fpuzzles{payload}), it is hard."),
        format!("fpuzzles{}", payload.trim_end_matches('=')),
        format!("[\"fpuzzles{payload}\"]"),
        format!("name,link\nKings,https://sudokupad.app/fpuz{payload}"),
        payload,
    ];
    let expected = read(puzzle).unwrap();
    for link in links {
        let record = read(&link).unwrap_or_else(|error| panic!("{link}: {error}"));
        assert_eq!(record.position, expected.position, "{link}");
        assert!(record.title == expected.title || link.starts_with("name"), "{link}");
    }
}

#[test]
fn the_compact_notation_is_read() {
    let compact = "{ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'2'}]],\
        re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
        ca:[{v:'title: A king\\'s, {odd} day'},{v:'antiking: true'},{ce:[[0,1],[0,2]],v:5}],\
        l:[{wp:[[1.5,0.5],[1.5,2.5]],c:999999,th:20}],u:[{ct:[1.5,2.5],w:0.8,h:0.8,r:t,c2:999999}],\
        o:[{ct:[3.5,1],w:0.3,h:0.3,r:t,c2:#F,c1:#0}]}";
    let record = read(format!("https://sudokupad.app/ctc{}", packed(compact))).unwrap();
    assert_eq!(record.position.puzzle().to_string(), "1..............2");
    assert_eq!(record.title.as_deref(), Some("A king's, {odd} day"));
    let expected =
        ["anti-king", "killer 5 r1c2 r1c3", "kropki white r4c1 r4c2", "thermo r2c3 r2c2 r2c1"];
    assert_eq!(constraints(&record), expected);
}

#[test]
fn links_without_a_puzzle_say_why() {
    let (_, payload) = awkward_puzzle();
    let cases = [
        ("https://sudokupad.app/abc123defg".into(), "needs the site"),
        ("sudokupad.app/some-setter/sclerosis".into(), "sudokupad.app/api/puzzle/"),
        ("https://app.crackingthecryptic.com/sudoku/aB3dE5gH7j".into(), "needs the site"),
        ("https://f-puzzles.com/?id=y2abcdef".into(), "Open With Link"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=abc".into(), "a Penpa+ link"),
        (format!("https://example.org/play/{}", "1a2b3c".repeat(12)), "link"),
        (format!("https://sudokupad.app/fpuz{}", &payload[..90]), "cut short"),
        (
            format!("https://sudokupad.app/scl{}", packed("{\"cells\":7}")).replace('=', "AAAA"),
            "no grid",
        ),
        (
            format!("https://sudokupad.app/scl{}", packed(format!("{{a:{}}}", "[".repeat(9999)))),
            "damaged",
        ),
        (
            format!("https://sudokupad.app/fpuz{payload} https://sudokupad.app/fpuz{payload}"),
            "several",
        ),
    ];
    cases.into_iter().for_each(|(link, cause): (String, _)| assert_refused(link, cause));
}

#[test]
fn a_link_that_unpacks_to_gigabytes_is_refused() {
    // After `{`, each code is the newest phrase, and so one character longer than the last.
    let mut bits = vec![false; 2];
    bits.extend((0..8).map(|place| b'{' >> place & 1 == 1));
    bits.extend([false; 3]);
    bits.extend((0..8).map(|place| b'"' >> place & 1 == 1));
    for code in 6_u32..90_000 {
        bits.extend((0..=code.ilog2()).map(|place| code >> place & 1 == 1));
    }
    let symbols = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol = |bits: &[bool]| {
        symbols[bits.iter().fold(0, |sum, &bit| 2 * sum + usize::from(bit))] as char
    };
    let payload: String = bits.chunks(6).map(symbol).collect();
    assert_refused(
        format!("fpuzzles{payload}"),
        "unpacked puzzle is longer than the limit of 1 MB",
    );
}

/// Changes one value after another to something absurd.
#[test]
fn damaged_puzzles_give_a_record_or_an_error() {
    fn leaves(value: &Value, path: String, paths: &mut Vec<String>) {
        match value {
            Value::Array(items) => items
                .iter()
                .enumerate()
                .take(3)
                .for_each(|(n, it)| leaves(it, format!("{path}/{n}"), paths)),
            Value::Object(fields) => {
                fields.iter().for_each(|(key, it)| leaves(it, format!("{path}/{key}"), paths))
            }
            _ => {}
        }
        paths.push(path);
    }
    let absurd = [
        json!(null),
        json!(-1),
        json!(1e30),
        json!(255),
        json!("R300C0"),
        json!("é↘"),
        json!([]),
        json!([[]]),
        json!({}),
    ];
    let mut refused = 0;
    for puzzle in [super::drawings::crowded_puzzle(), super::round_trip::crowded_puzzle()] {
        let mut paths = Vec::new();
        leaves(&puzzle, String::new(), &mut paths);
        for (number, path) in paths.iter().enumerate().filter(|(_, path)| !path.is_empty()) {
            for value in absurd.iter().skip(number % 3).step_by(3) {
                let mut damaged = puzzle.clone();
                *damaged.pointer_mut(path).unwrap() = value.clone();
                refused += usize::from(read(format!("scl{}", packed(damaged))).is_err());
            }
        }
    }
    assert!(refused > 100, "{refused}");
}
