"""An event as its *log* tells it: a list of entries that only ever grows. A player is their place in `names`.

| Entry | Meaning |
|---|---|
| `enter KEY NAME` | A player enters, and is paired from the next round on. The key is one of `Player.keys`. |
| `withdraw 3`, `return 3` | A player leaves, or comes back. |
| `round 0:5 1:4 2` | A round is paired, with Black first on each board. A lone player has the bye. |
| `unpair` | The last round is taken back. |
| `result 0 1 1-0` | A round's board gets its result, or a corrected one. Both are counted from 0. |
| `game 0 1 ID` | That board is played at this PC, in the saved game with this id. |
"""

from __future__ import annotations

from enum import Enum
from typing import Iterable, NamedTuple, Sequence

from gobang.model.players import MAX_PLAYERS, Player, Roster
from gobang.model.terms import Terms
from gobang.model.text import clean_name

MOST_ROUNDS = 400


class System(Enum):
    """How an event is paired."""

    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"


class BoardResult(Enum):
    """How a game of an event ended. A bye has the result of its player, as if they had Black."""

    BLACK = "1-0"
    DRAW = "="
    WHITE = "0-1"
    BLACK_BY_FORFEIT = "+-"
    BOTH_ABSENT = "--"
    WHITE_BY_FORFEIT = "-+"

    @property
    def points(self) -> tuple[float, float]:
        """Black's points and White's."""
        return _POINTS[self.value]

    @property
    def is_forfeit(self) -> bool:
        return self in (BoardResult.BLACK_BY_FORFEIT, BoardResult.BOTH_ABSENT, BoardResult.WHITE_BY_FORFEIT)


_POINTS = {"1-0": (1, 0), "=": (0.5, 0.5), "0-1": (0, 1), "+-": (1, 0), "--": (0, 0), "-+": (0, 1)}


class Pairing(NamedTuple):
    """One board of a round. Without a White it is a bye."""

    black: int
    white: int | None
    result: BoardResult | None = None
    game_id: str = ""


class Outing(NamedTuple):
    """One round as one player had it."""

    opponent: int | None  # A bye has no opponent.
    is_black: bool
    points: float | None  # This is None until the game has its result.
    is_forfeit: bool

    @property
    def is_at_a_board(self) -> bool:
        """Whether the game is played, or has been."""
        return self.opponent is not None and not self.is_forfeit


class Event:
    """An event's terms, and the players and rounds that follow from its log."""

    def __init__(self, name: str, system: System, terms: Terms, log: Iterable[str] = ()) -> None:
        self.name = name
        self.system = system
        self.terms = terms
        self.names: list[str] = []
        self.keys: list[str] = []
        self.withdrawn: set[int] = set()
        self.rounds: list[list[Pairing]] = []
        for entry in log:
            self.apply(entry)

    @property
    def present(self) -> list[int]:
        return [player for player in range(len(self.names)) if player not in self.withdrawn]

    @property
    def is_round_over(self) -> bool:
        return not self.rounds or all(pairing.result for pairing in self.rounds[-1])

    def outings(self) -> dict[int, list[Outing | None]]:
        """Return each round of each player who is present or has been paired. A round that they missed is None."""
        found: dict[int, list[Outing | None]] = {player: [None] * len(self.rounds) for player in range(len(self.names))}
        for number, pairings in enumerate(self.rounds):
            for black, white, result, _game_id in pairings:
                points = result.points if result else (None, None)
                is_forfeit = bool(result and result.is_forfeit)
                found[black][number] = Outing(white, True, points[0], is_forfeit)
                if white is not None:
                    found[white][number] = Outing(black, False, points[1], is_forfeit)
        return {player: rounds for player, rounds in found.items() if player not in self.withdrawn or any(rounds)}

    def place_of(self, player: Player) -> int | None:
        return next((place for place, key in enumerate(self.keys) if key in player.keys), None)

    def take_names_from(self, roster: Roster) -> None:
        """Call the players what the roster calls them now. One who has been removed keeps their name."""
        for player in roster.players:
            place = self.place_of(player)
            if place is not None:
                self.names[place] = player.name

    def apply(self, entry: str) -> None:
        """Take one entry of the log into account. Raises ValueError, and changes nothing, if it does not fit."""
        verb, _, rest = entry.partition(" ")
        if verb == "enter":
            key, _, name = rest.partition(" ")
            self._enter(key, name)
        elif verb == "withdraw":
            self.withdrawn.add(_index(rest, self.names))
        elif verb == "return":
            self.withdrawn.discard(_index(rest, self.names))
        elif verb == "round":
            self._add_round(rest.split())
        elif verb == "unpair" and self.rounds:
            self.rounds.pop()
        elif verb in ("result", "game"):
            round_text, board_text, value = rest.split(" ")
            self._change_a_board(verb, round_text, board_text, value)
        else:
            raise ValueError(entry)

    def _enter(self, key: str, name: str) -> None:
        if not key or key in self.keys or not name or name != clean_name(name) or len(self.names) >= MAX_PLAYERS:
            raise ValueError(name)
        self.keys.append(key)
        self.names.append(name)

    def _add_round(self, boards: list[str]) -> None:
        players = [[_index(text, self.names) for text in board.split(":", 1)] for board in boards]
        everybody = [player for board in players for player in board]
        if not boards or len(set(everybody)) < len(everybody) or len(self.rounds) >= MOST_ROUNDS:
            raise ValueError(boards)
        self.rounds.append([self._new_pairing(*board) for board in players])

    def _new_pairing(self, black: int, white: int | None = None) -> Pairing:
        """Return a new board. A bye is a point only in a Swiss, and a player who has withdrawn loses by forfeit."""
        if white is None:
            return Pairing(black, None, BoardResult.BLACK if self.system is System.SWISS else BoardResult.WHITE)
        signs = "".join("-" if player in self.withdrawn else "+" for player in (black, white))
        return Pairing(black, white, None if signs == "++" else BoardResult(signs))

    def _change_a_board(self, verb: str, round_text: str, board_text: str, value: str) -> None:
        pairings = self.rounds[_index(round_text, self.rounds)]
        board = _index(board_text, pairings)
        if verb == "result":
            pairings[board] = pairings[board]._replace(result=BoardResult(value))
        elif value.isalnum() and value.isascii():
            pairings[board] = pairings[board]._replace(game_id=value)
        else:
            raise ValueError(value)


def round_entry(pairings: Sequence[Pairing]) -> str:
    """Return the log's entry for a new round."""
    boards = (str(each.black) if each.white is None else f"{each.black}:{each.white}" for each in pairings)
    return " ".join(["round", *boards])


def _index(text: str, items: Sequence[object]) -> int:
    if not 0 <= int(text) < len(items):
        raise ValueError(text)
    return int(text)
