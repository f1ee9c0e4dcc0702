"""The smallest differences between two versions of a sheet, and making them on a third.

It knows nothing of a sheet's fields: a group is compared field by field, and a list entry by entry if its
entries have names.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from typing import Any

from pydantic import ValidationError

from fudge_desktop.model.base import Refused, explain
from fudge_desktop.model.character import Character
from fudge_desktop.storage.battle.journal import FieldChange


def as_json(sheet: Character) -> dict[str, Any]:
    return sheet.model_dump(mode="json", warnings=False)


def changes_between(before: Character, after: Character) -> list[FieldChange]:
    return [] if before == after else list(json_changes(before.id, (), as_json(before), as_json(after)))


def json_changes(hero: str, path: tuple[str, ...], before: Any, after: Any) -> Iterator[FieldChange]:
    if before == after:
        return
    old, new = _members(before), _members(after)
    if old is None or new is None or [key for key in old if key in new] != [key for key in new if key in old]:
        yield FieldChange(hero=hero, path=path, before=before, after=after)
        return
    for index, key in reversed(list(enumerate(old))):
        if key not in new:
            yield FieldChange(hero=hero, path=(*path, key), before=old[key], after=None, index=index)
    for index, key in enumerate(new):
        if key in old:
            yield from json_changes(hero, (*path, key), old[key], new[key])
        else:
            yield FieldChange(hero=hero, path=(*path, key), before=None, after=new[key], index=index)


def reverse(changes: Sequence[FieldChange]) -> list[FieldChange]:
    return [each.but(before=each.after, after=each.before) for each in reversed(changes)]


def with_changes(sheet: Character, changes: Iterable[FieldChange], *, overwrite: bool = False) -> Character:
    """Unless `overwrite`, a field is left alone if it no longer holds what the change replaced."""
    own = [change for change in changes if change.hero == sheet.id]
    if not own:
        return sheet
    raw = as_json(sheet)
    for change in own:
        _make(raw, change, overwrite)
    try:
        changed = Character.model_validate(raw)
    except ValidationError as error:
        raise Refused(f"{sheet.name}'s sheet cannot take that: {explain(error)}") from None
    return sheet.but(**{name: value for name, value in changed if value != getattr(sheet, name)})


def _members(value: Any) -> dict[str, Any] | None:
    """The fields of a group, or the entries of a list by name. None for a value that is one whole."""
    if isinstance(value, list) and all(isinstance(entry, dict) and "name" in entry for entry in value):
        named = {entry["name"]: entry for entry in value}
        return named if len(named) == len(value) else None
    return value if isinstance(value, dict) else None


def _make(raw: Any, change: FieldChange, overwrite: bool) -> None:
    *parents, name = change.path
    for parent in parents:
        raw = (_members(raw) or {}).get(parent)
    if (members := _members(raw)) is None:
        return
    present, after = members.get(name), deepcopy(change.after)
    if present != change.before and not overwrite:
        return
    if isinstance(raw, dict):
        if change.index is not None and after is None:
            raw.pop(name, None)
        else:
            raw[name] = after
        return
    if present is not None:
        raw.remove(present)
    if after is not None:
        raw.insert(change.index or 0, after)
