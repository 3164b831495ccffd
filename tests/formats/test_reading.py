import gc
import zlib
from pathlib import Path

import pytest

from gobang.controller.text.messages import describe
from gobang.formats import collection, errors, registry, rif, sgf, sgf_syntax
from gobang.model.game import BadSize
from gobang.model.record import Line
from gobang.model.rules import Rule
from tests.helpers import BLACK, BLACK_WINS, CORPUS, WHITE, names, needs_corpus, table

SAMPLES = Path(__file__).parent / "samples"
MOVES = "h8 i9 i7 g9 j10"
NAMED = ["judge.psq", "piskvork.rec", "playok.txt", "contest.txt", "tree.sgf", "database.rif"]
PSQ = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n"
RESAVED = {
    "as it is": lambda text: text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "GB18030": lambda text: text.encode("gb18030"),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "end of file mark": lambda text: text.encode() + b"\x1a",
    "title": lambda text: f"Game 3 (group A1), 2024-05-01: 决赛\n\n{text}".encode(),
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def read(text, name=""):
    return registry.read(text.encode(), name)


def lines(games):
    return [names(Line(record).moves) for record in games]


@pytest.mark.parametrize("resave", RESAVED)
@pytest.mark.parametrize("name", [*NAMED, "yixin.sav", "list.txt", "offsets.txt"])
def test_every_text_format_however_it_is_saved_and_named(name, resave):
    for called in (name, "", "wrong.pos", "wrong.lib", "wrong.sav"):
        games = registry.read(RESAVED[resave](sample(name)), called)
        assert (lines(games)[0], games.problems) == (MOVES, [])
        assert games.headers[0].info.black == ("李雷" if name in NAMED else "")


@needs_corpus
def test_real_files_however_they_are_saved():
    for row in table("records/expected.tsv"):
        data = (CORPUS / "records" / row["path"]).read_bytes()
        forms = [data]
        if not row["path"].endswith((".lib", ".pos")) and len(data) < 10_000:
            text = data.decode(registry.read(data).encoding).replace("\r\n", "\n")
            forms += [resave(text) for resave in RESAVED.values()]
        for form in forms:
            games = registry.read(form, row["path"])
            found = (games[0].size, len(games), lines(games)[0], games.problems)
            assert found == (int(row["size"]), int(row["games"]), row["moves"], []), row["path"]


@pytest.mark.parametrize(
    "text",
    [
        "h8i9j10",
        "H8,I9;J10",
        "1.h8 2.i9 3.j10",
        "1. h8 {the centre} i9\n2. j10 (a slip) 1-0",
        "黑1 H8\n白2 I9\n黑3 J10",
        "棋谱：ｈ８ｉ９ｊ１０",
        "Black: h8\nWhite: i9\nBlack: j10",
        "h8 i9 j10 Black wins",
        "<p>\nh08 i09 j10\n</p>",
        "hhigjf",
        "Li,\nMei,\n7,12,0,\n8,11,0,\n9,10,0,\n0,",
        "Piskvorky 15x15;0:0;0\n8;8;0.5\n9;7;n/a\n10;6;0\n-1;;",
    ],
)
def test_moves_as_people_paste_them(text):
    assert lines(read(text)) == ["h8 i9 j10"]


@pytest.mark.parametrize("between", ["\n", "\n\nGame 2\n", " 1-0\n", '\n[Round "2"]\n'])
def test_several_move_lists(between):
    assert lines(read(f"h8 i9 j10{between}h8 h9 h10")) == ["h8 i9 j10", "h8 h9 h10"]


def test_a_list_without_a_size_takes_the_smallest_usual_board():
    assert [read(text)[0].size for text in ("o15", "p1", "a20", "z1", "8,-3, 6,-4")] == [15, 19, 20, 26, 20]


def test_names_follow_a_swap():
    playok = read('[Black "Li"][White "Mei"][GameType "61,15"]\n1. h8 i9 2. i7 black 3. g9 j10 1-0').headers[0]
    assert (playok.info.black, playok.result.winner) == ("Mei", WHITE)
    assert read("Piskvorky 20x20, 7:7, 1\n1,1\nLi\nMei\n0\n").headers[0].info.black == "Mei"


def test_a_database_resolves_its_tables():
    games = read(sample("database.rif"))
    first, second, third = games.headers
    assert first.info == ("李雷", "Mei", "", "Cats & dogs", "2", "2024-05-01", "")
    assert (first.rule, first.result.winner, first.move_count) == (Rule.RENJU, BLACK, 5)
    assert (names(first.opening), games[0].root.comment) == ("h8 i9 i7", "A short one")
    assert (second.info.black, second.rule, second.result.winner) == ("Jüri Tamm", Rule.STANDARD, None)
    assert (third.info.white, third.result.winner, third.move_count) == ("", WHITE, 0)


def test_a_five_decides_the_header_whatever_the_file_claims():
    assert read(f"{BLACK_WINS} 0-1").headers[0].result.winner is BLACK


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("(;GM[4];B[hh])", "(;GM[4];B[zz])"),
        ("(;GM[4];B[hh])", "(;GM[4];B[aa]"),
        ("(;GM[4];B[hh])", "(;GM[4];B[a"),
        ("(;GM[4];B[hh])", "(;GM[4];B[aa]);W[bb])"),
        ("(;B[hh])", "(;B[aa] ? (;W[bb])(;W[cc]))"),
        ("(;B[hh])", "(;GM[3])"),
        ("{[C5][a][b];B(H,8)}", "{[C5][a][b];B(H,"),
        ("h8 1-0", "h8 i9 zz j10 0-1"),
        ('<game id="1"><move>h8</move></game>', '<game id="2"><move>z9</move></game>'),
        ('<game id="1"><move>h8</move></game>', '<game id="2"><move>a1</mov></game>'),
        ('<game id="1"><move>h8</move></game>', "<game id=2><move>a1</move></game>"),
    ],
)
def test_one_bad_game_does_not_lose_the_others(good, bad):
    text = f"{good}\n{bad}\n{good}"
    games = read(f"<database><games>{text}</games></database>" if good.startswith("<") else text)
    assert lines(games) == ["h8", "h8"]
    assert [(problem.game, problem.line) for problem in games.problems] == [(2, 2)]
    assert describe(games.problems[0]).startswith("Game 2, from line 2, was left out. ")


