"""A program written against release 0.1.0. It must pass without an edit.

That release wrote `fixtures/released`: a pickle, a data set of 8 rows, and its rows once it had 12.
"""

import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest

import ninefold
from ninefold import dataset

FIXTURES = Path(__file__).parent / "fixtures/released"
HARD = "4...5.3...56.192.48......1..78..59...6..2..7...46..12..4......21.347.65...5.6...1"
SOLUTION = "412856397356719284897234516278145963961328475534697128649581732183472659725963841"
SMALL = "1.3..4.22..3.3.."
EMPTY = "." * 16
REGIONS = "AAABBBAACBBBACCCDDECCDDDEEEFFDEEFFFF"


def test_generating():
    puzzle = ninefold.generate(difficulty="hard", seed=5)
    assert isinstance(puzzle, ninefold.Generated)
    assert (str(puzzle), puzzle.seed, puzzle.index, puzzle.clues) == (HARD, 5, 0, 33)
    recipe = {"size": 6, "jigsaw": True, "clues": (None, 12), "symmetry": "none", "effort": 2}
    [_, second] = ninefold.generate_many(2, seed=1, start=3, **recipe)
    assert second == ninefold.generate(seed=1, index=4, **recipe)
    assert (str(second), dict(second.rules)) == (
        "...............1..6.2...5...6.3...1.",
        {"size": 6, "regions": "AABBBBCAABDBCADDDDCADEFFCEEEFFCCEEFF"},
    )
    assert ninefold.GENERATOR_VERSION == 1


def test_solving():
    assert str(ninefold.solve(HARD, timeout=600)) == SOLUTION
    assert [ninefold.check(p) for p in (HARD, EMPTY, "11" + "." * 14)] == [
        "unique",
        "multiple",
        "none",
    ]
    assert [str(grid) for grid in ninefold.solutions(EMPTY, limit=2)] == [
        "1234341221434321",
        "2134342112434312",
    ]
    rules = [{}, {"diagonal": True}, {"latin": True}, {"windoku": True}, {"box": "2x2", "size": 4}]
    assert [ninefold.count(EMPTY, **rule) for rule in rules] == [288, 48, 576, 168, 288]
    assert ninefold.count("." * 36, regions=REGIONS, limit=7) == 7
    assert str(ninefold.solve("W.R..D.OO..R.R..", symbols="WORD")) == "WORDRDWOOWDRDROW"
    assert str(ninefold.canonical(SMALL)) == ".1..2.1.3..1.42."


def test_explaining():
    rating = ninefold.rate(HARD, se=True)
    assert (rating.level, rating.score, rating.minutes, rating.se) == ("hard", 6300, 11.55, 3.0)
    assert (rating.hardest, rating.techniques["candidate-lines"]) == ("naked-pair", 3)
    explanation = ninefold.explain(HARD, techniques="classic")
    assert (explanation.solved, len(explanation.steps), explanation.mistakes) == (True, 52, [])
    [step] = ninefold.hint(HARD).steps
    assert (step.technique, step.placements) == ("hidden-single", [ninefold.Candidate(5, 3, 1)])
    assert step.pattern["houses"] == [{"kind": "box", "number": 4, "role": "base"}]
    assert step in ninefold.hint(HARD, all=True, techniques=["hidden-single"]).steps
    [mistake] = ninefold.hint(ninefold.Puzzle(SMALL, entries=".4" + "." * 14)).mistakes
    assert (mistake.kind, mistake.row, mistake.col, mistake.digit) == ("wrong-entry", 1, 2, 4)
    assert list(ninefold.with_candidates(SMALL).candidates[0][1]) == [2]
    assert "<svg" in ninefold.svg(HARD, step=1, title="Kept", style="shapes", coordinates=True)


def test_stored_puzzles(tmp_path):
    game = ninefold.Puzzle(SMALL, entries=".2" + "." * 14, diagonal=True)
    assert game.to_json() == (
        '{"version":1,"puzzle":"1.3..4.22..3.3..","rules":{"size":4,"box":"2x2","diagonal":true},'
        '"entries":".2.............."}'
    )
    assert pickle.loads((FIXTURES / "game.pickle").read_bytes()) == game
    (tmp_path / "game.json").write_text(game.to_json())
    assert list(ninefold.read(tmp_path / "game.json")) == [game]
    assert (game.size, game.title, game.entries[0]) == (4, None, [0, 2, 0, 0])
    assert np.asarray(game).tolist() == game.givens


def test_batches():
    puzzles, solutions = ninefold.generate_batch(3, difficulty="hard", seed=5, threads=2)
    assert (puzzles.shape, puzzles.dtype) == ((3, 9, 9), np.uint8)
    assert str(ninefold.Puzzle(puzzles[0])) == HARD
    assert (ninefold.solve_batch(puzzles) == solutions).all()
    puzzles[1] = 0
    assert ninefold.check_batch(puzzles.reshape(3, 81)).tolist() == [1, 2, 1]


def test_errors():
    with pytest.raises(ninefold.NoSolutionError) as raised:
        ninefold.solve("11" + "." * 14)
    assert list(raised.value.cells) == [(1, 1), (1, 2)]
    with pytest.raises(ninefold.MultipleSolutionsError):
        ninefold.rate(EMPTY)
    with pytest.raises(ValueError, match="80"):
        ninefold.solve(HARD[:80])
    with pytest.raises(TypeError, match="colour"):
        ninefold.solve(HARD, colour="red")
    with pytest.raises(TimeoutError):
        ninefold.count("." * 81, limit=10**15, timeout=0.01)


def test_a_released_data_set_resumes(tmp_path):
    folder = shutil.copytree(FIXTURES / "set", tmp_path / "set")
    summary = dataset.write(folder, 12, size=6, jigsaw=True, diagonal=True, threads=1)
    assert (summary.seed, summary.made, summary.rows) == (3, 12, 12)
    expected = [json.loads(line) for line in (FIXTURES / "rows.jsonl").read_text().splitlines()]
    assert pq.read_table(folder).select(list(expected[0])).to_pylist() == expected
