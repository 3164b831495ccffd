"""The terminal game as a real process, played through its pipes."""

from __future__ import annotations

import re
import subprocess
import sys
import threading
from pathlib import Path
from typing import Sequence

from tools.drive.desktop import ROOT, wait_for


class PipedGame:
    """Starts a terminal game, types moves into it and collects what it prints."""

    def __init__(self, folder: Path, *options: str, prefix: Sequence[str] = ()) -> None:
        """`prefix` is a command to run it under."""
        arguments = ["play", "--terminal", "--lang", "en", "--data-dir", str(folder), *options]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "bufsize": 0}
        self.process = subprocess.Popen([*prefix, sys.executable, "-m", "gobang", *arguments], cwd=ROOT, **pipes)
        self._said = b""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> PipedGame:
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()
        self.process.stdin.close()
        self.process.stdout.close()

    @property
    def said(self) -> str:
        return self._said.decode(errors="replace")

    def moves_shown(self) -> int:
        return max(map(int, re.findall(r"^(\d+)\. .*: [a-z]\d+\r?$", self.said, re.MULTILINE)), default=0)

    def wait_for_move(self, number: int) -> None:
        try:
            wait_for(lambda: " > " in self.said and self.moves_shown() >= number, f"move {number}", pause=0.001)
        except TimeoutError as error:
            raise TimeoutError(f"{error}, after:\n{self.said[-2000:]}") from None

    def prompts(self) -> int:
        return self.said.count(" > ")

    def wait_for_prompt(self, number: int) -> None:
        wait_for(lambda: self.prompts() >= number, f"prompt {number}", pause=0.001)

    def type(self, line: str) -> None:
        self.process.stdin.write(f"{line}\n".encode())

    def play(self, point: object, number: int) -> None:
        self.type(str(point))
        self.wait_for_move(number)

    def finish(self) -> int:
        """End its input, and return its exit status."""
        self.process.stdin.close()
        self._reader.join(60)
        return self.process.wait(10)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._reader.join()

    def _read(self) -> None:
        while chunk := self.process.stdout.read(65536):
            self._said += chunk
