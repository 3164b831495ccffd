"""The search for a game's notes: the review's verdicts, the start of each winning attack, and threatened wins."""

from __future__ import annotations

from typing import Iterator

from gobang.engine.coach.analyst import SMALL_TABLE_BITS, Analyst, budget
from gobang.engine.coach.findings import Finding
from gobang.engine.coach.notes import Note, NoteKind
from gobang.engine.coach.review import OPENING_MOVES, Effort, review
from gobang.engine.core.engine import Stop
from gobang.model.board import Colour, Point, Stones, Turn
from gobang.model.game import Game
from gobang.model.record import Info, Line, Record
from gobang.model.threats import fours, open_threes

NODES = budget(100_000)  # The budget for each question about a position.


def annotate(game: Game, preset: int, should_stop: Stop, effort: Effort | None = None) -> list[Note]:
    """Return a game's notes: at most one a turn, and none for the first `preset`. They mean nothing after a stop."""
    last_unblamed = max(preset, 0 if game.setup else OPENING_MOVES)
    findings = {finding.ply: finding for finding in review(Line(Record.of(game, Info())), should_stop, effort)}
    verdicts = {
        ply: Note(ply, _kind_of(finding), finding.better)
        for ply, finding in findings.items()
        if finding.better and ply > last_unblamed
    }
    return list(_Annotator(game, verdicts, should_stop).notes(preset))


def _kind_of(mistake: Finding) -> NoteKind:
    """Return the kind of note for a mistake. If it both missed a win and lost, the win is what there is to find."""
    return NoteKind.MISSED_WIN if mistake.had_win else NoteKind(mistake.verdict.value)


class _Annotator:
    """A walk through one game from its start, which keeps track of who is attacking and what is threatened."""

    def __init__(self, game: Game, verdicts: dict[int, Note], should_stop: Stop) -> None:
        self._game = game
        self._verdicts = verdicts
        self._analyst = Analyst(game.size, game.rule, should_stop, SMALL_TABLE_BITS)
        self._attacker: Colour | None = None  # The player whose winning attack has begun, and has not been let go.

    def notes(self, preset: int) -> Iterator[Note]:
        stones = dict(self._game.setup)
        threat = None
        for ply, turn in enumerate(self._game.turns, 1):
            if turn.point:
                stones[turn.point] = turn.colour
            is_last = ply == len(self._game.turns)
            ends_game = is_last and turn.point and self._game.outcome
            if self._analyst.should_stop() or ends_game:
                return
            note = self._note(ply, turn, stones, threat) if ply > preset else None
            threat = note.point if note and note.kind is NoteKind.THREAT else None
            if note:
                yield note

    def _note(self, ply: int, turn: Turn, stones: Stones, threat: Point | None) -> Note | None:
        """Return the note on one turn, if any. `threat` starts the win by fours that the turn before threatened."""
        if ply in self._verdicts:
            if turn.colour is self._attacker:
                self._attacker = None
            return self._verdicts[ply]
        if not turn.point:
            return None  # A pass starts no attack, and neither makes nor meets a threat.
        self._analyst.load(stones, turn.colour.other)
        if turn.colour is not self._attacker and self._analyst.shortest_loss(NODES):
            self._attacker = turn.colour
            return Note(ply, NoteKind.ATTACK, turn.point)
        size = self._game.size
        rule = self._game.rule
        if any(fours(stones, size, rule, colour) or open_threes(stones, size, rule, colour) for colour in Colour):
            return None  # The board itself says what is threatened.
        if self._win_by_fours(stones, turn.colour.other):
            return None
        start = self._win_by_fours(stones, turn.colour)
        if start:
            return Note(ply, NoteKind.THREAT, start)
        return Note(ply, NoteKind.PARRY, threat) if threat else None

    def _win_by_fours(self, stones: Stones, colour: Colour) -> Point | None:
        """Return the first move of a win by fours that `colour` would have if it were to move, or None."""
        self._analyst.load(stones, colour)
        win = self._analyst.win_by_fours()
        return win.point if win else None
