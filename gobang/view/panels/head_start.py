"""The panel on which a head start is chosen, before the first move."""

from __future__ import annotations

from gobang.art.symbols import opening_picture
from gobang.controller.play.activity import Play
from gobang.i18n import _
from gobang.model import head_start
from gobang.model.board import Move
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import SMALL, Button, ButtonContent, Proportions
from gobang.view.widgets.updating import set_shown

_PICTURE = Proportions(height=46, icon=38, margin=0)
_PICTURE_SIZE = 5  # The lines of the board in a picture.


class HeadStartPanel(Panel):
    """A panel with one button, which opens a row of pictures: no head start, and one for each number of stones."""

    def __init__(self, screen: Screen[Play]) -> None:
        super().__init__(screen)
        self._play = screen.activity
        self._pictures: list[Button] = []
        self._opener = Button(self, screen.style, ButtonContent(_("Head start…")), self._open, SMALL)
        self._opener.grid(sticky="ew")

    def is_needed(self) -> bool:
        return self._play.can_choose_head_start()

    def render(self) -> None:
        if self.is_needed() and self._play.head_start and not self._pictures:
            self._make_pictures()
            self._pictures[self._play.head_start].change(chosen=True)

    def _open(self) -> None:
        self._make_pictures()
        self.screen.take_focus()
        self.screen.render()

    def _make_pictures(self) -> None:
        screen = self.screen
        set_shown(self._opener, False)
        screen.label(self, _("Head start for Black"), quiet=True).grid(sticky="w", padx=self.px(4))
        row = screen.frame(self)
        row.grid(sticky="ew")
        for count in range(head_start.MOST_STONES + 1):
            stones = head_start.stones_of(count, _PICTURE_SIZE)
            moves = tuple(Move(colour, point) for point, colour in stones.items())
            content = ButtonContent("", icon=(opening_picture, moves))
            choose = self._play.choose_head_start
            self._pictures.append(screen.option(row, content, _PICTURE, count, lambda: self._play.head_start, choose))
        screen.side_by_side(self._pictures, gap=3)
