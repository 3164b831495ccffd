"""The making of a puzzle from a position that has a forced win or a single defence."""

from __future__ import annotations

from typing import List, Tuple

from gobang.engine.coach import threats
from gobang.engine.coach.analyst import LARGE_TABLE_BITS, Analyst, budget
from gobang.engine.coach.puzzles import EXACT_PLIES, NODES, QUIET, Puzzle, PuzzleKind, grade_by_length
from gobang.engine.coach.threats import Defence
from gobang.engine.core.engine import Stop
from gobang.engine.core.weights import SCALE
from gobang.model.board import Move
from gobang.model.snapshot import Snapshot

Solutions = List[Tuple[Move, ...]]
_OTHER_WIN_NODES = NODES  # The budget for each other first move of a puzzle.
_HOLDING_NODES = 2_000_000  # The budget for the last attempt to refute an only defence.
HOLDS_BELOW = 3 * SCALE  # A defence holds only if the opponent's value after it is below this, a chance of 95%.


def compose(position: Snapshot, should_stop: Stop) -> Puzzle | None:
    """Return a puzzle of the position's forced win or its only defence, or None if neither is found.

    The answer means nothing if the search was stopped.
    """
    if position.is_over():
        return None
    kind = PuzzleKind.WIN
    solution = _win(position, should_stop)
    if not solution:
        kind = PuzzleKind.DEFEND
        solution = _only_defence(position, should_stop)
    if not solution:
        return None
    grade = grade_by_length(solution)
    return Puzzle(kind, grade, position.size, position.rule, position.stones, position.turn, tuple(solution))


def solution_of(analyst: Analyst, plies: int, nodes: int, quiet: int) -> list[Move]:
    """Return the fastest attack against the longest defence, in a position with a forced five in `plies`.

    The attacker is to move if `plies` is odd. The list is empty if the win is not found again.
    """
    is_attackers_turn = plies % 2 == 1
    if is_attackers_turn:
        win = analyst.shortest_win(nodes, plies, quiet)
        if not win:
            return []
        point, plies = win
    else:
        point, _ = analyst.longest_defence(nodes, plies, quiet)
    move = Move(analyst.turn, point)
    if analyst.makes_five(point):
        return [move] if is_attackers_turn else []
    with analyst.after(point):
        rest = solution_of(analyst, plies - 1, nodes, quiet)
    return [move, *rest] if rest else []


def all_solutions(puzzle: Puzzle, should_stop: Stop) -> Solutions:
    """Return the puzzle's own solution, and one for each other first move that is proved to win as quickly."""
    solutions = [puzzle.solution]
    if puzzle.kind is PuzzleKind.DEFEND:
        return solutions
    analyst = Analyst.of(Snapshot(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn), should_stop)
    plies_left = len(puzzle.solution) - 1
    quiet = QUIET if plies_left < EXACT_PLIES else 0
    nodes = budget(_OTHER_WIN_NODES)
    for point in sorted(set(analyst.engine.legal_points()) - {puzzle.solution[0].point}):
        first = Move(puzzle.turn, point)
        if analyst.makes_five(point):
            solutions.append((first,))
        elif plies_left:
            with analyst.after(point):
                wins = analyst.can_move() and analyst.longest_defence(nodes, plies_left, quiet)[1]
                rest = solution_of(analyst, plies_left, 2 * nodes, quiet) if wins else []
            solutions += [(first, *rest)] if rest else []
    return solutions


def _win(position: Snapshot, should_stop: Stop) -> list[Move]:
    """Return the moves of the shortest win that is found, or an empty list.

    A short win may have quiet moves, a longer one has only threats, and the longest only fours.
    """
    analyst = Analyst.of(position, should_stop)
    nodes = budget(NODES)
    by_threats = analyst.shortest_win(nodes)
    limit = min(EXACT_PLIES, by_threats.plies - 2) if by_threats else EXACT_PLIES
    shorter = analyst.shortest_win(nodes, limit, QUIET)
    for win, quiet in ((shorter, QUIET), (by_threats, 0)):
        solution = solution_of(analyst, win.plies, 2 * nodes, quiet) if win else []
        if solution:
            return solution
    return threats.win_by_threats(position, threes=False, should_stop=should_stop)


def _only_defence(position: Snapshot, should_stop: Stop) -> list[Move]:
    """Return a list of the one move that is not refuted, if it is a real defence. Otherwise the list is empty."""
    rounds = list(threats.defences(position, should_stop))
    verdicts = rounds[-1] if rounds else {}
    standing = [point for point, verdict in verdicts.items() if verdict in (Defence.STANDS, Defence.DELAYS)]
    is_single = len(standing) == 1 and verdicts[standing[0]] is Defence.STANDS
    if not is_single:
        return []
    after = Analyst.of(position.after(standing[0]), should_stop, LARGE_TABLE_BITS)
    holds = after.opinion(budget(_HOLDING_NODES)).value < HOLDS_BELOW
    return [Move(position.turn, standing[0])] if holds else []
