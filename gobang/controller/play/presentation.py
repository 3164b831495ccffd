"""How the window presents a match: its scene, player cards, status, headline and message, and how a win ranks."""

from __future__ import annotations

from gobang.art.scene import Scene
from gobang.controller.play import words
from gobang.controller.play.live_match import LiveMatch
from gobang.controller.players import words as player_words
from gobang.controller.shell.display import Headline, Message, PlayerCard, Tone
from gobang.controller.text import opening_rules, wording
from gobang.i18n import N_, _, ngettext
from gobang.model.actions import OfferKind, Place
from gobang.model.board import Colour, Point
from gobang.model.match_state import Aid
from gobang.model.ranking import Unranked, why_unranked, would_unrank
from gobang.model.rules import Ending, Outcome
from gobang.model.seats import PERSON
from gobang.model.standings import Standing
from gobang.model.tactics import count_threats

_ENDINGS = {
    Ending.FIVE: N_("It took {stones}"),
    Ending.FOUL: N_("{loser} played a forbidden point"),
    Ending.RESIGNATION: N_("{loser} resigned"),
    Ending.TIME: N_("{loser} ran out of time"),
    Ending.NO_MOVES: N_("No move is left"),
    Ending.PASSES: N_("Both players passed"),
    Ending.AGREEMENT: N_("Both players agreed"),
}
_REQUESTS = {OfferKind.REGRET: N_("Take back this stone?"), OfferKind.DRAW: N_("Call it a draw?")}
_PLACINGS = (
    N_("First place on the leaderboard!"),
    N_("Second place on the leaderboard!"),
    N_("Third place on the leaderboard!"),
    N_("Fourth place on the leaderboard!"),
    N_("Fifth place on the leaderboard!"),
)
_MONTHLY_PLACING = N_("Number {place} on this month's leaderboard!")
_PULSES_UNTIL_SLOW = 2
_MAX_THINKING_DOTS = 3
_UNRANKED = {
    Unranked.AGAINST_EVEN_MATCH: N_("Even match follows the rating, and has no leaderboard."),
    Unranked.AGAINST_AN_ENGINE: N_("Wins against an outside engine do not go on the leaderboard."),
    Unranked.HEAD_START: N_("With a head start, a win counts in your score, and not on the leaderboard."),
    Unranked.FROM_A_POSITION: N_("This win is not ranked, because the game did not start from the empty board."),
    Unranked.OPENING_RULE: N_("This win is not ranked, because the game had a special opening."),
    Unranked.PASS: N_("This win is not ranked, because a player passed."),
    Unranked.HINT: N_("This win is not ranked, because a hint or a warning was used."),
    Unranked.REGRET: N_("This win is not ranked, because a move was taken back."),
    Unranked.NO_FIVE: N_("Only a win by five in a row goes on the leaderboard."),
}


def scene(live: LiveMatch) -> Scene:
    """Return the scene of the present position, with its marks, the opening's square and the offered fifth moves."""
    game = live.game
    turn = live.match.opening_turn
    offers = live.state.opening.offers if turn else []
    stones = {**game.stones, **dict.fromkeys(offers, Colour.BLACK)} if offers else game.stones
    return Scene(
        game.size,
        stones,
        last=game.turns[-1].point if game.turns else None,
        five=game.outcome.line if game.outcome else (),
        forbidden=game.forbidden(),
        marked=taken_back(live) or live.hints.marked(),
        dangers=live.hints.dangers(),
        labels=opening_rules.letters(offers),
        chosen=live.pending,
        imagined=offers,
        square=turn.square if turn else 0,
    )


def taken_back(live: LiveMatch) -> set[Point]:
    """Return the points of the stones that the open offer would take back."""
    offer = live.match.offer
    steps = live.state.steps()[offer.remaining :] if offer else []
    points = {step.action.point for step in steps if isinstance(step.action, Place)}
    return points if live.match.opening_turn else points & live.game.stones.keys()


def player_card(live: LiveMatch, colour: Colour) -> PlayerCard:
    state = live.state
    outcome = live.game.outcome
    player = live.players[colour]
    series = (live.players.earlier_score or state.series).after(outcome)
    halves = series.black if colour is Colour.BLACK else series.white
    lit_colour = outcome.winner if outcome else live.match.mover
    is_lit = colour is lit_colour and not live.timekeeper.paused
    note = _new_rating(live, colour)
    if not note:
        note = _turn_note(live, colour) if is_lit else _identity_note(live, colour)
    return PlayerCard(
        name=_short_name(live, colour),
        note=note,
        clock=live.timekeeper.text(colour),
        score=wording.score(halves) if series.black or series.white else "",
        level=state.seat(colour).level,
        is_lit=is_lit,
        face=player.face if player.name else "",
    )


