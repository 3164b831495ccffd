"""Changes to a record's tree, each of which can be undone."""

from __future__ import annotations

from typing import Callable

from gobang.model.board import Colour, Move, Point
from gobang.model.record import Node, Record
from gobang.model.rules import Rule


class Editor:
    """Edits a record with undo, and knows whether any edit is unsaved. A restored draft starts unsaved."""

    def __init__(self, starts_unsaved: bool = False) -> None:
        self.changes = 0  # grows with every edit and every undo
        self._undos: list[Callable[[], object]] = []
        self._saved: object = object() if starts_unsaved else None  # the last edit that is in a file
        self._commented: Node | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def unsaved(self) -> bool:
        return self._last_edit() is not self._saved

    def mark_saved(self) -> None:
        self._saved = self._last_edit()
        self._commented = None

    def undo(self) -> None:
        undo_last = self._undos.pop()
        undo_last()
        self.changes += 1
        self._commented = None

    def discard(self) -> None:
        """Back to the last save, or to the start if that has been undone too."""
        while self._undos and self.unsaved:
            self.undo()
        self.mark_saved()

    def add(self, parent: Node, move: Move) -> Node:
        self._remember_children(parent)
        return parent.add(move)

    def delete(self, parent: Node, node: Node) -> None:
        self._remember_children(parent)
        parent.children.remove(node)

    def promote(self, path: list[Node]) -> None:
        """Make each node of a path from the root the first variation of the one before."""
        self._remember_children(*path)
        for parent, node in zip(path, path[1:]):
            parent.children.remove(node)
            parent.children.insert(0, node)

    def comment(self, node: Node, text: str) -> None:
        """Typing on in one comment is one edit."""
        if node is not self._commented:
            old = node.comment
            self._remember(lambda: setattr(node, "comment", old))
        node.comment, self._commented = text, node
        self.changes += 1

    def set_up(self, node: Node, point: Point, colour: Colour | None) -> None:
        """Put or remove a stone after `node`. SGF keeps such stones and moves in nodes of their own."""
        if node.move:
            self._remember_children(node)
            parent, node = node, Node()
            node.children = list(parent.children)
            parent.children[:] = [node]
        else:
            old = dict(node.setup)
            self._remember(lambda: setattr(node, "setup", old))
        node.setup[point] = colour

    def set_rule(self, record: Record, rule: Rule) -> None:
        before = record.rule, record.rule_is_assumed

        def undo() -> None:
            record.rule, record.rule_is_assumed = before

        self._remember(undo)
        record.rule, record.rule_is_assumed = rule, False

    def _last_edit(self) -> Callable[[], object] | None:
        return self._undos[-1] if self._undos else None

    def _remember_children(self, *parents: Node) -> None:
        before = [(parent, list(parent.children)) for parent in parents]

        def undo() -> None:
            for parent, children in before:
                parent.children[:] = children

        self._remember(undo)

    def _remember(self, undo: Callable[[], object]) -> None:
        self._undos.append(undo)
        self.changes += 1
        self._commented = None
