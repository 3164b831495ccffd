"""Makes a puzzle of a position, if it has a forced win or a single defence."""

from __future__ import annotations

from gobang.engine.coach import threats
from gobang.engine.coach.analyst import Analyst, budget
from gobang.engine.coach.puzzles import EXACT_PLIES, NODES, QUIET, Puzzle, PuzzleKind, grade_by_length
from gobang.engine.coach.threats import Defence
from gobang.engine.core.engine import Stop
from gobang.model.board import Move
from gobang.model.snapshot import Snapshot


def compose(position: Snapshot, should_stop: Stop) -> Puzzle | None:
    """None if neither is found. The answer means nothing if it was stopped."""
    if position.is_over():
        return None
    kind, solution = PuzzleKind.WIN, _win(position, should_stop)
    if not solution:
        kind, solution = PuzzleKind.DEFEND, _only_defence(position, should_stop)
    grade = grade_by_length(solution)
    size, rule, stones, turn, _ = position
    return Puzzle(kind, grade, size, rule, stones, turn, tuple(solution)) if solution else None


def solution_of(analyst: Analyst, plies: int, nodes: int, quiet: int) -> list[Move]:
    """The fastest attack against the longest defence, from a win in `plies`. Empty if it is not found again."""
    if plies % 2:
        win = analyst.shortest_win(nodes, plies, quiet)
        if not win:
            return []
        point, plies = win
    else:
        point = analyst.longest_defence(nodes, plies, quiet)[0]
    move = Move(analyst.turn, point)
    if analyst.makes_five(point):
        return [move] if plies % 2 else []
    with analyst.after(point):
        rest = solution_of(analyst, plies - 1, nodes, quiet)
    return [move, *rest] if rest else []


def _win(position: Snapshot, should_stop: Stop) -> list[Move]:
    """A short win may have quiet moves, a longer one has only threats, and the longest only fours."""
    analyst, nodes = Analyst(position.size, position.rule, should_stop), budget(NODES)
    analyst.load(position.stones, position.turn)
    by_threats = analyst.shortest_win(nodes)
    shorter = analyst.shortest_win(nodes, min(EXACT_PLIES, by_threats[1] - 2) if by_threats else EXACT_PLIES, QUIET)
    for win, quiet in ((shorter, QUIET), (by_threats, 0)):
        solution = solution_of(analyst, win[1], 2 * nodes, quiet) if win else []
        if solution:
            return solution
    return threats.win_by_threats(position, False, should_stop)


def _only_defence(position: Snapshot, should_stop: Stop) -> list[Move]:
    looks = list(threats.defences(position, should_stop))
    verdicts = looks[-1] if looks else {}
    standing = [point for point, verdict in verdicts.items() if verdict in (Defence.STANDS, Defence.DELAYS)]
    is_single = len(standing) == 1 and verdicts[standing[0]] is Defence.STANDS
    return [Move(position.turn, standing[0])] if is_single else []
