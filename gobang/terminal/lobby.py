"""Waiting for a network game to start, as text."""

from __future__ import annotations

import time

from gobang.controller.online.lobby import Lobby
from gobang.controller.shell.app import App
from gobang.i18n import _
from gobang.network.errors import NobodyThere
from gobang.terminal.console import Console
from gobang.terminal.words import meaning_of

_HOST_MAY_BE_STARTING = 3.0  # seconds


def meet(app: App, console: Console) -> None:
    """Returns once the game has begun. Raises EOFError if the user leaves, and the error of a failed call."""
    lobby = app.activity
    if not isinstance(lobby, Lobby):
        return
    patience, asked = app.clock() + _HOST_MAY_BE_STARTING, ""
    addresses = ", ".join(lobby.own_addresses())
    console.say(
        _("Waiting for a call at {addresses}").format(addresses=addresses) if addresses else lobby.message_text()
    )
    while True:
        app.poll()
        if app.activity is not lobby:
            return
        if lobby.failure:
            if not isinstance(lobby.failure, NobodyThere) or app.clock() > patience:
                raise lobby.failure
            time.sleep(0.2)
            lobby.call()
        while app.notices:
            console.say(app.notice())
            app.dismiss_notice()
        question = lobby.question()
        if question and question.text != asked:
            console.prompt(_("{question} (yes/no)").format(question=question.text))
        asked = question.text if question else ""
        if not question and not console.interactive:  # A script's lines wait for the question or the game.
            time.sleep(lobby.wait_time())
            continue
        line = console.read(lobby.wait_time())
        meaning = meaning_of(line or "")
        if meaning == "quit":
            raise EOFError
        if meaning in ("yes", "no"):
            lobby.answer(meaning == "yes")
        asked = asked if line is None else ""
