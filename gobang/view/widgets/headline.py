"""Drawing a headline on the board, where it hides the least."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from gobang.art import stones
from gobang.art.scene import Layout, Scene
from gobang.controller.shell.display import Headline, Tone
from gobang.model.text import shortened
from gobang.view.style import Style

TAG = "headline"
_LONGEST_TITLE = 28
_LONGEST_DETAIL = 48
# In hundredths of the board's side: a line that is wider than the first is shrunk to the second.
_WIDEST_LINE = 76
_SHRUNK_LINE = 74


def free_band(scene: Scene, layout: Layout, height: int) -> int | None:
    """Return the top pixel of a strip across the board, `height` high, for a headline, or None if there is none.

    The strip never hides the five, the last move or a mark. Of the first two places that qualify, the one that hides
    fewer stones is taken.
    """
    inset = layout.margin + layout.cell // 5
    highest = inset
    lowest = layout.side - inset - height
    reach = layout.cell // 2
    vital = {*scene.five, *scene.marked, *scene.badges}
    if scene.last:
        vital.add(scene.last)
    points = [*scene.stones, *vital]

    def hidden(top: int) -> set[object]:
        return {point for point in points if top - reach < layout.pixel(point)[1] < top + height + reach}

    candidates = (lowest, highest, (highest + lowest) // 2, 0, layout.side - height)
    bands = [top for top in candidates if not hidden(top) & vital]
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
    """Draw a headline on a rounded box over the board, unless every place would hide something that matters."""
    theme = style.theme
    unit = layout.side / 100
    height = round(unit * (17 if headline.detail else 12))
    band = free_band(scene, layout, height)
    if band is None:
        return
    middle = origin[0] + layout.side // 2
    top = origin[1] + band
    title_colour = theme.text if headline.tone is Tone.BAD else theme.accent
    lines = [(shortened(headline.title, _LONGEST_TITLE), 7.5, 6.2, title_colour)]
    if headline.detail:
        lines.append((shortened(headline.detail, _LONGEST_DETAIL), 3.7, 13, theme.text))
    for index, (text, size, down, colour) in enumerate(lines):
        is_title = index == 0
        font = style.pixel_font(unit * size, bold=is_title)
        item = canvas.create_text(middle, top + unit * down, text=text, fill=colour, font=font, tags=(TAG, "words"))
        left, _, right, _ = canvas.bbox(item)
        if right - left > unit * _WIDEST_LINE:
            pixels = unit * size * unit * _SHRUNK_LINE / (right - left)
            canvas.itemconfigure(item, font=style.pixel_font(pixels, bold=is_title))
    left, _, right, _ = canvas.bbox(TAG)
    half = max(round(unit * 25), (right - left) // 2 + round(unit * 4))
    radius = round(unit * 3)
    left = middle - half
    right = middle + half
    bottom = top + height
    disc = picture(stones.ring, theme.table, 2 * radius + 1, radius + 1)
    for x in (left + radius, right - radius - 1):
        for y in (top + radius, bottom - radius - 1):
            canvas.create_image(x, y, image=disc, tags=TAG)
    for box in ((left + radius, top, right - radius, bottom), (left, top + radius, right, bottom - radius)):
        canvas.create_rectangle(box, fill=theme.table, width=0, tags=TAG)
    canvas.tag_raise("words")
