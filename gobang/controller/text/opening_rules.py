"""What each opening rule is called, and how its turns are explained."""

from __future__ import annotations

from string import ascii_uppercase
from typing import Sequence

from gobang.controller.text import wording
from gobang.i18n import N_, _, ngettext
from gobang.model.actions import Choose, Declare
from gobang.model.board import Point
from gobang.model.opening_rules import OpeningRule
from gobang.model.opening_rules.gomoku import TWO_MORE
from gobang.model.opening_rules.turns import OpeningTurn, TurnKind

_RULES = {  # Each rule's name and its summary.
    "free": (N_("Free opening"), ""),
    "swap": (N_("Swap"), N_("One player places a stone, and the other picks a colour.")),
    "swap2": (N_("Swap2"), N_("One places three stones. The other picks a colour, or adds two.")),
    "chinese": (N_("Chinese rule"), N_("One of the 26 openings, a swap, and Black offers fifth moves.")),
    "soosyrv8": (N_("Soosyrv-8"), N_("One of the 26 openings, two swaps, and up to 8 fifth moves.")),
    "taraguchi10": (N_("Taraguchi-10"), N_("A swap after each of five stones, or 10 fifth moves.")),
}


def name(rule: OpeningRule) -> str:
    return _(_RULES[rule.name][0])


def in_brief(rule: OpeningRule) -> str:
    return _(_RULES[rule.name][1])


def letters(offers: Sequence[Point]) -> dict[Point, str]:
    """Return the letter that labels each offered fifth move, from A."""
    return dict(zip(offers, ascii_uppercase))


def listed(offers: Sequence[Point]) -> str:
    """Return the offered fifth moves as a list in words."""
    return _(", ").join(map(wording.point, offers))


def task(turn: OpeningTurn) -> str:
    """Return what the player must do in this turn, in a few words for the player's card."""
    if turn.kind is TurnKind.CHOICE:
        return _("How many?") if isinstance(turn.choices[0], Declare) else _("Choose a colour")
    if turn.kind is TurnKind.OFFER:
        return _("Offer a move")
    if turn.kind is TurnKind.PICK:
        return _("Pick an offer")
    return _("Your move")


def guide(rule: OpeningRule, turn: OpeningTurn, player: str) -> str:
    """Return the message that tells `player` what to do in this turn of the opening."""
    if turn.kind is TurnKind.STONE:
        text = _stone_template(turn)
    elif turn.kind is TurnKind.OFFER:
        text = _("{player} to offer fifth move {offer} of {total}, anywhere. White will keep one.")
    elif turn.kind is TurnKind.PICK:
        text = _("{player} to pick the fifth move that stays: {offers}.")
    else:
        text = _choice_template(rule, turn)
    facts = {"number": rule.stones + 1, "offer": len(rule.offers) + 1, "offers": listed(rule.offers)}
    text = text.format(player=player, total=turn.up_to, square=turn.square, **facts)
    text = wording.sentences(_swap_news(rule), text, _declared_count_text(rule, turn))
    return _("{rule}: {text}").format(rule=name(rule), text=text)


def _swap_news(rule: OpeningRule) -> str:
    has_just_swapped = rule.swaps[-1:] == [rule.stones] and isinstance(rule.steps[-1].action, Choose)
    return _("Swapped!") if has_just_swapped else ""


def _stone_template(turn: OpeningTurn) -> str:
    text = _("{player} to place stone {number} of {total}.") if turn.up_to else _("{player} to place stone {number}.")
    if turn.square == 1:  # The player has no choice of point, so needs no advice.
        return wording.sentences(text, _("It goes in the centre."))
    where = _("It goes in the central {square}×{square}.") if turn.square else ""
    advice = _("Keep it even: the other player picks a colour.") if turn.before_swap else ""
    return wording.sentences(text, where, advice)


def _choice_template(rule: OpeningRule, turn: OpeningTurn) -> str:
    if isinstance(turn.choices[0], Declare):
        return _("{player} to say how many fifth moves Black must offer. The more, the better for White.")
    if TWO_MORE in turn.choices:
        text = _("{player} to take a colour, or add two stones and let the other choose.")
    elif isinstance(turn.choices[-1], Declare):
        text = _("{player} to take a colour, or stay Black and offer 10 fifth moves.")
    else:
        text = _("{player} to take a colour.")
    return wording.sentences(text, _("White moves next.") if rule.stones % 2 else _("Black moves next."))


def _declared_count_text(rule: OpeningRule, turn: OpeningTurn) -> str:
    if not rule.declared or turn.kind in (TurnKind.OFFER, TurnKind.PICK):
        return ""
    text = ngettext("Black will offer {count} fifth move.", "Black will offer {count} fifth moves.", rule.declared)
    return text.format(count=rule.declared)
