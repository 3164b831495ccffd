import re
import sys
import time
import tkinter
import tkinter as tk
import webbrowser
from functools import partial
from tkinter import filedialog
from types import SimpleNamespace

import pytest

from gobang.controller.learn.lessons import LESSONS
from gobang.controller.play.new_game import GameOptions
from gobang.model.seats import PERSON
from gobang.view import system
from gobang.view.dialogs import TkDesktop
from gobang.view.keys import key_name
from gobang.view.panels.comment import CommentEditor
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.panels.story import StoryPanel
from gobang.view.panels.tree import TreePanel
from gobang.view.placement import Placement
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import Button
from gobang.view.widgets.linked_text import LinkedText
from gobang.view.window import Window
from tests.disk import Disk
from tests.helpers import BLACK, BLACK_WINS, drawn_board, points, take_lesson


def test_a_pass_has_its_cell_in_the_move_list_and_later_moves_keep_their_column(hands, user):
    hands.window.act(lambda: user.do("study"))
    hands.settle().click("h8").push("Pass").click("i8")
    rows = [row.split() for row in hands.moves.get("1.0", "end").splitlines()]
    assert rows == [["1", "H8", "2", "Pass"], ["3", "I8"]]


def test_a_game_by_mouse_alone(hands, user):
    hands.push("Two players").click("h8 a1").push("Take back").push("Allow").click(BLACK_WINS[3:]).push("Skip")
    assert hands.screen.card.text.text == "First place on the leaderboard!"
    assert user.now.headline().title == "Black won!"
    assert hands.moves.get("1.0", "end").split()[1::2] == BLACK_WINS.upper().split()
    assert hands.push("Play again").user.moves == ""


def test_a_game_by_keyboard_with_caps_lock_and_the_keypad(hands, user):
    hands.key("Key-1", "space").key("D", "J", "W", state=2).key("KP_Enter", "r", "Return")
    assert user.moves == "h8 i8"
    assert hands.key("Escape", "Return").user.moves == "h8 i8"


def test_the_margin_and_a_drag_place_nothing(hands, user):
    board = hands.do("new").screen.board
    (x, y), other = map(board.pixel, points("a15 b15"))
    hands.mouse(board, (x - board.layout.cell, y)).mouse(board, (x, y), up=other)
    board.event_generate("<ButtonRelease-1>", x=x, y=y)
    assert hands.settle().user.moves == ""


def test_a_double_click_on_continue_does_not_land_on_the_board(hands, user):
    button = hands.do("new").click("h8").do("main_menu").button("Continue")
    x, y = button.winfo_rootx() + 4, button.winfo_rooty() + 4
    board = hands.push("Continue").screen.board
    spot = (x - board.winfo_rootx(), y - board.winfo_rooty())
    assert hands.mouse(board, spot, after=150).user.moves == "h8"
    assert hands.mouse(board, spot).user.moves == f"h8 {board.point_at(*spot)}"


def test_only_what_changed_is_redrawn(hands):
    board = hands.do("new").click("h8 i9 j10").screen.board
    before = set(board.find_all())
    after = set(hands.click("a1").screen.board.find_all())
    assert (len(before - after), len(after - before)) == (2, 3)
    board.event_generate("<Leave>")
    assert len(hands.do("regret", "yes").screen.board.find_all()) == len(before)


def test_enter_plays_the_next_move_whatever_was_clicked_last(hands, user):
    screen = hands.do("classics", "spoilers").key("Return", "Return").screen
    back = hands.panel(StepsPanel).previous
    assert user.now.ply == 1
    x, y, _, _ = hands.moves.bbox(hands.moves.span(6)[0] + "+1c")
    assert hands.mouse(hands.moves, (x, y)).key("Return").user.now.ply == 7
    assert (
        hands.push("Auto")
        .push("Auto")
        .mouse(back, (4, 4))
        .key("Return")
        .mouse(back, (4, 4))
        .key("KP_Enter")
        .user.now.ply
        == 8
    )
    assert (
        hands.mouse(hands.panel(SliderPanel).slider, (1, 3)).mouse(screen.board, (99, 99)).key("Return").user.now.ply
        == 1
    )


def test_typing_in_a_field_fires_no_command(hands, user):
    hands.do("options").key("r", "space", "j", "F1", "F4", "Key-1")
    assert isinstance(user.now, GameOptions)
    assert hands.key("Return").user.now.name(BLACK) == "r j1"


