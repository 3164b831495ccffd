"""A place in a record: the line that is followed, the move, and how the board is turned."""

from __future__ import annotations

from string import ascii_uppercase
from typing import TYPE_CHECKING, Sequence

from gobang.art.scene import Scene
from gobang.controller.text import record_facts, wording
from gobang.model.board import Colour, Move, Point, Turn, combined, reverse, symmetries_of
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
        self.line = Line(self.record)
        self.ply = 0
        self.furthest = 0  # The highest ply that the cursor has reached.
        self.symmetry = 0
        self._choices: dict[Node, Node] = {}  # The child that was last followed from each node.
        self._detour: tuple[Node, Node] | None = None

    def copy(self, source: OpenRecord | None = None) -> RecordCursor:
        """Return a cursor at the same place, in this record or in `source`, which is a copy of it."""
        other = RecordCursor(source or self.source)
        other.symmetry = self.symmetry
        for ply, turn in enumerate(self.line.turns):
            if ply > len(other.line.turns):
                break
            if other.line.turns[ply : ply + 1] != [turn]:
                other.choose(other.line.variations(ply).get(turn.point, []))
        other.go_to(self.ply)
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
        """Return whether the record has a next turn here other than the one in the line that is followed."""
        followed = 0 if self.at_end else 1
        return len(self.line.variations(self.ply)) > followed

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
        """Return the position with its forbidden points, its labels, and a letter on each variation's stone."""
        line = self.line
        ply = self.ply
        record = self.record
        scene = position(line, ply)._replace(labels=line.labels(ply))
        scene = scene._replace(imagined={point for _, point in line.turns[self.own_ply : ply] if point})
        if not scene.five:
            forbidden = forbidden_points(dict(scene.stones), record.size, record.rule, line.turn(ply))
            scene = scene._replace(forbidden=forbidden)
        if self.at_fork():
            points = [point for point in line.variations(ply) if point]
            letters = dict(zip(points, ascii_uppercase.ljust(len(points), "+")))
            next_move = [point for _, point in line.turns[ply : ply + 1] if point]
            scene = scene._replace(labels={**letters, **scene.labels}, marked=next_move)
        return scene.transformed(self.symmetry)

    # Moving the cursor

    def go_to(self, ply: int) -> None:
        """Go to a ply of the line. Going back to where a detour began drops the detour."""
        if self.line.detour_start is not None and ply <= self.line.detour_start:
            self._detour = None
            self.line = Line(self.record, self._choices)
        self.ply = max(0, min(ply, len(self.line.turns)))
        if not self.is_on_a_detour:
            self.furthest = max(self.furthest, self.ply)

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

    def choose_mirrored_variation(self, shown: Point) -> bool:
        """Follow a variation that plays on `shown` once the board is mirrored or rotated. Return whether one exists.

        Only symmetries that leave the position as it is are tried, and the board stays turned. This is for libraries of
        openings: a record with a player's name or a result is a game, and is shown as it was played.
        """
        record = self.record
        if record.info.black or record.info.white or record.claimed:
            return False
        before = self.symmetry
        for symmetry in symmetries_of(self.line.stones(self.ply), record.size):
            self.symmetry = combined(symmetry, before)
            if self.choose_variation(shown):
                return True
        self.symmetry = before
        return False

    def choose(self, path: list[Node]) -> None:
        """Make the line follow the nodes of `path`, each of which is a child of the one before."""
        self._choices.update(zip(path, path[1:]))
        self.rebuild_line()

    def rebuild_line(self) -> None:
        """Rebuild the line from the record and the chosen variations, as is needed after an edit."""
        self.line = Line(self.record, self._choices, self._detour)
        self.go_to(self.ply)
