"""A place in a record: the line that is followed, the move, and how the board is turned."""

from __future__ import annotations

from string import ascii_uppercase
from typing import TYPE_CHECKING, Sequence

from gobang.art.scene import Scene
from gobang.controller.text import record_facts
from gobang.model.board import Colour, Point, Turn, combined, reverse, symmetries_of
from gobang.model.record import Line, Node, Record
from gobang.model.rules import Outcome, forbidden_points
from gobang.model.snapshot import Snapshot
from gobang.persistence.origin import Origin, fingerprint

if TYPE_CHECKING:
    from gobang.controller.records.library import Library


def position(line: Line, ply: int) -> Scene:
    """A line's stones after `ply` turns, with the marks that belong to the record."""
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
        self.library: Library | None = None  # where its positions were last looked up, so that it is read only once


class RecordCursor:
    """`line` is in the record's own points. All that is shown or clicked is turned by `symmetry`."""

    def __init__(self, source: OpenRecord) -> None:
        self.source = source
        self.record = source.record
        self.line = Line(self.record)
        self.ply = 0
        self.furthest = 0  # the last move that it has been at
        self.symmetry = 0
        self._choices: dict[Node, Node] = {}  # at each fork, the variation that was last walked

    def copy(self, source: OpenRecord | None = None) -> RecordCursor:
        """A cursor at the same place, in this record or in a copy of it."""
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
        """A cursor on a new record, whose setup is the position after `ply` turns."""
        old, record = self.record, Record(self.record.size, self.record.rule)
        record.info, record.rule_is_assumed = record_facts.info(old), old.rule_is_assumed
        record.first = turn or self.line.turn(ply)
        record.root.setup.update(self.line.stones(ply))
        cursor = RecordCursor(OpenRecord(record))
        cursor.symmetry = self.symmetry
        return cursor

    # What is there

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.line, self.ply)

    @property
    def turns(self) -> Sequence[Turn]:
        if not self.symmetry:
            return self.line.turns
        return [Turn(colour, point and self.shown(point)) for colour, point in self.line.turns]

    @property
    def at_end(self) -> bool:
        return self.ply == len(self.line.turns)

    @property
    def follows_a_pass(self) -> bool:
        return self.ply > 0 and self.line.turns[self.ply - 1].point is None

    def at_fork(self) -> bool:
        return len(self.line.variations(self.ply)) > (0 if self.at_end else 1)

    def outcome(self) -> Outcome | None:
        """How this line ends. The file's word is only about its main line."""
        return self.line.outcome() if self.line.is_main else self.line.outcome_on_board(len(self.line.turns))

    def shown(self, point: Point) -> Point:
        return point.transformed(self.symmetry, self.record.size)

    def unshown(self, point: Point) -> Point:
        return point.transformed(reverse(self.symmetry), self.record.size)

    def position(self) -> Scene:
        return position(self.line, self.ply).transformed(self.symmetry)

    def annotated_position(self) -> Scene:
        """Return the position with its forbidden points, its labels, and a letter on each variation's stone."""
        line, ply, record = self.line, self.ply, self.record
        scene = position(line, ply)._replace(labels=line.labels(ply))
        if not scene.five:
            forbidden = forbidden_points(dict(scene.stones), record.size, record.rule, line.turn(ply))
            scene = scene._replace(forbidden=forbidden)
        if self.at_fork():
            points = [point for point in line.variations(ply) if point]
            letters = dict(zip(points, ascii_uppercase.ljust(len(points), "+")))
            next_move = [point for _, point in line.turns[ply : ply + 1] if point]
            scene = scene._replace(labels={**letters, **scene.labels}, marked=next_move)
        return scene.transformed(self.symmetry)

    # Moving about

    def go_to(self, ply: int) -> None:
        self.ply = max(0, min(ply, len(self.line.turns)))
        self.furthest = max(self.furthest, self.ply)

    def turn_board(self, symmetry: int) -> None:
        self.symmetry = combined(self.symmetry, symmetry)

    def next_variation(self, step: int) -> None:
        options = self.line.variations(self.ply)
        index = 0 if self.at_end else list(options).index(self.line.turns[self.ply].point) + step
        self.choose(list(options.values())[index % len(options)])

    def choose_variation(self, shown: Point | None) -> bool:
        """Returns whether the record has a move on this point here, or for None a pass."""
        path = self.line.variations(self.ply).get(shown and self.unshown(shown))
        if path:
            self.choose(path)
        return path is not None

    def choose_mirrored_variation(self, shown: Point) -> bool:
        """In a library, turn the board if the position stays the same and a move of the record comes to this point."""
        record = self.record
        if record.info.black or record.info.white or record.claimed:  # A game is shown as it was played.
            return False
        before = self.symmetry
        for symmetry in symmetries_of(self.line.stones(self.ply), record.size):
            self.symmetry = combined(symmetry, before)
            if self.choose_variation(shown):
                return True
        self.symmetry = before
        return False

    def choose(self, path: list[Node]) -> None:
        """Follow these nodes, each a child of the one before."""
        self._choices.update(zip(path, path[1:]))
        self.retrace()

    def retrace(self) -> None:
        """After the record was edited."""
        self.line = Line(self.record, self._choices)
        self.go_to(self.ply)
