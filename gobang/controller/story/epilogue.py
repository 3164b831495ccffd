"""The end of a replayed game: the computer's finish of one that stopped early, and the card that sums it up."""

from __future__ import annotations

from functools import partial
from typing import Callable, NamedTuple, Sequence

from gobang.controller.play.playing_on import play_the_computer
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask
from gobang.controller.shell.display import Caption, Headline, Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import record_facts, wording
from gobang.engine.coach.finish import blacks_chance, find_finish, shipped_finish
from gobang.engine.coach.notes import Note, NoteKind
from gobang.i18n import N_, _
from gobang.model.board import Colour, Move, Turn
from gobang.model.rules import Ending
from gobang.model.snapshot import Snapshot

_POLL_INTERVAL = 0.05
_CLEAR_LEAD = 0.6  # The chance of winning from which a side is said to stand better.
_PUZZLE_PLIES = (5, 3, 1)  # A puzzle is looked for this many plies before the five.
_MOMENTS = {  # The kinds of note that can decide a game, the surest first.
    NoteKind.ATTACK: N_("{winner}'s winning attack began with move {number}."),
    NoteKind.LOSING: N_("Move {number} gave {winner} a sure win."),
    NoteKind.MISTAKE: N_("The computer thinks that the game turned at move {number}."),
}


class _Verdict(NamedTuple):
    """What the computer makes of a game's last position: a proved finish, or else only an estimate."""

    position: Snapshot
    finish: list[Move]
    blacks_chance: float = 0.5


