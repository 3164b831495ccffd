"""What a replay tells of the opening rule: the swaps and the fifth moves on offer."""

from __future__ import annotations

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.text import opening_rules, wording
from gobang.formats.opening_notes import OpeningNotes
from gobang.i18n import _
from gobang.model.board import Point
from gobang.model.opening_rules import FREE
from gobang.model.text import clean_name
from gobang.persistence.saved_game import opening_of

_FIFTH = 5


class OpeningStory:
    """A record's opening rule, swaps and offered fifth moves, worded for the replay.

    They come from one of Gobang's saves, or from what a file in another format says.
    """

    def __init__(self, cursor: RecordCursor) -> None:
        self._cursor = cursor
        rule = opening_of(cursor.record)
        self._rule = None if rule == FREE else rule
        self._notes = OpeningNotes("", rule.swaps, rule.offers) if self._rule else OpeningNotes.of(cursor.record)

    def rule(self) -> str:
        return opening_rules.name(self._rule) if self._rule else clean_name(self._notes.rule)

    def letters(self) -> dict[Point, str]:
        """Return a letter for each offered fifth move, by its point on the board as it is shown.

        There are letters only on the main line, just before and just after the fifth move.
        """
        cursor = self._cursor
        if not self._notes.offers or cursor.ply not in (_FIFTH - 1, _FIFTH) or not cursor.line.is_main:
            return {}
        fifth_turn = cursor.line.turns[_FIFTH - 1 : _FIFTH]  # This is empty if the record ends before it.
        kept = [turn.point for turn in fifth_turn if turn.point]
        offers = dict.fromkeys([*self._notes.offers, *kept])
        return opening_rules.letters(list(map(cursor.to_board, offers)))

    def text(self) -> str:
        """Return the sentences on a swap or on the offers at the cursor's ply, or "" if there is neither."""
        cursor = self._cursor
        letters = self.letters()
        is_swap = cursor.line.is_main and cursor.ply in self._notes.swaps
        swap = _("The players swap colours.") if is_swap else ""
        if not letters:
            return swap
        if cursor.ply < _FIFTH:
            offer = _("Black offers as the fifth move: {offers}.").format(offers=opening_rules.listed(list(letters)))
            return wording.sentences(swap, offer)
        kept = cursor.turns[_FIFTH - 1].point
        return _("White kept offer {letter}.").format(letter=letters[kept]) if kept else swap
