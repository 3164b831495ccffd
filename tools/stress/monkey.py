"""Random clicks, keys, commands and resizes in the real window:  python -m tools.stress.monkey [--steps N] [--seed N]

An exception, an error log, a crash or a hang fails the run, which then prints the last steps. The seed fixes the
monkey's choices, but the computer and the clocks run in real time, so two runs can part ways.

It runs only in a scratch folder and a network namespace of its own. Needs Linux, Xvfb, Openbox and iproute2.
"""

from __future__ import annotations

import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tools.drive import sandbox
from tools.drive.desktop import ROOT

LAST_STEPS = 40


def run(scratch: Path, steps: int, seed: int) -> int:
    environment = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    environment.update(HOME=str(scratch), TMPDIR=str(scratch), GOBANG_AUDIO="null", LANGUAGE="en", LC_ALL="C.UTF-8")
    command = [
        sys.executable,
        "-m",
        "tools.stress.monkey_hands",
        sandbox.network(),
        str(scratch),
        str(steps),
        str(seed),
    ]
    process = subprocess.Popen([*sandbox.offline(), *command], cwd=ROOT, env=environment, start_new_session=True)
    try:
        return process.wait()
    finally:
        with suppress(ProcessLookupError):  # Its display, and any other player that it started.
            os.killpg(process.pid, signal.SIGTERM)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not sandbox.allowed(sandbox.offline()):
        sys.exit("The monkey runs only in a network namespace of its own, and none can be made here.")
    if not all(map(shutil.which, ("Xvfb", "openbox"))):
        sys.exit("The monkey needs Xvfb and Openbox.")
    with tempfile.TemporaryDirectory() as scratch:
        journal = Path(scratch, "steps.txt")
        journal.touch()
        if run(Path(scratch), options.steps, options.seed):
            last = journal.read_text(encoding="utf-8").splitlines()[-LAST_STEPS:]
            sys.exit("\n".join([f"Seed {options.seed} failed. The last steps:", *last]))


if __name__ == "__main__":
    main()
