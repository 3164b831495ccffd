"""The command line: arguments in, exit status out."""

from __future__ import annotations

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Sequence

from gobang import i18n, windows
from gobang.controller.shell.errors import CLOSED_PIPE, FAILED, Stop
from gobang.i18n import _
from gobang.model.errors import GobangError
from gobang.model.rules import Rule

if TYPE_CHECKING:
    from argparse import Namespace

    from gobang.controller.shell.app import App
    from gobang.model.record import Record


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not windows.can_load_extensions():
        _advise_the_update()
        return FAILED
    if not arguments and Path(sys.executable).name.lower().startswith("pbrain-"):
        arguments = ["engine"]  # Piskvork starts an .exe of such a name with no arguments.
    try:
        _run(arguments)
    except Stop as stop:
        _say(stop.message, error=bool(stop.status))
        return stop.status
    except GobangError as error:
        from gobang.controller.text.messages import describe

        _say(describe(error), error=True)
        return FAILED
    except KeyboardInterrupt:
        return 130
    return 0


def engine_main() -> int:
    """`pbrain-gobang`: the name by which Gomocup managers know an engine."""
    return main(["engine", *sys.argv[1:]])


def _advise_the_update() -> None:
    """In every language, since the system cannot be asked for its own."""
    advice = []
    for language in i18n.LANGUAGES:
        i18n.set_language(language)
        advice.append(_("Windows 7 needs the update KB3063858 (or KB2533623) to run Gobang."))
    if sys.stderr:
        _say(advice[0], error=True)
    else:
        windows.show_in_notepad("\n\n".join(advice))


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
    from gobang.controller.shell.main_menu import Welcome

    app.start(Welcome(app))


def _open(options: Namespace) -> None:
    from gobang import launch

    def replay(app: App) -> None:
        from gobang.controller.records.reading import open_path

        open_path(app, options.file, options.encoding, _rule(options), patience=2.0)

    launch.window(replay if options.file else _welcome, options.data_dir, options.lang)


def _play(options: Namespace) -> None:
    from gobang import launch
    from gobang.controller.shell.main_menu import new_game, two_players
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
    from gobang.controller.online.lobby import Lobby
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
    from gobang.controller.shell.main_menu import Welcome

    menu = Welcome(app)
    app.start(menu)
    menu.resume()
    if app.activity.screen != "play":
        app.store.deliver()
        raise Stop("\n".join([*app.notice_texts(), _("There is no unfinished game.")]))


def _engine(options: Namespace) -> None:
    from gobang.engine.players.protocol import serve

    with suppress(OSError):  # The manager has gone.
        serve()


def _rule(options: Namespace) -> Rule | None:
    return Rule(options.rule) if options.rule else None


def _read(options: Namespace) -> Sequence[Record]:
    from gobang.controller.text.messages import describe
    from gobang.persistence.records import read_collection

    games = read_collection(options.file, options.encoding, rule=_rule(options))
    for problem in games.problems:
        _note(describe(problem))
    if games.encoding_is_guess:
        text = _("The text was read as {encoding}. If it looks wrong, name another with --encoding.")
        _note(text.format(encoding=games.encoding))
    return games


def _show(options: Namespace) -> None:
    from gobang.controller.text import report

    records = _read(options)
    _say(report.as_json(records) if options.json else report.as_text(records), error=False)


def _review(options: Namespace) -> None:
    from gobang.controller.coach import verdicts
    from gobang.controller.text import wording
    from gobang.engine.coach.review import review
    from gobang.model.record import Line

    line = Line(_read(options)[0])
    if line.record.rule_is_assumed:
        text = _("The record names no rule, so {rule} is assumed. Name another with --rule.")
        _note(text.format(rule=wording.rule(line.record.rule)))
    findings = []
    for finding in review(line, should_stop=lambda: False):
        findings.append(finding)
        _show_progress(len(findings), len(line.moves))
    _say(verdicts.as_json(findings) if options.json else verdicts.as_text(findings), error=False)


def _show_progress(done: int, total: int) -> None:
    """On a terminal only. The last step wipes the line."""
    if sys.stderr and sys.stderr.isatty():
        text = f"{done}/{total}"
        print(text if done < total else " " * len(text), end="\r", file=sys.stderr, flush=True)


def _convert(options: Namespace) -> None:
    from gobang.controller.records.exporting import write_records
    from gobang.persistence.records import is_read_from

    records = _read(options)
    if is_read_from(options.output, options.file):
        raise Stop(_("OUT is one of the files in IN.") if options.file.is_dir() else _("IN and OUT are the same file."))
    lost = write_records(records, options.output)
    if lost:
        _say(lost, error=True)


def _note(message: str) -> None:
    """Something that the work went on in spite of. It is not worth a window."""
    if sys.stderr:
        _say(message, error=True)


def _say(message: str, error: bool) -> None:
    """An error takes one line of stderr. The .exe has no console, so there a message goes in a window."""
    stream = sys.stderr if error else sys.stdout
    if stream is None:
        windows.show_message(message, _("Gobang"))
        return
    text = f"gobang: {' '.join(message.splitlines())}" if error else message
    try:
        encoding = stream.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    except OSError as failure:
        if failure.errno not in CLOSED_PIPE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # Python would complain again at exit.
