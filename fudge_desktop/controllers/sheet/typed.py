"""Reading what the GM types into a sheet."""

import re

from fudge_desktop.model.base import Refused
from fudge_desktop.model.health import Modifier
from fudge_desktop.model.ladder import read_level

GENERAL_TARGETS = ("every roll", "every defence", "damage dealt", "damage stopped")

_LEVEL_WORD = r"(?:terrible|poor|mediocre|fair|good|great|superb|legendary)"
_SIGNED = r"[+−–-] ?[0-9]{1,3}"
_TRAIT = re.compile(rf"(?:(.*?)[ :=]+)??({_LEVEL_WORD}(?: ?{_SIGNED})?|{_SIGNED}|0)", re.IGNORECASE)


def read_name(text: str) -> str:
    if not text.strip():
        raise Refused("A name cannot be empty, so the old one is kept.")
    return text.strip()


def read_traits(text: str) -> list[tuple[str, int | None]]:
    """ "Stealth good", "Pilot: Superb +1" or just "Stealth". Commas part them if each has a level."""
    several = [_read_trait(part) for part in re.split("[,;]", text) if part.strip()]
    return several if several and all(level is not None for _, level in several) else [_read_trait(text)]


def _read_trait(text: str) -> tuple[str, int | None]:
    text = " ".join(text.split())
    match = _TRAIT.fullmatch(text)
    if not match:
        return text, None
    if not match[1]:
        raise Refused(f"Put the trait's name before its level, as in “Stealth {text}”.")
    level = read_level(match[2])
    if level is None:
        raise Refused(f"“{match[2]}” is not a level. Levels run from Terrible to Superb, then Superb +1.")
    return match[1], level


def read_tags(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag.strip() for tag in text.split(",") if tag.strip()))


def aimed(modifier: Modifier, text: str) -> Modifier:
    """The modifier, applied to the named trait or to one of `GENERAL_TARGETS`."""
    target = read_name(text)
    if target.lower() in GENERAL_TARGETS:
        return modifier.edited(to=target.lower(), trait="")
    return modifier.edited(to="trait", trait=target)


def read_feet(text: str) -> float:
    match = re.fullmatch(r"([0-9]{0,6}[.,]?[0-9]{1,6}) ?(?:ft|feet|foot|')?", text.strip().lower())
    if not match:
        raise Refused(f"“{text[:40]}” is not a diameter. Give it in feet, such as 2.5.")
    return float(match[1].replace(",", "."))
