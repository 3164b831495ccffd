"""A versioned JSON file that several windows share."""

from __future__ import annotations

import codecs
import json
import os
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable, Dict, Iterator

from gobang.formats import shallow_json
from gobang.persistence import files, rescue
from gobang.persistence.errors import NewerVersion, Report
from gobang.persistence.locks import locked

Content = Dict[str, Any]
_PATIENCE = 5.0
_NOTEPADS_UNICODE = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Document:
    """A file of one JSON object. A damaged one is set aside, and what is sound in it is kept.

    `salvage` returns the sound part of some content; if that is not all of it, the file is damaged.
    `recover` finds the content in a text that is not JSON.
    """

    def __init__(
        self,
        path: Path,
        version: int,
        salvage: Callable[[Content], Content],
        report: Report,
        recover: Callable[[str], Content] = rescue.json_object,
        data_folder: Path | None = None,
    ) -> None:
        self._path = path
        self._data_folder = data_folder or path.parent
        self._version = version
        self._salvage = salvage
        self._report = report
        self._recover = recover

    def read(self) -> Content:
        content, sound = self._load()
        if not sound:
            with self.edit() as content:
                pass  # An edit sets the damaged file aside and writes back its sound part.
        return content

    @contextmanager
    def edit(self) -> Iterator[Content]:
        """The content as it is on disk now. Changes are written before any other window can make its own."""
        with locked(self._path, _PATIENCE):
            content, sound = self._load()
            if not sound:  # It is copied and not moved, so that a reader or a kill never finds it missing.
                self._report(files.copy_aside(self._path, self._data_folder))
                self._write(content)
            yield content
            self._write(content)

    def _write(self, content: Content) -> None:
        text = json.dumps({"version": self._version, **content}, ensure_ascii=False, indent=1)
        files.write_bytes(self._path, text.encode(errors="replace") + b"\n")

    def _load(self) -> tuple[Content, bool]:
        if not os.path.isfile(self._path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            return {}, True
        data = files.read_bytes(self._path)
        encoding = "utf-16" if data.startswith(_NOTEPADS_UNICODE) else "utf-8-sig"
        try:
            content, is_whole = shallow_json.loads(data.decode(encoding)), True
        except ValueError:
            content, is_whole = self._recover(data.decode(encoding, "replace")), False
        if not isinstance(content, dict):
            content = {}
        version = content.pop("version", None)
        if type(version) is int and version > self._version:
            raise NewerVersion(self._path)
        salvaged = self._salvage(content)
        return salvaged, is_whole and type(version) is int and salvaged == content
