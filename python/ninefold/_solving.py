"""Solving by search. Each function gives up with `TimeoutError` after `timeout` seconds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, cast

from ninefold import _native
from ninefold._puzzle import Puzzle, PuzzleLike, ask, bare, classic, wrapped
from ninefold._types import Rules

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(puzzle: PuzzleLike, *, timeout: float | None = None, **rules: Unpack[Rules]) -> Puzzle:
    """The solution, or the first of several, as a full board. Raises `NoSolutionError` if none."""
    if timeout is None and not rules and (solved := _native.solve_line(bare(puzzle))):
        return classic(*solved)
    return wrapped(ask("first-solution", puzzle, {"timeout": timeout, **rules}), Puzzle)


def solutions(
    puzzle: PuzzleLike, limit: int = 1000, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> list[Puzzle]:
    """Up to `limit` solutions, always in the same order."""
    boards = ask("solutions", puzzle, {"limit": limit, "timeout": timeout, **rules})
    return [wrapped(board, Puzzle) for board in boards]


def check(
    puzzle: PuzzleLike, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> Literal["unique", "multiple", "none"]:
    """Whether the puzzle has one solution, several or none."""
    if timeout is None and not rules and (name := _native.check_line(bare(puzzle))):
        return name
    verdict = ask("check", puzzle, {"timeout": timeout, **rules})
    return cast('Literal["unique", "multiple", "none"]', verdict)


def count(
    puzzle: PuzzleLike,
    limit: int = 1_000_000,
    *,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> int:
    """The number of solutions, or `limit` if there are at least that many."""
    return int(ask("count", puzzle, {"limit": limit, "timeout": timeout, **rules}))


def canonical(
    puzzle: PuzzleLike, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> Puzzle:
    """The one puzzle that stands for every disguised copy of this one's givens."""
    return wrapped(ask("canonical", puzzle, {"timeout": timeout, **rules}), Puzzle)
