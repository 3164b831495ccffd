"""Small PNG pictures: the icons of buttons and messages, medals, badges, and positions in miniature."""

from __future__ import annotations

from typing import Callable, Sequence

from gobang.art import lettering
from gobang.art.painter import Painter, arc, star
from gobang.art.theme import GREEN, WHITE, mix
from gobang.model.board import Colour, Move, Stones

_METALS = ("#f4c542", "#cfd6de", "#d89459")  # Gold, silver and bronze.
_NO_METAL = "#9fb0a8"
_MINIATURE_CELLS = 7  # A miniature is at least this many cells wide.


def symbol(name: str, ink: str, side: int, background: str) -> bytes:
    """Return a PNG, `side` pixels square, of the icon with this name. `ink` is its main colour."""
    painter = Painter(side, background)
    _SYMBOLS[name](painter, ink, background)
    return painter.png()


def medal(place: int, side: int, background: str) -> bytes:
    """Return a PNG of a medal that shows `place`. The first three are gold, silver and bronze, and have a ribbon."""
    paint = Painter(side, background)
    has_metal = place <= len(_METALS)
    metal = _METALS[place - 1] if has_metal else _NO_METAL
    if has_metal:
        paint.polygon("#c93a32", (30, 60), (12, 94), (27, 90), (36, 100), (52, 68))
        paint.polygon("#e2554b", (70, 60), (88, 94), (73, 90), (64, 100), (48, 68))
    for colour, width in ((mix(metal, "#000000", 0.3), 76), (mix(metal, WHITE, 0.4), 70), (metal, 59)):
        paint.oval(colour, 50, 50, width)
    for x0, y0, x1, y1 in lettering.segments(str(place), 50, 50, 32):
        paint.line(mix(metal, "#000000", 0.75), 6.5, (x0, y0), (x1, y1))
    return paint.png()


def badge(subject: tuple[int, int], side: int, background: str) -> bytes:
    """Return a PNG of a number on a disc, above three stars. `subject` is the number and the stars earned."""
    number, stars = subject
    paint = Painter(side, background)
    paint.oval(GREEN if stars else "#5f726b", 50, 35, 70)
    height = 30 if number < 100 else 22
    for x0, y0, x1, y1 in lettering.segments(str(number), 50, 35, height):
        paint.line(WHITE, 5.5, (x0, y0), (x1, y1))
    for index, (x, y) in enumerate(((17, 78), (50, 85), (83, 78))):
        colour = "#e9a81a" if index < stars else mix(background, "#808080", 0.45)
        paint.polygon(colour, *star(x, y, 18))
    return paint.png()


def miniature(stones: Stones, wood: str, side: int) -> bytes:
    """Return a PNG of the stones alone, without a grid, cropped to the part of the board where they lie."""
    paint = Painter(side, wood)
    columns = [point.x for point in stones] or [0]
    rows = [point.y for point in stones] or [0]
    cell = 100 / max(_MINIATURE_CELLS, max(columns) - min(columns) + 2, max(rows) - min(rows) + 2)
    middle_x = (max(columns) + min(columns)) / 2
    middle_y = (max(rows) + min(rows)) / 2
    for point, colour in stones.items():
        x = 50 + (point.x - middle_x) * cell
        y = 50 - (point.y - middle_y) * cell
        paint.oval(WHITE if colour is Colour.WHITE else "#1b1b1b", x, y, cell * 0.96)
    return paint.png()


def opening_picture(moves: Sequence[Move], side: int, background: str) -> bytes:
    """Return a PNG of these moves on a grid of five lines each way. Their coordinates run from 0 to 4."""
    paint = Painter(side, "#d9ae68")
    for at in range(12, 100, 19):
        paint.line("#7a5a26", 1.6, (at, 0), (at, 100))
        paint.line("#7a5a26", 1.6, (0, at), (100, at))
    for colour, (x, y) in moves:
        paint.oval(WHITE if colour is Colour.WHITE else "#1b1b1b", 12 + 19 * x, 88 - 19 * y, 19)
    return paint.png()


def _stones(paint: Painter, ink: str, background: str) -> None:
    paint.oval("#17181b", 32, 42, 62)
    paint.oval("#3d4046", 24, 32, 22, 18)
    paint.oval("#8f8a7e", 68, 60, 62)
    paint.oval("#e6e3da", 68, 60, 59)
    paint.oval(WHITE, 65, 56, 48)


def _classics(paint: Painter, ink: str, background: str) -> None:
    """Paint a play button."""
    paint.oval(ink, 50, 50, 92)
    paint.polygon(background, (39, 29), (74, 50), (39, 71))


def _learn(paint: Painter, ink: str, background: str) -> None:
    paint.polygon(ink, *star(50, 55, 51))


def _cup(paint: Painter, ink: str, background: str) -> None:
    for side in (-1, 1):
        paint.line(ink, 6, *arc(50 + side * 27, 31, 15, -90, -90 + side * 190))  # A handle.
    paint.polygon(ink, (23, 6), (77, 6), *arc(50, 38, 27, 0, 180))  # The bowl, then the stem and the foot.
    paint.box(ink, 45, 60, 55, 84)
    paint.line(ink, 11, (32, 88), (68, 88))
    paint.polygon(background, *star(50, 33, 15))


def _folder(paint: Painter, ink: str, background: str) -> None:
    paint.polygon(mix(ink, background, 0.35), (5, 14), (38, 14), (47, 25), (87, 25), (87, 86), (5, 86))
    paint.polygon(ink, (17, 39), (99, 39), (87, 86), (5, 86))


def _sliders(paint: Painter, ink: str, background: str) -> None:
    for y, knob in ((20, 68), (50, 32), (80, 58)):
        paint.line(ink, 7, (8, y), (92, y))
        paint.oval(ink, knob, y, 25)


def _forward(paint: Painter, ink: str, background: str) -> None:
    paint.polygon(ink, (25, 10), (88, 50), (25, 90))


def _backward(paint: Painter, ink: str, background: str) -> None:
    paint.polygon(ink, (75, 10), (12, 50), (75, 90))


def _tick(paint: Painter, ink: str, background: str) -> None:
    paint.oval(ink, 50, 50, 98)
    paint.line(WHITE, 12, (28, 52), (44, 68), (73, 35))


def _cross(paint: Painter, ink: str, background: str) -> None:
    paint.oval(ink, 50, 50, 98)
    paint.line(WHITE, 12, (33, 33), (67, 67))
    paint.line(WHITE, 12, (33, 67), (67, 33))


def _warning(paint: Painter, ink: str, background: str) -> None:
    corners = (50, 12), (92, 86), (8, 86)
    paint.polygon(ink, *corners)
    paint.line(ink, 14, *corners, corners[0])
    paint.line("#1b1b1b", 11, (50, 34), (50, 58))  # The exclamation mark.
    paint.oval("#1b1b1b", 50, 76, 13)


_SYMBOLS: dict[str, Callable[[Painter, str, str], None]] = {
    "stones": _stones,
    "classics": _classics,
    "learn": _learn,
    "cup": _cup,
    "folder": _folder,
    "sliders": _sliders,
    "forward": _forward,
    "backward": _backward,
    "tick": _tick,
    "cross": _cross,
    "warning": _warning,
}
