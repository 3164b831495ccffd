"""The review of a record: a finding on each turn, which longer and longer searches make surer (docs/coach.md)."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from gobang.engine.coach import causes
from gobang.engine.coach.analyst import LARGE_TABLE_BITS, Analyst, budget
from gobang.engine.coach.causes import Explanation
from gobang.engine.coach.choices import DRAWN, LOSES_AT_ONCE, MAKES_FIVE, Choice
from gobang.engine.coach.composer import solution_of
from gobang.engine.coach.findings import MISTAKE, Cause, Finding, Merit, Verdict
from gobang.engine.coach.lines import chance_of
from gobang.engine.core.constants import WIN_IN_THREE
from gobang.engine.core.engine import Stop
from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.record import Line
from gobang.model.rules import winning_line
from gobang.model.snapshot import Snapshot


class Effort(NamedTuple):
    """The nodes of a review's searches. A *suspect* is a move that seems to have given something away."""

    glance: int  # For every turn, so that the first findings come at once.
    look: int  # For every turn.
    check: int  # For the suspects. No move is offered as better after less.
    deep: int  # For the moves that are still suspect.
    per_turn: int  # The whole review ends after this many for each turn of the record.


EFFORT = Effort(*map(budget, (4_000, 60_000, 250_000, 900_000, 250_000)))
# For the review's budget, a record counts as having at least and at most this many turns.
_FEWEST_TURNS = 30
_MOST_TURNS = 100
_OVERSIGHT_MISTAKE = 0.05  # An oversight is a mistake if it gives away this much chance.
_LOSING_MISTAKE = 0.1  # So is a move that is proved to lose.
_NEARLY = 0.75  # A suspect seems to give away this share of what a mistake does, and a second opinion must see it too.
_LINE_NODES = budget(30_000)  # The budget for each move of a win by threats that is played out.
OPENING_MOVES = 5  # Tournament rules let one player place the first three stones, and the opponent pick the fifth.
_PRAISED_LEAD = 0.2  # A move is praised only if it keeps this much more chance than any other.
_PRAISED_CHANCE = 0.5  # A move is praised only if it leaves its player this chance.


def review(line: Line, should_stop: Stop, effort: Effort | None = None) -> Iterator[Finding]:
    """Yield a finding for each turn, and then again whenever a longer search changes it.

    No finding stays open, unless the review is stopped.
    """
    reviewer = _Reviewer(line, should_stop, effort or EFFORT)
    told: dict[int, Finding] = {}
    for findings in reviewer.rounds():
        if should_stop():
            return
        for finding in findings:
            if told.get(finding.ply) != finding:
                told[finding.ply] = finding
                yield finding


