"""The colours of the board and of the window round it, as `#rrggbb`."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

BLACK = "#000000"
WHITE = "#ffffff"
RED = "#d9261c"
GREEN = "#178a48"
AMBER = "#f0a020"
VIOLET = "#8a4fd6"
# The colour behind each white sign that judges a move.
_SLATE = "#55657a"
SIGN_COLOURS = {"??": RED, "?!": VIOLET, "?": "#b86a00", "*": _SLATE, "…": _SLATE, "right": GREEN, "wrong": RED}
SUGGESTION_COLOURS = {"best": "#0b57d0", "other": "#52708f", "won": GREEN, "lost": RED}

_MIN_MARK_CONTRAST = 2.5
_LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722)  # The weights of red, green and blue.


class Theme(NamedTuple):
    """One colour scheme, for the board and for the panels, controls and text round it."""

    board: str
    grain: str  # The wood's grain, or the same as `board` for a plain surface.
    ink: str  # The board's lines and coordinates.
    table: str  # The window's background.
    panel: str
    control: str
    text: str
    quiet: str  # Text of lesser importance.
    accent: str
    on_accent: str  # Text on the accent colour.

    def mark(self, dark: str, light: str) -> str:
        """Return whichever of two shades stands out more from the board, or the ink if neither does so enough."""
        best = max(dark, light, key=lambda colour: contrast(colour, self.board))
        return best if contrast(best, self.board) >= _MIN_MARK_CONTRAST else self.ink

    def strengthened(self) -> Theme:
        """Return this theme with all its text and lines in pure black or white, for weak eyes."""
        text, ink = (max(BLACK, WHITE, key=partial(contrast, behind)) for behind in (self.panel, self.board))
        return self._replace(text=text, quiet=text, ink=ink)


_COLOURS = {  # Each theme's colours, in the order of the fields of `Theme`.
    "light": "#ecc584 #c4924c #3f2a10 #1f2a27 #2b3a36 #3f544d #f3eee2 #aebbb2 #ebbf6c #261c0a",
    "dark": "#8d5b38 #573219 #fbebd0 #17120f #2a211b #45362b #f3e9dc #bfad9b #e2a565 #21140a",
    "paper": "#f7f2e4 #e9e1cc #2e2b28 #ddd6c5 #f1ecde #c8bc9f #26231f #4a4439 #a32f22 #fff8ec",
    "contrast": "#ffe94a #ffe94a #000000 #000000 #1c1c1c #3a3a3a #ffffff #e6e6e6 #ffe94a #000000",
}
_PRIZE_COLOURS = {
    "meadow": "#b5dc8c #8cc063 #24420f #1b2a1c #283c29 #3b5a3b #f1f6e6 #b2c7a8 #f3d55b #262005",
    "sea": "#9ed8ea #6fbbd8 #0d3550 #10222f #1a3345 #2a4f69 #eaf6fb #a7c3d2 #ffc46b #2a1a02",
    "blossom": "#f7c9d6 #eea5bc #5a1f33 #2d1b24 #402733 #5e3a4b #fdeff3 #d6b3c0 #ffb3c8 #33101c",
}
PRIZE_THEMES = {name: Theme(*colours.split()) for name, colours in _PRIZE_COLOURS.items()}  # Stars win these.
THEMES = {name: Theme(*colours.split()) for name, colours in _COLOURS.items()}
LIGHT_WOOD = THEMES["light"]
CUSTOM = "custom"


def theme_named(name: str, colour: str) -> Theme:
    """Return the theme called `name`, or for CUSTOM one that is made to suit a board of this `colour`."""
    if name != CUSTOM:
        return PRIZE_THEMES.get(name) or THEMES[name]
    ink = max(BLACK, WHITE, key=lambda shade: contrast(shade, colour))
    table, panel, control = (mix("#141414", colour, share) for share in (0.06, 0.14, 0.26))
    return Theme(colour, colour, ink, table, panel, control, WHITE, "#cfcfcf", mix(colour, WHITE, 0.55), BLACK)


def high_contrast(background: str, text: str) -> Theme:
    """Return the high-contrast theme, with the window in the two colours that the user has set in the system."""
    panel, control, quiet = (mix(background, text, share) for share in (0.1, 0.22, 0.9))
    colours = {"panel": panel, "control": control, "text": text, "quiet": quiet, "accent": text}
    return THEMES["contrast"]._replace(table=background, on_accent=background, **colours)


def rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(one: str, other: str, share: float) -> str:
    """Return a blend of two colours, from all `one` at a `share` of 0 to all `other` at 1."""
    channels = (round(a + (b - a) * share) for a, b in zip(rgb(one), rgb(other)))
    return "#" + bytes(channels).hex()


def contrast(one: str, other: str) -> float:
    """Return the contrast ratio of two colours, from 1 to 21, as the Web Content Accessibility Guidelines define it.

    Text needs 4.5.
    """
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    return float(sum(weight * _linear(value) for weight, value in zip(_LUMINANCE_WEIGHTS, rgb(colour))))


def _linear(value: int) -> float:
    """Return the intensity of light, from 0 to 1, for an sRGB channel from 0 to 255. The numbers are the standard's."""
    if value < 11:
        return value / 3294.6
    return float(((value / 255 + 0.055) / 1.055) ** 2.4)
