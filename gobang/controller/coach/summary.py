"""What a review ends with: at most three things to remember, and one move that was played well."""

from __future__ import annotations

from typing import Callable, Collection, Mapping

from gobang.controller.text import wording
from gobang.engine.coach.review import Cause, Finding, Merit
from gobang.i18n import N_, _, ngettext
from gobang.model.board import Colour, Point
from gobang.model.record import Line

MOST_LESSONS = 3
_MOVES_NAMED = 3
_WEIGH = N_("Before you move, look at what each side can build next.")
_LESSONS = {  # the most basic first
    Cause.MISSED_FIVE: N_("Before anything else, see if you can make five."),
    Cause.UNBLOCKED_FOUR: N_("Block a four at once."),
    Cause.FOUL: N_("Check for forbidden points before you play."),
    Cause.UNBLOCKED_THREE: N_("Answer an open three, unless you have a four to play."),
    Cause.MISSED_WIN_IN_TWO: N_("Take a win in two moves when it is there."),
    Cause.MISSED_WIN: N_("Try your fours and threes in your head: they may force a win."),
    Cause.ALLOWED_WIN: N_("Ask what your opponent threatens before you build."),
    Cause.ESTIMATE: _WEIGH,
    Cause.SLIPPED: _WEIGH,
}
_PRAISE = {
    Merit.WINS: N_("Well played: {point} ({move}) leads to a sure win."),
    Merit.BLOCKS: N_("Well played: {point} ({move}) stops the threat, as the computer would."),
    Merit.BEST: N_("Well played: {point} ({move}) is the computer's own choice."),
}


def summary(
    line: Line, findings: Mapping[int, Finding], players: Collection[Colour], shown: Callable[[Point], str] = str
) -> str:
    """Of the moves of these players. Nothing is praised in a game that has no such move."""
    own = [each for ply, each in sorted(findings.items()) if each.turn.colour in players and ply > line.record.preset]
    lessons: dict[str, list[Finding]] = {}
    for cause, lesson in _LESSONS.items():
        for finding in own:
            if finding.cause is cause:
                lessons.setdefault(lesson, []).append(finding)
    remembered = [f"• {_(lesson)} ({_moves(sorted(marked))})" for lesson, marked in lessons.items()][:MOST_LESSONS]
    return "\n".join(filter(None, [*(remembered or [_no_mistake(line, findings)]), _praise(own, shown)]))


def _moves(findings: list[Finding]) -> str:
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
    """The first move of a win, or else the latest of the best, when there was most to see."""
    best = max(own, key=lambda each: (each.merit, -each.ply if each.merit is Merit.WINS else each.ply), default=None)
    if not best or not best.merit or not best.turn.point:
        return ""
    return "★ " + _(_PRAISE[best.merit]).format(move=_moves([best]), point=shown(best.turn.point))
