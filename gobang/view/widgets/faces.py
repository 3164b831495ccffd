"""A row of faces, of which one click seats a player."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any

from gobang.art.portraits import portrait
from gobang.controller.players.chooser import Chooser
from gobang.i18n import _
from gobang.model.players import THE_GUEST, Player
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import SMALL, Button, Face, Proportions

_FACE = Proportions(11, 50, icon=28, is_stacked=True)
_WIDTH = 51


class FaceRow(tk.Frame):
    """The players at hand, and the way to all others. A click on the seated one leaves the seat to a guest."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any], chooser: Chooser) -> None:
        super().__init__(parent, background=parent["background"])
        self._chooser = chooser
        act, players = screen.window.act, chooser.at_hand()
        self._buttons: dict[Player, Button] = {}
        if not players:
            Button(self, screen.style, Face(chooser.title, "card"), partial(act, chooser.show_all), SMALL).pack(
                fill="x"
            )
            return
        for player in players:
            face = Face(shortened(player.name, 12), "card", icon=(portrait, player.face))
            button = Button(self, screen.style, face, partial(act, partial(self._toggle, player)), _FACE)
            button.subject = partial(chooser.has, player)  # A double click must not undo itself.
            self._buttons[player] = button
        more = Button(
            self, screen.style, Face(_("More"), "card", icon=(portrait, "guest")), partial(act, chooser.show_all), _FACE
        )
        for button in [*self._buttons.values(), more]:
            button.configure(width=screen.px(_WIDTH - 2), height=screen.px(_FACE.height))
            button.pack(side="left", padx=screen.px(1))

    def render(self) -> None:
        for player, button in self._buttons.items():
            button.change(chosen=self._chooser.has(player))

    def _toggle(self, player: Player) -> None:
        self._chooser.choose(THE_GUEST if self._chooser.has(player) else player)
