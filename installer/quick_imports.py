"""Runs before the game in the .exe, and spares each import the file calls that are slow on Windows.

It leans on the loader of the pinned PyInstaller, which otherwise opens the .exe anew for every module.
"""

import sys
import threading
from contextlib import contextmanager

import pyimod01_archive

_archive, _lock = open(sys.executable, "rb"), threading.RLock()  # noqa: PTH123, SIM115 (It stays open.)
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
