"""The commands that work everywhere, the main menu among other places."""

from __future__ import annotations

from importlib import import_module
from typing import Callable

from gobang.controller.commands.table import Table
from gobang.controller.shell.activity import Activity, BoardActivity
from gobang.controller.shell.main_menu import GameOptions, Welcome, new_game, two_players, with_the_computer
from gobang.i18n import N_, language

FIRST, LAST = Table(), Table()  # An activity's own keys come between these two.


def _visit(module: str, kind: str) -> Callable[[Activity], None]:
    """Go to an activity, loading its module only then."""
    return lambda a: a.app.visit(getattr(import_module(f"gobang.controller.{module}"), kind)(a.app))


def _back(activity: Activity) -> None:
    app = activity.app
    app.back() if app.can_go_back else app.start(Welcome(app))


def _away(activity: Activity) -> bool:
    return not isinstance(activity, Welcome)


def _enter_answers(activity: Activity) -> bool:
    """On a board, Enter stays the key that places a stone when an offer comes from another PC."""
    question = activity.question()
    if not question or question.is_final:
        return False
    return not (question.interrupts and isinstance(activity, BoardActivity))


def _manual_in_browser(activity: Activity) -> None:
    from gobang.controller.help.pages import open_manual_in_browser

    open_manual_in_browser(activity.app)


FIRST.group = LAST.group = N_("Everywhere")
add = FIRST.add
add("agree", N_("Take the first answer"), "Enter", Activity, lambda a: a.answer(True), _enter_answers)
add("yes", N_("Answer yes"), "Ctrl+Enter Y", Activity, lambda a: a.answer(True), lambda a: a.question())
add("withdraw", N_("Choose neither"), "Esc", Activity, lambda a: setattr(a, "asked", None), Activity.can_withdraw)
add("no", N_("Answer no"), "Esc N", Activity, lambda a: a.answer(False), lambda a: a.question())
add("dismiss", N_("Close the message"), "Esc", Activity, lambda a: a.app.dismiss_notice(), lambda a: a.app.notices)

add = LAST.add
add("continue", N_("Continue"), "F5", Welcome, Welcome.resume, lambda menu: menu.unfinished)
add("new", N_("New game"), "Ctrl+N", Activity, lambda a: new_game(a.app))
add(
    "options",
    N_("Names, rule and size…"),
    "Ctrl+T",
    Activity,
    lambda a: a.app.visit(GameOptions(a.app, two_players(a.app.settings))),
)
add(
    "computer",
    N_("Play the computer…"),
    "Ctrl+U",
    Activity,
    lambda a: a.app.visit(GameOptions(a.app, with_the_computer(a.app.settings))),
)
add("start", N_("Start"), "Enter", GameOptions, GameOptions.start)
add("network", N_("Network game…"), "Ctrl+I", Activity, _visit("online.lobby", "Lobby"), lambda a: a.screen != "lobby")
add("load", N_("Load game"), "Ctrl+L", Activity, _visit("lists.saved_games", "SavedGames"))
add("classics", N_("Classic games"), "Ctrl+K", Activity, _visit("lists.record_lists", "ClassicGames"))
add("leaderboard", N_("Leaderboard"), "Ctrl+B", Activity, _visit("lists.leaderboard", "LeaderboardTables"))
add("puzzles", N_("Lessons and puzzles"), "Ctrl+F5", Activity, _visit("coach.puzzle_list", "PuzzleList"))
add("language", N_("中文"), "F4", Activity, lambda a: a.app.set_language("en" if language() == "zh" else "zh"))
add("help", N_("Help"), "F1", Activity, _visit("help.pages", "Help"))
add("browser", N_("Manual in the browser"), "Ctrl+F1", Activity, _manual_in_browser)
add("about", N_("About"), "F12", Activity, _visit("help.pages", "About"))
add("back", N_("Back"), "Esc", Activity, _back, _away)
add("main_menu", N_("Main menu"), "Esc", Activity, lambda a: a.app.start(Welcome(a.app)), _away)
add("exit", N_("Exit"), "Ctrl+Q", Activity, lambda a: a.app.quit())
