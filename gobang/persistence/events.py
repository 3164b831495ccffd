"""The club's events: one file each, with the event's terms and its log."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any, ClassVar, Sequence

from gobang.model.board import MAX_SIZE, MIN_SIZE
from gobang.model.clocks import TimeControl
from gobang.model.errors import GobangError
from gobang.model.events.event import Event, System
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.rules import Rule
from gobang.model.terms import Terms
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Document, Tests, is_text, parse
from gobang.persistence.errors import Damaged
from gobang.persistence.saved_game import new_id
from gobang.persistence.stored_file import Folder
from gobang.persistence.writer import Writer

_HEADER = ("id", "date", "name", "system", "size", "rule", "clock", "opening")


def _event(content: Content, log: Sequence[str]) -> Event:
    """Return the event of a file's content with this log. Raises ValueError if either is unsound."""
    size = content.get("size")
    texts_are_sound = all(is_text(content.get(key)) for key in _HEADER if key != "size")
    if not texts_are_sound or type(size) is not int or not MIN_SIZE <= size <= MAX_SIZE:
        raise ValueError("it has no terms")
    opening = OPENING_RULES.get(content["opening"])
    if not opening or not opening.fits(size) or not re.fullmatch("[0-9a-f]{16}", content["id"]):
        raise ValueError("its terms are unsound")
    terms = Terms(size, Rule(content["rule"]), TimeControl.parse(content["clock"]), opening)
    return Event(clean_name(content["name"]), System(content["system"]), terms, log)


def _fitting(event: Event, entries: Sequence[str]) -> list[str]:
    """Apply the entries that fit to the event, and return those."""
    fitting = []
    for entry in entries:
        with suppress(ValueError):
            event.apply(entry)
            fitting.append(entry)
    return fitting


def continues(later: Content, earlier: Content) -> bool:
    """Return whether one file's event is that of the other, at the same point or further on."""
    log = earlier.get("log", [])
    return all(later.get(key) == earlier.get(key) for key in _HEADER) and later.get("log", [])[: len(log)] == log


class EventFile(Document):
    """The file of one event. It holds nothing if it was damaged beyond rescue."""

    lists: ClassVar[Tests] = {"log": is_text}

    def read(self) -> Event | None:
        content = self.content()
        return _event(content, content.get("log", [])) if "id" in content else None

    def add(self, *entries: str) -> None:
        """Add entries to the log. One that no longer fits, because another window came first, is dropped."""

        def add(content: Content) -> None:
            if "id" in content:
                log = content.setdefault("log", [])
                log += _fitting(_event(content, log), entries)

        self.edit(add)

    def delete(self) -> None:
        self.change(lambda old: None)

    def join(self, content: Content, other: Content) -> None:
        if "id" not in content or continues(other, content):
            content.update({key: other[key] for key in _HEADER}, log=other.get("log", []))

    def check(self, data: bytes) -> None:
        super().check(data)
        content = parse(data)
        if "id" in content:
            _event(content, content.get("log", []))

    def rebuild(self, damaged: bytes, damage: Damaged) -> bytes:
        content: dict[str, Any] = parse(super().rebuild(damaged, damage))
        try:
            content["log"] = _fitting(_event(content, []), content.get("log", []))
        except ValueError:
            content = {}
        return self.dump(content)


class Events(Folder[EventFile]):
    """The folder of events."""

    def __init__(self, writer: Writer) -> None:
        super().__init__(writer, "events", EventFile)

    def all(self) -> list[EventFile]:
        """Return the files that hold an event, the newest first. One that cannot be read is reported."""
        dated = []
        for file in map(self.file, self.names(".json")):
            try:
                dated += [(file.content()["date"], file)] if "id" in file.content() else []
            except GobangError as error:
                self._writer.report(error)
        return [file for _date, file in sorted(dated, key=lambda each: each[0], reverse=True)]

    def new(self, name: str, system: System, terms: Terms, date: str) -> EventFile:
        event_id = new_id()
        values = (
            event_id,
            date,
            name,
            system.value,
            terms.size,
            terms.rule.value,
            str(terms.clock or ""),
            terms.opening.name,
        )
        file = self.file(f"{event_id}.json")
        file.edit(lambda content: content.update(zip(_HEADER, values)))
        return file
