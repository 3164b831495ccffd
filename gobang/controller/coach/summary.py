"""The summary that ends a review: at most three things to remember, and one move that was played well."""

from __future__ import annotations

from typing import Callable, Collection, Mapping

from gobang.controller.text import wording
from gobang.engine.coach.findings import Cause, Finding, Merit
from gobang.i18n import N_, _, ngettext
from gobang.model.board import Colour, Point
from gobang.model.record import Line

MOST_LESSONS = 3
_MOVES_NAMED = 3  # The most moves that are listed as examples of one lesson.
_EVEN = 0.5
_LESSONS = {
    Cause.MISSED_FIVE: N_("Before anything else, see if you can make five."),
    Cause.UNBLOCKED_FOUR: N_("Block a four at once."),
    Cause.FOUL: N_("Check for forbidden points before you play."),
    Cause.MISSED_OPEN_FOUR: N_("If your open three is not blocked, make it an open four."),
    Cause.UNBLOCKED_THREE: N_("Answer an open three, unless you have a four to play."),
    Cause.MISSED_WIN_IN_TWO: N_("Take a win in two moves when it is there."),
    Cause.WRONG_BLOCK: N_("An open three can be blocked in several places: compare them."),
    Cause.MISSED_ATTACK: N_("Try your fours and threes in your head: there may be a sure win."),
    Cause.HASTY_ATTACK: N_("Before you play a four or a three, see where the block will land."),
    Cause.ALLOWED_ATTACK: N_("Before a quiet move, look at the fours and threes that your opponent can make."),
    Cause.DEEP: N_("Before you move, look at what each side can build next."),
}
_PRAISE = {
    Merit.WINS: N_("Well played: {point} ({move}) leads to a sure win."),
    Merit.BEST: N_("Well played: the computer finds no move nearly as good as {point} ({move})."),
}


def summary(
    line: Line, findings: Mapping[int, Finding], players: Collection[Colour], shown: Callable[[Point], str] = str
) -> str:
    """Return the lessons to draw from these players' moves, one a line, and praise for a move if any earns it.

    `shown` gives the name of a point.
    """
    own = [finding for _ply, finding in sorted(findings.items()) if finding.turn.colour in players]
    rows = []
    for cause in sorted({finding.cause for finding in own if finding.cause})[:MOST_LESSONS]:
        moves = _move_numbers([finding for finding in own if finding.cause is cause])
        rows.append(f"• {_(_LESSONS[cause])} ({moves})")
    outcome = line.outcome()
    loser = outcome.winner.other if outcome and outcome.winner else None
    if loser and loser in players and not _shows_the_loss([each for each in own if each.turn.colour is loser]):
        text = _("The computer did not find the move with which {colour} lost the game.")
        rows.append(text.format(colour=wording.colour(loser)))
    elif not rows:
        rows.append(_("No mistake was found."))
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


def _shows_the_loss(losers_findings: list[Finding]) -> bool:
    """Return whether the loser made a mistake, and never stood better after it."""
    for finding in reversed(losers_findings):
        if finding.chance > _EVEN:
            return False
        if finding.better:
            return True
    return False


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
