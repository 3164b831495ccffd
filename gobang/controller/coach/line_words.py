"""Writes the best lines of an analysis as text and as JSON.

A proved result is given as a number of moves. Only an estimate is given in per cent.
"""

from __future__ import annotations

import json
from typing import Callable

from gobang.art.scene import Suggestion
from gobang.controller.text import wording
from gobang.engine.coach.lines import BestLine, Report
from gobang.i18n import _
from gobang.model.board import Colour, Point
from gobang.model.renju import foul_at
from gobang.model.rules import Ending
from gobang.model.snapshot import Snapshot
from gobang.model.threats import fours


def evaluation(line: BestLine) -> str:
    """Return a line's value in words: the moves to a proved win or loss, or else the chance of winning."""
    if line.win_in:
        return _("wins in {moves}").format(moves=line.win_in)
    if line.loss_in:
        return _("loses in {moves}").format(moves=line.loss_in)
    return f"≈{line.chance:.0%}"


def suggestion(line: BestLine, is_best: bool) -> Suggestion:
    """Return the label that shows a line's value on the board, at its first move."""
    if line.win_in:
        return Suggestion(_("★{moves}").format(moves=line.win_in), "won")
    if line.loss_in:
        return Suggestion(_("×{moves}").format(moves=line.loss_in), "lost")
    return Suggestion(f"{100 * line.chance:.0f}", "best" if is_best else "other")


def why_no_moves(position: Snapshot) -> str:
    """Return a sentence on why there is no move to analyse in this position."""
    if position.ending is Ending.PASSES:
        return _("The game is over: both players passed.")
    if position.ending is Ending.FOUL:
        return _("The game is over: Black played a forbidden point.")
    if position.has_five():
        return _("The game is over: there is a five.")
    return _("No move is left")


def stone_count_warning(position: Snapshot) -> str:
    """Return a warning if alternate play cannot give these numbers of stones, or else ""."""
    if position.fits_alternate_play():
        return ""
    text = _("Black has {black} stones and White {white}, which takes a pass or a setup. It is analysed as it stands.")
    return text.format(black=position.stones_of(Colour.BLACK), white=position.stones_of(Colour.WHITE))


def as_json(report: Report) -> str:
    lines = [
        {"moves": list(map(str, line.points)), "chance": line.chance, "win_in": line.win_in, "loss_in": line.loss_in}
        for line in report.lines
    ]
    return json.dumps({"lines": lines})


def as_text(position: Snapshot, report: Report) -> str:
    if not report.lines:
        return why_no_moves(position)
    rows = [f"{evaluation(line):>11}  {' '.join(map(str, line.points))}" for line in report.lines]
    return "\n".join([wording.to_move(position.turn), *rows])


def forbidden_block(position: Snapshot, shown: Callable[[Point], str] = wording.point) -> str:
    """Return a sentence if the player to move is forbidden to block a four, or else "". `shown` names a point."""
    if not position.rule.has_fouls(position.turn):
        return ""
    blocks = {four.point for four in fours(position.stones, position.size, position.rule, position.turn.other)}
    forbidden = sorted(block for block in blocks if foul_at(position.stones, position.size, block))
    if not forbidden:
        return ""
    return _("Black cannot block at {point}: that point is forbidden.").format(point=shown(forbidden[0]))
