"""Who plays, and what the game is."""

from __future__ import annotations

from typing import Any

from gobang.art import stones
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.text import wording
from gobang.model.board import Colour
from gobang.model.text import shortened
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.updating import set_shown


class PlayersPanel(Panel):
    """The two names with their stones and clocks. The player to move is lit."""

    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__(screen)
        px = self.px
        self._names, self._tallies = {}, {}
        for row, colour in enumerate(Colour):
            stone = screen.picture(stones.stone, colour, px(22))
            label = screen.label(
                self, image=stone, compound="left", width=1, wraplength=self.width - px(44), padding=px(2)
            )
            label.grid(row=row, sticky="ew")
            self._names[colour] = label
            self._tallies[colour] = screen.label(label, font=screen.style.font(17, bold=True), padding=(px(6), 0))

    def render(self) -> None:
        activity: BoardActivity = self.screen.activity
        for colour, label in self._names.items():
            to_move = colour is activity.turn()
            text = shortened(activity.name(colour) or wording.colour(colour), 44)
            style = "Card.TLabel" if to_move else "Panel.TLabel"
            if (str(label["text"]), str(label["style"])) != (text, style):
                label.configure(text=text, style=style, font=self.screen.style.font(15, bold=to_move))
            tally, text = self._tallies[colour], activity.tally(colour)
            if text and (str(tally["text"]), str(tally["style"])) != (text, style):
                tally.configure(text=text, style=style)
                tally.place(relx=1, rely=0.5, anchor="e")
                label.configure(wraplength=self.width - self.px(106))


class HeadingPanel(Panel):
    """The event, the terms and the opening."""

    def __init__(self, screen: Screen[Any], is_warning: bool = False) -> None:
        super().__init__(screen)
        self._text = screen.paragraph(self, self.width - self.px(10), quiet=True, width=1)
        self._text.grid(sticky="ew")
        if is_warning:
            self._text.configure(foreground=screen.style.theme.accent, font=screen.style.font(13, bold=True))

    def render(self) -> None:
        heading = self.screen.activity.heading()
        self._text.show(shortened(heading, 130))
        set_shown(self, heading)
