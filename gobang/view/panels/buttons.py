"""Buttons for commands."""

from __future__ import annotations

from typing import Any, Callable, Mapping

from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.updating import set_shown


class ButtonsPanel(Panel):
    """One row of them, each a command's name or that and a shorter label. It shows while `when` holds."""

    def __init__(
        self,
        screen: Screen[Any],
        *buttons: str | tuple[str, str],
        when: Callable[[], object] = lambda: True,
        main: str = "",
    ) -> None:
        """`main` names the one in the accent colour."""
        super().__init__(screen)
        self._when = when
        self.row = screen.row(self, *buttons, main=main)
        self.row.grid(sticky="ew")

    def render(self) -> None:
        set_shown(self, self._when())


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
        row = screen.choice(self, options, current, choose)
        row.grid(sticky="ew")
        for button in row.children.values():
            button.configure({"padding": (0, self.px(4))})
