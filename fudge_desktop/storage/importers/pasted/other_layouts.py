"""Reads the layouts that people paste. What is doubtful goes to the notes, and is never guessed."""

import re

from fudge_desktop.model.campaign import Library
from fudge_desktop.model.health import WOUNDS
from fudge_desktop.storage.importers.pasted.features import read_features, read_spells
from fudge_desktop.storage.importers.pasted.gear import GearDraft
from fudge_desktop.storage.importers.pasted.headings import Heading, read_heading
from fudge_desktop.storage.importers.pasted.levels import habits_of
from fudge_desktop.storage.importers.pasted.paragraphs import part_paragraphs
from fudge_desktop.storage.importers.pasted.placing import in_full, place_traits
from fudge_desktop.storage.importers.pasted.source import Source, sources
from fudge_desktop.storage.importers.pasted.tables import flatten_tables
from fudge_desktop.storage.importers.pasted.titles import read_title, split_title, table_title
from fudge_desktop.storage.importers.pasted.totals import finish_gear
from fudge_desktop.storage.importers.pasted.traits import Trait, find_traits
from fudge_desktop.storage.importers.pasted.wounds import read_track, read_wound_list
from fudge_desktop.storage.importers.pasted.wrapping import unwrap
from fudge_desktop.storage.statblock.draft import Draft
from fudge_desktop.storage.statblock.headers import header_field, read_header
from fudge_desktop.storage.statblock.own_layout import read_own_line
from fudge_desktop.storage.statblock.quoting import read_note
from fudge_desktop.storage.statblock.words import (
    COUNTS,
    FACTS,
    FEATURES,
    FREE_TEXT,
    GEAR,
    HAS_LEVEL_WORD,
    LEVELLED,
    Section,
    is_attribute,
    key,
)

_NOTHING = re.compile(r"\(?(?:none|nil|n/a|nothing|unhurt|[–—-]+)\)?\.?", re.I)
# "Armour: 2" and "Shield: 3 ft" are named by their headings.
_NAMELESS = re.compile(
    r"[+−–-]?[\d.]*d?\d+(?: ?(?:ft|feet|pts?|points?|ddf|odf|damage))?(?:$|[,+.]| \()", re.I
)
_LONGEST_LINE = 5_000
_PROSE = (Section.NOTES, Section.PROSE)


def read_other_layout(lines: list[str], library: Library) -> Draft:
    tidied = part_paragraphs(unwrap(flatten_tables(sources(lines))))
    reader = _Reader(tidied, library)
    for line in tidied:
        reader.read(line)
    return reader.finish()


