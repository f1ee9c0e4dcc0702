"""Turns printed gear into weapons and armour whose totals come out as printed."""

import re

from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.card import total
from fudge_desktop.model.dice import Dice
from fudge_desktop.model.figure import Figure
from fudge_desktop.model.gear import Armour, Weapon
from fudge_desktop.model.ladder import signed
from fudge_desktop.model.settings import Rules
from fudge_desktop.rules.damage import dealt_terms, stopped_terms
from fudge_desktop.storage.importers.pasted.figures import Figures
from fudge_desktop.storage.importers.pasted.gear import GearDraft, Printed, is_weapon
from fudge_desktop.storage.importers.pasted.stock import stock_armour, stock_weapon, weapon_like
from fudge_desktop.storage.statblock.draft import Draft
from fudge_desktop.storage.statblock.words import Section, key

_STANDARD, _DAMAGE_DICE = Rules(), Rules(damage="dice")
_HEAVIEST = 20
_GENERAL_SKILL = {
    "melee": r"combat|melee|fight|attack|weapon|brawl",
    "thrown": r"throw|ranged|missile|^combat(?: skill)?$",
    "missile": r"ranged|missile|shoot|marksman|^combat(?: skill)?$",
}
_SAME_SKILL = {
    "bow": "arch",
    "sword": "fenc|blade",
    "knife": "dagger|kniv|blade",
    "pistol": "gun|firearm",
    "rifle": "gun|firearm",
    "brawling": "unarmed|martial",
}


def finish_gear(kit: GearDraft) -> None:
    draft = kit.draft
    _name_bare_total(kit)
    _stock_up(kit)
    supplied = []
    for printed in kit.armour:
        draft.line = printed.line
        figures = printed.figures
        standard = figures.armour or 0
        stock = stock_armour(kit.library, figures.name)
        dice = stock.dice if stock and stock.standard == standard else standard
        if figures.armour_dice is None:
            supplied.append(f"{figures.name} (stops {dice} under Damage Dice)")
        else:
            dice = figures.armour_dice
        draft.add(
            Section.ARMOUR, Armour(name=figures.name, standard=standard, dice=dice, magic=bool(figures.magic))
        )
    figure = _figure(draft)
    unprinted = 0 if kit.totals_hold_scale else figure.sheet.scale
    for printed in _merged(kit.weapons):
        draft.line = printed.line
        weapon = _weapon(printed, weapon_like(kit.library, printed.figures.name), figure, draft, unprinted)
        draft.add(Section.WEAPONS, weapon)
        if unsaid := _unsaid(weapon, printed.figures):
            supplied.append(f"{weapon.name} ({', '.join(unsaid)})")
    if supplied:
        draft.warn(f"The text does not give these, so they follow similar gear: {'; '.join(supplied)}.")
    if kit.stopped:
        _make_up_stopped(kit.stopped, figure, draft, unprinted)
    for printed in (*kit.weapons, *kit.armour, *([kit.stopped] if kit.stopped else [])):
        if printed.figures.says_more:
            draft.line = printed.line
            draft.keep(understood=True)


def _unsaid(weapon: Weapon, figures: Figures) -> list[str]:
    ranged = weapon.kind != "melee"
    details = {
        str(weapon.die): not figures.die,
        weapon.kind: ranged and not figures.kind,
        f"range {weapon.range_step}": ranged and not figures.range_step,
        "no Strength": not weapon.uses_strength and not figures.no_strength,
    }
    return [detail for detail, is_supplied in details.items() if is_supplied]


def _figure(draft: Draft) -> Figure:
    sheet = draft.character()
    return Figure(id=sheet.id, name=sheet.name, sheet=sheet, health=sheet.health)


def _name_bare_total(kit: GearDraft) -> None:
    """A lone "ODF +3" belongs to the sheet's only attack, and "+3 (sword)" to its only kind of sword."""
    names = {p.figures.name for s, p in kit.named if s is Section.WEAPONS or is_weapon(p.figures.name)}
    names |= {printed.figures.name for printed in kit.weapons if printed.figures.total is None} - {""}
    listed = bool(names)
    names = names or {skill.name for skill in kit.draft.entries[Section.SKILLS] if is_weapon(skill.name)}
    for printed in kit.weapons:
        figures = printed.figures
        fitting = [name for name in names if key(name).endswith(key(figures.name))]
        if len(fitting) == 1 and (not figures.name or figures.total is not None):
            figures.name = fitting[0] if listed or not figures.name else figures.name
        figures.name = figures.name or "Attack"


