"""Double clicks, an input method and a shutdown, with real events. Then what only Windows does."""

import json
import shutil
import socket
import time

import pytest

from gobang.art.theme import LIGHT_WOOD, THEMES, rgb
from tests.helpers import BLACK_WINS, DIST, ROOT
from tools.drive import wine
from tools.drive.desktop import Desktop, board_with, wait_for, windows_path


def send(exe, *arguments):
    script = windows_path(ROOT / "tests" / "e2e" / "send_messages.py")
    wine.python(exe.desktop, script, *arguments, environment=exe.environment)


def double_click(desktop, x, y):
    desktop.xdotool("mousemove", x, y, "click", "--repeat", 2, "--delay", 150, 1)
    time.sleep(0.7)


def lowest_button(desktop, colour):
    """A pixel near the right end of the lowest short stretch of this colour."""
    face = rgb(colour) + b"\xff"
    y, row = [(y, row) for y, row in enumerate(desktop.rows()) if face * 40 in row and face * 400 not in row][-8]
    return row.rindex(face * 10) // 4, y


class TestOnASmallScreen:
    @pytest.fixture
    def desktop(self):
        if not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))):
            pytest.skip("needs Xvfb, xdotool and openbox")
        with Desktop(800, 600) as desktop:
            yield desktop

    def test_a_double_click_does_what_one_click_does(self, program, desktop):
        program.start("play")
        board = board_with(desktop, 0)
        double_click(desktop, *board.pixel("h8"))
        board.click(*BLACK_WINS.split()[1:])
        board_with(desktop, 9)
        time.sleep(0.7)
        desktop.key("Escape")
        time.sleep(0.7)
        double_click(desktop, *lowest_button(desktop, LIGHT_WOOD.accent))  # Play again, and then Hint or Restart.
        board_with(desktop, 0).click("a1")
        wait_for(lambda: ";B[ao]" in program.saves(), "the save")
        assert "hint" not in program.saves()
        double_click(desktop, *lowest_button(desktop, LIGHT_WOOD.control))  # Main menu, and then what lies there.
        assert desktop.windows() == [program.window]
        program.quit()


def test_an_input_method_types_an_address(exe, desktop):
    with socket.create_server(("127.0.0.1", 0)) as other:
        other.settimeout(30)
        exe.environment["GOBANG_LISTEN"] = "127.0.0.1:0"
        exe.start()
        board_with(desktop, 40)
        desktop.key("ctrl+t")
        time.sleep(1)
        send(exe, "type", "py.qrs-(棋)")
        desktop.key("Return")
        board_with(desktop, 0)
        send(exe, "type", "psy")  # No help, no other language and no menu: S moves the cursor.
        desktop.key("space")
        wait_for(lambda: ";B[hi]" in exe.saves(), "the move")
        assert "PB[py.qrs-(棋)]" in exe.saves()
        desktop.key("ctrl+i")
        time.sleep(1)
        send(exe, "type", f"127.0.0.1:{other.getsockname()[1]}")
        desktop.key("Return")
        with other.accept()[0] as connection:
            assert json.loads(connection.makefile(encoding="utf-8").readline())["type"] == "hello"
    exe.quit()


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_edits_outlive_a_signal(source, desktop, ending):
    source.start()
    board_with(desktop, 40)
    desktop.key("ctrl+F2")
    board_with(desktop, 0).click("h8", "a1")
    board_with(desktop, 2)
    if ending == "kill":
        wait_for(lambda: any("ao" in path.read_text() for path in source.data.glob("drafts/*.sgf")), "the draft")
    getattr(source.process, ending)()
    source.process.wait(20)
    source.start()
    desktop.key("Return", "End")
    assert board_with(desktop, 2).stones() == {"h8": "B", "a1": "W"}


def test_a_shutdown_of_windows_finds_everything_on_disk(exe, desktop):
    exe.start()
    board_with(desktop, 40)
    desktop.key("ctrl+F2")
    board_with(desktop, 0).click("h8")
    board_with(desktop, 1)
    send(exe, "shutdown")
    exe.kill()
    assert ";B[hh]" in next(exe.data.glob("drafts/*.sgf")).read_text()
    assert json.loads((exe.data / "settings.json").read_text())["window"]


def test_a_maximised_window_keeps_its_menu_bar(source, desktop):
    def top_of_the_table(theme):
        table = (rgb(theme.table) + b"\xff") * 100
        return wait_for(lambda: next((y for y, row in enumerate(desktop.rows()) if table in row), 0), "the table")

    source.data.mkdir()
    (source.data / "settings.json").write_text(json.dumps({"version": 1, "maximised": True}))
    source.start()
    board_with(desktop, 40)
    top = top_of_the_table(LIGHT_WOOD)
    desktop.key("F7")
    time.sleep(1)
    assert top_of_the_table(THEMES["dark"]) == top


@pytest.mark.parametrize("name", ["pbrain-Gobang64.exe", "engine.exe"])
def test_under_the_name_of_an_engine_the_exe_is_one(exe, tmp_path, name):
    exe.command = ["wine", str(shutil.copy(exe.command[1], tmp_path / name))]
    assert exe.run(input=b"START 15\r\nEND\r\n").stdout.strip() == b"OK"


def test_without_any_compiled_module_the_advice_still_appears(exe, desktop, windows, tmp_path):
    copy = shutil.copytree(DIST / "unpacked", tmp_path / "old Windows", ignore=shutil.ignore_patterns("*.pyd"))
    desktop.start(["wine", "start", "/unix", copy / "Gobang.exe"], exe.environment)
    wait_for(lambda: desktop.xdotool("search", "--name", "Gobang.txt"), "Notepad", 60)
    assert (windows / "临时 文件" / "Gobang.txt").read_text(encoding="utf-8").count("KB3063858") == 2


def test_a_second_double_click_during_the_start_does_no_harm(source, desktop):
    source.start("play")
    board_with(desktop, 0).click("h8", "h9")
    board_with(desktop, 2)
    source.quit()
    before = source.saves()
    processes = [desktop.start(source.command, source.environment) for _ in range(2)]
    wait_for(lambda: len(desktop.windows()) == 2, "both windows")
    for source.window in desktop.windows():
        board_with(source.activate().desktop, 2)
        desktop.key("Return", "ctrl+q")
    assert [process.wait(30) for process in processes] == [0, 0]
    assert (source.saves(), (source.data / "errors.log").exists()) == (before, False)
