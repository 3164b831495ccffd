"""RenLib's .lib: a tree of moves on 15 lines, with comments and labels, and without players or a result.

RenLib keeps a label with the move on its point, and shows it one position earlier. That is where a record has it.
"""

from __future__ import annotations

from functools import partial
from typing import Iterator, NamedTuple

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
    Index,
    LibNode,
)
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
_EMPTY_ROOT = b"\0\0"
_END_OF_TITLE = "\x08"
_HOTSPOT = "HO"  # the SGF property for RenLib's mark


def collect(data: bytes, encoding: str | None, progress: Progress | None, games: Collection) -> None:
    """A damaged library is kept up to its fault, if a whole line comes before that."""
    index = Index(data, len(_HEADER) if data.startswith(SIGNATURE) else 0, progress)
    if index.fault and not (index.is_position() and b"\0" in data):  # Text has no zeros.
        if not index.has_whole_line:
            raise index.fault
        games.lose_part(index.fault)
    chosen = Encoding(encoding) if encoding else detect(index.richest_text())
    games.encoding, games.encoding_is_guess = chosen
    make = partial(_record, index, chosen)
    games.add(make(), make)


def fits(data: bytes) -> bool:
    """Other files start as an old library does, but do not close their tree just where they end."""
    return data.startswith(SIGNATURE) or (data.startswith(CENTRE) and not Index(data, 0).fault)


def fits_by_name(data: bytes) -> bool:
    return data.startswith(CENTRE)


def write(record: Record, progress: Progress) -> tuple[bytes, set[Loss]]:
    """A record that was read from a library keeps that library's encoding, and the bytes of its unedited texts."""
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
    if not own and detect(text).decode(text) != encoding.decode(text):
        return _Writer(Encoding("UTF-8")).write(record, lambda share: progress(1))
    return data, losses


def _record(index: Index, encoding: Encoding) -> Record:
    record = Record(SIZE, Rule.RENJU)
    first = index.entry(index.start)
    has_root = not first.position and not first.flags & SIBLING
    entry = first if has_root else LibNode(0, 0, b"", b"", index.start)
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

    def __init__(self, index: Index, encoding: Encoding, entries: list[LibNode], turn: Colour) -> None:
        """`entries` are the siblings that repeat one move, and `turn` is the colour to move after it."""
        self._index, self._encoding, self._entries, self._turn = index, encoding, entries, turn
        self._unpacked: Node | None = None
        self.move, self.setup, self.comment, self.properties = None, {}, "", {}
        for entry in entries:
            if entry.comment and not self.comment:
                self.comment = self._comment_of(entry)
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
        branches: dict[int, list[LibNode]] = {}
        for entry in self._child_entries():
            if entry.label and entry.position:
                node.labels.setdefault(_point(entry.position), self._encoding.decode(entry.label))
            is_move = entry.position and not entry.flags & NO_MOVE
            if is_move or not entry.position or entry.comment or not entry.flags & LEAF:  # else only a label
                branches.setdefault(entry.position if is_move else -entry.end, []).append(entry)
        node.children = [self._child(entries) for entries in branches.values()]
        return node

    def own_encoding(self) -> Encoding | None:
        """The encoding that the library was read in, unless it is all ASCII and so has none yet."""
        has_zeros = b"\0" in self._encoding.encode("a")  # A zero ends a text, so a library cannot be in UTF-16.
        return None if has_zeros or self._index.richest_text().isascii() else self._encoding

    def stored_comment(self, comment: str) -> tuple[int, bytes] | None:
        """The flag and the bytes that the file has for this comment, or None if it has been edited."""
        for entry in self._entries:
            if entry.comment and self._comment_of(entry) == comment:
                return entry.flags & (COMMENT | OLD_COMMENT), entry.comment
        return None

    def stored_labels(self) -> dict[tuple[Point, str], bytes]:
        """The bytes that the file has for each label in this position, by its point and its text."""
        labelled = [entry for entry in self._child_entries() if entry.label and entry.position]
        return {(_point(entry.position), self._encoding.decode(entry.label)): entry.label for entry in labelled}

    def start_flag(self) -> int:
        """RenLib's flag for the position at which a library opens. A record has no place for it."""
        return self._entries[0].flags & START

    def _comment_of(self, entry: LibNode) -> str:
        text = self._encoding.decode(entry.comment).replace("\r\n", "\n")
        return "\n".join(filter(None, text.split(_END_OF_TITLE)))

    def _unpack(self) -> Node:
        self._unpacked = self._unpacked or self.glance()
        return self._unpacked

    def _child_entries(self) -> Iterator[LibNode]:
        for entry in self._entries:
            if not entry.flags & LEAF:
                yield from self._index.siblings(entry.end)

    def _child(self, entries: list[LibNode]) -> Node:
        position, plays = entries[0].position, not entries[0].flags & NO_MOVE
        child = _PackedNode(self._index, self._encoding, entries, self._turn.other if plays else self._turn)
        if plays and position:
            child.move = Move(self._turn, _point(position))
        elif plays:
            child.properties[self._turn.value] = [""]  # a pass
        return child


