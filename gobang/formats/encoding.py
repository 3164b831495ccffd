"""Text from bytes. Gobang's own files are UTF-8; for other programs' files charset-normalizer finds the encoding.

A file *declares* an encoding by a byte order mark, by SGF's `CA` or in its XML declaration. Each game of an SGF file
has its own `CA`, so a file is cut into *passages*: runs of games that declare the same.
"""

from __future__ import annotations

import codecs
import locale
import re
from itertools import groupby
from typing import NamedTuple, Sequence

# Each is read as the Windows superset that its writers really use.
_CODECS = {
    "UTF-8": "utf_8",
    "GB18030": "gb18030",
    "Big5": "cp950",
    "Shift-JIS": "cp932",
    "EUC-KR": "cp949",
    "Windows-1250": "cp1250",
    "Windows-1251": "cp1251",
    "Windows-1252": "cp1252",
    "UTF-16LE": "utf_16_le",
    "UTF-16BE": "utf_16_be",
}
ENCODINGS = tuple(_CODECS)

_NAMES = {  # by Python's name for the codec
    **{codec: name for name, codec in _CODECS.items()},
    "utf_8_sig": "UTF-8",
    "gbk": "GB18030",
    "gb2312": "GB18030",
    "big5": "Big5",
    "shift_jis": "Shift-JIS",
    "euc_kr": "EUC-KR",
    "iso8859_1": "Windows-1252",
}
_NOT_FOR_FILES = ("idna", "punycode", "unicode_escape", "raw_unicode_escape")
_MARKS = {  # Without a byte order mark, UTF-16 shows in the zero bytes of two ASCII characters near the start.
    "UTF-8": rb"\xef\xbb\xbf",
    "UTF-16LE": rb"\xff\xfe|(?:..){0,40}[\n-~]\0[\n-~]\0",
    "UTF-16BE": rb"\xfe\xff|(?:..){0,40}\0[\n-~]\0[\n-~]",
}
_DECLARATION = re.compile(rb"""(?i)(?:\bCA\s*\[\s*|<\?xml[^>]{0,40}encoding\s*=\s*["'])([\w -]{1,30})""")
_DECLARED_WITHIN = 2**16  # bytes from the start
# A variation never starts with one of these properties, and a comment that quotes one has escaped its bracket.
_SGF_GAME = re.compile(rb"\(\s*;?\s*(?:GM|FF|CA|SZ|AP|PB|PW|EV|GN|DT|RU)\[[^]\\]{0,99}\]")
_ANY_MESS = 10  # The library's usual threshold takes the brackets of a record for noise.


class Encoding(NamedTuple):
    """How a file's bytes become text, and whether the user is to be told that this was guessed."""

    name: str = "UTF-8"
    is_guess: bool = False

    def decode(self, data: bytes) -> str:
        return data.decode(_codec(self.name), "replace").lstrip("\ufeff")

    def encode(self, text: str, errors: str = "strict") -> bytes:
        return text.encode(_codec(self.name), errors)

    def fits(self, data: bytes) -> bool:
        try:
            data.decode(_codec(self.name))
        except UnicodeError:
            return False
        return True


class Passage(NamedTuple):
    """A part of a file that is in one encoding. Most files are a single passage."""

    data: bytes
    encoding: Encoding


def named(text: str) -> str | None:
    """The encoding that a user or a file means by `text`, as `registry.read` takes it; None if there is none."""
    try:
        codec = codecs.lookup(text.strip()).name.replace("-", "_")
        b"text".decode(codec, "replace")  # Python also has codecs such as `zip`, which give no text.
    except (LookupError, ValueError):
        return None
    return None if codec in _NOT_FOR_FILES else _NAMES.get(codec, codec)


def detect(data: bytes, declared: str | None = None) -> Encoding:
    """The encoding of these bytes. It counts as a guess unless they are sound in what was declared."""
    from charset_normalizer import from_bytes  # It is slow to load, and Gobang's own files never need it.

    expected = declared or "UTF-8"
    candidates = ["UTF-8", expected]  # The list is short, because each further candidate makes the guess worse.
    if expected == "UTF-8":
        candidates += ["GB18030", named(own_code_page()) or "UTF-8"]
    allowed = list(map(_codec, candidates))
    matches = from_bytes(data, cp_isolation=allowed, threshold=_ANY_MESS, preemptive_behaviour=False)
    best = matches.best()
    if not best:  # The text is damaged. Most records that declare nothing are Chinese.
        return Encoding(declared or "GB18030", is_guess=True)
    # A true declaration holds. Only an older encoding's may be a lie on sound bytes, since UTF-8 is often sound in it.
    is_true = expected == "UTF-8" and any("utf_8" in match.could_be_from_charset for match in matches)
    name = expected if is_true or data.isascii() else named(best.encoding) or expected
    return Encoding(name, is_guess=name != expected)


def passages(data: bytes, chosen: str | None = None) -> list[Passage]:
    """A file of any program, in passages. The encoding that the user has chosen holds for all of it."""
    if chosen:
        return [Passage(data, Encoding(chosen))]
    first_declared = _declared(data)  # Some programs write `CA` in the first game only.
    return [Passage(run, detect(run, _declared(run) or first_declared)) for run in _runs(data)]


def own_passages(data: bytes) -> list[Passage]:
    """A file of Gobang's own is UTF-8. Only one that the user has put or saved in its place needs detection."""
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)  # A crash may have cut off the last character.
    except UnicodeError:
        return passages(data)
    return passages(data, "UTF-8" if _declared(data) in (None, "UTF-8") else None)


def text_of(parts: Sequence[Passage]) -> str:
    return "".join([part.encoding.decode(part.data) for part in parts])


def encoding_of(parts: Sequence[Passage]) -> Encoding:
    """The one encoding by which a file is named to the user: its first guess, or else that of its start."""
    return next((part.encoding for part in parts if part.encoding.is_guess), parts[0].encoding)


def own_code_page() -> str:
    """What this PC's older programs write."""
    return locale.getpreferredencoding(False)


def _codec(name: str) -> str:
    return _CODECS.get(name, name)


def _declared(data: bytes) -> str | None:
    for name, mark in _MARKS.items():
        if re.match(mark, data, re.DOTALL):
            return name
    found = _DECLARATION.search(data, 0, _DECLARED_WITHIN)
    stated = named(found[1].decode()) if found else None
    # The declaration was read as ASCII, so it cannot be true of an encoding such as UTF-16.
    return stated if stated and Encoding(stated).decode(b"CA[]") == "CA[]" else None


def _runs(data: bytes) -> list[bytes]:
    """Cut the file before each SGF game that declares something else than the game before it."""
    starts = [game.start() for game in _SGF_GAME.finditer(data)]
    later_starts = starts[1:]
    games = (data[start:end] for start, end in zip([0, *later_starts], [*later_starts, len(data)]))
    return [b"".join(run) for _, run in groupby(games, key=_declared)]
