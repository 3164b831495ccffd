"""What only the pruned .exe can get wrong: a module or a Tcl file that was left out, or Windows' own dialogs."""

import json
import socket
import time
from operator import ne

from gobang.art.theme import LIGHT_WOOD, THEMES
from tests.helpers import BLACK_WINS, DIST
from tools.drive.desktop import board_with, wait_for


def in_dialog(exe, key, text=""):
    """Opens one of Windows' dialogs, types into it, and presses Enter."""
    desktop = exe.desktop
    desktop.key(key)
    (dialog,) = wait_for(lambda: set(desktop.windows()) - {exe.window}, f"the dialog of {key}")
    time.sleep(0.5)
    if text:
        desktop.key("Home", "shift+End")
        desktop.xdotool("type", "--delay", 8, text)
    desktop.key("Return")
    wait_for(lambda: dialog not in desktop.windows(), "the dialog to close")
    exe.activate()


def settings(exe):
    return json.loads((exe.data / "settings.json").read_text(encoding="utf-8"))


def test_the_menu_bar_opens(exe, desktop):
    exe.start("play")
    board_with(desktop, 0).click("h8")
    board_with(desktop, 1)
    desktop.key("alt+g")
    time.sleep(0.5)
    desktop.key("Return", "Return")  # Wine only selects the menu. These open it, and choose Two players.
    board_with(desktop, 0)
    exe.quit()


def test_a_regret_a_hint_and_files_through_the_dialogs_and_the_clipboard(exe, desktop, tmp_path):
    exe.start("play", "--rule", "renju")
    board_with(desktop, 0).click("h8", "a1")
    desktop.key("ctrl+z", "Return", "ctrl+h")
    board_with(desktop, 1).click(*BLACK_WINS.split()[1:])
    wait_for(lambda: "GBM[hint][regret]" in exe.saves() and "RE[B+]" in exe.saves(), "the result")
    for key, name in (("ctrl+s", "game.psq"), ("ctrl+F12", "board.png"), ("ctrl+F12", "board.svg")):
        in_dialog(exe, key, exe.path(tmp_path / name))
        wait_for((tmp_path / name).exists, name)
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")
    desktop.key("Escape")  # The message on what a .psq file cannot hold.

    in_dialog(exe, "ctrl+o", exe.path(tmp_path / "game.psq"))
    board_with(desktop, 0)
    desktop.key("Return", "Return", "Return", "ctrl+x", "ctrl+v", "End")
    board_with(desktop, 3)
    desktop.key("ctrl+F2", "Down", "space", "ctrl+j", "o", "k", "Escape", "ctrl+e")
    (kept,) = wait_for(lambda: list(exe.data.glob("classics/*.sgf")), "the kept game")
    assert ";W[hi]C[ok]" in kept.read_text()
    in_dialog(exe, "ctrl+F7")
    wait_for(lambda: settings(exe).get("theme") == "custom", "the colour")
    exe.quit()


def test_clocks_swap2_the_finish_guessing_and_the_pages(exe, desktop):
    exe.data.mkdir()
    (exe.data / "settings.json").write_text(json.dumps({"version": 1, "clock": "600+5", "swap2": True}))
    exe.environment["WINEDLLOVERRIDES"] += ";winebrowser.exe="  # No browser starts.
    exe.start()
    board_with(desktop, 40)
    desktop.key("ctrl+u")
    time.sleep(1)
    desktop.key("Return")
    board_with(desktop, 0).click("h8", "i9", "c3")
    wait_for(lambda: "GBO[swap2][3][chosen]" in exe.saves() and "GBT[600+5]" in exe.saves(), "the computer's choice")

    desktop.key("ctrl+k")
    time.sleep(1)
    desktop.type("okabe nakamura 2009")
    desktop.key("Return", "End")
    board_with(desktop, 72)
    desktop.key("ctrl+f", "Return")
    board_with(desktop, 73)
    desktop.key("Escape", "ctrl+g", "y")
    board_with(desktop, 4).click("a1")
    board_with(desktop, 6)

    desktop.key("Escape", "Home", "ctrl+w", "Return", "Return", "Return", "ctrl+r")
    board_with(desktop, 3)
    desktop.key("Escape", "End", "F5", "Escape")

    desktop.key("F1", "F4", "F12", "ctrl+F8", "ctrl+l", "F7")
    wait_for(lambda: desktop.shows(THEMES["dark"].table), "the next background")
    desktop.key("ctrl+F1")
    wait_for((exe.data / "manual.zh.html").exists, "the manual")
    exe.quit()


