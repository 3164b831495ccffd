"""What the computer and an outside engine have in common."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Sequence

from gobang.controller.play.seats import Seat
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Job
from gobang.engine.core.engine import Engine, Stop
from gobang.engine.players.errors import BadMove
from gobang.engine.players.openings import Opener
from gobang.model.actions import Action, Answer, OfferKind, Pass, Place
from gobang.model.board import Colour, Move, Point
from gobang.model.clocks import Clocks
from gobang.model.game import Game
from gobang.model.match import Match
from gobang.model.opening_rules import OpeningRule

PACE = 0.4  # The fewest seconds that a move takes, since the user would miss one that came at once.
_OPENING_TABLE_BITS = 17  # The size of the hash table for the opening's searches, as a power of two.


class ThinkingSeat(Seat):
    """A seat that works out its actions on another thread."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._random = Random(app.seed())
        self._job: Job[Action] | None = None
        self._position: object = None  # The position that the job is for. In any other, its result is stale.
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
        self._hurried = True
        self._failed = False

    def action(self, match: Match, colour: Colour) -> Action | None:
        game = match.game
        offer = match.offer
        clocks = match.state.clocks
        position = (game.history(), len(game.turns), match.state.opening) if match.mover is colour else None
        if self._job and position != self._position:
            self._job.stop()
            self._position = None
        if offer and offer.asker is not colour:
            accepts = offer.kind is not OfferKind.DRAW or self._accepts_draw(game)
            return Answer(offer, accepts)
        if position is None or self._failed:
            return None
        if game.follows_a_pass and self._accepts_draw(game):
            return Pass()
        if self._position is None or not self._job:
            self._position = position
            self._began = self._app.clock()
            self._hurried = False
            self._clocks = clocks
            if match.opening_turn:
                work = partial(self._opening_action, game, game.history(), match.state.opening)
            else:
                work = partial(self._place, game, game.history(), game.turn)
            self._job = Job(work, after=self._job)
        if clocks is not None and self.seconds_thinking() > clocks.budget(colour):
            self._hurried = True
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

    def end_match(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self._position = None
        self._failed = False

    def _accepts_draw(self, game: Game) -> bool:
        return False

    # The methods below run on the job's thread, where only the game's size, rule and clocks may be read.

    def _opening_action(self, game: Game, moves: Sequence[Move], rule: OpeningRule, should_stop: Stop) -> Action:
        engine = Engine(game.size, game.rule, _OPENING_TABLE_BITS)
        return Opener(engine, moves, self._random, lambda: should_stop() or self._hurried).action(rule)

    def _place(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Action:
        return Place(self._think(game, moves, turn, should_stop))

    def _think(self, game: Game, moves: Sequence[Move], turn: Colour, should_stop: Stop) -> Point:
        raise NotImplementedError
