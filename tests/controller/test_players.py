"""Remembered players: their seats, records and ratings, the Even match, and the table of them all."""

import csv
import json
from random import Random

import pytest

from gobang.controller.players import report
from gobang.controller.players.roster import all_standings
from gobang.engine.core.engine import never_stop
from gobang.engine.players.even import EvenPlayer
from gobang.model.leaderboard import Win
from gobang.model.players import MAX_PLAYERS
from gobang.model.rating import NEWCOMER
from gobang.model.rules import Rule
from gobang.model.seats import EVEN_MATCH
from gobang.persistence.leaderboard import PEOPLE
from tests.helpers import BLACK, BLACK_WINS, WHITE, game, win_in


def win(user, black="Ann", white="Bo"):
    return user.start(black_name=black, white_name=white).click(BLACK_WINS)


def standing(user, name):
    store = user.app.store
    return all_standings(store)[store.players.read().by_name(name).id]


def edit(user, name):
    user.do("players").now.search(name)
    return user.do("choose", "edit_player")


def test_a_guest_plays_at_once_and_leaves_no_player(user, folder):
    user.do("new").click(BLACK_WINS).do("no")
    assert (user.do("players").rows(), list(folder.glob("results.json"))) == ([], [])


def test_one_click_seats_a_player_and_the_other_moves_over(user):
    win(user).do("new")
    chooser = user.now.chooser(BLACK)
    user.act(lambda: chooser.choose(chooser.suggested_players()[1]))
    assert (user.now.name(BLACK), user.now.name(WHITE)) == ("Bo", "Ann")


def test_a_win_moves_both_ratings_and_replays_from_the_record(user):
    assert win(user).now.player_card(BLACK).note == "Pebble 520 (+20)"
    assert [row[:6] for row in user.do("players").rows()] == [
        ("Ann", "Pebble", "520", "1", "0", "0"),
        ("Bo", "Pebble", "480", "0", "1", "0"),
    ]
    assert user.do("choose", "next_table").rows() == [("Bo", "1", "0", "0")]
    assert user.do("previous_table", "choose", "last").moves == BLACK_WINS


@pytest.mark.parametrize("aid", ["hint", "regret yes"])
def test_a_game_with_help_is_recorded_but_not_rated(user, aid):
    user.start(black_name="Ann", white_name="Bo").click("a1 a2 a3 a4").do(*aid.split()).wait()
    user.click(BLACK_WINS if aid == "hint" else "a4 " + BLACK_WINS)
    assert (standing(user, "Ann").total(), standing(user, "Ann").rating.games) == ((1, 0, 0), 0)


def test_a_game_counts_once_however_it_is_reloaded_or_taken_back(launch):
    user = win(launch())
    user.do("main_menu", "load", "choose").app.close()
    user = launch()
    assert standing(user, "Ann").history == [NEWCOMER, 520]
    win(user).do("regret", "yes")
    assert standing(user, "Ann").total() == (1, 0, 0)
    user.click("g8")
    assert (standing(user, "Ann").total(), standing(user, "Ann").history) == ((2, 0, 0), [NEWCOMER, 520])


def test_a_game_that_two_windows_finish_counts_once(launch):
    first = launch().start(black_name="Ann", white_name="Bo").click(BLACK_WINS[:-3])
    second = launch().do("continue")
    first.click("l8")
    second.click("g8")
    assert [standing(each, "Ann").total() for each in (first, second)] == [(1, 0, 0)] * 2


def test_a_renamed_player_keeps_their_record_and_their_place(user):
    edit(win(user), "Ann").now.change("name", "Anna")
    user.do("save_player")
    assert (standing(user, "Anna").total(), user.do("leaderboard").rows()[0][0]) == ((1, 0, 0), "Anna")


