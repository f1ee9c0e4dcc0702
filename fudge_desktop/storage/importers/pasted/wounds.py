"""Reads wounds as other layouts give them: a track of boxes, or a list such as "2 Scratches, Hurt (-1)"."""

import re

from fudge_desktop.storage.importers.pasted.phrases import split
from fudge_desktop.storage.statblock.draft import Draft
from fudge_desktop.storage.statblock.entries import WOUND_NAMES

_WOUND = rf"(?P<wound>{'|'.join(WOUND_NAMES)})(?:e[sd]|s)?"
_PENALTY = r"(?: ?\(?[−–-][0-9]\)?)?"
_MARKED = r"\[[x✓✔*/]\]|\(x\)|[x☒☑■●]"
_BLANK = r"\[[ _]?\]|\( ?\)|[o☐□○]"
_ROW = re.compile(
    rf"(?:[0-9][0-9,+–-]{{1,4}}:? )?{_WOUND}(?: ?\([^()x]{{2,12}}\)|{_PENALTY})(?:: ?| |(?=\W))"
    rf"(?P<boxes>(?:(?:{_MARKED}|{_BLANK}) ?){{1,12}}){_PENALTY}(?:[ ,;|]+|$|(?<= ))",
    re.I,
)
_LISTED = re.compile(rf"(?:(?P<count>[1-9]) ?x? )?{_WOUND}(?: ?[x×] ?(?P<times>[1-9]))?{_PENALTY}", re.I)


def read_track(text: str, draft: Draft) -> bool:
    """Rows such as "Scratch [X][ ][ ]". False unless that is all there is on the line."""
    rows = list(_ROW.finditer(text))
    if not rows or sum(len(row[0]) for row in rows) != len(text):
        return False
    draft.mean("Wound track")
    for row in rows:
        _mark(row["wound"], len(re.findall(_MARKED, row["boxes"], re.I)), draft)
    return True


def read_wound_list(text: str, draft: Draft) -> bool:
    parts = [_LISTED.fullmatch(part) for part in split(text)]
    if not parts or not all(parts):
        return False
    for part in filter(None, parts):
        _mark(part["wound"], int(part["count"] or part["times"] or 1), draft)
    return True


def _mark(written: str, count: int, draft: Draft) -> None:
    # Ignoring case, a pattern's "i" also matches the Turkish ones, which `lower` leaves apart.
    wound = next(wound for name, wound in WOUND_NAMES.items() if re.fullmatch(name, written, re.I))
    for _ in range(count):
        draft.fields.setdefault("wounds", []).append(wound)
        draft.mean(f"Wound: {wound}")
