"""Following a writer through a tree whose size is not known."""

from __future__ import annotations

from gobang.formats.errors import TooDeep, WouldNotOpen
from gobang.formats.source import MAX_DEPTH, Progress

_REPORT_EVERY = 1024  # nodes


class Walk:
    """Counts the nodes of a tree in pre-order, reports progress, and refuses a line that is too long to read."""

    def __init__(self, progress: Progress) -> None:
        self.count = 0
        self._progress = progress
        self._done = 0.0
        self._pending = [(0, 1.0)]  # the depth of each node to come, and its branch's share of the tree

    def visit(self, children: int) -> None:
        """The next node has so many children. Their branches are taken to be alike in size."""
        depth, share = self._pending.pop()
        if depth > MAX_DEPTH:
            raise WouldNotOpen(TooDeep(MAX_DEPTH))
        if children:
            self._pending += [(depth + 1, share / children)] * children
        else:
            self._done += share
        self.count += 1
        if not self.count % _REPORT_EVERY:
            self._progress(min(1, self._done))
