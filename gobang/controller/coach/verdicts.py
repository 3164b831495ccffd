"""Writes the review's findings as sentences and as JSON. Only what is proved is stated as a fact."""

from __future__ import annotations

import json
from typing import Callable, Iterable

from gobang.controller.text import wording
from gobang.engine.coach.findings import Cause, Finding
from gobang.i18n import N_, _
from gobang.model.board import Point

# A mistake gets the first sign for which it gave away enough of the chance of winning.
_MISTAKE_SIGNS = (("??", 0.65), ("?", 0.35), ("?!", 0.0))
_OVERSIGHT_SIGN = "*"  # For an oversight that is no mistake, as in a game that was already lost.
_DOUBT_SIGN = "…"
_POOR_CHANCE = 0.25
_PASSED_OVER = {
    Cause.MISSED_FIVE: N_("{colour} could have made five at {win}."),
    Cause.MISSED_OPEN_FOUR: N_("{colour} could have made an open four at {win}, and won."),
    Cause.MISSED_WIN_IN_TWO: N_("{colour} could have won in two moves, starting at {win}."),
}
_HAD_TO_ANSWER = {
    Cause.UNBLOCKED_FOUR: N_("{colour} had to block the four at {better}."),
    Cause.UNBLOCKED_THREE: N_("{colour} had to answer the open three, for example with {better}."),
}
_OVERLOOKED = {
    Cause.UNBLOCKED_FOUR: N_("{colour} did not block the four."),
    Cause.UNBLOCKED_THREE: N_("{colour} did not answer the open three."),
    Cause.FOUL: N_("{played} is forbidden to Black, and loses."),
}


def sign(finding: Finding) -> str:
    """Return the sign of a finding, such as "??", or "" if there is nothing to say of the move."""
    if finding.better:
        return next(sign for sign, least in _MISTAKE_SIGNS if finding.given_away >= least)
    if finding.is_oversight:
        return _OVERSIGHT_SIGN
    return _DOUBT_SIGN if finding.is_in_doubt else ""


def explanation(finding: Finding, shown: Callable[[Point], str] = str) -> str:
    """Return the sentences that explain a finding with a sign, the simplest first. `shown` names a point."""
    colour, played = finding.turn
    words = {
        "colour": wording.colour(colour),
        "other": wording.colour(colour.other),
        "played": shown(played) if played else _("the pass"),
        "better": shown(finding.better) if finding.better else "",
        "reply": shown(finding.reply) if finding.reply else "",
        "win": shown(finding.line[0].point) if finding.line else "",
    }
    sentences = _on_a_mistake(finding) if finding.better else _on_no_mistake(finding)
    if finding.is_open:
        sentences.append(_("The computer has not finished checking this move."))
    return wording.sentences(*(sentence.format(**words) for sentence in sentences))


def _on_a_mistake(mistake: Finding) -> list[str]:
    cause = mistake.cause
    loses_now = [_("After {played}, {other} has a sure win.")] if mistake.loses else []
    if cause in _PASSED_OVER:
        return [_(_PASSED_OVER[cause]), *loses_now]
    if cause in _HAD_TO_ANSWER:
        even_wins = [_("That would even have won.")] if mistake.had_win else []
        return [_(_HAD_TO_ANSWER[cause]), *even_wins]
    had_win = _("{colour} had a sure win, starting at {better}.")
    could_hold = _("With {better} instead, the computer finds no win for {other}.")
    if cause is Cause.FOUL:
        return [_(_OVERLOOKED[cause]), had_win if mistake.had_win else could_hold]
    if mistake.had_win:
        return [had_win, *loses_now]
    if mistake.reply:
        return [_("After {played}, {other} has a sure win, starting at {reply}."), could_hold]
    if mistake.loses:
        return [*loses_now, could_hold]
    return [_("The computer thinks that {better} was better than {played}. This is only its estimate.")]


def _on_no_mistake(finding: Finding) -> list[str]:
    """Name an oversight, and say why it is no mistake."""
    if not finding.is_oversight:
        return []
    sentences = [_({**_PASSED_OVER, **_OVERLOOKED}[finding.cause])]
    if finding.chance == 1:
        sentences.append(_("{colour} can still win, but it takes longer."))
    elif finding.best_chance == 0:
        sentences.append(_("Against the best play the game was already lost, but an opponent can go wrong too."))
    elif finding.best_chance < _POOR_CHANCE and not finding.is_open:
        sentences.append(_("By the computer's estimate, {colour} already stood badly."))
    return sentences


def as_json(findings: Iterable[Finding]) -> str:
    """Return the verdict on each turn as JSON, in the order of play.

    The passes are listed apart, so that every entry of `moves` has a point, as in `gobang show`.
    """
    moves = []
    passes = []
    for finding in sorted(findings):
        colour, point = finding.turn
        better = str(finding.better) if finding.better else None
        judgement = {"verdict": finding.verdict.value, "better": better}
        if point:
            moves.append({"move": str(point), **judgement})
        else:
            passes.append({"turn": finding.ply, "colour": colour.value, **judgement})
    return json.dumps({"moves": moves, "passes": passes} if passes else {"moves": moves})


def as_text(findings: Iterable[Finding]) -> str:
    """Return one line for each finding that has a sign, with its number, its point, that sign and an explanation."""
    return "\n".join(
        f"{each.ply}. {wording.point_or_pass(each.turn.point)} {sign(each)}  {explanation(each)}"
        for each in sorted(findings)
        if sign(each)
    )
