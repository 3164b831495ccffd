"""A place in a record: the line that is followed, the move, and how the board is turned."""

from __future__ import annotations

from itertools import chain, repeat
from string import ascii_uppercase
from typing import TYPE_CHECKING, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.text import record_facts, wording
from gobang.model.board import Colour, Move, Point, Turn, combined, reverse
from gobang.model.record import Line, Node, Record
from gobang.model.rules import Outcome, forbidden_points
from gobang.model.snapshot import Snapshot
from gobang.persistence.origin import Origin, fingerprint

if TYPE_CHECKING:
    from gobang.controller.records.library import Library


def position(line: Line, ply: int) -> Scene:
    """Return the scene of a line after `ply` turns: its stones, its last move, any five and the preset stones."""
    outcome = line.outcome_on_board(ply)
    return Scene(
        line.record.size,
        line.stones(ply),
        last=line.turns[ply - 1].point if ply else None,
        five=outcome.line if outcome else (),
        preset={point for _, point in line.turns[: min(ply, line.record.preset)] if point},
    )


def annotated(line: Line, ply: int, further: Sequence[Point] = (), further_labels: Mapping[Point, str] = {}) -> Scene:
    """Return the position with its labels, its forbidden points, and at a fork a letter for each way on.

    `further` and `further_labels` are the ways on and the labels that the record has for this position elsewhere.
    """
    record = line.record
    scene = position(line, ply)._replace(labels={**further_labels, **line.labels(ply)})
    if line.detour_start is not None:
        scene = scene._replace(imagined={point for _, point in line.turns[line.detour_start : ply] if point})
    if not scene.five:
        forbidden = forbidden_points(dict(scene.stones), record.size, record.rule, line.turn(ply))
        scene = scene._replace(forbidden=forbidden)
    if further or line.forks_at(ply):
        points = [*filter(None, line.variations(ply)), *further]
        next_move = [point for _, point in line.turns[ply : ply + 1] if point]
        scene = scene._replace(labels=with_letters(scene.labels, points), marked=next_move)
    return scene


def with_letters(labels: Mapping[Point, str], points: Sequence[Point]) -> dict[Point, str]:
    """Return the labels, and a letter that they do not use on each of the points that has none."""
    used = {text.upper() for text in labels.values()}
    unused = chain((letter for letter in ascii_uppercase if letter not in used), repeat("+"))
    return {**dict(zip([point for point in points if point not in labels], unused)), **labels}


class OpenRecord:
    """A record and where it came from, shared by all the cursors on it."""

    def __init__(self, record: Record, origin: Origin | None = None) -> None:
        origin = origin or Origin()
        self.record = record
        self.origin = origin._replace(fingerprint=origin.fingerprint or fingerprint(record))
        self.library: Library | None = None  # The games last searched for a position, kept so as to read them once.


