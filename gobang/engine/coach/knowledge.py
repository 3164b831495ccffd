"""What the coach has found out about positions. All its parts share this, so that they never contradict each other.

Importing this module does not load the search.
"""

from __future__ import annotations

import hashlib
import json
import threading
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from gobang.engine.core.values import DECISIVE
from gobang.model.board import Colour, Point, all_points
from gobang.model.snapshot import Snapshot
from gobang.resources import ASSETS, read_asset

# The results of deep searches of the shipped classics, as a sorted list. A dictionary would take 2 MiB more.
KNOWLEDGE_FILE = ASSETS / "knowledge.json"
MOST_LEARNT = 20_000  # Beyond this many results, the oldest are forgotten.
_KEY_BYTES = 8
_NO_POINT = "-"


class Opinion(NamedTuple):
    """The best move found in a position, and its value for the player to move."""

    point: Point | None  # This is None if there is no move to name.
    value: int
    nodes: int = 0  # The budget of the search, where it is kept with an estimate.

    @property
    def won(self) -> bool:
        return self.value > DECISIVE

    @property
    def lost(self) -> bool:
        return self.value < -DECISIVE

    @property
    def is_proved(self) -> bool:
        return self.won or self.lost


def value_of_move(value_after: int) -> int:
    """Return the value of a move for its player, given the opponent's value in the position after it."""
    if value_after > DECISIVE:
        return 1 - value_after
    if value_after < -DECISIVE:
        return -1 - value_after
    return -value_after


class Knowledge:
    """A memory of proved positions, and of the best *alternative* to a move: the best other move in its position.

    Any thread may use it.
    """

    def __init__(self) -> None:
        self._learnt: dict[int, Opinion] = {}
        self._lock = threading.Lock()
        self._uses_shipped = True

    @property
    def has_learnt(self) -> bool:
        """Whether anything is known beyond what is shipped."""
        return bool(self._learnt)

    def forget(self, uses_shipped: bool = True) -> None:
        """Forget all that was learnt. The tools that write or judge the shipped results must work without them."""
        self._learnt = {}
        self._uses_shipped = uses_shipped

    def proof(self, position: Snapshot) -> Opinion | None:
        """Return the shortest proved win, with its first move, or the proved loss. Return None if neither is known."""
        return self._get(_key(position))

    def proved_moves(self, position: Snapshot) -> dict[Point, int]:
        """Return the value of each move after which the position is proved. A foul may be among them."""
        key_after_pass = _key(position.after(None))
        proved = {}
        for point, stone_key in _stone_keys(position.size, position.turn).items():
            after = self._get(key_after_pass ^ stone_key)
            if after and point not in position.stones:
                proved[point] = value_of_move(after.value)
        return proved

    def is_refuted(self, position: Snapshot, point: Point) -> bool:
        """Return whether a move on `point` is known to lose."""
        before = self.proof(position)
        after = self.proof(position.after(point))
        return bool((before and before.lost) or (after and after.won))

    def remember_proof(self, position: Snapshot, opinion: Opinion) -> None:
        """Keep a proved win or loss, and ignore an estimate. A win also proves that the position after it is lost."""
        if opinion.lost:
            self._put(_key(position), Opinion(None, opinion.value))
        elif opinion.won and opinion.point:
            self._put(_key(position), Opinion(opinion.point, opinion.value))
            self._put(_key(position.after(opinion.point)), Opinion(None, -opinion.value - 1))

    def alternative(self, position: Snapshot, played: Point | None) -> Opinion | None:
        """Return the alternative to `played` from the longest search so far, or None if there has been no search."""
        return self._get(_alternative_key(position, played))

    def remember_alternative(self, position: Snapshot, played: Point | None, opinion: Opinion) -> None:
        with self._lock:
            self._keep(_alternative_key(position, played), opinion)

    def as_texts(self) -> list[str]:
        """Return all that was learnt, as entries of KNOWLEDGE_FILE."""
        return [
            f"{key:016x} {point or _NO_POINT} {value} {nodes}" for key, (point, value, nodes) in self._learnt.items()
        ]

    def _get(self, key: int) -> Opinion | None:
        learnt = self._learnt.get(key)
        if learnt or not self._uses_shipped:
            return learnt
        texts = _shipped()
        start = f"{key:016x}"
        index = bisect_left(texts, start)
        if index == len(texts) or not texts[index].startswith(start):
            return None
        _, point, value, nodes = texts[index].split()
        return Opinion(None if point == _NO_POINT else Point.parse(point), int(value), int(nodes))

    def _put(self, key: int, proof: Opinion) -> None:
        """Keep a proof, unless one is known that is as short."""
        with self._lock:
            known = self._get(key)
            if not known or abs(proof.value) > abs(known.value):
                self._keep(key, proof)

    def _keep(self, key: int, opinion: Opinion) -> None:
        self._learnt[key] = opinion
        if len(self._learnt) > MOST_LEARNT:
            del self._learnt[next(iter(self._learnt))]


KNOWLEDGE = Knowledge()


def _key(position: Snapshot) -> int:
    """Return the Zobrist key of a position. Unlike the engine's own, it covers the board's size and the rule."""
    size = position.size
    black = _stone_keys(size, Colour.BLACK)
    white = _stone_keys(size, Colour.WHITE)
    key = _hashed(f"{size} {position.rule.value} {position.turn.value}")
    for point, colour in position.stones.items():
        key ^= black[point] if colour is Colour.BLACK else white[point]
    return key


def _alternative_key(position: Snapshot, played: Point | None) -> int:
    return _key(position) ^ _hashed(f"without {played}")


@lru_cache(maxsize=None)
def _stone_keys(size: int, colour: Colour) -> dict[Point, int]:
    return {point: _hashed(f"{colour.value} {point}") for point in all_points(size)}


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:_KEY_BYTES], "big")


@lru_cache(maxsize=None)
def _shipped() -> list[str]:
    return list(json.loads(read_asset(KNOWLEDGE_FILE)))
