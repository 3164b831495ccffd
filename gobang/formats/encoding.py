"""Decoding files. Gobang's own are UTF-8; for other programs' files charset-normalizer finds the encoding.

A file *declares* an encoding by a byte order mark, by SGF's `CA` or in its XML declaration. Each game of an SGF file
has its own `CA`, so a file is cut into *passages*: runs of games that declare the same encoding.
"""

from __future__ import annotations

import codecs
import locale
import re
from itertools import groupby
from typing import NamedTuple, Sequence

# Python's codec for each encoding. An older encoding is read as the Windows superset that programs really write.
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

_NAMES = {  # The name that the user sees, by Python's name for the codec.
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
_DECLARED_WITHIN = 2**16  # A declaration is looked for in this many bytes from the start.
# The start of an SGF game. A variation never starts with one of these properties, and a comment that quotes one has
# escaped its bracket.
_SGF_GAME = re.compile(rb"\(\s*;?\s*(?:GM|FF|CA|SZ|AP|PB|PW|EV|GN|DT|RU)\[[^]\\]{0,99}\]")
_NOISE_THRESHOLD = 10  # charset-normalizer's usual threshold takes the brackets of a record for noise.


class Encoding(NamedTuple):
    """A text encoding by name, and whether it was guessed, in which case the user is told."""

    name: str = "UTF-8"
    is_guess: bool = False

    def decode(self, data: bytes) -> str:
        return data.decode(_codec(self.name), "replace").lstrip("\ufeff")

    def encode(self, text: str, errors: str = "strict") -> bytes:
        return text.encode(_codec(self.name), errors)

    def fits(self, data: bytes) -> bool:
        """Return whether these bytes decode without an error."""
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
    """Return the name that `registry.read` takes for the encoding called `text`, or None if it is unknown."""
    try:
        codec = codecs.lookup(text.strip()).name.replace("-", "_")
        b"text".decode(codec, "replace")  # Python also has codecs such as `zip`, which give no text.
    except (LookupError, ValueError):
        return None
    return None if codec in _NOT_FOR_FILES else _NAMES.get(codec, codec)


def detect(data: bytes, declared: str | None = None) -> Encoding:
    """Return the encoding of these bytes.

    It counts as a guess unless it is the `declared` one, or UTF-8 where none is declared, and the bytes are valid in
    it.
    """
    from charset_normalizer import from_bytes  # It is slow to load, and Gobang's own files never need it.

    expected = declared or "UTF-8"
    candidates = ["UTF-8", expected]  # The list is short, because each further candidate makes the guess worse.
    if expected == "UTF-8":
        candidates += ["GB18030", named(own_code_page()) or "UTF-8"]
    allowed = list(map(_codec, candidates))
    matches = from_bytes(data, cp_isolation=allowed, threshold=_NOISE_THRESHOLD, preemptive_behaviour=False)
    best = matches.best()
    if not best:  # The text is damaged. Most records that declare nothing are Chinese.
        return Encoding(declared or "GB18030", is_guess=True)
    # Valid UTF-8 is believed where UTF-8 is expected. Bytes that are valid in an older encoding do not prove its
    # declaration true, since UTF-8 text is often valid in it too.
    is_expected_utf8 = expected == "UTF-8" and any("utf_8" in match.could_be_from_charset for match in matches)
    if is_expected_utf8 or data.isascii():
        return Encoding(expected)
    name = named(best.encoding) or expected
    return Encoding(name, is_guess=name != expected)


def passages(data: bytes, chosen: str | None = None) -> list[Passage]:
    """Split any program's file into passages, each with its detected encoding.

    If the user has `chosen` an encoding, the whole file is one passage in it.
    """
    if chosen:
        return [Passage(data, Encoding(chosen))]
    first_declared = _declared(data)  # Some programs write `CA` in the first game only.
    return [Passage(run, detect(run, _declared(run) or first_declared)) for run in _runs(data)]


def own_passages(data: bytes) -> list[Passage]:
    """Return the passages of a file that Gobang stored, which is normally one passage of UTF-8.

    The encoding is detected only if the file is not valid UTF-8 or declares another, as when the user has replaced it.
    """
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)  # A crash may have cut off the last character.
    except UnicodeError:
        return passages(data)
    return passages(data, "UTF-8" if _declared(data) in (None, "UTF-8") else None)


def text_of(parts: Sequence[Passage]) -> str:
    return "".join([part.encoding.decode(part.data) for part in parts])


def encoding_of(parts: Sequence[Passage]) -> Encoding:
    """Return the encoding to show the user for a file: its first guessed one, or else its first passage's."""
    return next((part.encoding for part in parts if part.encoding.is_guess), parts[0].encoding)


def own_code_page() -> str:
    """Return this PC's code page, which is the encoding that its older programs write."""
    return locale.getpreferredencoding(False)


def _codec(name: str) -> str:
    return _CODECS.get(name, name)


def _declared(data: bytes) -> str | None:
    """Return the encoding that these bytes declare, or None if they declare no usable one."""
    for name, mark in _MARKS.items():
        if re.match(mark, data, re.DOTALL):
            return name
    found = _DECLARATION.search(data, 0, _DECLARED_WITHIN)
    stated = named(found[1].decode()) if found else None
    if not stated:
        return None
    # The declaration was read as ASCII, so it cannot be true of an encoding such as UTF-16.
    extends_ascii = Encoding(stated).decode(b"CA[]") == "CA[]"
    return stated if extends_ascii else None


def _runs(data: bytes) -> list[bytes]:
    """Cut the file before each SGF game that declares another encoding than the game before it."""
    starts = [game.start() for game in _SGF_GAME.finditer(data)]
    later_starts = starts[1:]
    games = (data[start:end] for start, end in zip([0, *later_starts], [*later_starts, len(data)]))
    return [b"".join(run) for _, run in groupby(games, key=_declared)]
