"""The computer's play under an opening rule. All values in this module are for Black.

Where the other player may still choose a colour, the computer aims at an even game. Elsewhere it plays its best.
"""

from __future__ import annotations

from random import Random
from typing import Collection, Iterable, Sequence

from gobang.engine.core.engine import Engine, Stop
from gobang.engine.core.position import COMPILED
from gobang.model.actions import Action, Choose, Declare, Place
from gobang.model.board import Colour, Move, Point, all_points, centre
from gobang.model.opening_rules import OpeningRule
from gobang.model.opening_rules.gomoku import TWO_MORE
from gobang.model.opening_rules.turns import OpeningTurn, TurnKind, shape

_ROUGH_NODES = 4000 if COMPILED else 100  # The budget for each point that is tried.
_CLOSE_NODES = 40_000 if COMPILED else 500  # The budget for each point on the shortlist.
_FIFTH_MOVE_NODES = _CLOSE_NODES // 3  # The budget for each fifth move that might be offered.
_PICK_NODES = 2 * _CLOSE_NODES  # The budget for each fifth move that the opponent offered.
_BEST_MOVE_NODES = 200_000 if COMPILED else 5000
_MOST_TRIED = 80  # The most points that are tried for one stone.
_SHORTLIST = 6  # The number of those points that are searched more closely.
_RANDOM_STONES = 3  # This many first stones are placed at random, if a later one can make the game even.
_STONES_BEFORE_OFFERS = 4
_LIKELY_FIFTHS = 16
_REACH = 3  # The greatest distance of a stone from the one before, where the rule sets no square.
_UNCLEAR = 40  # With neither colour so much ahead, two more stones may give the opener a harder choice.
_TWO_MORE_CHANCE = 0.5
_LEAD = 110  # The greatest lead that Black is given on purpose, where the number of fifth moves is to make up for it.


