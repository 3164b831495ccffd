"""The commands that lead to another screen, and those that work on whichever game is shown."""

from __future__ import annotations

from gobang.controller.commands.handler import Handler, Handlers
from gobang.controller.shell.app import App
from gobang.controller.shell.routes import Router


def commands(app: App) -> Handlers:
    router, activity = Router(app), app.activity
    is_away, has_record, origin = activity.screen != "welcome", activity.has_record(), activity.origin()
    can_be_read_again = bool(origin and origin.path) and activity.screen in ("replay", "list")
    hides_its_game = activity.screen == "play" and not has_record
    return {
        "new": Handler(router.new_game),
        "options": Handler(router.game_options),
        "computer": Handler(router.opponents),
        "network": Handler(router.lobby, activity.screen != "lobby"),
        "load": Handler(router.saved_games),
        "classics": Handler(router.classics),
        "leaderboard": Handler(router.leaderboard),
        "puzzles": Handler(router.puzzles),
        "homework": Handler(router.homework),
        "players": Handler(router.players),
        "player": Handler(router.music_player),
        "help": Handler(router.help),
        "browser": Handler(router.manual_in_browser),
        "about": Handler(router.about),
        "back": Handler(app.back, is_away),
        "main_menu": Handler(router.main_menu, is_away),
        "exit": Handler(app.quit),
        "open": Handler(lambda: router.open_path(app.desktop.choose_file_to_open())),
        "folder": Handler(lambda: router.open_path(app.desktop.choose_folder())),
        "paste": Handler(router.paste),
        "encoding": Handler(router.next_encoding, can_be_read_again),
        "study": Handler(router.study, activity.screen != "study" and not hides_its_game),
        "analysis": Handler(router.analysis, not hides_its_game and not app.forbids_help),
        "save_as": Handler(router.save_as, has_record),
        "print": Handler(router.print_game, has_record),
        "copy": Handler(router.copy_game, has_record),
        "keep": Handler(router.keep_as_classic, has_record and activity.can_be_kept),
        "picture": Handler(router.export_picture, activity.has_board),
        "copy_moves": Handler(router.copy_moves, activity.has_board and activity.ply > 0),
    }