@pytest.mark.parametrize("way", ["new", "again", "options start", "the game in progress"])
def test_a_seat_follows_a_player_whom_another_window_renames(launch, way):
    one = win(launch())
    if way == "the game in progress":
        one.do("new")
    other = edit(launch(), "Ann")
    other.now.change("name", "Anna")
    other.do("save_player")
    moves = "a1 h9 h8 i9 i8 j9 j8 k9 k8 l9" if way == "again" else BLACK_WINS
    one.do(*way.split() if way != "the game in progress" else ()).click(moves)
    assert [(row[0], row[3]) for row in one.do("players").rows()] == [("Anna", "2"), ("Bo", "0")]
    assert [row[0] for row in one.do("leaderboard").rows()] == ["Anna", "Anna"]


def test_a_seat_is_a_guests_once_another_window_removes_its_player(launch):
    one = win(launch())
    edit(launch(), "Ann").do("remove", "yes")
    assert (one.do("new").now.name(BLACK), [row[0] for row in one.do("players").rows()]) == ("", ["Bo"])


def test_a_loss_to_the_computer_stands_and_what_follows_is_practice(launch, monkeypatch):
    replies = iter(game("a1 h9 a3 i9 a5 j9 a7 k9 a9 l9").points[1::2] + game("o1 o3 o5 o7 o9").points)
    monkeypatch.setattr("gobang.engine.players.levels.ComputerPlayer.choose", lambda *arguments: next(replies))
    user = launch().start(black_name="Ann", white_seat="computer", level=1)
    for point in ["a1", "a3", "a5", "a7", "a9"]:
        user.click(point).wait()
    rating = standing(user, "Ann").rating
    assert "practice" in user.do("regret").wait().now.subtitle()
    user.app.close()
    user = launch().do("continue")
    for point in ["a2", "a4"]:
        user.click(point).wait()
    assert user.now.live.game.outcome.winner is BLACK
    assert (standing(user, "Ann").total(), standing(user, "Ann").rating) == ((0, 1, 0), rating)
    assert rating.value < NEWCOMER


def test_a_name_that_is_taken_is_refused(user):
    edit(win(user), "Ann").now.change("name", "BO")
    assert (user.do("save_player").now.screen, "BO" in user.app.notice()) == ("editor", True)


def test_merged_players_share_their_games(user):
    edit(win(win(user), "Annie"), "Annie").do("merge")
    user.act(user.now.tiles[0].choose).do("yes")
    assert [(row[0], row[3]) for row in user.do("players").rows()] == [("Ann", "2"), ("Bo", "0")]


def test_a_removed_players_games_stay_and_a_namesake_starts_afresh(user):
    edit(win(user), "Ann").do("remove", "yes")
    assert user.do("players", "choose").rows()[0][0] == "A former player"
    assert len(user.do("load").rows()) == 1
    assert standing(user.start(black_name="Ann"), "Ann").games == []


def test_beyond_the_most_players_a_game_goes_on_as_a_guests(user):
    user.add_players(*(f"Child {number}" for number in range(MAX_PLAYERS)))
    win(user, "One more", "")
    assert (user.now.live.game.outcome.winner, "200" in user.app.notice()) == (BLACK, True)
    assert len(user.do("players").rows()) == MAX_PLAYERS


def test_a_childs_own_warnings_are_not_the_parents(user):
    user.app.store.players.update(lambda roster: roster.put(roster.newcomer("Bo")._replace(warnings=True)))
    user.start(black_name="Ann", white_name="Bo").click("a1 h9 h8 i9 i8 j9")
    assert user.now.message_text() == ""
    assert user.click("g9 a3 j8").now.message_text() == "Careful: Black has an open three. Block it!"


@pytest.mark.parametrize("data", [b"", b"[1]", b'{"version": 1, "players": [{"id": "../x", "name": 5}, '])
def test_a_damaged_players_file_is_set_aside_and_costs_no_game(launch, folder, data):
    win(launch()).app.close()
    (folder / "players.json").write_bytes(data)
    user = win(launch())
    assert user.app.notice().startswith("The file players.json is damaged.")
    assert [path.read_bytes() for path in (folder / "damaged").iterdir()] == [data]
    assert (standing(user, "Ann").total(), len(user.do("load").rows())) == ((2, 0, 0), 2)


