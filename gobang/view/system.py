"""What the window needs from the operating system."""

from __future__ import annotations

import os
import sys
import tkinter as tk
from typing import Callable, Sequence

from gobang import windows
from gobang.controller.errors import ClipboardInUse, NoDisplay
from gobang.resources import ASSETS

_UNICODE_TEXT = 13  # Windows' CF_UNICODETEXT clipboard format.
_BITMAP = 8  # Windows' CF_DIB clipboard format.
_MOVEABLE = 0x2
_GET_HIGH_CONTRAST = 0x42
_HIGH_CONTRAST_ON = 0x1
_WINDOW_COLOUR = 5
_TEXT_COLOUR = 8
_USUAL_DOUBLE_CLICK_MS = 500
_SWITCH_SECONDS = 0.0005
_WINDOWS_SWITCH_SECONDS = 0.001  # Windows would spin on less than 1 ms.


def share_the_interpreter() -> None:
    """Make Python switch threads more often, so that a busy background task does not slow the window.

    The window gives up the interpreter's lock at each Tk call, and by default waits 5 ms to get it back.
    """
    sys.setswitchinterval(_WINDOWS_SWITCH_SECONDS if sys.platform == "win32" else _SWITCH_SECONDS)


def create_root() -> tk.Tk:
    """Create the root window, hidden and with its icon. Raise NoDisplay if Tk cannot start."""
    share_the_interpreter()
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.SetProcessDPIAware()  # Otherwise Windows stretches a blurred picture.
    try:
        with windows.tcl_within_reach():
            root = tk.Tk(className="Gobang")
    except tk.TclError as error:
        raise NoDisplay(str(error)) from error
    root.withdraw()
    if sys.platform == "win32":
        root.tk.call("wm", "iconbitmap", root, "-default", str(ASSETS / "icon.ico"))
    else:
        root.iconphoto(True, tk.PhotoImage(master=root, file=str(ASSETS / "icon.png")))
    return root


def double_click_milliseconds() -> int:
    """Return the longest time between the two presses of a double click. On Windows the user can set it."""
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.user32.GetDoubleClickTime())
    return _USUAL_DOUBLE_CLICK_MS


def high_contrast_colours() -> tuple[str, str] | None:
    """Return the user's background and text colours if Windows is set to high contrast, and otherwise None."""
    if sys.platform == "win32":
        import ctypes

        user32 = ctypes.windll.user32
        size = 2 * ctypes.sizeof(ctypes.c_uint) + ctypes.sizeof(ctypes.c_void_p)
        setting = (ctypes.c_uint * 4)(size)  # A HIGHCONTRAST structure: its size, its flags, and an address.
        if user32.SystemParametersInfoW(_GET_HIGH_CONTRAST, size, setting, 0) and setting[1] & _HIGH_CONTRAST_ON:
            background = user32.GetSysColor(_WINDOW_COLOUR).to_bytes(3, "little").hex()
            text = user32.GetSysColor(_TEXT_COLOUR).to_bytes(3, "little").hex()
            return f"#{background}", f"#{text}"
    return None


def on_termination(root: tk.Tk, handler: Callable[[], None]) -> None:
    """Call `handler` from the event loop when a signal asks the program to end."""
    if sys.platform != "win32":
        import signal

        # Python runs a signal's handler only once Tk has woken up, so the signal is made to write to a pipe.
        readable, writable = os.pipe()
        os.set_blocking(writable, False)
        signal.set_wakeup_fd(writable)
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, lambda number, frame: None)

        def woken(descriptor: object, mask: int) -> None:
            os.read(readable, 1)
            handler()

        root.tk.createfilehandler(readable, tk.READABLE, woken)


def leave_clipboard_behind() -> None:
    """Make Windows keep the text that we copied after the program exits.

    Tk only promises the text to Windows, and hands it over when it is first asked for, so this asks for it.
    """
    if sys.platform == "win32":
        import ctypes

        user32 = ctypes.windll.user32
        process = ctypes.c_ulong()
        user32.GetWindowThreadProcessId(user32.GetClipboardOwner(), ctypes.byref(process))
        if process.value == os.getpid() and user32.OpenClipboard(None):
            user32.GetClipboardData(_UNICODE_TEXT)
            user32.CloseClipboard()


def copy_bitmap(root: tk.Tk, rows: Sequence[bytes]) -> None:
    """Put a picture of RGBA rows on Windows' clipboard, which Tk can do only for text."""
    if sys.platform == "win32":
        import ctypes
        import struct

        pixels = bytearray(b"".join(reversed(rows)))  # A bitmap starts at the bottom, and has blue first.
        pixels[0::4], pixels[2::4] = pixels[2::4], pixels[0::4]
        data = struct.pack("<IiiHH24x", 40, len(rows[0]) // 4, len(rows), 1, 32) + pixels
        user32 = ctypes.windll.user32
        kernel32 = ctypes.WinDLL("kernel32")
        kernel32.GlobalAlloc.restype = kernel32.GlobalLock.restype = ctypes.c_void_p
        if not user32.OpenClipboard(ctypes.c_void_p(root.winfo_id())):
            raise ClipboardInUse
        memory = ctypes.c_void_p(kernel32.GlobalAlloc(_MOVEABLE, ctypes.c_size_t(len(data))))
        ctypes.memmove(kernel32.GlobalLock(memory), data, len(data))
        kernel32.GlobalUnlock(memory)
        user32.EmptyClipboard()
        user32.SetClipboardData(_BITMAP, memory)  # The memory is Windows' own from now on.
        user32.CloseClipboard()


def is_on_screen(root: tk.Tk, x: int, y: int) -> bool:
    if sys.platform == "win32":  # Tk knows only the first monitor.
        import ctypes

        return bool(ctypes.windll.user32.MonitorFromRect((ctypes.c_long * 4)(x, y, x + 1, y + 1), 0))
    return 0 <= x < root.winfo_screenwidth() and 0 <= y < root.winfo_screenheight()


def milliseconds_of(event: tk.Event[tk.Misc]) -> int:
    """Return the time at which an event happened.

    Windows' own time for the message is used there, because Tk's is when it took the event up, which can be later.
    """
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.user32.GetMessageTime())
    return event.time
