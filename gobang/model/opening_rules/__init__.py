"""The opening rules, which say how a game begins. Each is a class in this package, listed in `OPENING_RULES`."""

from __future__ import annotations

from gobang.model.opening_rules.gomoku import Swap, Swap2
from gobang.model.opening_rules.renju import Chinese, Soosyrv8, Taraguchi10
from gobang.model.opening_rules.rule import OpeningRule

__all__ = ["FREE", "OPENING_RULES", "SWAP2", "OpeningRule"]


class FreeOpening(OpeningRule):
    """No opening rule: the players take turns from the first stone, and may play anywhere."""

    name = "free"
    is_ranked = True


FREE = FreeOpening()
SWAP2 = Swap2()
OPENING_RULES = {rule.name: rule for rule in (FREE, Swap(), SWAP2, Chinese(), Soosyrv8(), Taraguchi10())}
