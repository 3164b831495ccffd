"""Long reads and writes, behind a screen that shows their progress and can cancel them."""

from __future__ import annotations

from typing import Callable, Generic, TypeVar

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Cancelled, Job
from gobang.formats.source import Progress
from gobang.i18n import N_, _
from gobang.model.text import clean_name

T = TypeVar("T")
READING = N_("Reading {name}: {percent}%")
WRITING = N_("Saving {name}: {percent}%")
PATIENCE = 0.3  # Work that ends within this many seconds shows no screen.
_TICK = 0.1  # Seconds between two updates of the progress.


def run_with_progress(
    app: App,
    status: str,
    name: str,
    work: Callable[[Progress], T],
    done: Callable[[T], None],
    patience: float = PATIENCE,
) -> None:
    """Run `work` on a thread, and pass its result to `done` on the main thread.

    A progress screen opens if the work takes longer than `patience` seconds. `status` is READING or WRITING, and `name`
    is the name of the file that it mentions.
    """
    waiting = Waiting(app, status, name, work, done)
    if waiting.job.wait(patience):
        waiting.finish()
    else:
        app.visit(waiting)


class Waiting(Activity, Generic[T]):
    """The activity that shows the progress while a file is read or written. Leaving it cancels the work."""

    screen = "waiting"
    may_cover_edits = True

    def __init__(
        self, app: App, status: str, name: str, work: Callable[[Progress], T], done: Callable[[T], None]
    ) -> None:
        super().__init__()
        self.app = app
        self.name = clean_name(name)
        self.progress = 0.0
        self._status = status
        self._work = work
        self._done = done
        self.job = Job(self._run)

    def status(self) -> str:
        return _(self._status).format(name=self.name, percent=int(100 * self.progress))

    def finish(self) -> None:
        self._done(self.job.result())

    def wait_time(self) -> float | None:
        return _TICK if self.app.activity is self else None

    def poll(self) -> bool:
        app = self.app
        if app.activity is not self:
            return False
        if self.job.done:
            app.back()
            self.finish()
        return True

    def close(self) -> None:
        self.job.stop()
        if self._status != READING and not self.job.done:
            self.job.cancel()  # The record must not be edited while the work is still using it.
            if self.job.failed and self._status == WRITING:
                self.app.notify(_("{name} was not saved.").format(name=self.name))

    def _run(self, should_stop: Callable[[], bool]) -> T:
        def report(share: float) -> None:
            self.progress = share
            if should_stop():
                raise Cancelled

        return self._work(report)
