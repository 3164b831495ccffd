"""Two copies of the program that play each other on loopback."""

from gobang.model.clocks import TimeControl
from gobang.model.opening_rules import FREE, SWAP2
from gobang.model.terms import Terms
from gobang.network import addresses


def open_lobby(user, name):
    user.do("network").now.set_name(name)
    return user


def address_of(user):
    return user.now.own_addresses()[0]


def call(caller, callee):
    caller.now.address = address_of(callee)
    return caller.do("call")


class Pair:
    """Li calls Mei."""

    def __init__(self, launch, tmp_path):
        self.launch = lambda name: launch(tmp_path / name)
        self.li, self.mei = (open_lobby(self.launch(name), name) for name in ("Li", "Mei"))
        self.address = addresses.typed_address(address_of(self.mei))

    def until(self, condition):
        self.li.until(condition, self.mei)
        return self

    def start(self, clock="", swap2=False, caller_starts=True):
        self.li.now.terms = Terms(clock=TimeControl.parse(clock), opening=SWAP2 if swap2 else FREE)
        self.li.now.caller_starts = caller_starts
        call(self.li, self.mei)
        self.until(self.mei.now.question).mei.do("yes")
        return self.settle()

    def settle(self):
        def state(user):
            match = user.now.live.match
            return (
                user.now.live.seats.is_ready,
                match.game.turns,
                match.game.outcome,
                match.offer,
                match.state.opening,
            )

        users = self.li, self.mei
        return self.until(
            lambda: all(u.now.screen == "play" and state(u)[0] for u in users) and state(self.li) == state(self.mei)
        )

    def play(self, moves):
        for move in moves.split():
            (self.li if self.li.now.can_place() else self.mei).click(move)
            self.settle()
        return self

    def let_pass(self, seconds, *users):
        for _ in range(4 * seconds):
            for user in users or (self.li, self.mei):
                user.clock.now += 0.25
                user.app.poll()
