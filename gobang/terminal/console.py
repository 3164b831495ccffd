"""Reading and writing lines in the console's encoding, without ever blocking on the keyboard."""

from __future__ import annotations

import threading
from queue import Empty, Queue
from typing import BinaryIO, TextIO

_MAX_LINE = 1000
_MAX_WAITING_LINES = 100
# What is written in place of a character that the console's encoding lacks.
_PLAINER = {"–": "-", "•": ".", "·": "-", "×": "x", "“": '"', "”": '"', "…": "...", "½": ".5"}


class Console:
    """The keyboard and the screen of a terminal."""

    def __init__(self, source: BinaryIO, output: TextIO, encoding: str | None = None) -> None:
        """Start a thread that reads lines from `source`.

        `source` must be unbuffered: Python cannot exit while a thread waits on a buffered stream. `encoding` is the
        encoding of `source`, if that differs from the encoding of `output`.
        """
        self.interactive = source.isatty()
        self._output = output
        self._input_encoding = encoding or output.encoding or "utf-8"
        self._lines: Queue[str | None] = Queue(_MAX_WAITING_LINES)  # None marks the end of input.
        self._at_prompt = False
        threading.Thread(target=self._listen, args=(source,), name="console", daemon=True).start()

    def say(self, text: str) -> None:
        self._write(("\n" if self._at_prompt else "") + text + "\n")
        self._at_prompt = False

    def prompt(self, text: str) -> None:
        self._write(("\n" if self._at_prompt else "") + f"{text} > ")
        self._at_prompt = True

    def read(self, patience: float) -> str | None:
        """Return the next line, or None if none comes in `patience` seconds. Raise EOFError at the end of input."""
        try:
            line = self._lines.get(timeout=patience)
        except Empty:
            return None
        if line is None:
            self._lines.put(None)
            raise EOFError
        if self.interactive:  # A terminal has echoed the line's end.
            self._at_prompt = False
        return line

    def _write(self, text: str) -> None:
        encoding = self._output.encoding or "utf-8"
        text = "".join(char if char.encode(encoding, "ignore") else _PLAINER.get(char, "?") for char in text)
        self._output.write(text)
        self._output.flush()

    def _decoded(self, line: bytes) -> str:
        return line.decode(self._input_encoding, "replace").lstrip("\ufeff").strip()

    def _listen(self, source: BinaryIO) -> None:
        pending = b""
        try:
            while chunk := source.read(_MAX_LINE):
                *lines, pending = (pending + chunk).split(b"\n")
                pending = pending[:_MAX_LINE]
                for line in lines:
                    self._lines.put(self._decoded(line))
            if pending.strip():
                self._lines.put(self._decoded(pending))
        except OSError:
            pass
        self._lines.put(None)
