"""Saving and reopening a long battle.

The sample battle, over a 30 MB picture, is played by the tactics and reset until its history has 2,000
and then 20,000 steps. At each length, 200 acts are timed one by one: how long `record` holds the window's
thread, and how long until the act is committed and synced. The baseline for both is writing the whole
file anew. Reopening is `Campaign(folder)` up to the battle's state, the best of three, against reading
the file's bytes.
"""

import itertools
import random
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.play.autoplay import AutoPlayer, play_by_steps
from fudge_desktop.storage.battle.database import read_contents, write_contents
from fudge_desktop.storage.sample import sample_battle

TIMED = 200


def _milliseconds(run):
    start = time.perf_counter()
    run()
    return (time.perf_counter() - start) * 1000


def _steps(battle):
    for seed in itertools.count():
        yield from play_by_steps(battle, AutoPlayer(seed), 20)


def _reopen(folder):
    campaign = Campaign(folder)
    campaign.battle(campaign.battles[0].id).document.log(20)
    campaign.close()


def _measure_at(campaign, document, steps, length):
    while document.length < length - TIMED:
        document.record("Step", *next(steps))
    campaign.flush()
    held, saved = [], []
    for step in itertools.islice(steps, TIMED):
        held.append(_milliseconds(lambda step=step: document.record("Step", *step)))
        saved.append(held[-1] + _milliseconds(campaign.flush))
    contents = read_contents(document.path)[0]
    return {
        "held": statistics.median(held),
        "saved": statistics.median(saved),
        "slowest": max(saved),
        "rewrite": _milliseconds(lambda: write_contents(campaign.folder / "whole", contents)),
        "reopen": min(_milliseconds(lambda: _reopen(campaign.folder)) for _ in range(3)),
        "read": min(_milliseconds(document.path.read_bytes) for _ in range(3)),
        "size": document.path.stat().st_size / 1e6 - 30,
        "plain": len(document.state.model_dump_json()) * length / 1e6,
    }


def measure() -> list[dict]:
    with TemporaryDirectory() as scratch:
        campaign, battle = Campaign(Path(scratch)), sample_battle()
        entry = campaign.new_battle("Long", battle, {"map": random.Random(1).randbytes(30_000_000)})
        document = campaign.battle(entry.id).document
        steps = _steps(document.state)
        short, long = (_measure_at(campaign, document, steps, length) for length in (2_000, 20_000))
        campaign.close()
    rows = []
    for at, steps in ((short, "2,000"), (long, "20,000")):
        rows += [
            (f"window held per act at {steps} steps, ms", at["held"], at["rewrite"], "< 8", at["held"] < 8),
            (
                f"act on disk at {steps} steps, ms",
                at["saved"],
                at["rewrite"],
                "slowest < 1000",
                at["slowest"] < 1000,
            ),
            (f"reopen {steps} steps, ms", at["reopen"], at["read"], "< 2000", at["reopen"] < 2000),
            (
                f"history of {steps} steps, MB",
                at["size"],
                at["plain"],
                "< whole snapshots",
                at["size"] < at["plain"],
            ),
        ]
    for name, key, most in (("saving an act", "saved", 2), ("reopening", "reopen", 10)):
        growth = long[key] / short[key]
        rows.append(
            (f"growth of {name} with ten times the history, ratio", growth, 10, f"<= {most}", growth <= most)
        )
    return [dict(zip(("name", "value", "baseline", "target", "met"), row, strict=True)) for row in rows]
