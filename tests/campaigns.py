"""A small campaign, and a fight played in it by the real engine."""

from fudge_desktop.controllers.documents.battle_document import BattleDocument
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.character import Attribute, Character, Skill
from fudge_desktop.model.gear import Weapon
from fudge_desktop.model.health import Health, Severity
from fudge_desktop.model.hexes import Hex
from fudge_desktop.play.autoplay import AutoPlayer, play_by_steps
from fudge_desktop.rules.arms import as_figure
from fudge_desktop.storage.autosave.battle_file import AutosavedBattle
from fudge_desktop.storage.battle.history import BattleHistory

HURT = Health(wounds=(Severity.HURT,))
VERY_HURT = Health(wounds=(Severity.VERY_HURT,))


def fighter(name, hero=False, **fields):
    return Character(
        id=name.lower(),
        name=name,
        hero=hero,
        attributes=(Attribute(name="Strength", level=1), Attribute(name="Agility")),
        skills=(Skill(name="Spear", level=1),),
        weapons=(Weapon(name="Spear", skill="Spear", factor=2),),
        **fields,
    )


def skirmish(hero=None):
    """Wenna against two bandits, at its set-up."""
    bandit = fighter("Bandit")
    figures = (
        as_figure(hero or fighter("Wenna", hero=True), "w").but(place=Hex(2, 2)),
        as_figure(bandit, "b1").but(name="Bandit 1", place=Hex(6, 2)),
        as_figure(bandit, "b2").but(name="Bandit 2", place=Hex(6, 3)),
    )
    return Battle(id="skirmish", name="Toll bridge", figures=figures)


def played(battle, seed=1, rounds=3):
    """Every state of the fight with its events, the battle as given first."""
    return [(battle, ()), *play_by_steps(battle, AutoPlayer(seed), rounds)]


def saved_document(path, steps, images=None):
    """A battle file with an act for each step after the first. It saves on the caller's thread."""
    history, file = BattleHistory.starting(steps[0][0], images or {}), AutosavedBattle(path, steps[0][0].name)
    file.hold(history.change(0))
    file.save()
    document = BattleDocument(history, file)
    for number, (battle, events) in enumerate(steps[1:], 1):
        document.record(f"Step {number}", battle, events)
    file.wait_for_version()
    return document


def stock(campaign):
    """Adds Wenna and her skirmish. Gives her sheet and the battle's controller."""
    sheet = campaign.add_character(fighter("Wenna", hero=True))
    return sheet, campaign.battle(campaign.new_battle("Toll bridge", skirmish(sheet.state)).id)


def file_names(folder):
    return sorted(path.name for path in folder.iterdir() if path.is_file())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def notice(campaign, words):
    (found,) = (each for each in campaign.notices if words in each.text)
    return found


def take_remedy(campaign, words, label):
    (remedy,) = (each for each in notice(campaign, words).remedies if each.label.startswith(label))
    remedy.run()
    campaign.flush()
