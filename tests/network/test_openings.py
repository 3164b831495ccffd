"""Opening rules between two PCs, and what is said to release 1.0."""

import json
import socket

import pytest

from gobang.controller.online import lobby
from gobang.model.actions import Declare
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.rules import Rule
from gobang.model.terms import Terms
from gobang.network.messages import encode
from tests.network.pair import address_of, call

SOOSYRV = Terms().with_choice("opening", OPENING_RULES["soosyrv8"])
OLD_HELLO = {"protocol": 1, "id": "a" * 16, "name": "Old", "size": 15, "rule": "renju", "clock": ""}
UPDATE_IT = "The other PC has Gobang 1.0, which cannot play with this one. Please update it."


def call_as_an_old_copy(user, connection):
    connection.sendall(encode("hello", **OLD_HELLO, swap2=False, caller_starts=False))
    user.until(lambda: user.now.question() or user.app.notices)


def test_soosyrv_is_played_taken_back_and_resumed(pair):
    li, mei = pair.li, pair.mei
    li.now.terms = SOOSYRV
    call(li, mei)
    pair.until(mei.now.question).mei.do("yes")
    pair.settle().li.do("openings").act(li.now.tiles[0].choose)
    pair.until(lambda: mei.can("take_black")).mei.do("take_black")
    pair.settle().play("i9").li.act(lambda: li.now.do(Declare(2)))
    pair.settle().mei.do("regret")
    pair.until(li.now.question).li.do("yes")
    assert pair.settle().mei.can("take_white") and li.moves == "h8 h9 h10"
    mei.do("take_white")
    pair.settle().play("i9").mei.act(lambda: mei.now.do(Declare(2)))
    pair.settle().li.do("take_black")
    pair.settle().play("i8").li.app.close()
    pair.li = pair.launch("Li").do("continue")
    while not pair.li.can("place"):
        pair.let_pass(1)
    pair.settle().play("g9 i8").mei.do("pass")
    assert pair.settle().li.moves == mei.moves == "h8 h9 h10 i9 i8 pass"
    assert pair.li.can("pass")


@pytest.mark.parametrize("terms", [Terms(), SOOSYRV])
def test_a_host_turns_an_old_copy_away_and_both_are_told_why(user, terms):
    user.act(lambda: lobby.host(user.app, "127.0.0.1:0", terms))
    with socket.create_connection(address_of(user).split(":")) as connection:
        call_as_an_old_copy(user, connection)
        assert connection.recv(99) == encode("bye", reason="version")
    assert (user.app.notice(), user.now.question()) == (UPDATE_IT, None)


@pytest.mark.parametrize(
    ("terms", "form", "answer", "told"),
    [
        (SOOSYRV, 2, encode("bye", reason="version"), "Update the older of the two."),
        (Terms(), 1, encode("welcome", name="Old", secret="a" * 32), UPDATE_IT),
    ],
)
def test_a_call_to_an_old_copy_starts_no_game(user, terms, form, answer, told):
    with socket.create_server(("127.0.0.1", 0)) as server:
        user.act(lambda: lobby.join(user.app, f"127.0.0.1:{server.getsockname()[1]}", terms))
        with server.accept()[0] as connection:
            user.until(lambda: user.now.handshake._link)
            assert json.loads(connection.recv(999))["protocol"] == form
            connection.sendall(answer)
            assert user.until(lambda: user.now.failure).now.message_text().endswith(told)


@pytest.mark.parametrize("swap2", [False, True])
def test_release_1_1_is_welcomed_and_may_pass_and_take_back_in_the_opening(user, swap2):
    user.act(lambda: lobby.host(user.app, "127.0.0.1:0", Terms()))
    hello = {**OLD_HELLO, "speaks": 2, "swap2": swap2, "opening": "swap2" if swap2 else "free"}
    with socket.create_connection(address_of(user).split(":")) as connection:
        connection.sendall(encode("hello", **hello, caller_starts=False))
        user.until(user.now.question).do("yes").click("h8")
        assert (user.now.live.game.rule, user.can("regret")) == (Rule.RENJU, True)
        connection.sendall(encode("act", at=1, action="pass", left=0))
        user.until(lambda: user.now.live.seats.opponent.updates)
        assert user.now.live.game.follows_a_pass != swap2  # Nobody may pass during an opening.
