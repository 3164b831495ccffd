"""The row of faces from which a player is chosen for a seat."""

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
from gobang.view.widgets.button import SMALL, Button, ButtonContent, Proportions

_FACE_BUTTON = Proportions(text=11, height=50, icon=28, is_stacked=True)
_ROW_WIDTH = 255
_WIDEST_BUTTON = 85
_LONGEST_NAME = 12


class FaceRow(tk.Frame):
    """A row of buttons with the faces of a few players, and one that opens the list of all.

    A click gives that player the seat. A click on the player who has it leaves the seat to a guest.
    """

    def __init__(self, parent: tk.Misc, screen: Screen[Any], chooser: Chooser) -> None:
        super().__init__(parent, background=parent["background"])
        self._chooser = chooser
        act = screen.window.act
        players = chooser.suggested_players()
        self._buttons: dict[Player, Button] = {}
        show_all = partial(act, chooser.show_all)
        if not players:
            Button(self, screen.style, ButtonContent(chooser.title, "card"), show_all, SMALL).pack(fill="x")
            return
        for player in players:
            content = ButtonContent(shortened(player.name, _LONGEST_NAME), "card", icon=(portrait, player.face))
            toggle = partial(act, partial(self._toggle, player))
            button = Button(self, screen.style, content, toggle, _FACE_BUTTON)
            button.subject = partial(chooser.has, player)  # A double click must not undo itself.
            self._buttons[player] = button
        content = ButtonContent(_("More"), "card", icon=(portrait, "guest"))
        more = Button(self, screen.style, content, show_all, _FACE_BUTTON)
        for button in [*self._buttons.values(), more]:
            button.configure(
                width=screen.px(min(_WIDEST_BUTTON, _ROW_WIDTH // (len(players) + 1)) - 2),
                height=screen.px(_FACE_BUTTON.height),
            )
            button.pack(side="left", padx=screen.px(1))

    def render(self) -> None:
        for player, button in self._buttons.items():
            button.change(chosen=self._chooser.has(player))

    def _toggle(self, player: Player) -> None:
        self._chooser.choose(THE_GUEST if self._chooser.has(player) else player)
