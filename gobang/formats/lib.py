"""Reading and writing RenLib's .lib *libraries*: trees of moves on 15 lines, with comments and labels.

A library has no players and no result. An *entry* is one node as the file has it, and its *position* is the byte that
names its point, or 0 for none. RenLib stores a label in the entry of the move on its point, and shows it before that
move is played. A record therefore has the label in the parent node.
"""

from __future__ import annotations

import re
from functools import lru_cache, partial
from typing import Iterator, NamedTuple, Pattern

from gobang.formats import loss
from gobang.formats.collection import Collection
from gobang.formats.encoding import Encoding, detect
from gobang.formats.errors import CommentTooLong, TooDeep, WouldNotOpen, WrongSize
from gobang.formats.lib_index import (
    COMMENT,
    EXTENDED,
    LABEL,
    LEAF,
    MARK,
    MAX_ENTRY,
    NO_MOVE,
    OLD_COMMENT,
    SIBLING,
    START,
    Entry,
    Index,
)
from gobang.formats.loss import Loss
from gobang.formats.source import Progress
from gobang.formats.walk import Walk
from gobang.model.board import Colour, Move, Point
from gobang.model.record import HOTSPOT, Node, Record
from gobang.model.rules import Rule

SIZE = 15
SIGNATURE = b"\xffRenLib\xff"
CENTRE = b"\x78"  # Old files have no header, and start with h8.
_HEADER = (SIGNATURE + b"\x03\x04").ljust(20, b"\xff")
_EMPTY_ROOT = b"\0\0"
_END_OF_TITLE = "\x08"  # Ends the first line of a comment.
_ROW_STEP = 16  # The difference between the positions of two points, one below the other.


def collect(data: bytes, encoding: str | None, progress: Progress | None, games: Collection) -> None:
    """Add a library to `games` as one game.

    A damaged library is kept up to its fault, if a whole line of play comes before that.
    """
    start = len(_HEADER) if data.startswith(SIGNATURE) else 0
    index = Index(data, start, progress)
    # Text has no zero bytes, so it is never taken for a position.
    if index.fault and not (index.is_position() and b"\0" in data):
        if not index.has_whole_line:
            raise index.fault
        games.lose_part(index.fault)
    chosen = Encoding(encoding) if encoding else detect(index.richest_text())
    games.encoding, games.encoding_is_guess = chosen
    make = partial(_record, index, chosen)
    games.add(make(), make)


def fits(data: bytes) -> bool:
    """Return whether these bytes are a library.

    An old library has no signature. Other files may start as it does, but no tree closes exactly where they end.
    """
    return data.startswith(SIGNATURE) or (data.startswith(CENTRE) and not Index(data, 0).fault)


def fits_by_name(data: bytes) -> bool:
    """Return whether a file named .lib starts as an old library does, though it may be damaged."""
    return data.startswith(CENTRE)


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    """Return a record as a library, and what is lost in it.

    A record that was read from a library keeps that library's encoding, and the bytes of its unedited texts.
    """
    if record.size != SIZE:
        raise WrongSize(record.size, SIZE)
    own = record.root.own_encoding() if isinstance(record.root, _PackedNode) else None
    # RenLib shows its system's code page, and most libraries are Chinese.
    encoding = own or Encoding("GB18030")
    data, losses = _Writer(encoding).write(record, progress)
    try:
        text = Index(data, len(_HEADER)).richest_text()
    except TooDeep as fault:  # The reader counts the root as well.
        raise WouldNotOpen(fault) from None
    if not own and detect(text).decode(text) != encoding.decode(text):  # The reader would guess another encoding.
        return _Writer(Encoding("UTF-8")).write(record, lambda share: progress(1))
    return data, losses


