"""Plays a battle in child processes, killing each at a seeded moment, and prints what was found after.

It is a program of its own so that it can fork cheaply, with no Qt and no threads about.
"""

import json
import os
import random
import signal
import sys
import time
from pathlib import Path

from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.model.commands import End
from fudge_desktop.rules.engine import apply
from fudge_desktop.rules.pending import health_with_pending
from tests.campaigns import HURT, fighter, played, skirmish


def script():
    steps = played(skirmish())
    hero, *foes = steps[-1][0].figures
    return [*steps, apply(steps[-1][0].but(figures=(hero.but(health=HURT), *foes)), End())]


def play(folder, steps, pipe):
    """Reports each position once the app would call it saved."""
    campaign = Campaign(folder)
    document = campaign.battle("skirmish").document
    os.write(pipe, bytes([document.position]))
    for number in range(document.position + 1, len(steps)):
        document.record(f"Step {number}", *steps[number])
        campaign.flush()
        os.write(pipe, bytes([number]))
    time.sleep(60)


def kill_once(folder, steps, delay):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            play(folder, steps, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as reports:
        first = reports.read(1)
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        killed = os.WIFSIGNALED(os.waitpid(child, 0)[1])
        saved = (first + reports.read())[-1]
    mid_save = any(folder.glob("*-journal"))
    campaign = Campaign(folder)
    document, sheet = campaign.battle("skirmish").document, campaign.character("wenna")
    at, (battle, _) = document.position, steps[document.position]
    faults = {
        "the child failed by itself": not killed,
        "a saved step was lost": at not in (saved, saved + 1),
        "the state differs": document.state != battle,
        "the log differs": document.log() != [event for _, events in steps[: at + 1] for event in events],
        "the hero differs": sheet.state.health != health_with_pending(battle.figure("w")),
        "the owner differs": bool(sheet.owner) != (battle.stage == "running"),
        "there is a warning": bool(list(campaign.notices)),
    }
    if 1 < at < len(steps) - 1:
        document.undo()
        faults["undo differs"] = document.state != steps[at - 1][0]
        document.redo()
    campaign.close()
    return {"position": at, "mid_save": mid_save, "faults": [name for name in faults if faults[name]]}


def prepared(folder):
    folder.mkdir()
    campaign = Campaign(folder)
    campaign.add_character(fighter("Wenna", hero=True))
    campaign.battle(campaign.new_battle("Toll bridge", skirmish()).id)
    return campaign


def warm_up(folder, steps):
    """Validators are built on first use, and each child would be killed while building its own."""
    campaign = prepared(folder)
    for step in steps[1:]:
        campaign.battle("skirmish").document.record("Step", *step)
    campaign.close()


def main(root, kills):
    steps, chance, results = script(), random.Random(11), []
    warm_up(root / "first", steps)
    for number in range(kills):
        if not results or results[-1]["position"] == len(steps) - 1:
            folder = root / str(number)
            prepared(folder).close()
        results.append(kill_once(folder, steps, chance.uniform(0, 0.03)))
    print(json.dumps(results))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
