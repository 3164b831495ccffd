import pytest
from hypothesis import given
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from gobang.controller.text.messages import describe
from gobang.formats import errors, registry, sgf
from gobang.model.errors import GobangError
from gobang.model.game import BadSize
from gobang.model.record import Line
from gobang.model.rules import Ending, Rule
from tests.helpers import BLACK, WHITE, names, stones


def read(text, encoding="utf-8"):
    return sgf.read(text.encode(encoding))[0]


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[4]SZ[15];B[hh](;W[ii];B[gg];W[jj])(;W[hi]))",
        "\n\n(  ;GM[1];B[hh];W[ii];B[gg];W[jj];)",
        "(;GM[5]B[hh]W[ii]B[gg]W[jj]SZ[15])",
        "A title (1 of 2)\r\n(;FF[4]\r\n;B [hh]\r\n;W[ii]5A[aa][bb];B[gg]LB[aa:1]LB[bb:2];W[jj](;))\r\n\x1a",
        "(;gm[4]sz[15:15];b[HH];w[II];Black[gg];White[jj];B[];W[tt])",
        "(GM[4];B[hh];W[ii];B[gg];W[jj])",
    ],
)
def test_files_as_programs_write_them(text):
    assert names(Line(read(text)).moves) == "h8 i7 g9 j6"


@pytest.mark.parametrize(
    ("encoding", "declared"),
    [
        ("utf-8", "gb2312"),
        ("utf-8-sig", "UTF-8"),
        ("utf-16", ""),
        ("utf-16-be", ""),
        ("utf-16-le", "UTF-8"),
        ("gb18030", "UTF-8"),
        ("gbk", ""),
        ("big5", "Big5"),
        ("shift_jis", "Shift_JIS"),
    ],
)
def test_second_bytes_that_look_like_syntax(monkeypatch, encoding, declared):
    monkeypatch.setattr("gobang.formats.encoding.own_code_page", lambda: "cp936")
    record = read(f"(;CA[{declared}]PB[誠]PW[許]EV[誡表];B[hh])", encoding)
    assert (record.info.black, record.info.white, record.info.event) == ("誠", "許", "誡表")


def test_a_refusal_names_the_guess_that_may_have_caused_it(monkeypatch):
    monkeypatch.setattr("gobang.formats.encoding.own_code_page", lambda: "cp1252")
    data = "(;PB[誠]PW[許]EV[誡表];B[hh])".encode("gbk")
    with pytest.raises(errors.Unexpected) as refusal:
        registry.read(data)
    assert "Its text was taken for Windows-1252." in describe(refusal.value)
    assert registry.read(data, encoding="GB18030")[0].info.black == "誠"


def test_setup_stones_and_several_games():
    first, second = sgf.read(b"(;AB[aa:ab]AW[cc];W[hh])\n(;SZ[9]RU[Soosyrv-8];B[ee])")
    assert Line(first).stones(0) == stones("a15 a14", "c13")
    assert (second.size, second.rule, names(Line(second).moves)) == (9, Rule.RENJU, "e5")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("W+Resign", (WHITE, Ending.RESIGNATION)),
        ("B+1", (BLACK, Ending.UNSTATED)),
        ("b+t", (BLACK, Ending.TIME)),
        ("黑胜", (BLACK, Ending.UNSTATED)),
        ("0", (None, Ending.UNSTATED)),
        ("?", None),
    ],
)
def test_results(text, expected):
    claimed = read(f"(;RE[{text}])").claimed
    assert (claimed and claimed[:2]) == expected


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b"", errors.EmptyFile),
        (bytes(41), errors.EmptyFile),
        (b"a shopping list", errors.NotAGame),
        (b"(;GM[3];B[hh])", errors.OtherGame),
        (b"(;B[hh];W[i", errors.Truncated),
        (b"(;B[hh];", errors.Truncated),
        (b"(;B[hh]\n;W[zz])", errors.BadPoint),
        (b"(;B[hh] ?? ;W[ii])", errors.Unexpected),
        (b"(;SZ[99])", BadSize),
        (b"(;SZ[15:19])", BadSize),
    ],
)
def test_each_fault_has_its_error(data, error):
    with pytest.raises(error):
        sgf.read(data)


