"""Drawing a scene as a picture, for a handout or a chat."""

from __future__ import annotations

import math
from typing import Callable, Sequence

from gobang.art import lettering, stones
from gobang.art.raster import Raster
from gobang.art.scene import Layout, Scene
from gobang.art.theme import BLACK, LIGHT_WOOD, RED, WHITE, rgb
from gobang.model.board import Colour

SIDE = 720  # The picture is about this many pixels wide.
# A function that returns a line of text in a font of some pixels, as a mask for `Raster.stencil`.
Typesetter = Callable[[str, int], Sequence[bytes]]
_FONT_SIZE = 20
_LINE_HEIGHT = 28
_SHAPES = {  # The outline of each mark, measured in the radius of a stone.
    "△": [(0, -0.62), (0.54, 0.31), (-0.54, 0.31), (0, -0.62)],
    "□": [(-0.42, -0.42), (0.42, -0.42), (0.42, 0.42), (-0.42, 0.42), (-0.42, -0.42)],
    "○": [(0.48 * math.cos(step * math.pi / 8), 0.48 * math.sin(step * math.pi / 8)) for step in range(17)],
    "×": [(-0.4, -0.4), (0.4, 0.4), (0, 0), (-0.4, 0.4), (0.4, -0.4)],
}


def picture(scene: Scene, comment: Sequence[str], typeset: Typesetter) -> list[bytes]:
    """Return the RGBA rows of the board with its coordinates, numbers, labels and five, over the lines of `comment`.

    Numbers, capitals and marks are drawn with a pen, and any other text by `typeset`.
    """
    layout = Layout.fit(scene.size, SIDE, coordinates=True)
    cell = layout.cell
    theme = LIGHT_WOOD
    height = layout.side + (_LINE_HEIGHT * (len(comment) + 1) if comment else 0)
    canvas = Raster([bytearray((rgb(theme.board) + b"\xff") * layout.side) for _ in range(height)])
    canvas.stroke(layout.lines(), theme.ink, 1)
    dots = [(x, y, x, y) for x, y in map(layout.pixel, layout.stars())]  # A line of no length is a dot.
    canvas.stroke(dots, theme.ink, cell * 0.2)
    for x, y, text in layout.coordinates():
        canvas.stroke(lettering.segments(text, x, y, cell * 0.27), theme.ink, 1.4)
    pictures = {colour: stones.stone_rows(colour, layout.stone) for colour in Colour}
    for point in {**scene.stones, **scene.labels}:
        x, y = layout.pixel(point)
        colour = scene.stones.get(point)
        if colour:
            canvas.paste(pictures[colour], x, y)
        else:
            canvas.stroke([(x, y, x, y)], theme.board, cell * 0.8)
        if point in scene.five:
            canvas.paste(stones.ring_rows(RED, layout.stone + 1, cell * 0.11), x, y)
        _write(canvas, scene.text_on(point), x, y, cell, WHITE if colour is Colour.BLACK else BLACK, typeset)
    for index, line in enumerate(comment):
        canvas.stencil(typeset(line, _FONT_SIZE), layout.margin, layout.side + index * _LINE_HEIGHT, theme.ink)
    return list(map(bytes, canvas.rows))


def _write(canvas: Raster, text: str, x: int, y: int, cell: int, ink: str, typeset: Typesetter) -> None:
    """Write a number or a label, centred on a pixel."""
    height = cell * (0.36 if len(text) < 3 else 0.28)
    if text in _SHAPES:
        corners = [(x + across * cell / 2, y + down * cell / 2) for across, down in _SHAPES[text]]
        canvas.stroke([(*start, *end) for start, end in zip(corners, corners[1:])], ink, 1.9)
    elif lettering.can_draw(text):
        canvas.stroke(lettering.segments(text, x, y, height), ink, 1.9)
    else:
        mask = typeset(text, round(1.4 * height))
        canvas.stencil(mask, x - len(mask[0]) // 2, y - len(mask) // 2, ink)
