"""Making puzzles, gathering them, and solving and printing a set."""

import json
import re

import pytest

from gobang.controller.club import entries
from gobang.controller.club.sets import entries_of
from gobang.engine.coach.stages import shipped_puzzles
from gobang.formats import sgf
from tests.helpers import names
from tests.network.pair import Pair

OPEN_THREE = "h8 a1 i8 a3 j8 a5"  # Black wins in two.
OURS = "(;GM[4]GBZ[win]AB[hh][ih][jh][kh]AW[aa][ac][ae][gh];B[lh])"
OTHERS = """(;GM[4]SZ[15]GN[One]C[Answer: k8]AB[hh][ih][jh]AW[aa][ac][ae];B[kh])
(;GM[4]SZ[15]AB[ah][ai][aj][ak][oo]AW[hh][ih][jh][kh])(;GM[4]SZ[15]AB[hh]AW[aa])"""


def study(user, moves):
    return user.do("study").click(moves)


def save_a_set(path, count, spoil=lambda text: text):
    records = [entries.to_record(puzzle, f"T{n}", "Week 1") for n, puzzle in enumerate(shipped_puzzles()[:count], 1)]
    path.write_text(spoil(sgf.write_all(records).decode()), encoding="utf-8")
    return path


def printed(user, folder, *answers):
    user.do("print", *answers).wait()
    return (folder / "print.html").read_text(encoding="utf-8")


def test_a_teachers_puzzle_goes_to_another_pc_and_into_a_pupils_record(launch, tmp_path):
    teacher = study(launch(tmp_path / "school"), OPEN_THREE).do("make_puzzle").wait()
    assert teacher.app.brief_status == "Black wins in 2 · It is puzzle 1 of “Homework”, under Coach > Club"
    teacher.do("discard", "yes", "puzzles", "daily", "to_homework", "to_homework").app.close()
    teacher = launch(tmp_path / "school").edit_the_set().do("rename").reply("第1周 [a]")
    teacher.desktop.path = tmp_path / "week.sgf"
    assert len(teacher.do("save_as").rows()) == 2

    pupil = launch(tmp_path / "home")
    pupil.add_players("Bo")
    pupil.open(tmp_path / "week.sgf").pick("Bo")
    assert (pupil.now.title(), pupil.rows()[0], pupil.can("copy")) == (
        "第1周 [a]",
        ("1", "Black wins in 2", "", ""),
        False,
    )
    assert len(pupil.now.preview()[0].stones) == len(pupil.do("choose").wait().now.scene().stones) == 6
    pupil.click("g8").wait()
    pupil.click("k8" if "k8" not in pupil.moves else "f8").wait()
    assert pupil.now.solved and pupil.do("back").rows()[0][3] == "★★★"
    assert pupil.do("players").now.shown[0].solved == 1


@pytest.mark.parametrize(
    ("moves", "task"), [("a1 h8 a2 i9 a3 j7 a4", "Stop Black!"), ("h8 a1", ""), (OPEN_THREE + " k8 a7 l8", "")]
)
def test_the_coach_checks_that_there_is_a_solution(user, moves, task):
    study(user, moves).do("make_puzzle").wait()
    assert user.app.brief_status
    assert [entry.task() for kept in user.app.store.homework.read() for entry in entries_of(kept)] == [task] * bool(
        task
    )


def test_a_puzzle_from_a_review_is_as_the_board_shows_it(user):
    user.do("new").click(OPEN_THREE + " k8 a7 l8").do("no", "review").wait()
    user.do("last", "previous", "mirror", "make_puzzle").wait()
    shown = user.now.scene().stones
    assert user.edit_the_set().now.preview()[0].stones == shown


def test_homework_is_pruned_and_cleared(user):
    user.do("puzzles").act(user.now.tiles[0].choose).do(
        "next_task", "to_homework", "next_task", "to_homework"
    ).edit_the_set()
    second = user.now.entries[1].id
    assert [entry.id for entry in user.do("delete", "yes").now.entries] == [second]
    assert (user.do("clear", "yes").rows(), user.can("print"), user.can("save_as")) == ([], False, False)


def test_a_thousand_puzzles_come_back_as_they_were(user, tmp_path):
    opened = user.open(save_a_set(tmp_path / "all.sgf", 1000)).now
    assert [entry.puzzle[2:] for entry in opened.entries] == [puzzle[2:] for puzzle in shipped_puzzles()]


def test_a_broken_puzzle_is_named_and_the_others_keep_their_numbers(user, tmp_path):
    def spoil(text):
        text = re.sub(r"(GN\[T2].*?AB\[)..", r"\1zz", text, count=1)
        return re.sub(r"(GN\[T4].*\n;[BW]\[)..", r"\1aa", text, count=1)

    user.open(save_a_set(tmp_path / "set.sgf", 5, spoil))
    assert [(row[0], row[2]) for row in user.rows()] == [("1", "T1"), ("3", "T3"), ("5", "T5")]
    assert sorted(text.partition(" was left out")[0] for text in user.app.notice_texts()) == [
        "Game 2, from line 3,",
        "Puzzle 4 · T4",
    ]
    assert list(map(tuple, user.do("answers", "yes").rows())) == [(number, f"T{number}") for number in "1345"]


def test_a_puzzle_keeps_its_title_in_the_homework(user, tmp_path):
    user.open(save_a_set(tmp_path / "set.sgf", 2)).do("to_homework", "choose", "next_task", "to_homework")
    assert [row[2] for row in user.edit_the_set().rows()] == ["T1", "T2"]


