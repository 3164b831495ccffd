"""The computer's part in an opening rule. Values here are Black's.

Where the other player may still choose a colour, it aims at an even game. Elsewhere it plays its best.
"""

from __future__ import annotations

from random import Random
from typing import Iterable, Sequence

from gobang.engine.core.engine import Engine, Stop
from gobang.engine.core.position import COMPILED
from gobang.model.actions import Action, Choose, Declare, Place
from gobang.model.board import Colour, Move, Point, all_points, centre
from gobang.model.opening_rules import OpeningRule
from gobang.model.opening_rules.gomoku import TWO_MORE
from gobang.model.opening_rules.turns import OpeningTurn, TurnKind, shape

_GLANCE, _LOOK, _STUDY = (4000, 40_000, 200_000) if COMPILED else (100, 500, 5000)  # nodes
_MOST_TRIED, _SHORTLIST = 80, 6  # the stones that get a glance, and then a look
_LIKELY_FIFTHS = 16
_REACH = 3  # of a stone from the one before, where the rule sets no square
_UNCLEAR = 40  # With neither colour so much ahead, two more stones may give the opener a harder choice.
_LEAD = 110  # the most that it gives Black on purpose, where a number of fifth moves is to make up for that


class Opener:
    """Judges one position of an opening."""

    def __init__(self, engine: Engine, moves: Sequence[Move], random: Random, should_stop: Stop) -> None:
        self._engine = engine
        self._moves = list(moves)
        self._random = random
        self._should_stop = should_stop

    def action(self, rule: OpeningRule) -> Action:
        turn = rule.turn
        assert turn
        if turn.kind is TurnKind.STONE:
            return Place(self._stone(rule, turn))
        if turn.kind is TurnKind.OFFER:
            return Place(self._fifth_moves(self._moves, rule.offers)[0][1])
        if turn.kind is TurnKind.PICK:
            return Place(min(rule.offers, key=lambda point: self._value(_with(self._moves, point), 2 * _LOOK)))
        if isinstance(turn.choices[0], Declare):
            return self._even_count(turn)
        return self._swap(rule, turn)

    def best_move(self) -> tuple[Point, int]:
        return self._think(self._moves, _STUDY)

    def _stone(self, rule: OpeningRule, turn: OpeningTurn) -> Point:
        if not turn.before_swap:
            return self.best_move()[0]
        points = self._places(turn)
        if len(self._moves) + 1 < turn.up_to:  # A later stone of this player's will even it out.
            return points[0] if turn.square or len(self._moves) < 3 else self.best_move()[0]
        following = rule.after(Place(points[0])).turn
        aim = self._random.randrange(_LEAD) if following and isinstance(following.choices[0], Declare) else 0
        for nodes in (_GLANCE, _LOOK):
            misses = {point: abs(self._value(_with(self._moves, point), nodes) - aim) for point in points}
            points = sorted(points, key=misses.__getitem__)[:_SHORTLIST]
        return points[0]

    def _places(self, turn: OpeningTurn) -> list[Point]:
        """Some empty points that are worth trying, in a random order."""
        size, taken = self._engine.size, [move.point for move in self._moves]
        around = taken[-1] if taken else centre(size)
        points = [point for point in all_points(size) if point not in taken and turn.reaches(point, size)]
        if not turn.square and (taken or turn.up_to):
            points = [point for point in points if max(abs(point.x - around.x), abs(point.y - around.y)) <= _REACH]
        return self._random.sample(points, min(len(points), _MOST_TRIED))

    def _even_count(self, turn: OpeningTurn) -> Action:
        values = [value for value, _ in self._fifth_moves(self._four_stones())]
        return min(zip(turn.choices, values), key=lambda pair: abs(pair[1]))[0]

    def _swap(self, rule: OpeningRule, turn: OpeningTurn) -> Action:
        for choice in turn.choices:
            if isinstance(choice, Declare) and self._value_with_offers(choice.count) > 0:
                return choice
        value = self._value_with_offers(rule.declared) if rule.declared else self.best_move()[1]
        if TWO_MORE in turn.choices and abs(value) < _UNCLEAR and self._random.random() < 0.5:
            return TWO_MORE
        return Choose(Colour.BLACK if value > 0 else Colour.WHITE)

    def _value_with_offers(self, count: int) -> int:
        """White will keep the worst of them."""
        return self._fifth_moves(self._four_stones())[:count][-1][0]

    def _four_stones(self) -> list[Move]:
        return self._moves if len(self._moves) == 4 else _with(self._moves, self.best_move()[0])

    def _fifth_moves(self, moves: list[Move], offered: Iterable[Point] = ()) -> list[tuple[int, Point]]:
        """The likely ones that differ in shape, the best first."""
        stones = {point: colour for colour, point in moves}
        self._engine.load(moves, Colour.BLACK)
        shapes, points = [shape(stones, point) for point in offered], []
        likely = [point for _, point in self._engine.candidates()]
        for point in [*likely, *self._engine.legal_points()]:
            if len(shapes) < _LIKELY_FIFTHS and shape(stones, point) not in shapes:
                shapes.append(shape(stones, point))
                points.append(point)
        return sorted(((self._value(_with(moves, point), _LOOK // 3), point) for point in points), reverse=True)

    def _value(self, moves: list[Move], nodes: int) -> int:
        return self._think(moves, 1 if self._should_stop() else nodes)[1]

    def _think(self, moves: list[Move], nodes: int) -> tuple[Point, int]:
        turn = _turn_after(moves)
        self._engine.load(moves, turn)
        thought = self._engine.think(nodes, self._should_stop, hasty=True)
        return thought.point, thought.value if turn is Colour.BLACK else -thought.value


def _turn_after(moves: Sequence[Move]) -> Colour:
    return moves[-1].colour.other if moves else Colour.BLACK


def _with(moves: Sequence[Move], point: Point) -> list[Move]:
    return [*moves, Move(_turn_after(moves), point)]
