"""The questions that the coach asks of the engine: who wins by force, and how.

The analyst's engine considers every point of the board, so a win or a loss that its search reports has met every
defence, and is a proof. A win *by threats* uses only fours and open threes, and a *quiet* move is neither of these.
Every proof goes into the coach's `KNOWLEDGE`, and no answer goes against what is there.
"""

from __future__ import annotations

from contextlib import ExitStack, contextmanager
from typing import Collection, Iterator, NamedTuple

from gobang.engine.coach.knowledge import KNOWLEDGE, Opinion, value_of_move
from gobang.engine.coach.lines import chance_of
from gobang.engine.core.constants import LOSS_IN_TWO
from gobang.engine.core.engine import FOURS_NODES, Engine, Stop
from gobang.engine.core.memory import Memory
from gobang.engine.core.patterns import FIVE
from gobang.engine.core.position import COMPILED, cell_of, point_of
from gobang.engine.core.prover import Prover
from gobang.engine.core.values import DECISIVE, PASS, WIN
from gobang.engine.core.weights import STRONGEST, load_weights
from gobang.model.board import Colour, Move, Point, Stones, centre, equivalent_points
from gobang.model.rules import Rule
from gobang.model.snapshot import Snapshot

LONGEST_WIN = 41  # The plies of the longest win that the prover looks for.
# The sizes of an analyst's transposition table, as powers of two.
SMALL_TABLE_BITS = 17
MEDIUM_TABLE_BITS = 18
LARGE_TABLE_BITS = 19
_RETRY_FACTORS = (1, 4, 16)  # The multiples of the budget that are tried in turn, for a win that is known to be there.
_PROVER_DIVISOR = 4  # For an opinion, the prover gets the search's nodes divided by this.
_MOST_TRIES = 4  # The number of moves that `checked_move` tries, if one after another fails its check.
_CHECK_MARGIN = 0.1  # A move fails its check if that lowers its chance of winning by more than this.
_HUNTED_VALUES = (3000, DECISIVE)  # A hunt above the first drops most quiet moves, and one above the second does not.
_HOPELESS = -1000  # The estimate of a position in which every move that was tried is refuted.
_UNCOMPILED_DIVISOR = 100
_UNCOMPILED_MIN_NODES = 100


