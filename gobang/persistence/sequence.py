"""The order of results, or of wins, that come from several PCs.

Each item gets a *stamp* that keeps it after all that came before it on its own PC, whatever that PC's clock said, and
travels with it. Sorting by stamps gives one order, in whichever order the items were imported.
"""

from __future__ import annotations

import re
from typing import Any, Callable, Sequence, Tuple

from gobang.persistence.document import Content

STAMPS = "stamps"  # The key of the table that holds them, by the item's id.
Identify = Callable[[Any], Tuple[str, str]]  # A function that returns an item's id and its date.


def is_stamp(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[\d-]{10} \d{7}", value, re.ASCII) is not None


def stamps_of(items: Sequence[Any], content: Content, identify: Identify) -> dict[str, str]:
    """Return the stamp of each item by its id: the one in `content`, or else a new one."""
    stamps = {}
    stamp = "0000-00-00 0000000"
    for item_id, date in map(identify, items):
        last_date, number = stamp.split()
        following = f"{max(last_date, date)} {min(int(number) + 1, 9_999_999):07}"
        stamp = content.get(STAMPS, {}).get(item_id) or (following if is_stamp(following) else stamp)
        stamps[item_id] = stamp
    return stamps


def join_lists(key: str, content: Content, other: Content, identify: Identify) -> None:
    """Add the items under `key` that only `other` has, and put them all in the order of their stamps."""
    items = content.get(key, [])
    stamps = stamps_of(items, content, identify)
    others_stamps = stamps_of(other.get(key, []), other, identify)
    new = {identify(item)[0]: item for item in other.get(key, []) if identify(item)[0] not in stamps}
    if new:
        stamps = {**{item_id: others_stamps[item_id] for item_id in new}, **stamps}
        content[key] = sorted([*items, *new.values()], key=lambda item: (stamps[identify(item)[0]], identify(item)[0]))
        content[STAMPS] = dict(sorted(stamps.items()))


def part_of(key: str, content: Content, identify: Identify, is_wanted: Callable[[Any], bool]) -> Content:
    """Return the content with only the wanted items, each with its stamp."""
    items = list(filter(is_wanted, content.get(key, [])))
    stamps = stamps_of(content.get(key, []), content, identify)
    return {key: items, STAMPS: {item_id: stamps[item_id] for item_id, _date in map(identify, items)}}
