"""The keywords that several functions share, for type checkers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, TypedDict

if TYPE_CHECKING:
    from ninefold._puzzle import PuzzleLike

Level: TypeAlias = Literal["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]
Names: TypeAlias = str | Sequence[str] | set[str]
Techniques: TypeAlias = Names
Bounds: TypeAlias = int | tuple[int | None, int | None]


class Array(Protocol):
    def tolist(self) -> Any: ...


Cell: TypeAlias = int | str | None
Cells: TypeAlias = Sequence[Cell] | Sequence[Sequence[Cell]] | Array
Notes: TypeAlias = Sequence[Iterable[int]] | Sequence[Sequence[Iterable[int]]]


class Rules(TypedDict, total=False):
    size: int | None
    box: str | None
    latin: bool
    diagonal: bool
    windoku: bool
    regions: str | None
    symbols: str | None
    variant: Names | None
    constraints: Sequence[str | Mapping[str, Any]] | None


class Recipe(Rules, total=False):
    difficulty: str | None
    needs: str | None
    score: Bounds | None
    minutes: tuple[float | None, float | None] | None
    se: tuple[float | None, float | None] | None
    clues: Bounds | None
    symmetry: str | None
    pattern: str | None
    minimal: bool
    gentle: bool
    from_: "PuzzleLike | None"
    jigsaw: bool
    effort: int
