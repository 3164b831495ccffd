"""Colours, passes, setup, size and rule are read as they are stated, or the text is refused."""

import csv
from pathlib import Path

import pytest

from gobang.controller.text.messages import describe
from gobang.formats import errors, registry
from gobang.model.record import Line
from gobang.model.rules import Ending, Rule
from gobang.persistence.records import read_collection
from tests.helpers import BLACK, CORPUS, WHITE, names, needs_corpus, stones

INPUTS = Path(__file__).parent / "samples" / "inputs"
EXPECTED = list(csv.DictReader((INPUTS / "expected.tsv").read_text().splitlines(), delimiter="\t"))
PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n-1\n"
OVERLINE = "a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1"


def read(text, **options):
    games = registry.read(text.encode(), **options)
    assert games.problems == []
    return games


def played(record):
    return " ".join(f"{move.colour.value}{move.point}" for move in Line(record).moves)


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_small_files_of_other_programs(row):
    games = read_collection(INPUTS / row["file"])
    (record,), line = games, Line(games[0])
    assert (record.size, names(line.moves), games.problems) == (int(row["size"]), row["moves"], [])
    assert "".join(move.colour.value for move in line.moves) == row["colours"]
    assert line.stones(0) == stones(row["black_setup"], row["white_setup"])
    assert row["rule"] in ("", record.rule.value)
    assert row["result"] == (record.claimed.winner.value if record.claimed else "")


@pytest.mark.parametrize(
    "text",
    [
        *(f"h8 i9 j7 {word} k6" for word in ("pass", "PASS", "--", "(pass)", "停一手", "脱先", "虚手", "白方停一手\n")),
        "h8\ni9\nj7\nPass\nk6",
        "h8i9j7passk6",
        "h8 i9 j7 <pass> k6",
        "h8 i9 j7 (White passes) k6",
        "H8I9J7--K6",
        "H8I9J7A0K6\n{}{}",
        "https://lfz084.github.io/renju.html#H8I9J7A0K6&&&15&0",
        "1. h8 i9 2. j7 pass 3. k6",
        "B h8 W i9 B j7 W pass B k6",
        "B h8 W i9 B j7 B k6",
        '[GameType "61,15"]\n1. h8 i9 2. j7 pass 3. k6',
        "{[C5][a][b];B(H,8);W(I,9);B(J,7);W(PASS);B(K,6)}",
        '<game id="1"><move>h8 i9 j7 pass k6</move></game>',
        "(;B[hh];W[ig];B[ji];W[pass];B[kj])",
    ],
)
def test_a_pass_keeps_the_colours_after_it(text):
    (record,) = read(text)
    assert played(record) == "Bh8 Wi9 Bj7 Bk6"


@pytest.mark.parametrize("extension", [".sgf", ".lib", ".pos", ".txt"])
def test_passes_come_back(extension):
    data, losses = registry.write(read("pass h8 pass pass i9 pass"), extension)
    line = Line(registry.read(data, "a" + extension)[0])
    assert [str(turn.point) for turn in line.turns] == ["None", "h8", "None", "None", "i9", "None"]
    assert losses == ({registry.Loss.PASSES_IN_RENLIB} if extension == ".pos" else set())
    assert (played(line.record), line.turn(6)) == ("Wh8 Bi9", BLACK)


@pytest.mark.parametrize(
    "text",
    [
        "W h8 B i9 W j7",
        "W:h8, B:i9, W:j7",
        "W(h8) B(i9) W(j7)",
        "W(H,8);B(I,9);W(J,7)",
        "W[h8];B[i9];W[j7]",
        "Wh8 Bi9 Wj7",
        "W1 h8 B2 i9 W3 j7",
        "白h8黑i9白j7",
        "白1 H8\n黑2 I9\n白3 J7",
        "第1手 白方 H8\n第2手 黑方 I9\n第3手 白方 J7",
        "White: h8\nBlack: i9\nWhite: j7",
        "○h8 ●i9 ○j7",
        "h8 (W) i9 (B) j7 (W)",
        "move,point,colour\n1,h8,white\n2,i9,black\n3,j7,white",
        "White Black\nh8 i9\nj7",
        "White to move\nh8 i9 j7",
        "白先：h8 i9 j7",
        "1... h8 2. i9 j7",
        "https://renju-note.com/#g:H8I9J7,o:i,c:1,p:A1",
    ],
)
def test_stated_colours(text):
    (record,) = read(text)
    assert played(record) == "Wh8 Bi9 Wj7"


