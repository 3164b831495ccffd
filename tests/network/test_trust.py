"""A real copy against a scripted peer that lies, stalls, or has lost a save. Li is Black and follows; Mei leads."""

import pytest

from gobang.model.actions import Ask, OfferKind
from gobang.model.rules import Ending
from gobang.network.errors import Violation
from gobang.network.reconnect import ListeningReconnector
from tests.helpers import BLACK, BLACK_WINS, WHITE

FOUR_EACH = BLACK_WINS[: -len(" l8")]


class Peer:
    """Takes over the link of one of the pair, whose program then stands still."""

    def __init__(self, pair, name="mei"):
        remote = getattr(pair, name).now.live.seats.opponent
        self.pair, self.link, self.resume_key, self.at = pair, remote._link, remote.resume_key, remote._changes
        self.user = pair.li if name == "mei" else pair.mei

    def send(self, kind, **fields):
        """Returns once the user has read it."""
        remote = self.user.now.live.seats.opponent
        said = remote.chat.count
        self.link.send(kind, **fields)
        self.link.send("chat", text="read")
        self.user.until(lambda: remote.chat.count > said or not remote._link)
        self.user.app.store.drain()
        return self

    def act(self, action, left=0):
        self.send("act", at=self.at, action=action, left=left)
        self.at += not action.startswith(("ask", "refuse"))
        return self

    def proposal(self):
        heard = []
        self.user.until(lambda: heard.append(self.link.receive()) or heard[-1])
        return heard[-1]["action"]

    def done(self, changes=1):
        self.at += changes
        return self.send("done")

    def stall(self, seconds):
        for _ in range(int(4 * seconds)):
            self.user.clock.now += 0.25
            self.send("ping")
        return self

    def resume(self, moves, **changes):
        self.link.close()
        self.user.until(lambda: not self.user.now.live.seats.opponent._link)
        waiting, found = ListeningReconnector(self.resume_key.secret, self.pair.address, lambda: 0.0), []

        def is_found():
            self.user.clock.now += 0 if self.user.now.live.seats.opponent._link else 0.02  # so that it calls again
            found.append(waiting.link())
            return found[-1]

        self.user.until(is_found)
        waiting.close()
        self.link, self.at = found[-1], 0
        state = {"you": "B", "moves": moves, "result": "", "swap2": "", "black_score": 0, "white_score": 0}
        return self.send("state", **{**state, "black_left": 0, "white_left": 600_000, **changes})

    def restart_user(self):
        self.user.app.close()
        self.user = self.pair.launch("Li").do("continue")
        return self

    @property
    def is_refused(self):
        return isinstance(self.user.now.live.seats.opponent.ended, Violation)

    @property
    def has_parted(self):
        """The link is closed for good, and nobody is called a cheat."""
        remote = self.user.now.live.seats.opponent
        return remote.has_parted and not remote.is_linked and not remote.ended

    @property
    def game(self):
        return self.user.now.live.game


def after(pair, moves, name="mei", **terms):
    return Peer(pair.start(**terms).play(moves), name)


def files(tmp_path):
    paths = [*tmp_path.glob("Li/saves/*.sgf"), *tmp_path.glob("Li/leaderboard.json")]
    return {path: path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    ("moves", "state"),
    [
        (BLACK_WINS, {"moves": FOUR_EACH, "result": "W resignation"}),
        (BLACK_WINS, {"moves": BLACK_WINS, "you": "W"}),
        (BLACK_WINS, {"moves": "", "you": "W", "white_score": 2}),
        (BLACK_WINS, {"moves": "h8 h9 i8 i9 j8 j9 k8 k9 a1 l9"}),
        ("h8 h9", {"moves": "h8 h9 a1"}),
        ("h8 h9", {"moves": "a1 h9"}),
        ("h8 h9", {"moves": "h8 a1"}),
        ("h8 h9 i8", {"moves": "h8 a1 i8"}),
        ("h8 h9", {"moves": "h8 h9", "result": "W resignation"}),
        ("h8 h9", {"moves": "h8 h9", "result": "W time"}),
        ("h8 h9", {"moves": "h8 h9", "result": "draw agreement"}),
        ("h8 h9", {"moves": "h8 h9", "white_score": 2}),
        ("h8 h9", {"moves": "h8 h9", "swap2": "3 chosen"}),
        ("h8 h9", {"moves": BLACK_WINS, "black_score": 2}),
    ],
)
def test_a_state_that_cannot_follow_parts_the_two_and_changes_nothing(pair, tmp_path, moves, state):
    host = after(pair, moves, clock="600+5")
    pair.li.app.store.drain()
    before = files(tmp_path)
    assert (host.resume(**state).has_parted, files(tmp_path)) == (True, before)


