"""The result of every finished game that is on somebody's record."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path

from gobang.model.seats import PERSON
from gobang.model.standings import Result, Side
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report
from gobang.persistence.seats import seat_from, seat_text

VERSION = 1
_SIDE = "[0-9a-z:]{1,20}"
_LINE = re.compile(rf"\w{{1,64}} \w{{1,64}} [0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}} {_SIDE} {_SIDE} (1|0|0[.]5) (un)?aided")


def _is_sound(line: object) -> bool:
    return isinstance(line, str) and _LINE.fullmatch(line) is not None


def _salvage(content: Content) -> Content:
    lines = content.get("games")
    return {**content, "games": list(filter(_is_sound, lines)) if isinstance(lines, list) else []}


def _recover(text: str) -> Content:
    """Each line is read by itself, so that damage in the middle does not cost those after it."""
    return {"games": re.findall(r'"([^"\n]+aided)"', text)}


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


class Results:
    """The file results.json, with one line of text for each game, the oldest first."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._document = Document(folder / "results.json", VERSION, _salvage, report, _recover)

    def read(self) -> list[Result]:
        return list(map(_result, self._document.read().get("games", [])))

    def enter(self, result: Result) -> None:
        """Add it, or update it where it stands. Of a game and its copies, only the first to end is kept."""
        if not _is_sound(_line(result)):  # Its save was edited by hand.
            return
        with self._document.edit() as content:
            by_origin = {line.split()[1]: line for line in content.get("games", [])}
            earlier = by_origin.get(result.origin)
            if not earlier or _result(earlier).game_id == result.game_id:
                by_origin[result.origin] = _line(result)
            content["games"] = list(by_origin.values())

    def remove(self, game_id: str) -> None:
        if any(line.split()[0] == game_id for line in self._document.read().get("games", [])):
            with self._document.edit() as content:
                content["games"] = [line for line in content.get("games", []) if line.split()[0] != game_id]
