"""What Windows and macOS need before files behave as they do elsewhere."""

import ntpath
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)  # a second in all
_HIDDEN = 0x2


def patiently(operation: Callable[..., T], *arguments: object) -> T:
    """Windows refuses to touch a file while a scanner or sync service has it open, which is seldom long."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return operation(*arguments)
        time.sleep(pause)
    return operation(*arguments)


def sync(handle: int) -> None:
    """Returns once the file is on the disk itself. On macOS, fsync leaves it in the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # network shares do not have it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def hide(path: Path) -> None:
    """Elsewhere a leading dot is enough."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetFileAttributesW(str(path), _HIDDEN)


def of_any_length(path: Path) -> Path:
    """The same path, in the form that Windows lets grow past 260 characters."""
    if sys.platform == "win32" and not str(path).startswith("\\\\?\\"):
        whole = ntpath.abspath(path)
        return Path(f"\\\\?\\UNC{whole[1:]}" if whole.startswith("\\\\") else f"\\\\?\\{whole}")
    return path
