"""Buttons for commands."""

from __future__ import annotations

from typing import Any, Callable, Mapping

from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.board import BoardScreen
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, USUAL, Button, Face, Proportions

MORE = "more"  # among a panel's commands, the button that opens and closes the screen's further rows


class ButtonsPanel(Panel):
    """One row of them, each a command's name or that and a shorter label."""

    def __init__(self, screen: BoardScreen[Any], *buttons: str | tuple[str, str], shape: Proportions = USUAL) -> None:
        super().__init__(screen)
        self._board_screen = screen
        self.buttons: dict[str, Button] = {}
        for entry in buttons:
            name, text = (entry, None) if isinstance(entry, str) else entry
            if name == MORE:
                self.buttons[name] = Button(self, screen.style, Face(_("More")), screen.toggle_more, shape)
            else:
                self.buttons[name] = screen.button(self, name, text, shape=shape)
        screen.side_by_side(list(self.buttons.values()))
        if len(buttons) == 2:
            self.columnconfigure((0, 1), weight=1, uniform="halves")

    def render(self) -> None:
        if MORE in self.buttons:
            self.buttons[MORE].change(chosen=self._board_screen.shows_more)
            self.buttons[MORE].subject = lambda: self._board_screen.shows_more


class NextStepPanel(ButtonsPanel):
    """The one large button in the accent colour. A question's usual answer takes that colour from it."""

    def __init__(self, screen: BoardScreen[Any], name: str, text: str = "") -> None:
        super().__init__(screen, (name, text) if text else name, shape=LARGE)
        self._button = self.buttons[name]

    def render(self) -> None:
        self._button.change(kind="plain" if self.screen.activity.question() else "accent")


class ChoicePanel(Panel):
    """A row of options, one of which is chosen."""

    def __init__(
        self,
        screen: Screen[Any],
        options: Mapping[Any, str],
        current: Callable[[], object],
        choose: Callable[[Any], None],
    ) -> None:
        super().__init__(screen)
        screen.choice(self, options, current, choose, Proportions(13, 30, margin=8)).grid(sticky="ew")
