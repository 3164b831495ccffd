"""The base of the screens that step through a record."""

from __future__ import annotations

from functools import partial
from typing import TypeVar

from gobang.controller.records.record_activity import RecordActivity
from gobang.view.screens.board import BoardScreen
from gobang.view.wheel import bind_wheel

R = TypeVar("R", bound=RecordActivity)


class RecordScreen(BoardScreen[R]):
    """A board screen whose panels and wheel can move the record's cursor."""

    def build(self) -> None:
        super().build()
        bind_wheel(self.board, self._wheel)

    def _wheel(self, notches: int, is_sideways: bool) -> None:
        if not self.activity.question():
            self.go_to(self.activity.ply + notches)

    def go_to(self, ply: int) -> None:
        self.window.act(partial(self.activity.go_to, ply))
