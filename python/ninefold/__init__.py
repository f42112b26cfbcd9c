"""Solve, explain, rate and generate Sudoku of any size.

>>> import ninefold
>>> puzzle = ninefold.generate(difficulty="hard", seed=5)
>>> ninefold.check(puzzle)
'unique'
>>> ninefold.rate(puzzle).level
'hard'
"""

from ninefold import _native
from ninefold._batch import check_batch, generate_batch, solve_batch
from ninefold._errors import MultipleSolutionsError, NoSolutionError, OutOfReachError
from ninefold._generating import Generated, generate, generate_many
from ninefold._logic import (
    Candidate,
    Explanation,
    Hint,
    Mistake,
    Rating,
    Step,
    explain,
    hint,
    rate,
    with_candidates,
)
from ninefold._picture import svg
from ninefold._puzzle import Puzzle, read
from ninefold._scanning import Scanned, scan
from ninefold._setting import Analysis, Conflict, analyze, minimize
from ninefold._solving import canonical, check, count, solutions, solve

__version__: str = _native.VERSION
GENERATOR_VERSION: int = _native.GENERATOR_VERSION
"""A recipe and a seed give the same puzzles for as long as this number stays the same."""

__all__ = [
    "GENERATOR_VERSION",
    "Analysis",
    "Candidate",
    "Conflict",
    "Explanation",
    "Generated",
    "Hint",
    "Mistake",
    "MultipleSolutionsError",
    "NoSolutionError",
    "OutOfReachError",
    "Puzzle",
    "Rating",
    "Scanned",
    "Step",
    "analyze",
    "canonical",
    "check",
    "check_batch",
    "count",
    "explain",
    "generate",
    "generate_batch",
    "generate_many",
    "hint",
    "minimize",
    "rate",
    "read",
    "scan",
    "solutions",
    "solve",
    "solve_batch",
    "svg",
    "with_candidates",
]

# Tracebacks and pickles then use the public names, which leaves the private modules free to move.
for _name in __all__:
    if callable(globals()[_name]):
        globals()[_name].__module__ = __name__
