"""Where a data set's files are kept: on this machine, or wherever fsspec reaches."""

import os
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast

import filelock
from fsspec import AbstractFileSystem
from fsspec.core import url_to_fs
from fsspec.implementations.local import LocalFileSystem

# Readers of Parquet folders pass over names that start with `_` or `.`.
_LOCK = ".lock"
_UNFINISHED = ".unfinished"


class Storage(ABC):
    """A folder of files, each of which is whole or absent."""

    @abstractmethod
    def address(self, name: str = "") -> str:
        """The folder, or a file in it, as a message names it."""

    @abstractmethod
    def names(self) -> list[str]:
        """None at all if there is no such folder."""

    @abstractmethod
    def open(self, name: str) -> IO[bytes]: ...

    @abstractmethod
    def locked(self) -> AbstractContextManager[object]:
        """Makes the folder, and lets this run alone write to it."""

    @abstractmethod
    def write(self, name: str, content: bytes) -> None: ...


def storage_at(folder: str | os.PathLike[str], options: Mapping[str, Any] | None) -> Storage:
    address = os.fspath(folder)
    # Not left to fsspec, which gives `~` and `::` in a path meanings of their own.
    if "://" not in address:
        if options:
            raise ValueError(f"storage_options is for an address such as s3://, not for {address}")
        return _Disk(Path(address))
    fresh = {"skip_instance_cache": True, **(options or {})}
    files, root = url_to_fs(address, **fresh)
    return _Disk(Path(root)) if isinstance(files, LocalFileSystem) else _Remote(files, root)


class _Disk(Storage):
    def __init__(self, path: Path) -> None:
        self._path = path

    def address(self, name: str = "") -> str:
        return str(self._path / name)

    def names(self) -> list[str]:
        return os.listdir(self._path) if self._path.is_dir() else []

    def open(self, name: str) -> IO[bytes]:
        return open(self._path / name, "rb")

    def locked(self) -> AbstractContextManager[object]:
        self._path.mkdir(parents=True, exist_ok=True)
        try:
            return filelock.FileLock(self._path / _LOCK).acquire(blocking=False)
        except filelock.Timeout:
            raise BlockingIOError(f"another run is writing {self.address()}") from None

    def write(self, name: str, content: bytes) -> None:
        with open(self._path / _UNFINISHED, "wb") as file:
            file.write(content)
            file.flush()
            # Or a power cut could leave the new name on an empty file.
            os.fsync(file.fileno())
        os.replace(self._path / _UNFINISHED, self._path / name)


class _Remote(Storage):
    """An object store has no lock that ends with its holder, and one left by a crash would stop
    every later run. So the newest run signs the folder, and any other stops at its next write."""

    def __init__(self, files: AbstractFileSystem, root: str) -> None:
        self._files, self._root = files, root.rstrip("/")
        self._signature = uuid.uuid4().hex.encode()

    def _path(self, name: str) -> str:
        return f"{self._root}/{name}" if name else self._root

    def address(self, name: str = "") -> str:
        # Unlike the address as it was given, this holds no password.
        return str(self._files.unstrip_protocol(self._path(name)))

    def names(self) -> list[str]:
        self._files.invalidate_cache()
        try:
            paths = self._files.ls(self._root, detail=False)
        except FileNotFoundError:
            return []
        # A folder that was made in a store's console lists itself.
        return [PurePosixPath(path).name for path in paths if path != self._root + "/"]

    def open(self, name: str) -> IO[bytes]:
        return cast("IO[bytes]", self._files.open(self._path(name), "rb"))

    @contextmanager
    def locked(self) -> Iterator[None]:
        # Only these paths have real folders. Elsewhere this would make a bucket of a typing error.
        if self._root.startswith("/"):
            self._files.makedirs(self._root, exist_ok=True)
        try:
            self._files.pipe_file(self._path(_LOCK), self._signature)
        except (FileNotFoundError, PermissionError) as error:
            raise type(error)(f"cannot write {self.address()}: {error}") from error
        yield

    def write(self, name: str, content: bytes) -> None:
        if self._files.cat_file(self._path(_LOCK)) != self._signature:
            raise BlockingIOError(f"another run is writing {self.address()}")
        self._files.pipe_file(self._path(name), content)