def status(live: LiveMatch) -> str:
    """Return the window's status for the match. It says "you" if only one person plays at this screen."""
    user = live.state.lone_player
    outcome = live.game.outcome
    if user and outcome and outcome.winner:
        result = _result_headline(live, outcome)
        return wording.joined(result.title, result.detail)
    if user and user is live.match.mover and not live.timekeeper.paused:
        return _turn_note(live, user)
    if user and live.is_thinking and live.state.is_local:
        return _("{player} is thinking").format(player=_short_name(live, user.other))
    return words.status(live)


def headline(live: LiveMatch) -> Headline | None:
    offer = live.match.offer
    outcome = live.game.outcome
    if live.timekeeper.paused:
        return Headline(_("Paused"))
    if offer and offer.kind in _REQUESTS and live.state.seat(offer.asker.other) == PERSON:
        detail = _("{player} is asking").format(player=_short_name(live, offer.asker))
        if offer.kind is OfferKind.REGRET and not taken_back(live):
            return Headline(_("Take back this turn?"), detail)
        return Headline(_(_REQUESTS[offer.kind]), detail)
    return _result_headline(live, outcome) if outcome else None


def message(live: LiveMatch, names_points: bool) -> Message:
    """Return the message beside the board. After the game it says how the win ranks, as the headline has the result."""
    text = words.message_text(live, names_points)
    if live.game.outcome and text == words.result(live):
        return Message(wording.sentences(words.extra_message(live), _ranking_message(live)), medal=own_place(live))
    if live.refusal:
        return Message(text, Tone.ERROR)
    if live.match.refused and text == words.refusal(live):
        return Message(text, Tone.BAD)
    return Message(text, Tone.DANGER if live.hints.is_warning(text) else Tone.PLAIN)


def own_place(live: LiveMatch) -> int | None:
    """Return the win's place on the leaderboard, if it has one and the winner is at this screen."""
    winner = live.game.outcome.winner if live.game.outcome else None
    return live.autosave.place if winner and live.state.seat(winner) == PERSON else None


def placing(live: LiveMatch) -> str:
    """Return the sentence that announces the win's place on the leaderboard, or "" if it has none."""
    ever, this_month = live.autosave.placing
    if ever:
        return _(_PLACINGS[ever - 1])
    return _(_MONTHLY_PLACING).format(place=this_month) if this_month else ""


def next_level(live: LiveMatch) -> int | None:
    """Return the level to suggest after a few wins in a row against the one below, or else None."""
    user = live.state.lone_player
    standing = _standing(live, user) if user else None
    if not user or not standing:
        return None
    return standing.next_level(live.state.seat(user.other))


def has_computer_won(live: LiveMatch) -> bool:
    winner = live.game.outcome.winner if live.game.outcome else None
    return winner is not None and bool(live.state.seat(winner).level)


def is_opponent_slow(live: LiveMatch) -> bool:
    """Return whether the computer or an engine is slow or stuck, so that Move now deserves a button."""
    return live.can_hurry() and (live.pulse >= _PULSES_UNTIL_SLOW or not live.is_thinking)


def cost_of(live: LiveMatch, aid: Aid) -> str:
    """Return the warning for the button of an aid that would keep a win off the leaderboard, or else ""."""
    if aid is Aid.HINT and live.is_hint_free:
        return ""
    costs_a_place = any(would_unrank(live.state, colour, aid) for colour in _people(live))
    return _("win won't count") if costs_a_place else ""


def ranking_note(live: LiveMatch) -> str:
    """Return the subtitle's note that the game is practice, or is not ranked because help was used, or else "".

    Once help has been used, this note takes the place of the warnings on the buttons.
    """
    if Aid.PRACTICE in live.state.aids:
        return _("practice: the first result stands")
    reasons = {why_unranked(live.state, colour) for colour in _people(live)}
    was_helped = Unranked.HINT in reasons or Unranked.REGRET in reasons
    return _("not ranked") if was_helped and not live.game.outcome else ""


def _people(live: LiveMatch) -> list[Colour]:
    return [colour for colour in Colour if live.state.seat(colour) == PERSON]


