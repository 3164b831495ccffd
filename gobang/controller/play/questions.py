"""The questions that a match puts to the people at this screen: about an offer, resigning, restarting and leaving."""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.controller.play import words
from gobang.controller.play.live_match import LiveMatch
from gobang.controller.shell.activity import Question
from gobang.i18n import _
from gobang.model.actions import Action, Answer, Offer, OfferKind, Resign
from gobang.model.board import Colour
from gobang.model.seats import PERSON

Act = Callable[[Colour, Action], None]  # A function that does an action for the player of a colour.


def about_offer(live: LiveMatch, act: Act) -> Question | None:
    """Return the question for the open offer, if a person at this screen can answer that offer now."""
    offer = _offer_to_answer(live)
    if not offer:
        return None
    accept = partial(act, offer.asker.other, Answer(offer, True))
    refuse = partial(act, offer.asker.other, Answer(offer, False))
    yes = _("Allow") if offer.kind is OfferKind.REGRET else _("Accept")
    text = words.offer_text(live, offer)
    return Question(text, yes, _("Refuse"), accept, refuse, interrupts=not live.state.is_local)


def mentioning_offer(live: LiveMatch, question: Question) -> Question:
    """Return the question, with a line about any waiting offer added if the question has a text field.

    An offer does not interrupt a name that is being typed. It can be answered afterwards.
    """
    offer = _offer_to_answer(live)
    if not (question.wants_text and offer):
        return question
    return question._replace(text=words.request(live, offer) + "\n" + question.text)


def about_resigning(live: LiveMatch, colour: Colour, act: Act) -> Question:
    text = _("{player}, do you resign?").format(player=words.player(live, colour))
    return Question(text, _("Resign"), _("Play on"), partial(act, colour, Resign()), is_final=True)


def about_restarting(restart: Callable[[], object]) -> Question:
    return Question(_("Start again? This game stays in Saved games."), _("Restart"), _("Play on"), restart)


def about_leaving(leave: Callable[[], object]) -> Question:
    return Question(_("Leave this game? It is kept, and Continue returns to it."), _("Leave"), _("Play on"), leave)


def _offer_to_answer(live: LiveMatch) -> Offer | None:
    offer = live.match.offer
    if offer and live.state.seat(offer.asker.other) == PERSON and live.seats.is_ready:
        return offer
    return None
