import importlib
import subprocess
import sys
import time

import pytest


@pytest.fixture
def script(monkeypatch, pytestconfig):
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "packaging")
    return importlib.import_module


def install(environment, name, *files):
    info = environment / "lib" / "site-packages" / f"{name}-1.0.dist-info"
    (info / "licenses").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
    (info / "RECORD").write_text("".join(f"{info.name}/licenses/{file},,\n" for file in files))
    for file in files:
        (info / "licenses" / file).write_text(f"The terms of {name}")


def test_every_licence_is_gathered_or_the_build_stops(script, tmp_path):
    install(tmp_path, "PySide6_Essentials")
    install(tmp_path, "imagesize", "LICENSE.rst")
    script("notices").gather(tmp_path, tmp_path / "out")
    assert (tmp_path / "out/imagesize/LICENSE.rst").read_text() == "The terms of imagesize"
    assert "imagesize 1.0" in (tmp_path / "out/NOTICE.txt").read_text("utf-8")
    assert "Python Software Foundation" in (tmp_path / "out/Python.txt").read_text("utf-8")
    assert "Independent JPEG Group" in (tmp_path / "out/Qt-third-party.txt").read_text("utf-8")
    install(tmp_path, "nameless")
    with pytest.raises(SystemExit, match="nameless has no licence"):
        script("notices").gather(tmp_path, tmp_path / "again")


def test_a_busy_tool_is_tried_five_times(script, tmp_path, monkeypatch):
    build = script("build")
    monkeypatch.setattr(build, "WORK", tmp_path)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    works_on_try = "import sys; f = open('tries', 'a'); f.write('x'); sys.exit(f.tell() != int(sys.argv[1]))"
    with pytest.raises(subprocess.CalledProcessError):
        build.run_patiently(sys.executable, "-c", works_on_try, "7")
    build.run_patiently(sys.executable, "-c", works_on_try, "7")
    assert (tmp_path / "tries").read_text() == "x" * 7
