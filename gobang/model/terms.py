"""What two players agree on before a match."""

from __future__ import annotations

from typing import Any, NamedTuple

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

    def with_choice(self, field: str, value: Any) -> Terms:
        """Return the terms with one field changed, and the others adjusted to fit it.

        Choosing a Renju opening sets the Renju rule and a board with a centre point. Choosing a rule or a size that
        does not fit such an opening drops the opening.
        """
        terms = self._replace(**{field: value})
        fits = terms.opening.fits(terms.size)
        if not terms.opening.is_for_renju or (fits and terms.rule is Rule.RENJU):
            return terms
        if field == "opening":
            return terms._replace(rule=Rule.RENJU, size=terms.size if fits else DEFAULT_SIZE)
        return terms._replace(opening=FREE)
