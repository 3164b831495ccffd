"""The way into the engine's core: it takes the model's moves and answers with the model's points."""

from __future__ import annotations

from array import array
from typing import Callable, Collection, Iterator, NamedTuple, Sequence

from gobang.engine.core.constants import CELL_BITS, CELL_MASK, LOSS_IN_ONE, WIN_IN_ONE
from gobang.engine.core.memory import LIST_SIZE, MAX_PLY, Memory
from gobang.engine.core.patterns import FIVE
from gobang.engine.core.position import Position, cell_of, point_of
from gobang.engine.core.search import Search
from gobang.engine.core.solver import Solver
from gobang.engine.core.values import DECISIVE, WIN
from gobang.engine.core.weights import Weights, load_weights
from gobang.model.board import Colour, Move, Point, all_points, centre
from gobang.model.rules import Rule

Stop = Callable[[], bool]
TABLE_BITS = 20  # A transposition table of 2**20 entries takes 8 MiB.
MAX_DEPTH = 60
SALT_BITS = 24
_MIN_SOLVER_TABLE_BITS = 10
FOURS_NODES = 1_000_000  # The solver's budget for any win by fours at the root.
_FIRST_FOURS_NODES = 1000  # A frugal search begins with this budget, and adds the nodes that it has taken itself.
_SHORTENING_NODES = 20_000  # The solver's budget for each try at a shorter win.
_FULL_WINDOW_DEPTH = 3  # Up to this depth, the search uses no aspiration window.
_FULL_WINDOW = 2 * WIN
_CONFIRMING_PLIES = 2  # A search that is not hasty goes more than this beyond the length of a win or a loss.


def never_stop() -> bool:
    """Return False. This is the `Stop` for a caller that never cancels."""
    return False


class SearchResult(NamedTuple):
    """The result of a search: the best move, its value and the effort that it took."""

    point: Point
    value: int  # The value for the player who moves there.
    depth: int
    nodes: int


