"""Puzzles, and the judging of a move that is tried in one (docs/coach.md).

The argument `played` is always the points played since the puzzle's position: the right moves, each followed by the
opponent's reply. The engine's core is loaded only when there is something to judge.
"""

from __future__ import annotations

import json
from enum import Enum
from typing import TYPE_CHECKING, Callable, Mapping, NamedTuple, Sequence

from gobang.engine.coach.findings import Finding
from gobang.engine.coach.finish import alternating_moves, position_key
from gobang.formats import shallow_json
from gobang.model.board import COLUMNS, Colour, Move, Point, Stones
from gobang.model.errors import GobangError
from gobang.model.game import Game
from gobang.model.record import Line
from gobang.model.rules import Rule

if TYPE_CHECKING:  # It loads the engine core, which listing the puzzles must not.
    from gobang.engine.coach.analyst import Analyst

GRADES = range(1, 6)
NODES = 1_500_000  # The budget for proving that a move wins.
REFUTATION_NODES = 50_000  # The budget for finding the opponent's win after a wrong move.
EXACT_PLIES = 9  # The plies of the longest win for which NODES is enough to try every move.
QUIET = 3  # The most quiet moves that such a win has room for.


class PuzzleKind(Enum):
    """What a puzzle asks for: a forced win, or the only defence."""

    WIN = "win"
    DEFEND = "defend"  # Every move but one loses by force.


class Remarks(NamedTuple):
    """What the author of a puzzle wrote on its position: letters and marks on the board, and a question."""

    labels: Mapping[Point, str] = {}
    question: str = ""


class Puzzle(NamedTuple):
    """A position to solve, with its difficulty and one full solution."""

    kind: PuzzleKind
    grade: int
    size: int
    rule: Rule
    stones: Stones
    turn: Colour
    solution: tuple[Move, ...]  # Both sides' moves to the five, against the longest defence; or just the one defence.
    remarks: Remarks = Remarks()

    @property
    def id(self) -> str:
        return position_key(self.size, self.rule, self.stones, self.turn)

    @property
    def moves(self) -> int:
        """The number of moves that the player must find, including the five. It is 1 for a defence."""
        return (len(self.solution) + 1) // 2

    def game(self, played: Sequence[Point] = ()) -> Game:
        """Return the game that starts from the puzzle's position and goes on with `played`."""
        return Game(self.size, self.rule, played, self.stones, self.turn)


class Judgement(NamedTuple):
    """The answer to a move tried in a puzzle: whether it is right, and how the opponent replies."""

    right: bool
    solved: bool
    reply: Point | None  # The longest defence to a right move that does not end the puzzle.
    # After a wrong try: the opponent's win to the five, or else the one reply after which there is no win in time.
    refutation: list[Move]


