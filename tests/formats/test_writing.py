import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobang.controller.text import format_messages, messages
from gobang.formats import errors, lib_index, registry
from gobang.formats.loss import Loss
from gobang.model.board import Move, Point, all_points
from gobang.model.record import Info, Line, Record
from gobang.model.rules import Rule
from tests.helpers import BLACK, games, names
from tools.bench.formats import library
from tools.stress import fuzz_formats

POINTS = st.sampled_from(list(all_points(15)))
WORDS = st.text("ab]\\:(;é誠許陆😀", min_size=1, max_size=6)


@st.composite
def trees(draw):
    record = Record(15, Rule.RENJU)
    nodes = [(record.root, BLACK)]
    for choice, point in draw(st.lists(st.tuples(st.integers(0, 9), POINTS), max_size=30)):
        parent, turn = nodes[-1 - choice % len(nodes)]
        if all(child.move.point != point for child in parent.children):
            nodes.append((parent.add(Move(turn, point)), turn.other))
    for node, _ in nodes:
        node.comment = "\n".join(draw(st.lists(WORDS, max_size=3)))
        near = st.sampled_from([Point(0, 0), *(child.move.point for child in node.children)])
        node.labels = draw(st.dictionaries(near, WORDS | st.sampled_from(["a", "c1", "W12", "p", "50%"]), max_size=2))
    return record


def shape(node):
    return node.move, node.comment, node.labels, [shape(child) for child in node.children]


def is_sorted_by_rows(node):
    places = [(-child.move.point.y, child.move.point.x) for child in node.children]
    return places == sorted(places) and all(map(is_sorted_by_rows, node.children))


def again(records, extension):
    return registry.read(registry.write(records, extension)[0], "again" + extension)


@pytest.mark.parametrize("extension", registry.WRITABLE)
@given(game=games())
def test_a_game_comes_back_from_every_format(extension, game):
    record = Record.of(game, Info())
    if extension in (".lib", ".pos") and game.size != 15:
        with pytest.raises(errors.WrongSize):
            registry.write([record], extension)
    else:
        (found,) = again([record], extension)
        assert (found.size, Line(found).moves) == (game.size, game.moves)


@pytest.mark.parametrize(("extension", "block"), [(".sgf", 4096), (".lib", 4096), (".lib", 8)])
@given(record=trees())
def test_a_tree_comes_back_with_its_comments_and_labels(extension, block, record):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lib_index, "_BLOCK", block)  # Small blocks put a boundary in every branch.
        assert shape(again([record], extension)[0].root) == shape(record.root)
        is_reordered = extension == ".lib" and not is_sorted_by_rows(record.root)
        assert registry.write([record], extension)[1] == ({Loss.ORDER} if is_reordered else set())


@given(st.sampled_from(["", "李雷", "7", "-1", "8,8,0", ",", "Piskvorky 9x9"]))
def test_no_name_spoils_a_psq(name):
    record = registry.read(b"h8 i9")[0]
    record.info = Info(name, "Mei")
    (found,) = again([record], ".psq")
    assert (names(Line(found).moves), found.info.black.strip("()"), found.info.white) == ("h8 i9", name, "Mei")


@pytest.mark.parametrize(
    ("text", "loss", "held_by"),
    [
        (";B[hh])(;", Loss.FURTHER_GAMES, ""),
        ("(;B[hh])(;B[ii])", Loss.VARIATIONS, ".lib"),
        ("AB[aa]", Loss.SETUP, ""),
        (";B[hh];B[ii]", Loss.COLOURS, ""),
        (";B[];W[ii]", Loss.COLOURS, ".lib .pos .txt"),
        (";B[hh];W[]", Loss.PASSES, ".lib .pos .txt"),
        ("RE[B+R]", Loss.RESULT, ""),
        ("PB[Li]", Loss.NAMES, ".psq"),
        ("EV[Final]", Loss.DETAILS, ""),
        (";B[hh];C[good]", Loss.COMMENTS, ".lib"),
        ("LB[aa:x]", Loss.LABELS, ".lib"),
        ("XY[1]", Loss.PROPERTIES, ""),
    ],
)
def test_a_writer_names_just_what_it_loses(text, loss, held_by):
    for extension in registry.WRITABLE:
        records = registry.read(f"(;RU[{'Renju' if extension == '.lib' else ''}]{text})".encode())
        expected = set() if extension in (".sgf", *held_by.split()) else {loss}
        if extension == ".pos" and "[]" in text:
            expected.add(Loss.PASSES_IN_RENLIB)
        assert registry.write(records, extension)[1] == expected


