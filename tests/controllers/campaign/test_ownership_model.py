"""No accepted edit to a hero vanishes or rolls back unasked, and he never has two owners.

The model knows a hero as four plain values, and a battle as a list of steps with what each did to them.
"""

import shutil
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from fudge_desktop.controllers.battle.figure_editor import FigureEditor
from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.model.base import Refused
from fudge_desktop.model.commands import Begin, End, Reset
from fudge_desktop.model.health import Severity
from fudge_desktop.storage.autosave.versions import new_version
from fudge_desktop.storage.battle.database import read_head
from fudge_desktop.storage.character_file import read_character
from tests.campaigns import fighter, skirmish

HEALTH = ("wounds", "fudge_points")
WOUNDS = st.sampled_from([(), (Severity.HURT,), (Severity.VERY_HURT,), (Severity.HURT, Severity.VERY_HURT)])
ANY = st.integers(0, 5)


def values(sheet):
    return {name: getattr(sheet.health if name in HEALTH else sheet, name) for name in FIRST}


FIRST = {"wounds": (), "fudge_points": 0, "experience": 0, "notes": ""}


@dataclass
class Step:
    stage: str
    changes: dict = field(default_factory=dict)  # name: (before, after)
    takes: bool = False


@dataclass
class Fight:
    steps: list = field(default_factory=lambda: [Step("set-up")])
    at: int = 0
    since: int | None = None  # the step at which the GM gave it the hero

    @property
    def stage(self):
        return self.steps[self.at].stage

    def add(self, step):
        self.at += 1
        self.steps[self.at :] = [step]
        if step.takes and self.since is None:
            self.since = self.at

    def copy(self):
        return Fight(deepcopy(self.steps), self.at)