@pytest.mark.parametrize(
    "text",
    [
        "X h8 O i9 X j7 O g9",
        "1. h8 i9 2. j7 white 3. -- g9",
        "h8 i9 j7 g9\nBlack to move",
        "1. h8\nNormal\n2. i9\n3. j7\n4. g9",
        "h8 - i9 - j7 - g9",
        "1,h8,i9\n2,j7,g9",
        "Opening: D4\nh8 i9 j7 g9",
        "INFO rule 0\nSTART 15\nOK\nBEGIN\n7,7\nTURN 8,6\nMESSAGE best 1,1\n9,8\nTURN 0,0\nTAKEBACK 0,0\nTURN 6,6\nEND",
        "> START 15\n> BOARD\n> 7,7,2\n> 8,6,1\n> 9,8,2\n> DONE\n< 6,6",
    ],
)
def test_words_that_change_nothing(text):
    (record,) = read(text)
    assert (played(record), record.size) == ("Bh8 Wi9 Bj7 Wg9", 15)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("Black: h8 i8 j8\nWhite: h9 i9", ""),
        ("Black: h8 i8 j8 / White: h9 i9", ""),
        ("White stones: h9, i9\nBlack stones: h8, i8, j8", ""),
        ("黑子：H8、I8、J8\n白子：H9、I9", ""),
        ("X: h8 i8 j8\nO: h9 i9", ""),
        ("\n{H8I8J8}{H9I9}", ""),
        ("Black: h8 i8 j8\nWhite: h9 i9\nMoves: k8 g8", "Wk8 Bg8"),
        ("Black: h8 i8 j8\nWhite: h9 i9\nBlack to move\n1. k8 g8", "Bk8 Wg8"),
        ("Black: h8 i8 j8\nWhite: h9 i9\nW k8", "Wk8"),
        ("H8,I8,J8/H9,I9\nMoves: k8 g8", "Wk8 Bg8"),
        ("K8G8{H8I8J8}{H9I9}", "Bk8 Wg8"),
        ("https://lfz084.github.io/#K8G8&H8I8J8&H9I9&15&0", "Bk8 Wg8"),
        ("https://lfz084.github.io/#K8%H8I8J8%H9I9", "Bk8"),
        ("https://renju-note.com/#g:K8G8,c:1,b:H8I8J8,w:H9I9", "Bk8 Wg8"),
    ],
)
def test_setup_stones(text, moves):
    (record,) = read(text)
    assert (Line(record).stones(0), played(record)) == (stones("h8 i8 j8", "h9 i9"), moves)


