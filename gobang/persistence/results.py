"""The stored results of the finished games, from which the players' standings are worked out."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import lru_cache, partial
from typing import Callable, ClassVar, Collection, Iterable

from gobang.model.match_state import MatchState
from gobang.model.players import GUEST
from gobang.model.seats import PERSON
from gobang.model.standings import Result, Side, result_of
from gobang.persistence.document import Content, Tests
from gobang.persistence.saves import FromSaves
from gobang.persistence.seats import seat_from, seat_text
from gobang.persistence.sequence import STAMPS, is_stamp, join_lists, part_of, stamps_of
from gobang.persistence.writer import Then

_SCORE = 5  # The place of the score among the words of a line.
_LONGEST_ORIGIN = 62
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


def players_in(line: str) -> list[str]:
    """Return the ids of the people at this PC who played the game of a stored line."""
    result = _result(line)
    return list(filter(None, [result.black.player, result.white.player]))


def with_players(line: str, new_id: Callable[[str], str]) -> str:
    """Return a stored line with other ids for its players."""
    result = _result(line)
    black, white = (Side(side.seat, side.player and new_id(side.player)) for side in (result.black, result.white))
    return _line(result._replace(black=black, white=white))


def _identify(line: str) -> tuple[str, str]:
    _game_id, origin, date, _rest = line.split(" ", 3)
    return origin, date


def _first_origin(line: str) -> str:
    """Return a line's origin without the number that `join` adds to tell two ends of one game apart."""
    return re.sub(r"_\d$", "", line.split()[1])


def _game_and_score(line: str) -> tuple[str, str]:
    return _first_origin(line), line.split()[_SCORE]


class Results(FromSaves):
    """The file results.json, with one line of text for each game, the oldest first."""

    lists: ClassVar[Tests] = {"games": _is_sound}
    tables: ClassVar[Tests] = {STAMPS: is_stamp}

    def read(self) -> list[Result]:
        return list(map(_result, self.content().get("games", [])))

    def enter(self, result: Result, then: Then = None) -> None:
        self.edit(partial(_enter, result), then)

    def remove(self, game_id: str, is_owed: bool) -> None:
        def remove(content: Content) -> None:
            if "games" in content:
                content["games"] = [line for line in content["games"] if line.split()[0] != game_id]

        self.edit(remove, is_owed=is_owed)

    def part(self, player_ids: Collection[str] | None) -> Content:
        """Return the content for an export: the games of these players, or for None all."""

        def is_wanted(line: str) -> bool:
            return player_ids is None or any(player in player_ids for player in players_in(line))

        return part_of("games", self.content(), _identify, is_wanted)

    def join(self, content: Content, other: Content) -> None:
        """Add the other's results. A game that was finished on both PCs, with different ends, counts as two games."""
        scores: dict[str, set[str]] = defaultdict(set)
        for line in content.get("games", []):
            scores[_first_origin(line)].add(line.split()[_SCORE])
        theirs: Content = {"games": [], STAMPS: {}}
        stamps = stamps_of(other.get("games", []), other, _identify)
        for line in other.get("games", []):
            game_id, origin, *rest = line.split()
            known = scores[_first_origin(line)]
            if line.split()[_SCORE] not in known:
                new_origin = f"{_first_origin(line)[:_LONGEST_ORIGIN]}_{len(known)}" if known else _first_origin(line)
                known.add(line.split()[_SCORE])
                theirs["games"].append(" ".join([game_id, new_origin, *rest]))
                theirs[STAMPS][new_origin] = stamps[origin]
        join_lists("games", content, theirs, _identify)

    def restore_players(self, lines: Iterable[str], known_ids: Collection[str]) -> None:
        """Replace each unknown player of a stored result by the player whom `lines` name for that game and colour.

        A removed player who returns with a backup has a new id, and gets their games back in this way.
        """
        known = {"", GUEST, *known_ids}
        theirs = {_game_and_score(line): _result(line) for line in lines}

        def known_side(own: Side, other: Side) -> Side:
            return other if own.player not in known and other.player in known else own

        def restored(line: str) -> str:
            own = _result(line)
            other = theirs.get(_game_and_score(line), own)
            return _line(
                own._replace(black=known_side(own.black, other.black), white=known_side(own.white, other.white))
            )

        def restore(content: Content) -> None:
            if "games" in content:
                content["games"] = list(map(restored, content["games"]))

        self.edit(restore)

    def add_game(self, game: MatchState, date: str, content: Content) -> None:
        result = result_of(game, date)
        if result:
            _enter(result, content)
