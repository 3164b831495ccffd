"""Reading and writing SGF, the Smart Game Format, with the oddities of five-in-a-row programs.

Points are two letters, and count from the top left. sgfmill does the escaping.
"""

from __future__ import annotations

import io
import re
from functools import lru_cache, partial
from typing import Sequence

from sgfmill import sgf_grammar

from gobang.formats import go, sgf_syntax
from gobang.formats.collection import Collection
from gobang.formats.encoding import own_passages, text_of
from gobang.formats.errors import (
    FAULTS,
    MAX_QUOTED,
    BadPoint,
    EmptyFile,
    GoRecord,
    NotAGame,
    OtherGame,
    TooManyBytes,
    TooManyGames,
    TooManyNodes,
    UnknownRule,
    WouldNotOpen,
)
from gobang.formats.sgf_syntax import Property, Tree
from gobang.formats.source import (
    MAX_BYTES,
    MAX_GAMES,
    MAX_NODES,
    MAX_VALUES,
    PADDING,
    Progress,
    Source,
    ignore_progress,
)
from gobang.formats.vocabulary import ENDINGS, PASSES, is_unknown_rule, parse_result, parse_rule, rule_of_event
from gobang.formats.walk import Walk
from gobang.model.board import COLUMNS, DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, Colour, Move, Point, all_points
from gobang.model.game import BadSize
from gobang.model.record import MARKS, Info, Node, Record
from gobang.model.rules import Outcome, Rule

_INFO = {"PB": "black", "PW": "white", "GN": "title", "EV": "event", "RO": "round", "DT": "date", "SO": "source"}
_HEADER = {*_INFO, "SZ", "RU", "RE"}  # These describe the game, in whichever node they stand.
_SETUP = {"AB": Colour.BLACK, "AW": Colour.WHITE, "AE": None}
_MOVES = {"B": Colour.BLACK, "W": Colour.WHITE}
_MARKS = {name: mark for mark, name in MARKS.items()}
_WITH_POINTS = {*_MOVES, *_SETUP, *_MARKS, "LB"}
_PRESET = "GBP"  # Gobang's own property for the number of first moves that the organisers placed.
_BACKSLASH = "\ud800"  # Stands in for an escaped backslash. No real text has half a surrogate pair.
_LARGEST_WITH_TT = 19  # The largest board on which `tt` is a pass and not a point.
# The name of a property may have only capitals, so the `5A` of one server is written as `FIVEA`.
_DIGIT_NAMES = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")
_DIGITS_IN_WORDS = {ord(str(digit)): word for digit, word in enumerate(_DIGIT_NAMES)}
_GO_TYPES = ("", "1")  # The values of GM for Go, which converters write for five-in-a-row too.
_OWN_TYPES = ("4", "5")  # The values of GM for five-in-a-row: the standard says 4, and ZJRenju writes 5.


def read(data: bytes) -> list[Record]:
    """Return every game in one of Gobang's own SGF files. Any fault raises a FormatError or BadSize."""
    # Decode first: the second byte of a Chinese character can be a backslash or a bracket.
    source = Source(text_of(own_passages(data)))
    if not source.text.strip(PADDING + "\ufffd"):
        raise EmptyFile
    records = []
    for _, tree in sgf_syntax.trees(source, sgf_syntax.masked(source.text)):
        if not isinstance(tree, Tree):
            raise tree
        record, faults = _record(tree, source)
        if faults:
            raise faults[0]
        records.append(record)
    if not records:
        raise NotAGame
    return records


def collect(source: Source, games: Collection) -> None:
    """Add the readable games of any program's SGF text to `games`, and note the faults of the others."""
    masked = sgf_syntax.masked(source.text)
    if masked.count("GM[") > MAX_GAMES:
        raise TooManyGames(MAX_GAMES)
    for start, tree in sgf_syntax.trees(source, masked):
        source.reached(start)
        try:
            if not isinstance(tree, Tree):
                raise tree
            record, faults = _record(tree, source)
            games.add(record, partial(record_at, source.text, masked, start))
            for variation_fault in faults:
                games.lose_part(variation_fault)
            if record.rule_is_assumed and "RU" in record.root.properties:
                games.problems.append(UnknownRule(root_text(record, "RU"), source.line(start)))
        except FAULTS as fault:
            games.skip(source.line(start), fault)


