"""What a match says to its players and asks of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gobang.controller.shell.activity import Question
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.actions import Answer, Choose, Offer, OfferKind
from gobang.model.board import Colour
from gobang.model.swap2 import Swap2

if TYPE_CHECKING:
    from gobang.controller.play.activity import Play


def offer_question(play: Play, offer: Offer) -> Question:
    asker, other = play.player(offer.asker), play.player(offer.asker.other)
    query = _("Do you accept?") if play.remote else _("{other}, do you accept?")
    if offer.kind is OfferKind.REGRET:
        text = _("{asker} asks to take back move {number}, {point}.").format(
            asker=asker, number=offer.remaining + 1, point=play.game.moves[offer.remaining].point
        )
        yes, query = _("Allow"), _("Do you allow it?") if play.remote else _("{other}, do you allow it?")
    elif offer.kind is OfferKind.REMATCH:
        text, yes = _("{asker} asks for another game.").format(asker=asker), _("Accept")
    else:
        text, yes = _("{asker} offers a draw.").format(asker=asker), _("Accept")
    text = wording.sentences(_remark(play), text, query.format(other=other))

    def reply(accepted: bool) -> None:
        play.act(offer.asker.other, Answer(offer, accepted))

    return Question(text, yes, _("Refuse"), lambda: reply(True), lambda: reply(False), interrupts=bool(play.remote))


def name_question(play: Play, winner: Colour) -> Question:
    text = wording.sentences(result(play), _("Your name:"))
    return Question(
        text, _("OK"), _("Skip"), lambda: play.sign(winner, play.typed), lambda: play.sign(winner, ""), wants_text=True
    )


def opening_guide(play: Play, opening: Swap2) -> str:
    """What the Swap2 opening wants next."""
    moves = len(play.game.moves)
    facts = {"player": play.player(opening.mover(moves)), "number": moves + 1, "total": opening.stones}
    if moves < opening.stones:
        text = _("Swap2: {player} places stone {number} of {total}. Keep it even: the other player picks a colour.")
    elif play.match.allows(opening.mover(moves), Choose(None)):
        text = _("Swap2: {player} takes a colour, or adds two stones and lets the other choose. White moves next.")
    else:
        text = _("Swap2: {player} takes a colour. White moves next.")
    return text.format(**facts)


def result(play: Play) -> str:
    place = play.autosave.place
    ranked = _("That is number {place} on the leaderboard!").format(place=place) if place else ""
    return wording.sentences(_remark(play), play.status(), ranked)


def _remark(play: Play) -> str:
    """What the remote seat has to tell, for the texts that are shown in place of its note."""
    return play.remote.remark if play.remote and play.match.is_ready else ""


def colours_chosen(play: Play) -> str:
    """Said from the end of Swap2 until each player has moved."""
    swap2 = play.saved.swap2
    if not swap2 or len(play.game.moves) > swap2.stones + 1:
        return ""
    black, white = map(play.name, Colour)
    return _("The colours are chosen. Black: {black}. White: {white}.").format(black=black, white=white)
