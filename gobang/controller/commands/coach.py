"""The commands of the review, the finish and the puzzles."""

from __future__ import annotations

from gobang.controller.coach import finish
from gobang.controller.coach.exercises import Exercise
from gobang.controller.coach.review import Retry, Review, review
from gobang.controller.commands.table import Table
from gobang.controller.play.activity import Play
from gobang.controller.records.replay import Replay
from gobang.controller.shell.activity import Activity
from gobang.i18n import N_
from gobang.persistence.saved_game import game_id

TABLE = Table()
add = TABLE.add


def _is_live(replay: Replay) -> bool:
    """Whether it shows a game that is still being played, where the coach's word would be an unmarked hint."""
    shown = game_id(replay.line.record)
    return bool(replay.app.find(Play, lambda play: not play.game.outcome and play.saved.id == shown))


def _can_review(activity: Activity) -> bool:
    if isinstance(activity, Play):
        return bool(activity.game.outcome and activity.moves) and not isinstance(activity, Retry)
    return (
        isinstance(activity, Replay) and activity.screen == "replay" and bool(activity.moves) and not _is_live(activity)
    )


TABLE.group = N_("Review")
add("review", N_("Review"), "Ctrl+A", Activity, review, _can_review)
add("mistake", N_("Next mistake"), "PgDn", Review, lambda r: r.next_mistake(1), Review.mistakes)
add("mistake_before", N_("Previous mistake"), "PgUp", Review, lambda r: r.next_mistake(-1), Review.mistakes)
add("win", N_("Show the win"), "Ctrl+F", Review, Review.show_line, lambda r: r.mistake and r.mistake.line)
add("try_again", N_("Try again"), "Ctrl+R", Review, Review.try_again, lambda r: r.mistake)
add("cancel", N_("Stop the review"), "F3", Review, Review.cancel, lambda r: r.is_working)
add(
    "finish",
    N_("Show the finish"),
    "Ctrl+F",
    Replay,
    finish.show_finish,
    lambda r: finish.stops_early(r) and not _is_live(r),
)

TABLE.group = N_("Lessons and puzzles")
add("clue", N_("Hint"), "Ctrl+H H", Exercise, lambda e: e.give_clue(), lambda e: e.can_place())
add("retry", N_("Try again"), "Ctrl+R R", Exercise, lambda e: e.retry())
add("next_task", N_("Next one"), "PgDn", Exercise, lambda e: e.source.open_next())
add(
    "go_on",
    N_("Go on after a puzzle"),
    "Enter",
    Exercise,
    lambda e: e.source.open_next() if e.solved else e.retry(),
    lambda e: not e.can_place() and not e.wait_time(),
)
