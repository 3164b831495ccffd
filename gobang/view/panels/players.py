"""Who plays, and what the game is."""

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


class PlayerPlate(Plate):
    """A stone or a face, a name and a note, and at the right the clock and the score. A lit one has a ring."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any], colour: Colour, height: float) -> None:
        super().__init__(parent, screen.style)
        self.configure(height=screen.px(height))
        self.card = PlayerCard("")
        self._screen = screen
        self._colour = colour
        self._face, self._rim, self._stone = (self.create_image(0, 0) for _ in range(3))
        self._name, self._note = (self.create_text(0, 0, anchor="w") for _ in range(2))
        self._clock = self.create_text(
            0, 0, anchor="e", font=self.style.font(17, bold=True), fill=self.style.theme.text
        )
        self._score = self.create_text(
            0, 0, anchor="e", font=self.style.font(24, bold=True), fill=self.style.theme.accent
        )

    def show(self, card: PlayerCard) -> None:
        if card != self.card:
            self.card = card
            self.arrange()

    def arrange(self) -> None:
        (width, height), card, theme, px = self.extent, self.card, self.style.theme, self.style.px
        face = theme.control if card.is_lit else theme.panel
        self.paint(face, theme.accent if card.is_lit else "")
        if not width:
            return
        self._arrange_portrait(height, face)
        left, right = height + px(6), width - px(12)
        for item, text in ((self._score, card.score), (self._clock, card.clock)):
            self.itemconfigure(item, text=text)
            self.coords(item, right, height // 2)
            right -= self.measure(item)[0] + px(8) if text else 0
        self.fit_text(self._name, shortened(card.name, 44), 17 if height > px(44) else 15, True, right - left)
        self.fit_text(self._note, card.note, 14, card.is_lit, right - left)
        self.coords(self._name, left, height * (0.33 if card.note else 0.5))
        self.coords(self._note, left, height * 0.71)
        self.itemconfigure(self._name, fill=theme.text)
        self.itemconfigure(self._note, fill=theme.accent if card.is_lit else theme.quiet)

    def _arrange_portrait(self, height: int, background: str) -> None:
        picture, card = self._screen.picture, self.card
        drawing = (faces.face, card.level) if card.level else (portraits.portrait, card.face) if card.face else None
        x, y = height // 2 + self.style.px(3), height // 2
        self.itemconfigure(self._face, image=picture(*drawing, round(height * 0.8), background) if drawing else "")
        self.itemconfigure(self._stone, image=picture(stones.stone, self._colour, height * (0.32 if drawing else 0.62)))
        self.itemconfigure(self._rim, image=picture(stones.ring, background, height * 0.42, height) if drawing else "")
        offset = round(height * 0.22) if drawing else 0
        self.coords(self._face, x, y)
        for item in (self._rim, self._stone):
            self.coords(item, x + offset + offset // 3, y + offset)


class PlayersPanel(Panel):
    """A card for each player."""

    def __init__(self, screen: Screen[Any], height: float = 34, colours: Iterable[Colour] = Colour) -> None:
        super().__init__(screen)
        self.plates = {colour: PlayerPlate(self, screen, colour, height) for colour in colours}
        for row, plate in enumerate(self.plates.values()):
            plate.grid(sticky="ew", pady=(self.px(5) if row else 0, 0))

    def render(self) -> None:
        for colour, plate in self.plates.items():
            plate.show(self.screen.activity.player_card(colour))


class SubtitlePanel(Panel):
    """The event, the terms and the opening."""

    def __init__(self, screen: Screen[Any], is_warning: bool = False) -> None:
        super().__init__(screen)
        self._text = screen.paragraph(self, self.width - self.px(10), quiet=True, width=1)
        self._text.grid(sticky="ew", padx=self.px(4))
        if is_warning:
            self._text.configure(foreground=screen.style.theme.accent, font=screen.style.font(13, bold=True))

    def is_needed(self) -> bool:
        return bool(self.screen.activity.subtitle())

    def render(self) -> None:
        self._text.show(shortened(self.screen.activity.subtitle(), 130))


class TitlePanel(Panel):
    """A few large words that stay."""

    def __init__(self, screen: Screen[Any], title: str) -> None:
        super().__init__(screen)
        font, colour = screen.style.font(20, bold=True), screen.style.theme.accent
        text = screen.paragraph(self, self.width - self.px(10), title, width=1, font=font, foreground=colour)
        text.grid(sticky="ew", padx=self.px(4))
