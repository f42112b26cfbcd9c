"""The way to the engine: options and results as JSON, and failures as exceptions."""

import json
import warnings
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias, TypeVar

from ninefold import _native
from ninefold._errors import MultipleSolutionsError, NoSolutionError, OutOfReachError

_Result = TypeVar("_Result")

_UNSOUND = {"no-solution": NoSolutionError, "several-solutions": MultipleSolutionsError}
_PLAIN: dict[str, type[Exception]] = {
    "usage": TypeError,
    "invalid": ValueError,
    "gave-up": TimeoutError,
}

Request: TypeAlias = Literal[
    "open",
    "read-all",
    "generate-many",
    "candidates",
    "link",
    "fpuzzles",
    "first-solution",
    "solutions",
    "check",
    "count",
    "canonical",
    "analyze",
    "minimize",
    "full-rating",
    "next-steps",
    "path",
    "svg",
]
"""The requests of `ninefold-protocol` that the package makes, and its own for a picture."""


def _as_json(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, set | frozenset):
        return list(value)
    raise TypeError(f"expected a number, a string or a list, not {type(value).__name__}")


_ENCODER = json.JSONEncoder(default=_as_json, allow_nan=False)


def encoded(options: Mapping[str, object]) -> str:
    try:
        return _ENCODER.encode(options)
    except (TypeError, ValueError) as error:
        name = next(name for name, value in options.items() if not _can_encode(value))
        raise type(error)(f"{name}: {error}") from None


def _can_encode(value: object) -> bool:
    try:
        _ENCODER.encode(value)
    except (TypeError, ValueError):
        return False
    return True


def _exception(failure: dict[str, Any]) -> Exception:
    kind, message = failure["kind"], failure["message"]
    if kind in _UNSOUND:
        return _UNSOUND[kind](message, [(cell["row"], cell["col"]) for cell in failure["cells"]])
    if failure.get("remedy") == "effort":
        return OutOfReachError(message)
    return _PLAIN[kind](message)


def native(function: Callable[..., _Result], *arguments: object) -> _Result:
    """Calls the native module, and raises its failure as the exception that users know."""
    try:
        return function(*arguments)
    except _native.Refusal as refusal:
        raise _exception(json.loads(refusal.args[0])) from None


def call(
    request: Request, options: Mapping[str, object], file: bytes = b"", stacklevel: int = 3
) -> Any:
    if request == "svg":
        reply = json.loads(native(_native.svg, encoded(options), file))
    else:
        reply = json.loads(native(_native.call, request, encoded(options), file))
    for warning in reply["warnings"]:
        warnings.warn(warning, stacklevel=stacklevel)
    [response] = reply["response"].values()
    return response
