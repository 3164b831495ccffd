"""Real processes under kills, random input, a full disk, a read-only folder, and each other."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from gobang.model.actions import word_of
from gobang.persistence.store import Store
from tests.helpers import BLACK_WINS, ROOT
from tools.drive import sandbox
from tools.drive.desktop import wait_for
from tools.drive.piped_game import PipedGame
from tools.stress import kill_test

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
MOVES = BLACK_WINS.split()


def needs(prefix):
    if not sandbox.allowed(prefix):
        pytest.skip("no namespace can be made here")
    return prefix


def stored(folder):
    return sorted(
        " ".join(map(word_of, kill_test.steps_of(state))) for state in kill_test.stored_games(folder).values()
    )


def play(game, moves, start=0):
    for number, point in enumerate(moves, start + 1):
        game.play(point, number)


@pytest.fixture
def begun(folder):
    """The data folder, with a game of two moves."""
    with PipedGame(folder, "--black", "Ann", "--white", "Bo") as game:
        play(game, MOVES[:2])
        assert game.finish() == 0
    return folder


def test_kills_cost_at_most_the_last_move(folder):
    def until_saved(moves):  # A fixed pause would make the result depend on how busy the disk is.
        wait_for(lambda: " ".join(map(word_of, moves)) in stored(folder), "the save")

    tally = kill_test.run(folder, kills=10, seed=1, pause=until_saved)
    assert tally["lost nothing"] + tally["lost the last move"] == 10
    assert stored(folder)


def test_the_kill_test_notices_an_unreadable_file(begun):
    (begun / "leaderboard.json").write_text('{"version": 1, "entr')
    with pytest.raises(ValueError):
        kill_test.stored_games(begun)


def test_random_input_raises_nothing():
    needs(sandbox.offline())
    if not all(map(shutil.which, ("Xvfb", "openbox"))):
        pytest.skip("needs Xvfb and openbox")
    command = [sys.executable, "-m", "tools.stress.monkey", "--steps", "400", "--seed", "1"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "400 steps" in result.stdout


def test_the_monkey_refuses_the_network_that_it_was_started_from(tmp_path):
    """It takes no steps here, even if it fails to refuse."""
    command = [sys.executable, "-m", "tools.stress.monkey_hands", sandbox.network(), tmp_path, "0", "0"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1 and "network namespace" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_full_disk_keeps_the_last_save_and_saving_resumes(folder):
    folder.mkdir()
    with PipedGame(folder, prefix=needs(sandbox.small_disk(folder, 64))) as game:
        disk = Path(f"/proc/{game.process.pid}/root{folder}")
        play(game, MOVES[:2])
        wait_for(lambda: stored(disk) == ["h8 h9"], "the save")
        with pytest.raises(OSError, match="No space"):
            (disk / "filler").write_bytes(os.urandom(128 * 1024))
        play(game, MOVES[2:], 2)
        wait_for(lambda: "Not saved: the game" in game.said and "The disk is full." in game.said, "the message")
        assert stored(disk) == ["h8 h9"] and "leaderboard!" not in game.said
        (disk / "filler").unlink()
        wait_for(lambda: "Saving works again." in game.said and "number 1" in game.said, "the good news")
        assert stored(disk) == [BLACK_WINS] and not list(disk.rglob("*.tmp"))
        assert game.finish() == 0
        assert game.said.count("Cannot save") == 1


def test_a_read_only_data_folder_still_loads_and_plays_and_the_terminal_tells_the_truth(begun):
    with PipedGame(begun, "--continue", prefix=needs(sandbox.read_only(begun))) as game:
        play(game, MOVES[2:4], 2)
        assert game.finish() == 1
        assert "is saved" not in game.said and ";B[hh];W[hg];B[ih];W[ig])" in game.said
        assert game.said.splitlines()[-1].startswith("gobang: Not saved: the game.")
        assert game.said.endswith("The disk is read-only.\n")
    assert stored(begun) == ["h8 h9"]


def test_the_players_are_listed_from_a_read_only_folder_with_a_cut_file(begun):
    with PipedGame(begun, "--continue") as game:
        play(game, MOVES[2:], 2)
        assert game.finish() == 0
    (begun / "results.json").write_bytes((begun / "results.json").read_bytes()[:40])
    command = [*needs(sandbox.read_only(begun)), sys.executable, "-m", "gobang", "players", "--json"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert [(each["name"], each["wins"]) for each in json.loads(result.stdout)["players"]] == [("Ann", 1), ("Bo", 0)]
    assert result.returncode == 0 and "Restored from the last good copy" in result.stderr


def test_at_a_keyboard_the_terminal_offers_another_place(begun, tmp_path):
    (tmp_path / "taken.sgf").write_text("(;B[aa])")
    keyboard, console = os.openpty()
    command = [*needs(sandbox.read_only(begun)), sys.executable, "-m", "gobang", "play", "--terminal", "--continue"]
    os.write(keyboard, f"i8\nquit\n{begun}/no.sgf\n{tmp_path}/taken.sgf\n{tmp_path}/yes.sgf\n".encode())
    result = subprocess.run(command, cwd=ROOT, stdin=console, capture_output=True, text=True, timeout=60)
    os.close(keyboard)
    os.close(console)
    assert (result.returncode, result.stdout.count("Saved as")) == (1, 1)
    assert (tmp_path / "yes.sgf").read_text().count("\n;") == 3
    assert (tmp_path / "taken.sgf").read_text() == "(;B[aa])"


def test_two_processes_on_one_game_keep_both_lines_and_both_wins(begun):
    lines = MOVES, ["h8", "h9", "g8", "g9", "f8", "f9", "e8", "e9", "d8"]
    with ExitStack() as stack:
        games = [stack.enter_context(PipedGame(begun, "--continue")) for _ in lines]
        for game in games:
            game.wait_for_move(2)
        for points in list(zip(*lines))[2:]:
            for game, point in zip(games, points):
                game.type(point)
        assert [game.finish() for game in games] == [0, 0]
        assert sum("playing on in a copy" in game.said for game in games) == 1
    assert stored(begun) == sorted(map(" ".join, lines))
    assert len(Store(begun, print).results.read()) == 1
