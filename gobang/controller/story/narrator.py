"""Supplies a replay with its captions and its key moments.

A note is the coach's finding on one move. A key moment is a position in which the next move has an important note.
"""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.background import BackgroundTask
from gobang.controller.shell.display import Caption
from gobang.controller.story import captions
from gobang.engine.coach.knowledge import KNOWLEDGE
from gobang.engine.coach.notes import KEY_KINDS, Note, NoteKind, shipped_notes
from gobang.model.game import AlreadyDecided, Game, IllegalMove
from gobang.model.record import Line, Record
from gobang.model.snapshot import Snapshot
from gobang.model.tactics import Tactics

_POLL_INTERVAL = 0.2
_START_DELAY = 0.03  # Work on the next move waits this long, so that the present move is painted first.


def legal_part(record: Record) -> Game | None:
    """Return the main line as a game, up to its first illegal turn or later setup.

    Return None if the starting position is already decided.
    """
    line = Line(record)
    try:
        game = line.game(0)
    except AlreadyDecided:
        return None
    for ply, turn in enumerate(line.turns, 1):
        if turn.colour is not game.turn or line.node(ply).setup or line.node(ply, last=True).setup:
            break
        try:
            game.play(turn.point)
        except IllegalMove:
            break
    return game


class Narrator:
    """A task that prepares the captions and key moments of the record at a cursor.

    A shipped classic comes with its notes. For any other record, the coach looks for them while the replay is watched.
    """

    def __init__(self, cursor: RecordCursor, is_watched: Callable[[], bool]) -> None:
        self._cursor = cursor
        self._is_watched = is_watched
        self._search = BackgroundTask(_POLL_INTERVAL)
        self._game: Game | None = None
        self._notes: list[Note] | None = []  # This is None until the coach has found the notes.
        self._facts: dict[tuple[Line, int], Tactics | None] = {}  # A cache for the moves around the cursor.

    def read_record(self) -> None:
        """Read the record, and drop its notes if its play has changed.

        Call this at the start, and whenever the record's moves or its rule may have changed.
        """
        before = self._game
        game = legal_part(self._cursor.record)
        self._facts.clear()
        if before and game and _play_of(before) == _play_of(game):
            return
        self._search.close()
        self._game = game
        if game and game.moves:
            self._notes = shipped_notes(game, self._cursor.record.preset)
        else:
            self._notes = []

    def caption(self) -> Caption:
        ply = self._cursor.ply
        if not ply:
            return captions.introduction(self._cursor.record)
        note = next((note for note in self.notes() if note.ply == ply), None)
        return captions.caption(self._cursor, self._facts_of(ply), note)

    def key_moments(self) -> dict[int, Note]:
        """Return the note of each key moment, by the ply before its move.

        A losing move is left out if the next move is a key moment too, since the two make one moment.
        """
        notes = {note.ply - 1: note for note in self.notes() if note.kind in KEY_KINDS}
        moments = {}
        for ply, note in notes.items():
            is_punished_at_once = note.kind is NoteKind.LOSING and ply + 1 in notes
            if not is_punished_at_once:
                moments[ply] = note
        return moments

    def wait_time(self) -> float | None:
        if self._is_watched() and (self._lacks_next_facts() or self._should_start()):
            return _START_DELAY
        return self._search.wait_time()

    def poll(self) -> bool:
        if not self._is_watched():
            self._search.close()
        elif self._lacks_next_facts():
            self._facts_of(self._cursor.ply + 1)
        elif self._should_start():
            self._search.start(partial(_annotate, self._game, self._cursor.record.preset), self._take)
        return self._search.poll()

    def close(self) -> None:
        self._search.close()

    def _should_start(self) -> bool:
        return self._notes is None and self._cursor.ply > 0 and not self._search.busy

    def _take(self, notes: list[Note]) -> None:
        self._notes = notes

    def _lacks_next_facts(self) -> bool:
        return not self._cursor.at_end and (self._cursor.line, self._cursor.ply + 1) not in self._facts

    def _facts_of(self, ply: int) -> Tactics | None:
        line = self._cursor.line
        if (line, ply) not in self._facts:
            near = [(line, ply - 1), (line, ply + 1)]
            self._facts = {key: facts for key, facts in self._facts.items() if key in near}
            self._facts[line, ply] = captions.facts_of(line, ply)
        return self._facts[line, ply]

    def notes(self) -> list[Note]:
        """Return the notes for the cursor's line. A variation has only those up to where it leaves the main line."""
        notes = [note for note in self._notes or [] if not self._is_refuted(note)]
        line = self._cursor.line
        if line.is_main:
            return notes
        main_turns = self._game.turns if self._game else []
        return [note for note in notes if line.turns[: note.ply] == main_turns[: note.ply]]

    def _is_refuted(self, note: Note) -> bool:
        """Return whether the move that a note offers has since been proved to lose, as by a long analysis."""
        if not self._game or not KNOWLEDGE.has_learnt or note.kind not in (NoteKind.LOSING, NoteKind.MISTAKE):
            return False
        game = self._game
        earlier = {point: colour for colour, point in game.turns[: note.ply - 1] if point}
        position = Snapshot(game.size, game.rule, {**game.setup, **earlier}, game.turns[note.ply - 1].colour)
        return KNOWLEDGE.is_refuted(position, note.point)


def _play_of(game: Game) -> tuple[object, ...]:
    """Return all of a game that its notes depend on."""
    return game.rule, game.setup, game.turns


def _annotate(game: Game | None, preset: int, should_stop: Callable[[], bool]) -> list[Note]:
    from gobang.engine.coach.annotator import annotate  # Imported late, because it loads the engine core.

    return annotate(game, preset, should_stop) if game else []
