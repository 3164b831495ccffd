"""The screen on which a diagram is made."""

from __future__ import annotations

from functools import partial
from typing import Callable, Sequence

from gobang.controller.club.diagram import DiagramMaker
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel, NextStepPanel
from gobang.view.panels.comment import CommentPanel
from gobang.view.panels.message import SpacerPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import TitlePanel
from gobang.view.screens.board import BoardScreen
from gobang.view.widgets.slider import Slider
from gobang.view.widgets.updating import set_text


class NumberPanel(Panel):
    """A panel with a slider for a move's number, under a label that has `{number}` in it."""

    def __init__(
        self, screen: DiagramScreen, text: str, number: Callable[[], int], choose: Callable[[int], None]
    ) -> None:
        super().__init__(screen)
        self._text = text
        self._number = number
        self._label = screen.label(self)
        self._label.grid(sticky="w", padx=self.px(4))
        self.slider = Slider(self, screen.style, lambda value: screen.window.act(partial(choose, value)))
        self.slider.grid(sticky="ew")

    def render(self) -> None:
        length = self.screen.activity.length
        set_text(self._label, self._text.format(number=self._number()))
        self.slider.show(min(self._number(), length), length)


class DiagramScreen(BoardScreen[DiagramMaker]):
    """The screen that shows a diagram as it will be copied, saved or printed."""

    def make_panels(self) -> Sequence[Panel]:
        maker = self.activity
        return [
            TitlePanel(self, _("Diagram")),
            NumberPanel(self, _("Numbers from move {number}"), lambda: maker.first, maker.choose_first),
            NumberPanel(self, _("Up to move {number}"), lambda: maker.last, maker.choose_last),
            CommentPanel(self),
            SpacerPanel(self),
            NextStepPanel(self, "copy_picture"),
            ButtonsPanel(self, ("picture", _("Save…")), "print"),
            ButtonsPanel(self, "back"),
        ]
