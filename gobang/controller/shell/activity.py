"""An activity is one thing that the user does, such as playing or choosing a game. A screen shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Mapping, NamedTuple, Sequence

from gobang.controller.shell.background import Task, soonest
from gobang.controller.shell.handler import Handlers

if TYPE_CHECKING:
    from gobang.model.record import Record
    from gobang.persistence.origin import Origin


class Question(NamedTuple):
    """A question with two answers: the label of each answer, and the function that it calls."""

    text: str
    yes: str
    no: str
    on_yes: Callable[[], object]
    on_no: Callable[[], object] | None = None
    wants_text: bool = False  # The question has a text field, whose text is in `Activity.typed`.
    is_final: bool = False  # Yes cannot be undone, so a hasty Enter says no.
    interrupts: bool = False  # The question comes from another PC, so it does not take the keyboard.


class Activity:
    """One thing that the user does: its commands, its keys, its background tasks and what its screen shows."""

    screen: str  # The module in `view/screens` that shows this activity.
    help_topic = ""  # The part of the manual that F1 opens.
    is_main_menu = False
    is_list = False  # Opening the same list again closes the earlier one, and whatever was opened from that.
    has_board = False
    can_be_kept = True  # The activity's record may be added to the classic games.
    may_cover_edits = False  # The activity may open in front of unsaved edits without asking about them.

    def __init__(self) -> None:
        self.asked: Question | None = None
        self.typed = ""

    def commands(self) -> Handlers:
        """Return the handlers of this activity's commands, by their names in the catalogue.

        A handler here overrides a command of the same name that works everywhere.
        """
        return {}

    def keys(self) -> Mapping[str, str]:
        """Return the keys that replace the catalogue's keys in this activity, by command name."""
        return {}

    def background_tasks(self) -> Sequence[Task]:
        return ()

    @property
    def unsaved(self) -> bool:
        """Whether closing this activity would lose edits."""
        return False

    @property
    def forbids_help(self) -> bool:
        """Whether the computer must not be asked about any position while this activity is open."""
        return False

    @property
    def hides_its_game(self) -> bool:
        """Whether this activity's stones must not be seen now, as in a paused game."""
        return False

    @property
    def shows_coordinates(self) -> bool | None:
        """Whether this activity's board has coordinates, or None if it has no board."""
        return None

    def objection(self, newcomer: Activity | None) -> Question | None:
        """Return the question to ask before this activity is left for `newcomer`, or None if it may be left.

        An answer that agrees to leave must call `App.go_on`.
        """
        return None

    def mark_saved(self, origin: Origin | None = None) -> None:
        """Note that the whole record has been saved. `origin` is the file, if it is one of the user's own."""

    @property
    def ply(self) -> int:
        """The number of turns played on this activity's board."""
        return 0

    def status(self) -> str:
        return ""

    def question(self) -> Question | None:
        return self.asked

    def can_withdraw(self) -> bool:
        """Return whether the open question can be closed unanswered, which is needed if both answers do something."""
        return bool(self.asked and self.asked.on_no)

    def withdraw(self) -> None:
        self.asked = None

    def answer(self, yes: bool) -> None:
        question = self.question()
        self.asked = None
        if not question:
            return
        handler = question.on_yes if yes else question.on_no
        if handler:
            handler()

    def has_record(self) -> bool:
        return False

    def record(self) -> Record | None:
        """Return the record that Save as would write and a replay would show, if there is one."""
        return None

    def origin(self) -> Origin | None:
        """Return where the activity's record was read from, if that is known."""
        return None

    def wait_time(self) -> float | None:
        """Return the seconds until `poll` has something to do, or None if only the user can change anything."""
        return soonest(self.background_tasks())

    def poll(self) -> bool:
        """Poll every background task, and return whether anything changed."""
        changes = [task.poll() for task in self.background_tasks()]
        return any(changes)

    def enter(self) -> None:
        """React to coming to the front. The app calls this each time that happens."""

    def on_covered(self) -> None:
        """React just before another activity comes in front of this one."""

    def settings_changed(self) -> None:
        """React to a change of any setting."""

    def checkpoint(self) -> None:
        """Hand the store whatever is not yet on disk."""

    def close(self) -> None:
        """Stop the background tasks. The app calls this once, when the user leaves the activity for good."""
        for task in self.background_tasks():
            task.close()
