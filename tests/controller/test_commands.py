import re
import string
from functools import partial
from urllib.request import url2pathname

import pytest

from gobang import i18n
from gobang.controller.help import manual, pages
from gobang.controller.shell.catalogue import CATALOGUE, MENUS, SUBMENUS, usable
from gobang.controller.shell.command_table import CommandTable, key_map
from gobang.controller.shell.handler import Handler
from gobang.controller.text import messages
from gobang.model.errors import GobangError
from gobang.model.renju import forbidden_points
from tests.helpers import BLACK_WINS, declared, take_lesson
from tools.generate import translations


def test_no_action_needs_a_bare_letter():
    first_keys = {name: command.keys.split()[0] for name, command in CATALOGUE.items() if command.keys}
    assert [name for name, key in first_keys.items() if key in string.ascii_letters] == []


def test_two_commands_cannot_claim_one_key():
    with pytest.raises(AssertionError, match=r"again and restart both claim Ctrl\+R"):
        key_map({"restart": Handler(print), "again": Handler(print, enabled=False)}, {})


WAYS = [
    "",
    "options",
    "computer",
    "new h8 hint",
    "timed h8 pause",
    "new won no review",
    "new h8 load",
    "leaderboard",
    "classics choose study review analysis tree diagram",
    "classics choose drill yes",
    "classics next_classic choose last finish next next",
    "classics choose first_key find_move",
    "puzzles follow_path lesson next_task next_task next_task prizes",
    "term",
    "analysis edit_details back defences back threat back find_position read found_games choose analysis",
    "homework puzzles daily to_homework club class_sets Edit back Results homework Homework",
    "club export_player back events new_event start",
    "network call",
    "settings player",
    "help",
    "leaving",
    "named players choose edit_player merge",
]


def test_no_screen_has_two_commands_on_one_key_and_each_is_in_the_catalogue(user):
    """`key_map` refuses a clash whenever a key is pressed, so the other tests and the monkey look for them too."""
    steps = {
        "timed": lambda: user.start(clock="600+5"),
        "named": lambda: user.start(black_name="Li"),
        "won": lambda: user.click(BLACK_WINS),
        "next_classic": lambda: user.now.search("kawamura tamura"),
        "first_key": lambda: user.now.stepper.go_to(min(user.now.key_moments())),
        "leaving": lambda: user.app.go("leaving"),
        "h8": lambda: user.click("h8"),
        "read": lambda: user.until(lambda: user.now.screen != "waiting"),
        **{text: partial(user.tap, text) for text in ("Edit", "Results", "Homework")},
        "lesson": lambda: take_lesson(user),
        "term": lambda: user.app.go("explain", "four"),
    }
    user.app.change_settings(last_address="127.0.0.1:9")
    screens = set()
    for way in WAYS:
        for step in ["help", "main_menu", *way.split()]:
            steps[step]() if step in steps else user.do(step)
            assert user.now.commands().keys() | user.now.keys().keys() <= CATALOGUE.keys()
            user.press("no such key")
            screens.add(user.now.screen)
    assert screens - {"waiting"} == declared("screen") - {"waiting"}


def test_the_menus_name_real_commands():
    menus = [names.split() for names in [*MENUS.values(), *SUBMENUS.values()]]
    assert {name for names in menus for name in names} - set(CATALOGUE) == {"|", *SUBMENUS}


def test_five_short_menus_list_only_what_can_be_used(user):
    assert len(MENUS) == 5
    assert max(len(names.replace("|", "").split()) for names in [*MENUS.values(), *SUBMENUS.values()]) <= 11
    assert usable(MENUS["&Play"], CommandTable(user.app).is_enabled) == ["players", "leaderboard"]
    in_a_game = usable(MENUS["&Play"], CommandTable(user.do("new").click("h8").app).is_enabled)
    assert " ".join(in_a_game) == "regret hint More | draw resign restart | players leaderboard"


def test_an_idle_program_asks_for_no_timer(user):
    assert user.do("new").click("h8").app.wait_time() is None


def test_the_language_switches_at_once_and_is_remembered(user, launch):
    assert user.do("new", "language").now.status() == "轮到黑方落子"
    assert launch().app.settings.language == "zh"


def test_every_text_is_translated_and_compiled():
    catalogue = translations.current_catalogue()
    assert translations.untranslated(catalogue) == []
    for message in filter(lambda message: message.id, catalogue):
        english, chinese = (text if isinstance(text, str) else text[0] for text in (message.id, message.string))
        assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", chinese))
        i18n.set_language("zh")
        assert i18n.ngettext(*message.id, 2) if message.pluralizable else i18n._(english) == chinese


def test_every_error_has_a_sentence():
    def leaves(kind):
        return [leaf for child in kind.__subclasses__() for leaf in leaves(child)] or [kind]

    assert [kind for kind in leaves(GobangError) if kind not in messages._SENTENCES] == []


@pytest.mark.parametrize("code", i18n.LANGUAGES)
def test_the_manuals_diagrams_are_true(user, code):
    i18n.set_language(code)
    blocks = manual.parse(pages.Help(user.app).source())
    scenes = [scene for block in blocks if isinstance(block, manual.Diagrams) for scene, _ in block.figures]
    fouls = [scene for scene in scenes if scene.forbidden]
    assert len({forbidden_points(scene.stones, scene.size)[scene.forbidden[0]] for scene in fouls}) == 3


def test_the_manual_opens_in_the_browser(user, folder):
    (address,) = user.do("browser").desktop.opened
    assert url2pathname(address).endswith("manual.en.html")
    page = (folder / "manual.en.html").read_text(encoding="utf-8")
    assert all(part in page for part in ('href="https://www.renju.net/rifrules/"', "<svg", "Ctrl+Z"))
