"""A pass is a turn of its own wherever a game or a record is shown."""

import re

from gobang.model.board import Point
from gobang.model.record import Line
from gobang.persistence.bookmarks import Bookmark
from tests.helpers import BLACK, WHITE, names, read_records

ONE_PASS = "(;GM[4]RU[Renju]PB[Mei]PW[Li];B[hh];W[ig];B[jh];W[]C[Why?];B[kg];W[aa])"
TWO_PASSES = "(;GM[4]RU[Renju];B[hh];W[hg];B[];W[])"
FOUR_LEFT = "(;GM[4]RU[Renju];B[hh];W[gh];B[ih];W[gg];B[jh];W[hg];B[kh];W[];B[lh])"
FIVE_LET_GO = "(;GM[4]RU[Renju];B[hh];W[gh];B[ih];W[gg];B[jh];W[hg];B[kh];W[];B[];W[lh])"


def opened(user, folder, text):
    path = folder.parent / "game.sgf"
    path.write_text(text)
    return user.open(path)


def test_enter_steps_onto_a_pass_which_has_its_own_caption_and_comment(user, folder):
    opened(user, folder, ONE_PASS).press(*["Enter"] * 3)
    assert (user.now.turn(), user.now.comment()) == (WHITE, "")
    caption = user.press("Enter").now.caption()
    assert (user.moves, user.now.turn(), user.now.comment()) == ("h8 i9 j8 pass", BLACK, "Why?")
    assert caption.title == "4. White passes"
    assert caption.text == "White places no stone. If Black passes too, the game is a draw."
    assert user.do("captions").now.message_text() == "White passes."
    assert user.do("numbers", "next").now.numbers()[Point.parse("k9")] == 5


def test_two_passes_end_a_replay_in_a_draw_which_is_not_analysed(user, folder):
    opened(user, folder, TWO_PASSES).do("last")
    assert "A draw: both players passed." in user.now.message_text()
    assert user.do("analysis").wait().now.analysis.subtitle() == "The game is over: both players passed."


def test_a_game_lists_its_passes_and_can_look_back_at_them(user):
    user.start(rule="renju").click("h8").do("pass").click("i8")
    assert user.moves == "h8 pass i8"
    assert (user.do("earlier").moves, names(user.now.scene().stones)) == ("h8 pass", "h8")
    assert user.do("present", "study").moves == "h8 pass i8"


def test_study_passes_undoes_and_saves(user, tmp_path):
    user.do("study", "renju").click("h8").do("pass").click("i8")
    assert user.moves == "h8 pass i8"
    assert user.do("undo", "undo").moves == "h8"
    assert not user.do("pass", "pass").can("pass")
    user.desktop.path = tmp_path / "saved.sgf"
    line = Line(read_records(user.do("save_as").wait().desktop.path)[0])
    assert (names(line.turns), line.outcome().winner) == ("h8 pass pass", None)


def test_study_follows_a_recorded_pass_and_makes_a_new_one_a_variation(user, folder):
    opened(user, folder, ONE_PASS).do("next", "next", "next", "study", "pass")
    assert (user.moves, user.now.unsaved) == ("h8 i9 j8 pass", False)
    user.do("first", "next", "pass", "previous")
    assert (names(user.now.turns), names(user.now.scene().labels)) == ("h8 pass", "i9")
    assert user.do("variation", "next").moves == "h8 i9"


def test_a_pass_that_loses_is_marked_explained_and_can_be_tried_again(user, folder):
    review = opened(user, folder, FOUR_LEFT).do("review").wait().now
    review.stepper.go_to(8)
    assert (review.flags()[8], review.message_text()) == ("??", "White had to block the four at l8.")
    assert (names(review.scene().labels), review.scene().badges) == ("l8", {})
    assert "block the four" in Line(review.record()).comment(8)
    assert (user.do("try_again").now.ply, user.now.turn()) == (7, WHITE)


def test_a_pass_that_draws_in_place_of_a_five_misses_the_win(user, folder):
    finding = opened(user, folder, FIVE_LET_GO).do("review").wait().now.review.findings[9]
    assert (finding.verdict.value, str(finding.better), finding.chance) == ("missed-win", "l8", 0.5)


def test_the_caption_of_a_losing_pass_has_the_coachs_note(user, folder):
    opened(user, folder, FOUR_LEFT).do(*["next"] * 8).wait()
    assert "Now Black has a sure win. The computer would have played l8" in user.now.caption().text


def test_find_position_lists_a_pass_and_goes_on_through_it(user, folder):
    opened(user, folder, ONE_PASS).do("next", "next", "next", "find_position").wait()
    user.do("in_file").wait()
    assert [option[0] for option in user.now.options()] == ["Pass"]
    assert user.do("found_games").rows()[0][3] == "Pass"
    assert user.do("choose").moves == "h8 i9 j8"
    user.do("back", "back").act(lambda: user.now.choose_option(0))
    assert [option[0] for option in user.now.options()] == ["k9"]


def test_guess_the_move_does_not_ask_for_a_pass(user, folder):
    opened(user, folder, ONE_PASS).do("drill", "no")
    assert user.moves == "h8 i9 j8 pass k9"


def test_a_printed_game_numbers_its_stones_round_a_pass_and_names_it(user, folder):
    opened(user, folder, ONE_PASS).do("print").wait()
    page = (folder / "print.html").read_text(encoding="utf-8")
    assert "Moves 1 to 6" in page
    assert re.findall(r"<p>(.*?)</p>", page) == ["4: White passes. Why?"]


def test_the_copied_moves_include_a_last_pass(user, folder):
    opened(user, folder, TWO_PASSES).do("last", "copy_moves")
    assert user.desktop.clipboard == "h8 h9 pass pass"


def test_a_bookmark_counts_stones_and_reopens_at_the_same_one(user, folder):
    opened(user, folder, ONE_PASS).do("keep").wait()
    kept = user.app.store.classics.all()[-1]
    user.app.store.bookmarks.put(kept.id, Bookmark(4))
    assert user.do("classics", "choose").moves == "h8 i9 j8 pass k9"
    user.do("back")
    assert user.app.store.bookmarks.read()[kept.id] == Bookmark(4)


def test_a_draft_reopens_at_the_same_stone_after_a_pass(launch):
    user = launch().do("study").click("h8").do("pass").click("i8 i9").do("previous")
    user.act(lambda: user.now.write_comment("here")).wait()
    user.app.close()
    assert launch().do("yes").wait().moves == "h8 pass i8"
