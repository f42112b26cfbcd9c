import copy
import gzip
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import ninefold
from ninefold import Puzzle

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CELLS = [0 if cell == "." else int(cell) for cell in LINE]
ROWS = [CELLS[start : start + 9] for start in range(0, 81, 9)]


@pytest.mark.parametrize(
    "source",
    [
        LINE,
        LINE.encode("utf-16"),
        "\n".join(" ".join(map(str, row)) for row in ROWS),
        CELLS,
        ROWS,
        tuple(cell or None for cell in CELLS),
        [list(LINE[start : start + 9]) for start in range(0, 81, 9)],
        np.array(ROWS, np.uint8),
        np.array(CELLS, float),
        list(np.array(ROWS)),
    ],
    ids=range(10),
)
def test_a_puzzle_may_come_in_any_shape(source):
    assert Puzzle(source) == Puzzle(LINE)
    assert str(ninefold.solve(source)) == SOLVED


@pytest.mark.parametrize("line", [LINE, LINE.replace(".", "0"), "." * 81, "..." + LINE[3:], SOLVED])
def test_the_short_way_for_a_bare_line_gives_what_the_long_way_does(line):
    for source in (line, Puzzle(line)):
        assert ninefold.solve(source)._board == ninefold.solve(source, timeout=60)._board
        assert ninefold.check(source) == ninefold.check(source, timeout=60)


def test_a_line_that_is_not_bare_takes_the_long_way():
    assert ninefold.check("55" + LINE[2:]) == "none"
    with pytest.raises(ninefold.NoSolutionError, match="r1c2"):
        ninefold.solve("55" + LINE[2:])
    assert str(ninefold.solve(LINE.replace(".", "_"))) == SOLVED
    assert ninefold.solve(Puzzle(LINE + "  Monday")) == Puzzle(SOLVED)


def test_a_puzzle_shows_its_parts():
    puzzle = Puzzle(LINE + "  From a paper")
    assert (puzzle.size, puzzle.clues, puzzle.title) == (9, 30, "From a paper")
    assert puzzle.givens == ROWS == np.asarray(puzzle).tolist()
    assert np.asarray(puzzle).dtype == np.uint8
    assert repr(Puzzle(LINE)) == f"Puzzle('{LINE}')"
    assert len({puzzle, Puzzle(LINE), Puzzle(LINE, diagonal=True)}) == 2


def test_every_call_works_on_every_layout(rules):
    puzzle = ninefold.generate(difficulty="easy", seed=1, **rules)
    solution = ninefold.solve(puzzle)
    assert (ninefold.check(puzzle), ninefold.count(puzzle)) == ("unique", 1)
    assert ninefold.solutions(puzzle) == [solution]
    assert ninefold.solve(str(puzzle), **puzzle.rules) == solution
    assert ninefold.solve(puzzle.givens, **puzzle.rules) == solution
    rating = ninefold.rate(puzzle, se=True)
    assert rating.level == "easy"
    assert (rating.minutes is None) == (rating.se is None) == bool(rules)

    explanation = ninefold.explain(puzzle)
    filled = puzzle.givens
    for step in explanation.steps:
        for row, col, digit in step.placements:
            filled[row - 1][col - 1] = digit
    assert explanation.solved
    assert filled == solution.givens
    assert ninefold.hint(puzzle).steps == explanation.steps[:1]

    givens = np.asarray(puzzle)
    relabelled = np.where(givens, puzzle.size + 1 - givens, 0)
    disguised = givens.T if "constraints" in puzzle.rules else relabelled
    assert ninefold.canonical(disguised, **puzzle.rules) == ninefold.canonical(puzzle)
    assert ninefold.check(ninefold.canonical(puzzle)) == "unique"
    assert ElementTree.fromstring(puzzle._repr_svg_()).tag.endswith("svg")


def test_a_puzzle_survives_being_stored(rules):
    puzzle = ninefold.generate(seed=2, index=3, **rules)
    noted = ninefold.with_candidates(puzzle)
    assert Puzzle(noted.to_json()) == eval(repr(noted)) == copy.deepcopy(noted) != puzzle
    back = pickle.loads(pickle.dumps(puzzle))
    assert (back, back.seed, back.index) == (puzzle, 2, 3)


def test_a_run_is_the_same_whole_or_in_parts():
    run = ninefold.generate_many(6, clues=(None, 28), symmetry="mirror", seed=2**64 - 1)
    assert [puzzle.index for puzzle in run] == list(range(6))
    assert all(puzzle.clues <= 28 for puzzle in run)
    assert ninefold.generate(clues=(0, 28), symmetry="mirror", seed=2**64 - 1, index=4) == run[4]
    drawn = ninefold.generate()
    assert ninefold.generate(seed=drawn.seed) == drawn != ninefold.generate()


