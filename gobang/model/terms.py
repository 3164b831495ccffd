"""What two players agree on before a match."""

from __future__ import annotations

from typing import NamedTuple

from gobang.model.board import DEFAULT_SIZE
from gobang.model.clocks import TimeControl
from gobang.model.opening_rules import FREE, OpeningRule
from gobang.model.rules import Rule


class Terms(NamedTuple):
    """The board, the rule, the clock and the opening rule."""

    size: int = DEFAULT_SIZE
    rule: Rule = Rule.FREESTYLE
    clock: TimeControl | None = None
    opening: OpeningRule = FREE
