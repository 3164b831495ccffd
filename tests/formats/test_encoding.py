import subprocess
import sys

import pytest

from gobang.formats import encoding, errors, registry, sgf
from gobang.model.record import Line
from tests.helpers import ROOT, names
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
@pytest.mark.parametrize("declared", ["", "UTF-8", "gb2312"])
@pytest.mark.parametrize("codec", ["gbk", "utf-8"])
def test_two_short_names_whatever_is_declared(codec, declared, code_page):
    assert names_read_right(codec, declared, code_page, count=50) == 50


@pytest.mark.parametrize(
    ("text", "codec", "chosen"),
    [
        ("(;PB[誠];B[hh];W[ii])", "gbk", "UTF-8"),
        ("(;PB[誠];B[hh];W[ii])", "gbk", "Windows-1252"),
        ("(;PB[李];B[hh];W[ii])", "utf-8", "GB18030"),
        ("规则：有禁手\nh8 i9", "gbk", "UTF-8"),
        ("(;B[hh])", "utf-8", "UTF-16LE"),
    ],
)
def test_a_chosen_encoding_that_changes_the_game_is_refused(text, codec, chosen):
    with pytest.raises(errors.WrongEncoding):
        registry.read(text.encode(codec), encoding=chosen)


def test_a_chosen_encoding_that_fits_but_hides_the_rule_is_reported():
    games = registry.read("规则：有禁手\nh8 i9".encode("gbk"), encoding="Windows-1251")
    assert [type(problem) for problem in games.problems] == [errors.WrongEncoding]


def test_pasted_text_has_no_encoding():
    assert registry.read_text("\ufeff(;CA[gb2312]PB[½ң])")[0].info.black == "½ң"


def test_another_programs_file_among_our_own_still_opens():
    assert sgf.read("(;FF[4]GM[4]CA[UTF-8]PB[吴镝];B[hh])".encode("gbk"))[0].info.black == "吴镝"


def test_a_file_cut_inside_a_character_keeps_its_names():
    assert registry.read("(;PB[Jüri];B[hh])(;PB[李".encode()[:-1])[0].info.black == "Jüri"


def test_ascii_and_our_own_files_load_no_detector():
    script = (
        "import sys; from gobang.formats import registry, sgf; games = registry.read(b'(;B[hh])');"
        "record = games[0]; record.info = record.info._replace(black='\\u674e'); sgf.read(sgf.write(record));"
        "[registry.read(registry.write([record], each)[0]) for each in registry.WRITABLE]; print(*sys.modules)"
    )
    assert "charset_normalizer" not in subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
