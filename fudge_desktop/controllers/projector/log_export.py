"""A battle's log as Markdown, for the players or for the GM."""

import re
from pathlib import Path

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.event import Event
from fudge_desktop.model.ladder import word
from fudge_desktop.storage.atomic import write_atomically

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]|(?<=\w):(?=//)")
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])")


def log_as_markdown(document: BattleDocument, *, secrets: bool) -> str:
    """The fight up to the undo cursor. Without `secrets`, only what the players were told at the time."""
    lines: list[str] = []
    for event in document.log():
        if event.kind == "reset":
            lines.clear()
        elif event.kind == "round":
            lines += ["", f"## Round {event.round}", ""]
        elif sentence := event.text if secrets else event.told:
            rolls = ", ".join(_all_rolls(event) if secrets else _shown_rolls(event))
            lines.append("- " + _escaped(f"{sentence} ({rolls})" if rolls else sentence))
    body = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() or "Nothing has happened yet."
    return f"# {_escaped(document.state.name) or 'Battle'}\n\n{body}\n"


def save_log(document: BattleDocument, path: Path, *, secrets: bool) -> None:
    write_atomically(path, log_as_markdown(document, secrets=secrets).encode(errors="replace"))


def _shown_rolls(event: Event) -> list[str]:
    return [f"{roll.name}: {roll.total}" for roll in event.rolls if roll.total]


def _all_rolls(event: Event) -> list[str]:
    sums = event.card.sums if event.card else ()
    return [f"{line.label}: {word(line.total) if line.on_ladder else line.total}" for line in sums]


def _escaped(text: str) -> str:
    """One line, in which nothing that a user typed can become markup."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