def grade_by_length(solution: Sequence[Move]) -> int:
    """Return a puzzle's grade as the number of the player's own moves in its solution, up to the highest grade."""
    return min(GRADES[-1], len(solution) // 2 + 1)


def to_text(puzzle: Puzzle) -> str:
    """Return a puzzle as one line: kind, grade, size, rule, turn, Black's stones, White's stones and the solution.

    Spaces separate the fields, and each point is two letters. Any remarks follow as JSON.
    """
    fields = [puzzle.kind.value, str(puzzle.grade), str(puzzle.size), puzzle.rule.value, puzzle.turn.value]
    for colour in Colour:
        points = sorted(point for point, stone in puzzle.stones.items() if stone is colour)
        fields.append(_letters(points))
    fields.append(_letters([move.point for move in puzzle.solution]))
    labels, question = puzzle.remarks
    if labels or question:
        texts = {str(point): text for point, text in labels.items()}
        fields.append(json.dumps({"question": question, **texts}, ensure_ascii=False))
    return " ".join(fields)


def from_text(text: str) -> Puzzle:
    """Return the puzzle in a line from `to_text`. Raises ValueError unless the text is a sound puzzle."""
    puzzle = parse(text)
    if not is_sound(puzzle):
        raise ValueError(text)
    return puzzle


def is_sound(puzzle: Puzzle) -> bool:
    """Return whether a puzzle is well formed: its solution is legal play and, for a win, ends in the player's five."""
    points = [*puzzle.stones, *puzzle.remarks.labels]
    if puzzle.grade not in GRADES or not all(point.is_on(puzzle.size) for point in points):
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
    """Return the missed win of a review's finding as a puzzle. None for other findings, or if it needs quiet moves."""
    if not finding.line or not finding.missed_a_win:
        return None
    record = line.record
    stones = line.stones(finding.ply - 1)
    grade = grade_by_length(finding.line)
    return Puzzle(PuzzleKind.WIN, grade, record.size, record.rule, stones, finding.turn.colour, finding.line)


def judge(puzzle: Puzzle, played: Sequence[Point], point: Point, should_stop: Callable[[], bool]) -> Judgement:
    """Return the judgement of a move on `point`, tried after `played`.

    Raises IllegalMove if it cannot be played. The answer means nothing if the search was stopped.
    """
    from gobang.engine.coach.analyst import budget  # Late: it loads the engine core.

    game = puzzle.game([*played, point])
    if game.outcome:
        won = game.outcome.winner is puzzle.turn
        return Judgement(right=won, solved=won, reply=None, refutation=[])
    solution = [move.point for move in puzzle.solution]
    if game.points == solution[: len(game.points)]:
        reply = solution[len(game.points)] if puzzle.kind is PuzzleKind.WIN else None
        return Judgement(right=True, solved=not reply, reply=reply, refutation=[])
    analyst = _analyst(game, should_stop)
    if puzzle.kind is PuzzleKind.DEFEND or analyst.shortest_win(budget(REFUTATION_NODES)):
        refutation = analyst.winning_line(game.turn, budget(REFUTATION_NODES))
        return Judgement(right=False, solved=False, reply=None, refutation=refutation)
    # The move is not the solution's, but it is right if it still wins in time: by threats alone, or with quiet moves.
    plies_left = len(solution) - len(game.points)
    nodes = budget(NODES)
    reply, is_right = analyst.longest_defence(nodes, plies_left)
    is_exact = plies_left < EXACT_PLIES
    if is_exact or not is_right:
        surer_reply, wins_quietly = analyst.longest_defence(nodes, plies_left, QUIET)
        if wins_quietly or (is_exact and not is_right):
            reply = surer_reply
            is_right = wins_quietly
    if is_right:
        return Judgement(right=True, solved=False, reply=reply, refutation=[])
    return Judgement(right=False, solved=False, reply=None, refutation=[Move(game.turn, reply)])


def next_move(puzzle: Puzzle, played: Sequence[Point], should_stop: Callable[[], bool]) -> Point:
    """Return a right move after `played`, for a hint. The puzzle must not be solved yet."""
    from gobang.engine.coach.analyst import budget  # Late: it loads the engine core.

    solution = [move.point for move in puzzle.solution]
    if list(played) == solution[: len(played)]:
        return solution[len(played)]
    analyst = _analyst(puzzle.game(played), should_stop)
    plies_left = len(solution) - len(played)
    nodes = budget(NODES)
    win = analyst.shortest_win(nodes, plies_left) or analyst.shortest_win(nodes, plies_left, QUIET)
    return win.point if win else analyst.engine.think(budget(REFUTATION_NODES), should_stop).point


def _analyst(game: Game, should_stop: Callable[[], bool]) -> Analyst:
    from gobang.engine.coach.analyst import SMALL_TABLE_BITS, Analyst  # Late: it loads the engine core.

    analyst = Analyst(game.size, game.rule, should_stop, SMALL_TABLE_BITS)
    analyst.load(game.stones, game.turn)
    return analyst


def parse(text: str) -> Puzzle:
    """Return the puzzle in a line from `to_text`, without checking that it is sound as `from_text` does."""
    kind, grade, size, rule, first, black, white, solution, *rest = text.split(" ", 8)
    stones = {**dict.fromkeys(_points(black), Colour.BLACK), **dict.fromkeys(_points(white), Colour.WHITE)}
    if 2 * len(stones) != len(black + white):  # A point is listed twice.
        raise ValueError(text)
    turn = Colour(first)
    moves = tuple(alternating_moves(turn, _points(solution)))
    return Puzzle(PuzzleKind(kind), int(grade), int(size), Rule(rule), stones, turn, moves, *map(_remarks, rest))


def _remarks(text: str) -> Remarks:
    texts = shallow_json.loads(text)
    if not isinstance(texts, dict) or not all(isinstance(each, str) for each in texts.values()):
        raise ValueError(text)
    question = texts.pop("question", "")
    return Remarks({Point.parse(name): label for name, label in texts.items()}, question)


def _letters(points: list[Point]) -> str:
    return "".join(COLUMNS[x] + COLUMNS[y] for x, y in points)


def _points(letters: str) -> list[Point]:
    if len(letters) % 2:
        raise ValueError(letters)
    return [Point(COLUMNS.index(x), COLUMNS.index(y)) for x, y in zip(letters[::2], letters[1::2])]
