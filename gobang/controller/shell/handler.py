"""What a command does on the present screen."""

from __future__ import annotations

from typing import Callable, Dict, NamedTuple


class Handler(NamedTuple):
    """The function that a command runs, and whether the command is enabled and ticked.

    Handlers are made afresh whenever they are needed, so their state is never out of date.
    """

    run: Callable[[], object]
    enabled: bool = True
    checked: bool = False


Handlers = Dict[str, Handler]  # The keys are the command names in the catalogue.

DISABLED = Handler(lambda: None, enabled=False)
