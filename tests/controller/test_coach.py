import re

import pytest

from gobang.engine.coach.knowledge import KNOWLEDGE, Opinion
from gobang.engine.core.values import WIN
from gobang.model.board import Point
from gobang.model.record import Line
from tests.helpers import WHITE, names, points, read_records, snapshot

# White leaves an open three, Black lets the win go, and White leaves it again.
BLUNDERS = "h8 h9 i8 i10 j8 a1 o15 a3 k8 l8 g8"


@pytest.fixture
def reviewed(user):
    return user.do("new").click(BLUNDERS).do("no", "review").wait()


def test_a_review_explains_each_turning_point(reviewed):
    assert [reviewed.now.review.findings[ply].verdict.value for ply in (6, 7, 8)] == ["losing", "missed-win", "losing"]
    reviewed.now.stepper.go_to(5)
    better = names(reviewed.do("mistake").now.scene().labels)
    assert reviewed.now.message_text() == f"White had to answer the open three, for example with {better}."
    assert set(names(reviewed.now.scene().marked).split()) == {"h8", "i8", "j8", better}
    assert reviewed.do("mistake").now.message_text().startswith("Black could have made an open four at ")
    assert (reviewed.do("win", "last").now.message_text(), reviewed.now.ply) == ("Black makes five.", 3)


def test_a_review_opens_at_the_first_turning_point_with_its_sign_on_the_stone(reviewed):
    first = min(reviewed.now.flags())
    assert (reviewed.now.ply, list(reviewed.now.scene().badges.values())) == (first, [reviewed.now.flags()[first]])


def test_try_again_keeps_the_level_that_was_played(user):
    user.start(white_seat="computer", level=3)
    for point in ["a1", "a15", "o1", "o15", "a8", "o8", "h1", "h15", "c1", "m15"]:
        user.click(point).wait()
    assert user.do("review").wait().do("try_again").now.player_card(WHITE).level == 3


def test_try_again_plays_the_computer_and_returns_to_the_review(reviewed):
    reviewed.now.stepper.go_to(6)
    reviewed.do("try_again").click("k8").wait()
    assert (reviewed.now.ply, reviewed.now.turn(), reviewed.press("Esc").now.screen) == (7, WHITE, "replay")


@pytest.mark.parametrize("steps", ["", "restart yes"])
def test_continue_does_not_offer_another_try_from_a_review(reviewed, launch, steps):
    reviewed.now.stepper.go_to(6)
    reviewed.do("try_again").click("k8").wait().do(*steps.split()).click("g8" if steps else "").wait().do("main_menu")
    assert (reviewed.can("continue"), launch().can("continue")) == (False, False)
    assert reviewed.do("load").rows()[0][3] == "Unfinished"


def test_a_review_is_saved_as_comments_and_variations(reviewed, tmp_path):
    reviewed.desktop.path = tmp_path / "review.sgf"
    line = Line(read_records(reviewed.do("save_as").desktop.path)[0])
    assert (names(line.moves), "open three" in line.comment(6), len(line.variations(5))) == (BLUNDERS, True, 2)
    assert reviewed.now.cursor.line.comment(6) == ""


def test_a_review_can_be_cancelled_and_is_not_offered_during_a_game(user):
    assert not user.do("new").click("h8").can("review")
    assert not (user.do("replay", "last").can("review") or user.can("finish"))
    assert len(user.do("classics", "choose", "review", "cancel").wait().now.review.findings) < 91


def test_a_missed_win_becomes_a_puzzle(reviewed):
    assert reviewed.do("puzzles", "own_puzzles").now.title() == "Black wins in 2"


def test_the_finish_is_apart_from_the_record_and_refutes_another_defence(user):
    user.do("classics").now.search("kawamura tamura")
    assert not user.do("choose").can("finish")
    assert user.do("last", "finish").now.subtitle().startswith("The computer's continuation")
    assert user.click("a1").wait().do("last").moves.startswith("a1 ")
    assert (user.now.message_text(), user.do("back").now.ply) == ("Black makes five.", 15)


