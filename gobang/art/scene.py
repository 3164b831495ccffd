"""What a board shows, and where on it each point lies."""

from __future__ import annotations

from typing import Collection, Mapping, NamedTuple

from gobang.model.board import COLUMNS, MIN_SIZE, Colour, Point


class Suggestion(NamedTuple):
    """A disc with a few characters on an empty point."""

    text: str
    kind: str  # one of `theme.SUGGESTION_COLOURS`


class Scene(NamedTuple):
    """Everything to draw on a board: its stones, and the numbers and marks on and between them."""

    size: int
    stones: Mapping[Point, Colour]
    numbers: Mapping[Point, int] = {}
    last: Point | None = None
    five: Collection[Point] = ()
    forbidden: Collection[Point] = ()
    preset: Collection[Point] = ()
    marked: Collection[Point] = ()  # ringed, as a hint is
    labels: Mapping[Point, str] = {}
    cursor: Point | None = None
    chosen: Point | None = None  # where a faint stone waits to be confirmed
    to_place: Colour | None = None  # the colour of the faint stone under the pointer, if a click would place one
    badges: Mapping[Point, str] = {}  # a verdict on a move: one of `theme.SIGN_COLOURS`
    suggestions: Mapping[Point, Suggestion] = {}
    imagined: Collection[Point] = ()  # stones of a line that has not been played
    square: int = 0  # the side of the square round the centre in which the next stone must lie

    def transformed(self, symmetry: int) -> Scene:
        """The stones and their marks, turned or mirrored."""

        def turn(point: Point) -> Point:
            return point.transformed(symmetry, self.size)

        return self._replace(
            stones={turn(point): colour for point, colour in self.stones.items()},
            labels={turn(point): text for point, text in self.labels.items()},
            badges={turn(point): sign for point, sign in self.badges.items()},
            last=self.last and turn(self.last),
            five=set(map(turn, self.five)),
            forbidden=set(map(turn, self.forbidden)),
            preset=set(map(turn, self.preset)),
            marked=set(map(turn, self.marked)),
        )


class Layout(NamedTuple):
    """A board in pixels, from its own top left corner. Every line lies on a whole pixel."""

    size: int
    cell: int
    margin: int
    squares: bool = False  # The stones lie inside the squares, and not on the crossings.

    @classmethod
    def fit(cls, size: int, room: int, coordinates: bool, squares: bool = False) -> Layout:
        margins = (2.3 if coordinates else 1.5) + 0.2 * squares
        cell = max(3, int(room / (size - 1 + margins)))
        wanted = int(cell * (margins / 2 + 0.25))
        available = max(cell // 2, (room - cell * (size - 1) - 1) // 2)
        return cls(size, cell, min(wanted, available), squares)

    @property
    def side(self) -> int:
        return 2 * self.margin + (self.size - 1) * self.cell + 1

    @property
    def stone(self) -> float:
        return self.cell * 0.94

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.margin + point.x * self.cell, self.margin + (self.size - 1 - point.y) * self.cell

    def point(self, x: int, y: int) -> Point | None:
        """The point whose stone would cover this pixel's part of the grid; None in the margin."""
        column, row = (round((value - self.margin) / self.cell) for value in (x, y))
        point = Point(column, self.size - 1 - row)
        return point if point.is_on(self.size) else None

    def lines(self) -> list[tuple[int, int, int, int]]:
        near = self.margin - self.squares * (self.cell // 2)
        far = near + (self.size - 1 + self.squares) * self.cell
        steps = range(near, far + 1, self.cell)
        return [(at, near, at, far) for at in steps] + [(near, at, far, at) for at in steps]

    def stars(self) -> list[Point]:
        if self.squares or self.size < MIN_SIZE:
            return []
        inset = 3 if self.size >= 12 else 2
        rows = [inset, self.size - 1 - inset]
        if self.size % 2 and self.size >= 19:
            rows.append(self.size // 2)
        middle = [Point(self.size // 2, self.size // 2)] if self.size % 2 and self.size < 19 else []
        return [Point(x, y) for x in rows for y in rows] + middle

    def coordinates(self) -> list[tuple[int, int, str]]:
        """The letters above and the numbers to the left, clear of the edge stones."""
        at = (self.margin - self.cell // 2) // 2 + 1
        labels = []
        for index in range(self.size):
            x, y = self.pixel(Point(index, index))
            labels += [(x, at, COLUMNS[index].upper()), (at + 1, y, str(index + 1))]
        return labels
