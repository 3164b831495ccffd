"""Keeps a game's save file and its leaderboard entry in step with it."""

from __future__ import annotations

import threading
import time

from gobang.persistence.leaderboard import Entry, entry_for
from gobang.persistence.resume_keys import ResumeKey
from gobang.persistence.saved_game import SavedGame
from gobang.persistence.saves import Slot
from gobang.persistence.store import Store

_PATIENCE = 3.0  # seconds


def today() -> str:
    return time.strftime("%Y-%m-%d")


class Autosave:
    def __init__(
        self, store: Store, saved: SavedGame, slot: Slot | None = None, resume_key: ResumeKey | None = None
    ) -> None:
        self.slot = slot or store.saves.slot_for(saved)
        self.place: int | None = None  # on the leaderboard, once that is known
        self.is_wanted = True  # A game is not saved until the user has done something in it.
        self._store = store
        self._saved = saved
        self._entry: Entry | None = None
        self._queued = len(saved.game.stones), threading.Event()  # the last save's stones, and whether it is written
        self._queued[1].set()
        if resume_key and not slot:
            store.submit(lambda: store.resume_keys.put(saved.id, resume_key))

    def take_over(self, other: Autosave) -> None:
        """From the autosave of another state of the same game."""
        self._entry, self.place = other._entry, other.place

    def keep(self) -> None:
        """The leaderboard goes first: a kill in between then costs the last move, which can be played again."""
        if not self.is_wanted:
            return
        store, game_id, stones = self._store, self._saved.id, len(self._saved.game.stones)
        if stones != self._queued[0]:  # However slow the disk, no more than one move is ever unwritten.
            self._queued[1].wait(_PATIENCE)
        self._queued = stones, (written := threading.Event())
        entry, record = entry_for(self._saved, today()), self._saved.to_record()
        if entry and entry != self._entry:
            store.submit(lambda: store.leaderboard.enter(entry), lambda place: self._placed(entry, place))
        elif self._entry and not entry:
            self.place = None
            store.submit(lambda: store.leaderboard.remove(game_id))
        self._entry = entry
        store.submit(lambda: self.slot.write(record))
        store.submit(written.set)

    def close(self) -> None:
        self._store.submit(self.slot.close)

    def _placed(self, entry: Entry, place: int | None) -> None:
        if entry == self._entry:
            self.place = place
