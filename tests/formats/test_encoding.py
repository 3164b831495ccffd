import subprocess
import sys

import pytest

from gobang.formats import encoding, errors, registry, sgf
from gobang.model.record import Line
from tests.helpers import CORPUS, ROOT, names, needs_corpus, table
from tools.bench.formats import names_read_right


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *(("GBK", "GB18030"), ("gb2312", "GB18030"), ("big5", "Big5"), ("CP1251", "Windows-1251"), ("utf8", "UTF-8")),
        *(("shift_jis", "Shift-JIS"), ("latin-1", "Windows-1252"), ("KOI8-R", "koi8_r"), ("utf-16", "utf_16")),
        *((typed, None) for typed in ("", "zip", "rot13", "idna", "undefined", "no such", "a\0")),
        *((name.lower(), name) for name in encoding.ENCODINGS),
    ],
)
def test_names_of_encodings(typed, name):
    assert encoding.named(typed) == name
    if name:
        data = "(;B[hh])".encode(typed)
        assert names(Line(registry.read(data, encoding=name)[0]).moves) == "h8"


@pytest.mark.parametrize("code_page", ["cp936", "cp1252"])
@pytest.mark.parametrize(
    ("codec", "declared"), [("gbk", "gb2312"), ("utf-8", ""), ("utf-8", "UTF-8"), ("utf-8", "gb2312")]
)
def test_two_short_names_that_are_declared_or_in_utf8(codec, declared, code_page):
    assert names_read_right(codec, declared, code_page, count=50) == 50


@pytest.mark.parametrize("declared", ["", "UTF-8"])
def test_two_short_names_in_gbk_are_right_on_a_chinese_pc_and_mostly_on_a_western_one(declared):
    assert names_read_right("gbk", declared, "cp936", count=50) == 50
    assert names_read_right("gbk", declared, "cp1252", count=50) >= 47


@pytest.mark.parametrize("code_page", ["cp936", "cp1252", "utf-8"])
@pytest.mark.parametrize(
    ("declared", "name"),
    [
        ("ISO-8859-1", "Tõnu Müür"),
        ("ISO-8859-1", "René"),
        ("windows-1251", "Пётр"),
        ("windows-1250", "Łukasz"),
        ("KOI8-R", "Ольга"),
        ("Big5", "許功蓋"),
        ("Shift_JIS", "中村しげる"),
        ("EUC-KR", "김민준"),
        ("GB2312", "吴镝"),
        ("UTF-8", "é😀→★"),
    ],
)
def test_a_true_declaration_holds_on_any_pc(monkeypatch, code_page, declared, name):
    monkeypatch.setattr(encoding, "own_code_page", lambda: code_page)
    games = registry.read(f"(;GM[4]CA[{declared}]PB[{name}];B[hh])".encode(declared))
    assert (games[0].info.black, games.encoding_is_guess) == (name, False)


def test_each_game_of_a_file_is_read_as_it_declares():
    players = {"UTF-8": "张伟", "Big5": "陳小華", "ISO-8859-1": "René", "GB2312": "王芳"}
    data = b"\n".join(f"(;GM[4]CA[{codec}]PB[{name}];B[hh])".encode(codec) for codec, name in players.items())
    assert [game.info.black for game in registry.read(data)] == list(players.values())


def test_the_first_declaration_holds_for_games_that_have_none():
    games = registry.read("(;GM[4]CA[Big5]PB[陳小華])(;GM[4]PB[林大明])".encode("big5"))
    assert [game.info.black for game in games] == ["陳小華", "林大明"]


def test_half_a_character_costs_only_itself_and_is_named():
    games = registry.read("(;CA[GB2312]PB[王芳]C[好棋".encode("gbk")[:-1] + b" ];B[hh])")
    assert (games[0].info.black, games[0].root.comment, games.encoding_is_guess) == ("王芳", "好\ufffd ", True)


@needs_corpus
@pytest.mark.parametrize("code_page", ["cp936", "cp1252"])
def test_real_files_keep_their_words(monkeypatch, code_page):
    monkeypatch.setattr(encoding, "own_code_page", lambda: code_page)
    expected = {row["file"]: (row["black"], row["white"]) for row in table("inputs/expected.tsv")}
    for name in ("declared_1.sgf", "declared_end_1.sgf", "cut_character_1.sgf"):
        assert registry.read((CORPUS / "inputs" / name).read_bytes())[0].info[:2] == expected[name]
    library = registry.read((CORPUS / "records" / "lib" / "587_Allrenjuopenings.lib").read_bytes())
    assert (library.encoding, library.encoding_is_guess) == ("GB18030", True)


def test_the_users_choice_wins_over_a_true_declaration():
    games = registry.read("(;CA[UTF-8]PB[é];B[hh])".encode(), encoding="Windows-1252")
    assert (games[0].info.black, games.encoding_is_guess, games.problems) == ("Ã©", False, [])


@pytest.mark.parametrize("chosen", ["UTF-8", "Windows-1252"])
def test_a_choice_that_splits_a_character_and_swallows_a_move_is_refused(chosen):
    with pytest.raises(errors.Unexpected):
        registry.read("(;PB[誠];B[hh];W[ii])".encode("gbk"), encoding=chosen)


def test_pasted_text_has_no_encoding():
    assert registry.read_text("\ufeff(;CA[gb2312]PB[½ң])")[0].info.black == "½ң"


def test_another_programs_file_among_our_own_still_opens():
    assert sgf.read("(;FF[4]GM[4]CA[UTF-8]PB[吴镝];B[hh])".encode("gbk"))[0].info.black == "吴镝"


def test_a_file_cut_inside_a_character_is_a_guess_that_the_user_can_mend():
    data = "(;PB[Jüri];B[hh])(;C[李".encode()[:-1]
    assert registry.read(data).encoding_is_guess
    assert registry.read(data, encoding="UTF-8")[0].info.black == "Jüri"


def test_our_own_file_is_utf8_even_when_it_is_cut_inside_a_character():
    parts = encoding.own_passages("(;PB[Jüri]PW[李".encode()[:-1])
    assert encoding.text_of(parts) == "(;PB[Jüri]PW[\ufffd"


def test_our_own_files_load_no_detector():
    script = (
        "import sys; from gobang.formats import sgf; from gobang.persistence.classics import shipped_classics;"
        "record = shipped_classics()[0].record; record.info = record.info._replace(black='\\u674e');"
        "sgf.read(sgf.write(record)); print(*sys.modules)"
    )
    assert "charset_normalizer" not in subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
