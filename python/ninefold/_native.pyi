from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "GENERATOR_VERSION",
    "MAX_PICTURE_BYTES",
    "VERSION",
    "Refusal",
    "call",
    "check_line",
    "generate_batch",
    "recipe",
    "rows",
    "scan",
    "solve_batch",
    "solve_line",
    "svg",
]

_Bytes: TypeAlias = NDArray[np.uint8]

VERSION: str
GENERATOR_VERSION: int
MAX_PICTURE_BYTES: int

class Refusal(Exception): ...

def call(name: str, options: str, file: bytes) -> str: ...
def solve_line(line: object) -> tuple[str, bytes] | None: ...
def check_line(line: object) -> Literal["unique", "multiple", "none"] | None: ...
def scan(file: bytes) -> list[tuple[str, list[tuple[int, int]]]]: ...
def svg(options: str, file: bytes) -> str: ...
def recipe(options: str) -> str: ...
def rows(options: str) -> str: ...
def solve_batch(
    options: str, boards: _Bytes, size: int, limit: int, counts: _Bytes, solutions: _Bytes
) -> None: ...
def generate_batch(options: str) -> tuple[int, _Bytes, _Bytes]: ...
