"""Keeps a game's save file, its leaderboard entry and its players' result in step with it."""

from __future__ import annotations

import time
from contextlib import suppress
from functools import partial
from typing import Mapping

from gobang.controller.players.roster import all_standings
from gobang.model.errors import GobangError
from gobang.model.leaderboard import Placing, Win
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Record
from gobang.model.standings import Result, Standing, result_of
from gobang.persistence.leaderboard import entry_for
from gobang.persistence.saves import SaveFile
from gobang.persistence.store import Store


def today() -> str:
    return time.strftime("%Y-%m-%d")


class Autosave:
    """The saver of one match: it hands the store the save, the leaderboard entry and the result.

    A place on the leaderboard or a new rating is made known only once it is on disk.
    """

    def __init__(self, store: Store, state: MatchState, slot: SaveFile | None = None) -> None:
        self.slot = slot or store.saves.slot_for(state)
        self.placing = Placing()  # The win's places on the leaderboard, once they are known.
        self.is_placed = False  # The leaderboard has answered, though perhaps with no place.
        self.is_wanted = True  # A game is not saved until the user has done something in it.
        self._store = store
        self._state = state
        self._entry: Win | None = None
        self._result: Result | None = None
        self._result_on_disk: Result | None = None
        self._counted: tuple[Result | None, Mapping[str, Standing]] = None, {}  # A result, and the standings with it.
        # A kill may have left a result without its last move. The result of another version of the game must stay.
        self._may_have_a_result = slot is not None and not store.saves.has_versions(state.id)

    @property
    def place(self) -> int | None:
        """The win's place on the all-time leaderboard, or else on this month's. None if it has neither."""
        return self.placing.ever or self.placing.this_month

    @property
    def standings(self) -> Mapping[str, Standing]:
        """The players' standings with this game's result. They are empty until that is on disk and counted."""
        counted, standings = self._counted
        return standings if self._result == self._result_on_disk == counted else {}

    def record(self) -> Record:
        return self.slot.annotated(self._state)

    def save(self) -> None:
        """Hand the store the leaderboard entry, the result and the save. Do nothing until `is_wanted` is true.

        The save goes last: a kill in between then costs only the last move, which can be played again.
        """
        if not self.is_wanted:
            return
        if Aid.PRACTICE in self._state.aids:  # The game had ended once before, and that first result stands.
            self._result = None
        else:
            self._update_leaderboard()
            self._update_result()
        self._store.saves.put(self.slot, self._state)

    def close(self) -> None:
        self.slot.close()

    def _update_leaderboard(self) -> None:
        entry = entry_for(self._state, today())
        if entry and entry != self._entry:
            self._store.leaderboard.enter(entry, partial(self._on_entry_saved, entry))
        elif self._entry and not entry:
            self.placing = Placing()
            self.is_placed = False
            self._store.leaderboard.remove(self._state.id)
        self._entry = entry

    def _on_entry_saved(self, entry: Win) -> None:
        if entry == self._entry:
            self.placing = self._store.leaderboard.placing(entry)
            self.is_placed = True

    def _update_result(self) -> None:
        result = result_of(self._state, today())
        if result and result != self._result:
            self._store.results.enter(result, partial(self._on_result_saved, result))
            self._store.submit(partial(self._count_standings, result))
        elif self._may_have_a_result and not result:
            self._store.results.remove(self._state.id, is_owed=self._result is not None)
        self._result = result
        self._may_have_a_result = result is not None

    def _on_result_saved(self, result: Result) -> None:
        self._result_on_disk = result

    def _count_standings(self, result: Result) -> None:
        """Work out the standings. This runs on the writer's thread, since there may be thousands of results."""
        with suppress(GobangError):  # The notice of what is unsaved names the cause.
            standings = all_standings(self._store)
            self._store.tell(partial(self._on_standings_counted, result, standings))

    def _on_standings_counted(self, result: Result, standings: Mapping[str, Standing]) -> None:
        self._counted = (result, standings)
