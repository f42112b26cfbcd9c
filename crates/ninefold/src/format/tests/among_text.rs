//! A grid is found inside code, markup, mail and spreadsheets.

use super::*;

/// The rows of `puzzle` in a frame, with `between` the cells of a box and `blank` in the empty ones.
pub(super) fn framed(
    puzzle: &str,
    between: &str,
    blank: &str,
    (height, width): (usize, usize),
) -> String {
    let row = |row: &String| {
        let cells: Vec<String> = row.chars().map(|c| c.to_string().replace('.', blank)).collect();
        let boxes: Vec<String> = cells.chunks(width).map(|cells| cells.join(between)).collect();
        format!("|{between}{}{between}|\n", boxes.join(&format!("{between}|{between}")))
    };
    let rows: Vec<String> = rows(puzzle, "", ".").iter().map(row).collect();
    let rule = rows[0].replace(|c| c != '|' && c != '\n', "-").replace('|', "+");
    rows.chunks(height).fold(rule.clone(), |text, band| text + &band.concat() + &rule)
}

fn labelled(corner: &str, columns: &str, labels: &str, between: &str, blank: &str) -> String {
    let names: Vec<String> = columns.chars().map(String::from).collect();
    let rows = labels.chars().zip(rows(PUZZLE, between, blank));
    let rows: String = rows.map(|(label, row)| format!("{label}{between}{row}\n")).collect();
    format!("{corner}{between}{}\n{rows}", names.join(between))
}

/// [`PUZZLE`] inside other text.
pub(super) fn samples() -> Vec<String> {
    let list = |blank, open: &str, close: &str| {
        format!("{open}{}{close}", rows(PUZZLE, ",", blank).join(&format!("{close},\n {open}")))
    };
    let (bare, cells) = (grid(PUZZLE, "", "."), rows(PUZZLE, ",", "0").join(","));
    let names = |name: &dyn Fn(usize) -> String| (0..81).map(name).collect::<Vec<_>>().join(",");
    let floats = |suffix: &str| {
        grid(PUZZLE, &format!("{suffix} "), "0").replace('\n', &format!("{suffix}\n"))
    };
    vec![
        // Code
        format!("% a model\nstart = [|{}|];\n", rows(PUZZLE, ",", "0").join("|\n  ")),
        format!("x = array2d(1..9, 1..9, [\n{}]);\n", wrapped("  ", ", ", "_", ",")),
        format!("problem(7, [{}]).\n", list("_", "[", "]")),
        format!("problem(7, [{}]).\n", list("_", "[", "]").replace('\n', "")),
        format!("int[][] board = new int[][] {{\n{}\n}};\n", list("0", "{", "}")),
        format!("let board = vec![{}];\n", list("0", "vec![", "]").replace("vec![", "[")),
        format!(
            "int main() {{\nint g[9][9] = {{\n{}}};\n}}\n",
            wrapped("{", ", ", "0", "}, // a row")
        ),
        format!("board = ({})\n", list("0", "(", ")")),
        format!("(def board '(\n{}))\n", wrapped("  (", " ", "0", ")")),
        format!("A = [{}];\n", rows(PUZZLE, " ", "0").join(";\n     ")),
        format!("[{}]", wrapped("[", ". ", "0", ".]").trim_end()),
        format!("String puzzle =\n{}", wrapped("    \"", "", ".", "\" +")),
        wrapped("solver.add_row(\"", "", ".", "\");"),
        // Markup
        wrapped("<row>", "", "0", "</row>"),
        format!("<?xml version=\"1.0\"?>\n<grid>\n{}</grid>\n", wrapped("<r>", " ", "0", "</r>")),
        format!("<?xml version=\"1.0\"?><a><b>{PUZZLE}</b><solution>{SOLUTION}</solution></a>"),
        format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}\n", wrapped("|", "|", " ", "|.")),
        format!("\\begin{{sudoku-block}}\n{}", wrapped("|", "|", "", "|.")),
        format!("\\hline\n{}", wrapped("", " & ", "", " \\\\ \\hline")),
        format!("name: Garden\nclues:\n{}", wrapped("  - ", "", ".", "")),
        format!("puzzle:\n{}solution:\n{}", wrapped("- '", "", "0", "'"), grid(SOLUTION, "", "")),
        format!("rows:\n{}", wrapped("  - [", ", ", "0", "]")),
        format!("rows:\n{}", wrapped("  - ", " ", "0", "")),
        // Mail and remarks
        format!("You wrote:\n{}", wrapped("> ", " ", ".", "")),
        framed(PUZZLE, " ", ".", (3, 3)).lines().map(|line| format!(">> {line}\n")).collect(),
        format!("> > {PUZZLE}"),
        format!("{} [hard]\n", bare.trim_end()),
        bare.replacen('\n', "   from the paper\n", 1),
        wrapped("Row: ", " ", "0", ""),
        format!("Puzzle 102030405\n{}Seed 987654321\n", grid(PUZZLE, "", "0")),
        // Other blanks
        format!("3\n1\n{}", grid(PUZZLE, "\t", "-1")),
        wrapped("", ",", "?", ","),
        grid(PUZZLE, "", "?"),
        PUZZLE.replace('.', "?"),
        PUZZLE.replace('.', "o"),
        grid(PUZZLE, " ", "□"),
        floats(".000000000000000000e+00"),
        floats(".0").replace("0.0", "nan"),
        grid(PUZZLE, "", " "),
        format!("9\n{}", grid(PUZZLE, "", " ")),
        rows(PUZZLE, " ", " ").iter().map(|row| format!("{}\n", row.trim_end())).collect(),
        format!("Monday\n{}", framed(PUZZLE, " ", " ", (3, 3))),
        framed(PUZZLE, "", " ", (3, 3)),
        // Spreadsheets
        labelled("", "ABCDEFGHI", "123456789", ",", ""),
        labelled("", "123456789", "123456789", ";", "") + ";;;;;;;;;\n",
        labelled("", "012345678", "012345678", "\t", ""),
        labelled("#", "123456789", "ABCDEFGHI", ",", "").replacen('#', "row", 1),
        labelled("", "ABCDEFGHI", "123456789", ",", "").split_once('\n').unwrap().1.into(),
        format!(",{}\n0,{cells}\n", names(&|i| i.to_string())),
        format!(
            "id,{},level\n7,{cells},easy\n",
            names(&|i| format!("r{}c{}", i / 9 + 1, i % 9 + 1))
        ),
        // Text in JSON and in tables
        format!("{{\"prompt\": \"Fill in this grid: {PUZZLE}\", \"best\": \"{SOLUTION}\"}}"),
        format!("{{\"question\": \"Solve it:\\n{}Good luck.\"}}", bare.replace('\n', "\\n")),
        format!("[\"[{}]\"]", list("*", "[", "]").replace('\n', "")),
        format!(
            "{{\"text\": \"The grid is [{}]. Solve it.\"}}",
            list("0", "[", "]").replace('\n', "")
        ),
        format!("id,puzzle\n1,\"[{}]\"\n", list("0", "[", "]").replace('\n', "")),
        format!("{{\"puzzle\": {}}}", PUZZLE.replace('.', "0")),
    ]
}

