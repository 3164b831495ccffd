"""Small PNG pictures: the icons of buttons and messages, medals, badges, and positions in miniature."""

from __future__ import annotations

from typing import Callable, Sequence

from gobang.art import lettering
from gobang.art.painter import Painter, arc, star
from gobang.art.stones import stone_tints
from gobang.art.theme import GREEN, PRIZE_THEMES, WHITE, mix
from gobang.model.board import Colour, Move, Point, Stones

_METALS = ("#f4c542", "#cfd6de", "#d89459")  # Gold, silver and bronze.
_UNSOLVED = "#3f7fc4"
STAR_COLOUR = "#f2b619"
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
    """Return a PNG of a number on a disc, above the stars that it has earned. `subject` is the number and the stars."""
    number, stars = subject
    paint = Painter(side, background)
    middle = 35 if stars else 50
    paint.oval(GREEN if stars else _UNSOLVED, 50, middle, 70)
    height = 30 if number < 100 else 22
    for x0, y0, x1, y1 in lettering.segments(str(number), 50, middle, height):
        paint.line(WHITE, 5.5, (x0, y0), (x1, y1))
    for index in range(stars):
        paint.polygon(STAR_COLOUR, *star(50 + 33 * (index - (stars - 1) / 2), 82, 18))
    return paint.png()


def milestone(subject: tuple[tuple[tuple[Point, Colour], ...], bool], side: int, background: str) -> bytes:
    """Return a PNG of a few stones on a wooden disc. `subject` is the stones, and whether the disc has a tick."""
    stones, has_tick = subject
    paint = Painter(side, background)
    paint.oval("#8a6326", 50, 50, 100)
    paint.oval("#d9ae68", 50, 50, 93)
    _paint_stones(paint, dict(stones), width=82, least_cells=5)
    if has_tick:
        paint.oval(GREEN, 80, 80, 40)
        paint.line(WHITE, 5.5, (71, 81), (78, 87), (89, 73))
    return paint.png()


def stones_sample(stone_set: str, side: int, background: str) -> bytes:
    """Return a PNG of a dark and a light stone of a set."""
    paint = Painter(side, background)
    paint.oval("#d9ae68", 50, 50, 100)
    for colour, x, y in ((Colour.BLACK, 35, 40), (Colour.WHITE, 65, 60)):
        tints = stone_tints(colour, stone_set)
        body, highlight = (50, 140) if colour is Colour.BLACK else (232, 255)
        paint.oval("#" + tints[body].hex(), x, y, 48)
        paint.oval("#" + tints[highlight].hex(), x - 8, y - 8, 15)
    return paint.png()


def board_sample(theme_name: str, side: int, background: str) -> bytes:
    """Return a PNG of a corner of a theme's board."""
    theme = PRIZE_THEMES[theme_name]
    paint = Painter(side, theme.board)
    for at in (20, 50, 80):
        paint.line(theme.ink, 2, (at, 0), (at, 100))
        paint.line(theme.ink, 2, (0, at), (100, at))
    paint.oval("#1b1b1b", 50, 50, 28)
    paint.oval(WHITE, 80, 20, 28)
    return paint.png()


def miniature(stones: Stones, wood: str, side: int) -> bytes:
    """Return a PNG of the stones alone, without a grid, cropped to the part of the board where they lie."""
    paint = Painter(side, wood)
    _paint_stones(paint, stones, width=100, least_cells=_MINIATURE_CELLS)
    return paint.png()


def _paint_stones(paint: Painter, stones: Stones, width: float, least_cells: int) -> None:
    columns = [point.x for point in stones] or [0]
    rows = [point.y for point in stones] or [0]
    cell = width / max(least_cells, max(columns) - min(columns) + 2, max(rows) - min(rows) + 2)
    middle_x = (max(columns) + min(columns)) / 2
    middle_y = (max(rows) + min(rows)) / 2
    for point, colour in stones.items():
        x = 50 + (point.x - middle_x) * cell
        y = 50 - (point.y - middle_y) * cell
        paint.oval(WHITE if colour is Colour.WHITE else "#1b1b1b", x, y, cell * 0.96)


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
