"""Turns the rows of spreadsheets, Markdown tables and side-by-side columns into ordinary lines."""

import csv
import re
from dataclasses import replace

from fudge_desktop.storage.importers.pasted.levels import NUMBERED_LEVEL, WORDED_LEVEL
from fudge_desktop.storage.importers.pasted.phrases import NUMBER, masked
from fudge_desktop.storage.importers.pasted.source import Source
from fudge_desktop.storage.statblock.words import FEATURES, Section, is_label, key, section_named

# Each cell, by where it stands: its column, or in text set out with spaces its first letter.
Row = dict[int, str]

_COLUMN_TITLE = re.compile(
    r"value|level|rating|rank|score|cost|points|pts|notes?|traits?|name|type|category|mod(?:ifier)?|bonus|"
    r"adjective|number|description|odf|ddf|damage|range|skill|difficulty|#"
)
_LEVEL_TITLES = ("value", "level", "rating")
_COST_TITLES = ("cost", "points", "pts")
_FIGURE_TITLES = (*_LEVEL_TITLES, *_COST_TITLES, "modifier", "#", "no.")
_LABELLED = ("odf", "ddf", "damage", "range", "skill")
_OPENS_CELL = re.compile(r'(?:^|[\t,;])"[^"\t,; ][^"\t]*$')
_CLOSES_CELL = re.compile(r'[^"\t]*"(?:$|\t|[,;](?! ))')
_MOST_LINES_IN_A_CELL = 10
_FIELD = re.compile(r"[^\W\d][\w ]{1,30}: \S")
_LEVEL_CELL = re.compile(rf"(?:{WORDED_LEVEL}|{NUMBERED_LEVEL})(?: ?\(.*)?", re.I)


def flatten_tables(lines: list[Source]) -> list[Source]:
    """Every line comes out with single spaces."""
    lines = _whole_rows(lines)
    delimiter = _csv_delimiter([line.text for line in lines if line.text])
    table = _unstack([(line, _cells(line.text, delimiter)) for line in lines])
    flat: list[Source] = []
    titles: Row = {}
    index = 0
    while index < len(table):
        line, row = table[index]
        cells = list(row.values())
        below = [(later, values) for later, values in table[index + 1 : index + 3] if values][:1]
        index += 1
        if below and _heads_a_row(cells, list(below[0][1].values())):
            later, values = below[0]
            pairs = zip(reversed(cells), reversed(values.values()), strict=False)
            texts = [f"{name}: {value}" for name, value in pairs][::-1]
            texts = [*list(values.values())[: len(values) - len(cells)], *texts]
            flat += [Source(text, text, starts_entry=True) for text in texts]
            index += 1 + (table[index][0] is not later)
            while index < len(table) and _heads_a_row(cells, list(table[index][1].values())):
                flat.append(replace(table[index][0], text=table[index][0].raw, is_extra=True))
                index += 1
        elif _are_titles(cells):
            titles = row
            # Over the names there may stand a heading, or the character's own name.
            over_names = row[_name_column(titles)]
            plain_title = _COLUMN_TITLE.fullmatch(key(over_names)) and not section_named(over_names)
            text = "" if plain_title else over_names
            flat.append(replace(line, text=text, starts_entry=True, heads_table=True))
        else:
            titles = titles if len(cells) != 1 else {}
            is_row = (
                len(cells) > 1 and cells[0][-1] != ":" and bool(delimiter or re.search(r"\||\S\t", line.text))
            )
            text = _sentence(row, titles) if is_row or titles else _spaced_sentence(cells)
            is_form = len(cells) > 1 and all(map(_FIELD.match, cells))
            flat.append(replace(line, text=text, starts_entry=is_row or is_form))
    return flat


def _whole_rows(lines: list[Source]) -> list[Source]:
    """A spreadsheet quotes a cell that has a line break in it, and the row then runs over several lines."""
    rows: list[Source] = []
    for index, line in enumerate(lines):
        closes = (_CLOSES_CELL.match(later.text) for later in lines[index : index + _MOST_LINES_IN_A_CELL])
        if rows and _OPENS_CELL.search(rows[-1].text) and any(closes):
            last = rows[-1]
            rows[-1] = replace(last, raw=f"{last.raw} {line.raw}", text=f"{last.text} {line.text}")
        else:
            rows.append(line)
    return rows


def _are_titles(cells: list[str]) -> bool:
    if len(cells) < 2 or any(_is_level(cell) or ":" in cell for cell in cells):
        return False
    names_levels = any(key(cell) in _LEVEL_TITLES for cell in cells)
    return names_levels or all(_COLUMN_TITLE.fullmatch(key(cell)) for cell in cells[1:])


def _name_column(titles: Row) -> int:
    """The first column, unless that holds figures."""
    return next((place for place, title in titles.items() if key(title) not in _FIGURE_TITLES), min(titles))


def _csv_delimiter(texts: list[str]) -> str:
    for delimiter in ",;":
        # A list in a sentence has spaces after its commas too, so spaced cells need more proof.
        tight = re.compile(rf'{delimiter}"?(?:{WORDED_LEVEL}|{NUMBERED_LEVEL})"?(?:{delimiter}|$)', re.I)
        spaced = re.compile(rf'{delimiter} "?{WORDED_LEVEL}"?(?:{delimiter}|$)', re.I)
        rows = [text for text in texts if delimiter in text]
        levelled = sum(1 for row in rows if spaced.search(row))
        is_spaced = levelled * 2 >= len(rows) and not any(": " in row for row in rows)
        if len(rows) * 2 > len(texts) and (is_spaced or any(map(tight.search, rows))):
            return delimiter
    return ""


