"""Format versions, and the migrations that bring an old file up to date in memory."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from fudge_desktop.model.base import Frozen, Refused, explain
from fudge_desktop.storage.atomic import MEGABYTE, naming, read_bounded
from fudge_desktop.storage.json_text import parse_json
from fudge_desktop.storage.text import decode_text

T = TypeVar("T")
M = TypeVar("M", bound=Frozen)

JSON_BYTES = 10 * MEGABYTE


def _with_whole_numbers(raw: Any) -> Any:
    """Some tools write every number with a point."""
    if isinstance(raw, dict):
        return {key: _with_whole_numbers(value) for key, value in raw.items()}
    if isinstance(raw, list):
        return list(map(_with_whole_numbers, raw))
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


def check_version(version: object, current: int) -> int:
    if type(version) is not int or version < 1:
        raise Refused("format_version: it should be a whole number, 1 or more")
    if version > current:
        raise Refused(
            f"it was saved by a newer Fudge Desktop (format {version}; this one reads up to {current}). "
            "Upgrade Fudge Desktop to open it"
        )
    return version


def migrated(raw: T, version: int, migrations: Sequence[Callable[[T], T]]) -> T:
    """The first migration turns version 1 into 2, the second 2 into 3, and so on."""
    for migrate in migrations[version - 1 :]:
        raw = migrate(raw)
    return raw


def only_new_fields(raw: T) -> T:
    """For a version that adds fields whose defaults are the old behaviour."""
    return raw


@dataclass(frozen=True)
class JsonFormat(Generic[M]):
    """A model as an indented JSON file. Adding a migration raises the version."""

    noun: str
    model: type[M]
    migrations: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()
    check: Callable[[M], object] = id  # refuses what the model alone cannot tell is wrong

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path) -> M:
        with naming(path):
            return self.decode(read_bounded(path, JSON_BYTES))[0]

    def decode(self, data: bytes) -> tuple[M, int]:
        """The value, and the version in which it was saved."""
        raw = _with_whole_numbers(parse_json(decode_text(data)))
        if not isinstance(raw, dict) or "format_version" not in raw:
            raise Refused(f"it is not a {self.noun} file: it has no format_version field")
        version = check_version(raw.pop("format_version"), self.version)
        current = json.dumps(migrated(raw, version, self.migrations))
        try:
            # Strictness keeps `true` from passing as a level of 1.
            value = self.model.model_validate_json(current, strict=True)
        except ValidationError as error:
            raise Refused(explain(error)) from None
        self.check(value)
        return value, version

    def encode(self, value: M) -> bytes:
        """Refuses a value that would not open again."""
        try:
            raw = {"format_version": self.version} | value.model_dump(mode="json", warnings=False)
            data = (json.dumps(raw, indent=2, ensure_ascii=False) + "\n").encode()
        except (UnicodeError, PydanticSerializationError):
            raise Refused("some of the text is not valid Unicode") from None
        if len(data) > JSON_BYTES:
            raise Refused(f"the {self.noun} would pass the limit of {JSON_BYTES // MEGABYTE} MB")
        self.decode(data)
        return data
