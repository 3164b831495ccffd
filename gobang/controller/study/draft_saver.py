"""Keeps a draft on disk in step with the edits to a record."""

from __future__ import annotations

from typing import Callable

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.background import POLL_INTERVAL, Cancelled, Job
from gobang.formats import sgf
from gobang.formats.errors import FormatError
from gobang.model.editing import Editor
from gobang.persistence.drafts import Draft, DraftSource
from gobang.persistence.store import Store


class DraftSaver:
    """A task that saves a record's unsaved edits as a draft whenever they change.

    A large library takes seconds to serialise, so a job does that. An edit in the meantime starts the job afresh.
    """

    def __init__(self, store: Store, cursor: RecordCursor, editor: Editor, draft: Draft | None = None) -> None:
        self._store = store
        self._cursor = cursor
        self._editor = editor
        self._draft = draft
        self._job: Job[tuple[bytes, str]] | None = None
        self._changes_seen = editor.changes
        self._fits_sgf = True

    def wait_time(self) -> float | None:
        return POLL_INTERVAL if self._job or self._changes_seen != self._editor.changes else None

    def poll(self) -> bool:
        self._follow_edits()
        if self._job and self._job.done:
            self.flush()
        return False

    def flush(self) -> None:
        """Hand the latest edits to the store, first waiting for the job to serialise them."""
        self._follow_edits()
        job = self._job
        self._job = None
        if job:
            data, extension = job.result()
            self._draft = self._draft or self._store.drafts.new(extension)
            self._draft.write(data, extension, self._bookmark())

    def drop(self) -> None:
        """Cancel the job and delete the draft, because the edits have been saved or given up."""
        if self._job:
            self._job.cancel()
        if self._draft:
            self._draft.delete()
        self._job = None
        self._draft = None

    def close(self) -> None:
        self.flush()
        if self._draft:
            self._draft.file.close()

    def _follow_edits(self) -> None:
        if self._changes_seen == self._editor.changes:
            return
        self._changes_seen = self._editor.changes
        if self._editor.unsaved:
            self._job = Job(self._serialise, after=self._job)
        else:
            self.drop()

    def _bookmark(self) -> DraftSource:
        path, encoding, number, fingerprint = self._cursor.source.origin
        played = self._cursor.line.moves_until(self._cursor.ply)  # A stored place counts stones, and no passes.
        absolute_path = str(path.absolute()) if path else ""
        return DraftSource(absolute_path, encoding or "", number, fingerprint, played)

    def _serialise(self, should_stop: Callable[[], bool]) -> tuple[bytes, str]:
        """Return the record's bytes and their file extension: SGF if it fits, or else a .lib library."""

        def check(share: float) -> None:
            if should_stop():
                raise Cancelled

        try:
            if self._fits_sgf:
                return sgf.write(self._cursor.record, check), ".sgf"
        except FormatError:  # Only a library can be too large for SGF.
            self._fits_sgf = False
        from gobang.formats import registry  # Imported late, because it loads every format.

        return registry.write([self._cursor.record], ".lib", check)[0], ".lib"
