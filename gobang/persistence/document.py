"""A versioned JSON file that several windows share. Content is *sound* if it passes the file's checks."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any, Callable, ClassVar, Dict, Mapping

from gobang.formats import shallow_json
from gobang.persistence import files
from gobang.persistence.errors import Damaged, NewerVersion
from gobang.persistence.stored_file import StoredFile
from gobang.persistence.writer import Then

Content = Dict[str, Any]
Tests = Mapping[str, Callable[[Any], bool]]


def is_text(value: object) -> bool:
    return isinstance(value, str)


def is_row_of(value: object, *types: type) -> bool:
    """Return whether the value is a list whose items have exactly these types, in this order."""
    return isinstance(value, list) and tuple(map(type, value)) == types


class Document(StoredFile):
    """A stored file that holds one JSON object. A subclass says which values are valid; unknown keys are kept."""

    returns_if_missing = True
    version = 1
    lists: ClassVar[Tests] = {}  # For each key that holds a list, the test that its items must pass.
    tables: ClassVar[Tests] = {}  # For each key that holds an object, the test that its values must pass.

    def content(self) -> Content:
        return parse(self.load())

    def edit(self, edit: Callable[[Content], object], then: Then = None, key: str = "", is_owed: bool = True) -> None:
        """Change the file with `edit`, a function that modifies the content in place.

        It runs again for each reader until it is written, and on any thread. `StoredFile.change` takes the other
        arguments.
        """

        def change(data: bytes | None) -> bytes | None:
            content = parse(data)
            before = json.dumps(content)
            edit(content)
            return data if json.dumps(content) == before else self.dump(content)

        self.change(change, then, key, is_owed)

    def join(self, content: Content, other: Content) -> None:
        """Add to `content` what another PC's file of this kind holds. Nothing is taken away, or added twice."""
        raise NotImplementedError

    def measure(self, content: Content) -> int:
        """Return how many of the things that an import counts are in the content. By default, its lists' items are."""
        return sum(len(content.get(key, [])) for key in self.lists)

    def accepts(self, key: str, value: Any) -> bool:
        """Return whether this value may stand under a key that is in neither `lists` nor `tables`."""
        return True

    def check(self, data: bytes) -> None:
        content = shallow_json.loads(files.unicode_text(data))
        if not isinstance(content, dict) or type(content.get("version")) is not int:
            raise ValueError("it has no version")
        if content["version"] > self.version:
            raise NewerVersion(self.path)
        if self._sound_part(content) != content:
            raise ValueError("a value is unsound")

    def rebuild(self, damaged: bytes, damage: Damaged) -> bytes:
        with suppress(ValueError):
            content = shallow_json.loads(files.unicode_text(damaged))
            if isinstance(content, dict):
                return self.dump(self._sound_part(content))
        return self.dump(self.replacement_content(damage))

    def replacement_content(self, damage: Damaged) -> Content:
        """Return the content that takes the place of a damaged file of which nothing can be read."""
        return {}

    def _sound_part(self, content: Content) -> Content:
        """Return the content without the items and values that fail their tests."""
        sound: Content = {}
        for key, value in content.items():
            if key in self.lists and isinstance(value, list):
                sound[key] = list(filter(self.lists[key], value))
            elif key in self.tables and isinstance(value, dict):
                sound[key] = {name: item for name, item in value.items() if self.tables[key](item)}
            elif key not in self.lists and key not in self.tables and self.accepts(key, value):
                sound[key] = value
        return sound

    def dump(self, content: Content) -> bytes:
        content.pop("version", None)
        text = json.dumps({"version": self.version, **content}, ensure_ascii=False, indent=1)
        return text.encode(errors="replace") + b"\n"


def parse(data: bytes | None) -> Content:
    content: Content = json.loads(data or b"{}")
    return content