def test_damage_in_the_results_costs_nothing(user, folder):
    win(win(win(user)))
    path = folder / "results.json"
    path.write_text(path.read_text().replace(json.loads(path.read_text())["games"][1] + '"', "\0" * 9))
    assert standing(user, "Ann").total() == (3, 0, 0)


def test_this_month_has_room_when_all_time_has_none(user):
    for number in range(30):
        user.app.store.leaderboard.enter(Win(PEOPLE, str(number), "Old", "", "2020-01-01", "freestyle", 15, BLACK_WINS))
    user.start(black_name="Ann").click(win_in(9))
    assert [row[0] for row in user.do("leaderboard").rows()] == ["Ann"]
    assert [row[0] for row in user.do("this_month").rows()] == ["Old"] * 5


def test_even_match_follows_the_rating(user):
    user.do("computer").now.choose_level(EVEN_MATCH)
    user.now.choose("black_name", "Ann")
    first = user.do("start").now.live.state.seat(WHITE).rating
    user.click("h8").wait().do("resign", "yes", "again").wait()
    assert (first, user.now.live.state.seat(BLACK).rating) == (NEWCOMER, 280)


@pytest.mark.parametrize("rating", [250, 600, 1300])
@pytest.mark.parametrize(
    ("moves", "answers"), [("h8 g8 i8 a1 j8 a3 k8", "l8"), ("a1 h8 a5 i8 o1 j8 o15", "g8 k8")], ids=["block", "win"]
)
def test_even_match_never_throws_a_game_in_plain_sight(rating, moves, answers):
    for seed in range(10):
        player = EvenPlayer(rating, 15, Rule.FREESTYLE, Random(seed))
        assert str(player.choose(game(moves).moves, WHITE, 0, never_stop)) in answers.split()


def test_three_wins_in_a_row_suggest_the_next_level(user, monkeypatch):
    replies = iter(game(BLACK_WINS).points[1::2] * 3)
    monkeypatch.setattr("gobang.engine.players.levels.ComputerPlayer.choose", lambda *arguments: next(replies))
    suggested = []
    for _ in range(3):
        user.start(black_name="Ann", white_seat="computer", level=1)
        for point in BLACK_WINS.split()[::2]:
            user.click(point).wait()
        suggested.append(user.can("next_level"))
    assert (suggested, user.do("next_level").now.player_card(WHITE).level) == ([False, False, True], 2)


def test_the_table_is_csv_in_which_names_stay_text(user, tmp_path):
    for black, white in (("=1+1", "李明"), ("-2", '@a,"b"')):
        win(user, black, white)
    user.desktop.path = tmp_path / "class.csv"
    data = user.do("players", "save_table").desktop.path.read_bytes()
    names = {row[0] for row in csv.reader(data.decode("utf-8-sig").splitlines())}
    assert (data[:3], names) == (b"\xef\xbb\xbf", {"Name", '="=1+1"', "李明", '="-2"', '="@a,""b"""'})


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("3班李明", "Ann", "张三", "x;=y")),
        *((name, f'="{name}"') for name in ("May 5", "TRUE", "007", "1e5", "3月5日", "五月五日", "x;=1+1", "'Al")),
    ],
)
def test_a_name_is_one_cell_of_text_whether_commas_or_semicolons_part_the_cells(user, name, cell):
    win(user, name, "Bo")
    lines = report.as_csv(report.rows(user.app.store)).decode("utf-8-sig").splitlines()
    assert next(csv.reader(lines[1:]))[0] == cell
    assert len(next(csv.reader(lines[1:], delimiter=";"))) == 1
