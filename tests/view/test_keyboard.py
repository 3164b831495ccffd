"""Everything by keyboard alone."""

import _tkinter
import gc
import tkinter as tk

import pytest

from gobang.model.match_state import Aid
from gobang.network.addresses import Address
from gobang.network.discovery import Peer
from gobang.view import focus, system
from gobang.view.panels.fields import ChatPanel
from gobang.view.widgets.button import Button
from gobang.view.window import Window
from tests.helpers import BLACK_WINS


def focused(hands):
    widget = hands.window.focus()
    return widget.content.text if isinstance(widget, Button) else widget


@pytest.mark.parametrize("keys", ["Left", "Tab", "Shift-Tab", "Down Left Left"])
def test_what_cannot_be_undone_needs_its_answer_chosen(hands, user, keys):
    hands.do("new").click("h8").key("Control-g")
    assert (focused(hands), hands.button("Play on").content.kind) == ("Play on", "accent")
    assert hands.key("Return", "Up", "Return").user.moves == "h8 h9"
    hands.do("load").key("Delete", "Return")
    assert (len(user.rows()), user.now.question(), focused(hands)) == (1, None, hands.screen.table)
    assert hands.key("Delete", *keys.split(), "Return").user.rows() == []


def test_a_regret_is_allowed_by_enter_and_refused_by_the_other_answer(hands, user):
    assert hands.do("new").click("h8 h9").key("Control-z", "Right", "Return").user.moves == "h8 h9"
    assert hands.key("Control-z", "Return").user.moves == "h8"


def test_a_point_in_column_j_can_be_typed_on_the_board_and_j_places_after_aiming(hands, user):
    assert hands.do("new").key("j", "Key-1", "Key-0", "Return").user.moves == "j10"
    assert hands.key("Escape", "Left", "j").user.moves == "j10 g8"


def test_a_point_typed_on_the_board_is_played_and_the_field_lets_the_game_keys_through(hands, user):
    user.start(clock="600+5")
    hands.window.refresh()
    hands.settle().key("h", "Key-1", "Key-0", "Return", "a", "Key-1", "Return", "Control-z", "Return")
    assert (hands.key("Key-8", "e", "Return").user.moves, user.now.live.state.aids) == ("h10 e8", {Aid.REGRET})
    assert hands.key("F3").user.now.status() == "Paused"
    assert hands.key("Escape", "Return").user.moves == "h10 e8"


@pytest.mark.parametrize(
    "way",
    [
        "",
        "computer",
        "new",
        "classics",
        "classics choose",
        "classics choose study",
        "puzzles",
        "puzzles follow_path",
        "leaderboard",
        "study edit_details",
        "study find_position",
        "players",
        "players new_player",
        "new black_player",
        "network",
        "player",
        "help",
    ],
)
@pytest.mark.parametrize("key", ["Tab", "<PrevWindow>"])
def test_tab_visits_every_control_and_comes_back(hands, way, key):
    start = hands.do(*way.split()).window.focus()
    seen = {hands.key(key).window.focus() for _ in range(45)}
    assert seen >= {start, *focus.controls(hands.screen)}
    assert not any(map(focus.is_lost, seen))
    assert all(widget.get("1.0", "end").strip("\n") != "\t" for widget in seen if isinstance(widget, tk.Text))


def test_the_arrows_reach_every_choice_of_the_form(hands, user):
    hands.do("options", "tournament").key(
        "Down", *"mei", "Down", "Right", "Right", "space", *["Down"] * 3, "Right", "Right", "space"
    )
    assert focused(hands).startswith("Swap2") and hands.window.focus().content.chosen
    hands.key("Down", "Right", "Return")
    assert (user.now.live.state.info.white, user.now.live.game.rule.value, user.now.live.state.opening.name) == (
        "mei",
        "renju",
        "swap2",
    )


def test_the_focus_returns_to_the_board(hands, user):
    hands.do("new").click("h8 h9").key("Tab", "Tab")
    assert focused(hands) == "Take back"
    assert hands.key("Escape").window.focus() is hands.screen
    hands.key("Tab").click(BLACK_WINS[6:]).key("Escape")
    assert hands.window.focus() is hands.screen


def test_enter_plays_the_next_move_after_a_tab_and_a_click(hands, user):
    hands.do("classics", "choose", "next").key("Tab").push("Next")
    assert hands.key("Return").user.now.ply == 3