def test_with_no_forced_win_it_says_so(user, tmp_path, monkeypatch):
    monkeypatch.setattr("gobang.controller.coach.finish.find_finish", lambda *arguments: [])
    (tmp_path / "a.txt").write_text("h8 h9")
    assert (
        user.open(tmp_path / "a.txt").do("last", "finish").wait().now.message_text()
        == "No forced win was found from here."
    )


def test_the_arrows_step_through_a_finish_on_either_turn(user):
    user.do("classics").now.search("kawamura tamura")
    cursor = user.do("choose", "last", "finish").now.pointer.shown()
    assert [user.press(key).now.ply for key in "←→→→←←←"] == [0, 1, 2, 3, 2, 1, 0]
    assert user.now.pointer.shown() == cursor


def test_a_review_begins_again_under_another_rule(user):
    user.desktop.clipboard = "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8"
    assert "assumed" in user.do("paste", "review").wait().now.subtitle()
    assert user.do("renju").wait().do("last").now.message_text().startswith("k8 is forbidden to Black")


def test_a_five_that_was_passed_over_is_marked_and_the_review_ends_with_what_to_remember(user):
    KNOWLEDGE.forget(uses_shipped=False)  # A classic has the same opening.
    user.desktop.clipboard = "h8 h9 i8 g8 i9 i10 j8 f7 k8 l8 j10 k11 g7 f6 k7 e6"
    flags = user.do("paste", "review").wait().now.flags()
    assert flags == {5: "?!", 7: "?", 10: "*", 12: "*", 14: "*"}
    assert [user.do("mistake").now.shows_summary for _ in range(6)] == [*[False] * 5, True]
    assert user.now.caption().text.splitlines() == [
        "• Before anything else, see if you can make five. (White's moves 10, 12, 14)",
        "• Answer an open three, unless you have a four to play. (Black's move 7)",
        "• Before you move, look at what each side can build next. (Black's move 5)",
    ]
    assert user.do("mistake").now.ply == 5


def test_a_win_in_two_that_was_passed_over_is_named(user):
    user.desktop.clipboard = "(;RU[Freestyle]PL[B]AB[hh][ih][jh][ki][kj][kk]AW[gh][kl][aa][ac][ae][ag];B[oo])"
    assert (
        user.do("paste", "review", "last").wait().now.message_text().startswith("Black could have won in two moves, ")
    )


def test_a_loser_who_made_no_mistake_is_told_that_none_was_found(user):
    user.desktop.clipboard = "(;RU[Freestyle]RE[B+R];B[hh];W[hg];B[ig];W[gi])"
    assert user.do("paste", "review").wait().now.flags() == {}
    assert user.now.caption().text == "The computer did not find the move with which White lost the game."


def test_a_review_takes_up_what_was_proved_while_it_was_covered(reviewed):
    refuted = reviewed.now.review.findings[6].better
    reviewed.do("help")
    KNOWLEDGE.remember_proof(snapshot("h8 h9 i8 i10 j8").after(refuted), Opinion(Point(0, 0), WIN - 31))
    assert reviewed.do("back").wait().now.review.findings[6].better != refuted


def test_a_caption_drops_a_note_whose_move_has_been_refuted(user):
    user.desktop.clipboard = "h8 h9 i8 i9 l11 o1 a1 a2"
    replay = user.do("paste", *["next"] * 6).wait().now
    (offered,) = points(re.search(r"(?:played|likes) (\w+)", replay.caption().text)[1])
    KNOWLEDGE.remember_proof(snapshot("h8 h9 i8 i9 l11").after(offered), Opinion(Point(0, 0), WIN - 31))
    assert not re.search("played|likes", replay.caption().text)


def test_a_pass_and_no_move_is_blamed_for_what_the_pass_lost(user):
    user.desktop.clipboard = "(;RU[Renju]RE[B+R];B[hh];W[hg];B[ig];W[];B[gi];W[];B[jf])"
    review = user.do("paste", "review").wait().now
    blamed = [review.turns[ply - 1] for ply in review.flags()]
    assert names(blamed) == "pass"
