"""The rows of one part, as a worker makes them."""

import json
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from ninefold import _native
from ninefold._engine import encoded, native

_COLUMNS: dict[str, pa.DataType] = {
    "index": pa.uint64(),
    "puzzle": pa.string(),
    "solution": pa.string(),
    "regions": pa.string(),
    "clues": pa.uint16(),
    "level": pa.string(),
    "score": pa.uint32(),
    "minutes": pa.float64(),
    "hardest": pa.string(),
    "canonical": pa.string(),
    "canonical_regions": pa.string(),
    "fingerprint": pa.uint64(),
}
_CONSTRAINT_COLUMNS: dict[str, pa.DataType] = {
    "constraints": pa.string(),
    "canonical_constraints": pa.string(),
}
_HASHED = ["canonical", "canonical_regions", "canonical_constraints"]

# Enough puzzles in one call to keep the engine at full speed.
_SLICE = 1024


def make_part(
    order: Mapping[str, object], generator: int, indices: range, is_wanted: Callable[[], bool]
) -> bytes:
    """The puzzles at `indices` as a Parquet file, which travels lighter than the table."""
    if generator != _native.GENERATOR_VERSION:
        raise ValueError(
            f"the data set is of generator version {generator}, but a worker has "
            f"version {_native.GENERATOR_VERSION}: install the same ninefold everywhere"
        )
    tables = []
    for start in indices[::_SLICE]:
        if not is_wanted():
            raise InterruptedError("the part is no longer wanted")
        count = min(_SLICE, indices.stop - start)
        options = encoded({**order, "start": start, "count": count})
        tables.append(_table(json.loads(native(_native.rows, options))))
    return as_parquet(pa.concat_tables(tables))


def _table(columns: dict[str, list[Any]]) -> pa.Table:
    forms = zip(*(columns[name] for name in _HASHED), strict=True)
    columns["fingerprint"] = [_fingerprint(form) for form in forms]
    # Every part of a data set must have the same columns, whichever release made it.
    types = _COLUMNS | (_CONSTRAINT_COLUMNS if any(columns["constraints"]) else {})
    return pa.table({name: columns[name] for name in types}, pa.schema(types))


def _fingerprint(form: Iterable[str | None]) -> int:
    text = "".join(piece or "" for piece in form)
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "big")


def as_parquet(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    repetitive = ["level", "hardest", "clues", "score", "minutes", "regions", "canonical_regions"]
    repetitive += _CONSTRAINT_COLUMNS
    pq.write_table(table, sink, compression="zstd", use_dictionary=repetitive)  # type: ignore[arg-type]
    return sink.getvalue().to_pybytes()


def read_parquet(file: IO[bytes] | pa.NativeFile, columns: list[str] | None = None) -> pa.Table:
    """Reads on this thread: one of Arrow's own aborts Python if it still holds `file` at exit."""
    return pq.ParquetFile(file, pre_buffer=False).read(columns, use_threads=False)
