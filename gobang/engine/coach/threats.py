"""Three questions about a position: is there a win, what is threatened, and what stops that?"""

from __future__ import annotations

from enum import Enum, auto
from typing import Iterator

from gobang.engine.coach.analyst import LARGE_TABLE_BITS, Analyst, budget
from gobang.engine.coach.finish import alternating_moves, find_finish
from gobang.engine.coach.knowledge import KNOWLEDGE, Opinion
from gobang.engine.core.engine import Stop
from gobang.engine.core.patterns import FIVE
from gobang.engine.core.position import point_of
from gobang.engine.core.values import WIN
from gobang.model.board import Move, Point
from gobang.model.snapshot import Snapshot

WIN_NODES = budget(2_000_000)
THREAT_NODES = 600_000
# The budget for each move that has stood so far, in each round of `defences`.
_FIRST_ROUND_NODES = budget(2_000)
_SECOND_ROUND_NODES = budget(30_000)
_LAST_ROUND_NODES = budget(400_000)
MANY = 40  # If more moves stand after the second round, the threat is too deep to answer point by point.
_MOST_RESISTING = 8  # If more moves than this resist equally long, none of them is singled out.


class Defence(Enum):
    """The verdict on one move as a defence against a threatened win."""

    LOSES = auto()  # The move is proved to lose.
    RESISTS = auto()  # Every move loses, and this was among the hardest to refute.
    DELAYS = auto()  # The move is a four that is not refuted, but after the block the threat remains.
    STANDS = auto()  # No win was found against it, which does not prove that there is none.


def win_by_threats(position: Snapshot, threes: bool, should_stop: Stop) -> list[Move]:
    """Return a win by fours and, with `threes`, open threes: the shortest, unless that is too hard to find.

    The list is empty if the player to move is found to have none.
    """
    if position.is_over():
        return []
    analyst = Analyst.of(position, should_stop, LARGE_TABLE_BITS)
    points = analyst.engine.forced_win(WIN_NODES, should_stop, threes) or _long_win_by_fours(analyst)
    if points:
        KNOWLEDGE.remember_proof(position, Opinion(points[0], WIN - len(points)))
    return alternating_moves(position.turn, points)


def threat(position: Snapshot, should_stop: Stop) -> list[Move]:
    """Return the win that the opponent would have if the player to move passed. Empty if none is found."""
    attacker = position.turn.other
    return find_finish(position.size, position.rule, position.stones, attacker, attacker, should_stop, THREAT_NODES)


def defences(position: Snapshot, should_stop: Stop) -> Iterator[dict[Point, Defence]]:
    """Yield a verdict on every legal move, and again after each round of deeper search on the moves that still stand.

    Nothing is yielded if the opponent is not found to threaten a win.
    """
    analyst = Analyst.of(position, should_stop, LARGE_TABLE_BITS)
    if position.is_over() or not _is_threatened(analyst, budget(THREAT_NODES)):
        return
    verdicts = dict.fromkeys(analyst.engine.legal_points(), Defence.STANDS)
    for nodes in (_FIRST_ROUND_NODES, _SECOND_ROUND_NODES, _LAST_ROUND_NODES):
        is_first_round = nodes == _FIRST_ROUND_NODES
        tried = _with_verdict(verdicts, Defence.STANDS)
        values = {}
        for point in tried:
            verdicts[point], values[point] = _verdict(analyst, point, nodes)
            if should_stop():
                return
        standing = _with_verdict(verdicts, Defence.STANDS)
        if not standing:
            # The hardest to refute are those that outlasted an earlier round, or in the first the slowest to lose.
            hardest = [point for point in tried if verdicts[point] is Defence.LOSES]
            if is_first_round:
                slowest = min((values[point] for point in hardest), default=0)
                hardest = [point for point in hardest if values[point] == slowest]
            if len(hardest) <= _MOST_RESISTING:
                verdicts.update(dict.fromkeys(hardest, Defence.RESISTS))
            yield verdicts
            return
        is_too_deep = len(standing) > MANY
        if is_too_deep and is_first_round:
            continue
        yield dict(verdicts)
        if is_too_deep:
            return


def _with_verdict(verdicts: dict[Point, Defence], wanted: Defence) -> list[Point]:
    return [point for point, verdict in verdicts.items() if verdict is wanted]


def _long_win_by_fours(analyst: Analyst) -> list[Point]:
    """Return both sides' moves in a win by fours that need not be the shortest, or an empty list."""
    win = analyst.win_by_fours()
    if not win or not win.point:
        return []
    if analyst.makes_five(win.point):
        return [win.point]
    with analyst.after(win.point):
        block = analyst.engine.think(nodes=1).point
        with analyst.after(block):
            rest = _long_win_by_fours(analyst)
    return [win.point, block, *rest] if rest else []


def _is_threatened(analyst: Analyst, nodes: int) -> bool:
    with analyst.after(None):
        return analyst.opinion(nodes).won


def _verdict(analyst: Analyst, point: Point, nodes: int) -> tuple[Defence, int]:
    """Return the verdict on a move on `point`, and the opponent's value after it."""
    if analyst.makes_five(point):
        return Defence.STANDS, 0
    position = analyst.position
    side = position.side
    is_refuted = KNOWLEDGE.is_refuted(analyst.snapshot, point)
    with analyst.after(point):
        reply = analyst.opinion(nodes)
        if reply.won or is_refuted:
            return Defence.LOSES, reply.value
        made_four = position.count(FIVE, side) > 0
        if reply.lost or not made_four or nodes < _LAST_ROUND_NODES:
            return Defence.STANDS, reply.value
        block = point_of(position.find(FIVE, side))
        with analyst.after(block):
            verdict = Defence.DELAYS if _is_threatened(analyst, nodes) else Defence.STANDS
        return verdict, reply.value
