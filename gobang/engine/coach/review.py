"""The review of a record: a verdict on each turn (docs/coach.md).

A *chance* is the chance of winning, from 0 to 1. A turn is *marked* if its verdict is not OK.
"""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from typing import Iterator, NamedTuple

from gobang.engine.coach.analyst import Analyst, Opinion, budget
from gobang.engine.coach.lines import CHANCE_DIGITS, chance_of
from gobang.engine.core.constants import WIN_IN_TWO
from gobang.engine.core.engine import Stop
from gobang.engine.core.values import WIN
from gobang.engine.core.weights import SCALE
from gobang.model.board import Colour, Move, Point, Stones, Turn
from gobang.model.record import Line
from gobang.model.rules import winning_line
from gobang.model.threats import Threat, fours, open_threes

NODES = budget(30_000)  # The budget for each position.
CLOSER_LOOK = 5 * NODES  # The budget before a move is blamed.
BENEFIT_OF_DOUBT = 20 * NODES  # The budget before a move that still looks strong is said to let a win go.
_PLAYABLE = -SCALE  # A move above this value gets a closer look before it is said to let a win go.
_STRONG = 2 * SCALE  # A move above this value gets the benefit of the doubt as well.
MISTAKE = 0.25  # A mistake gives away more than this chance.
_AHEAD = 0.6  # A player with more than this chance stands better.
_EVEN = 0.5
FULL_EFFORT_MOVES = 100  # In a longer record, the effort for each move falls with the square of the length.
_DRAWN = 0  # The value of a drawn game.
_FEWEST_NODES = 20
_SLIP_CANDIDATES = 4  # The number of the loser's moves that get a closer look, when their worst is sought.
_LOOK_BACK_MOVES = 8  # The number of the loser's moves that are searched for one with an alternative, if that fails.
_ALTERNATIVES = 3  # The number of moves that are tried in place of one that loses.


class Verdict(Enum):
    """How bad a reviewed move was."""

    OK = "ok"
    MISTAKE = "mistake"  # By estimate, the move gave away much of the chance.
    MISSED_WIN = "missed-win"  # A proved win was let go, or a win in one or two was passed over.
    LOSING = "losing"  # The move allows a proved win, and none is found after `Finding.better`.


class Cause(Enum):
    """Why a move got its verdict, which decides how it is explained."""

    NONE = auto()
    ESTIMATE = auto()
    MISSED_FIVE = auto()  # `Finding.threat` is the player's own four.
    MISSED_WIN = auto()
    UNBLOCKED_FOUR = auto()  # `Finding.threat` is the opponent's four, and `Finding.better` blocks it.
    UNBLOCKED_THREE = auto()  # `Finding.threat` is the opponent's open three, and `Finding.better` blocks it.
    ALLOWED_WIN = auto()
    FOUL = auto()
    MISSED_WIN_IN_TWO = auto()  # The player passed over a win in two, but is still winning.
    SLIPPED = auto()  # This is the loser's move that gave away most, where no other is marked.


class Merit(IntEnum):
    """What was good about a move. The higher, the more it deserves praise."""

    NONE = 0
    BEST = 1  # The move is the computer's own choice.
    BLOCKS = 2  # The move is the computer's own choice, and stops a four or an open three.
    WINS = 3  # A win is proved after the move.


class Finding(NamedTuple):
    """The review of one move or pass: the winning chance after it, its verdict and the evidence for that."""

    ply: int  # The number of the turn, from 1.
    turn: Turn
    chance: float  # Black's chance after the turn.
    verdict: Verdict = Verdict.OK
    cause: Cause = Cause.NONE
    better: Point | None = None  # A better move, given for every verdict but OK.
    threat: tuple[Point, ...] = ()  # The stones of the threat or the winning five that stood before the move.
    # The moves to the five: from before a missed win, or from after a losing move. There are none after a foul, or if
    # the win was too hard to play out.
    line: tuple[Move, ...] = ()
    threat_moves: int = 0  # The number of own moves in a missed win, if it needs only fours and open threes.
    still_wins: bool = False  # Whether the move missed a fast win but still wins more slowly.
    merit: Merit = Merit.NONE

    @property
    def proved(self) -> bool:
        """Whether the verdict rests on a proved win."""
        return self.verdict in (Verdict.MISSED_WIN, Verdict.LOSING)


def review(line: Line, should_stop: Stop) -> Iterator[Finding]:
    """Yield a finding for each turn, the last first, because what is proved late in a game helps earlier.

    If none shows where the loser lost, one of the loser's moves comes a second time, marked by estimate. The findings
    end early if the review is stopped.
    """
    reviewer = _Reviewer(line, should_stop)
    findings = {}
    for ply in range(len(line.turns), 0, -1):
        findings[ply] = reviewer.finding(ply)
        if should_stop():
            return
        yield findings[ply]
    slip = reviewer.greatest_slip(findings)
    if slip and not should_stop():
        yield slip


