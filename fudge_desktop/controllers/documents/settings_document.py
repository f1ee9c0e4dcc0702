"""A campaign's name, rules and library, with their own undo history."""

from fudge_desktop.controllers.documents.edited_file import EditedFile
from fudge_desktop.model.campaign import CampaignSettings


class SettingsDocument(EditedFile[CampaignSettings]):
    """The workspace passes a change of rules on to the open battle."""
