"""Runs before the game in the .exe, and spares each import the file calls that are slow on Windows.

It leans on the loader of the pinned PyInstaller, which otherwise opens the .exe anew for every module.
"""

import sys
import threading
from contextlib import contextmanager
from zipimport import zipimporter

import pyimod01_archive

_archive, _lock = open(sys.executable, "rb"), threading.RLock()  # noqa: PTH123, SIM115 (It stays open.)


@contextmanager
def _kept_open(path, mode):
    with _lock:
        yield _archive


pyimod01_archive.open = _kept_open

# As the first to be asked, it would look on the disk for every package.
sys.path_hooks.remove(zipimporter)
sys.path_hooks.append(zipimporter)
