"""Writes the review's findings as sentences and as JSON. Only what is proved is stated as a fact."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Callable, Iterable

from gobang.controller.text import wording
from gobang.i18n import N_, _
from gobang.model.board import Point

if TYPE_CHECKING:
    from gobang.engine.coach.review import Finding

SIGNS = {"mistake": "?", "missed-win": "?!", "losing": "??"}
_SENTENCES = {
    "ESTIMATE": N_("The computer thinks that {better} was better than {played}. This is only its estimate."),
    "MISSED_FIVE": N_("{colour} could have made five at {better}."),
    "MISSED_WIN": N_("{colour} had a sure win, starting at {better}."),
    "UNBLOCKED_FOUR": N_("{colour} had to block the four at {better}."),
    "UNBLOCKED_THREE": N_("{colour} had to block the open three at {better}."),
    "ALLOWED_WIN": N_("After {played}, {other} has a sure win. {colour} could have played {better}."),
    "MISSED_WIN_IN_TWO": N_("{colour} could have won in two moves, starting at {better}."),
    "SLIPPED": N_("By the computer's estimate, this is where most slipped away for {colour}. It would try {better}."),
    "FOUL": N_("{played} is forbidden to Black, and loses. Black could have played {better}."),
}
_PASS_SENTENCES = {  # For a pass, these replace the sentences that name the point that was played.
    "ESTIMATE": N_("The computer thinks that {better} was better than a pass. This is only its estimate."),
    "ALLOWED_WIN": N_("After the pass, {other} has a sure win. {colour} could have played {better}."),
}


def sentence(finding: Finding, shown: Callable[[Point], str] = str) -> str:
    """Return the sentence that explains a mistake, or "" if the move was none. `shown` names a point."""
    if not finding.better:
        return ""
    colour, played = finding.turn
    sentences = _SENTENCES if played else {**_SENTENCES, **_PASS_SENTENCES}
    return _(sentences[finding.cause.name]).format(
        colour=wording.colour(colour),
        other=wording.colour(colour.other),
        played=shown(played) if played else "",
        better=shown(finding.better),
    )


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
    """Return one line for each mistake, with its number, its point, its sign and an explanation."""
    return "\n".join(
        f"{each.ply}. {each.turn.point or 'pass'} {SIGNS[each.verdict.value]}  {sentence(each)}"
        for each in sorted(findings)
        if each.better
    )
