"""The command line: arguments in, exit status out."""

from __future__ import annotations

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Sequence

from gobang import i18n
from gobang.controller.errors import FAILED, Stop
from gobang.i18n import _
from gobang.model.errors import GobangError

if TYPE_CHECKING:
    from argparse import Namespace

    from gobang.controller.app import App
    from gobang.model.record import Record


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        _run(arguments)
    except Stop as stop:
        _say(stop.message, error=bool(stop.status))
        return stop.status
    except GobangError as error:
        from gobang.controller.messages import describe

        _say(describe(error), error=True)
        return FAILED
    except KeyboardInterrupt:
        return 130
    return 0


def engine_main() -> int:
    """`pbrain-gobang`: the name by which Gomocup managers know an engine."""
    return main(["engine", *sys.argv[1:]])


def _run(arguments: Sequence[str]) -> None:
    i18n.set_language(i18n.system_language())
    if not arguments:  # A double click does not wait for the parsers.
        gc.disable()  # Until the window is up: starting makes many objects and no garbage.
        from gobang import launch

        launch.window(_welcome)
        return
    from gobang.arguments import parse

    options = parse(arguments)
    commands = {"play": _play, "show": _show, "convert": _convert, "review": _review, "engine": _engine}
    commands.get(options.command, _open)(options)


def _welcome(app: App) -> None:
    from gobang.controller.menu import Welcome

    app.start(Welcome(app))


def _open(options: Namespace) -> None:
    from gobang import launch

    def replay(app: App) -> None:
        from gobang.controller.reading import open_path

        open_path(app, options.file, patience=2.0)

    launch.window(replay if options.file else _welcome, options.data_dir, options.lang)


def _play(options: Namespace) -> None:
    from gobang import launch
    from gobang.controller.menu import new_game, two_players
    from gobang.persistence.seats import COMPUTER

    def begin(app: App) -> None:
        if options.host is not None or options.join is not None:
            _meet(app, options)
            return
        if options.resume:
            _resume(app)
            return
        choices = two_players(app.settings)._replace(size=options.size, rule=options.rule, clock="", swap2=False)
        new_game(app, choices._replace(white_seat=COMPUTER, level=options.computer) if options.computer else choices)

    (launch.terminal if options.terminal else launch.window)(begin, options.data_dir, options.lang)


def _meet(app: App, options: Namespace) -> None:
    from gobang.controller.lobby import Lobby
    from gobang.network.addresses import typed_address

    hosting = options.host is not None
    address = typed_address(options.host if hosting else options.join, listening=hosting)
    lobby = Lobby(app, address, listen=hosting)
    lobby.terms = lobby.terms._replace(size=options.size, rule=options.rule)
    app.start(lobby)
    if not hosting:
        lobby.address = options.join
        lobby.call()


def _resume(app: App) -> None:
    from gobang.controller.menu import Welcome

    menu = Welcome(app)
    app.start(menu)
    menu.resume()
    if app.activity.screen != "play":
        raise Stop(_("There is no unfinished game."))


def _engine(options: Namespace) -> None:
    from gobang.engine.protocol import serve

    with suppress(OSError):  # The manager has gone.
        serve()


def _read(path: Path) -> Sequence[Record]:
    from gobang.controller.messages import describe
    from gobang.persistence.records import read_collection

    games = read_collection(path)
    for problem in games.problems if sys.stderr else []:
        _say(describe(problem), error=True)
    return games


def _show(options: Namespace) -> None:
    from gobang.controller import report

    records = _read(options.file)
    raise Stop(report.as_json(records) if options.json else report.as_text(records), 0)


def _review(options: Namespace) -> None:
    from gobang.controller import verdicts
    from gobang.engine.review import review
    from gobang.model.record import Line

    findings = review(Line(_read(options.file)[0]), bool)
    raise Stop(verdicts.as_json(findings) if options.json else verdicts.as_text(findings), 0)


def _convert(options: Namespace) -> None:
    from gobang.controller.exporting import write_records

    records = _read(options.file)
    if options.output.exists() and options.output.samefile(options.file):
        raise Stop(_("IN and OUT are the same file."))
    lost = write_records(records, options.output)
    if lost:
        _say(lost, error=True)


def _say(message: str, error: bool) -> None:
    """An error takes one line of stderr. The .exe has no console, so there a message goes in a window."""
    stream = sys.stderr if error else sys.stdout
    if stream is None:
        _show_without_console(message)
        return
    text = f"gobang: {' '.join(message.splitlines())}" if error else message
    try:
        encoding = stream.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    except BrokenPipeError:  # As with `| head`. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _show_without_console(message: str) -> None:
    if sys.platform == "win32":
        import ctypes  # Not Tk, whose failure to load may be the message.

        ctypes.windll.user32.MessageBoxW(None, message, _("Gobang"), 0)
