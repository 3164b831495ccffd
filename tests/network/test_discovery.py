from ipaddress import IPv4Interface
from unittest.mock import Mock

import pytest

from gobang.network import discovery
from gobang.network.addresses import PORT, Address
from gobang.network.discovery import Discovery, Peer
from gobang.network.messages import BASIC_FORM, decode, encode

OWN, LI, MEI = (digit * 16 for digit in "012")


@pytest.fixture
def udp(monkeypatch):
    """Stands in for the socket, so that nothing leaves this PC."""
    stand_in = Mock()
    monkeypatch.setattr(discovery.socket, "socket", lambda *_: stand_in)
    return stand_in


def here(sender, name, host):
    return encode("here", protocol=BASIC_FORM, id=sender, name=name, port=PORT, session=""), (host, PORT)


def test_it_announces_once_a_second_on_each_network_that_has_a_broadcast(udp, monkeypatch):
    interfaces = [IPv4Interface("192.168.1.5/24"), IPv4Interface("10.8.0.2/32")]
    monkeypatch.setattr(discovery, "own_interfaces", lambda: interfaces)
    clock = Mock()
    finder = Discovery(OWN, clock)
    for clock.return_value in (0.0, 0.5, 1.0):
        finder.announce("Li", 9)
    sent = [(decode(data)["name"], address) for (data, address), _ in udp.sendto.call_args_list]
    assert sent == [("Li", ("192.168.1.255", PORT))] * 2


def test_a_player_is_listed_once_at_the_first_address_until_they_fall_silent(udp):
    clock = Mock(return_value=0.0)
    finder = Discovery(OWN, clock)
    noise = [here(OWN, "Me", "10.0.0.1"), (b"junk", ("10.0.0.9", 1)), (encode("ping"), ("10.0.0.9", 1))]
    udp.recvfrom.side_effect = [*noise, here(LI, "Li", "10.0.0.2"), here(LI, "Li", "10.1.0.2"), BlockingIOError]
    assert finder.peers() == [Peer("Li", Address("10.0.0.2"), "")]
    clock.return_value, udp.recvfrom.side_effect = 5.0, BlockingIOError
    assert finder.peers() == []


def test_a_full_list_takes_no_newcomer_but_keeps_up_with_those_on_it(udp, monkeypatch):
    monkeypatch.setattr(discovery, "_MAX_PEERS", 1)
    finder = Discovery(OWN, float)
    udp.recvfrom.side_effect = [here(LI, "Li", "10.0.0.2"), here(MEI, "Mei", "10.0.0.3"), here(LI, "Lee", "10.0.0.2")]
    assert [[peer.name for peer in finder.peers()] for _ in range(3)] == [["Li"], ["Li"], ["Lee"]]