class _Reviewer:
    """The judge of one line's turns, which spends its nodes where a finding is least sure."""

    def __init__(self, line: Line, should_stop: Stop, effort: Effort) -> None:
        self._line = line
        self._effort = effort
        self._analyst = Analyst(line.record.size, line.record.rule, should_stop, LARGE_TABLE_BITS)
        self._most_nodes = effort.per_turn * min(_MOST_TURNS, max(_FEWEST_TURNS, len(line.turns)))
        # Each of these is keyed by ply.
        self._judged: dict[int, Choice] = {}  # The choice that the player had.
        self._oversights: dict[int, Explanation] = {}
        self._after: dict[int, Choice] = {}  # The opponent's choice after a turn that is not judged.
        self._winners: dict[int, Colour] = {}  # The colour that has a five on the board.
        self._explained: dict[Finding, Finding] = {}  # A cache for `_explain`.
        self._choices: list[Choice] = []  # All choices, the last of the game first.

    def rounds(self) -> Iterator[list[Finding]]:
        """Yield the findings on all turns once each has had a glance, and again after every later search."""
        self._link_choices()
        for choice in self._choices:
            choice.recall(self._analyst)
        while not self._analyst.should_stop():
            due = self._due()
            is_glancing = bool(due) and due[0][1] == self._effort.glance < self._effort.look
            if not is_glancing:
                if due and self._analyst.nodes + due[0][1] > self._most_nodes:
                    due = []
                yield self._findings({choice for choice, _ in due})
            if not due:
                return
            choice, nodes = due[0]
            choice.search(self._analyst, nodes)

    def _link_choices(self) -> None:
        """Make a choice of each ordinary turn, and link it to the opponent's choice after it."""
        line = self._line
        # No game has more moves than its board has points, or more passes than that.
        points = line.record.size**2
        passes = len(line.turns) - len(line.moves)
        last_ply = min(len(line.turns), points + min(passes, points))
        self._winners = dict(_winners(line, last_ply))
        for ply in range(last_ply, 0, -1):
            if ply - 1 in self._winners or self._analyst.should_stop():
                continue
            colour, point = line.turns[ply - 1]
            before = Snapshot(line.record.size, line.record.rule, line.stones(ply - 1), colour)
            after = before._replace(stones=line.stones(ply), turn=colour.other)
            is_ordinary = point not in before.stones and after == before.after(point)
            if is_ordinary and ply > line.record.preset:
                self._judged[ply] = self._choice_at(ply, before, point)
                self._choices.append(self._judged[ply])
            elif ply not in self._winners:
                self._after[ply] = self._choice_after(ply, after)

    def _choice_at(self, ply: int, position: Snapshot, played: Point | None) -> Choice:
        analyst = self._analyst
        analyst.load(position.stones, position.turn)
        self._oversights[ply] = causes.oversight(analyst, played)
        if ply in self._winners:
            return Choice(position, played, MAKES_FIVE)
        if played and not analyst.is_legal(played):
            return Choice(position, played, LOSES_AT_ONCE)
        if self._line.is_drawn_by_passes(ply):
            return Choice(position, played, DRAWN)
        choice = Choice(position, played)
        choice.lead_to(self._choice_after(ply, position.after(played)))
        return choice

    def _choice_after(self, ply: int, position: Snapshot) -> Choice:
        """Return the choice of the next turn if that was taken in `position`, or else the end of a chain."""
        choice = self._judged.get(ply + 1)
        if not choice or choice.position != position:
            choice = Choice(position)
            self._choices.append(choice)
        return choice

    def _due(self) -> list[tuple[Choice, int]]:
        """Return the searches that are still wanted, each with its nodes, the most urgent first."""
        effort = self._effort
        suspects = [choice for ply, choice in self._judged.items() if self._is_suspect(ply)]
        suspects.sort(key=lambda choice: -choice.given_away)
        witnesses = [witness for suspect in suspects for witness in _witnesses(suspect)]
        second_opinions = list(filter(None, map(_second_opinion, suspects)))
        wanted = [
            (self._choices, effort.glance),
            (self._choices, effort.look),
            (witnesses, effort.check),
            (second_opinions, effort.check),
            (witnesses, effort.deep),
        ]
        return [(choice, nodes) for choices, nodes in wanted for choice in choices if not choice.is_searched(nodes)]

    def _is_suspect(self, ply: int) -> bool:
        """Return whether a turn may be a mistake. If its alternative loses as it does, the fault is earlier."""
        choice = self._judged[ply]
        may_be_where_it_was_lost = choice.played.lost and not choice.alternative.lost
        return may_be_where_it_was_lost or choice.given_away >= _NEARLY * self._least_mistake(ply)

    def _least_mistake(self, ply: int) -> float:
        """Return the chance that a turn must give away to be a mistake. The surer the fault, the less that is."""
        if self._oversights[ply].cause:
            return _OVERSIGHT_MISTAKE
        return _LOSING_MISTAKE if self._judged[ply].played.lost else MISTAKE

    def _findings(self, unsure: set[Choice]) -> list[Finding]:
        return [self._finding(ply, unsure) for ply in range(1, len(self._line.turns) + 1)]

    def _finding(self, ply: int, unsure: set[Choice]) -> Finding:
        turn = self._line.turns[ply - 1]
        choice = self._judged.get(ply)
        if not choice:
            chance = self._chance_after_unjudged(ply)
            return Finding(ply, turn, chance, chance)
        finding = Finding(ply, turn, chance_of(choice.played.value), chance_of(choice.best.value))
        is_suspect = self._is_suspect(ply)
        witnesses = [*_witnesses(choice), _second_opinion(choice)] if is_suspect else [choice]
        is_open = not unsure.isdisjoint(witnesses)
        finding = finding._replace(is_open=is_open)
        oversight = self._oversights[ply]
        better = oversight.win or choice.alternative.point
        if better and is_suspect and self._is_mistake(choice, self._least_mistake(ply)):
            reply = choice.following.best.point if choice.following and finding.loses else None
            finding = finding._replace(verdict=_verdict(finding), better=better, reply=reply)
        elif not oversight.cause:
            return finding if is_open or not _stands_out(ply, choice) else self._explain(finding)
        return self._explain(finding)

    def _is_mistake(self, choice: Choice, least: float) -> bool:
        """Return whether a move gave away at least this much chance, by searches that are long enough to say so."""
        nodes = self._effort.check
        if choice.given_away < least or not all(witness.is_searched(nodes) for witness in _witnesses(choice)):
            return False
        second = _second_opinion(choice)
        if not second:
            return True
        gain = chance_of(choice.alternative.value) - chance_of(-second.best.value)
        return second.is_searched(nodes) and gain >= _NEARLY * least

    def _chance_after_unjudged(self, ply: int) -> float:
        """Return the chance of the player who took a turn that is not judged, such as one after a five."""
        winner = self._winners.get(ply) or self._winners.get(ply - 1)
        if winner:
            return float(winner is self._line.turns[ply - 1].colour)
        after = self._after.get(ply)
        return chance_of(-after.best.value if after else DRAWN)

    def _explain(self, finding: Finding) -> Finding:
        """Return `finding` with the evidence from the board: its cause and its line, or else its merit."""
        if finding not in self._explained:
            position = self._judged[finding.ply].position
            self._analyst.load(position.stones, position.turn)
            explanation = self._oversights[finding.ply]
            if finding.better and not explanation.cause:
                explanation = causes.deeper_cause(position, finding)
            if explanation.cause:
                line = tuple(self._winning_line(finding, explanation))
                self._explained[finding] = finding._replace(
                    cause=explanation.cause, threat=explanation.threat, line=line
                )
            else:
                self._explained[finding] = finding._replace(merit=self._merit(finding))
        return self._explained[finding]

    def _winning_line(self, finding: Finding, explanation: Explanation) -> list[Move]:
        """Return the win that a turn missed, or else the win that it allowed. It is empty unless threats alone win."""
        missed = explanation.win or (finding.better if finding.had_win else None)
        if missed:
            return self._line_from(missed)
        if explanation.cause is Cause.FOUL:
            return []
        with self._analyst.after(finding.turn.point):
            reply = finding.reply
            if not finding.better:
                win = self._analyst.shortest_win(_LINE_NODES)
                reply = win.point if win else None
            return self._line_from(reply) if reply else []

    def _line_from(self, point: Point) -> list[Move]:
        """Return the win by threats that begins with a move on `point`, or an empty list if none is found."""
        analyst = self._analyst
        first = Move(analyst.turn, point)
        if analyst.makes_five(point):
            return [first]
        with analyst.after(point):
            plies = analyst.shortest_loss(_LINE_NODES)
            rest = solution_of(analyst, plies, _LINE_NODES, quiet=0) if plies else []
        return [first, *rest] if rest else []

    def _merit(self, finding: Finding) -> Merit:
        """Return the merit of a move that stands out from its alternatives. An obvious move has none."""
        analyst = self._analyst
        if causes.is_threatened(analyst.snapshot) or analyst.shortest_win(_LINE_NODES, WIN_IN_THREE):
            return Merit.NONE
        if finding.chance == 1:
            return Merit.WINS
        _, first_impulse = analyst.engine.candidates()[0]
        return Merit.NONE if finding.turn.point == first_impulse else Merit.BEST


