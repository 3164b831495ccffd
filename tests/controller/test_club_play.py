import pytest

from gobang.audio.errors import NoSoundDevice
from gobang.controller.shell.display import Tone
from gobang.controller.shell.sound import Sound
from gobang.model.rules import Rule
from tests.helpers import BLACK, BLACK_WINS, WHITE, names


def let_pass(user, seconds):
    for _ in range(4 * seconds):
        user.clock.now += 0.25
        user.app.poll()
    return user


def times(user):
    return user.now.player_card(BLACK).clock, user.now.player_card(WHITE).clock


def test_time_per_game_with_an_increment(user):
    assert times(let_pass(user.start(clock="180+2"), 9)) == ("3:00", "3:00")
    assert times(let_pass(user.click("h8"), 10).click("h9")) == ("3:02", "2:52")


def test_time_per_move_runs_out_and_earns_no_place(user):
    assert times(let_pass(user.start(clock="15/move").click("h8"), 14).click("h9")) == ("0:15", "0:15")
    assert let_pass(user, 15).now.status() == "Black ran out of time. White won."
    assert user.do("leaderboard").rows() == []


@pytest.mark.parametrize("jump", [3600, -3600])
def test_sleep_or_a_change_of_the_time_moves_no_clock(user, jump):
    user.start(clock="180+2").click("h8").clock.now += jump
    user.app.poll()
    assert times(let_pass(user, 1)) == ("3:02", "2:59")


def test_a_pause_hides_the_board_and_stops_the_clocks(user):
    let_pass(user.start(clock="180+2").click("h8").do("pause"), 30).click("a1")
    assert (user.now.scene().stones, user.moves, times(user), user.app.wait_time()) == ({}, "", ("3:02", "3:00"), None)
    assert not (user.can("study") or user.can("copy"))
    assert user.do("pause").moves == "h8"
    assert let_pass(user.do("help"), 30).do("back").now.status() == "Paused"


def test_clocks_are_saved(launch):
    let_pass(launch().start(clock="180+2").click("h8"), 30).app.close()
    assert times(launch().do("continue")) == ("3:02", "2:30")


def test_the_computer_keeps_to_its_clock(user):
    user.start(clock="15/move", white_seat="computer", level=6, seconds=600).click("h8")
    for ply, move in ((2, "c3"), (4, None)):
        while user.now.ply < ply:
            user.clock.now += 0.25 * (user.now.player_card(WHITE).clock > "0:02")
            user.app.poll()
        user.click(move or "")
    assert user.now.live.game.outcome is None


@pytest.mark.parametrize(
    ("choices", "black"),
    [("take_white", "Li"), ("take_black", "Mei"), ("add_two take_black", "Li"), ("add_two take_white", "Mei")],
)
def test_swap2(launch, choices, black):
    user = launch().start(black_name="Li", white_name="Mei", opening="swap2").click("h8 h9")
    assert user.now.message_text().startswith("Swap2: Li to place stone 3 of 3.")
    assert user.click("i8 a1").now.message_text().startswith("Swap2: Mei to take a colour, or add two")
    if "add_two" in choices:
        user.do("add_two").click("i9 j8").app.close()
        user = launch().do("continue")
        assert (user.now.message_text(), user.can("add_two")) == (
            "Swap2: Li to take a colour. White moves next.",
            False,
        )
    user.do(choices.split()[-1])
    assert (user.now.name(BLACK), user.now.turn(), user.can("regret")) == (black, WHITE, True)
    user.click(" ".join(BLACK_WINS.split()[user.now.ply :]))
    assert (user.now.live.game.outcome.winner, user.now.live.autosave.place) == (BLACK, None)
    assert user.do("again").now.name(BLACK) == "Mei"


def test_the_computer_takes_either_role_in_swap2(user):
    assert user.start(black_seat="computer", opening="swap2").wait().now.ply == 3
    assert user.do("take_black").wait().now.ply == 4
    user.start(white_seat="computer", opening="swap2").click("h8 a1 i8").wait()
    assert (user.now.name(BLACK), user.now.ply) == ("Sprout (computer)", 3)


def score(user):
    return user.now.player_card(BLACK).score, user.now.player_card(WHITE).score