def _stock_up(kit: GearDraft) -> None:
    """Gear that is only named takes the library's figures, if the library has that very thing."""
    known = {key(printed.figures.name) for printed in (*kit.weapons, *kit.armour)}
    for section, printed in kit.named:
        name = printed.figures.name
        kit.draft.line = printed.line
        if key(name) in known:
            kit.draft.mean(f"{name} has its figures on another line")
            if printed.figures.says_more:
                kit.draft.keep(understood=True)
            continue
        kit.draft.keep()
        if re.search(r"\d", printed.text):
            continue
        if weapon := stock_weapon(kit.library, name):
            printed.figures.bonus, printed.figures.says_more = weapon.factor, False
            kit.weapons.append(printed)
            kit.draft.warn(f"No figures are given for “{name}”, so it has the library's.")
        elif not kit.stopped and (armour := stock_armour(kit.library, name)):
            printed.figures.armour, printed.figures.says_more = armour.standard, False
            kit.armour.append(printed)
            kit.draft.warn(f"No figures are given for “{name}”, so it has the library's.")
        elif section is Section.WEAPONS or is_weapon(name):
            kit.draft.warn(f"No damage is given for “{name}”, so it is only in Notes.")
        known.add(key(name))


def _merged(weapons: list[Printed]) -> list[Printed]:
    """A gift's "Claws (+1 ODF)" and the total for claws are one weapon."""
    totalled = {key(printed.figures.name) for printed in weapons if printed.figures.total is not None}
    for printed in weapons:
        printed.figures.says_more |= printed.figures.total is None and key(printed.figures.name) in totalled
    names = [key(printed.figures.name) for printed in weapons]
    kept = [p for p in weapons if p.figures.total is not None or key(p.figures.name) not in totalled]
    # The first weapon listed is the one in hand, wherever its total stands.
    return sorted(kept, key=lambda printed: names.index(key(printed.figures.name)))


def _weapon(printed: Printed, like: Weapon, figure: Figure, draft: Draft, unprinted: int) -> Weapon:
    figures = printed.figures
    kind = figures.kind.lower().replace("ranged", "missile") or like.kind
    if figures.range_step and figures.range_step > 1 and kind == "melee" and not figures.kind:
        kind = "thrown" if like.name else "missile"
    weapon = like.but(
        name=figures.name,
        kind=kind,
        range_step=figures.range_step or like.range_step,
        uses_strength=like.uses_strength and not figures.no_strength,
    )
    weapon = weapon.but(skill=figures.skill or _skill(weapon, figure, draft))
    muscle = total(dealt_terms(figure, weapon.but(factor=0), _STANDARD))
    if figures.total is not None:
        factor = figures.total - muscle + (unprinted if weapon.uses_strength else 0)
        draft.mean(f"Total {signed(figures.total)}, with {signed(muscle)} for Strength and Scale")
    elif figures.bonus is not None:
        factor = figures.bonus
        if muscle and re.search(r"odf|offensive", printed.text, re.I):
            draft.warn(f"“{printed.text}” was read as a bonus, to which Strength and Scale are added.")
    else:
        by_die = figures.die and (figures.die != like.die or not like.name)
        factor = min(max(figures.die.totals) // 2 - 1, _HEAVIEST) if figures.die and by_die else like.factor
        draft.warn(f"“{weapon.name}” has only a die. For standard damage it was given {signed(factor)}.")
    die = figures.die or (like.die if like.name else Dice(1, min(max(2 * factor + 2, 4), 10)))
    weapon = weapon.but(factor=_within_limits(factor, printed), die=die)
    added = total(dealt_terms(figure, weapon, _DAMAGE_DICE))
    if figures.die_bonus not in (None, added):
        draft.warn(f"“{printed.text}”: by the rules, skill and Strength add {signed(added)} to this die.")
        figures.says_more = True
    return weapon


def _within_limits(value: int, printed: Printed) -> int:
    if abs(value) > limits.LEVEL:
        raise Refused(f"“{printed.text}” needs gear of {signed(value)}, and the limit is {limits.LEVEL}.")
    return value


def _stems(name: str) -> set[str]:
    return {word.removesuffix("s").removesuffix("e") for word in re.findall(r"\w+", key(name))}


def _skill(weapon: Weapon, figure: Figure, draft: Draft) -> str:
    """The sheet's skill that shares most of the weapon's name, or else its general fighting skill."""
    names = [skill.name for skill in figure.sheet.skills]
    words = _stems(weapon.name) | _stems(weapon.skill)
    telling = words - {"handed", "hand", "great", "short", "long", "of", "the", "heavy", "light", "1", "2"}
    if related := [name for name in names if _stems(name) & telling]:
        return max(related, key=lambda name: (len(_stems(name) & words), -len(name)))
    for pattern in (_SAME_SKILL.get(key(weapon.skill)), _GENERAL_SKILL[weapon.kind]):
        if pattern and (fitting := [name for name in names if re.search(pattern, key(name))]):
            return fitting[0]
    draft.warn(f"No skill on the sheet fits “{weapon.name}”. Pick one, or it is used untrained.")
    return weapon.skill


def _make_up_stopped(printed: Printed, figure: Figure, draft: Draft, unprinted: int) -> None:
    draft.line = printed.line
    wanted = (printed.figures.total or 0) + unprinted
    draft.mean(f"Stops {wanted} in all")
    if short := wanted - total(stopped_terms(figure, _STANDARD)):
        draft.add(
            Section.ARMOUR,
            Armour(name="Other protection", standard=_within_limits(short, printed), dice=short),
        )
        draft.warn(
            f"To stop {wanted} as printed, “Other protection” of {signed(short)} was added to the armour."
        )
