"""The stars that the current player earns.

A task is a lesson or a puzzle, named by its id. A mark is what a player has achieved in one task: its stars, and the
date on which it comes back.
"""

from __future__ import annotations

from datetime import date
from typing import Sequence

from gobang.controller.players.chooser import Chooser
from gobang.controller.players.roster import choose_player, current_player, roster_of
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler
from gobang.i18n import _
from gobang.model.players import THE_GUEST
from gobang.model.stars import UNAIDED, Mark


class Marks:
    """The current player's marks, by task id.

    A puzzle that was not solved unaided comes back the next day, and until then cannot rise above one star.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self._progress = app.store.progress
        self.reload()

    def reload(self) -> None:
        """Read the marks again, since another player may have been chosen."""
        self.player = current_player(self._app)
        self._marks = self._progress.marks(self.player)
        self.revealed = self._progress.revealed(self.player)  # The puzzles whose answers were seen in a set.
        self._guests_earlier_stars = self._stars_for_the_first_player()

    def __getitem__(self, task: str) -> Mark:
        return self._marks.get(task, Mark())

    @property
    def total(self) -> int:
        return sum(mark.stars for mark in self._marks.values())

    def is_new(self, task: str) -> bool:
        return self[task] == Mark()

    def due(self) -> list[str]:
        """Return the tasks that have come back for another try."""
        return [task for task, mark in self._marks.items() if mark.due and not self._must_wait(task)]

    def most_stars_now(self, task: str) -> int:
        return self[task].most_stars_while_waiting if self._must_wait(task) else UNAIDED

    def put(self, task: str, stars: int, comes_back: bool) -> None:
        """Record an attempt at a task: the stars that it earned, and whether the task comes back tomorrow."""
        mark = self[task].after(stars, comes_back, date.today())
        self._progress.marked_in_this_run.add(task)
        if stars and self.player == THE_GUEST:
            self._progress.unclaimed[task] = max(stars, self._progress.unclaimed.get(task, 0))
        if mark != self[task]:
            self._marks[task] = mark
            self._progress.put_mark(self.player, task, mark)

    def reveal(self, tasks: Sequence[str]) -> None:
        """Record that the player has seen the answers to these tasks."""
        unseen = [task for task in tasks if task not in self.revealed]
        if unseen:
            self.revealed.update(unseen)
            self._progress.reveal(self.player, unseen)

    def claim_command(self) -> Handler:
        """Return the command that asks whose the guest's latest stars are, and gives them to that player."""
        chooser = Chooser(self._app, _("Whose stars are they?"), lambda: self.player.name, self._claim)
        return Handler(chooser.show_all, bool(self._progress.unclaimed or self._guests_earlier_stars))

    def _claim(self, name: str) -> None:
        if not name:
            return
        choose_player(self._app, name)
        self.reload()
        for task, stars in {**self._progress.unclaimed, **self._guests_earlier_stars}.items():
            self.put(task, min(stars, self.most_stars_now(task)), comes_back=bool(self[task].due))
        for task, attempt in self._progress.attempts(THE_GUEST).items():
            if task in self._progress.unclaimed:
                self._progress.put_attempt(self.player, task, attempt)
        self._progress.unclaimed.clear()
        self._guests_earlier_stars = {}

    def _stars_for_the_first_player(self) -> dict[str, int]:
        """Return all the guest's stars while this PC has at most one player, who has none. They are likely theirs."""
        players = roster_of(self._app).players
        if len(players) > 1 or any(map(self._progress.marks, players)):
            return {}
        return {task: mark.stars for task, mark in self._progress.marks(THE_GUEST).items() if mark.stars}

    def _must_wait(self, task: str) -> bool:
        return self[task].must_wait(date.today(), task in self._progress.marked_in_this_run)
