"""RenLib's .lib: a tree of moves on 15 lines, with comments and labels, and without players or a result.

RenLib keeps a label with the move on its point, and shows it one position earlier. That is where a record has it.
"""

from __future__ import annotations

from functools import partial
from typing import Iterator

from gobang.formats import loss
from gobang.formats.collection import Collection
from gobang.formats.encoding import Encoding, detect
from gobang.formats.errors import CommentTooLong, TooDeep, WouldNotOpen, WrongSize
from gobang.formats.lib_index import COMMENT, EXTENDED, LABEL, LEAF, MARK, MAX_ENTRY, NO_MOVE, SIBLING, Entry, Index
from gobang.formats.loss import Loss
from gobang.formats.source import Progress
from gobang.formats.walk import Walk
from gobang.model.board import Colour, Move, Point
from gobang.model.record import Node, Record
from gobang.model.rules import Rule

SIZE = 15
SIGNATURE = b"\xffRenLib\xff"
CENTRE = b"\x78"  # Old files have no header, and start with h8.
_HEADER = (SIGNATURE + b"\x03\x04").ljust(20, b"\xff")
_END_OF_TITLE = "\x08"
_HOTSPOT = "HO"  # the SGF property for RenLib's mark


def collect(data: bytes, encoding: str | None, progress: Progress | None, games: Collection) -> None:
    """A damaged library is kept up to its fault, if a whole line comes before that."""
    index = Index(data, len(_HEADER) if data.startswith(SIGNATURE) else 0, progress)
    if index.fault and not (index.is_position() and b"\0" in data):  # Text has no zeros.
        if not index.has_whole_line:
            raise index.fault
        games.lose_part(index.fault)
    chosen = Encoding(encoding) if encoding else detect(index.sample())
    games.encoding, games.encoding_is_guess = chosen
    make = partial(_record, index, chosen)
    games.add(make(), make)


def fits(data: bytes) -> bool:
    """Other files start as an old library does, but do not close their tree just where they end."""
    return data.startswith(SIGNATURE) or (data.startswith(CENTRE) and not Index(data, 0).fault)


def fits_by_name(data: bytes) -> bool:
    return data.startswith(CENTRE)


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    if record.size != SIZE:
        raise WrongSize(record.size, SIZE)
    # RenLib shows its system's code page, and most libraries are Chinese.
    data, losses = _write(record, "gb18030", progress)
    try:
        sample = Index(data, len(_HEADER)).sample()
    except TooDeep as fault:  # The reader counts the root as well.
        raise WouldNotOpen(fault) from None
    if detect(sample).decode(sample) != sample.decode("gb18030"):
        return _write(record, "utf-8", lambda share: progress(1))
    return data, losses


def _record(index: Index, encoding: Encoding) -> Record:
    record = Record(SIZE, Rule.RENJU)
    first = index.entry(index.start)
    has_root = not first.position and not first.flags & SIBLING
    entry = first if has_root else Entry(0, 0, b"", b"", index.start)
    record.root = _PackedNode(index, encoding, [entry], Colour.BLACK)
    return record


def _point(position: int) -> Point:
    y, x = divmod(position - 1, 16)
    return Point(x, SIZE - 1 - y)


def _position(point: Point) -> int:
    return 16 * (SIZE - 1 - point.y) + point.x + 1


