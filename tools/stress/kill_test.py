"""Kills the game at random moments of play and saving:  python -m tools.stress.kill_test [--kills N] [--pause S]

The terminal game is played through a pipe, with a pause between moves as a player makes. After each kill, every file
must be readable, and the game must have all the steps that the program showed, but for the last at most. The next
process goes on with that game. The games take the opening rules in turn, and in an opening the kills come thicker.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import Callable, Iterator, List

from gobang.formats import sgf
from gobang.model.actions import Action, word_of
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import OPENING_RULES
from gobang.persistence.leaderboard import entry_for
from gobang.persistence.saved_game import from_record
from gobang.persistence.store import Store
from tools.drive.piped_game import PipedGame
from tools.stress.random_play import every_step, random_match, where

Pause = Callable[[List[Action]], object]  # between two steps; it is given the game so far
SIZE, PLAYERS = 9, 30
KILL_WITHIN = (0.004, 0.004, 0.03)  # seconds after a move: most often while its save is under way


def steps_of(state: MatchState) -> list[Action]:
    return [step.action for step in state.steps()]


def as_typed(action: Action) -> str:
    return {"B": "black", "W": "white"}.get(word_of(action), word_of(action))


def planned_games(rng: random.Random) -> Iterator[MatchState]:
    """Each opening rule by its longest way, and then each by its shortest."""
    for pick in cycle((max, min)):
        for opening in OPENING_RULES.values():
            games = [random_match(opening, SIZE, rng).state for _ in range(8)]
            yield pick(games, key=lambda state: len(state.opening.steps))


def stored_games(folder: Path) -> dict[str, MatchState]:
    """Raises if any file is unreadable, or if a player, a result or a win on the leaderboard is missing."""
    problems: list[Exception] = []
    for path in folder.rglob("*.json"):
        json.loads(path.read_bytes())
    states = {path.stem: from_record(sgf.read(path.read_bytes())[0]) for path in folder.glob("saves/*.sgf")}
    store = Store(folder, problems.append)
    ranked, results = store.leaderboard.top("people"), store.results.read()
    store.deliver()
    wins = sum(entry_for(state, "") is not None for state in states.values())
    assert not problems and not (folder / "damaged").exists() and not (folder / "errors.log").exists(), problems
    assert len(ranked) >= min(wins, 5), "a win is not on the leaderboard"
    origins = {
        state.copied_from or state.id for state in states.values() if state.game.outcome and any(state.player_ids)
    }
    counted = Counter(result.origin for result in results)
    assert all(counted[origin] == 1 for origin in origins), "a finished game is not counted exactly once"
    roster = store.players.read()
    assert all(roster.by_id(each) for state in states.values() for each in state.player_ids if each), "a player is lost"
    return states


def play_and_kill(folder: Path, plan: MatchState, start: int, rng: random.Random, pause: Pause) -> tuple[int, int]:
    """Returns how many of the game's steps were shown, and how many typed."""
    steps = steps_of(plan)
    typed = min(start + (1 if start < len(plan.opening.steps) else rng.randint(1, 24)), len(steps))
    black, white = (f"Player {number}" for number in rng.sample(range(PLAYERS), 2))
    new_game = ["--size", str(SIZE), "--opening", plan.opening.name, "--black", black, "--white", white]
    with PipedGame(folder, *(["--continue"] if start else new_game)) as game:
        game.wait_for_prompt(1)
        for number in range(start + 1, typed):
            game.type(as_typed(steps[number - 1]))
            game.wait_for_prompt(1 + number - start)
            pause(steps[:number])
        game.type(as_typed(steps[typed - 1]))
        time.sleep(rng.uniform(0, rng.choice(KILL_WITHIN)))
        game.kill()
        return start + game.prompts() - 1, typed


def run(folder: Path, kills: int, seed: int, pause: Pause) -> Counter[object]:
    rng, tally = random.Random(seed), Counter()
    finished: dict[str, list[Action]] = {}
    plans = planned_games(rng)
    plan, kept = next(plans), []
    for kill in range(1, kills + 1):
        start, steps = len(kept), steps_of(plan)
        shown, typed = play_and_kill(folder, plan, start, rng, pause)
        games = {name: steps_of(state) for name, state in stored_games(folder).items()}
        this_kill = f"kill {kill} of seed {seed}"
        assert {name: games.pop(name, None) for name in finished} == finished, f"{this_kill} changed an earlier game"
        assert len(games) <= 1, f"{this_kill} split the game"
        kept = next(iter(games.values()), [])
        assert kept == steps[: len(kept)], f"{this_kill} changed the steps"
        assert max(start, shown - 1) <= len(kept) <= typed, f"{this_kill} left {len(kept)} of the {shown} steps shown"
        tally["lost the last move" if len(kept) < shown else "lost nothing"] += 1
        killed_at = Match(plan.copy())
        killed_at.state.take_back(typed - 1)
        tally[where(killed_at)] += 1
        if kept == steps:
            finished.update(games)
            plan, kept = next(plans), []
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
        if isinstance(what, str):
            print(f"{count:6}  {what}")
    print("steps of an opening without a kill:", sorted(every_step() - tally.keys()))


if __name__ == "__main__":
    main()
