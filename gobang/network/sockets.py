"""Listening and calling by TCP."""

from __future__ import annotations

import errno
import socket
import threading
from contextlib import suppress
from typing import Callable

from gobang.network.addresses import Address
from gobang.network.errors import CannotListen, NetworkError, NoAnswer, NobodyThere, UnknownHost
from gobang.network.link import Link

CONNECT_PATIENCE = 6.0
_REFUSED = (errno.ECONNREFUSED, 10061)  # The second is Windows's code for the same error.
_IPPROTO_IPV6 = 41  # Python 3.8 for Windows may lack the name.
_IPV4_AS_IPV6 = "::ffff:"  # A socket that serves both kinds of address puts this before an IPv4 one.
_BACKLOG = 32


def _link(connection: socket.socket, host: str, port: int, clock: Callable[[], float]) -> Link:
    connection.setblocking(False)
    with suppress(OSError):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if host.startswith(_IPV4_AS_IPV6):
        host = host[len(_IPV4_AS_IPV6) :]
    return Link(connection, Address(host, port), clock)


class Listener:
    """A TCP server socket that gives each incoming connection as a link, without blocking."""

    def __init__(self, address: Address, clock: Callable[[], float], other_port: bool = False) -> None:
        """Listen on `address`, or with `other_port`, on any free port if that fails. Raises CannotListen."""
        self._clock = clock
        try:
            self._socket = _bound(address)
        except (OSError, UnicodeError) as error:
            if not other_port or not address.port:
                raise CannotListen(f"{address.host or '*'}:{address.port}") from error
            self._socket = Listener(address._replace(port=0), clock)._socket
        self.address = Address(address.host, self._socket.getsockname()[1])

    def accept(self) -> Link | None:
        try:
            connection, (host, port, *_) = self._socket.accept()
        except OSError:
            return None
        return _link(connection, host, port, self._clock)

    def close(self) -> None:
        self._socket.close()


def _bound(address: Address) -> socket.socket:
    is_dual_stack = not address.host and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if is_dual_stack or ":" in address.host else socket.AF_INET
    server = socket.socket(family)
    try:
        # This option lets us listen again at once, yet never on a port that another program listens on.
        reuse = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
        server.setsockopt(socket.SOL_SOCKET, reuse, 1)
        if is_dual_stack:
            server.setsockopt(_IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        server.bind(address)
        server.listen(_BACKLOG)
        server.setblocking(False)
    except BaseException:
        server.close()
        raise
    return server


class Dial:
    """An outgoing connection that is being made. It uses a thread, because looking up a name blocks."""

    def __init__(self, address: Address, clock: Callable[[], float]) -> None:
        self._address = address
        self._clock = clock
        self._lock = threading.Lock()
        self._result: socket.socket | NetworkError | None = None
        self._abandoned = False
        threading.Thread(target=self._connect, name="dial", daemon=True).start()

    def link(self) -> Link | None:
        """Return the link once the connection is made, and None until then. Raises a NetworkError if it fails."""
        with self._lock:
            result = self._result
            self._result = None
        if isinstance(result, NetworkError):
            raise result
        return _link(result, *self._address, self._clock) if result else None

    def close(self) -> None:
        with self._lock:
            self._abandoned = True
            if isinstance(self._result, socket.socket):
                self._result.close()

    def _connect(self) -> None:
        result: socket.socket | NetworkError
        try:
            result = socket.create_connection(self._address, CONNECT_PATIENCE)
        except (socket.gaierror, UnicodeError):
            result = UnknownHost(self._address.host)
        except OSError as error:
            failure = NobodyThere if error.errno in _REFUSED else NoAnswer
            result = failure(str(self._address))
        with self._lock:
            self._result = result
        if self._abandoned:
            self.close()