class Epilogue(BackgroundTask):
    """What follows the last move of a record that has a result. `notes` returns the coach's notes on the game."""

    def __init__(self, app: App, cursor: RecordCursor, notes: Callable[[], Sequence[Note]]) -> None:
        super().__init__(_POLL_INTERVAL)
        self._app = app
        self._cursor = cursor
        self._notes = notes
        self._verdict: _Verdict | None = None

    @property
    def is_finishing(self) -> bool:
        """Whether the board shows the computer's finish."""
        cursor = self._cursor
        finish = [Turn(*move) for move in self._verdict.finish] if self._verdict else []
        return cursor.is_on_a_detour and cursor.line.is_main and cursor.line.turns[cursor.own_ply :] == finish

    def can_go_on(self) -> bool:
        """Return whether the game stopped here before a five, and the computer may yet finish or judge it."""
        cursor = self._cursor
        if not self._is_at_the_end() or cursor.line.outcome_on_board(cursor.ply):
            return False
        verdict = self._present_verdict()
        return not verdict or bool(verdict.finish)

    def shows_card(self) -> bool:
        return self._is_at_the_end() and not self.can_go_on()

    def go_on(self) -> None:
        """Play the first move of the finish. If that is not stored, look for it first, or else for who stood better."""
        outcome = self._cursor.outcome()
        position = self._cursor.snapshot()
        stored = shipped_finish(self._cursor.line)
        known = self._present_verdict() or (_Verdict(position, stored) if stored else None)
        if known:
            self._take(known)
        elif outcome and not self.busy:
            self.start(partial(_judge, position, outcome.winner if stored is None else None), self._take)

    def text(self) -> str:
        """Return what is said after the caption of the record's last move."""
        outcome = self._cursor.outcome()
        if not outcome:
            return ""
        if self.busy:
            return _("The computer is looking at it…")
        result = wording.outcome(outcome)
        if outcome.ending is Ending.UNSTATED:
            result = wording.sentences(_("The players stopped here."), result)
        return wording.sentences(
            result, _("Press Enter to see why.") if outcome.winner else _("Press Enter to see who stood better.")
        )

    def headline(self) -> Headline:
        winner = self._winner()
        if not winner:
            return Headline(_("A draw"))
        name = record_facts.info(self._cursor.record).name(winner) or wording.colour(winner)
        detail = _("The computer played the last moves") if self.is_finishing else ""
        return Headline(_("{player} won!").format(player=name), detail, Tone.GOOD)

    def card(self) -> Caption:
        outcome = self._cursor.outcome()
        moment = self._deciding_moment()
        sentences = []
        is_plain_draw = outcome and not outcome.winner and outcome.ending is Ending.UNSTATED  # The title says so.
        if outcome and outcome.ending is not Ending.FIVE and not is_plain_draw:
            sentences.append(wording.outcome(outcome))
        if self._winner() and moment:
            winner = wording.colour(self._winner() or Colour.BLACK)
            sentences.append(_(_MOMENTS[moment.kind]).format(winner=winner, number=moment.ply))
        elif self._winner():
            sentences.append(_("The computer has found no single move that decided it."))
        verdict = self._present_verdict()
        if verdict:
            sentences.append(_who_stood_better(verdict.blacks_chance))
        return Caption(wording.short_result(self._winner()), wording.sentences(*sentences))

    def commands(self) -> Handlers:
        cursor = self._cursor
        is_shown = self.shows_card()
        has_five = is_shown and bool(cursor.position().five)
        ply = self.move_to_play_again() - 1
        commands = {
            "game_puzzle": Handler(self._open_a_puzzle, has_five),
            "play_the_moment": Handler(partial(play_the_computer, self._app, cursor, ply), is_shown),
        }
        return {**commands, "next": Handler(self.go_on)} if self.can_go_on() else commands

    def move_to_play_again(self) -> int:
        """Return the number of the move that decided the game, or else of the last but one."""
        moment = self._deciding_moment() if self.shows_card() else None
        return moment.ply if moment else max(1, self._cursor.own_ply - 1)

    def _is_at_the_end(self) -> bool:
        cursor = self._cursor
        is_own_line = not cursor.is_on_a_detour or self.is_finishing
        return cursor.at_end and cursor.ply > 0 and cursor.line.is_main and is_own_line and cursor.outcome() is not None

    def _winner(self) -> Colour | None:
        outcome = self._cursor.outcome()
        return outcome.winner if outcome else None

    def _present_verdict(self) -> _Verdict | None:
        return self._verdict if self._verdict and self._verdict.position == self._cursor.snapshot() else None

    def _take(self, verdict: _Verdict) -> None:
        self._verdict = verdict
        if verdict.finish and self._cursor.at_end and self._present_verdict():
            self._cursor.take_detour(verdict.finish)
            self._app.play_effect("stone")

    def _deciding_moment(self) -> Note | None:
        """Return the note on the winner's last winning attack, or else on the loser's last mistake."""
        winner = self._winner()
        turns = self._cursor.line.turns
        for kind in _MOMENTS if winner else ():
            is_the_winners = kind is NoteKind.ATTACK
            fitting = [
                note
                for note in self._notes()
                if note.kind is kind and (turns[note.ply - 1].colour is winner) == is_the_winners
            ]
            if fitting:
                return fitting[-1]
        return None

    def _open_a_puzzle(self) -> None:
        cursor = self._cursor
        plies = [cursor.ply - before for before in _PUZZLE_PLIES if before < cursor.ply]
        self._app.go("game_puzzle", [cursor.shown_snapshot(ply) for ply in plies])


def _judge(position: Snapshot, winner: Colour | None, should_stop: Callable[[], bool]) -> _Verdict:
    """Return the finish by which `winner` wins, if one is given and found, or else the estimate."""
    size, rule, stones, turn, _ending = position
    finish = find_finish(size, rule, stones, turn, winner, should_stop) if winner else []
    return _Verdict(position, finish) if finish else _Verdict(position, [], blacks_chance(position, should_stop))


def _who_stood_better(blacks_chance: float) -> str:
    if max(blacks_chance, 1 - blacks_chance) < _CLEAR_LEAD:
        return _("The computer thinks that the last position was about even.")
    better = Colour.BLACK if blacks_chance > _CLEAR_LEAD else Colour.WHITE
    return _("The computer thinks that {colour} stood better at the end.").format(colour=wording.colour(better))
