"""Carrying comments, labels and variations over from an earlier record of a game to a later one."""

from __future__ import annotations

from gobang.model.record import Node, Record


def carry_over(earlier: Record, later: Record) -> None:
    """Give `later`, a bare line of moves, all that `earlier` says besides. It takes nodes of `earlier` for its own.

    Moves that were taken back since stay as a variation, if anything was written about them.
    """
    old: Node | None = earlier.root
    node = later.root
    while old:
        next_node = node.children[0] if node.children else None
        _copy_notes(old, node)
        while len(old.children) == 1 and not old.children[0].turn and not old.children[0].setup:
            old = old.children[0]
            _copy_notes(old, node)
        played = next((child for child in old.children if next_node and child.turn == next_node.turn), None)
        others = [child for child in old.children if child is not played]
        if others and others[0] is old.children[0] and _is_bare(others[0]):
            del others[0]
        if others and not next_node:
            node.add()  # An empty first variation, so that the main line still ends here.
        node.children += others
        old, node = played, next_node or node


def _copy_notes(source: Node, target: Node) -> None:
    target.comment = "\n".join(filter(None, [target.comment, source.comment]))
    target.labels.update(source.labels)
    target.properties = {**source.properties, **target.properties}


def _is_bare(node: Node) -> bool:
    """Whether it starts one line of moves, with nothing written about them."""
    while not (
        node.comment or node.labels or len(node.properties) > bool(node.passer) or node.setup or len(node.children) > 1
    ):
        if not node.children:
            return True
        node = node.children[0]
    return False
