"""Double clicks, and text from an input method."""

import ctypes
import sys
import tkinter as tk

import pytest

from gobang.art.theme import THEMES, contrast
from gobang.view import system
from gobang.view.input_filter import POPUP_CLOSED
from tests.helpers import BLACK, BLACK_WINS, points

WM_UNICHAR = 0x109


def double_click(hands, widget, spot=None, times=2):
    """Each further click goes to whatever has come under the pointer."""
    x, y = spot or (widget.winfo_width() // 2, widget.winfo_height() // 2)
    x_root, y_root = widget.winfo_rootx() + x, widget.winfo_rooty() + y
    hands.mouse(widget, (x, y))
    for _ in range(times - 1):
        under = hands.root.winfo_containing(x_root, y_root)
        hands.mouse(under, (x_root - under.winfo_rootx(), y_root - under.winfo_rooty()), after=200)
    return hands


def state(user):
    now = user.now
    question = now.question()
    marks = now.live.state.aids if now.screen == "play" else None
    stones = dict(now.scene().stones) if hasattr(now, "scene") else None
    return now.screen, question and question.text, stones, marks, getattr(now, "choices", None), user.app.settings


@pytest.mark.parametrize("times", [2, 4])
@pytest.mark.parametrize(
    ("way", "button", "command"),
    [
        ("classics", "Back", "back"),
        ("new", "Main menu", "main_menu"),
        ("", "Play the computer", "computer"),
        ("", "Classic games", "classics"),
        ("won no", "Play again", "again"),
        ("new h8", "Resign", "resign"),
        ("new h8 regret", "Allow", "yes"),
        ("puzzles follow_path next_task", "Skip", "next_task"),
        ("puzzles follow_path", "My turn", "go_on"),
    ],
)
def test_a_double_click_does_what_one_click_does(open_window, user, launch, tmp_path, way, button, command, times):
    other = launch(tmp_path / "other")
    for each in (user, other):
        for step in way.split():
            each.do("new").click(BLACK_WINS) if step == "won" else each.click(step) if step == "h8" else each.do(step)
    hands = open_window(760, 480)
    if button == "Resign":
        hands.push("More")
    double_click(hands, hands.button(button), times=times)
    assert user.app.running and state(user) == state(other.do(command))


def test_a_double_click_on_a_crossing_is_one_stone_and_no_complaint(hands, user):
    board = hands.do("new").screen.board
    double_click(hands, board, board.pixel(*points("h8")))
    assert (user.moves, user.now.message_text()) == ("h8", "")


def test_a_double_click_is_one_guess(hands, user):
    board = hands.do("classics", "choose", "drill", "yes").screen.board
    assert double_click(hands, board, board.pixel(*points("a1"))).user.now.status() == "0 of 1 right"


def test_quick_clicks_on_a_button_that_stays_the_same_all_count(hands, user):
    assert double_click(hands.do("classics", "choose", "next"), hands.button("Next"), times=4).user.now.ply == 5
    assert double_click(hands.do("network"), hands.button("Freestyle")).user.now.terms.rule.value == "renju"


def test_a_double_click_closes_one_message(hands, user):
    for text in "abc":
        hands.window.act(lambda text=text: user.app.notify(text))
    assert double_click(hands.settle(), hands.button("OK")).user.app.notices == ["b", "c"]


def test_a_double_click_in_a_menu_does_not_land_on_the_board(hands, user, monkeypatch):
    board = hands.do("new").screen.board
    x, y = board.pixel(*points("c13"))
    monkeypatch.setattr(hands.root, "winfo_pointerxy", lambda: (board.winfo_rootx() + x, board.winfo_rooty() + y))
    monkeypatch.setattr("gobang.view.input_filter.time.monotonic", user.clock)
    hands.root.event_generate(POPUP_CLOSED)
    assert (hands.click("c13").user.moves, hands.click("c13").user.moves) == ("", "c13")


@pytest.mark.parametrize("key", ["Control-Return", "Control-KP_Enter"])
def test_ctrl_enter_says_yes_to_what_cannot_be_undone(hands, user, key):
    assert hands.do("new").click("h8").key("Control-g", key).user.now.status() == "White resigned. Black won."
    assert hands.do("load").key("Delete", key).user.rows() == []


def type_as_windows_does(hands, text):
    """Tk for Windows names a character from an input method after the key that has its code."""
    keysyms = {".": "Delete", "-": "Insert", "y": "F10", "p": "F1", "s": "F4", "(": "Down", "$": "Home"}
    for char in text:
        event = tk.Event()
        event.widget, event.keysym, event.char, event.state = hands.window.focus(), keysyms[char], char, 0
        assert hands.window.input_filter._key(event) == "break"
    return hands.settle()


def test_text_from_an_input_method_reaches_every_kind_of_field(hands, user):
    assert type_as_windows_does(hands.do("options"), "y.p-s($").key("Return").user.now.name(BLACK) == "y.p-s($"
    assert type_as_windows_does(hands.do("classics"), "sy.").user.now.query == "sy."
    assert type_as_windows_does(hands.do("main_menu", "study", "comment"), "y.p").user.now.comment() == "y.p"
    user.now.editing.editor.discard()


def test_on_the_board_a_letter_from_an_input_method_is_that_letter(hands, user):
    assert type_as_windows_does(hands.do("new"), "sp.").key("space").user.moves == "h7"


def test_a_double_click_deletes_one_move(hands, user):
    assert double_click(hands.do("study").click("h8 i9 j10"), hands.button("Delete")).user.moves == "h8 i9"
    user.now.editing.editor.discard()


def drag(hands, widget, start, end):
    widget.event_generate("<ButtonPress-1>", x=start[0], y=start[1], time=10**6)
    widget.event_generate("<Motion>", x=end[0], y=end[1], state=0x100)
    widget.event_generate("<ButtonRelease-1>", x=end[0], y=end[1])
    return hands.settle()


def test_a_finger_scrolls_a_list_by_as_much_as_it_moves(hands, user):
    hands.do("classics", "previous_table")
    table = hands.screen.table
    touched = table.identify_row(400)
    drag(hands, table, (50, 400), (52, 400 - 8 * 32))
    assert abs(int(table.identify_row(400 - 8 * 32)) - int(touched)) <= 1


def test_a_finger_scrolls_the_music_and_plays_no_track(hands, user, tmp_path):
    for number in range(12):
        (tmp_path / f"{number}.ogg").touch()
    user.app.change_settings(tracks=str(tmp_path))
    user.do("player").until(lambda: user.now.tracks())
    hands.window.refresh()
    table = hands.settle().screen.table
    drag(hands, table, (50, 150), (52, 20))
    assert table.yview()[0] > 0 and not user.app.settings.music


def test_a_finger_scrolls_the_help_and_a_drag_sideways_selects_text(hands):
    text = hands.do("help").screen.text
    drag(hands, text, (200, 400), (204, 100))
    top = text.index("@0,0")
    assert top != "1.0" and not text.tag_ranges("sel")
    assert drag(hands, text, (200, 200), (400, 203)).screen.text.index("@0,0") == top and text.tag_ranges("sel")


def test_a_finger_scrolls_the_moves_and_chooses_none(hands, user):
    hands.do("classics", "spoilers", "previous_table", "choose", "last")
    ply, top = user.now.ply, hands.moves.yview()[0]
    drag(hands, hands.moves, (40, 10), (40, 90))
    assert hands.moves.yview()[0] < top and user.now.ply == ply


@pytest.mark.parametrize("colours", [("#000000", "#00ff00"), ("#ffffff", "#000000")])
def test_the_systems_high_contrast_is_followed_unless_a_theme_was_chosen(hands, monkeypatch, colours):
    monkeypatch.setattr(system, "high_contrast_colours", lambda: colours)
    theme = hands.do("new").window.style.theme
    assert (theme.table, theme.text) == colours
    assert min(contrast(ink, theme.control) for ink in (theme.text, theme.quiet, theme.accent)) >= 7
    assert hands.do("paper").window.style.theme == THEMES["paper"]


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' own messages")
@pytest.mark.parametrize("way", ["options", "study comment"])
def test_every_character_from_an_input_method_arrives(hands, user, way):
    """Tk takes WM_UNICHAR as it takes the result of an input method."""
    text, field = "".join(map(chr, range(32, 127))), hands.do(*way.split()).window.focus()
    for char in text:
        ctypes.windll.user32.PostMessageW(field.winfo_id(), WM_UNICHAR, ord(char), 0)
        hands.settle()
    assert (field.get("1.0", "end-1c") if isinstance(field, tk.Text) else field.get()) == text
    if user.now.unsaved:
        user.now.editing.editor.discard()
