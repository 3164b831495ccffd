"""Actions and games as the network's messages hold them."""

from __future__ import annotations

from gobang.controller.play.seats_and_match import Match
from gobang.model.actions import Action, Answer, Ask, Choose, Flag, OfferKind, Place, Resign
from gobang.model.board import Colour, Point
from gobang.model.rules import Ending
from gobang.network.messages import Message
from gobang.persistence.saved_game import SavedGame


def action_text(action: Action) -> str:
    if isinstance(action, Place):
        return f"place {action.point}"
    if isinstance(action, Choose):
        return f"choose {action.colour.value if action.colour else 'two'}"
    if isinstance(action, Ask):
        return f"ask {action.kind.value}"
    if isinstance(action, Answer):
        return f"{'accept' if action.accepted else 'refuse'} {action.offer.serial}"
    return "resign" if isinstance(action, Resign) else "flag"


def action_from(text: str, match: Match) -> Action | None:
    """From a checked message. None is an answer to an offer that is no longer open."""
    word, _, rest = text.partition(" ")
    if word == "place":
        return Place(Point.parse(rest))
    if word == "choose":
        return Choose(None if rest == "two" else Colour(rest))
    if word == "ask":
        return Ask(OfferKind(rest))
    if word in ("accept", "refuse"):
        return Answer(match.offer, word == "accept") if match.offer and match.offer.serial == int(rest) else None
    return Resign() if word == "resign" else Flag()


def milliseconds_left(saved: SavedGame, colour: Colour) -> int:
    return round(1000 * saved.clocks.left[colour]) if saved.clocks else 0


def state_of(saved: SavedGame, receiver: Colour) -> Message:
    outcome, swap2, result = saved.game.outcome, saved.swap2, ""
    if outcome and outcome.ending in (Ending.RESIGNATION, Ending.TIME, Ending.AGREEMENT):
        result = f"{outcome.winner.value if outcome.winner else 'draw'} {outcome.ending.value}"
    return {
        "you": receiver.value,
        "moves": " ".join(map(str, saved.game.points)),
        "result": result,
        "swap2": f"{swap2.stones} {'chosen' if swap2.chosen else 'open'}" if swap2 else "",
        "black_score": saved.series.black,
        "white_score": saved.series.white,
        "black_left": milliseconds_left(saved, Colour.BLACK),
        "white_left": milliseconds_left(saved, Colour.WHITE),
    }
