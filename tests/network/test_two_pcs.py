import ctypes
import socket
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, nullcontext
from random import Random

import ifaddr
import pytest

from gobang.controller.play import words
from gobang.model.actions import Ask, OfferKind
from gobang.network import addresses, reconnect
from gobang.network.errors import BadAddress
from gobang.network.link import Link
from gobang.network.messages import encode
from tests.disk import Disk
from tests.helpers import BLACK, BLACK_WINS, ROOT, WHITE, Clock
from tests.network.pair import address_of, call, open_lobby
from tools.stress import fuzz_network, simulate_network


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        (" 192.168.1.5 ", "192.168.1.5", 45125),
        ("１９２．１６８．１．５：８０", "192.168.1.5", 80),
        ("192。168。1。5 : 80", "192.168.1.5", 80),
        ("小明的电脑", "小明的电脑", 45125),
        ("fe80::1%eth0", "fe80::1%eth0", 45125),
        ("[::1]:80", "::1", 80),
    ],
)
def test_addresses_as_people_type_them(text, host, port):
    assert addresses.typed_address(text) == (host, port)


@pytest.mark.parametrize("text", ["", "192.168.1", "1.2.3.256", "a:99999", "a:0", "a b c", "45125"])
def test_what_is_no_address(text):
    with pytest.raises(BadAddress):
        addresses.typed_address(text)


def test_a_virtual_adapter_comes_last_and_no_name_is_looked_up(monkeypatch):
    cards = {"VMware Virtual Ethernet": "192.168.56.1", "lo": "127.0.0.1", "以太网": "10.1.2.3", "WLAN": "192.168.1.5"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for name, host in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket.socket, "bind", lambda probe, address: None)
    for name in ("gethostname", "gethostbyname", "getfqdn", "gethostbyaddr"):
        monkeypatch.delattr(socket, name)
    assert [str(each.ip) for each in addresses.own_interfaces()] == ["192.168.1.5", "10.1.2.3", "192.168.56.1"]


def test_the_old_address_of_a_disconnected_adapter_is_not_shown(monkeypatch):
    unplugged = ifaddr.Adapter("WLAN", "WLAN", [ifaddr.IP("203.0.113.77", 24, "WLAN")])  # No PC has this address.
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [unplugged])
    assert addresses.own_interfaces() == []


@pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version"),
    reason="Wine closes any socket gracefully, whatever SO_LINGER says",
)
def test_a_link_that_is_dropped_is_aborted_and_one_with_a_reason_is_not():
    with socket.create_server(("127.0.0.1", 0)) as server:
        for reason in ("left", ""):
            with socket.create_connection(server.getsockname(), 30) as other:
                connection = server.accept()[0]
                connection.setblocking(False)
                Link(connection, addresses.Address(""), float).close(reason)
                with nullcontext() if reason else pytest.raises(ConnectionResetError):
                    assert b"bye" in other.recv(99)


def test_a_host_that_had_to_take_another_port_gets_its_own_back(monkeypatch):
    monkeypatch.setattr(addresses.Address, "is_loopback", False)  # Only there does it take another port.
    monkeypatch.setattr(reconnect, "_discovery", lambda address, clock: None)
    clock = Clock()
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        address = addresses.Address(*squatter.getsockname())
        waiting = reconnect.ListeningReconnector("secret", address, clock)
    with closing(waiting):
        clock.now += 1
        waiting.link()
        socket.create_connection(address, 30).close()
        assert waiting._acceptor.address == address


def test_a_call_a_game_a_rematch_and_both_leaderboards(pair):
    pair.li.now.set_name("😀𠮷\x1b")
    call(pair.li, pair.mei).until(pair.mei.now.question, pair.mei)
    assert pair.mei.now.question().text.startswith(
        "😀𠮷 (127.0.0.1) invites you to a game: Freestyle · 15×15. They start."
    )
    pair.mei.do("yes").click("a1")
    pair.settle().play(BLACK_WINS)
    assert (pair.mei.moves, words.status(pair.mei.now.live), pair.mei.can("hint")) == (
        BLACK_WINS,
        "😀𠮷 (Black) won.",
        False,
    )
    pair.li.do("again")
    pair.mei.do("again")
    pair.until(lambda: not pair.li.moves and not pair.mei.moves).play("a1")
    assert (pair.li.now.name(BLACK), pair.li.now.can_place()) == ("Mei", True)
    assert [user.do("leaderboard").rows()[0][0] for user in (pair.li, pair.mei)] == ["😀𠮷"] * 2