class _Branch(NamedTuple):
    """A node that waits to be written, with what its parent knows of it."""

    node: Node
    turn: Colour  # before its move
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
            flags |= 0 if branches else LEAF
            flags |= MARK if _HOTSPOT in node.properties else 0
            flags |= original.start_flag() if isinstance(original, _PackedNode) else 0
            output += _entry(_position_of(node), flags, comment, label)
            entries_without_point += not node.move
            walk.visit(len(node.children))
            pending += reversed(branches)
        # RenLib takes the first entry without a point for the root, wherever it stands, so a pass needs a root.
        if entries_without_point == 1 and output.startswith(_HEADER + _EMPTY_ROOT):
            del output[len(_HEADER) : len(_HEADER + _EMPTY_ROOT)]
        return bytes(output), self._losses

    def _folded(self, original: Node) -> Node:
        """A node together with the moveless nodes that follow it, to each of which RenLib would give a turn.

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
        self._losses.update(loss.in_node(node, held={_HOTSPOT}))
        return node

    def _branches(self, node: Node, original: Node, turn: Colour) -> list[_Branch | bytes]:
        """The children, each with its flags and label, then an entry for each label on a point that is not played."""
        if len(node.children) > 1 and not _is_in_renlibs_order(node.children):
            self._losses.add(Loss.ORDER)
        labels = self._labels(node.labels, original)
        children = [(child, labels.pop(child.move.point, b"") if child.move else b"") for child in node.children]
        flags = iter([SIBLING] * (len(children) + len(labels) - 1) + [0])
        return [
            *(_Branch(child, turn, next(flags), label) for child, label in children),
            *(_entry(_position(point), next(flags) | NO_MOVE | LEAF, b"", label) for point, label in labels.items()),
        ]

    def _comment(self, comment: str, original: Node) -> tuple[int, bytes]:
        """The flag that announces a node's comment, and its bytes."""
        if stored := isinstance(original, _PackedNode) and original.stored_comment(comment):
            return stored
        if not comment:
            return 0, b""
        title, _, body = comment.partition("\n")
        text = title + _END_OF_TITLE + body.replace("\n", "\r\n") if body else title
        return COMMENT, self._encoded(text)

    def _labels(self, labels: dict[Point, str], original: Node) -> dict[Point, bytes]:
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
    """RenLib sorts the variations by their positions as it reads them, and merges those that start alike."""
    positions = [_position_of(child) for child in children if _plays(child)]
    return positions == sorted(set(positions))


def _entry(position: int, flags: int, comment: bytes, label: bytes) -> bytes:
    entry = bytes([position, flags | EXTENDED, 0, LABEL] if label else [position, flags])
    for text in filter(None, (comment, label)):
        entry += text + bytes(2 - len(text) % 2)
    if len(entry) > MAX_ENTRY:
        raise WouldNotOpen(CommentTooLong(MAX_ENTRY))
    return entry
