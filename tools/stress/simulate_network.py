"""Two matches over a bad link, seeded:  python -m tools.stress.simulate_network [RUNS]

Both players act at random while messages are delayed, split and joined, the link drops, and either program is killed
and restarted, at times without its last save, or without all those since its disk filled. Then the link heals. Nobody
may have been called a cheat, and the following side must never have lost a move or a result to a resumption. The two
games must be alike, unless they *parted*: each kept its own, because a save was lost or a concession was not heard.
"""

from __future__ import annotations

import sys
from collections import Counter
from contextlib import suppress
from random import Random

from gobang.controller.online.remote_seat import RemoteSeat
from gobang.controller.play.seats import Seat, Seats
from gobang.controller.play.timekeeper import Timekeeper
from gobang.formats import sgf
from gobang.model.actions import Answer, Ask, Choose, Declare, Flag, OfferKind, Pass, Place, Resign
from gobang.model.board import Colour, Point
from gobang.model.clocks import TimeControl
from gobang.model.game import IllegalMove
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.record import Info
from gobang.model.rules import Ending, Rule
from gobang.model.seats import PERSON, REMOTE
from gobang.model.terms import Terms
from gobang.network.addresses import Address
from gobang.network.consents import Consents
from gobang.network.link import Link
from gobang.persistence.resume_keys import ResumeKey
from gobang.persistence.saved_game import from_record, new_id, to_record
from tools.stress.random_play import every_step, opening_actions, where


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

    def setsockopt(self, *option: object) -> None:
        """Only a link that is aborted sets one, and that loses what is still under way."""
        self.far.data = b""

    def close(self) -> None:
        self.closed = True


class Player:
    """One PC: a match, its remote seat and its last two saves."""

    def __init__(self, world: World, state: MatchState, leads: bool) -> None:
        self.world, self.leads = world, leads
        self.offered: Link | None = None
        self.seeking = self.agreed_to_regret = False
        self.saves = [to_record(state)] * 2
        self.consents: list = []
        self.lost_saves = 0
        self.disk_is_full = self.has_had_a_full_disk = False
        self.start(state)

    def start(self, state: MatchState) -> None:
        resume_key, consents = ResumeKey("", self.leads, "", 1), Consents(self.consents, self.write_consents)
        self.remote = RemoteSeat(resume_key, None, lambda: self.world.now, lambda resume_key, clock: self, consents)
        self.begin(state)

    def begin(self, state: MatchState) -> None:
        state.id = state.id or new_id()
        self.match = Match(state, self.save)
        first, second = (self.remote, Seat()) if state.seat(state.series.first) == REMOTE else (Seat(), self.remote)
        self.seats = Seats(self.match, first, second)
        self.timekeeper = Timekeeper(self.seats, lambda: self.world.now)
        self.save()

    def restart(self) -> None:
        loses_save = self.world.chance(0.5)
        self.lost_saves += loses_save
        record = self.saves[0 if loses_save else 1]
        self.offered, self.disk_is_full = None, False
        self.start(from_record(sgf.read(sgf.write(record))[0]))
        self.saves[0] = record

    def write_consents(self, game_id: str, rows: list) -> None:
        """The proposal waits for the disk, so the save before it is safe too."""
        if not self.disk_is_full:
            self.consents, self.saves[0] = rows, self.saves[1]

    def save(self) -> None:
        if not self.disk_is_full:
            self.saves = [self.saves[1], to_record(self.match.state)]

    @property
    def colour(self) -> Colour:
        return self.match.state.at_screen()

    def link(self) -> Link | None:
        link, self.offered, self.seeking = self.offered, None, not self.offered
        return link

    def close(self) -> None:
        self.seeking = False

    def poll(self) -> None:
        self.timekeeper.tick()
        before, was_linked, them = self.match.state.copy(), self.remote.is_linked, self.colour.other
        self.remote.action(self.match, them)
        if self.match.successor:
            self.begin(self.match.successor)
        assert not self.remote.ended, f"seed {self.world.seed}: {self.remote.ended.detail}"
        if not was_linked and not self.leads and self.match.state.id == before.id:
            self.check_resumption(before)

    def check_resumption(self, before: MatchState) -> None:
        """Only a take-back that we agreed to undoes a move of ours or a five, and only rematches change the score."""
        state, seed = self.match.state, self.world.seed
        assert sum(state.series[:2]) == sum(before.series[:2]), f"seed {seed}: the score changed"
        if self.agreed_to_regret:
            return
        may_swap = before.opening.turn or self.remote._took_other_move  # The move that it lost may have been a swap.
        assert state.seats == before.seats or may_swap, f"seed {seed}: the colours changed"
        ours, now = (
            [step.action for step in each.steps() if step.player is each.at_screen()] for each in (before, state)
        )
        assert now[: len(ours)] == ours, f"seed {seed}: a step of ours is gone"
        assert _result(before) in (None, _result(state)), f"seed {seed}: the result changed"

    def act(self) -> None:
        random, match = self.world.random, self.match
        actions = [Place(Point(random.randrange(2, 7), random.randrange(3, 6)))] * 14
        actions += [Ask(random.choice(list(OfferKind)))] * 2
        actions += [Choose(random.choice([*Colour, None])), Declare(random.randrange(12)), Pass()]
        actions += random.choices(opening_actions(match), k=12) if match.opening_turn else []
        actions += [Answer(match.offer, random.random() < 0.6)] * 6 if match.offer else []
        action = random.choice([Resign(), Resign(), Flag()]) if random.random() < 0.01 else random.choice(actions)
        if isinstance(action, Flag) and not self.timekeeper.running:
            return
        if self.remote.is_ready() and match.allows(self.colour, action):
            asking = match.offer and match.offer.kind is OfferKind.REGRET
            self.agreed_to_regret = bool(asking) or action == Ask(OfferKind.REGRET)
        with suppress(IllegalMove):
            self.seats.submit(self.colour, action)
        if match.successor:
            self.begin(match.successor)

    def state(self) -> tuple:
        state, match = self.match.state, self.match
        return state.steps(), state.game.outcome, state.opening, state.series[:2], match.offer


