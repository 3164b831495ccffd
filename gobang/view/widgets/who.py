"""The button that shows who is playing."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any

from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import Button, ButtonContent, Proportions

_PROPORTIONS = Proportions(text=15, height=42, icon=32, is_bold=True, margin=28)
_LONGEST_NAME = 14


class WhoButton(Button):
    """A button with the current player's face and name, which opens the choice of another."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any]) -> None:
        self._app = screen.window.app
        content = ButtonContent(self._label(self._app.settings.player_name), "card")
        super().__init__(parent, screen.style, content, partial(screen.window.command, "who"), _PROPORTIONS)

    def show_face(self) -> None:
        """Read the roster and add the face. The main menu does so only once it has been painted."""
        from gobang.art.portraits import portrait
        from gobang.controller.players.roster import current_player

        player = current_player(self._app)
        self.change(text=self._label(player.name), icon=(portrait, player.face))

    def _label(self, name: str) -> str:
        return shortened(name, _LONGEST_NAME) or (_("Guest") if self._app.has_asked_who else _("Who is playing?"))
