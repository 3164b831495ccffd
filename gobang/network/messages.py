"""The messages of the protocol: one JSON object a line. Each is checked here, once, as it arrives."""

from __future__ import annotations

import json
import re
from typing import Any, Callable, Dict

from gobang.formats import shallow_json
from gobang.model.board import MAX_SIZE, MIN_SIZE
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.text import clean_name, printable
from gobang.network.errors import OldVersion, OtherVersion, Violation

PROTOCOL = 2  # The version that this release speaks.
BASIC_FORM = 1  # The `protocol` field of every message, except a `hello` with a tournament opening (docs/network.md).
MAX_MESSAGE = 8192  # The most bytes in one message.
MAX_CHAT = 200  # The most characters in one line of chat.

Message = Dict[str, Any]
Check = Callable[[Any], bool]


def _text(pattern: str) -> Check:
    return lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value, re.DOTALL))


def _number(least: int, most: int) -> Check:
    return lambda value: type(value) is int and least <= value <= most


def _flag(value: Any) -> bool:
    return isinstance(value, bool)


_VERSION = _number(1, 10**6)
_SCORE = _number(0, 10**6)
_POINT = "[a-z][1-9][0-9]?"
_TOKEN = _text("[0-9a-f]{16,64}")
_NAME = _text(".{0,200}")
_MILLISECONDS = _number(0, 10**9)
_TURN = f"({_POINT}|pass)"
_DECISION = f"({_POINT}|B|W|[1-9][0-9]?)"
_ACTION = _text(
    f"place {_POINT}|pass|resign|flag|choose (B|W|two)|declare [1-9][0-9]?"
    "|ask (regret|draw|rematch)|(accept|refuse) [0-9]{1,9}"
)
_FIELDS: dict[str, dict[str, Check]] = {
    "here": {
        "protocol": _VERSION,
        "id": _TOKEN,
        "name": _NAME,
        "port": _number(1, 65535),
        "session": _text("[0-9a-f]{0,16}"),
    },
    "hello": {
        "protocol": _VERSION,
        "id": _TOKEN,
        "name": _NAME,
        "size": _number(MIN_SIZE, MAX_SIZE),
        "rule": _text("freestyle|standard|renju"),
        "clock": _text(r"([1-9][0-9]{0,4}(\+[0-9]{1,3}|/move))?"),
        "swap2": _flag,
        "caller_starts": _flag,
        "opening": _text("|".join(OPENING_RULES)),
        "speaks": _VERSION,
    },
    "ringing": {"id": _TOKEN},
    "welcome": {"name": _NAME, "secret": _TOKEN, "speaks": _VERSION},
    "resume": {"protocol": _VERSION, "session": _TOKEN, "nonce": _TOKEN},
    "challenge": {"nonce": _TOKEN, "proof": _TOKEN},
    "proof": {"proof": _TOKEN},
    "state": {
        "you": _text("B|W"),
        "moves": _text(f"({_TURN}( {_TURN})*)?"),
        "result": _text("((B|W) (resignation|time)|draw agreement)?"),
        "swap2": _text("([35] (open|chosen))?"),
        "progress": _text(f"({_DECISION}( {_DECISION})*)?"),
        "black_score": _SCORE,
        "white_score": _SCORE,
        "black_left": _MILLISECONDS,
        "white_left": _MILLISECONDS,
    },
    "act": {"at": _number(0, 10**9), "action": _ACTION, "left": _MILLISECONDS},
    "done": {},
    "skipped": {},
    "chat": {"text": _text(f".{{1,{MAX_CHAT}}}")},
    "ping": {},
    "bye": {"reason": _text("[a-z]{1,20}"), "parted": _flag},
}
_OPTIONAL = {"progress": "", "parted": False}  # These fields are sent only where they say something.
_CLEANERS = {"name": clean_name, "text": printable}


def encode(kind: str, **fields: object) -> bytes:
    return json.dumps({"type": kind, **fields}, separators=(",", ":")).encode() + b"\n"


def decode(line: bytes) -> Message:
    """Check one line and return its message. Raises a NetworkError if it is malformed or of another version.

    Only the known fields are returned, so that a later release may add others.
    """
    try:
        content: Any = shallow_json.loads(line.decode()) if len(line) <= MAX_MESSAGE else None
    except ValueError:
        content = None
    kind = content.get("type") if isinstance(content, dict) else None
    if not isinstance(kind, str) or kind not in _FIELDS:
        raise Violation("not a message")
    _check_version(kind, content)
    content = {**_OPTIONAL, **content}
    message = {"type": kind}
    for field, check in _FIELDS[kind].items():
        if not check(content.get(field)):
            raise Violation(f"{kind}.{field}")
        message[field] = _CLEANERS[field](content[field]) if field in _CLEANERS else content[field]
    return message


def _check_version(kind: str, content: Message) -> None:
    """Raise an error if the message comes from a release that cannot play with this one."""
    form = content.get("protocol")
    if "protocol" in _FIELDS[kind] and type(form) is int and form not in (BASIC_FORM, PROTOCOL):
        raise OtherVersion
    if "speaks" in _FIELDS[kind] and "speaks" not in content:
        raise OldVersion
