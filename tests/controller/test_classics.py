"""The shelves of classics: what is on them, what they hide, and what they remember."""

import pytest

from gobang.controller.coach.finish import stops_early
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.engine.coach.finish import shipped_finish
from gobang.model.record import Line
from gobang.persistence.classics import shipped_classics
from tests.helpers import WHITE, names, needs_corpus, table


def test_enter_steps_through_the_first_classic_and_stops(user):
    user.press("3", "Enter")
    for ply in range(22):
        assert len(user.now.scene().stones) == ply
        user.press("Enter")
    assert (user.now.name(WHITE), len(user.now.scene().five)) == ("Sun Qian", 5)
    assert user.press("Enter", "Enter").now.message_text() == "Black won. The record ends here."


def test_the_shelves(user):
    shelves = user.do("classics").now
    for item in shelves.shown:
        line = Line(item.record)
        assert len(line.moves) <= 40
        assert line.outcome_on_board(len(line.moves)).line
    sizes = {}
    for shelf in shelves.tabs():
        shelves.show(shelf)
        sizes[shelf] = len(shelves.shown)
    assert sizes == {
        "start": 5,
        "world": 17,
        "meijin": 29,
        "china": 13,
        "computer": 5,
        "gomocup": 17,
        "own": 0,
        "all": 81,
    }


def test_resigned_is_said_only_where_the_source_does(user):
    banners = []
    user.do("classics").now.show("all")
    for index in range(81):
        user.now.select(index)
        banners.append(user.do("choose", "last").now.message_text())
        user.do("back")
    assert [text for text in banners if "resigned" in text] == ["Black resigned. White won. The record ends here."]


@needs_corpus
def test_the_classics_are_the_reference_games():
    shipped = {names(Line(classic.record).moves): classic.record for classic in shipped_classics()}
    for row in [*table("classics.tsv"), *table("more_classics.tsv")]:
        record = shipped.pop(row["moves"])
        winner = Line(record).outcome().winner
        facts = (*record.info[:2], record.info.event, record.info.date, record.rule.value, str(record.preset))
        assert facts == tuple(row[column] for column in ("black", "white", "event", "year", "rule", "preset"))
        assert (winner.value if winner else "draw") == row["result"]
        assert row["source"] in record.info.source
    assert not shipped


def test_every_decisive_game_that_stops_early_has_its_finish():
    early = []
    for classic in shipped_classics():
        cursor = RecordCursor(OpenRecord(classic.record))
        cursor.go_to(1000)
        early += [cursor.line] if stops_early(cursor) else []
    assert (len(early), all(map(shipped_finish, early))) == (49, True)


@pytest.mark.parametrize(
    ("query", "count"), [("NAKAMURA", 18), ("中村", 18), ("gomocup renju", 5), ("溪月", 8), ("nobody", 0), ("won", 0)]
)
def test_a_search_looks_on_every_shelf(user, query, count):
    user.do("classics").now.search(query)
    assert len(user.rows()) == count


def test_the_ending_is_hidden_until_it_is_reached(user):
    def shown():
        scene, facts = user.now.preview()
        return user.rows()[0][-1], len(scene.stones), "iwzq" in facts

    user.do("classics")
    assert shown() == ("", 3, False)
    assert len(user.do("choose", *["next"] * 7, "previous").now.turns) == 7
    user.do("next", "back")
    assert shown() == ("33% seen", 7, False)
    user.do("choose", "last", "first", "back", "details")
    assert shown() == ("Black won", 21, True)
    assert len(user.do("choose").now.turns) == 21


def test_the_ending_can_be_asked_for(user):
    assert user.do("classics", "spoilers").rows()[0][-1] == "Black won"
    assert len(user.do("choose").now.turns) == 21
    assert len(user.do("spoilers").now.turns) == 0


def test_the_game_and_the_place_are_remembered(launch):
    user = launch().do("classics")
    user.now.search("sakamoto")
    user.do("choose", "next", "next").app.close()
    user = launch().do("classics")
    assert (user.now.tab, user.do("choose").now.ply, user.moves) == ("meijin", 2, "h8 i9")


def test_damaged_bookmarks_are_set_aside_and_the_sound_ones_kept(launch, folder):
    launch().do("classics", "choose", "next").app.close()
    path = folder / "bookmarks.json"
    path.write_text(path.read_text().replace('"games": {', '"games": {"x": [-1, 3],'))
    user = launch().do("classics", "choose")
    assert (user.now.ply, "set aside" in user.app.notice()) == (1, True)
