"""The games of a file or a folder. Each has a header for lists, and its record is built only on request."""

from __future__ import annotations

from itertools import chain, cycle
from typing import Callable, Mapping, NamedTuple, Sequence, overload

from gobang.formats.encoding import Encoding
from gobang.formats.errors import NoGames, OverLimit, PartlyRead, Skipped, TooDeep, TooManyGames
from gobang.formats.source import MAX_DEPTH, MAX_GAMES
from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.errors import GobangError
from gobang.model.record import Info, Line, Node, Record
from gobang.model.rules import Outcome, Rule

ALTERNATING = (Colour.BLACK, Colour.WHITE)
_OPENING_MOVES = 3
_NO_INFO = Info()
_PASS = Point(255, 255)  # Stands for a pass among the points of a `_PackedGame`.


class Header(NamedTuple):
    """The summary of one game that a list of games shows."""

    info: Info
    size: int
    rule: Rule
    result: Outcome | None  # The result of the main line, as `Line.outcome` gives it.
    move_count: int
    opening: tuple[Move, ...]  # The first three moves.


class _PackedGame(NamedTuple):
    """A game without variations, stored at two bytes a turn until its record is needed."""

    header: Header
    claimed: Outcome | None
    points: bytes  # The x and the y of each turn.
    colours: Sequence[Colour]
    comment: str
    setup: Stones | None
    first: Colour | None
    rule_is_assumed: bool
    properties: Mapping[str, list[str]] | None

    def record(self) -> Record:
        record = Record(self.header.size, self.header.rule)
        record.rule_is_assumed = self.rule_is_assumed
        record.info = self.header.info
        record.claimed = self.claimed
        record.first = self.first
        node = record.root
        node.comment = self.comment
        node.setup.update(self.setup or {})
        node.properties.update({name: list(values) for name, values in (self.properties or {}).items()})
        points = map(Point, self.points[::2], self.points[1::2])
        for colour, point in zip(cycle(self.colours), points):
            node = node.add_pass(colour) if point == _PASS else node.add(Move(colour, point))
        return record


