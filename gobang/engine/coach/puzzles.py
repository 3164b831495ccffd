"""Puzzles, and the judging of a try (docs/coach.md). The engine loads only when there is something to judge.

`played` is always the points since the puzzle's position: the right moves, each followed by its `reply`.
"""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Callable, NamedTuple, Sequence

from gobang.engine.coach.finish import position_key
from gobang.model.board import COLUMNS, Colour, Move, Point, Stones
from gobang.model.errors import GobangError
from gobang.model.game import Game
from gobang.model.record import Line
from gobang.model.rules import Rule

if TYPE_CHECKING:  # Both load the engine core, which listing the puzzles must not.
    from gobang.engine.coach.analyst import Analyst
    from gobang.engine.coach.review import Finding

GRADES = range(1, 6)
NODES = 1_500_000
REFUTATION_NODES = 50_000
EXACT_PLIES = 9  # the longest win for which those nodes are enough to try every move
QUIET = 3  # all the quiet moves that such a win has room for


class PuzzleKind(Enum):
    """What a puzzle asks for: a forced win, or the only defence."""

    WIN = "win"
    DEFEND = "defend"  # every move but one loses by force


class Puzzle(NamedTuple):
    """A position to solve, with its difficulty and one full solution."""

    kind: PuzzleKind
    grade: int
    size: int
    rule: Rule
    stones: Stones
    turn: Colour
    solution: tuple[Move, ...]  # to the five against the longest defence; or the only defence, alone

    @property
    def id(self) -> str:
        return position_key(self.size, self.rule, self.stones, self.turn)

    @property
    def moves(self) -> int:
        """The solver's own, the five included; 1 for a defence."""
        return (len(self.solution) + 1) // 2

    def game(self, played: Sequence[Point] = ()) -> Game:
        return Game(self.size, self.rule, played, self.stones, self.turn)


class Judgement(NamedTuple):
    """The answer to a move tried in a puzzle: whether it is right, and how the opponent replies."""

    right: bool
    solved: bool
    reply: Point | None  # the longest defence to a right move that does not end the puzzle
    # After a wrong try: the opponent's win to the five, or else the one reply after which there is no win in time.
    refutation: list[Move]


def grade_by_length(solution: Sequence[Move]) -> int:
    return min(GRADES[-1], len(solution) // 2 + 1)


def to_text(puzzle: Puzzle) -> str:
    """Kind, grade, size, rule, turn, Black's stones, White's and the solution, with two letters to a point."""
    groups = [sorted(point for point, stone in puzzle.stones.items() if stone is colour) for colour in Colour]
    groups.append([move.point for move in puzzle.solution])
    letters = ["".join(COLUMNS[x] + COLUMNS[y] for x, y in group) for group in groups]
    facts = [puzzle.kind.value, str(puzzle.grade), str(puzzle.size), puzzle.rule.value, puzzle.turn.value]
    return " ".join(facts + letters)


def from_text(text: str) -> Puzzle:
    """Raises ValueError unless it is a sound puzzle."""
    puzzle = parse(text)
    if not is_sound(puzzle):
        raise ValueError(text)
    return puzzle


def is_sound(puzzle: Puzzle) -> bool:
    """Whether it is a position whose solution is legal play and, for a win, ends in the five."""
    if puzzle.grade not in GRADES or not all(point.is_on(puzzle.size) for point in puzzle.stones):
        return False
    try:
        game = puzzle.game([move.point for move in puzzle.solution])
    except GobangError:
        return False
    if tuple(game.moves) != puzzle.solution:
        return False
    if puzzle.kind is PuzzleKind.WIN:
        return game.outcome is not None and game.outcome.winner is puzzle.turn
    return len(puzzle.solution) == 1 and not game.outcome


def puzzle_from(line: Line, finding: Finding) -> Puzzle | None:
    """A missed win as a puzzle. None for other findings, and for a win that needs quiet moves."""
    if len(finding.line) != 2 * finding.threat_moves - 1:
        return None
    record, stones, grade = line.record, line.stones(finding.ply - 1), min(finding.threat_moves, GRADES[-1])
    return Puzzle(PuzzleKind.WIN, grade, record.size, record.rule, stones, finding.turn.colour, finding.line)


def judge(puzzle: Puzzle, played: Sequence[Point], point: Point, should_stop: Callable[[], bool]) -> Judgement:
    """Raises IllegalMove. The answer means nothing if it was stopped."""
    from gobang.engine.coach.analyst import budget  # Late: it loads the engine core.

    game = puzzle.game([*played, point])
    if game.outcome:
        won = game.outcome.winner is puzzle.turn
        return Judgement(won, won, None, [])
    solution = [move.point for move in puzzle.solution]
    if game.points == solution[: len(game.points)]:
        reply = solution[len(game.points)] if puzzle.kind is PuzzleKind.WIN else None
        return Judgement(True, not reply, reply, [])
    analyst, left, nodes = _analyst(game, should_stop), len(solution) - len(game.points), budget(NODES)
    if puzzle.kind is PuzzleKind.DEFEND or analyst.shortest_win(budget(REFUTATION_NODES)):
        return Judgement(False, False, None, analyst.winning_line(game.turn, budget(REFUTATION_NODES)))
    reply, right = analyst.longest_defence(nodes, left)
    if left < EXACT_PLIES or not right:
        surer, lost = analyst.longest_defence(nodes, left, QUIET)
        if lost or (left < EXACT_PLIES and not right):
            reply, right = surer, lost
    return Judgement(True, False, reply, []) if right else Judgement(False, False, None, [Move(game.turn, reply)])


def next_move(puzzle: Puzzle, played: Sequence[Point], should_stop: Callable[[], bool]) -> Point:
    """A right move, for a hint. The puzzle must not be solved yet."""
    from gobang.engine.coach.analyst import budget  # Late: it loads the engine core.

    solution = [move.point for move in puzzle.solution]
    if list(played) == solution[: len(played)]:
        return solution[len(played)]
    analyst, left, nodes = _analyst(puzzle.game(played), should_stop), len(solution) - len(played), budget(NODES)
    win = analyst.shortest_win(nodes, left) or analyst.shortest_win(nodes, left, QUIET)
    return win[0] if win else analyst.engine.think(budget(REFUTATION_NODES), should_stop).point


def _analyst(game: Game, should_stop: Callable[[], bool]) -> Analyst:
    from gobang.engine.coach.analyst import Analyst  # Late: it loads the engine core.

    analyst = Analyst(game.size, game.rule, should_stop, 17)
    analyst.load(game.stones, game.turn)
    return analyst


def parse(text: str) -> Puzzle:
    """Of a text that is known to be sound."""
    kind, grade, size, rule, first, black, white, solution = text.split(" ")
    stones = {**dict.fromkeys(_points(black), Colour.BLACK), **dict.fromkeys(_points(white), Colour.WHITE)}
    if 2 * len(stones) != len(black + white):
        raise ValueError(text)
    turn = Colour(first)
    moves = tuple(Move(turn.other if index % 2 else turn, point) for index, point in enumerate(_points(solution)))
    return Puzzle(PuzzleKind(kind), int(grade), int(size), Rule(rule), stones, turn, moves)


def _points(letters: str) -> list[Point]:
    if len(letters) % 2:
        raise ValueError(letters)
    return [Point(COLUMNS.index(x), COLUMNS.index(y)) for x, y in zip(letters[::2], letters[1::2])]
