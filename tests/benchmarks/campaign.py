"""Opening and searching a campaign of 500 characters.

The sample's sheets are written under 500 names, each with 20 more skills. Opening is `Campaign(folder)`
and its sorted list; the baseline is reading the same files with `json.loads` and no checking. Search is
the slowest keystroke of two typed queries, first use included; its baseline is looking through each
sheet's JSON.
"""

import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from fudge_desktop.controllers.campaign.campaign import Campaign
from fudge_desktop.model.character import Skill
from fudge_desktop.storage.character_file import write_character
from fudge_desktop.storage.sample import sample_battle

QUERIES = ("stealth 42", "craft 19 axe")


def _timed(run):
    start = time.perf_counter()
    result = run()
    return (time.perf_counter() - start) * 1000, result


def _open(folder):
    campaign = Campaign(folder)
    assert len(campaign.characters) == 500
    return campaign


def measure() -> list[dict]:
    sheets = [figure.sheet for figure in sample_battle().figures]
    crafts = tuple(Skill(name=f"Craft {number}") for number in range(20))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for number in range(500):
            sheet = sheets[number % len(sheets)]
            sheet = sheet.but(id=str(number), name=f"{sheet.name} {number}", skills=sheet.skills + crafts)
            write_character(folder / f"{sheet.name}.fudgechar", sheet)
        reading, _ = _timed(lambda: [json.loads(path.read_bytes()) for path in folder.iterdir()])
        opening, campaign = _timed(lambda: _open(folder))
        typed = [query[:length] for query in QUERIES for length in range(1, len(query) + 1)]
        search = max(_timed(lambda text=text: campaign.search(text))[0] for text in typed)
        plain, _ = _timed(lambda: ["axe" in each.state.model_dump_json() for each in campaign.characters])
        campaign.close()
    rows = [
        ("open 500 characters, ms", opening, reading, "< 1000", opening < 1000),
        ("slowest search keystroke among 500, ms", search, plain, "< 50", search < 50),
    ]
    return [dict(zip(("name", "value", "baseline", "target", "met"), row, strict=True)) for row in rows]
