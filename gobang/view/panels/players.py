"""The panels that say who plays and what the game is: the players, the title and the subtitle."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Iterable

from gobang.art import faces, portraits, stones
from gobang.controller.shell.display import PlayerCard
from gobang.model.board import Colour
from gobang.model.text import shortened
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.plate import Plate

_LONGEST_NAME = 44
_LONGEST_SUBTITLE = 130


class PlayerPlate(Plate):
    """A plate that shows one player: a stone or a face, a name and a note, and at the right the clock and score.

    It has a ring while its card `is_lit`. With large text it is then a sign in the accent colour.
    """

    def __init__(self, parent: tk.Misc, screen: Screen[Any], colour: Colour, height: float) -> None:
        super().__init__(parent, screen.style)
        self.configure(height=screen.px(height))
        self.card = PlayerCard("")
        self._screen = screen
        self._colour = colour
        self._face = self.create_image(0, 0)
        self._rim = self.create_image(0, 0)
        self._stone = self.create_image(0, 0)
        self._name_item = self.create_text(0, 0, anchor="w")
        self._note = self.create_text(0, 0, anchor="w")
        self._clock = self.create_text(0, 0, anchor="e", font=self.style.font(17, bold=True))
        self._score = self.create_text(0, 0, anchor="e", font=self.style.font(24, bold=True))

    def show(self, card: PlayerCard) -> None:
        if card != self.card:
            self.card = card
            self.arrange()

    def arrange(self) -> None:
        width, height = self.extent
        card = self.card
        theme = self.style.theme
        px = self.style.px
        is_sign = card.is_lit and self.style.is_large
        fill = theme.accent if is_sign else theme.control if card.is_lit else theme.panel
        ink, tint = (theme.on_accent, theme.on_accent) if is_sign else (theme.text, theme.accent)
        self.paint(fill, theme.accent if card.is_lit else "")
        if not width:
            return
        self._arrange_portrait(height, fill)
        left = height + px(6)
        right = width - px(12)
        for item, text, colour in ((self._score, card.score, tint), (self._clock, card.clock, ink)):
            self.itemconfigure(item, text=text, fill=colour)
            self.coords(item, right, height // 2)
            if text:
                right -= self.measure(item)[0] + px(8)
        name_size = 17 if height > px(48) and not is_sign else 15
        self.fit_text(self._name_item, shortened(card.name, _LONGEST_NAME), name_size, True, right - left)
        self.fit_text(self._note, card.note, 20 if is_sign else 14, card.is_lit, right - left)
        self.coords(self._name_item, left, height * (0.29 if card.note else 0.5))
        self.coords(self._note, left, height * 0.71)
        self.itemconfigure(self._name_item, fill=ink)
        self.itemconfigure(self._note, fill=tint if card.is_lit else theme.quiet)

    def _arrange_portrait(self, height: int, background: str) -> None:
        """Draw the player's face with a small stone at its corner, or a large stone if there is no face."""
        picture = self._screen.picture
        card = self.card
        x, y = height // 2 + self.style.px(3), height // 2
        if card.level or card.face:
            drawing = (faces.face, card.level) if card.level else (portraits.portrait, card.face)
            self.itemconfigure(self._face, image=picture(*drawing, round(height * 0.8), background))
            self.itemconfigure(
                self._stone, image=picture(stones.stone, self._colour, height * 0.32, self.style.stone_set)
            )
            self.itemconfigure(self._rim, image=picture(stones.ring, background, height * 0.42, height))
            offset = round(height * 0.22)
        else:
            self.itemconfigure(self._face, image="")
            self.itemconfigure(
                self._stone, image=picture(stones.stone, self._colour, height * 0.62, self.style.stone_set)
            )
            self.itemconfigure(self._rim, image="")
            offset = 0
        self.coords(self._face, x, y)
        for item in (self._rim, self._stone):
            self.coords(item, x + offset + offset // 3, y + offset)


class PlayersPanel(Panel):
    """A panel with a plate for the player of each of the given colours."""

    def __init__(self, screen: Screen[Any], height: float = 34, colours: Iterable[Colour] = Colour) -> None:
        super().__init__(screen)
        self.plates = {colour: PlayerPlate(self, screen, colour, height) for colour in colours}
        for row, plate in enumerate(self.plates.values()):
            plate.grid(sticky="ew", pady=(self.px(5) if row else 0, 0))

    def render(self) -> None:
        for colour, plate in self.plates.items():
            plate.show(self.screen.activity.player_card(colour))


class SubtitlePanel(Panel):
    """A panel with the activity's subtitle, such as the event, the terms and the opening."""

    def __init__(self, screen: Screen[Any], is_warning: bool = False) -> None:
        super().__init__(screen)
        self._text = screen.paragraph(self, self.width - self.px(10), quiet=True, width=1)
        self._text.grid(sticky="ew", padx=self.px(4))
        if is_warning:
            self._text.configure(foreground=screen.style.theme.accent, font=screen.style.font(13, bold=True))

    def is_needed(self) -> bool:
        return bool(self.screen.activity.subtitle())

    def render(self) -> None:
        self._text.show(shortened(self.screen.activity.subtitle(), _LONGEST_SUBTITLE))


class TitlePanel(Panel):
    """A panel with a fixed title in large letters."""

    def __init__(self, screen: Screen[Any], title: str) -> None:
        super().__init__(screen)
        font = screen.style.font(20, bold=True)
        colour = screen.style.theme.accent
        text = screen.paragraph(self, self.width - self.px(10), title, width=1, font=font, foreground=colour)
        text.grid(sticky="ew", padx=self.px(4))
