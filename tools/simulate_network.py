"""Two matches over a bad link, seeded:  python -m tools.simulate_network [RUNS]

Both players act at random while messages are delayed, split and joined, the link drops, and either program is killed
and restarted, at times without its last save. Then the link heals, and the two games must be alike.
"""

from __future__ import annotations

import sys
from collections import Counter
from contextlib import suppress
from random import Random

from gobang.controller.match import Match, Seat
from gobang.controller.remote import Remote
from gobang.formats import sgf
from gobang.model.actions import Answer, Ask, Choose, OfferKind, Place, Resign
from gobang.model.board import Colour, Point
from gobang.model.clocks import TimeControl
from gobang.model.game import Game, IllegalMove
from gobang.model.record import Info
from gobang.model.rules import Rule
from gobang.network.addresses import Address
from gobang.network.link import Link
from gobang.persistence.saved_game import SavedGame
from gobang.persistence.seats import PERSON, REMOTE
from gobang.persistence.tickets import Ticket


class Wire:
    """One end of a connection. What is sent arrives when, and in what pieces, the world likes."""

    def __init__(self, world: World) -> None:
        self.world, self.far = world, self
        self.data, self.closed, self.cut = b"", False, False

    def send(self, data: bytes) -> int:
        if not self.cut:
            self.far.data += data
        return len(data)

    def recv(self, most: int) -> bytes:
        if not self.data and self.far.closed and not self.cut:
            return b""
        if not self.data or self.world.chance(0.5):
            raise BlockingIOError
        count = self.world.random.randint(1, 60) if self.world.chance(0.4) else most
        data, self.data = self.data[:count], self.data[count:]
        return data

    def close(self) -> None:
        self.closed = True


class Player:
    """One PC: a match, its remote seat and its last two saves."""

    def __init__(self, world: World, saved: SavedGame, leads: bool) -> None:
        self.world, self.leads = world, leads
        self.offered: Link | None = None
        self.seeking = False
        self.saves = [saved.to_record()] * 2
        self.start(saved)

    def start(self, saved: SavedGame) -> None:
        self.remote = Remote(Ticket("", self.leads, "", 1), None, lambda: self.world.now, lambda ticket, clock: self)
        self.begin(saved)

    def begin(self, saved: SavedGame) -> None:
        seats = {colour: self.remote if kind == REMOTE else Seat() for colour, kind in zip(Colour, saved.seats)}
        self.match = Match(saved, seats, self.save)
        self.save()

    def save(self) -> None:
        self.saves = [self.saves[1], self.match.saved.to_record()]

    @property
    def colour(self) -> Colour:
        return self.match.at_screen(Colour.BLACK)

    def link(self) -> Link | None:
        link, self.offered, self.seeking = self.offered, None, not self.offered
        return link

    def close(self) -> None:
        self.seeking = False

    def poll(self) -> None:
        self.remote.action(self.match, self.colour.other)
        if self.match.successor:
            self.begin(self.match.successor)
        assert not self.remote.ended, self.remote.ended.detail

    def act(self) -> None:
        random, match = self.world.random, self.match
        actions = [Place(Point(random.randrange(2, 7), random.randrange(3, 6)))] * 14
        actions += [Ask(random.choice(list(OfferKind))), Choose(random.choice([*Colour, None]))] * 2
        actions += [Answer(match.offer, random.random() < 0.6)] * 6 if match.offer else []
        with suppress(IllegalMove):
            match.submit(self.colour, Resign() if random.random() < 0.01 else random.choice(actions))

    def state(self) -> tuple:
        saved, match = self.match.saved, self.match
        return saved.game.moves, saved.game.outcome, saved.swap2, saved.series[:2], match.offer


class World:
    def __init__(self, seed: int, tally: Counter) -> None:
        self.random, self.tally = Random(seed), tally
        self.now, self.stormy, self.wires = 0.0, True, []
        rule, swap2 = self.random.choice(list(Rule)), self.random.random() < 0.3
        self.players = []
        for leads, seats in ((True, (REMOTE, PERSON)), (False, (PERSON, REMOTE))):
            saved = SavedGame(Game(9, rule), Info(), seats).set_terms(TimeControl(600, 5), swap2)
            self.players.append(Player(self, saved, leads))

    def chance(self, probability: float) -> bool:
        return self.stormy and self.random.random() < probability

    def step(self, seconds: float) -> None:
        self.now += seconds
        if all(player.seeking for player in self.players) and not self.chance(0.5):
            self.wires = one, other = Wire(self), Wire(self)
            one.far, other.far = other, one
            for player, wire in zip(self.players, self.wires):
                player.offered = Link(wire, Address(""), lambda: self.now)
            self.tally["links"] += 1
        for index, player in enumerate(self.players):
            if self.chance(0.004) and self.wires:
                self.wires[index].close()
                player.offered = None
                record = player.saves[self.random.randrange(2)]
                player.start(SavedGame.from_record(sgf.read(sgf.write(record))[0]))
                player.saves[0] = record
                self.tally["restarts"] += 1
            before = player.match.saved.series
            player.poll()
            if self.chance(0.6):
                player.act()
            self.tally["rematches"] += player.leads and sum(player.match.saved.series[:2]) > sum(before[:2])
        if self.chance(0.004):
            for wire in self.wires:
                wire.cut = True
            self.tally["cuts"] += 1
        self.tally["crossed"] += any(b"skipped" in wire.data for wire in self.wires)


def run(seed: int, tally: Counter) -> None:
    world = World(seed, tally)
    for _ in range(200):
        world.step(0.25)
    world.stormy = False
    for _ in range(24):
        world.step(1.0)
    leader, follower = world.players
    assert leader.remote.is_ready() and follower.remote.is_ready(), f"seed {seed}: not linked"
    assert leader.colour is follower.colour.other, f"seed {seed}: both have one colour"
    assert leader.state() == follower.state(), f"seed {seed}: the games differ"
    tally["stones"] += len(leader.match.game.moves)


if __name__ == "__main__":
    runs, seen = int(sys.argv[1]) if sys.argv[1:] else 10_000, Counter()
    for each in range(runs):
        run(each, seen)
    print(f"{runs} runs ended alike:", dict(seen))