class _PackedNode(Node):
    """A library's node that unpacks its children and labels from the file only when either is first used."""

    __slots__ = ("_encoding", "_entries", "_index", "_turn", "_unpacked")

    def __init__(self, index: Index, encoding: Encoding, entries: list[Entry], turn: Colour) -> None:
        """`entries` are the siblings that repeat one move, and `turn` is the colour to move after it."""
        self._index, self._encoding, self._entries, self._turn = index, encoding, entries, turn
        self._unpacked: Node | None = None
        self.move, self.setup, self.comment, self.properties = None, {}, "", {}
        for entry in entries:
            if entry.comment and not self.comment:
                text = encoding.decode(entry.comment).replace("\r\n", "\n")
                self.comment = "\n".join(filter(None, text.split(_END_OF_TITLE)))
            if entry.flags & MARK:
                self.properties[_HOTSPOT] = ["1"]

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
        if self._unpacked:
            return self
        node = Node(self.move)
        node.comment, node.setup, node.properties = self.comment, self.setup, self.properties
        branches: dict[int, list[Entry]] = {}
        for entry in self._child_entries():
            if entry.label and entry.position:
                node.labels.setdefault(_point(entry.position), self._encoding.decode(entry.label))
            is_move = entry.position and not entry.flags & NO_MOVE
            if is_move or not entry.position or entry.comment or not entry.flags & LEAF:  # else only a label
                branches.setdefault(entry.position if is_move else -entry.end, []).append(entry)
        node.children = [self._child(entries) for entries in branches.values()]
        return node

    def _unpack(self) -> Node:
        self._unpacked = self._unpacked or self.glance()
        return self._unpacked

    def _child_entries(self) -> Iterator[Entry]:
        for entry in self._entries:
            if not entry.flags & LEAF:
                yield from self._index.siblings(entry.end)

    def _child(self, entries: list[Entry]) -> Node:
        position, plays = entries[0].position, not entries[0].flags & NO_MOVE
        child = _PackedNode(self._index, self._encoding, entries, self._turn.other if plays else self._turn)
        if plays and position:
            child.move = Move(self._turn, _point(position))
        elif plays:
            child.properties[self._turn.value] = [""]  # a pass
        return child


def _write(record: Record, codec: str, progress: Progress) -> tuple[bytes, set[Loss]]:
    output = bytearray(_HEADER)
    losses = set(loss.in_header(record, Rule.RENJU))
    pending: list[tuple[Node, Colour, int, str] | bytes] = [(record.root, Colour.BLACK, 0, "")]
    walk = Walk(progress)
    while pending:
        item = pending.pop()
        if isinstance(item, bytes):
            output += item
            continue
        original, turn, flags, label = item
        node = _folded(original, losses)
        mover = node.move.colour if node.move else node.passer
        if mover and mover is not turn:
            losses.add(Loss.COLOURS)
        if _plays(node):
            turn = turn.other
        elif original is not record.root:
            flags |= NO_MOVE
        branches = _branches(node, turn, codec)
        flags |= (0 if branches else LEAF) | (MARK if _HOTSPOT in node.properties else 0)
        entry = _entry(_position(node.move.point) if node.move else 0, flags, node.comment, label, codec)
        if original is not record.root or entry != b"\0\0" or not (node.children and node.children[0].move):
            output += entry  # Like RenLib, leave out a root that says nothing.
        walk.visit(len(node.children))
        pending += reversed(branches)
    return bytes(output), losses


def _plays(node: Node) -> bool:
    return bool(node.move or node.passer)


def _folded(original: Node, losses: set[Loss]) -> Node:
    """A node together with the moveless nodes that are its only continuation."""
    parts = [original.glance()]
    while len(parts[-1].children) == 1 and not _plays(parts[-1].children[0]):
        parts.append(parts[-1].children[0].glance())
    node = Node(original.move)
    node.comment = "\n".join(part.comment for part in parts if part.comment)
    node.children = parts[-1].children
    for part in parts:
        node.setup.update(part.setup)
        node.labels.update(part.labels)
        node.properties.update(part.properties)
    losses.update(loss.in_node(node, held={_HOTSPOT}))
    return node


def _branches(node: Node, turn: Colour, codec: str) -> list[tuple[Node, Colour, int, str] | bytes]:
    """The children, each with its flags and label, then an entry for each label on a point that is not played."""
    labels = dict(node.labels)
    children = [(child, labels.pop(child.move.point, "") if child.move else "") for child in node.children]
    flags = iter([SIBLING] * (len(children) + len(labels) - 1) + [0])
    return [
        *((child, turn, next(flags), label) for child, label in children),
        *(_entry(_position(point), next(flags) | NO_MOVE | LEAF, "", text, codec) for point, text in labels.items()),
    ]


def _entry(position: int, flags: int, comment: str, label: str, codec: str) -> bytes:
    title, _, body = comment.partition("\n")
    comment = title + _END_OF_TITLE + body.replace("\n", "\r\n") if body else title
    flags |= (COMMENT if comment else 0) | (EXTENDED if label else 0)
    entry = bytes([position, flags, 0, LABEL] if label else [position, flags])
    for text in filter(None, (comment, label)):
        encoded = text.replace("\0", " ").encode(codec, "replace")
        entry += encoded + bytes(2 - len(encoded) % 2)
    if len(entry) > MAX_ENTRY:
        raise WouldNotOpen(CommentTooLong(MAX_ENTRY))
    return entry