def _standing(live: LiveMatch, colour: Colour) -> Standing | None:
    """Return the standing of the person at this screen who plays `colour`, once this game is the last one in it."""
    if live.state.seat(colour) != PERSON:
        return None
    standing = live.autosave.standings.get(live.players[colour].id)
    if not standing or not standing.games:
        return None
    return standing if standing.games[-1].result.game_id == live.state.id else None


def _new_rating(live: LiveMatch, colour: Colour) -> str:
    standing = _standing(live, colour)
    change = standing.games[-1].change if standing else None
    # A rating that falls is shown only in the player's record.
    if not standing or change is None or change < 0 or not live.players[colour].name:
        return ""
    return f"{player_words.rank(standing.rating)} {standing.history[-1]} ({player_words.signed(change)})"


def _own_name(live: LiveMatch, colour: Colour) -> str:
    """Return the name for a player's card, or "" if the colour names the player well enough."""
    state = live.state
    if state.seat(colour).level:
        return wording.level(state.seat(colour).level)
    is_alone = colour is state.lone_player and state.is_local and not live.match.opening_turn
    return state.info.name(colour) if is_alone else words.name(live, colour)


def _short_name(live: LiveMatch, colour: Colour) -> str:
    return _own_name(live, colour) or wording.colour(colour)


def _identity_note(live: LiveMatch, colour: Colour) -> str:
    """Return the card's note on what the name leaves unsaid: the colour, "Computer" or "You"."""
    if live.match.opening_turn:
        return ""
    if _own_name(live, colour):
        return wording.joined(wording.colour(colour), _("Computer") if live.state.seat(colour).level else "")
    return _("You") if colour is live.state.lone_player else ""


def _turn_note(live: LiveMatch, colour: Colour) -> str:
    """Return the note on a lit card: that the player has won, is thinking, or has something to do."""
    if live.game.outcome:
        return _("Winner")
    if live.state.seat(colour) != PERSON:
        dots = 1 + live.pulse % _MAX_THINKING_DOTS if live.state.is_local else _MAX_THINKING_DOTS
        return _("Thinking") + "." * dots
    return opening_rules.task(live.match.opening_turn) if live.match.opening_turn else _("Your move")


def _result_headline(live: LiveMatch, outcome: Outcome) -> Headline:
    winner = outcome.winner
    user = live.state.lone_player
    if not winner:
        return Headline(_("A draw"), _(_ENDINGS.get(outcome.ending, "")))
    winners_moves = [move for move in live.game.moves if move.colour is winner]
    stones = wording.stone_count(len(winners_moves))
    loser = _("You") if user is winner.other else _short_name(live, winner.other)
    detail = _(_ENDINGS.get(outcome.ending, "")).format(stones=stones, loser=loser)
    standing = _standing(live, winner)
    if standing and standing.ends_with_a_first_win():
        detail = _("A first win over {opponent}!").format(opponent=_short_name(live, winner.other))
    if user is winner:
        return Headline(_("You won!"), detail, Tone.GOOD)
    if user:
        title = _("{player} won this time").format(player=_short_name(live, winner))
        return Headline(title, _what_went_well(live, user) if outcome.ending is Ending.FIVE else detail, Tone.BAD)
    return Headline(_("{player} won!").format(player=_short_name(live, winner)), detail, Tone.GOOD)


def _what_went_well(live: LiveMatch, colour: Colour) -> str:
    """Return something true that the loser did well, or an invitation if they blocked and made no threat."""
    game = live.game
    blocked, made = count_threats(tuple(game.history()), len(game.setup), game.size, game.rule, colour)
    if blocked:
        return ngettext("You stopped {count} threat!", "You stopped {count} threats!", blocked).format(count=blocked)
    if made:
        return ngettext("You made {count} threat!", "You made {count} threats!", made).format(count=made)
    return _("Have another go!")


def _ranking_message(live: LiveMatch) -> str:
    """Return the sentence on the win's place on the leaderboard, or on why it has none.

    If the only person at this screen has lost, suggest Review instead.
    """
    winner = live.game.outcome.winner if live.game.outcome else None
    if not winner or own_place(live):
        return placing(live)
    if live.state.seat(winner) != PERSON:
        return _("Review helps you to win the next one.") if live.state.lone_player else ""
    reason = why_unranked(live.state, winner)
    if reason:
        return _(_UNRANKED[reason])
    return _("Win with fewer stones to get on the leaderboard.") if live.autosave.is_placed else ""