def test_a_position_keeps_its_side_to_move_and_a_small_board_its_rows():
    assert Line(read("Black: h8 i8\nWhite: h9 i9\nWhite to move")[0]).turn(0) is WHITE
    (small,) = read("https://lfz084.github.io/#A15G9&&&13&0")
    assert (small.size, played(small)) == (13, "Ba13 Wg7")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("h8 i9 j7\nnothing\nk6 l5", 2),
        ("h8 i9 j7 nothing\nk6 l5", 1),
        ("h8 i9 j7 ?? k6", 1),
        ("h8 i9 j7 - k6", 1),
        ("h8,i9,j7,,k6", 1),
        ("h8\ni9\n-\nk6", 3),
        ("h8 i9 j7 {White passed here} k6", 1),
        ("1 h8\n2 i9\n4 j7", 3),
        ('[Setup "h8 i9"]\n1. j7 k6', 1),
        ("Setup:\nh8 i9 j7", 1),
        ("Connect6\nh8 i9 j7", 1),
        ("h8 i9 77 j7 k6", 1),
        ("h8 i9 j7\nWhite chose to pass here\nk6", 2),
        ("h8 -- i9 -- j7 -- k6", 1),
        ("1. h8\n2. i9\n4. j7", 3),
        ("h8 i9 (j7 k6) j10", 1),
        ("h8 i9 j7 {k5k6}", 1),
        ("h8 i9 j7 / g9 k6", 1),
        ("h8 i9\nB j7\nB k6", 3),
        ("W h8 i9 j7", 1),
        ("O h8 X i9", 1),
        ("Setup: a1 a2\nh8 i9 j7", 1),
        ("Extra white stone at a1\nh8 i9 j7", 1),
        ("Black: h8 i8 j8\nWhite: h9 i9\nk9 l9", 3),
        ("Black: h8 i8\nWhite: h8 i9", 2),
        ("h8 i9 j7\nVariation: k6 l5 m4", 2),
        ("h8 i9 j7\nBlack to move", 2),
        (". . . X O . . . .\nh8 i9 j7", 1),
        ("h8 i9\nRule: Caro", 2),
        ("Rule: Renju\nh8 i9\nRule: freestyle", 3),
        ("Size: large\nh8 i9", 1),
        ("h8 p16\nSize: 15", 1),
        ("h8 i9 j7\nRule: Renju\nh8 h9 h10", 2),
        ("https://renju-note.com/#g:H8I9X,c:2", 1),
        ("https://renjuportal.com/board?mvs=778", 1),
        ("1. White plays h8\n2. Black plays i9\n3. White plays j7", 1),
        ("Game 1 -- h8 i9 j7 g9 -- a draw", 1),
        ("Li (Black) vs Mei (White): h8 i9 j7 g9", 1),
        ("Position: h8i9j7g9", 1),
        ("Black:\nh8 i8 j8\nWhite:\nh9 i9", 1),
        ("Setup: B h8 i8 j8 W h9 i9\nBlack to move\n1. k8 g8", 1),
        ("AB h8 i8 j8 AW h9 i9\nW k8", 1),
        ("see https://lfz084.github.io/#K8&H8I8J8&H9I9&15&0 please", 1),
        ("START 15\nTURN 7,7\nTURN 8,8", 3),
        ("START 15\nBOARD\n7,7,1\n8,8,1\n6,6,2\nDONE", 4),
        ("START 15\nINFO rule 8\nTURN 7,7", 2),
        ("BOARD\n7,7,1\n8,6,2\nDONE", 1),
        ("(;PB[Li;B[hh];W[ii])", 1),
        ("(;B[hh][ii])", 1),
    ],
)
def test_what_is_not_certain_is_refused_with_its_line(text, line):
    with pytest.raises(errors.Unexpected) as raised:
        registry.read(text.encode())
    assert describe(raised.value).startswith(f"Line {line} ") and raised.value.text


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("h8 i9", None),
        ("Rule: Gomoku\nh8", None),
        ("h8 i9 j7 Rule: Renju", Rule.RENJU),
        ("h8 i9 1-0\n\nRules = standard", Rule.STANDARD),
        ("# rule: renju\nh8", Rule.RENJU),
        ("Rule,Renju\nh8", Rule.RENJU),
        ("h8 i9 j7 (Renju)", Rule.RENJU),
        ("规则：有禁手\nh8", Rule.RENJU),
        ("h8\n规则：无禁手", Rule.FREESTYLE),
        ("规则：连珠（无禁）\nh8", Rule.FREESTYLE),
        ("Renju World Championship\nh8", Rule.RENJU),
        ('[Event "Renju Cup"][Rule "freestyle"]\nh8', Rule.FREESTYLE),
        ("h8\n禁手：有", Rule.RENJU),
        ("Renju: no\nh8", Rule.FREESTYLE),
        (PSQ, None),
        (PSQ + "1,Renju", Rule.RENJU),
        (PSQ + "2,Standard1", Rule.STANDARD),
        (PSQ + "1,Freestyle20_1", Rule.FREESTYLE),
        (PSQ + "Rule: Renju", Rule.RENJU),
        ("Li\nMei\nRule: Renju\n7,7,0\n8,8,0", Rule.RENJU),
        ("15\n15\n1\n7 7\nRule: Renju", Rule.RENJU),
        ("Rule: Renju\n0,0, 1,1", Rule.RENJU),
        ("START 15\nINFO rule 4\nTURN 7,7", Rule.RENJU),
        ("{[C5][a][b][][][全国连珠赛];B(H,8)}", Rule.RENJU),
        ("(;EV[Renju league])", Rule.RENJU),
        ("(;EV[五子连珠大赛])", None),
        ("(;EV[全国五子棋锦标赛])", None),
        ("(;EV[Renju and Gomoku Open])", None),
        ("(;EV[Yamaguchi Standard Bank Cup])", None),
        ("(;RU[Japanese])", None),
        ('<game id="1"/>', Rule.RENJU),
    ],
)
def test_a_rule_is_stated_implied_or_assumed(text, rule):
    (record,) = read(text)
    assert (record.rule, record.rule_is_assumed) == (rule or Rule.FREESTYLE, rule is None)
    (again,) = registry.read(registry.write([record], ".sgf")[0])
    assert (again.rule, again.rule_is_assumed) == (record.rule, record.rule_is_assumed)


