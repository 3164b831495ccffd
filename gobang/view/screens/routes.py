"""The screen of each kind of activity. As in `controller.shell.routes`, each loads when first shown."""

from __future__ import annotations

from typing import Any

from gobang.view.screens.screen import Screen


def screen_class(name: str) -> type[Screen[Any]]:
    if name == "welcome":
        from gobang.view.screens.welcome import WelcomeScreen

        return WelcomeScreen
    if name == "options":
        from gobang.view.screens.options import OptionsScreen

        return OptionsScreen
    if name == "opponents":
        from gobang.view.screens.opponents import OpponentsScreen

        return OpponentsScreen
    if name == "play":
        from gobang.view.screens.play import PlayScreen

        return PlayScreen
    if name == "replay":
        from gobang.view.screens.records import ReplayScreen

        return ReplayScreen
    if name == "study":
        from gobang.view.screens.study import StudyScreen

        return StudyScreen
    if name == "details":
        from gobang.view.screens.details import DetailsScreen

        return DetailsScreen
    if name == "explorer":
        from gobang.view.screens.explorer import ExplorerScreen

        return ExplorerScreen
    if name == "guess":
        from gobang.view.screens.records import GuessScreen

        return GuessScreen
    if name == "find":
        from gobang.view.screens.records import FindScreen

        return FindScreen
    if name == "finish":
        from gobang.view.screens.records import FinishScreen

        return FinishScreen
    if name == "review":
        from gobang.view.screens.review import ReviewScreen

        return ReviewScreen
    if name == "exercise":
        from gobang.view.screens.exercise import ExerciseScreen

        return ExerciseScreen
    if name == "list":
        from gobang.view.screens.lists import ListScreen

        return ListScreen
    if name == "leaderboard":
        from gobang.view.screens.leaderboard import LeaderboardScreen

        return LeaderboardScreen
    if name == "path":
        from gobang.view.screens.path import PathScreen

        return PathScreen
    if name == "tiles":
        from gobang.view.screens.tiles import TilesScreen

        return TilesScreen
    if name == "players":
        from gobang.view.screens.players import PlayersScreen

        return PlayersScreen
    if name == "record":
        from gobang.view.screens.players import PlayerRecordScreen

        return PlayerRecordScreen
    if name == "editor":
        from gobang.view.screens.editor import EditorScreen

        return EditorScreen
    if name == "lobby":
        from gobang.view.screens.lobby import LobbyScreen

        return LobbyScreen
    if name == "page":
        from gobang.view.screens.page import PageScreen

        return PageScreen
    if name == "music":
        from gobang.view.screens.music import MusicScreen

        return MusicScreen
    if name == "waiting":
        from gobang.view.screens.waiting import WaitingScreen

        return WaitingScreen
    if name == "leaving":
        from gobang.view.screens.leaving import LeavingScreen

        return LeavingScreen
    raise LookupError(name)
