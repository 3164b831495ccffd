"""What every reader works with: the limits, and a text that knows its lines and reports progress."""

from __future__ import annotations

from typing import Callable, Iterator, Match, Pattern

MAX_GAMES = 500_000
MAX_DEPTH = 100_000  # nodes in one line of play
MAX_NODES = 1_000_000  # in one SGF game, with its setup stones
MAX_VALUES = 3 * MAX_NODES  # of the properties in one SGF game
MAX_BYTES = 128 * 2**20  # in a file, or in a folder's files together
PADDING = "\0\x1a \t\r\n"  # what editors and file transfers leave at the end of a file

Progress = Callable[[float], None]  # is given the share that is done, and may raise to cancel

_REPORT_EVERY = 2**16


def unheard(share: float) -> None:
    """The `Progress` of a caller who does not follow it."""


class Source:
    """A text that is being read, which knows its lines and reports how far the reader has come."""

    def __init__(self, text: str, progress: Progress | None = None) -> None:
        self.text = text
        self._progress = progress
        self._next_report = 0
        self._counted, self._line = 0, 1

    def line(self, position: int) -> int:
        """Counts from the position last asked for, so that a file full of faults still reads in linear time."""
        self._line += self.text.count("\n", self._counted, position) - self.text.count("\n", position, self._counted)
        self._counted = position
        return self._line

    def reached(self, position: int) -> None:
        if self._progress and position >= self._next_report:
            self._next_report = position + _REPORT_EVERY
            self._progress(min(1, position / (len(self.text) or 1)))

    def still_working(self) -> None:
        """Report progress during the work after the last line, so that it too can be cancelled."""
        if self._progress:
            self._progress(1)

    def lines(self, start: int = 0, end: int | None = None) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, stripped, each after its number."""
        end = len(self.text) if end is None else end
        number = self.line(start)
        while start < end:
            self.reached(start)
            line_end = self.text.find("\n", min(start + _REPORT_EVERY, end), end)
            stop = end if line_end < 0 else line_end + 1
            lines = self.text[start:stop].split("\n")
            for offset, line in enumerate(lines):
                if line := line.strip(PADDING + "\ufeff\xa0\u3000"):
                    yield number + offset, line
            start, number = stop, number + len(lines) - 1

    def sections(self, heading: Pattern[str]) -> Iterator[tuple[Match[str], int]]:
        """Each match of `heading`, and where the text under it ends."""
        found = heading.search(self.text)
        while found:
            self.reached(found.start())
            following = heading.search(self.text, found.end())
            yield found, following.start() if following else len(self.text)
            found = following
