"""The base of the activities in which the user works on one lesson or one puzzle."""

from __future__ import annotations

from functools import partial
from typing import Collection, Protocol, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach.line_words import forbidden_block
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Delay, Task
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.display import Headline, Message, PlayerCard, Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.engine.coach.finish import alternating_moves
from gobang.i18n import N_, _
from gobang.model import stars, threats
from gobang.model.attempts import HelpTaken
from gobang.model.board import Colour, Move, Point, Turn
from gobang.model.game import Game, IllegalMove, Occupied
from gobang.model.rules import Rule, forbidden_points, winning_line
from gobang.model.snapshot import Snapshot
from gobang.model.tactics import tactics

PACE = 0.6  # The seconds before the opponent's stone, which would be missed if it came at once.
_WRONG_TRY_SECONDS = 2.0  # A wrong try stays on the board for this long.
_POINT_CLUE = 2  # The first clue marks the stones that matter, and the second the point.

_PRAISE = {
    stars.GIVEN: (N_("Now you know it!"), N_("Do it by yourself next time, for stars.")),
    stars.HINTED: (N_("Well done!"), N_("★ With a little help")),
    stars.SECOND_TRY: (N_("Well done!"), N_("★★ Right on another try")),
    stars.UNAIDED: (N_("Well done!"), N_("★★★ All by yourself")),
}


class ExerciseSource(Protocol):
    """The series of tasks that an exercise belongs to. `Course` implements it, and describes its methods."""

    index: int

    def place(self) -> str: ...

    def commands(self) -> Handlers: ...

    def follow_the_player(self) -> None: ...

    def task_title(self) -> str: ...

    def stars(self) -> list[int]: ...

    def most_stars(self) -> int: ...

    def mark(self, stars: int, comes_back: bool) -> None: ...

    def note_attempt(self, is_solved: bool = ..., wrong_move: str = ..., help_taken: HelpTaken = ...) -> None: ...

    def open(self, index: int) -> None: ...


