"""Drawing one point of a board: its stone, and the marks on it."""

from __future__ import annotations

import tkinter as tk
from typing import Callable, NamedTuple

from gobang.art import stones
from gobang.art.scene import Layout, Scene, Suggestion
from gobang.art.theme import RED, SIGN_COLOURS, SUGGESTION_COLOURS, WHITE, contrast
from gobang.model.board import Colour, Point
from gobang.view.style import Style

ON_TOP = "on_top"  # The tag of the items that the line through a five must not hide.
_LAST_ON_BLACK = "#ff6a5c"
_INKS = {Colour.BLACK: WHITE, Colour.WHITE: "#1b1b1b"}  # The colour of text on a stone.
_LEAST_CONTRAST = 1.3  # A stone with less contrast than this would melt into the board, so it gets an outline.
_STROKES = {  # The lines of the tick and the cross, measured in the radius of their badge.
    "right": [[(-0.5, 0.0), (-0.1, 0.4), (0.5, -0.35)]],
    "wrong": [[(-0.4, -0.4), (0.4, 0.4)], [(-0.4, 0.4), (0.4, -0.4)]],
}


class Look(NamedTuple):
    """A description of all that is drawn on one point. A point is redrawn only when this changes."""

    colour: Colour | None
    last: bool
    preset: bool
    forbidden: bool
    marked: bool
    text: str
    pointer: bool
    badge: str
    suggestion: Suggestion | None
    imagined: bool
    danger: bool
    awaiting: Colour | None  # The colour of a stone that waits here to be confirmed.


def looks(scene: Scene) -> dict[Point, Look]:
    """Return the look of every point of a scene that has something drawn on it."""
    marks = [*scene.forbidden, *scene.marked, *scene.labels, *scene.badges, *scene.suggestions]
    marks += filter(None, (scene.pointer, scene.chosen))
    return {
        point: Look(
            scene.stones.get(point),
            point == scene.last,
            point in scene.preset,
            point in scene.forbidden,
            point in scene.marked,
            scene.text_on(point),
            point == scene.pointer,
            scene.badges.get(point, ""),
            scene.suggestions.get(point),
            point in scene.imagined,
            point in scene.dangers,
            scene.to_place if point == scene.chosen else None,
        )
        for point in [*scene.stones, *marks]
    }


class PointDrawing:
    """The canvas items that show one point's look. Making an instance draws them, centred on `pixel`."""

    def __init__(
        self,
        canvas: tk.Canvas,
        style: Style,
        picture: Callable[..., tk.PhotoImage],
        layout: Layout,
        pixel: tuple[int, int],
        look: Look,
    ) -> None:
        self.look = look
        self.items: list[int] = []
        self._canvas = canvas
        self._style = style
        self._picture = picture
        self._layout = layout
        self._x, self._y = pixel
        cell = layout.cell
        theme = style.theme
        if look.colour:
            self._stone(look.colour)
        elif look.awaiting:
            self._ring(SUGGESTION_COLOURS["best"], cell * 1.24, cell)
            self._image(stones.stone, look.awaiting, layout.stone, style.stone_set)
            self._text("?", _INKS[look.awaiting], 0.62, bold=True)
        elif look.suggestion:
            self._ring(SUGGESTION_COLOURS[look.suggestion.kind], cell * 0.9, cell)
            self._text(look.suggestion.text, WHITE, 0.44 if len(look.suggestion.text) < 3 else 0.34, bold=True)
        elif look.text:
            self._ring(theme.board, cell * 0.8, cell)
            self._text(look.text, theme.ink, 0.52 if len(look.text) < 2 else 0.36, bold=True)
        if look.forbidden:
            for down in (-0.2, 0.2):
                self._line(theme.mark(RED, "#ffb0a6"), cell, [(-0.2, -down), (0.2, down)])
        if look.marked:
            colour = "#17a34f" if look.colour else theme.mark("#0a7d3b", "#8df5b2")
            self._ring(colour, cell * (1.06 if look.suggestion else 0.8), max(2.0, cell * 0.12))
        if look.danger:  # This ring is wider than a green one, so that colour alone does not tell them apart.
            self._ring(RED, cell * 1.04, max(3.0, cell * 0.14))
        if look.pointer:
            for x, y in ((0.5, 0.5), (0.5, -0.5), (-0.5, 0.5), (-0.5, -0.5)):
                self._line(theme.mark("#0b57d0", "#a8d4ff"), cell, [(x / 2, y), (x, y), (x, y / 2)])
        if look.badge:
            self._badge(look.badge)

    def _stone(self, colour: Colour) -> None:
        look = self.look
        layout = self._layout
        cell = self._layout.cell
        theme = self._style.theme
        is_black = colour is Colour.BLACK
        ink = _INKS[colour]
        red = _LAST_ON_BLACK if is_black else RED
        self._image(stones.stone, colour, layout.stone, self._style.stone_set)
        if look.imagined:
            self._ring(SUGGESTION_COLOURS["best"], layout.stone + 1, max(2.0, cell * 0.08))
        elif contrast(theme.board, "#1b1b1b" if is_black else "#f4f4f4") < _LEAST_CONTRAST:
            self._ring(theme.ink, layout.stone + 1, max(1.2, cell * 0.035))
        if look.preset:
            reach = round(cell * (0.29 if look.text else 0.2))
            box = self._x - reach, self._y - reach, self._x + reach, self._y + reach
            self.items.append(self._canvas.create_rectangle(box, outline=ink))
        if look.text:
            if look.last:
                self._ring(red, layout.stone, max(1.5, cell * (0.14 if self._style.is_large else 0.06)))
            self._text(look.text, ink, 0.46 if len(look.text) < 3 else 0.38, bold=look.last)
        elif look.last:
            self._ring(red, max(3.0, cell * (0.56 if self._style.is_large else 0.26)), cell)

    def _badge(self, sign: str) -> None:
        """Draw a disc with a sign on it: at the top right of a stone, or in the middle of an empty point."""
        cell = self._layout.cell
        before = len(self.items)
        if self.look.colour:
            self._x, self._y = self._x + round(cell * 0.36), self._y - round(cell * 0.36)
        self._ring(WHITE, cell * 0.72, cell)
        self._ring(SIGN_COLOURS[sign], cell * 0.64, cell)
        for stroke in _STROKES.get(sign, []):
            self._line(WHITE, cell * 0.32, stroke)
        if sign not in _STROKES:
            self._text(sign, WHITE, 0.4, bold=True)
        for item in self.items[before:]:
            self._canvas.itemconfigure(item, tags=ON_TOP)

    def _image(self, draw: Callable[..., bytes], *arguments: object) -> None:
        self.items.append(self._canvas.create_image(self._x, self._y, image=self._picture(draw, *arguments)))

    def _ring(self, colour: str, diameter: float, thickness: float) -> None:
        self._image(stones.ring, colour, diameter, thickness)

    def _text(self, text: str, colour: str, share: float, bold: bool) -> None:
        font = self._style.pixel_font(self._layout.cell * share, bold)
        self.items.append(self._canvas.create_text(self._x, self._y, text=text, fill=colour, font=font, tags=ON_TOP))

    def _line(self, colour: str, unit: float, spots: list[tuple[float, float]]) -> None:
        pixels = [(self._x + round(x * unit), self._y + round(y * unit)) for x, y in spots]
        width = max(2, self._layout.cell // 14)
        self.items.append(self._canvas.create_line(pixels, fill=colour, width=width, capstyle="round"))
