"""Finding an activity's screen. Each screen is imported when it is first shown, which keeps start-up short."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from gobang.view.screens.screen import Screen


def screen_class(name: str) -> type[Screen[Any]]:
    """Return the class for an activity's `screen`: "player_record" is `PlayerRecordScreen` in player_record.py."""
    module = import_module(f"gobang.view.screens.{name}")
    found: type[Screen[Any]] = getattr(module, name.title().replace("_", "") + "Screen")
    return found
