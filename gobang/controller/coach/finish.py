"""Shows a finish: a forced win that the computer found, which the user steps through.

Its moves are kept in a separate record, and are never mixed with those of the game.
"""

from __future__ import annotations

from functools import partial
from typing import Callable, Mapping, NamedTuple, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach.line_words import forbidden_block, why_no_moves
from gobang.controller.play.playing_on import practice_commands
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.record_activity import POINTER_FIRST, RecordActivity
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask, Task
from gobang.controller.shell.display import Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.engine.coach.finish import find_finish, shipped_finish
from gobang.engine.coach.knowledge import KNOWLEDGE
from gobang.i18n import N_, _
from gobang.model.board import Colour, Move, Point, stone_numbers
from gobang.model.game import Game, IllegalMove
from gobang.model.rules import Ending

_POLL_INTERVAL = 0.05
# On the defender's turn there is a pointer too. The arrows left and right still step.
_DEFENDERS_KEYS = {**POINTER_FIRST, "next": "Enter →", "previous": "Backspace ←", "left": "A", "right": "D"}


class Topic(NamedTuple):
    """The wording for one kind of finish: its subtitle, and the message if no win is found.

    Both texts are untranslated.
    """

    subtitle: str
    not_found: str


FINISH = Topic(
    N_("The computer's continuation. These moves were not played."), N_("No forced win was found from here.")
)


def finish_command(app: App, cursor: RecordCursor) -> Handler:
    return Handler(partial(_show_finish, app, cursor), stops_early(cursor))


def stops_early(cursor: RecordCursor) -> bool:
    """Return whether the cursor is at the end of a line that has stones but no five, foul or draw."""
    if not cursor.at_end or not cursor.line.stones(cursor.ply):
        return False
    outcome = cursor.outcome()
    return not outcome or (outcome.winner is not None and outcome.ending not in (Ending.FIVE, Ending.FOUL))


def _show_finish(app: App, cursor: RecordCursor) -> None:
    outcome = cursor.outcome()
    winner = outcome.winner if outcome else None
    turn = cursor.line.turn(cursor.ply)
    moves = shipped_finish(cursor.line)
    finish = Finish(app, cursor.at_position(cursor.ply), moves or [], winner or turn)
    app.visit(finish)
    if moves is None:
        attackers = [winner] if winner else [turn, turn.other]
        finish.search(attackers)


class Finish(RecordActivity):
    """The activity that steps through a forced win from a position.

    The user may click any other defence, and the computer then looks for a win against that.
    """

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
        self._refusal: tuple[int, IllegalMove] | None = None  # The ply and error of an illegal defence.
        self._search_node = self.cursor.record.root  # The node to which the search's moves are added.
        self._append(moves)

    def subtitle(self) -> str:
        return _(self._topic.subtitle)

    def scene(self) -> Scene:
        numbers = stone_numbers(self.turns[: self.ply])
        scene = self.cursor.annotated_position()._replace(numbers=numbers)
        if self.can_place():
            return scene._replace(to_place=self._attacker.other, pointer=self.pointer.shown())
        return scene

    def message_text(self) -> str:
        if self._search.busy:
            return _("Looking for a forced win…")
        refusal = self._refusal_at_this_ply()
        if refusal:
            return describe(refusal)
        if self.cursor.at_end:
            return self._ending_text()
        attacker = wording.colour(self._attacker)
        text = _("{colour} wins by force. Press Enter, or click Next, for each move.").format(colour=attacker)
        text = wording.sentences(forbidden_block(self.cursor.snapshot(), self.cursor.shown_name), text)
        if not self.can_place():
            return text
        defender = wording.colour(self._attacker.other)
        return wording.sentences(text, _("Or click another defence for {colour}.").format(colour=defender))

    def message_tone(self) -> Tone:
        return Tone.ERROR if self._refusal_at_this_ply() else Tone.PLAIN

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
        """Look in the background for a forced win from the end of the line, for each attacker in turn."""
        record = self.cursor.record
        line = self.cursor.line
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
        """Run the search `win` in the background, and add the moves that it returns to the line."""
        self._search.start(win, self._append)

    def defend(self, shown: Point) -> None:
        """Play the defender's move on a point of the board as it is shown, and look for a win against it.

        An illegal move is refused with a message.
        """
        cursor = self.cursor
        defender = self._attacker.other
        try:
            game = Game(cursor.record.size, cursor.record.rule, setup=cursor.line.stones(self.ply), first=defender)
            game.transformed(cursor.symmetry).check(shown)
        except IllegalMove as refusal:
            self._refusal = self.ply, refusal
            return
        parent = cursor.line.node(self.ply)
        self._search_node = parent.add(Move(defender, cursor.to_record(shown)))
        cursor.choose([parent, self._search_node])
        self.stepper.step()
        self.search([self._attacker])

    def _ending_text(self) -> str:
        """Return how the line ends: with a result, with a proof that was not played out, or with no win found."""
        attacker = wording.colour(self._attacker)
        outcome = self.cursor.line.outcome_on_board(self.ply)
        if outcome and outcome.ending is Ending.FIVE and outcome.winner:
            return _("{colour} makes five.").format(colour=wording.colour(outcome.winner))
        position = self.cursor.snapshot()
        if outcome:
            return why_no_moves(position)
        topic = FINISH if self.ply else self._topic
        proof = KNOWLEDGE.proof(position)
        if topic is FINISH and proof and proof.won == (position.turn is self._attacker):
            return _("{colour}'s win is proved, but it is too deep to play out here.").format(colour=attacker)
        return _(topic.not_found)

    def _refusal_at_this_ply(self) -> IllegalMove | None:
        if not self._refusal:
            return None
        ply, error = self._refusal
        return error if ply == self.ply else None

    def _append(self, moves: list[Move]) -> None:
        node = self._search_node
        for move in moves:
            node = node.add(move)
        if moves:
            self._attacker = moves[-1].colour
        self.cursor.rebuild_line()
