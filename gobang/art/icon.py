"""The program's icon: two stones on a corner of the board."""

from __future__ import annotations

import math
import struct

from gobang.art import png
from gobang.art.raster import Raster
from gobang.art.stones import stone_rows
from gobang.art.theme import LIGHT_WOOD, mix, rgb
from gobang.model.board import Colour

_LARGEST = 256  # The largest side in an .ico file, whose directory writes it as 0.
_ICO_HEADER_SIZE = 6
_ICO_ENTRY_SIZE = 16
_BITMAP_HEADER_SIZE = 40
_BITS_PER_PIXEL = 32


def icon_rows(side: int) -> list[bytes]:
    """Return the icon as rows of RGBA pixels, `side` pixels square."""
    near = round(side * 0.32)  # The two lines of the board, each way, lie at `near` and `far`.
    far = side - 1 - near
    corner_radius = side * 0.16
    line_reach = side // 80  # The pixels on each side of a line's middle one.
    on_line = [min(abs(at - near), abs(at - far)) <= line_reach for at in range(side)]
    into_corner = [max(0.0, abs(at + 0.5 - side / 2) - side / 2 + corner_radius) for at in range(side)]
    ink = rgb(LIGHT_WOOD.ink)
    rows = []
    for y in range(side):
        row = bytearray()
        wood = rgb(mix(LIGHT_WOOD.board, LIGHT_WOOD.grain, 0.7 * y / side))
        for x in range(side):
            depth = corner_radius + 0.5 - math.hypot(into_corner[x], into_corner[y])
            opacity = min(1.0, max(0.0, depth))
            row += ink if on_line[x] or on_line[y] else wood
            row.append(int(255 * opacity))
        rows.append(row)
    for colour, centre in ((Colour.BLACK, near), (Colour.WHITE, far)):
        Raster(rows).paste(stone_rows(colour, side * 0.48), centre, centre)
    return list(map(bytes, rows))


def icon_png(side: int) -> bytes:
    return png.encode(side, icon_rows(side), level=9)


def icon_file(sides: tuple[int, ...] = (16, 24, 32, 48, 64, 256)) -> bytes:
    """Return a Windows .ico file. Its small sizes are bitmaps, which Tk 8.6 can read, and the largest is a PNG."""
    images = [icon_png(side) if side == _LARGEST else _bitmap(side) for side in sides]
    directory = struct.pack("<HHH", 0, 1, len(sides))
    offset = _ICO_HEADER_SIZE + _ICO_ENTRY_SIZE * len(sides)
    for side, image in zip(sides, images):
        side_byte = side % _LARGEST
        directory += struct.pack("<BBBBHHII", side_byte, side_byte, 0, 0, 1, _BITS_PER_PIXEL, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def _bitmap(side: int) -> bytes:
    """Return the icon as an .ico file's bitmap: a header, BGRA rows from the bottom up, and an empty mask."""
    pixels = bytearray(b"".join(reversed(icon_rows(side))))
    pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
    mask = bytes((side + 31) // 32 * 4 * side)  # One bit a pixel, with each row padded to four bytes.
    height = 2 * side  # The header counts the rows of the mask too.
    header = struct.pack("<IiiHHIIiiII", _BITMAP_HEADER_SIZE, side, height, 1, _BITS_PER_PIXEL, 0, 0, 0, 0, 0, 0)
    return header + pixels + mask
