"""campaign.json: a campaign's name, rules and library."""

from pathlib import Path

from fudge_desktop.model.campaign import CampaignSettings
from fudge_desktop.storage.atomic import write_atomically
from fudge_desktop.storage.formats import JsonFormat, only_new_fields
from fudge_desktop.storage.names import SETTINGS

SETTINGS_FORMAT = JsonFormat("campaign", CampaignSettings, (only_new_fields,))


def write_settings(folder: Path, settings: CampaignSettings) -> None:
    write_atomically(folder / SETTINGS, SETTINGS_FORMAT.encode(settings))
