"""Builds the installers for this system into dist/. The result needs no Python.

python packaging/build.py
"""

import os
import platform
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import notices
from bootstrap import ROOT, make_environment, pip_install, prepare_system, python_in, say

from fudge_desktop import __version__

PACKAGING = ROOT / "packaging"
WORK = ROOT / "build"
DIST = ROOT / "dist"
ENVIRONMENT = WORK / "environment"


def run(*command: str | Path) -> None:
    subprocess.run([str(part) for part in command], check=True, cwd=WORK)


def run_patiently(*command: str | Path) -> None:
    """For hdiutil, which finds its own image busy while macOS is scanning it."""
    for seconds in (2, 5, 10, 20):
        with suppress(subprocess.CalledProcessError):
            return run(*command)
        time.sleep(seconds)
    return run(*command)


def freeze() -> Path:
    """A clean environment keeps the development tools out of the bundle."""
    shutil.rmtree(WORK, ignore_errors=True)
    make_environment(ENVIRONMENT)
    pip_install(ENVIRONMENT, "--no-compile", ".[build]")
    python = python_in(ENVIRONMENT)
    notices.gather(ENVIRONMENT, WORK / "licences")
    run(python, PACKAGING / "draw_icons.py", ROOT / "resources" / "icons" / "app.svg", WORK)
    say("Freezing the app")
    folders: list[str | Path] = ["--distpath", WORK / "frozen", "--workpath", WORK / "pyinstaller"]
    run(python, "-m", "PyInstaller", "--log-level", "ERROR", *folders, PACKAGING / "fudge-desktop.spec")
    return WORK / "frozen"


def windows_packages(bundle: Path) -> list[Path]:
    shutil.copytree(WORK / "licences", bundle / "licences")
    name = f"fudge-desktop-{__version__}-windows"
    archive = Path(shutil.make_archive(str(DIST / name), "zip", bundle.parent, bundle.name))
    folders = [os.environ.get(variable, "") for variable in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
    search = os.pathsep.join([os.environ["PATH"], *(str(Path(folder, "Inno Setup 6")) for folder in folders)])
    if not (inno_setup := shutil.which("ISCC", path=search)):
        say("No installer was made. It needs Inno Setup 6:\n  winget install JRSoftware.InnoSetup")
        return [archive]
    values = {"Version": __version__, "Bundle": bundle, "Icon": WORK / "app.ico"}
    defines = [f"/D{key}={value}" for key, value in values.items()]
    run(inno_setup, "/Q", f"/O{DIST}", f"/F{name}-setup", *defines, PACKAGING / "windows" / "installer.iss")
    return [archive, DIST / f"{name}-setup.exe"]


def macos_image(app: Path) -> list[Path]:
    # PyInstaller only warns if it cannot sign, and macOS would call such an app damaged.
    run("codesign", "--verify", "--deep", "--strict", app)
    folder = WORK / "image"
    folder.mkdir()
    app.rename(folder / app.name)
    shutil.copytree(WORK / "licences", folder / "Licences")
    (folder / "Applications").symlink_to("/Applications")
    image = DIST / f"fudge-desktop-{__version__}-macos-{platform.machine()}.dmg"
    options = ("-ov", "-format", "UDZO", "-volname", "Fudge Desktop")
    run_patiently("hdiutil", "create", *options, "-srcfolder", folder, image)
    return [image]


def build() -> list[Path]:
    DIST.mkdir(exist_ok=True)
    os.environ.pop("PYTHONPATH", None)  # or the checkout would be frozen, and not the installed copy
    if platform.system() == "Windows":
        return windows_packages(freeze() / "fudge-desktop")
    if platform.system() == "Darwin":
        return macos_image(freeze() / "Fudge Desktop.app")
    import build_linux

    prepare_system()
    build_linux.check_tools()
    return build_linux.package(freeze() / "fudge-desktop", WORK, DIST)


if __name__ == "__main__":
    if sys.argv[1:]:
        say(str(__doc__))
        sys.exit(0 if sys.argv[1] in ("-h", "--help") else 2)
    try:
        for product in build():
            print(f"{product} ({product.stat().st_size / 1e6:.0f} MB)")
    except subprocess.CalledProcessError as failure:
        sys.exit(f"The build failed, for the reason above, in: {' '.join(failure.cmd)}")