def test_a_host_that_is_far_behind_changes_nothing_and_cannot_play_another_game(pair, tmp_path):
    host = after(pair, "h8 h9 i8 i9")
    pair.li.app.store.drain()
    before = files(tmp_path)
    assert (host.resume("h8").user.now.can_place(), host.act("place a1").has_parted) == (False, True)
    assert files(tmp_path) == before


def test_our_own_restart_opens_no_door(pair):
    assert after(pair, "h8 h9").restart_user().resume("h8 h9 a1").has_parted


def test_our_swap2_choice_cannot_be_invented(pair):
    host = after(pair, "h8 h9 h10", swap2=True, caller_starts=False)
    assert host.resume("h8 h9 h10", swap2="3 chosen", you="W").has_parted


@pytest.mark.parametrize("restarts", [False, True])
def test_a_move_whose_answer_was_lost_is_taken_with_the_reply(pair, restarts):
    host = after(pair, "h8 h9")
    pair.li.click("i8")
    host = host.restart_user() if restarts else host
    assert (host.resume("h8 h9 i8 i9").user.moves, host.user.now.can_place()) == ("h8 h9 i8 i9", True)


def test_a_consent_ends_with_a_refusal(pair):
    host = after(pair, "h8 h9")
    pair.li.do("draw")
    assert host.done(0).act("refuse 1").resume("h8 h9", result="draw agreement").has_parted


def test_a_consent_ends_with_the_next_state(pair):
    host = after(pair, "h8 h9")
    pair.li.do("draw")
    assert "lapsed" in host.done(0).resume("h8 h9").user.now.message_text()
    assert host.resume("h8 h9", result="draw agreement").has_parted


def test_one_consent_gives_one_rematch(pair, tmp_path):
    host = after(pair, BLACK_WINS)
    pair.li.now.play_again()
    host.resume("a1", you="W", white_score=2, result="W resignation")
    assert (host.has_parted, host.game.outcome.winner) == (False, WHITE)
    assert host.resume("", black_score=4).has_parted and len(list(tmp_path.glob("Li/saves/*.sgf"))) == 2


def test_a_five_that_the_host_lost_stands_and_is_proposed_again(pair):
    host = after(pair, BLACK_WINS).resume(FOUR_EACH)
    assert (host.user.moves, host.proposal()) == (BLACK_WINS, "place l8")
    assert host.done().user.now.live.seats.is_ready and host.user.do("leaderboard").rows()[0][0] == "Li"


def test_a_host_that_lost_its_own_move_may_make_another_once(pair):
    host = after(pair, "h8 h9").resume("h8")
    assert (host.user.moves, host.user.now.can_place()) == ("h8 h9", False)
    assert "made another" in host.act("place a1").user.now.message_text()
    assert (host.resume("h8").act("place a2").user.moves, host.user.now.live.seats.opponent.has_parted) == (
        "h8 a1",
        True,
    )


def test_a_move_that_we_answered_cannot_be_made_differently(pair):
    host = after(pair, "h8 h9 i8").resume("h8").act("place a1")
    assert (host.has_parted, host.user.moves) == (True, "h8 h9 i8")


def test_a_take_back_that_the_host_lost_is_asked_for_again(pair):
    host = after(pair, "h8 h9 i8")
    pair.li.do("regret")
    host.done(0).act("accept 1").resume("h8 h9 i8")
    assert (host.user.moves, host.proposal()) == ("h8 h9", "ask regret")


def test_resumptions_move_no_clock_in_the_hosts_favour(pair):
    host = after(pair, "h8", clock="60+0").stall(10)
    for _ in range(5):
        host.resume("h8", black_left=1, white_left=53_000)
    assert pair.li.now.live.state.clocks.left == {BLACK: 60, WHITE: 50}


