import base64
import json
import math
import random
import tracemalloc

import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.importers.vtt import VTT_BYTES, Segment, read_vtt
from tests.maps import export, spots, write_export


def test_points_are_counted_from_the_corner_of_a_cropped_map(tmp_path):
    found = read_vtt(write_export(tmp_path, image=base64.b64encode(b"pixels").decode()))
    assert (found.cells, found.cell_pixels, found.image) == ((8, 6), 20, b"pixels")
    assert found.segments == (
        Segment((1, 1), (7, 1), "wall"),
        Segment((7, 1), (7, 5), "wall"),
        Segment((4, 2), (4, 3), "closed door"),
        Segment((2, 5), (3, 5), "open door"),
    )


@pytest.mark.parametrize("version", [0.2, 0.3, 1.0, 1, "0.3", "1.0"])
def test_the_format_is_a_number_or_a_numeric_string(tmp_path, version):
    assert read_vtt(write_export(tmp_path, format=version)).cells == (8, 6)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(tmp_path, encoding):
    path = tmp_path / "again.uvtt"
    path.write_text(json.dumps(export(), indent=2), encoding, newline="\r\n")
    assert read_vtt(path) == read_vtt(write_export(tmp_path))


@pytest.mark.parametrize("text", ["cGl4ZWw=", "cGl4ZWw", "cGl4\r\nZWw=", "data:image/png;base64,cGl4ZWw="])
def test_base64_as_other_tools_write_it(tmp_path, text):
    assert read_vtt(write_export(tmp_path, image=text)).image == b"pixel"


@pytest.mark.parametrize("prefix", ["", "data:image/png;base64,"])
def test_a_large_picture_comes_through_whole(tmp_path, prefix):
    image = random.Random(1).randbytes(1_000_001)
    assert read_vtt(write_export(tmp_path, image=prefix + base64.b64encode(image).decode())).image == image


def test_a_large_file_past_a_limit_is_refused_without_being_copied(tmp_path):
    image = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + (30_000).to_bytes(4) * 2 + bytes(15_000_000)
    path = write_export(tmp_path, image=base64.b64encode(image).decode())
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="30,000 × 30,000 pixels, past the limit"):
            read_vtt(path)
        assert tracemalloc.get_traced_memory()[1] < 1.5 * path.stat().st_size
    finally:
        tracemalloc.stop()


def test_the_fine_outline_of_an_object_is_thinned_but_stays_closed(tmp_path):
    ring = [(6 + math.cos(n * math.tau / 400), 5 + math.sin(n * math.tau / 400)) for n in [*range(400), 0]]
    path = write_export(tmp_path, line_of_sight=None, portals=[], objects_line_of_sight=[spots(*ring)])
    segments = read_vtt(path).segments
    assert 20 < len(segments) < 40
    assert [each.start for each in segments] == [each.end for each in (segments[-1], *segments[:-1])]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "soon"}, "format"),
        ({"line_of_sight": [[7]]}, "must be a group of fields, in braces$"),
        ({"format": 2.1}, "newer"),
        ({"image": "n*t b@se64"}, "image"),
        ({"portals": [{"bounds": spots((1, 1))}]}, r"portals\[0\].bounds"),
        ({"line_of_sight": [[{"x": 1}]]}, r"line_of_sight\[0\]\[0\].y"),
        ({"line_of_sight": [spots((0, 0), (1e300, 0))]}, r"line_of_sight\[0\]\[1\].x"),
        ({"resolution": {"map_size": {"x": 8, "y": 6}, "pixels_per_grid": 0}}, "pixels_per_grid"),
        ({"resolution": {"map_size": {"x": 900, "y": 6}, "pixels_per_grid": 9}}, "limit of 300"),
        ({"line_of_sight": [spots(*((n % 2, 0) for n in range(20_010)))]}, "limit of 20,000"),
        ({"lights": [0] * 500_000}, "limit of 400,000"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, changes, cause):
    with pytest.raises(Refused, match=rf"^cellar\.dd2vtt: .*{cause}"):
        read_vtt(write_export(tmp_path, **changes))


def test_other_json_and_oversized_files_are_refused(tmp_path):
    path = tmp_path / "odd.uvtt"
    path.write_text("[1, 2]")
    with pytest.raises(Refused, match="not a Universal VTT map"):
        read_vtt(path)
    with path.open("wb") as stream:
        stream.truncate(VTT_BYTES + 1)
    with pytest.raises(Refused, match="limit of 200 MB"):
        read_vtt(path)


def test_mutated_files_load_as_written_or_are_refused(tmp_path):
    whole, chance, path = json.dumps(export(image="cGl4ZWw=")), random.Random(5), tmp_path / "mutant.uvtt"
    pieces = ["", "null", "[", "]", "{}", '"', "-", "1e999", "9" * 30, "true", ",", "\0", "é", "7"]
    loaded = 0
    for _ in range(600):
        at = chance.randrange(len(whole))
        rest = whole[at + chance.randrange(4) :] if chance.random() < 0.9 else ""
        path.write_text(text := whole[:at] + chance.choice(pieces) + rest, "utf-8")
        try:
            found = read_vtt(path)
        except Refused as refusal:
            assert str(refusal).startswith("mutant.uvtt: ")
            continue
        loaded += 1
        written = json.loads(text)["resolution"]
        assert found.cells == (written["map_size"]["x"], written["map_size"]["y"])
        assert all(math.isfinite(n) for each in found.segments for n in (*each.start, *each.end))
    assert 20 < loaded < 300


@pytest.mark.parametrize(
    ("width", "closed", "kind"),
    [(0.76, False, "window"), (1, False, "open door"), (0.76, True, "closed door")],
)
def test_a_narrow_portal_that_is_not_closed_is_a_window(tmp_path, width, closed, kind):
    portal = {"bounds": spots((5, 4), (5, 4 + width)), "closed": closed}
    assert read_vtt(write_export(tmp_path, portals=[portal])).segments[-1].kind == kind


@pytest.mark.parametrize("name", ["mill.png", "art/maps/old mill.JPG", "C:\\maps\\mühle.webp"])
def test_a_path_in_place_of_the_picture_is_not_followed(tmp_path, name):
    (tmp_path / "mill.png").write_bytes(b"pixels")
    found = read_vtt(write_export(tmp_path, image=name))
    assert (found.image, found.names_picture, len(found.segments)) == (b"", True, 4)
