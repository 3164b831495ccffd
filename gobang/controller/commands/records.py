"""The commands of replaying, studying and files."""

from __future__ import annotations

from gobang.controller.commands.table import Table
from gobang.controller.lists.game_list import GameList
from gobang.controller.lists.record_lists import ClassicGames, FileGames
from gobang.controller.play.activity import Play
from gobang.controller.records import exporting, guess, reading
from gobang.controller.records.replay import MIRROR, QUARTER_TURN, Replay
from gobang.controller.records.study import Study, study
from gobang.controller.shell.activity import Activity, BoardActivity
from gobang.i18n import N_
from gobang.model.rules import Rule

TABLE = Table()
add = TABLE.add


def _is_hidden(activity: Activity) -> bool:
    return isinstance(activity, Play) and activity.timekeeper.paused


def _has_game(activity: Activity) -> bool:
    if isinstance(activity, GameList):
        return bool(activity.shown and activity.buttons)
    return not _is_hidden(activity) and activity.screen in ("play", "study", "replay", "review", "continuation")


def _can_keep(activity: Activity) -> bool:
    return _has_game(activity) and not isinstance(activity, ClassicGames)


def _has_file(activity: Activity) -> bool:
    return (
        isinstance(activity, (Replay, FileGames))
        and activity.screen in ("replay", "list")
        and bool(activity.origin.path)
    )


def _reopen(activity: Activity) -> None:
    if isinstance(activity, (Replay, FileGames)):
        reading.reopen_in_next_encoding(activity)


def _can_set_rule(replay: Replay) -> bool:
    return replay.screen != "continuation"


def _rule(rule: Rule, label: str) -> None:
    add(rule.value, label, "", Replay, lambda r: r.set_rule(rule), _can_set_rule, lambda r: r.line.record.rule is rule)


def _next_rule(replay: Replay) -> None:
    rules = list(Rule)
    replay.set_rule(rules[(rules.index(replay.line.record.rule) + 1) % len(rules)])


TABLE.group = N_("Replaying")
add("next", N_("Next move"), "Enter →", Replay, lambda r: r.step(1), lambda r: not r.at_end)
add("previous", N_("Previous move"), "Backspace ←", Replay, lambda r: r.step(-1), lambda r: r.ply)
add("first", N_("First move"), "Home", Replay, lambda r: r.go_to(0), lambda r: r.ply)
add("last", N_("Last move"), "End", Replay, lambda r: r.go_to(len(r.moves)), lambda r: not r.at_end)
add("variation", N_("Next variation"), "↓ F6", Replay, lambda r: r.next_variation(1), Replay.at_fork)
add("variation_before", N_("Previous variation"), "↑", Replay, lambda r: r.next_variation(-1), Replay.at_fork)
add("autoplay", N_("Autoplay"), "Space", Replay, Replay.toggle_autoplay, lambda r: r.moves, lambda r: r.autoplaying)
add("rotate", N_("Rotate the board"), "Ctrl+→", Replay, lambda r: r.turn_board(QUARTER_TURN))
add("mirror", N_("Mirror the board"), "Ctrl+←", Replay, lambda r: r.turn_board(MIRROR))
add("rule", N_("Another rule"), "Ctrl+F6", Replay, _next_rule, _can_set_rule)
_rule(Rule.FREESTYLE, N_("Freestyle"))
_rule(Rule.STANDARD, N_("Standard"))
_rule(Rule.RENJU, N_("Renju"))
add("play_from_here", N_("Play from here"), "Ctrl+P", Replay, Replay.play_from_here)
add("guess", N_("Guess the move"), "Ctrl+G", Replay, guess.ask_side, lambda r: r.moves)
add("keep", N_("Keep as a classic"), "Ctrl+E", Activity, lambda a: exporting.keep_as_classic(a.app), _can_keep)

TABLE.group = N_("Study")
add(
    "study",
    N_("Study and edit"),
    "Ctrl+F2",
    Activity,
    lambda a: study(a.app),
    lambda a: not isinstance(a, Study) and not _is_hidden(a),
)
add("tool", N_("Next tool"), "F2", Study, Study.next_tool)
add("comment", N_("Write a comment"), "Ctrl+J", Study, lambda s: s.app.desktop.focus_field("comment"))
add("prune", N_("Delete this variation"), "Delete", Study, Study.delete_variation, lambda s: s.ply)
add("promote", N_("Make it the main line"), "Insert", Study, Study.promote, lambda s: not s.line.is_main)
add("undo", N_("Undo"), "Ctrl+Z", Study, Study.undo, lambda s: s.editor.can_undo)
add("discard", N_("Discard"), "Ctrl+Delete", Study, Study.discard, lambda s: s.unsaved)

TABLE.group = N_("Files")
add("open", N_("Open…"), "Ctrl+O", Activity, lambda a: reading.open_path(a.app, a.app.desktop.choose_file_to_open()))
add(
    "folder",
    N_("Open a folder…"),
    "Ctrl+F3",
    Activity,
    lambda a: reading.open_path(a.app, a.app.desktop.choose_folder()),
)
add("encoding", N_("Another encoding"), "Ctrl+8", Activity, _reopen, _has_file)
add("save_as", N_("Save as…"), "Ctrl+S", Activity, lambda a: exporting.save_as(a.app), _has_game)
add("picture", N_("Export a picture…"), "Ctrl+F12", BoardActivity, exporting.export_picture)
add("copy", N_("Copy the game"), "Ctrl+C", Activity, exporting.copy_game, _has_game)
add("copy_moves", N_("Copy the moves"), "Ctrl+X", BoardActivity, exporting.copy_moves, lambda a: a.ply)
add("paste", N_("Paste a game"), "Ctrl+V", Activity, lambda a: reading.paste(a.app))
