"""Another program's engine, spoken to by the Gomocup protocol."""

from __future__ import annotations

import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue
from typing import BinaryIO, NamedTuple, Sequence, cast

from gobang import windows
from gobang.engine.core.engine import Stop, never_stop
from gobang.engine.players.errors import BadMove, CannotStart, Exited, Refused, Silent
from gobang.engine.players.protocol import NO_LIMIT, RULE_NUMBERS, from_text, lines_of, to_text
from gobang.model.board import Colour, Move, Point
from gobang.model.rules import Rule

START_PATIENCE = 20.0
GRACE = 5.0  # seconds beyond twice its time, after which an engine counts as hung
_PAUSE = 0.005  # Some engines drop a command that follows their move at once.


class MatchTime(NamedTuple):
    """An engine's clock in seconds. `total` is 0 if it is filled again for each move."""

    total: float
    left: float


def _milliseconds(seconds: float) -> int:
    return max(0, round(1000 * seconds))


class OutsideEngine:
    """Runs an engine and asks it for moves. Its calls block, and raise an EngineFailed.

    `info` holds more INFO lines, which come after the usual ones.
    """

    def __init__(self, command: Sequence[str], folder: Path | None = None, info: Sequence[str] = ()) -> None:
        self.seconds_taken = 0.0  # by its last move
        self._info = info
        self._known: list[Move] | None = None
        self._size = 0
        self._replies: Queue[str | None] = Queue(100)
        try:
            with windows.own_libraries_hidden():
                self._process = subprocess.Popen(
                    command,
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    cwd=folder,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except OSError as error:
            raise CannotStart(error.strerror or "") from error
        threading.Thread(target=self._listen, name="engine output", daemon=True).start()

    def start(
        self, size: int, rule: Rule, seconds: float, should_stop: Stop = never_stop, clock: MatchTime | None = None
    ) -> None:
        self._size, self._known = size, None
        time.sleep(_PAUSE)
        self._send(f"START {size}")
        while self._reply(time.monotonic() + START_PATIENCE, should_stop).upper() != "OK":
            continue
        total = clock.total if clock else 0
        usual = [
            f"timeout_turn {_milliseconds(seconds)}",
            f"timeout_match {_milliseconds(total)}",
            f"rule {RULE_NUMBERS[rule]}",
        ]
        self._send(*(f"INFO {line}" for line in [*usual, *self._info]))

    def choose(
        self,
        moves: Sequence[Move],
        turn: Colour,
        seconds: float,
        should_stop: Stop = never_stop,
        clock: MatchTime | None = None,
    ) -> Point:
        """The engine must be started anew unless `moves` goes on from its last move."""
        if self.follows(moves):
            request = [f"TURN {to_text(moves[-1].point, self._size)}"]
        elif moves:
            stones = (f"{to_text(point, self._size)},{1 if colour is turn else 2}" for colour, point in moves)
            request = ["BOARD", *stones, "DONE"]
        else:
            request = ["BEGIN"]
        time.sleep(_PAUSE)
        asked = time.monotonic()
        self._send(*self._time_lines(seconds, clock), *request)
        deadline = asked + 2 * seconds + GRACE
        reply = self._reply(deadline, should_stop)
        if reply.upper().startswith("SUGGEST"):
            self._send("PLAY" + reply[7:])
            reply = self._reply(deadline, should_stop)
        self.seconds_taken = time.monotonic() - asked
        point = from_text(reply, self._size)
        if not point or not point.is_on(self._size):
            raise BadMove(reply)
        self._known = [*moves, Move(turn, point)]
        return point

    @property
    def process_id(self) -> int:
        return self._process.pid

    def follows(self, moves: Sequence[Move]) -> bool:
        """Whether `moves` is the game up to the engine's last move, and one more."""
        return self._known == moves[:-1]

    def close(self, patience: float = 0.2) -> None:
        with suppress(Exited):
            self._send("END")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        self._process.kill()
        self._process.wait()
        cast(BinaryIO, self._process.stdin).close()

    def _time_lines(self, seconds: float, clock: MatchTime | None) -> list[str]:
        if not clock:
            return [f"INFO time_left {NO_LIMIT}"]
        return [f"INFO timeout_turn {_milliseconds(seconds)}", f"INFO time_left {_milliseconds(clock.left)}"]

    def _send(self, *lines: str) -> None:
        try:
            cast(BinaryIO, self._process.stdin).write("".join(f"{line}\r\n" for line in lines).encode())
        except (OSError, ValueError) as error:
            raise Exited from error

    def _listen(self) -> None:
        with cast(BinaryIO, self._process.stdout) as output, suppress(Full):
            for line in lines_of(output):
                if line[0] in "0123456789-" or line.upper().startswith(("OK", "ERROR", "UNKNOWN", "SUGGEST")):
                    self._replies.put_nowait(line)
            self._replies.put_nowait(None)

    def _reply(self, deadline: float, should_stop: Stop) -> str:
        while time.monotonic() < deadline and not should_stop():
            with suppress(Empty):
                line = self._replies.get(timeout=0.02)
                if line is None:
                    raise Exited
                if line.upper().startswith(("ERROR", "UNKNOWN")):
                    raise Refused(line)
                return line
        raise Silent