class Opener:
    """The computer's judge of one position in an opening, which chooses what to do there."""

    def __init__(self, engine: Engine, moves: Sequence[Move], random: Random, should_stop: Stop) -> None:
        self._engine = engine
        self._moves = list(moves)
        self._random = random
        self._should_stop = should_stop

    def action(self, rule: OpeningRule) -> Action:
        """Return the computer's action for the turn that the opening rule wants next."""
        turn = rule.turn
        assert turn
        if turn.kind is TurnKind.STONE:
            return Place(self._stone(rule, turn))
        if turn.kind is TurnKind.OFFER:
            _, best = self._fifth_moves(self._moves, rule.offers)[0]
            return Place(best)
        if turn.kind is TurnKind.PICK:
            worst = min(rule.offers, key=lambda point: self._value_after(self._moves, point, _PICK_NODES))
            return Place(worst)
        if isinstance(turn.choices[0], Declare):
            return self._even_count(turn)
        return self._swap(rule, turn)

    def best_move(self) -> tuple[Point, int]:
        """Return the best move for the side to move, and its value for Black."""
        return self._think(self._moves, _BEST_MOVE_NODES)

    def balancing_move(self, aim: int, without: Collection[Point] = ()) -> Point:
        """Return the move after which the value is nearest to `aim`. Raises ValueError if there is no move."""
        self._engine.load(self._moves, _turn_after(self._moves))
        points = [point for _, point in self._engine.candidates() if point not in without][:_MOST_TRIED]
        return self._nearest_to(aim, points) if len(points) > 1 else self._engine.think(1, without=without).point

    def _best_point(self) -> Point:
        point, _ = self.best_move()
        return point

    def _stone(self, rule: OpeningRule, turn: OpeningTurn) -> Point:
        """Return the point for a stone: the best one or, if a swap may follow, the one that is most even."""
        if not turn.before_swap:
            return self._best_point()
        points = self._places(turn)
        if len(self._moves) + 1 < turn.up_to:  # A later stone of this player's will even it out.
            is_random = turn.square or len(self._moves) < _RANDOM_STONES
            return points[0] if is_random else self._best_point()
        following = rule.after(Place(points[0])).turn
        count_follows = following and isinstance(following.choices[0], Declare)
        return self._nearest_to(self._random.randrange(_LEAD) if count_follows else 0, points)

    def _nearest_to(self, aim: int, points: list[Point]) -> Point:
        """Return the one of these points after which the value is nearest to `aim`."""
        for nodes in (_ROUGH_NODES, _CLOSE_NODES):
            misses = {point: abs(self._value_after(self._moves, point, nodes) - aim) for point in points}
            points = sorted(points, key=misses.__getitem__)[:_SHORTLIST]
        return points[0]

    def _places(self, turn: OpeningTurn) -> list[Point]:
        """Return some empty points that are worth trying for a stone, in a random order."""
        size = self._engine.size
        taken = [move.point for move in self._moves]
        around = taken[-1] if taken else centre(size)
        points = [point for point in all_points(size) if point not in taken and turn.reaches(point, size)]
        if not turn.square and (taken or turn.up_to):
            points = [point for point in points if max(abs(point.x - around.x), abs(point.y - around.y)) <= _REACH]
        return self._random.sample(points, min(len(points), _MOST_TRIED))

    def _even_count(self, turn: OpeningTurn) -> Action:
        """Return the choice of the number N of offers for which the Nth best fifth move is the most even."""
        leads = [abs(value) for value, _ in self._fifth_moves(self._four_stones())]
        choice, _ = min(zip(turn.choices, leads), key=lambda pair: pair[1])
        return choice

    def _swap(self, rule: OpeningRule, turn: OpeningTurn) -> Action:
        """Return the choice at a swap: offers that favour Black, two more stones, or the colour that stands better."""
        for choice in turn.choices:
            if isinstance(choice, Declare) and self._value_with_offers(choice.count) > 0:
                return choice
        if rule.declared:
            value = self._value_with_offers(rule.declared)
        else:
            _, value = self.best_move()
        if TWO_MORE in turn.choices and abs(value) < _UNCLEAR and self._random.random() < _TWO_MORE_CHANCE:
            return TWO_MORE
        return Choose(Colour.BLACK if value > 0 else Colour.WHITE)

    def _value_with_offers(self, count: int) -> int:
        """Return the value if Black offers the `count` best fifth moves, and White keeps the worst of them."""
        offers = self._fifth_moves(self._four_stones())[:count]
        value, _ = offers[-1]
        return value

    def _four_stones(self) -> list[Move]:
        """Return the first four moves, with the best fourth move if it has not been played yet."""
        if len(self._moves) == _STONES_BEFORE_OFFERS:
            return self._moves
        return _with_move(self._moves, self._best_point())

    def _fifth_moves(self, moves: list[Move], offered: Iterable[Point] = ()) -> list[tuple[int, Point]]:
        """Return likely fifth moves as (value, point), best first. No two are symmetrical, counting `offered`."""
        stones = {point: colour for colour, point in moves}
        self._engine.load(moves, Colour.BLACK)
        shapes = [shape(stones, point) for point in offered]
        points = []
        likely = [point for _, point in self._engine.candidates()]
        for point in [*likely, *self._engine.legal_points()]:
            if len(shapes) < _LIKELY_FIFTHS and shape(stones, point) not in shapes:
                shapes.append(shape(stones, point))
                points.append(point)
        valued = [(self._value_after(moves, point, _FIFTH_MOVE_NODES), point) for point in points]
        return sorted(valued, reverse=True)

    def _value_after(self, moves: list[Move], point: Point, nodes: int) -> int:
        """Return the value after `moves` and one more on `point`. Once stopped, it is only a static estimate."""
        if self._should_stop():
            nodes = 1
        _, value = self._think(_with_move(moves, point), nodes)
        return value

    def _think(self, moves: list[Move], nodes: int) -> tuple[Point, int]:
        turn = _turn_after(moves)
        self._engine.load(moves, turn)
        thought = self._engine.think(nodes, self._should_stop, hasty=True)
        blacks_value = thought.value if turn is Colour.BLACK else -thought.value
        return thought.point, blacks_value


def _turn_after(moves: Sequence[Move]) -> Colour:
    return moves[-1].colour.other if moves else Colour.BLACK


def _with_move(moves: Sequence[Move], point: Point) -> list[Move]:
    return [*moves, Move(_turn_after(moves), point)]