def test_hints_follow_the_players_work():
    board = copy.deepcopy(ROWS)
    board[0][2] = 1
    [mistake] = ninefold.hint(Puzzle(LINE, entries=board)).mistakes
    assert (mistake.kind, mistake.row, mistake.col, mistake.digit) == ("wrong-entry", 1, 3, 1)

    notes = [{1, 2} if cell == 2 else set() for cell in range(81)]
    hint = ninefold.hint(Puzzle(LINE, candidates=notes))
    assert (hint.mistakes[0].kind, hint.mistakes[0].digit, hint.steps) == (
        "missing-candidate",
        4,
        [],
    )

    noted = ninefold.with_candidates(LINE)
    assert noted.candidates[0][2] == [1, 2, 4]
    assert Puzzle(LINE, candidates=noted.candidates) == noted
    singles = ninefold.hint(noted, all=True, techniques=["naked-single"]).steps
    assert {step.technique for step in singles} == {"naked-single"}
    assert str(singles[0]) == f"Naked Single: {singles[0].text}"


def test_pictures_differ_by_subject_and_keep_a_title_as_text(hard):
    looks = [{}, {"show": "solution"}, {"show": "candidates"}, {"step": 3}, {"style": "shapes"}]
    assert len({ninefold.svg(hard, **look) for look in looks}) == len(looks)
    picture = ninefold.svg(hard, title="<script>")
    assert picture._repr_svg_() == picture
    assert "<script>" in "".join(ElementTree.fromstring(picture).itertext())
    assert ninefold.generate(symbols="🐱🐶🐭🐹")._repr_svg_().startswith("<svg")


def test_a_file_is_read_whole_or_its_bad_line_is_named(tmp_path):
    file = tmp_path / "puzzles.gz"
    file.write_bytes(gzip.compress(f"puzzle,solution\n{LINE},{SOLVED}\n{LINE},{SOLVED}\n".encode()))
    assert ninefold.read(file) == [Puzzle(LINE)] * 2
    file.write_text(f"{LINE}\n{LINE[1:]}\n")
    with pytest.raises(ValueError, match=r"puzzles\.gz: line 2: found 80 cells"):
        ninefold.read(str(file))


def test_an_assumption_of_the_reader_is_a_warning():
    with pytest.warns(UserWarning, match="option `symbols` settles it"):
        Puzzle("ABC" + "." * 253)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Puzzle(LINE[1:]), ValueError, "found 80 cells"),
        (lambda: Puzzle(""), ValueError, "no puzzle"),
        (lambda: Puzzle([]), ValueError, "found 0 cells"),
        (lambda: Puzzle(f"{LINE}\n{LINE}"), ValueError, "more than one puzzle"),
        (lambda: Puzzle([*ROWS[:8], ROWS[8][1:]]), ValueError, "row 9 has 8 cells"),
        (lambda: Puzzle([257, *CELLS[1:]]), ValueError, "r1c1 holds 257"),
        (lambda: Puzzle([*CELLS[:80], 1.5]), ValueError, "r9c9 holds 1.5"),
        (lambda: Puzzle([float("nan")] * 81), ValueError, "cells"),
        (lambda: Puzzle(7), TypeError, "not int"),
        (lambda: Puzzle(LINE, entries=SOLVED[::-1]), ValueError, "entries: r1c1 holds a given"),
        (lambda: Puzzle(LINE, candidates=[[10]] * 81), ValueError, "candidates: r1c1 holds 10"),
        (lambda: Puzzle(LINE, killer=True), TypeError, "'killer' is not an option"),
        (lambda: Puzzle(LINE, diagonal="yes"), TypeError, "diagonal: "),
        (lambda: Puzzle(LINE, box="2x3"), ValueError, "6x6"),
        (lambda: ninefold.generate(difficulty="hardd"), ValueError, "difficulty: 'hardd'"),
        (lambda: ninefold.generate(clues=16), ValueError, "at least 17 clues"),
        (lambda: ninefold.generate(clues=range(9)), TypeError, "clues: "),
        (lambda: ninefold.generate(seed=-1), ValueError, "seed: "),
        (lambda: ninefold.generate(seed=2**64), ValueError, "seed: "),
        (
            lambda: ninefold.generate(size=4, clues=3, symmetry="none"),
            ninefold.OutOfReachError,
            "effort",
        ),
        (lambda: ninefold.svg(LINE, step=99), ValueError, "no step 99"),
        (lambda: ninefold.count("." * 81, 10**18, timeout=0.01), TimeoutError, "time ran out"),
    ],
)
def test_bad_input_names_its_place_and_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_an_unsound_puzzle_names_its_cells():
    with pytest.raises(ninefold.NoSolutionError, match="r1c1 and r1c3") as clash:
        ninefold.solve("535" + LINE[3:])
    assert pickle.loads(pickle.dumps(clash.value)).cells == [(1, 1), (1, 3)]
    with pytest.raises(ninefold.MultipleSolutionsError) as several:
        ninefold.rate("." * 16)
    assert len(several.value.cells) >= 4
    assert (ninefold.count("." * 16), ninefold.count("." * 16, limit=5)) == (288, 5)
