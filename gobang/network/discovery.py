"""Finding the other players on this network, by a UDP broadcast each second."""

from __future__ import annotations

import socket
from contextlib import suppress
from typing import Callable, NamedTuple

from gobang.network.addresses import PORT, Address, own_interfaces
from gobang.network.errors import NetworkError
from gobang.network.messages import BASIC_FORM, Message, decode, encode

INTERVAL = 1.0  # The seconds between two announcements.
_FORGET_AFTER = 4.0  # A peer that is not heard for this many seconds is dropped.
_MAX_PEERS = 200
_REFRESH = 5  # The adapters are listed again after this many announcements.
_MAX_DATAGRAM = 2048
_MAX_BROADCAST_PREFIX = 30  # A network with a longer prefix has no broadcast address.


class Peer(NamedTuple):
    """Another player whose announcement was heard on this network."""

    name: str
    address: Address
    session: str  # This is empty unless the player is waiting for a dropped opponent.


class Discovery:
    """Announces this player by UDP broadcast, and lists the others that it hears.

    If its socket cannot be opened, it finds nobody; an address can still be typed.
    """

    def __init__(self, own_id: str, clock: Callable[[], float]) -> None:
        self._id = own_id
        self._clock = clock
        self._seen: dict[str, tuple[Peer, float]] = {}
        self._due = 0.0
        self._announced = 0
        self._broadcasts: set[str] = set()
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        with suppress(OSError):
            for option in ("SO_REUSEADDR", "SO_BROADCAST", "SO_REUSEPORT"):  # Several windows may share the port.
                if hasattr(socket, option):
                    self._socket.setsockopt(socket.SOL_SOCKET, getattr(socket, option), 1)
            self._socket.bind(("", PORT))

    def announce(self, name: str, port: int, session: str = "") -> None:
        """Broadcast this player's name and port if an announcement is due. It may be called at every poll."""
        if self._clock() < self._due:
            return
        self._due = self._clock() + INTERVAL
        if self._announced % _REFRESH == 0:
            networks = (interface.network for interface in own_interfaces())
            self._broadcasts = {
                str(network.broadcast_address) for network in networks if network.prefixlen <= _MAX_BROADCAST_PREFIX
            }
        self._announced += 1
        message = encode("here", protocol=BASIC_FORM, id=self._id, name=name, port=port, session=session)
        for host in self._broadcasts:
            with suppress(OSError):
                self._socket.sendto(message, (host, PORT))

    def peers(self) -> list[Peer]:
        now = self._clock()
        self._seen = {key: (peer, heard) for key, (peer, heard) in self._seen.items() if now - heard < _FORGET_AFTER}
        for _ in range(_MAX_PEERS):
            try:
                data, (host, _) = self._socket.recvfrom(_MAX_DATAGRAM)
                message = decode(data)
            except BlockingIOError:
                break
            except (OSError, NetworkError):
                continue
            if message["type"] == "here" and message["id"] != self._id:
                self._note(message, host, now)
        return sorted(peer for peer, _ in self._seen.values())

    def close(self) -> None:
        self._socket.close()

    def _note(self, here: Message, host: str, now: float) -> None:
        if here["id"] in self._seen:  # A PC on two networks is heard twice. Its first address stays.
            known_peer, _ = self._seen[here["id"]]
            host = known_peer.address.host
        elif len(self._seen) >= _MAX_PEERS:
            return
        peer = Peer(here["name"], Address(host, here["port"]), here["session"])
        self._seen[here["id"]] = (peer, now)
