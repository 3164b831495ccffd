"""Pairing as many players as possible, by Edmonds' blossom algorithm.

A *matching* is a set of pairs in which nobody stands twice. It grows along an *augmenting path*, which leads from one
unpaired player to another over possible pairs that are out of the matching and in it by turns. A *blossom* is a circle
of odd length that the search meets, and treats as one player.
"""

from __future__ import annotations

from collections import deque
from typing import Mapping, Sequence


class Matching:
    """A largest matching of the players in `opponents`, which says whom each of them may meet."""

    def __init__(self, opponents: Mapping[int, Sequence[int]]) -> None:
        self.partners: dict[int, int] = {}
        self._opponents = opponents
        self._in_play = set(opponents)
        for player in opponents:
            if player not in self.partners:
                self._augment(player)

    @property
    def is_perfect(self) -> bool:
        return len(self.partners) == len(self._in_play)

    def settle(self, one: int, other: int) -> bool:
        """Take a pair out of a perfect matching if all the others can still be paired, and return whether so."""
        before = dict(self.partners)
        jilted = {self.partners.pop(one), self.partners.pop(other)} - {one, other}
        self._in_play -= {one, other}
        for player in jilted:
            del self.partners[player]
        if not jilted or self._augment(min(jilted)):
            return True
        self.partners = before
        self._in_play |= {one, other}
        return False

    def _augment(self, root: int) -> bool:
        """Pair an unpaired player along an augmenting path, and return whether there is one."""
        search = _PathSearch(root, self.partners, self._in_play)
        end = search.find(self._opponents)
        player = end
        while player is not None:
            earlier = search.came_from[player]
            following = self.partners.get(earlier)
            self.partners[player] = earlier
            self.partners[earlier] = player
            player = following
        return end is not None


class _PathSearch:
    """A breadth-first search for an augmenting path from one unpaired player."""

    def __init__(self, root: int, partners: Mapping[int, int], players: set[int]) -> None:
        self.came_from: dict[int, int] = {}
        self._partners = partners
        self._base = {player: player for player in players}  # The player who stands for each one's blossom.
        self._even = {root}  # The players whom the path can reach over a pair of the matching.
        self._queue = deque([root])

    def find(self, opponents: Mapping[int, Sequence[int]]) -> int | None:
        """Return the unpaired player at the path's other end, or None if there is no path."""
        base = self._base
        while self._queue:
            player = self._queue.popleft()
            candidates = [other for other in opponents[player] if other in base]
            for other in sorted(candidates, key=self._partners.__contains__):  # An unpaired one ends the search.
                if base[player] == base[other] or self._partners.get(player) == other:
                    continue
                if other in self._even:
                    self._shrink_the_blossom(player, other)
                elif other not in self.came_from:
                    self.came_from[other] = player
                    if other not in self._partners:
                        return other
                    self._reach(self._partners[other])
        return None

    def _reach(self, player: int) -> None:
        if player not in self._even:
            self._even.add(player)
            self._queue.append(player)

    def _shrink_the_blossom(self, one: int, other: int) -> None:
        above_one = set(self._bases_above(one))
        top = next(base for base in self._bases_above(other) if base in above_one)
        inside = set()
        for player, child in ((one, other), (other, one)):
            while self._base[player] != top:
                partner = self._partners[player]
                inside |= {self._base[player], self._base[partner]}
                self.came_from[player] = child
                child = partner
                player = self.came_from[partner]
        for player, base in self._base.items():
            if base in inside:
                self._base[player] = top
                self._reach(player)

    def _bases_above(self, player: int) -> list[int]:
        """Return the blossoms on the way from an even player back to the root."""
        bases = [self._base[player]]
        while bases[-1] in self._partners:
            bases.append(self._base[self.came_from[self._partners[bases[-1]]]])
        return bases
