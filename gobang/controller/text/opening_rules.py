"""What each opening rule is called, and how its turns are explained."""

from __future__ import annotations

from gobang.i18n import N_, _
from gobang.model.actions import Choose
from gobang.model.game import Game
from gobang.model.opening_rules import OpeningRule, Turn

_NAMES = {  # alone, and as a choice among the others
    "free": (N_("Free opening"), N_("Free")),
    "swap2": (N_("Swap2"), N_("Swap2: fairer between strong players")),
}


def name(rule: OpeningRule) -> str:
    return _(_NAMES[rule.name][0])


def as_a_choice(rule: OpeningRule) -> str:
    return _(_NAMES[rule.name][1])


def guide(rule: OpeningRule, turn: Turn, game: Game, player: str) -> str:
    if not turn.choices:
        text = _("{rule}: {player} places stone {number} of {total}. Keep it even: the other player picks a colour.")
    elif Choose(None) in turn.choices:
        text = _("{rule}: {player} takes a colour, or adds two stones and lets the other choose. White moves next.")
    else:
        text = _("{rule}: {player} takes a colour. White moves next.")
    return text.format(rule=name(rule), player=player, number=len(game.moves) + 1, total=turn.up_to)
