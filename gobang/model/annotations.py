"""Carrying comments, labels and variations over from an earlier record of a game to a later one."""

from __future__ import annotations

from gobang.model.board import Turn
from gobang.model.record import Node, Record


def carry_over(earlier: Record, later: Record) -> None:
    """Add the comments, labels and variations of `earlier` to `later`, which must be a bare line of moves.

    Moves that were taken back since stay as a variation, if anything was written about them. The variations' nodes are
    not copied, so the two records share them afterwards.
    """
    old: Node | None = earlier.root
    node = later.root
    while old:
        next_node = node.children[0] if node.children else None
        _copy_notes(old, node)
        while len(old.children) == 1 and not old.children[0].turn and not old.children[0].setup:
            old = old.children[0]
            _copy_notes(old, node)
        played = _child_with_turn(old, next_node.turn) if next_node else None
        others = [child for child in old.children if child is not played]
        if others and others[0] is old.children[0] and is_bare(others[0]):
            del others[0]
        if others and not next_node:
            node.add()  # An empty first variation, so that the main line still ends here.
        node.children += others
        old = played
        node = next_node or node


def _child_with_turn(node: Node, turn: Turn | None) -> Node | None:
    return next((child for child in node.children if child.turn == turn), None)


def _copy_notes(source: Node, target: Node) -> None:
    target.comment = "\n".join(filter(None, [target.comment, source.comment]))
    target.labels.update(source.labels)
    target.properties = {**source.properties, **target.properties}


def _has_notes(node: Node) -> bool:
    pass_properties = 1 if node.passer else 0  # A pass is itself kept as a property.
    return bool(node.comment or node.labels or node.setup) or len(node.properties) > pass_properties


def is_bare(node: Node) -> bool:
    """Return whether `node` starts a single line of moves, with nothing written about them."""
    while not _has_notes(node) and len(node.children) <= 1:
        if not node.children:
            return True
        node = node.children[0]
    return False
