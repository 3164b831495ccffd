"""An activity is one thing that the user does, such as playing or choosing a game. A screen shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Mapping, NamedTuple, Sequence

from gobang.controller.shell.background import Task, soonest
from gobang.controller.shell.handler import Handlers

if TYPE_CHECKING:
    from gobang.model.record import Record
    from gobang.persistence.origin import Origin


class Question(NamedTuple):
    """A question with two answers: the label of each, and what it does."""

    text: str
    yes: str
    no: str
    on_yes: Callable[[], object]
    on_no: Callable[[], object] | None = None
    wants_text: bool = False  # The reply is in `Activity.typed`.
    is_final: bool = False  # Yes cannot be undone, so a hasty Enter says no.
    interrupts: bool = False  # It comes from another PC, and leaves the keyboard to what the user was doing.


class Activity:
    """It declares its commands, its keys and its background tasks, and says what its screen shows."""

    screen: str  # The module in `view/screens` that shows this activity.
    help_topic = ""  # The part of the manual that F1 opens.
    is_main_menu = False
    is_list = False  # Opening a list again closes the earlier one, and whatever was opened from that.
    has_board = False
    can_be_kept = True  # whether its record may join the classics
    may_cover_edits = False  # It is only a look aside, so it may lie in front of unsaved edits.

    def __init__(self) -> None:
        self.asked: Question | None = None
        self.typed = ""

    def commands(self) -> Handlers:
        """What can be done here now, by the names in the catalogue. A name that works everywhere may be taken over."""
        return {}

    def keys(self) -> Mapping[str, str]:
        """The commands that have other keys here than in the catalogue."""
        return {}

    def background_tasks(self) -> Sequence[Task]:
        return ()

    @property
    def unsaved(self) -> bool:
        """Whether it holds edits that closing it would lose."""
        return False

    @property
    def forbids_help(self) -> bool:
        """Whether the computer must not be asked about any position while it is open."""
        return False

    @property
    def hides_its_game(self) -> bool:
        """Whether its stones must not be seen now, as in a paused game."""
        return False

    def objection(self, newcomer: Activity | None) -> Question | None:
        """What must be asked before it is left for `newcomer`. An answer that agrees calls `App.go_on`."""
        return None

    def mark_saved(self, origin: Origin | None = None) -> None:
        """Its record has been written out whole, to this file if it is one of the user's."""

    @property
    def ply(self) -> int:
        """How many moves are on its board."""
        return 0

    def status(self) -> str:
        return ""

    def question(self) -> Question | None:
        return self.asked

    def can_withdraw(self) -> bool:
        """Whether both answers do something, so that there must be a way to give neither."""
        return bool(self.asked and self.asked.on_no)

    def withdraw(self) -> None:
        self.asked = None

    def answer(self, yes: bool) -> None:
        question, self.asked = self.question(), None
        handler = question and (question.on_yes if yes else question.on_no)
        if handler:
            handler()

    def has_record(self) -> bool:
        return False

    def record(self) -> Record | None:
        """The game that Save as would write, and that Study would open."""
        return None

    def origin(self) -> Origin | None:
        """Where that game was read from."""
        return None

    def wait_time(self) -> float | None:
        """Seconds until `poll` has something to do; None when only the user can change anything."""
        return soonest(self.background_tasks())

    def poll(self) -> bool:
        """Do what is due. Returns whether anything changed."""
        changes = [task.poll() for task in self.background_tasks()]
        return any(changes)

    def enter(self) -> None:
        """Called each time this activity comes to the front."""

    def step_back(self) -> None:
        """Called each time another activity is about to come in front of it."""

    def settings_changed(self) -> None:
        """Called after any setting has changed."""

    def checkpoint(self) -> None:
        """Hand the store whatever is not yet on disk."""

    def close(self) -> None:
        """Called once, when the user leaves it for good."""
        for task in self.background_tasks():
            task.close()
