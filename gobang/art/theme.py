"""The colours of the board and of the window round it, as `#rrggbb`."""

from __future__ import annotations

from typing import NamedTuple

BLACK, WHITE = "#000000", "#ffffff"
RED, GREEN, AMBER, VIOLET = "#d9261c", "#178a48", "#f0a020", "#8a4fd6"
SIGN_COLOURS = {"??": RED, "?!": VIOLET, "?": "#b86a00", "right": GREEN, "wrong": RED}  # under white signs
SUGGESTION_COLOURS = {"best": "#0b57d0", "other": "#52708f", "won": GREEN, "lost": RED}


class Theme(NamedTuple):
    """One colour scheme, for the board and for the panels, controls and text round it."""

    board: str
    grain: str  # the same as `board` for a plain surface
    ink: str  # lines and coordinates
    table: str
    panel: str
    control: str
    text: str
    quiet: str
    accent: str
    on_accent: str

    def mark(self, dark: str, light: str) -> str:
        """Whichever of two shades stands out more from the board, or else the ink."""
        best = max(dark, light, key=lambda colour: contrast(colour, self.board))
        return best if contrast(best, self.board) >= 2.5 else self.ink


_COLOURS = {  # in the order of Theme's fields
    "light": "#ecc584 #c4924c #3f2a10 #1f2a27 #2b3a36 #3f544d #f3eee2 #aebbb2 #ebbf6c #261c0a",
    "dark": "#8d5b38 #573219 #fbebd0 #17120f #2a211b #45362b #f3e9dc #bfad9b #e2a565 #21140a",
    "paper": "#f7f2e4 #e9e1cc #2e2b28 #ddd6c5 #f1ecde #c8bc9f #26231f #4a4439 #a32f22 #fff8ec",
    "contrast": "#ffe94a #ffe94a #000000 #000000 #1c1c1c #3a3a3a #ffffff #e6e6e6 #ffe94a #000000",
}
THEMES = {name: Theme(*colours.split()) for name, colours in _COLOURS.items()}
LIGHT_WOOD = THEMES["light"]
CUSTOM = "custom"


def theme_named(name: str, colour: str) -> Theme:
    """One of THEMES, or a whole window's colours that go with a board of this `colour`."""
    if name != CUSTOM:
        return THEMES[name]
    ink = max(BLACK, WHITE, key=lambda shade: contrast(shade, colour))
    table, panel, control = (mix("#141414", colour, share) for share in (0.06, 0.14, 0.26))
    return Theme(colour, colour, ink, table, panel, control, WHITE, "#cfcfcf", mix(colour, WHITE, 0.55), BLACK)


def high_contrast(background: str, text: str) -> Theme:
    """The board of the high-contrast theme, in a window of the two colours that the user has given the system."""
    panel, control, quiet = (mix(background, text, share) for share in (0.1, 0.22, 0.9))
    colours = {"panel": panel, "control": control, "text": text, "quiet": quiet, "accent": text}
    return THEMES["contrast"]._replace(table=background, on_accent=background, **colours)


def rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(one: str, other: str, share: float) -> str:
    """`one` with a `share` of `other` in it."""
    return "#" + bytes(round(a + (b - a) * share) for a, b in zip(rgb(one), rgb(other))).hex()


def contrast(one: str, other: str) -> float:
    """The ratio of the Web Content Accessibility Guidelines, from 1 to 21. Text wants 4.5."""

    def luminance(colour: str) -> float:
        parts = (value / 3294.6 if value < 11 else ((value / 255 + 0.055) / 1.055) ** 2.4 for value in rgb(colour))
        return float(sum(share * part for share, part in zip((0.2126, 0.7152, 0.0722), parts)))

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
