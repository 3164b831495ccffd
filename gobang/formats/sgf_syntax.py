"""The parser of SGF's syntax, which finds the games in a text and returns their trees with the values as written.

A file holds *trees* in brackets, a tree holds *nodes* that start with `;`, and a node holds *properties*
such as `B[hh]`. sgfmill's tokeniser is not used: it stops for good at a name such as `5A`, and does not say where.
"""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from gobang.formats.errors import TooDeep, TooManyNodes, Truncated, Unexpected
from gobang.formats.source import MAX_DEPTH, MAX_NODES, MAX_VALUES, PADDING, Source
from gobang.model.record import Node

START = re.compile(r"\(\s*(?:;|(?i:GM|FF|CA|SZ|AP)\[)")
# These patterns are for the masked text, in which every `]` ends a value.
_VALUE = re.compile(r"\s*\[([^\]]*)\]")
_TOKEN = re.compile(r"\s*(?:(;)?([BW])\[([a-z][a-z])\](?!\s*\[)|([;()])|([A-Za-z0-9]+)(?=\s*\[[^\]]*\]))")
_CUT_SHORT = rf"[A-Za-z0-9]*(?:\s*\[[^\]]*|[{PADDING}]*)\Z"
_MORE_NODES = re.compile(r"[\s)]*(?=;\s*[A-Z]+\[)")
_BRACKETS = r"\[[^\]]*|([()])"
_ROOT = r"\(\s*;\s*(?:[A-Z]+\[[^\]]{0,200}\]\s*){0,8}?(?:GM|FF|SZ)\["
# A value that ends in the start of a move or a header has lost its `]`, and has swallowed the next property.
_LOST_BRACKET = re.compile(r"(?:;\s?[BW]|[^\0-\x7f]\s{0,2}(?:A[BW]|SZ|RU))\[\w{0,9}\Z", re.ASCII)
# In a wrong encoding, a Chinese character can fall into a letter and a backslash, which escapes the `]` after it.
_SPLIT_CHARACTER = re.compile(r"[\x80-\u2fff\ufffd]\\\]\s{0,2}(?:;\s?[BW]|A[BW]|SZ|RU)\[\w{0,9}\Z", re.ASCII)
_TAIL = 20  # The two patterns above need this many characters from the end of a value.
_REPORT_EVERY = 4096  # The nodes that are parsed between two reports of progress.


class Property(NamedTuple):
    """One SGF property as written: its name, its values, its node, and the position in the text after it."""

    node: Node
    name: str
    values: list[str]
    position: int


class Tree(NamedTuple):
    """One parsed game: its empty nodes, and the properties to put in them.

    The properties are applied only after the whole tree is read, because SZ may come last.
    """

    root: Node
    properties: list[Property]
    end: int


def masked(text: str) -> str:
    """Return the text with each escaped `]` or backslash replaced by underscores, so that every `]` ends a value.

    The length stays the same. A pattern that skipped the escapes itself would use too much memory.
    """
    return text.replace("\\\\", "__").replace("\\]", "__")


def swallowed(value: str) -> str:
    """Return the start of the next property if this value has lost its `]` and run on into it, or else "".

    A value that escapes a bracket near its end is taken as meant, unless a wrong encoding made that backslash.
    """
    tail = value[-_TAIL:]
    pattern = _SPLIT_CHARACTER if "\\]" in tail else _LOST_BRACKET
    found = pattern.search(tail)
    return found[0] if found else ""


def trees(source: Source, text: str) -> Iterator[tuple[int, Tree | Truncated | Unexpected]]:
    """Yield the start of each game, with its tree or its fault. `text` is the masked text of `source`."""
    position = 0
    end = len(text)
    damaged = False
    while found := START.search(text, position):
        start = found.start()
        if damaged and start >= end:
            end = _next_root(text, start)
        try:
            tree = parse(source, text, start, end)
        except (Truncated, Unexpected) as error:
            if not damaged:  # Brackets are no longer to be trusted: from here on, a header ends the game before it.
                damaged = True
                end = _next_root(text, start)
                continue
            yield start, error
            position = _closing_bracket(text, start, end)
        else:
            yield start, tree
            position = tree.end


