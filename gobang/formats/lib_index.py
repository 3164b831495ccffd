"""An index that finds the nodes of a RenLib library without unpacking the whole tree.

A library is its nodes in pre-order. An *entry* is a node's bytes: position, flags, and what the flags announce.
The count of *open* lines starts at 1, rises at a node that has a later sibling, and falls at a leaf. So a
node's sibling follows the first entry that brings the count back to what it was before that node.

The index cuts the file into *blocks*, and notes for each the count at its start and the lowest within it.
A search then passes over whole blocks, and looks at the entries of only two.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate
from operator import itemgetter
from typing import Iterator, NamedTuple, Pattern

from gobang.formats.errors import BadByte, MissingBytes, TooDeep
from gobang.formats.source import MAX_DEPTH, PADDING, Progress

# The bits of an entry's flags.
SIBLING = 0x80  # The node has a later sibling.
LEAF = 0x40  # The node has no child.
OLD_COMMENT = 0x20  # A comment in the older form follows.
MARK = 0x10  # The node is marked.
COMMENT = 0x08  # A comment follows.
START = 0x04  # RenLib opens the library at this node.
NO_MOVE = 0x02  # The node takes no turn.
EXTENDED = 0x01  # Two more bytes of flags follow, called the extension.
LABEL = 0x01  # A label follows. This bit is in the second byte of the extension.

MAX_ENTRY = 2**20  # The most bytes in one entry, with its texts.
_BLOCK = 4096  # The usual number of bytes in a block.
_KEPT_BLOCKS = 32  # The size of the cache of unpacked blocks.
_BLOCKS_PER_REPORT = 64
_SAMPLED_BLOCKS = 16  # The encoding is detected from this many blocks with text that is not ASCII.
_COMMENTS = COMMENT | OLD_COMMENT
_POSITIONS = bytes([0, *(16 * y + x + 1 for y in range(15) for x in range(15))])  # Every valid position byte.
# Tables for `bytes.translate`.
_ASCII = bytes(range(128))
_LEAVES = bytes(bool(flags & LEAF) for flags in range(256))
_BRACKETS = bytes(ord("(" if flags & SIBLING else ")") for flags in range(256))
# An entry's change to the count of open lines, by its flags: 1 for SIBLING, -1 for LEAF, and 0 for both or neither.
_STEPS = [bool(flags & SIBLING) - bool(flags & LEAF) for flags in range(256)]
# The flags of the entries that leave the count of open lines unchanged.
_LEVEL = bytes(flags for flags in range(256) if bool(flags & SIBLING) == bool(flags & LEAF))


def _byte(*, any_of: int = 0, none_of: int = 0) -> bytes:
    """Return a pattern for a byte that has none of the bits `none_of`, and one of `any_of` if that is given."""
    members = bytes(byte for byte in range(256) if (byte & any_of or not any_of) and not byte & none_of)
    return b"[%s]" % re.escape(members)


def _run_of(tail: bytes) -> bytes:
    """Return a pattern for one or more entries, each of which is a position byte followed by `tail`.

    The first entry stands outside the repeat, because a mismatch then costs less.
    """
    return b".%s(?:.%s)*" % (tail, tail)


# A text is pairs of bytes, up to the pair that holds a NUL. For speed, a single Chinese character is tried before the
# repeat.
_TEXT = rb"(?:.\0|\0.|[^\0][^\0]\0.|(?:[^\0][^\0])+(?:.\0|\0.))"
_PLAIN = _byte(none_of=_COMMENTS | EXTENDED)
_WITH_LABEL = b"." + _byte(any_of=LABEL)
_WITHOUT_LABEL = b"." + _byte(none_of=LABEL)
_EXTENSION = b"(?:%s%s|%s)" % (_WITH_LABEL, _TEXT, _WITHOUT_LABEL)  # The extension, and the text that a label adds.
_TAILS = {  # The pattern for the rest of an entry, by the pattern for its flags.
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
# Group 1 is a run of entries, without the tail of the last. Group 2 is an entry that is cut off.
_RUN = re.compile(b"(%s|%s|..)(?:%s)|(.+)" % (_run_of(_PLAIN), _run_of(_SHORT_LABEL), _TAIL), re.DOTALL)


class Entry(NamedTuple):
    """One node of a library as the file has it."""

    position: int
    flags: int
    comment: bytes
    label: bytes
    end: int  # The offset of the byte after the entry.


class Index:
    """An index of a library's undamaged entries, which finds an entry's siblings without reading their branches."""

    def __init__(self, data: bytes, start: int, progress: Progress | None = None) -> None:
        self.start = self.end = start  # The undamaged entries lie between these two offsets.
        self.has_whole_line = False  # Whether any line of play reaches its leaf.
        self.fault: BadByte | None = None
        self._data = data
        self._starts: list[int] = []  # The offset of each block.
        self._opens = [1]  # The count of open lines before each block, and after the last.
        self._lowest: list[int] = []  # The lowest count of open lines within each block.
        self._non_ascii_blocks: list[int] = []  # The first blocks with text that is not ASCII.
        self._depth = 0  # The number of entries since the last block with a leaf.
        self._unpacked: dict[int, tuple[list[int], list[int]]] = {}
        while self._opens[-1] and not self.fault:
            if progress and len(self._starts) % _BLOCKS_PER_REPORT == 0:
                progress(self.end / len(data))
            self._add_block()
        if not self.fault and data[self.end :].strip(PADDING.encode()):
            self.fault = BadByte(self.end + 1)

    def is_position(self) -> bool:
        """Return whether the file is one line of play that ends without a leaf, as RenLib saves a position."""
        if self.has_whole_line or not self.start < self.end == len(self._data):
            return False
        first = self.entry(self.start)
        if not first.position and first.end < self.end:
            first = self.entry(first.end)  # The one before it was the root.
        if self._opens[-1] != 1 + _STEPS[first.flags]:  # Only the first move is seen to keep its sibling flag.
            return False
        offsets, _ = self._block(len(self._starts) - 1)
        return bool(self.entry(offsets[-2]).position)  # A crash leaves zeros, which would read as passes.

    def entry(self, offset: int) -> Entry:
        position, flags = self._data[offset : offset + 2]
        end = offset + (4 if flags & EXTENDED else 2)
        has_label = flags & EXTENDED and self._data[end - 1] & LABEL
        comment = label = b""
        if flags & _COMMENTS:
            comment, end = self._text_at(end)
        if has_label:
            label, end = self._text_at(end)
        return Entry(position, flags, comment, label, end)

    def siblings(self, offset: int) -> Iterator[Entry]:
        """Yield the entry at `offset`, and then the later children of its parent."""
        while offset < self.end:
            entry = self.entry(offset)
            yield entry
            if not entry.flags & SIBLING:
                return
            offset = entry.end if entry.flags & LEAF else self._after_descendants(entry.end)

    def has_below(self, entry: Entry, pattern: Pattern[bytes]) -> bool:
        """Return whether the pattern is found in the bytes of an entry's descendants."""
        if entry.flags & LEAF or entry.end >= self.end:
            return False
        return bool(pattern.search(self._data, entry.end, self._after_descendants(entry.end)))

    def richest_text(self) -> bytes:
        """Return the comment or label to detect the encoding from: the one with the most non-ASCII bytes.

        Only the first blocks that have such bytes are searched. The texts are not joined: they come from many authors,
        and one stray byte would rule out the encoding of all.
        """
        texts: list[bytes] = []
        for block in self._non_ascii_blocks:
            offsets, _ = self._block(block)
            for offset in offsets[:-1]:
                entry = self.entry(offset)
                texts += (entry.comment, entry.label)
        return max(texts, key=_high_bytes, default=b"")

    def _text_at(self, offset: int) -> tuple[bytes, int]:
        """Return the comment or label that starts at `offset`, and the offset after it."""
        found = _TEXTS.match(self._data, offset)
        if not found:
            return b"", offset
        return found[0].partition(b"\0")[0], found.end()

    def _add_block(self) -> None:
        """Index the next block of the file, and set `fault` if it is damaged or cut off."""
        start = self.end
        size = _BLOCK
        heads, end = self._heads(start, start + size)
        while not heads and size < MAX_ENTRY:  # A comment may be longer than a block.
            size *= 2
            heads, end = self._heads(start, start + size)
        if not heads:
            self.fault = BadByte(start + 1) if start + size < len(self._data) else MissingBytes(len(self._data))
            return
        fall, change = _balance(heads[1::2])
        tree_closes = fall >= self._opens[-1]
        bad_positions = heads[::2].translate(None, _POSITIONS)
        if tree_closes or bad_positions:
            heads, end = self._heads(start, self._last_end(start, end))
            fall, change = _balance(heads[1::2])
        if len(self._non_ascii_blocks) < _SAMPLED_BLOCKS and _high_bytes(self._data[start:end]) > _high_bytes(heads):
            self._non_ascii_blocks.append(len(self._starts))
        self._starts.append(start)
        self._lowest.append(self._opens[-1] - fall)
        self._opens.append(self._opens[-1] + change)
        self.end = end
        has_leaf = 1 in heads[1::2].translate(_LEAVES)
        if has_leaf:
            self.has_whole_line = True
            self._depth = 0
        else:
            self._depth += len(_ENTRY.findall(self._data, start, end))
            if self._depth > MAX_DEPTH:
                raise TooDeep(MAX_DEPTH)

    def _heads(self, start: int, end: int) -> tuple[bytes, int]:
        """Return the position and flags of each whole entry in this range, and the offset after the last.

        The bytes of a short label stay among them, as if they were entries that open and close nothing.
        """
        chunk = self._data[start:end]
        parts = _RUN.split(chunk)  # Each match gives three parts: the gap before it, and its two groups.
        cut_off = parts[-2] if chunk else None
        runs = parts[1:-3:3] if cut_off else parts[1::3]
        return b"".join(runs), start + len(chunk) - len(cut_off or b"")

    def _last_end(self, start: int, end: int) -> int:
        """Return the offset in this range at which the tree closes, or set `fault` and return its offset."""
        count = self._opens[-1]
        while count and start < end:
            entry = self.entry(start)
            if entry.position not in _POSITIONS:
                self.fault = BadByte(start + 1)
                break
            count += _STEPS[entry.flags]
            start = entry.end
        return start

    def _block(self, block: int) -> tuple[list[int], list[int]]:
        """Return the offsets of a block's entries and of its end, and the count of open lines at each."""
        unpacked = self._unpacked.get(block)
        if not unpacked:
            if len(self._unpacked) >= _KEPT_BLOCKS:
                self._unpacked.clear()  # This is a single step, so another thread that reads the library is not upset.
            start = self._starts[block]
            end = self._starts[block + 1] if block + 1 < len(self._starts) else self.end
            entries = _ENTRY.findall(self._data, start, end)
            offsets = accumulate(map(len, entries), initial=start)
            steps = map(_STEPS.__getitem__, map(itemgetter(1), entries))
            unpacked = list(offsets), list(accumulate(steps, initial=self._opens[block]))
            self._unpacked[block] = unpacked
        return unpacked

    def _after_descendants(self, first_child: int) -> int:
        """Return the offset after the entry at `first_child`, its later siblings and all their descendants."""
        first = bisect_right(self._starts, first_child) - 1
        offsets, opens = self._block(first)
        index = bisect_left(offsets, first_child)
        count = opens[index] - 1
        for block in range(first, len(self._starts)):
            if self._lowest[block] <= count:
                offsets, opens = self._block(block)
                try:
                    return offsets[opens.index(count, index if block == first else 0)]
                except ValueError:  # The first block was that low before the branch began.
                    continue
        return self.end


def _balance(flags: bytes) -> tuple[int, int]:
    """Return how far the count of open lines dips below its start over these flags, and its net change."""
    brackets = flags.translate(_BRACKETS, _LEVEL)
    while b"()" in brackets:
        brackets = brackets.replace(b"()", b"")
    fall = brackets.count(b")")
    return fall, len(brackets) - 2 * fall


def _high_bytes(data: bytes) -> int:
    """Return the number of bytes that are not ASCII."""
    return len(data.translate(None, _ASCII))
