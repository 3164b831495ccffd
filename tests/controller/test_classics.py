"""The shelves of classics: what is on them, what they hide, and what they remember."""

import pytest

from gobang.controller.coach.finish import stops_early
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.story.captions import facts_of
from gobang.engine.coach.finish import shipped_finish
from gobang.model.board import Colour
from gobang.model.record import Line
from gobang.persistence.classics import shipped_classics
from tests.helpers import WHITE, names, needs_corpus, table


def test_enter_steps_through_the_first_classic_and_waits_at_its_card(user):
    user.press("3", "Enter")
    for ply in range(22):
        assert len(user.now.scene().stones) == ply
        user.press("Enter")
    assert (user.now.name(WHITE), len(user.now.scene().five)) == ("Sun Qian", 5)
    assert user.press("Enter", "Enter").now.caption()[:2] == ("Black won", "Black's winning attack began with move 9.")


def test_enter_alone_takes_every_classic_to_its_five_or_to_a_verdict_and_on_to_the_next(user):
    user.do("classics").now.show("all")
    games = list(user.now.shown)
    user.do("choose")
    for classic in games:
        replay = user.now
        assert replay.cursor.record.info == classic.record.info
        user.do("last")
        while not replay.shows_end_card:
            user.press("Enter").wait()
        winner = Line(classic.record).outcome().winner
        scene = replay.scene()
        assert {scene.stones[point] for point in scene.five} == ({winner} if winner else set())
        assert len(scene.imagined) == replay.ply - len(Line(classic.record).moves)
        assert winner or "The computer thinks" in replay.message_text()
        assert Line(replay.cursor.record).moves == Line(classic.record).moves
        user.clock.now += 1
        user.press("Enter")
    assert all(row[0].startswith("✓") for row in user.do("back").rows())


def test_the_lit_card_is_that_of_the_move_which_the_caption_tells(user):
    replay = user.do("classics", "choose", "next").now
    assert (replay.caption().title, [replay.player_card(each).is_lit for each in Colour]) == (
        "1. Black h8",
        [True, False],
    )


def test_the_card_leads_to_a_puzzle_and_to_the_deciding_moment_and_back(user):
    replay = user.do("classics", "choose", "last").now
    assert user.do("game_puzzle").wait().now.title() == "Black wins in 3"
    game = user.do("back", "play_the_moment").now.live.game
    assert (len(game.stones), game.turn, user.do("back").now) == (8, Colour.BLACK, replay)


def test_the_first_games_are_between_people_and_show_what_their_titles_say(user):
    def winners_moves(classic):
        line = Line(classic.record)
        plies = [ply for ply, move in enumerate(line.moves, 1) if move.colour is line.outcome().winner]
        return [facts_of(line, ply) for ply in plies]

    def shapes(moves):
        return " ".join(facts.made.shape.name if facts.made else "-" for facts in moves)

    shelf = user.do("classics").now.shown
    assert {classic.collection for classic in shelf} <= {"world", "meijin", "china"}
    four_three, block, fours, threes, trap = map(winners_moves, shelf)
    assert shapes(four_three).endswith("FOUR_THREE OPEN_FOUR FIVE")
    assert any(facts.blocked and facts.blocked.fives for facts in block[-3:]) and shapes(block).endswith("OPEN_THREE")
    assert shapes(fours).endswith("FOUR FOUR FOUR FOUR_THREE")
    assert shapes(threes).endswith("OPEN_THREE OPEN_THREE OPEN_THREE")
    assert trap[-1].trap


def test_the_shelves(user):
    shelves = user.do("classics").now
    assert max(len(Line(item.record).moves) for item in shelves.shown) <= 40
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
    assert [text for text in banners if "resigned" in text] == ["Black resigned. White won. Press Enter to see why."]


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


def test_enter_leads_on_from_the_last_game_that_a_search_found(user):
    user.do("classics").now.search("nakamura reims")
    watched = user.do("choose", "last", "next").wait().now
    user.clock.now += 1
    assert user.press("Enter").now is not watched and user.now.ply == 0
