"""Progress reports and the limit on depth for a writer that walks a tree of unknown size."""

from __future__ import annotations

from gobang.formats.errors import TooDeep, WouldNotOpen
from gobang.formats.source import MAX_DEPTH, Progress

_REPORT_EVERY = 1024  # The nodes that are written between two reports of progress.


class Walk:
    """Counts the nodes of a tree in pre-order, reports progress, and refuses a line that is too long to read."""

    def __init__(self, progress: Progress) -> None:
        self.count = 0
        self._progress = progress
        self._done = 0.0
        self._pending = [(0, 1.0)]  # The depth of each node to come, and its branch's share of the tree.

    def visit(self, children: int) -> None:
        """Count the next node, which has this many children. Their branches are assumed to be equal in size."""
        depth, share = self._pending.pop()
        if depth > MAX_DEPTH:
            raise WouldNotOpen(TooDeep(MAX_DEPTH))
        if children:
            self._pending += [(depth + 1, share / children)] * children
        else:
            self._done += share
        self.count += 1
        if self.count % _REPORT_EVERY == 0:
            self._progress(min(1, self._done))
