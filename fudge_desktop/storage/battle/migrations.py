"""Bringing the rows of an older battle file up to date. They work on raw JSON, and run no rule."""

import json
from collections.abc import Callable
from typing import Any

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.battle.rows import Contents, Row

Raw = dict[str, Any]


def _typed_steps(contents: Contents) -> Contents:
    """Version 2 gives steps and answers their own fields, and results a kind."""
    rows = []
    for number, row in enumerate(contents.rows):
        try:
            rows.append(_row_with_typed_steps(row))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Refused(f"it is damaged at step {number}") from None
    return contents._replace(rows=rows)


MIGRATIONS: tuple[Callable[[Contents], Contents], ...] = (_typed_steps,)


def _row_with_typed_steps(row: Row) -> Row:
    state, events = json.loads(row.state), json.loads(row.events)
    if "agenda" in state:
        state["agenda"] = [_step(step) for step in state["agenda"]]
    question = state.get("question")
    if question and question.get("options"):
        question["choice"] = question["key"].partition(":")[0]
        if question["choice"] == "target":
            question["attack"] = question.get("other", "")
    for holder in (question or {}, *events):
        _add_kinds(holder.get("card") or {})
    return row._replace(state=_packed(state), events=_packed(events))


def _packed(raw: object) -> bytes:
    return json.dumps(raw, separators=(",", ":"), ensure_ascii=False).encode()


def _step(old: Raw) -> Raw:
    fields = _fields(old["kind"], old.get("who", []), old.get("numbers", []), old.get("words", []))
    answers = _answers(old)
    return {"kind": old["kind"], **fields, **({"answers": answers} if answers else {})}


def _fields(kind: str, who: list[str], numbers: list[int], words: list[str]) -> Raw:
    match kind:
        case "disengage":
            return {"figure": who[0], "holders": who[1:]}
        case "reveal":
            return {"figure": who[0], "about_to": words[0]}
        case "quick attack":
            return {"mover": who[0], "enemy": who[1]}
        case "effect":
            rolled, needed, points, q, r, shield = numbers
            casting = {
                "rolled": rolled,
                "needed": needed,
                "points": points,
                "origin": [q, r],
                "shield": shield,
            }
            return {"caster": who[0], "target": who[1], "spell": words[0], **casting}
        case "exchange" | "attack":
            pairs = list(zip(who[::2], who[1::2], strict=True))
            return {"pairs": pairs, "quick": "quick" in words, "off_guard": "off guard" in words}
        case "run down":
            return {"figures": who}
        case "trait roll":
            against = {"difficulty": numbers[0], "other": "".join(who[1:]), "other_trait": words[1]}
            return {"figure": who[0], "trait": words[0], **against}
        case "heal":
            return {"healer": who[0], "patient": who[1], "trait": words[0]}
        case _:
            return {"figure": who[0]} if who else {}


def _answers(old: Raw) -> Raw:
    answers: Raw = {name: old[name] for name in ("rolls", "adjustments", "paid") if name in old}
    for key, value in old.get("choices", []):
        topic, _, about = key.partition(":")
        if topic == "go on":
            answers["confirmed"] = True
        elif topic == "fudged":
            answers.setdefault("fudged", []).append(about)
        elif field := {"trait": "traits", "overruled": "overrulings"}.get(topic):
            answers.setdefault(field, []).append([about, value])
        else:
            answers.setdefault("choices", []).append([topic, about, value])
    return answers


def _add_kinds(card: Raw) -> None:
    """Whatever is not named here was a wound, which is the default."""
    for forecast in card.get("forecasts", []):
        if len(forecast["chances"]) == 1:
            forecast["kind"] = "success"
    for outcome in card.get("outcomes", []):
        if "success" in outcome["options"]:
            outcome["kind"] = "success"
        elif outcome["key"] == "healing":
            outcome["kind"] = "healing"
