"""Fill the quotas of puzzles from the engine's own games:  python -m tools.generate.puzzles [--seed N] [--recheck]

The shipped ones stay, since players' progress names them. With --recheck, a defence that does not withstand a deep
search is replaced, and the new puzzle takes over its id and so its stars. Each new one has passed the checker.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from itertools import cycle
from multiprocessing import Pool
from random import Random
from typing import Iterator

from tools import compiled

compiled.use()

from gobang.engine.coach.analyst import LARGE_TABLE_BITS, Analyst  # noqa: E402
from gobang.engine.coach.composer import HOLDS_BELOW, solution_of  # noqa: E402
from gobang.engine.coach.puzzles import EXACT_PLIES, GRADES, QUIET, Puzzle, PuzzleKind, to_text  # noqa: E402
from gobang.engine.coach.stages import shipped_stages  # noqa: E402
from gobang.engine.core.engine import Engine, never_stop  # noqa: E402
from gobang.engine.core.weights import SCALE  # noqa: E402
from gobang.engine.players.levels import ComputerPlayer  # noqa: E402
from gobang.model.board import Colour, Move, Point  # noqa: E402
from gobang.model.game import Game  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402
from gobang.model.snapshot import Snapshot  # noqa: E402
from tools.generate.check_proofs import puzzle_holds  # noqa: E402
from tools.generate.stages import write_stages  # noqa: E402
from tools.tuning.selfplay import self_play  # noqa: E402

SIZE = 15
QUOTAS = {  # for each grade
    (Rule.FREESTYLE, PuzzleKind.WIN): (70, 120, 190, 100, 60),
    (Rule.FREESTYLE, PuzzleKind.DEFEND): (50, 30, 20, 10, 10),
    (Rule.RENJU, PuzzleKind.WIN): (30, 50, 100, 70, 40),
    (Rule.RENJU, PuzzleKind.DEFEND): (10, 10, 10, 10, 10),
}
MOST_STONES = {1: 18, 2: 22, 3: 30, 4: 40, 5: 50}  # A beginner needs a board that can be taken in.
DEFENCE_GRADES = (1, 5, 7, 9, 13)  # plies of the longest refutation, for each grade
GAME_NODES, GLANCE_NODES, PROOF_NODES, SAFETY_NODES = 600, 1500, 100_000, 100_000
REFUTING_NODES = (1_000_000, 8_000_000)  # The second is for a defence that leaves the attacker ahead.


def likeness(puzzle: Puzzle) -> tuple:
    """The same for positions that differ by a turn, a reflection, a shift or a swap of colours."""
    images = []
    for symmetry in range(8):
        stones = [(*at.transformed(symmetry, puzzle.size), own is puzzle.turn) for at, own in puzzle.stones.items()]
        left, bottom = min(x for x, _, _ in stones), min(y for _, y, _ in stones)
        images.append(tuple(sorted((x - left, y - bottom, own) for x, y, own in stones)))
    return min(images)


def win_puzzle(analyst: Analyst, wanted: set[int]) -> tuple[int, list[Move]] | None:
    """Its grade and solution. The grade is the number of moves, and one more if threats alone are too slow."""
    by_threats = analyst.shortest_win(GLANCE_NODES, EXACT_PLIES + 2)
    if not by_threats or min(GRADES[-1], (by_threats[1] + 1) // 2) not in wanted:
        return None
    win = analyst.shortest_win(PROOF_NODES, min(EXACT_PLIES, by_threats[1] - 2), QUIET) or by_threats
    if win[1] > EXACT_PLIES:
        return None
    grade = min(GRADES[-1], (win[1] + 1) // 2 + (win[1] < by_threats[1]))
    solution = solution_of(analyst, win[1], 30 * PROOF_NODES, QUIET) if grade in wanted else []
    return (grade, solution) if len(solution) == win[1] else None


def defence_puzzle(analyst: Analyst, wanted: set[int]) -> tuple[int, list[Move]] | None:
    with analyst.after(None):
        threat = analyst.shortest_win(GLANCE_NODES, DEFENCE_GRADES[-1])
    if not threat or threat[1] > DEFENCE_GRADES[max(wanted) - 1] or (threat[1] == 1 and 1 not in wanted):
        return None
    holding, longest = [], threat[1]
    for _, point in analyst.engine.candidates():
        with analyst.after(point):
            win = analyst.shortest_win(GLANCE_NODES, DEFENCE_GRADES[-1])
        if win:
            longest = max(longest, win[1])
        elif holding or analyst.makes_five(point):
            return None
        else:
            holding.append(point)
    grade = next(grade for grade, plies in zip(GRADES, DEFENCE_GRADES) if longest <= plies)
    if not holding or grade not in wanted:
        return None
    with analyst.after(holding[0]):
        if any(abs(analyst.opinion(nodes).value) > 3 * SCALE for nodes in (GLANCE_NODES, SAFETY_NODES)):
            return None
    return grade, [Move(analyst.turn, holding[0])]


def withstands(puzzle: Puzzle) -> bool:
    """Return whether a defence really holds: a deep search after it neither wins nor comes near. True of any win."""
    if puzzle.kind is PuzzleKind.WIN:
        return True
    position = Snapshot(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn)
    analyst = Analyst.of(position.after(puzzle.solution[0].point), never_stop, LARGE_TABLE_BITS + 2)
    for nodes in REFUTING_NODES:
        value = analyst.opinion(nodes).value
        if not 0 < value < HOLDS_BELOW:
            break
    return value < HOLDS_BELOW


def beginners_game(rule: Rule, random: Random) -> list[Point]:
    """It is over early, and so gives easy puzzles with few stones."""
    game, player = Game(SIZE, rule), ComputerPlayer(random.choice((1, 2)), SIZE, rule, random)
    while not game.outcome:
        game.play(player.choose(game.moves, game.turn, 0, never_stop))
    return game.points


def mine(rule: Rule, random: Random, known: list[Puzzle]) -> Iterator[Puzzle]:
    """At most one puzzle of each kind from a game, so that none gives another away."""
    engine, analyst, seen = Engine(SIZE, rule, 16), Analyst(SIZE, rule, never_stop), set(map(likeness, known))
    missing = Counter({(kind, grade): QUOTAS[rule, kind][grade - 1] for kind in PuzzleKind for grade in GRADES})
    missing.subtract((puzzle.kind, puzzle.grade) for puzzle in known if puzzle.rule is rule)
    while any(count > 0 for count in missing.values()):
        values = None
        if any(missing[kind, grade] for kind in PuzzleKind for grade in GRADES[:2]) and random.random() < 0.6:
            points = beginners_game(rule, random)
        else:
            record = self_play(engine, random, GAME_NODES)
            points = [Point.parse(name) for name in record["moves"].split()]
            values = [0] * (len(points) - len(record["thoughts"])) + [value for _, value in record["thoughts"]]
        plies = range(7, min(len(points), MOST_STONES[GRADES[-1]] + 1))
        for kind, find in ((PuzzleKind.WIN, win_puzzle), (PuzzleKind.DEFEND, defence_puzzle)):
            for ply in random.sample(plies, len(plies)):
                wanted = {grade for grade in GRADES if missing[kind, grade] and ply <= MOST_STONES[grade]}
                is_unlikely = values and (
                    values[ply] < SCALE if kind is PuzzleKind.WIN else abs(values[ply]) > 3 * SCALE
                )
                if not wanted or is_unlikely:
                    continue
                stones = dict(zip(points[:ply], cycle(Colour)))
                analyst.load(stones, Colour.WHITE if ply % 2 else Colour.BLACK)
                found = find(analyst, wanted)
                puzzle = found and Puzzle(kind, found[0], SIZE, rule, stones, analyst.turn, tuple(found[1]))
                if puzzle and likeness(puzzle) not in seen and withstands(puzzle) and puzzle_holds(puzzle):
                    seen.add(likeness(puzzle))
                    missing[kind, puzzle.grade] -= 1
                    yield puzzle
                    break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--recheck", action="store_true")
    options = parser.parse_args()
    random = Random(options.seed)
    puzzles = {puzzle_id: stage.puzzle(puzzle_id) for stage in shipped_stages() for puzzle_id in stage.texts}
    free_ids = defaultdict(list)
    if options.recheck:
        with Pool() as pool:
            verdicts = pool.map(withstands, puzzles.values(), chunksize=1)
        for puzzle_id, holds in zip(list(puzzles), verdicts):
            if not holds:
                failed = puzzles.pop(puzzle_id)
                free_ids[failed.rule, failed.kind, failed.grade].append(puzzle_id)
        print(verdicts.count(False), "defences do not hold", flush=True)
    for rule in (Rule.FREESTYLE, Rule.RENJU):
        for puzzle in mine(rule, random, list(puzzles.values())):
            free = free_ids[rule, puzzle.kind, puzzle.grade]
            puzzles[free.pop() if free else puzzle.id] = puzzle
            print(len(puzzles), to_text(puzzle), flush=True)
    write_stages(puzzles)


if __name__ == "__main__":
    main()
