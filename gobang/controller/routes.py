"""The routes: commands that open another screen or work on the game in front.

Only this module knows every feature. Each function imports its feature when it first runs. Start-up therefore loads
only what the main menu shows, and a game between two people loads no engine, network or importer.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

from gobang.controller.home.main_menu import MainMenu
from gobang.controller.shell.app import App, Route

if TYPE_CHECKING:
    from gobang.model.editing import Editor
    from gobang.model.snapshot import Snapshot

ROUTES: dict[str, Route] = {}
Run = Callable[..., None]


def route(command: str, enabled: Callable[[App], bool] | None = lambda app: True) -> Callable[[Run], Run]:
    """Register the decorated function as what a command of the catalogue does.

    The command works on every screen where `enabled` returns true. With `enabled=None` it exists only in the
    activities that offer it through `App.link`.
    """

    def register(run: Run) -> Run:
        ROUTES[command] = Route(run, enabled)
        return run

    return register


def _is_away_from_the_menu(app: App) -> bool:
    return not app.activity.is_main_menu


def _has_record(app: App) -> bool:
    return app.activity.has_record()


# The main menu, and leaving


@route("main_menu", _is_away_from_the_menu)
def _main_menu(app: App) -> None:
    app.start(MainMenu(app))


@route("back", _is_away_from_the_menu)
def _back(app: App) -> None:
    app.back()


@route("exit")
def _exit(app: App) -> None:
    app.quit()


@route("leaving", enabled=None)
def _leaving(app: App) -> None:
    from gobang.controller.home.leaving import Leaving

    app.visit(Leaving(app))


# Playing


@route("new")
def _new(app: App) -> None:
    from gobang.controller.play.new_game import start_two_players

    start_two_players(app)


@route("options")
def _options(app: App) -> None:
    from gobang.controller.play.new_game import GameOptions

    app.visit(GameOptions(app))


@route("computer")
def _computer(app: App) -> None:
    from gobang.controller.play.new_game import OpponentChoice

    app.visit(OpponentChoice(app))


@route("network")
def _network(app: App) -> None:
    from gobang.controller.online.lobby import Lobby

    app.visit(Lobby(app))


# Lists


@route("load")
def _load(app: App) -> None:
    from gobang.controller.lists.saved_games import SavedGames

    app.visit(SavedGames(app))


@route("classics")
def _classics(app: App) -> None:
    from gobang.controller.lists.classics import ClassicGames

    app.visit(ClassicGames(app))


@route("leaderboard")
def _leaderboard(app: App) -> None:
    from gobang.controller.lists.leaderboard import LeaderboardTables

    app.visit(LeaderboardTables(app))


@route("players")
def _players(app: App) -> None:
    from gobang.controller.lists.player_table import PlayerTable

    app.visit(PlayerTable(app))


@route("who", enabled=None)
def _who(app: App) -> None:
    from gobang.controller.players.chooser import who_chooser

    who_chooser(app).show_all()


# Lessons, puzzles and the club


@route("puzzles")
def _puzzles(app: App) -> None:
    from gobang.controller.learn.path import LearningPath

    app.visit(LearningPath(app))


@route("explain", enabled=None)
def _explain(app: App, lesson_id: str) -> None:
    from gobang.controller.learn.explanation import TermExplanation

    app.visit(TermExplanation(app, lesson_id))


@route("game_puzzle", enabled=None)
def _game_puzzle(app: App, positions: Sequence[Snapshot]) -> None:
    from gobang.controller.club.making import open_first_puzzle

    open_first_puzzle(app, positions)


@route("homework")
def _homework(app: App) -> None:
    from gobang.controller.club.homework import PupilsSets

    app.visit(PupilsSets(app))


@route("club")
def _club(app: App) -> None:
    from gobang.controller.club.office import Club

    app.visit(Club(app))


@route("solve", enabled=None)
def _solve(app: App) -> None:
    from gobang.controller.club.sets import solve_listed_games

    solve_listed_games(app)


@route("make_puzzle", enabled=None)
def _make_puzzle(app: App) -> None:
    from gobang.controller.club.making import make_puzzle

    make_puzzle(app)


# The game in front


@route("replay", enabled=None)
def _replay(app: App) -> None:
    from gobang.controller.story.entrances import replay_game

    replay_game(app)


@route("review", enabled=None)
def _review(app: App) -> None:
    from gobang.controller.story.entrances import review

    review(app)


@route("study", lambda app: not app.activity.hides_its_game)
def _study(app: App) -> None:
    from gobang.controller.story.entrances import study

    study(app)


@route("analysis", lambda app: not (app.activity.hides_its_game or app.forbids_help))
def _analysis(app: App) -> None:
    from gobang.controller.story.entrances import analyse

    analyse(app)


@route("find_position", enabled=None)
def _find_position(app: App) -> None:
    from gobang.controller.lists.explorer import find_position

    find_position(app)


@route("find_comments", enabled=None)
def _find_comments(app: App) -> None:
    from gobang.controller.lists.found_comments import ask_for_a_text

    ask_for_a_text(app)


@route("merge_file", enabled=None)
def _merge_file(app: App, editor: Editor, on_merged: Callable[[], object]) -> None:
    from gobang.controller.study.merge_file import merge_file

    merge_file(app, editor, on_merged)


@route("drill", enabled=None)
def _drill(app: App) -> None:
    from gobang.controller.learn.drill import ask_for_a_side

    ask_for_a_side(app)


@route("diagram", enabled=None)
def _diagram(app: App) -> None:
    from gobang.controller.club.diagram import make_diagram

    make_diagram(app)


# Files and the clipboard


@route("open")
def _open(app: App) -> None:
    from gobang.controller.home.reading import open_path

    open_path(app, app.desktop.choose_file_to_open())


@route("folder")
def _folder(app: App) -> None:
    from gobang.controller.home.reading import open_path

    open_path(app, app.desktop.choose_folder())


@route("encoding", enabled=None)
def _encoding(app: App) -> None:
    from gobang.controller.home.reading import reopen_in_next_encoding

    reopen_in_next_encoding(app)


@route("paste")
def _paste(app: App) -> None:
    from gobang.controller.home.reading import paste

    paste(app)


@route("save_as", _has_record)
def _save_as(app: App) -> None:
    from gobang.controller.records.exporting import save_as

    save_as(app)


@route("keep", lambda app: _has_record(app) and app.activity.can_be_kept)
def _keep(app: App) -> None:
    from gobang.controller.records.exporting import keep_as_classic

    keep_as_classic(app)


@route("picture", lambda app: app.activity.has_board)
def _picture(app: App) -> None:
    from gobang.controller.records.pictures import export_picture

    export_picture(app)


@route("copy_picture", lambda app: app.activity.has_board)
def _copy_picture(app: App) -> None:
    from gobang.controller.records.pictures import copy_picture

    copy_picture(app)


@route("print", _has_record)
def _print(app: App) -> None:
    from gobang.controller.club.printing import print_game

    print_game(app)


@route("copy", _has_record)
def _copy(app: App) -> None:
    from gobang.controller.records.exporting import copy_game

    copy_game(app)


@route("copy_moves", lambda app: app.activity.has_board and app.activity.ply > 0)
def _copy_moves(app: App) -> None:
    from gobang.controller.records.exporting import copy_moves

    copy_moves(app)


# Help, settings and music


@route("settings")
def _settings(app: App) -> None:
    from gobang.controller.home.settings_page import SettingsPage

    app.visit(SettingsPage(app))


@route("help")
def _help(app: App) -> None:
    from gobang.controller.help.pages import Help

    app.visit(Help(app))


@route("about")
def _about(app: App) -> None:
    from gobang.controller.help.pages import About

    app.visit(About(app))


@route("browser")
def _browser(app: App) -> None:
    from gobang.controller.help.pages import open_manual_in_browser

    open_manual_in_browser(app)


@route("player")
def _player(app: App) -> None:
    from gobang.controller.home.music_player import MusicPlayer

    app.visit(MusicPlayer(app))
