"""What is needed to resume each network game. It is kept apart from the saves, so that no exported game holds it."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from gobang.persistence.document import Content, Document
from gobang.persistence.errors import Report

VERSION = 1
KEPT = 500
_CONSENTS_KEPT = 20  # games


class ResumeKey(NamedTuple):
    """How to find a game's opponent again, and prove who we are."""

    secret: str
    leads: bool  # This side was called, so it puts the actions in order and waits for a dropped opponent.
    host: str  # where the leader listens
    port: int


def _is_sound(row: Any) -> bool:
    return isinstance(row, list) and list(map(type, row)) == [str, bool, str, int] and 0 < row[3] < 2**16


def _salvage(content: Content) -> Content:
    games = content.get("games")
    return {
        **content,
        "games": {key: row for key, row in games.items() if _is_sound(row)} if isinstance(games, dict) else {},
    }


def _consents(content: Content) -> Content:
    consents = content.get("consents")
    return consents if isinstance(consents, dict) else {}


class ResumeKeys:
    """The file network.json: a resume key for each game, and what we last agreed to in it."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._document = Document(folder / "network.json", VERSION, _salvage, report)

    def get(self, game_id: str) -> ResumeKey | None:
        row = self._document.read().get("games", {}).get(game_id)
        return ResumeKey(*row) if row else None

    def put(self, game_id: str, resume_key: ResumeKey) -> None:
        with self._document.edit() as content:
            games = list(content.get("games", {}).items())
            games.append((game_id, list(resume_key)))
            content["games"] = dict(games[-KEPT:])

    def consents(self, game_id: str) -> list[tuple[str, str]]:
        rows = _consents(self._document.read()).get(game_id)
        if not isinstance(rows, list):
            return []
        return [(row[0], row[1]) for row in rows if isinstance(row, list) and list(map(type, row)) == [str, str]]

    def put_consents(self, game_id: str, rows: list[tuple[str, str]]) -> None:
        with self._document.edit() as content:
            others = [item for item in _consents(content).items() if item[0] != game_id]
            content["consents"] = dict([*others, (game_id, rows)][-_CONSENTS_KEPT:])
