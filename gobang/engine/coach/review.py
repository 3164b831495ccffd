"""A verdict on each turn of a record (docs/coach.md)."""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from typing import Iterator, NamedTuple

from gobang.engine.coach.analyst import Analyst, Opinion, budget
from gobang.engine.coach.lines import chance_of
from gobang.engine.core.engine import Stop
from gobang.engine.core.values import WIN
from gobang.engine.core.weights import SCALE
from gobang.model.board import Colour, Move, Point, Stones, Turn
from gobang.model.record import Line
from gobang.model.rules import winning_line
from gobang.model.threats import Threat, fours, open_threes

NODES = budget(30_000)  # for each position
CLOSER_LOOK = 5 * NODES  # before a move is blamed
BENEFIT_OF_DOUBT = 20 * NODES  # before a move that still looks strong is said to let a win go
MISTAKE = 0.25  # the chance that a move must give away
_AHEAD = 0.6  # the chance of a player who stands better
FULL_EFFORT_MOVES = 100  # In a longer record, the effort for each move falls with the square of the length.
_DRAWN = 0  # the value of a drawn game
_FEWEST_NODES = 20
_SUSPECTS = 4  # moves that get a closer look, when the greatest slip is sought
_ALTERNATIVES = 3  # moves tried in place of one that loses


class Verdict(Enum):
    """How bad a reviewed move was."""

    OK = "ok"
    MISTAKE = "mistake"  # by estimate
    MISSED_WIN = "missed-win"  # a proved win was let go, or a win in one or two was passed over
    LOSING = "losing"  # it allows a proved win, and none is found after `better`


class Cause(Enum):
    """Why a move got its verdict, which decides how it is explained."""

    NONE = auto()
    ESTIMATE = auto()
    MISSED_FIVE = auto()  # `threat` is the player's own four
    MISSED_WIN = auto()
    UNBLOCKED_FOUR = auto()  # `threat` is the opponent's four, and `better` blocks it
    UNBLOCKED_THREE = auto()  # `threat` is the opponent's open three, and `better` blocks it
    ALLOWED_WIN = auto()
    FOUL = auto()
    MISSED_WIN_IN_TWO = auto()  # and the player is still winning
    SLIPPED = auto()  # the loser's move that gave away most, where no other is marked


class Merit(IntEnum):
    """What was good about a move. The higher, the more it deserves praise."""

    NONE = 0
    BEST = 1  # It is the computer's own choice.
    BLOCKS = 2  # that, and it stops a four or an open three
    WINS = 3  # A win is proved after it.


class Finding(NamedTuple):
    """The review of one move or pass: the winning chance after it, its verdict and the evidence for that."""

    ply: int  # from 1
    turn: Turn
    chance: float  # Black's, after the move
    verdict: Verdict = Verdict.OK
    cause: Cause = Cause.NONE
    better: Point | None = None  # for every verdict but OK
    threat: tuple[Point, ...] = ()  # stones that stand before the move and, for a forced win, end up in its five
    # To the five: from before a missed win, from after a losing move. Empty after a foul, or if too hard to write out.
    line: tuple[Move, ...] = ()
    threat_moves: int = 0  # the player's own moves in a missed win, if it needs only fours and open threes
    still_wins: bool = False  # A missed win only makes this one slower.
    merit: Merit = Merit.NONE

    @property
    def proved(self) -> bool:
        """Whether the verdict rests on a proved win."""
        return self.verdict in (Verdict.MISSED_WIN, Verdict.LOSING)


def review(line: Line, should_stop: Stop) -> Iterator[Finding]:
    """One finding for each turn, the last first: what is proved late in a game helps earlier. Ends early if stopped.

    If none shows where the loser lost, one of the loser's moves comes a second time, marked by estimate.
    """
    reviewer, findings = _Reviewer(line, should_stop), {}
    for ply in range(len(line.turns), 0, -1):
        findings[ply] = reviewer.finding(ply)
        if should_stop():
            return
        yield findings[ply]
    slip = reviewer.greatest_slip(findings)
    if slip and not should_stop():
        yield slip