def test_other_peoples_problems_are_solved_the_same_way(user, tmp_path):
    (tmp_path / "others.sgf").write_text(OTHERS)
    user.open(tmp_path / "others.sgf")
    assert [row[1] for row in user.rows()] == ["Black to move", "White to move", "Black to move"]
    assert (user.do("choose").wait().now.title(), user.moves) == ("Black wins in 2", "")
    assert user.do("next_task").wait().click("l8").wait().now.solved
    assert user.do("next_task").wait().app.brief_status.startswith("The coach finds neither")
    assert "Renju (assumed)" in user.do("renju").now.preview()[1] and user.rows()[0][1] == "Black to move"
    assert names(user.do("answers", "yes", "choose").now.turns) == "k8"


def test_a_worksheet_has_six_diagrams_a_page_and_then_the_answers(user, folder, tmp_path):
    path = save_a_set(
        tmp_path / "set.sgf", 7, lambda text: text.replace("T1", "<b>&").replace("Week 1", "</title><script>")
    )
    page = printed(user.open(path), folder, "yes")
    sheets = page.split("<section>")[1:]
    assert [sheet.count("<svg") for sheet in sheets] == [6, 1, 0]
    assert sheets[2].count("<p>") == 7 and str(shipped_puzzles()[0].solution[0].point).upper() in sheets[2]
    assert "<script" not in page and "&lt;b&gt;&amp;" in page
    assert set(re.findall("#[0-9a-f]+", page)) == {"#000", "#fff"}
    assert user.desktop.opened == [str(folder / "print.html")]


def test_a_game_is_printed_ten_moves_to_a_diagram(user, folder):
    page = printed(user.do("classics", "choose"), folder)
    assert re.findall(r"Moves (\d+) to (\d+)", page) == [("1", "10"), ("11", "20")]
    assert "3. Move 21<" in page


def test_who_has_seen_the_answers_earns_one_star(user, tmp_path):
    user.open(save_a_set(tmp_path / "set.sgf", 2)).do("answers", "yes", "back", "choose").wait()
    assert user.click(names(shipped_puzzles()[0].solution)).wait().do("back").rows()[0][3] == "★"


@pytest.mark.parametrize("way", ["answers yes", "print yes"])
def test_the_answers_are_not_forgotten_when_the_set_is_opened_again(launch, tmp_path, way):
    path = save_a_set(tmp_path / "set.sgf", 2)
    launch().open(path).do(*way.split()).wait().app.close()
    user = launch().open(path).do("choose").wait()
    assert user.click(names(shipped_puzzles()[0].solution)).wait().do("back").rows()[0][3] == "★"


def test_an_unsound_puzzle_in_the_homework_is_named_and_kept(user, folder):
    folder.mkdir()
    unsound = "win 1 15 freestyle B fjgihhig gfhgihjf aa"
    (folder / "homework.json").write_text(json.dumps({"version": 1, "puzzles": {unsound: "Second"}}))
    assert user.do("puzzles", "daily", "to_homework").app.brief_status.startswith("It is puzzle 1 ")
    assert ([row[0] for row in user.edit_the_set().rows()], "“Second”" in user.app.notice()) == (["1"], True)
    assert user.do("delete", "yes").app.store.homework.read()[0].puzzles == {unsound: "Second"}


def test_the_coach_solves_nothing_during_a_network_game(launch, tmp_path, folder):
    (tmp_path / "others.sgf").write_text(OTHERS)
    li = Pair(launch, tmp_path).start().li
    li.desktop.path = tmp_path / "others.sgf"
    li.do("open").until(lambda: li.can("answers")).do("print", "yes")
    assert li.app.brief_status.startswith("There is no help") and not li.desktop.opened


def test_edits_are_settled_before_the_homework_opens(user):
    assert study(user, OPEN_THREE).do("make_puzzle").wait().do("homework").now.question()
    assert user.do("no").tap("Homework").do("choose").wait().do("next_task").now.title() == "Homework"


@pytest.mark.parametrize(
    "games",
    [
        OTHERS,
        "(;GM[4]PB[Bo];B[hh])(;GM[4]PB[Li];B[aa])",
        3 * "(;GM[1]SZ[19];B[pd];W[dp])",
        OURS + "(;GM[4];B[hh])" + OURS,
        2 * OURS + "(;GM[4]PB[Bo];B[h",
    ],
)
def test_a_set_never_replaces_a_collection_of_other_games(user, tmp_path, games):
    user.desktop.path = tmp_path / "club.sgf"
    user.desktop.path.write_text(games)
    user.do("puzzles", "daily", "to_homework").edit_the_set().do("save_as").wait()
    assert user.desktop.path.read_text() == games
    assert user.app.notice() == "club.sgf holds other games, which would be lost. Choose another name."


def test_a_set_replaces_an_earlier_one(user, tmp_path):
    path = user.desktop.path = save_a_set(tmp_path / "week.sgf", 3)
    user.do("puzzles", "daily", "to_homework").edit_the_set().do("save_as").wait()
    assert path.read_text(encoding="utf-8").count("GBZ") == 1


def test_answers_count_only_against_who_saw_them(user, folder, tmp_path):
    user.add_players("Ann", "Bo")
    user.open(save_a_set(tmp_path / "set.sgf", 2)).pick("Ann").do("answers", "yes", "back", "who").pick("Bo")
    assert "Answers" not in printed(user, folder, "no")
    assert user.do("choose").wait().click(names(shipped_puzzles()[0].solution)).wait().do("back").rows()[0][3] == "★★★"