def test_text_from_an_input_method_is_no_function_key():
    assert [key_name("F1", "棋", 0), key_name("??", "ｒ", 0), key_name("??", "\u3000", 0)] == ["", "R", "Space"]


@pytest.mark.parametrize("name", ["😀𠮷", "..\\x {a $b"])
def test_a_name_survives_the_field_and_the_table(hands, name):
    hands.do("new").click(BLACK_WINS).window.focus().insert(0, name)
    assert hands.key("Return").do("leaderboard").screen.places[0].content.text == name
    assert hands.do("load").screen.table.set(0, 0) == f"{name} – White"


def test_typing_in_a_list_searches(hands, user):
    hands.do("classics").key(*"okabe", "Down", "Return")
    assert user.now.record().info.event.startswith("47th All-Japan Meijin league")


def test_the_menus_follow_the_command_table(hands, user):
    bar = hands.do("new").click("h8").root.nametowidget(hands.root["menu"])
    menu = bar.nametowidget(bar.entrycget(0, "menu"))
    menu.tk.call(menu["postcommand"])
    labels = [menu.entrycget(index, "label") for index in range(menu.index("end")) if menu.type(index) == "command"]
    assert "Two players" in labels and "Continue" not in labels
    menu.invoke("Saved games")
    assert len(user.rows()) == 1


def test_file_dialogs_open_over_the_window(hands, monkeypatch):
    parents = []
    for name in ("askopenfilename", "asksaveasfilename"):
        monkeypatch.setattr(filedialog, name, lambda **options: parents.append(options["parent"]))
    desktop = TkDesktop(hands.root, print)
    assert (desktop.choose_file_to_open(), desktop.choose_file_to_save("a", [".sgf"]), parents) == (
        None,
        None,
        [hands.root] * 2,
    )


def test_an_unexpected_error_without_a_console(hands, user, folder, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    hands.root.report_callback_exception = hands.window._unexpected
    hands.do("new").click("h8").root.after(0, lambda: 1 / 0)
    assert hands.settle().click("h9").user.moves == "h8 h9"
    assert "Something went wrong" in str(hands.window.notice_bar.text["text"])
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()


def clipped(hands):
    """Each text that is cut off, or lies outside any of its parents."""
    status = hands.window.status
    if status.text_of(status._item) != status.text:
        yield status.text
    for widget in hands.widgets():
        if isinstance(widget, LinkedText) and widget.winfo_reqheight() > widget.winfo_height():
            yield widget.text
        if not isinstance(widget, (tk.Label, Button)) or ".!text." in str(widget):
            continue
        is_button = isinstance(widget, Button)
        fits = not widget.is_cut if is_button else widget.winfo_reqwidth() <= widget.winfo_width()
        fits = fits and widget.winfo_reqheight() <= widget.winfo_height()
        parent = widget.master
        while parent and fits:
            x, y = widget.winfo_rootx() - parent.winfo_rootx(), widget.winfo_rooty() - parent.winfo_rooty()
            fits = 0 <= x <= parent.winfo_width() - widget.winfo_width()
            fits = fits and 0 <= y <= parent.winfo_height() - widget.winfo_height()
            parent = parent.master
        if not fits:
            yield widget.content.text if is_button else str(widget["text"])


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("screen", "large_text"),
    [
        ((760, 480, 1.0), False),
        ((760, 480, 1.0), True),
        ((1004, 658, 1.0), True),
        ((1520, 960, 2.0), False),
        ((3840, 2100, 2.0), False),
    ],
)
def test_nothing_is_clipped(open_window, user, language, screen, large_text):
    user.app.change_settings(large_text=large_text)
    user.app.set_language(language)
    hands = open_window(*screen)
    steps = "computer back back options tournament start h8 regret no draw no main_menu "
    steps += "load rename no delete no settings player network classics choose drill yes back study edit_details back "
    steps += "diagram back find_comments no tree review cancel analysis study review analysis tree study "
    steps += "analysis more_lines more_lines defences back find_position back back analysis analysis last "
    steps += "puzzles back prizes back follow_path go_on clue next_task clue back back help about new"
    steps += " black_player back players choose edit_player merge back remove no back back new_player new"
    user.add_players("Nana", "李小明", "Bo", "Ann", "Mei")
    for step in [*steps.split(), BLACK_WINS, "no", "review", "back", "leaderboard", "clear"]:
        hands.click(step) if step.startswith("h8") else hands.do(step)
        assert list(clipped(hands)) == [], step
    hands.do("options")
    user.choose(clock="600+5", opening="swap2", white_seat="computer", level=6)
    assert list(clipped(hands.do("numbers"))) == []
    user.now.choose("white_seat", PERSON)
    for step in ("start", "h8 a1 a2", "add_two", "h8 a3 a4", "take_black", "pause"):
        hands.click(step) if step.startswith("h8") else hands.do(step)
        assert list(clipped(hands)) == [], step


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("size", "large_text"), [((760, 480), False), ((760, 480), True), ((1004, 658), True)])
def test_nothing_of_the_clubs_is_clipped(open_window, user, language, size, large_text):
    user.app.change_settings(large_text=large_text)
    user.app.set_language(language)
    hands = open_window(*size)
    games = {
        "chinese": "start openings next_page back h8 h9 h10 0 take_black i9 i8 i10 regret no",
        "taraguchi10": "start h8 take_white h9 take_black i8 take_black g8 offer_ten a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a1",
    }
    for opening, steps in games.items():
        hands.do("options").user.choose(opening=opening, rule="renju", clock="600+5")
        for step in ["numbers", *steps.split()]:
            hands.key("Key-0") if step == "0" else hands.click(step) if step[-1].isdigit() else hands.do(step)
            assert list(clipped(hands)) == [], step


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("size", "large_text"), [((760, 480), False), ((1004, 658), True)])
def test_nothing_of_the_lessons_or_of_a_classic_is_clipped(open_window, user, language, size, large_text):
    user.app.change_settings(large_text=large_text)
    user.app.set_language(language)
    hands = open_window(*size).do("classics", "choose")
    for _ in range(3):
        hands.do("last")
        while not user.now.shows_end_card:
            assert list(clipped(hands.do("next"))) == []
        user.clock.now += 1
        assert list(clipped(hands)) == []
        hands.do("next")
    for lesson in LESSONS:
        hands.do("main_menu").window.act(partial(user.app.go, "explain", lesson))
        assert list(clipped(hands.settle())) == list(clipped(hands.do("take_lesson"))) == [], lesson
    take_lesson(user.do("puzzles", "follow_path"))
    for step in ("next_task", "next_task", "next_task", "back", "next_page"):
        assert list(clipped(hands.do(step))) == [], step


