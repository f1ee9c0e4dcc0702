"""Which fight the lab looks at: one of the campaign's battles, or just some sides."""

from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.controllers.sheet.bestiary import KEY, foes_by_key
from fudge_desktop.controllers.sheet.party import heroes_of
from fudge_desktop.model import limits
from fudge_desktop.model.base import Refused
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.character import Character
from fudge_desktop.play.line_up import line_ups
from fudge_desktop.play.trial import at_set_up, with_doors_open

MOST_COPIES = 50

_SIDE_NAMES = ("Heroes", "Foes", "Third side", "Fourth side", "Fifth side", "Sixth side")


class Encounter:
    """With no `battle_id`, `sides` says how many of each recruit stand on each side."""

    def __init__(self, campaign: Campaign, battle_id: str) -> None:
        self._campaign = campaign
        self.battle_id = battle_id or next((entry.id for entry in campaign.battles), "")
        self.sides: list[dict[str, int]] = [{}, {}]
        self._followed = battle_id
        self._met: set[str] = set()  # heroes who have been given their place, and may since have lost it
        self.notes: list[str] = []  # how what is played differs from what was chosen
        self.images: dict[str, bytes] = {}

    @property
    def battles(self) -> dict[str, str]:
        return {entry.id: entry.name for entry in self._campaign.battles}

    @property
    def side_names(self) -> tuple[str, ...]:
        return _SIDE_NAMES[: len(self.sides)]

    @property
    def recruits(self) -> dict[str, Character]:
        """The campaign's characters, heroes first, and then the bestiary."""
        sheets = sorted(self._campaign.characters, key=lambda sheet: not sheet.state.hero)
        return {sheet.id: sheet.state for sheet in sheets} | foes_by_key(self._campaign)

    @property
    def recruit_names(self) -> dict[str, str]:
        return {
            key: f"{sheet.name} (bestiary)" if key.startswith(KEY) else sheet.name
            for key, sheet in self.recruits.items()
        }

    def follow(self, open_battle_id: str) -> None:
        """Turns to a battle that the GM has opened since the last call."""
        if open_battle_id and open_battle_id != self._followed:
            self.battle_id = self._followed = open_battle_id

    def set_copies(self, side: int, recruit: str, copies: int) -> None:
        self.sides[side][recruit] = min(copies, MOST_COPIES)

    def add_side(self) -> None:
        if len(self.sides) < limits.SIDES:
            self.sides.append({})

    def remove_side(self, side: int) -> None:
        if len(self.sides) > 2:
            del self.sides[side]

    def starts(self) -> tuple[Battle, ...]:
        """The fight as the campaign has it now. Refuses, saying what to do, if there is none yet."""
        self.notes, self.images = [], {}
        if self.battle_id in self.battles:
            return (self._prepared(),)
        self.battle_id, recruits = "", self.recruits
        newcomers = {hero.id: 1 for hero in heroes_of(self._campaign) if hero.id not in self._met}
        self._met.update(newcomers)
        self.sides[0] |= newcomers
        self.sides = [{key: n for key, n in side.items() if n > 0 and key in recruits} for side in self.sides]
        sheets = [[recruits[key] for key, n in side.items() for _ in range(n)] for side in self.sides]
        starts = line_ups(sheets, self.side_names, self._campaign.rules)
        try:
            at_set_up(starts[0])
        except Refused:
            raise Refused(
                "Everyone on one side is already out of the fight. Add somebody who is not."
            ) from None
        return starts

    def _prepared(self) -> Battle:
        document = self._campaign.battle(self.battle_id).document
        battle = at_set_up(document.state)
        opened = with_doors_open(battle)
        if document.state.set_up:
            self.notes.append("This battle has begun, so it is played from its set-up.")
        if opened is not battle:
            self.notes.append("Somebody is shut away, so the fights begin with every door open.")
        if backdrop := battle.board.backdrop:
            self.images[backdrop.image] = document.image(backdrop.image)
        return opened
