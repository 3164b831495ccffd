"""Take the pictures of docs/images from the real window:  python -m tools.generate.screenshots"""

import sys
import tempfile
import time

from tools import compiled
from tools.drive.desktop import ROOT, Desktop, board_with

WAIT = "wait"
PICTURES = {  # name: language, and the keys that lead there
    "replay": ("en", ["3", "Return", *["Return"] * 17]),
    "review": ("en", ["3", *"sakamoto", "Return", "ctrl+a", WAIT, "Next"]),
    "review-zh": ("zh", ["3", *"sakamoto", "Return", "ctrl+a", WAIT, "Next"]),
    "replay-zh": ("zh", ["3", "Return", *["Return"] * 17]),
    "welcome": ("en", []),
    "welcome-zh": ("zh", []),
}


def main() -> None:
    compiled.use()  # The first build takes longer than the wait for a window.
    for name, (language, keys) in PICTURES.items():
        with Desktop(1000, 700, managed=False) as desktop, tempfile.TemporaryDirectory() as folder:
            desktop.start(
                [sys.executable, "-m", "tools.compiled", "--lang", language, "--data-dir", folder],
                {"GOBANG_AUDIO": "null"},
                cwd=ROOT,
            )
            board_with(desktop, 40)
            (window,) = desktop.windows()
            desktop.xdotool("windowmove", window, 0, 0, "windowsize", window, 1000, 700, "mousemove", 999, 699)
            for key in keys:
                if key == WAIT:
                    time.sleep(4)
                else:
                    desktop.key(key)
            time.sleep(1.5)
            desktop.screenshot(ROOT / "docs" / "images" / f"{name}.png")


if __name__ == "__main__":
    main()
