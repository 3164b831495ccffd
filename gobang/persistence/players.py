"""The remembered players."""

from __future__ import annotations

import re
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator

from gobang.model.players import FACES, MAX_PLAYERS, SHARED, Player, Roster
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report

VERSION = 1
_TYPES = {"id": str, "name": str, "face": str, "warnings": bool, "confirm": bool, "merged": list}


def _is_id(value: object) -> bool:
    """An id is a file's name too."""
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{8}", value) is not None


def _is_sound(item: Any) -> bool:
    if not isinstance(item, dict) or any(type(item.get(field)) is not kind for field, kind in _TYPES.items()):
        return False
    has_sound_ids = _is_id(item["id"]) and all(each == SHARED or _is_id(each) for each in item["merged"])
    return has_sound_ids and bool(clean_name(item["name"]))


def _salvage(content: Content) -> Content:
    sound = {key: value for key, value in content.items() if key not in ("players", "removed")}
    if isinstance(content.get("players"), list):
        by_id = {item["id"]: item for item in content["players"] if _is_sound(item)}
        sound["players"] = list(by_id.values())
    if isinstance(content.get("removed"), list):
        sound["removed"] = list(filter(_is_id, content["removed"]))
    return sound


def _player(item: Content) -> Player:
    face = item["face"] if item["face"] in FACES else FACES[-1]
    return Player(item["id"], clean_name(item["name"]), face, item["warnings"], item["confirm"], tuple(item["merged"]))


class Players:
    """The file players.json. Until there is one, the names that are remembered elsewhere become the first players."""

    def __init__(self, folder: Path, report: Report, remembered_names: Callable[[], Iterable[str]]) -> None:
        self._document = Document(folder / "players.json", VERSION, _salvage, report)
        self._remembered_names = remembered_names

    def read(self) -> Roster:
        content = self._document.read()
        roster = self._roster(content)
        if roster.players and "players" not in content:
            with self.edit() as roster:
                pass  # An edit writes them down.
        return roster

    @contextmanager
    def edit(self) -> Iterator[Roster]:
        with self._document.edit() as content:
            roster = self._roster(content)
            yield roster
            content.update(players=[player._asdict() for player in roster.players], removed=roster.removed)

    def _roster(self, content: Content) -> Roster:
        roster = Roster(map(_player, content.get("players", [])), content.get("removed", []))
        if "players" not in content:
            for name in list(filter(None, self._remembered_names()))[:MAX_PLAYERS]:
                roster.put(roster.named(name)._replace(merged=(SHARED,)))
        return roster