def _record(index: Index, encoding: Encoding) -> Record:
    record = Record(SIZE, Rule.RENJU)
    first = index.entry(index.start)
    has_root = not first.position and not first.flags & SIBLING
    entry = first if has_root else Entry(0, 0, b"", b"", index.start)
    record.root = _PackedNode(index, encoding, [entry], Colour.BLACK)
    return record


def _point(position: int) -> Point:
    y, x = divmod(position - 1, _ROW_STEP)
    return Point(x, SIZE - 1 - y)


def _position(point: Point) -> int:
    return _ROW_STEP * (SIZE - 1 - point.y) + point.x + 1


def _is_move(entry: Entry) -> bool:
    return bool(entry.position and not entry.flags & NO_MOVE)


def _is_only_a_label(entry: Entry) -> bool:
    return bool(entry.position and entry.flags & NO_MOVE and entry.flags & LEAF and not entry.comment)


@lru_cache(maxsize=1)
def _pattern_for(text: str, encoding: Encoding) -> Pattern[bytes]:
    """Return a pattern for the bytes of a text, with each of its letters in either case."""
    pieces = []
    for char in text:
        cases = {re.escape(encoding.encode(each, "replace")) for each in (char, char.lower(), char.upper())}
        pieces.append(b"(?:%s)" % b"|".join(cases))
    return re.compile(b"".join(pieces))


class _PackedNode(Node):
    """A library's node that unpacks its children and labels from the file only when either is first used."""

    __slots__ = ("_encoding", "_entries", "_index", "_turn", "_unpacked")

    def __init__(self, index: Index, encoding: Encoding, entries: list[Entry], turn: Colour) -> None:
        """Make the node for `entries`, which are siblings that repeat one move.

        `turn` is the colour to move after it.
        """
        self._index = index
        self._encoding = encoding
        self._entries = entries
        self._turn = turn
        self._unpacked: Node | None = None
        self.move = None
        self.setup = {}
        self.comment = ""
        self.properties = {}
        for entry in entries:
            if entry.comment and not self.comment:
                self.comment = self._comment_of(entry)
            if entry.flags & MARK:
                self.properties[HOTSPOT] = ["1"]

    @property
    def children(self) -> list[Node]:
        return self._unpack().children

    @children.setter
    def children(self, children: list[Node]) -> None:
        self._unpack().children = children

    @property
    def labels(self) -> dict[Point, str]:
        return self._unpack().labels

    @labels.setter
    def labels(self, labels: dict[Point, str]) -> None:
        self._unpack().labels = labels

    def glance(self) -> Node:
        """Return this node with its children and labels, for reading only, without keeping them in memory."""
        if self._unpacked:
            return self
        node = Node(self.move)
        node.comment = self.comment
        node.setup = self.setup
        node.properties = self.properties
        branches: dict[int, list[Entry]] = {}
        for entry in self._child_entries():
            if entry.label and entry.position:
                node.labels.setdefault(_point(entry.position), self._encoding.decode(entry.label))
            if _is_move(entry):
                branches.setdefault(entry.position, []).append(entry)  # Siblings with one move are merged.
            elif not _is_only_a_label(entry):
                branches[-entry.end] = [entry]  # No other entry has this key, so nothing is merged with it.
        node.children = [self._child(entries) for entries in branches.values()]
        return node

    def glance_at_first_child(self) -> Node | None:
        if self._unpacked:
            return super().glance_at_first_child()
        children = (self._child([entry]) for entry in self._child_entries() if not _is_only_a_label(entry))
        return next(children, None)

    def may_mention(self, text: str) -> bool:
        if self._unpacked:  # The nodes below may have been edited.
            return True
        pattern = _pattern_for(text, self._encoding)
        return any(self._index.has_below(entry, pattern) for entry in self._entries)

    def own_encoding(self) -> Encoding | None:
        """Return the encoding that the library was read in, or None if it need not be kept.

        That is so if all its text is ASCII, or if the encoding is one that a library cannot be written in.
        """
        has_zeros = b"\0" in self._encoding.encode("a")  # A zero ends a text, so a library cannot be in UTF-16.
        if has_zeros or self._index.richest_text().isascii():
            return None
        return self._encoding

    def stored_comment(self, comment: str) -> tuple[int, bytes] | None:
        """Return the flag and the bytes that the file has for this comment, or None if it was edited."""
        for entry in self._entries:
            if entry.comment and self._comment_of(entry) == comment:
                return entry.flags & (COMMENT | OLD_COMMENT), entry.comment
        return None

    def stored_labels(self) -> dict[tuple[Point, str], bytes]:
        """Return the bytes that the file has for each of this node's labels, by point and text."""
        labelled = [entry for entry in self._child_entries() if entry.label and entry.position]
        return {(_point(entry.position), self._encoding.decode(entry.label)): entry.label for entry in labelled}

    def start_flag(self) -> int:
        """Return the START flag if RenLib opens the library at this node, and otherwise 0.

        A record has no place for the flag, so it survives only in a packed node.
        """
        return self._entries[0].flags & START

    def _comment_of(self, entry: Entry) -> str:
        text = self._encoding.decode(entry.comment).replace("\r\n", "\n")
        return "\n".join(filter(None, text.split(_END_OF_TITLE)))

    def _unpack(self) -> Node:
        self._unpacked = self._unpacked or self.glance()
        return self._unpacked

    def _child_entries(self) -> Iterator[Entry]:
        for entry in self._entries:
            if not entry.flags & LEAF:
                yield from self._index.siblings(entry.end)

    def _child(self, entries: list[Entry]) -> Node:
        position = entries[0].position
        takes_turn = not entries[0].flags & NO_MOVE
        next_turn = self._turn.other if takes_turn else self._turn
        child = _PackedNode(self._index, self._encoding, entries, next_turn)
        if takes_turn and position:
            child.move = Move(self._turn, _point(position))
        elif takes_turn:
            child.properties[self._turn.value] = [""]  # A pass.
        return child


