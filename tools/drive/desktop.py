"""A virtual X11 desktop, and a program on it that is driven from outside as a user would drive it."""

from __future__ import annotations

import mmap
import os
import shutil
import struct
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, Sequence, TypeVar

from gobang.art import png
from gobang.art.theme import LIGHT_WOOD, rgb
from gobang.model.board import Point

T = TypeVar("T")
ROOT = Path(__file__).resolve().parents[2]
WINE = {
    "WINEPREFIX": str(ROOT / "build" / "wine" / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # The last would put shortcuts in the real menus.
    "LC_ALL": "C.UTF-8",
}


def wait_for(condition: Callable[[], T], what: str, patience: float = 20.0, pause: float = 0.02) -> T:
    deadline = time.monotonic() + patience
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {patience:.0f} s for {what}")
        time.sleep(pause)
    return result


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Desktop:
    """A virtual screen (Xvfb, with Openbox if `managed`) on which to start programs, click, type and look."""

    def __init__(self, width: int = 1280, height: int = 900, dpi: int = 96, managed: bool = True) -> None:
        self.width, self.height = width, height
        # The screen is a file. On a busy disk it would stall the display, and a stalled key would repeat.
        self._folder = tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None)
        read, write = os.pipe()
        options = (
            f"-screen 0 {width}x{height}x24 -dpi {dpi} -displayfd {write} -nolisten tcp -r -noreset -nocursor -fbdir"
        )
        command = ["Xvfb", *options.split(), self._folder.name]
        self._processes = [subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)]
        os.close(write)
        with os.fdopen(read) as pipe:
            self.display = ":" + pipe.readline().strip()
        with Path(self._folder.name, "Xvfb_screen0").open("rb") as file:
            self._screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.environment = {**os.environ, "DISPLAY": self.display}
        if managed and shutil.which("openbox"):
            ready = Path(self._folder.name, "ready")
            self.start(["openbox", "--startup", f"touch {ready}"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            wait_for(ready.exists, "the window manager")

    def __enter__(self) -> Desktop:
        return self

    def __exit__(self, *exception: object) -> None:
        for process in reversed(self._processes):
            process.terminate()
            process.wait()
        self._folder.cleanup()

    def start(self, command: Sequence[object], env: dict[str, str] | None = None, **options) -> subprocess.Popen:
        if "wine" in command:  # The Windows Python dies at start if a standard stream is a Linux file.
            options = {**dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE), **options}
        process = subprocess.Popen(list(map(str, command)), env={**self.environment, **(env or {})}, **options)
        self._processes.append(process)
        return process

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def key(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 40, *keys)

    def type(self, text: str) -> None:
        self.xdotool("type", "--delay", 40, text)

    def click(self, x: int, y: int, times: int = 1) -> None:
        self.xdotool("mousemove", x, y, "click", "--repeat", times, "--delay", 40, 1)

    def windows(self) -> list[str]:
        return self.xdotool("search", "--onlyvisible", "--class", r"gobang|\.exe").split()

    def rows(self) -> list[bytes]:
        """The screen, as rows of RGBA."""
        dump = self._screen[:]
        header = struct.unpack(">25I", dump[:100])
        pixels, stride = bytearray(dump[header[0] + 12 * header[19] :]), header[12]
        pixels[0::4], pixels[2::4], pixels[3::4] = pixels[2::4], pixels[0::4], b"\xff" * (len(pixels) // 4)
        return [bytes(pixels[y * stride : y * stride + 4 * self.width]) for y in range(self.height)]

    def shows(self, colour: str, least: int = 100) -> bool:
        """Whether the screen has a row with so many pixels of this colour. Quick enough to time a start with."""
        pixel, stride = bytes.fromhex(colour[1:])[::-1], 4 * self.width
        ends = range(len(self._screen), len(self._screen) - stride * self.height, -stride * 7)
        return any(self._screen[end - stride : end].count(pixel) >= least for end in ends)

    def screenshot(self, path: Path | str) -> None:
        Path(path).write_bytes(png.encode(self.width, self.rows(), level=9))


class SeenBoard:
    """The board as the screen shows it, found by the ink of its grid."""

    def __init__(self, desktop: Desktop, size: int = 15) -> None:
        self._desktop, self._size = desktop, size
        ink = rgb(LIGHT_WOOD.ink) + b"\xff"

        def find() -> tuple[int, int, int] | None:
            rows = desktop.rows()
            inked = [row.count(ink) for row in rows]
            least = max(3 * size + 40, max(inked) // 4)  # A row through the letters has ink too.
            lines = [y for y, count in enumerate(inked) if count > least]
            if not lines:
                return None
            top, height = lines[0], lines[-1] - lines[0]
            length = max(12, height // 50)  # No stroke of a letter is so long.
            ruled = [rows[y] for y in lines if ink * length in rows[y]]
            left = min((row.find(ink * length) // 4 for row in ruled), default=0)
            right = max((row.rfind(ink * length) // 4 + length - 1 for row in ruled), default=0)
            is_whole = height > size and abs(right - left - height) < 3  # not half painted
            return (left + 1, top + 1, height // (size - 1)) if is_whole else None

        def settled() -> tuple[int, int, int] | None:
            first = find()
            time.sleep(0.1)
            return first if first == find() else None

        *self._corner, self._cell = wait_for(settled, "a board")

    def pixel(self, name: str) -> tuple[int, int]:
        x, y = Point.parse(name)
        return round(self._corner[0] + x * self._cell), round(self._corner[1] + (self._size - 1 - y) * self._cell)

    def click(self, *names: str) -> None:
        for name in names:
            self._desktop.click(*self.pixel(name))

    def stones(self) -> dict[str, str]:
        """B or W for each point that shows a stone."""
        rows, found = self._desktop.rows(), {}
        for name in (str(Point(x, y)) for x in range(self._size) for y in range(self._size)):
            x, y = (round(at + self._cell * 0.17) for at in self.pixel(name))
            red, _, blue, _ = rows[y][4 * x : 4 * x + 4]
            if abs(red - blue) < 20 and not self._is_covered(rows[y]):
                found[name] = "B" if red < 128 else "W"
        return found

    def _is_covered(self, row: bytes) -> bool:
        """By a headline, or by Continue."""
        left = 4 * self._corner[0]
        return any(
            row[left : left + 4 * self._cell * (self._size - 1)].count(rgb(colour)) > self._cell
            for colour in (LIGHT_WOOD.table, LIGHT_WOOD.panel, LIGHT_WOOD.control)
        )


def board_with(desktop: Desktop, count: int, size: int = 15) -> SeenBoard:
    """The board on the screen, once it shows this many stones."""

    def find() -> SeenBoard | None:
        board = SeenBoard(desktop, size)
        if len(board.stones()) != count:
            return None
        again = SeenBoard(desktop, size)  # Another screen may have come between measuring and counting.
        return board if (again.pixel("a1"), again.pixel("b2")) == (board.pixel("a1"), board.pixel("b2")) else None

    return wait_for(find, f"{count} stones")
