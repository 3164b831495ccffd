"""Three questions about a position: is there a win, what is threatened, and what stops that?"""

from __future__ import annotations

from enum import Enum, auto
from typing import Iterator

from gobang.engine.coach.analyst import Analyst, budget
from gobang.engine.coach.finish import find_finish
from gobang.engine.core.engine import Stop
from gobang.engine.core.patterns import FIVE
from gobang.engine.core.position import point_of
from gobang.model.board import Move, Point
from gobang.model.snapshot import Snapshot

WIN_NODES = budget(2_000_000)
THREAT_NODES = 600_000
_LOOKS = (budget(2_000), budget(30_000), budget(400_000))  # at each move that has stood so far
MANY = 40  # If more moves stand after the second look, the threat is too deep to answer point by point.
_FEW = 8  # More moves than this tell nothing by resisting alike.


class Defence(Enum):
    """What becomes of a move against a threat."""

    LOSES = auto()  # by proof
    RESISTS = auto()  # Every move loses, and this was among the hardest to refute.
    DELAYS = auto()  # It is a four that is not refuted, but after the block the threat remains.
    STANDS = auto()  # No win was found against it, which does not prove that there is none.


def win_by_threats(position: Snapshot, threes: bool, should_stop: Stop) -> list[Move]:
    """The shortest win by fours, or by fours and open threes, for the player to move. Empty if none is found."""
    if position.is_over():
        return []
    points = _analyst(position, should_stop).engine.forced_win(WIN_NODES, should_stop, threes)
    return [Move(position.turn.other if ply % 2 else position.turn, point) for ply, point in enumerate(points)]


def threat(position: Snapshot, should_stop: Stop) -> list[Move]:
    """The opponent's win, if the player to move passed. Empty if none is found."""
    attacker = position.turn.other
    return find_finish(position.size, position.rule, position.stones, attacker, attacker, should_stop, THREAT_NODES)


def defences(position: Snapshot, should_stop: Stop) -> Iterator[dict[Point, Defence]]:
    """A verdict on every legal move, and again after each closer look. Nothing if no threat is found."""
    analyst = _analyst(position, should_stop)
    if position.is_over() or not _is_threatened(analyst, budget(THREAT_NODES)):
        return
    verdicts = dict.fromkeys(analyst.engine.legal_points(), Defence.STANDS)
    for nodes in _LOOKS:
        tried, values = [point for point, verdict in verdicts.items() if verdict is Defence.STANDS], {}
        for point in tried:
            verdicts[point], values[point] = _verdict(analyst, point, nodes)
            if should_stop():
                return
        if Defence.STANDS not in verdicts.values():
            lost = [point for point in tried if verdicts[point] is Defence.LOSES]
            slowest = min((values[point] for point in lost), default=0)
            hardest = lost if nodes > _LOOKS[0] else [point for point in lost if values[point] == slowest]
            yield {**verdicts, **dict.fromkeys(hardest if len(hardest) <= _FEW else [], Defence.RESISTS)}
            return
        is_too_deep = list(verdicts.values()).count(Defence.STANDS) > MANY
        if not is_too_deep or nodes > _LOOKS[0]:
            yield dict(verdicts)
        if is_too_deep and nodes > _LOOKS[0]:
            return


def _analyst(position: Snapshot, should_stop: Stop) -> Analyst:
    analyst = Analyst(position.size, position.rule, should_stop, 19)
    analyst.load(position.stones, position.turn)
    return analyst


def _is_threatened(analyst: Analyst, nodes: int) -> bool:
    with analyst.after(None):
        return analyst.opinion(nodes).won


def _verdict(analyst: Analyst, point: Point, nodes: int) -> tuple[Defence, int]:
    """With the value for the opponent."""
    if analyst.makes_five(point):
        return Defence.STANDS, 0
    position, side = analyst.position, analyst.position.side
    with analyst.after(point):
        reply = analyst.opinion(nodes)
        if reply.won:
            return Defence.LOSES, reply.value
        if reply.lost or not position.count(FIVE, side) or nodes < _LOOKS[-1]:
            return Defence.STANDS, reply.value
        with analyst.after(point_of(position.find(FIVE, side))):
            return Defence.DELAYS if _is_threatened(analyst, nodes) else Defence.STANDS, reply.value
