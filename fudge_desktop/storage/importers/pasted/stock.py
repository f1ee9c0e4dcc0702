"""The library's gear, as a source for what a pasted sheet leaves unsaid: a weapon's die, range and kind."""

import re

from fudge_desktop.model.campaign import Library
from fudge_desktop.model.gear import Armour, Weapon
from fudge_desktop.storage.statblock.words import key

# The library's nearest weapon for names that it doesn't have, tried in order.
_NEAREST = {
    r"crossbow|arbalest": "Crossbow",
    r"bows?\b": "Short bow",
    r"rifle|musket|carbine|shotgun|machine ?gun|cannon": "Rifle",
    r"pistol|revolver|blaster|guns?\b|phaser|derringer": "Pistol",
    r"sling": "Sling",
    r"javelin": "Javelin",
    r"throw|dart|shuriken": "Throwing knife",
    r"sword|sab[er]{2}|cutlass|scimitar|katana": "Broadsword",
    r"\bax\b|axes?\b|hatchet": "Hand axe",
    r"kni[fv]e|dagger|dirk": "Knife",
    r"spear|lance|pike": "Spear",
    r"staff": "Staff",
    r"club|cudgel|mace|hammer": "Mace",
    r"fist|punch|kick": "Fists",
}


def _squeezed(name: str) -> str:
    return re.sub(r"armou?r$|[ -]", "", key(name))


def stock_weapon(library: Library, name: str) -> Weapon | None:
    return next((each for each in library.weapons if _squeezed(each.name) == _squeezed(name)), None)


def stock_armour(library: Library, name: str) -> Armour | None:
    return next((each for each in library.armour if _squeezed(each.name) == _squeezed(name)), None)


def weapon_like(library: Library, name: str) -> Weapon:
    """The nearest weapon in the library, or else a nameless one for melee."""
    nearest = next((stock for pattern, stock in _NEAREST.items() if re.search(pattern, key(name))), "")
    return stock_weapon(library, name) or stock_weapon(library, nearest) or Weapon(name="", factor=2)
