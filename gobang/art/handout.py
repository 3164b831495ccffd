"""Drawing a scene as a PNG picture, for a handout or a chat."""

from __future__ import annotations

from gobang.art import lettering, png, stones
from gobang.art.raster import Raster
from gobang.art.scene import Layout, Scene
from gobang.art.theme import BLACK, LIGHT_WOOD, RED, WHITE, rgb
from gobang.model.board import Colour

CELL = 44  # The pixels between two lines of the board.


def picture(scene: Scene) -> bytes:
    """Return a PNG of the board with its coordinates, its stones and their numbers, and rings round a five."""
    layout = Layout(scene.size, CELL, margin=round(CELL * 1.25))
    theme = LIGHT_WOOD
    board_pixel = rgb(theme.board) + b"\xff"
    canvas = Raster([bytearray(board_pixel * layout.side) for _ in range(layout.side)])
    canvas.stroke(layout.lines(), theme.ink, 1)
    dots = [(x, y, x, y) for x, y in map(layout.pixel, layout.stars())]  # A line of no length is a dot.
    canvas.stroke(dots, theme.ink, CELL * 0.2)
    for x, y, text in layout.coordinates():
        canvas.stroke(lettering.segments(text, x, y, CELL * 0.27), theme.ink, 1.4)
    pictures = {colour: stones.stone_rows(colour, layout.stone) for colour in Colour}
    for point, colour in scene.stones.items():
        x, y = layout.pixel(point)
        canvas.paste(pictures[colour], x, y)
        if point in scene.five:
            canvas.paste(stones.ring_rows(RED, layout.stone + 1, CELL * 0.11), x, y)
        number = str(scene.numbers.get(point, ""))
        height = CELL * (0.36 if len(number) < 3 else 0.28)
        ink = WHITE if colour is Colour.BLACK else BLACK
        canvas.stroke(lettering.segments(number, x, y, height), ink, 1.9)
    return png.encode(layout.side, list(map(bytes, canvas.rows)), level=6)
