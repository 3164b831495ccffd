"""Sort puzzles into stages by theme, and the stages from easy to hard."""

from __future__ import annotations

import json
from collections import defaultdict

from gobang.engine.coach.puzzles import Puzzle, PuzzleKind, to_text
from gobang.engine.coach.stages import STAGES_FILE, Motif
from gobang.model.rules import Rule
from gobang.model.tactics import FOURS, Shape, tactics

MOST_IN_A_STAGE = 10
OVERLAP = 1.5  # grades over which the stages of one theme and grade are spread, so that the themes take turns
FIRST_PLACE = 1.7  # Grade 1 starts this late, so that grade 2 soon brings variety.
_SHORT_WINS = {
    (2, Shape.OPEN_FOUR): Motif.OPEN_FOUR,
    (2, Shape.DOUBLE_FOUR): Motif.DOUBLE_FOUR,
    (3, Shape.FOUR_THREE): Motif.FOUR_THREE,
    (3, Shape.DOUBLE_THREE): Motif.DOUBLE_THREE,
}


def theme_of(puzzle: Puzzle) -> Motif:
    if puzzle.kind is PuzzleKind.DEFEND:
        return Motif.BLOCK if puzzle.grade == 1 else Motif.DEFENCE
    if puzzle.moves == 1:
        return Motif.FIVE
    points = [move.point for move in puzzle.solution]
    attack = [
        tactics(puzzle.game(points[:ply]).stones, puzzle.solution[ply], puzzle.size, puzzle.rule)
        for ply in range(0, len(points) - 1, 2)
    ]
    shapes = [facts.made and facts.made.shape for facts in attack]
    if any(facts.trap and facts.made.fives for facts in attack):
        return Motif.TRAP
    long_win = Motif.FOURS if all(shape in FOURS for shape in shapes) else Motif.THREATS
    return _SHORT_WINS.get((puzzle.moves, shapes[0]), long_win)


def write_stages(puzzles: dict[str, Puzzle]) -> None:
    """Write the puzzles, which are given by their ids, into the stages' file."""
    groups = defaultdict(list)
    for puzzle_id in sorted(puzzles, key=lambda each: (puzzles[each].grade, len(puzzles[each].stones), each)):
        groups[puzzles[puzzle_id].rule, theme_of(puzzles[puzzle_id])].append(puzzle_id)
    placed = []
    for (rule, theme), group in groups.items():
        count = -(-len(group) // MOST_IN_A_STAGE)
        parts = [group[len(group) * index // count : len(group) * (index + 1) // count] for index in range(count)]
        for part in parts:
            grade = puzzles[part[-1]].grade
            alike = [other for other in parts if puzzles[other[-1]].grade == grade]
            difficulty = max(FIRST_PLACE, grade) + OVERLAP * alike.index(part) / len(alike)
            texts = {puzzle_id: to_text(puzzles[puzzle_id]) for puzzle_id in part}
            stage = {"theme": theme.value, "rule": rule.value, "grade": grade, "puzzles": texts}
            placed.append(((rule is Rule.RENJU, difficulty, list(Motif).index(theme)), stage))
    stages = [stage for _, stage in sorted(placed, key=lambda item: item[0])]
    STAGES_FILE.write_text(json.dumps(stages, indent=0) + "\n")
