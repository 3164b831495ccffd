"""Run by the Windows Python under Wine, to tell the game's window what Windows would:  type TEXT | shutdown"""

import ctypes
import sys
import time

WM_QUERYENDSESSION, WM_UNICHAR = 0x11, 0x109


def main(verb, text=""):
    user32 = ctypes.windll.user32
    frame = user32.FindWindowW("TkTopLevel", "Gobang")
    assert frame
    if verb == "shutdown":
        assert user32.SendMessageW(frame, WM_QUERYENDSESSION, 0, 0)
    content = user32.FindWindowExW(frame, None, "TkChild", None)
    for char in text:  # Tk treats this message as it does an input method's.
        user32.PostMessageW(content, WM_UNICHAR, ord(char), 0)
        time.sleep(0.03)


if __name__ == "__main__":
    main(*sys.argv[1:])
