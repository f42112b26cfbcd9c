"""Solving as a person does. Rows and columns count from 1, as in the sentences."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ninefold._puzzle import Puzzle, PuzzleLike, ask, wrapped
from ninefold._types import Level, Rules, Techniques

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Candidate(NamedTuple):
    """A digit in a cell."""

    row: int
    col: int
    digit: int


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How hard a puzzle is. `score` is `None` where the classic fourteen techniques stall, and
    `minutes` and `se` off plain 9x9. `techniques` counts the steps of each kind. `ep` and `ed`
    come with `se`: the highest rating up to the first placement, and that of the first step."""

    level: Level
    score: int | None
    minutes: float | None
    se: float | None
    hardest: str | None
    techniques: dict[str, int]
    ep: float | None = None
    ed: float | None = None


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction. `str` gives its title, its text and any argument behind it.

    `pattern` has what a drawing needs, as in the command's JSON: `cells`, `houses`, `candidates`,
    `links` and `arguments`.
    """

    technique: str
    text: str
    placements: list[Candidate]
    eliminations: list[Candidate]
    pattern: dict[str, list[dict[str, Any]]] = field(repr=False)
    _description: str = field(repr=False)

    def __str__(self) -> str:
        return self._description


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A wrong entry, or a true candidate that is missing from a cell's notes."""

    kind: Literal["wrong-entry", "missing-candidate"]
    row: int
    col: int
    digit: int
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The mistakes in a position or, if there are none, steps that can be taken now."""

    steps: list[Step]
    mistakes: list[Mistake]

    def __str__(self) -> str:
        return "\n".join(str(item) for item in [*self.mistakes, *self.steps])


@dataclass(frozen=True, kw_only=True)
class Explanation(Hint):
    """A whole solve in order, unless there are mistakes. `solved` is whether it ends."""

    solved: bool


def rate(
    puzzle: PuzzleLike, *, se: bool = False, timeout: float | None = None, **rules: Unpack[Rules]
) -> Rating:
    """Rates the givens, with `se` on the Sudoku Explainer scale too, which is slow above 9.

    Like `explain` and `hint`, it raises `NoSolutionError` or `MultipleSolutionsError` unless the
    puzzle has exactly one solution.
    """
    return Rating(**ask("full-rating", puzzle, {"se": se, "timeout": timeout, **rules}))


def explain(
    puzzle: PuzzleLike,
    *,
    techniques: Techniques = "standard",
    short: bool = False,
    notation: Literal["words", "eureka"] = "words",
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Explanation:
    """Solves by the simplest step each time or, with `short`, by a path with few hard steps.

    `techniques` is classic, standard, all, or names.
    """
    options = {"techniques": techniques, "short": short, "notation": notation, "timeout": timeout}
    reply = ask("path", puzzle, {**options, **rules})
    return Explanation(steps=_steps(reply), mistakes=_mistakes(reply), solved=reply["solved"])


def hint(
    puzzle: PuzzleLike,
    *,
    all: bool = False,
    techniques: Techniques = "standard",
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Hint:
    """The player's mistakes, or else the easiest next step. `all` lists every next step."""
    options = {"all": all, "techniques": techniques, "timeout": timeout, **rules}
    reply = ask("next-steps", puzzle, options)
    return Hint(steps=_steps(reply), mistakes=_mistakes(reply))


def with_candidates(puzzle: PuzzleLike, **rules: Unpack[Rules]) -> Puzzle:
    """The puzzle with notes in every open cell: its own or all digits, less those it sees."""
    return wrapped(ask("candidates", puzzle, rules), Puzzle)


def _steps(reply: dict[str, Any]) -> list[Step]:
    return [_step(**fields) for fields in reply["steps"]]


def _step(
    technique: str,
    text: str,
    description: str,
    placements: list[dict[str, int]],
    eliminations: list[dict[str, int]],
    **pattern: list[dict[str, Any]],
) -> Step:
    return Step(
        technique=technique,
        text=text,
        placements=[Candidate(**fields) for fields in placements],
        eliminations=[Candidate(**fields) for fields in eliminations],
        pattern=pattern,
        _description=description,
    )


def _mistakes(reply: dict[str, Any]) -> list[Mistake]:
    return [Mistake(**fields) for fields in reply["mistakes"]]