@pytest.mark.parametrize(("name", "moves", "winner"), [("mei", "h8", BLACK), ("li", "h8 h9", WHITE)])
def test_a_peer_that_only_pings_loses_on_time(pair, name, moves, winner):
    peer = after(pair, moves, name, clock="5/move").stall(7)
    assert not peer.game.outcome
    assert peer.stall(13).act("place a1").game.outcome[:2] == (winner, Ending.TIME)
    assert peer.user.moves == moves


def test_a_late_move_that_reports_no_time_gets_no_slack(pair):
    assert after(pair, "h8", clock="5/move").stall(6).act("place a1", left=0).game.outcome[:2] == (BLACK, Ending.TIME)


@pytest.mark.parametrize("clock", ["10+0", "1/move"])
def test_slack_does_not_come_anew_with_each_move(pair, clock):
    host = after(pair, "a1", clock=clock)
    for column in "cegikmo":
        if not host.stall(2.75).act(f"place {column}3", left=10_000).game.outcome:
            pair.li.click(f"{column}1")
            host.done()
    assert host.game.outcome[:2] == (BLACK, Ending.TIME)


def test_a_slow_link_costs_nothing(pair):
    host = after(pair, "a1", clock="10+0")
    for column in "cegikmo":
        host.stall(0.5).act(f"place {column}3", left=10_000).user.click(f"{column}1")
        host.stall(0.25).done()
    assert pair.li.now.live.state.clocks.left == {BLACK: 10, WHITE: 10}


def test_a_silent_link_is_a_drop_and_no_loss_on_time(pair):
    after(pair, "h8", clock="2/move")
    pair.let_pass(9, pair.li)
    assert (pair.li.now.live.game.outcome, pair.li.now.live.state.clocks.left[WHITE]) == (None, 2)


def test_the_wait_for_an_answer_is_the_hosts_time(pair):
    host = after(pair, "h8 h9", clock="60+0")
    pair.li.click("i8")
    host.stall(7).done().act("place i9", left=60_000)
    assert pair.li.now.live.state.clocks.left == {BLACK: 60, WHITE: 56}


def test_our_own_flag_needs_no_answer(pair):
    assert after(pair, "h8 h9", clock="5/move").stall(6).game.outcome[:2] == (WHITE, Ending.TIME)


def test_an_unanswered_proposal_is_a_drop_and_does_not_bar_resigning(pair):
    host = after(pair, "h8 h9")
    pair.li.click("i8").do("resign", "yes")
    assert host.game.outcome[:2] == (WHITE, Ending.RESIGNATION)
    assert "The link is down." in host.stall(9).user.now.message_text()
    assert (host.resume("h8 h9 i8 i9").proposal(), host.done().user.moves) == ("resign", "h8 h9 i8 i9")


def test_a_resignation_that_crosses_a_move_leaves_both_games_alike(pair):
    pair.start().play("h8").mei.click("h9")
    pair.li.do("resign")
    pair.li.now.answer(True)
    assert pair.settle().li.moves == "h8 h9" and pair.li.now.live.game.outcome.winner is WHITE


def test_a_move_cannot_be_skipped_for_no_reason(pair):
    host = after(pair, "h8 h9")
    pair.li.click("i8")
    assert host.send("skipped").is_refused


def test_a_proposal_cannot_be_done_in_another_position(pair):
    host = after(pair, "h8")
    pair.li.do("draw")
    assert host.act("place h9").done().is_refused


@pytest.mark.parametrize("kind", [OfferKind.REGRET, OfferKind.DRAW])
@pytest.mark.parametrize(
    ("asker", "moves", "move"), [("li", "h8 h9 h10", "a1"), ("mei", "h8 h9", "a1"), ("mei", FOUR_EACH, "l8")]
)
def test_an_offer_that_crosses_a_move_is_said_to_have_lapsed(pair, kind, asker, moves, move):
    pair.start().play(moves)
    asker, mover = (pair.li, pair.mei) if asker == "li" else (pair.mei, pair.li)
    mover.now.place_typed(move)
    asker.now.live.seats.submit(asker.now.live.state.at_screen(BLACK), Ask(kind))
    pair.settle()
    assert "lapsed" in asker.now.message_text() and "lapsed" not in mover.now.message_text()