def parse(source: Source, text: str, position: int, end: int) -> Tree:
    """Return the tree that starts at `position` of the masked `text` and closes before `end`."""
    root = node = Node()
    properties: list[Property] = []
    forks: list[tuple[Node, int]] = []
    started = has_move = False
    depth = count = value_count = 0
    while token := _TOKEN.match(text, position, end):
        position = token.end()
        semicolon, colour, point, sign, name = token.groups()
        if sign == "(":
            forks.append((node, depth))
            if len(forks) > MAX_DEPTH:
                raise TooDeep(MAX_DEPTH)
            continue
        if sign == ")":
            node, depth = forks.pop()
            has_move = True
            if forks:
                continue
            stray = _MORE_NODES.match(text, position, end)
            if stray:  # One bracket too many has closed the tree.
                raise _fault(source, text, stray.end(), end)
            return Tree(root, properties, position)
        has_unread_values = name is not None  # The token of a plain move includes its value.
        name = _property_name(name) if name else colour
        is_move = name in ("B", "W")
        values = [point]
        if has_unread_values:
            values, position = _values(source, text, position, end)
            if is_move and "(" in values[0]:  # An open `[` has swallowed the next game's start.
                raise Truncated(source.line(token.end()))
            if is_move and len(values) > 1:
                raise Unexpected(f"[{values[1]}]", source.line(position))
        starts_node = (sign or semicolon) and started
        move_needs_node = is_move and (has_move or node is root)  # Some programs put every move in one node.
        if starts_node or move_needs_node:
            node = node.add()
            has_move = False
            depth += 1
            count += 1
            if depth > MAX_DEPTH:
                raise TooDeep(MAX_DEPTH)
            if count > MAX_NODES:
                raise TooManyNodes(MAX_NODES)
            if count % _REPORT_EVERY == 0:
                source.reached(position)
        started = True
        has_move = has_move or is_move
        if name:
            properties.append(Property(node, name, values, position))
            value_count += len(values)
            if value_count > MAX_VALUES:
                raise TooManyNodes(MAX_NODES)
    raise _fault(source, text, position, end)


def _values(source: Source, text: str, position: int, end: int) -> tuple[list[str], int]:
    """Return the values of the property whose name ends at `position`, and the position after them."""
    values: list[str] = []
    while len(values) <= MAX_VALUES:
        found = _VALUE.match(text, position, end)
        if not found:
            break
        value = source.text[found.start(1) : found.end(1)]
        position = found.end()
        next_property = swallowed(value) if "[" in value else ""
        if next_property:
            raise Unexpected(next_property, source.line(position))
        values.append(value)
    return values, position


def _fault(source: Source, text: str, position: int, end: int) -> Truncated | Unexpected:
    """Return the error for text at `position` that is not SGF: Truncated if the game just stops, else Unexpected."""
    stray = re.compile(r"\S[^\r\n]{0,19}").search(source.text, position, end)
    if not stray or re.compile(_CUT_SHORT).match(text, stray.start(), end):
        return Truncated(source.line(position))
    return Unexpected(stray[0], source.line(stray.start()))


def _next_root(text: str, start: int) -> int:
    """Return the position of the next game's header after `start`, or the end of the text."""
    found = re.compile(_ROOT).search(text, start + 1)
    return found.start() if found else len(text)


def _closing_bracket(text: str, start: int, end: int) -> int:
    """Return the position after the bracket that closes the one at `start`, or `end` if none does."""
    depth = 0
    for found in re.compile(_BRACKETS).finditer(text, start, end):
        if found[1] == "(":
            depth += 1
        elif found[1] == ")":
            depth -= 1
        if not depth:
            return found.end()
    return end


def _property_name(name: str) -> str:
    """Return a property's name in capitals, such as `AB` for the `AddBlack` or the `ab` of old files."""
    if name.isupper() or name.islower():
        return name.upper()
    return "".join(char for char in name if not char.islower())
