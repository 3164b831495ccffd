"""Words round the moves are understood, change nothing, or refuse the text."""

import pytest

from gobang.formats import errors, registry
from gobang.model.rules import Rule
from tests.formats.test_certainty import played, read

MOVES = "h8 i9 j10 g7"
BLACK_FIRST, WHITE_FIRST = "Bh8 Wi9 Bj10 Wg7", "Wh8 Bi9 Wj10 Bg7"
FIVE = "h8 a1 i8 a3 j8 a5 k8 a7 l8"


@pytest.mark.parametrize(
    "text",
    [
        *(f"{title}\n{MOVES}" for title in ("白方先手", "白棋先手", "白先手", "先手：白方", "輪到白方")),
        *(f"White {verb}\n{MOVES}" for verb in ("goes first", "played first", "opens")),
        *(f"{which} player: White\n{MOVES}" for which in ("First", "Starting")),
        *(f"{heads}\n1 h8 i9\n2 j10 g7" for heads in ("No. White Black", "序号 白方 黑方")),
        f"{MOVES}\nWhite played first",
        f"Li vs Mei\nWhite goes first\n{MOVES}",
    ],
)
def test_white_begins(text):
    assert [played(record) for record in read(text)] == [WHITE_FIRST]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{title}\n{MOVES}" for title in ("White has the first move", "Black goes second", "后手：黑方")),
        *(f"{title}\n{MOVES}" for title in ("白方：李四（先手）", '[First "White"]', "Rule: Renju, White first")),
        *(f"{title}\n{MOVES}" for title in ("Black does not start", "Ply White Black", "White first\nBlack first")),
        *(f"{title}\n{MOVES}" for title in ("Nineteen by nineteen", "On a Go board")),
        *(f"h8 i9 {remark} g7" for remark in ("（停）", "（放弃一手）", "(不走)", "(no move)", "{Black skipped}")),
        *(f"h8 i9{remark}\ng7" for remark in (" (no move)", "\n（停）", "\nBlack misses a turn")),
        *(f"h8 i9 j10\n{line}\ng7 g8 g9" for line in ("-----", "=====", "* * *", "Carol vs Dan", "\nThe final")),
        "B h8 W i9\n-----\nB g7 W g8",
        "h8 i9 j10\nBlack to move\ng7",
        "h8 i9\nWhite to move\ng7",
        "h8 i9 (空) g7",
        f"Li vs Mei (White goes first)\n{MOVES}",
        "h8 i9\n\nNow the fight begins.\nj10 g7",
        "Alice vs Bob: h8 i9 j10\nCarol vs Dan: g7 g8 g9",
        f"{FIVE}\n\ng7 g9 g10",
        f"{FIVE}\ng7 g9 g10",
    ],
)
def test_what_may_change_the_game_refuses_it(text):
    with pytest.raises(errors.Unexpected):
        registry.read(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        *(f"{title}\n{MOVES}" for title in ("Black wins", "White wins the first game", "Black goes first", "-----")),
        *(f"{title}\n{MOVES}" for title in ("黑方：张三（先手）\n白方：李四（后手）", "先手：张三", "李白先生的对局")),
        *(f"{MOVES}\n{comment}" for comment in ("White opens a three", "白棋抢到先手", "=====", "（白方放弃）")),
        "h8 i9 j10\nWhite to move\ng7",
        "Li vs Mei\n=====\nh8 i9\n\nj10 g7",
        "h8 i9 (good move) j10 {White opens a line} g7",
        "1. h8 i9\n\nNow the fight begins.\n2. j10 g7",
        "No. Black White\n-----\n1 h8 i9\n-----\n2 j10 g7",
    ],
)
def test_ordinary_words_still_open(text):
    assert [played(record) for record in read(text)] == [BLACK_FIRST]


@pytest.mark.parametrize("text", ["Alice vs Bob\nh8 i9 j10\n\nCarol vs Dan\ng7 g8 g9", "h8 i9 j10\n-----\nh8 g8 g9"])
def test_separate_games(text):
    assert [header.move_count for header in read(text).headers] == [3, 3]


def test_a_long_game_played_past_its_five_comes_back():
    text = FIVE + "".join(f" {column}{row}" for row in (11, 13, 15) for column in "abcdefghijklmno")
    assert played(registry.read(registry.write(read(text), ".txt")[0])[0]) == played(read(text)[0])


@pytest.mark.parametrize("title", ["十九路", "十九路棋盘", "棋盘：十九路", "19 by 19", "19-line board", "19乘19"])
def test_sizes_in_words(title):
    assert read(f"{title}\n{MOVES}")[0].size == 19


def test_traditional_words_are_read_once_their_encoding_is_chosen():
    data = f"執黑：張三\n白方：李四\n規則：有禁手\n白先\n{MOVES}".encode("big5")
    assert registry.read(data).encoding_is_guess
    games = registry.read(data, encoding="Big5")
    assert (played(games[0]), games[0].rule, games[0].info.black) == (WHITE_FIRST, Rule.RENJU, "張三")
    assert games.problems == []


@pytest.mark.parametrize(
    ("text", "chosen"), [("●h8 ○i9 ●j10 ○g7", "GB18030"), (MOVES.replace(" ", "\xa0"), "Windows-1252")]
)
def test_signs_between_the_moves_are_read_in_their_encoding(text, chosen):
    assert played(registry.read(text.encode(chosen), encoding=chosen)[0]) == BLACK_FIRST
