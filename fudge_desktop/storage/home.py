"""The app's own files on this computer: preferences and the error log."""

import json
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.atomic import MEGABYTE, naming, replacing
from fudge_desktop.storage.json_text import read_json
from fudge_desktop.storage.system import patiently


def home_folder() -> Path:
    if chosen := os.environ.get("FUDGE_DESKTOP_HOME"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("fudge-desktop", appauthor=False)


def campaigns_folder() -> Path:
    """Where a new campaign goes unless the GM says otherwise."""
    if os.environ.get("FUDGE_DESKTOP_HOME"):
        return home_folder().absolute() / "Campaigns"
    from platformdirs import user_documents_path

    return user_documents_path() / "Fudge campaigns"


def read_preferences() -> dict[str, Any]:
    try:
        values = read_json(home_folder() / "preferences.json", MEGABYTE)
    except Refused:
        return {}
    return values if isinstance(values, dict) else {}


def write_preferences(values: dict[str, Any]) -> None:
    path = home_folder() / "preferences.json"
    with naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Written at every change of sheet, so it must not wait for the disk.
        with replacing(path, synced=False) as draft:
            draft.write_text(json.dumps(values, indent=2), "utf-8")


def log_error(details: str) -> Path | None:
    """Gives the log's path, or None if even that cannot be written."""
    path = home_folder() / "errors.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MEGABYTE:
            patiently(path.replace, path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{details}\n")
        return path
    return None
