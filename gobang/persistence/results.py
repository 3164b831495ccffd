"""The stored results of the finished games, from which the players' standings are worked out."""

from __future__ import annotations

import re
from functools import lru_cache, partial
from typing import ClassVar

from gobang.model.match_state import MatchState
from gobang.model.seats import PERSON
from gobang.model.standings import Result, Side, result_of
from gobang.persistence.document import Content, Tests
from gobang.persistence.saves import FromSaves
from gobang.persistence.seats import seat_from, seat_text
from gobang.persistence.writer import Then

_SIDE = "[0-9a-z:]{1,20}"
_LINE = re.compile(rf"\w{{1,64}} \w{{1,64}} [0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}} {_SIDE} {_SIDE} (1|0|0[.]5) (un)?aided")


def _is_sound(line: object) -> bool:
    return isinstance(line, str) and _LINE.fullmatch(line) is not None


@lru_cache(maxsize=1024)
def _side(text: str) -> Side:
    seat = seat_from(text)
    return Side(seat, text if seat == PERSON else "")


def _result(line: str) -> Result:
    game_id, origin, date, black, white, score, aid = line.split()
    return Result(game_id, origin, date, _side(black), _side(white), float(score), aid == "unaided")


def _line(result: Result) -> str:
    black, white = (side.player or seat_text(side.seat) for side in (result.black, result.white))
    aid = "unaided" if result.is_unaided else "aided"
    return f"{result.game_id} {result.origin} {result.date} {black} {white} {result.black_score:g} {aid}"


def _enter(result: Result, content: Content) -> None:
    """Add a result, or update it where it stands. Of a game and its copies, only the first to end is kept."""
    by_origin = {line.split()[1]: line for line in content.get("games", [])}
    earlier = by_origin.get(result.origin)
    is_first = not earlier or _result(earlier).game_id == result.game_id
    if is_first and _is_sound(_line(result)):  # A save that was edited by hand may give an unsound line.
        by_origin[result.origin] = _line(result)
        content["games"] = list(by_origin.values())


class Results(FromSaves):
    """The file results.json, with one line of text for each game, the oldest first."""

    lists: ClassVar[Tests] = {"games": _is_sound}

    def read(self) -> list[Result]:
        return list(map(_result, self.content().get("games", [])))

    def enter(self, result: Result, then: Then = None) -> None:
        self.edit(partial(_enter, result), then)

    def remove(self, game_id: str, is_owed: bool) -> None:
        def remove(content: Content) -> None:
            if "games" in content:
                content["games"] = [line for line in content["games"] if line.split()[0] != game_id]

        self.edit(remove, is_owed=is_owed)

    def add_game(self, game: MatchState, date: str, content: Content) -> None:
        result = result_of(game, date)
        if result:
            _enter(result, content)