def write(record: Record, progress: Progress | None = None) -> bytes:
    """Return one game as SGF in UTF-8. Raises WouldNotOpen if the game is over a limit of `read`."""
    output = io.BytesIO()
    output.write(f"(;{_joined(_header(record))}".encode())
    walk = Walk(progress or ignore_progress)
    stones = 0
    values = len(_header(record))
    pending: list[Node | bytes] = [b")\n", record.root]
    while pending:  # No recursion: real trees are 30,000 nodes deep.
        item = pending.pop()
        if isinstance(item, bytes):
            output.write(item)
            continue
        node = item.glance()
        properties = _properties(node, record.size)
        if item is record.root and not record.rule_is_assumed:
            properties.pop("RU", None)  # This is an unknown rule, which the header's RU has replaced.
        output.write(_joined(properties).encode())
        walk.visit(len(node.children))
        stones += len(node.setup)
        values += sum(map(len, properties.values()))
        if walk.count - 1 > MAX_NODES or stones > MAX_NODES or values > MAX_VALUES:
            raise WouldNotOpen(TooManyNodes(MAX_NODES))
        _check_size(output.tell())
        for child in reversed(node.children):
            if len(node.children) > 1:
                pending += [b")", child, b"\n(;"]
            else:
                pending += [child, b"\n;"]
    _check_size(output.tell())
    return output.getvalue()


def write_all(records: Sequence[Record], progress: Progress = ignore_progress) -> bytes:
    """Return several games as one SGF file."""
    if len(records) > MAX_GAMES:
        raise WouldNotOpen(TooManyGames(MAX_GAMES))
    output = io.BytesIO()
    for index, record in enumerate(records):

        def report(share: float, before: int = index) -> None:
            progress((before + share) / len(records))

        report(0)
        output.write(write(record, report))
        _check_size(output.tell())
    return output.getvalue()


def escape(text: str) -> str:
    """Return text escaped as an SGF value.

    Its last `[` is escaped too if the reader would otherwise take the value for one that has lost its `]`.
    """
    escaped = str(sgf_grammar.escape_text(text.encode()).decode())
    if "[" in escaped and sgf_syntax.swallowed(escaped):
        return "\\[".join(escaped.rsplit("[", 1))
    return escaped


def unescape(value: str) -> str:
    """Return the text of an SGF value, with its escapes resolved and its line ends and blanks made uniform.

    This replaces across the whole text, since sgfmill's way takes a hundred bytes for each escape.
    """
    if "\r" in value:
        for line_end in ("\r\n", "\n\r", "\r"):
            value = value.replace(line_end, "\n")
    for blank in "\t\f\v":
        value = value.replace(blank, " ")
    if "\\" not in value:
        return value
    value = value.replace("\\\\", _BACKSLASH)
    value = value.replace("\\\n", "")  # A soft line break.
    value = value.replace("\\", "")
    return value.replace(_BACKSLASH, "\\")


def root_text(record: Record, name: str) -> str:
    """Return the text of a root property that `Record` has no field for, or "" if there is none."""
    return unescape(record.root.properties.get(name, [""])[0])


def _letters(point: Point, size: int) -> str:
    return COLUMNS[point.x] + COLUMNS[size - 1 - point.y]


def _pass_letters(size: int) -> str:
    """Return the value to write for a pass.

    RenLib knows a pass only as `tt`. On a board of more than 19 lines that is a point, so the value is empty.
    """
    return "tt" if size <= _LARGEST_WITH_TT else ""


@lru_cache(maxsize=None)
def _points(size: int) -> dict[str, Point]:
    return {_letters(point, size): point for point in all_points(size)}


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise WouldNotOpen(TooManyBytes(MAX_BYTES))


def _header(record: Record) -> dict[str, list[str]]:
    """Return the root properties that describe the game as a whole."""
    header = {"FF": "4", "GM": "4", "CA": "UTF-8", "SZ": str(record.size)}
    is_unstated = record.rule_is_assumed and record.rule is Rule.FREESTYLE
    header["RU"] = "" if is_unstated else record.rule.value.title()
    header.update({name: escape(getattr(record.info, field)) for name, field in _INFO.items()})
    header["RE"] = _result_text(record.claimed)
    header["PL"] = record.first.value if record.first else ""
    header[_PRESET] = str(record.preset or "")
    return {name: [value] for name, value in header.items() if value}


