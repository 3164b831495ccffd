"""One answer to who is playing, a guest's claims, and first wins."""

import json

import pytest

from gobang.controller.players.roster import all_standings, current_player
from gobang.model.actions import Place
from tests.helpers import BLACK, BLACK_WINS, WHITE, points, take_lesson


def who(user):
    return current_player(user.app).name


def seats(user):
    return [user.do("new").now.live.state.info.name(colour) for colour in (BLACK, WHITE)]


def solve_a_lesson(user):
    return take_lesson(user.do("follow_path"))


def beat_sprout(user):
    """Win against level 1, by making its moves for it."""
    game = user.do("start").now.live
    for point in points(BLACK_WINS):
        game.act(game.game.turn, Place(point))
    return user.until(lambda: game.autosave.standings)


@pytest.mark.parametrize("way", ["computer", "puzzles"])
def test_a_pc_with_players_asks_who_is_playing_once_and_a_pc_without_does_not(launch, way):
    user = launch()
    assert user.do(way).now.screen != "tiles"
    user.add_players("Ann", "Bo")
    assert user.do("main_menu", way).now.title() == "Who is playing?"
    assert user.pick("Bo").do("main_menu", way).now.screen != "tiles"
    user.app.close()
    assert launch().do(way).now.screen != "tiles"


def test_the_guest_is_never_remembered_until_the_next_day(launch):
    user = launch()
    user.add_players("Ann")
    assert user.do("puzzles").pick("Guest").do("main_menu", "computer").now.screen == "opponents"
    user.app.close()
    assert launch().do("puzzles").now.title() == "Who is playing?"


def test_the_one_who_is_playing_has_the_stars_the_computer_the_network_and_a_seat(user):
    user.add_players("Ann", "Bo")
    user.do("who").pick("Bo")
    assert solve_a_lesson(user.do("puzzles")).do("next_task").now.subtitle().startswith("Bo")
    assert user.do("computer", "start").now.name(BLACK) == "Bo"
    assert user.do("network").now.own_name == "Bo"
    assert seats(user) == ["Bo", ""]


def test_the_player_stays_through_a_swap_of_seats_and_is_asked_again_after_leaving_both(user):
    user.add_players("Ann", "Bo", "Cy")
    user.do("who").pick("Ann").do("new", "white_player").pick("Bo").do("white_player").pick("Ann")
    assert (who(user), seats(user)) == ("Ann", ["Bo", "Ann"])
    assert seats(user.do("main_menu", "who").pick("Cy")) == ["Bo", "Cy"]
    assert user.do("white_player").pick("Ann").do("puzzles").now.title() == "Who is playing?"


def test_the_first_days_seating_and_a_guests_visit_leave_the_player_and_the_pair_alone(user):
    user.add_players("Girl", "Grandpa")
    assert seats(user.do("who").pick("Girl").do("who").pick("Grandpa")) == ["Girl", "Grandpa"]
    user.do("white_player").pick("Guest").do("white_player").pick("Grandpa")
    assert who(user) == "Grandpa"
    assert seats(user.do("main_menu", "who").pick("Guest")) == ["Girl", "Grandpa"]


def test_a_player_is_made_by_picking_a_face(user):
    for expected in ("Grandpa", "Grandpa 2"):
        user.do("who")
        if user.now.screen == "tiles":
            user.pick("New player")
        user.now.choose_face("grandpa")
        assert (who(user.do("save_player")), current_player(user.app).face) == (expected, "grandpa")


def test_a_typed_name_stays_when_another_face_is_picked(user):
    user.do("who").now.change("name", "Mei")
    user.now.choose_face("girl")
    assert who(user.do("save_player")) == "Mei"


def test_a_guests_stars_can_be_claimed_once(user):
    user.add_players("Ann", "Bo")
    solve_a_lesson(user.do("puzzles").pick("Guest")).do("claim").pick("Bo")
    assert (who(user), user.can("claim")) == ("Bo", False)
    assert user.do("back").now.total_stars == 3
    assert user.do("who").pick("Ann").now.total_stars == 0


def test_the_first_player_can_claim_what_the_guest_earned_on_earlier_days(launch):
    solve_a_lesson(launch().do("puzzles")).app.close()
    user = launch().do("puzzles", "claim", "save_player")
    assert (who(user), user.now.total_stars, user.can("claim")) == ("Kitty", 3, False)


def test_a_guests_win_can_be_claimed_by_anybody_but_the_loser(user):
    ann, bo = user.add_players("Ann", "Bo")
    user.start(white_name="Bo").click(BLACK_WINS)
    assert (user.now.shows_faces(BLACK), user.now.shows_faces(WHITE)) == (True, False)
    assert user.now.chooser(BLACK).candidates() == [ann]
    user.act(lambda: user.now.chooser(BLACK).choose(ann))
    standings = all_standings(user.app.store)
    assert (standings[ann.id].total(), standings[bo.id].total()) == ((1, 0, 0), (0, 1, 0))
    assert (user.now.question(), user.do("leaderboard").rows()[0][0]) == (None, "Ann")


def test_a_guests_first_win_over_a_level_is_celebrated_once_and_remembered(launch):
    user = launch()
    assert not user.do("computer").now.has_beaten(1)
    assert beat_sprout(user).now.headline().detail == "A first win over Sprout!"
    user.app.close()
    user = launch().do("computer")
    assert (user.now.has_beaten(1), user.now.has_beaten(2)) == (True, False)
    assert beat_sprout(user).now.headline().detail == "It took 5 stones"


@pytest.mark.parametrize(
    ("stored", "expected"),
    [({"learner_name": "Bo", "network_name": "Cy"}, "Bo"), ({"network_name": "Cy"}, "Cy"), ({}, "Ann")],
)
def test_an_earlier_releases_learner_is_the_one_who_is_playing(launch, folder, stored, expected):
    folder.mkdir()
    (folder / "settings.json").write_text(json.dumps({"version": 1, "black_name": "Ann", **stored}))
    assert launch().app.settings.player_name == expected


def test_a_casual_game_has_coordinates_only_once_they_are_asked_for(user):
    assert not user.do("new").now.shows_coordinates
    assert user.do("hint").wait().now.message().text.startswith("Try the green ring")
    assert user.do("classics", "choose").now.shows_coordinates
    assert user.start(rule="renju").now.shows_coordinates
    assert user.start(rule="freestyle").do("coordinates").now.shows_coordinates
    assert not user.do("coordinates", "classics", "choose").now.shows_coordinates
