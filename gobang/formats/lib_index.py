"""Finding one's way in a RenLib library without unpacking it.

A library is its nodes in pre-order. An *entry* is a node's bytes: position, flags, and what the flags announce.
The count of *open* lines starts at 1, rises at a node that has a later sibling, and falls at a leaf. So a
node's sibling follows the first entry that brings the count back to what it was before that node.

The index cuts the file into *blocks*, and notes for each the count at its start and the lowest within it.
A search then passes over whole blocks, and looks at the entries of only two.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from itertools import accumulate
from typing import Iterator, NamedTuple

from gobang.formats.errors import BadByte, MissingBytes, TooDeep
from gobang.formats.source import MAX_DEPTH, PADDING, Progress

SIBLING, LEAF, OLD_COMMENT, MARK, COMMENT, START, NO_MOVE, EXTENDED = 0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01
LABEL = 0x01  # in the second byte of the extension

_BLOCK = 4096  # bytes
MAX_ENTRY = 2**20
_KEPT_BLOCKS = 32
_COMMENTS = COMMENT | OLD_COMMENT
_POSITIONS = bytes([0, *(16 * y + x + 1 for y in range(15) for x in range(15))])
_ASCII = bytes(range(128))
_LEAVES = bytes(bool(flags & LEAF) for flags in range(256))
_BRACKETS = bytes(ord("(" if flags & SIBLING else ")") for flags in range(256))
_LEVEL = bytes(flags for flags in range(256) if bool(flags & SIBLING) == bool(flags & LEAF))


def _byte(*, any_of: int = 0, none_of: int = 0) -> bytes:
    """A pattern for one byte, by its bits."""
    members = bytes(byte for byte in range(256) if (byte & any_of or not any_of) and not byte & none_of)
    return b"[%s]" % re.escape(members)


def _run_of(tail: bytes) -> bytes:
    """Entries of a position and this tail. With the first outside the repeat, a mismatch costs less."""
    return b".%s(?:.%s)*" % (tail, tail)


# Pairs of bytes, up to the pair that holds a NUL. A single Chinese character comes before the repeat, for speed.
_TEXT = rb"(?:.\0|\0.|[^\0][^\0]\0.|(?:[^\0][^\0])+(?:.\0|\0.))"
_PLAIN = _byte(none_of=_COMMENTS | EXTENDED)
_WITH_LABEL, _WITHOUT_LABEL = b"." + _byte(any_of=LABEL), b"." + _byte(none_of=LABEL)
_EXTENSION = b"(?:%s%s|%s)" % (_WITH_LABEL, _TEXT, _WITHOUT_LABEL)  # with the text that a label adds
_TAILS = {  # what follows each kind of flags
    _byte(any_of=EXTENDED, none_of=_COMMENTS): _EXTENSION,
    _byte(any_of=_COMMENTS, none_of=EXTENDED): _TEXT,
    _PLAIN: b"",
    _byte(any_of=EXTENDED): b"(?<=%s)" % _byte(any_of=_COMMENTS) + _EXTENSION + _TEXT,
}
_TAIL = b"|".join(b"(?<=%s)%s" % (flags, tail) for flags, tail in _TAILS.items())
_ENTRY = re.compile(b"..(?:%s)" % _TAIL, re.DOTALL)
_TEXTS = re.compile(_TEXT, re.DOTALL)
# Nearly every node of a large library has a label such as `a` or `c12`. Its bytes would read as entries that open
# and close nothing, so they can stay in a run, which saves a match for each.
_LETTER = re.escape(_POSITIONS[1:121])
_SHORT_LABEL = _byte(any_of=EXTENDED, none_of=_COMMENTS) + b"\0\1[%s](?:\0|[ -?][\0%s]\0)" % (_LETTER, _LETTER)
# A run of entries, without the tail of the last; or else an entry that is cut off.
_RUN = re.compile(b"(%s|%s|..)(?:%s)|(.+)" % (_run_of(_PLAIN), _run_of(_SHORT_LABEL), _TAIL), re.DOTALL)


class LibNode(NamedTuple):
    """One node as the file has it, and the offset after it."""

    position: int
    flags: int
    comment: bytes
    label: bytes
    end: int


class Index:
    """Where the sound entries of a library are, and how to get from one to its siblings."""

    def __init__(self, data: bytes, start: int, progress: Progress | None = None) -> None:
        self.start = self.end = start  # of the sound entries
        self.has_whole_line = False
        self.fault: BadByte | None = None
        self._data = data
        self._starts: list[int] = []
        self._opens = [1]  # before each block, and after the last
        self._lowest: list[int] = []
        self._foreign: list[int] = []  # the first blocks with text that is not ASCII
        self._depth = 0  # entries since the last block with a leaf
        self._unpacked: dict[int, tuple[list[int], list[int]]] = {}
        while self._opens[-1] and not self.fault:
            if progress and not len(self._starts) % 64:
                progress(self.end / len(data))
            self._add_block()
        if not self.fault and data[self.end :].strip(PADDING.encode()):
            self.fault = BadByte(self.end + 1)

    def is_position(self) -> bool:
        """Whether the file is one whole line of play that ends without a leaf, as RenLib saves a position."""
        if self.has_whole_line or not self.start < self.end == len(self._data):
            return False
        first = self.entry(self.start)
        if not first.position and first.end < self.end:
            first = self.entry(first.end)  # The one before it was the root.
        if self._opens[-1] != 1 + _step(first.flags):  # Only the first move is seen to keep its sibling flag.
            return False
        offsets, _ = self._block(len(self._starts) - 1)
        return bool(self.entry(offsets[-2]).position)  # A crash leaves zeros, which would read as passes.

    def entry(self, offset: int) -> LibNode:
        position, flags = self._data[offset : offset + 2]
        end = offset + (4 if flags & EXTENDED else 2)
        texts = []
        for present in (flags & _COMMENTS, flags & EXTENDED and self._data[end - 1] & LABEL):
            found = _TEXTS.match(self._data, end) if present else None
            texts.append(found[0].partition(b"\0")[0] if found else b"")
            end = found.end() if found else end
        return LibNode(position, flags, texts[0], texts[1], end)

    def siblings(self, offset: int) -> Iterator[LibNode]:
        """The entry at `offset`, and the later children of its parent."""
        while offset < self.end:
            entry = self.entry(offset)
            yield entry
            if not entry.flags & SIBLING:
                return
            offset = entry.end if entry.flags & LEAF else self._after_branch(offset)

    def richest_text(self) -> bytes:
        """The text with the most bytes beyond ASCII, among the first that have any. It shows the encoding best.

        The texts are not joined: they come from many authors, and one stray byte would rule out the encoding of all.
        """
        entries = (self.entry(offset) for block in self._foreign for offset in self._block(block)[0][:-1])
        texts = (text for entry in entries for text in (entry.comment, entry.label))
        return max(texts, key=_high_bytes, default=b"")

    def _add_block(self) -> None:
        start, size = self.end, _BLOCK
        heads, end = self._heads(start, start + size)
        while not heads and size < MAX_ENTRY:  # A comment may be longer than a block.
            size *= 2
            heads, end = self._heads(start, start + size)
        if not heads:
            self.fault = BadByte(start + 1) if start + size < len(self._data) else MissingBytes(len(self._data))
            return
        fall, change = _balance(heads[1::2])
        if fall >= self._opens[-1] or heads[::2].translate(None, _POSITIONS):
            heads, end = self._heads(start, self._last_end(start, end))
            fall, change = _balance(heads[1::2])
        if len(self._foreign) < 16 and _high_bytes(self._data[start:end]) > _high_bytes(heads):
            self._foreign.append(len(self._starts))
        self._starts.append(start)
        self._lowest.append(self._opens[-1] - fall)
        self._opens.append(self._opens[-1] + change)
        self.end = end
        if 1 in heads[1::2].translate(_LEAVES):
            self.has_whole_line, self._depth = True, 0
        else:
            self._depth += len(_ENTRY.findall(self._data, start, end))
            if self._depth > MAX_DEPTH:
                raise TooDeep(MAX_DEPTH)

    def _heads(self, start: int, end: int) -> tuple[bytes, int]:
        """The whole entries in this range, two bytes to a position and its flags, and where the last of them ends."""
        chunk = self._data[start:end]
        parts = _RUN.split(chunk)
        cut_off = parts[-2] if chunk else None
        runs = parts[1:-3:3] if cut_off else parts[1::3]
        return b"".join(runs), start + len(chunk) - len(cut_off or b"")

    def _last_end(self, start: int, end: int) -> int:
        """Where the tree closes in this range, or where its damage begins."""
        count = self._opens[-1]
        while count and start < end:
            entry = self.entry(start)
            if entry.position not in _POSITIONS:
                self.fault = BadByte(start + 1)
                break
            count, start = count + _step(entry.flags), entry.end
        return start

    def _block(self, block: int) -> tuple[list[int], list[int]]:
        """The offset of each entry and of the block's end, and the count of open lines at each."""
        if block not in self._unpacked:
            if len(self._unpacked) >= _KEPT_BLOCKS:
                del self._unpacked[next(iter(self._unpacked))]
            start = self._starts[block]
            end = self._starts[block + 1] if block + 1 < len(self._starts) else self.end
            entries = _ENTRY.findall(self._data, start, end)
            offsets = accumulate(map(len, entries), initial=start)
            opens = accumulate((_step(entry[1]) for entry in entries), initial=self._opens[block])
            self._unpacked[block] = list(offsets), list(opens)
        return self._unpacked[block]

    def _after_branch(self, offset: int) -> int:
        first = bisect_right(self._starts, offset) - 1
        offsets, opens = self._block(first)
        index = bisect_right(offsets, offset)
        count = opens[index - 1]
        for block in range(first, len(self._starts)):
            if self._lowest[block] <= count:
                offsets, opens = self._block(block)
                try:
                    return offsets[opens.index(count, index if block == first else 0)]
                except ValueError:  # The first block was that low before the branch began.
                    continue
        return self.end


def _step(flags: int) -> int:
    return (flags >> 7) - (flags >> 6 & 1)


def _balance(flags: bytes) -> tuple[int, int]:
    """How far the count of open lines falls below its start over these entries, and how much it changes."""
    brackets = flags.translate(_BRACKETS, _LEVEL)
    while b"()" in brackets:
        brackets = brackets.replace(b"()", b"")
    fall = brackets.count(b")")
    return fall, len(brackets) - 2 * fall


def _high_bytes(data: bytes) -> int:
    return len(data.translate(None, _ASCII))
