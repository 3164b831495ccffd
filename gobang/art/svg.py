"""Drawing a scene as a flat SVG diagram."""

from __future__ import annotations

from html import escape
from typing import NamedTuple, Sequence

from gobang.art.scene import Layout, Scene
from gobang.art.theme import LIGHT_WOOD, RED
from gobang.model.board import Colour
from gobang.model.text import printable


class Colours(NamedTuple):
    """The colours of an SVG diagram: its board, its lines and coordinates, and the two sides' stones."""

    board: str
    ink: str
    black: str
    white: str


WOOD = Colours(LIGHT_WOOD.board, LIGHT_WOOD.ink, "#1b1c1e", "#fbfaf5")
INK = Colours("#fff", "#000", "#000", "#fff")


def diagram(
    scene: Scene, side: int, coordinates: bool = False, colours: Colours = WOOD, comment: Sequence[str] = ()
) -> str:
    """Return the SVG of the stones, their numbers, the labels, a five and the forbidden points.

    The board is about `side` pixels square, and the lines of `comment` stand under it.
    """
    layout = Layout.fit(scene.size, side, coordinates)
    font_size = layout.side // 36
    line_height = round(1.4 * font_size)
    height = layout.side + (line_height * (len(comment) + 1) if comment else 0)
    grid = "".join("M{} {}L{} {}".format(*line) for line in layout.lines())
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{layout.side}" height="{height}" '
        f'viewBox="0 0 {layout.side} {height}" font-family="sans-serif" text-anchor="middle">',
        f'<rect width="100%" height="100%" fill="{colours.board}"/>',
        f'<path d="{grid}" stroke="{colours.ink}" shape-rendering="crispEdges"/>',
    ]

    def write(x: int, y: int, text: str, colour: str, share: float) -> None:
        """Add text that is centred on a pixel, and whose font size is this share of a cell."""
        size = round(layout.cell * share)
        baseline = y + 0.36 * size
        parts.append(
            f'<text x="{x}" y="{baseline:.0f}" font-size="{size}" fill="{colour}">{escape(printable(text))}</text>'
        )

    for x, y in map(layout.pixel, layout.stars()):
        parts.append(f'<circle cx="{x}" cy="{y}" r="{layout.cell / 10:.1f}" fill="{colours.ink}"/>')
    if coordinates:
        for x, y, text in layout.coordinates():
            write(x, y, text, colours.ink, 0.46)
    for point, colour in scene.stones.items():
        x, y = layout.pixel(point)
        fill = colours.black if colour is Colour.BLACK else colours.white
        edge = f'stroke="{RED}" stroke-width="3"' if point in scene.five else f'stroke="{colours.black}"'
        parts.append(f'<circle cx="{x}" cy="{y}" r="{layout.stone / 2 - 1:.1f}" fill="{fill}" {edge}/>')
    for point in {**scene.stones, **scene.labels}:
        x, y = layout.pixel(point)
        text = scene.text_on(point)
        if point not in scene.stones:
            parts.append(f'<circle cx="{x}" cy="{y}" r="{layout.cell * 0.4:.1f}" fill="{colours.board}"/>')
        if text:
            ink = "#fff" if scene.stones.get(point) is Colour.BLACK else "#000"
            write(x, y, text, ink, 0.55 if len(text) < 3 else 0.42)
    for number, line in enumerate(comment, 1):
        place = f'x="{layout.margin}" y="{layout.side + number * line_height}" text-anchor="start"'
        parts.append(f'<text {place} font-size="{font_size}" fill="{colours.ink}">{escape(line)}</text>')
    for point in scene.forbidden:
        x, y = layout.pixel(point)
        arm = layout.cell // 4
        cross = f"M{x - arm} {y - arm}l{2 * arm} {2 * arm}M{x - arm} {y + arm}l{2 * arm} {-2 * arm}"
        parts.append(f'<path d="{cross}" stroke="{RED}" stroke-width="3"/>')
    return "".join([*parts, "</svg>"])
