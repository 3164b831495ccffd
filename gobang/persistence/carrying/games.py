"""Finding which of an export's saved games this PC lacks.

A save *covers* another if it has the same game at the same move or a later one, and all that is written in the other.
"""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from typing import Iterable, NamedTuple

from gobang.formats import sgf
from gobang.formats.source import Progress
from gobang.model.annotations import is_bare
from gobang.model.record import Line, Record
from gobang.persistence.carrying.archive import CarriedGame
from gobang.persistence.carrying.arrivals import Renaming
from gobang.persistence.saved_game import set_player_ids
from gobang.persistence.store import Store

_OWN_ID = "[0-9a-f]{16}"
_ID_LENGTH = 16


class NewGame(NamedTuple):
    """A game to write, and where."""

    source: int  # The number of the export that brings it.
    game: CarriedGame
    name: str  # The file's name: that of a save which it covers, or else one of hexadecimal digits.


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_ID_LENGTH]


def new_games(store: Store, exports: Iterable[list[CarriedGame]], progress: Progress) -> list[NewGame]:
    """Return the games of these exports that no save here, and no other of them, covers."""
    names: dict[str, list[str]] = defaultdict(list)  # The files here, by the id of their game.
    for name in store.saves.names(".sgf"):
        is_ours = re.fullmatch(f"{_OWN_ID}(-{_OWN_ID})?.sgf", name)
        names[name[:_ID_LENGTH] if is_ours else _key(store.saves.file(name).load() or b"")].append(name)
    incoming = [(source, game) for source, games in enumerate(exports) for game in games]
    found: dict[str, NewGame] = {}
    for index, (source, game) in enumerate(incoming):
        progress(index / len(incoming))
        key = game.id if re.fullmatch(_OWN_ID, game.id) else digest(game.data)
        held = {name: found[name].game.data if name in found else store.saves.file(name).load() for name in names[key]}
        versions = {name: data for name, data in held.items() if data}
        if any(covers(data, game.data) for data in versions.values()):
            continue
        closed = (name for name in versions if not store.saves.file(name).is_open)  # A move would overwrite the others.
        earlier = next((name for name in closed if covers(game.data, versions[name])), None)
        name = earlier or (f"{key}-{digest(game.data)}.sgf" if versions else f"{key}.sgf")
        found[name] = NewGame(source, game, name)
        names[key].append(name)
    return list(found.values())


def _key(data: bytes) -> str:
    """Return what a save under a name of the user's own is known by: its game's id, or else its bytes."""
    stated = re.search(b"GBI\\[(%s)]" % _OWN_ID.encode(), data)
    return stated[1].decode() if stated else digest(data)


def covers(later: bytes, earlier: bytes) -> bool:
    if later == earlier:
        return True
    (new, *new_others), (old, *old_others) = sgf.read(later), sgf.read(earlier)
    if old_others and list(map(sgf.write, old_others)) != list(map(sgf.write, new_others)):
        return False
    new_line, old_line = Line(new), Line(old)
    if (new.size, new.rule, new.root.setup) != (old.size, old.rule, old.root.setup):
        return False
    if old.info.title not in ("", new.info.title):
        return False
    if old_line.outcome() and (old_line.outcome(), old_line.turns) != (new_line.outcome(), new_line.turns):
        return False
    return new_line.turns[: len(old_line.turns)] == old_line.turns and (_has_no_notes(old) or _tree(old) == _tree(new))


def renamed(game: CarriedGame, renaming: Renaming) -> bytes:
    """Return a save's bytes with the ids and names that its players have on this PC."""
    players = [(renaming.id(each), renaming.name(name, each) if each else name) for each, name in game.players]
    if players == list(game.players):
        return game.data
    records = sgf.read(game.data)
    (black_id, black), (white_id, white) = players
    set_player_ids(records[0], [black_id, white_id])
    records[0].info = records[0].info._replace(black=black, white=white)
    return sgf.write_all(records)


def _has_no_notes(record: Record) -> bool:
    root = record.root
    return not root.comment and not root.labels and len(root.children) <= 1 and all(map(is_bare, root.children))


def _tree(record: Record) -> bytes:
    """Return a record's moves and notes as SGF, without its details."""
    bare = Record(record.size)
    bare.root.comment = record.root.comment
    bare.root.labels = record.root.labels
    bare.root.children = record.root.children
    return sgf.write(bare)
