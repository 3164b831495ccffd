"""Makes PyInstaller pack the .exe's files with Zopfli, whose output any zlib reads, and which is some 4% smaller."""

from __future__ import annotations

import zlib
from types import SimpleNamespace

import zopfli.zlib
from PyInstaller.archive import writers


class _Compressor:
    """A stand-in for zlib's compressor of streams, which gathers the whole file first."""

    def __init__(self, level: int) -> None:
        self._data = bytearray()

    def compress(self, data: bytes) -> bytes:
        self._data += data
        return b""

    def flush(self) -> bytes:
        return zopfli.zlib.compress(bytes(self._data), numiterations=1)


def use_zopfli() -> None:
    """Use Zopfli for whole files from now on. The Python modules stay with zlib, since they would take minutes."""
    writers.zlib = SimpleNamespace(compress=zlib.compress, compressobj=_Compressor)