class _Reviewer:
    """Judges the moves of one line, and keeps each position's analysis for the moves that share it."""

    def __init__(self, line: Line, should_stop: Stop) -> None:
        self._line = line
        self._size, self._rule = line.record.size, line.record.rule
        self._analyst = Analyst(self._size, self._rule, should_stop)
        # No game has more moves than its board has points, or more passes than that.
        points = self._size**2
        passes = len(line.turns) - len(line.moves)
        self._searched = min(len(line.turns), points + min(passes, points))
        self._effort = min(1.0, FULL_EFFORT_MOVES / max(1, self._searched)) ** 2
        self._winners = list(self._winner_at_each_ply())
        self._known: dict[int, tuple[int, Opinion]] = {}  # by position: the nodes spent, and what they found
        self._judged: set[int] = set()  # the turns that were plain play

    def finding(self, ply: int) -> Finding:
        analyst, turn = self._analyst, self._line.turns[ply - 1]
        if ply > self._searched:
            return self._plain(ply, 0)
        before, after = self._line.stones(ply - 1), self._line.stones(ply)
        winner = self._winners[ply - 1] or self._winners[ply]
        if winner:
            return Finding(ply, turn, float(winner is Colour.BLACK))
        if turn.point in before or after != _with_stone(before, turn.colour, turn.point):
            analyst.load(after, turn.colour.other)
            return self._plain(ply, -self._opinion(NODES).value)
        analyst.load(before, turn.colour)
        self._judged.add(ply)
        finding = self._judge(ply, before)
        if finding.better or not turn.point:
            return finding
        return finding._replace(merit=self._merit(Move(turn.colour, turn.point), before))

    def greatest_slip(self, findings: dict[int, Finding]) -> Finding | None:
        """Return the loser's worst turn since they last stood better, or None if one of those turns is marked."""
        outcome = self._line.outcome()
        if not outcome or not outcome.winner:
            return None
        loser = outcome.winner.other
        chances = {ply: each.chance if loser is Colour.BLACK else 1 - each.chance for ply, each in findings.items()}
        plies = [ply for ply in sorted(self._judged) if findings[ply].turn.colour is loser]
        plies = [ply for ply in plies if ply > self._line.record.preset]
        last_ahead = max((ply for ply in plies if chances[ply] > _AHEAD), default=0)
        since = [ply for ply in plies if ply >= last_ahead]
        if any(findings[ply].better for ply in since):
            return None

        def drop(ply: int) -> float:
            """It often shows only after the reply."""
            return chances.get(ply - 1, 0.5) - min(chances[ply], chances.get(ply + 1, 1))

        suspects = sorted(since, key=drop, reverse=True)[:_SUSPECTS]
        slips = [(gain + drop(ply), ply, better) for ply in suspects for gain, better in self._alternative(ply)]
        if slips and max(slips)[0] > 0:
            _, ply, better = max(slips)
        elif plies and chances[len(findings)] < 1 - _AHEAD:
            # It was lost before the search could tell, so look back for the last move that had an alternative.
            last_open = max((ply for ply in plies if chances[ply] > 0), default=0)
            earlier = [ply for ply in reversed(plies) if ply <= last_open][: 2 * _SUSPECTS]
            found = next(((ply, better) for ply in earlier for _, better in self._alternative(ply)), None)
            if not found or findings[found[0]].better:
                return None
            ply, better = found
        else:
            return None
        return findings[ply]._replace(verdict=Verdict.MISTAKE, cause=Cause.SLIPPED, better=better, merit=Merit.NONE)

    def _alternative(self, ply: int) -> Iterator[tuple[float, Point]]:
        """The best other move, unless that loses too, after the chance that it gains over the one played."""
        analyst, turn = self._analyst, self._line.turns[ply - 1]
        analyst.load(self._line.stones(ply - 1), turn.colour)
        taken = [turn.point] if turn.point else []
        if analyst.has_move_besides(taken):
            other = analyst.engine.think(self._share(CLOSER_LOOK), analyst.should_stop, without=taken).point
            value = self._value_of(other, CLOSER_LOOK)
            played = self._value_played(ply, CLOSER_LOOK)
            if not Opinion(other, value).lost:
                yield chance_of(value) - chance_of(played), other

    def _judge(self, ply: int, stones: Stones) -> Finding:
        point = self._line.turns[ply - 1].point
        value = self._value_played(ply, NODES)
        best = self._opinion(NODES)
        if chance_of(best.value) - chance_of(value) > MISTAKE / 2 and best.point != point:
            best = self._opinion(CLOSER_LOOK)
        played = Opinion(point, value)
        if best.won and self._is_foul(point):
            return self._plain(ply, value)._replace(verdict=Verdict.LOSING, cause=Cause.FOUL, better=best.point)
        if best.won and best.point == point:
            return self._plain(ply, best.value)
        if best.won and played.lost and not best.by_threats:
            # A threat left open teaches more than a deep win.
            finding = self._lost(self._plain(ply, value), stones)
            if finding.cause in (Cause.UNBLOCKED_FOUR, Cause.UNBLOCKED_THREE):
                return finding
        if best.won:
            for nodes, promising in ((CLOSER_LOOK, -SCALE), (BENEFIT_OF_DOUBT, 2 * SCALE)):
                if value > promising:
                    value = self._value_played(ply, nodes)
            finding = self._plain(ply, value)
            if not Opinion(point, value).won:
                return self._missed(finding, best, stones)
            return self._slower(finding, best, stones) if self._passes_over(point, best) else finding
        if played.lost:
            return self._lost(self._plain(ply, value), stones)
        if best.point and best.point != point and chance_of(best.value) - chance_of(value) > MISTAKE:
            value = self._value_played(ply, CLOSER_LOOK)
            if Opinion(point, value).lost:
                return self._lost(self._plain(ply, value), stones)
            if chance_of(self._value_of(best.point, CLOSER_LOOK)) - chance_of(value) > MISTAKE:
                finding = self._plain(ply, value)
                return finding._replace(verdict=Verdict.MISTAKE, cause=Cause.ESTIMATE, better=best.point)
        return self._plain(ply, value)

    def _plain(self, ply: int, value: int) -> Finding:
        turn = self._line.turns[ply - 1]
        return Finding(ply, turn, round(chance_of(value if turn.colour is Colour.BLACK else -value), 3))

    def _missed(self, finding: Finding, best: Opinion, stones: Stones) -> Finding:
        assert best.point
        analyst, colour = self._analyst, finding.turn.colour
        line = [Move(colour, best.point)]
        if not analyst.makes_five(best.point):
            with analyst.after(best.point):
                rest = analyst.winning_line(colour, self._share(CLOSER_LOOK))
            line = line + rest if rest else []
        return finding._replace(
            verdict=Verdict.MISSED_WIN,
            cause=Cause.MISSED_FIVE if len(line) == 1 else Cause.MISSED_WIN,
            better=best.point,
            threat=self._standing_stones(stones, line),
            line=tuple(line),
            threat_moves=(WIN - best.value + 1) // 2 if best.by_threats else 0,
        )

    def _passes_over(self, point: Point | None, best: Opinion) -> bool:
        """Whether `best` makes five or wins in two, and the move played takes longer."""
        plies = WIN - best.value
        if not best.by_threats or plies > 3:
            return False
        with self._analyst.after(point):
            return not self._analyst.shortest_loss(self._share(NODES), plies - 1)

    def _slower(self, finding: Finding, best: Opinion, stones: Stones) -> Finding:
        missed = self._missed(finding, best, stones)._replace(still_wins=True)
        return missed if missed.cause is Cause.MISSED_FIVE else missed._replace(cause=Cause.MISSED_WIN_IN_TWO)

    def _merit(self, move: Move, stones: Stones) -> Merit:
        played = Opinion(move.point, self._value_of(move.point, NODES))
        if played.won:
            return Merit.WINS
        if played.lost or self._opinion(NODES).point != move.point:
            return Merit.NONE
        before, after = (
            {
                row
                for find in (fours, open_threes)
                for row in _rows(find(each, self._size, self._rule, move.colour.other))
            }
            for each in (stones, {**stones, move.point: move.colour})
        )
        return Merit.BLOCKS if before and not after else Merit.BEST

    def _lost(self, finding: Finding, stones: Stones) -> Finding:
        analyst, (colour, point) = self._analyst, finding.turn
        better = self._escape(point)
        if not better:
            return finding
        finding = finding._replace(verdict=Verdict.LOSING, better=better)
        if self._is_foul(point):
            return finding._replace(cause=Cause.FOUL)
        with analyst.after(point):
            line = analyst.winning_line(colour.other, self._share(NODES))
        finding = finding._replace(line=tuple(line))
        for cause, find in ((Cause.UNBLOCKED_FOUR, fours), (Cause.UNBLOCKED_THREE, open_threes)):
            there, left, spared = (
                _rows(find(_with_stone(stones, colour, added), self._size, self._rule, colour.other))
                for added in (None, point, better)
            )
            ignored = (there & left) - spared
            if ignored:
                return finding._replace(cause=cause, threat=min(ignored))
        return finding._replace(cause=Cause.ALLOWED_WIN, threat=self._standing_stones(stones, line))

    def _escape(self, played: Point | None) -> Point | None:
        """A move after which no win is found for the opponent."""
        tried = {played}
        for attempt in range(_ALTERNATIVES):
            # Each refutation stays in the search's memory, so that the next attempt looks elsewhere.
            best = self._opinion(CLOSER_LOOK + attempt)
            if best.lost or not best.point:
                return None
            if best.point not in tried and not Opinion(best.point, self._value_of(best.point, CLOSER_LOOK)).lost:
                return best.point
            tried.add(best.point)
        return None

    def _is_foul(self, point: Point | None) -> bool:
        return point is not None and not self._analyst.is_legal(point)

    def _value_played(self, ply: int, nodes: int) -> int:
        """Return the value of the record's own turn, for its player. The position before it must be loaded."""
        point = self._line.turns[ply - 1].point
        if point:
            return self._value_of(point, nodes)
        if self._line.is_drawn_by_passes(ply):
            return _DRAWN
        with self._analyst.after(None):
            value = -self._opinion(nodes).value
        # Where the rule has passes, an opponent who stands worse can pass too, and draw.
        return min(value, _DRAWN) if self._rule.allows_passing else value

    def _value_of(self, point: Point, nodes: int) -> int:
        if not self._analyst.is_legal(point):
            return -WIN
        with self._analyst.after(point):
            return -self._opinion(nodes).value

    def _opinion(self, nodes: int) -> Opinion:
        key = self._analyst.position.key()
        spent, opinion = self._known.get(key, (0, Opinion(None, 0)))
        if spent < nodes and not (opinion.won or opinion.lost):
            opinion = self._analyst.opinion(self._share(nodes))
            self._known[key] = nodes, opinion
        return opinion

    def _share(self, nodes: int) -> int:
        return max(_FEWEST_NODES, round(nodes * self._effort))

    def _winner_at_each_ply(self) -> Iterator[Colour | None]:
        """Whoever has a five on the board. A new five runs through a new stone, unless stones were taken away."""
        before: Stones = {}
        five: tuple[Point, ...] = ()
        for ply in range(self._searched + 1):
            stones = self._line.stones(ply)
            added = sorted(point for point, _ in stones.items() - before.items())
            suspects = [*five, *added] if before.items() <= stones.items() else sorted(stones)
            five = ()
            for point in suspects:
                five = winning_line(stones, point, self._rule)
                if five:
                    break
            yield stones[five[0]] if five else None
            before = stones

    def _standing_stones(self, stones: Stones, line: list[Move]) -> tuple[Point, ...]:
        """The stones of the line's five that already stand."""
        final = {**stones, **{point: colour for colour, point in line}}
        return tuple(at for at in winning_line(final, line[-1].point, self._rule) if at in stones) if line else ()


def _with_stone(stones: Stones, colour: Colour, point: Point | None) -> Stones:
    """Return the stones after a turn. A pass leaves them as they are."""
    return {**stones, point: colour} if point else stones


def _rows(threats: set[Threat]) -> set[tuple[Point, ...]]:
    return {tuple(sorted(threat.stones)) for threat in threats}
