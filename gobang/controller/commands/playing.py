"""The commands of a game that is being played."""

from __future__ import annotations

from gobang.controller.commands.table import Table
from gobang.controller.play.activity import Play
from gobang.controller.records.replay import Replay
from gobang.controller.shell.activity import BoardActivity
from gobang.i18n import N_
from gobang.model.actions import Ask, Choose, OfferKind, Resign
from gobang.model.board import Colour

TABLE = Table()
add = TABLE.add
_REGRET, _DRAW = Ask(OfferKind.REGRET), Ask(OfferKind.DRAW)


def _has_cursor(activity: BoardActivity) -> bool:
    return activity.can_place() or isinstance(activity, Play)


def _choice(name: str, label: str, keys: str, colour: Colour | None) -> None:
    add(name, label, keys, Play, lambda play: play.do(Choose(colour)), lambda play: play.can(Choose(colour)))


TABLE.group = N_("In a game")
add("up", N_("Cursor up"), "↑ W", BoardActivity, lambda p: p.move_cursor(0, 1), _has_cursor)
add("down", N_("Cursor down"), "↓ S", BoardActivity, lambda p: p.move_cursor(0, -1), _has_cursor)
add("left", N_("Cursor left"), "← A", BoardActivity, lambda p: p.move_cursor(-1, 0), _has_cursor)
add("right", N_("Cursor right"), "→ D", BoardActivity, lambda p: p.move_cursor(1, 0), _has_cursor)
add("place", N_("Place a stone"), "Space J", BoardActivity, BoardActivity.place_at_cursor, lambda a: a.can_place())
add(
    "enter",
    N_("Place a stone, in a game"),
    "Enter",
    BoardActivity,
    BoardActivity.place_at_cursor,
    lambda a: a.can_place() and not isinstance(a, Replay),
)
add("type", N_("Type a move"), "Ctrl+J T", Play, lambda p: p.app.desktop.focus_field("move"), Play.can_place)
add("chat", N_("Chat"), "Ctrl+F C", Play, lambda p: p.app.desktop.focus_field("chat"), lambda p: p.remote)
add("leave", N_("Leave a network game"), "Esc", Play, Play.ask_to_leave, Play.would_walk_out)
add("regret", N_("Regret"), "Ctrl+Z R", Play, lambda p: p.do(_REGRET), lambda p: p.can(_REGRET))
add("hint", N_("Hint"), "Ctrl+H", Play, Play.ask_for_hint, Play.can_hint)
add("pause", N_("Pause"), "F3 P", Play, Play.toggle_pause, Play.can_pause, lambda p: p.timekeeper.paused)
add("resume", N_("Resume"), "Enter Space", Play, Play.toggle_pause, lambda p: p.timekeeper.paused)
_choice("take_black", N_("Take Black"), "Ctrl+1 1", Colour.BLACK)
_choice("take_white", N_("Take White"), "Ctrl+2 2", Colour.WHITE)
_choice("add_two", N_("Add two stones"), "Ctrl+3 3", None)
add("hurry", N_("Move now"), "F6 M", Play, Play.hurry, Play.can_hurry)
add("draw", N_("Offer a draw"), "Ctrl+D", Play, lambda p: p.do(_DRAW), lambda p: p.can(_DRAW))
add("resign", N_("Resign"), "Ctrl+G", Play, Play.resign, lambda p: p.can(Resign()))
add("restart", N_("Restart"), "Ctrl+R", Play, Play.restart, lambda p: p.moves and not p.game.outcome and not p.remote)
add("again", N_("Play again"), "Ctrl+R", Play, Play.play_again, Play.can_play_again)
add(
    "replay",
    N_("Replay this game"),
    "Ctrl+Y",
    Play,
    lambda p: p.app.visit(Replay(p.app, p.record())),
    lambda p: p.moves,
)