@pytest.mark.parametrize("text", ["(;RU[Caro];B[hh])", PSQ + "1,Caro"])
def test_a_game_under_an_unknown_rule_says_so(text):
    games = registry.read(text.encode())
    assert games[0].rule_is_assumed and "“Caro”" in describe(games.problems[0])


@needs_corpus
def test_a_renju_league_has_its_rule():
    assert read_collection(CORPUS / "records/psq/g2024_Renju_0_0_5_2.psq")[0].rule is Rule.RENJU


@pytest.mark.parametrize("extension", registry.WRITABLE)
def test_the_users_rule_replaces_the_files(extension, tmp_path):
    (tmp_path / f"a{extension}").write_bytes(registry.write(read(OVERLINE), extension)[0])
    for rule, ending in ((Rule.RENJU, Ending.FOUL), (Rule.FREESTYLE, Ending.FIVE)):
        games = read_collection(tmp_path, rule=rule)
        assert (games.headers[0].rule, games.headers[0].result.ending) == (rule, ending)
        assert (games[0].rule, games[0].rule_is_assumed) == (rule, False)
    assert read("Rule: Caro\nh8", rule=Rule.STANDARD)[0].rule is Rule.STANDARD


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Rule: Renju\nh8 i9\nRule: standard\nh8 h9", "renju standard"),
        ("h8 i9\nRule: Renju\nh8 h9\nRule: standard", "renju standard"),
        ("h8 i9\nRule: Renju\n\nh8 h9", "renju freestyle"),
        ("h8 i9\n\nRule: Renju\nh8 h9", "freestyle renju"),
        ("Rule: Renju\nh8 i9 1-0\nh8 h9 0-1", "renju renju"),
        ("h8 i9 j7\nh8 h9 j7\nRule: Renju", "renju renju"),
        ("Game 1\nh8 i9\nRule: Renju\nGame 2\nh8 h9", "renju freestyle"),
    ],
)
def test_each_game_of_a_list_gets_its_own_fields(text, rules):
    assert [header.rule.value for header in read(text).headers] == rules.split()


def test_a_result_under_a_game_is_that_games():
    games = read("Black: Li\nh8 i9\nResult: 0-1\nBlack: Mei\nh8 h9\n结果：黑胜")
    assert [(each.info.black, each.result.winner) for each in games.headers] == [("Li", WHITE), ("Mei", BLACK)]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("h8 i9 j7\nh8 t20 j7\nh8 q3 j7", [20, 20, 20]),
        ("h8 1-0\nt20 0-1", [20, 20]),
        ("{[C5];B(H,8)}{[C5];B(S,19)}", [19, 19]),
        ("h8 i9\nBoard size: 19x19", [19]),
        ("19 x 19\nh8 i9", [19]),
        ("Board: 19\nh8 i9", [19]),
        ("13路\nh8 i9", [13]),
        ("Size: 20\n0,0, 1,1", [20]),
        ("Size: 15\nLi\nMei\n7,7,0\n8,8,0", [15]),
    ],
)
def test_one_list_has_one_size(text, sizes):
    assert [header.size for header in read(text).headers] == sizes


def test_a_spoilt_line_of_an_opening_list_is_reported():
    games = registry.read(b"0,0, 1,1\n0,0, 1,x\n0,0")
    assert (len(games), [problem.line for problem in games.problems]) == (2, [2])


def test_piskvork_knows_people_by_their_prefix():
    data = registry.write(read("(;PB[Li]PW[rapfi.zip];B[hh])"), ".psq")[0]
    assert data.endswith(b"homo-Li\r\nrapfi.zip\r\n-1\r\n")
    assert registry.read(data)[0].info[:2] == ("Li", "rapfi.zip")
