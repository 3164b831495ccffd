"""The command table: each action's label, keys, handler and enabled test.

Menus, buttons and the key list in Help are built from it. A key may serve several commands, and the first that is
enabled takes it. Every command has a key other than a bare letter, which an input method would swallow.

The main menu needs only `general`. The rest of the table, and the activities behind it, load on first use.
"""

from __future__ import annotations

from functools import lru_cache
from importlib import import_module
from itertools import chain
from typing import Iterator

from gobang.controller.commands import general
from gobang.controller.commands.table import Command, Table
from gobang.controller.shell.app import App
from gobang.controller.shell.main_menu import Welcome
from gobang.i18n import N_, _

# An & marks the letter that opens a menu with Alt, and a | is a separator.
MENUS = {
    N_("&Game"): "new options computer network continue | load open folder save_as picture | copy copy_moves paste | "
    "leaderboard main_menu exit",
    N_("&Play"): "regret hint hurry type chat pause | draw resign restart again",
    N_("&Replay"): "classics replay | next previous first last autoplay variation | rotate mirror encoding | "
    "freestyle standard renju | play_from_here guess keep",
    N_("S&tudy"): "study | tool comment prune promote undo discard",
    N_("&Coach"): "puzzles | review mistake mistake_before win try_again | finish",
    N_("&View"): "background light dark paper contrast colour | numbers coordinates in_squares warnings confirm | "
    "full_screen language",
    N_("&Sound"): "player music next_track shuffle | louder quieter muted effects",
    N_("&Help"): "help browser about",
}
# The main menu's entries, which the digits choose.
MAIN_MENU = ("new", "load", "classics", "leaderboard", "help", "about", "exit")


# The table's parts in the order of their claim on a key, each with the screens on which it can matter.
_PARTS = {
    "network": ("lobby",),
    "finish": ("continuation",),
    "playing": None,
    "lists": ("list",),
    "records": None,
    "coach": ("play", "replay", "study", "review", "exercise"),
    "preferences": None,
}


def _tables(screen: str = "") -> Iterator[Table]:
    yield general.FIRST
    for name, screens in _PARTS.items():
        if not screen or not screens or screen in screens:
            yield import_module(f"{__name__}.{name}").TABLE
    yield general.LAST


def all_commands() -> dict[str, Command]:
    return {name: each for table in _tables() for name, each in table.items()}


@lru_cache(maxsize=None)
def command(name: str) -> Command:
    tables = chain([general.LAST], _tables("play"), _tables("list"), _tables())  # The network loads only when it must.
    return next(table[name] for table in tables if name in table)


def for_key(app: App, key: str) -> Command | None:
    digits = {str(number): name for number, name in enumerate(MAIN_MENU, 1)}
    if isinstance(app.activity, Welcome) and key in digits:
        return command(digits[key])
    candidates = (each for table in _tables(app.activity.screen) for each in table.values())
    return next((each for each in candidates if key in each.keys and each.enabled(app)), None)


def key_list() -> dict[str, list[tuple[str, str]]]:
    """Under each heading, the commands' labels and their keys."""
    groups: dict[str, list[tuple[str, str]]] = {}
    for each in all_commands().values():
        if each.keys:
            groups.setdefault(_(each.group), []).append((_(each.label), ",  ".join(each.keys)))
    return groups