class Engine:
    """A finder of best moves and forced wins for one board size and rule. Only one thread may use it at a time."""

    def __init__(self, size: int, rule: Rule, table_bits: int = TABLE_BITS, weights: Weights | None = None) -> None:
        weights = weights or load_weights()
        self.size = size
        self.rule = rule
        self.position = Position(size, rule, weights)
        self._memory = Memory(table_bits)
        self._solver_memory = Memory(max(_MIN_SOLVER_TABLE_BITS, table_bits - 2))  # A quarter of the size.
        self._solver = Solver(self.position, self._solver_memory)
        self._search = Search(self.position, self._memory, self._solver, weights)
        self._move_list = array("i", [0]) * LIST_SIZE
        self._excluded: list[Point] = []

    @property
    def solver_nodes(self) -> int:
        """The nodes that the solver took for the last question."""
        return self._solver_memory.nodes

    def load(self, moves: Sequence[Move], turn: Colour) -> None:
        """Set up the position to search. Raises ValueError if a move is off the board or on a stone."""
        self.position.load(moves, turn)

    def vary(self, noise: int, salt: int) -> None:
        """Add noise to every estimate, so that games differ.

        `noise` is the width of its range: a power of two, or 0 for none. The same `salt` gives the same noise.
        """
        self._search.noise_mask = max(0, noise - 1)
        self._search.salt = salt & ((1 << SALT_BITS) - 1)

    def be_thorough(self, is_thorough: bool = True) -> None:
        """Make `think` ask the solver for wins by fours, for both sides. The solver's nodes are outside its budget."""
        self._search.is_thorough = is_thorough

    def legal_points(self) -> Iterator[Point]:
        return (point for point in all_points(self.size) if self.position.is_legal(cell_of(point)))

    def candidates(self, least: int = 0) -> list[tuple[int, Point]]:
        """Return the legal moves that the search would consider, as (priority, point), the highest priority first.

        Against a four or an open three, these are only the real replies. `least` is the weakest threat to list.
        """
        end = self.position.moves(self._move_list, 0, least)
        moves = sorted(self._move_list[:end], reverse=True)
        legal = [move for move in moves if self.position.is_legal(move & CELL_MASK)]
        return [(move >> CELL_BITS, point_of(move & CELL_MASK)) for move in legal]

    def think(
        self,
        nodes: int = 0,
        should_stop: Stop | None = None,
        depth: int = MAX_DEPTH,
        hasty: bool = False,
        without: Collection[Point] = (),
        report: Callable[[SearchResult], object] | None = None,
    ) -> SearchResult:
        """Return the best move found within `nodes` (0 for no limit) and `depth`. Raises ValueError if there is none.

        If `hasty`, the first win or loss found will do, however long it is. The points in `without` are not searched,
        and must leave at least one of the candidates. `report` is given the result of each depth.
        """
        position = self.position
        search = self._search
        memory = self._memory
        self._exclude(without)
        points = [point for _, point in self.candidates() if point not in without]
        point = points[0] if points else self._last_resort()
        if position.count(FIVE, position.side):
            return SearchResult(point, WIN - WIN_IN_ONE, 0, 0)
        memory.begin(nodes, should_stop)
        search.best = cell_of(point)
        value = position.evaluate()
        if position.decided() < 0:
            return SearchResult(point, LOSS_IN_ONE - WIN, 0, 0)
        self._solver_memory.begin(0, should_stop)
        search.forget_replies()
        reached = 0
        last_budget = 0
        for target in range(1, min(depth, MAX_DEPTH) + 1):
            budget = min(FOURS_NODES, _FIRST_FOURS_NODES + memory.nodes) if search.is_frugal else FOURS_NODES
            if search.is_thorough and not without and budget >= 2 * last_budget:
                last_budget = budget
                win = self.win_by_fours(budget, should_stop)
                if win:
                    return win
            found = self._aspiration_search(target, value)
            if memory.stopped:
                break
            value = found
            reached = target
            if report:
                report(SearchResult(point_of(search.best), value, reached, memory.nodes))
            if abs(value) > DECISIVE:
                plies_to_five = WIN - abs(value)
                if hasty or target > plies_to_five + _CONFIRMING_PLIES:
                    break
        return SearchResult(point_of(search.best), value, reached, memory.nodes)

    def hunt(self, nodes: int, should_stop: Stop | None, least: int) -> SearchResult | None:
        """Return a proved win, from a search that asks only whether the value is above `least`. None if it finds none.

        Such a search drops every line that does not promise much, so it goes far deeper than `think`. It leaves values
        in the table that would mislead `think`, or a hunt for another `least`.
        """
        self._memory.begin(nodes, should_stop)
        for depth in range(1, MAX_DEPTH + 1):
            value = self._search.run(depth, least, least + 1)
            if self._memory.stopped:
                break
            if value > DECISIVE:
                return SearchResult(point_of(self._search.best), value, depth, self._memory.nodes)
        return None

    def expected_line(self, first: Point, plies: int) -> list[Point]:
        """Return the principal variation that begins with `first`, as earlier searches found it, up to `plies`."""
        position = self.position
        line = [first]
        self._play(first)
        while len(line) < plies:
            cell = self._search.expected()
            if not cell or not position.is_legal(cell) or position.count(FIVE, position.side):
                break
            position.play(cell)
            line.append(point_of(cell))
        for _ in line:
            position.undo()
        return line

    def forced_win(
        self, nodes: int = 0, should_stop: Stop | None = None, threes: bool = True, plies: int = MAX_PLY
    ) -> list[Point]:
        """Return the shortest win by threats for the player to move, against the longest defence, or an empty list.

        The threats are fours and, with `threes`, open threes. The line ends in a five. `nodes` limits the proof;
        writing out its line takes a little more.
        """
        self._solver_memory.begin(nodes, should_stop)
        length = self._shortest_win(plies, threes)
        self._solver_memory.begin(0, should_stop)
        line: list[Point] = []
        start = self.position.ply
        while length > WIN_IN_ONE and not self._solver_memory.stopped:
            attack = point_of(self._solver.best)
            self._play(attack)
            replies = [point for _, point in self.candidates()] or [self._last_resort()]
            defence = max(replies, key=lambda reply: self._resistance(reply, length - 2, threes))
            self._play(defence)
            line += [attack, defence]
            length = self._shortest_win(length - 2, threes)
        while self.position.ply > start:
            self.position.undo()
        return [*line, point_of(self._solver.best)] if length == WIN_IN_ONE else []

    def win_by_fours(self, nodes: int, should_stop: Stop | None) -> SearchResult | None:
        """Return a win by fours that is found within `nodes`, or None.

        After the first, shorter ones are sought for as long as they come cheaply.
        """
        self._solver_memory.begin(0, should_stop)
        win = None
        plies = self._solver.win_by_fours(MAX_PLY - 1, nodes)
        while plies:
            win = SearchResult(point_of(self._solver.best), WIN - plies, plies, self._solver_memory.nodes)
            plies = self._solver.win_by_fours(plies - 2, _SHORTENING_NODES)
        return win

    def _exclude(self, points: Collection[Point]) -> None:
        """Leave these points, and no others, out of the search at its root."""
        for point in self._excluded:
            self._search.excluded[cell_of(point)] = 0
        self._excluded = list(points)
        self._search.has_excluded = bool(points)
        for point in points:
            self._search.excluded[cell_of(point)] = 1

    def _play(self, point: Point) -> None:
        self.position.play(cell_of(point))

    def _shortest_win(self, plies: int, threes: bool) -> int:
        """Return the length of the shortest win by threats within `plies`, or 0 if none is found."""
        for limit in range(1, min(plies, MAX_PLY - 1) + 1, 2):
            length = self._solver.win_within(limit, threes)
            if length or self._solver_memory.stopped:
                return length
        return 0

    def _resistance(self, reply: Point, plies: int, threes: bool) -> int:
        """Return the length of the attacker's shortest win after the defender's `reply`."""
        self._play(reply)
        length = self._shortest_win(plies, threes)
        self.position.undo()
        return length

    def _aspiration_search(self, depth: int, guess: int) -> int:
        """Return the value at `depth`, searching in a window round `guess` that widens until the value lies inside."""
        is_narrow = depth > _FULL_WINDOW_DEPTH and abs(guess) < DECISIVE
        below = self._search.window if is_narrow else _FULL_WINDOW
        above = below
        while True:
            alpha = max(-WIN, guess - below)
            beta = min(WIN, guess + above)
            guess = self._search.run(depth, alpha, beta)
            if self._memory.stopped or alpha < guess < beta:
                return guess
            widened = _FULL_WINDOW if abs(guess) > DECISIVE else 2 * max(below, above)
            if guess <= alpha:
                below = widened
            else:
                above = widened

    def _last_resort(self) -> Point:
        """Return a move for when there is no candidate: the block of the worst threat, as near the centre as can be."""
        position = self.position
        middle = centre(self.size)

        def urgency(point: Point) -> tuple[int, int]:
            distance = abs(point.x - middle.x) + abs(point.y - middle.y)
            return position.threat(cell_of(point), position.side ^ 1), -distance

        return max(self.legal_points(), key=urgency)