def test_a_click_on_a_term_explains_it(hands, user):
    text = hands.do("classics", "choose", *["next"] * 5).panel(StoryPanel).plate.text
    left, top, _, _ = text.bbox(text.find_withtag("link")[0])
    assert hands.mouse(text, (left + 3, top + 5)).user.now.title() == "The closed three"
    assert hands.key("Return", "Return").user.now.ply == 6


def test_the_tree_is_worked_by_clicks_the_wheel_and_its_own_keys(hands, user):
    variations = "".join(f"(;W[a{row}];B[b{row}])" for row in "abcdefghijklmno")
    hands.window.app.desktop.write_clipboard(f"(;B[hh]{variations})")
    tree = hands.do("paste", "study").panel(TreePanel)
    assert hands.mouse(tree.canvas, tree.centre_of(3, 2)).user.moves == "h8 a13 b13"
    before = tree.centre_of(2, 6)
    tree.canvas.event_generate("<MouseWheel>", delta=-360)
    assert tree.centre_of(2, 6)[1] < before[1]
    assert hands.mouse(tree.canvas, tree.centre_of(2, 6)).user.moves == "h8 a7"
    tree.canvas.focus_set()
    assert hands.settle().key("Left", "Down", "Right").user.moves == "h8 a6"


def test_a_png_picture_has_its_comment_in_any_script(hands):
    widths = [len(hands.window.app.desktop.typeset(text, 20)[0]) for text in ("i", "Where?", "白棋下在哪里")]
    assert widths == sorted(set(widths)) and any(map(any, hands.window.app.desktop.typeset("白", 20)))


def test_a_double_click_on_hint_gives_one_hint(hands, user):
    button = hands.do("puzzles", "daily").button("Hint")
    hands.mouse(button, (4, 4))
    user.until(lambda: user.now.can_place())
    hands.window.refresh()
    assert hands.mouse(button, (4, 4), after=100).user.now.clues_given == 1


