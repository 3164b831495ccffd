"""Changes to a record, each of which can be undone and redone.

An *edit* is what one Undo takes back. It is a list of assignments: no list or dictionary of a record is ever changed in
place, so the old value is all that an undo needs.
"""

from __future__ import annotations

from contextlib import contextmanager
from typing import Iterator, NamedTuple, Sequence

from gobang.model.board import Colour, Move, Point, Turn
from gobang.model.record import Info, Line, Node, Record
from gobang.model.rules import Outcome, Rule


class _Assignment(NamedTuple):
    """One attribute of a record or a node, with its values before and after an edit."""

    target: object
    name: str
    before: object
    after: object


class Editor:
    """Edits a record with undo and redo, and knows whether any edit is unsaved. A restored draft starts unsaved."""

    def __init__(self, record: Record, starts_unsaved: bool = False) -> None:
        self.record = record
        self.changes = 0  # This count grows with every edit, undo and redo.
        self._done: list[list[_Assignment]] = []
        self._undone: list[list[_Assignment]] = []
        self._open: list[_Assignment] | None = None  # The edit that is being made.
        # This is the last edit that was saved. A new object matches no edit, so the record stays unsaved.
        self._saved: object = object() if starts_unsaved else None
        self._commented: Node | None = None  # The node whose comment is being typed.

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def unsaved(self) -> bool:
        return self._last_edit() is not self._saved

    def mark_saved(self) -> None:
        self._saved = self._last_edit()
        self._commented = None

    def undo(self) -> None:
        self._undone.append(self._done.pop())
        _take_back(self._undone[-1])
        self._count_a_change()

    def redo(self) -> None:
        self._done.append(self._undone.pop())
        for target, name, _before, after in self._done[-1]:
            setattr(target, name, after)
        self._count_a_change()

    def discard(self) -> None:
        """Return to the record as it was last saved. If undo and redo no longer lead there, undo every edit."""
        while any(edit is self._saved for edit in self._undone):
            self.redo()
        while self._done and self.unsaved:
            self.undo()
        self._undone.clear()
        self.mark_saved()

    @contextmanager
    def one_edit(self) -> Iterator[None]:
        """Make all that the block changes one edit. If the block fails, its changes are taken back."""
        if self._open is not None:
            yield
            return
        edit: list[_Assignment] = []
        self._open = edit
        try:
            yield
        except Exception:
            _take_back(edit)
            raise
        finally:
            self._open = None
            self._count_a_change()
        if edit:
            self._done.append(edit)
            self._undone.clear()

    def assign(self, target: Record | Node, **values: object) -> None:
        """Set attributes of the record or of one of its nodes."""
        with self.one_edit():
            assert self._open is not None
            for name, value in values.items():
                if getattr(target, name) != value:
                    self._open.append(_Assignment(target, name, getattr(target, name), value))
                    setattr(target, name, value)

    def add(self, parent: Node, child: Node, as_variation: bool = False) -> None:
        """Give a node one more child. With `as_variation`, the main line of a game that ends there stays as it is."""
        children = parent.children
        if as_variation and not children and self.record.is_game:
            main_line = Line(self.record)
            if main_line.turns and parent is main_line.node(len(main_line.turns), last=True):
                children = [Node()]  # The main line ends in this empty first variation.
        self.assign(parent, children=[*children, child])

    def add_line(self, parent: Node, turns: Sequence[Turn | Move], as_variation: bool = False) -> list[Node]:
        """Add the turns, following those that are there already. Return `parent` and their nodes."""
        path = [parent]
        with self.one_edit():
            for turn in turns:
                node = next((child for child in path[-1].children if child.turn == turn), None)
                if not node:
                    node = Node().add_turn(turn)
                    self.add(path[-1], node, as_variation)
                path.append(node)
        return path

    def delete(self, parent: Node, node: Node) -> None:
        self.assign(parent, children=[child for child in parent.children if child is not node])

    def promote(self, path: list[Node]) -> None:
        """Make each node of a path from the root the first variation of the one before."""
        with self.one_edit():
            for parent, node in zip(path, path[1:]):
                self.assign(parent, children=[node, *(child for child in parent.children if child is not node)])

    def comment(self, node: Node, text: str) -> None:
        """Set a node's comment. Successive changes to the same comment count as one edit."""
        if node is self._commented:
            self.undo()
        before = self._last_edit()
        self.assign(node, comment=text)
        self._undone.clear()
        self._commented = None if self._last_edit() is before else node

    def set_up(self, node: Node, point: Point, colour: Colour | None) -> None:
        """Put a setup stone on the position after `node`, or remove a stone if `colour` is None.

        SGF keeps setup stones and turns in separate nodes, so a node with a turn gets a new child for the stone.
        """
        if node.turn:
            child = Node()
            child.setup[point] = colour
            child.children = node.children
            self.assign(node, children=[child])
        else:
            self.assign(node, setup={**node.setup, point: colour})

    def set_details(self, info: Info, claimed: Outcome | None, rule: Rule, drop: list[str]) -> None:
        """Set the record's details, result and rule.

        `drop` names the root's properties that would contradict them, which are removed.
        """
        record = self.record
        is_assumed = record.rule_is_assumed and rule is record.rule
        kept = {name: values for name, values in record.root.properties.items() if name not in drop}
        with self.one_edit():
            self.assign(record, info=info, claimed=claimed, rule=rule, rule_is_assumed=is_assumed)
            self.assign(record.root, properties=kept)

    def label(self, node: Node, point: Point, text: str) -> None:
        """Set the label on a point. An empty text removes the label."""
        labels = {**node.labels, point: text}
        self.assign(node, labels={at: each for at, each in labels.items() if each})

    def _last_edit(self) -> list[_Assignment] | None:
        return self._done[-1] if self._done else None

    def _count_a_change(self) -> None:
        self.changes += 1
        self._commented = None


def _take_back(edit: list[_Assignment]) -> None:
    for target, name, before, _after in reversed(edit):
        setattr(target, name, before)
