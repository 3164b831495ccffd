"""A headline on the board, where it hides the least."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from gobang.art import stones
from gobang.art.scene import Layout, Scene
from gobang.controller.shell.display import Headline, Tone
from gobang.model.text import shortened
from gobang.view.style import Style

TAG = "headline"


def free_band(scene: Scene, layout: Layout, height: int) -> int | None:
    """The top of a band of the board that leaves the five, the last move and the marks in sight, and most stones."""
    inset = layout.margin + layout.cell // 5
    highest, lowest = inset, layout.side - inset - height
    reach = layout.cell // 2
    vital = {*scene.five, *scene.marked, *scene.badges, *filter(None, [scene.last])}

    def hidden(top: int) -> set[object]:
        return {
            point for point in [*scene.stones, *vital] if top - reach < layout.pixel(point)[1] < top + height + reach
        }

    bands = [
        top for top in (lowest, highest, (highest + lowest) // 2, 0, layout.side - height) if not hidden(top) & vital
    ]
    return min(bands[:2], key=lambda top: len(hidden(top)), default=None)


def draw_headline(
    canvas: tk.Canvas,
    style: Style,
    picture: Callable[..., tk.PhotoImage],
    headline: Headline,
    scene: Scene,
    layout: Layout,
    origin: tuple[int, int],
) -> None:
    theme, unit = style.theme, layout.side / 100
    height = round(unit * (17 if headline.detail else 12))
    band = free_band(scene, layout, height)
    if band is None:
        return
    middle, top = origin[0] + layout.side // 2, origin[1] + band
    lines = [(shortened(headline.title, 28), 7.5, 6.2, theme.text if headline.tone is Tone.BAD else theme.accent)]
    lines += [(shortened(headline.detail, 48), 3.7, 13, theme.text)] if headline.detail else []
    for index, (text, size, down, colour) in enumerate(lines):
        font = style.pixel_font(unit * size, bold=index == 0)
        item = canvas.create_text(middle, top + unit * down, text=text, fill=colour, font=font, tags=(TAG, "words"))
        left, _, right, _ = canvas.bbox(item)
        if right - left > unit * 76:
            canvas.itemconfigure(item, font=style.pixel_font(unit * size * unit * 74 / (right - left), bold=index == 0))
    left, _, right, _ = canvas.bbox(TAG)
    half, radius = max(round(unit * 25), (right - left) // 2 + round(unit * 4)), round(unit * 3)
    left, right, bottom = middle - half, middle + half, top + height
    disc = picture(stones.ring, theme.table, 2 * radius + 1, radius + 1)
    for x in (left + radius, right - radius - 1):
        for y in (top + radius, bottom - radius - 1):
            canvas.create_image(x, y, image=disc, tags=TAG)
    for box in ((left + radius, top, right - radius, bottom), (left, top + radius, right, bottom - radius)):
        canvas.create_rectangle(box, fill=theme.table, width=0, tags=TAG)
    canvas.tag_raise("words")
