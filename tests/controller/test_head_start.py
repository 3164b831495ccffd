"""A head start, the offer of a fairer game, and a pair's lasting score."""

import pytest

from gobang.model import head_start, threats
from gobang.model.game import Game
from gobang.model.rules import Rule
from tests.helpers import BLACK, WHITE, names, read_records

BLACK_WINS = "a1 o1 b1 o3 c1 o5 d1 o7 e1"
WHITE_WINS = "a1 o1 a3 o2 a5 o3 a7 o4 a9 o5"


def stones_shown(user):
    return " ".join(sorted(map(str, user.now.scene().stones)))


def cards(user):
    return [(card.name, card.score) for card in map(user.now.player_card, (BLACK, WHITE))]


def give(user, count):
    return user.act(lambda: user.now.choose_head_start(count))


@pytest.fixture
def pair(user):
    return user.start(black_name="Mei", white_name="Li")


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("size", [9, 15, 20])
def test_the_stones_fit_every_board_and_threaten_nothing(size, rule):
    stones = head_start.stones_of(head_start.MOST_STONES, size)
    assert len(stones) == 4 and all(point.is_on(size) for point in stones)
    assert Game(size, rule, setup=stones).turn is BLACK
    assert not threats.threes(stones, size, rule, BLACK)


def test_take_back_and_restart_stop_at_the_stones_and_the_save_has_them_as_its_setup(user, launch, folder):
    give(user.do("new"), 3).click("h8")
    assert not user.now.can_choose_head_start()
    (record,) = read_records(next((folder / "saves").glob("*.sgf")))
    assert (sorted(map(str, record.root.setup)), names(user.now.turns)) == (["g7", "h9", "i7"], "h8")
    assert (stones_shown(user.do("regret", "yes")), user.can("regret")) == ("g7 h9 i7", False)
    assert stones_shown(user.click("h8 a1").do("restart", "yes")) == "g7 h9 i7"
    user.click("h8").app.close()
    again = launch().do("continue")
    assert (again.now.head_start, again.now.turn(), "head start" in again.now.subtitle()) == (3, WHITE, True)


def test_a_win_counts_in_the_score_but_not_for_the_leaderboard_or_the_rating(pair):
    give(pair, 2).click(BLACK_WINS)
    assert pair.now.headline().detail == "A first win over Li!"
    assert pair.now.message().text.startswith("With a head start, a win counts in your score")
    assert (cards(pair), pair.now.player_card(BLACK).note) == ([("Mei", "1"), ("Li", "0")], "Winner")
    assert pair.do("leaderboard").rows() == []


def test_play_again_and_restart_keep_the_weaker_player_on_black(pair):
    give(pair, 2).click(WHITE_WINS).do("again")
    assert (cards(pair), pair.now.head_start) == ([("Mei", "0"), ("Li", "1")], 2)
    assert cards(pair.click("a1").do("restart", "yes")) == [("Mei", "0"), ("Li", "1")]


def test_lopsided_games_bring_an_offer_which_lasts_to_the_next_day_with_the_score(pair, launch):
    assert not pair.click(BLACK_WINS).can("fairer")
    assert pair.do("again").click(WHITE_WINS).now.fairer_game_label() == "Again, with a head start"
    assert (cards(pair.do("fairer")), pair.now.head_start) == ([("Li", "0"), ("Mei", "2")], 1)
    assert not pair.click(WHITE_WINS).can("fairer")
    assert pair.do("again").click(WHITE_WINS).now.fairer_game_label() == "Again, with one stone more"
    pair.do("fairer").app.close()
    again = launch().do("new")
    assert (cards(again), again.now.head_start) == ([("Li", "0"), ("Mei", "4")], 2)


def test_the_last_stone_is_taken_away_and_then_the_colours_alternate_again(pair, launch):
    give(pair, 1).click(BLACK_WINS).do("again").click(BLACK_WINS)
    assert pair.now.fairer_game_label() == "Again, with one stone fewer"
    assert (pair.do("fairer").now.head_start, pair.now.message_text()) == (0, "This game starts with Mei (Black).")
    assert cards(pair.click("a1").do("restart", "yes"))[0][0] == "Mei"
    assert cards(pair.click(BLACK_WINS).do("again")) == [("Li", "0"), ("Mei", "3")]
    assert launch().do("new").now.head_start == 0


def test_two_guests_start_even_the_next_time(user):
    give(user.do("new"), 2).click("h8")
    assert user.do("new").now.head_start == 0


def test_the_computer_plays_against_the_stones_which_are_remembered_for_its_level(user):
    give(user.start(white_seat="computer", level=1), 4).click("h8").wait()
    assert len(user.now.scene().stones) == 6
    assert user.start(white_seat="computer", level=1).now.head_start == 4
    assert user.start(white_seat="computer", level=2).now.head_start == 0
    assert not user.start(black_seat="computer", level=1).now.can_choose_head_start()


def test_there_is_no_head_start_under_an_opening_rule(user):
    assert not user.start(opening="swap2").now.can_choose_head_start()


def test_a_second_win_in_a_row_is_noticed_on_another_day(launch):
    assert not launch().start(black_name="Mei", white_name="Li").click(BLACK_WINS).can("fairer")
    assert launch().do("new").click(BLACK_WINS).now.fairer_game_label() == "Again, with a head start"


def test_a_win_that_is_taken_back_and_won_again_on_another_day_is_one_win(user):
    user.start(black_name="Ann", white_name="Bo").click(BLACK_WINS).do("regret", "yes", "main_menu", "continue")
    user.click(BLACK_WINS.split()[-1])
    assert user.now.is_over and not user.can("fairer")
