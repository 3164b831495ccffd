"""The one rule for what the leader's `state` may change: only a game that can follow from ours is taken.

The state is never copied. It is *reached*, by playing on from our own game with the leader's own actions and those that
we consented to. A leader that was killed may instead lack the last steps. Then our game stays as it is, and `remedy`
says how the leader catches up.

A *step* is one change to a game: a move, a Swap2 choice, a resignation, a loss on time or an accepted offer.
"""

from __future__ import annotations

from contextlib import suppress
from enum import Enum, auto
from typing import Iterator, NamedTuple

from gobang.controller.online import codec
from gobang.controller.online.consents import RESTORE, Consents
from gobang.controller.play.seats_and_match import Match, Seat, copy_of
from gobang.model.actions import Action, Answer, Ask, OfferKind, Resign
from gobang.model.board import Colour, Point
from gobang.model.game import Game, IllegalMove
from gobang.model.rules import Ending
from gobang.model.swap2 import Swap2
from gobang.network.errors import Violation
from gobang.network.messages import Message
from gobang.persistence.saved_game import SavedGame
from gobang.persistence.seats import REMOTE

_MOST_LOST = 2  # steps that a kill can cost: the one being saved, and one that was sent meanwhile
_FACTS = ("you", "moves", "result", "swap2", "black_score", "white_score")
_CONCESSIONS = {Ending.RESIGNATION: "resign", Ending.TIME: "flag"}


class Step(NamedTuple):
    """A change to a game, in the words of an `act`. An offer stands for its acceptance too."""

    ours: bool
    text: str

    @property
    def is_concession(self) -> bool:
        return self.text in _CONCESSIONS.values()


class Standing(NamedTuple):
    """The leader's game as we reached it, and whether it follows from ours or has yet to catch up."""

    game: SavedGame
    follows: bool


class Remedy(Enum):
    """What to do about the leader's game, when there is nothing for us to propose."""

    ALIKE = auto()
    WAIT = auto()  # for the leader to make its lost step again
    TAKE = auto()  # the leader's game
    TAKE_OTHER_MOVE = auto()  # The leader lost its last move, and has made a different one.
    CONCEDED = auto()  # The leader gave up before it had caught up.
    PART = auto()  # The two games cannot be made alike, so each side keeps its own.


def our_colour(saved: SavedGame) -> Colour:
    return Colour.WHITE if saved.seats[0] == REMOTE else Colour.BLACK


def judge(state: Message, own: SavedGame, consents: Consents) -> Standing | None:
    """None if the leader has lost the rematch that began our game. Raises Violation for any other unreachable state."""
    reached = _reach(state, own, consents, may_move=True)
    if reached:
        if reached.clocks:  # The leader may own up to less time than we counted. Nothing else of its clocks is taken.
            leader = our_colour(reached).other
            reported = state[f"{leader.name.lower()}_left"] / 1000
            reached.clocks.left[leader] = min(reached.clocks.left[leader], reported)
        return Standing(reached, follows=True)
    steps = _steps_of(own)
    concession = steps.pop() if steps and steps[-1].ours and steps[-1].is_concession else None
    for lost in range(min(_MOST_LOST, len(steps)) + 1):
        # It may have moved before it heard of our concession, or while it was catching up.
        may_move = consents.leader_was_behind or (concession is not None and not lost)
        earlier = _replayed(own, steps[: len(steps) - lost])
        for start in (earlier, *_before_take_back(earlier, consents)):
            reached = _reach(state, start, consents, may_move, concession if may_move else None)
            if reached:
                return Standing(reached, follows=False)
    if len(steps) <= _MOST_LOST and _is_game_before(state, own):
        return None
    raise Violation("another game")


def remedy(theirs: Match, own: SavedGame) -> Action | Remedy:
    """What brings the leader's game closer to ours. Raises Violation if it has undone a step of ours."""
    ours, told = _steps_of(own), _steps_of(theirs.saved)
    shared = 0
    while shared < min(len(ours), len(told)) and ours[shared] == told[shared]:
        shared += 1
    missing, extra = ours[shared:], told[shared:]
    if not missing and not extra:
        return Remedy.ALIKE
    if missing == [Step(False, "resign")] and not extra:
        return Remedy.PART  # It would wait for a move in a game that is over.
    if not extra:
        action = codec.action_from(missing[0].text, theirs)
        return action if action and missing[0].ours else Remedy.WAIT
    if own.game.outcome:
        we_resigned = ours[-1] == Step(True, "resign")
        return Resign() if we_resigned and not theirs.game.outcome else Remedy.PART
    if extra[-1].is_concession and not extra[-1].ours:
        return Remedy.CONCEDED
    if not missing:  # It has lost a take-back. One that we asked for, we ask for again.
        we_asked = theirs.game.regret_target(our_colour(own)) == len(own.game.moves)
        return Ask(OfferKind.REGRET) if we_asked else Remedy.TAKE
    if len(missing) == 1 and not any(step.ours for step in missing + extra):
        return Remedy.TAKE_OTHER_MOVE
    raise Violation("another game")


