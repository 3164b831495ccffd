"""Keeps a game's save file and its leaderboard entry in step with it."""

from __future__ import annotations

import threading
import time
from functools import partial

from gobang.model.match_state import MatchState
from gobang.model.record import Record
from gobang.persistence.leaderboard import Entry, entry_for
from gobang.persistence.saved_game import to_record
from gobang.persistence.saves import Slot
from gobang.persistence.store import Store

_PATIENCE = 3.0  # seconds


def today() -> str:
    return time.strftime("%Y-%m-%d")


class Autosave:
    """Hands each change of a game to the writer thread. However slow the disk, at most one move is ever unwritten."""

    def __init__(self, store: Store, state: MatchState, slot: Slot | None = None) -> None:
        self.slot = slot or store.saves.slot_for(state)
        self.place: int | None = None  # on the leaderboard, once that is known
        self.is_placed = False  # The leaderboard has answered, though perhaps with no place.
        self.is_wanted = True  # A game is not saved until the user has done something in it.
        self._store = store
        self._state = state
        self._entry: Entry | None = None
        self._stones_queued = len(state.game.stones)
        self._written = threading.Event()
        self._written.set()

    def record(self) -> Record:
        return self.slot.annotated(to_record(self._state))

    def keep(self) -> None:
        """The leaderboard goes first: a kill in between then costs the last move, which can be played again."""
        if not self.is_wanted:
            return
        stones = len(self._state.game.stones)
        if stones != self._stones_queued:
            self._written.wait(_PATIENCE)
        self._stones_queued, self._written = stones, threading.Event()
        self._update_leaderboard()
        self._store.submit(partial(self.slot.write, to_record(self._state)))
        self._store.submit(self._written.set)

    def close(self) -> None:
        self._store.submit(self.slot.close)

    def _update_leaderboard(self) -> None:
        store, entry = self._store, entry_for(self._state, today())
        if entry and entry != self._entry:
            store.submit(partial(store.leaderboard.enter, entry), partial(self._placed, entry))
        elif self._entry and not entry:
            self.place, self.is_placed = None, False
            store.submit(partial(store.leaderboard.remove, self._state.id))
        self._entry = entry

    def _placed(self, entry: Entry, place: int | None) -> None:
        if entry == self._entry:
            self.place, self.is_placed = place, True
