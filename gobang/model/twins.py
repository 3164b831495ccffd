"""Finding a position in one record's tree, in any order of moves, and turned or mirrored.

A *twin* of a position is a node after which the same stones stand. The search follows only those branches whose stones
all belong to the position, so it visits few nodes even in a huge library, and needs no index.
"""

from __future__ import annotations

from typing import Iterable, NamedTuple, Sequence

from gobang.model.board import SYMMETRIES, Colour, Move, Point, Stones, Turn, reverse
from gobang.model.record import Node, Record


class Twin(NamedTuple):
    """A place in a record that has the wanted position."""

    path: Sequence[Node]  # The nodes from the root to that place.
    symmetry: int  # The symmetry that turns the record's points there into those of the position.

    @property
    def node(self) -> Node:
        return self.path[-1]

    @property
    def last_turn(self) -> Turn | None:
        return next((node.turn for node in reversed(self.path) if node.turn), None)

    def follows(self, colour: Colour) -> bool:
        """Return whether the last turn before the twin is this colour's."""
        turn = self.last_turn
        return turn is not None and turn.colour is colour

    def ends_with(self, point: Point, size: int) -> bool:
        """Return whether the last move before the twin is this point of the position."""
        turn = self.last_turn
        return bool(turn and turn.point and turn.point.transformed(self.symmetry, size) == point)


class _Visit(NamedTuple):
    """A node that the search has yet to look at."""

    node: Node
    parent: _Visit | None
    stones: Stones  # The stones after the node.
    fitting: int  # One bit for each symmetry under which those stones all belong to the position.
    share: float  # The node's share of the whole search, if all branches are equal.


class TwinSearch:
    """A search for the twins of a position, which can be done a little at a time."""

    def __init__(self, record: Record, stones: Stones, symmetries: Iterable[int] = SYMMETRIES) -> None:
        self.found: list[Twin] = []
        self.progress = 0.0
        self._count = len(stones)
        self._every_symmetry = 0
        self._wanted: dict[tuple[Colour, Point], int] = {}  # The symmetries under which a stone belongs, as bits.
        for symmetry in symmetries:
            self._every_symmetry |= 1 << symmetry
            for point, colour in stones.items():
                stone = colour, point.transformed(reverse(symmetry), record.size)
                self._wanted[stone] = self._wanted.get(stone, 0) | 1 << symmetry
        self._pending = self._visits([record.root], None)

    @property
    def is_done(self) -> bool:
        return not self._pending

    def finish(self) -> list[Twin]:
        while self._pending:
            self.advance()
        return self.found

    def advance(self) -> None:
        """Look at one more node."""
        visit = self._pending.pop()
        if len(visit.stones) == self._count:
            path = _path_to(visit)
            self.found += [Twin(path, symmetry) for symmetry in SYMMETRIES if visit.fitting >> symmetry & 1]
        children = self._visits(visit.node.children, visit)
        self._pending += reversed(children)
        if not children:
            self.progress += visit.share

    def _visits(self, nodes: Sequence[Node], parent: _Visit | None) -> list[_Visit]:
        """Return a visit to each of these children of `parent` after which the position can still come about."""
        visits = []
        for node in nodes:
            fitting = parent.fitting if parent else self._every_symmetry
            if node.move:
                fitting &= self._wanted.get(node.move, 0)
            if not fitting and not node.setup:
                continue
            stones = dict(parent.stones) if parent else {}
            node.change(stones)
            if node.setup:
                fitting = self._every_symmetry
                for point, colour in stones.items():
                    fitting &= self._wanted.get(Move(colour, point), 0)
            if fitting:
                visits.append((node, stones, fitting))
        share = parent.share if parent else 1.0
        return [_Visit(node, parent, stones, fitting, share / len(visits)) for node, stones, fitting in visits]


def _path_to(visit: _Visit | None) -> list[Node]:
    path = []
    while visit:
        path.append(visit.node)
        visit = visit.parent
    return path[::-1]
