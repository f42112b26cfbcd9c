"""Reading puzzles from photographs and screenshots."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

from ninefold import _native
from ninefold._engine import native
from ninefold._puzzle import Puzzle, PuzzleLike


class Scanned(Puzzle):
    """A puzzle that was read from a picture: print is its givens, and handwriting its entries."""

    __slots__ = ("_doubts",)

    def __init__(self, source: PuzzleLike, doubts: Sequence[tuple[int, int]] = ()) -> None:
        super().__init__(source)
        self._doubts = tuple(doubts)

    @property
    def doubts(self) -> list[tuple[int, int]]:
        """The row and column of each cell to check by eye, counted from 1."""
        return list(self._doubts)

    def __reduce__(self) -> tuple[Any, ...]:
        return Scanned, (self.to_json(), self._doubts)


def scan(picture: str | os.PathLike[str] | bytes) -> list[Scanned]:
    """Each classic 9x9 grid in a JPEG, PNG or WebP picture, given as a path or as its bytes.

    Look at its `doubts` before you trust one. A picture with no such grid raises `ValueError`.
    """
    if isinstance(picture, bytes):
        return [Scanned(record, doubts) for record, doubts in native(_native.scan, picture)]
    with open(os.fspath(picture), "rb") as opened:
        try:
            return scan(opened.read(_native.MAX_PICTURE_BYTES + 1))
        except ValueError as error:
            raise ValueError(f"{os.fspath(picture)}: {error}") from None
