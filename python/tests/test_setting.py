import pytest

import ninefold
from ninefold import Candidate

GRID = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
LACKS_A_CLUE = "000001500040007090000090307800079100670102038001360005402000000050700060003900000"
CAGES = ["killer 3 r1c1 r1c2", "killer 4 r1c3 r1c4", "killer 5 r4c1 r4c2"]


def test_a_loose_puzzle_has_true_candidates_and_fixes():
    analysis = ninefold.analyze(LACKS_A_CLUE)
    assert (analysis.verdict, analysis.count, analysis.exact) == ("multiple", 3, True)
    assert analysis.true_candidates[6 * 9 + 4] == [1, 5, 8]
    assert Candidate(7, 5, 5) in analysis.fixes
    assert analysis.redundant is None
    assert not ninefold.analyze("." * 16, limit=10).exact


def test_conflicting_cages_are_named():
    conflict = ninefold.analyze("." * 16, constraints=CAGES).conflict
    assert [cage["value"] for cage in conflict.constraints] == [3, 4]
    assert (conflict.givens, conflict.smallest) == ([], True)


def test_a_minimized_grid_has_no_spare_clue():
    puzzle = ninefold.minimize(GRID, seed=1)
    assert puzzle == ninefold.minimize(GRID, seed=1) != ninefold.minimize(GRID, seed=2)
    assert (str(ninefold.solve(puzzle)), ninefold.analyze(puzzle).redundant) == (GRID, [])
    assert ninefold.rate(ninefold.minimize(GRID, difficulty="beginner")).level == "beginner"
    with pytest.raises(ninefold.MultipleSolutionsError):
        ninefold.minimize(LACKS_A_CLUE)
