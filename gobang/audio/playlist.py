"""Finding the music tracks in files and folders, and choosing which one plays next."""

from __future__ import annotations

import os
from itertools import islice
from pathlib import Path
from random import Random
from typing import Iterable, Iterator

from gobang.audio.errors import NoTracks, Report

SUFFIXES = (".mp3", ".wav", ".flac", ".ogg", ".oga")

# Limits that keep the search short if a whole drive is chosen.
MAX_TRACKS = 2000
MAX_FOLDERS = 2000  # The most folders that are searched for each chosen folder.
MAX_DEPTH = 6  # The most levels that are searched below a chosen folder.


def find_tracks(paths: Iterable[Path], report: Report) -> list[Path]:
    """Return the tracks in these files and folders, and report each folder that has none.

    A chosen file counts whatever it is called. A folder gives its files that have a music suffix, sorted by name.
    """
    tracks: list[Path] = []
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112  Path.is_dir raises where access is denied.
        found = list(islice(_search(path), MAX_TRACKS)) if is_folder else [path]
        if not found:
            report(NoTracks(path))
        tracks += found
    return list(dict.fromkeys(tracks))[:MAX_TRACKS]


def _search(top: Path) -> Iterator[Path]:
    for name, folders, files in islice(os.walk(top), MAX_FOLDERS):
        folder = Path(name)
        depth = len(folder.relative_to(top).parts)
        folders[:] = _visible(folders) if depth < MAX_DEPTH else []  # The walk enters only these.
        yield from (folder / file for file in _visible(files) if file.lower().endswith(SUFFIXES))


def _visible(names: list[str]) -> list[str]:
    """Return the names that are not hidden, sorted.

    macOS leaves a hidden "._song.mp3", which is no music, beside each song on a memory stick.
    """
    return sorted((name for name in names if not name.startswith(".")), key=str.casefold)


class Playlist:
    """The order of the tracks, repeated for ever. Shuffled, it plays each once before any comes again."""

    def __init__(self, tracks: Iterable[Path], random: Random) -> None:
        self._tracks = list(tracks)
        self._random = random
        self._unplayed: set[int] = set()
        self._dropped: set[int] = set()
        self._index = -1
        self._wanted: Path | None = None

    def __len__(self) -> int:
        return len(self._tracks) - len(self._dropped)

    def tracks(self) -> list[Path]:
        return [track for index, track in enumerate(self._tracks) if index not in self._dropped]

    def put_next(self, track: Path) -> None:
        self._wanted = track

    def advance(self, shuffle: bool) -> Path:
        """Move on to the next track and return it. A track given to `put_next` comes first."""
        good = [index for index in range(len(self._tracks)) if index not in self._dropped]
        self._unplayed = self._unplayed or set(good)
        wanted = self._wanted
        self._wanted = None
        if wanted in self.tracks():
            self._index = self._tracks.index(wanted)
        elif shuffle:
            candidates = sorted(self._unplayed - {self._index}) or good
            self._index = self._random.choice(candidates)
        else:
            later = [index for index in good if index > self._index]
            self._index = later[0] if later else good[0]
        self._unplayed.discard(self._index)
        return self._tracks[self._index]

    def drop_current(self) -> None:
        self._dropped.add(self._index)
