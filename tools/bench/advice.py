"""Judge the coach's advice by another engine:  python -m tools.bench.advice ENGINE JOB

tuning, held-out   review 14 master games and 14 games between levels 1 to 3, without the shipped results
classics           check every move that the notes and the reviews of the shipped classics offer
defences           check the answer of every shipped defence puzzle
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from contextlib import closing
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Callable

from tools import compiled

compiled.use()

from gobang.engine.coach.findings import Finding  # noqa: E402
from gobang.engine.coach.knowledge import KNOWLEDGE  # noqa: E402
from gobang.engine.coach.notes import KEY_KINDS, shipped_notes  # noqa: E402
from gobang.engine.coach.puzzles import PuzzleKind  # noqa: E402
from gobang.engine.coach.stages import shipped_stages  # noqa: E402
from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.engine.players.levels import ComputerPlayer  # noqa: E402
from gobang.model.game import Game  # noqa: E402
from gobang.model.record import Line  # noqa: E402
from gobang.model.rules import Rule  # noqa: E402
from gobang.model.snapshot import Snapshot  # noqa: E402
from tools.bench.referee import VALUE, Referee  # noqa: E402
from tools.bench.review import findings_of, line_of  # noqa: E402
from tools.generate.check_proofs import classics  # noqa: E402

GAMES = 14  # The number of master games in a set, and of games between the low levels.
MOST_TURNS = 60
SIZE = 15
UNFOUNDED = 0.05  # A mark is unfounded if its better move gains less chance than this.
GRAVE = 0.35  # A move that gives away this much chance must have a mark.
SETS = ("tuning", "held-out")


def names_of_games(kind: str) -> list[str]:
    """Return the games of a set: classics by their names, and low-level games by their seeds. The sets share none."""
    first = SETS.index(kind)
    usable = {name: line for name, line in classics().items() if len(line.turns) <= MOST_TURNS}
    renju = [name for name, line in usable.items() if line.record.rule is Rule.RENJU][first::2]
    others = [name for name, line in usable.items() if line.record.rule is not Rule.RENJU][first::2][: GAMES // 2]
    masters = others + Random(0).sample(renju, GAMES - len(others))
    return masters + [str(first * GAMES + number) for number in range(GAMES)]


def low_level_game(seed: int) -> Line:
    random = Random(seed)
    game = Game(SIZE, Rule.RENJU if seed % 2 else Rule.FREESTYLE)
    players = [ComputerPlayer(random.randint(1, 3), SIZE, game.rule, random) for _ in range(2)]
    while not game.outcome and len(game.moves) < MOST_TURNS:
        game.play(players[len(game.moves) % 2].choose(game.moves, game.turn, 0, never_stop))
    return line_of(game)


def judge_review(referee: Referee, name: str) -> Counter:
    line = low_level_game(int(name)) if name.isdigit() else classics()[name]
    KNOWLEDGE.forget(uses_shipped=False)
    start = time.process_time()
    findings = findings_of(line)
    seconds = time.process_time() - start
    print(f"{name}: {len(line.turns)} turns, {line.record.rule.value}, {seconds:.1f} s", flush=True)
    counts = Counter()
    for finding in findings[max(1, line.record.preset) :]:
        counts += judge_finding(referee, name, Snapshot.of(line, finding.ply - 1), finding)
    return counts


def judge_finding(referee: Referee, name: str, position: Snapshot, finding: Finding) -> Counter:
    """Count one finding. A grave move is *confirmed* if the referee's own choice stands up to a search after it."""
    played = referee.chance_of_move(position, finding.turn.point)
    best = referee.ruling(position)
    ours = f"{name} {finding.ply}. {finding.turn.point}, ours {finding.chance:.2f} of {finding.best_chance:.2f}"
    counts = Counter()
    if finding.better:
        better = referee.chance_of_move(position, finding.better)
        counts.update({"marks": 1, "unfounded": better - played < UNFOUNDED, "refuted": better == 0})
        if counts["unfounded"]:
            print(f"  unfounded: {ours}; referee {played:.2f}, {finding.better} {better:.2f}", flush=True)
    if best.chance - played >= GRAVE:
        checked = referee.chance_of_move(position, best.point)
        is_confirmed = checked - played >= GRAVE
        counts.update({"grave": 1, "confirmed": is_confirmed})
        if not finding.better:
            counts.update({"grave unmarked": 1, "confirmed unmarked": is_confirmed})
            theirs = f"referee {played:.2f}, {best.point} {best.chance:.2f} and then {checked:.2f}"
            print(f"  unmarked: {ours}; {theirs}", flush=True)
    return counts


def judge_classic(referee: Referee, name: str) -> Counter:
    line = classics()[name]
    notes = shipped_notes(line.game(len(line.turns)), line.record.preset) or []
    offered = {(note.ply, note.point) for note in notes if note.kind in KEY_KINDS}
    offered |= {(finding.ply, finding.better) for finding in findings_of(line) if finding.better}
    refuted = [(ply, point) for ply, point in offered if not referee.chance_of_move(Snapshot.of(line, ply - 1), point)]
    for ply, point in refuted:
        print(f"  refuted: {name} {ply}. {point}", flush=True)
    return Counter(offered=len(offered), refuted=len(refuted))


def judge_stage(referee: Referee, number: str) -> Counter:
    stage = shipped_stages()[int(number)]
    counts = Counter()
    for puzzle_id in stage.texts:
        puzzle = stage.puzzle(puzzle_id)
        if puzzle.kind is PuzzleKind.DEFEND:
            position = Snapshot(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn)
            is_refuted = not referee.chance_of_move(position, puzzle.solution[0].point)
            counts.update(defences=1, refuted=is_refuted)
            if is_refuted:
                print(f"  refuted: {puzzle_id}", flush=True)
    return counts


def with_referee(options: argparse.Namespace, judge: Callable[[Referee, str], Counter], name: str) -> Counter:
    with closing(Referee(options.engine, options.nodes, options.value)) as referee:
        return judge(referee, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine", type=Path)
    parser.add_argument("job", choices=[*SETS, "classics", "defences"])
    parser.add_argument("--nodes", type=int, default=500_000)
    parser.add_argument("--value", default=VALUE, help="a pattern for the value in the engine's messages")
    options = parser.parse_args()
    if options.job == "classics":
        judge, names = judge_classic, list(classics())
    elif options.job == "defences":
        judge, names = judge_stage, list(map(str, range(len(shipped_stages()))))
    else:
        judge, names = judge_review, names_of_games(options.job)
    with Pool() as pool:
        counts = sum(pool.imap_unordered(partial(with_referee, options, judge), names), Counter())
    print(dict(counts))


if __name__ == "__main__":
    main()