def test_a_series_keeps_its_score_as_colours_alternate(launch):
    user = launch().do("new").click(BLACK_WINS).do("no", "again")
    assert (user.now.name(BLACK), score(user)) == ("Player 2", ("0", "1"))
    user.click("h8").do("draw", "yes", "again").click("h8").app.close()
    user = launch().do("continue")
    assert (user.now.name(BLACK), score(user)) == ("Player 1", ("1½", "½"))


def test_a_warning_rings_the_threat_and_counts_as_a_hint(user):
    user.do("new", "warnings").click("h8 a1 i8 a3 j8")
    assert (user.now.message_text(), names(sorted(user.now.scene().dangers))) == (
        "Careful: Black has an open three. Block it!",
        "h8 i8 j8",
    )
    assert user.click("g8 k8").now.message()[:2] == ("Careful: Black has a four. Block it!", Tone.DANGER)
    assert (user.click("o1 l8").now.status(), user.now.live.autosave.place) == ("Black won.", None)


@pytest.mark.parametrize(
    ("moves", "text", "green"),
    [
        ("h8 h9 i8 i9 a1 j9 j8", "You can win first: make an open four!", "h9 i9 j9"),
        ("h8 a1 i8 b1 j8 c1 o1 d1 k8", "You can win first: make five!", "a1 b1 c1 d1"),
        ("h8 h9 i8 i9 j8 j9 k8", "Black can make five in two places. Block one, and hope!", ""),
    ],
)
def test_a_warning_says_so_if_the_player_can_win_first(user, moves, text, green):
    scene = user.do("new", "warnings").click(moves).now.scene()
    assert (user.now.message_text(), names(sorted(scene.marked)), bool(scene.dangers)) == (text, green, not green)


def test_a_move_can_need_a_second_click(user):
    user.do("new", "confirm").click("a1 h8")
    assert (user.moves, str(user.now.scene().chosen)) == ("", "h8")
    assert user.click("h8").press("↑", "Space").moves == "h8 h9"


def test_settings_are_remembered(launch):
    launch().do("colour", "in_squares", "louder", "shuffle", "full_screen").app.close()
    settings = launch().app.settings
    assert (settings.theme, settings.colour, settings.volume) == ("custom", "#8090a0", 80)
    assert settings.in_squares and settings.shuffle and settings.full_screen and not settings.music


def test_a_folder_without_music_says_so_and_the_game_goes_on(user, tmp_path):
    user.app.sound, user.desktop.path = Sound(user.app), tmp_path
    user.do("player", "music_folder")
    while not user.app.notices:
        user.app.poll()
    assert user.app.notice() == f"There is no music in {tmp_path}."
    assert user.do("new").click("h8").moves == "h8"


def test_the_next_winner_is_not_offered_the_last_ones_name(user):
    assert user.do("new").click(BLACK_WINS).reply("Li").do("again").click(BLACK_WINS).now.typed == ""


def test_games_with_the_computer_and_between_people_each_keep_their_terms(launch):
    user = launch().start(size=13).do("computer")
    assert user.now.choices.size == 15
    user.now.choose("rule", Rule.RENJU)
    assert user.do("start", "new").now.subtitle() == "Freestyle · 13×13"
    user.app.close()
    assert launch().do("computer", "start").now.subtitle() == "Renju · 15×15"


def test_settings_with_one_set_of_terms_give_it_to_both(launch, folder):
    folder.mkdir()
    (folder / "settings.json").write_text('{"version": 1, "rule": "renju"}')
    launch().start(rule="standard").app.close()
    assert launch().do("computer").now.choices.rule is Rule.RENJU


@pytest.mark.parametrize("way", ["study", "replay", "replay help"])
def test_the_clock_runs_on_while_the_stones_can_be_seen(user, way):
    let_pass(user.start(clock="15/move").click("h8").do(*way.split()), 16)
    assert user.press("Esc").now.status() == "White ran out of time. Black won."


def test_load_game_hides_the_stones_of_the_game_whose_clock_it_has_stopped(user):
    user.start(clock="15/move").click("h8").do("load")
    assert (user.now.preview()[0].stones, user.do("study").moves) == ({}, "")


def test_a_missing_sound_device_is_said_once_and_hides_nothing(user):
    user.app.sound = Sound(user.app)
    for expected in ("No sound device was found, so the game is silent.", ""):
        user.do("new", "copy").app.sound._problems.append(NoSoundDevice(""))
        user.app.poll()
        assert (user.app.brief_status, user.app.status_suffix) == ("The game is on the clipboard, as SGF", expected)
