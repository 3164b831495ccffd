"""A clock that says 2000 or 2099, and jumps back. The puzzles' dates are in the tests of learning."""

import os
from datetime import datetime

import pytest

from gobang.model import leaderboard
from gobang.model.leaderboard import Win
from gobang.persistence.leaderboard import PEOPLE
from tests.helpers import BLACK_WINS, win_in


def enter(user, name, date, moves):
    user.app.store.leaderboard.enter(Win(PEOPLE, name, name, "", date, "freestyle", 15, moves))
    user.app.store.drain()


@pytest.mark.parametrize("wrong", ["2000-01-01", "2099-12-31"])
def test_a_win_on_a_wrong_date_costs_this_month_no_entry(user, wrong):
    for number in range(25):
        enter(user, f"old{number}", "2026-10-01", BLACK_WINS)
    for name in "ABCDE":
        enter(user, name, "2026-12-01", win_in(9))
    for number in range(30):
        enter(user, f"wrong{number}", wrong, win_in(8))
    assert [entry.name for entry in user.app.store.leaderboard.top(PEOPLE, "2026-12")] == list("ABCDE")


def test_the_entries_of_past_months_go_in_the_order_in_which_they_came(user, monkeypatch):
    monkeypatch.setattr(leaderboard, "KEPT", 1)
    monkeypatch.setattr(leaderboard, "KEPT_FOR_MONTHS", 2)
    enter(user, "best", "2026-01-01", BLACK_WINS)
    for year in ("2099", "2026", "2000"):
        enter(user, year, f"{year}-06-01", win_in(9))
    assert user.app.store.leaderboard.winners() == ["best", "2026", "2000"]


@pytest.mark.parametrize(("game", "year"), [("a1 a2", 2000), ("h8", 2099)])
def test_continue_opens_the_game_that_was_played_last(launch, folder, game, year):
    launch().do("new").click("h8").do("new").click("a1 a2").app.close()
    (path,) = (path for path in folder.glob("saves/*") if path.read_text().count("\n;") == len(game.split()))
    moment = datetime(year, 1, 1, 12).timestamp()
    os.utime(path, (moment, moment))
    assert launch().do("continue").moves == "a1 a2"


def test_of_two_windows_the_game_with_the_last_move_is_continued(launch):
    one, other = launch().do("new").click("h8"), launch().do("new").click("a1")
    one.click("h9").app.close()
    other.app.close()
    assert launch().do("continue").moves == "h8 h9"


def test_the_order_of_an_earlier_releases_saves_is_noted_once(launch, folder):
    launch().do("new").click("h8").do("new").click("a1 a2").app.close()
    for path in folder.rglob("played.json"):
        path.unlink()
    older, newer = sorted(folder.glob("saves/*.sgf"), key=lambda path: path.stat().st_size)
    os.utime(older, (2e9, 2e9))
    os.utime(newer, (2e9 + 60, 2e9 + 60))
    user = launch()
    user.act(user.app.store.tidy).app.close()
    os.utime(newer, (1e9, 1e9))
    assert launch().do("continue").moves == "a1 a2"