def test_a_database_that_is_cut_off_or_has_stray_bytes_keeps_its_games():
    data = sample("database.rif").encode().replace(b"&amp;", b"&").replace(b"A short", b"A\x01 \xff")
    games = registry.read(data[: data.index(b"a1 b2")])
    assert (games.headers[0].info.black, lines(games)) == ("李雷", [MOVES])
    assert [(type(problem.cause), problem.cause.line) for problem in games.problems] == [(errors.Truncated, 15)]


@pytest.mark.parametrize(
    ("data", "name", "error", "place"),
    [
        (b"", "a.lib", errors.EmptyFile, {}),
        (b" \r\n", "", errors.EmptyFile, {}),
        (b"Print it on A4 paper", "a.txt", errors.NotAGame, {}),
        (b"<html>\n<h1>\nHi\n</h1>", "", errors.NotAGame, {}),
        (b". X .\nO . .\n", "diagram.pos", errors.NotAGame, {}),
        (zlib.compress(bytes(range(256)) * 9), "", errors.NotAGame, {}),
        (b"<database/>", "", errors.NoGames, {}),
        (b'<!DOCTYPE database [<!ENTITY a "b">]><database>&a;</database>', "", errors.DeclaresEntities, {}),
        (b"{[C6][a][b];B(J,10)}", "", errors.OtherGame, {}),
        (b"\n(;B[hh]\n;W[i", "", errors.Truncated, {"line": 3}),
        (b"(;B[hh];W[pp])", "", errors.BadPoint, {"text": "pp"}),
        (b"Piskvorky 15x20, 0:0, 0", "", BadSize, {"size": "15×20"}),
        (PSQ.encode() + b"16,1,0", "", errors.BadPoint, {"line": 4}),
        (PSQ.encode() + b"7,x,0\nLi\nMei\n-1", "", errors.Unexpected, {"line": 4}),
        (PSQ.encode() + b"oops\n7,7,0\n", "", errors.Unexpected, {"text": "oops"}),
        (PSQ.encode() + b"7,", "", errors.Unexpected, {"line": 4}),
        (PSQ.encode() + b"7,1", "", errors.Truncated, {"line": 4}),
        (b"Li\nMei\n,12,15\n8,8,0", "a.rec", errors.Unexpected, {"line": 3}),
        (b"15\n15\n2\n7 7\n", "", errors.Truncated, {"line": 4}),
        (b"15\n15\n1\n7 7\n8 8", "", errors.Unexpected, {"line": 5}),
        (b"h8i9j10k", "", errors.Unexpected, {"text": "k"}),
        (b"h8\ni99", "", errors.BadPoint, {"line": 2}),
        (b"\x03\x70\x61", "a.pos", errors.MissingBytes, {"byte": 3}),
        (b"\x02\x70\xf0", "a.pos", errors.BadByte, {"byte": 3}),
    ],
)
def test_each_fault_has_its_error_and_place(data, name, error, place):
    with pytest.raises(error) as raised:
        registry.read(data, name)
    assert (type(raised.value), {key: getattr(raised.value, key) for key in place}) == (error, place)


