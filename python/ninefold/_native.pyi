from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "GENERATOR_VERSION",
    "VERSION",
    "Refusal",
    "call",
    "generate_batch",
    "recipe",
    "rows",
    "solve_batch",
    "svg",
]

_Bytes: TypeAlias = NDArray[np.uint8]

VERSION: str
GENERATOR_VERSION: int

class Refusal(Exception): ...

def call(name: str, options: str, file: bytes) -> str: ...
def svg(options: str, file: bytes) -> str: ...
def recipe(options: str) -> str: ...
def rows(options: str) -> str: ...
def solve_batch(
    options: str, boards: _Bytes, size: int, limit: int, counts: _Bytes, solutions: _Bytes
) -> None: ...
def generate_batch(options: str) -> tuple[int, _Bytes, _Bytes]: ...
