"""Click to stone and Enter to the next move, on X11, on a slow PC and under Wine:  python -m tools.bench.latency

The slow PC is the same process, stopped for four fifths of every 5 ms. The display is not slowed.
Needs Linux and Xvfb, and for Wine the toolchain that installer/build_wine.sh leaves in build/wine.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time

from tools.drive import wine
from tools.drive.desktop import ROOT, Desktop

RUN, STOP = 0.001, 0.004  # seconds


def throttle(process: subprocess.Popen) -> float:
    """Holds a process to a fifth of one core until it ends. Returns the share of the time that it could run."""
    os.sched_setaffinity(process.pid, {min(os.sched_getaffinity(0))})
    began, running = time.perf_counter(), 0.0
    try:
        while process.poll() is None:
            resumed = time.perf_counter()
            process.send_signal(signal.SIGCONT)
            time.sleep(RUN)
            process.send_signal(signal.SIGSTOP)
            turn = time.perf_counter() - resumed
            running += turn
            time.sleep(turn * STOP / RUN)
    finally:
        process.send_signal(signal.SIGCONT)
    return running / (time.perf_counter() - began)


def heading(text: str) -> None:
    print(f"\n{text:46}{'Gobang':>8}{'bare Tk':>10}", flush=True)


def main() -> None:
    with Desktop(managed=False) as desktop:
        desktop.environment["GOBANG_AUDIO"] = "null"
        command = [sys.executable, "-m", "tools.bench.latency_probe"]
        heading("X11")
        subprocess.run(command, env=desktop.environment, cwd=ROOT, check=True)

        heading("X11, a fifth of one core")
        process = desktop.start(command, cwd=ROOT)
        print(f"it could run {throttle(process):.0%} of the time")
        if process.returncode:
            sys.exit(process.returncode)

        if not wine.PYTHON.exists():
            sys.exit("For the figures under Wine, run installer/build_wine.sh first.")
        heading("Wine")
        with wine.running(desktop):
            print(wine.python(desktop, "-m", "tools.bench.latency_probe"), end="")


if __name__ == "__main__":
    main()
