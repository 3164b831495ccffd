"""The running program: its settings, its notices and a stack of activities with the main menu at the bottom."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import Any, Callable, Literal, Mapping, NamedTuple, Sequence, TypeVar

from gobang import i18n
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.background import POLL_INTERVAL, Task, soonest
from gobang.controller.shell.handler import Handler
from gobang.controller.shell.services import Desktop, Speaker
from gobang.model.errors import GobangError
from gobang.persistence.errors import ContinuedAsCopy, Unsaved
from gobang.persistence.settings import Settings
from gobang.persistence.store import Store

A = TypeVar("A", bound=Activity)
_UNSAVED_POLL_INTERVAL = 0.25  # Seconds between two checks of whether a failed write has succeeded.
_EXIT_WRITE_TIMEOUT = 0.3  # Seconds that Exit allows the disk before it shows a screen about it.


class Route(NamedTuple):
    """A command that `controller.routes` carries out, and the test of where it is enabled. See `route` there."""

    run: Callable[..., None]  # It takes the app, and whatever `App.go` is given.
    enabled: Callable[[App], bool] | None


class Notice(NamedTuple):
    """A notice about an activity behind the one in front. Dismissing the notice returns to that activity."""

    text: str
    about: Activity


class _PendingStep(NamedTuple):
    """A step to another screen that waits for the answer to an objection."""

    retry: Callable[[], None]
    newcomer: Activity | None


class App:
    """The state that every activity and front end shares: the settings, the store, the notices and the activities.

    The activities form a stack, and the last one is in front. If an activity objects to being left, the step to the
    other screen waits until the user has answered its question.
    """

    desktop: Desktop  # The front end sets this.

    def __init__(
        self,
        folder: Path,
        routes: Mapping[str, Route],
        language: str | None = None,
        clock: Callable[[], float] = time.monotonic,
        seed: Callable[[], int] = time.time_ns,
    ) -> None:
        self.routes = routes
        self.clock = clock
        self.seed = seed
        self.sound: Speaker | None = None  # A front end that has sound sets this.
        self.running = True
        self.is_in_sight = True  # The window is not minimised.
        self.has_asked_who = False  # The user has been asked in this run who is playing.
        self.has_opened_homework = False  # The teacher's sets have been opened in this run.
        self.notices: list[str | Notice | GobangError] = []  # Each notice is shown until it is dismissed.
        self.unsaved: Unsaved | None = None  # The files that could not be saved, shown until they are.
        self.brief_status = ""  # This text replaces the activity's status until the next action.
        self.status_suffix = ""  # This text follows the status until the next action.
        self._reported: set[str] = set()
        self._stack: list[Activity] = []
        self._pending_step: _PendingStep | None = None
        self.store = Store(folder, self.report)
        try:
            self.settings = self.store.settings.read()
        except GobangError as error:
            self.settings = Settings()
            self.report(error)
        i18n.set_language(language or self.settings.language or i18n.system_language())

    @property
    def activity(self) -> Activity:
        return self._stack[-1]

    @property
    def can_go_back(self) -> bool:
        return len(self._stack) > 1

    @property
    def forbids_help(self) -> bool:
        return any(activity.forbids_help for activity in self._stack)

    def find(self, kind: type[A], test: Callable[[A], bool] = lambda activity: True) -> A | None:
        """Return the oldest open activity of this class that passes `test`, or None."""
        for activity in self._stack:
            if isinstance(activity, kind) and test(activity):
                return activity
        return None

    def go(self, command: str, *arguments: object) -> None:
        """Run one of the routes. This is how a feature opens the screen of a feature that it may not import."""
        self.routes[command].run(self, *arguments)

    def link(self, command: str, enabled: bool = True) -> Handler:
        """Return the handler with which an activity offers one of the routes as its own command."""
        return Handler(partial(self.go, command), enabled)

    def start(self, activity: Activity) -> None:
        """Close every open activity and open this one, unless one of them objects."""
        if self._is_held_up(self._stack, partial(self.start, activity), activity):
            return
        self._unwind(0)
        self.visit(activity)

    def visit(self, activity: Activity) -> None:
        """Open an activity in front of the present one, so that `back` returns there.

        An older activity of the same class is closed. An activity with unsaved edits may object first.
        """
        older = next((other for other in self._stack if type(other) is type(activity)), None)
        closing = [older] if older else []
        if older and activity.is_list:  # Whatever was opened from the older list is closed with it.
            closing += self.in_front_of(older)
        at_risk = [each for each in (closing if activity.may_cover_edits else self._stack) if each.unsaved]
        if self._is_held_up(at_risk, partial(self.visit, activity), activity):
            return
        for each in reversed(closing):
            self.close_activity(each)
        if self._stack:
            self.activity.on_covered()
        self._stack.append(activity)
        activity.enter()

    def return_to(self, activity: Activity) -> None:
        """Close the activities in front of this one, unless one of them objects."""
        depth = self._stack.index(activity) + 1
        if not self._is_held_up(self._stack[depth:], partial(self.return_to, activity)):
            self._unwind(depth)
            self._drop_notices_about(activity)
            activity.enter()

    def in_front_of(self, activity: Activity) -> list[Activity]:
        if activity not in self._stack:
            return []
        return self._stack[self._stack.index(activity) + 1 :]

    def back(self) -> None:
        if self.can_go_back:
            self.return_to(self._stack[-2])
        else:
            self.go("main_menu")

    def close_activity(self, activity: Activity) -> None:
        """Close an activity, and leave the others as they are."""
        self._stack.remove(activity)
        self._drop_notices_about(activity)
        activity.close()

    def perform(self, action: Callable[[], object]) -> None:
        """Run what the user asked for. If it fails for a known cause, that becomes a notice."""
        self.brief_status = ""
        self.status_suffix = ""
        self._drop_if_unanswered()
        try:
            action()
            self.poll_store()
        except GobangError as error:
            self.notify(error)
        self._drop_if_unanswered()

    def poll_store(self) -> bool:
        """Run the store's waiting callbacks and note what is unsaved. Return whether anything shown has changed."""
        before = self.unsaved_text()
        self.unsaved = self.store.trouble()
        return self.store.deliver() or self.unsaved_text() != before

    def describe(self, error: GobangError) -> str:
        from gobang.controller.text.messages import describe  # That module imports the errors of every layer.

        return describe(error)

    def unsaved_text(self) -> str:
        return self.describe(self.unsaved) if self.unsaved else ""

    def go_on(self) -> None:
        """Close the open question, and take the step to another screen that an objection held up, if any."""
        step = self._pending_step
        self._pending_step = None
        self.activity.asked = None
        if step:
            step.retry()

    def notify(self, notice: str | Notice | GobangError) -> None:
        """Add a notice, unless one with the same text is waiting already."""
        if self._text(notice) not in self.notice_texts():
            self.notices.append(notice)

    def report(self, error: GobangError) -> None:
        """Show a background problem as a notice, only the first time that it occurs.

        `ContinuedAsCopy` is shown every time.
        """
        key = self._text(error)
        if key not in self._reported or isinstance(error, ContinuedAsCopy):
            self._reported.add(key)
            self.notify(error)

    def notice(self) -> str:
        return self._text(self.notices[0]) if self.notices else ""

    def notice_texts(self) -> list[str]:
        return list(map(self._text, self.notices))

    def dismiss_notice(self) -> None:
        notice = self.notices.pop(0)
        if isinstance(notice, Notice):
            self.return_to(notice.about)

    def change_settings(self, **changes: Any) -> None:
        changes = {key: value for key, value in changes.items() if getattr(self.settings, key) != value}
        if changes:
            self.settings = self.settings._replace(**changes)
            self.store.settings.update(changes)
            for activity in self._stack:
                activity.settings_changed()
            if self.sound:
                self.sound.follow_settings()

    def play_effect(self, effect: Literal["stone", "win"]) -> None:
        """Play a sound effect, if the front end has sound."""
        if self.sound:
            self.sound.play_effect(effect)

    def set_language(self, code: str) -> None:
        i18n.set_language(code)
        self.change_settings(language=code)
        for activity in self._stack:
            activity.asked = None  # The question was worded in the other language.

    def wait_time(self) -> float | None:
        """Return the seconds until `poll` is due, or None if the program is idle."""
        waits = [soonest(self._tasks())]
        if self.unsaved or self.store.unsaved_names():
            waits.append(_UNSAVED_POLL_INTERVAL)
        if self.store.busy:
            waits.append(POLL_INTERVAL)
        return min((wait for wait in waits if wait is not None), default=None)

    def poll(self) -> bool:
        """Poll the store, every open activity and the sound. Return whether anything changed."""
        try:
            changed = self.poll_store()
            for task in self._tasks():
                if task in self._tasks():  # Polling an earlier activity may have closed this one.
                    changed |= task.poll()
            return changed
        except GobangError as error:
            self.notify(error)
            return True

    def quit(self) -> None:
        """Ask the front end to end, which then calls `close`. If anything is unsaved, the user is asked first."""
        if self._is_held_up(self._stack, self.quit):
            return
        self.checkpoint()
        self.store.drain(_EXIT_WRITE_TIMEOUT)
        if self.store.unsaved_names():
            self.go("leaving")
        else:
            self.running = False

    def checkpoint(self) -> None:
        """Hand all work in progress to the store."""
        for activity in self._stack:
            activity.checkpoint()

    def close(self) -> None:
        self.running = False
        self._drop_pending_step()
        self._unwind(0)
        if self.sound:
            self.sound.close()
        self.store.close()
        self.unsaved = self.store.trouble()

    def _is_held_up(
        self, leaving: Sequence[Activity], retry: Callable[[], None], newcomer: Activity | None = None
    ) -> bool:
        """Return whether one of the activities in `leaving` objects to being left.

        If so, that activity comes to the front with its question, and `retry` is kept for `go_on`.
        """
        for activity in reversed(leaving):
            question = activity.objection(newcomer)
            if question:
                self._drop_pending_step()
                self.return_to(activity)
                activity.asked = question
                self._pending_step = _PendingStep(retry, newcomer)
                return True
        return False

    def _drop_if_unanswered(self) -> None:
        """Drop the pending step if its question has closed without `go_on` being called.

        The step is kept while an activity covers the edits, because a long save may still be under way.
        """
        if self._pending_step and not (self.activity.asked or self.activity.may_cover_edits):
            self._drop_pending_step()

    def _drop_pending_step(self) -> None:
        step = self._pending_step
        self._pending_step = None
        if step and step.newcomer:
            step.newcomer.close()

    def _tasks(self) -> list[Task]:
        tasks: list[Task] = list(self._stack)
        if self.sound:
            tasks.append(self.sound)
        return tasks

    def _unwind(self, depth: int) -> None:
        """Close activities from the front until only `depth` of them are left."""
        while len(self._stack) > depth:
            self.close_activity(self.activity)

    def _drop_notices_about(self, activity: Activity) -> None:
        self.notices = [each for each in self.notices if not (isinstance(each, Notice) and each.about is activity)]

    def _text(self, notice: str | Notice | GobangError) -> str:
        if isinstance(notice, GobangError):
            return self.describe(notice)
        return notice.text if isinstance(notice, Notice) else notice