class _Reviewer:
    """The judge of one line's moves, which keeps each position's analysis for the moves that share it."""

    def __init__(self, line: Line, should_stop: Stop) -> None:
        self._line = line
        self._size = line.record.size
        self._rule = line.record.rule
        self._analyst = Analyst(self._size, self._rule, should_stop)
        # No game has more moves than its board has points, or more passes than that.
        points = self._size**2
        passes = len(line.turns) - len(line.moves)
        self._last_searched_ply = min(len(line.turns), points + min(passes, points))
        self._effort = min(1.0, FULL_EFFORT_MOVES / max(1, self._last_searched_ply)) ** 2
        self._winners = list(self._winner_at_each_ply())
        self._known: dict[int, tuple[int, Opinion]] = {}  # The nodes spent and the opinion found, by position key.
        self._judged_plies: set[int] = set()  # The turns that were ordinary play, and so could be blamed.

    def finding(self, ply: int) -> Finding:
        analyst = self._analyst
        turn = self._line.turns[ply - 1]
        if ply > self._last_searched_ply:
            return self._unmarked(ply, _DRAWN)
        before = self._line.stones(ply - 1)
        after = self._line.stones(ply)
        winner = self._winners[ply - 1] or self._winners[ply]
        if winner:
            return Finding(ply, turn, chance=1.0 if winner is Colour.BLACK else 0.0)
        comes_with_setup = after != _with_stone(before, turn.colour, turn.point)
        if turn.point in before or comes_with_setup:
            analyst.load(after, turn.colour.other)
            return self._unmarked(ply, -self._opinion(NODES).value)
        analyst.load(before, turn.colour)
        self._judged_plies.add(ply)
        finding = self._judge(ply, before)
        if finding.better or not turn.point:
            return finding
        return finding._replace(merit=self._merit(Move(turn.colour, turn.point), before))

    def greatest_slip(self, findings: dict[int, Finding]) -> Finding | None:
        """Return the loser's worst turn since they last stood better, marked as a mistake.

        Return None if there is no loser, if one of those turns is already marked, or if none can be blamed.
        """
        outcome = self._line.outcome()
        if not outcome or not outcome.winner:
            return None
        loser = outcome.winner.other
        chances = {ply: each.chance if loser is Colour.BLACK else 1 - each.chance for ply, each in findings.items()}
        plies = [ply for ply in sorted(self._judged_plies) if findings[ply].turn.colour is loser]
        plies = [ply for ply in plies if ply > self._line.record.preset]
        last_ahead = max((ply for ply in plies if chances[ply] > _AHEAD), default=0)
        since_ahead = [ply for ply in plies if ply >= last_ahead]
        if any(findings[ply].better for ply in since_ahead):
            return None
        slip = self._costliest_turn(since_ahead, chances)
        if not slip and plies and chances[len(findings)] < 1 - _AHEAD:
            # The game was lost before the search could tell.
            slip = self._last_turn_with_alternative(plies, chances)
        if not slip:
            return None
        ply, better = slip
        if findings[ply].better:
            return None
        return findings[ply]._replace(verdict=Verdict.MISTAKE, cause=Cause.SLIPPED, better=better, merit=Merit.NONE)

    def _costliest_turn(self, plies: list[int], chances: dict[int, float]) -> tuple[int, Point] | None:
        """Return the ply among `plies` that cost its player most, and a better move; None if none cost anything."""

        def drop(ply: int) -> float:
            """Return the winning chance that the move lost, which may show only after the reply."""
            before = chances.get(ply - 1, _EVEN)
            after = min(chances[ply], chances.get(ply + 1, 1))
            return before - after

        slips = []
        for ply in sorted(plies, key=drop, reverse=True)[:_SLIP_CANDIDATES]:
            alternative = self._alternative(ply)
            if alternative:
                gain, better = alternative
                slips.append((gain + drop(ply), ply, better))
        if not slips:
            return None
        cost, ply, better = max(slips)
        return (ply, better) if cost > 0 else None

    def _last_turn_with_alternative(self, plies: list[int], chances: dict[int, float]) -> tuple[int, Point] | None:
        """Return the last of `plies` at which another move does not lose, and that move; None if none is found.

        Only a few are searched, going back from the last after which the player still had a chance.
        """
        last_with_chance = max((ply for ply in plies if chances[ply] > 0), default=0)
        earlier = [ply for ply in reversed(plies) if ply <= last_with_chance]
        for ply in earlier[:_LOOK_BACK_MOVES]:
            alternative = self._alternative(ply)
            if alternative:
                _, better = alternative
                return ply, better
        return None

    def _alternative(self, ply: int) -> tuple[float, Point] | None:
        """Return the chance that the best other move gains over the one played, and that move. None if it loses too."""
        analyst = self._analyst
        turn = self._line.turns[ply - 1]
        analyst.load(self._line.stones(ply - 1), turn.colour)
        taken = [turn.point] if turn.point else []
        if not analyst.has_move_besides(taken):
            return None
        other = analyst.engine.think(self._scaled(CLOSER_LOOK), analyst.should_stop, without=taken).point
        other_value = self._value_of(other, CLOSER_LOOK)
        played_value = self._value_played(ply, CLOSER_LOOK)
        if Opinion(other, other_value).lost:
            return None
        return chance_of(other_value) - chance_of(played_value), other

    def _judge(self, ply: int, stones: Stones) -> Finding:
        """Return the finding on an ordinary turn, without its merit. The position before it must be loaded."""
        point = self._line.turns[ply - 1].point
        value = self._value_played(ply, NODES)
        best = self._opinion(NODES)
        if chance_of(best.value) - chance_of(value) > MISTAKE / 2 and best.point != point:
            best = self._opinion(CLOSER_LOOK)
        played = Opinion(point, value)
        if best.won and self._is_foul(point):
            return self._unmarked(ply, value)._replace(verdict=Verdict.LOSING, cause=Cause.FOUL, better=best.point)
        if best.won and best.point == point:
            return self._unmarked(ply, best.value)
        if best.won and played.lost and not best.by_threats:
            # A threat left open teaches more than a deep win.
            finding = self._as_losing(self._unmarked(ply, value), stones)
            if finding.cause in (Cause.UNBLOCKED_FOUR, Cause.UNBLOCKED_THREE):
                return finding
        if best.won:
            for nodes, promising in ((CLOSER_LOOK, _PLAYABLE), (BENEFIT_OF_DOUBT, _STRONG)):
                if value > promising:
                    value = self._value_played(ply, nodes)
            finding = self._unmarked(ply, value)
            if not Opinion(point, value).won:
                return self._as_missed_win(finding, best, stones)
            return self._as_slower_win(finding, best, stones) if self._passes_over(point, best) else finding
        if played.lost:
            return self._as_losing(self._unmarked(ply, value), stones)
        if best.point and best.point != point and chance_of(best.value) - chance_of(value) > MISTAKE:
            value = self._value_played(ply, CLOSER_LOOK)
            if Opinion(point, value).lost:
                return self._as_losing(self._unmarked(ply, value), stones)
            best_value = self._value_of(best.point, CLOSER_LOOK)
            if chance_of(best_value) - chance_of(value) > MISTAKE:
                finding = self._unmarked(ply, value)
                return finding._replace(verdict=Verdict.MISTAKE, cause=Cause.ESTIMATE, better=best.point)
        return self._unmarked(ply, value)

    def _unmarked(self, ply: int, value: int) -> Finding:
        """Return an OK finding for the turn at `ply`, whose `value` is for the player who took it."""
        turn = self._line.turns[ply - 1]
        blacks_value = value if turn.colour is Colour.BLACK else -value
        return Finding(ply, turn, round(chance_of(blacks_value), CHANCE_DIGITS))

    def _as_missed_win(self, finding: Finding, best: Opinion, stones: Stones) -> Finding:
        """Return `finding` marked as missing the win that `best` begins."""
        assert best.point
        analyst = self._analyst
        colour = finding.turn.colour
        line = [Move(colour, best.point)]
        if not analyst.makes_five(best.point):
            with analyst.after(best.point):
                rest = analyst.winning_line(colour, self._scaled(CLOSER_LOOK))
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
        """Return whether `best` makes five or wins in two, and the move played takes longer."""
        plies = WIN - best.value
        if not best.by_threats or plies > WIN_IN_TWO:
            return False
        with self._analyst.after(point):
            return not self._analyst.shortest_loss(self._scaled(NODES), plies - 1)

    def _as_slower_win(self, finding: Finding, best: Opinion, stones: Stones) -> Finding:
        """Return `finding` marked as passing over a five or a win in two, though the move still wins."""
        missed = self._as_missed_win(finding, best, stones)._replace(still_wins=True)
        return missed if missed.cause is Cause.MISSED_FIVE else missed._replace(cause=Cause.MISSED_WIN_IN_TWO)

    def _merit(self, move: Move, stones: Stones) -> Merit:
        played = Opinion(move.point, self._value_of(move.point, NODES))
        if played.won:
            return Merit.WINS
        if played.lost or self._opinion(NODES).point != move.point:
            return Merit.NONE
        opponent = move.colour.other
        with_move = _with_stone(stones, move.colour, move.point)
        was_threatened = self._has_four_or_three(stones, opponent)
        if was_threatened and not self._has_four_or_three(with_move, opponent):
            return Merit.BLOCKS
        return Merit.BEST

    def _has_four_or_three(self, stones: Stones, colour: Colour) -> bool:
        return any(find(stones, self._size, self._rule, colour) for find in (fours, open_threes))

    def _as_losing(self, finding: Finding, stones: Stones) -> Finding:
        """Return `finding` marked as a losing move, with its cause, or unchanged if no other move is found to hold."""
        analyst = self._analyst
        colour, point = finding.turn
        better = self._escape(point)
        if not better:
            return finding
        finding = finding._replace(verdict=Verdict.LOSING, better=better)
        if self._is_foul(point):
            return finding._replace(cause=Cause.FOUL)
        with analyst.after(point):
            line = analyst.winning_line(colour.other, self._scaled(NODES))
        finding = finding._replace(line=tuple(line))
        for cause, find in ((Cause.UNBLOCKED_FOUR, fours), (Cause.UNBLOCKED_THREE, open_threes)):
            before = _rows(find(stones, self._size, self._rule, colour.other))
            after_played = _rows(find(_with_stone(stones, colour, point), self._size, self._rule, colour.other))
            after_better = _rows(find(_with_stone(stones, colour, better), self._size, self._rule, colour.other))
            ignored = (before & after_played) - after_better
            if ignored:
                return finding._replace(cause=cause, threat=min(ignored))
        return finding._replace(cause=Cause.ALLOWED_WIN, threat=self._standing_stones(stones, line))

    def _escape(self, played: Point | None) -> Point | None:
        """Return a move other than `played` after which no win is found for the opponent, or None."""
        tried = {played}
        for attempt in range(_ALTERNATIVES):
            # Asking for one more node forces a new search. That looks elsewhere, since the last refutation is still in
            # the transposition table.
            best = self._opinion(CLOSER_LOOK + attempt)
            if best.lost or not best.point:
                return None
            if best.point not in tried:
                value = self._value_of(best.point, CLOSER_LOOK)
                if not Opinion(best.point, value).lost:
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
        """Return the value of a move for the player who makes it. A foul loses."""
        if not self._analyst.is_legal(point):
            return -WIN
        with self._analyst.after(point):
            return -self._opinion(nodes).value

    def _opinion(self, nodes: int) -> Opinion:
        """Return the opinion on the loaded position. An earlier one is reused if it is proved or had as many nodes."""
        key = self._analyst.position.key()
        spent, opinion = self._known.get(key, (0, Opinion(None, 0)))
        if spent < nodes and not (opinion.won or opinion.lost):
            opinion = self._analyst.opinion(self._scaled(nodes))
            self._known[key] = nodes, opinion
        return opinion

    def _scaled(self, nodes: int) -> int:
        """Return a budget reduced for the length of the record."""
        return max(_FEWEST_NODES, round(nodes * self._effort))

    def _winner_at_each_ply(self) -> Iterator[Colour | None]:
        """Yield, for each ply from 0, the colour that has a five on the board, or None."""
        before: Stones = {}
        five: tuple[Point, ...] = ()
        for ply in range(self._last_searched_ply + 1):
            stones = self._line.stones(ply)
            added = sorted(point for point, _ in stones.items() - before.items())
            # A five is the last ply's or runs through a new stone, unless stones were taken away.
            is_only_added = before.items() <= stones.items()
            to_check = [*five, *added] if is_only_added else sorted(stones)
            five = ()
            for point in to_check:
                five = winning_line(stones, point, self._rule)
                if five:
                    break
            yield stones[five[0]] if five else None
            before = stones

    def _standing_stones(self, stones: Stones, line: list[Move]) -> tuple[Point, ...]:
        """Return the points of the five at the end of `line` that are already among `stones`."""
        if not line:
            return ()
        final = {**stones, **{point: colour for colour, point in line}}
        five = winning_line(final, line[-1].point, self._rule)
        return tuple(point for point in five if point in stones)


def _with_stone(stones: Stones, colour: Colour, point: Point | None) -> Stones:
    """Return the stones after a turn. A pass leaves them as they are."""
    return {**stones, point: colour} if point else stones


def _rows(threats: set[Threat]) -> set[tuple[Point, ...]]:
    """Return each threat as its stones in sorted order."""
    return {tuple(sorted(threat.stones)) for threat in threats}
