import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.autosave import versions


def keep(path, stamps, size=1):
    folder = path.parent / ".versions" / path.name
    folder.mkdir(parents=True)
    for stamp in stamps:
        with (folder / f"{stamp}-000000.x").open("wb") as stream:
            stream.truncate(size)


def kept(path):
    return [copy.path.name[:15] for copy in versions.versions_of(path)]


def test_the_newest_eight_are_kept_and_then_one_a_day(tmp_path):
    path = tmp_path / "a.x"
    keep(path, [f"202401{day:02}-{hour:02}0000" for day in range(1, 21) for hour in range(10, 20)])
    versions.prune(path)
    today = [f"20240120-{hour}0000" for hour in range(19, 11, -1)]
    assert kept(path) == today + [f"202401{day}-190000" for day in range(19, 11, -1)]


@pytest.mark.parametrize(("megabytes", "count"), [(60, 3), (150, 2)])
def test_big_files_keep_fewer_versions(tmp_path, megabytes, count):
    path = tmp_path / "a.x"
    keep(path, [f"20240101-1{hour}0000" for hour in range(5)], megabytes * 1_000_000)
    versions.prune(path)
    assert kept(path) == [f"20240101-1{hour}0000" for hour in range(4, 4 - count, -1)]


def test_a_version_made_after_the_clock_went_back_is_still_the_newest(tmp_path):
    path = tmp_path / "a.x"
    keep(path, ["29990101-000000"])
    (newest := versions.new_version(path)).touch()
    assert versions.versions_of(path)[0].path == newest


def test_a_link_cannot_lead_versions_out_of_the_campaign(tmp_path, symlinks):
    for folder in ("campaign", "outside"):
        (tmp_path / folder).mkdir()
    (tmp_path / "campaign/.versions").symlink_to(tmp_path / "outside")
    with pytest.raises(Refused, match="link"):
        versions.new_version(tmp_path / "campaign/a.x")
    assert not list((tmp_path / "outside").iterdir())