def _reach(
    state: Message, start: SavedGame, consents: Consents, may_move: bool, concession: Step | None = None
) -> SavedGame | None:
    """Every step adds a stone, ends a game or uses a consent, and the leader cannot pass, so this search is short."""
    games, seen = [copy_of(start)], []
    while games:
        game = games.pop()
        facts = codec.state_of(game, our_colour(game))
        shown = [facts[name] for name in _FACTS]
        if shown == [state[name] for name in _FACTS]:
            return game
        if shown in seen:
            continue
        seen.append(shown)
        steps = [Step(True, text) for text in consents.given_in(game) if not text.startswith((RESTORE, "refuse"))]
        steps += [Step(False, text) for text in _leaders_actions(state, game, may_move)]
        steps += [concession] if concession else []
        games += filter(None, (_after(copy_of(game), step) for step in steps))
    return None


def _leaders_actions(state: Message, game: SavedGame, may_move: bool) -> list[str]:
    if not may_move:
        return ["resign"]  # It can do that while the link is down.
    next_point = state["moves"].split()[len(game.game.moves) :][:1]
    return ["resign", "flag", "choose B", "choose W", "choose two", *(f"place {point}" for point in next_point)]


def _after(saved: SavedGame, step: Step) -> SavedGame | None:
    """Makes the step on `saved`, and returns the game that is then in play. None if the rules forbid it."""
    match = Match(saved, dict.fromkeys(Colour, Seat()), lambda: None)
    actor, text = our_colour(saved) if step.ours else our_colour(saved).other, step.text
    if text.startswith("accept"):
        actor, text = actor.other, text.replace("accept", "ask")
    with suppress(IllegalMove, ValueError):  # A consent comes from a file, so it may be damaged.
        action = codec.action_from(text, match)
        if action and codec.action_text(action) == text:
            match.act(actor, action)
    if match.offer:
        match.act(actor.other, Answer(match.offer, True))
    return (match.successor or saved) if match.changes else None


def _before_take_back(saved: SavedGame, consents: Consents) -> Iterator[SavedGame]:
    for word, *points in filter(None, map(str.split, consents.given_in(saved))):
        if word == RESTORE:
            with suppress(IllegalMove, ValueError):
                before = copy_of(saved)
                before.game = Game(saved.game.size, saved.game.rule, map(Point.parse, points))
                yield before


def _is_game_before(state: Message, own: SavedGame) -> bool:
    if state["black_score"] + state["white_score"] + 2 != own.series.black + own.series.white:
        return False
    try:
        game = Game(own.game.size, own.game.rule, map(Point.parse, state["moves"].split()))
    except IllegalMove:
        return False
    return bool(game.outcome or state["result"])


def _was_swapped(saved: SavedGame) -> bool:
    """Whether Swap2 exchanged the colours. Whoever began the series starts every second game."""
    games_before = (saved.series.black + saved.series.white) // 2
    at_start = Colour.WHITE if games_before % 2 else Colour.BLACK
    return bool(saved.swap2 and saved.swap2.chosen) and saved.series.first is not at_start


def _steps_of(saved: SavedGame) -> list[Step]:
    """The steps that lead from the empty board to this game, less any that were taken back."""
    us, swap2, outcome = our_colour(saved), saved.swap2, saved.game.outcome
    steps = [Step(move.colour is us, f"place {move.point}") for move in saved.game.moves]
    if swap2:
        steps[: swap2.stones] = _opening_steps(saved, swap2, [step.text for step in steps[: swap2.stones]])
    if outcome and outcome.ending in _CONCESSIONS:
        steps.append(Step(outcome.winner is not us, _CONCESSIONS[outcome.ending]))
    elif outcome and outcome.ending is Ending.AGREEMENT:
        steps.append(Step(True, "ask draw"))
    return steps


def _opening_steps(saved: SavedGame, swap2: Swap2, stones: list[str]) -> list[Step]:
    us = our_colour(saved)
    we_opened = (us is Colour.BLACK) != _was_swapped(saved)
    steps = [Step(we_opened, text) for text in stones[:3]]
    we_choose = not we_opened
    if swap2.stones == 5:
        steps += [Step(not we_opened, text) for text in ("choose two", *stones[3:])]
        we_choose = we_opened
    if swap2.chosen:
        steps.append(Step(we_choose, f"choose {(us if we_choose else us.other).value}"))
    return steps


def _replayed(own: SavedGame, steps: list[Step]) -> SavedGame:
    """Our game after only these steps. Its clocks stay as they are now."""
    saved = copy_of(own)
    if _was_swapped(own):
        saved.swap()
    clocks, saved.clocks = saved.clocks, copy_of(saved).clocks
    saved.game, saved.swap2 = Game(own.game.size, own.game.rule), Swap2() if own.swap2 else None
    seats_at_start = saved.seats
    for step in steps:
        _after(saved, step)
    if clocks and saved.seats != seats_at_start:
        clocks.swap()
    saved.clocks = clocks
    return saved