class Collection(Sequence[Record]):
    """The games read from a file or a folder, and the problems met on the way.

    Indexing returns a new record each time, which the caller may edit.
    """

    def __init__(self, chosen_rule: Rule | None = None) -> None:
        self.chosen_rule = chosen_rule  # The rule that the user chose, which replaces that of every game.
        self.headers: list[Header] = []
        self.problems: list[GobangError] = []
        self.encoding, self.encoding_is_guess = Encoding()
        self._makers: list[Callable[[], Record]] = []  # For each game, a function that builds its record.
        self._skipped = 0
        # The first game's record, kept until it is asked for so that a lone game is parsed only once.
        self._first: Record | None = None
        self._openings: dict[tuple[Move, ...], tuple[Move, ...]] = {}

    def __len__(self) -> int:
        return len(self.headers)

    @overload
    def __getitem__(self, index: int) -> Record: ...

    @overload
    def __getitem__(self, index: slice) -> list[Record]: ...

    def __getitem__(self, index: int | slice) -> Record | list[Record]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        if index == 0 and self._first:
            record = self._first
            self._first = None
            return record
        return self._under_chosen_rule(self._makers[index]())

    def first_root(self) -> Node:
        """Return the first game's root node, which must not be edited.

        The record that was kept from reading is used if it is still there, so that a large game is not parsed again.
        """
        return (self._first or self._makers[0]()).root

    def add(self, record: Record, make_again: Callable[[], Record]) -> None:
        """Add a parsed game. `make_again` must build an equal record, since only the first one is kept."""
        self._under_chosen_rule(record)
        if not self:
            self._first = record
        line = Line(record)
        opening = self._interned(tuple(line.moves[:_OPENING_MOVES]))
        header = Header(record.info, record.size, record.rule, line.outcome(), len(line.moves), opening)
        self._append(header, make_again)

    def add_moves(
        self,
        points: Sequence[Point | None],
        size: int,
        info: Info = _NO_INFO,
        claimed: Outcome | None = None,
        *,
        rule: Rule | None = None,
        colours: Sequence[Colour] = ALTERNATING,
        comment: str = "",
        setup: Stones | None = None,
        first: Colour | None = None,
        properties: Mapping[str, list[str]] | None = None,
    ) -> None:
        """Add a game that is one line of play, without making its nodes.

        A point of None is a pass. `colours` is repeated for as long as the points last. Without a rule, freestyle is
        assumed.
        """
        if len(points) > MAX_DEPTH:
            raise TooDeep(MAX_DEPTH)
        rule = self.chosen_rule or rule
        moves = [(point, colour) for point, colour in zip(points, cycle(colours)) if point]
        # The final position and its last move are enough to judge the result, so only they are put in a record.
        ending = Record(size, rule or Rule.FREESTYLE)
        ending.claimed = claimed
        last = ending.root
        if moves:
            ending.root.setup.update(setup or {})
            ending.root.setup.update(moves)
            last_point, last_colour = moves[-1]
            last = last.add(Move(last_colour, last_point))
        ends_with_two_passes = len(points) > 1 and not any(points[-2:])
        if ends_with_two_passes:  # They may end the game.
            for index in (len(points) - 2, len(points) - 1):
                last = last.add_pass(colours[index % len(colours)])
        opening = self._interned(tuple(Move(colour, point) for point, colour in moves[:_OPENING_MOVES]))
        header = Header(info, size, ending.rule, Line(ending).outcome(), len(moves), opening)
        rule_is_assumed = rule is None
        packed = bytes(chain.from_iterable([point or _PASS for point in points]))
        game = _PackedGame(
            header, claimed, packed, colours, comment, setup or None, first, rule_is_assumed, properties or None
        )
        self._append(header, game.record)

    def skip(self, line: int, fault: GobangError) -> None:
        """Note that the game that starts on `line` is left out. An OverLimit fault is raised instead."""
        if isinstance(fault, OverLimit):
            raise fault
        self._skipped += 1
        self._check_count()
        self.problems.append(Skipped(len(self) + self._skipped, line, _without_traceback(fault)))

    def lose_part(self, fault: GobangError) -> None:
        """Note that a part of the file that is not a whole game, such as a variation, is left out."""
        self.problems.append(PartlyRead(_without_traceback(fault)))

    def extend(self, other: Collection) -> None:
        """Add the games of another file. The collection keeps the first encoding that was a guess."""
        for header, make in zip(other.headers, other._makers):
            self._append(header, make)
        if not self.encoding_is_guess:
            self.encoding = other.encoding
            self.encoding_is_guess = other.encoding_is_guess

    def failure(self) -> GobangError:
        """Return the error to raise when no game was read: the first problem's cause, or else NoGames."""
        problem = self.problems[0] if self.problems else NoGames()
        return problem.cause if isinstance(problem, (Skipped, PartlyRead)) else problem

    def _under_chosen_rule(self, record: Record) -> Record:
        if self.chosen_rule:
            record.rule = self.chosen_rule
            record.rule_is_assumed = False
        return record

    def _interned(self, opening: tuple[Move, ...]) -> tuple[Move, ...]:
        """Return the one tuple that all games with this opening share, which saves memory."""
        return self._openings.setdefault(opening, opening)

    def _append(self, header: Header, make: Callable[[], Record]) -> None:
        self.headers.append(header)
        self._makers.append(make)
        self._check_count()

    def _check_count(self) -> None:
        if len(self) + self._skipped > MAX_GAMES:
            raise TooManyGames(MAX_GAMES)


def _without_traceback(fault: GobangError) -> GobangError:
    """Return the fault without traceback or context, which would keep the reader's text and trees alive."""
    fault.__context__ = None
    return fault.with_traceback(None)
