"""Swap2, which makes a fair game of freestyle, where Black wins by force."""

from __future__ import annotations

from typing import Sequence

from gobang.model.actions import Action, Choose, Place
from gobang.model.board import Colour
from gobang.model.game import Game
from gobang.model.opening_rules.rule import OpeningRule, Turn

_COLOURS = Choose(Colour.BLACK), Choose(Colour.WHITE)
_TWO_MORE = Choose(None)


class Swap2(OpeningRule):
    """The opener places three stones. The other takes a colour, or places two more and lets the opener choose."""

    name = "swap2"

    def __init__(self, stones: int = 3, chosen: bool = False) -> None:
        self._stones = stones  # 3, or 5 once two more were asked for
        self._chosen = chosen

    def turn(self, game: Game) -> Turn | None:
        if self._chosen:
            return None
        placer = Colour.BLACK if self._stones == 3 else Colour.WHITE
        if len(game.moves) < self._stones:
            return Turn(placer, up_to=self._stones)
        return Turn(placer.other, (*_COLOURS, _TWO_MORE) if self._stones == 3 else _COLOURS)

    def after(self, game: Game, action: Action) -> Swap2:
        if action == _TWO_MORE:
            return Swap2(5)
        return Swap2(self._stones, chosen=True) if isinstance(action, Choose) else self

    def fixed_moves(self) -> int:
        return self._stones

    def actions(self, game: Game, opener: Colour) -> list[tuple[bool, Action]]:
        points = game.points
        actions: list[tuple[bool, Action]] = [(True, Place(point)) for point in points[:3]]
        if self._stones == 5:
            actions.append((False, _TWO_MORE))
            actions += [(False, Place(point)) for point in points[3:5]]
        if self._chosen:
            by_opener = self._stones == 5
            actions.append((by_opener, Choose(opener if by_opener else opener.other)))
        return actions

    def progress(self) -> list[str]:
        return [str(self._stones), "chosen" if self._chosen else "open"]

    def resumed(self, progress: Sequence[str]) -> Swap2:
        return Swap2(5 if "5" in progress else 3, "chosen" in progress)
