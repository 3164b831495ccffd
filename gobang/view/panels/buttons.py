"""The panels that are a row of buttons."""

from __future__ import annotations

from typing import Any, Callable, Mapping

from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.board import BoardScreen
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, USUAL, Button, ButtonContent, Proportions

MORE = "more"  # Among a panel's commands, this stands for the button that opens and closes the screen's further rows.


class ButtonsPanel(Panel):
    """A panel with one row of buttons. Each is given as a command's name, or as that name and a shorter label."""

    def __init__(
        self, screen: BoardScreen[Any], *buttons: str | tuple[str, str], proportions: Proportions = USUAL
    ) -> None:
        super().__init__(screen)
        self._board_screen = screen
        self.buttons: dict[str, Button] = {}
        for entry in buttons:
            name, text = (entry, None) if isinstance(entry, str) else entry
            if name == MORE:
                content = ButtonContent(_("More"))
                self.buttons[name] = Button(self, screen.style, content, screen.toggle_more, proportions)
            else:
                self.buttons[name] = screen.button(self, name, text, proportions=proportions)
        screen.side_by_side(list(self.buttons.values()))
        if len(buttons) == 2:
            self.columnconfigure((0, 1), weight=1, uniform="halves")

    def render(self) -> None:
        if MORE in self.buttons:
            self.buttons[MORE].change(chosen=self._board_screen.shows_more)
            self.buttons[MORE].subject = lambda: self._board_screen.shows_more


class NextStepPanel(ButtonsPanel):
    """A panel with one large button for the likeliest next step.

    The button has the accent colour, except during a question, whose default answer has that colour instead.
    """

    def __init__(self, screen: BoardScreen[Any], name: str, text: str = "") -> None:
        super().__init__(screen, (name, text) if text else name, proportions=LARGE)
        self._button = self.buttons[name]

    def render(self) -> None:
        self._button.change(kind="plain" if self.screen.activity.question() else "accent")


class ChoicePanel(Panel):
    """A panel with a row of options, one of which is chosen."""

    def __init__(
        self,
        screen: Screen[Any],
        options: Mapping[Any, str],
        current: Callable[[], object],
        choose: Callable[[Any], None],
    ) -> None:
        super().__init__(screen)
        screen.choice(self, options, current, choose, Proportions(text=13, height=30, margin=8)).grid(sticky="ew")
