"""The screen of a game that is being played."""

from __future__ import annotations

from functools import partial
from typing import Callable, Sequence

from gobang.controller.play.activity import Play
from gobang.controller.shell.catalogue import CATALOGUE
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.view.panels.aids import AidsPanel
from gobang.view.panels.buttons import MORE, ButtonsPanel, NextStepPanel
from gobang.view.panels.counts import CountsPanel
from gobang.view.panels.fields import ChatPanel, TypedMovePanel
from gobang.view.panels.head_start import HeadStartPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, SubtitlePanel
from gobang.view.panels.seats import SeatsPanel
from gobang.view.screens.board import BoardScreen
from gobang.view.widgets.button import SMALL


def _numbered(name: str) -> tuple[str, str]:
    """Return a command's name and a label for its button that starts with the digit that runs it."""
    command = CATALOGUE[name]
    return name, f"{command.keys[-1]}  {_(command.label)}"


class PlayScreen(BoardScreen[Play]):
    """The screen of a match. Its buttons change with the stage: the opening, play, a pause and the end."""

    _was_over = False

    def make_panels(self) -> Sequence[Panel]:
        leave = "back" if self.window.app.can_go_back else "main_menu"
        pause = ["pause"] if self.activity.has_local_clocks else []
        self._fairer = ButtonsPanel(self, "fairer")
        next_step = NextStepPanel(self, "again" if self.activity.has_a_sequel else "back")
        panels = [
            PlayersPanel(self, height=54, colours=[Colour.BLACK]),
            SeatsPanel(self, Colour.BLACK),
            PlayersPanel(self, height=54, colours=[Colour.WHITE]),
            SeatsPanel(self, Colour.WHITE),
            SubtitlePanel(self).when(self._has_room_for_the_subtitle),
            HeadStartPanel(self),
            MovesPanel(self, self._look_at),
            TypedMovePanel(self),
            MessagePanel(self),
            ButtonsPanel(self, ("rename", _("Change the name")), proportions=SMALL).when(
                lambda: self.commands.is_enabled("rename") and not (self.activity.question() or self.shows_more)
            ),
            ButtonsPanel(self, _numbered("take_black"), _numbered("take_white")).when(self._can("take_black")),
            ButtonsPanel(self, _numbered("add_two")).when(self._can("add_two")),
            ButtonsPanel(self, _numbered("offer_ten")).when(self._can("offer_ten")),
            CountsPanel(self),
            ButtonsPanel(self, "openings").when(self._can("openings")),
            NextStepPanel(self, "resume").when(self._can("resume")),
            NextStepPanel(self, "present").when(self._can("present")),
            ButtonsPanel(self, "hurry").when(self.activity.is_opponent_slow),
            ButtonsPanel(self, ("draw", _("Offer draw")), "resign", "restart").when(
                lambda: self.has_room_for_more() and not self.activity.is_over
            ),
            ButtonsPanel(self, "pass").when(lambda: self.has_room_for_more() and self.commands.is_enabled("pass")),
            ButtonsPanel(self, "regret", ("replay", _("Replay"))).when(
                lambda: self.has_room_for_more() and self.activity.is_over
            ),
            NextStepPanel(self, "confirm_move").when(self._can("confirm_move")),
            AidsPanel(self).when(self._is_playing),
            ButtonsPanel(self, "next_level").when(
                lambda: self.commands.is_enabled("next_level") and not self.shows_more
            ),
            self._fairer.when(lambda: self._can("fairer")() and not self.shows_more),
            next_step.when(lambda: self.activity.is_over and not self.activity.is_looking_back),
            ButtonsPanel(self, "leaderboard", "review").when(
                lambda: self.activity.is_over and not (self.activity.has_computer_won() or self.activity.question())
            ),
            ButtonsPanel(self, ("computer", _("Opponents")), "review").when(self.activity.has_computer_won),
            ButtonsPanel(self, *pause, MORE, leave),
        ]
        if not self.activity.is_local:
            panels.append(ChatPanel(self))
        return panels

    def render(self) -> None:
        if self._was_over != self.activity.is_over:
            # More holds other buttons now, which must not appear under the mouse.
            self._was_over = self.activity.is_over
            self.shows_more = False
        if self.activity.is_over:
            self._fairer.buttons["fairer"].change(text=self.activity.fairer_game_label())
        super().render()

    def key_hint(self) -> str:
        return _("Ctrl+R plays again") if self.commands.is_enabled("again") and not self.activity.question() else ""

    def _look_at(self, ply: int) -> None:
        self.window.act(partial(self.activity.look_at, ply))

    def _can(self, command: str) -> Callable[[], bool]:
        """Return a panel's condition: that the command is enabled and no question is open."""
        return lambda: self.commands.is_enabled(command) and not self.activity.question()

    def _has_room_for_the_subtitle(self) -> bool:
        return not (self.activity.question() or (self.style.is_large and self.activity.message().text))

    def _is_playing(self) -> bool:
        return not self.activity.is_over and not any(map(self.commands.is_enabled, ("resume", "present")))
