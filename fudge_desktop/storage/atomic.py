"""Reading and writing whole files, so that a failure is a message and never half a file."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.system import patiently, sync

MEGABYTE = 1_000_000
UNFINISHED = ".fudge-saving"

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission was denied",
    errno.EPERM: "permission was denied",
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder",
    errno.EIO: "the disk does not answer",
}


class Unavailable(Refused):
    """The system would not read or write the file just now. Nothing is known to be wrong with it."""


def cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong with the file into a `Refused` that starts with its name."""
    try:
        yield
    except OSError as error:
        raise Unavailable(f"{path.name or path}: {cause(error)}") from error
    except Refused as refusal:
        if str(refusal).startswith(f"{path.name}: "):
            raise
        kind = Unavailable if isinstance(refusal, Unavailable) else Refused
        raise kind(f"{path.name}: {refusal}") from refusal


def check_size(path: Path, limit: int) -> None:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise Refused("it is a folder" if path.is_dir() else "it is not an ordinary file")
    if status.st_size > limit:
        raise Refused(f"it is larger than the limit of {limit / MEGABYTE:,g} MB")


def read_bounded(path: Path, limit: int) -> bytes:
    with naming(path):
        check_size(path, limit)
        return path.read_bytes()


def sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows, and some file systems, have no way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync(handle)
        finally:
            os.close(handle)


@contextmanager
def replacing(path: Path, *, synced: bool = True) -> Iterator[Path]:
    """Gives a new empty file, which replaces `path` only once it is whole and, if `synced`, on the disk."""
    draft = path.parent / f".{os.urandom(6).hex()}{UNFINISHED}"
    try:
        with naming(path):
            draft.touch(exist_ok=False)
            with suppress(OSError):  # a file kept from other users' eyes stays so
                draft.chmod(path.stat().st_mode & 0o666 | 0o600)
            yield draft
            if synced:
                with patiently(draft.open, "r+b") as stream:
                    sync(stream.fileno())
            patiently(draft.replace, path)
        if synced:
            sync_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