def _joined(properties: dict[str, list[str]]) -> str:
    return "".join([f"{name}[{']['.join(values)}]" for name, values in properties.items() if values])


def _properties(node: Node, size: int) -> dict[str, list[str]]:
    """Return the SGF properties to write for a node, with their values escaped."""
    properties = {node.move.colour.value: [_letters(node.move.point, size)]} if node.move else {}
    for point in sorted(node.setup):
        name = next(name for name, colour in _SETUP.items() if colour is node.setup[point])
        properties.setdefault(name, []).append(_letters(point, size))
    properties["C"] = [escape(node.comment)] if node.comment else []
    for point, text in node.labels.items():
        value = _letters(point, size) if text in MARKS else f"{_letters(point, size)}:{escape(text)}"
        properties.setdefault(MARKS.get(text, "LB"), []).append(value)
    for name, values in node.properties.items():
        legal_name = name.translate(_DIGITS_IN_WORDS)
        written = [_pass_letters(size)] if name in _MOVES else values
        properties[legal_name] = properties.get(legal_name, []) + written
    return properties


def _result_text(outcome: Outcome | None) -> str:
    if not outcome:
        return ""
    if not outcome.winner:
        return "0"
    letter = next((letter for letter, ending in ENDINGS.items() if ending is outcome.ending), "")
    return f"{outcome.winner.value}+{letter}"


def record_at(text: str, masked: str, start: int) -> Record:
    """Return the game that starts at position `start` of `text`. `masked` is `sgf_syntax.masked(text)`."""
    source = Source(text)
    record, _ = _record(sgf_syntax.parse(source, masked, start, len(text)), source)
    return record


def _record(tree: Tree, source: Source) -> tuple[Record, list[BadPoint]]:
    """Return the record of a parsed game, and the fault of each variation that had to be cut short."""
    record = Record()
    record.root = tree.root
    with_points = _store_texts(tree)

    def take(name: str) -> str:
        return " ".join(unescape(record.root.properties.pop(name, [""])[0]).split())

    kind = take("GM")
    size = take("SZ")
    rule = take("RU")
    result = take("RE")
    preset = take(_PRESET)
    if kind not in _GO_TYPES + _OWN_TYPES:
        raise OtherGame
    take("FF")
    take("CA")
    record.size = _parse_size(size) if size else _needed_size(with_points)
    record.claimed = parse_result(result)
    record.first = _MOVES.get(take("PL").upper())
    record.preset = int(preset) if re.fullmatch(r"\d{1,3}", preset) else 0
    record.info = Info(**{field: take(name) for name, field in _INFO.items()})
    _set_rule(record, rule)
    faults = _place_all(with_points, record, source)
    if kind in _GO_TYPES and go.is_go(record, rule, result):
        raise GoRecord
    if not size and record.size != DEFAULT_SIZE:
        # The game is not Go, so its board has 15 lines after all. Placing again raises BadPoint for a point off it.
        for item in with_points:
            _place(item, DEFAULT_SIZE, source)
    return record, faults


def _place_all(with_points: list[Property], record: Record, source: Source) -> list[BadPoint]:
    """Store the moves, setup stones and labels in their nodes, and return the faults of the variations.

    A bad point on the main line raises BadPoint. In a variation it removes only its node and what follows.
    """
    faults: dict[Node, BadPoint] = {}
    stones = 0
    for item in with_points:
        try:
            stones += _place(item, record.size, source)
        except BadPoint as fault:
            faults.setdefault(item.node, fault.with_traceback(None))
        if stones > MAX_NODES:
            raise TooManyNodes(MAX_NODES)
    return _cut_out(faults, record.root) if faults else []


def _cut_out(faults: dict[Node, BadPoint], root: Node) -> list[BadPoint]:
    """Remove the faulty nodes with all that follows them, and return the first fault of each such branch."""
    main_line = [root]
    while main_line[-1].children:
        main_line.append(main_line[-1].children[0])
    for node in main_line:
        if node in faults:
            raise faults[node]
    removed: set[Node] = set()
    pending = [root]
    while pending:
        node = pending.pop()
        removed.update(child for child in node.children if child in faults)
        node.children = [child for child in node.children if child not in faults]
        pending += node.children
    return [fault for node, fault in faults.items() if node in removed]


