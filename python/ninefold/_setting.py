"""Tools for people who set puzzles. Rows and columns count from 1."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from ninefold._generating import new_seed
from ninefold._logic import Candidate
from ninefold._puzzle import Puzzle, PuzzleLike, ask, wrapped
from ninefold._types import Rules

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True, kw_only=True)
class Conflict:
    """Clues that cannot all hold. `smallest` is whether it is proved that no fewer conflict."""

    givens: list[Candidate]
    constraints: list[dict[str, Any]]
    smallest: bool


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """What a puzzle needs. A field is `None` where it does not apply.

    `count` is the number of solutions, all of them if `exact`. `true_candidates` has, for each cell
    in reading order, its digits in some solution. With one solution, `redundant` and
    `redundant_constraints` are the clues that can go alone, and `backdoors` the clues after which
    singles finish it. Otherwise `fixes` are the single changes that make it unique, where digit 0
    takes a given out.
    """

    verdict: Literal["unique", "multiple", "none"]
    count: int
    exact: bool
    true_candidates: list[list[int]] | None = None
    redundant: list[Candidate] | None = None
    redundant_constraints: list[dict[str, Any]] | None = None
    backdoors: list[Candidate] | None = None
    fixes: list[Candidate] | None = None
    conflict: Conflict | None = None


def analyze(
    puzzle: PuzzleLike, limit: int = 1000, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> Analysis:
    """Counts the solutions of the givens up to `limit`, and says what the puzzle needs."""
    reply = ask("analyze", puzzle, {"limit": limit, "timeout": timeout, **rules})
    for name in reply.keys() & {"redundant", "backdoors", "fixes"}:
        reply[name] = _candidates(reply[name])
    if conflict := reply.get("conflict"):
        reply["conflict"] = Conflict(**{**conflict, "givens": _candidates(conflict["givens"])})
    return Analysis(**reply)


def minimize(
    puzzle: PuzzleLike,
    *,
    seed: int | None = None,
    symmetry: str | None = None,
    difficulty: str | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Puzzle:
    """The puzzle less some clues, such that no other can go. `seed` settles which.

    With `symmetry`, clues go in groups that keep it. With `difficulty`, the result has that level,
    and a clue stays if the puzzle would be harder without it.
    """
    seed = new_seed() if seed is None else seed
    options = {"seed": seed, "symmetry": symmetry, "difficulty": difficulty, "timeout": timeout}
    return wrapped(ask("minimize", puzzle, {**options, **rules}), Puzzle)


def _candidates(clues: list[dict[str, int]]) -> list[Candidate]:
    return [Candidate(**clue) for clue in clues]
