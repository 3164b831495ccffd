"""How a game begins. An opening rule is one class here, and a row in the table."""

from __future__ import annotations

from gobang.model.opening_rules.free import FreeOpening
from gobang.model.opening_rules.rule import OpeningRule, Turn
from gobang.model.opening_rules.swap2 import Swap2

__all__ = ["FREE", "OPENING_RULES", "SWAP2", "OpeningRule", "Turn"]

FREE, SWAP2 = FreeOpening(), Swap2()
OPENING_RULES: tuple[OpeningRule, ...] = (FREE, SWAP2)
