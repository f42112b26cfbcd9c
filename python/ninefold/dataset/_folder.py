"""The files of a data set: a manifest, and one part for each range of indices."""

import json
import re
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ninefold import _native
from ninefold._generating import new_seed
from ninefold.dataset._rows import read_parquet
from ninefold.dataset._storage import Storage

VERSION = 1
_MANIFEST = "_ninefold.json"
_PART = re.compile(r"part-(\d+)-(\d+)\.parquet")


class Folder:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def __str__(self) -> str:
        return self._storage.address()

    def stored_seed(self, recipe: dict[str, Any], seed: int | None) -> int | None:
        """`None` if the folder is empty. Refuses one that holds anything but this data set."""
        names = sorted(name for name in self._storage.names() if not name.startswith("."))
        if not names:
            return None
        if _MANIFEST not in names:
            raise ValueError(f"{self} is not a data set, and holds {names[0]}")
        stored = self._manifest()
        for name, value in _identity(recipe, stored["seed"] if seed is None else seed).items():
            if stored[name] != value:
                raise ValueError(
                    f"{self} was made with the {name} {json.dumps(stored[name])}, "
                    f"so it cannot resume with {json.dumps(value)}"
                )
        return int(stored["seed"])

    def claim(self, recipe: dict[str, Any], seed: int | None) -> int:
        """Starts the data set, or checks that it is this one. Returns its seed."""
        stored = self.stored_seed(recipe, seed)
        if stored is not None:
            return stored
        seed = new_seed() if seed is None else seed
        manifest = {"version": VERSION, **_identity(recipe, seed)}
        self._storage.write(_MANIFEST, json.dumps(manifest, indent=2).encode())
        return seed

    def _manifest(self) -> dict[str, Any]:
        with self._storage.open(_MANIFEST) as file:
            content, address = file.read(), self._storage.address(_MANIFEST)
        try:
            stored = json.loads(content)
            if stored["version"] <= VERSION:
                numbers = {name: int(stored[name]) for name in ("generator", "seed")}
                return {**numbers, "recipe": stored["recipe"]}
        except (ValueError, TypeError, KeyError) as error:
            raise ValueError(f"{address} is damaged: {error!r}") from None
        raise ValueError(f"{address} has version {stored['version']}; this release reads {VERSION}")

    def parts(self) -> list[range]:
        """The indices of each finished part, in order."""
        names = (_PART.fullmatch(name) for name in self._storage.names())
        ends = sorted((int(name[1]), int(name[2])) for name in names if name)
        return [range(*pair) for pair in ends]

    def address_of(self, part: range) -> str:
        return self._storage.address(_part_name(part))

    def fingerprints(self, part: range) -> NDArray[np.uint64]:
        with self._storage.open(_part_name(part)) as file:
            try:
                return read_parquet(file, ["fingerprint"])["fingerprint"].to_numpy()
            except (pa.ArrowException, KeyError, OSError) as error:
                # Arrow calls some damage a bare OSError. A failing disk or network says more.
                if isinstance(error, OSError) and (error.errno or type(error) is not OSError):
                    raise
                cause = f"{self.address_of(part)} is damaged, so delete it and resume: {error}"
                raise ValueError(cause) from None

    def add(self, part: range, parquet: bytes) -> None:
        self._storage.write(_part_name(part), parquet)


def _identity(recipe: dict[str, Any], seed: int) -> dict[str, Any]:
    """All that decides the rows."""
    return {"generator": _native.GENERATOR_VERSION, "seed": seed, "recipe": recipe}


def _part_name(part: range) -> str:
    return f"part-{part.start:012}-{part.stop:012}.parquet"
