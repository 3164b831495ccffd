import copy
import json
import time
from pathlib import Path

import pytest

from gobang.art.theme import LIGHT_WOOD, rgb
from gobang.formats import sgf
from gobang.model.record import Line
from tests.helpers import BLACK_WINS, names
from tools.drive import sandbox
from tools.drive.desktop import board_with, wait_for


def test_a_game_a_restart_the_leaderboard_and_a_classic(program, desktop):
    program.start()
    board_with(desktop, 40)
    desktop.key("1")
    board = board_with(desktop, 0)
    board.click(*BLACK_WINS.split())
    stones = dict(zip(BLACK_WINS.split(), "BWBWBWBWB"))
    wait_for(lambda: board.stones() == stones, "the nine stones, with no confetti over them")
    wait_for(lambda: "RE[B+]" in program.saves(), "the result on disk")
    time.sleep(0.3)
    desktop.key("L", "i", "Return")
    wait_for(lambda: "PB[Li]" in program.saves(), "the winner's name")
    program.quit()
    after_a_restart_the_win_is_on_the_leaderboard_and_a_classic_steps(program, desktop)


def after_a_restart_the_win_is_on_the_leaderboard_and_a_classic_steps(program, desktop):
    program.start()
    board_with(desktop, 40)
    desktop.key("4", "Return", "End")
    board = board_with(desktop, 9)
    wait_for(lambda: set(board.stones()) == set(BLACK_WINS.split()), "the nine stones, with no confetti over them")
    desktop.key("ctrl+k", "Return")
    board_with(desktop, 0)
    desktop.key("Return", "Return", "KP_Enter")
    assert board_with(desktop, 3).stones() == {"h8": "B", "h9": "W", "j10": "B"}
    program.quit()
    assert json.loads((program.data / "leaderboard.json").read_text())["entries"][0]["name"] == "Li"


@pytest.fixture
def small_disk(program, desktop, folder):
    """The data folder on a disk of 128 KiB, which a sleeping process keeps mounted in a namespace of its own."""
    folder.mkdir()
    prefix = sandbox.small_disk(folder, 128)
    if not sandbox.allowed(prefix):
        pytest.skip("no namespace can be made here")
    holder = desktop.start([*prefix, "sleep", 600]).pid
    disk = Path(f"/proc/{holder}/root{folder}")
    wait_for(lambda: disk.stat().st_dev != folder.stat().st_dev, "the mount")
    program.prefix, program.data = sandbox.beside(holder), disk
    return disk


def test_the_main_job_with_a_disk_that_is_full_for_part_of_the_game(program, desktop, small_disk, tmp_path):
    def shows_the_bar():
        accent = rgb(LIGHT_WOOD.accent) + b"\xff"
        return any(accent * 700 in row for row in desktop.rows())

    moves = BLACK_WINS.split()
    program.start()
    board_with(desktop, 40)
    desktop.key("1")
    board_with(desktop, 0).click(*moves[:2])
    wait_for(lambda: ";W[hg]" in program.saves() and not list(small_disk.rglob("*.tmp")), "the save")
    time.sleep(0.5)
    with pytest.raises(OSError, match="No space"):
        (small_disk / "filler").write_bytes(bytes(256 * 1024))
    board_with(desktop, 2).click(moves[2])
    wait_for(shows_the_bar, "the notice")
    time.sleep(1)  # The board is laid out again, below the bar.
    for count in range(3, len(moves)):
        board_with(desktop, count).click(moves[count])
    time.sleep(1)
    desktop.screenshot(tmp_path / "won.png")
    desktop.key("ctrl+q")
    wait_for(lambda: not any(rgb(LIGHT_WOOD.ink) in row for row in desktop.rows()), "the question")
    desktop.screenshot(tmp_path / "leaving.png")
    desktop.key("Escape")
    assert program.process.poll() is None and "RE[" not in program.saves() and shows_the_bar()
    (small_disk / "filler").unlink()
    wait_for(lambda: not shows_the_bar(), "the notice to go")
    assert "RE[B+]" in program.saves()
    time.sleep(0.5)
    desktop.key("L", "i", "Return")
    wait_for(lambda: "PB[Li]" in program.saves(), "the winner's name")
    program.quit()
    after_a_restart_the_win_is_on_the_leaderboard_and_a_classic_steps(program, desktop)


