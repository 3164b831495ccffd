"""Makes PyInstaller pack the .exe's files with Zopfli, whose output any zlib reads, and which is some 4% smaller."""

from __future__ import annotations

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
        return _compress(bytes(self._data))


def _compress(data: bytes, level: int = 0) -> bytes:
    return zopfli.zlib.compress(data, numiterations=1)


def use_zopfli() -> None:
    """Use Zopfli for all that PyInstaller packs from now on."""
    writers.zlib = SimpleNamespace(compress=_compress, compressobj=_Compressor)
