"""The faces of the computer's levels: a sprout, a rabbit, a panda, a fox, an owl, a lion and a two-coloured stone."""

from __future__ import annotations

from gobang.art.painter import Painter, arc

DARK = "#2b2320"
WHITE = "#fffdf8"
_BLUSH = "#f7a8a0"
_GOLD = "#ffd23f"
SIDES = (-1, 1)  # Left and right of the middle.


def face(level: int, side: int, background: str) -> bytes:
    """Return a PNG, `side` pixels square, of the face of a level. Levels count from 1."""
    painter = Painter(side, background)
    draw = _FACES[level - 1]
    draw(painter)
    return painter.png()


def eyes(paint: Painter, y: float, apart: float, size: float = 9) -> None:
    """Paint two eyes at height `y`, each `apart` from the middle."""
    for side in SIDES:
        paint.oval(DARK, 50 + side * apart, y, size, size * 1.15)
        paint.oval(WHITE, 50 + side * apart + size * 0.16, y - size * 0.22, size * 0.36)


def cheeks(paint: Painter, y: float, apart: float) -> None:
    """Paint two pink cheeks at height `y`, each `apart` from the middle."""
    for side in SIDES:
        paint.oval(_BLUSH, 50 + side * apart, y, 12, 8)


def muzzle(paint: Painter, y: float, nose: str = DARK) -> None:
    """Paint an animal's nose at height `y`, and its mouth below that."""
    for side in SIDES:
        paint.line(DARK, 2.2, *arc(50 + side * 5, y + 4, 5, 90 + side * 90, 90 - side * 60))
    paint.oval(nose, 50, y, 9, 6.5)


def _sprout(paint: Painter) -> None:
    paint.line("#3f9b48", 4.5, (50, 36), (50, 20))  # The stem, then two leaves.
    paint.polygon("#56b85a", *arc(30, 25, 21, -105, -5), *arc(45, 3, 21, 75, 175))
    paint.polygon("#6fcf66", *arc(72, 25, 23, -175, -70), *arc(57, 1, 23, 5, 110))
    paint.oval("#8fbf5c", 50, 65, 78, 68)  # The head, on its outline.
    paint.oval("#c6e898", 50, 64, 75, 64)
    eyes(paint, 61, 15)
    cheeks(paint, 72, 25)
    paint.polygon(DARK, *arc(50, 71, 9, 0, 180))  # The mouth, then the tongue.
    paint.oval("#f0736a", 50, 77, 9, 5)


def _rabbit(paint: Painter) -> None:
    for side in SIDES:
        for colour, width in (("#8f827b", 21.5), (WHITE, 17), ("#f9bcc4", 8)):
            paint.line(colour, width, (50 + side * 13, 42), (50 + side * 19, 11))  # An ear.
    paint.oval("#8f827b", 50, 66.5, 77.5, 65.5)  # The head, on its outline.
    paint.oval(WHITE, 50, 66.5, 73, 61)
    eyes(paint, 62, 15)
    cheeks(paint, 74, 25)
    muzzle(paint, 72, "#ee8496")


def _panda(paint: Painter) -> None:
    for side in SIDES:
        paint.oval("#8d9199", 50 + side * 30, 26, 31)  # An ear, on its outline.
        paint.oval("#26262b", 50 + side * 30, 26, 28)
    paint.oval("#8d9199", 50, 57.5, 89, 79)  # The head, on its outline.
    paint.oval(WHITE, 50, 57.5, 85, 75)
    for side in SIDES:
        paint.line("#34343a", 19, (50 + side * 16, 52), (50 + side * 20, 58))  # The patch round an eye.
        paint.oval(WHITE, 50 + side * 16, 53, 11)
    eyes(paint, 53, 15.5, 7)
    cheeks(paint, 74, 28)
    muzzle(paint, 69)


def _fox(paint: Painter) -> None:
    for side in SIDES:
        paint.polygon("#dd6c22", (50 + side * 8, 30), (50 + side * 39, 4), (50 + side * 41, 52))  # An ear.
        paint.polygon("#5c3426", (50 + side * 20, 30), (50 + side * 35, 15), (50 + side * 36, 42))
    paint.oval("#f58a36", 50, 54, 82, 62)  # The head, then the jaw.
    paint.polygon("#f58a36", (10, 48), (1, 64), *arc(50, 82, 13, 130, 50), (99, 64), (90, 48))
    for side in SIDES:
        cheek = [(46, 64), (32, 58), (19, 61), (9, 70), (0, 78), (0, 93), (8, 90)]
        paint.polygon("#fff4e2", *[(50 + side * x, y) for x, y in cheek])
        paint.line("#8c4518", 2.4, (50 + side * 11, 44), (50 + side * 23, 40))  # An eyebrow.
    eyes(paint, 53, 17, 8.5)
    muzzle(paint, 75)


def _owl(paint: Painter) -> None:
    for side in SIDES:
        paint.polygon("#7a62b8", (50 + side * 10, 22), (50 + side * 42, 6), (50 + side * 40, 48))  # An ear tuft.
    paint.oval("#9079cf", 50, 57, 88, 82)  # The head, then the breast.
    paint.oval("#cfc2f2", 50, 83, 48, 29)
    for side in SIDES:
        paint.oval("#46346f", 50 + side * 19, 50, 39)  # The rings of an eye.
        paint.oval(WHITE, 50 + side * 19, 50, 32)
        paint.oval("#f7b733", 50 + side * 17, 51, 21)
        paint.line("#9079cf", 2, *arc(50 + side * 7, 81, 5, 20, 160))  # A feather.
    eyes(paint, 51, 17, 13)
    paint.polygon("#f59b23", (43, 63), (50, 58), (57, 63), (50, 76))  # The beak.


def _lion(paint: Painter) -> None:
    for x, y in arc(50, 58, 30, 0, 360)[::2]:
        paint.oval("#b8561f", x, y, 25)  # The mane.
    for side in SIDES:
        paint.oval("#f6b94f", 50 + side * 24, 38, 16)  # An ear.
        paint.oval("#d9853a", 50 + side * 24, 38, 8)
    paint.oval("#f6b94f", 50, 60, 63, 60)  # The head, then the snout.
    paint.oval("#fff0cf", 50, 73, 32, 24)
    eyes(paint, 56, 13, 8)
    muzzle(paint, 68, "#7a3a1c")
    # The crown, on its outline, and its jewel.
    paint.polygon("#a87400", (31, 35), (26, 5), (40, 16), (50, 0), (60, 16), (74, 5), (69, 35))
    paint.polygon(_GOLD, (33, 33), (29, 10), (40.5, 19), (50, 4), (59.5, 19), (71, 10), (67, 33))
    paint.oval("#e23b3b", 50, 24, 7)


def _even_match(paint: Painter) -> None:
    """Paint the face of the Even match: a stone that is half black and half white."""
    paint.oval("#8d9199", 50, 52, 92)
    paint.oval(WHITE, 50, 52, 87)
    paint.polygon("#2f3036", *arc(50, 52, 44, 90, 180), *arc(50, 52, 44, 180, 270))
    for side, ink, paper in ((-1, WHITE, "#2f3036"), (1, DARK, WHITE)):
        paint.oval(ink, 50 + side * 17, 44, 11, 13)  # An eye.
        paint.oval(paper, 52 + side * 17, 41, 4)
        paint.line(ink, 3.5, *arc(50, 56, 17, 90 - side * 8, 90 - side * 65))  # Half of the smile.
    cheeks(paint, 60, 29)


_FACES = (_sprout, _rabbit, _panda, _fox, _owl, _lion, _even_match)
