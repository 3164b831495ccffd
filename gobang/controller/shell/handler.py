"""What a command does on the present screen."""

from __future__ import annotations

from typing import Callable, Dict, NamedTuple


class Handler(NamedTuple):
    """It is made afresh whenever it is needed, so its state is that of the moment."""

    run: Callable[[], object]
    enabled: bool = True
    checked: bool = False


Handlers = Dict[str, Handler]  # by the names in the catalogue

DISABLED = Handler(lambda: None, enabled=False)