#[test]
fn every_setting_gives_the_same_puzzle() {
    assert_reads(&samples().into_iter().map(|text| (text, vec![PUZZLE])).collect::<Vec<_>>());
}

#[test]
fn several_in_one_file_stay_apart() {
    let is_table = |text: &String| text.starts_with("id,") || text.starts_with(",0,");
    let twice = samples().into_iter().filter(|text| !is_table(text) && !text.starts_with("3\n"));
    assert_reads(
        &twice.map(|text| (format!("{text}\n\n{text}"), vec![PUZZLE; 2])).collect::<Vec<_>>(),
    );
}

#[test]
fn empty_rows_and_columns_of_spaces_keep_their_places() {
    let full_row = format!("{}{}", &SOLUTION[..9], &PUZZLE[9..]);
    assert_reads(&[
        (grid(SPARSE, "", " "), vec![SPARSE]),
        (framed(SPARSE, " ", " ", (3, 3)), vec![SPARSE]),
        (framed(SMALL, " ", " ", (2, 2)), vec![SMALL]),
        (framed(PUZZLE, " ", " ", (3, 3)).repeat(2), vec![PUZZLE; 2]),
        (grid(&full_row, "", " "), vec![&full_row]),
        (
            grid(&full_row, "|", " ").lines().map(|row| format!("|{row}|.\n")).collect(),
            vec![&full_row],
        ),
        // One cell short of a full grid is damage, not a blank.
        (grid(SOLUTION, " ", "").replacen("7 2 1", "7 1", 1), vec!["line 2: row 2 has 8 cells"]),
    ]);
}
