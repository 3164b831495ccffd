"""What a game says to its players: cards, headlines, and what a win is worth."""

from functools import partial

import pytest

from gobang.controller.play.presentation import cost_of
from gobang.controller.shell.display import Headline, Tone
from gobang.model.match_state import Aid
from gobang.model.seats import COMPUTER, PERSON
from gobang.model.tactics import count_threats
from tests.helpers import BLACK, BLACK_WINS, WHITE, game, names


def cards(user):
    return [(card.name, card.note, card.is_lit) for card in map(user.now.player_card, (BLACK, WHITE))]


def test_only_the_card_of_the_player_to_move_is_lit(user):
    assert cards(user.start(black_name="Li")) == [("Li", "Your move", True), ("White", "", False)]
    assert cards(user.click("h8")) == [("Li", "Black", False), ("White", "Your move", True)]
    user.start(black_name="", white_seat="computer", level=1).click("h8")
    assert cards(user) == [("Black", "You", False), ("Sprout", "Thinking.", True)]


def test_a_win_has_its_headline_and_its_medal(user):
    user.start(black_name="Li").click(BLACK_WINS)
    assert user.now.headline() == Headline("Li won!", "It took 5 stones", Tone.GOOD)
    assert user.now.message().medal == 1


def test_a_lone_player_is_spoken_to(user):
    user.start(white_seat="computer", level=1).click("h8").wait()
    assert user.now.status() == "Your move"
    assert user.do("resign", "yes").now.headline() == Headline("Sprout won this time", "You resigned", Tone.BAD)


def test_a_request_to_take_back_stands_on_the_board_and_rings_its_stone(user):
    user.do("new").click("h8 i9").do("regret")
    assert (user.now.headline()[:2], names(user.now.scene().marked)) == (
        ("Take back this stone?", "White is asking"),
        "i9",
    )
    assert (user.do("no").now.headline(), user.now.message().tone) == (None, Tone.BAD)
    assert user.click("h8").now.message().tone is Tone.ERROR


def test_a_stray_click_leaves_a_request_open(user):
    user.do("new").click("h8 i9").do("regret").click("a1")
    assert (user.moves, user.do("yes").moves) == ("h8 i9", "h8")


def test_a_remembered_name_can_be_corrected_after_the_win(user):
    user.start(black_name="Li").click(BLACK_WINS).do("rename")
    assert (user.now.typed, user.do("no").now.name(BLACK)) == ("Li", "Li")
    assert user.do("rename").reply("Mei").do("leaderboard").rows()[0][0] == "Mei"


def test_a_rematch_says_who_starts(user):
    user.do("new").click(BLACK_WINS).do("no", "again")
    assert cards(user) == [("Player 2", "Your move", True), ("Player 1", "White", False)]
    assert (
        user.now.message().text == "This game starts with Player 2 (Black)." and not user.click("h8").now.message().text
    )


def test_a_win_that_does_not_count_says_why(user):
    assert "a hint" in user.do("new").click(BLACK_WINS[:2]).do("hint").wait().click(BLACK_WINS[2:]).now.message().text
    assert "Only a win by five" in user.do("new").click("h8").do("resign", "yes").now.message().text
    for _ in range(6):
        user.start(black_name="Li").click(BLACK_WINS)
    assert user.now.message() == ("Win with fewer stones to get on the leaderboard.", Tone.PLAIN, None)


def test_a_button_warns_only_while_it_would_cost_the_ranking(user):
    def warnings():
        return [bool(cost_of(user.now.live, aid)) for aid in (Aid.REGRET, Aid.HINT)]

    user.do("new").click("h8")
    assert warnings() == [False, True]
    user.start(white_seat="computer", level=1).click("h8").wait()
    assert warnings() == [True, True]
    user.do("regret").wait()
    assert warnings() == [False, False]


def test_an_earlier_move_can_be_looked_at_and_a_click_only_returns(user):
    user.do("new").click("h8 i9 j10").press("PgUp", "PgUp")
    assert (names(user.now.scene().stones), user.now.scene().to_place) == ("h8", None)
    assert user.click("a1").moves == "h8 i9 j10"
    assert user.press("PgUp", "PgDn").click("a1").moves == "h8 i9 j10 a1"


def test_the_computers_move_ends_the_look_back(user):
    user.start(white_seat="computer", level=1).click("h8").do("earlier")
    assert (user.now.ply, user.wait().now.ply) == (0, 2)


@pytest.mark.parametrize("colour", [BLACK, WHITE])
def test_an_opponent_and_who_goes_first_are_remembered_with_the_players_name(user, launch, colour):
    user.app.change_settings(player_name="Li", computer_size=13)
    user.do("computer").now.choose_level(4)
    user.now.choose_colour(colour)
    game = user.do("start").now
    assert (game.player_card(colour).name, game.player_card(colour.other).level, game.live.game.size) == ("Li", 4, 13)
    user.app.close()
    choice = launch().do("computer").now
    assert (choice.level, choice.own_colour, choice.terms()) == (4, colour, "Freestyle · 13×13")


def test_a_face_takes_the_place_of_a_remembered_engine(user):
    user.app.change_settings(white_seat="engine")
    assert user.do("computer").now.level is None
    user.now.choose_level(1)
    assert user.do("more_options").now.choices.seat_kinds == {PERSON, COMPUTER}


def test_a_lesson_looks_different_when_right_wrong_and_impossible(user):
    user.do("puzzles", "follow_path", "go_on")
    assert [user.click(point).wait().now.message().tone for point in ("a1", "e5")] == [Tone.BAD, Tone.ERROR]
    assert user.click("g5").now.headline().tone is Tone.GOOD


@pytest.mark.parametrize("elsewhere", ["again", "leaderboard", "main_menu"])
def test_a_typed_name_is_kept_though_ok_is_not_pressed(user, elsewhere):
    user.do("new").click(BLACK_WINS).now.typed = "Mei"
    assert user.do(elsewhere).do("leaderboard").rows()[0][0] == "Mei"


def test_a_hint_on_the_empty_board_is_free_and_a_later_one_leaves_a_lasting_note(user):
    assert "not ranked" not in user.do("new", "hint").wait().now.subtitle()
    assert "not ranked" in user.click("h8").do("hint").wait().click("h9").now.subtitle()


def test_the_leaderboard_opens_at_the_new_entry(user):
    user.do("new").click(BLACK_WINS).reply("Mei")
    user.do("new").click("a1 a15 " + BLACK_WINS).do("leaderboard")
    assert user.now.index == 1


def test_the_threats_that_a_loser_stopped_and_made_are_counted():
    played = game("h8 h9 i8 i9 j8 g8 k8 l8 a1 j9 a3 k9 a5 l9")
    count = partial(count_threats, tuple(played.history()), 0, 15, played.rule)
    assert (count(BLACK), count(WHITE)[0]) == ((0, 2), 2)
