"""Twins and merging, against a walk over every node."""

from hypothesis import given
from hypothesis import strategies as st

from gobang.formats import registry
from gobang.model.board import SYMMETRIES, Colour, Move, Point
from gobang.model.comment_search import find_comments
from gobang.model.editing import Editor
from gobang.model.merging import merge
from gobang.model.record import Record
from gobang.model.twins import TwinSearch

NEAR_THE_CENTRE = [Point(x, y) for x in range(6, 9) for y in range(6, 9)]


@st.composite
def records(draw):
    record = Record()
    editor = Editor(record)
    for points in draw(st.lists(st.lists(st.sampled_from(NEAR_THE_CENTRE), unique=True, max_size=5), max_size=12)):
        moves = [Move(list(Colour)[ply % 2], point) for ply, point in enumerate(points)]
        editor.add_line(record.root, moves)[-1].comment = draw(st.sampled_from(["", "Good", "bad", "黑胜"]))
    return record


def positions(node, stones=()):
    stones = {**dict(stones), **({node.move.point: node.move.colour} if node.move else {})}
    yield node, stones
    for child in node.children:
        yield from positions(child, stones)


def turned(stones, symmetry):
    return {point.transformed(symmetry, 15): colour for point, colour in stones.items()}


def shape(stones):
    return min(sorted((point, colour.value) for point, colour in turned(stones, each).items()) for each in SYMMETRIES)


def knowledge(record):
    """Every position, every step from one to another, and every line of comment on one."""
    facts = set()
    for node, stones in positions(record.root):
        facts |= {(str(shape(stones)), text) for text in ["", *node.comment.splitlines()]}
        steps = ({**stones, child.move.point: child.move.colour} for child in node.children)
        facts |= {(str(shape(stones)), str(shape(after))) for after in steps}
    return facts


@given(records())
def test_seeded_positions_have_just_the_twins_that_a_whole_walk_finds(record):
    everywhere = list(positions(record.root))
    for _node, wanted in everywhere[::3]:
        expected = {
            (node, each) for node, stones in everywhere for each in SYMMETRIES if turned(stones, each) == wanted
        }
        assert {(twin.node, twin.symmetry) for twin in TwinSearch(record, wanted).finish()} == expected


@given(records(), records())
def test_a_seeded_merge_knows_just_what_the_two_records_knew(record, other):
    before = knowledge(record)
    editor = Editor(record)
    merge(editor, other, "", lambda share: None)
    assert knowledge(record) == before | knowledge(other)
    assert merge(editor, other, "", lambda share: None) == 0
    editor.discard()
    assert knowledge(record) == before


@given(records(), st.sampled_from(["good", "BAD", "胜", "d"]))
def test_a_seeded_packed_library_finds_the_comments_that_its_record_has(record, text):
    record.root.add(Move(Colour.BLACK, Point(0, 0)))
    (packed,) = registry.read(registry.write([record], ".lib")[0], "a.lib", "GB18030")
    expected = [node.comment for node, _stones in positions(record.root) if text.lower() in node.comment.lower()]
    found = find_comments(packed, text, lambda share: None)
    assert [each.path(packed)[-1].comment for each in found] == expected
