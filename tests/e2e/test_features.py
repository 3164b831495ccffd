import json
import re
import shutil
import socket
import subprocess
import sys
import time

from gobang.art.theme import LIGHT_WOOD, rgb
from gobang.controller.learn.lessons import LESSONS
from gobang.controller.learn.stages import problem, stages
from gobang.model.rules import Rule
from tests.helpers import ROOT
from tools.drive.desktop import board_with, wait_for


def test_the_computer_answers_and_the_window_closes_during_a_search(program, desktop):
    program.start("play", "--computer", "6")
    board_with(desktop, 0).click("h8")
    board_with(desktop, 2).click("c3")
    board_with(desktop, 4).click("m3")
    wait_for(lambda: ";B[mm]" in program.saves(), "the save")
    program.quit()
    assert "GBS[person][computer:6]" in program.saves()


def test_music_plays_from_a_chinese_path_and_a_damaged_file_is_skipped(program, desktop, folder):
    music = folder / "音 乐"
    music.mkdir(parents=True)
    (music / "0 坏.mp3").write_bytes(b"not music")
    for number, track in enumerate(sorted((ROOT / "tests").rglob("*.mp3")), 1):
        shutil.copy(track, music / f"{number} 曲.mp3")
    (folder / "settings.json").write_text(json.dumps({"version": 1, "music": True, "tracks": program.path(music)}))
    program.start("play")
    notice_bar = (rgb(LIGHT_WOOD.accent) + b"\xff") * 600
    wait_for(lambda: any(notice_bar in row for row in desktop.rows()), "the message about the damaged file")
    desktop.key("Escape", "F9", "space")
    board_with(desktop, 1)
    time.sleep(1.5)
    program.quit()
    assert json.loads((folder / "settings.json").read_text(encoding="utf-8"))["music"], "it stopped for want of music"


def test_the_exe_has_the_compiled_engine(exe):
    said = exe.run("engine", input=b"START 15\r\nINFO timeout_turn 200\r\nTURN 7,7\r\nABOUT\r\nEND\r\n").stdout
    assert re.search(rb"^\d+,\d+\s+name=.*build=\"compiled\"", said, re.MULTILINE)


def test_a_network_game_against_the_source_version(program, desktop, tmp_path):
    """The window hosts and is killed in the middle. The terminal joins, and waits for it."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    program.start("play", "--host", address)
    command = [
        sys.executable,
        "-m",
        "gobang",
        "play",
        "--terminal",
        "--join",
        address,
        "--data-dir",
        tmp_path / "other",
    ]
    other = desktop.start(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    other.stdin.write(b"h8\ni8\nj8\nk8\nl8\n")
    other.stdin.flush()
    wait_for(lambda: desktop.key("Return") or time.sleep(1) or program.saves(), "the call to be accepted")
    board_with(desktop, 1).click("h9")
    board_with(desktop, 3)
    wait_for(lambda: ";B[ih]" in program.saves(), "the save")
    program.kill()
    program.start("play", "--continue")
    for stones, point in ((3, "i9"), (5, "j9"), (7, "k9")):
        board = board_with(desktop, stones)
        wait_for(lambda board=board, point=point: board.click(point) or point in board.stones(), "the link", pause=0.3)
    board_with(desktop, 9)
    assert b"You (Black) won." in other.communicate(b"no\n", 20)[0]
    program.quit()
    assert "RE[B+]" in program.saves()


def test_the_exe_reads_every_kind_of_encoding_and_xml(exe, tmp_path):
    game = "(;CA[{}]PB[誠];B[hh])"
    for encoding in ("gb18030", "big5", "shift_jis", "utf-16"):
        (tmp_path / "棋 谱").mkdir(exist_ok=True)
        (tmp_path / "棋 谱" / f"{encoding}.sgf").write_bytes(game.format(encoding).encode(encoding))
    players = '<players><player id="1" name="誠" surname=""/></players>'
    xml = f'<database>{players}<games><game id="1" black="1"><move>h8</move></game></games></database>'
    (tmp_path / "棋 谱" / "all.rif").write_text(xml, encoding="utf-8")
    games = json.loads(exe.run("show", exe.path(tmp_path / "棋 谱"), "--json").stdout)["games"]
    assert [(game["black"], game["moves"]) for game in games] == [("誠", ["h8"])] * 5
    exe.run("convert", exe.path(tmp_path / "棋 谱" / "all.rif"), exe.path(tmp_path / "出.lib"))
    assert json.loads(exe.run("review", exe.path(tmp_path / "出.lib"), "--json").stdout)["moves"][0]["move"] == "h8"


def test_a_lesson_its_puzzles_and_a_review(exe, desktop):
    def solved():
        path = exe.data / "progress" / "guest.json"
        return len(json.loads(path.read_text())["marks"]) if path.exists() else 0

    exe.start()
    board_with(desktop, 40)
    desktop.key("ctrl+F5", "Return")
    for number, task in enumerate(stages(Rule.FREESTYLE)[0].tasks, 1):
        if task in LESSONS:
            board_with(desktop, 9, size=9)  # The demonstration has ended.
            for five in ("g5", "e2"):
                desktop.key("Return")
                board_with(desktop, 8, size=9).click(five)
        else:
            board_with(desktop, len(problem(task).stones)).click(str(problem(task).solution[0].point))
        wait_for(lambda number=number: solved() == number, "the stars")
        desktop.key("Return")
    desktop.key("F7", "F7", "F7", "F7", "ctrl+n")
    board_with(desktop, 0).click(*["h8", "h9", "i8", "i10", "j8", "a1", "o15", "a3", "k8", "l8", "g8"])
    wait_for(lambda: "RE[B+]" in exe.saves(), "the result")
    time.sleep(0.5)
    desktop.key("Escape", "ctrl+a")
    wait_for((exe.data / "puzzles.json").exists, "the missed win", 60)
    assert json.loads((exe.data / "puzzles.json").read_text())["own"]
    desktop.key("ctrl+F2", "Escape")
    exe.quit()
