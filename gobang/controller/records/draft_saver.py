"""Keeps a draft on disk in step with the edits in Study."""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.controller.shell.background import Cancelled, Job
from gobang.formats import sgf
from gobang.formats.errors import FormatError
from gobang.model.record import Record
from gobang.persistence.drafts import Bookmark, Draft
from gobang.persistence.store import Store


class DraftSaver:
    """A library takes seconds to write out, so a job does it. An edit in the meantime starts that job afresh."""

    def __init__(self, store: Store, record: Record, draft: Draft | None = None) -> None:
        self._store = store
        self._record = record
        self._draft = draft
        self._job: Job[tuple[bytes, str]] | None = None
        self._bookmark = Bookmark()
        self._fits_sgf = True

    @property
    def busy(self) -> bool:
        return self._job is not None

    def keep(self, bookmark: Bookmark) -> None:
        self._bookmark = bookmark
        self._job = Job(self._serialise, after=self._job)

    def poll(self) -> None:
        if self._job and self._job.done:
            self.flush()

    def flush(self) -> None:
        job, self._job = self._job, None
        if job:
            self._draft = self._draft or self._store.drafts.new()
            self._store.submit(partial(_write, self._draft, job, self._bookmark))

    def drop(self) -> None:
        """The edits are saved or given up."""
        if self._job:
            self._job.cancel()
        if self._draft:
            self._store.submit(self._draft.delete)
        self._job = self._draft = None

    def close(self) -> None:
        self.flush()
        if self._draft:
            self._store.submit(self._draft.lock.release)

    def _serialise(self, should_stop: Callable[[], bool]) -> tuple[bytes, str]:
        def check(share: float) -> None:
            if should_stop():
                raise Cancelled

        try:
            if self._fits_sgf:
                return sgf.write(self._record, check), ".sgf"
        except FormatError:  # Only a library can be too large for SGF.
            self._fits_sgf = False
        from gobang.formats import registry

        return registry.write([self._record], ".lib", check)[0], ".lib"


def _write(draft: Draft, job: Job[tuple[bytes, str]], bookmark: Bookmark) -> None:
    draft.write(*job.result(), bookmark)
