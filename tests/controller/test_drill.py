from datetime import date, timedelta

import pytest

from gobang.controller.learn import drill

LIBRARY = "(;B[hh](;W[hg](;B[jg];W[gf];B[ig])(;B[ig];W[gi];B[jh]))(;W[ig];B[jg]))"


@pytest.fixture
def tomorrow(monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(days=1)

    return lambda: monkeypatch.setattr(drill, "date", Tomorrow)


def drilled(user, text=LIBRARY, steps="next"):
    user.desktop.clipboard = text
    return user.do("paste", *steps.split(), "drill", "yes")


def test_any_branch_is_right_and_the_drill_goes_on_there(user):
    assert drilled(user).click("i9").moves == "h8 h9 i9 g7"
    assert user.click("j8").now.message_text().endswith("You found 2 of 2: 100%.")


def test_a_mirrored_move_is_right_and_the_reply_is_mirrored_too(user):
    assert drilled(user).click("g9").moves == "h8 h9 g9 i7"


def test_the_next_round_meets_another_reply(user):
    assert drilled(user).click("i9 j8").press("Enter").moves == "h8 i9"


def test_only_the_chosen_branch_is_drilled(user):
    assert drilled(user, steps="next variation next").click("j9").press("Enter").moves == "h8 i9"


def test_a_miss_is_shown_and_comes_back_tomorrow_in_an_edited_and_turned_file(user, launch, tomorrow):
    drilled(user).click("j9 a1")
    assert user.now.message_text().startswith("You chose a1, but the record has i9.")
    assert drilled(user).moves != "h8 h9 j9 g10"
    tomorrow()
    later = drilled(launch(), "(;B[hh](;W[aa])(;W[ih];B[ij];W[jg];B[ii]))")
    assert (later.moves, later.now.message_text()[:26]) == ("h8 i8 i6 j9", "You missed this one before")
    assert later.click("i7").press("Enter").moves == "h8 a15"
    assert drilled(launch()).moves != "h8 h9 j9 g10"


def test_a_miss_belongs_to_its_player_and_to_its_branch(user, tomorrow):
    user.add_players("Ann", "Bo")
    user.do("who").pick("Ann")
    drilled(user).click("j9 a1")
    tomorrow()
    assert drilled(user, steps="next variation next").moves == "h8 i9"
    assert drilled(user).moves == "h8 h9 j9 g10"
    assert drilled(user.do("main_menu", "who").pick("Bo")).moves == "h8 h9"


def test_a_drill_earns_no_stars(user):
    assert drilled(user).click("i9 j8").do("puzzles").now.total_stars == 0