@pytest.mark.parametrize(
    ("text", "is_go"),
    [
        ("SZ[19];B[pd];W[dp];B[pp];W[dd]", True),
        ("GM[1];B[pd];W[dp]", True),
        ("SZ[19]HA[2]AB[dd][pp];W[jj]", True),
        ("SZ[9]RE[W+3.5];B[ee]", True),
        ("SZ[9]KM[7];B[ee];W[cc]", True),
        ("SZ[19]RU[Japanese];B[qd]", True),
        ("SZ[13]" + ";B[gg];W[gh]" * 15, True),
        ("SZ[19]KM[6.5]RU[Japanese];B[jj];W[ji];B[kk]", False),
        ("SZ[15]KM[6.5];B[dd];W[ll]", False),
        ("GM[4]SZ[19];B[pd];W[dp]", False),
        ("SZ[19]RE[B+1];B[aa]", False),
        ("SZ[19]KM[6.5];B[dd];W[pp];B[de];W[pq];B[df];W[pr];B[dg];W[ps];B[dh]", False),
    ],
)
def test_go_is_told_from_five_in_a_row_that_calls_itself_go(text, is_go):
    games = read(f"(;{text})(;GM[4])")
    assert [type(problem.cause) for problem in games.problems] == [errors.GoRecord] * is_go


@pytest.mark.parametrize(
    ("name", "codec", "encoding"),
    [
        ("吴镝", "gbk", "GB18030"),
        ("林書玄對局", "big5", "Big5"),
        ("中村しげる", "shift_jis", "Shift-JIS"),
        ("José", "cp1252", "Windows-1252"),
        ("Jürgen Schön", "cp1252", "Windows-1252"),
        ("Владимир Сушков", "cp1251", "Windows-1251"),
    ],
)
def test_an_undeclared_encoding_is_a_guess(monkeypatch, name, codec, encoding):
    monkeypatch.setattr("gobang.formats.encoding.own_code_page", lambda: codec)
    games = registry.read(f"(;PB[{name}];B[hh])".encode(codec))
    assert (games[0].info.black, games.encoding, games.encoding_is_guess) == (name, encoding, True)


@pytest.mark.parametrize(("name", "codec"), [("陆遥", "gbk"), ("陆遥", "utf-8"), ("Jüri", "utf-8"), ("Иван", "utf-8")])
def test_gbk_is_believed_only_where_utf8_makes_no_words(name, codec):
    assert registry.read(f"(;CA[gb2312]PB[{name}])".encode(codec))[0].info.black == name


def test_the_user_chooses_another_encoding():
    games = registry.read("(;PB[中村])".encode("shift_jis"), encoding="Shift-JIS")
    assert (games[0].info.black, games.encoding, games.encoding_is_guess) == ("中村", "Shift-JIS", False)


@pytest.mark.parametrize("name", ["tree.sgf", "judge.psq"])
def test_an_edit_stays_in_its_own_record(name):
    games = read(sample(name))
    games[0].root.children.clear()
    assert lines([games[0], games[-1], *games[:1]]) == [MOVES] * 3


@pytest.mark.parametrize(
    "text",
    ["(;B[hh]C[...])" * 200, '<game id="1"><move>h8</move><info>...</info></game>' * 200, "h8 {...} 1-0\n" * 200],
    ids=["sgf", "rif", "text"],
)
def test_a_long_read_reports_and_can_be_cancelled(text):
    data = (f"<database>{text}</database>" if "<" in text else text).replace("...", "." * 2000).encode()
    shares = []

    def cancel_half_way(share):
        shares.append(share)
        if share > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        registry.read(data, progress=cancel_half_way)
    assert len(shares) > 2 and shares == sorted(shares) and shares[-1] < 1


@pytest.mark.parametrize("running", [True, False])
def test_a_read_pauses_the_garbage_collector_and_leaves_it_as_it_was(running):
    def cancel(share):
        assert not gc.isenabled()
        raise InterruptedError

    (gc.enable if running else gc.disable)()
    try:
        with pytest.raises(InterruptedError):
            registry.read(b"(;B[hh])", progress=cancel)
        assert gc.isenabled() is running
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("module", "limit", "text", "error"),
    [
        (collection, "MAX_GAMES", "(;)" * 4, errors.TooManyGames),
        (rif, "MAX_GAMES", '<game id="1"/>' * 4, errors.TooManyGames),
        (collection, "MAX_DEPTH", MOVES, errors.TooDeep),
        (sgf_syntax, "MAX_DEPTH", "(;)(;;;;;)", errors.TooDeep),
        (sgf_syntax, "MAX_NODES", "(;(;)(;)(;)(;))", errors.TooManyNodes),
        (sgf, "MAX_NODES", "(;AB[aa:bb])", errors.TooManyNodes),
    ],
)
def test_a_limit_refuses_the_whole_file(monkeypatch, module, limit, text, error):
    monkeypatch.setattr(module, limit, 3)
    with pytest.raises(error):
        read(text)
