"""Guess the move: take one side of a record, and see how often you play as the master did."""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.display import Tone
from gobang.controller.shell.handler import Handlers
from gobang.controller.text import record_facts, wording
from gobang.i18n import _
from gobang.model.board import Colour, Point, Turn, equivalent_points

_OPENING_MOVES = 3  # The first moves are given, since nobody could guess them.


def ask_side(app: App, asker: Activity, cursor: RecordCursor) -> None:
    """Make `asker` ask whose moves the user will guess, and start Guess the move with the answer."""

    def start(side: Colour) -> None:
        app.visit(Guess(app, cursor.copy(), side))

    guess_black = partial(start, Colour.BLACK)
    guess_white = partial(start, Colour.WHITE)
    asker.asked = Question(_("Whose moves will you guess?"), _("Black"), _("White"), guess_black, guess_white)


class Guess(BoardActivity):
    """The activity in which the user guesses each move of one side of a record.

    It must not show the moves ahead, so it has no commands that step through the record.
    """

    screen = "guess"
    help_topic = "files"

    def __init__(self, app: App, cursor: RecordCursor, side: Colour) -> None:
        super().__init__(app, cursor.record.size)
        self._cursor = cursor
        self._side = side
        self._right = 0
        self._guesses = 0
        self._last: tuple[Point, Point] | None = None  # The last guess, and the point that was really played.
        opening_moves = 0 if cursor.line.stones(0) else _OPENING_MOVES
        given = max(cursor.record.preset, opening_moves)
        cursor.go_to(given if cursor.at_end else max(given, cursor.ply))
        self._skip_replies()

    @property
    def turns(self) -> Sequence[Turn]:
        return self._cursor.turns[: self._cursor.ply]

    def scene(self) -> Scene:
        scene = self._cursor.position()._replace(numbers=self.numbers())
        if self._last:
            _guess, played = self._last
            scene = scene._replace(marked=(played,))
        return scene._replace(pointer=self.pointer.shown(), to_place=self._side) if self.can_place() else scene

    def name(self, colour: Colour) -> str:
        return record_facts.info(self._cursor.record).name(colour)

    def turn(self) -> Colour | None:
        return self._side if self.can_place() else None

    def title(self) -> str:
        return _("Guess the move")

    def status(self) -> str:
        return _("{right} of {guesses} right").format(right=self._right, guesses=self._guesses)

    def message_text(self) -> str:
        verdict = ""
        if self._last:
            guess, played = self._last
            verdict = _("Right!") if guess == played else _("You chose {guess}, but {played} was played.")
            verdict = verdict.format(guess=wording.point(guess), played=wording.point(played))
        if self.can_place():
            prompt = _("Where did {colour} play next?").format(colour=wording.colour(self._side))
            return wording.sentences(verdict, prompt)
        percent = round(100 * self._right / max(1, self._guesses))
        score = _("That was the last move. You found {right} of {guesses}: {percent}%.").format(
            right=self._right, guesses=self._guesses, percent=percent
        )
        return wording.sentences(verdict, score)

    def message_tone(self) -> Tone:
        if not self._last:
            return Tone.PLAIN
        guess, played = self._last
        return Tone.GOOD if guess == played else Tone.BAD

    def commands(self) -> Handlers:
        return {**self.pointer.commands(), **self.placing_commands()}

    def can_place(self) -> bool:
        return not self._cursor.at_end

    def place(self, point: Point) -> None:
        cursor = self._cursor
        played = None if cursor.at_end else cursor.turns[cursor.ply].point
        if not played:
            return
        stones = dict(cursor.position().stones)
        if point in stones and point != played:
            return
        is_right = played in equivalent_points(point, stones, cursor.record.size)
        self._guesses += 1
        if is_right:
            self._right += 1
            self._last = (played, played)
        else:
            self._last = (point, played)
        cursor.go_to(cursor.ply + 1)
        self._skip_replies()
        self.app.play_effect("stone")

    def _skip_replies(self) -> None:
        """Go on to the next stone of the user's side. A pass cannot be clicked, so it is not asked for."""
        cursor = self._cursor
        for colour, point in cursor.line.turns[cursor.ply :]:
            if point and colour is self._side:
                return
            cursor.go_to(cursor.ply + 1)
