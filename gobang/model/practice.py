"""Practising one idea against a simple opponent, by the rules alone.

The learner's first move must show the idea. Each later move must be a four, until the five.
"""

from __future__ import annotations

from typing import Iterator, NamedTuple

from gobang.model import threats
from gobang.model.board import Move, Point, all_points
from gobang.model.game import Game
from gobang.model.tactics import FOURS, Shape, tactics

_FORCING = (*FOURS, Shape.FIVE)


class Idea(NamedTuple):
    """What a learner is to do in a position."""

    shapes: tuple[Shape, ...]  # The first move must make one of these. If there are none, it must block an open three.
    moves: int = 1  # The learner's moves, up to the five or the block.
    is_overlooked: bool = False  # The opponent does not notice the first move.

    def is_right(self, game: Game, point: Point) -> bool:
        """Return whether a legal move carries the idea on. The game must have begun at the idea's position."""
        facts = tactics(game.stones, Move(game.turn, point), game.size, game.rule)
        if not self.shapes:
            return facts.blocked is not None and facts.left is None
        wanted = _FORCING if game.turns else self.shapes
        if not facts.made or facts.made.shape not in wanted or (facts.left and facts.left.fives):
            return False
        if facts.made.shape is Shape.FIVE:
            return True
        if len(game.turns) // 2 + 1 == self.moves:
            return False
        after = _after(game, point)
        after.play(self.reply(after))
        return self.right_move(after) is not None

    def right_move(self, game: Game) -> Point | None:
        return next((point for point in _candidates(game) if self.is_right(game, point)), None)

    def is_done(self, game: Game) -> bool:
        return game.outcome is not None or (not self.shapes and bool(game.turns))

    def reply(self, game: Game) -> Point:
        """Return the opponent's move: a five, the block of a four or of an open three, or else one far away."""
        is_asleep = self.is_overlooked and len(game.turns) == 1
        return forced_reply(game, sees_threes=not is_asleep) or _far_away(game)

    def solution(self, game: Game) -> list[Move]:
        """Return both sides' moves from this position to the end, with the learner to move."""
        game = game.copy()
        start = len(game.moves)
        while not self.is_done(game):
            is_learners_turn = len(game.turns) % 2 == 0
            game.play(self.right_move(game) if is_learners_turn else self.reply(game))
        return game.moves[start:]


def forced_reply(game: Game, sees_threes: bool = True) -> Point | None:
    """Return the first there is of a five, the block of a four, an open four and the block of an open three."""
    board = game.stones, game.size, game.rule
    own, other = game.turn, game.turn.other
    fours = threats.fours(*board, own) or threats.fours(*board, other)
    threes = (threats.open_threes(*board, own) or threats.open_threes(*board, other)) if sees_threes else set()
    points = {threat.point for threat in fours or threes} - game.forbidden().keys()
    return min(points, default=None)


def _candidates(game: Game) -> Iterator[Point]:
    """Yield the legal points that could be right, those of the fullest rows first."""
    rows = [(game.turn, 4), (game.turn, 3)]
    if not game.turns:
        rows += [(game.turn.other, 3), (game.turn, 2)]
    points = [point for colour, count in rows for point in threats.gaps(game.stones, game.size, colour, count)]
    return (point for point in dict.fromkeys(points) if point not in game.forbidden())


def _after(game: Game, point: Point) -> Game:
    after = game.copy()
    after.play(point)
    return after


def _far_away(game: Game) -> Point:
    def distance_to_the_stones(point: Point) -> int:
        return min((point.x - stone.x) ** 2 + (point.y - stone.y) ** 2 for stone in game.stones)

    return max(all_points(game.size), key=distance_to_the_stones)
