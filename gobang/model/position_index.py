"""Finding a position in many games, in any of the eight symmetries and any order of moves.

A *code* is one character that stands for a stone: its point and its colour. An *image* is the set of codes of the
wanted position under one symmetry.
"""

from __future__ import annotations

from collections import defaultdict
from typing import Iterator, NamedTuple

from gobang.model.board import SYMMETRIES, Colour, Point, Stones, reverse
from gobang.model.record import Line, Record
from gobang.model.twins import TwinSearch

_CODES_PER_ROW = 64  # Each point takes two codes: an even one for Black, and the next for White.


class Hit(NamedTuple):
    """A game that reaches the position."""

    game: int  # The game's number, from 0, in the order in which the games were added.
    symmetry: int  # The symmetry that turns the game's stones into the position.
    next_point: Point | None  # The next move, turned to fit the position. It is None at the game's end or a pass.
    way: tuple[Point | None, ...] | None = None  # The turns that lead to the position, if the record is kept whole.
    passes_next: bool = False


def _code(colour: Colour, point: Point) -> str:
    colour_bit = 1 if colour is Colour.WHITE else 0
    return chr(_CODES_PER_ROW * point.y + 2 * point.x + colour_bit)


def _point(code: str) -> Point:
    y, within_row = divmod(ord(code), _CODES_PER_ROW)
    return Point(within_row // 2, y)


class PositionIndex:
    """A set of games that can be searched for a position.

    A plain game is kept as a string of codes. One with variations, a pass or later setup stones is kept whole.
    """

    def __init__(self) -> None:
        self._count = 0
        # Both are keyed by board size. A plain game is its number, its count of setup stones and its codes.
        self._plain: dict[int, list[tuple[int, int, str]]] = defaultdict(list)
        self._trees: dict[int, list[tuple[int, Record]]] = defaultdict(list)

    def add(self, record: Record) -> None:
        codes = [_code(colour, point) for point, colour in record.root.setup.items() if colour]
        setup = len(codes)
        node = record.root
        while len(node.children) == 1 and not (node.children[0].setup or node.children[0].passer):
            node = node.children[0]
            if node.move:
                codes.append(_code(*node.move))
        if node.children:
            self._trees[record.size].append((self._count, record))
        else:
            self._plain[record.size].append((self._count, setup, "".join(codes)))
        self._count += 1

    def find(self, stones: Stones, size: int, turn: Colour) -> list[Hit]:
        """Return a hit for each turn that a game plays from this position, and for each game that ends in it.

        Moves of one game that are mirror images of each other count once.
        """
        search = _Search(stones, size, turn)
        hits = list(search.in_strings(self._plain[size]))
        for number, record in self._trees[size]:
            hits += search.in_tree(number, record)
        return sorted(hits, key=lambda hit: hit.game)


def ply_of(hit: Hit, line: Line, stones: Stones) -> int:
    """Return the ply at which the position stands in `line`, which is the line of this hit."""
    if hit.way is not None:
        return len(hit.way)
    return len(stones) - len(line.stones(0))


class _Search:
    """A search for one position. It compares each game with the position's eight images."""

    def __init__(self, stones: Stones, size: int, turn: Colour) -> None:
        self._size = size
        self._turn = turn
        self._stones = stones
        self._image_by_symmetry: list[frozenset[str]] = []
        self._images: dict[frozenset[str], list[int]] = defaultdict(list)
        for symmetry in SYMMETRIES:
            back = reverse(symmetry)
            image = frozenset(_code(colour, point.transformed(back, size)) for point, colour in stones.items())
            self._images[image].append(symmetry)
            self._image_by_symmetry.append(image)
        self._turned: dict[tuple[frozenset[str], str], tuple[int, Point | None]] = {}

    def in_strings(self, games: list[tuple[int, int, str]]) -> Iterator[Hit]:
        """Yield a hit for each plain game that reaches the position."""
        length = len(self._stones)
        possible = frozenset().union(*self._images)
        is_white = self._turn is Colour.WHITE
        for number, setup, codes in games:
            if setup <= length <= len(codes) and (not length or codes[length - 1] in possible):
                image = frozenset(codes[:length])
                following = codes[length : length + 1]
                if image not in self._images:
                    continue
                white_follows = bool(following) and ord(following) % 2 == 1
                if not following or white_follows == is_white:
                    yield Hit(number, *self._orient(image, following))

    def in_tree(self, number: int, record: Record) -> list[Hit]:
        """Return the hits in a record that is kept whole."""
        hits: dict[tuple[Point | None, bool], Hit] = {}  # The key is the hit's `next_point` and `passes_next`.
        for twin in TwinSearch(record, self._stones).finish():
            image = self._image_by_symmetry[twin.symmetry]
            way = tuple(node.turn.point for node in twin.path if node.turn)
            if not twin.node.children:
                hits.setdefault((None, False), Hit(number, twin.symmetry, None, way))
            for child in twin.node.children:
                if child.turn and child.turn.colour is self._turn:
                    symmetry, point = self._orient(image, _code(*child.move) if child.move else "")
                    hits.setdefault((point, not child.move), Hit(number, symmetry, point, way, not child.move))
        return list(hits.values())

    def _orient(self, image: frozenset[str], next_code: str) -> tuple[int, Point | None]:
        """Return the symmetry in which to show a game, and the point of its next move in that symmetry."""
        if (image, next_code) not in self._turned:
            symmetries = self._images[image]
            turned = None
            symmetry = symmetries[0]
            if next_code:
                turned, symmetry = max((_point(next_code).transformed(each, self._size), each) for each in symmetries)
            self._turned[image, next_code] = symmetry, turned
        return self._turned[image, next_code]
