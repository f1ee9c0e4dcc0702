"""The report of an error that is our own fault."""

import platform
import traceback
from pathlib import Path
from typing import NamedTuple

from fudge_desktop import __version__
from fudge_desktop.storage.home import log_error


class CrashReport(NamedTuple):
    details: str
    log: Path | None


def describe(error: BaseException) -> str:
    system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    return f"Fudge Desktop {__version__}, {system}\n{''.join(traceback.format_exception(error))}"


def record_crash(error: BaseException) -> CrashReport:
    details = describe(error)
    return CrashReport(details, log_error(details))
