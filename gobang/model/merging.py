"""Merging one record into another, so that a position that both have stays one position."""

from __future__ import annotations

from typing import Callable, NamedTuple

from gobang.model.board import Move, Stones, Turn, reverse
from gobang.model.editing import Editor
from gobang.model.errors import GobangError
from gobang.model.record import HOTSPOT, Line, Node, Record
from gobang.model.twins import TwinSearch

MOST_MERGED = 100_000  # The most nodes of one record that can be merged into another.


class TooLargeToMerge(GobangError):
    """The record has more than MOST_MERGED nodes."""


class OtherBoard(GobangError):
    """The two records are for boards of different sizes."""

    def __init__(self, size: int, wanted: int) -> None:
        self.size = size
        self.wanted = wanted


class _Place(NamedTuple):
    """A node of the edited record that stands for a position of the merged one."""

    node: Node
    symmetry: int  # The symmetry that turns the merged record's points into this node's.
    stones: Stones  # The position, in the merged record's points.


def merge(editor: Editor, other: Record, last_comment: str, progress: Callable[[float], None]) -> int:
    """Add the lines, comments and labels of `other` to the editor's record. Return the number of new turns.

    `last_comment` is added at the end of the main line of `other`.
    """
    record = editor.record
    if other.size != record.size:
        raise OtherBoard(other.size, record.size)
    total = _count(other)
    merger = _Merger(editor)
    start = _Place(record.root, 0, {point: colour for point, colour in record.root.setup.items() if colour})
    main_line = Line(other)
    last_node = main_line.node(len(main_line.turns), last=True)
    pending = [(other.root, start)]
    with editor.one_edit():
        for done in range(total):
            progress(done / total)
            packed, before = pending.pop()
            node = packed.glance()
            stones = {} if packed is other.root else dict(before.stones)
            node.change(stones)
            place = merger.place_for(node, before, stones)
            merger.copy_notes(node, place)
            if packed is last_node:
                merger.add_comment(place.node, last_comment)
            pending += [(child, place) for child in reversed(node.children)]
    return merger.new_turns


def _count(record: Record) -> int:
    count = 0
    pending = [record.root]
    while pending:
        pending += pending.pop().glance().children
        count += 1
        if count > MOST_MERGED:
            raise TooLargeToMerge
    return count


class _Merger:
    """The steps of a merge, each of which edits the record."""

    def __init__(self, editor: Editor) -> None:
        self.new_turns = 0
        self._editor = editor
        self._size = editor.record.size

    def place_for(self, node: Node, before: _Place, stones: Stones) -> _Place:
        """Return the place for the position `stones`, to which `node` leads from `before`. Add it if it is new."""
        turn = node.turn
        if not turn and stones == before.stones:
            return before
        turned = turn and Turn(turn.colour, turn.point and turn.point.transformed(before.symmetry, self._size))
        same = next((child for child in before.node.children if child.turn == turned), None)
        if turn and same and not node.setup and not same.setup and (same.children or not turn.point):
            return _Place(same, before.symmetry, stones)
        twins = [] if turn and not turn.point else TwinSearch(self._editor.record, stones).finish()
        twins = [twin for twin in twins if not turn or twin.follows(turn.colour)]
        if not twins:
            return _Place(self._add(before, turned, stones), before.symmetry, stones)
        if node.move and not any(twin.ends_with(node.move.point, self._size) for twin in twins):
            self._add(before, turned, stones)  # The position is known, but this way to it is new.
        best = max(twins, key=lambda twin: len(twin.node.children))
        return _Place(best.node, reverse(best.symmetry), stones)

    def copy_notes(self, node: Node, place: _Place) -> None:
        target = place.node
        self.add_comment(target, node.comment)
        labels = {point.transformed(place.symmetry, self._size): text for point, text in node.labels.items()}
        self._editor.assign(target, labels={**labels, **target.labels})
        if HOTSPOT in node.properties:
            self._editor.assign(target, properties={HOTSPOT: node.properties[HOTSPOT], **target.properties})

    def add_comment(self, node: Node, text: str) -> None:
        is_there = f"\n{text}\n" in f"\n{node.comment}\n"
        if text and not is_there:
            self._editor.assign(node, comment=f"{node.comment}\n{text}" if node.comment else text)

    def _add(self, before: _Place, turn: Turn | None, stones: Stones) -> Node:
        """Add a child with this turn, and with whatever setup it takes to arrive at `stones`."""
        child = Node().add_turn(turn) if turn else Node()
        for point in before.stones.keys() | stones.keys():
            colour = stones.get(point)
            turned = point.transformed(before.symmetry, self._size)
            is_the_move = colour is not None and child.move == Move(colour, turned)
            if colour is not before.stones.get(point) and not is_the_move:
                child.setup[turned] = colour
        self._editor.add(before.node, child, as_variation=True)
        self.new_turns += bool(turn)
        return child
