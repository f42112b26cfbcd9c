"""From a recipe to a folder of Parquet files."""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from ninefold import _native
from ninefold._engine import encoded, native
from ninefold._generating import with_grid_as_text
from ninefold._types import Recipe
from ninefold.dataset._cluster import made_in_order
from ninefold.dataset._folder import Folder
from ninefold.dataset._rows import as_parquet, read_parquet
from ninefold.dataset._seen import Seen
from ninefold.dataset._storage import storage_at

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

_USUAL_PARTS = 64
_SMALLEST_PART, _LARGEST_PART = 16, 100_000


@dataclass(frozen=True, kw_only=True)
class Summary:
    """How far a data set has come: of the first `made` puzzles, `rows` were distinct."""

    seed: int
    made: int
    rows: int


def write(
    folder: str | os.PathLike[str],
    count: int,
    *,
    seed: int | None = None,
    scheduler: str | Client | None = None,
    threads: int | None = None,
    part_size: int | None = None,
    progress: Callable[[Summary], object] | None = None,
    storage_options: Mapping[str, Any] | None = None,
    **recipe: Unpack[Recipe],
) -> Summary:
    """Makes the first `count` puzzles of a run, and writes the first of each class to `folder`.

    The recipe is as for `ninefold.generate`, and the rows depend only on it, `seed` and `count`.
    Call it again to resume, or with a greater `count` to extend. Another recipe or seed raises
    `ValueError`. Without `seed`, a data set keeps its own, and a new one draws one.

    `folder` is a path, or an address that fsspec knows, such as `s3://bucket/name`.
    `storage_options` go to its file system, for credentials or an endpoint.

    `scheduler` is a Dask scheduler's address, or a client. Its workers need the same ninefold, but
    no access to `folder`. Without it, a local cluster runs on `threads`, by default all cores.
    `part_size` is the number of puzzles in one task and file. `progress` is called after each.
    """
    count = _at_least(1, count, "count")
    usual_size = min(max(count // _USUAL_PARTS, _SMALLEST_PART), _LARGEST_PART)
    part_size = usual_size if part_size is None else _at_least(1, part_size, "part_size")
    seed = None if seed is None else _at_least(0, seed, "seed")
    if threads is not None and scheduler is not None:
        raise ValueError("threads is for the local cluster: a scheduler's workers have their own")
    threads = None if threads is None else _at_least(1, threads, "threads")
    for name in {"start", "timeout"} & recipe.keys():
        raise TypeError(f"'{name}' is not an option of a data set")
    recipe = with_grid_as_text(recipe)
    spelt = json.loads(
        native(_native.recipe, encoded({**recipe, "seed": seed or 0, "count": count}))
    )

    storage = storage_at(folder, storage_options)
    store = Folder(storage)
    # Before the lock too, so that a mistaken call leaves no trace and disturbs no other run.
    store.stored_seed(spelt, seed)
    with storage.locked():
        seed = store.claim(spelt, seed)
        finished = store.parts()
        parts = list(_plan(finished, count, part_size, store))
        missing = sorted(set(parts) - set(finished), key=lambda part: part.start)
        order = {**recipe, "seed": seed}
        with closing(made_in_order(order, missing, scheduler, threads)) as made:
            return _gather(store, parts, set(finished), made, seed, progress)


def _at_least(least: int, value: int, name: str) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: expected a whole number, not {value!r}") from None
    if number < least:
        raise ValueError(f"{name}: expected at least {least}, not {number}")
    return number


def _plan(finished: list[range], count: int, size: int, store: Folder) -> Iterator[range]:
    """The finished parts, and new ones in the gaps between them, up to `count`."""
    if finished and finished[-1].stop > count:
        raise ValueError(f"{store} already reaches {finished[-1].stop} puzzles, more than {count}")
    reached = 0
    for part in [*finished, range(count, count)]:
        if part.start < reached:
            raise ValueError(f"{store.address_of(part)} overlaps the part before it")
        for start in range(reached, part.start, size):
            yield range(start, min(start + size, part.start))
        if part:
            yield part
        reached = part.stop


def _gather(
    store: Folder,
    parts: list[range],
    finished: set[range],
    made: Iterator[bytes],
    seed: int,
    progress: Callable[[Summary], object] | None,
) -> Summary:
    """Goes in order, so that the copy which is kept never depends on which worker was quicker."""
    seen, summary = Seen(), Summary(seed=seed, made=0, rows=0)
    for part in parts:
        if part in finished:
            kept = seen.add(store.fingerprints(part))
        else:
            parquet = next(made)
            file = pa.BufferReader(parquet)
            kept = seen.add(read_parquet(file, ["fingerprint"])["fingerprint"].to_numpy())
            if len(kept) < len(part):
                parquet = as_parquet(read_parquet(file).take(kept))
            store.add(part, parquet)
        summary = Summary(seed=seed, made=part.stop, rows=summary.rows + len(kept))
        if progress:
            progress(summary)
    return summary
