"""What a board shows (`Scene`), and where each of its points lies in pixels (`Layout`)."""

from __future__ import annotations

from typing import Collection, Mapping, NamedTuple

from gobang.model.board import COLUMNS, MIN_SIZE, Colour, Point

_LONGEST_LABEL = 4  # A board shows this many characters of a label.
_MIN_CELL = 3  # The fewest pixels between two lines.
_STONE_SHARE = 0.94  # A stone's diameter, in cells.
# The room that the two margins need together, in cells.
_MARGINS = 1.5
_MARGINS_WITH_COORDINATES = 2.3
_EXTRA_FOR_SQUARES = 0.2
_MARGIN_GROWTH = 0.25  # The cells by which each margin may grow, where there is room to spare.
_FOURTH_LINE_STARS_FROM = 12  # A smaller board has its star points on the third line.
_SIDE_STARS_FROM = 19  # A smaller board has no star points in the middle of its sides.


class Suggestion(NamedTuple):
    """A suggested move, which is shown on an empty point as a coloured disc with a few characters."""

    text: str
    kind: str  # A key of `theme.SUGGESTION_COLOURS`.


class Scene(NamedTuple):
    """Everything to draw on a board: its stones, and the numbers and marks on and between them."""

    size: int
    stones: Mapping[Point, Colour]
    numbers: Mapping[Point, int] = {}
    last: Point | None = None  # The last move.
    five: Collection[Point] = ()  # The stones of the winning line.
    forbidden: Collection[Point] = ()
    preset: Collection[Point] = ()
    marked: Collection[Point] = ()  # The points that have a ring, as a hint does.
    labels: Mapping[Point, str] = {}
    pointer: Point | None = None  # The keyboard's point on the board.
    chosen: Point | None = None  # The point on which a stone with a question mark waits to be confirmed.
    to_place: Colour | None = None  # The colour of the faint stone under the mouse, if a click would place one.
    badges: Mapping[Point, str] = {}  # The verdicts on moves, as keys of `theme.SIGN_COLOURS`.
    suggestions: Mapping[Point, Suggestion] = {}
    imagined: Collection[Point] = ()  # The stones of a line that has not been played.
    square: int = 0  # The side of the central square in which the next stone must lie, or 0.
    dangers: Collection[Point] = ()  # The stones of a threat, which have a red ring.

    def text_on(self, point: Point) -> str:
        """Return what is written on a point: its label, or else the number of its stone."""
        number = self.numbers.get(point, "") if point in self.stones else ""
        return self.labels.get(point, "")[:_LONGEST_LABEL] or str(number)

    def transformed(self, symmetry: int) -> Scene:
        """Return the scene turned or mirrored by one of the board's symmetries.

        `numbers`, `pointer`, `chosen` and `suggestions` are not moved.
        """

        def turn(point: Point) -> Point:
            return point.transformed(symmetry, self.size)

        return self._replace(
            stones={turn(point): colour for point, colour in self.stones.items()},
            labels={turn(point): text for point, text in self.labels.items()},
            badges={turn(point): sign for point, sign in self.badges.items()},
            last=turn(self.last) if self.last else None,
            five=set(map(turn, self.five)),
            forbidden=set(map(turn, self.forbidden)),
            preset=set(map(turn, self.preset)),
            imagined=set(map(turn, self.imagined)),
            dangers=set(map(turn, self.dangers)),
            marked=set(map(turn, self.marked)),
        )


class Diagram(NamedTuple):
    """A position as a picture or a printed page shows it: its stones, numbers and labels, and a comment under them."""

    scene: Scene
    comment: str = ""


class Layout(NamedTuple):
    """The geometry of a board in pixels, from its top left corner. Every line lies on a whole pixel."""

    size: int
    cell: int  # The distance between two lines.
    margin: int  # The distance from the edge to the outermost points.
    squares: bool = False  # The stones lie inside the squares, and not on the crossings.

    @classmethod
    def fit(cls, size: int, room: int, coordinates: bool, squares: bool = False) -> Layout:
        """Return the largest layout that fits in `room` pixels, with wider margins if it shows coordinates."""
        margins = _MARGINS_WITH_COORDINATES if coordinates else _MARGINS
        if squares:
            margins += _EXTRA_FOR_SQUARES
        cell = max(_MIN_CELL, int(room / (size - 1 + margins)))
        wanted = int(cell * (margins / 2 + _MARGIN_GROWTH))
        available = max(cell // 2, (room - cell * (size - 1) - 1) // 2)
        return cls(size, cell, min(wanted, available), squares)

    @property
    def side(self) -> int:
        """The board's width and height, with its margins."""
        return 2 * self.margin + (self.size - 1) * self.cell + 1

    @property
    def stone(self) -> float:
        """The diameter of a stone."""
        return self.cell * _STONE_SHARE

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.margin + point.x * self.cell, self.margin + (self.size - 1 - point.y) * self.cell

    def point(self, x: int, y: int) -> Point | None:
        """Return the point nearest to a pixel, or None if the pixel is more than half a cell outside the points."""
        column, row = (round((value - self.margin) / self.cell) for value in (x, y))
        point = Point(column, self.size - 1 - row)
        return point if point.is_on(self.size) else None

    def lines(self) -> list[tuple[int, int, int, int]]:
        """Return the lines of the grid, each as `(x0, y0, x1, y1)`."""
        if self.squares:
            near = self.margin - self.cell // 2
            far = near + self.size * self.cell
        else:
            near = self.margin
            far = near + (self.size - 1) * self.cell
        steps = range(near, far + 1, self.cell)
        return [(at, near, at, far) for at in steps] + [(near, at, far, at) for at in steps]

    def stars(self) -> list[Point]:
        """Return the star points, which are marked with a dot."""
        if self.squares or self.size < MIN_SIZE:
            return []
        inset = 3 if self.size >= _FOURTH_LINE_STARS_FROM else 2
        rows = [inset, self.size - 1 - inset]
        middle = self.size // 2
        has_middle = self.size % 2 == 1
        if has_middle and self.size >= _SIDE_STARS_FROM:
            rows.append(middle)
        stars = [Point(x, y) for x in rows for y in rows]
        if has_middle and self.size < _SIDE_STARS_FROM:
            stars.append(Point(middle, middle))
        return stars

    def coordinates(self) -> list[tuple[int, int, str]]:
        """Return `(x, y, text)` for each letter above the board and each number to its left.

        They stand clear of the stones on the edge.
        """
        at = (self.margin - self.cell // 2) // 2 + 1
        labels = []
        for index in range(self.size):
            x, y = self.pixel(Point(index, index))
            labels += [(x, at, COLUMNS[index].upper()), (at + 1, y, str(index + 1))]
        return labels
