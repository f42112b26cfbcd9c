"""Making puzzles to a recipe."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, Any, cast

from ninefold._engine import call
from ninefold._puzzle import Puzzle, wrapped
from ninefold._types import Recipe, Rules

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Generated(Puzzle):
    """A new puzzle. With its recipe, `seed` and `index` make it again."""

    __slots__ = ("index", "seed")
    seed: int
    index: int

    def __reduce__(self) -> tuple[Any, ...]:
        return Generated, (self.to_json(),), (None, {"seed": self.seed, "index": self.index})


def new_seed() -> int:
    """Small enough for JavaScript and spreadsheets to hold exactly."""
    return secrets.randbits(48)


def with_grid_as_text(recipe: Recipe) -> Recipe:
    """The engine takes `from_` as text, however the caller holds the grid."""
    grid = recipe.get("from_")
    if grid is None or isinstance(grid, str):
        return recipe
    # A variant may name clues that the grid is yet to be given.
    names = Rules.__annotations__.keys() - {"variant"}
    rules = cast("Rules", {name: value for name, value in recipe.items() if name in names})
    return {**recipe, "from_": Puzzle(grid, **rules).to_json()}


def generate(
    *,
    seed: int | None = None,
    index: int = 0,
    timeout: float | None = None,
    **recipe: Unpack[Recipe],
) -> Generated:
    """Puzzle `index` of the run that `seed` starts. It has exactly one solution.

    The recipe's keywords are the command's flags: `difficulty`, `needs`, `score`, `minutes`,
    `se`, `clues`, `symmetry`, `pattern`, `minimal`, `gentle`, `jigsaw`, `effort`, and the rules,
    such as `variant="killer"`. `from_` is the solution that the puzzle must have. A range is a pair
    whose ends both count, and either may be `None`.

    An impossible recipe raises `ValueError`, and one that is merely too rare `OutOfReachError`.
    """
    return generate_many(1, seed=seed, start=index, timeout=timeout, **recipe)[0]


def generate_many(
    count: int,
    *,
    seed: int | None = None,
    start: int = 0,
    timeout: float | None = None,
    **recipe: Unpack[Recipe],
) -> list[Generated]:
    """As `generate`, for the `count` puzzles from index `start`."""
    seed = new_seed() if seed is None else seed
    recipe = with_grid_as_text(recipe)
    options = {"count": count, "seed": seed, "start": start, "timeout": timeout, **recipe}
    puzzles = [wrapped(board, Generated) for board in call("generate-many", options)]
    for index, puzzle in enumerate(puzzles, int(start)):
        puzzle.seed, puzzle.index = int(seed), index
    return puzzles
