"""Pairing an event's next round. docs/club.md states the rules."""

from __future__ import annotations

from itertools import chain, product
from typing import NamedTuple, Sequence

from gobang.model.events.event import Event, Outing, Pairing, System
from gobang.model.events.matching import Matching

_BYE = -1  # The opponent of the player who has the bye.
_SMALL_FIELD = 12  # So few players can run out of new opponents in an afternoon, so their pairing looks a round ahead.
_COLOUR_LIMITS = (1, 2, None)  # How far anybody's colours may be out of balance, the strictest first.


class _History(NamedTuple):
    """What the pairing needs to know of one player's rounds."""

    points: float
    met: set[int]
    byes: int
    needs_a_game: bool  # The player is new, or has won by forfeit, and so is the last to get a bye.
    colours: list[int]  # Each game at a board has 1 for Black, or -1 for White.

    @classmethod
    def of(cls, rounds: Sequence[Outing | None]) -> _History:
        outings = list(filter(None, rounds))
        return cls(
            sum(outing.points or 0 for outing in outings),
            {outing.opponent for outing in outings if outing.opponent is not None},
            sum(outing.opponent is None for outing in outings),
            not outings or any(outing.is_forfeit and outing.points for outing in outings),
            [1 if outing.is_black else -1 for outing in outings if outing.is_at_a_board],
        )

    def allowed_colours(self, limit: int | None) -> set[int]:
        """Return the colours that keep the balance within the limit, or mend it, and are not a third in a row."""
        balance = sum(self.colours)
        return {
            colour
            for colour in (1, -1)
            if limit is None
            or (abs(balance + colour) <= max(limit, abs(balance)) and self.colours[-2:] != [colour, colour])
        }

    def wish_for_black(self) -> int:
        """Return how much Black is due: the balance of colours counts most, and then the last colour."""
        return -3 * sum(self.colours) - sum(self.colours[-1:])


def next_round(event: Event) -> list[Pairing]:
    """Return the boards of the next round, with any bye last. The list is empty if no round can be paired."""
    histories = {player: _History.of(rounds) for player, rounds in event.outings().items()}
    if event.system is System.SWISS:
        return _swiss({player: histories[player] for player in event.present}, len(event.rounds))
    if all(rounds[0] for rounds in event.outings().values() if rounds):  # Nobody has missed the first round.
        return _by_the_berger_table(sorted(histories), len(event.rounds))
    return _catching_up(histories)


def _swiss(histories: dict[int, _History], rounds_played: int) -> list[Pairing]:
    if len(histories) < 2:
        return []
    ranked = sorted(histories, key=lambda player: (-histories[player].points, player))
    fewest_byes = min(history.byes for history in histories.values())
    for most_byes, limit in product(range(fewest_byes, rounds_played + 1), _COLOUR_LIMITS):
        opponents = _possible_opponents(histories, ranked, limit)
        if len(ranked) % 2:
            lowest_first = sorted(ranked, key=lambda player: not histories[player].needs_a_game)[::-1]
            _offer_the_bye(opponents, [player for player in lowest_first if histories[player].byes <= most_byes])
        boards = _from_the_top(histories, ranked, opponents, limit)
        if not boards:
            continue
        if len(ranked) > _SMALL_FIELD:
            return boards
        others = (_from_the_top(histories, ranked, _without(opponents, board), limit) for board in reversed(boards))
        return next((each for each in chain([boards], others) if each and _leaves_a_round(histories, each)), boards)
    return []


def _offer_the_bye(opponents: dict[int, list[int]], players: list[int]) -> None:
    """Make the bye a possible opponent of these players."""
    opponents[_BYE] = players
    for player in players:
        opponents[player].append(_BYE)


def _without(opponents: dict[int, list[int]], board: Pairing) -> dict[int, list[int]]:
    """Return the possible opponents, changed so that the two of this board cannot meet."""
    pair = {board.black, _BYE if board.white is None else board.white}
    return {player: [other for other in others if {player, other} != pair] for player, others in opponents.items()}


def _leaves_a_round(histories: dict[int, _History], boards: list[Pairing]) -> bool:
    """Return whether after these boards everybody can still meet somebody new, or have a first bye."""
    unmet = {player: sorted(histories.keys() - history.met - {player}) for player, history in histories.items()}
    if len(unmet) % 2:
        _offer_the_bye(unmet, [player for player, history in histories.items() if not history.byes])
    for board in boards:
        unmet = _without(unmet, board)
    return Matching(unmet).is_perfect


