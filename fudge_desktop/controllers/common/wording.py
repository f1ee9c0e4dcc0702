"""Terms, modifiers and gear as a sheet words them."""

from collections.abc import Iterable, Sequence

from fudge_desktop.model.card import Term
from fudge_desktop.model.character import Feature, Skill
from fudge_desktop.model.gear import Armour, Shield, Weapon
from fudge_desktop.model.health import Condition, Modifier
from fudge_desktop.model.ladder import signed, word
from fudge_desktop.model.spell import Spell


def plain(number: int) -> str:
    """With a true minus sign, and no plus."""
    return signed(number).removeprefix("+")


def count(number: int, noun: str) -> str:
    return f"{plain(number)} {noun}{'' if number == 1 else 's'}"


def new_name(noun: str, taken: set[str]) -> str:
    names = (f"New {noun} {number}".removesuffix(" 1") for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def feet(diameter: float) -> str:
    return f"{diameter:g} ft"


def sum_in_words(terms: Iterable[Term], start: str = "") -> str:
    """Such as "Chain mail +3, Scale −2", following on from `start`."""
    return ", ".join(filter(None, [start, *(f"{term.reason} {signed(term.value)}" for term in terms)]))


def level_in_words(terms: Sequence[Term]) -> str:
    """Such as "Ego Good, Magic Potential +2": the first term is a trait."""
    return sum_in_words(terms[1:], f"{terms[0].reason} {word(terms[0].value)}")


def modifier_target(modifier: Modifier) -> str:
    return modifier.trait if modifier.to == "trait" else modifier.to


def feature_in_words(feature: Feature | Condition) -> str:
    """Such as "Magic Potential 2", or "Dazed (2 rounds, −1 to every roll)"."""
    level = f" {plain(feature.level)}" if isinstance(feature, Feature) and feature.level is not None else ""
    details = entry_in_brief(feature)
    return feature.name + level + (details and f" ({details})")


def spell_details(spell: Spell) -> list[str]:
    """All but its points and skill."""
    details = [
        spell.range is not None and f"range {spell.range}",
        spell.area and f"{'area' if spell.shape == 'burst' else spell.shape} {spell.area}",
        spell.ignites and "sets alight",
        spell.other and f"other {signed(spell.other)}",
        spell.condition and f"leaves {feature_in_words(spell.condition)}",
    ]
    return [str(detail) for detail in details if detail]


def entry_in_brief(entry: object) -> str:
    """What tells one entry from another, besides its name."""
    parts: Sequence[object] = ()
    match entry:
        case Skill():
            parts = [entry.difficulty != "average" and entry.difficulty]
        case Weapon():
            parts = [
                signed(entry.factor),
                str(entry.die),
                entry.kind != "melee" and entry.kind,
                entry.natural and "natural",
            ]
        case Armour():
            parts = [
                f"{plain(entry.standard)} standard",
                f"{plain(entry.dice)} dice",
                entry.magic and "magic",
            ]
        case Shield():
            parts = [feet(entry.diameter)]
        case Spell():
            parts = [count(entry.points, "point") if entry.points else "no damage", *spell_details(entry)]
        case Condition():
            parts = [
                entry.rounds is not None and count(entry.rounds, "round"),
                entry.helpless and "helpless",
                entry.effect,
            ]
        case _:
            pass
    if isinstance(entry, Feature | Condition):
        parts = [*parts, *(f"{signed(each.amount)} to {modifier_target(each)}" for each in entry.modifiers)]
    return ", ".join(str(part) for part in parts if part)