class Exercise(BoardActivity):
    """An activity in which the user finds the moves of a game, with clues, another try after a wrong one, and stars.

    A subclass judges each move that is tried, and finds the right move for a clue.
    """

    screen = "exercise"
    help_topic = "lessons"

    def __init__(self, app: App, source: ExerciseSource, game: Game) -> None:
        super().__init__(app, game.size)
        self.source = source
        self.solved = False
        self.own_colour = game.turn
        self._game = game  # It has the right moves so far, each with its reply.
        self._wrong: list[Move] = []  # A wrong try and the reply that spoils it, while they are on the board.
        self._remark = Message()  # What is said of the last try. It stays until the next.
        self._stars = source.most_stars()  # The stars that a right answer would still earn.
        self._clues = 0  # The number of clues given for the present move.
        self._clue: Point | None = None
        self._delay = Delay(app.clock)

    # What is shown

    @property
    def task_index(self) -> int:
        """This exercise's place in its course, from 0."""
        return self.source.index

    def course_stars(self) -> list[int]:
        """Return the stars that each task of the course has earned."""
        return self.source.stars()

    @property
    def clues_given(self) -> int:
        return self._clues

    @property
    def turns(self) -> Sequence[Turn]:
        return [Turn(*move) for move in [*self._game.moves, *self._wrong]]

    def scene(self) -> Scene:
        game = self._game
        moves = [*game.moves, *self._wrong]
        stones = {**game.stones, **{point: colour for colour, point in self._wrong}}
        last = moves[-1].point if moves else None
        five = winning_line(stones, last, game.rule) if last else ()
        forbidden = () if five else forbidden_points(stones, game.size, game.rule, Colour.BLACK)
        scene = Scene(game.size, stones, last=last, five=five, forbidden=forbidden)
        if not self.can_place():
            return scene._replace(badges={self._wrong[0].point: "wrong"} if self._wrong else {})
        return scene._replace(marked=self._marked(), pointer=self.pointer.shown(), to_place=self.own_colour)

    def player_card(self, colour: Colour) -> PlayerCard:
        note = _("Your move") if self.can_place() else ""
        return PlayerCard(wording.joined(wording.colour(colour), note), is_lit=self.can_place())

    def subtitle(self) -> str:
        return wording.joined(self.source.place(), wording.rule(Rule.RENJU) if self._game.rule is Rule.RENJU else "")

    def status(self) -> str:
        return _("Enter goes to the next one") if self.solved else ""

    def headline(self) -> Headline | None:
        if not self.solved:
            return None
        title, detail = _PRAISE[self._stars]
        return Headline(_(title), _(detail), Tone.GOOD if self._stars else Tone.PLAIN)

    def message(self) -> Message:
        if self._remark.text:
            return self._remark
        if self._clue and self._clues >= _POINT_CLUE:
            return Message(_("Play on the green ring."))
        if self._clue and self._clues:
            return Message(_("Look at the stones with a green ring."))
        return Message() if self.solved else Message(self._task_text())

    # What the user does

    def commands(self) -> Handlers:
        open_next = partial(self.open_task, self.source.index + 1)
        commands = {
            **self.source.commands(),
            "clue": Handler(self._give_clue, self.can_place()),
            "retry": Handler(self.retry),
            "next_task": Handler(open_next),
            "previous_task": Handler(partial(self.open_task, self.source.index - 1), self.source.index > 0),
        }
        if self.can_place():
            commands.update(self.pointer.commands(), **self.placing_commands())
        else:
            commands["go_on"] = Handler(open_next if self.solved else self.retry, self.solved or bool(self._wrong))
        return commands

    def open_task(self, index: int) -> None:
        self.source.open(index)

    def can_place(self) -> bool:
        return not self.solved and not self._wrong and self.wait_time() is None

    def place(self, point: Point) -> None:
        if self._wrong:
            self.retry()
        elif self.can_place():
            try:
                self._game.check(point)
            except Occupied:
                self._remark = Message(_("Choose an empty point."), Tone.ERROR)
                return
            except IllegalMove as refusal:
                self._remark = Message(describe(refusal), Tone.ERROR)
                return
            self._remark = Message()
            self.app.play_effect("stone")
            self._judge(point)

    def retry(self) -> None:
        """Take back a wrong try, or else start afresh."""
        self._delay.close()
        if not self._wrong:
            self._begin(Game(self._game.size, self._game.rule, setup=self._game.setup, first=self.own_colour))
        self._wrong = []

    def enter(self) -> None:
        self.source.follow_the_player()

    def background_tasks(self) -> Sequence[Task]:
        return [self._delay]

    # For the subclasses

    def _task_text(self) -> str:
        raise NotImplementedError

    def _judge(self, point: Point) -> None:
        """Judge a legal move, and then play it with `_accept` or show it with `_refuse`."""
        raise NotImplementedError

    def _find_clue(self) -> None:
        """Put a right move into `_clue`, now or from a background task."""
        raise NotImplementedError

    def _begin(self, game: Game) -> None:
        self._game = game
        self._wrong = []
        self._remark = Message()
        self._clue = None
        self._clues = 0
        self.solved = False

    def _accept(self, point: Point) -> None:
        self._game.play(point)
        self._clue = None
        self._clues = 0

    def _reply(self, point: Point) -> None:
        """Play the opponent's move after a moment."""

        def play() -> None:
            self._game.play(point)
            self.app.play_effect("stone")

        self._delay.start(PACE, play)

    def _refuse(self, point: Point, reply: Point | None, text: str) -> None:
        """Show a wrong try and the reply that spoils it, and take both back after a moment."""
        self._wrong = alternating_moves(self.own_colour, filter(None, (point, reply)))
        self._remark = Message(text, Tone.BAD)
        self._limit_stars(stars.SECOND_TRY)
        self._delay.start(_WRONG_TRY_SECONDS, self.retry)

    def _solve(self, comes_back: bool) -> None:
        self.solved = True
        self.source.mark(self._stars, comes_back)
        self.app.play_effect("win" if self._stars else "stone")

    def _limit_stars(self, most: int) -> None:
        """Lower the stars that a right answer can still earn to `most`."""
        self._stars = min(self._stars, most)

    def _give_clue(self) -> None:
        self._clues += 1
        self._remark = Message()
        self._limit_stars(stars.GIVEN if self._clues >= _POINT_CLUE else stars.HINTED)
        if not self._clue:
            self._find_clue()

    def _marked(self) -> Collection[Point]:
        if not self._clue:
            return ()
        return [self._clue] if self._clues >= _POINT_CLUE else _stones_that_matter(self._game, self._clue)


def _stones_that_matter(game: Game, point: Point) -> set[Point]:
    """Return the stones of the shapes that a move blocks and makes, or else those that share its rows."""
    facts = tactics(game.stones, Move(game.turn, point), game.size, game.rule)
    shaped = {stone for formation in (facts.made, facts.blocked) if formation for stone in formation.stones}
    in_its_rows = (threats.partners(game.stones, game.size, colour, point) for colour in (game.turn.other, game.turn))
    return shaped - {point} or max(in_its_rows, key=len)


def forbidden_reply(game: Game) -> str:
    """Return a sentence if Black's last move had to leave a four unblocked, or else ""."""
    if not game.moves or game.turn is Colour.BLACK:
        return ""
    before = {point: colour for point, colour in game.stones.items() if point != game.moves[-1].point}
    position = Snapshot(game.size, game.rule, before, Colour.BLACK)
    return _("Black may not block: the red cross is a forbidden point.") if forbidden_block(position) else ""
