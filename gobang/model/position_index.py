"""Finding a position in many games, in any of the eight symmetries and any order of moves."""

from __future__ import annotations

from collections import defaultdict
from typing import Iterator, NamedTuple

from gobang.model.board import Colour, Move, Point, Stones, reverse
from gobang.model.record import Line, Node, Record


class Hit(NamedTuple):
    """A game that reaches the position."""

    game: int  # in the order in which they were added
    symmetry: int  # that turns the game into the position
    next_point: Point | None  # as it lies in the position; None if the game ends there, or goes on with a pass
    way: tuple[Point | None, ...] | None = None  # the turns that lead there, in a record that is kept whole
    passes_next: bool = False


def _code(colour: Colour, point: Point) -> str:
    return chr(64 * point.y + 2 * point.x + (colour is Colour.WHITE))


def _point(code: str) -> Point:
    return Point(ord(code) % 64 // 2, ord(code) // 64)


class PositionIndex:
    """A plain game is kept as a string of one character a stone, and one with variations or a pass is kept whole."""

    def __init__(self) -> None:
        self._count = 0
        self._plain: dict[int, list[tuple[int, int, str]]] = defaultdict(list)  # by size: number, setup stones, string
        self._trees: dict[int, list[tuple[int, Record]]] = defaultdict(list)

    def add(self, record: Record) -> None:
        codes = [_code(colour, point) for point, colour in record.root.setup.items() if colour]
        setup, node = len(codes), record.root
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
        """Return a hit for each turn that a game goes on with here, or for its end. Mirror images count once."""
        search = _Search(stones, size, turn)
        hits = list(search.in_strings(self._plain[size]))
        for number, record in self._trees[size]:
            hits += search.in_tree(number, record)
        return sorted(hits, key=lambda hit: hit.game)


def ply_of(hit: Hit, line: Line, stones: Stones) -> int:
    """Where the position stands in the line of this hit."""
    return len(stones) - len(line.stones(0)) if hit.way is None else len(hit.way)


class _Search:
    """One position, as each of the eight games that would turn into it has its stones."""

    def __init__(self, stones: Stones, size: int, turn: Colour) -> None:
        self._size = size
        self._turn = turn
        self._length = len(stones)
        self._images: dict[frozenset[str], list[int]] = defaultdict(list)
        for symmetry in range(8):
            back = reverse(symmetry)
            image = frozenset(_code(colour, point.transformed(back, size)) for point, colour in stones.items())
            self._images[image].append(symmetry)
        self._turned: dict[tuple[frozenset[str], str], tuple[int, Point | None]] = {}

    def in_strings(self, games: list[tuple[int, int, str]]) -> Iterator[Hit]:
        length, possible = self._length, frozenset().union(*self._images)
        is_white = self._turn is Colour.WHITE
        for number, setup, codes in games:
            if setup <= length <= len(codes) and (not length or codes[length - 1] in possible):
                image, following = frozenset(codes[:length]), codes[length : length + 1]
                if image in self._images and (not following or ord(following) % 2 == is_white):
                    yield Hit(number, *self._orient(image, following))

    def in_tree(self, number: int, record: Record) -> list[Hit]:
        """It follows only the branches whose stones all belong to one of the images."""
        hits: dict[tuple[Point | None, bool], Hit] = {}  # by `next_point` and `passes_next`
        pending: list[tuple[Node, frozenset[str], tuple[Point | None, ...]]] = [(record.root, frozenset(), ())]
        while pending:
            packed, before, way = pending.pop()
            node, codes = packed.glance(), _after(packed, before)
            turn = node.turn
            if turn and turn.colour is self._turn and before in self._images:
                symmetry, point = self._orient(before, _code(*node.move) if node.move else "")
                is_pass = turn.point is None
                hits.setdefault((point, is_pass), Hit(number, symmetry, point, way, is_pass))
            elif any(codes <= image for image in self._images):
                way += (turn.point,) if turn else ()
                pending += [(child, codes, way) for child in reversed(node.children)]
                if codes in self._images and not node.children:
                    hits.setdefault((None, False), Hit(number, self._images[codes][0], None, way))
        return list(hits.values())

    def _orient(self, image: frozenset[str], next_code: str) -> tuple[int, Point | None]:
        """The symmetry to show a game in, and its next move then."""
        if (image, next_code) not in self._turned:
            symmetries, turned = self._images[image], None
            symmetry = symmetries[0]
            if next_code:
                turned, symmetry = max((_point(next_code).transformed(each, self._size), each) for each in symmetries)
            self._turned[image, next_code] = symmetry, turned
        return self._turned[image, next_code]


def _after(node: Node, codes: frozenset[str]) -> frozenset[str]:
    cleared = {_code(colour, point) for point in node.setup for colour in Colour}
    placed = [Move(colour, point) for point, colour in node.setup.items() if colour]
    return (codes - cleared) | {_code(*move) for move in [*placed, *filter(None, [node.move])]}
