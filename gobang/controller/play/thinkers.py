"""The seats that think: the computer at a level, and an outside engine."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Callable, Sequence

from gobang.controller.play.seats_and_match import Match, Seat
from gobang.controller.shell.background import Job
from gobang.controller.text import wording
from gobang.engine.players.errors import BadMove, EngineFailed
from gobang.i18n import _
from gobang.model.actions import Action, Answer, Choose, OfferKind, Place
from gobang.model.board import Colour, Move, Point
from gobang.model.clocks import Clocks
from gobang.model.game import Game
from gobang.model.text import clean_name
from gobang.persistence.seats import ENGINE, computer

if TYPE_CHECKING:
    from gobang.controller.shell.app import App
    from gobang.engine.players.levels import Player
    from gobang.engine.players.outside import MatchTime, OutsideEngine

Stop = Callable[[], bool]
PACE = 0.4  # seconds: an answer that came at once would be missed
_LONG_GAME = 60


def seat_for(app: App, kind: str) -> Seat:
    """From a seat's kind as a save holds it. An unknown kind is played by a person."""
    if kind == ENGINE:
        return OutsideEngineSeat(app)
    levels = {computer(level): level for level in wording.LEVELS}
    return Computer(app, levels[kind]) if kind in levels else Seat()


class Thinker(Seat):
    """A seat that works out its actions on another thread."""

    at_screen = False

    def __init__(self, app: App) -> None:
        self._app = app
        self._random = Random(app.seed())
        self._job: Job[Action] | None = None
        self._position: object = None  # that the job is for; any other makes its result stale
        self._began = 0.0
        self._clocks: Clocks | None = None
        self._hurried = False
        self._failed = False

    def is_busy(self, match: Match, colour: Colour) -> bool:
        answering = match.offer is not None and match.offer.asker is not colour
        return answering or (match.mover is colour and not self._failed)

    def seconds_thinking(self) -> float:
        return self._app.clock() - self._began if self._position is not None else 0.0

    def hurry(self) -> None:
        self._hurried, self._failed = True, False

    def action(self, match: Match, colour: Colour) -> Action | None:
        game, offer, clocks = match.game, match.offer, match.saved.clocks
        position = (game.history(), match.opening) if match.mover is colour else None
        if self._job and position != self._position:
            self._job.stop()
            self._position = None
        if offer and offer.asker is not colour:
            return Answer(offer, offer.kind is not OfferKind.DRAW or self._accepts_draw(game))
        if position is None or self._failed:
            return None
        if self._position is None or not self._job:
            self._position, self._began, self._hurried = position, self._app.clock(), False
            self._clocks = clocks
            work = self._choose_colour if match.is_choosing else self._open if match.opening else self._place
            self._job = Job(partial(work, game, game.history(), game.turn), after=self._job)
        self._hurried |= clocks is not None and self.seconds_thinking() > clocks.budget(colour)
        if not self._job.done or (self.seconds_thinking() < PACE and not self._hurried):
            return None
        self._position = None
        try:
            action = self._job.result()
            if isinstance(action, Place) and (action.point in game.stones or action.point in game.forbidden()):
                raise BadMove(str(action.point))
        except Exception:
            self._failed = True
            raise
        return action

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _accepts_draw(self, game: Game) -> bool:
        return False

    # These run on the job's thread, where only the game's size, rule and clocks may be read.

    def _open(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Action:
        from gobang.engine.core import engine
        from gobang.engine.players import swap2

        return Place(swap2.opening_stone(engine.Engine(game.size, game.rule, 16), moves, self._random, should_stop))

    def _choose_colour(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Action:
        from gobang.engine.core import engine
        from gobang.engine.players import swap2

        return Choose(swap2.choice(engine.Engine(game.size, game.rule, 16), moves, should_stop)[0])

    def _place(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Action:
        return Place(self._think(game, moves, turn, should_stop))

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        raise NotImplementedError


class Computer(Thinker):
    """Our own engine, at one of its levels."""

    def __init__(self, app: App, level: int) -> None:
        super().__init__(app)
        self.kind = computer(level)
        self._level = level
        self._player: Player | None = None

    def title(self) -> str:
        return _("{level} (computer)").format(level=wording.level(self._level))

    def note(self, match: Match) -> str:
        if self._level <= 3 or len(match.game.moves) > 3:
            return ""
        from gobang.engine.core.position import COMPILED

        return "" if COMPILED else _("This copy was installed without a C compiler, so its top levels are weaker.")

    def _accepts_draw(self, game: Game) -> bool:
        """When it stands worse, or a long game is level."""
        value = self._player.value if self._player else 0
        return value < (50 if len(game.moves) >= _LONG_GAME else -300)

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        from gobang.engine.players.levels import Player

        self._player = self._player or Player(self._level, game.size, game.rule, self._random)
        return self._player.choose(moves, turn, self._app.settings.seconds, lambda: should_stop() or self._hurried)


class OutsideEngineSeat(Thinker):
    """The program that the user picked. A save never names one, so opening a save cannot run anything else."""

    kind = ENGINE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._path = Path(app.settings.engine)
        self._engine: OutsideEngine | None = None

    def title(self) -> str:
        return clean_name(self._path.stem) or _("Engine")

    def close(self) -> None:
        super().close()
        self._dismiss()

    def _seconds(self, turn: Colour) -> float:
        """For this move. An engine cannot be hurried, so it must be told no more than the clock can spare."""
        wanted = self._app.settings.seconds
        return min(wanted, self._clocks.budget(turn)) if self._clocks else wanted

    def _match_time(self, turn: Colour) -> MatchTime | None:
        from gobang.engine.players.outside import MatchTime

        clocks = self._clocks
        if not clocks:
            return None
        return MatchTime(0 if clocks.control.per_move else clocks.control.seconds, clocks.left[turn])

    def _dismiss(self) -> None:
        if self._engine:
            self._engine.close()
            self._engine = None

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        from gobang.engine.players.outside import OutsideEngine

        try:
            if not self._engine or not self._engine.follows(moves):
                self._dismiss()
                self._engine = OutsideEngine([str(self._path.absolute())], self._path.parent)
                self._engine.start(game.size, game.rule, self._seconds(turn), should_stop, self._match_time(turn))
            return self._engine.choose(moves, turn, self._seconds(turn), should_stop, self._match_time(turn))
        except EngineFailed:
            self._dismiss()
            raise
