"""Lays out a record's variations round the line that a cursor follows.

Each column is a ply. The line runs along row 0. At a fork its other turns stand above and below it, in the record's
order, and each starts a *side line* that runs to the right until a later fork needs its row. So a cell depends only on
the few columns before it, and a huge library is laid out as quickly as a small one.
"""

from __future__ import annotations

from typing import Iterator, NamedTuple

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.text import wording
from gobang.model.board import Colour
from gobang.model.record import HOTSPOT, Line, Node

_LONGEST_SIDE_LINE = 16


class TreeCell(NamedTuple):
    """One turn as the tree shows it, or the start of the record."""

    column: int
    row: int
    text: str
    colour: Colour | None
    has_comment: bool
    is_marked: bool
    starts_a_side_line: bool = False
    goes_on: bool = False  # The record has later turns here that the tree has no room for.
    is_tried: bool = False  # The turn is not in the record.


class TreeView(NamedTuple):
    """The part of the tree that is in sight, and how far the tree reaches."""

    cells: list[TreeCell]
    forks: dict[int, range]  # The rows that each fork spans, by its column.
    width: int  # The number of columns that the whole tree can take.
    rows: range  # The rows that the tree can take in the columns that are in sight.


class VariationTree:
    """The cells of the tree for a cursor, which are worked out only where they are asked for."""

    def __init__(self, cursor: RecordCursor) -> None:
        self._cursor = cursor
        self._laid_out: tuple[Line, int] | None = None  # The line and the symmetry that the two caches are for.
        self._forks: dict[int, dict[int, list[Node]]] = {}  # By column and row: the nodes that lead to a side line.
        self._side_lines: dict[tuple[int, int], list[TreeCell]] = {}  # By the column and row of the first cell.

    def view(self, columns: range, rows: range) -> TreeView:
        line = self._cursor.line
        cells = [self._own_cell(column) for column in columns if 0 in rows and column <= len(line.turns)]
        for start in self._starts_for(columns):
            for row in self._fork(start).keys() & rows:
                if (start, row) not in self._side_lines:
                    self._side_lines[start, row] = list(self._side_cells(start, row))
                cells += self._side_lines[start, row][max(0, columns.start - start) : columns.stop - start]
        forks = {column: _span([0, *self._fork(column)]) for column in self._starts_for(columns) if self._fork(column)}
        all_rows = _span([0, *(row for span in forks.values() for row in (span[0], span[-1]))])
        width = max([len(line.turns) + 1, *(column + _LONGEST_SIDE_LINE for column in forks)])
        return TreeView(cells, forks, width, all_rows)

    def go_to(self, column: int, row: int) -> None:
        """Move the cursor to the turn in a cell."""
        cursor = self._cursor
        if row:
            start = max(start for start in self._starts_for(range(column, column + 1)) if row in self._fork(start))
            path = [*cursor.line.path(start - 1), *self._fork(start)[row][1:]]
            for _ in range(column - start):
                path += _to_the_next_turn(path[-1])
            cursor.go_to_node(path)
        else:
            cursor.go_to(column)

    def _starts_for(self, columns: range) -> range:
        """Return the columns in which a side line that reaches these columns can start."""
        last = len(self._cursor.line.turns) + 1
        return range(max(1, columns.start - _LONGEST_SIDE_LINE + 1), min(columns.stop, last + 1))

    def _fork(self, column: int) -> dict[int, list[Node]]:
        line = self._cursor.line
        if (line, self._cursor.symmetry) != self._laid_out:
            self._laid_out = line, self._cursor.symmetry
            self._forks.clear()
            self._side_lines.clear()
        ply = column - 1
        if not 0 <= ply <= len(line.turns):
            return {}
        if column not in self._forks:
            paths = list(line.variations(ply).values())
            taken = line.node(column) if ply < len(line.turns) else None
            own_index = next((index for index, path in enumerate(paths) if path[-1] is taken), -1)
            self._forks[column] = {index - own_index: path for index, path in enumerate(paths) if index != own_index}
        return self._forks[column]

    def _own_cell(self, column: int) -> TreeCell:
        cursor = self._cursor
        nodes = cursor.line.step(column)
        has_comment = any(node.comment for node in nodes)
        is_tried = cursor.is_on_a_detour and column > cursor.own_ply
        return self._cell(column, 0, nodes[0])._replace(has_comment=has_comment, is_tried=is_tried)

    def _side_cells(self, start: int, row: int) -> Iterator[TreeCell]:
        node: Node | None = self._fork(start)[row][-1]
        column = start
        while node:
            following = _glance_at_the_next_turn(node)
            has_room = column + 1 - start < _LONGEST_SIDE_LINE and row not in self._fork(column + 1)
            yield self._cell(column, row, node, column == start, bool(following) and not has_room)
            node = following if has_room else None
            column += 1

    def _cell(self, column: int, row: int, node: Node, is_first: bool = False, goes_on: bool = False) -> TreeCell:
        colour, point = node.turn or (None, None)
        text = wording.point(self._cursor.to_board(point)) if point else "–"
        is_marked = HOTSPOT in node.properties
        return TreeCell(column, row, text if colour else "", colour, bool(node.comment), is_marked, is_first, goes_on)


def _span(rows: list[int]) -> range:
    return range(min(rows), max(rows) + 1)


def _glance_at_the_next_turn(node: Node) -> Node | None:
    child = node.glance_at_first_child()
    while child and not child.turn:
        child = child.glance_at_first_child()
    return child


def _to_the_next_turn(node: Node) -> list[Node]:
    """Return the first children below a node, down to the first that has a turn."""
    path = [node.children[0]]
    while not path[-1].turn:
        path.append(path[-1].children[0])
    return path