class _Reader:
    def __init__(self, lines: list[Source], library: Library) -> None:
        self.draft = Draft()
        self.kit = GearDraft(self.draft, library)
        self.habits = habits_of("\n".join(line.text for line in lines))
        self.wants_title = not any(header_field(line.text) == "name" for line in lines)
        self.title_below = table_title(lines, self.habits) if self.wants_title else None
        self.section = Section.TRAITS
        self.heading: Source | None = None  # the line that opened the section
        self.inline = False  # whether entries stood on that line
        self.entry: Source | None = None  # the section's latest line
        self.another_character = False
        self.has_track = False

    def read(self, line: Source) -> None:
        draft, text = self.draft, line.text
        draft.begin(line.raw, text)
        heading = read_heading(text)
        # What is indented under a notes heading is a note, whatever it looks like.
        is_note = self.section in FREE_TEXT and self._is_indented(line)
        is_note &= not heading or heading.section is not Section.GM_NOTES
        if not is_note:
            self._watch_for_another(line, heading)
        if line is self.title_below:
            self.title_below = None
        if not text:
            draft.mean("Layout")
        elif self.title_below and not header_field(text):
            draft.warn(f"The name was taken from the head of the table: “{self.title_below.text}”.")
            draft.keep()
        elif self.section is Section.GM_NOTES and (is_note or not heading or heading.section in _PROSE):
            draft.gm_notes.append(read_note(line.raw))
            draft.mean(self.section)
        elif is_note:
            draft.note(read_note(line.raw))
            draft.mean(self.section)
        elif line.is_extra or self.another_character:
            draft.warn("There seems to be more than one character here. Only the first was read.")
            draft.keep()
        elif len(text) > _LONGEST_LINE:
            draft.keep()
        elif read_track(text, draft):
            self.has_track = True
        elif heading and not self._is_entry(heading, line):
            self._open(heading, line)
        else:
            if self._has_ended(line):
                self.section = Section.TRAITS
            self.entry = line
            self._read_text(text)

    def finish(self) -> Draft:
        draft = self.draft
        if "name" not in draft.fields:
            draft.fields["name"] = "Unnamed"
            draft.warn("No name was found. Put it on the first line.")
        if tuple(draft.fields.get("wounds", ())) in (WOUNDS, WOUNDS[:-1]) and not self.has_track:
            draft.note(f"Wounds: {', '.join(draft.fields.pop('wounds'))}")
            draft.warn("The list of wounds looks like a blank wound track, so none is marked.")
        finish_gear(self.kit)
        return draft

    def _watch_for_another(self, line: Source, heading: Heading | None) -> None:
        """The first trait comes round again, after other attributes or what may be another name."""
        text = heading.rest if heading and heading.section is Section.ATTRIBUTES else line.text
        attributes = self.draft.entries[Section.ATTRIBUTES]
        listed = attributes or self.draft.entries[Section.SKILLS]
        if self.section is Section.GM_NOTES or not listed:
            return
        first = key(listed[0].name)
        if (
            attributes
            and heading
            and heading.section is Section.ATTRIBUTES
            and self.heading
            and not heading.rest
        ):
            self.another_character |= (
                key(line.text).startswith("attributes") and self.section is not Section.ATTRIBUTES
            )
        elif (found := find_traits(text, Section.TRAITS, self.habits)) and (
            len(attributes) > 1 or (not heading and (isinstance(found[0], str) or self.draft.follows_puzzle))
        ):
            names = [key(in_full(trait.name)) for trait in found if isinstance(trait, Trait)]
            # Under Weapons, "Sword: +2" is no skill, and under Damage factors "Strength: +1" is a term.
            is_figure = self.section in (*GEAR, Section.FACTORS) and not HAS_LEVEL_WORD.search(text)
            self.another_character |= first in names and not is_figure

    def _is_entry(self, heading: Heading, line: Source) -> bool:
        """Under Skills, "Shield: +1" is a skill; under Weapons, "Attack: +2, 1d6" is a weapon."""
        listed = self.section in (Section.ATTRIBUTES, Section.SKILLS) and not self.inline
        if listed or (heading.section is Section.SHIELD and line.bulleted and not self.heading):
            return bool(re.fullmatch(r"[+−–-]?\d", heading.rest)) and heading.section is not Section.ARMOUR
        return heading.section is self.section in GEAR and bool(re.match(r"skill |[+−–-]?\d", heading.rest))

    def _open(self, heading: Heading, line: Source) -> None:
        draft, rest = self.draft, heading.rest
        self.section, self.heading, self.inline, self.entry = heading.section, line, bool(rest), None
        self.wants_title &= self.section in (Section.TRAITS, Section.PROSE)
        self.kit.note_heading(heading.remark)
        if self.section is Section.PROSE:
            draft.keep(understood=not rest)
            return
        draft.mean(f"Heading: {self.section}")
        if heading.remark:
            draft.keep(understood=True)
        if rest and self.section is Section.GM_NOTES:
            draft.gm_notes.append(rest)
        elif rest and self.section in GEAR and _NAMELESS.match(rest):
            self.kit.read(f"{line.text.partition(':')[0]}: {rest}", self.section)
        elif rest and not _NOTHING.fullmatch(rest):
            self._read_entries(rest, is_list=True)

    def _has_ended(self, line: Source) -> bool:
        """A list on the heading's own line ends there, and others at a blank line, unless indented."""
        if not self.heading or self.section is Section.TRAITS:
            return False
        under = self._is_indented(line) or (line.bulleted and not self.heading.bulleted)
        if self.inline:
            return not under
        return line.after_gap and self.entry is not None and self.section in FEATURES and not under

    def _read_text(self, text: str) -> None:
        draft = self.draft
        if header_field(text):
            read_header(text, draft)
            if self.section in (*FEATURES, *GEAR, *_PROSE) and not self._is_indented(self.entry):
                self.section = Section.TRAITS
            return
        if self.wants_title:
            title, text = split_title(text, self.habits)
            named = bool(title) and read_title(title, draft)
            self.wants_title = not (named or text)
            if title and not named:
                draft.keep()
        if text and not self.kit.read_factors(text):
            self._read_entries(text, is_list=False)

    def _is_indented(self, line: Source | None) -> bool:
        return bool(line and self.heading and line.indent > self.heading.indent)

    def _read_entries(self, text: str, *, is_list: bool) -> None:
        draft, section = self.draft, self.section
        found = find_traits(text, section, self.habits)
        first = found[0] if found and isinstance(found[0], Trait) else None
        # Attributes or a skill may follow another section with no heading of their own.
        stands_out = (
            first
            and first.marked
            and not is_list
            and (is_attribute(first.name) or "skill" in key(first.name))
        )
        if section in LEVELLED:
            own = not found or re.search(r'^"|, now ', text, re.I)
            if not (own and read_own_line(text, section, draft)):
                self._place(found, text)
        elif stands_out:
            self.section = Section.TRAITS
            self._place(found, text)
        elif section is Section.NOTES:
            draft.note(read_note(text))
            draft.mean("Notes")
        elif section is Section.PROSE:
            draft.keep()
        elif _NOTHING.fullmatch(text):
            draft.mean("None")
        elif ":" in text and key(text.partition(":")[0]) in FACTS | COUNTS:
            draft.keep()
        elif section in FEATURES and not text.startswith('"'):
            if not (
                re.search(r": [\d+-]", text)
                and section is Section.POWERS
                and read_own_line(text, section, draft)
            ):
                read_features(text, section, self.kit, is_list=is_list)
        elif read_own_line(text, section, draft):
            return
        elif (
            first and not first.leads and section is not Section.EQUIPMENT and HAS_LEVEL_WORD.search(text, 1)
        ):
            self._place(found, text)
        else:
            self._read_rest(text)

    def _read_rest(self, text: str) -> None:
        draft, section = self.draft, self.section
        if section in GEAR:
            self.kit.read(text, section)
        elif section in FEATURES:
            read_features(text, section, self.kit, is_list=True)
        elif section in (Section.SPELLS, Section.ITEMS):
            read_spells(text, section, draft)
        elif section is Section.WOUNDS:
            if not (read_track(text, draft) or read_wound_list(text, draft)):
                draft.keep()
        elif section is not Section.FACTORS or not (
            self.kit.read_factors(text) or self.kit.read_factors(f"ODF: {text}")
        ):
            draft.keep()

    def _place(self, found: list[Trait | str], text: str) -> None:
        if found:
            place_traits(found, self.section, self.kit)
        elif self.section is not Section.TRAITS or not self.kit.read_if_gear(text):
            self.draft.keep()
