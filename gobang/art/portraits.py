"""The portraits that a player can choose, the guest's silhouette, and the plus sign for a new player."""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.art.faces import DARK, SIDES, WHITE, cheeks, eyes, muzzle
from gobang.art.painter import Painter, arc

_SKIN = "#fbd3ae"
_HAIR = "#4a3226"
_GREY = "#d9dbe0"
_SILHOUETTE = "#8fa39b"


def portrait(name: str, side: int, background: str) -> bytes:
    """Return a PNG, `side` pixels square, of the portrait with this name."""
    painter = Painter(side, background)
    _PORTRAITS[name](painter)
    return painter.png()


def _smile(paint: Painter, y: float, radius: float = 9) -> None:
    paint.line(DARK, 2.6, *arc(50, y, radius, 30, 150))


def _person(head: Callable[[Painter], None], disc: str, paint: Painter, has_glasses: bool = False) -> None:
    """Paint a person's face on a coloured disc, which tells small portraits apart.

    `head` paints the head and its hair.
    """
    paint.oval(disc, 50, 50, 100)
    head(paint)
    eyes(paint, 58, 12, 7)
    cheeks(paint, 69, 19)
    _smile(paint, 67)
    if has_glasses:
        for side in SIDES:
            paint.line("#6b4a2f", 2.2, *arc(50 + side * 12, 58, 9.5, 0, 360))


def _head(paint: Painter) -> None:
    paint.oval(_SKIN, 50, 58, 62, 60)


def _girl(paint: Painter) -> None:
    for side in SIDES:
        paint.oval(_HAIR, 50 + side * 32, 30, 24)  # A bunch, then its ribbon.
        paint.oval("#e23b3b", 50 + side * 24, 34, 12)
    paint.oval(_HAIR, 50, 50, 68, 62)
    _head(paint)
    paint.polygon(_HAIR, *arc(50, 50, 30, 188, 352))  # The fringe.


def _boy(paint: Painter) -> None:
    paint.oval(_HAIR, 50, 47, 66, 56)
    _head(paint)
    paint.polygon(
        _HAIR, (21, 48), (28, 26), (44, 20), (50, 9), (56, 20), (72, 26), (79, 48), (64, 39), (56, 45), (44, 38)
    )


def _woman(paint: Painter) -> None:
    paint.oval(_HAIR, 50, 54, 76, 78)
    _head(paint)
    paint.polygon(_HAIR, (18, 56), (26, 28), (50, 20), (74, 28), (82, 56), (58, 34), (40, 46))


def _man(paint: Painter) -> None:
    paint.oval(DARK, 50, 44, 66, 54)
    _head(paint)
    paint.polygon(DARK, (22, 44), (30, 24), (70, 24), (78, 44), (66, 35), (36, 40))
    for side in SIDES:
        paint.line(DARK, 3, (50 + side * 7, 49), (50 + side * 18, 49))  # An eyebrow.


def _grandma(paint: Painter) -> None:
    paint.oval(_GREY, 50, 18, 26, 22)  # The bun.
    paint.oval(_GREY, 50, 50, 72, 60)
    _head(paint)
    paint.polygon(_GREY, (18, 52), (28, 28), (72, 28), (82, 52), (50, 36))


def _grandpa(paint: Painter) -> None:
    for side in SIDES:
        paint.oval(_GREY, 50 + side * 29, 48, 16, 26)
    paint.oval(WHITE, 50, 80, 34, 32)  # The beard.
    paint.oval(_SKIN, 50, 52, 60, 60)
    for side in SIDES:
        paint.line(WHITE, 4, (50 + side * 7, 45), (50 + side * 19, 45))  # An eyebrow.


def _cat(paint: Painter) -> None:
    for side in SIDES:
        paint.polygon("#8e9bb0", (50 + side * 10, 28), (50 + side * 38, 6), (50 + side * 42, 54))  # An ear.
        paint.polygon("#f9bcc4", (50 + side * 22, 28), (50 + side * 35, 17), (50 + side * 36, 40))
    paint.oval("#a4b1c6", 50, 60, 88, 70)
    for side in SIDES:
        for rise in (-5, 5):
            paint.line(DARK, 1.6, (50 + side * 26, 70 + rise / 2), (50 + side * 47, 70 + rise))  # A whisker.
    eyes(paint, 55, 17)
    muzzle(paint, 68, "#ee8496")


def _dog(paint: Painter) -> None:
    paint.oval("#e3b375", 50, 55, 74, 78)
    for side in SIDES:
        paint.line("#8a5630", 20, (50 + side * 31, 28), (50 + side * 39, 58))  # An ear.
    paint.oval("#fff0cf", 50, 73, 40, 32)  # The snout, then the tongue.
    paint.oval("#f0736a", 50, 82, 11, 14)
    eyes(paint, 50, 14)
    muzzle(paint, 67)


def _bear(paint: Painter) -> None:
    for side in SIDES:
        paint.oval("#a06a3c", 50 + side * 30, 25, 29)  # An ear.
        paint.oval("#e0b488", 50 + side * 30, 25, 15)
    paint.oval("#b57a46", 50, 58, 86, 76)  # The head, then the snout.
    paint.oval("#f2d6b0", 50, 72, 36, 28)
    eyes(paint, 52, 17)
    muzzle(paint, 67)


