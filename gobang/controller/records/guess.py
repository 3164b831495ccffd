"""Guess the move: take one side of a record, and see how often you play as the master did."""

from __future__ import annotations

from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.records.replay import Replay, position
from gobang.controller.shell.activity import BoardActivity, Question
from gobang.controller.shell.app import App
from gobang.controller.text import captions, wording
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point
from gobang.model.record import Line

_OPENING = 3  # Nobody could guess these moves.


def ask_side(replay: Replay) -> None:
    def start(side: Colour) -> None:
        replay.app.visit(Guess(replay.app, replay.line, side, 0 if replay.at_end else replay.ply, replay.symmetry))

    text = _("Whose moves will you guess?")
    replay.asked = Question(text, _("Black"), _("White"), lambda: start(Colour.BLACK), lambda: start(Colour.WHITE))


class Guess(BoardActivity):
    screen = "exercise"
    buttons = (("back",),)

    def __init__(self, app: App, line: Line, side: Colour, ply: int, symmetry: int) -> None:
        super().__init__(app, line.record.size)
        self._line = line
        self._side = side
        self._symmetry = symmetry  # by which all that is shown or clicked is turned
        self._ply = min(len(line.moves), max(ply, line.record.preset, 0 if line.stones(0) else _OPENING))
        self._right = self._guesses = 0
        self._last: tuple[Point, Point] | None = None  # the guess, and what was played
        self._skip_replies()

    @property
    def moves(self) -> Sequence[Move]:
        return [Move(colour, self._shown(point)) for colour, point in self._line.moves[: self._ply]]

    def scene(self) -> Scene:
        scene = (
            position(self._line, self._ply)
            .transformed(self._symmetry)
            ._replace(numbers=self.numbers(), marked=self._last[1:] if self._last else ())
        )
        return scene._replace(cursor=self.cursor(), to_place=self._side) if self.can_place() else scene

    def name(self, colour: Colour) -> str:
        return captions.info(self._line.record).name(colour)

    def turn(self) -> Colour | None:
        return self._side if self.can_place() else None

    def heading(self) -> str:
        return _("Guess the move")

    def status(self) -> str:
        return _("{right} of {guesses} right").format(right=self._right, guesses=self._guesses)

    def banner(self) -> str:
        verdict = ""
        if self._last:
            guess, played = self._last
            verdict = _("Right!") if guess == played else _("You chose {guess}, but {played} was played.")
            verdict = verdict.format(guess=guess, played=played)
        if self.can_place():
            return wording.sentences(
                verdict, _("Where did {colour} play next?").format(colour=wording.colour(self._side))
            )
        score = _("That was the last move. You found {right} of {guesses}: {percent}%.").format(
            right=self._right, guesses=self._guesses, percent=round(100 * self._right / max(1, self._guesses))
        )
        return wording.sentences(verdict, score)

    def can_place(self) -> bool:
        return self._ply < len(self._line.moves)

    def place(self, point: Point) -> None:
        if not self.can_place():
            return
        stones, size = self.scene().stones, self._line.record.size
        played = self._shown(self._line.moves[self._ply].point)
        if point in stones and point != played:
            return
        # In a symmetrical position, the mirror image of a move is the same move.
        alike = [turn for turn in range(8) if {at.transformed(turn, size): c for at, c in stones.items()} == stones]
        right = any(point.transformed(turn, size) == played for turn in alike)
        self._right, self._guesses = self._right + right, self._guesses + 1
        self._last = played if right else point, played
        self._ply += 1
        self._skip_replies()
        self.app.cue("stone")

    def _shown(self, point: Point) -> Point:
        return point.transformed(self._symmetry, self._line.record.size)

    def _skip_replies(self) -> None:
        while self.can_place() and self._line.moves[self._ply].colour is not self._side:
            self._ply += 1
