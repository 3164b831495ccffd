"""The analysis board, its questions, Study's details and marks, and finding a position."""

import stat
import sys

import pytest

from gobang.formats import sgf
from gobang.model.match_state import Aid
from gobang.model.record import Line
from gobang.model.rules import Rule
from gobang.persistence.saved_game import from_record
from tests.helpers import BLACK, BLACK_WINS, ROOT, WHITE, names, points

OPEN_THREE = "h8 a1 i8 a3 j8"


def analysed(user):
    return user.until(lambda: user.now.analysis.lines()).now.analysis


def settled(user):
    return user.until(lambda: user.app.wait_time() is None)


def pasted(user, text):
    user.desktop.clipboard = text
    return user.do("paste")


def test_the_main_menu_opens_it_on_an_empty_board_and_it_follows_the_position(user):
    assert [option.point for option in analysed(user.do("analysis")).options()] == ["h8"]
    assert user.click(OPEN_THREE + " a5").now.analysis.lines() == []
    assert [option.worth for option in analysed(user).options()[:2]] == ["wins in 2"] * 2
    assert {sign for point, sign in user.now.scene().suggestions.items() if str(point) in ("g8", "k8")} == {
        ("★2", "won")
    }


def test_an_estimate_is_never_worded_as_a_proof(user):
    assert all(option.worth.startswith("≈") for option in analysed(user.do("analysis").click("h8 h9")).options())


def test_it_stops_after_its_time_and_when_out_of_sight(user):
    analysed(user.do("analysis").click("h8"))
    user.clock.now += user.app.settings.analysis_seconds + 1
    assert settled(user).now.analysis.lines()
    analysed(user.click("h9"))
    settled(user.do("help"))
    analysed(user.do("back"))
    user.app.is_in_sight = False
    assert settled(user).now.analysis.lines() == []


def test_a_line_is_previewed_and_tried_by_a_click_and_is_kept_as_one_edit(user):
    replay = pasted(user, OPEN_THREE + " a5 o1").do("last", "previous", "analysis").now
    line = analysed(user).lines()[0].points
    replay.analysis.point_at(0)
    assert list(replay.scene().numbers) == list(line)
    user.act(lambda: replay.choose_option(0))
    assert (user.now.unsaved, user.now.analysis.is_on, names(user.now.turns[6:])) == (False, True, names(line))
    assert (user.do("keep_tried").now.unsaved, user.now.ply, names(user.now.turns[6:])) == (True, 7, names(line))
    assert names(user.do("undo").now.turns) == OPEN_THREE + " a5 o1" and not user.now.unsaved


@pytest.mark.parametrize("way", ["analysis", "study analysis", "replay threat", "study find_position"])
def test_it_counts_as_a_hint_in_a_live_game(user, way):
    play = user.do("new").click("h8 h9").now
    user.do(*way.split()).wait()
    assert play.live.state.aids == {Aid.HINT}


def test_it_counts_as_a_hint_in_a_game_that_was_left_but_not_in_a_finished_one(user):
    user.do("new").click("h8 h9").do("main_menu", "load", "analysis")
    assert user.do("main_menu", "continue").now.live.state.aids == {Aid.HINT}
    user.do("new").click(BLACK_WINS).do("no", "analysis")
    assert from_record(user.do("load").now.record()).aids == set()


def test_a_network_game_that_was_left_gets_no_help(user, folder):
    (folder / "saves").mkdir(parents=True)
    (folder / "saves" / "abc.sgf").write_text("(;GM[4]GBV[1]GBI[abc]GBS[person][remote];B[hh];W[hi])")
    assert not user.do("load", "analysis").now.analysis.is_on and "network game" in user.app.brief_status
    assert user.do("threat").now.screen == "replay"


@pytest.mark.parametrize(
    ("moves", "words"),
    [(BLACK_WINS, "The game is over"), ("(;B[hh];W[])", "Black to move"), ("(;AB[hh][ii][jj]PL[B])", "3 stones")],
)
def test_odd_positions_get_a_sensible_answer(user, moves, words):
    pasted(user, moves).act(lambda: user.now.stepper.go_to(99)).do("analysis")
    user.until(lambda: user.now.analysis.lines() or user.app.wait_time() is None)
    assert words in user.now.analysis.subtitle() + user.now.status()


@pytest.mark.skipif(sys.platform == "win32", reason="the engine is a script")
@pytest.mark.parametrize("works", [True, False])
def test_an_outside_engine_gives_its_move_or_its_failure(user, tmp_path, works):
    program = user.desktop.path = tmp_path / "pbrain-x"
    program.write_text(
        f'#!/bin/sh\ncd "{ROOT}" && exec "{sys.executable}" -m gobang engine' if works else "#!/bin/sh\n"
    )
    program.chmod(stat.S_IRWXU)
    analysis = settled(user.do("analysis").click(OPEN_THREE + " g8 k8").do("other_engine")).now.analysis
    assert analysis.options() == ([("l8", "", "")] if works else []) and "pbrain-x" in analysis.subtitle()
    assert works or len(analysis.subtitle().split(" · ")) == 3


