"""A puzzle, and the ways to come by one."""

from __future__ import annotations

import copy
import json
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

from ninefold._engine import Request, call
from ninefold._types import Cells, Notes, Rules

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray
    from typing_extensions import Unpack

_Item = TypeVar("_Item")
_Kind = TypeVar("_Kind", bound="Puzzle")


class Puzzle:
    """A board with its rules and givens, and any entries and candidates of a player. Immutable.

    `source` is text in any format that the command reads, a flat or nested list, an array, or
    another puzzle. `entries` is a board of the same shape, and `candidates` has the digits noted in
    each cell. A notebook shows a picture.

    `str` is what the command would write: the givens on one line, or `to_json()` for a puzzle
    whose constraints a line would lose.
    """

    __slots__ = ("_board",)

    def __init__(
        self,
        source: PuzzleLike,
        *,
        entries: str | Cells | None = None,
        candidates: Notes | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        options = {"entries": entries, "candidates": candidates, **rules}
        self._board: dict[str, Any] = ask("open", source, options)

    @property
    def size(self) -> int:
        """The number of rows."""
        return int(self._board["rules"]["size"])

    @property
    def rules(self) -> Rules:
        """The rules and any symbols, as keywords for other functions."""
        symbols = self._board["record"].get("symbols")
        rules = copy.deepcopy(self._board["rules"])
        return cast("Rules", rules | ({"symbols": symbols} if symbols else {}))

    @property
    def title(self) -> str | None:
        """The title or comment that it was read with."""
        return cast("str | None", self._board["record"].get("title"))

    @property
    def clues(self) -> int:
        """The number of givens."""
        return sum(1 for digit in self._board["givens"] if digit)

    @property
    def givens(self) -> list[list[int]]:
        """The rows, with digits from 1 whatever the symbols, and 0 for a blank."""
        return self._in_rows(self._board["givens"])

    @property
    def entries(self) -> list[list[int]]:
        """As `givens`, for the digits that the player has entered."""
        givens = self._board["givens"]
        filled = self._board.get("filled", givens)
        return self._in_rows([digit - given for digit, given in zip(filled, givens, strict=True)])

    @property
    def candidates(self) -> list[list[list[int]]]:
        """The digits noted in each cell of each row."""
        notes = self._board["record"].get("candidates", [()] * self.size**2)
        return self._in_rows([list(digits) for digits in notes])

    def to_line(self) -> str:
        """The givens alone, on one line."""
        return str(self._board["record"]["puzzle"])

    def to_json(self) -> str:
        """The whole puzzle in the command's `json` format, which every later release reads."""
        return json.dumps(self._board["record"], ensure_ascii=False, separators=(",", ":"))

    def to_link(self) -> str:
        """A SudokuPad address that holds the givens and every rule."""
        return str(ask("link", self, {}))

    def to_fpuzzles(self) -> str:
        """The givens and every rule as f-puzzles JSON."""
        return str(ask("fpuzzles", self, {}))

    def _in_rows(self, cells: list[_Item]) -> list[list[_Item]]:
        return [cells[start : start + self.size] for start in range(0, len(cells), self.size)]

    def __str__(self) -> str:
        is_solution = all(self._board["givens"])
        if "constraints" in self._board["rules"] and not is_solution:
            return self.to_json()
        return self.to_line()

    def __repr__(self) -> str:
        return f"Puzzle({str(self) if self._is_plain() else self.to_json()!r})"

    def _is_plain(self) -> bool:
        return bool(self._board["record"].keys() == {"version", "puzzle"})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._position() == other._position()

    def __hash__(self) -> int:
        return hash(tuple(self._board["givens"]))

    def _position(self) -> tuple[object, ...]:
        return self._board["rules"], self._board["givens"], self.entries, self.candidates

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self.to_json(),)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy as np

        return np.array(self.givens, dtype=np.uint8 if dtype is None else dtype)

    def _repr_svg_(self) -> str | None:
        # Numbers stand in for symbols that the font lacks.
        for style in ("symbols", "numbers"):
            try:
                return str(ask("svg", self, {"style": style}))
            except ValueError:
                continue
        return None


PuzzleLike: TypeAlias = Puzzle | str | bytes | Cells


def wrapped(board: dict[str, Any], kind: type[_Kind]) -> _Kind:
    """A puzzle that the engine has already checked."""
    puzzle = kind.__new__(kind)
    puzzle._board = board
    return puzzle


_CLASSIC_RULES = {"size": 9, "box": "3x3"}


def classic(line: str, digits: bytes) -> Puzzle:
    """A classic board with nothing but givens, which the engine has already checked."""
    record = {"version": 1, "puzzle": line}
    return wrapped({"record": record, "rules": _CLASSIC_RULES, "givens": list(digits)}, Puzzle)


def bare(source: PuzzleLike) -> object:
    """The line of a puzzle that has nothing but its givens, or else `source` as it is."""
    if isinstance(source, Puzzle) and source._is_plain():
        return source.to_line()
    return source


def ask(request: Request, source: PuzzleLike, options: Mapping[str, object]) -> Any:
    """Makes a request about one puzzle."""
    if isinstance(source, Puzzle):
        source = source.to_json()
    if isinstance(source, str):
        source = source.encode(errors="replace")
    if isinstance(source, bytes):
        return call(request, options, source, stacklevel=4)
    if not isinstance(source, list | tuple) and not hasattr(source, "tolist"):
        kind = type(source).__name__
        raise TypeError(f"a puzzle is a Puzzle, a string, a list or an array, not {kind}")
    return call(request, {**options, "cells": source}, stacklevel=4)


def read(file: str | os.PathLike[str] | bytes, **rules: Unpack[Rules]) -> list[Puzzle]:
    """Every puzzle in a file of any format, given as a path or as its bytes.

    A bad record raises `ValueError`, which names its line.
    """
    if isinstance(file, bytes):
        return [wrapped(board, Puzzle) for board in call("read-all", rules, file)]
    with open(os.fspath(file), "rb") as opened:
        try:
            return read(opened.read(), **rules)
        except ValueError as error:
            raise ValueError(f"{os.fspath(file)}: {error}") from None
