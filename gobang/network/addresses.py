"""Addresses as people type them, and this PC's own."""

from __future__ import annotations

import ipaddress
import re
import socket
from typing import NamedTuple

from gobang.model.text import half_width
from gobang.network.errors import BadAddress

PORT = 45125
_MAX_PORT = 65535
_MAX_OCTET = 255
_VIRTUAL = re.compile(r"virtual|vmware|vmnet|vbox|hyper-v|vethernet|wsl|docker|veth|vpn|^(br-|virbr|tun|tap|wg|zt)")
# The forms of a typed address. Each has two groups, the host and the port, and one of them may be empty.
_PORT_ALONE = r"():?([0-9]{1,5})"
_BRACKETED_IPV6 = r"\[([0-9a-fA-F:.]+(?:%[\w.-]+)?)\](?:[: ]?([0-9]{1,5}))?"
_NAME_OR_IPV4 = r"([\w.-]{1,253})(?:(?::|\s+)([0-9]{1,5}))?"
_BARE_IPV6 = r"((?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F.]{0,15}(?:%[\w.-]+)?)()"


class Address(NamedTuple):
    """A host and a TCP port, to call or to listen on."""

    host: str  # An empty host means all of this PC's own addresses.
    port: int = PORT

    def __str__(self) -> str:
        if self.port == PORT:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host in ("localhost", "::1") or self.host.startswith("127.")


def typed_address(text: str, listening: bool = False) -> Address:
    """Return the address that a user typed. Raises BadAddress.

    For `listening`, a port alone will do, and port 0 means any port that is free.

    >>> typed_address(" １９２。１６８。1. 007 ：80 "), typed_address("[::1]:9"), str(typed_address("Li-PC 45125"))
    (Address(host='192.168.1.7', port=80), Address(host='::1', port=9), 'Li-PC')
    """
    plain = re.sub(r"\s*([.:\[\]])\s*", r"\1", half_width(text).replace("。", ".").strip())
    plain = re.sub(r"^\w+://|/$", "", plain)
    found = (
        (listening and re.fullmatch(_PORT_ALONE, plain))
        or re.fullmatch(_BRACKETED_IPV6, plain)
        or re.fullmatch(_NAME_OR_IPV4, plain)
        or re.fullmatch(_BARE_IPV6, plain)
    )
    if not found:
        raise BadAddress(text)
    port = int(found[2] or PORT)
    lowest_port = 0 if listening else 1
    if not lowest_port <= port <= _MAX_PORT:
        raise BadAddress(text)
    host = found[1]
    if re.fullmatch(r"[0-9.]+", host):  # A leading zero would make a number octal.
        parts = host.split(".")
        if len(parts) != 4 or not all(part and int(part) <= _MAX_OCTET for part in parts):
            raise BadAddress(text)
        host = ".".join(str(int(part)) for part in parts)
    return Address(host, port)


def own_interfaces() -> list[ipaddress.IPv4Interface]:
    """Return this PC's usable IPv4 addresses, the likeliest first. It sends nothing and looks no name up."""
    import ifaddr  # It is slow to load, and reading a typed address does not need it.

    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not ip.is_IPv4:
                continue
            interface = ipaddress.IPv4Interface(f"{ip.ip}/{ip.network_prefix}")
            virtual = bool(_VIRTUAL.search(adapter.nice_name.lower()))
            at_home = str(interface).startswith("192.168.")
            drawbacks = interface.ip.is_link_local, virtual, not interface.ip.is_private, not at_home
            ranked.append((drawbacks, interface))
    return [interface for _, interface in sorted(ranked) if not interface.ip.is_loopback and _can_bind(interface.ip)]


def _can_bind(address: ipaddress.IPv4Address) -> bool:
    """Return whether a socket can use this address. Windows still lists that of a disconnected adapter."""
    try:
        with socket.socket() as probe:
            probe.bind((str(address), 0))
    except OSError:
        return False
    return True
