"""The tests on the Windows Python under Wine:  python -m tools.test_wine [pytest's arguments]

Run installer/build_wine.sh first: it leaves that Python, and the engine that it compiled. Needs uv and Xvfb.
"""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from pathlib import Path

from tools.drive import wine
from tools.drive.desktop import ROOT, Desktop, windows_path

PACKAGES = ROOT / "build" / "wine" / "test-packages"  # They stay apart from those that the .exe is built from.
TEST_TOOLS = ["pytest", "pytest-timeout", "pytest-xdist", "hypothesis", "babel", "pefile"]


def main() -> int:
    if not wine.PYTHON.exists():
        sys.exit("Run installer/build_wine.sh first.")
    for_windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.8", "--only-binary", ":all:"]
    subprocess.run(["uv", "pip", "install", "-q", *for_windows, "--target", PACKAGES, *TEST_TOOLS], check=True)
    environment = {
        "PYTHONPATH": windows_path(PACKAGES),
        "GOBANG_ENGINE": windows_path(ROOT / "build" / "exe-engine"),
        "GOBANG_RELEASE": windows_path(ROOT / "dist" / "release"),
    }
    if os.environ.get("GOBANG_CORPUS"):
        environment["GOBANG_CORPUS"] = windows_path(Path(os.environ["GOBANG_CORPUS"]).resolve())
    with Desktop(3840, 2160, managed=False) as desktop, wine.running(desktop):
        pytest = wine.start_python(
            desktop, "-m", "pytest", *sys.argv[1:], environment=environment, stderr=subprocess.STDOUT
        )
        pytest.stdin.close()
        # A process that a failed test leaves behind holds the pipe open, until Wine is shut down.
        copier = threading.Thread(target=sys.stdout.writelines, args=[pytest.stdout])
        copier.start()
        status = pytest.wait()
    copier.join()
    return status


if __name__ == "__main__":
    sys.exit(main())
