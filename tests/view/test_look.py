"""Size, motion, the headline, and what appears only with the keyboard."""

import shutil

import pytest

from gobang.art.scene import Layout, Scene
from gobang.controller.help import manual
from gobang.model.board import Point, all_points
from gobang.view.panels.fields import TypedMovePanel
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.headline import TAG, free_band
from tests.helpers import BLACK, BLACK_WINS, ROOT, declared, points


def until(hands, condition):
    hands.user.until(lambda: hands.settle() and condition())


def timers(hands):
    return hands.root.tk.splitlist(hands.root.tk.call("after", "info"))


def test_the_cursor_and_the_field_come_with_the_keyboard_and_go_with_the_mouse(hands):
    def shown():
        cursors = [drawing for drawing in hands.screen.board._drawn.values() if drawing.look.pointer]
        return bool(cursors), bool(hands.panel(TypedMovePanel).winfo_ismapped())

    hands.push("Two players")
    assert shown() == (False, False)
    hands.key("Left")
    assert shown() == (True, True)
    hands.click("a1")
    assert shown() == (False, False)


def test_text_grows_with_the_window_and_the_panel_stays_beside_the_board(hands, user):
    hands.do("new").key("t", "h", "Key-8")
    small = hands.window.style.font()[1]
    hands.root.geometry("1920x1020")
    until(hands, lambda: hands.window.style.font()[1] != small)
    board, large = hands.screen.board, hands.window.style.font()[1]
    gap = hands.screen.panels[0].winfo_rootx() - board.winfo_rootx() - board.pixel(Point(14, 0))[0]
    assert gap < 3 * board.layout.cell and hands.key("Return").user.moves == "h8"
    assert -hands.do("large_text").window.style.font()[1] > -large > 1.3 * -small


def test_motion_ends_with_everything_in_its_place_and_no_timer(hands, user):
    user.app.change_settings(effects=False, black_name="Li")
    board = hands.do("new").click(BLACK_WINS).screen.board
    assert "polygon" in map(board.type, board.find_all())
    until(hands, lambda: not timers(hands))
    assert "polygon" not in map(board.type, board.find_all())
    assert all(tuple(board.coords(drawn.items[0])) == board.pixel(point) for point, drawn in board._drawn.items())
    assert board.coords(board.find_withtag("five")[0]) == [at for end in points("h8 l8") for at in board.pixel(end)]


def test_motion_can_be_turned_off(hands):
    board = hands.do("motion", "new").click(BLACK_WINS).screen.board
    assert "polygon" not in map(board.type, board.find_all())
    assert tuple(board.coords(board._drawn[Point.parse("l8")].items[0])) == board.pixel(Point.parse("l8"))


