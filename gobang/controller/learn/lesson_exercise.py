"""Taking a lesson: watch its idea, do it in the same position, and find it in a new one."""

from __future__ import annotations

from enum import Enum, auto
from functools import partial
from itertools import chain, zip_longest
from typing import Collection

from gobang.art.scene import Scene
from gobang.controller.learn.exercise import PACE, Exercise, ExerciseSource, forbidden_reply
from gobang.controller.learn.lessons import SIZE, Lesson
from gobang.controller.shell.app import App
from gobang.controller.shell.display import Headline, Message, Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Colour, Point
from gobang.model.practice import forced_reply

_SETUP_PACE = 0.25  # The seconds between two stones while the position is laid out.
_SHOW_PACE = 2 * PACE  # The seconds between two moves that show the idea.


class Phase(Enum):
    """A part of a lesson. Only the last earns or costs stars."""

    SHOW = auto()
    DO = auto()
    FIND = auto()


class LessonExercise(Exercise):
    """The activity for one lesson, which goes through its three phases."""

    def __init__(self, app: App, source: ExerciseSource, lesson: Lesson) -> None:
        super().__init__(app, source, lesson.game())
        self.phase = Phase.SHOW
        self._lesson = lesson
        self._unplaced: list[Point] = []  # The stones of the position that the demonstration has yet to lay out.
        self._show()

    @property
    def shows_coordinates(self) -> bool:
        return self.app.settings.casual_coordinates

    @property
    def is_between_phases(self) -> bool:
        return self.phase is Phase.SHOW or (self.phase is Phase.DO and self._lesson.idea.is_done(self._game))

    def title(self) -> str:
        return _(self._lesson.title)

    def subtitle(self) -> str:
        return ""

    def next_phase_label(self) -> str:
        return _("My turn") if self.phase is Phase.SHOW else _("One more")

    def scene(self) -> Scene:
        scene = super().scene()
        if self.phase is not Phase.SHOW:
            return scene
        if self._unplaced:
            placed = {point: colour for point, colour in scene.stones.items() if point not in self._unplaced}
            return Scene(SIZE, placed)
        return scene if scene.five else scene._replace(marked=scene.stones.keys() & self._lesson.shape_points)

    def message(self) -> Message:
        if self.phase is Phase.SHOW:
            return Message(_(self._lesson.meaning))
        return Message() if self.is_between_phases else super().message()

    def headline(self) -> Headline | None:
        if self.phase is Phase.DO and self.is_between_phases:
            return Headline(_("Right!"), tone=Tone.GOOD)
        return super().headline()

    def commands(self) -> Handlers:
        commands = super().commands()
        if self.is_between_phases:
            commands["go_on"] = Handler(self._next_phase)
        return commands

    def can_place(self) -> bool:
        return super().can_place() and not self.is_between_phases

    def place(self, point: Point) -> None:
        if self.phase is Phase.SHOW:  # A child who clicks the board wants to play.
            self._next_phase()
        else:
            super().place(point)

    def retry(self) -> None:
        if self.phase is Phase.SHOW:
            self._show()
        else:
            super().retry()

    def _show(self) -> None:
        """Lay out the first position stone by stone, and then play the idea's moves."""
        game = self._lesson.game()
        self._begin(game)
        sides = ([point for point, stone in game.setup.items() if stone is colour] for colour in Colour)
        self._unplaced = list(filter(None, chain.from_iterable(zip_longest(*sides))))
        self._delay.start(_SETUP_PACE, partial(self._show_next, [move.point for move in self._lesson.demonstration()]))

    def _show_next(self, moves: list[Point]) -> None:
        if self._unplaced:
            self._unplaced.pop(0)
        else:
            self._game.play(moves.pop(0))
        self.app.play_effect("stone")
        if moves:
            self._delay.start(_SETUP_PACE if self._unplaced else _SHOW_PACE, partial(self._show_next, moves))

    def _next_phase(self) -> None:
        self._delay.close()
        self._unplaced = []
        self.phase = Phase.DO if self.phase is Phase.SHOW else Phase.FIND
        self._begin(self._lesson.game(is_second=self.phase is Phase.FIND))

    def _task_text(self) -> str:
        game = self._game
        if not game.turns:
            return _(self._lesson.task)
        if self._lesson.idea.is_overlooked and len(game.turns) == 2:
            return _("White did not notice! Go on.")
        return wording.sentences(forbidden_reply(game), _("Go on, to the five!"))

    def _marked(self) -> Collection[Point]:
        """Return the clue's points. While the idea is repeated, its first move is marked unasked."""
        if self.phase is Phase.DO and not self._game.turns and not self._clues:
            return list(filter(None, [self._lesson.idea.right_move(self._game)]))
        return super()._marked()

    def _judge(self, point: Point) -> None:
        idea = self._lesson.idea
        if not idea.is_right(self._game, point):
            tried = self._game.copy()
            tried.play(point)
            self._refuse(point, None if tried.outcome else forced_reply(tried), _("Oops, not there. Try again!"))
            return
        self._accept(point)
        if not idea.is_done(self._game):
            self._reply(idea.reply(self._game))
        elif self.phase is Phase.FIND:
            self._solve(comes_back=False)

    def _find_clue(self) -> None:
        self._clue = self._lesson.idea.right_move(self._game)

    def _limit_stars(self, most: int) -> None:
        if self.phase is Phase.FIND:
            super()._limit_stars(most)