def test_three_digit_numbers_fit_their_stones_and_the_list(open_window, user):
    user.do("new", "numbers").click(" ".join(drawn_board(15).split()[:200]))
    hands = open_window(760, 480)
    screen = hands.screen
    texts = [item for item in screen.board.find_all() if screen.board.type(item) == "text"]
    boxes = {screen.board.itemcget(item, "text"): screen.board.bbox(item) for item in texts}
    assert all(boxes[str(number)][2] - boxes[str(number)][0] <= screen.board.layout.stone for number in range(100, 201))
    assert isinstance(hands.moves, tk.Text) and hands.moves.bbox("end-2c")


def test_a_move_can_be_typed_and_letters_there_are_no_commands(hands, user):
    hands.do("new").key("t", "8", "comma", "H", "Return", "r", "Return")
    assert (user.moves, user.now.message_text()) == ("h8", "“r” is not a point. Type a letter and a number, as H8.")
    assert hands.key("a", "Key-1", "KP_Enter", "Escape", "Up", "space").user.moves == "h8 a1 h9"


def test_one_key_cycles_the_backgrounds_and_the_whole_window_follows(hands, user):
    seen = []
    hands.do("new").click("h8")
    for _ in range(5):
        seen.append((hands.screen.board["background"], hands.moves["background"]))
        hands.key("F7")
    assert (len(set(seen)), seen[4], user.moves) == (4, seen[0], "h8")


def test_clicks_hit_the_squares(hands, user):
    assert hands.do("new", "in_squares", "coordinates").click("a1 o15 h8").user.moves == "a1 o15 h8"


@pytest.mark.parametrize(
    ("remembered", "same"), [("900 600 50 60", True), ("900 600 9000 60", False), ("900 600 -4000 0", False)]
)
def test_the_window_returns_to_its_place_if_that_screen_is_still_there(display, user, launch, remembered, same):
    user.app.change_settings(window=remembered)
    window = Window(system.create_root(), user.app, 1.0)
    window.root.update()
    assert 0 <= window.root.winfo_x() < window.root.winfo_screenwidth()
    window.command("exit")
    assert (launch().app.settings.window == remembered) == same


def test_an_enter_that_is_under_way_does_not_accept_a_call_that_just_came(hands, user, launch, tmp_path):
    caller = launch(tmp_path / "caller").do("network")
    caller.now.address = hands.do("network").user.now.own_addresses()[0]
    caller.do("call")
    while not user.now.question():
        caller.app.poll()
        hands.settle()
    assert list(clipped(hands.key("Return"))) == [] and user.now.question()
    user.clock.now += 1
    hands.key("Return", "c", *"hi", "Return")
    assert (caller.until(lambda: caller.now.screen == "play" and caller.chat()).chat(), list(clipped(hands))) == (
        ["Opponent: hi"],
        [],
    )


def test_a_comment_is_typed_in_study_and_follows_the_move(hands, user):
    comment = (
        hands.do("study")
        .click("h8")
        .key("Control-j", *"was", "Return", "s", "Escape", "BackSpace")
        .panel(CommentEditor)
        .text
    )
    assert (user.moves, comment.get("1.0", "end-1c")) == ("", "")
    assert (hands.key("Return").user.now.comment(), comment.get("1.0", "end-1c")) == ("was\ns", "was\ns")
    assert list(clipped(hands.do("exit"))) == []
    user.now.editing.editor.discard()


