"""What is needed to resume each network game. It is kept apart from the saves, so that no exported game holds it."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple

from gobang.persistence.document import Content, Document, Tests, is_row_of

KEPT = 500  # The resume keys of this many games are kept.
_CONSENTS_KEPT = 20  # The consents of this many games are kept.
_MAX_PORT = 65535


class ResumeKey(NamedTuple):
    """How to find a game's opponent again, and prove who we are."""

    secret: str
    leads: bool  # This side was called, so it puts the actions in order and waits for a dropped opponent.
    host: str  # The host on which the leader listens.
    port: int


def _is_key(row: Any) -> bool:
    return is_row_of(row, str, bool, str, int) and 0 < ResumeKey(*row).port <= _MAX_PORT


def _are_consents(rows: Any) -> bool:
    return isinstance(rows, list) and all(is_row_of(row, str, str) for row in rows)


class ResumeKeys(Document):
    """The file network.json: a resume key for each game, and what we last agreed to in it."""

    tables: ClassVar[Tests] = {"games": _is_key, "consents": _are_consents}

    def get(self, game_id: str) -> ResumeKey | None:
        row = self.content().get("games", {}).get(game_id)
        return ResumeKey(*row) if row else None

    def put(self, game_id: str, resume_key: ResumeKey) -> None:
        self._put("games", game_id, resume_key, KEPT)

    def consents(self, game_id: str) -> list[tuple[str, str]]:
        return [(position, action) for position, action in self.content().get("consents", {}).get(game_id, [])]

    def put_consents(self, game_id: str, rows: list[tuple[str, str]]) -> None:
        self._put("consents", game_id, rows, _CONSENTS_KEPT)

    def _put(self, table: str, game_id: str, value: object, most: int) -> None:
        def put(content: Content) -> None:
            rows = [(other_id, row) for other_id, row in content.get(table, {}).items() if other_id != game_id]
            rows.append((game_id, value))
            content[table] = dict(rows[-most:])

        self.edit(put)
