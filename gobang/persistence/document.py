"""A versioned JSON file that several windows share."""

from __future__ import annotations

import json
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable, Dict, Iterator

from gobang.formats import shallow_json
from gobang.formats.encoding import decode
from gobang.persistence import files
from gobang.persistence.errors import NewerVersion, Report
from gobang.persistence.locks import locked

Content = Dict[str, Any]
_PATIENCE = 5.0


class Document:
    """`salvage` returns the sound part of some content; if that is not all of it, the file is damaged."""

    def __init__(self, path: Path, version: int, salvage: Callable[[Content], Content], report: Report) -> None:
        self._path = path
        self._version = version
        self._salvage = salvage
        self._report = report

    def read(self) -> Content:
        content, sound = self._load()
        if not sound:
            with self.edit() as content:
                pass
        return content

    @contextmanager
    def edit(self) -> Iterator[Content]:
        """The content as it is on disk now. Changes are written before any other window can make its own."""
        with locked(self._path, _PATIENCE):
            content, sound = self._load()
            if not sound:
                self._report(files.set_aside(self._path, self._path.parent))
            yield content
            text = json.dumps({"version": self._version, **content}, ensure_ascii=False, indent=1)
            files.write_bytes(self._path, text.encode(errors="replace") + b"\n")

    def _load(self) -> tuple[Content, bool]:
        if not self._path.is_file():
            return {}, True
        try:
            content = shallow_json.loads(decode(files.read_bytes(self._path)))
        except ValueError:
            return {}, False
        version = content.pop("version", None) if isinstance(content, dict) else None
        if type(version) is not int:
            return {}, False
        if version > self._version:
            raise NewerVersion(self._path)
        salvaged = self._salvage(content)
        return salvaged, salvaged == content
