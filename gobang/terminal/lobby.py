"""Waiting for a network game to start, as text."""

from __future__ import annotations

import time

from gobang.controller.online.lobby import Lobby
from gobang.controller.shell.app import App
from gobang.i18n import _
from gobang.network.errors import NobodyThere
from gobang.terminal.console import Console
from gobang.terminal.words import meaning_of

_HOST_MAY_BE_STARTING = 3.0  # For this many seconds, a call that finds nobody is tried again.
_RETRY_SECONDS = 0.2


def meet(app: App, console: Console) -> None:
    """Wait in the lobby until the network game begins, or return at once if the app is not in the lobby.

    Raise EOFError if the user leaves, and the call's own error if a call fails.
    """
    lobby = app.activity
    if not isinstance(lobby, Lobby):
        return
    deadline = app.clock() + _HOST_MAY_BE_STARTING
    asked = ""
    addresses = ", ".join(lobby.own_addresses())
    if addresses:
        console.say(_("Waiting for a call at {addresses}").format(addresses=addresses))
    else:
        console.say(lobby.message_text())
    while True:
        app.poll()
        if app.activity is not lobby:
            return
        if lobby.failure:
            if not isinstance(lobby.failure, NobodyThere) or app.clock() > deadline:
                raise lobby.failure
            time.sleep(_RETRY_SECONDS)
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
        if line is not None:  # If the question is still open, it is asked again.
            asked = ""
