"""Changes to a record's tree, each of which can be undone."""

from __future__ import annotations

from typing import Callable, Sequence

from gobang.model.board import Colour, Move, Point, Turn
from gobang.model.record import Info, Node, Record
from gobang.model.rules import Outcome, Rule


class Editor:
    """Edits a record with undo, and knows whether any edit is unsaved. A restored draft starts unsaved."""

    def __init__(self, starts_unsaved: bool = False) -> None:
        self.changes = 0  # This count grows with every edit and every undo.
        self._undos: list[Callable[[], object]] = []
        # The undo function of the last edit that was saved. A new object matches no edit, so the record stays unsaved.
        self._saved: object = object() if starts_unsaved else None
        self._commented: Node | None = None  # The node whose comment is being typed.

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
        """Undo the edits since the last save, or all edits if the saved one has itself been undone."""
        while self._undos and self.unsaved:
            self.undo()
        self.mark_saved()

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
        """Set a node's comment. Successive changes to the same comment count as one edit."""
        if node is not self._commented:
            old = node.comment
            self._remember(lambda: setattr(node, "comment", old))
        node.comment = text
        self._commented = node
        self.changes += 1

    def set_up(self, node: Node, point: Point, colour: Colour | None) -> None:
        """Put a setup stone on the position after `node`, or remove a stone if `colour` is None.

        SGF keeps setup stones and turns in separate nodes, so a node with a turn gets a new child for the stone.
        """
        if node.turn:
            self._remember_children(node)
            parent = node
            node = Node()
            node.children = list(parent.children)
            parent.children[:] = [node]
        else:
            old = dict(node.setup)
            self._remember(lambda: setattr(node, "setup", old))
        node.setup[point] = colour

    def set_rule(self, record: Record, rule: Rule) -> None:
        self._assign(record, rule=rule, rule_is_assumed=False)

    def set_details(self, record: Record, info: Info, claimed: Outcome | None, rule: Rule, drop: list[str]) -> None:
        """Set a record's details, result and rule as one edit.

        `drop` names the root's properties that would contradict them, which are removed.
        """
        is_assumed = record.rule_is_assumed and rule is record.rule
        self._assign(record, info=info, claimed=claimed, rule=rule, rule_is_assumed=is_assumed)
        root = record.root
        undo_details = self._undos.pop()
        old = record.root.properties

        def undo() -> None:
            undo_details()
            root.properties = old

        self._undos.append(undo)
        root.properties = {name: values for name, values in old.items() if name not in drop}

    def label(self, node: Node, point: Point, text: str) -> None:
        """Set the label on a point. An empty text removes the label."""
        labels = {**node.labels, point: text}
        self._assign(node, labels={at: each for at, each in labels.items() if each})

    def set_first(self, record: Record, colour: Colour) -> None:
        self._assign(record, first=colour)

    def add_line(self, parent: Node, turns: Sequence[Turn | Move]) -> list[Node]:
        """Add the turns as one edit, following those that are there already. Return `parent` and their nodes."""
        path = [parent]
        is_new = False
        for turn in turns:
            played = next((child for child in path[-1].children if child.turn == turn), None)
            if not played and not is_new:
                is_new = True
                self._remember_children(path[-1])
            path.append(played or path[-1].add_turn(turn))
        return path

    def _assign(self, target: object, **values: object) -> None:
        """Set attributes of `target` as one edit."""
        before = {name: getattr(target, name) for name in values}

        def put(attributes: dict[str, object]) -> None:
            for name, value in attributes.items():
                setattr(target, name, value)

        self._remember(lambda: put(before))
        put(values)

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
