"""A game being played."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.commands.catalogue import CATALOGUE
from gobang.controller.play.activity import Play
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.fields import ChatPanel, TypedMovePanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import HeadingPanel, PlayersPanel
from gobang.view.screens.board import BoardScreen


def _numbered(name: str) -> tuple[str, str]:
    """A command, labelled with the digit that chooses it."""
    command = CATALOGUE[name]
    return name, f"{command.keys[-1]}  {_(command.label)}"


class PlayScreen(BoardScreen[Play]):
    """Its buttons follow the game: choosing a colour, playing, waiting for the computer, and the end."""

    def make_panels(self) -> Sequence[Panel]:
        leave = ("back", _("Back")) if self.window.app.can_go_back else ("main_menu", _("Menu"))
        chat = self.activity.live.seating.opponent.chat
        return [
            PlayersPanel(self),
            HeadingPanel(self),
            MovesPanel(self),
            MessagePanel(self),
            ButtonsPanel(self, _numbered("take_black"), _numbered("take_white"), when=self._is_choosing),
            ButtonsPanel(self, _numbered("add_two"), when=lambda: self.commands.is_enabled("add_two")),
            TypedMovePanel(self),
            ButtonsPanel(self, "regret", ("draw", _("Offer draw")), "resign", when=self._is_playing),
            ButtonsPanel(self, "hurry", leave, when=self._is_waiting),
            ButtonsPanel(self, "hint", "restart", leave, when=lambda: not (self._is_over() or self._is_waiting())),
            ButtonsPanel(self, "regret", "review", ("leaderboard", _("Top five")), when=self._is_over),
            ButtonsPanel(self, "again", leave[0], main="again", when=self._is_over),
            *([ChatPanel(self, chat)] if chat else []),
        ]

    def key_hint(self) -> str:
        return _("Ctrl+R plays again") if self.commands.is_enabled("again") and not self.activity.question() else ""

    def _is_over(self) -> bool:
        return self.activity.live.game.outcome is not None

    def _is_choosing(self) -> bool:
        return self.commands.is_enabled("take_black")

    def _is_playing(self) -> bool:
        return not self._is_over() and not self._is_choosing()

    def _is_waiting(self) -> bool:
        """Whether the other seat is slow or stuck, so that Move now deserves a button."""
        live = self.activity.live
        return live.can_hurry() and (live.pulse >= 2 or not live.is_thinking)
