"""Opening rules and passes, as the players meet them."""

import pytest

from gobang.model.opening_rules import FREE, OPENING_RULES
from gobang.model.rules import Ending, Rule
from gobang.model.terms import Terms
from tests.helpers import BLACK, WHITE

RIF = """<database><rules><rule id="1" name="{rule}"/></rules><games>
<game id="1" rule="1" bresult="1" alt="g7,j9" swap="{swap}"><move>h8 h9 h10 i9 i8 g9</move></game></games></database>"""


def start(user, opening, **choices):
    return user.start(black_name="Li", white_name="Mei", opening=opening, rule="renju", **choices)


def declare(user, count):
    return user.act(lambda: user.now.place_typed(count))


def letters(user):
    return {str(point): letter for point, letter in user.now.scene().labels.items()}


def test_the_board_guides_each_step_of_the_chinese_rule(launch):
    user = start(launch(), "chinese")
    assert (user.now.scene().square, user.click("a1").now.message_text()) == (
        1,
        "The first stone must lie in the centre.",
    )
    assert user.click("h8 h10").now.message_text() == "This stone must lie in the central 3×3."
    assert user.click("h9 h10").now.declarable_counts() == list(range(1, 11))
    declare(user, "２").do("take_black").click("i9 i8 i10")
    assert user.now.message_text() == "i10 makes the same shape as i8, mirrored or turned. Offer another."
    user.app.close()
    user = launch().do("continue").click("g9")
    assert (letters(user), user.now.status()) == ({"i8": "A", "g9": "B"}, "Li · Pick an offer")
    assert user.click("a1").now.message_text() == "Pick one of the lettered fifth moves."
    assert (user.click("g9 a1").moves, letters(user)) == ("h8 h9 h10 i9 g9 a1", {})
    user.do("replay", "next", "next", "next")
    assert "Chinese rule" in user.now.subtitle() and user.now.message_text() == "The players swap colours."
    assert user.do("next").now.message_text() == "Black offers as the fifth move: i8, g9."
    assert (user.do("next").now.message_text(), letters(user)) == ("White kept offer B.", {"i8": "A", "g9": "B"})


def test_an_opening_is_picked_from_its_picture(user):
    choice = start(user, "soosyrv8").do("openings").now
    assert (len(choice.tiles), choice.pages, choice.tiles[3][:2]) == (26, 2, ("D4 Kagetsu", "Black wins"))
    assert user.act(choice.tiles[3].choose).moves == "h8 h9 i9"
    assert (user.can("openings"), user.can("take_white")) == (False, True)


def test_a_swap_is_taken_back_with_its_clocks(user):
    start(user, "swap", clock="600+5").click("h8").do("take_black")
    assert (user.now.name(BLACK), user.now.player_card(WHITE).clock) == ("Mei", "10:05")
    assert user.do("regret").now.question().text.startswith("Mei (Black) asks to take back their last turn.")
    assert (user.do("yes").now.name(BLACK), user.now.player_card(BLACK).clock) == ("Li", "10:05")


def test_a_renju_opening_brings_its_rule_and_goes_with_it(user):
    form = user.do("options").now
    form.choose("size", 20)
    form.choose("opening", OPENING_RULES["soosyrv8"])
    assert (form.choices.rule, form.choices.size) == (Rule.RENJU, 15)
    assert user.do("start", "new").now.live.state.terms == Terms()
    assert user.do("options").now.choices.opening.name == "soosyrv8"
    user.now.choose("rule", Rule.FREESTYLE)
    assert user.now.choices.opening == FREE


@pytest.mark.parametrize("opening", ["swap", "swap2", "chinese", "soosyrv8", "taraguchi10"])
def test_the_computer_plays_both_parts_of_an_opening(user, opening):
    start(user, opening, black_seat="computer", white_seat="computer", level=1)
    while user.now.live.match.opening_turn:
        user.clock.now += 0.5
        user.now.live.seats[user.now.turn()]._job and user.now.live.seats[user.now.turn()]._job.wait(60)
        user.app.poll()
    assert (user.app.notices, user.now.live.refusal) == ([], None)
    assert user.now.ply == user.now.live.state.opening.stones > 0


def test_passes_survive_a_comment_and_a_restart_of_the_program(launch, folder):
    user = launch().start(rule="renju").click("h8").do("pass").click("i8 a1").do("pass")
    assert user.now.message_text() == "Black passed. A second pass now makes a draw."
    user.app.close()
    (save,) = folder.glob("saves/*.sgf")
    save.write_text(save.read_text().replace("B[ih]", "B[ih]C[good]"))
    user = launch().do("continue", "regret", "yes").click("j8").do("pass", "pass")
    assert (user.now.live.game.outcome.ending, user.moves) == (Ending.PASSES, "h8 pass i8 a1 j8 pass pass")
    assert (save.read_text().count("[tt]"), "C[good]" in save.read_text()) == (3, True)
    assert user.do("replay", "next", "next").now.caption().title == "2. White passes"


def test_only_renju_has_a_pass(user):
    assert not user.do("new").click("h8").can("pass")


@pytest.mark.parametrize(
    ("rule", "swap", "swaps"), [("RIF", "R", [3]), ("Soosyrv-8", "-+", [4]), ("Taraguchi-10", "+-+-", [1, 3])]
)
def test_a_rif_game_shows_its_swaps_and_offers(user, tmp_path, rule, swap, swaps):
    path = tmp_path / "games.rif"
    path.write_text(RIF.format(rule=rule, swap=swap))
    user.open(path).desktop.path = tmp_path / "game.sgf"
    for _ in "rif", "sgf":
        banners = [user.do("next").now.message_text() for _ in range(4)]
        assert [ply for ply, banner in enumerate(banners, 1) if "swap colours" in banner] == swaps
        assert (letters(user), rule in user.now.subtitle()) == ({"g7": "A", "j9": "B", "i8": "C"}, True)
        user.do("save_as").open(tmp_path / "game.sgf")


def test_only_a_point_that_the_opening_allows_waits_to_be_confirmed(user):
    user.app.change_settings(confirm=True)
    assert (start(user, "chinese").click("a1").now.live.pending, str(user.click("h8").now.live.pending)) == (None, "h8")


def test_a_swap_is_announced(user):
    assert (
        start(user, "taraguchi10")
        .click("h8")
        .do("take_black")
        .now.message_text()
        .startswith("Taraguchi-10: Swapped! Li to")
    )