def test_a_round_trip_keeps_variations_comments_and_unknown_properties():
    data = sgf.write(read(r"(;PB[a\]b\\]XY[1][2];B[hh]C[one\] two](;W[ii]LB[aa:x])(;W[hi];B[aa]))"))
    assert sgf.write(sgf.read(data)[0]) == data
    tree = sgf_grammar.parse_sgf_game(data)
    assert (tree.sequence[0]["PB"], tree.sequence[0]["XY"]) == ([rb"a\]b\\"], [b"1", b"2"])
    assert tree.sequence[1]["C"] == [rb"one\] two"]
    assert [child.sequence[0] for child in tree.children] == [{"W": [b"ii"], "LB": [b"aa:x"]}, {"W": [b"hi"]}]


def test_a_very_deep_tree():
    record = read("(;B[aa]" * 30_000 + ")" * 30_000)
    assert len(Line(sgf.read(sgf.write(record))[0]).moves) == 30_000


@given(st.lists(st.sampled_from([*"();[]\\:", "B", "AB", "SZ", "[hh]", "[9]", "[]", "C", "誠", "[²]", "GBP"])))
def test_only_named_errors_escape(parts):
    try:
        records = sgf.read(("(;" + "".join(parts)).encode())
    except GobangError:
        return
    assert len(sgf.read(b"".join(map(sgf.write, records)))) == len(records)


@pytest.mark.parametrize("comment", [r"see \];W[gg", r"好\];W[gg", "a\\]\n;W[gg", r"D:\\ or \]SZ[9"])
def test_an_escaped_bracket_keeps_what_looks_like_a_move_in_its_comment(comment):
    data = f"(;GM[4];B[hh]C[{comment}];W[ii])".encode()
    games = registry.read(data)
    assert (names(Line(games[0]).moves), games.problems) == ("h8 i7", [])
    assert games[0].root.children[0].comment == sgf_grammar.text_value(comment.encode()).decode()


def test_a_bad_point_in_a_variation_costs_only_what_follows_it():
    data = b"(;GM[4];B[hh](;W[ii];B[gg])\n(;W[hi];B[null];W[zz])\n(;W[?]))"
    games = registry.read(data)
    sound_part = sgf.write(read("(;B[hh](;W[ii];B[gg])(;W[hi]))"))
    assert sgf.write(games[0]) == sound_part
    assert sgf.write(games[0]) == sound_part  # The second look-up parses the game again.
    assert [(problem.cause.text, problem.cause.line) for problem in games.problems] == [("null", 2), ("?", 3)]
    with pytest.raises(errors.BadPoint):  # In one of Gobang's own files it is damage.
        sgf.read(data)


def test_a_bad_point_on_the_main_line_refuses_the_game():
    with pytest.raises(errors.BadPoint):
        registry.read(b"(;GM[4];B[hh](;W[ii];B[null])(;W[hi]))")


@pytest.mark.parametrize(("size", "written"), [(15, b";W[tt]"), (19, b";W[tt]"), (20, b";W[]")])
def test_a_pass_is_tt_where_that_is_no_point(size, written):
    data = sgf.write(read(f"(;GM[4]SZ[{size}];B[hh];W[];B[ii])"))
    assert written in data
    assert sgf.read(data)[0].root.children[0].children[0].passer is WHITE


def test_a_name_with_a_digit_is_written_as_a_legal_property():
    data = sgf.write(read("(;5A[hi];B[hh])"))
    assert sgf_grammar.parse_sgf_game(data).sequence[0]["FIVEA"] == [b"hi"]
