"""Converting actions, terms and games to and from the fields of network messages."""

from __future__ import annotations

from gobang.model.actions import Action, Answer, Ask, Choose, Declare, Flag, OfferKind, Pass, Place, Resign
from gobang.model.board import Colour, Point, points_of
from gobang.model.clocks import TimeControl
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.notation import turns_text
from gobang.model.opening_rules import FREE, OPENING_RULES, SWAP2, OpeningRule
from gobang.model.rules import Ending, Rule
from gobang.model.terms import Terms
from gobang.network.messages import BASIC_FORM, PROTOCOL, Message


def action_text(action: Action) -> str:
    if isinstance(action, Place):
        return f"place {action.point}"
    if isinstance(action, Choose):
        choice = action.colour.value if action.colour else "two"
        return f"choose {choice}"
    if isinstance(action, Declare):
        return f"declare {action.count}"
    if isinstance(action, Pass):
        return "pass"
    if isinstance(action, Ask):
        return f"ask {action.kind.value}"
    if isinstance(action, Answer):
        verb = "accept" if action.accepted else "refuse"
        return f"{verb} {action.offer.serial}"
    return "resign" if isinstance(action, Resign) else "flag"


def action_from(text: str, match: Match) -> Action | None:
    """Return the action that the text of a checked message names.

    Return None if it answers an offer that is no longer open.
    """
    word, _, rest = text.partition(" ")
    if word == "place":
        return Place(Point.parse(rest))
    if word == "choose":
        return Choose(None if rest == "two" else Colour(rest))
    if word == "declare":
        return Declare(int(rest))
    if word == "pass":
        return Pass()
    if word == "ask":
        return Ask(OfferKind(rest))
    if word in ("accept", "refuse"):
        if not match.offer or match.offer.serial != int(rest):
            return None
        return Answer(match.offer, accepted=word == "accept")
    return Resign() if word == "resign" else Flag()


def hello_fields(terms: Terms) -> Message:
    return {
        "protocol": PROTOCOL if _is_tournament_opening(terms.opening) else BASIC_FORM,
        "speaks": PROTOCOL,
        "size": terms.size,
        "rule": terms.rule.value,
        "clock": str(terms.clock or ""),
        "swap2": terms.opening == SWAP2,
        "opening": terms.opening.name,
    }


def terms_from(hello: Message) -> Terms:
    opening = OPENING_RULES[hello["opening"]]
    return Terms(hello["size"], Rule(hello["rule"]), TimeControl.parse(hello["clock"]), opening)


def milliseconds_left(state: MatchState, colour: Colour) -> int:
    return round(1000 * state.clocks.left[colour]) if state.clocks else 0


def state_of(state: MatchState, receiver: Colour) -> Message:
    """Return the fields of a `state` message that describes this game to the player of colour `receiver`."""
    outcome = state.game.outcome
    result = ""
    if outcome and outcome.ending in (Ending.RESIGNATION, Ending.TIME, Ending.AGREEMENT):
        winner = outcome.winner.value if outcome.winner else "draw"
        result = f"{winner} {outcome.ending.value}"
    progress = " ".join(state.opening.progress())
    is_swap2 = state.opening.name == SWAP2.name
    return {
        "you": receiver.value,
        "moves": turns_text(points_of(state.game.turns)),
        "result": result,
        "swap2": progress if is_swap2 else "",
        **({"progress": progress} if _is_tournament_opening(state.opening) else {}),
        "black_score": state.series.black,
        "white_score": state.series.white,
        "black_left": milliseconds_left(state, Colour.BLACK),
        "white_left": milliseconds_left(state, Colour.WHITE),
    }


def _is_tournament_opening(opening: OpeningRule) -> bool:
    return opening.name not in (FREE.name, SWAP2.name)
