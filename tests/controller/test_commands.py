import re
import string
from urllib.request import url2pathname

import pytest

from gobang import i18n
from gobang.controller.commands import MENUS, all_commands
from gobang.controller.help import manual, pages
from gobang.controller.text import messages
from gobang.model.errors import GobangError
from gobang.model.renju import forbidden_points
from tools.generate import translations


def test_no_action_needs_a_bare_letter():
    assert [
        name for name, command in all_commands().items() if command.keys and command.keys[0] in string.ascii_letters
    ] == []


def test_the_menus_name_real_commands():
    assert {name for names in MENUS.values() for name in names.split()} - set(all_commands()) == {"|"}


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
