"""Addresses as people type them, and this PC's own."""

from __future__ import annotations

import ipaddress
import re
import socket
from typing import NamedTuple

from gobang.model.text import half_width
from gobang.network.errors import BadAddress

PORT = 45125
_VIRTUAL = re.compile(r"virtual|vmware|vmnet|vbox|hyper-v|vethernet|wsl|docker|veth|vpn|^(br-|virbr|tun|tap|wg|zt)")


class Address(NamedTuple):
    """A host and a TCP port, to call or to listen on."""

    host: str  # empty for all of this PC's own
    port: int = PORT

    def __str__(self) -> str:
        if self.port == PORT:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host in ("localhost", "::1") or self.host.startswith("127.")


def typed_address(text: str, listening: bool = False) -> Address:
    """Raises BadAddress. For `listening`, a port alone will do, and port 0 means any that is free.

    >>> typed_address(" １９２。１６８。1. 007 ：80 "), typed_address("[::1]:9"), str(typed_address("Li-PC 45125"))
    (Address(host='192.168.1.7', port=80), Address(host='::1', port=9), 'Li-PC')
    """
    plain = re.sub(r"\s*([.:\[\]])\s*", r"\1", half_width(text).replace("。", ".").strip())
    plain = re.sub(r"^\w+://|/$", "", plain)
    found = (
        (listening and re.fullmatch(r"():?([0-9]{1,5})", plain))
        or re.fullmatch(r"\[([0-9a-fA-F:.]+(?:%[\w.-]+)?)\](?:[: ]?([0-9]{1,5}))?", plain)
        or re.fullmatch(r"([\w.-]{1,253})(?:(?::|\s+)([0-9]{1,5}))?", plain)
        or re.fullmatch(r"((?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F.]{0,15}(?:%[\w.-]+)?)()", plain)
    )
    if not found or not (0 if listening else 1) <= int(found[2] or PORT) < 2**16:
        raise BadAddress(text)
    host = found[1]
    if re.fullmatch(r"[0-9.]+", host):  # A leading zero would make a number octal.
        parts = host.split(".")
        if len(parts) != 4 or not all(part and int(part) < 256 for part in parts):
            raise BadAddress(text)
        host = ".".join(str(int(part)) for part in parts)
    return Address(host, int(found[2] or PORT))


def own_interfaces() -> list[ipaddress.IPv4Interface]:
    """This PC's usable IPv4 addresses, the likeliest first. It sends nothing and looks no name up."""
    import ifaddr  # Slow to load, and reading a typed address does not need it.

    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in (ip for ip in adapter.ips if ip.is_IPv4):
            interface = ipaddress.IPv4Interface(f"{ip.ip}/{ip.network_prefix}")
            virtual = bool(_VIRTUAL.search(adapter.nice_name.lower()))
            at_home = str(interface).startswith("192.168.")
            drawbacks = interface.ip.is_link_local, virtual, not interface.ip.is_private, not at_home
            ranked.append((drawbacks, interface))
    return [interface for _, interface in sorted(ranked) if not interface.ip.is_loopback and _can_bind(interface.ip)]


def _can_bind(address: ipaddress.IPv4Address) -> bool:
    """Windows still lists the last address of an adapter that is disconnected, but lets nobody use it."""
    try:
        with socket.socket() as probe:
            probe.bind((str(address), 0))
    except OSError:
        return False
    return True