class _Branch(NamedTuple):
    """A node that waits to be written, with the colour, flags and label that its parent gives it."""

    node: Node
    turn: Colour  # The colour to move before this node.
    flags: int
    label: bytes


class _Writer:
    """Writes one record as a library in one encoding, and notes what is lost on the way."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._losses: set[Loss] = set()

    def write(self, record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
        self._losses.update(loss.in_header(record, Rule.RENJU))
        output = bytearray(_HEADER)
        pending: list[_Branch | bytes] = [_Branch(record.root, Colour.BLACK, 0, b"")]
        walk = Walk(progress)
        entries_without_point = 0
        while pending:
            item = pending.pop()
            if isinstance(item, bytes):
                output += item
                continue
            original, turn, flags, label = item
            node = self._folded(original)
            mover = node.move.colour if node.move else node.passer
            if mover and mover is not turn:
                self._losses.add(Loss.COLOURS)
            if mover:
                turn = turn.other
            elif original is not record.root:
                flags |= NO_MOVE
            branches = self._branches(node, original, turn)
            comment_flag, comment = self._comment(node.comment, original)
            flags |= comment_flag
            if not branches:
                flags |= LEAF
            if HOTSPOT in node.properties:
                flags |= MARK
            if isinstance(original, _PackedNode):
                flags |= original.start_flag()
            output += _entry(_position_of(node), flags, comment, label)
            if not node.move:
                entries_without_point += 1
            walk.visit(len(node.children))
            pending += reversed(branches)
        # An empty root is dropped unless another entry lacks a point, as a pass does: RenLib takes the first entry
        # without a point for the root, wherever it stands.
        if entries_without_point == 1 and output.startswith(_HEADER + _EMPTY_ROOT):
            del output[len(_HEADER) : len(_HEADER + _EMPTY_ROOT)]
        return bytes(output), self._losses

    def _folded(self, original: Node) -> Node:
        """Return a node merged with the moveless nodes that follow it, since RenLib would give each a turn.

        A moveless node that is a whole variation stays, since no move comes after it.
        """
        node = Node(original.move)
        parts = [original.glance()]
        pending = parts[0].children[::-1]
        while pending:
            child = pending.pop()
            is_alone = not pending and not node.children
            if _plays(child) or not (is_alone or child.glance().children):
                node.children.append(child)
            else:
                parts.append(child.glance())
                pending += reversed(parts[-1].children)
        node.comment = "\n".join(part.comment for part in parts if part.comment)
        for part in parts:
            node.setup.update(part.setup)
            node.labels.update(part.labels)
            node.properties.update(part.properties)
        self._losses.update(loss.in_node(node, held={HOTSPOT}))
        return node

    def _branches(self, node: Node, original: Node, turn: Colour) -> list[_Branch | bytes]:
        """Return what is written under a node: its children, then an entry for each label on no child's move."""
        if len(node.children) > 1 and not _is_in_renlibs_order(node.children):
            self._losses.add(Loss.ORDER)
        labels = self._labels(node.labels, original)
        branches: list[_Branch | bytes] = []
        child_labels = [labels.pop(child.move.point, b"") if child.move else b"" for child in node.children]
        count = len(node.children) + len(labels)
        sibling_flags = iter([SIBLING] * (count - 1) + [0])  # All but the last have a later sibling.
        for child, label in zip(node.children, child_labels):
            branches.append(_Branch(child, turn, next(sibling_flags), label))
        for point, label in labels.items():
            branches.append(_entry(_position(point), next(sibling_flags) | NO_MOVE | LEAF, b"", label))
        return branches

    def _comment(self, comment: str, original: Node) -> tuple[int, bytes]:
        """Return the flag that announces a node's comment, and the comment's bytes."""
        if isinstance(original, _PackedNode):
            stored = original.stored_comment(comment)
            if stored:
                return stored
        if not comment:
            return 0, b""
        title, _, body = comment.partition("\n")
        text = title + _END_OF_TITLE + body.replace("\n", "\r\n") if body else title
        return COMMENT, self._encoded(text)

    def _labels(self, labels: dict[Point, str], original: Node) -> dict[Point, bytes]:
        """Return the bytes of each label. One that was read from a library and not edited keeps its bytes."""
        is_ascii = all(map(str.isascii, labels.values()))  # Then the bytes are the same, and need no looking up.
        stored = original.stored_labels() if isinstance(original, _PackedNode) and not is_ascii else {}
        return {point: stored.get((point, text)) or self._encoded(text) for point, text in labels.items()}

    def _encoded(self, text: str) -> bytes:
        text = text.replace("\0", " ")
        try:
            return self._encoding.encode(text)
        except UnicodeEncodeError:
            self._losses.add(Loss.CHARACTERS)
            return self._encoding.encode(text, "replace")


def _plays(node: Node) -> bool:
    return bool(node.move or node.passer)


def _position_of(node: Node) -> int:
    return _position(node.move.point) if node.move else 0


def _is_in_renlibs_order(children: list[Node]) -> bool:
    """Return whether RenLib would keep these variations in their order.

    RenLib sorts variations by their positions as it reads them, and merges those that start with the same move.
    """
    positions = [_position_of(child) for child in children if _plays(child)]
    return positions == sorted(set(positions))


def _entry(position: int, flags: int, comment: bytes, label: bytes) -> bytes:
    """Return the bytes of one entry. Raises WouldNotOpen if it is longer than the reader allows."""
    entry = bytes([position, flags | EXTENDED, 0, LABEL] if label else [position, flags])
    for text in filter(None, (comment, label)):
        entry += text + bytes(2 - len(text) % 2)  # One or two zeros end a text at an even length.
    if len(entry) > MAX_ENTRY:
        raise WouldNotOpen(CommentTooLong(MAX_ENTRY))
    return entry
