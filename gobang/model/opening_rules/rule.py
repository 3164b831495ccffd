"""What every opening rule answers: who acts next, what is allowed and what follows."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from gobang.model.actions import Action, Choose
from gobang.model.board import Colour
from gobang.model.game import Game


class Turn(NamedTuple):
    """What the opening wants next: one of `choices`, or else stones until the board has `up_to`."""

    seat: Colour
    choices: tuple[Choose, ...] = ()
    up_to: int = 0


class OpeningRule:
    """A rule, and how far a game has got in it. It is a value: `after` gives the next one.

    The opener sits as Black. A seat that chooses the other seat's colour exchanges the two.
    """

    name: str
    is_ranked = False  # whether a win under it may enter the leaderboard

    def turn(self, game: Game) -> Turn | None:
        """None once the opening is over, and the players simply take turns."""
        raise NotImplementedError

    def after(self, game: Game, action: Action) -> OpeningRule:
        """The rule after an action that `turn` allows, on `game` as it is before that. May raise IllegalMove."""
        return self

    def fixed_moves(self) -> int:
        """How many first moves can never be taken back."""
        return 0

    def actions(self, game: Game, opener: Colour) -> list[tuple[bool, Action]]:
        """All that was done in the opening so far, with True for the opener's. `opener` is that player's colour now."""
        return []

    def progress(self) -> list[str]:
        """How far the game has got, as words for a save or a message."""
        return []

    def resumed(self, progress: Sequence[str]) -> OpeningRule:
        """The same rule, as far as these words say. With none it is at its start."""
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OpeningRule) and (self.name, self.progress()) == (other.name, other.progress())

    def __hash__(self) -> int:
        return hash((self.name, *self.progress()))
