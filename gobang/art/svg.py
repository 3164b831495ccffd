"""Drawing a scene as a flat SVG diagram."""

from __future__ import annotations

from typing import NamedTuple

from gobang.art.scene import Layout, Scene
from gobang.art.theme import LIGHT_WOOD, RED
from gobang.model.board import Colour


class Colours(NamedTuple):
    """The colours of an SVG diagram: its board, its lines and coordinates, and the two sides' stones."""

    board: str
    ink: str
    black: str
    white: str


WOOD = Colours(LIGHT_WOOD.board, LIGHT_WOOD.ink, "#1b1c1e", "#fbfaf5")
INK = Colours("#fff", "#000", "#000", "#fff")


def diagram(scene: Scene, side: int, coordinates: bool = False, colours: Colours = WOOD) -> str:
    """Return the SVG, about `side` pixels square, of the stones, their numbers, a five and the forbidden points."""
    layout = Layout.fit(scene.size, side, coordinates)
    grid = "".join("M{} {}L{} {}".format(*line) for line in layout.lines())
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{layout.side}" height="{layout.side}" '
        f'viewBox="0 0 {layout.side} {layout.side}" font-family="sans-serif" text-anchor="middle">',
        f'<rect width="100%" height="100%" fill="{colours.board}"/>',
        f'<path d="{grid}" stroke="{colours.ink}" shape-rendering="crispEdges"/>',
    ]

    def write(x: int, y: int, text: object, colour: str, share: float) -> None:
        """Add text that is centred on a pixel, and whose font size is this share of a cell."""
        size = round(layout.cell * share)
        baseline = y + 0.36 * size
        parts.append(f'<text x="{x}" y="{baseline:.0f}" font-size="{size}" fill="{colour}">{text}</text>')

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
        if point in scene.numbers:
            number = scene.numbers[point]
            ink = "#fff" if colour is Colour.BLACK else "#000"
            share = 0.55 if number < 100 else 0.42
            write(x, y, number, ink, share)
    for point in scene.forbidden:
        x, y = layout.pixel(point)
        arm = layout.cell // 4
        cross = f"M{x - arm} {y - arm}l{2 * arm} {2 * arm}M{x - arm} {y + arm}l{2 * arm} {-2 * arm}"
        parts.append(f'<path d="{cross}" stroke="{RED}" stroke-width="3"/>')
    return "".join([*parts, "</svg>"])
