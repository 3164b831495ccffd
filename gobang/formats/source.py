"""What every reader works with: the limits on input, and a text that numbers its lines and reports progress."""

from __future__ import annotations

from typing import Callable, Iterator, Match, Pattern

MAX_GAMES = 500_000
MAX_DEPTH = 100_000  # The most nodes in one line of play.
MAX_NODES = 1_000_000  # The most nodes in one SGF game, and also the most setup stones.
MAX_VALUES = 3 * MAX_NODES  # The most property values in one SGF game.
MAX_BYTES = 128 * 2**20  # The most bytes in a file, or in a folder's game files together.
PADDING = "\0\x1a \t\r\n"  # The characters that editors and file transfers leave at the end of a file.

Progress = Callable[[float], None]  # A callback that is given the share done, from 0 to 1. It may raise to cancel.

_REPORT_EVERY = 2**16  # The characters that are read between two reports of progress.


def ignore_progress(share: float) -> None:
    """Ignore a report of progress. This is the `Progress` for a caller that shows none."""


class Source:
    """A text that is being read, which knows its lines and reports how far the reader has come."""

    def __init__(self, text: str, progress: Progress | None = None) -> None:
        self.text = text
        self._progress = progress
        self._next_report = 0
        self._counted = 0  # The position that `line` was last asked for.
        self._line = 1  # The number of the line at that position.

    def line(self, position: int) -> int:
        """Return the number of the line that holds the character at `position`.

        Counting starts from the position last asked for, so that a file full of faults still reads in linear time.
        """
        if position >= self._counted:
            self._line += self.text.count("\n", self._counted, position)
        else:
            self._line -= self.text.count("\n", position, self._counted)
        self._counted = position
        return self._line

    def reached(self, position: int) -> None:
        """Report that reading has reached `position`, unless the last report was only a little before it."""
        if self._progress and position >= self._next_report:
            self._next_report = position + _REPORT_EVERY
            self._progress(min(1, position / (len(self.text) or 1)))

    def still_working(self) -> None:
        """Report progress during the work after the last line, so that it too can be cancelled."""
        if self._progress:
            self._progress(1)

    def lines(self, start: int = 0, end: int | None = None) -> Iterator[tuple[int, str]]:
        """Yield the number and the stripped text of each line that is not blank, between two positions."""
        end = len(self.text) if end is None else end
        number = self.line(start)
        while start < end:
            self.reached(start)
            line_end = self.text.find("\n", min(start + _REPORT_EVERY, end), end)
            stop = end if line_end < 0 else line_end + 1
            lines = self.text[start:stop].split("\n")
            for offset, line in enumerate(lines):
                stripped = line.strip(PADDING + "\ufeff\xa0\u3000")
                if stripped:
                    yield number + offset, stripped
            start = stop
            number += len(lines) - 1

    def sections(self, heading: Pattern[str]) -> Iterator[tuple[Match[str], int]]:
        """Yield each match of `heading`, with the position of the next match or of the text's end."""
        found = heading.search(self.text)
        while found:
            self.reached(found.start())
            following = heading.search(self.text, found.end())
            yield found, following.start() if following else len(self.text)
            found = following