def _set_rule(record: Record, stated: str) -> None:
    """Set the record's rule from its `stated` RU, or else from its event, or else assume freestyle.

    An RU that names an unknown rule is kept in the root, so that it is written back.
    """
    is_unknown = is_unknown_rule(stated) and not re.search(go.RULES, stated)
    if is_unknown:
        rule = None
        record.root.properties["RU"] = [escape(stated)]
    else:
        rule = parse_rule(stated) or rule_of_event(record.info.event)
    record.rule = rule or Rule.FREESTYLE
    record.rule_is_assumed = rule is None


def _store_texts(tree: Tree) -> list[Property]:
    """Store the properties that name no points, and return the others."""
    with_points = []
    comments: dict[Node, list[str]] = {}
    for item in tree.properties:
        if item.name in _WITH_POINTS:
            with_points.append(item)
        elif item.name == "C":
            texts = [unescape(value) for value in item.values if value]
            comments.setdefault(item.node, []).extend(texts)
        elif item.name:
            owner = tree.root if item.name in _HEADER else item.node
            owner.properties.setdefault(item.name, []).extend(item.values)
    for node, parts in comments.items():
        node.comment = "\n".join(parts)
    return with_points


def _parse_size(text: str) -> int:
    square = re.fullmatch(r"(\d\d?)(?:\s*[:x]\s*\1)?", text)
    if not square or not MIN_SIZE <= int(square[1]) <= MAX_SIZE:
        raise BadSize(text[:MAX_QUOTED])
    return int(square[1])


def _needed_size(with_points: list[Property]) -> int:
    """Return the board size of a game without SZ: 19, as Go programs mean, if a point needs it, and else 15."""
    beyond = _points(go.SIZES[-1]).keys() - _points(DEFAULT_SIZE).keys()
    return go.SIZES[-1] if any(item.values[0] in beyond for item in with_points) else DEFAULT_SIZE


def _place(item: Property, size: int, source: Source) -> int:
    """Store a move, labels or setup stones, and return the number of setup stones."""
    node, name, values, position = item
    points = _points(size)

    def point(letters: str) -> Point:
        if letters not in points:
            raise BadPoint(letters, source.line(position))
        return points[letters]

    if name == "LB" or name in _MARKS:
        _label(node, name, values, size)
        return 0
    if name in _MOVES:
        letters = values[0] if values[0] in points else "".join(values[0].lower().split())
        if letters and letters not in PASSES and letters != _pass_letters(size):
            node.move = Move(_MOVES[name], point(letters))
        else:  # A pass places nothing.
            node.properties[name] = [""]
        return 0
    count = 0
    cleaned = ("".join(value.lower().split()) for value in values)
    for value in dict.fromkeys(cleaned):  # Each value counts once.
        if not value:
            continue
        one, _, other = value.partition(":")  # `aa:cc` is a rectangle.
        area = _rectangle(point(one), point(other or one))
        node.setup.update(dict.fromkeys(area, _SETUP[name]))
        count += len(area)
        if count > MAX_NODES:
            break
    return count


def _label(node: Node, name: str, values: list[str], size: int) -> None:
    """Store the values of LB, or of a property for a mark, as the node's labels.

    A bad value is kept as it was written. So is a mark on a point that has a label, or on more points than a row has.
    """
    points = _points(size)
    for value in values:
        one, colon, rest = value.partition(":")
        point = points.get(one.lower())
        opposite = points.get(rest.lower()) if colon else point
        area = _rectangle(point, opposite) if point and opposite and name in _MARKS else []
        if point and colon and name == "LB":
            earlier = node.labels.get(point)
            if earlier in MARKS:
                node.properties.setdefault(MARKS[earlier], []).append(_letters(point, size))
            node.labels[point] = unescape(rest)
        elif area and len(area) <= size and node.labels.keys().isdisjoint(area):
            node.labels.update(dict.fromkeys(area, _MARKS[name]))
        else:
            node.properties.setdefault(name, []).append(value)


def _rectangle(corner: Point, opposite: Point) -> list[Point]:
    left, right = sorted((corner.x, opposite.x))
    low, high = sorted((corner.y, opposite.y))
    return [Point(x, y) for x in range(left, right + 1) for y in range(low, high + 1)]
