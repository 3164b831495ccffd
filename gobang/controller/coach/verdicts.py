"""The review's findings, as sentences and as JSON. Only what is proved is said as a fact."""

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


def sentence(finding: Finding, shown: Callable[[Point], str] = str) -> str:
    if not finding.better:
        return ""
    colour, played = finding.move
    return _(_SENTENCES[finding.cause.name]).format(
        colour=wording.colour(colour),
        other=wording.colour(colour.other),
        played=shown(played),
        better=shown(finding.better),
    )


def as_json(findings: Iterable[Finding]) -> str:
    moves = [
        {"move": str(each.move.point), "verdict": each.verdict.value, "better": each.better and str(each.better)}
        for each in sorted(findings)
    ]
    return json.dumps({"moves": moves})


def as_text(findings: Iterable[Finding]) -> str:
    return "\n".join(
        f"{each.ply}. {each.move.point} {SIGNS[each.verdict.value]}  {sentence(each)}"
        for each in sorted(findings)
        if each.better
    )
