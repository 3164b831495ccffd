"""The panels for stepping through a record."""

from __future__ import annotations

from typing import Any, Callable, Iterable

from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, Proportions
from gobang.view.widgets.slider import Slider


class SliderPanel(Panel):
    """A panel with a slider that shows and sets the place in the line. `stars` returns the plies to mark on it."""

    def __init__(
        self, screen: Screen[Any], go_to: Callable[[int], None], stars: Callable[[], Iterable[int]] | None = None
    ) -> None:
        super().__init__(screen)
        self._stars = stars
        self.slider = Slider(self, screen.style, go_to)
        self.slider.grid(sticky="ew")

    def render(self) -> None:
        activity = self.screen.activity
        stars = tuple(self._stars()) if self._stars else ()
        self.slider.show(activity.ply, activity.length, stars)


class StepsPanel(Panel):
    """A panel with the buttons for the previous and the next move. With `is_main` they are large, and Next is lit."""

    def __init__(self, screen: Screen[Any], is_main: bool = True, label: Callable[[], str] | None = None) -> None:
        super().__init__(screen)
        proportions = LARGE if is_main else Proportions()
        self.previous = screen.button(self, "previous", "", proportions=proportions._replace(icon=18), icon="backward")
        self.next = screen.button(self, "next", _("Next"), proportions=proportions)
        self._is_main = is_main
        self._label = label
        screen.side_by_side([self.previous, self.next])
        self.columnconfigure(0, weight=0, minsize=self.px(60))

    def render(self) -> None:
        if self._label:
            self.next.change(text=self._label())
        self.next.change(kind="accent" if self._is_main and not self.screen.activity.question() else "plain")