def test_a_declined_call_says_so_and_the_host_can_host_again(pair):
    call(pair.li, pair.mei).until(pair.mei.now.question, pair.mei)
    pair.mei.do("no")
    assert pair.until(lambda: pair.li.now.failure).li.now.message_text() == "The other player declined."
    pair.mei.do("back")
    assert pair.li.do("call").until(lambda: pair.li.now.failure).now.message_text().startswith("Nobody is waiting at")
    open_lobby(pair.mei, "Mei")
    assert pair.start().play("h8").mei.do("main_menu", "network").now.own_addresses()


def test_a_port_in_use_gives_another(pair, launch, monkeypatch):
    monkeypatch.setenv("GOBANG_LISTEN", address_of(pair.mei))
    assert address_of(launch().do("network")) != address_of(pair.mei)


def test_calling_oneself_and_silence_each_say_what_to_try(pair):
    assert "your own address" in call(pair.li, pair.li).until(lambda: pair.li.now.failure).now.message_text()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        pair.li.now.address = f"127.0.0.1:{silent.getsockname()[1]}"
        pair.li.do("call").until(lambda: pair.let_pass(1, pair.li) or pair.li.now.failure)
    assert "firewall" in pair.li.now.message_text()


def test_two_calls_at_once_make_one_game(pair):
    call(pair.li, pair.mei)
    call(pair.mei, pair.li)
    assert pair.settle().play("h8 h9").li.moves == "h8 h9"


def test_regret_draw_chat_and_no_pestering(pair):
    pair.start().play("h8 h9 h10").mei.do("regret")
    assert "move 2, h9" in pair.settle().li.now.question().text
    pair.li.do("no")
    assert not pair.settle().mei.can("regret")
    pair.mei.now.live.seats.opponent._link.send("chat", text="你好\x1b[2J")
    pair.play("a1").li.do("regret")
    pair.settle().mei.do("yes")
    assert (pair.settle().li.moves, pair.li.chat()) == ("h8 h9", ["Mei: 你好 [2J"])
    pair.li.do("draw")
    pair.settle().mei.do("yes")
    assert pair.settle().li.now.status() == "A draw by agreement."


@pytest.mark.parametrize("crossing", ["move", "request"])
def test_crossed_messages_leave_both_boards_alike(pair, crossing):
    pair.start().play("h8 h9 h10").li.now.do(Ask(OfferKind.REGRET))
    pair.mei.now.place_typed("a1") if crossing == "move" else pair.mei.now.do(Ask(OfferKind.REGRET))
    offer = pair.settle().li.now.live.match.offer
    assert (pair.li.moves, offer and offer.asker) == (
        ("h8 h9 h10 a1", None) if crossing == "move" else ("h8 h9 h10", WHITE)
    )


def test_swap2_and_clocks(pair):
    pair.start(swap2=True, clock="15/move").play("h8 h9 h10").mei.do("take_black")
    assert (pair.settle().li.now.name(WHITE), pair.li.now.can_place(), pair.li.can("pause")) == ("Li", True, False)
    pair.let_pass(16)
    assert pair.settle().mei.now.status() == "You won! · Li ran out of time"


def test_a_drop_is_noticed_in_ten_seconds_and_mends_itself(pair):
    pair.start().play("h8").let_pass(9, pair.li)
    assert pair.li.now.message_text().startswith("The link is down.")
    pair.until(lambda: pair.let_pass(1) or (pair.li.now.live.seats.is_ready and pair.mei.now.live.seats.is_ready))
    assert pair.settle().play("h9").li.moves == "h8 h9"