@pytest.mark.parametrize("size", [9, 15, 20])
def test_a_headline_always_finds_room_clear_of_the_five(size):
    layout = Layout.fit(size, 440, coordinates=True)
    height = round(layout.side * 0.17)
    for start in all_points(size):
        for dx, dy in ((1, 0), (0, 1)):
            five = [Point(start.x + dx * step, start.y + dy * step) for step in range(5)]
            if five[-1].is_on(size):
                top = free_band(Scene(size, dict.fromkeys(five, BLACK), five=five), layout, height)
                rows = [layout.pixel(point)[1] for point in five]
                assert all(y + layout.cell // 2 <= top or top + height <= y - layout.cell // 2 for y in rows)


def test_a_click_on_a_headline_takes_it_away_and_places_nothing(hands, user):
    board = hands.do("new").click("h8").do("regret").screen.board
    left, top, right, bottom = board.bbox(TAG)
    hands.mouse(board, ((left + right) // 2, (top + bottom) // 2))
    assert (board.find_withtag(TAG), user.moves, bool(user.now.question())) == ((), "h8", True)


def test_the_wheel_steps_through_a_record(hands, user):
    board = hands.do("classics", "choose").screen.board
    for event in ("<Button-5>", "<Button-5>", "<Button-4>"):
        board.event_generate(event)
    for _ in range(8):
        board.event_generate("<MouseWheel>", delta=-30)
    assert user.now.ply == 3


@pytest.mark.parametrize(("clock", "stones"), [("", 2), ("600+5", 0)])
def test_the_menu_shows_the_unfinished_game_unless_its_clocks_are_stopped(hands, user, clock, stones):
    user.start(clock=clock).click("h8 i9")
    hands.do("main_menu")
    until(hands, lambda: any(isinstance(each, BoardCanvas) and each.layout for each in hands.widgets()))
    board = next(each for each in hands.widgets() if isinstance(each, BoardCanvas))
    assert len(board._drawn) == stones
    assert hands.mouse(board, board.pixel(Point(7, 12))).user.moves == "h8 i9"


def test_the_leaderboard_shows_its_empty_places_and_a_double_click_replays(hands, user):
    places = hands.do("new").click(BLACK_WINS).do("no", "leaderboard").screen.places
    assert [(place.content.text, place.content.right_text) for place in places] == [("Black", "5 stones")] + [
        ("Nobody yet", "")
    ] * 4
    assert hands.mouse(places[0], (9, 9)).mouse(places[0], (9, 9), after=100).user.now.screen == "replay"


def test_each_saved_game_has_its_miniature(hands):
    table = hands.do("new").click("h8").do("new").click("a1 b2").do("load").screen.table
    pictures = [hands.root.tk.call(table.item(row, "image")[0], "data") for row in table.get_children()]
    assert len(set(map(str, pictures))) == 2


@pytest.mark.parametrize(("way", "heading"), [("", "Gobang"), ("new", "During a game"), ("load", "Saving")])
def test_f1_opens_at_the_part_for_the_screen_and_the_contents_lead_on(hands, way, heading):
    text = hands.do(*way.split()).key("F1").screen.text
    assert text.get("@0,0", "@0,0 lineend").startswith(heading)
    assert hands.push("Two PCs").screen.text.get("@0,0", "@0,0 lineend") == "Two PCs"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_manual_has_every_topic(language):
    topics = declared("help_topic")
    blocks = manual.parse((ROOT / "assets" / "help" / f"manual.{language}.md").read_text(encoding="utf-8"))
    assert {block.topic for block in blocks if isinstance(block, manual.Text)} >= topics | {"saving"}


def test_a_track_is_played_from_the_list_and_the_slider_sets_the_volume(hands, user, tmp_path):
    for name in "abc":
        shutil.copy(ROOT / "assets" / "sounds" / "still-water.ogg", tmp_path / f"{name}.ogg")
    user.app.change_settings(tracks=str(tmp_path))
    screen = hands.do("player").screen
    until(hands, screen.table.get_children)
    x, y, _, _ = screen.table.bbox(2)
    hands.mouse(screen.table, (x + 5, y + 5)).mouse(screen.slider, (screen.slider.winfo_width() // 2, 5))
    until(hands, lambda: user.app.sound.track)
    assert (user.app.sound.track.stem, user.app.settings.music, user.app.settings.volume) == ("c", True, 50)


def test_a_stone_that_awaits_confirming_survives_a_double_click_and_a_near_miss(hands, user):
    board = hands.do("confirm", "new").screen.board
    spot = board.pixel(Point.parse("h8"))
    assert hands.mouse(board, spot).mouse(board, spot, after=150).user.moves == ""
    assert hands.click("i8").user.moves == ""
    assert [str(point) for point, drawn in board._drawn.items() if drawn.look.awaiting] == ["i8"]
    assert hands.push("Place it here").click("a1").key("Return").click("b2 b2").user.moves == "i8 a1 b2"


def test_larger_text_is_half_as_large_again_on_a_screen_of_1024_by_768(open_window):
    hands = open_window(1004, 658)
    usual = hands.window.style.font()[1]
    assert hands.push("Larger text").window.style.font()[1] / usual == pytest.approx(1.5, abs=0.03)
