"""The running program: its settings, its notices and a stack of activities with the main menu at the bottom."""

from __future__ import annotations

import time
from pathlib import Path
from typing import Any, Callable, Literal, Protocol, Sequence, TypeVar

from gobang import i18n
from gobang.controller.activity import Activity, Question
from gobang.controller.sound import Sound
from gobang.i18n import _
from gobang.model.errors import GobangError
from gobang.persistence.errors import CannotWrite, ContinuedAsCopy
from gobang.persistence.settings import Settings
from gobang.persistence.store import Store

A = TypeVar("A", bound=Activity)
POLL_INTERVAL = 0.01


class Desktop(Protocol):
    """What only the front end can do."""

    def choose_file_to_open(self) -> Path | None: ...

    def choose_file_to_save(self, name: str, extensions: Sequence[str]) -> Path | None: ...

    def read_clipboard(self) -> str: ...

    def write_clipboard(self, text: str) -> None: ...

    def choose_program(self) -> Path | None: ...

    def choose_music(self) -> list[Path]: ...

    def choose_folder(self) -> Path | None: ...

    def choose_colour(self, current: str) -> str | None: ...

    def focus_field(self, name: str) -> None: ...

    def open_in_browser(self, address: str) -> bool: ...


class _Unsaved(Exception):
    """Stops an action that would close this activity."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity


class App:
    desktop: Desktop  # set by the front end

    def __init__(
        self,
        folder: Path,
        language: str | None = None,
        clock: Callable[[], float] = time.monotonic,
        seed: Callable[[], int] = time.time_ns,
    ) -> None:
        self.clock = clock
        self.seed = seed
        self.sound: Sound | None = None  # A front end that has sound sets it.
        self.running = True
        self.notices: list[str | GobangError] = []  # shown until dismissed
        self.remark = ""  # shown until the next action
        self._reported: set[object] = set()
        self._stack: list[Activity] = []
        self._held_up: Callable[[], object] | None = None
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

    def find(self, kind: type[A], test: Callable[[A], bool] = bool) -> A | None:
        return next((activity for activity in self._stack if isinstance(activity, kind) and test(activity)), None)

    def start(self, activity: Activity) -> None:
        """Leave everything else for this activity."""
        self._protect(0, activity)
        self._unwind(0)
        self.visit(activity)

    def visit(self, activity: Activity) -> None:
        """Put an activity in front, so that `back` returns to the present one. Only one of each kind is kept."""
        if activity.screen != "page":  # Anything else may go on to close what lies behind it.
            self._protect(0, activity)
        older = next((other for other in self._stack if type(other) is type(activity)), None)
        if older and activity.screen == "list":  # What was opened from the older list goes with it.
            self._unwind(self._stack.index(older))
        elif older:
            self.forget(older)
        self._stack.append(activity)
        activity.enter()

    def return_to(self, activity: Activity) -> None:
        self._protect(self._stack.index(activity) + 1)
        self._unwind(self._stack.index(activity) + 1)
        activity.enter()

    def back(self) -> None:
        self.return_to(self._stack[-2])

    def forget(self, activity: Activity) -> None:
        """Close an activity, and leave the others as they are."""
        self._stack.remove(activity)
        activity.close()

    def perform(self, action: Callable[[], object]) -> None:
        """Run what the user asked for. If it fails for a known cause, that becomes a notice."""
        self.remark = ""
        if self._stack and not self.activity.asked:
            self._held_up = None
        try:
            action()
        except GobangError as error:
            self.notify(error)
        except _Unsaved as stop:
            self._ask_to_save(stop.activity, action)
        self.store.deliver()

    def go_on(self) -> None:
        """The edits are saved or discarded, so do what they held up."""
        action, self._held_up, self.activity.asked = self._held_up, None, None
        if action:
            action()

    def notify(self, notice: str | GobangError) -> None:
        if _text(notice) not in map(_text, self.notices):
            self.notices.append(notice)

    def report(self, error: GobangError) -> None:
        """Tell of a problem in the background once, though a full disk fails at every move."""
        key = CannotWrite if isinstance(error, CannotWrite) else (type(error), str(error))
        if key not in self._reported or isinstance(error, ContinuedAsCopy):
            self._reported.add(key)
            self.notify(error)

    def notice(self) -> str:
        return _text(self.notices[0]) if self.notices else ""

    def dismiss_notice(self) -> None:
        del self.notices[:1]

    def change_settings(self, **changes: Any) -> None:
        changes = {key: value for key, value in changes.items() if getattr(self.settings, key) != value}
        if changes:
            self.settings = self.settings._replace(**changes)
            self.store.submit(lambda: self.store.settings.update(changes))
            for activity in self._stack:
                activity.settings_changed()
            if self.sound:
                self.sound.follow_settings()

    def cue(self, effect: Literal["stone", "win"]) -> None:
        if self.sound:
            self.sound.cue(effect)

    def set_language(self, code: str) -> None:
        i18n.set_language(code)
        self.change_settings(language=code)
        for activity in self._stack:
            activity.asked = None  # It was worded in the other language.

    def wait_time(self) -> float | None:
        """Seconds until `poll` is due; None when the program is idle."""
        waits = [each.wait_time() for each in self._living()] + [POLL_INTERVAL if self.store.busy else None]
        return min((wait for wait in waits if wait is not None), default=None)

    def poll(self) -> bool:
        """Take in what happened in the background. Returns whether anything changed."""
        try:
            return any([self.store.deliver(), *(each.poll() for each in self._living() if each in self._living())])
        except GobangError as error:
            self.notify(error)
            return True

    def quit(self) -> None:
        """Ask the front end to end, which then calls `close`."""
        self._protect(0)
        self.running = False

    def close(self) -> None:
        self.running = False
        self._unwind(0)
        if self.sound:
            self.sound.close()
        self.store.close()

    def _protect(self, depth: int, newcomer: Activity | None = None) -> None:
        for activity in self._stack[depth:]:
            if activity.unsaved:
                if newcomer:
                    newcomer.close()
                raise _Unsaved(activity)

    def _ask_to_save(self, activity: Activity, action: Callable[[], object]) -> None:
        from gobang.controller.exporting import save_as

        self.return_to(activity)
        self._held_up = action
        text = _("Your edits are not saved. Save them?")
        activity.asked = Question(text, _("Save as…"), _("Discard"), lambda: save_as(self), activity.discard)

    def _living(self) -> list[Activity | Sound]:
        return [*self._stack, *filter(None, [self.sound])]

    def _unwind(self, depth: int) -> None:
        while len(self._stack) > depth:
            self._stack.pop().close()


def _text(notice: str | GobangError) -> str:
    from gobang.controller.messages import describe  # It names the errors of every module.

    return notice if isinstance(notice, str) else describe(notice)
