"""Finding a text in the comments of a record's tree."""

from __future__ import annotations

from typing import Callable, NamedTuple

from gobang.model.record import Node, Record

MOST_FOUND = 500


class FoundComment(NamedTuple):
    """A comment that holds the text, and where it stands."""

    way: tuple[int, ...]  # The index of the child to take at each node from the root.
    ply: int
    comment: str

    def path(self, record: Record) -> list[Node]:
        path = [record.root]
        for index in self.way:
            path.append(path[-1].children[index])
        return path


def find_comments(record: Record, text: str, progress: Callable[[float], None]) -> list[FoundComment]:
    """Return the first MOST_FOUND comments that hold the text, in either case."""
    found: list[FoundComment] = []
    wanted = text.lower()
    way: list[int] = []
    done = 0.0
    pending = [(record.root, 0, 0, 0, 1.0)]  # Each node comes with its depth, its index, its ply and its share.
    while pending and len(found) < MOST_FOUND:
        node, depth, index, ply, share = pending.pop()
        way[depth:] = [index]
        ply += bool(node.turn)
        if wanted in node.comment.lower():
            found.append(FoundComment(tuple(way[1:]), ply, node.comment))
        children = list(enumerate(node.glance().children)) if node.may_mention(text) else []
        pending += [(child, depth + 1, place, ply, share / len(children)) for place, child in reversed(children)]
        if not children:
            done += share
            progress(done)
    return found
