"""What the remote seat says about the link, the opponent and the offers that lapse."""

from __future__ import annotations

from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.actions import OfferKind
from gobang.model.board import Point


def offer_lapsed(kind: OfferKind) -> str:
    if kind is OfferKind.REGRET:
        return _("Your request to take back a move lapsed before it was answered.")
    if kind is OfferKind.DRAW:
        return _("Your offer of a draw lapsed before it was answered.")
    return _("Your request for another game lapsed before it was answered.")


def opponent_left(is_game_over: bool) -> str:
    if is_game_over:
        return _("Your opponent has left.")
    return _("Your opponent has left. The game goes on if they choose Continue.")


def games_differ() -> str:
    return _("The other PC's game differs from this one, so the link was closed. The game is kept.")


def leader_is_behind() -> str:
    return _("The other PC lost the end of this game. Waiting for it to catch up…")


def leader_moved_differently() -> str:
    return _("Your opponent's PC lost their last move, and they have made another.")


def lost_move_reminder(point: Point) -> str:
    """Return the chat line that tells the opponent which of their moves their PC lost."""
    return _("Your PC lost the end of our game. You played {point} here.").format(point=wording.point(point))
