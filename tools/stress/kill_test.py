"""Kills the game at random moments of play and saving:  python -m tools.stress.kill_test [--kills N] [--pause S]

The terminal game is played through a pipe, with a pause between moves as a player makes. After each kill, every file
must be readable, and the game must have all the moves that the program showed, but for the last at most. The next
process goes on with that game.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Callable, List

from gobang.model.board import Point, all_points
from gobang.model.game import Game
from gobang.model.rules import Rule
from gobang.persistence.own_records import read_records
from gobang.persistence.saved_game import from_record
from gobang.persistence.store import Store
from tools.drive.piped_game import PipedGame

Pause = Callable[[List[Point]], object]  # between two moves; it is given the game so far
SIZE, PLAYERS = 9, 30
KILL_WITHIN = (0.004, 0.004, 0.03)  # seconds after a move: most often while its save is under way


def random_game(rng: random.Random) -> list[Point]:
    game = Game(SIZE, Rule.FREESTYLE)
    for point in rng.sample(list(all_points(SIZE)), SIZE * SIZE):
        if not game.outcome:
            game = Game(SIZE, Rule.FREESTYLE, [*game.points, point])
    return list(game.points)


def stored_games(folder: Path) -> dict[str, Game]:
    """Raises if any file is unreadable, or if a player, a result or a win on the leaderboard is missing."""
    problems: list[Exception] = []
    for path in folder.rglob("*.json"):
        json.loads(path.read_bytes())
    states = {path.stem: from_record(read_records(path)[0]) for path in folder.glob("saves/*.sgf")}
    games = {name: state.game for name, state in states.items()}
    store = Store(folder, problems.append)
    ranked, results = store.leaderboard.top("people"), store.results.read()
    store.deliver()
    wins = sum(bool(game.outcome and game.outcome.winner) for game in games.values())
    assert not problems and not (folder / "damaged").exists() and not (folder / "errors.log").exists(), problems
    assert len(ranked) >= min(wins, 5), "a win is not on the leaderboard"
    origins = {state.copied_from or state.id for state in states.values() if state.game.outcome and any(state.players)}
    counted = Counter(result.origin for result in results)
    assert all(counted[origin] == 1 for origin in origins), "a finished game is not counted exactly once"
    roster = store.players.read()
    assert all(roster.by_id(each) for state in states.values() for each in state.players if each), "a player is lost"
    return games


def play_and_kill(folder: Path, moves: list[Point], start: int, rng: random.Random, pause: Pause) -> tuple[int, int]:
    """Returns how many of the game's moves were shown, and how many typed."""
    typed = min(start + rng.randint(1, 8), len(moves))
    black, white = (f"Player {number}" for number in rng.sample(range(PLAYERS), 2))
    new_game = ["--size", str(SIZE), "--black", black, "--white", white]
    with PipedGame(folder, *(["--continue"] if start else new_game)) as game:
        game.wait_for_move(start)
        for number in range(start + 1, typed):
            game.play(moves[number - 1], number)
            pause(moves[:number])
        game.type(str(moves[typed - 1]))
        time.sleep(rng.uniform(0, rng.choice(KILL_WITHIN)))
        game.kill()
        return game.moves_shown(), typed


def run(folder: Path, kills: int, seed: int, pause: Pause) -> Counter[str]:
    rng, tally = random.Random(seed), Counter()
    finished: dict[str, list[Point]] = {}
    moves, kept = random_game(rng), []
    for kill in range(1, kills + 1):
        start = len(kept)
        shown, typed = play_and_kill(folder, moves, start, rng, pause)
        games = {name: list(game.points) for name, game in stored_games(folder).items()}
        where = f"kill {kill} of seed {seed}"
        assert {name: games.pop(name, None) for name in finished} == finished, f"{where} changed an earlier game"
        assert len(games) <= 1, f"{where} split the game"
        kept = next(iter(games.values()), [])
        assert kept == moves[: len(kept)], f"{where} changed the moves"
        assert max(start, shown - 1) <= len(kept) <= typed, f"{where} left {len(kept)} of the {shown} moves shown"
        tally["lost the last move" if len(kept) < shown else "lost nothing"] += 1
        if kept == moves:
            finished.update(games)
            moves, kept = random_game(rng), []
    tally["games played to the end"] = len(finished)
    tally["temporary files left by a save cut short"] = len(list(folder.rglob("*.tmp")))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pause", type=float, default=0.1, help="seconds between moves")
    options = parser.parse_args()
    if sys.flags.optimize:
        sys.exit("The checks are assertions, which -O removes.")
    with tempfile.TemporaryDirectory() as folder:
        tally = run(Path(folder), options.kills, options.seed, lambda moves: time.sleep(options.pause))
    print(f"{options.kills} kills: every file readable, and no game lost more than its last move")
    for what, count in tally.items():
        print(f"{count:6}  {what}")


if __name__ == "__main__":
    main()
