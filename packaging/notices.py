"""Gathers the licences of everything that goes into a bundle."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

_HERE = Path(__file__).resolve().parent
# PyInstaller's own licence stays, since its loader is part of the bundle.
_BUILD_TOOLS = re.compile(r"pip|setuptools|altgraph|packaging|macholib|pefile|pywin32-ctypes|.*hooks.contrib")
_QT = re.compile(r"PySide6.*|shiboken6", re.IGNORECASE)  # their wheels have no licence, so it is kept here


def gather(environment: Path, target: Path) -> None:
    shutil.copytree(_HERE / "licences", target)
    packages = next(environment.glob("[Ll]ib/**/site-packages"))
    versions = {}
    for package in metadata.distributions(path=[str(packages)]):
        if _BUILD_TOOLS.fullmatch(package.name):
            continue
        versions[package.name.replace("_", "-")] = package.version
        for file in package.files or ():
            if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING|NOTICE", file.name):
                (target / package.name).mkdir(exist_ok=True)
                shutil.copyfile(file.locate(), target / package.name / file.name)
        if not (target / package.name).exists() and not _QT.fullmatch(package.name):
            sys.exit(f"{package.name} has no licence file to go into the bundle.")
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    pythons = (licence for folder in folders for licence in Path(folder).glob("LICENSE*.txt"))
    shutil.copyfile(next(pythons, None) or sys.exit("Python's licence is missing."), target / "Python.txt")
    notice = target / "NOTICE.txt"
    listed = "\n".join(f"  {name} {version}" for name, version in sorted(versions.items()))
    text = notice.read_text("utf-8").format(
        qt=versions["PySide6-Essentials"], python=sys.version.split()[0], packages=listed
    )
    notice.write_text(text, "utf-8")
