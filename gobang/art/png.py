"""A PNG writer for 8-bit RGBA and palette images."""

from __future__ import annotations

import struct
import zlib
from typing import Sequence

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_PALETTE_TYPE = 3
_RGBA_TYPE = 6
_NO_FILTER = b"\0"  # The byte that starts each row.


def encode(width: int, rows: Sequence[bytes], palette: bytes = b"", level: int = 1) -> bytes:
    """Return a PNG of these rows, compressed at zlib's `level`.

    A row holds four bytes a pixel, as RGBA. With a `palette` of RGB triples it holds one, an index into the palette.
    """
    colour_type = _PALETTE_TYPE if palette else _RGBA_TYPE
    header = struct.pack(">IIBBBBB", width, len(rows), _BIT_DEPTH, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(_NO_FILTER + row for row in rows), level)
    colours = _chunk(b"PLTE", palette) if palette else b""
    return _SIGNATURE + _chunk(b"IHDR", header) + colours + _chunk(b"IDAT", pixels) + _chunk(b"IEND", b"")


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