def _witnesses(choice: Choice) -> list[Choice]:
    """Return the choices on whose searches it depends whether a move was a mistake.

    Unless the move is proved to lose, they include the player's next choice, which may be where the fault lay.
    """
    if choice.played.is_proved or not choice.following:
        return [choice]
    later = [choice.source_of_value(), choice.following.following]
    return [choice, *filter(None, later)]


def _second_opinion(choice: Choice) -> Choice | None:
    """Return the position after a move, to be searched without hindsight. Return None if a proof makes that needless.

    The rest of the game tests the move played more deeply than any search tests its alternative, which is unfair to it.
    """
    if choice.played.is_proved or choice.alternative.is_proved or not choice.following:
        return None
    return choice.following.without_hindsight()


def _verdict(mistake: Finding) -> Verdict:
    if mistake.loses:
        return Verdict.LOSING
    return Verdict.MISSED_WIN if mistake.had_win else Verdict.MISTAKE


def _stands_out(ply: int, choice: Choice) -> bool:
    """Return whether a move after the opening is good, and much better than any other."""
    if ply <= OPENING_MOVES or not choice.played.point:
        return False
    return chance_of(choice.played.value) >= _PRAISED_CHANCE and choice.given_away <= -_PRAISED_LEAD


def _winners(line: Line, last_ply: int) -> Iterator[tuple[int, Colour]]:
    """Yield each ply, from 0 to `last_ply`, at which a five is on the board, with the colour of that five."""
    before: Stones = {}
    five: tuple[Point, ...] = ()
    for ply in range(last_ply + 1):
        stones = line.stones(ply)
        added = sorted(point for point, _ in stones.items() - before.items())
        # A five is the last ply's or runs through a new stone, unless stones were taken away.
        is_only_added = before.items() <= stones.items()
        to_check = [*five, *added] if is_only_added else sorted(stones)
        fives = (winning_line(stones, point, line.record.rule) for point in to_check)
        five = next(filter(None, fives), ())
        if five:
            yield ply, stones[five[0]]
        before = stones