def test_the_questions_need_no_saving_and_enter_steps_through_them(user):
    user.do("study").click("c1 h8 d1 o15 e1")
    assert user.do("win_by_fours").wait().now.message_text() == "No win by fours was found."
    assert user.do("back", "threat").wait().press("Enter", "Enter", "Enter").now.message_text() == "Black makes five."
    user.do("back", "defences").wait()
    assert user.now.message_text().startswith("No win was found against b1, f1.")
    assert [names(user.press("Enter").now.turns) for _ in range(3)] == ["b1", "f1", "b1"]
    assert user.click("a15").wait().do("last").now.message_text() == "Black makes five."
    assert (user.do("back", "back").now.unsaved, user.now.question()) == (True, None)


def test_study_can_review_and_finish(user):
    assert all(map(user.do("study").click(OPEN_THREE).can, ("hint", "review", "finish")))


def test_the_details_are_one_edit_and_replace_a_translation(user):
    user.do("language", "classics", "choose", "study", "edit_details")
    for field, value in {"black": "甲]", "date": "2027", "result": "0", "rule": Rule.STANDARD}.items():
        user.now.change(field, value)
    saved = sgf.read(sgf.write(user.do("keep_details").now.record()))[0]
    assert (saved.info.black, saved.info.date, saved.claimed.winner, saved.rule) == ("甲]", "2027", None, Rule.STANDARD)
    assert (user.now.name(BLACK), user.now.name(WHITE)) == ("甲]", "孙倩")
    assert (user.do("undo").now.name(BLACK), user.now.unsaved) == ("曹冬", False)


def test_letters_and_marks_are_saved_and_erased(user):
    user.do("study").click("h8").do(*["tool"] * 4).click("a1 a2 a1 a3").do("tool").click("h8 b1 b1")
    labels = Line(sgf.read(sgf.write(user.now.record()))[0]).labels(1)
    assert labels == dict(zip(points("a2 a3 h8 b1"), "BA△□"))
    scene = user.do(*["tool"] * 4).click("h8").now.scene()
    assert (len(scene.labels), len(scene.stones)) == (3, 1)


@pytest.mark.parametrize(("moves", "back"), [("", 0), ("h8", 0), ("h8 h9", 1), ("h8", 1)])
def test_the_side_to_move_can_be_set_anywhere(user, moves, back):
    turn = user.do("study").click(moves).do(*["previous"] * back).now.turn()
    assert [user.do("other_side").now.turn() for _ in range(3)] == [turn.other, turn, turn.other]
    assert user.click("a1").now.turns[user.now.ply - 1].colour is turn.other


def test_a_position_is_found_turned_and_in_another_order(user, tmp_path):
    games = [
        "RE[B+];B[hh];W[ig];B[jg];W[ih]",
        "RE[W+];B[fg];W[gg];B[hh];W[gh]",
        "RE[0];B[hh];W[ig];B[jg];W[aa]",
        ";B[aa]",
    ]
    user.desktop.path = tmp_path / "club.sgf"
    user.desktop.path.write_text("".join(f"(;GM[4]PB[P{number}]{game})" for number, game in enumerate(games)))
    user.do("study").click("h8 i7 j7").do("find_position").wait().do("in_file").wait()
    assert user.now.subtitle() == "club.sgf · 3 games have this position"
    assert user.now.options() == [("i8", "×2", "B 1 · W 1 · draw 0"), ("a1", "×1", "B 0 · W 0 · draw 1")]
    user.do("found_games").now.select(1)
    assert user.do("choose", "next").moves == "j7 i7 h8 i8"
    user.desktop.path.unlink()
    assert len(user.do("back", "back", "back", "find_position").now.hits()) == 3


def test_it_is_found_in_the_classics_and_in_ones_own_games(user):
    user.do("new").click(BLACK_WINS).do("no", "replay", "next", "next", "find_position").wait()
    assert len(user.now.hits()) > 20
    assert [option[:2] for option in user.do("in_own_games").wait().now.options()] == [("i8", "×1")]


def test_a_library_recognises_a_mirrored_line_but_a_game_is_not_turned(user):
    assert pasted(user, "(;B[hh];W[ig];B[jg])").do("next").click("g7").do("next").moves == "h8 g7 f7"
    assert pasted(user, "(;PB[Ann];B[hh];W[ig];B[jg])").do("next").click("g7").moves == "h8"


FOUL = "(;RU[Renju];B[hh];W[aa];B[ih];W[ca];B[jg];W[ma];B[jf];W[oo];B[jh])"


def test_a_foul_ends_the_game_for_the_analysis_and_is_named_in_the_review(user):
    assert "forbidden" in settled(pasted(user, FOUL).do("last", "analysis")).now.analysis.subtitle()
    assert (user.do("threat").now.screen, "forbidden" in user.app.brief_status) == ("replay", True)
    assert user.do("review").wait().now.flags()[9] == "??"


def test_after_a_pass_the_other_side_may_take_the_point_that_was_played_next(user):
    user.do("study").click("h8 h9").do("previous", "other_side").click("h9")
    assert [turn.colour for turn in user.now.turns] == [BLACK, WHITE, BLACK]
    assert user.moves == "h8 pass h9"


def test_a_file_of_one_game_is_looked_up_in_the_classics(user, tmp_path):
    (tmp_path / "one.sgf").write_text("(;PB[Ann];B[hh];W[hg])")
    assert len(user.open(tmp_path / "one.sgf").do("next", "find_position").wait().now.hits()) > 20
