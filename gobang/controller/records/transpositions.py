"""Recognises the position at a cursor elsewhere in its record: by another order of moves, turned or mirrored."""

from __future__ import annotations

from typing import Callable, FrozenSet, Tuple

from gobang.controller.records.cursor import RecordCursor
from gobang.model.board import SYMMETRIES, Colour, Point, Stones, symmetries_of
from gobang.model.twins import Twin, TwinSearch

_START_DELAY = 0.03  # A search waits this long, so that the position is painted first.
_POLL_INTERVAL = 0.001
_NODES_IN_A_POLL = 8
_MOST_REMEMBERED = 200  # The most positions whose twins are kept.
_Key = FrozenSet[Tuple[Point, Colour]]


class Transpositions:
    """A task that finds the twins of the cursor's position while `is_watched`, and remembers them.

    It works a little in each poll and not on a thread, because it unpacks nodes that the user may edit.
    A game is shown as it was played, so only in a library does a turned position count as a twin.
    """

    def __init__(self, cursor: RecordCursor, is_watched: Callable[[], bool] = lambda: False) -> None:
        self._cursor = cursor
        self._is_watched = is_watched
        self._searches: dict[_Key, TwinSearch] = {}

    def forget(self) -> None:
        """Drop what was found, as is needed after an edit."""
        self._searches.clear()

    def find(self, stones: Stones) -> list[Twin]:
        """Return the twins of any position, without waiting for polls."""
        return self._search_for(stones).finish()

    def finish(self) -> None:
        """Complete the search for the cursor's position."""
        self.find(self._stones())

    def progress(self) -> float | None:
        """Return the share done of a search that has begun for the cursor's position, or None if none is under way."""
        search = self._present_search()
        return search.progress if search and not search.is_done else None

    def others(self) -> list[Twin]:
        """Return the twins that are known of the cursor's position, each once, without the cursor's own place."""
        cursor = self._cursor
        search = self._present_search()
        if not search or not cursor.ply:
            return []
        own = cursor.line.step(cursor.ply)
        last_mover = cursor.line.turns[cursor.ply - 1].colour
        twins = {twin.node: twin for twin in reversed(search.found) if twin.node not in own}
        return [twin for twin in reversed(list(twins.values())) if twin.follows(last_mover)]

    def continuations(self) -> dict[Point, Twin]:
        """Return the moves that only those twins have, by the cursor's own points, each with the place after it."""
        others = self.others()
        if not others:
            return {}
        cursor = self._cursor
        size = cursor.record.size
        turn = cursor.line.turn(cursor.ply)
        known = set(cursor.line.variations(cursor.ply))
        mirrors = symmetries_of(self._stones(), size)
        found = {}
        for twin in others:
            for child in twin.node.children:
                if child.move and child.move.colour is turn:
                    point = child.move.point.transformed(twin.symmetry, size)
                    if known.isdisjoint(point.transformed(mirror, size) for mirror in mirrors):
                        known.add(point)
                        found[point] = Twin([*twin.path, child], twin.symmetry)
        return found

    def labels(self) -> dict[Point, str]:
        """Return the labels of those twins, on the cursor's own points."""
        size = self._cursor.record.size
        return {
            point.transformed(twin.symmetry, size): text
            for twin in self.others()
            for point, text in twin.node.labels.items()
        }

    def after(self, point: Point) -> list[Twin]:
        """Return the places that have the position after a move on this point, those with more ways on first."""
        cursor = self._cursor
        stones = self._stones()
        if point in stones:
            return []
        turn = cursor.line.turn(cursor.ply)
        twins = [twin for twin in self.find({**stones, point: turn}) if twin.follows(turn)]
        return sorted(twins, key=lambda twin: (-len(twin.node.children), twin.symmetry))

    def wait_time(self) -> float | None:
        if not self._is_watched():
            return None
        search = self._present_search()
        if not search:
            return _START_DELAY
        return None if search.is_done else _POLL_INTERVAL

    def poll(self) -> bool:
        if self.wait_time() is None:
            return False
        search = self._search_for(self._stones())
        shown_before = round(search.progress, 1)
        for _ in range(_NODES_IN_A_POLL):
            if not search.is_done:
                search.advance()
        return search.is_done or round(search.progress, 1) != shown_before

    def close(self) -> None:
        self.forget()

    def _stones(self) -> Stones:
        return self._cursor.line.stones(self._cursor.ply)

    def _present_search(self) -> TwinSearch | None:
        return self._searches.get(frozenset(self._stones().items())) if self._searches else None

    def _search_for(self, stones: Stones) -> TwinSearch:
        key = frozenset(stones.items())
        if key not in self._searches:
            if len(self._searches) >= _MOST_REMEMBERED:
                self.forget()
            record = self._cursor.record
            self._searches[key] = TwinSearch(record, stones, [0] if record.is_game else SYMMETRIES)
        return self._searches[key]
