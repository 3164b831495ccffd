"""The command table: what every menu entry, button and key does at this moment."""

from __future__ import annotations

from typing import Mapping

from gobang.controller.shell import preferences
from gobang.controller.shell.app import App
from gobang.controller.shell.catalogue import CATALOGUE
from gobang.controller.shell.handler import Handler, Handlers


class CommandTable:
    """The commands that work while the present activity is in front.

    The answers to a question, and dismissing a notice, have the first claim on a key.
    """

    def __init__(self, app: App) -> None:
        self._activity = app.activity
        self._answers = _answers(app)
        self._screen = {**_global_commands(app), **preferences.commands(app), **app.activity.commands()}

    def is_enabled(self, name: str) -> bool:
        handler = self._handler(name)
        return handler is not None and handler.enabled

    def is_checked(self, name: str) -> bool:
        handler = self._handler(name)
        return handler is not None and handler.checked

    def run(self, name: str) -> None:
        """Run the command if it is enabled, and otherwise do nothing."""
        handler = self._handler(name)
        if handler and handler.enabled:
            handler.run()

    def for_key(self, key: str) -> str | None:
        """Return the name of the enabled command that has this key, or None."""
        for name in self._answers:
            if key in CATALOGUE[name].keys.split():
                return name
        command = key_map(self._screen, self._activity.keys()).get(key)
        return command if command and self.is_enabled(command) else None

    def _handler(self, name: str) -> Handler | None:
        return self._answers.get(name) or self._screen.get(name)


def key_map(commands: Handlers, own_keys: Mapping[str, str]) -> dict[str, str]:
    """Return the command name for each key of one screen. No two commands may claim one key, even if disabled."""
    names: dict[str, str] = {}
    for name in commands:
        for key in own_keys.get(name, CATALOGUE[name].keys).split():
            assert key not in names, f"{name} and {names[key]} both claim {key}"
            names[key] = name
    return names


def _global_commands(app: App) -> Handlers:
    return {name: app.link(name, route.enabled(app)) for name, route in app.routes.items() if route.enabled}


def _answers(app: App) -> Handlers:
    """Return the commands that answer the open question or dismiss a notice, in the order in which they get Esc."""
    activity = app.activity
    question = activity.question()
    answers: Handlers = {}
    if question:
        answers["yes"] = Handler(lambda: activity.answer(True))
        # On a board, Enter stays the key that places a stone when an offer comes from another PC.
        if not question.is_final and not (question.interrupts and activity.has_board):
            answers["agree"] = answers["yes"]
        if activity.can_withdraw():
            answers["withdraw"] = Handler(activity.withdraw)
        answers["no"] = Handler(lambda: activity.answer(False))
    if app.notices:
        answers["dismiss"] = Handler(app.dismiss_notice)
    return answers
