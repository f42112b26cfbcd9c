"""Many puzzles at once, as arrays. The calls release the GIL, and stop on Ctrl-C."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ninefold import _native
from ninefold._engine import encoded, native
from ninefold._generating import new_seed, with_grid_as_text
from ninefold._puzzle import Puzzle
from ninefold._types import Recipe, Rules

# NumPy is imported on first use: it takes far longer to load than all the rest.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack


def solve_batch(
    boards: ArrayLike,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> NDArray[np.uint8]:
    """A solution of each board, in the same shape. A board that has none comes back as zeros.

    `boards` has the shape (n, 81) or (n, 9, 9), or the like for another size, with 0 for a blank.
    It may also be a list of puzzles that have the same rules.
    A wrong shape or value raises `ValueError`, which names the row. `threads` defaults to all
    cores, and never changes a result.
    """
    import numpy as np

    array, size = _checked(boards)
    solutions = np.zeros(array.shape, np.uint8)
    options = {"threads": threads, "timeout": timeout, **_shared_rules(boards, size, rules)}
    _search(array, size, 1, solutions, options)
    return solutions


def check_batch(
    boards: ArrayLike,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> NDArray[np.uint8]:
    """As `solve_batch`, giving 0 for a board with no solution, 1 for one, and 2 for several."""
    import numpy as np

    array, size = _checked(boards)
    options = {"threads": threads, "timeout": timeout, **_shared_rules(boards, size, rules)}
    return _search(array, size, 2, np.zeros(0, np.uint8), options)


def generate_batch(
    count: int,
    *,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
    **recipe: Unpack[Recipe],
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The puzzles of `generate_many` and their solutions, each of the shape (count, 9, 9)."""
    run = {"count": count, "seed": new_seed() if seed is None else seed, "start": start}
    options = encoded({**run, "threads": threads, "timeout": timeout, **with_grid_as_text(recipe)})
    size, puzzles, solutions = native(_native.generate_batch, options)
    return puzzles.reshape(-1, size, size), solutions.reshape(-1, size, size)


def _search(
    boards: NDArray[np.uint8],
    size: int,
    limit: int,
    solutions: NDArray[np.uint8],
    options: Mapping[str, object],
) -> NDArray[np.uint8]:
    import numpy as np

    counts = np.zeros(len(boards), np.uint8)
    flat = boards.reshape(-1)
    native(_native.solve_batch, encoded(options), flat, size, limit, counts, solutions.reshape(-1))
    return counts


def _shared_rules(boards: object, size: int, stated: Rules) -> Rules:
    """`stated`, with the rules that any `Puzzle` among the boards would lose in an array."""
    if not isinstance(boards, Sequence) or not any(isinstance(one, Puzzle) for one in boards):
        return stated
    blank = [0] * size**2
    first_rows: dict[str, int] = {}
    for row, board in enumerate(boards):
        first_rows.setdefault(repr(board.rules) if isinstance(board, Puzzle) else "", row)
    shared: Rules = {}
    for row in first_rows.values():
        board = boards[row]
        rules = Puzzle(board if _has_own_rules(board) else blank, **stated).rules
        rules.pop("symbols", None)
        if shared and rules != shared:
            raise ValueError(f"row {row} has other rules than row 0, so they cannot share a batch")
        shared = rules
    return shared


def _has_own_rules(board: object) -> bool:
    """The usual boxes are no rule of a puzzle's own: they give way to those that are stated."""
    if not isinstance(board, Puzzle):
        return False
    if board.rules.keys() - {"size", "box", "symbols"}:
        return True
    return board.rules["box"] != Puzzle([0] * board.size**2).rules["box"]


def _checked(boards: ArrayLike) -> tuple[NDArray[np.uint8], int]:
    """The boards as contiguous bytes, and their number of rows."""
    import numpy as np

    array = _as_array(boards)
    size = math.isqrt(math.prod(array.shape[1:]))
    # One board of 4, 9, 16 or 25 rows has the shape of that many smaller boards.
    is_one_board = array.ndim == 2 and len(array) == size * size <= 25
    if is_one_board and array.dtype.kind in "iuf" and array.size and array.max() > size:
        raise ValueError(f"the shape {array.shape} is that of one board: put it in a list")
    if size == 0 or array.shape[1:] not in [(size * size,), (size, size)]:
        place = f"row 0 has the shape {array.shape[1:]}, so " if array.ndim > 1 else ""
        raise ValueError(
            f"{place}the batch has the shape {array.shape}, "
            "but it must be (n, 81) or (n, 9, 9), or the like for another size"
        )
    if array.dtype.kind not in "iuf":
        raise ValueError(f"row 0: a batch holds whole numbers, not {array.dtype}")
    # Checked before any cast, which would turn 257 into 1, and before any work is done.
    if array.size and (array.dtype != np.uint8 or array.max() > size):
        is_wrong = (array < 0) | (array > size) | (array != np.floor(array))
        if is_wrong.any():
            first = int(is_wrong.argmax())
            row, cell = divmod(first, size * size)
            raise ValueError(
                f"row {row}: r{cell // size + 1}c{cell % size + 1} holds {array.flat[first]}, "
                f"but the digits run from 1 to {size}"
            )
    return np.ascontiguousarray(array, np.uint8), size


def _as_array(boards: Any) -> NDArray[Any]:
    import numpy as np

    try:
        return np.asarray(boards)
    except ValueError:
        shapes = [np.asarray(board, object).shape for board in boards]
        usual = max(shapes[:100], key=shapes[:100].count)
        row = next((row for row, shape in enumerate(shapes) if shape != usual), 0)
        raise ValueError(f"row {row} has the shape {shapes[row]}, unlike the others") from None
