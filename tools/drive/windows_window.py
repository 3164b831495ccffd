"""A program's window on Windows, worked from outside by Windows' own input calls. Under Wine the same calls work.

It has the `rows`, `click` and `screenshot` of a `Desktop`, so `SeenBoard` reads and clicks its board.
"""

from __future__ import annotations

import ctypes
import os
import struct
import time
from ctypes import wintypes
from pathlib import Path

from gobang.art import png
from tools.drive.desktop import wait_for

user32, gdi32, kernel32 = (ctypes.WinDLL(name) for name in ("user32", "gdi32", "kernel32"))
for function in (user32.FindWindowExW, user32.GetForegroundWindow, user32.GetDC, kernel32.OpenProcess):
    function.restype = wintypes.HANDLE
gdi32.CreateCompatibleDC.restype = gdi32.CreateDIBSection.restype = wintypes.HANDLE
user32.SetProcessDPIAware()  # Otherwise a scaled screen would give it other coordinates than the game.

_LEFT_DOWN, _LEFT_UP, _KEY_UP = 0x2, 0x4, 0x2
_EXTENDED_KEY, _SOURCE_COPY, _WAIT_QUERY_AND_END = 0x1, 0xCC0020, 0x100401
_KEYS = {"Ctrl": 0x11, "Enter": 0x0D, "Esc": 0x1B, "End": 0x23}
_PAUSE = 0.05  # seconds between two events


def _tk_windows() -> set[int]:
    windows, window = set(), None
    while window := user32.FindWindowExW(None, wintypes.HANDLE(window), "TkTopLevel", None):
        if user32.IsWindowVisible(wintypes.HANDLE(window)):
            windows.add(window)
    return windows


class WindowsWindow:
    """Starts a program as a double click does, and stands for its window. Pixels count from that window's inside."""

    def __init__(self, program: Path, on_failure: Path) -> None:
        """`on_failure` is where a screenshot goes if the block that uses the window raises."""
        self._on_failure = on_failure
        user32.SetCursorPos(0, 0)  # A button under the pointer has another colour.
        before = _tk_windows()
        os.startfile(program)
        self._window = wintypes.HANDLE(wait_for(lambda: _tk_windows() - before, "the window", 120).pop())
        process_id = wintypes.DWORD()
        user32.GetWindowThreadProcessId(self._window, ctypes.byref(process_id))
        self._process = wintypes.HANDLE(kernel32.OpenProcess(_WAIT_QUERY_AND_END, False, process_id))
        wait_for(self._come_to_the_front, "the window to come to the front", pause=0.2)

    def __enter__(self) -> WindowsWindow:
        return self

    def __exit__(self, failure: type | None, *details: object) -> None:
        if failure and user32.IsWindow(self._window):
            self.screenshot(self._on_failure)
        kernel32.TerminateProcess(self._process, 1)  # It has ended already, unless the test has failed.
        kernel32.CloseHandle(self._process)

    def exit_status(self) -> int:
        wait_for(lambda: kernel32.WaitForSingleObject(self._process, 0) == 0, "the program to end", 60)
        status = wintypes.DWORD()
        kernel32.GetExitCodeProcess(self._process, ctypes.byref(status))
        return status.value

    def click(self, x: int, y: int) -> None:
        left, top, _width, _height = self._inside()
        user32.SetCursorPos(left + x, top + y)
        for event in (_LEFT_DOWN, _LEFT_UP):
            time.sleep(_PAUSE)
            user32.mouse_event(event, 0, 0, 0, None)

    def key(self, *keys: str) -> None:
        """Each is a name such as `Enter`, `4` or `Ctrl+K`."""
        for key in keys:
            codes = [_KEYS.get(name) or ord(name) for name in key.split("+")]
            for code, up in [*((code, 0) for code in codes), *((code, _KEY_UP) for code in reversed(codes))]:
                extended = _EXTENDED_KEY if code == _KEYS["End"] else 0
                user32.keybd_event(code, user32.MapVirtualKeyW(code, 0), up | extended, None)
                time.sleep(_PAUSE)

    def rows(self) -> list[bytes]:
        """What the screen shows of the window, as rows of RGBA."""
        left, top, width, height = self._inside()
        screen = wintypes.HANDLE(user32.GetDC(None))
        memory, bits = wintypes.HANDLE(gdi32.CreateCompatibleDC(screen)), ctypes.c_void_p()
        header = struct.pack("<IiiHH24x", 40, width, -height, 1, 32)  # BITMAPINFOHEADER: top-down, 32 bits a pixel
        bitmap = wintypes.HANDLE(gdi32.CreateDIBSection(screen, header, 0, ctypes.byref(bits), None, 0))
        gdi32.SelectObject(memory, bitmap)
        gdi32.BitBlt(memory, 0, 0, width, height, screen, left, top, _SOURCE_COPY)
        gdi32.GdiFlush()
        pixels = bytearray(ctypes.string_at(bits, 4 * width * height))
        gdi32.DeleteDC(memory)
        gdi32.DeleteObject(bitmap)
        user32.ReleaseDC(None, screen)
        pixels[0::4], pixels[2::4], pixels[3::4] = pixels[2::4], pixels[0::4], b"\xff" * (width * height)
        return [bytes(pixels[4 * width * y : 4 * width * (y + 1)]) for y in range(height)]

    def screenshot(self, path: Path) -> None:
        rows = self.rows()
        path.write_bytes(png.encode(len(rows[0]) // 4, rows, level=9))

    def _inside(self) -> tuple[int, int, int, int]:
        corner, size = wintypes.POINT(), wintypes.RECT()
        user32.ClientToScreen(self._window, ctypes.byref(corner))
        user32.GetClientRect(self._window, ctypes.byref(size))
        return corner.x, corner.y, size.right, size.bottom

    def _come_to_the_front(self) -> bool:
        if user32.GetForegroundWindow() == self._window.value:
            return True
        self.key("Ctrl")  # Windows lets only the program that sent the last input change the front window.
        user32.SetForegroundWindow(self._window)
        return False
