import copy
import json
import pickle

import numpy as np
import pytest

import ninefold
from ninefold import Puzzle

KNIGHT = {"variant": "anti-knight"}


def has_knights_pair(rows):
    grid = np.asarray(rows)
    return any(
        (turned[:-1, :-2] == turned[1:, 2:]).any()
        for turned in [grid, grid.T, grid[::-1], grid[::-1].T]
    )


@pytest.fixture(scope="module")
def puzzle():
    return ninefold.generate(difficulty="medium", seed=1, **KNIGHT)


def test_the_puzzle_needs_its_rule_and_its_solution_keeps_it(puzzle):
    assert puzzle.rules == {"size": 9, "box": "3x3", "constraints": [{"kind": "anti-knight"}]}
    assert not has_knights_pair(ninefold.solve(puzzle).givens)
    assert ninefold.check(puzzle.to_line()) == "multiple"
    assert any("knight" in step.text for step in ninefold.explain(puzzle).steps)


def test_the_rule_survives_every_way_of_storing_the_puzzle(puzzle):
    for back in [
        Puzzle(str(puzzle)),
        eval(repr(puzzle)),
        Puzzle(puzzle.to_json()),
        Puzzle(puzzle.to_link()),
        Puzzle(puzzle.to_fpuzzles()),
        pickle.loads(pickle.dumps(puzzle)),
        copy.deepcopy(puzzle),
        Puzzle(puzzle.to_line(), **KNIGHT),
        Puzzle(puzzle.givens, **puzzle.rules),
        Puzzle(puzzle, **KNIGHT),
        *ninefold.read(f"{puzzle}\n{puzzle}\n".encode()),
    ]:
        assert back == puzzle
        assert hash(back) == hash(puzzle)
    assert Puzzle(puzzle.to_line()) != puzzle
    assert len(str(ninefold.solve(puzzle))) == 81
    puzzle.rules["constraints"].clear()
    assert json.loads(puzzle.to_json())["rules"] == puzzle.rules


@pytest.mark.parametrize(
    "variant", ["diagonal,windoku", ["Diagonal", "windoku"], {"windoku", "diagonal"}]
)
def test_a_variant_is_a_name_or_several(variant):
    expected = ninefold.generate(seed=1, diagonal=True, windoku=True)
    assert ninefold.generate(seed=1, variant=variant) == expected


def test_jigsaw_is_a_variant_to_generate_but_needs_its_regions_to_be_read():
    made = ninefold.generate(size=6, seed=1, variant="jigsaw")
    assert made == ninefold.generate(size=6, seed=1, jigsaw=True)
    with pytest.raises(ValueError, match=r"variant: .*jigsaw"):
        Puzzle(made.to_line(), variant="jigsaw")
    with pytest.raises(ValueError, match="generate_many"):
        ninefold.generate_batch(1, variant="jigsaw")


def test_a_batch_keeps_the_rule(puzzle):
    puzzles, solutions = ninefold.generate_batch(4, seed=1, **KNIGHT)
    assert not any(map(has_knights_pair, solutions))
    assert np.array_equal(ninefold.solve_batch(puzzles, **KNIGHT), solutions)
    # Puzzles carry their own rules, which an array of them would not.
    assert ninefold.solve_batch([puzzle]).tolist() == [ninefold.solve(puzzle).givens]
    assert ninefold.check_batch([puzzle, puzzle], **KNIGHT).tolist() == [1, 1]
    with pytest.raises(ValueError, match="row 1 has other rules than row 0"):
        ninefold.check_batch([puzzle, Puzzle(puzzle.to_line())])


def test_a_broken_or_unknown_rule_is_named():
    with pytest.raises(ninefold.NoSolutionError, match="knight") as broken:
        ninefold.solve("1.....1.........", **KNIGHT)
    assert broken.value.cells == [(1, 1), (2, 3)]
    for call in [ninefold.solve, ninefold.svg, Puzzle]:
        with pytest.raises(ValueError, match=r"variant: .*anti-night"):
            call("." * 16, variant="anti-night")
    with pytest.raises(TypeError, match="variant: "):
        ninefold.generate(variant=True)