def _cells(text: str, delimiter: str) -> Row:
    if delimiter:
        parts = list(enumerate(next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])))
    elif "|" in text:
        parts = list(enumerate(text.strip().removeprefix("|").split("|")))
    elif "\t" in text:
        parts = list(enumerate(re.sub(r'^"(.*)"$', r"\1", cell) for cell in text.split("\t")))
    else:
        parts = [(found.start(), found[0]) for found in re.finditer(r"\S+(?: \S+)*", text)]
    return {place: " ".join(cell.split()) for place, cell in parts if cell.strip()}


def _unstack(table: list[tuple[Source, Row]]) -> list[tuple[Source, Row]]:
    """Sections that stand side by side are put one under another."""
    done: list[tuple[Source, Row]] = []
    columns: dict[int, list[tuple[Source, Row]]] = {}
    for line, row in table:
        headings = [place for place, cell in row.items() if section_named(cell.rstrip(":"))]
        others = [cell for place, cell in row.items() if place not in headings]
        opens = {section_named(row[place].rstrip(":")) for place in headings[1:]} - {
            Section.NOTES,
            Section.PROSE,
        }
        side_by_side = (
            bool(opens)
            and headings[0] == min(row)
            and all(_COLUMN_TITLE.fullmatch(key(cell)) for cell in others)
            and not (others and section_named(row[headings[0]]) is Section.WEAPONS)
        )
        runs_across = (
            len(row) == 1 and re.match(r"[^:]+:", line.text) and is_label(line.text.partition(":")[0])
        )
        if side_by_side or (runs_across and len(line.text) > 30) or (headings and line.after_gap):
            done += [entry for column in columns.values() for entry in column]
            columns = {place: [] for place in headings} if side_by_side else {}
        if not columns or not row:
            done.append((line, row))
            continue
        slack = 0 if re.search(r"[\t|,;]", line.text) and max(columns) < 10 else 2
        parts: dict[int, Row] = {}
        for place, cell in row.items():
            column = max((start for start in columns if start <= place + slack), default=min(columns))
            parts.setdefault(column, {})[place] = cell
        for column, part in parts.items():
            columns[column].append((Source(" ".join(part.values()), "\t".join(part.values())), part))
    return done + [entry for column in columns.values() for entry in column]


def _is_level(cell: str) -> bool:
    return bool(_LEVEL_CELL.fullmatch(cell))


def _heads_a_row(names: list[str], values: list[str]) -> bool:
    """Traits across the top, with their levels underneath."""
    if len(names) < 2 or len(values) - len(names) not in (0, 1) or any(map(_is_level, names)):
        return False
    if any(":" in name for name in names) or all(_COLUMN_TITLE.fullmatch(key(name)) for name in names[1:]):
        return False
    named = key(names[0]) in ("name", "character", "creature", "npc") or len(values) > len(names)
    return sum(map(_is_level, values)) >= max(2, len(names) // 2) and (named or _is_level(values[0]))


def _spaced_sentence(cells: list[str]) -> str:
    """A wide gap says as much as a colon before a level, and as a semicolon between two "Label: value"."""
    text = ""
    for before, cell in zip(["", *cells], cells, strict=False):
        loose = before and not re.search(r"[:=.,;–—-]$|\b(?:to|or|very)$", before) and not _is_level(before)
        if loose and _is_level(cell) and cell[0].isalpha() and ":" not in masked(before):
            text += ": "
        else:
            text += "; " if loose and _FIELD.match(before) and _FIELD.match(cell) else " "
        text += cell
    return text.strip()


def _sentence(row: Row, titles: Row) -> str:
    # Whatever the order of the columns, the name is read first, then the level.
    first = _name_column(titles) if titles else 0
    places = list(row)
    if titles and first != min(titles) and first in row:
        places.sort(key=lambda place: (place != first, key(titles.get(place, "")) not in _LEVEL_TITLES))
    if not places:
        return ""
    if {key(cell) for cell in row.values()} >= {"poor", "mediocre", "fair", "good", "great"}:
        return " ".join(row.values())  # the whole ladder, for a level to be ringed
    text = before = row[places[0]]
    lists = section_named(text.rstrip(":")) in FEATURES
    spells = section_named(titles.get(first, "")) in (Section.SPELLS, Section.ITEMS)
    for place in places[1:]:
        cell, title = row[place], key(titles.get(place, ""))
        if title and re.fullmatch("[–—-]+", cell):
            continue
        if title in _COST_TITLES and re.fullmatch(NUMBER, cell) and not is_label(text):
            text += f" ({cell} points)" if spells else f" ({cell})"
        elif title in _LABELLED:
            label = "" if _is_level(cell) and cell[0].isalpha() else title
            text += f"{',' if ':' in text else ':'} {label} {cell}"
        elif _is_level(before) and (_is_level(cell) or (title and not _is_level(row.get(place + 1, "")))):
            agrees = re.match(r"[+−–-]\d", cell) and re.fullmatch(r"[A-Za-z]+", before)
            text += f" {cell}" if agrees else f" ({cell})"
        elif before.endswith((":", ",", ";")) or cell.startswith(("(", ":")):
            text += f" {cell}"
        elif _is_level(cell) or (":" not in text and (is_label(text) or _is_level(text))):
            text += f": {cell}"
        else:
            text += f"; {cell}" if lists or _is_level(before) else f" {cell}"
        before = cell
    return " ".join(text.split())
