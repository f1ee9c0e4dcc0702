"""An older build calls a file with an unknown field or value damaged, unless the format version is higher.

`python -m tests.storage.test_format_version` writes the list of fields for the current version. Run it only
after raising the version, or while that version has not been released.
"""

import enum
import json
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from fudge_desktop.model.battle import Battle
from fudge_desktop.model.campaign import CampaignSettings
from fudge_desktop.model.event import Event
from fudge_desktop.storage.battle.database import VERSION
from fudge_desktop.storage.character_file import CHARACTER_FORMAT
from fudge_desktop.storage.settings_file import SETTINGS_FORMAT

RECORD = Path(__file__).parents[1] / "saves" / str(VERSION) / "fields.txt"


def stored(kind, where):
    """A line for each field with its default, and for each tag that a field can hold."""
    if get_origin(kind) is Literal:
        yield from (f"{where} can be {value!r}" for value in get_args(kind))
    elif get_args(kind):
        for inner in get_args(kind):
            yield from stored(inner, where)
    elif isinstance(kind, type) and issubclass(kind, enum.Enum):
        yield from (f"{kind.__name__} can be {each.value!r}" for each in kind)
    elif isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            plain = not field.is_required() and field.default_factory is None
            plain = plain and not isinstance(field.default, BaseModel)
            yield f"{kind.__name__}.{name}" + (
                f" = {json.dumps(to_jsonable_python(field.default))}" if plain else ""
            )
            yield from stored(field.annotation, f"{kind.__name__}.{name}")
    elif isinstance(kind, type) and hasattr(kind, "_fields"):
        yield f"{kind.__name__} is {', '.join(kind._fields)}"
        for name, inner in kind.__annotations__.items():
            yield from stored(inner, f"{kind.__name__}.{name}")


def every_field():
    return sorted({line for kind in (Battle, Event, CampaignSettings) for line in stored(kind, "")})


def test_what_is_stored_changes_only_with_the_format_version():
    changed = set(every_field()) ^ set(RECORD.read_text("utf-8").splitlines())
    assert not changed, f"The format has changed: see “Versions” in docs/file-formats.md. {sorted(changed)}"


def test_all_formats_have_one_version_since_battles_hold_sheets_and_rules():
    assert VERSION == CHARACTER_FORMAT.version == SETTINGS_FORMAT.version


if __name__ == "__main__":
    RECORD.parent.mkdir(exist_ok=True)
    RECORD.write_text("\n".join(every_field()) + "\n", "utf-8", newline="\n")