class World:
    """Two PCs, the link between them, and the luck of both."""

    def __init__(self, seed: int, tally: Counter, has_bad_disks: bool) -> None:
        self.seed, self.random, self.tally = seed, Random(seed), tally
        self.now, self.stormy, self.wires = 0.0, True, []
        self.has_bad_disks = has_bad_disks
        rule, opening = self.random.choice(list(Rule)), self.random.choice(list(OPENING_RULES.values()))
        self.players = []
        for leads, seats in ((True, (REMOTE, PERSON)), (False, (PERSON, REMOTE))):
            state = MatchState.new(Terms(9, rule, TimeControl(600, 5), opening), Info(), seats)
            self.players.append(Player(self, state, leads))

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
                player.restart()
                self.tally["restarts"] += 1
                self.tally[where(player.match)] += 1
            if self.has_bad_disks and self.chance(0.005):
                player.disk_is_full = player.has_had_a_full_disk = True
                self.tally["full disks"] += 1
            before = player.match.state.series
            player.poll()
            if self.chance(0.6):
                player.act()
            self.tally["rematches"] += player.leads and sum(player.match.state.series[:2]) > sum(before[:2])
        if self.chance(0.004):
            for wire in self.wires:
                wire.cut = True
            self.tally["cuts"] += 1
        self.tally["crossed"] += any(b"skipped" in wire.data for wire in self.wires)


def _result(state: MatchState) -> tuple | None:
    """By who won, since a swap may have crossed a resignation."""
    outcome = state.game.outcome
    return outcome and (outcome.winner and state.seat(outcome.winner), outcome.ending, outcome.line)


def run(seed: int, tally: Counter, has_bad_disks: bool = False) -> None:
    world = World(seed, tally, has_bad_disks)
    for _ in range(200):
        world.step(0.25)
    world.stormy = False
    leader, follower = world.players
    calm = 0
    for _ in range(400):
        world.step(1.0)
        calm += 1
        if follower.remote.is_linked and not follower.remote.is_ready():  # The leader has a lost step to make again.
            leader.act()
            calm = 0
        if calm == 24:
            break
    if follower.remote.has_parted or leader.remote.has_left:
        conceded = follower.match.game.outcome and follower.match.game.outcome.ending is not Ending.FIVE
        had_a_full_disk = any(player.has_had_a_full_disk for player in world.players)
        assert leader.lost_saves or had_a_full_disk or conceded, f"seed {seed}: parted for no reason"
        tally["parted"] += 1
        return
    assert leader.remote.is_ready() and follower.remote.is_ready(), f"seed {seed}: not linked"
    assert leader.colour is follower.colour.other, f"seed {seed}: both have one colour"
    assert leader.state() == follower.state(), f"seed {seed}: the games differ"
    tally["alike"] += 1
    tally["stones"] += len(leader.match.game.moves)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 10_000
    for disks, count in (("sound", runs), ("filling", runs // 4)):
        seen: Counter = Counter()
        for each in range(count):
            run(each, seen, has_bad_disks=disks == "filling")
        print(f"{count} runs with {disks} disks:", {event: seen[event] for event in seen if isinstance(event, str)})
        print("steps of an opening without a restart:", sorted(every_step() - seen.keys()))
