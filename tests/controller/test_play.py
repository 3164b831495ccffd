import pytest

from gobang.controller.home.main_menu import MainMenu
from gobang.model.actions import Answer, Ask, OfferKind, Place
from gobang.model.board import Point
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.record import Info
from tests.helpers import BLACK, BLACK_WINS, WHITE, drawn_board, game, names, points

REGRET = Ask(OfferKind.REGRET)


def test_the_key_1_starts_a_game_with_nothing_typed(user):
    assert user.press("1").now.status() == "Black to move"
    assert user.click("h8").now.status() == "White to move"


def test_a_five_ends_the_game_and_stays_on_the_board(user):
    scene = user.do("new").click(BLACK_WINS + " a1").now.scene()
    assert (user.moves, names(scene.five), scene.to_place) == (BLACK_WINS, "h8 i8 j8 k8 l8", None)
    assert user.now.status() == "Black won."


def test_a_taken_point_is_refused_and_the_turn_stays(user):
    user.do("new").click("h8 h8")
    assert (user.now.message_text(), user.now.turn()) == ("h8 is taken. Choose an empty point.", WHITE)
    assert user.click("h9").now.message_text() == ""


def test_a_forbidden_point_is_marked_and_refused_with_the_reason(user):
    user.start(rule="renju").click("f8 a1 g8 a3 h9 a5 h10 a7 h8")
    assert names(user.now.scene().forbidden) == "h8"
    assert (user.now.message_text(), user.now.turn()) == ("h8 is forbidden to Black: double three.", BLACK)


def test_the_cursor_starts_on_the_centre_and_stays_where_it_was_used(user):
    user.press("1", "Space", "→", "W", "J", "S", "Enter", *["A"] * 20, "Space")
    assert user.moves == "h8 i9 i8 a8"
    assert isinstance(user.press("Esc").now, MainMenu)


def test_a_regret_needs_consent_and_repeats_to_the_empty_board(user):
    user.start(black_name="Li", white_name="Mei").click("h8 i9").press("R")
    assert user.now.question().text == "Mei (White) asks to take back move 2, i9. Li (Black), do you allow it?"
    assert (user.do("no").moves, user.now.message_text()) == ("h8 i9", "Li (Black) does not allow taking it back.")
    assert user.do("regret", "yes").now.scene().last == Point.parse("h8")
    assert user.do("regret", "yes").now.scene().last is None
    assert not user.can("regret")


@pytest.mark.parametrize(
    ("commands", "status"),
    [
        ("resign yes", "White resigned. Black won."),
        ("resign no", "White to move"),
        ("draw yes", "A draw by agreement."),
        ("draw no", "White to move"),
    ],
)
def test_endings_away_from_the_board(user, commands, status):
    assert user.do("new").click("h8").do(*commands.split()).now.status() == status


def test_a_full_board(user):
    assert user.start(size=9).click(drawn_board(9)).now.status() == "A draw: no move is left."


def test_play_again_swaps_colours_and_restart_does_not(user):
    user.start(black_name="Li", white_name="Mei", size=13).click("h8").do("restart", "yes")
    assert (user.moves, user.now.name(BLACK)) == ("", "Li")
    user.click(BLACK_WINS).do("again")
    assert (user.moves, user.now.name(BLACK), user.now.live.game.size) == ("", "Mei", 13)
    assert len(user.do("load").rows()) == 2


def test_help_returns_to_the_game(user):
    assert user.do("new").click("h8").press("F1", "Esc").moves == "h8"


def test_choices_are_remembered(launch):
    launch().start(black_name=" Li\n", rule="renju", size=19)
    play = launch().do("new").now
    assert (play.name(BLACK), play.subtitle()) == ("Li", "Renju · 19×19")


@pytest.fixture
def match():
    return Match(MatchState(game("h8 i9 j10"), Info()))


def test_a_regret_returns_to_before_the_askers_move(match):
    match.act(WHITE, REGRET)
    match.act(BLACK, Answer(match.offer, True))
    assert names(match.game.moves) == "h8"


def test_one_offer_at_a_time_and_nobody_answers_their_own(match):
    match.act(BLACK, REGRET)
    offer = match.offer
    match.act(WHITE, REGRET)
    match.act(WHITE, Ask(OfferKind.DRAW))
    match.act(BLACK, Answer(offer, True))
    assert (match.offer, len(match.game.moves)) == (offer, 3)


def test_an_answer_to_an_old_offer_does_nothing(match):
    match.act(BLACK, REGRET)
    old = match.offer
    match.act(WHITE, Answer(old, False))
    match.act(BLACK, REGRET)
    match.act(WHITE, Answer(old, True))
    assert len(match.game.moves) == 3


def test_a_request_crossed_with_a_move_lapses(match):
    match.act(BLACK, REGRET)
    offer = match.offer
    match.act(WHITE, Place(*points("a1")))
    match.act(WHITE, Answer(offer, True))
    assert (match.offer, names(match.game.moves)) == (None, "h8 i9 j10 a1")


def test_only_the_player_to_move_moves(match):
    match.act(BLACK, Place(*points("a1")))
    assert len(match.game.moves) == 3


def test_only_a_game_of_renju_names_its_opening(user):
    assert user.do("new").click("h8 h9 i9").now.subtitle() == "Freestyle · 15×15"
    assert user.start(rule="renju").click("h8 h9 i9").now.subtitle().endswith("Kagetsu")


def test_the_lists_name_no_opening_for_a_casual_game(user):
    user.do("new").click("h8 h9 i8").do("load")
    assert user.now.preview()[1].endswith("3 moves")
