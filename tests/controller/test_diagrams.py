"""The screen, a picture, a printed page and a puzzle show the same things."""

import re
from xml.etree import ElementTree

import pytest

from gobang.formats import sgf
from tests.helpers import names

LESSON = (
    "(;RU[Freestyle];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae]C[Where <now>: A or B?]LB[gh:A][kh:B]TR[ih]"
    "(;B[gh])(;B[oo]C[Too slow]))"
)
ON_THE_BOARD = ["1", "2", "△", "4", "5", "6", "A", "B", "C"]


@pytest.fixture
def lesson(user):
    user.desktop.clipboard = LESSON
    return user.do("paste", *["next"] * 6)


def texts(svg):
    """What is written on a diagram, without its 30 coordinates."""
    return [element.text for element in ElementTree.fromstring(svg).iter() if element.tag.endswith("text")][30:]


def picture(user, tmp_path):
    user.desktop.path = tmp_path / "a.svg"
    return texts(user.do("picture").desktop.path.read_bytes())


def printed(user, folder, *answers):
    user.do("print", *answers).wait()
    return re.findall("<figure>.*?</figure>", (folder / "print.html").read_text("utf-8"), re.S)


def board_of(figure):
    return sorted(texts(re.search("<svg.*</svg>", figure)[0]))


def test_a_picture_has_what_the_screen_has(lesson, tmp_path):
    scene = lesson.do("numbers").now.scene()
    assert sorted(map(scene.text_on, {**scene.stones, **scene.labels})) == sorted(ON_THE_BOARD)
    *on_the_board, comment, note = picture(lesson, tmp_path)
    assert (sorted(on_the_board), comment, note) == (sorted(ON_THE_BOARD), "Where <now>: A or B?", "3 at i8")


def test_a_printed_game_stops_at_the_question_and_has_the_variation(lesson, folder):
    question, _main, variation = printed(lesson, folder)
    assert (board_of(question), "6: Where &lt;now&gt;" in question) == (sorted(ON_THE_BOARD), True)
    assert ("Variation C · Move 7" in variation, "7: Too slow" in variation) == (True, True)


def test_the_range_of_numbers_holds_for_the_screen_the_picture_and_the_page(lesson, tmp_path, folder):
    scene = lesson.do("diagram").press("↑", "↑", "↑", "←").now.scene()
    assert (sorted(scene.numbers.values()), len(scene.stones)) == ([4, 5], 5)
    assert picture(lesson, tmp_path) == ["4", "5"] == board_of(printed(lesson, folder)[0])
    assert lesson.do("back").now.ply == 6


def test_a_copied_picture_has_room_for_the_comment(lesson):
    rows = lesson.do("copy_picture").desktop.clipboard
    assert len(rows) > len(rows[0]) // 4 == len(lesson.do("previous", "copy_picture").desktop.clipboard)


def test_a_move_whose_point_is_used_again_gets_a_note(user, folder):
    user.desktop.clipboard = "(;B[hh];W[hg];B[ih];AE[hh];W[hh])"
    assert "<p>1 at h8</p>" in printed(user.do("paste"), folder)[0]


def test_a_puzzle_keeps_the_letters_marks_and_question_on_screen_on_paper_and_in_its_file(lesson, tmp_path, folder):
    lesson.do("make_puzzle").wait().edit_the_set()
    lesson.desktop.path = tmp_path / "set.sgf"
    (figure,) = printed(lesson.do("save_as").open(tmp_path / "set.sgf"), folder, "no")
    assert (board_of(figure), "Where &lt;now&gt;: A or B?" in figure) == (["A", "B", "△"], True)
    puzzle = lesson.do("choose").now
    assert (sorted(puzzle.scene().labels.values()), puzzle.comment()) == (["A", "B", "△"], "Where <now>: A or B?")


def test_an_answer_page_gives_every_equally_short_win(lesson, folder):
    lesson.do("make_puzzle").wait().edit_the_set().do("print").wait()
    answer = re.search("<b>1.</b> (.*?)</p>", (folder / "print.html").read_text("utf-8"), re.S)[1]
    assert sorted(line.split()[0] for line in answer.split("\nor ")) == ["G8", "K8"]


def test_marks_are_read_and_written_as_other_programs_have_them():
    text = "(;B[hh]TR[aa][ab:ac]SQ[ba]CR[ca]MA[da]LB[aa:x])"
    (record,) = sgf.read(text.encode())
    labels = record.root.children[0].labels
    assert (names(labels), "".join(labels.values())) == ("a15 a13 a14 b15 c15 d15", "x△△□○×")
    assert ";B[hh]LB[aa:x]TR[ac][ab][aa]SQ[ba]CR[ca]MA[da]" in sgf.write(record).decode()