def test_a_link_in_help_opens_by_keyboard_and_by_mouse(hands, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    text = hands.do("about").key("Return", "Tab", "Return").screen.text
    assert opened == ["https://www.renju.net/rifrules/"]
    x, y, _, _ = text.bbox("link.first+1c")
    assert hands.mouse(text, (x + 1, y + 3)).key("Tab", "Return").user.now.screen == "welcome"
    assert len(opened) == 2


def test_no_line_of_chinese_starts_with_a_closing_mark(hands):
    card = hands.do("language", "new").screen.paragraph(hands.screen, 100)
    sentence = "电脑的续着。这些着法并未实际下出，“h8”也是（第 3 手）。"
    card.show(sentence)
    for length in range(90, 300, 3):
        card.wrap_at(length)
        lines = str(card["text"]).split("\n")
        assert not any(line[0] in "。，”）" or line[-1] in "“（" for line in lines)
        assert "".join(lines).replace(" ", "") == sentence.replace(" ", "") and len(lines) > 1


def test_the_move_list_cannot_be_edited_but_scrolls(open_window, user):
    user.do("new").click(" ".join(drawn_board(15).split()[:100]))
    hands = open_window(760, 480)
    moves = hands.moves
    before, top = moves.get("1.0", "end"), moves.yview()[0]
    hands.root.selection_handle(lambda offset, length: "pasted")
    hands.root.selection_own()
    for event in ("<Button-2>", "<ButtonRelease-2>", "<Button-1>", "<ButtonRelease-1>"):
        moves.event_generate(event, x=20, y=20)
    if sys.platform == "linux":
        moves.event_generate("<Button-4>")
    else:
        moves.event_generate("<MouseWheel>", delta=120)
    assert hands.key("x").moves.get("1.0", "end") == before and moves.yview()[0] < top


def test_the_menus_tick_what_is_chosen(hands):
    def show_menu():
        bar = hands.settle().root.nametowidget(hands.root["menu"])
        menu = bar.nametowidget(bar.entrycget("*Replay*", "menu"))
        menu.tk.call(menu["postcommand"])
        return menu.nametowidget("show")

    hands.do("classics", "choose")
    for expected in ([], ["Captions"], []):
        show_menu().invoke("Captions")
        menu = show_menu()
        ticks = [index for index in range(menu.index("end")) if menu.type(index) == "checkbutton"]
        ticked = [menu.entrycget(i, "label") for i in ticks if int(menu.getvar(str(menu.entrycget(i, "variable"))))]
        assert ticked == expected


def test_the_settings_screen_lights_what_is_chosen_and_leads_back_to_the_game(hands):
    hands.do("new").click("h8").do("settings")
    for choice, expected in (("Move numbers", "Light wood"), ("Dark wood", "Dark wood"), ("Light wood", "Light wood")):
        buttons = [each.content for each in hands.push(choice).widgets() if isinstance(each, Button)]
        lit = {content.text for content in buttons if content.chosen}
        assert lit == {expected, "English", "Move numbers", "Animation", "Stone sounds"}
    assert hands.key("Escape").user.moves == "h8"


def test_the_leaderboard_keeps_delete_under_more(hands):
    hands.do("new").click(BLACK_WINS).do("no", "leaderboard")
    assert not any(isinstance(each, Button) and each.content.text == "Delete" for each in hands.widgets())
    assert hands.push("More").push("Delete").do("yes").user.rows() == []


def test_an_extension_that_windows_added_to_a_typed_one_is_dropped(hands, monkeypatch, tmp_path):
    def chosen(name):
        monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **options: str(tmp_path / name))
        return TkDesktop(hands.root, print).choose_file_to_save("a", [".sgf", ".psq"]).name

    (tmp_path / "old.psq").touch()
    assert list(map(chosen, ["new.psq.sgf", "old.psq.sgf", "no. 1.sgf"])) == ["new.psq", "old.psq.sgf", "no. 1.sgf"]


@pytest.mark.parametrize("command", ["classics", "language"])
def test_a_screen_that_was_left_takes_no_click_and_is_soon_destroyed(hands, user, command):
    screen, button = hands.screen, hands.button("Two players")
    hands.window.command(command)
    now = user.now
    for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>"):
        button.event_generate(event, x=4, y=4)
    assert user.now is now
    user.until(lambda: not hands.settle().root.tk.call("winfo", "exists", screen))
    assert len([child for child in hands.root.winfo_children() if not isinstance(child, tk.Menu)]) == 3


def test_screens_do_not_pile_up_while_a_key_is_held(hands):
    for _ in range(20):
        hands.window.command("new")
        time.sleep(0.015)
        hands.settle()
    assert sum(isinstance(child, Screen) for child in hands.root.winfo_children()) <= 3


def test_windows_is_given_the_manuals_path_and_no_encoded_address(hands, monkeypatch, folder):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr("gobang.view.dialogs.sys", SimpleNamespace(platform="win32"))
    hands.do("browser")
    assert opened == [str(folder / "manual.en.html")]


def test_windows_is_not_asked_to_wait_less_than_a_millisecond(monkeypatch):
    intervals = []
    pretended = SimpleNamespace(platform="win32", setswitchinterval=intervals.append)
    monkeypatch.setattr(system, "sys", pretended)
    system.share_the_interpreter()
    assert intervals == [0.001]


