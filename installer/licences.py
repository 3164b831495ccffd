"""The licences of whatever is bundled, as the packages themselves give them. It runs in the Python being bundled."""

from __future__ import annotations

import json
import pyexpat
import re
import sys
from importlib import metadata
from pathlib import Path
from typing import Iterable, Iterator

_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)(?!.*\.(rtf|pyc?)$)")
_RULE = "=" * 79
# These come without a licence file. Each is under the MIT licence, whose terms stand in our own.
_COPYRIGHTS = {
    "sgfmill": "Copyright 2009-2018 Matthew Woodcraft",
    "expat": "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper\n"
    "Copyright (c) 2001-2022 Expat maintainers",
}


def notices(bundled: Iterable[Path]) -> str:
    """One section for each package that any of these files belongs to."""
    sources, home = set(bundled), Path(sys.base_prefix)
    runtime = _conda_packages(home, sources) if (home / "conda-meta").is_dir() else _official_python(home)
    expat = pyexpat.EXPAT_VERSION.replace("_", " "), _mit("expat")  # It is built into Python.
    sections = sorted([*runtime, expat, *_wheels(sources)], key=lambda section: section[0].lower())
    parts = [f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections]
    return "\n".join(["Gobang for Windows contains the following software.\n", *parts])


def _wheels(sources: set[Path]) -> Iterator[tuple[str, str]]:
    for wheel in metadata.distributions():
        files, facts = [Path(file.locate()) for file in wheel.files or ()], wheel.metadata
        if facts["Name"] != "gobang" and sources.intersection(files):
            text = _joined(file for file in files if ".dist-info" in str(file) and _LICENCE_FILE.match(file.name))
            yield f"{facts['Name']} {wheel.version}", text or _mit(facts["Name"])


def _conda_packages(home: Path, sources: set[Path]) -> Iterator[tuple[str, str]]:
    for record in (home / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if sources.intersection(home / file for file in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            text = _joined(file for file in folder.rglob("*") if _LICENCE_FILE.match(file.name))
            if not text:
                raise LookupError(f"{folder} has no licence. If conda's cache was cleaned, delete {home} and rebuild")
            yield f"{package['name']} {package['version']}", text


def _official_python(home: Path) -> Iterator[tuple[str, str]]:
    """Its one licence file also covers Tcl, Tk and the other libraries that come with it."""
    yield f"Python {sys.version.split()[0]}", _joined([home / "LICENSE.txt"])


def _mit(name: str) -> str:
    if name not in _COPYRIGHTS:
        raise LookupError(f"{name} has no licence file. Look its licence up, and add it to {__file__}")
    own = (Path(__file__).parent.parent / "LICENSE").read_text(encoding="utf-8")
    return f"{_COPYRIGHTS[name]}\n\n{own[own.index('Permission is') :]}"


def _joined(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text(encoding="utf-8-sig", errors="replace") for file in sorted(files))
