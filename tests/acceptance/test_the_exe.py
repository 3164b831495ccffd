"""The main job in the release files, driven from outside. It runs on Windows, and on the Windows Python under Wine.

GOBANG_RELEASE names dist/release. The screenshots go to dist/screenshots.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gobang.art.theme import LIGHT_WOOD, rgb
from tests.helpers import BLACK_WINS
from tools.drive.desktop import board_with, wait_for

if sys.platform != "win32":
    pytest.skip("needs a Windows Python: python -m tools.test_wine tests/acceptance", allow_module_level=True)
if not os.environ.get("GOBANG_RELEASE"):
    pytest.skip("GOBANG_RELEASE does not name the release files", allow_module_level=True)

import winreg

from tools.drive.windows_window import WindowsWindow

RELEASE = Path(os.environ["GOBANG_RELEASE"])
MOVES = BLACK_WINS.split()


def is_installed():
    try:
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Gobang").Close()
    except FileNotFoundError:
        return False
    return True


@pytest.fixture
def one_file(tmp_path):
    (tmp_path / "我的 游戏").mkdir()
    (exe,) = (path for path in RELEASE.glob("Gobang*.exe") if "setup" not in path.name)
    return Path(shutil.copy(exe, tmp_path / "我的 游戏"))


@pytest.fixture
def installed(tmp_path):
    if is_installed():
        pytest.skip("Gobang is installed on this PC, and the setup program would move it")
    (setup,), folder = RELEASE.glob("*-setup*.exe"), tmp_path / "我的 游戏"
    subprocess.run(f'"{setup}" /S /NODESKTOP /D={folder}', check=True)  # NSIS takes /D= without quotes.
    assert is_installed()
    yield folder / "Gobang.exe"
    subprocess.run([folder / "Uninstall.exe", "/S"], check=True)
    wait_for(lambda: not is_installed() and not folder.exists(), "the uninstaller", 60)


def click_the_lit_button(window):
    """It is the lowest stretch of the accent colour that is no ring, and is found where it has no text."""
    rows = window.rows()
    face = (rgb(LIGHT_WOOD.accent) + b"\xff") * (len(rows) // 8)  # No icon is so wide.
    y = max(y for y, row in enumerate(rows) if face in row and face in rows[y - 6])
    window.click(rows[y - 6].rindex(face) // 4 + 30, y - 10)


@pytest.mark.parametrize("form", ["one_file", "installed"])
def test_two_players_a_take_back_the_leaderboard_and_a_classic(request, folder, form):
    exe, screenshots = request.getfixturevalue(form), RELEASE.parent / "screenshots"
    screenshots.mkdir(exist_ok=True)

    def keep(name):
        window.screenshot(screenshots / f"{form}-{name}.png")

    def saves():
        return "".join(path.read_text(encoding="utf-8") for path in folder.glob("saves/*.sgf"))

    with WindowsWindow(exe, screenshots / f"{form}-failed.png") as window:
        board_with(window, 40)
        keep("1-menu")
        click_the_lit_button(window)
        board = board_with(window, 0)
        time.sleep(0.6)  # Or the first stone could pass for the second half of a double click.
        board.click(*MOVES[:3], "a1")
        board_with(window, 4)
        window.key("Ctrl+Z")
        time.sleep(0.6)
        keep("2-take-back")
        window.key("Enter")
        board_with(window, 3).click(*MOVES[3:])
        wait_for(lambda: board.stones() == dict(zip(MOVES, "BWBWBWBWB")), "the five, with no confetti over it")
        time.sleep(1)
        keep("3-won")
        window.key("7", "7", "Enter")  # An input method passes digits on as they are.
        time.sleep(0.5)
        window.key("Ctrl+Q")
        assert window.exit_status() == 0
    assert "PB[77]" in saves() and "GBM[regret]" in saves()

    with WindowsWindow(exe, screenshots / f"{form}-failed.png") as window:
        board_with(window, 40)
        window.key("4")
        time.sleep(1)
        keep("4-leaderboard")
        window.key("Enter", "End")  # The leaderboard's first entry is replayed.
        board = board_with(window, 9)
        wait_for(lambda: set(board.stones()) == set(MOVES), "the nine stones, with no confetti over them")
        window.key("Ctrl+K", "Enter")
        board_with(window, 0)
        window.key("Enter", "Enter", "Enter")
        assert board_with(window, 3).stones() == {"h8": "B", "h9": "W", "j10": "B"}
        keep("5-classic")
        window.key("Ctrl+Q")
        assert window.exit_status() == 0
    assert [entry["name"] for entry in json.loads((folder / "leaderboard.json").read_bytes())["entries"]] == ["77"]
    assert not (folder / "errors.log").exists()

    said = subprocess.run([exe, "engine"], input=b"ABOUT\r\nEND\r\n", capture_output=True, check=True).stdout
    assert b'build="compiled"' in said