def test_a_rule_is_lost_unless_the_format_implies_it():
    records = registry.read(b"(;RU[Renju];B[hh])")
    assert [name for name in registry.WRITABLE if registry.write(records, name)[1]] == [".psq", ".pos", ".txt"]


def test_what_cannot_be_written():
    with pytest.raises(errors.UnknownExtension):
        registry.write([Record()], ".doc")
    with pytest.raises(errors.NoGames):
        registry.write([], ".sgf")
    with pytest.raises(errors.TooManyMoves):
        registry.write(registry.read(b"h8" * 226), ".pos")


def test_the_bytes_are_those_that_other_programs_expect():
    records = registry.read(b"(;B[hh]LB[ig:a]C[Title\nBody];W[ig])")
    assert registry.write(records, ".POS")[0] == b"\x02\x70\x62"
    assert registry.write(records, ".lib")[0][20:] == b"\x78\x08Title\x08Body\0\0\x69\x41\0\x01a\0"
    assert registry.write(records, ".psq")[0] == b"Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n-1\r\n"
    assert registry.write(records, ".txt")[0] == b"h8 i9\n"


def test_every_error_and_loss_has_its_words():
    named = {kind for kind in vars(errors).values() if isinstance(kind, type) and issubclass(kind, errors.FormatError)}
    assert named - set(messages._SENTENCES) == {errors.FormatError, errors.OverLimit}
    assert len(set(map(format_messages.loss, Loss))) == len(Loss)


def test_only_named_errors_escape_the_fuzzer():
    outcomes = fuzz_formats.fuzz(runs=1000, seed=1)
    assert {"read", "partly read", "Truncated", "BadByte"} <= set(outcomes)


@pytest.mark.parametrize(
    ("limit", "extension", "cause"),
    [
        ("sgf.MAX_NODES", ".sgf", errors.TooManyNodes),
        ("sgf.MAX_VALUES", ".sgf", errors.TooManyNodes),
        ("sgf.MAX_GAMES", ".sgf", errors.TooManyGames),
        ("sgf.MAX_BYTES", ".sgf", errors.TooManyBytes),
        ("walk.MAX_DEPTH", ".sgf", errors.TooDeep),
        ("walk.MAX_DEPTH", ".lib", errors.TooDeep),
        ("lib.MAX_ENTRY", ".lib", errors.CommentTooLong),
        ("psq.MAX_DEPTH", ".psq", errors.TooDeep),
        ("text.writer.MAX_DEPTH", ".txt", errors.TooDeep),
        ("registry.MAX_BYTES", ".pos", errors.TooManyBytes),
    ],
)
def test_what_would_not_be_read_is_not_written(monkeypatch, limit, extension, cause):
    records = registry.read(b"(;C[long];B[aa];W[bb];B[cc];W[dd])" * 4)
    monkeypatch.setattr(f"gobang.formats.{limit}", 3)
    with pytest.raises(errors.WouldNotOpen) as raised:
        registry.write(records, extension)
    assert type(raised.value.cause) is cause


@pytest.mark.parametrize("extension", [".sgf", ".lib"])
def test_a_long_write_reports_and_can_be_cancelled(extension):
    shares = []

    def cancel_half_way(share):
        shares.append(share)
        if share > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        registry.write(registry.read(library(b"")(70)), extension, cancel_half_way)
    assert len(shares) > 5 and shares == sorted(shares) and shares[-1] < 0.6


@pytest.mark.parametrize("comment", ["]" * 100_000, "see ;B[hh", "好AB[", "\\]\\\\"], ids=len)
def test_a_comment_that_looks_like_syntax_comes_back(comment):
    record = Record()
    record.root.comment = comment
    assert again([record], ".sgf")[0].root.comment == comment


def test_open_tags_without_end_are_no_game():
    with pytest.raises(errors.NotAGame):
        registry.read("[a “".encode() * 30_000)
