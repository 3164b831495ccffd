"""Feed the message parser and a remote seat damaged messages:  python -m tools.stress.fuzz_network [RUNS]

Only named errors may come out, no control character may get in, and the game must stay a legal one.
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from random import Random

from gobang.controller.online.remote_seat import RemoteSeat
from gobang.model.board import Colour, Point
from gobang.model.game import Game
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import FREE, SWAP2
from gobang.model.record import Info
from gobang.model.seats import PERSON, REMOTE
from gobang.network import codec
from gobang.network.addresses import Address
from gobang.network.errors import NetworkError
from gobang.network.link import Link
from gobang.network.messages import decode
from gobang.persistence.resume_keys import ResumeKey

TOKEN = "0123456789abcdef"
ODD = [None, True, -1, 0, 2, 10**30, 1.5, "", "z99", "place z99", "accept 1", "\x1b[2J\n", "\ud800", [], {}, "9" * 5000]


class Feed:
    """A connection, and a reconnector, that bring one line."""

    def __init__(self, line: bytes) -> None:
        self.data = line + b"\n"

    def recv(self, most: int) -> bytes:
        if not self.data:
            raise BlockingIOError
        data, self.data = self.data[:most], self.data[most:]
        return data

    def send(self, data: bytes) -> int:
        return len(data)

    def setsockopt(self, *option: object) -> None:
        pass

    def link(self) -> Link:
        return Link(self, Address(""), float)

    def close(self) -> None:
        pass


def run(random: Random) -> str:
    state = MatchState(Game(9, points=[Point(4, 4)]), Info(), (PERSON, REMOTE))
    state.opening = SWAP2 if random.random() < 0.2 else FREE
    terms = {"size": 15, "rule": "renju", "clock": "60+1", "swap2": False, "caller_starts": True}
    message = random.choice(
        [
            {"type": "hello", "protocol": 1, "id": TOKEN, "name": "李", "speaks": 2, "opening": "free", **terms},
            {"type": "here", "protocol": 1, "id": TOKEN, "name": "a", "port": 9, "session": ""},
            {"type": "act", "at": 0, "left": 5, "action": random.choice(["place a1", "ask draw", "flag", "choose B"])},
            {"type": "state", **codec.state_of(state, Colour.BLACK), "result": random.choice(["", "B time"])},
            {"type": "chat", "text": "hello"},
            {"type": "bye", "reason": "left"},
        ]
    )
    if random.random() < 0.6:
        message[random.choice(list(message))] = random.choice(ODD)
    line = bytearray(json.dumps(message).encode())
    for _ in range(random.choice([0, 0, 1, 3])):
        at = random.randrange(len(line) + 1)
        line[at : at + random.randrange(3)] = random.choice([b"", b"[" * 4000, bytes([random.randrange(256)])])
    feed, leads = Feed(bytes(line)), random.random() < 0.5
    remote = RemoteSeat(
        ResumeKey("", leads, "", 1), feed.link() if random.random() < 0.6 else None, float, lambda *_: feed
    )
    match = Match(state)
    remote.action(match, Colour.WHITE)
    assert Game(9, points=state.game.points).stones == state.game.stones
    try:
        assert all(str(value).isprintable() for value in decode(bytes(line)).values()), line
    except NetworkError as error:
        return type(error).__name__
    return "accepted"


if __name__ == "__main__":
    source = Random(1)
    print(dict(Counter(run(source) for _ in range(int(sys.argv[1]) if sys.argv[1:] else 200_000))))
