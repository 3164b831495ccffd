"""The games of a file or a folder: a header for each, and a record only when it is asked for."""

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
_OPENING = 3  # moves
_NO_INFO = Info()
_PASS = Point(255, 255)  # among packed points


class Header(NamedTuple):
    """What a list of games shows of one."""

    info: Info
    size: int
    rule: Rule
    result: Outcome | None  # as `Line.outcome` gives it
    move_count: int
    opening: tuple[Move, ...]  # the first three moves


class _PackedGame(NamedTuple):
    """A game without variations, at two bytes a move."""

    header: Header
    claimed: Outcome | None
    points: bytes
    colours: Sequence[Colour]
    comment: str
    setup: Stones | None
    first: Colour | None
    rule_is_assumed: bool
    properties: Mapping[str, list[str]] | None

    def record(self) -> Record:
        record = Record(self.header.size, self.header.rule)
        record.rule_is_assumed = self.rule_is_assumed
        record.info, record.claimed, record.first = self.header.info, self.claimed, self.first
        node = record.root
        node.comment = self.comment
        node.setup.update(self.setup or {})
        node.properties.update({name: list(values) for name, values in (self.properties or {}).items()})
        for colour, point in zip(cycle(self.colours), map(Point, self.points[::2], self.points[1::2])):
            node = node.add_pass(colour) if point == _PASS else node.add(Move(colour, point))
        return record


class Collection(Sequence[Record]):
    """The games read from a file or a folder, and the problems met on the way.

    Each look-up makes a record of its own, which the caller may edit.
    """

    def __init__(self, chosen_rule: Rule | None = None) -> None:
        self.chosen_rule = chosen_rule  # the user's, which replaces that of every game
        self.headers: list[Header] = []
        self.problems: list[GobangError] = []
        self.encoding, self.encoding_is_guess = Encoding()
        self._makers: list[Callable[[], Record]] = []
        self._skipped = 0
        self._first: Record | None = None  # made for its header, and kept so that a lone game is parsed once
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
            record, self._first = self._first, None
            return record
        return self._under_chosen_rule(self._makers[index]())

    def first_root(self) -> Node:
        """To read only. A large game is not parsed again for it."""
        return (self._first or self._makers[0]()).root

    def add(self, record: Record, make_again: Callable[[], Record]) -> None:
        self._under_chosen_rule(record)
        if not self:
            self._first = record
        line = Line(record)
        opening = self._shared(tuple(line.moves[:_OPENING]))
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

        A point of None is a pass. Without a rule, freestyle is assumed.
        """
        if len(points) > MAX_DEPTH:
            raise TooDeep(MAX_DEPTH)
        rule = self.chosen_rule or rule
        moves = [(point, colour) for point, colour in zip(points, cycle(colours)) if point]
        ending = Record(size, rule or Rule.FREESTYLE)  # The last move in its position is enough to judge by.
        ending.claimed = claimed
        last = ending.root
        if moves:
            ending.root.setup.update(setup or {})
            ending.root.setup.update(moves)
            last_point, last_colour = moves[-1]
            last = last.add(Move(last_colour, last_point))
        if len(points) > 1 and not any(points[-2:]):  # Two passes may end the game.
            for index in (len(points) - 2, len(points) - 1):
                last = last.add_pass(colours[index % len(colours)])
        opening = self._shared(tuple(Move(colour, point) for point, colour in moves[:_OPENING]))
        header = Header(info, size, ending.rule, Line(ending).outcome(), len(moves), opening)
        packed = bytes(chain.from_iterable([point or _PASS for point in points]))
        game = _PackedGame(
            header, claimed, packed, colours, comment, setup or None, first, rule is None, properties or None
        )
        self._append(header, game.record)

    def skip(self, line: int, fault: GobangError) -> None:
        """Leave out the game that starts on `line`. A fault that is past a limit ends the read instead."""
        if isinstance(fault, OverLimit):
            raise fault
        self._skipped += 1
        self._check_count()
        self.problems.append(Skipped(len(self) + self._skipped, line, _bare(fault)))

    def lose_part(self, fault: GobangError) -> None:
        self.problems.append(PartlyRead(_bare(fault)))

    def extend(self, other: Collection) -> None:
        """Add the games of another file. The encoding is that of the first file for which it was a guess."""
        for header, make in zip(other.headers, other._makers):
            self._append(header, make)
        if not self.encoding_is_guess:
            self.encoding, self.encoding_is_guess = other.encoding, other.encoding_is_guess

    def failure(self) -> GobangError:
        """Why there is no game."""
        problem = self.problems[0] if self.problems else NoGames()
        return problem.cause if isinstance(problem, (Skipped, PartlyRead)) else problem

    def _under_chosen_rule(self, record: Record) -> Record:
        if self.chosen_rule:
            record.rule, record.rule_is_assumed = self.chosen_rule, False
        return record

    def _shared(self, opening: tuple[Move, ...]) -> tuple[Move, ...]:
        return self._openings.setdefault(opening, opening)

    def _append(self, header: Header, make: Callable[[], Record]) -> None:
        self.headers.append(header)
        self._makers.append(make)
        self._check_count()

    def _check_count(self) -> None:
        if len(self) + self._skipped > MAX_GAMES:
            raise TooManyGames(MAX_GAMES)


def _bare(fault: GobangError) -> GobangError:
    """A traceback would keep the reader's text and trees alive."""
    fault.__context__ = None
    return fault.with_traceback(None)