def _frog(paint: Painter) -> None:
    paint.oval("#4fb55e", 50, 63, 94, 62)
    for side in SIDES:
        paint.oval("#4fb55e", 50 + side * 23, 32, 36)  # The bulge of an eye.
        paint.oval(WHITE, 50 + side * 23, 32, 25)
    eyes(paint, 33, 22, 12)
    cheeks(paint, 64, 33)
    _smile(paint, 52, 25)


def _pig(paint: Painter) -> None:
    for side in SIDES:
        paint.polygon("#ee8fa3", (50 + side * 12, 26), (50 + side * 42, 10), (50 + side * 40, 46))  # An ear.
    paint.oval("#f9b9c6", 50, 58, 88, 76)  # The head, then the snout.
    paint.oval("#ee8fa3", 50, 69, 34, 25)
    for side in SIDES:
        paint.oval("#a04a5e", 50 + side * 6, 69, 5, 9)  # A nostril.
    eyes(paint, 50, 19)


def _chick(paint: Painter) -> None:
    for lean in (-9, 0, 9):
        paint.line("#f2b619", 6, (50, 24), (50 + lean, 8))  # A feather of the tuft.
    paint.oval("#f2b619", 50, 58, 84, 78)
    paint.oval("#ffdf52", 50, 57, 80, 73)
    eyes(paint, 52, 16)
    cheeks(paint, 66, 26)
    paint.polygon("#f0791e", (40, 64), (50, 57), (60, 64), (50, 73))  # The beak.


def _penguin(paint: Painter) -> None:
    paint.oval("#33415c", 50, 54, 88, 86)
    for side in SIDES:
        paint.oval(WHITE, 50 + side * 15, 58, 42, 56)
    eyes(paint, 52, 15)
    cheeks(paint, 68, 24)
    paint.polygon("#f7a823", (40, 63), (50, 58), (60, 63), (50, 74))  # The beak.


def _tiger(paint: Painter) -> None:
    for side in SIDES:
        paint.oval("#e07a18", 50 + side * 31, 24, 27)  # An ear.
        paint.oval(WHITE, 50 + side * 31, 24, 13)
    paint.oval("#f59a2c", 50, 58, 90, 78)
    for y, reach in ((27, 8), (35, 11)):
        paint.line(DARK, 3.5, (50 - reach, y), (50 + reach, y))  # The stripes of the forehead, then of the cheeks.
    paint.line(DARK, 3.5, (50, 23), (50, 41))
    for side in SIDES:
        for y in (56, 66):
            paint.line(DARK, 3.5, (50 + side * 42, y), (50 + side * 32, y + 1))
    paint.oval(WHITE, 50, 75, 40, 28)
    eyes(paint, 53, 17)
    muzzle(paint, 69, "#e2606f")


def _robot(paint: Painter) -> None:
    paint.line("#7c8ca3", 4, (50, 26), (50, 12))  # The aerial.
    paint.oval("#e23b3b", 50, 10, 14)
    paint.box("#e2a13b", 4, 48, 96, 68)  # The ears, the head and its screen.
    paint.box("#a9b8cf", 13, 25, 87, 92)
    paint.box("#23324a", 21, 36, 79, 82)
    for side in SIDES:
        paint.oval("#6ff0ff", 50 + side * 14, 53, 13)
    paint.line("#6ff0ff", 3.5, *arc(50, 61, 13, 35, 145))


def _dragon(paint: Painter) -> None:
    for side in SIDES:
        paint.polygon("#ffd23f", (50 + side * 12, 30), (50 + side * 33, 2), (50 + side * 30, 36))  # A horn.
        paint.polygon("#b82a22", (50 + side * 30, 38), (50 + side * 50, 36), (50 + side * 36, 62))  # An ear.
    paint.oval("#e2453a", 50, 56, 78, 72)
    paint.oval("#ffc9a0", 50, 74, 54, 36)  # The snout.
    for side in SIDES:
        paint.oval("#b82a22", 50 + side * 8, 67, 6)  # A nostril.
    eyes(paint, 47, 16, 11)
    _smile(paint, 70, 13)


def _guest(paint: Painter) -> None:
    paint.oval(_SILHOUETTE, 50, 34, 42)
    paint.polygon(_SILHOUETTE, *arc(50, 94, 36, 180, 360))


def _new(paint: Painter) -> None:
    paint.oval("#178a48", 50, 50, 80)
    paint.line(WHITE, 10, (30, 50), (70, 50))
    paint.line(WHITE, 10, (50, 30), (50, 70))


_PORTRAITS: dict[str, Callable[[Painter], None]] = {
    "girl": partial(_person, _girl, "#f7a6c0"),
    "boy": partial(_person, _boy, "#7cc4f2"),
    "woman": partial(_person, _woman, "#f2a65a"),
    "man": partial(_person, _man, "#6fcf9a"),
    "grandma": partial(_person, _grandma, "#a98be0", has_glasses=True),
    "grandpa": partial(_person, _grandpa, "#4f8fb8", has_glasses=True),
    "cat": _cat,
    "dog": _dog,
    "bear": _bear,
    "frog": _frog,
    "pig": _pig,
    "chick": _chick,
    "penguin": _penguin,
    "tiger": _tiger,
    "robot": _robot,
    "dragon": _dragon,
    "guest": _guest,
    "new": _new,
}
