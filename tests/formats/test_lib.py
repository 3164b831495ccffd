import gc

import pytest

from gobang.formats import errors, registry
from gobang.model.board import Point
from gobang.model.record import Line, Node
from gobang.model.rules import Rule
from tests.helpers import WHITE, names
from tools.bench.formats import library

HEADER = b"\xffRenLib\xff\x03\x00".ljust(20, b"\xff")
FORK = b"\x78\x00\x69\x80\x89\x40\x68\x40"  # h8, then i9 i7 or h9


def moves(nodes):
    return names(node.move for node in nodes)


def nodes_alive():
    gc.collect()
    return sum(isinstance(each, Node) for each in gc.get_objects())


@pytest.mark.parametrize("data", [HEADER + FORK, HEADER + b"\0\0" + FORK, FORK, HEADER + FORK + b"\0\0\x1a"])
def test_with_and_without_header_and_root(data):
    games = registry.read(data)
    record = games[0]
    assert (names(Line(record).moves), record.rule, games.problems) == ("h8 i9 i7", Rule.RENJU, [])
    assert moves(record.root.children[0].children) == "i9 h9"


def test_repeated_siblings_are_merged():
    (centre,) = registry.read(HEADER + b"\x78\x80\x69\x40\x78\x00\x68\x40")[0].root.children
    assert moves(centre.children) == "i9 h9"


def test_comments_and_labels_in_a_chosen_encoding():
    data = HEADER + b"\x78\x49\0\x01" + "花月\x08一\r\n二\0".encode("big5") + "勝\0\0".encode("big5")
    root = registry.read(data, encoding="Big5")[0].root
    assert (root.labels, root.children[0].comment) == ({Point(7, 7): "勝"}, "花月\n一\n二")


@pytest.mark.parametrize(
    ("tail", "error", "byte"), [(b"\x68", errors.MissingBytes, 27), (b"\xf0\x40", errors.BadByte, 27)]
)
def test_damage_costs_only_what_follows_it(tail, error, byte):
    games = registry.read(HEADER + FORK[:-2] + tail)
    assert moves(games[0].root.children[0].children) == "i9"
    assert [(type(problem.cause), problem.cause.byte) for problem in games.problems] == [(error, byte)]


@pytest.mark.parametrize("data", [HEADER[:12], HEADER, HEADER + FORK[:4], FORK[:4], HEADER + b"\x78\x48no end"])
def test_a_library_without_a_whole_line_is_refused(data):
    with pytest.raises(errors.MissingBytes):
        registry.read(data, "a.lib")


def test_a_deep_line_is_read_and_freed_but_an_endless_one_is_refused():
    assert registry.read(HEADER + b"\x78\x00" * 30_000 + b"\x78\x40").headers[0].move_count == 30_001
    with pytest.raises(errors.TooDeep):
        registry.read(HEADER + b"\x78\x00" * 110_000 + b"\x78\x40")


def test_nodes_are_made_only_when_visited_and_writing_keeps_none():
    data, before = library(b"")(70), nodes_alive()
    record = registry.read(data)[0]
    assert registry.write([record], ".lib")[0] == data
    assert nodes_alive() - before < 100 < len(data) / 200


def test_edits_to_packed_nodes_are_written():
    record = registry.read(HEADER + FORK)[0]
    centre = record.root.children[0]
    centre.children.reverse()
    centre.children[0].comment = "better"
    centre.children[1].children = []
    centre.children[1].labels[Point(0, 0)] = "x"
    assert registry.write([record], ".sgf")[0].endswith(b";B[hh]\n(;W[hg]C[better])\n(;W[ig]LB[ao:x]))\n")


@pytest.mark.parametrize("header", [HEADER + b"\x78\x00", HEADER + b"\0\0\x78\x80", b"\x78\x00"])
def test_a_position_ends_without_a_leaf(header):
    games = registry.read(header + b"\x69\x00", "a.lib")
    assert (names(Line(games[0]).moves), games.problems) == ("h8 i9", [])


@pytest.mark.parametrize("tail", [b"\x69", b"\x69\x08cut", b"\0\0\0\0"])
def test_a_position_that_is_cut_off_is_still_refused(tail):
    with pytest.raises(errors.MissingBytes):
        registry.read(HEADER + b"\x78\x00" + tail)


def test_a_tree_that_ends_in_its_last_branch_is_cut_off():
    assert [type(problem.cause) for problem in registry.read(HEADER + FORK[:-1] + b"\0").problems] == [
        errors.MissingBytes
    ]


def as_library(text):
    data, losses = registry.write(registry.read(f"(;RU[Renju]{text})".encode()), ".lib")
    return data[len(HEADER) :], losses


def test_a_pass_anywhere_gets_a_root_before_it_because_renlib_skips_the_first_entry_without_a_point():
    assert as_library(";B[hh];W[];B[ig]") == (b"\0\0\x78\x00\0\0\x69\x40", set())


def test_a_pass_that_an_earlier_release_wrote_without_a_root_still_opens():
    assert registry.read(HEADER + b"\x78\x00\0\0\x69\x40")[0].root.children[0].children[0].passer is WHITE


def test_a_comment_that_starts_a_variation_takes_no_turn():
    assert as_library(";B[hh](;W[hg])(;C[or];W[ig])") == (b"\x78\x08or\0\0\x68\xc0\x69\x40", set())


def test_a_main_line_that_renlib_would_sort_away_is_named():
    assert as_library(";B[hh](;W[ig])(;W[hg])")[1] == {registry.Loss.ORDER}


@pytest.mark.parametrize("chosen", [None, "Big5", "UTF-8", "Windows-1252"])
def test_unedited_texts_keep_their_bytes_in_whatever_encoding_they_were_read(chosen):
    chinese = b"\x78\x0c\x08" + "黑棋必胜，白棋防守".encode("gbk") + b"\0"
    swedish = b"\x68\xe1\0\x01\xf6 \xd6 \0\0\x81\0"
    data = HEADER + chinese + swedish + b"\x69\x48old\0"
    record = registry.read(data, encoding=chosen)[0]
    record.root.children[0].children[1].comment = "new"
    written, losses = registry.write([record], ".lib")
    assert (written[len(HEADER) :], losses) == (chinese + swedish + b"\x69\x48new\0", set())


def test_new_characters_that_a_librarys_encoding_lacks_are_named():
    record = registry.read(HEADER + b"\x78\x48J\xfcri\0\0", encoding="Windows-1252")[0]
    record.root.comment = "好"
    assert registry.write([record], ".lib")[1] == {registry.Loss.CHARACTERS}


def test_a_library_that_was_read_as_utf16_is_not_written_so():
    record = registry.read(HEADER + b"\x78\x48J\xfcri\0\0", encoding="UTF-16LE")[0]
    record.root.children[0].comment = "new"
    assert registry.write([record], ".lib")[0].endswith(b"\x78\x48new\0")
