"""How a game begins. An opening rule is one class here, and a row in the table."""

from __future__ import annotations

from gobang.model.opening_rules.gomoku import Swap, Swap2
from gobang.model.opening_rules.renju import Chinese, Soosyrv8, Taraguchi10
from gobang.model.opening_rules.rule import OpeningRule

__all__ = ["FREE", "OPENING_RULES", "SWAP2", "OpeningRule"]


class FreeOpening(OpeningRule):
    """The players take turns from the first stone, and may play anywhere."""

    name = "free"
    is_ranked = True


FREE, SWAP2 = FreeOpening(), Swap2()
OPENING_RULES = {rule.name: rule for rule in (FREE, Swap(), SWAP2, Chinese(), Soosyrv8(), Taraguchi10())}
