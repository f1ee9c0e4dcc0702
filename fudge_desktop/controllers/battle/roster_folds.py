"""The roster as it is listed. A long one folds each foe's copies into a row, and the fallen into another."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from fudge_desktop.controllers.battle.roster import SEPARATOR, Kind, RosterRow

LONGEST_UNFOLDED = 10  # figures, counting the fallen, so that the list keeps its form as they fall
_FALLEN = Kind("Out of the fight", "", -1)


class Fold(NamedTuple):
    """One row for several figures."""

    kind: Kind
    ids: tuple[str, ...]
    name: str
    status: str
    standing: bool
    is_open: bool


Entry = RosterRow | Fold | str  # text is a heading


def listing(
    rows: Sequence[RosterRow], selected: Container[str], unfolded: Container[Kind]
) -> tuple[list[Entry], list[Entry]]:
    """What stays in view, and what scrolls. A short roster is all in the second."""
    heroes: list[Entry] = [row for row in rows if row.hero]
    others = [row for row in rows if not row.hero]
    heroes = ["PLAYERS, FROM THE GM'S LEFT", *heroes] if heroes else []
    entries: list[Entry] = ["THE GM'S FIGURES"] if others else []
    if len(rows) <= LONGEST_UNFOLDED or not others:
        return [], [*heroes, *entries, *others]
    kinds: dict[Kind, list[RosterRow]] = defaultdict(list)
    for row in sorted(others, key=lambda row: not row.standing):
        kinds[row.kind if row.standing else _FALLEN].append(row)
    for kind, members in kinds.items():
        if len(members) == 1 and kind != _FALLEN:
            entries += members
            continue
        picked = [row for row in members if row.id in selected]
        # Whoever is picked out on the map is listed, for the sake of its wound boxes.
        shown = members if kind in unfolded else picked if len(picked) in range(max(2, len(members))) else []
        entries += [_fold(kind, members, kind in unfolded), *(row._replace(indented=True) for row in shown)]
    return heroes, entries


def _summary(members: Sequence[RosterRow]) -> str:
    """Wounds and conditions come before orders, since the line is soon cut."""
    statuses = [row.status.split(SEPARATOR) for row in members]
    first, last = (
        Counter(part for each in statuses for part in each[:-1]),
        Counter(each[-1] for each in statuses),
    )
    counts = first + last
    parts = dict.fromkeys(part for group in (first, last) for part, _ in group.most_common())
    return SEPARATOR.join(
        part if counts[part] == len(members) else f"{counts[part]}× {part}" for part in parts
    )


def _fold(kind: Kind, members: Sequence[RosterRow], is_open: bool) -> Fold:
    standing = kind != _FALLEN
    return Fold(
        kind,
        tuple(row.id for row in members),
        f"{kind.name} ×{len(members)}",
        _summary(members),
        standing,
        is_open,
    )