class RecordCursor:
    """A place in a record: the line that is followed, the ply, and how the board is turned.

    `line` is in the record's own points. All points that are shown or clicked are transformed by `symmetry`.
    """

    def __init__(self, source: OpenRecord) -> None:
        self.source = source
        self.record = source.record
        self.own_line = Line(self.record)  # The line without any detour.
        self.line = self.own_line
        self.ply = 0
        self.furthest = 0  # The highest ply that the cursor has reached.
        self.symmetry = 0
        self._choices: dict[Node, Node] = {}  # The child that was last followed from each node.
        self._detour: tuple[Node, Node] | None = None

    def copy(self, source: OpenRecord | None = None) -> RecordCursor:
        """Return a cursor at the same place, in this record or in `source`, which is a copy of it."""
        other = RecordCursor(source or self.source)
        other.symmetry = self.symmetry
        for ply, turn in enumerate(self.own_line.turns):
            if ply > len(other.line.turns):
                break
            if other.line.turns[ply : ply + 1] != [turn]:
                other.choose(other.line.variations(ply).get(turn.point, []))
        other.go_to(self.own_ply)
        return other

    def at_position(self, ply: int, turn: Colour | None = None) -> RecordCursor:
        """Return a cursor on a new record, whose setup is the position after `ply` turns."""
        old = self.record
        record = Record(old.size, old.rule)
        record.info = record_facts.info(old)
        record.rule_is_assumed = old.rule_is_assumed
        record.first = turn or self.line.turn(ply)
        record.root.setup.update(self.line.stones(ply))
        cursor = RecordCursor(OpenRecord(record))
        cursor.symmetry = self.symmetry
        return cursor

    # Reading the position

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.line, self.ply)

    def shown_snapshot(self, ply: int) -> Snapshot:
        """Return the position at a ply of the line, turned as the board shows it."""
        position = Snapshot.of(self.line, ply)
        return position._replace(stones={self.to_board(point): colour for point, colour in position.stones.items()})

    @property
    def turns(self) -> Sequence[Turn]:
        if not self.symmetry:
            return self.line.turns
        return [Turn(colour, point and self.to_board(point)) for colour, point in self.line.turns]

    @property
    def at_end(self) -> bool:
        return self.ply == len(self.line.turns)

    @property
    def is_on_a_detour(self) -> bool:
        return self.line.detour_start is not None

    @property
    def own_ply(self) -> int:
        """The cursor's ply in the record itself: on a detour, the ply at which that began."""
        return self.ply if self.line.detour_start is None else self.line.detour_start

    @property
    def follows_a_pass(self) -> bool:
        return self.ply > 0 and self.line.turns[self.ply - 1].point is None

    def at_fork(self) -> bool:
        return self.line.forks_at(self.ply)

    def has_variations(self) -> bool:
        """Return whether the record forks anywhere."""
        node = self.record.root
        while len(node.children) == 1:
            node = node.children[0]
        return bool(node.children)

    def outcome(self) -> Outcome | None:
        """Return how the followed line ends. The result that the file states counts only for the main line."""
        return self.line.outcome() if self.line.is_main else self.line.outcome_on_board(len(self.line.turns))

    def to_board(self, point: Point) -> Point:
        """Return where a point of the record lies on the turned board."""
        return point.transformed(self.symmetry, self.record.size)

    def shown_name(self, point: Point) -> str:
        """Return the name that a point of the record has on the board as it is shown."""
        return wording.point(self.to_board(point))

    def to_record(self, point: Point) -> Point:
        """Return the record's own point for a point of the turned board."""
        return point.transformed(reverse(self.symmetry), self.record.size)

    def position(self) -> Scene:
        return position(self.line, self.ply).transformed(self.symmetry)

    def annotated_position(self) -> Scene:
        return annotated(self.line, self.ply).transformed(self.symmetry)

    # Moving the cursor

    def go_to(self, ply: int) -> None:
        """Go to a ply of the line. Going back to where a detour began drops the detour."""
        if self.line.detour_start is not None and ply <= self.line.detour_start:
            self._detour = None
            self.line = self.own_line
        self.ply = max(0, min(ply, len(self.line.turns)))
        if not self.is_on_a_detour:
            self.furthest = max(self.furthest, self.ply)

    def go_to_node(self, path: Sequence[Node], symmetry: int = 0) -> None:
        """Go to the end of a path from the root, and turn the record's points by `symmetry` before they are shown."""
        self._detour = None
        self.symmetry = combined(symmetry, self.symmetry)
        self.choose(path)
        self.go_to(sum(1 for node in path if node.turn))

    def take_detour(self, turns: Sequence[Turn | Move]) -> None:
        """Make the line go on from here with turns that are not added to the record, and step to the first."""
        here = self.line.node(self.ply, last=True)
        parent = here if self.is_on_a_detour else Node()
        parent.children.clear()
        node = parent
        for turn in turns:
            node = node.add_turn(turn)
        self._detour = self._detour or (here, parent.children[0])
        self.ply += 1
        self.rebuild_line()

    def turn_board(self, symmetry: int) -> None:
        self.symmetry = combined(self.symmetry, symmetry)

    def next_variation(self, step: int) -> None:
        options = self.line.variations(self.ply)
        index = 0 if self.at_end else list(options).index(self.line.turns[self.ply].point) + step
        self.choose(list(options.values())[index % len(options)])

    def choose_variation(self, shown: Point | None) -> bool:
        """Follow the variation that plays on the point `shown` here, or passes for None. Return whether one exists."""
        path = self.line.variations(self.ply).get(shown and self.to_record(shown))
        if path:
            self.choose(path)
        return path is not None

    def choose(self, path: Sequence[Node]) -> None:
        """Make the line follow the nodes of `path`, each of which is a child of the one before."""
        self._choices.update(zip(path, path[1:]))
        self.rebuild_line()

    def rebuild_line(self) -> None:
        """Rebuild the line from the record and the chosen variations, as is needed after an edit."""
        self.own_line = Line(self.record, self._choices)
        self.line = Line(self.record, self._choices, self._detour) if self._detour else self.own_line
        self.go_to(self.ply)
