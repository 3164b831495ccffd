"""What is said of players, their ranks and their opponents."""

from __future__ import annotations

from itertools import chain, count

from gobang.controller.text import wording
from gobang.i18n import N_, _
from gobang.model.players import GUEST, Player, Roster
from gobang.model.rating import Rating
from gobang.model.seats import ENGINE, REMOTE
from gobang.model.standings import Side

_RANKS = (
    N_("Pebble"),
    N_("Bronze"),
    N_("Silver"),
    N_("Gold"),
    N_("Jade"),
    N_("Ruby"),
    N_("Sapphire"),
    N_("Diamond"),
    N_("Star"),
)


_FACE_NAMES = {
    "girl": N_("Girl"),
    "boy": N_("Boy"),
    "woman": N_("Mum"),
    "man": N_("Dad"),
    "grandma": N_("Grandma"),
    "grandpa": N_("Grandpa"),
    "cat": N_("Kitty"),
    "dog": N_("Puppy"),
    "bear": N_("Bear"),
    "frog": N_("Froggy"),
    "pig": N_("Piggy"),
    "chick": N_("Chick"),
}


def name_for(face: str, roster: Roster) -> str:
    """Return a name that suits a face and that no player has, such as "Kitty" or "Kitty 2"."""
    plain = _(_FACE_NAMES[face])
    names = chain([plain], (f"{plain} {number}" for number in count(2)))
    return next(each for each in names if not roster.by_name(each))


def name(player: Player) -> str:
    return player.name or _("Guest")


def rank(rating: Rating) -> str:
    return _(_RANKS[rating.rank])


def opponent(side: Side, roster: Roster) -> str:
    """Return the name of the opponent on this side of a finished game."""
    if side.seat.level:
        return _("{level} (computer)").format(level=wording.level(side.seat.level))
    if side.seat == ENGINE:
        return _("Engine")
    if side.seat == REMOTE:
        return _("Network game")
    player = roster.by_id(side.player)
    if player:
        return player.name
    return _("Guest") if side.player == GUEST else _("A former player")


def signed(change: int) -> str:
    return f"{change:+d}".replace("-", "−")
