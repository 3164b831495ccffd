"""No opening rule at all."""

from __future__ import annotations

from gobang.model.game import Game
from gobang.model.opening_rules.rule import OpeningRule


class FreeOpening(OpeningRule):
    """The players take turns from the first stone, and may play anywhere."""

    name = "free"
    is_ranked = True

    def turn(self, game: Game) -> None:
        return None
