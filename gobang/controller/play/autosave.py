"""Keeps a game's save file, its leaderboard entry and its players' result in step with it."""

from __future__ import annotations

import threading
import time
from functools import partial
from typing import Mapping

from gobang.controller.players.roster import all_standings
from gobang.model.match_state import MatchState
from gobang.model.record import Record
from gobang.model.standings import Result, Standing, result_of
from gobang.persistence.leaderboard import Entry, Placing, entry_for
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
        self.placing = Placing()  # on the leaderboard, once that is known
        self.standings: Mapping[str, Standing] = {}  # with this game's result, once that is known
        self.is_placed = False  # The leaderboard has answered, though perhaps with no place.
        self.is_wanted = True  # A game is not saved until the user has done something in it.
        self._store = store
        self._state = state
        self._entry: Entry | None = None
        self._result: Result | None = None
        self._may_have_a_result = slot is not None  # A kill may have come between the result and the last move.
        self._progress_queued = self._progress()
        self._written = threading.Event()
        self._written.set()

    @property
    def place(self) -> int | None:
        return self.placing.ever or self.placing.this_month

    def record(self) -> Record:
        return self.slot.annotated(to_record(self._state))

    def keep(self) -> None:
        """The save goes last: a kill in between then costs the last move, which can be played again."""
        if not self.is_wanted:
            return
        if self._progress() != self._progress_queued:
            self._written.wait(_PATIENCE)
        self._progress_queued, self._written = self._progress(), threading.Event()
        self._update_leaderboard()
        self._update_result()
        self._store.submit(partial(self.slot.write, to_record(self._state)))
        self._store.submit(self._written.set)

    def close(self) -> None:
        self._store.submit(self.slot.close)

    def _progress(self) -> object:
        game = self._state.game
        return len(game.moves), game.passes, self._state.opening

    def _update_leaderboard(self) -> None:
        store, entry = self._store, entry_for(self._state, today())
        if entry and entry != self._entry:
            store.submit(partial(store.leaderboard.enter, entry), partial(self._placed, entry))
        elif self._entry and not entry:
            self.placing, self.is_placed = Placing(), False
            store.submit(partial(store.leaderboard.remove, self._state.id))
        self._entry = entry

    def _placed(self, entry: Entry, placing: Placing) -> None:
        if entry == self._entry:
            self.placing, self.is_placed = placing, True

    def _update_result(self) -> None:
        store, result = self._store, result_of(self._state, today())
        if result and result != self._result:
            store.submit(partial(store.results.enter, result))
            store.submit(partial(all_standings, store), partial(self._counted, result))
        elif self._may_have_a_result and not result:
            self.standings = {}
            store.submit(partial(store.results.remove, self._state.id))
        self._result, self._may_have_a_result = result, result is not None

    def _counted(self, result: Result, standings: Mapping[str, Standing]) -> None:
        if result == self._result:
            self.standings = standings
