import pytest

from gobang.controller.lists.file_games import FileGames
from gobang.controller.play.activity import Play
from tests.helpers import BLACK_WINS, names, stones


def classic(user, search):
    user.do("classics").now.search(search)
    return user.press("Enter")


def test_steps_numbers_opening_and_preset_stones(user):
    classic(user, "katagomo rapfi 2024 40").press("End", "Home", *["Enter"] * 7, "Backspace", "Ctrl+M")
    scene = user.now.scene()
    assert (names(sorted(scene.preset)), sorted(scene.numbers.values())) == ("i8 i9 i10 j8 l8", [1, 2, 3, 4, 5, 6])
    assert classic(user, "okabe nakamura 2009 world").now.subtitle().endswith("· Shagetsu")


def test_autoplay_follows_the_clock_and_stops_at_the_end(user):
    classic(user, "sakamoto").do("autoplay")
    assert (user.app.poll(), user.now.ply) == (False, 1)
    while (wait := user.app.wait_time()) is not None:
        user.clock.now += wait
        user.app.poll()
    assert (user.now.ply, user.clock.now) == (18, pytest.approx(17))


def test_play_from_here_leaves_the_record_alone(user):
    classic(user, "sakamoto").press("Enter", "Enter").do("play_from_here").click("a1")
    assert (type(user.now), user.moves) == (Play, "h8 i9 a1")
    assert classic(user, "sakamoto").do("last").moves.startswith("h8 i9 i7")


def test_a_kept_game_joins_the_classics_once_and_can_be_deleted(user):
    user.start(black_name="Zed").click(BLACK_WINS).do("keep", "keep", "classics").now.show("all")
    assert (len(user.rows()), user.rows()[-1][0], user.can("delete")) == (82, "Zed", False)
    user.now.select(81)
    assert len(user.do("delete", "yes").rows()) == 81


def test_a_file_of_several_games_opens_as_a_list(user, tmp_path):
    path = tmp_path / "two.sgf"
    path.write_text("(;PB[A];B[aa])(;PB[B]AB[hh]AW[ii];B[gg])")
    assert isinstance(user.open(path).now, FileGames)
    user.now.select(1)
    assert user.do("choose").now.scene().stones == stones("h8", "i7")


def test_a_failed_load_leaves_the_game(user, tmp_path):
    path = tmp_path / "notes.sgf"
    path.write_text("(;B[hh];W[")
    assert user.do("new").click("h8").open(path).moves == "h8"
    assert user.app.notice() == f"Cannot open {path}. The file is cut off in the middle of a game."


def test_back_retraces_the_way_even_past_an_earlier_replay(user):
    user.do("new").click("h8").do("replay", "classics", "choose")
    user.do("help", "classics", "choose")
    assert [user.do("back").now.screen for _ in range(3)] == ["list", "replay", "play"]
