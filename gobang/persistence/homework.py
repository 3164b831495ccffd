"""The sets of homework: those that a teacher makes here, and those that were opened from a file."""

from __future__ import annotations

import json
import zlib
from itertools import count
from typing import Any, Callable, ClassVar, NamedTuple

from gobang.formats.puzzle_marks import MAX_PUZZLES
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Document, Tests, is_text

MOST_SETS = 200


class HomeworkSet(NamedTuple):
    """One named set of puzzles."""

    id: str
    name: str
    puzzles: dict[str, str]  # Each puzzle's title, by its text.
    is_own: bool = True  # The set was made here, and can be edited.
    folder: str = ""  # The folder that the set was opened from, to which the work is handed in.


_TYPES = {"id": str, "name": str, "puzzles": dict, "is_own": bool, "folder": str}


def _is_set(item: Any) -> bool:
    has_its_fields = isinstance(item, dict) and all(type(item.get(name)) is kind for name, kind in _TYPES.items())
    return has_its_fields and len(item["puzzles"]) <= MAX_PUZZLES and all(map(is_text, item["puzzles"].values()))


def _sets(content: Content) -> list[HomeworkSet]:
    """Return the stored sets. Version 1 had a single set, whose name and puzzles stood at the top."""
    sets = [HomeworkSet(*(item[name] for name in HomeworkSet._fields)) for item in content.get("sets", [])]
    if content.get("puzzles") or content.get("name"):
        sets.append(HomeworkSet("first", content.get("name", ""), content.get("puzzles", {})))
    return [each._replace(name=clean_name(each.name)) for each in sets]


def _are_versions(one: HomeworkSet, other: HomeworkSet) -> bool:
    """Return whether two sets are one, perhaps edited: they share a puzzle, and their name if both have one."""
    names_fit = one.name == other.name or not (one.name and other.name)
    return names_fit and not one.puzzles.keys().isdisjoint(other.puzzles)


def _shown(sets: list[HomeworkSet]) -> list[HomeworkSet]:
    """Return the sets without those copies of the teacher's own that have come back from the pupils."""
    own_sets = [each for each in sets if each.is_own]
    return [each for each in sets if each.is_own or not any(_are_versions(each, own) for own in own_sets)]


def _store(sets: list[HomeworkSet], content: Content) -> None:
    content.pop("name", None)
    content.pop("puzzles", None)
    content["sets"] = [each._asdict() for each in sets]


def _same(one: HomeworkSet, other: HomeworkSet) -> bool:
    return (one.name, one.is_own, [*one.puzzles.items()]) == (other.name, other.is_own, [*other.puzzles.items()])


def _with_a_free_id(new: HomeworkSet, sets: list[HomeworkSet]) -> HomeworkSet:
    text = json.dumps([new.name, new.puzzles, new.is_own]).encode()
    ids = (f"{zlib.crc32(text, attempt):08x}" for attempt in count())
    return new._replace(id=next(each for each in ids if all(other.id != each for other in sets)))


class HomeworkFile(Document):
    """The file homework.json: the sets, and the id of the one to which new puzzles are added."""

    version = 2
    lists: ClassVar[Tests] = {"sets": _is_set}
    tables: ClassVar[Tests] = {"puzzles": is_text}

    def accepts(self, key: str, value: Any) -> bool:
        return key not in ("name", "current") or is_text(value)

    def read(self) -> list[HomeworkSet]:
        return _shown(_sets(self.content()))

    def find(self, set_id: str) -> HomeworkSet | None:
        return next((each for each in _sets(self.content()) if each.id == set_id), None)

    def current(self) -> HomeworkSet | None:
        """Return the set to which puzzles are added: the one that was chosen, or else the newest of one's own."""
        chosen = self.find(self.content().get("current", ""))
        return chosen or next((each for each in reversed(self.read()) if each.is_own), None)

    def choose(self, set_id: str) -> None:
        self.edit(lambda content: content.update(current=set_id))

    def add_set(self, new: HomeworkSet) -> HomeworkSet:
        """Add a set under an id of its own, and return it. One from a file takes the place of its earlier version."""
        new = _with_a_free_id(new, _sets(self.content()))

        def add(content: Content) -> None:
            kept = [each for each in _sets(content) if new.is_own or each.is_own or not _are_versions(each, new)]
            from_files = [each for each in kept if not each.is_own]
            oldest = from_files[:-MOST_SETS]
            _store([*(each for each in kept if each not in oldest), new], content)

        self.edit(add)
        return new

    def add_puzzle(self, text: str, title: str) -> HomeworkSet:
        """Add a puzzle to the current set, which is made if there is none, unless that is full. Return the set."""

        def add(kept: HomeworkSet) -> HomeworkSet:
            has_room = len(kept.puzzles) < MAX_PUZZLES and text not in kept.puzzles
            return kept._replace(puzzles={**kept.puzzles, text: title}) if has_room else kept

        current = self.current() or self.add_set(HomeworkSet("", "", {}))
        self.change_set(current.id, add)
        return add(current)

    def change_set(self, set_id: str, change: Callable[[HomeworkSet], HomeworkSet]) -> None:
        def apply(content: Content) -> None:
            _store([change(each) if each.id == set_id else each for each in _sets(content)], content)

        self.edit(apply)

    def delete_set(self, unwanted: HomeworkSet) -> None:
        """Delete a set, and the copies of it that it hides."""

        def is_kept(each: HomeworkSet) -> bool:
            return each.id != unwanted.id and (each.is_own or not unwanted.is_own or not _are_versions(each, unwanted))

        self.edit(lambda content: _store(list(filter(is_kept, _sets(content))), content))

    def part(self, is_whole: bool) -> Content:
        """Return the content for an export: all sets, or only those from files. No folder of this PC is named."""
        content: Content = {}
        _store([each._replace(folder="") for each in _sets(self.content()) if is_whole or not each.is_own], content)
        return content

    def join(self, content: Content, other: Content) -> None:
        sets = _sets(content)
        for new in _sets(other):
            if not any(_same(new, each) for each in sets):
                sets.append(_with_a_free_id(new._replace(folder=""), sets))
        if len(sets) > len(_sets(content)):
            _store(sets, content)

    def measure(self, content: Content) -> int:
        return len(_shown(_sets(content)))