@pytest.mark.parametrize("who", ["li", "mei", "li mei"])
def test_continue_resumes_and_the_secret_stays_out_of_the_saves(pair, tmp_path, who):
    secret = pair.start().play("h8 h9").li.now.live.seats.opponent.resume_key.secret
    for name in who.split():
        getattr(pair, name).app.close()
        setattr(pair, name, pair.launch(name.title()).do("continue"))
    pair.until(lambda: pair.let_pass(1) or (pair.li.now.live.seats.is_ready and pair.mei.now.live.seats.is_ready))
    assert pair.settle().play("h10").mei.moves == "h8 h9 h10"
    saves = [path.read_text(encoding="utf-8") for path in tmp_path.glob("*/saves/*.sgf")]
    assert len(saves) == 2 and secret not in "".join(saves)


def test_only_the_same_opponent_can_resume(pair):
    resume_key = pair.start().play("h8").li.now.live.seats.opponent.resume_key
    pair.li.do("main_menu").app.store.resume_keys.put(
        pair.li.now.unfinished.file[:-4], resume_key._replace(secret="0" * 32)
    )
    pair.li.do("continue")
    pair.let_pass(12)
    assert not pair.mei.now.live.seats.is_ready and "has left" in pair.mei.now.message_text()


def test_junk_and_silence_keep_nobody_out_and_a_game_listens_to_nobody(pair):
    with ExitStack() as stack:
        for junk in [b""] * 25 + [b"GET / HTTP/1.1\r\n\r\n", b"\xff" * 20_000, encode("hello", protocol=1)]:
            stack.enter_context(socket.create_connection(pair.address)).sendall(junk)
            pair.mei.app.poll()
        assert pair.mei.now.question() is None
        assert pair.start().play("h8").mei.moves == "h8"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(pair.address)


def test_another_protocol_version_is_told_so(pair):
    with socket.create_connection(pair.address) as connection:
        connection.sendall(encode("hello", protocol=2))
        pair.let_pass(1)
        assert connection.recv(99) == encode("bye", reason="version")


@pytest.mark.parametrize("cheat", ["place h8", "place z26", "flood"])
@pytest.mark.parametrize("cheater", ["li", "mei"])
def test_a_peer_that_breaks_the_rules_gets_a_clear_end_and_the_game_is_kept(pair, cheater, cheat):
    moves = "h8" if cheater == "mei" else "h8 h9"
    link, victim = (
        getattr(pair.start().play(moves), cheater).now.live.seats.opponent._link,
        pair.li if cheater == "mei" else pair.mei,
    )
    for _ in range(900 if cheat == "flood" else 0):
        link.send("ping")
    link.send("act", at=len(moves.split()), action=cheat, left=0)
    assert "broke the rules" in victim.until(lambda: victim.now.live.seats.opponent.ended).now.message_text()
    assert victim.do("main_menu", "continue").moves == moves


def test_seeded_storms_end_with_both_games_alike():
    tally = Counter()
    for seed in range(300):
        simulate_network.run(seed, tally)
    assert tally["alike"] > 5 * tally["parted"]
    assert min(tally[event] for event in ("restarts", "cuts", "crossed", "rematches")) > 20


def test_seeded_storms_with_full_disks_call_nobody_a_cheat():
    tally = Counter()
    for seed in range(60):
        simulate_network.run(seed, tally, has_bad_disks=True)
    assert min(tally[event] for event in ("full disks", "alike", "parted")) > 5


def test_damaged_messages_give_only_named_errors():
    random = Random(1)
    assert {fuzz_network.run(random) for _ in range(3000)} == {"accepted", "Violation", "OtherVersion", "OldVersion"}


def test_two_terminals_finish_a_game(tmp_path):
    def start(name, *arguments):
        command = [sys.executable, "-m", "gobang", "play", "--terminal", "--data-dir", tmp_path / name, *arguments]
        return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    with start("host", "--host", "127.0.0.1:0") as host, start(
        "guest", "--join", host.stdout.readline().split()[-1]
    ) as guest:
        print("yes", "say hello", *BLACK_WINS.split()[1::2], sep="\n", file=host.stdin, flush=True)
        with ThreadPoolExecutor() as pool:  # A pipe of Windows is small, so the host's must be read all along.
            hosts_words = pool.submit(host.stdout.read)
            said = [guest.communicate("\n".join(BLACK_WINS.split()[::2]), 60)[0]]
            host.stdin.close()
            said.append(hosts_words.result(60))
    assert (host.returncode, guest.returncode, "Opponent: hello" in said[0]) == (0, 0, True)
    assert all("(Black) won. That is number 1" in text for text in said)