def test_the_lobby_calls_a_pc_by_its_name(exe, desktop):
    with socket.create_server(("127.0.0.1", 0)) as other:
        other.settimeout(30)
        exe.environment["GOBANG_LISTEN"] = "127.0.0.1:0"
        exe.start()
        board_with(desktop, 40)
        desktop.key("ctrl+i")
        wait_for(lambda: not desktop.shows(LIGHT_WOOD.grain), "the lobby")
        time.sleep(1)
        desktop.type(f"localhost:{other.getsockname()[1]}")
        desktop.key("Return")
        with other.accept()[0] as connection:
            assert json.loads(connection.makefile(encoding="utf-8").readline())["type"] == "hello"
    exe.quit()


def test_the_exe_plays_against_itself_as_an_outside_engine(exe, desktop, tmp_path):
    engine = tmp_path / "pbrain.bat"
    engine.write_text(f'@"{exe.path(DIST / "unpacked" / "Gobang.exe")}" engine\r\n')
    exe.data.mkdir()
    choices = {"version": 1, "white_seat": "engine", "engine": exe.path(engine), "seconds": 1}
    (exe.data / "settings.json").write_text(json.dumps(choices))
    exe.start()
    board_with(desktop, 40)
    desktop.key("ctrl+u")
    time.sleep(1)
    desktop.key("Return")
    board_with(desktop, 0).click("h8")
    board_with(desktop, 2)
    exe.quit()
    assert "GBS[person][engine]" in exe.saves()


def test_the_opening_rules_homework_and_printing(exe, desktop):
    exe.environment["WINEDLLOVERRIDES"] += ";winebrowser.exe="  # No browser starts.
    exe.start("play", "--opening", "soosyrv8")
    board = board_with(desktop, 0)
    desktop.key("Home")
    wait_for(lambda: not desktop.shows(LIGHT_WOOD.grain), "the 26 openings")
    desktop.key("Return")
    board_with(desktop, 3)
    desktop.key("1")
    board.click("i9")
    board_with(desktop, 4)
    desktop.key("2", "2")
    board.click("i8", "i10", "g9", "i8")
    wait_for(lambda: "GBO[soosyrv8][B][2][W][i8][g9]" in exe.saves() and "B[ih]" in exe.saves(), "the fifth move")

    desktop.key("ctrl+F5", "ctrl+d", "Insert")
    wait_for((exe.data / "homework.json").exists, "the homework")
    desktop.key("ctrl+F4", "Down", "Return", "ctrl+p", "y")
    wait_for((exe.data / "print.html").exists, "the worksheet")
    exe.quit()


def test_the_screens_that_no_other_test_opens(exe, desktop, tmp_path):
    """Each step must change the picture, and `quit` finds any error, be it in Python or in one of Tk's scripts."""
    exe.start("play", "--black", "Ann", "--white", "Bo")
    board_with(desktop, 0).click(*BLACK_WINS.split())
    board_with(desktop, 9)
    steps = {
        "review": "ctrl+a",
        "saved games": "ctrl+l",
        "players": "ctrl+F10",
        "a record": "Return",
        "the editor": "F2 Tab ctrl+Left BackSpace shift+End",
        "who is learning": "Escape ctrl+F4 F5",
        "find the move": "ctrl+k Return Next ctrl+h",
        "details": "Escape ctrl+F2 ctrl+d",
        "the analysis": "Escape ctrl+w",
        "the explorer": "Home ctrl+r",
        "music": "ctrl+F8 Down Return",
    }
    for name, keys in steps.items():
        before = desktop.rows()
        for key in keys.split():
            desktop.key(key)
            time.sleep(0.3)
        wait_for(lambda before=before: sum(map(ne, desktop.rows(), before)) > 100, name)
        time.sleep(0.5)
        desktop.screenshot(tmp_path / f"{name}.png")
    desktop.xdotool("click", 5, "click", 4)
    exe.quit()
