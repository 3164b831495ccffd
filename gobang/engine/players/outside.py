"""Another program's engine, spoken to by the Gomocup protocol."""

from __future__ import annotations

import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue
from typing import BinaryIO, Callable, NamedTuple, Sequence, cast

from gobang import windows
from gobang.engine.core.engine import Stop, never_stop
from gobang.engine.players.errors import BadMove, CannotStart, Exited, Refused, Silent
from gobang.engine.protocol.wire import NO_LIMIT, OPPONENTS_STONE, OWN_STONE, RULE_NUMBERS, from_text, lines_of, to_text
from gobang.model.board import Colour, Move, Point
from gobang.model.rules import Rule

START_PATIENCE = 20.0  # The seconds that an engine has to answer START.
GRACE = 5.0  # An engine counts as hung this many seconds beyond twice its thinking time.
_PAUSE = 0.005  # The seconds before a command, because some engines drop one that follows their move at once.
_POLL_SECONDS = 0.02
_MOST_UNREAD_REPLIES = 100
_FAILURES = ("ERROR", "UNKNOWN")
_SUGGEST = "SUGGEST"


class MatchTime(NamedTuple):
    """An engine's clock in seconds. `total` is 0 if it is filled again for each move."""

    total: float
    left: float


def _milliseconds(seconds: float) -> int:
    return max(0, round(1000 * seconds))


class OutsideEngine:
    """Another program's engine, running as a child process. Its methods block, and raise an EngineFailed if it fails.

    `info` holds more INFO lines, which come after the usual ones.
    """

    def __init__(self, command: Sequence[str], folder: Path | None = None, info: Sequence[str] = ()) -> None:
        self.seconds_taken = 0.0  # The time that the engine's last move took.
        self.on_message: Callable[[str], object] = lambda line: None  # Another thread passes it what is no reply.
        self._info = info
        self._known: list[Move] | None = None  # The game up to and including the engine's last move.
        self._size = 0
        self._replies: Queue[str | None] = Queue(_MOST_UNREAD_REPLIES)  # None marks the end of its output.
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
        """Start a new game, and tell the engine its rule and time limits."""
        self._size = size
        self._known = None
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
        """Return the engine's move after `moves`. Call `start` first, unless `moves` goes on from its last move."""
        if self.follows(moves):
            request = [f"TURN {to_text(moves[-1].point, self._size)}"]
        elif moves:
            request = ["BOARD"]
            for colour, point in moves:
                owner = OWN_STONE if colour is turn else OPPONENTS_STONE
                request.append(f"{to_text(point, self._size)},{owner}")
            request.append("DONE")
        else:
            request = ["BEGIN"]
        time.sleep(_PAUSE)
        asked = time.monotonic()
        self._send(*self._time_lines(seconds, clock), *request)
        deadline = asked + 2 * seconds + GRACE
        reply = self._reply(deadline, should_stop)
        if reply.upper().startswith(_SUGGEST):
            self._send("PLAY" + reply[len(_SUGGEST) :])
            reply = self._reply(deadline, should_stop)
        self.seconds_taken = time.monotonic() - asked
        chosen = from_text(reply, self._size)
        if not chosen or not chosen.is_on(self._size):
            raise BadMove(reply)
        self._known = [*moves, Move(turn, chosen)]
        return chosen

    @property
    def process_id(self) -> int:
        return self._process.pid

    def follows(self, moves: Sequence[Move]) -> bool:
        """Return whether `moves` is the game up to the engine's last move, and one more."""
        return self._known == moves[:-1]

    def close(self, patience: float = 0.2) -> None:
        """Ask the engine to end, and kill it if it has not within `patience` seconds."""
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
        """Queue each line of the engine's output that is a reply, and pass on the rest. This runs on its own thread."""
        with cast(BinaryIO, self._process.stdout) as output, suppress(Full):
            for line in lines_of(output):
                is_move = line[0] in "0123456789-"
                if is_move or line.upper().startswith(("OK", _SUGGEST, *_FAILURES)):
                    self._replies.put_nowait(line)
                else:
                    self.on_message(line)
            self._replies.put_nowait(None)

    def _reply(self, deadline: float, should_stop: Stop) -> str:
        while time.monotonic() < deadline and not should_stop():
            with suppress(Empty):
                line = self._replies.get(timeout=_POLL_SECONDS)
                if line is None:
                    raise Exited
                if line.upper().startswith(_FAILURES):
                    raise Refused(line)
                return line
        raise Silent
