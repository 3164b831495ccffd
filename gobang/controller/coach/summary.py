"""The summary that ends a review: at most three things to remember, and one move that was played well."""

from __future__ import annotations

from typing import Callable, Collection, Mapping

from gobang.controller.text import wording
from gobang.engine.coach.review import Cause, Finding, Merit
from gobang.i18n import N_, _, ngettext
from gobang.model.board import Colour, Point
from gobang.model.record import Line

MOST_LESSONS = 3
_MOVES_NAMED = 3  # The most moves that are listed as examples of one lesson.
_LOOK_AHEAD = N_("Before you move, look at what each side can build next.")
_LESSONS = {  # The most basic lesson comes first.
    Cause.MISSED_FIVE: N_("Before anything else, see if you can make five."),
    Cause.UNBLOCKED_FOUR: N_("Block a four at once."),
    Cause.FOUL: N_("Check for forbidden points before you play."),
    Cause.UNBLOCKED_THREE: N_("Answer an open three, unless you have a four to play."),
    Cause.MISSED_WIN_IN_TWO: N_("Take a win in two moves when it is there."),
    Cause.MISSED_WIN: N_("Try your fours and threes in your head: they may force a win."),
    Cause.ALLOWED_WIN: N_("Ask what your opponent threatens before you build."),
    Cause.ESTIMATE: _LOOK_AHEAD,
    Cause.SLIPPED: _LOOK_AHEAD,
}
_PRAISE = {
    Merit.WINS: N_("Well played: {point} ({move}) leads to a sure win."),
    Merit.BLOCKS: N_("Well played: {point} ({move}) stops the threat, as the computer would."),
    Merit.BEST: N_("Well played: {point} ({move}) is the computer's own choice."),
}


def summary(
    line: Line, findings: Mapping[int, Finding], players: Collection[Colour], shown: Callable[[Point], str] = str
) -> str:
    """Return the lessons to draw from these players' moves, one a line, and praise for a move if any earns it.

    `shown` gives the name of a point.
    """
    own = [
        finding
        for ply, finding in sorted(findings.items())
        if finding.turn.colour in players and ply > line.record.preset
    ]
    examples: dict[str, list[Finding]] = {}
    for cause, lesson in _LESSONS.items():
        for finding in own:
            if finding.cause is cause:
                examples.setdefault(lesson, []).append(finding)
    rows = []
    for lesson in list(examples)[:MOST_LESSONS]:
        moves = _move_numbers(sorted(examples[lesson]))
        rows.append(f"• {_(lesson)} ({moves})")
    if not rows:
        rows.append(_no_mistake(line, findings))
    praise = _praise(own, shown)
    if praise:
        rows.append(praise)
    return "\n".join(rows)


def _move_numbers(findings: list[Finding]) -> str:
    """Return the numbers of the first few findings' moves by colour, as in "Black's moves 5, 9"."""
    named = []
    for colour in Colour:
        plies = [str(each.ply) for each in findings[:_MOVES_NAMED] if each.turn.colour is colour]
        if plies:
            text = ngettext("{colour}'s move {numbers}", "{colour}'s moves {numbers}", len(plies))
            named.append(text.format(colour=wording.colour(colour), numbers=_(", ").join(plies)))
    return wording.joined(*named)


def _no_mistake(line: Line, findings: Mapping[int, Finding]) -> str:
    outcome = line.outcome()
    loser = outcome.winner.other if outcome and outcome.winner else None
    if loser and not any(each.better for each in findings.values() if each.turn.colour is loser):
        return _("No move was found with which {colour} would have done better.").format(colour=wording.colour(loser))
    return _("No mistake was found.")


def _praise(own: list[Finding], shown: Callable[[Point], str]) -> str:
    """Return a sentence that praises the move with the highest merit, or "" if no move has any."""
    best = max(own, key=_praise_rank, default=None)
    if not best or not best.merit or not best.turn.point:
        return ""
    return "★ " + _(_PRAISE[best.merit]).format(move=_move_numbers([best]), point=shown(best.turn.point))


def _praise_rank(finding: Finding) -> tuple[Merit, int]:
    """Rank a move by its merit. Of winning moves the first ranks highest, because it starts the win.

    Of other moves the latest ranks highest, because there was most to see by then.
    """
    if finding.merit is Merit.WINS:
        return finding.merit, -finding.ply
    return finding.merit, finding.ply
