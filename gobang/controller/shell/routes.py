"""The way to every activity, and the one place in the controller that loads modules on first use.

Start-up imports only what the main menu shows, and a game between two people loads no engine, network or importer.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, Sequence

from gobang.controller.shell.app import App
from gobang.controller.shell.main_menu import MainMenu
from gobang.model.errors import GobangError
from gobang.model.rules import Rule
from gobang.model.seats import Role, SeatKind

if TYPE_CHECKING:
    from gobang.controller.play.seats import Seat
    from gobang.controller.records.cursor import RecordCursor
    from gobang.formats.collection import Collection
    from gobang.model.board import Point
    from gobang.model.match_state import MatchState
    from gobang.model.record import Record
    from gobang.model.terms import Terms
    from gobang.persistence.drafts import Draft
    from gobang.persistence.origin import Origin


class Router:
    """Opens activities in an app."""

    def __init__(self, app: App) -> None:
        self.app = app

    def main_menu(self) -> MainMenu:
        menu = MainMenu(self.app)
        self.app.start(menu)
        return menu

    def leaving(self) -> None:
        from gobang.controller.shell.leaving import Leaving

        self.app.visit(Leaving(self.app))

    def describe(self, error: GobangError) -> str:
        from gobang.controller.text.messages import describe

        return describe(error)

    # Playing

    def new_game(self) -> None:
        """At once: two players with no clock, on the last board and rule."""
        from gobang.controller.players.roster import with_current_names
        from gobang.persistence.choices import for_two_players

        settings = with_current_names(self.app)._replace(clock="", swap2=False, opening="")
        self.play(for_two_players(settings).new_match())

    def game_options(self) -> None:
        from gobang.controller.play.new_game import GameOptions
        from gobang.controller.players.roster import with_current_names
        from gobang.persistence.choices import for_two_players

        self.app.visit(GameOptions(self.app, for_two_players(with_current_names(self.app))))

    def opponents(self) -> None:
        from gobang.controller.play.new_game import OpponentChoice

        self.app.visit(OpponentChoice(self.app))

    def play(self, state: MatchState) -> None:
        from gobang.controller.play.activity import Play

        self.app.start(Play(self.app, state))

    def openings(self, size: int, take: Callable[[Sequence[Point]], object]) -> None:
        from gobang.controller.play.opening_choice import OpeningChoice

        self.app.visit(OpeningChoice(self.app, size, take))

    def resume(self, file: str) -> None:
        from gobang.controller.lists.saved_games import resume

        resume(self.app, file)

    def seat(self, kind: SeatKind, state: MatchState) -> Seat:
        if kind.role is Role.COMPUTER:
            from gobang.controller.play.computer_seat import ComputerSeat

            return ComputerSeat(self.app, kind)
        if kind.role is Role.ENGINE:
            from gobang.controller.play.engine_seat import OutsideEngineSeat

            return OutsideEngineSeat(self.app)
        if kind.role is Role.REMOTE:
            from gobang.controller.online.remote_seat import RemoteSeat

            return RemoteSeat.continued(self.app.store, state.id, self.app.clock)
        from gobang.controller.play.seats import Seat

        return Seat()

    def lobby(self) -> None:
        from gobang.controller.online.lobby import Lobby

        self.app.visit(Lobby(self.app))

    def host(self, address: str, terms: Terms) -> None:
        from gobang.controller.online.lobby import host

        host(self.app, address, terms)

    def join(self, address: str, terms: Terms) -> None:
        from gobang.controller.online.lobby import join

        join(self.app, address, terms)

    # Lists

    def saved_games(self) -> None:
        from gobang.controller.lists.saved_games import SavedGames

        self.app.visit(SavedGames(self.app))

    def classics(self) -> None:
        from gobang.controller.lists.classics import ClassicGames

        self.app.visit(ClassicGames(self.app))

    def leaderboard(self) -> None:
        from gobang.controller.lists.leaderboard import LeaderboardTables

        self.app.visit(LeaderboardTables(self.app))

    def puzzles(self) -> None:
        from gobang.controller.learn.path import LearningPath

        self.app.visit(LearningPath(self.app))

    def homework(self) -> None:
        from gobang.controller.homework.sets import Homework

        self.app.visit(Homework(self.app))

    def solve(self, games: Collection, title: str, origin: Origin) -> None:
        from gobang.controller.homework.sets import open_as_puzzles

        open_as_puzzles(self.app, games, title, origin)

    def players(self) -> None:
        from gobang.controller.players.table import PlayerTable

        self.app.visit(PlayerTable(self.app))

    # Records. Study, the review and the exports work on the game of the activity in front.

    def replay(self, record: Record) -> None:
        from gobang.controller.records.replay import Replay

        self.app.visit(Replay.of(self.app, record))

    def review(self, record: Record) -> None:
        from gobang.controller.coach.review import review

        review(self.app, record)

    def study(self, then: Callable[[Any], object] = bool) -> None:
        """`then` is given the Study, once that is in front."""
        from gobang.controller.records.study import study

        study(self.app, then)

    def analysis(self) -> None:
        self.study(lambda study: study.analysis.toggle())

    def find_win(self, cursor: RecordCursor, threes: bool) -> None:
        from gobang.controller.coach.inquiries import find_win

        find_win(self.app, cursor, threes)

    def threat(self, cursor: RecordCursor) -> None:
        from gobang.controller.coach.inquiries import show_threat

        show_threat(self.app, cursor)

    def defences(self, cursor: RecordCursor) -> None:
        from gobang.controller.coach.inquiries import show_defences

        show_defences(self.app, cursor)

    def find_position(self, cursor: RecordCursor) -> None:
        from gobang.controller.records.explorer import find_position

        find_position(self.app, cursor)

    def make_puzzle(self, cursor: RecordCursor) -> None:
        from gobang.controller.homework.making import make_puzzle

        make_puzzle(self.app, cursor)

    def restore(self, draft: Draft) -> None:
        from gobang.controller.records.study import restore

        restore(self.app, draft)

    def open_path(
        self, path: Path | None, encoding: str | None = None, rule: Rule | None = None, patience: float = 0.3
    ) -> None:
        from gobang.controller.records.reading import open_path

        if path:
            open_path(self.app, path, encoding, rule, patience)

    def next_encoding(self) -> None:
        from gobang.controller.records.reading import reopen_in_next_encoding

        reopen_in_next_encoding(self.app)

    def paste(self) -> None:
        from gobang.controller.records.reading import paste

        paste(self.app)

    def save_as(self) -> None:
        from gobang.controller.records.exporting import save_as

        save_as(self.app)

    def keep_as_classic(self) -> None:
        from gobang.controller.records.exporting import keep_as_classic

        keep_as_classic(self.app)

    def export_picture(self) -> None:
        from gobang.controller.records.exporting import export_picture

        export_picture(self.app)

    def print_game(self) -> None:
        from gobang.controller.homework.printing import print_game

        print_game(self.app)

    def copy_game(self) -> None:
        from gobang.controller.records.exporting import copy_game

        copy_game(self.app)

    def copy_moves(self) -> None:
        from gobang.controller.records.exporting import copy_moves

        copy_moves(self.app)

    # Pages

    def help(self) -> None:
        from gobang.controller.help.pages import Help

        self.app.visit(Help(self.app))

    def about(self) -> None:
        from gobang.controller.help.pages import About

        self.app.visit(About(self.app))

    def manual_in_browser(self) -> None:
        from gobang.controller.help.pages import open_manual_in_browser

        open_manual_in_browser(self.app)

    def music_player(self) -> None:
        from gobang.controller.shell.music_player import MusicPlayer

        self.app.visit(MusicPlayer(self.app))
