import pytest

from fudge_desktop.controllers.campaign.campaign import Campaign


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Marches").mkdir()
    return tmp_path / "Marches"


@pytest.fixture
def reopen(folder):
    """Opens the folder as another start of the app, or a second copy of it, would."""
    opened = []

    def open_campaign(path=folder):
        for earlier in opened:
            earlier.flush()
        opened.append(Campaign(path))
        return opened[-1]

    yield open_campaign
    for campaign in opened:
        campaign.close()


@pytest.fixture
def campaign(reopen):
    return reopen()
