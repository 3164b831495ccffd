"""Finding the other players on this network, by a UDP broadcast each second."""

from __future__ import annotations

import socket
from contextlib import suppress
from typing import Callable, NamedTuple

from gobang.network.addresses import PORT, Address, own_interfaces
from gobang.network.errors import NetworkError
from gobang.network.messages import BASIC_FORM, Message, decode, encode

INTERVAL = 1.0
_FORGET_AFTER = 4.0
_MAX_PEERS = 200
_REFRESH = 5  # announcements between two looks at the adapters


class Peer(NamedTuple):
    """Another player whose announcement was heard on this network."""

    name: str
    address: Address
    session: str  # not empty for a player who waits for a dropped opponent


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
        """Call it at every poll: it keeps its own pace."""
        if self._clock() < self._due:
            return
        self._due = self._clock() + INTERVAL
        if self._announced % _REFRESH == 0:
            networks = (interface.network for interface in own_interfaces())
            self._broadcasts = {str(network.broadcast_address) for network in networks if network.prefixlen < 31}
        self._announced += 1
        message = encode("here", protocol=BASIC_FORM, id=self._id, name=name, port=port, session=session)
        for host in self._broadcasts:
            with suppress(OSError):
                self._socket.sendto(message, (host, PORT))

    def peers(self) -> list[Peer]:
        now = self._clock()
        self._seen = {key: seen for key, seen in self._seen.items() if now - seen[1] < _FORGET_AFTER}
        for _ in range(_MAX_PEERS):
            try:
                data, (host, _) = self._socket.recvfrom(2048)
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
            host = self._seen[here["id"]][0].address.host
        elif len(self._seen) >= _MAX_PEERS:
            return
        self._seen[here["id"]] = Peer(here["name"], Address(host, here["port"]), here["session"]), now
