"""What is said about a match in progress, in the window and in the terminal."""

from __future__ import annotations

from gobang.controller.play.live_match import LiveMatch
from gobang.controller.text import opening_rules, record_facts, wording
from gobang.controller.text.messages import describe
from gobang.i18n import N_, _
from gobang.model.actions import Offer, OfferKind, Place
from gobang.model.board import Colour, points_of
from gobang.model.opening_rules import FREE
from gobang.model.opening_rules.turns import TurnKind
from gobang.model.seats import PERSON, REMOTE

_MAX_THINKING_DOTS = 3
_REFUSALS = {
    OfferKind.REGRET: N_("{player} does not allow taking it back."),
    OfferKind.DRAW: N_("{player} does not want a draw."),
    OfferKind.REMATCH: N_("{player} does not want another game."),
}


def name(live: LiveMatch, colour: Colour) -> str:
    """Return the name of this colour's player, or "" if the colour is enough.

    Unnamed players are "You" and "Opponent" in a network game. At one screen they are numbered once colours no longer
    tell them apart: under an opening rule, or in a rematch.
    """
    state = live.state
    own_name = live.seats[colour].title() or state.info.name(colour)
    if own_name:
        return own_name
    if not state.is_local:
        return _("Opponent") if state.seat(colour) == REMOTE else _("You")
    if state.opening != FREE or state.series.black or state.series.white:
        return _("Player {number}").format(number=1 if state.series.first is colour else 2)
    return ""


def player(live: LiveMatch, colour: Colour) -> str:
    """Return a player's name with their colour, or without it while the opening has yet to settle the colours."""
    return name(live, colour) if live.match.opening_turn else wording.player(colour, name(live, colour))


def subtitle(live: LiveMatch) -> str:
    game = live.game
    names_opening = not (live.state.is_casual or game.setup or live.timekeeper.paused)
    opening = record_facts.opening(game.moves, game.size) if names_opening else ""
    return wording.joined(live.state.info.title, wording.terms(game.size, game.rule), opening or _head_start(live))


def status(live: LiveMatch) -> str:
    if live.game.outcome:
        return wording.outcome(live.game.outcome, name(live, Colour.BLACK), name(live, Colour.WHITE))
    if live.timekeeper.paused:
        return _("Paused")
    mover = player(live, live.match.mover or live.game.turn)
    if live.is_thinking and live.state.is_local:
        dots = "•" * (live.pulse % (_MAX_THINKING_DOTS + 1))
        return _("{player} is thinking").format(player=mover) + " " + dots
    turn = live.match.opening_turn
    if turn and turn.kind is not TurnKind.STONE:
        return wording.joined(mover, opening_rules.task(turn))
    return _("{player} to move").format(player=mover)


def message_text(live: LiveMatch, names_points: bool = True) -> str:
    """Return the most pressing thing to say about the match, or "" if there is nothing.

    Without `names_points`, a hint speaks of its ring, since the board has no coordinates.
    """
    match = live.match
    state = live.state
    if live.timekeeper.paused:
        return _("The clocks are stopped, and the stones are hidden until you press Resume.")
    if live.refusal:
        return describe(live.refusal)
    about_a_seat = live.seats[Colour.BLACK].message_text(match) or live.seats[Colour.WHITE].message_text(match)
    if about_a_seat and not live.seats.is_ready:
        return wording.sentences(result(live) if live.game.outcome else "", about_a_seat)
    if match.offer and state.seat(match.offer.asker.other) != PERSON:
        return _("Waiting for your opponent's answer…")
    if match.refused and state.seat(match.refused.asker) != REMOTE:
        return refusal(live)
    if live.game.outcome:
        return result(live)
    if match.opening_turn:
        return opening_rules.guide(state.opening, match.opening_turn, player(live, match.opening_turn.seat))
    return live.hints.text(names_points) or about_a_seat or _passed(live) or _colours_chosen(live) or _who_starts(live)


def refusal(live: LiveMatch) -> str:
    """Return the sentence that says an offer was refused, or "" if none was."""
    offer = live.match.refused
    return _(_REFUSALS[offer.kind]).format(player=player(live, offer.asker.other)) if offer else ""


def result(live: LiveMatch) -> str:
    place = live.autosave.placing.ever
    placing = _("That is number {place} on the leaderboard!").format(place=place) if place else ""
    return wording.sentences(extra_message(live), status(live), placing)


def request(live: LiveMatch, offer: Offer) -> str:
    """Return the sentence that says who offers or asks for what."""
    asker = player(live, offer.asker)
    if offer.kind is OfferKind.REGRET:
        return _regret_text(live, offer, asker)
    text = _("{asker} asks for another game.") if offer.kind is OfferKind.REMATCH else _("{asker} offers a draw.")
    return text.format(asker=asker)


def offer_text(live: LiveMatch, offer: Offer) -> str:
    """Return the whole text of the question that asks the other player to answer an offer."""
    is_shared_screen = live.state.is_local
    if offer.kind is OfferKind.REGRET:
        query = _("{other}, do you allow it?") if is_shared_screen else _("Do you allow it?")
    else:
        query = _("{other}, do you accept?") if is_shared_screen else _("Do you accept?")
    query = query.format(other=player(live, offer.asker.other))
    return wording.sentences(extra_message(live), request(live, offer), query)


def notice(live: LiveMatch) -> str:
    """Return the notice that calls a user who is on another screen back to the match."""
    if live.state.is_local:
        return _("Your timed game has ended. Press Esc to return to it.")
    return _("There is news in your network game. Press Esc to return to it.")


def chat(live: LiveMatch) -> list[str]:
    """Return the chat's lines, each beginning with its speaker's name."""
    conversation = live.seats.opponent.chat
    if not conversation:
        return []
    us = live.state.at_screen() or Colour.BLACK
    lines = []
    for is_ours, text in conversation.lines:
        speaker = us if is_ours else us.other
        lines.append(f"{name(live, speaker)}: {text}")
    return lines


def extra_message(live: LiveMatch) -> str:
    return live.seats.opponent.extra_message if live.seats.is_ready else ""


def _regret_text(live: LiveMatch, offer: Offer, asker: str) -> str:
    action = live.state.steps()[offer.remaining].action
    if not isinstance(action, Place) or action.point not in live.game.stones:
        return _("{asker} asks to take back their last turn.").format(asker=asker)
    number = points_of(live.game.turns).index(action.point) + 1
    text = _("{asker} asks to take back move {number}, {point}.")
    return text.format(asker=asker, number=number, point=wording.point(action.point))


def _passed(live: LiveMatch) -> str:
    if not live.game.follows_a_pass:
        return ""
    return _("{player} passed. A second pass now makes a draw.").format(player=player(live, live.game.turn.other))


def _colours_chosen(live: LiveMatch) -> str:
    """Return who has which colour, from the end of an opening until each player has moved, or else ""."""
    opening_moves = live.state.opening.stones
    if not opening_moves or len(live.game.moves) > opening_moves + 1:
        return ""
    text = _("The colours are chosen. Black: {black}. White: {white}.")
    return text.format(black=name(live, Colour.BLACK), white=name(live, Colour.WHITE))


def _head_start(live: LiveMatch) -> str:
    return _("head start") if live.state.head_start else ""


def _who_starts(live: LiveMatch) -> str:
    """Return the reminder of who has Black now, before the first move of a rematch, or else ""."""
    series = live.state.series
    if live.game.stones or not (series.black or series.white):
        return ""
    return _("This game starts with {player}.").format(player=player(live, Colour.BLACK))
