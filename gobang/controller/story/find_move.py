"""Find the move: at a key moment of a replay, the user may look for the best move before the game goes on."""

from __future__ import annotations

from typing import Callable, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.app import App
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.display import Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import record_facts, wording
from gobang.engine.coach.notes import Note, NoteKind
from gobang.i18n import N_, _
from gobang.model.board import Colour, Point, Turn, equivalent_points

_CAN_WIN = N_("{colour} can start a winning attack. Where would you play?")
_TASKS = {
    NoteKind.ATTACK: _CAN_WIN,
    NoteKind.MISSED_WIN: _CAN_WIN,
    NoteKind.LOSING: N_("A wrong move loses here. Where would you play for {colour}?"),
    NoteKind.MISTAKE: N_("By the computer's estimate, much depends on this move. Where would you play for {colour}?"),
}


class FindMove(BoardActivity):
    """The activity in which the user tries to find the move that the coach's note gives.

    Only that move is known to be right, so no other is called wrong.
    """

    screen = "find"
    help_topic = "classics"
    may_cover_edits = True

    def __init__(self, app: App, cursor: RecordCursor, note: Note, play_on: Callable[[], None]) -> None:
        super().__init__(app, cursor.record.size)
        self._cursor = cursor
        self._note = note
        self._play_on = play_on
        self._colour, self._played = cursor.turns[cursor.ply]
        self._guess: Point | None = None

    @property
    def turns(self) -> Sequence[Turn]:
        return self._cursor.turns[: self._cursor.ply]

    def scene(self) -> Scene:
        scene = self._cursor.annotated_position()._replace(numbers=self.numbers(), labels={}, marked=())
        if self._guess and self._is_found():
            return scene._replace(stones={**scene.stones, self._guess: self._colour}, last=self._guess)
        return scene._replace(pointer=self.pointer.shown(), to_place=self._colour, chosen=self._guess)

    def name(self, colour: Colour) -> str:
        return record_facts.info(self._cursor.record).name(colour)

    def turn(self) -> Colour:
        return self._colour

    def title(self) -> str:
        return _("Find the move")

    def status(self) -> str:
        return wording.joined(
            _("Click a point, or press Space") if self.can_place() else "", _("Enter plays the next move")
        )

    def message_text(self) -> str:
        if not self._guess:
            return _(_TASKS[self._note.kind]).format(colour=wording.colour(self._colour))
        if self._is_found():
            text = _("You found it: {point}! Next shows what was played.")
        elif self._guess == self._played:
            text = _("{point} is what was played, but the computer prefers another move. Try again, or press Next.")
        else:
            text = _("{point} is not the move that the computer found. Try again, or press Next.")
        return text.format(point=wording.point(self._guess))

    def message_tone(self) -> Tone:
        return Tone.GOOD if self._is_found() else Tone.PLAIN

    def commands(self) -> Handlers:
        return {**self.pointer.commands(), **self.placing_commands(), "next": Handler(self._next)}

    def keys(self) -> Mapping[str, str]:
        return {"next": "Enter", "place": "Space J"}

    def can_place(self) -> bool:
        return not self._is_found()

    def place(self, point: Point) -> None:
        if self.can_place() and point not in self._cursor.position().stones:
            self._guess = point
            self.app.play_effect("stone")

    def _is_found(self) -> bool:
        """Return whether the guess is the move that the coach asks for, or a mirror image of that move."""
        cursor = self._cursor
        stones = dict(cursor.position().stones)
        answer = cursor.to_board(self._note.point)
        return self._guess in equivalent_points(answer, stones, cursor.record.size)

    def _next(self) -> None:
        self.app.back()
        self._play_on()