def test_a_stone_can_be_played_while_the_board_has_no_room(hands, user):
    board = hands.do("new").screen.board
    board.grid_forget()
    board.place(width=10, height=10)
    assert hands.settle().do("place").user.moves == "h8"


def test_a_window_from_a_larger_screen_fits_on_this_one(open_window, user, monkeypatch):
    monkeypatch.setattr(tkinter.Misc, "winfo_screenwidth", lambda widget: 1366)
    monkeypatch.setattr(tkinter.Misc, "winfo_screenheight", lambda widget: 768)
    root = open_window().root
    for remembered in ("1200 900 600 150", "1920 1000 -8 0", "900 650 700 400"):
        Placement(root, round, user.app.settings._replace(window=remembered))
        root.update()
        width, height, left, top = map(int, re.split("[x+]", root.geometry()))
        assert 0 <= left <= 1366 - width and 0 <= top <= 768 - 90 - height  # The frame and the taskbar take 90.


def test_the_bar_shows_what_is_unsaved_until_it_is_saved(hands, user, folder, monkeypatch):
    disk, bar = Disk(monkeypatch, folder), hands.window.notice_bar
    hands.do("new").click("h8")
    disk.fail("no space")
    user.app.notify("Other news")
    hands.click("h9").do("dismiss", "dismiss")
    assert bar.winfo_ismapped() and bar.text["text"].startswith("Not saved: the game.")
    assert hands.do("exit").push("Stay").user.moves == "h8 h9"
    disk.mend()
    while bar.winfo_ismapped():
        hands.settle()
    assert ";W[hg]" in next(folder.glob("saves/*.sgf")).read_text()


def test_an_error_in_every_render_shows_a_message_and_ends_nothing(hands, folder, monkeypatch):
    hands.do("new").click("h8")
    with monkeypatch.context() as patch:
        patch.setattr(hands.root, "report_callback_exception", hands.window._unexpected)
        patch.setattr(type(hands.screen), "render", lambda screen: 1 / 0)
        hands.root.after(0, hands.window.command, "place")
        hands.root.after(0, hands.window.command, "up")
        hands.root.after(0, hands.window.command, "place")
        hands.root.after(50, hands.root.quit)
        hands.root.mainloop()
        hands.user.app.store.drain()
    assert hands.window.notice_bar.text["text"].startswith("Something went wrong.")
    assert next(folder.glob("saves/*.sgf")).read_text().count("\n;") == len(hands.user.moves.split()) > 1
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()


def test_a_letter_that_is_typed_just_before_a_render_stays_in_the_comment(hands, user):
    editor = hands.do("study").click("h8").panel(CommentEditor)
    editor.text.insert("end", "g")
    hands.window.refresh()
    assert hands.settle().user.now.own_comment() == "g"


def test_the_switches_stay_under_the_mouse(hands):
    def rows():
        panel = next(panel for panel in hands.screen.panels if "tree" in getattr(panel, "buttons", ()))
        return range(panel.winfo_rooty(), panel.winfo_rooty() + panel.winfo_height())

    hands.do("classics", "choose", "next", "study")
    middle = rows()[len(rows()) // 2]
    for switch in ("analysis", "study", "analysis"):
        hands.do(switch)
        assert middle in rows()


def test_a_double_click_does_not_follow_a_link_that_its_first_half_brought(hands, user):
    text = hands.do("classics", "choose", *["next"] * 5).panel(StoryPanel).plate.text
    left, top, _, _ = text.bbox(text.find_withtag("link")[0])
    screen = hands.screen
    x, y = text.winfo_rootx() - screen.winfo_rootx(), text.winfo_rooty() - screen.winfo_rooty()
    hands.mouse(screen, (x + left + 3, y + top + 5))
    assert hands.mouse(text, (left + 3, top + 5), after=100).user.now.screen == "replay"


def test_a_click_on_a_pages_link_opens_it(hands, user):
    hands.window.app.desktop.open_in_browser = user.desktop.open_in_browser
    text = hands.do("about").screen.text
    start = text.tag_ranges("link")[0]
    text.see(start)
    left, top, _, _ = hands.settle().screen.text.bbox(start)
    assert len(hands.mouse(text, (left + 2, top + 4)).user.wait().desktop.opened) == 1


def test_the_new_game_after_a_guests_win_asks_who_plays_and_not_who_won(hands):
    hands.do("new").click(BLACK_WINS).do("again")
    assert hands.button("Who plays Black?")
