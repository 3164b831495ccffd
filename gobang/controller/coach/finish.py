"""A forced win that the computer found, to step through. It is never mixed with the record's own moves."""

from __future__ import annotations

from functools import partial
from typing import Callable, Mapping, NamedTuple, Sequence

from gobang.art.scene import Scene
from gobang.controller.play.practice import practice_commands
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.record_activity import POINTER_FIRST, RecordActivity
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask, Task
from gobang.controller.shell.display import Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.engine.coach.finish import find_finish, shipped_finish
from gobang.i18n import N_, _
from gobang.model.board import Colour, Move, Point, stone_numbers
from gobang.model.game import Game, IllegalMove
from gobang.model.rules import Ending

_POLL_INTERVAL = 0.05
# On the defender's turn there is a pointer too. The arrows left and right still step.
_DEFENDERS_KEYS = {**POINTER_FIRST, "next": "Enter →", "previous": "Backspace ←", "left": "A", "right": "D"}


class Topic(NamedTuple):
    """What a line is shown for. Both texts are yet to be translated."""

    subtitle: str
    not_found: str


FINISH = Topic(
    N_("The computer's continuation. These moves were not played."), N_("No forced win was found from here.")
)


def finish_command(app: App, cursor: RecordCursor) -> Handler:
    return Handler(partial(_show_finish, app, cursor), stops_early(cursor))


def stops_early(cursor: RecordCursor) -> bool:
    """Whether it stands at the end of a record that no five, foul or draw has ended."""
    if not cursor.at_end or not cursor.line.stones(cursor.ply):
        return False
    outcome = cursor.outcome()
    return not outcome or (outcome.winner is not None and outcome.ending not in (Ending.FIVE, Ending.FOUL))


def _show_finish(app: App, cursor: RecordCursor) -> None:
    outcome, turn, moves = cursor.outcome(), cursor.line.turn(cursor.ply), shipped_finish(cursor.line)
    winner = outcome.winner if outcome else None
    finish = Finish(app, cursor.at_position(cursor.ply), moves or [], winner or turn)
    app.visit(finish)
    if moves is None:
        finish.search([winner] if winner else [turn, turn.other])


class Finish(RecordActivity):
    """The winning line from a position. Any other defence can be clicked, and is refuted in its turn."""

    screen = "finish"
    help_topic = "coach"
    may_cover_edits = True

    def __init__(
        self, app: App, start: RecordCursor, moves: list[Move], attacker: Colour, topic: Topic = FINISH
    ) -> None:
        super().__init__(app, start)
        self._topic = topic
        self._attacker = attacker
        self._search = BackgroundTask(_POLL_INTERVAL)
        self._refusal: tuple[int, IllegalMove] | None = None  # with the move at which it was given
        self._searched = self.cursor.record.root  # where the moves that are being looked for will go
        self._append(moves)

    def subtitle(self) -> str:
        return _(self._topic.subtitle)

    def scene(self) -> Scene:
        numbers = stone_numbers(self.turns[: self.ply])
        scene = self.cursor.annotated_position()._replace(numbers=numbers)
        return (
            scene._replace(to_place=self._attacker.other, pointer=self.pointer.shown()) if self.can_place() else scene
        )

    def message_text(self) -> str:
        attacker, defender = wording.colour(self._attacker), wording.colour(self._attacker.other)
        if self._search.busy:
            return _("Looking for a forced win…")
        if self._refusal and self._refusal[0] == self.ply:
            return describe(self._refusal[1])
        if self.cursor.at_end:
            won = self.cursor.line.outcome_on_board(self.ply)
            not_found = FINISH.not_found if self.ply else self._topic.not_found
            return _("{colour} makes five.").format(colour=attacker) if won else _(not_found)
        text = _("{colour} wins by force. Press Enter, or click Next, for each move.").format(colour=attacker)
        other = _("Or click another defence for {colour}.").format(colour=defender) if self.can_place() else ""
        return wording.sentences(text, other)

    def message_tone(self) -> Tone:
        return Tone.ERROR if self._refusal and self._refusal[0] == self.ply else Tone.PLAIN

    def commands(self) -> Handlers:
        commands = {**self.stepper.commands(), **self.stepper.variation_commands(), **practice_commands(self)}
        if self.can_place():
            commands.update(self.pointer.commands(), **self.placing_commands())
        return commands

    def keys(self) -> Mapping[str, str]:
        return _DEFENDERS_KEYS if self.can_place() else {}

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper, self._search]

    def can_place(self) -> bool:
        return not self._search.busy and self.turn() is self._attacker.other

    def place(self, point: Point) -> None:
        self._refusal = None
        if self.cursor.choose_variation(point):
            self.stepper.step()
        elif self.can_place():
            self.defend(point)

    def search(self, attackers: list[Colour]) -> None:
        """From the end of the line."""
        record, line = self.cursor.record, self.cursor.line
        end = len(line.turns)
        find = partial(find_finish, record.size, record.rule, line.stones(end), line.turn(end))

        def first_win(should_stop: Callable[[], bool]) -> list[Move]:
            for colour in attackers:
                moves = find(colour, should_stop)
                if moves:
                    return moves
            return []

        self.look_for(first_win)

    def look_for(self, win: Callable[[Callable[[], bool]], list[Move]]) -> None:
        self._search.start(win, self._append)

    def defend(self, shown: Point) -> None:
        cursor, defender = self.cursor, self._attacker.other
        try:
            game = Game(cursor.record.size, cursor.record.rule, setup=cursor.line.stones(self.ply), first=defender)
            game.transformed(cursor.symmetry).check(shown)
        except IllegalMove as refusal:
            self._refusal = self.ply, refusal
            return
        parent = cursor.line.node(self.ply)
        self._searched = parent.add(Move(defender, cursor.unshown(shown)))
        cursor.choose([parent, self._searched])
        self.stepper.step()
        self.search([self._attacker])

    def _append(self, moves: list[Move]) -> None:
        node = self._searched
        for move in moves:
            node = node.add(move)
        if moves:
            self._attacker = moves[-1].colour
        self.cursor.retrace()