def budget(nodes: int) -> int:
    """Return the nodes to spend in place of `nodes`: all if the engine is compiled, and otherwise a hundredth."""
    return nodes if COMPILED else max(_UNCOMPILED_MIN_NODES, nodes // _UNCOMPILED_DIVISOR)


class ProvedWin(NamedTuple):
    """A forced win for the player to move: its first move, and the plies to its five."""

    point: Point
    plies: int


class Analyst:
    """A finder of forced wins and longest defences in one position, which can also play a win out to its five.

    Once `should_stop` is true it proves nothing more, and its estimates mean nothing.
    """

    def __init__(self, size: int, rule: Rule, should_stop: Stop, table_bits: int = MEDIUM_TABLE_BITS) -> None:
        self.engine = Engine(size, rule, table_bits, load_weights(STRONGEST))
        self.position = self.engine.position
        self.position.cover_board()
        self.snapshot = Snapshot(size, rule, {}, Colour.BLACK)  # The same position, in the model's terms.
        self.should_stop = should_stop
        self.nodes = 0  # The nodes that its opinions have taken so far.
        self._memory = Memory(min(SMALL_TABLE_BITS, table_bits))
        self._prover = Prover(self.position, self._memory)
        self._hunters: dict[int, Engine] = {}  # An engine for each of the _HUNTED_VALUES, made when it is needed.
        self._tried_for_fours: set[int] = set()  # The keys of the positions that used up the solver's budget in vain.

    @classmethod
    def of(cls, position: Snapshot, should_stop: Stop, table_bits: int = MEDIUM_TABLE_BITS) -> Analyst:
        analyst = cls(position.size, position.rule, should_stop, table_bits)
        analyst.load(position.stones, position.turn)
        return analyst

    @property
    def turn(self) -> Colour:
        return self.snapshot.turn

    def load(self, stones: Stones, turn: Colour) -> None:
        """Set up the position to analyse. Raises ValueError if a stone is off the board."""
        self.engine.load(_moves_of(stones), turn)
        self.snapshot = self.snapshot._replace(stones=dict(stones), turn=turn)

    def is_legal(self, point: Point) -> bool:
        return point.is_on(self.engine.size) and self.position.is_legal(cell_of(point))

    def makes_five(self, point: Point) -> bool:
        return self.position.threat(cell_of(point), self.position.side) == FIVE

    def can_move(self) -> bool:
        return any(self.engine.legal_points())

    def has_move_besides(self, points: Collection[Point]) -> bool:
        """Return whether there is a move other than `points`. Against a four or an open three, only replies count."""
        return any(point not in points for _, point in self.engine.candidates())

    @contextmanager
    def after(self, point: Point | None) -> Iterator[None]:
        """Play a stone on an empty point, or pass for None, and take it back at the end of the `with` block."""
        before = self.snapshot
        self.position.play(cell_of(point) if point else PASS)
        self.snapshot = before.after(point)
        try:
            yield
        finally:
            self.position.undo()
            self.snapshot = before

    def opinion(self, nodes: int) -> Opinion:
        """Return the best move and its value: a proved win if one is known or found, or else the search's choice."""
        if not self.can_move():
            return Opinion(None, 0)
        opinion = self.proved_win(nodes // _PROVER_DIVISOR) or self._search(nodes, set())
        KNOWLEDGE.remember_proof(self.snapshot, opinion)
        return opinion

    def checked_move(self, nodes: int, besides: Point | None = None) -> Opinion:
        """Return the best move other than `besides`, valued by a search for the opponent's best reply to it.

        Half of the nodes go to that check. A move that fails it gives way to the next best. The point is None if there
        is no other move.
        """
        if not self.can_move():
            return Opinion(None, 0)
        left_out = self._twins(besides) if besides else set()
        win = self.proved_win(nodes // 2 // _PROVER_DIVISOR)
        if win and win.point not in left_out:
            return win
        checked: list[Opinion] = []
        for _ in range(_MOST_TRIES):
            candidate = self._search(nodes // 2, left_out)
            if candidate.is_proved or not candidate.point:
                best = max([candidate, *checked], key=_value)
                if best.won or not besides:
                    KNOWLEDGE.remember_proof(self.snapshot, best)
                return best
            with self.after(candidate.point):
                value = value_of_move(self.opinion(nodes // 2).value)
            checked.append(Opinion(candidate.point, value))
            best = max(checked, key=_value)
            holds = not best.lost and chance_of(best.value) >= chance_of(candidate.value) - _CHECK_MARGIN
            if holds or self.should_stop():
                break
            left_out |= self._twins(candidate.point)
        # Moves that were never tried are left, so the position is not proved to be lost.
        return best._replace(value=_HOPELESS) if best.lost else best

    def proved_moves(self) -> dict[Point, int]:
        """Return the value of each legal move that is known to win or to lose."""
        return {point: value for point, value in KNOWLEDGE.proved_moves(self.snapshot).items() if self.is_legal(point)}

    def proved_win(self, nodes: int) -> Opinion | None:
        """Return the shortest win that is known or found by threats within `nodes`, or else a win by fours, or None."""
        wins = [Opinion(point, value) for point, value in self.proved_moves().items() if value > 0]
        best = max(wins, key=_value, default=None)
        shorter = self.shortest_win(nodes, WIN - best.value - 2 if best else LONGEST_WIN)
        if shorter:
            return Opinion(shorter.point, WIN - shorter.plies)
        return best or self.win_by_fours()

    def hunted_win(self, nodes: int) -> Opinion | None:
        """Return a win that a search for nothing but wins finds, or None. It may begin with a quiet move."""
        size, rule, stones, turn, _ = self.snapshot
        for least in _HUNTED_VALUES:
            if least not in self._hunters:
                self._hunters[least] = Engine(size, rule, SMALL_TABLE_BITS, load_weights(STRONGEST))
                self._hunters[least].position.cover_board()
            hunter = self._hunters[least]
            hunter.load(_moves_of(stones), turn)
            found = hunter.hunt(nodes // len(_HUNTED_VALUES), self.should_stop, least)
            if found:
                win = Opinion(found.point, found.value)
                KNOWLEDGE.remember_proof(self.snapshot, win)
                return win
        return None

    def win_by_fours(self) -> Opinion | None:
        """Return a win by fours, sought as thoroughly as the playing engine does, or None."""
        key = self.position.key()
        if key in self._tried_for_fours:
            return None
        nodes = budget(FOURS_NODES)
        found = self.engine.win_by_fours(nodes, self.should_stop)
        self.nodes += self.engine.solver_nodes
        if found:
            win = Opinion(found.point, found.value)
            KNOWLEDGE.remember_proof(self.snapshot, win)
            return win
        if self.engine.solver_nodes >= nodes:
            self._tried_for_fours.add(key)
        return None

    def shortest_win(self, nodes: int, plies: int = LONGEST_WIN, quiet: int = 0) -> ProvedWin | None:
        """Return the shortest forced win within `plies` and `quiet` quiet moves, or None if none is found."""
        self._memory.begin(nodes, self.should_stop)
        limits = range(1, min(plies, LONGEST_WIN) + 1, 2)
        length = next((limit for limit in limits if self._prover.wins(limit, quiet)), None)
        self.nodes += self._memory.nodes
        if not length:
            return None
        point = point_of(self._prover.best)
        KNOWLEDGE.remember_proof(self.snapshot, Opinion(point, WIN - length))
        return ProvedWin(point, length)

    def shortest_loss(self, nodes: int, plies: int = LONGEST_WIN) -> int | None:
        """Return the plies in which threats alone beat the player to move, or None if no such loss is found."""
        self._memory.begin(nodes, self.should_stop)
        for limit in range(2, min(plies, LONGEST_WIN) + 1, 2):
            if self._prover.loses(limit, quiet=0):
                KNOWLEDGE.remember_proof(self.snapshot, Opinion(None, limit - WIN))
                return limit
        return None

    def longest_defence(self, nodes: int, plies: int = LONGEST_WIN, quiet: int = 0) -> tuple[Point, bool]:
        """Return the move that holds out longest, and whether it too is proved, within `nodes`, to lose in `plies`.

        The attacker may make `quiet` moves that are no threats. A legal move must exist.
        """
        self._memory.begin(nodes, self.should_stop)
        cell = PASS
        lost = False
        for limit in range(2, min(plies, LONGEST_WIN) + 1, 2):
            lost = self._prover.loses(limit, quiet)
            if lost or self._memory.stopped:
                break
            cell = self._prover.best
        point = point_of(cell) if cell != PASS else self.engine.think(nodes=1).point
        return point, lost

    def winning_line(self, attacker: Colour, nodes: int) -> list[Move]:
        """Return both sides' moves to the five of a win that is already proved. Empty if it cannot be found again."""
        line: list[Move] = []
        with ExitStack() as played:
            while not self.should_stop() and self.can_move():
                point = self._attack(nodes) if self.turn is attacker else self._defence(nodes)
                if not point:
                    break
                if self.makes_five(point):
                    return [*line, Move(attacker, point)] if self.turn is attacker else []
                line.append(Move(self.turn, point))
                played.enter_context(self.after(point))
        return []

    def _search(self, nodes: int, left_out: set[Point]) -> Opinion:
        """Return the search's best move outside `left_out`. The moves that are known to lose are not searched again."""
        middle = centre(self.snapshot.size)
        if not self.snapshot.stones and middle not in left_out:
            return Opinion(middle, 0)  # On the empty board the search sees no edge yet, and would open anywhere.
        proved = self.proved_moves()
        options = [Opinion(point, value) for point, value in proved.items() if point not in left_out]
        without = left_out | set(proved)
        if not any(move.won for move in options) and (not without or self.has_move_besides(without)):
            found = self.engine.think(nodes, self.should_stop, hasty=True, without=without)
            self.nodes += found.nodes
            options.append(Opinion(found.point, found.value))
        # A move that is no candidate leaves a four or an open three standing.
        best = max(options, key=_value, default=Opinion(None, LOSS_IN_TWO - WIN))
        proof = KNOWLEDGE.proof(self.snapshot)
        return best._replace(value=proof.value) if proof and proof.value < best.value and proof.lost else best

    def _twins(self, point: Point) -> set[Point]:
        return equivalent_points(point, self.snapshot.stones, self.snapshot.size)

    def _attack(self, nodes: int) -> Point | None:
        """Return a winning move, searching harder each time that none is found; None if that fails."""
        for factor in _RETRY_FACTORS:
            opinion = self.opinion(nodes * factor)
            win = opinion if opinion.won else self.hunted_win(nodes * factor)
            if win:
                return win.point
        return None

    def _defence(self, nodes: int) -> Point:
        """Return the block of a four, or the longest defence to a win by threats, or else the search's best move."""
        if self.position.count(FIVE, self.position.side ^ 1):
            return self.engine.think(nodes=1).point
        point, lost = self.longest_defence(nodes)
        return point if lost else self.engine.think(nodes, self.should_stop).point


def _value(opinion: Opinion) -> int:
    return opinion.value


def _moves_of(stones: Stones) -> list[Move]:
    return [Move(colour, point) for point, colour in stones.items()]
