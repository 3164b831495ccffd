"""Legal play at random, under any opening rule."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from gobang.model.actions import Action, Pass, Place
from gobang.model.board import all_points
from gobang.model.game import IllegalMove
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import OPENING_RULES, OpeningRule
from gobang.model.opening_rules.turns import TurnKind
from gobang.model.record import Info
from gobang.model.terms import Terms


def opening_actions(match: Match) -> list[Action]:
    """Those that are worth trying. A point may still be refused."""
    turn, size = match.opening_turn, match.game.size
    if turn.choices:
        return list(turn.choices)
    points = match.state.opening.offers if turn.kind is TurnKind.PICK else all_points(size)
    return [Place(point) for point in points if turn.reaches(point, size)]


def random_match(opening: OpeningRule, size: int, random: Random, whole: bool = True) -> Match:
    """To the end of the game, or only of its opening."""
    match = Match(MatchState.new(Terms(size).with_choice("opening", opening), Info()))
    anything = [Pass(), *map(Place, all_points(size))]
    while match.opening_turn or (whole and match.mover):
        with suppress(IllegalMove):
            match.act(match.mover, random.choice(opening_actions(match) if match.opening_turn else anything))
    return match


def where(match: Match) -> tuple[str, int, str]:
    """The step of its opening that a match waits at: the rule, the stones and the task."""
    opening = match.state.opening
    if not opening.turn:
        return opening.name, 0, "over"
    chooses_a_colour = any(getattr(choice, "colour", None) for choice in opening.turn.choices)
    return opening.name, opening.stones, "SWAP" if chooses_a_colour else opening.turn.kind.name


def every_step() -> set[tuple[str, int, str]]:
    steps = set()
    for seed in range(30):
        for opening in OPENING_RULES.values():
            match = random_match(opening, 9, Random(seed), whole=False)
            for remaining in reversed(range(len(match.state.steps()) + 1)):
                match.state.take_back(remaining)
                steps.add(where(match))
    return steps