class Ownership(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(mkdtemp())
        self.folder = self.root / "Marches"
        self.folder.mkdir()
        self.campaign = Campaign(self.folder)
        self.campaign.add_character(fighter("Wenna", hero=True))
        self.hero, self.numbers = dict(FIRST), count(1)
        self.fights, self.bin, self.backups = {}, [], []
        self.new_battle()
        self.begin(0)

    def teardown(self):
        self.campaign.close()
        shutil.rmtree(self.root)

    @property
    def sheet(self):
        return self.campaign.character("wenna")

    @property
    def owner(self):
        owners = [name for name, each in self.fights.items() if each.stage == "running" and each.since]
        assert len(owners) <= 1
        return next(iter(owners), None)

    def id_of(self, name):
        return next(entry.id for entry in self.campaign.battles if entry.path.name == name)

    def having(self, *stages):
        return [name for name, fight in self.fights.items() if not stages or fight.stage in stages]

    def pick(self, which, *stages):
        names = self.having(*stages)
        name = names[which % len(names)]
        return name, self.fights[name], self.campaign.battle(self.id_of(name))

    def arrived(self, fight):
        self.campaign.catch_up()
        (name,) = {entry.path.name for entry in self.campaign.battles} - self.fights.keys()
        self.fights[name] = fight

    def write(self, name, changes, overwrite=False):
        fight = self.fights[name]
        if changes and self.owner not in (None, name):
            fight.since = None
        for key, (before, after) in changes.items() if fight.since else ():
            if overwrite or self.hero[key] == before:
                self.hero[key] = after

    @precondition(lambda self: len(self.fights) < 3)
    @rule()
    def new_battle(self):
        self.campaign.new_battle(f"Battle {next(self.numbers)}", skirmish(self.sheet.state))
        self.arrived(Fight())

    @precondition(lambda self: self.having("set-up"))
    @rule(which=ANY)
    def begin(self, which):
        _, fight, battle = self.pick(which, "set-up")
        if self.owner:
            with pytest.raises(Refused, match="still fighting"):
                battle.do(Begin())
        else:
            battle.do(Begin())
            fight.add(Step("running", takes=True))

    @precondition(lambda self: self.having("running", "ended"))
    @rule(which=ANY, wounds=WOUNDS)
    def wound(self, which, wounds):
        name, fight, battle = self.pick(which, "running", "ended")
        editor = FigureEditor(battle, "w")
        seen = editor.health.wounds
        editor.change_health(wounds=wounds)
        fight.add(Step(fight.stage, {"wounds": (seen, wounds)} if seen != wounds else {}))
        self.write(name, fight.steps[-1].changes, overwrite=True)

    @rule(key=st.sampled_from(list(FIRST)), wounds=WOUNDS)
    def edit_sheet(self, key, wounds):
        number, sheet = next(self.numbers), self.sheet.state
        value = {"wounds": wounds, "notes": f"Note {number}"}.get(key, number)
        edit = {"health": sheet.health.but(**{key: value})} if key in HEALTH else {key: value}
        self.sheet.edit("Edit", sheet.but(**edit))
        if self.owner and value != self.hero[key]:
            self.fights[self.owner].add(Step("running", {key: (self.hero[key], value)}))
        self.hero[key] = value

    @precondition(lambda self: self.having("running"))
    @rule(which=ANY)
    def end(self, which):
        _, fight, battle = self.pick(which, "running")
        battle.do(End())
        fight.add(Step("ended"))

    @precondition(lambda self: self.having("running", "ended"))
    @rule(which=ANY)
    def reset(self, which):
        """It asks for the health that the set-up shows, in place of the health that the battle shows."""
        name, fight, battle = self.pick(which, "running", "ended")
        last = values(battle.battle.figure("w").character)
        first = values(battle.battle.set_up.figures[0].character)
        battle.do(Reset())
        fight.add(Step("set-up", {key: (last[key], first[key]) for key in HEALTH if last[key] != first[key]}))
        self.write(name, fight.steps[-1].changes)

    @precondition(lambda self: self.fights)
    @rule(which=ANY, times=st.integers(1, 3))
    def undo(self, which, times):
        name, fight, battle = self.pick(which)
        for _ in range(min(times, fight.at)):
            step, stays = fight.steps[fight.at], fight.since and fight.since < fight.at
            if stays and fight.steps[fight.at - 1].stage == "running" and self.owner not in (None, name):
                with pytest.raises(Refused, match="still fighting"):
                    battle.document.undo()
                return
            battle.document.undo()
            self.write(name, {key: change[::-1] for key, change in step.changes.items()})
            fight.since = fight.since if stays else None
            fight.at -= 1

    @precondition(lambda self: self.fights)
    @rule(which=ANY)
    def redo(self, which):
        name, fight, battle = self.pick(which)
        for step in fight.steps[fight.at + 1 :][:1]:
            if step.stage == "running" and (step.takes or fight.since) and self.owner not in (None, name):
                with pytest.raises(Refused, match="still fighting"):
                    battle.document.redo()
                return
            battle.document.redo()
            fight.at += 1
            fight.since = fight.since or (fight.at if step.takes else None)
            self.write(name, step.changes)

    @precondition(lambda self: self.having("running"))
    @rule(which=ANY, keep_sheets=st.booleans())
    def adopt(self, which, keep_sheets):
        name, fight, battle = self.pick(which, "running")
        if fight.since:
            return
        copy = self.hero if keep_sheets else values(battle.battle.figure("w").character)
        (self.campaign.bring_sheets_in if keep_sheets else self.campaign.take_heroes_over)(self.id_of(name))
        if self.owner:
            self.fights[self.owner].since = None
        fight.add(Step("running", {key: (self.hero[key], copy[key]) for key in FIRST}, takes=True))
        self.hero = dict(copy)

    @precondition(lambda self: self.fights)
    @rule(which=ANY, beside=st.booleans())
    def copy_file(self, which, beside):
        name, fight, _ = self.pick(which)
        self.campaign.flush()
        backup = shutil.copy(self.folder / name, self.root / f"{next(self.numbers)}.fudgebattle")
        self.backups.append((name, backup, fight.copy()))
        if beside and len(self.fights) < 4:
            shutil.copy(backup, self.folder)
            self.arrived(fight.copy())

    @precondition(lambda self: self.backups and len(self.fights) < 4)
    @rule(which=ANY)
    def import_file(self, which):
        _, path, fight = self.backups[which % len(self.backups)]
        self.campaign.add_file(path)
        self.arrived(fight.copy())

    @precondition(lambda self: self.fights)
    @rule(which=ANY)
    def delete(self, which):
        name, *_ = self.pick(which)
        self.campaign.delete_battle(self.id_of(name))
        self.bin.append(self.fights.pop(name).copy())

    @precondition(lambda self: any(name in self.fights for name, *_ in self.backups))
    @rule()
    def restore_version(self):
        name, backup, fight = next(each for each in self.backups if each[0] in self.fights)
        document = self.campaign.battle(self.id_of(name)).document
        self.campaign.flush()
        if read_head(backup).revision != read_head(document.path).revision:
            version = shutil.copy(backup, new_version(document.path))
            offered = self.campaign.earlier_versions(document)
            next(each for each in offered if each.restore.args[0].path == version).restore()
            self.fights[name] = fight.copy()

    @precondition(lambda self: self.bin)
    @rule()
    def restore(self):
        self.campaign.deleted()[0].restore()
        self.arrived(self.bin.pop())

    @rule(moved=st.booleans())
    def restart(self, moved):
        self.campaign.close()
        assert values(read_character(self.folder / "Wenna.fudgechar")) == self.hero
        if moved:
            self.folder = self.folder.rename(self.root / f"Moved {next(self.numbers)}")
        self.campaign = Campaign(self.folder)

    @invariant()
    def the_hero_is_as_the_gm_left_him(self):
        assert values(self.sheet.state) == self.hero

    @invariant()
    def one_fight_at_most_owns_him_and_the_others_hold_copies(self):
        assert (self.sheet.battle and self.sheet.battle.file.path.name) == self.owner
        for name in self.having("running"):
            assert bool(self.campaign.hero_copies(self.id_of(name))) == (name != self.owner)
        if self.owner:
            figure = self.sheet.battle.document.state.figure("w")
            assert values(figure.character) == self.hero


TestOwnership = Ownership.TestCase
TestOwnership.settings = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=12,
    stateful_step_count=30,
    suppress_health_check=list(HealthCheck),
)
