"""What the manager has said by INFO, and the limits of a search that follow from it."""

from __future__ import annotations

import re

from gobang.engine.core.engine import MAX_DEPTH, TABLE_BITS
from gobang.engine.core.memory import NO_NODE_LIMIT
from gobang.engine.protocol.wire import NO_LIMIT
from gobang.model.rules import Rule

_RULES = {0: Rule.FREESTYLE, 1: Rule.STANDARD, 4: Rule.RENJU, 5: Rule.RENJU}
_YIXIN_RULES = {**_RULES, 2: Rule.RENJU}  # To any other manager, 2 is the continuous game.
_BASE_MEMORY = 24 << 20  # The bytes that Python and the pattern tables take.
_ENTRY_BYTES = 8
_KIBIBYTE = 1024
_MIN_TABLE_BITS = 12
_MAX_TABLE_BITS = 23
LARGEST_TABLE_KIBIBYTES = (_ENTRY_BYTES << _MAX_TABLE_BITS) // _KIBIBYTE
_DEFAULT_TURN_MILLISECONDS = 5000
_LONG_TURN_MILLISECONDS = 5000  # With less time for a move, the table is no larger than the default.
_MOVES_TO_GO = 12  # A move takes at most the time left divided by this.
_SEARCH_SHARE = 0.97  # The share of a move's time that the search may use.
_RESERVE_SECONDS = 0.028  # This is kept back for the reply to travel, and for a busy machine.


class Limits:
    """The values of the INFO keys that the engine heeds."""

    def __init__(self) -> None:
        self.is_for_yixin = False  # Whether the manager is Yixin-Board.
        self._info = {"timeout_turn": _DEFAULT_TURN_MILLISECONDS, "time_left": NO_LIMIT}
        self._info.update(
            dict.fromkeys(["timeout_match", "max_memory", "hash_size", "max_node", "max_depth", "rule"], 0)
        )

    def take(self, text: str) -> None:
        """Take the rest of an INFO line. An unknown key, or a value that is no number, is ignored."""
        key, value, *_ = [*text.lower().split(), "", ""]
        if key in self._info and re.fullmatch(r"-?[0-9]{1,18}", value):
            self._info[key] = int(value)

    @property
    def rule(self) -> Rule | None:
        """The rule, or None for one that the engine does not play."""
        return (_YIXIN_RULES if self.is_for_yixin else _RULES).get(self._info["rule"])

    @property
    def nodes(self) -> int:
        return min(self._info["max_node"], NO_NODE_LIMIT) if self._info["max_node"] > 0 else NO_NODE_LIMIT

    @property
    def depth(self) -> int:
        return min(self._info["max_depth"], MAX_DEPTH) if self._info["max_depth"] > 0 else MAX_DEPTH

    @property
    def seconds(self) -> float:
        """The time for which the search for the present move may run."""
        milliseconds = self._info["timeout_turn"]
        left = min(self._info["time_left"], self._info["timeout_match"] or NO_LIMIT)
        if left < NO_LIMIT:
            milliseconds = min(milliseconds, left // _MOVES_TO_GO)
        return _SEARCH_SHARE * milliseconds / 1000 - _RESERVE_SECONDS

    @property
    def table_bits(self) -> int:
        """The size of the transposition table as a power of two: as asked, or at most half of the memory left."""
        table_bytes = _ENTRY_BYTES << TABLE_BITS
        if self._info["hash_size"] > 0:
            table_bytes = self._info["hash_size"] * _KIBIBYTE
        elif self._info["max_memory"] > 0:
            table_bytes = max(0, self._info["max_memory"] - _BASE_MEMORY) // 2
        is_short = self._info["timeout_turn"] < _LONG_TURN_MILLISECONDS  # A large table would only slow it down.
        bits = (table_bytes // _ENTRY_BYTES).bit_length() - 1
        return max(_MIN_TABLE_BITS, min(bits, TABLE_BITS if is_short else _MAX_TABLE_BITS))
