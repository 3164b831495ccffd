"""What every opening rule answers: who acts next, what is allowed and what follows."""

from __future__ import annotations

from contextlib import suppress
from typing import Iterable, Sequence

from gobang.model.actions import Action, Choose, Declare, Place, Step, action_of, word_of
from gobang.model.board import Colour, Point
from gobang.model.game import Game
from gobang.model.opening_rules.turns import NotOffered, OpeningTurn, OutsideSquare, SameShape, Script, TurnKind, shape
from gobang.model.rules import Rule


class OpeningRule:
    """A rule, and how far a game has got in it. It is a value: `after` gives the next one.

    The opener sits as Black. A seat that chooses the other seat's colour exchanges the two.
    """

    name: str
    is_ranked = False  # whether a win under it may enter the leaderboard
    is_for_renju = False  # It then needs a centre point too.

    def __init__(self, actions: Iterable[Action] = ()) -> None:
        self.steps: list[Step] = []
        self.offers: list[Point] = []  # of fifth moves, the one that was picked included
        self.stones = 0  # that it has put on the board
        self.swaps: list[int] = []  # how many stones there were at each exchange of colours
        self._others: list[Action] = []  # all that left no stone
        script = self.script()
        self.turn = next(script, None)  # None once the opening is over, and the players simply take turns
        for action in actions:
            assert self.turn
            self._note(self.turn, action)
            try:
                self.turn = script.send(action)
            except StopIteration:
                self.turn = None

    def script(self) -> Script:
        yield from ()

    @property
    def wants_a_stone(self) -> bool:
        """Whether the next point that is chosen stays on the board."""
        return self.turn is None or self.turn.kind in (TurnKind.STONE, TurnKind.PICK)

    @property
    def declared(self) -> int:
        """How many fifth moves Black must offer; 0 until somebody has said."""
        return next((step.action.count for step in self.steps if isinstance(step.action, Declare)), 0)

    def rule_or(self, other: Rule) -> Rule:
        """Return Renju if this is one of its openings, and otherwise `other`."""
        return Rule.RENJU if self.is_for_renju else other

    def fits(self, size: int) -> bool:
        return size % 2 == 1 or not self.is_for_renju

    def check(self, game: Game, point: Point) -> None:
        """Raise an IllegalMove unless this point may be chosen now."""
        game.check(point)
        turn = self.turn
        if not turn:
            return
        if not turn.reaches(point, game.size):
            raise OutsideSquare(turn.square)
        if turn.kind is TurnKind.PICK and point not in self.offers:
            raise NotOffered
        for earlier in self.offers if turn.kind is TurnKind.OFFER else ():
            if shape(game.stones, earlier) == shape(game.stones, point):
                raise SameShape(point, earlier)

    def after(self, action: Action) -> OpeningRule:
        """The action must be one that `turn` and `check` allow."""
        return type(self)([*(step.action for step in self.steps), action]) if self.turn else self

    def rewound(self, steps: int = 0) -> OpeningRule:
        return type(self)(step.action for step in self.steps[:steps])

    def progress(self) -> list[str]:
        """What the game's moves do not show of the opening, as words for a save or a message."""
        return list(map(word_of, self._others))

    def resumed(self, progress: Sequence[str], points: Sequence[Point], opener: Colour) -> OpeningRule:
        """The same rule, as far as these words and the game's moves go together. `opener` has that colour now."""
        rule, words = self.rewound(), list(progress)
        with suppress(IndexError, ValueError):
            while rule.turn:
                action = Place(points[rule.stones]) if rule.wants_a_stone else action_of(words.pop(0))
                if action not in rule.turn.choices and (rule.turn.choices or not isinstance(action, Place)):
                    break
                rule = rule.after(action)
        return rule

    def _note(self, turn: OpeningTurn, action: Action) -> None:
        self.steps.append(Step(turn.seat, action))
        if self.wants_a_stone:
            self.stones += 1
            return
        self._others.append(action)
        if isinstance(action, Place):
            self.offers.append(action.point)
        elif action == Choose(turn.seat.other):
            self.swaps.append(self.stones)
            self.steps = [Step(player.other, done) for player, done in self.steps]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OpeningRule) and (self.name, self.steps) == (other.name, other.steps)

    def __hash__(self) -> int:
        return hash((self.name, *self.steps))
