"""What a command is."""

from __future__ import annotations

from typing import Callable, Dict, NamedTuple, TypeVar

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App

A = TypeVar("A", bound=Activity)


class Command(NamedTuple):
    name: str
    label: str
    keys: list[str]
    group: str  # its heading in the key list
    run: Callable[[App], None]
    enabled: Callable[[App], bool]
    checked: Callable[[App], bool] | None


class Table(Dict[str, Command]):
    group = ""  # of the commands that are added next

    def add(
        self,
        name: str,
        label: str,
        keys: str,
        kind: type[A],
        run: Callable[[A], object],
        when: Callable[[A], object] = lambda activity: True,
        checked: Callable[[A], bool] | None = None,
    ) -> None:
        """A command that is enabled in an activity of this `kind`, `when` that holds."""

        def holds(test: Callable[[A], object]) -> Callable[[App], bool]:
            return lambda app: isinstance(app.activity, kind) and bool(test(app.activity))

        def run_if_enabled(app: App) -> None:
            if isinstance(app.activity, kind) and when(app.activity):
                run(app.activity)

        is_checked = holds(checked) if checked else None
        self[name] = Command(name, label, keys.split(), self.group, run_if_enabled, holds(when), is_checked)
