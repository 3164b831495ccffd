"""Text from bytes. Gobang's own files are UTF-8; for other programs' files charset-normalizer finds the encoding."""

from __future__ import annotations

import codecs
import locale
import re
from typing import NamedTuple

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
_MARKS = {codecs.BOM_UTF8: "UTF-8", codecs.BOM_UTF16_LE: "UTF-16LE", codecs.BOM_UTF16_BE: "UTF-16BE"}
_DECLARATION = re.compile(rb"""(?i)(?:\bCA\s*\[\s*|<\?xml[^>]{0,40}encoding\s*=\s*["'])([\w -]{1,30})""")
_FOREIGN_WORD = re.compile(rb"[\x80-\xff][\x30-\xff]*")  # No character has a byte below 0x30 inside it.
_HIGH_BYTES = bytes(range(128, 256))
_SAMPLE_SIZE = 2**14
_CONTEXT = 12  # bytes before a word, since an accent is judged by the letters round it
_TIE = 0.1  # Rare characters in a name give the right encoding up to this share of nonsense


class Encoding(NamedTuple):
    """How a file's bytes become text, and whether an older encoding had to be assumed."""

    name: str = "UTF-8"
    is_guess: bool = False

    def decode(self, data: bytes) -> str:
        return data.decode(_codec(self.name), "replace").lstrip("\ufeff")

    def fits(self, data: bytes) -> bool:
        try:
            data.decode(_codec(self.name))
        except UnicodeError:
            return False
        return True


def named(text: str) -> str | None:
    """The encoding that a user or a file means by `text`, as `registry.read` takes it; None if there is none."""
    try:
        codec = codecs.lookup(text.strip()).name.replace("-", "_")
        b"text".decode(codec, "replace")  # Python also has codecs such as `zip`, which give no text.
    except (LookupError, ValueError):
        return None
    return None if codec in _NOT_FOR_FILES else _NAMES.get(codec, codec)


def decode(data: bytes) -> str:
    return detect(data).decode(data)


def detect(data: bytes) -> Encoding:
    """ASCII, and UTF-8 that does not claim to be something else, need no detection. All our own files are such."""
    has_zeros = b"\0" in data[:_SAMPLE_SIZE].rstrip(b"\0")  # as every format has in UTF-16
    if data.isascii() and not has_zeros:
        return Encoding()
    declared = _declared(data)
    if declared == "UTF-8" and not has_zeros and Encoding().fits(data):
        return Encoding()

    from charset_normalizer import from_bytes  # Slow to load, and our own files never need it.

    candidates = _candidates(declared, has_zeros)
    sample = data[:_SAMPLE_SIZE] if has_zeros else _foreign_words(data)
    allowed = ["ascii", *map(_codec, candidates)]  # With ASCII ruled out, the library settles for sound UTF-8 at once.
    matches = from_bytes(sample, cp_isolation=allowed, threshold=10, preemptive_behaviour=False)
    nonsense = {named(codec): match.chaos for match in matches for codec in match.could_be_from_charset}
    tolerated = min(nonsense.values(), default=0) + (0 if has_zeros else _TIE)
    # A name or two often reads well in several encodings. Then the earlier candidate is taken.
    name = next((each for each in candidates if each in nonsense and nonsense[each] <= tolerated), declared)
    return Encoding(name, is_guess=name != declared and not name.startswith("UTF"))


def own_code_page() -> str:
    """What this PC's older programs write."""
    return locale.getpreferredencoding(False)


def _candidates(declared: str, has_zeros: bool) -> list[str]:
    """The likeliest first. Most records are Chinese, but Japanese and Korean text nearly always passes for that."""
    own = named(own_code_page()) or "UTF-8"
    older = [own, "GB18030"] if own in ("Shift-JIS", "EUC-KR") else ["GB18030", own]
    wide = ["UTF-16LE", "UTF-16BE"] if has_zeros else []
    return [declared, "UTF-8", *wide, *older, "Windows-1252"]


def _codec(name: str) -> str:
    return _CODECS.get(name, name)


def _declared(data: bytes) -> str:
    """By a byte order mark, SGF's `CA` or the XML declaration; UTF-8 where there is none."""
    for mark, name in _MARKS.items():
        if data.startswith(mark):
            return name
    found = _DECLARATION.search(data, 0, 2**16)
    stated = named(found[1].decode()) if found else None
    return stated if stated and Encoding(stated).decode(b"CA[]") == "CA[]" else "UTF-8"


def _foreign_words(data: bytes) -> bytes:
    """The first of the text that is not ASCII. Among the moves, there would be too little of it to judge."""
    sample, end = bytearray(), 0
    for word in _FOREIGN_WORD.finditer(data):
        sample += data[max(end, word.start() - _CONTEXT) : word.end()]
        end = word.end()
        if len(sample) > _SAMPLE_SIZE:
            break
    whole = sample.rstrip(_HIGH_BYTES) if end == len(data) else sample  # A file may be cut inside a character.
    return bytes(sample if whole.isascii() else whole)
