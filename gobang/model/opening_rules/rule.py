"""The base class of the opening rules, which says who acts next, what is allowed and what follows."""

from __future__ import annotations

from contextlib import suppress
from typing import Iterable, Sequence

from gobang.model.actions import Action, Choose, Declare, Place, Step, action_of, word_of
from gobang.model.board import Colour, Point
from gobang.model.game import Game
from gobang.model.opening_rules.turns import NotOffered, OpeningTurn, OutsideSquare, SameShape, Script, TurnKind, shape
from gobang.model.rules import Rule


class OpeningRule:
    """An opening rule, and how far a game has got in it. It never changes: `after` returns the next state.

    The opener sits as Black. A seat that chooses the other seat's colour exchanges the two.
    """

    name: str
    is_ranked = False  # Whether a win under this rule may enter the leaderboard.
    is_for_renju = False  # Whether it needs the Renju rule, and a board with a centre point.

    def __init__(self, actions: Iterable[Action] = ()) -> None:
        self.steps: list[Step] = []
        self.offers: list[Point] = []  # The fifth moves that were offered, including the one that was picked.
        self.stones = 0  # The number of stones that the opening has put on the board.
        self.swaps: list[int] = []  # The number of stones on the board at each exchange of colours.
        self._stoneless_actions: list[Action] = []  # The actions that put no stone on the board.
        script = self.script()
        self.turn = next(script, None)  # What the opening wants next, or None once it is over.
        for action in actions:
            assert self.turn
            self._note(self.turn, action)
            try:
                self.turn = script.send(action)
            except StopIteration:
                self.turn = None

    def script(self) -> Script:
        """Yield each turn of the opening in order, and be sent the action that the player took in it."""
        yield from ()

    @property
    def wants_a_stone(self) -> bool:
        """Whether the next point that is chosen stays on the board."""
        return self.turn is None or self.turn.kind in (TurnKind.STONE, TurnKind.PICK)

    @property
    def declared(self) -> int:
        """The number of fifth moves that Black must offer, or 0 until it has been declared."""
        return next((step.action.count for step in self.steps if isinstance(step.action, Declare)), 0)

    def rule_or(self, other: Rule) -> Rule:
        """Return the Renju rule if this is a Renju opening, and otherwise `other`."""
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
        if turn.kind is TurnKind.OFFER:
            for earlier in self.offers:
                if shape(game.stones, earlier) == shape(game.stones, point):
                    raise SameShape(point, earlier)

    def after(self, action: Action) -> OpeningRule:
        """Return the opening's state after one more action, which `turn` and `check` must allow."""
        if not self.turn:
            return self
        earlier_actions = [step.action for step in self.steps]
        return type(self)([*earlier_actions, action])

    def rewound(self, steps: int = 0) -> OpeningRule:
        """Return the opening's state after only its first `steps` steps."""
        return type(self)(step.action for step in self.steps[:steps])

    def progress(self) -> list[str]:
        """Return the opening's actions that the game's moves do not show, as words for a save or a message."""
        return list(map(word_of, self._stoneless_actions))

    def resumed(self, progress: Sequence[str], points: Sequence[Point], opener: Colour) -> OpeningRule:
        """Return this opening replayed from its `progress` words and the game's moves, as far as they fit it.

        `opener` is the colour that the player who placed the first stone has now.
        """
        rule = self.rewound()
        words = list(progress)
        with suppress(IndexError, ValueError):
            while rule.turn:
                action = Place(points[rule.stones]) if rule.wants_a_stone else action_of(words.pop(0))
                choices = rule.turn.choices
                is_allowed = action in choices if choices else isinstance(action, Place)
                if not is_allowed:
                    break
                rule = rule.after(action)
        return rule

    def _note(self, turn: OpeningTurn, action: Action) -> None:
        """Record an action as a step, and update the stones, the offers and the swaps."""
        self.steps.append(Step(turn.seat, action))
        if self.wants_a_stone:
            self.stones += 1
            return
        self._stoneless_actions.append(action)
        if isinstance(action, Place):
            self.offers.append(action.point)
        elif action == Choose(turn.seat.other):
            self.swaps.append(self.stones)
            self.steps = [Step(player.other, done) for player, done in self.steps]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OpeningRule) and (self.name, self.steps) == (other.name, other.steps)

    def __hash__(self) -> int:
        return hash((self.name, *self.steps))
