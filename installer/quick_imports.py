"""Runs before the game in the .exe, and spares each import the file calls that are slow on Windows.

It leans on the loader of the pinned PyInstaller, which otherwise opens the .exe anew for every module.
"""

import io
import os
import sys
import threading
from contextlib import contextmanager

import pyimod01_archive
from pyimod02_importers import pyz_archive

_archive, _lock = open(sys.executable, "rb"), threading.RLock()  # noqa: PTH123, SIM115 (It stays open.)
if os.path.splitdrive(sys.executable)[0].lower() != os.path.splitdrive(sys._MEIPASS)[0].lower():
    # It may be on a USB stick, and the game must be able to say so when that is pulled out.
    with _archive:
        _archive.seek(pyz_archive._start_offset)
        _archive = io.BytesIO(_archive.read(max(offset + length for _, offset, length in pyz_archive.toc.values())))
    pyz_archive._start_offset = 0
_zip_importer = sys.path_hooks[0]


@contextmanager
def _kept_open(path, mode):
    with _lock:
        yield _archive


def _in_the_base_library(path):
    """Python's own importer of zip files would look on the disk for every package."""
    if "base_library.zip" not in path:
        raise ImportError(path)
    return _zip_importer(path)


pyimod01_archive.open = _kept_open
sys.path_hooks[0] = _in_the_base_library
