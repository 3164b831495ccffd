"""Real processes on a virtual desktop. GOBANG_EXE names a built .exe, to run the same tests under Wine."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.helpers import ROOT
from tools.drive.desktop import WINE, Desktop, wait_for, windows_path

EXE = os.environ.get("GOBANG_EXE")


class Program:
    def __init__(self, desktop, command, environment, data, work):
        self.desktop, self.command, self.environment, self.data, self.work = desktop, command, environment, data, work
        self.is_exe = command[0] == "wine"
        self.process = self.window = None
        self.prefix = []  # a command to start it under

    def path(self, path):
        return windows_path(path) if self.is_exe else str(path)

    def start(self, *arguments):
        before = set(self.desktop.windows())
        # Through `start`, the .exe has no standard streams, as after a double click.
        command = ["wine", "start", "/wait", "/unix", self.command[1]] if self.is_exe else self.command
        self.process = self.desktop.start([*self.prefix, *command, *arguments], self.environment, cwd=self.work)
        self.window = wait_for(lambda: set(self.desktop.windows()) - before, "the window", 60).pop()
        return self.activate()

    def activate(self):
        self.desktop.xdotool("windowactivate", "--sync", self.window)
        time.sleep(0.3)
        return self

    def run(self, *arguments, input=b""):
        environment = {**self.desktop.environment, **self.environment}
        command = [*self.command, *arguments]
        return subprocess.run(command, env=environment, cwd=self.work, input=input, capture_output=True, timeout=120)

    def quit(self):
        self.desktop.key("ctrl+q")
        assert self.process.wait(30) == 0
        assert not (self.data / "errors.log").exists(), (self.data / "errors.log").read_text()

    def kill(self):
        if self.is_exe:  # The server of this test's own prefix, with its programs.
            subprocess.run(["wineserver", "-k"], env={**os.environ, **self.environment})
        self.process.kill()
        self.process.wait()
        wait_for(lambda: not self.desktop.windows(), "the window to go")

    def saves(self):
        return "".join(path.read_text(encoding="utf-8") for path in self.data.glob("saves/*.sgf"))


@pytest.fixture
def desktop():
    if not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))):
        pytest.skip("needs Xvfb, xdotool and openbox")
    with Desktop(1024, 768) as desktop:
        yield desktop


@pytest.fixture
def source(desktop, folder, tmp_path):
    return Program(desktop, [sys.executable, "-m", "gobang"], {"PYTHONPATH": str(ROOT)}, folder, tmp_path)


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    """A Windows 7 whose temporary folder and application data lie under Chinese names with spaces."""
    if not EXE:
        pytest.skip("GOBANG_EXE does not name a built .exe")
    home = tmp_path_factory.mktemp("wine") / "李 明"
    environment = {**os.environ, **WINE, "WINEPREFIX": str(home / "prefix"), "DISPLAY": ""}
    (home / "临时 文件").mkdir(parents=True)
    (home / "应用 数据").mkdir()
    shutil.copy(EXE, home / "五子 棋.exe")
    shell = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
    values = [(r"HKCU\Environment", name, "临时 文件") for name in ("TEMP", "TMP")] + [(shell, "AppData", "应用 数据")]
    commands = [
        ["wine", "reg", "add", key, "/f", "/v", name, "/d", windows_path(home / to)] for key, name, to in values
    ]
    for command in [["winecfg", "-v", "win7"], *commands, ["wineserver", "-w"]]:
        subprocess.run(command, env=environment, check=True, capture_output=True)
    yield home
    shutil.rmtree(home / "prefix")


@pytest.fixture
def exe(windows, desktop, folder, tmp_path):
    environment = {**WINE, "WINEPREFIX": str(windows / "prefix"), "GOBANG_DATA_DIR": windows_path(folder)}
    yield Program(desktop, ["wine", str(windows / "五子 棋.exe")], environment, folder, tmp_path)
    for option in ("-k", "-w"):  # This prefix's server holds on to the display, which is about to go.
        subprocess.run(["wineserver", option], env={**os.environ, **environment})


@pytest.fixture(params=["source", "exe"])
def program(request):
    return request.getfixturevalue(request.param)