def test_swap2_says_who_took_which_colour(hands, user):
    user.start(opening="swap2").click("h8 i9 c3")
    hands.window.refresh()
    assert (user.now.status(), hands.settle().button("Take Black").content.text[0]) == (
        "Player 2 · Choose a colour",
        "1",
    )
    assert hands.key("Key-1").user.now.message_text() == "The colours are chosen. Black: Player 2. White: Player 1."


@pytest.fixture
def caller(hands, user, launch, tmp_path):
    """Another PC, which has just made the first move of a game with the window."""
    caller = launch(tmp_path / "caller").do("network")
    caller.now.address = hands.do("network").user.now.own_addresses()[0]
    caller.do("call").until(lambda: hands.settle().user.now.question())
    user.clock.now += 1
    hands.key("Return")
    caller.until(lambda: caller.now.screen == "play").click("a1")
    return caller.until(lambda: hands.settle().user.moves == caller.moves == "a1")


def test_an_offer_from_the_other_pc_leaves_the_keys_to_the_board(hands, user, caller):
    caller.do("draw").until(lambda: hands.settle().user.now.question())
    user.clock.now += 1
    assert (hands.key("Left", "Return").user.moves, user.now.live.game.outcome) == ("a1 g8", None)
    caller.until(lambda: caller.moves == "a1 g8").do("draw").until(lambda: hands.settle().user.now.question())
    user.clock.now += 1
    assert hands.key("Tab", "Return").user.now.status() == "A draw by agreement."


def test_esc_asks_before_it_leaves_the_other_pc_waiting(hands, user, caller):
    assert hands.key("Escape", "Escape").user.now.screen == "play"
    hands.panel(ChatPanel).field.insert(0, "bye")
    hands.push("Send")
    assert caller.until(caller.chat).chat() == ["Opponent: bye"]
    assert hands.key("Escape", "Return").user.now.screen == "welcome"


def test_space_on_exit_ends_the_program_without_an_error(display, user):
    window, errors = Window(system.create_root(), user.app, 1.0), []
    window.root.tk.createcommand("bgerror", errors.append)
    window.root.update()
    window.screen.entries["exit"].focus_force()
    window.root.update()
    window.focus().event_generate("<space>")
    while window.root.tk.dooneevent(_tkinter.DONT_WAIT):
        pass
    del window
    gc.collect()  # Tk objects must not be freed by the next test's threads.
    assert (user.app.running, errors) == (False, [])


def test_keys_typed_before_a_screen_is_painted_are_not_lost(hands, user):
    for key in ("Control-k", "Down", "Down", "Return", "Control-t", "L", "i", "Return", "space", "Control-g", "Left"):
        hands.window.focus().event_generate(f"<{key}>")
        if key == "Down":
            hands.root.update()
            row = user.now.index
    assert (row, user.now.live.state.info.black, user.moves, focused(hands)) == (2, "Li", "h8", "Resign")


def test_an_offer_that_waited_behind_a_question_does_not_inherit_its_focus(hands, user, caller):
    hands.key("Control-g")
    caller.do("draw").until(lambda: hands.settle().user.now.live.match.offer)
    hands.key("Escape")
    assert "offers a draw" in user.now.question().text and hands.window.focus() is hands.screen


def test_tab_in_help_keeps_the_place(hands):
    text = hands.do("puzzles", "help").screen.text
    top = text.index("@0,0")
    assert hands.key("Tab").screen.text.index("@0,0") == top != "1.0"


def test_tab_reaches_the_games_before_exit(hands):
    hands.do("new").click("h8").do("main_menu")
    assert (focused(hands), focused(hands.key("Tab"))) == ("Continue", "Two players")


def test_down_ends_on_start_and_not_on_back(hands):
    assert focused(hands.do("options").key(*["Down"] * 8)) == "Start"


@pytest.mark.parametrize("command", ["network", "load"])
def test_an_empty_table_shows_that_it_has_the_keyboard(hands, command):
    box = hands.do(command).screen.table.master
    rings = {}
    for _ in range(15):
        is_there = hands.key("Tab").window.focus() is hands.screen.table
        rings.setdefault(is_there, set()).add(box._plate._colours[1])
    assert rings == {True: {hands.window.style.theme.text}, False: {""}}


@pytest.mark.parametrize(("typed", "address"), [("", "127.0.0.2"), ("pc", "pc")])
def test_tab_chooses_the_only_player_unless_an_address_was_typed(hands, user, typed, address):
    hands.do("network").user.now.handshake.peers = [Peer("Li", Address("127.0.0.2"), "")]
    hands.window.refresh()
    hands.settle().key(*typed, *["<PrevWindow>"] * 7)
    assert (hands.window.focus(), user.now.address) == (hands.screen.table, address)
