"""Stepping through a record."""

from __future__ import annotations

from typing import Any, Callable, Iterable

from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, Proportions
from gobang.view.widgets.slider import Slider


class SliderPanel(Panel):
    """Where the present move stands in the line."""

    def __init__(
        self, screen: Screen[Any], go_to: Callable[[int], None], stars: Callable[[], Iterable[int]] = tuple
    ) -> None:
        super().__init__(screen)
        self._stars = stars
        self.slider = Slider(self, screen.style, go_to)
        self.slider.grid(sticky="ew")

    def render(self) -> None:
        activity = self.screen.activity
        self.slider.show(activity.ply, activity.length, tuple(self._stars()))


class StepsPanel(Panel):
    """One move back, and one on."""

    def __init__(self, screen: Screen[Any], is_main: bool = True) -> None:
        super().__init__(screen)
        shape = LARGE if is_main else Proportions()
        self.previous = screen.button(self, "previous", "", shape=shape._replace(icon=18), icon="backward")
        self.next = screen.button(self, "next", _("Next"), shape=shape)
        self._is_main = is_main
        screen.side_by_side([self.previous, self.next])
        self.columnconfigure(0, weight=0, minsize=self.px(60))

    def render(self) -> None:
        self.next.change(kind="accent" if self._is_main and not self.screen.activity.question() else "plain")