def test_a_move_that_comes_behind_another_screen_is_announced(pair):
    pair.start().mei.do("help")
    pair.li.click("h8")
    assert pair.until(lambda: pair.mei.app.notices).mei.app.notice().startswith("There is news in your network game.")


def test_a_game_whose_opponent_never_returns_can_be_given_up(pair):
    pair.start().play("h8").mei.app.close()
    pair.li.until(lambda: not pair.li.now.live.seats.is_ready).do("resign", "yes")
    assert (pair.li.now.status(), pair.li.app.wait_time()) == ("Mei won this time · You resigned", None)


def after_four_unsaved_moves(pair, monkeypatch, tmp_path, name):
    """One side's disk was full for the last four of six moves. Both have quit, and have chosen Continue."""
    pair.start().play("h8 h9")
    for user in (pair.li, pair.mei):
        user.app.store.drain()
    disk = Disk(monkeypatch, tmp_path / name)
    disk.fail("no space")
    pair.play("i8 i9 j8 j9")
    for user in (pair.li, pair.mei):
        user.app.close()
    disk.mend()
    pair.li, pair.mei = (pair.launch(name).do("continue") for name in ("Li", "Mei"))
    return pair


def have_parted(pair):
    pair.until(lambda: pair.let_pass(1) or all(user.now.live.seats.opponent.has_parted for user in (pair.li, pair.mei)))
    return {user.now.message_text() for user in (pair.li, pair.mei)} == {
        "The other PC's game differs from this one, so the link was closed. The game is kept."
    }


def test_a_host_that_could_not_save_is_told_its_moves_and_catches_up(pair, monkeypatch, tmp_path):
    after_four_unsaved_moves(pair, monkeypatch, tmp_path, "Mei")
    for point in ("i9", "j9"):
        pair.until(lambda point=point: pair.let_pass(1) or f"You played {point} here" in "".join(pair.mei.chat()))
        pair.mei.click(point)
    assert pair.settle().play("k8").mei.moves == "h8 h9 i8 i9 j8 j9 k8"


def test_a_host_that_could_not_save_and_plays_otherwise_is_not_blamed(pair, monkeypatch, tmp_path):
    after_four_unsaved_moves(pair, monkeypatch, tmp_path, "Mei")
    pair.until(lambda: pair.let_pass(1) or pair.mei.now.can_place()).mei.click("a1")
    assert have_parted(pair) and pair.li.moves == "h8 h9 i8 i9 j8 j9"


def test_a_guest_that_could_not_save_blames_nobody(pair, monkeypatch, tmp_path):
    after_four_unsaved_moves(pair, monkeypatch, tmp_path, "Li")
    assert have_parted(pair) and (pair.li.moves, pair.mei.moves) == ("h8 h9", "h8 h9 i8 i9 j8 j9")


def test_a_proposal_waits_for_a_slow_disk_and_the_window_does_not(pair, monkeypatch, tmp_path):
    pair.start().li.app.store.drain()
    disk = Disk(monkeypatch, tmp_path / "Li")
    disk.is_quick.clear()
    try:
        pair.li.now.place_typed("h8")
        pair.let_pass(2)
        assert pair.mei.moves == ""
        pair.let_pass(2)
        pair.until(lambda: pair.li.moves == "h8")
    finally:
        disk.is_quick.set()


def test_the_medal_is_the_winners(pair):
    pair.start().play(BLACK_WINS).until(lambda: pair.li.now.live.autosave.place and pair.mei.now.live.autosave.place)
    assert [user.now.message().medal for user in (pair.li, pair.mei)] == [1, None]
    assert "place" not in pair.mei.now.message().text


def test_a_request_for_another_game_shows_while_the_winner_types_a_name(pair):
    pair.li.now.set_name("")
    pair.start().play(BLACK_WINS).until(pair.li.now.question)
    pair.li.now.typed = "Li"
    pair.mei.do("again")
    question = pair.settle().li.now.question()
    assert question.wants_text and "Mei (White) asks for another game." in question.text
    pair.li.do("yes", "yes")
    assert (pair.settle().mei.moves, pair.li.do("leaderboard").rows()[0][0]) == ("", "Li")