def test_a_file_in_a_chinese_encoding_replays(program, desktop, tmp_path):
    path = tmp_path / "棋 谱.sgf"
    path.write_bytes("(;SZ[9]PB[誠]AB[aa];W[ee])".encode("gbk"))
    assert json.loads(program.run("show", program.path(path), "--json").stdout)["games"][0]["black"] == "誠"
    program.start(program.path(path), "--lang", "zh")
    board_with(desktop, 1, 9)
    desktop.key("Return", "F1", "F12", "Escape", "Escape")
    assert board_with(desktop, 2, 9).stones() == {"a9": "B", "e5": "W"}
    program.quit()


def test_a_kill_after_any_move_loses_at_most_that_move(source, desktop):
    moves = BLACK_WINS.split()
    source.start("play")
    board_with(desktop, 0).click(moves[0])
    wait_for(source.saves, "the first save")
    saved = 1
    for _ in range(4):
        board_with(desktop, saved).click(moves[saved])
        source.kill()
        kept = names(Line(sgf.read(source.saves().encode())[0]).moves).split()
        assert kept in (moves[:saved], moves[: saved + 1])
        saved = len(kept)
        source.start()
        in_the_menu = board_with(desktop, saved).pixel("a1")
        desktop.key("Return")
        wait_for(
            lambda in_the_menu=in_the_menu, saved=saved: board_with(desktop, saved).pixel("a1") != in_the_menu,
            "the game",
        )
    assert set(board_with(desktop, saved).stones()) == set(moves[:saved])


def test_the_exe_unpacks_few_files_leaves_none_and_saves_in_the_users_folder(exe, desktop, windows):
    before = set((windows / "临时 文件").iterdir())
    exe.environment["GOBANG_DATA_DIR"] = ""
    exe.start("play")
    board_with(desktop, 0).click("h8")
    board_with(desktop, 1)
    (unpacked,) = set((windows / "临时 文件").iterdir()) - before
    files = {path for path in unpacked.rglob("*") if path.is_file()}
    assert len(files) <= 100
    board_with(desktop, 1).click(*BLACK_WINS.split()[1:])
    desktop.key("ctrl+b", "ctrl+k", "Return", "Return")
    board_with(desktop, 1)
    assert {path for path in unpacked.rglob("*") if path.is_file()} == files  # The main job needs no more.
    exe.quit()
    assert not unpacked.exists()
    assert len(list(windows.glob("应用 数据/Gobang/saves/*.sgf"))) == 1
    binary = (windows / "五子 棋.exe").read_bytes()
    assert "ProductVersion".encode("utf-16-le") in binary and b"UPX0" not in binary[:4096]


def open_the_form(desktop):
    """Its first field takes keys only once it is on the screen."""
    board_with(desktop, 40)
    desktop.key("ctrl+t")
    wait_for(lambda: not any(rgb(LIGHT_WOOD.ink) in row for row in desktop.rows()), "the form")
    time.sleep(1)


def test_text_copied_in_the_exe_outlives_it(exe, desktop):
    other = copy.copy(exe).start()  # Wine's clipboard lasts only while some program runs.
    exe.start()
    open_the_form(desktop)
    desktop.key("M", "e", "i", "shift+Home", "ctrl+c", "Escape")
    exe.quit()
    other.activate()
    open_the_form(desktop)
    desktop.key("ctrl+v", "Return")
    board_with(desktop, 0).click("h8")
    wait_for(lambda: "PB[Mei]" in exe.saves(), "the pasted name")
    other.quit()


def test_keys_typed_ahead_of_several_screens_all_count(program, desktop):
    program.start()
    desktop.xdotool("mousemove", *board_with(desktop, 40).pixel("h8"))
    desktop.xdotool("key", "--delay", 4, "ctrl+k", "Return", "Return", "F1", "Escape", "Return", "Return")
    assert board_with(desktop, 3).stones() == {"h8": "B", "h9": "W", "j10": "B"}
    program.quit()
