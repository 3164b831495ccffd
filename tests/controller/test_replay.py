import pytest

from gobang.controller.lists.record_lists import FileGames
from gobang.controller.play.activity import Play
from gobang.model.record import Line
from tests.helpers import BLACK_WINS, WHITE, names, needs_corpus, stones, table


def classic(user, search):
    user.do("classics").now.search(search)
    return user.press("Enter")


def test_enter_steps_through_the_first_classic_and_stops(user):
    user.press("3", "Enter")
    for ply in range(91):
        assert len(user.now.scene().stones) == ply
        user.press("Enter")
    assert (user.now.name(WHITE), len(user.now.scene().five)) == ("Yixin (program)", 5)
    assert user.press("Enter", "Enter").now.banner() == "Black won. The record ends here."


def test_resigned_is_said_only_where_the_source_does(user):
    banners = []
    for index in range(len(user.do("classics").rows())):
        user.now.select(index)
        banners.append(user.do("choose", "last").now.banner())
        user.do("back")
    assert len(banners) == 29
    assert [text for text in banners if "resigned" in text] == ["Black resigned. White won. The record ends here."]


@needs_corpus
def test_the_classics_are_the_reference_games(user):
    shipped = {names(Line(record).moves): record for record, _ in user.app.store.classics.all()}
    for row in table("classics.tsv"):
        record = shipped.pop(row["moves"])
        winner = Line(record).outcome().winner
        facts = (*record.info[:2], record.info.event, record.info.date, record.rule.value, str(record.preset))
        assert facts == tuple(row[column] for column in ("black", "white", "event", "year", "rule", "preset"))
        assert (winner.value if winner else "draw") == row["result"]
        assert row["source"] in record.info.source
    assert not shipped


@pytest.mark.parametrize(
    ("query", "count"), [("NAKAMURA", 1), ("中村", 1), ("gomocup renju", 3), ("溪月", 3), ("nobody", 0)]
)
def test_search(user, query, count):
    user.do("classics").now.search(query)
    assert len(user.rows()) == count


def test_steps_numbers_opening_and_preset_stones(user):
    classic(user, "katagomo rapfi").press("End", "Home", *["Enter"] * 7, "Backspace", "Ctrl+M")
    scene = user.now.scene()
    assert (names(sorted(scene.preset)), sorted(scene.numbers.values())) == ("i8 i9 i10 j8 l8", [1, 2, 3, 4, 5, 6])
    assert classic(user, "nakamura").now.heading().endswith("· Shagetsu")


def test_autoplay_follows_the_clock_and_stops_at_the_end(user):
    classic(user, "sakamoto").do("autoplay")
    assert (user.app.poll(), user.now.ply) == (False, 1)
    while (wait := user.app.wait_time()) is not None:
        user.clock.now += wait
        user.app.poll()
    assert (user.now.ply, user.clock.now) == (18, 17)


def test_play_from_here_leaves_the_record_alone(user):
    classic(user, "sakamoto").press("Enter", "Enter").do("play_from_here").click("a1")
    assert (type(user.now), user.moves) == (Play, "h8 i9 a1")
    assert classic(user, "sakamoto").do("last").moves.startswith("h8 i9 i7")


def test_a_kept_game_joins_the_classics_once_and_can_be_deleted(user):
    user.start(black_name="Zed").click(BLACK_WINS).do("keep", "keep", "classics")
    assert (len(user.rows()), user.rows()[-1][0], user.can("delete")) == (30, "Zed", False)
    user.now.select(29)
    assert len(user.do("delete", "yes").rows()) == 29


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
    assert [user.do("back").now.screen for _ in range(2)] == ["list", "play"]