def _possible_opponents(histories: dict[int, _History], ranked: list[int], limit: int | None) -> dict[int, list[int]]:
    """Return whom each player has not met, and can meet with both their colours within the limit."""
    allowed = {player: history.allowed_colours(limit) for player, history in histories.items()}
    takers = {colour: {player for player in ranked if colour in allowed[player]} for colour in (1, -1)}
    opponents = {}
    for player in ranked:
        fitting = set().union(*(takers[-colour] for colour in allowed[player])) - histories[player].met - {player}
        opponents[player] = [other for other in ranked if other in fitting]
    return opponents


def _from_the_top(
    histories: dict[int, _History], ranked: list[int], opponents: dict[int, list[int]], limit: int | None
) -> list[Pairing]:
    """Give the bye to the lowest player, and then each leader their best opponent, so far as the rest can be paired.

    The list is empty if not everybody can be paired.
    """
    matching = Matching(opponents)
    if not matching.is_perfect:
        return []
    waiting = list(ranked)
    byes = []
    if _BYE in opponents:
        lowest = next(player for player in opponents[_BYE] if matching.settle(_BYE, player))
        waiting.remove(lowest)
        byes.append(Pairing(lowest, None))
    boards: list[Pairing] = []
    while waiting:
        leader = waiting.pop(0)
        candidates = _in_order_of_preference(histories, leader, waiting, set(opponents[leader]))
        opponent = next(other for other in candidates if matching.settle(leader, other))
        waiting.remove(opponent)
        boards.append(_with_colours(histories, leader, opponent, limit, len(boards)))
    return boards + byes


def _in_order_of_preference(
    histories: dict[int, _History], leader: int, waiting: list[int], possible: set[int]
) -> list[int]:
    """Order a leader's possible opponents: by their points, then by their colour, then from the middle of the group."""
    own = histories[leader]
    middle = sum(histories[other].points == own.points for other in waiting) // 2

    def preference(place: int) -> tuple[float, bool, int]:
        other = histories[waiting[place]]
        wants_the_same_colour = own.wish_for_black() * other.wish_for_black() > 0
        return own.points - other.points, wants_the_same_colour, abs(place - middle)

    return [waiting[place] for place in sorted(range(len(waiting)), key=preference) if waiting[place] in possible]


def _with_colours(histories: dict[int, _History], one: int, other: int, limit: int | None, board: int) -> Pairing:
    """Return the board of two players. Black goes to whom it is due more, and else to each side on boards by turns."""

    def merit(black: int, white: int) -> tuple[bool, int]:
        fits = 1 in histories[black].allowed_colours(limit) and -1 in histories[white].allowed_colours(limit)
        return fits, histories[black].wish_for_black()

    orders = [(one, other), (other, one)]
    return Pairing(*max(orders[::-1] if board % 2 else orders, key=lambda order: merit(*order)))


def _by_the_berger_table(players: list[int], rounds_played: int) -> list[Pairing]:
    """Return a round of a round robin in which the last player stays put, and the others move round a circle."""
    table = [*players, _BYE] if len(players) % 2 else players
    if len(players) < 2 or rounds_played >= len(table) - 1:
        return []
    *circle, fixed = table
    start = rounds_played * (len(circle) + 1) // 2 % len(circle)
    first, *others = circle[start:] + circle[:start]
    boards = [Pairing(others[index], others[-1 - index]) for index in range(len(others) // 2)]
    if fixed == _BYE:
        return [*boards, Pairing(first, None)]
    return [Pairing(fixed, first) if rounds_played % 2 else Pairing(first, fixed), *boards]


def _catching_up(histories: dict[int, _History]) -> list[Pairing]:
    """Return a round of a round robin that had a late entry. Those with the most games left are paired first."""
    neediest_first = sorted(histories, key=lambda player: (len(histories[player].met), -histories[player].byes))
    matchings = [(Matching(_possible_opponents(histories, neediest_first, limit)), limit) for limit in _COLOUR_LIMITS]
    matching, limit = max(matchings, key=lambda each: len(each[0].partners))
    pairs = sorted((one, other) for one, other in matching.partners.items() if one < other)
    boards = [_with_colours(histories, one, other, limit, index) for index, (one, other) in enumerate(pairs)]
    byes = [Pairing(player, None) for player in sorted(histories) if player not in matching.partners]
    return boards + byes if boards else []
